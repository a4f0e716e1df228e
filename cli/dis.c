#include "cli/khronos.h"

#include "base/os.h"
#include "report/escape.h"
#include "spirv/passes/passes.h"
#include "spirv/text/text.h"

static void print_readable(struct spv_module *m, void *text)
{
    spv_disassemble(m, text);
}

static void print_raw(struct spv_module *m, void *text)
{
    spv_disassemble_raw(m, text);
}

// SPIRV-Tools prints a shader's strings as they are, control codes included.
static int print_khronos(struct shader_file *file, const struct arguments *arguments, struct text *text)
{
    if (option_value(arguments, "output") || !os_stdout_is_terminal())
        return run_khronos(file, arguments, KHRONOS_DISASSEMBLE, 0, text);
    struct text unsafe = {};
    int status = run_khronos(file, arguments, KHRONOS_DISASSEMBLE, 0, &unsafe);
    text_shown_lines(text, text_string(&unsafe));
    text_free(&unsafe);
    return status;
}

static int print(struct shader_file *file, const struct arguments *arguments, struct text *text)
{
    int status = keep_chosen_entry(file, arguments);
    if (status != EXIT_OK)
        return status;
    if (option_value(arguments, "optimize") && !shader_file_optimize(file, SPV_ALL_PASSES))
        return EXIT_FAILED;
    if (option_value(arguments, "khronos"))
        return print_khronos(file, arguments, text);
    if (!option_value(arguments, "raw"))
        return shader_file_try(file, print_readable, text) ? EXIT_OK : EXIT_FAILED;
    return shader_file_reread(file) && shader_file_try(file, print_raw, text) ? EXIT_OK : EXIT_FAILED;
}

static int run(struct arguments *arguments)
{
    if (option_value(arguments, "raw") && option_value(arguments, "khronos"))
        return cli_usage_error(arguments, "--raw and --khronos are two syntaxes; choose one");
    struct shader_file file;
    struct text text = {};
    int status = shader_file_open(&file, arguments) ? print(&file, arguments, &text) : EXIT_FAILED;
    if (status == EXIT_OK && !cli_write_text(arguments, &text))
        status = EXIT_FAILED;
    text_free(&text);
    shader_file_close(&file);
    return status;
}

const struct command dis_command = {
    .name = "dis",
    .operands = "FILE",
    .summary = "Print a shader as assembly",
    .options =
        (const struct command_option[]){
            {"raw", 'r', nullptr, "Print a form that assembles to the identical binary"},
            OPTIMIZE_OPTION,
            {"khronos", 0, nullptr, "Print the syntax of spirv-dis"},
            ENTRY_OPTIONS,
            OUTPUT_OPTION,
            {},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "FILE is SPIR-V or assembly, or - for stdin. With --stage or --entry, only what that entry point\n"
               "reaches is shown.",
};
