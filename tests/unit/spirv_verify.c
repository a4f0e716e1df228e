#include "spirv/verify.h"

#include "tests/unit/support/assembly.h"

#include <string.h>

static void verify_words(struct spv_module *m, void *context)
{
    const struct binary *binary = context;
    spv_read(m, binary->words, binary->count);
    spv_verify(m);
}

// `cause` is nullptr if it must pass.
static void assert_verdict(const char *text, const char *cause)
{
    struct binary binary = assembled(text);
    struct spv_module m = {};
    if (spv_try(&m, verify_words, &binary) != !cause || (cause && !strstr(m.error, cause)))
        fail_msg("\"%s\" came of:\n%s", m.error, text);
    spv_release(&m);
    free(binary.words);
}

#define IN_FUNCTION(body) "define void %f(u32 %x, bool %c) {\n%entry:\n" body "\nOpReturn\n}\n"

static void a_valid_module_passes(void **)
{
    char *text = sample_assembly();
    assert_verdict(text, nullptr);
    free(text);
    assert_verdict("OpMemoryModel Logical, GLSL450\nOpSourceExtension \"with no id\"", nullptr);
}

static void nothing_leads_back_to_itself(void **)
{
    assert_verdict("%k = OpSpecConstantOp u32 IAdd, %k, %k", "before its definition");
    assert_verdict(IN_FUNCTION("%a = OpCopyObject u32 %b\n%b = OpCopyObject u32 %a"), "before its definition");
    assert_verdict(IN_FUNCTION("OpFunctionCall void %f, %x, %c"), "recursive");
}

static void ids_stay_in_their_function(void **)
{
    assert_verdict(IN_FUNCTION("") "define u32 %g() {\n%start:\nOpReturnValue %x\n}", "another function");
}

static void nothing_runs_after_a_terminator(void **)
{
    assert_verdict("define void %f(f32 %x) {\n%entry:\nOpReturn\n%late = glsl.Sqrt f32 %x\n}", "the end of its block");
}

static void types_are_sound(void **)
{
    assert_verdict("%t = OpTypeInt 0, 0", "a size or a part");
    assert_verdict("%t = OpTypeVector <2 x u32>, 2", "a size or a part");
    assert_verdict("%t = OpTypeMatrix f32, 2", "a size or a part");
    assert_verdict("%k = OpConstant u32 1\n%t = OpTypeRuntimeArray %k", "no type");
    assert_verdict("%v = OpVariable u32 Private", "a type that it cannot have");
    assert_verdict(IN_FUNCTION("%a = OpShiftLeftLogical bool %x, %x"), "a type that it cannot have");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_valid_module_passes),
        cmocka_unit_test(nothing_leads_back_to_itself),
        cmocka_unit_test(ids_stay_in_their_function),
        cmocka_unit_test(nothing_runs_after_a_terminator),
        cmocka_unit_test(types_are_sound),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
