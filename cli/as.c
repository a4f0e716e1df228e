#include "cli/shader_file.h"

#include "spirv/passes/passes.h"

static int run(struct arguments *arguments)
{
    struct shader_file file;
    int status = shader_file_open(&file, arguments) ? keep_chosen_entry(&file, arguments) : EXIT_FAILED;
    if (status == EXIT_OK && option_value(arguments, "optimize") && !shader_file_optimize(&file, SPV_ALL_PASSES))
        status = EXIT_FAILED;
    if (status == EXIT_OK)
        status = write_words(arguments, file.words, file.word_count);
    shader_file_close(&file);
    return status;
}

const struct command as_command = {
    .name = "as",
    .operands = "FILE",
    .summary = "Turn assembly into SPIR-V",
    .options = (const struct command_option[]){OPTIMIZE_OPTION, ENTRY_OPTIONS, OUTPUT_OPTION, {}},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "FILE is - for stdin. The result is not validated; vksan validate does that.",
};
