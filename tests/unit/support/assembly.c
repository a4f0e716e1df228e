#include "tests/unit/support/assembly.h"

#include "base/os.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

struct binary assembled(const char *text)
{
    struct binary binary = {};
    struct text error = {};
    binary.words = spv_assemble("test.il", span_of(text), &binary.count, &error);
    if (!binary.words)
        fail_msg("%s", text_string(&error));
    return binary;
}

bool is_valid(const uint32_t *words, size_t count)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_diagnostic diagnostic = nullptr;
    bool passes = spvValidateBinary(context, words, count, &diagnostic) == SPV_SUCCESS;
    if (!passes)
        print_error("%s\n", diagnostic->error);
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    return passes;
}

void assert_module_is_valid(struct spv_module *m)
{
    size_t count;
    uint32_t *words = spv_write(m, &count);
    bool passes = is_valid(words, count);
    free(words);
    assert_true(passes);
}

void read_assembly(struct spv_module *m, const char *text)
{
    struct binary binary = assembled(text);
    spv_read(m, binary.words, binary.count);
    free(binary.words);
}

spv_id id_named(struct spv_module *m, const char *name)
{
    spv_each(inst, &m->sections[SPV_NAMES])
        if (inst->op == SpvOpName && !strcmp(spv_string(inst, 1), name))
            return inst->args[0];
    fail_msg("nothing is named %s", name);
    return 0;
}

char *sample_assembly()
{
    struct text text = {};
    assert_true(os_read_file(SOURCE_DIR "/tests/shaders/features.il", 1 << 20, &text));
    return text.bytes;
}
