#include "cli/khronos.h"

#include "spirv/passes/passes.h"

static const char *const recipes[] = {
    [KHRONOS_LEGALIZE] = "legalize",
    [KHRONOS_FOR_PERFORMANCE] = "performance",
    [KHRONOS_FOR_SIZE] = "size",
};

static int refuse_pass(const struct arguments *arguments, struct span name)
{
    const char *list = "";
    for (size_t i = 0; i < SPV_PASS_COUNT; i++)
        list = arena_printf(arguments->arena, "%s\n  %-22s %s", list, spv_passes[i].name, spv_passes[i].summary);
    return cli_usage_error(arguments, "there is no pass \"%.*s\"; choose from:%s", SPAN_PARTS(name), list);
}

static int run_recipe(struct shader_file *file, const struct arguments *arguments, enum khronos_action recipe)
{
    // Which layouts a device allows is no concern of an optimiser.
    uint32_t rules = 1u << KHRONOS_SkipBlockLayout;
    rules |= (uint32_t)(recipe == KHRONOS_LEGALIZE) << KHRONOS_BeforeHlslLegalization;
    struct text output = {};
    int status = run_khronos(file, arguments, recipe, rules, &output);
    if (status == EXIT_OK)
        status = write_words(arguments, (const uint32_t *)output.bytes, output.length / sizeof(uint32_t));
    text_free(&output);
    return status;
}

static int run(struct arguments *arguments)
{
    const char *list = option_value(arguments, "passes");
    enum khronos_action recipe = 0;
    int choices = list != nullptr;
    for (enum khronos_action action = KHRONOS_LEGALIZE; action < COUNT_OF(recipes); action++) {
        if (option_value(arguments, recipes[action])) {
            recipe = action;
            choices++;
        }
    }
    if (choices > 1)
        return cli_usage_error(arguments, "choose one of --passes, --legalize, --performance and --size");
    struct span unknown;
    uint32_t passes = spv_passes_named(list ? list : "all", &unknown);
    if (!passes)
        return refuse_pass(arguments, unknown);

    struct shader_file file;
    int status = shader_file_open(&file, arguments) ? keep_chosen_entry(&file, arguments) : EXIT_FAILED;
    if (status == EXIT_OK && recipe)
        status = run_recipe(&file, arguments, recipe);
    else if (status == EXIT_OK)
        status =
            shader_file_optimize(&file, passes) ? write_words(arguments, file.words, file.word_count) : EXIT_FAILED;
    shader_file_close(&file);
    return status;
}

const struct command opt_command = {
    .name = "opt",
    .operands = "FILE",
    .summary = "Optimise a shader, keeping its line information",
    .options =
        (const struct command_option[]){
            {"passes", 0, "LIST", "Run only these passes, until nothing changes; by default all"},
            {"legalize", 0, nullptr, "Run SPIRV-Tools' recipe that makes HLSL output legal"},
            {"performance", 0, nullptr, "Run SPIRV-Tools' recipe for speed"},
            {"size", 0, nullptr, "Run SPIRV-Tools' recipe for size"},
            TARGET_ENV_OPTION,
            ENTRY_OPTIONS,
            OUTPUT_OPTION,
            {},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "The passes are dead-functions, promote-locals, peephole, fold-constants, simplify-flow,\n"
               "common-subexpressions, dead-variables and dead-instructions.",
};
