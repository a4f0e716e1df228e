#include "cli/khronos.h"

static int run(struct arguments *arguments)
{
    struct shader_file file;
    int status = shader_file_open(&file, arguments) ? keep_chosen_entry(&file, arguments) : EXIT_FAILED;
    if (status == EXIT_OK)
        status = run_khronos(&file, arguments, KHRONOS_VALIDATE, 0, nullptr);
    if (status == EXIT_OK && option_value(arguments, "output")) {
        struct text verdict = {};
        text_printf(&verdict, "%s is valid\n", file.name);
        status = cli_write_text(arguments, &verdict) ? EXIT_OK : EXIT_FAILED;
        text_free(&verdict);
    }
    shader_file_close(&file);
    return status;
}

const struct command validate_command = {
    .name = "validate",
    .operands = "FILE",
    .summary = "Check a shader with the validator of SPIRV-Tools",
    .options =
        (const struct command_option[]){
            TARGET_ENV_OPTION,
            KHRONOS_RULES(KHRONOS_RULE_OPTION) ENTRY_OPTIONS,
            {"output", 'o', "FILE", "If it is valid, say so here"},
            {},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "A valid shader gives no message and status 0.",
};
