#include "cli/khronos.h"

#include "base/os.h"
#include "base/span.h"
#include "cli/prefix.h"

static const char *const environments[] = {
    "vulkan1.0",
    "vulkan1.1",
    "vulkan1.1spv1.4",
    "vulkan1.2",
    "vulkan1.3",
    "vulkan1.4",
    "opengl4.0",
    "opengl4.1",
    "opengl4.2",
    "opengl4.3",
    "opengl4.5",
    "opencl1.2",
    "opencl1.2embedded",
    "opencl2.0",
    "opencl2.0embedded",
    "opencl2.1",
    "opencl2.1embedded",
    "opencl2.2",
    "opencl2.2embedded",
    "spv1.0",
    "spv1.1",
    "spv1.2",
    "spv1.3",
    "spv1.4",
    "spv1.5",
    "spv1.6",
};

static bool uses_what_only_opengl_has(const struct spv_module *m)
{
    spv_each(mode, &m->sections[SPV_EXECUTION_MODES])
        if (mode->args[1] == SpvExecutionModeOriginLowerLeft || mode->args[1] == SpvExecutionModePixelCenterInteger)
            return true;
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        const uint32_t *built_in = spv_decoration(m, inst->id, SpvDecorationBuiltIn);
        if (built_in && (*built_in == SpvBuiltInVertexId || *built_in == SpvBuiltInInstanceId) &&
            !spv_has_capability(m, SpvCapabilityRayTracingKHR) && !spv_has_capability(m, SpvCapabilityRayTracingNV))
            return true;
        if (inst->op == SpvOpVariable && inst->args[0] == SpvStorageClassUniformConstant &&
            spv_decoration(m, inst->id, SpvDecorationLocation))
            return true;
    }
    return spv_has_capability(m, SpvCapabilityAtomicStorage);
}

// The oldest version of the module's API that takes its version of SPIR-V.
static const char *suggested_environment(const struct spv_module *m, struct arena *arena)
{
    static const char *const vulkan[] = {"1.0", "1.1", "1.1", "1.1", "1.1spv1.4", "1.2", "1.3"};
    uint32_t minor = m->version >> 8 & 0xFF;
    bool is_kernel = spv_has_capability(m, SpvCapabilityKernel);
    if (is_kernel && minor <= 2)
        return minor ? "opencl2.2" : "opencl2.1";
    bool is_opengl = uses_what_only_opengl_has(m);
    if (is_opengl && !minor)
        return "opengl4.5";
    if (is_kernel || is_opengl || spv_has_capability(m, SpvCapabilityLinkage))
        return arena_printf(arena, "spv1.%u", minor);
    return arena_printf(arena, "vulkan%s", vulkan[minor]);
}

static int refuse_environment(const struct arguments *arguments, const char *name)
{
    const char *list = "";
    for (size_t i = 0; i < COUNT_OF(environments); i++)
        list = arena_printf(arguments->arena, "%s %s", list, environments[i]);
    return cli_usage_error(arguments, "there is no environment \"%s\"; choose one of:%s", name, list);
}

int run_khronos(const struct shader_file *file, const struct arguments *arguments, enum khronos_action action,
                uint32_t rules, struct text *output)
{
    // SPIRV-Tools would take any name that starts like one that it knows.
    const char *given = option_value(arguments, "target-env");
    const char *environment = given ? nullptr : suggested_environment(&file->module, arguments->arena);
    for (size_t i = 0; given && i < COUNT_OF(environments); i++)
        if (span_is_name(span_trim(span_of(given)), environments[i]))
            environment = environments[i];
    if (!environment)
        return refuse_environment(arguments, given);
    rules |= (uint32_t)!given << KHRONOS_AllowLocalSizeId; // a module that has it is meant for a device that has it
#define X(name, setter, help) rules |= (uint32_t)(option_value(arguments, name) != nullptr) << KHRONOS_##setter;
    KHRONOS_RULES(X)
#undef X

    const char *problem = "it is not vksan's";
    void *library = os_load_library(arguments->arena, in_prefix(arguments->arena, KHRONOS_LIBRARY), &problem);
    khronos_function *run = library ? (khronos_function *)os_library_function(library, KHRONOS_FUNCTION) : nullptr;
    if (!run)
        return cli_fail("this needs SPIRV-Tools, and %s does not load: %s", KHRONOS_LIBRARY, problem);

    struct text error = {};
    enum khronos_outcome outcome =
        run(&(struct khronos_job){action, environment, rules, file->words, file->word_count, output, &error});
    if (outcome == KHRONOS_UNKNOWN_ENVIRONMENT)
        cli_fail("this build's SPIRV-Tools is older than %s", environment);
    else if (outcome == KHRONOS_FAILED && action == KHRONOS_VALIDATE)
        cli_fail("%s is not valid for %s: %s", file->name, environment, text_string(&error));
    else if (outcome == KHRONOS_FAILED)
        cli_fail("%s: %s", file->name, error.length ? error.bytes : "SPIRV-Tools failed, and gave no cause");
    else if (output && output->failed)
        outcome = (cli_fail("out of memory"), KHRONOS_FAILED);
    text_free(&error);
    return outcome == KHRONOS_DONE ? EXIT_OK : EXIT_FAILED;
}
