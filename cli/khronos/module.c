#include "cli/khronos/module.h"

#include <spirv-tools/libspirv.h>

#ifdef _WIN32
__declspec(dllexport)
#else
[[gnu::visibility("default")]]
#endif
khronos_function vksan_khronos_run;

static spv_validator_options validator_options(const struct khronos_job *job)
{
    spv_validator_options options = spvValidatorOptionsCreate();
#define X(name, setter, help)                                                                                          \
    if (job->rules >> KHRONOS_##setter & 1)                                                                            \
        spvValidatorOptionsSet##setter(options, true);
    KHRONOS_RULES(X)
#undef X
    return options;
}

static bool inspect(const struct khronos_job *job, spv_target_env environment)
{
    spv_context context = spvContextCreate(environment);
    spv_diagnostic diagnostic = nullptr;
    spv_result_t result;
    if (job->action == KHRONOS_DISASSEMBLE) {
        spv_text text = nullptr;
        uint32_t style = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
        result = spvBinaryToText(context, job->words, job->word_count, style, &text, &diagnostic);
        if (text)
            text_append(job->output, text->str, text->length);
        spvTextDestroy(text);
    } else {
        spv_validator_options options = validator_options(job);
        result = spvValidateWithOptions(context, options, &(struct spv_const_binary_t){job->words, job->word_count},
                                        &diagnostic);
        spvValidatorOptionsDestroy(options);
    }
    if (result != SPV_SUCCESS && diagnostic)
        text_puts(job->error, diagnostic->error);
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    return result == SPV_SUCCESS;
}

#ifdef HAS_OPTIMIZER
static struct text *optimizer_errors; // its callback takes no context

static void collect_error(spv_message_level_t level, const char *, const spv_position_t *, const char *message)
{
    if (level <= SPV_MSG_ERROR)
        text_printf(optimizer_errors, "%s\n", message);
}

static bool optimize(const struct khronos_job *job, spv_target_env environment)
{
    spv_optimizer_t *optimizer = spvOptimizerCreate(environment);
    optimizer_errors = job->error;
    spvOptimizerSetMessageConsumer(optimizer, collect_error);
    if (job->action == KHRONOS_LEGALIZE)
        spvOptimizerRegisterLegalizationPasses(optimizer);
    else if (job->action == KHRONOS_FOR_PERFORMANCE)
        spvOptimizerRegisterPerformancePasses(optimizer);
    else
        spvOptimizerRegisterSizePasses(optimizer);

    spv_validator_options validation = validator_options(job);
    spv_optimizer_options options = spvOptimizerOptionsCreate();
    spvOptimizerOptionsSetValidatorOptions(options, validation);
    spv_binary binary = nullptr;
    bool succeeded = spvOptimizerRun(optimizer, job->words, job->word_count, &binary, options) == SPV_SUCCESS;
    if (succeeded)
        text_append(job->output, (const char *)binary->code, binary->wordCount * sizeof(*binary->code));
    spvBinaryDestroy(binary);
    spvOptimizerOptionsDestroy(options);
    spvValidatorOptionsDestroy(validation);
    spvOptimizerDestroy(optimizer);
    return succeeded;
}
#else
static bool optimize(const struct khronos_job *job, spv_target_env)
{
    text_puts(job->error, "the recipes need vksan to be built with SPIRV-Tools 2023.2 or later");
    return false;
}
#endif

enum khronos_outcome vksan_khronos_run(const struct khronos_job *job)
{
    spv_target_env environment;
    if (!spvParseTargetEnv(job->environment, &environment))
        return KHRONOS_UNKNOWN_ENVIRONMENT;
    bool succeeded = job->action < KHRONOS_LEGALIZE ? inspect(job, environment) : optimize(job, environment);
    return succeeded ? KHRONOS_DONE : KHRONOS_FAILED;
}
