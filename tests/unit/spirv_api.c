// <vksan/spirv.h>, through the shared library.
#include "tests/unit/support/assembly.h"

#include <string.h>
#include <vksan/spirv.h>

static vksan_module *sample()
{
    return vksan_load(SOURCE_DIR "/tests/shaders/features.il");
}

static vksan_inst *named(vksan_module *module, const char *name)
{
    VKSAN_EACH(inst, module) {
        const char *own = vksan_name(module, vksan_result(inst));
        if (own && !strcmp(own, name))
            return inst;
    }
    return nullptr;
}

static void assert_sound(vksan_module *module)
{
    size_t count;
    const uint32_t *words = vksan_write(module, &count);
    if (!words)
        fail_msg("%s", vksan_error(module));
    assert_true(is_valid(words, count));
}

static void a_module_answers_questions(void **)
{
    vksan_module *module = sample();
    uint64_t bits;
    assert_true(vksan_evaluate(module, vksan_result(named(module, "twice")), &bits));
    assert_int_equal(bits, 16);
    assert_false(vksan_evaluate(module, vksan_result(named(module, "x")), &bits));
    assert_int_equal(*vksan_decoration(module, vksan_result(named(module, "data")), SpvDecorationBinding), 2);
    assert_int_equal(*vksan_member_decoration(module, vksan_result(named(module, "Data")), 1, SpvDecorationOffset), 64);
    vksan_inst *x = named(module, "x");
    assert_true(vksan_operand_is_id(module, x, 0));
    assert_false(vksan_operand_is_id(module, x, 1));
    assert_ptr_equal(vksan_function_of(x), named(module, "main"));
    assert_ptr_equal(vksan_block_of(x), named(module, "entry"));
    assert_int_equal(vksan_result_type(x), vksan_type_int(module, 32, false));
    assert_string_equal(vksan_string(named(module, "format"), 0), "%d at %4000000\n");
    vksan_use *use = vksan_first_use(module, vksan_result(named(module, "ids")));
    assert_ptr_equal(vksan_user(use), x);
    assert_null(vksan_next_use(module, use));
    assert_sound(module);
    vksan_free(module);
}

static void a_function_is_built_from_nothing(void **)
{
    vksan_module *module = vksan_assemble("OpCapability Shader");
    vksan_id f32 = vksan_type_float(module, 32);
    vksan_first_use(module, f32); // so that the lists must follow the edits
    vksan_inst *function = vksan_add_function(module, f32, &f32, 1), *label = vksan_add_block(module, function);
    vksan_id x = vksan_result(vksan_next(module, function)), two = vksan_constant_f32(module, 2);
    vksan_inst *end = vksan_append(module, label, SpvOpReturnValue, 0, VKSAN_WORDS(0));
    vksan_id power = vksan_result(
        vksan_insert(module, end, SpvOpExtInst, f32, VKSAN_WORDS(vksan_import(module, "GLSL.std.450"), 26, x, two)));
    vksan_set_operand(module, end, 0, power);
    vksan_add(module, SpvOpDecorate, 0, VKSAN_WORDS(power, SpvDecorationRelaxedPrecision));
    vksan_set_name(module, x, "x");
    vksan_set_name(module, power, "y");
    vksan_replace_uses(module, two, vksan_constant_f32(module, 3));
    assert_sound(module);
    assert_ptr_equal(vksan_user(vksan_first_use(module, power)), end);
    assert_contains(vksan_disassemble(module), "  %y = glsl.Pow f32 RelaxedPrecision %x, 3.0\n  OpReturnValue %y\n}");
    vksan_free(module);
}

static void a_walk_survives_any_removal(void **)
{
    vksan_module *module = sample();
    vksan_inst *shade = named(module, "shade"), *idle = named(module, "idle");
    int functions = 0;
    VKSAN_EACH(inst, module) {
        functions += vksan_opcode(inst) == SpvOpFunction;
        if (vksan_opcode(inst) == SpvOpDecorate && vksan_operand(inst, 1) == SpvDecorationLocation)
            vksan_remove(module, vksan_definition(module, vksan_operand(inst, 0)));
        else if (vksan_opcode(inst) == SpvOpLoad && vksan_function_of(inst) == shade)
            vksan_remove(module, shade);
        else if (vksan_opcode(inst) == SpvOpLabel && vksan_function_of(inst) == idle)
            vksan_remove(module, inst);
    }
    assert_null(vksan_error(module));
    assert_int_equal(functions, 4);
    assert_null(named(module, "color"));
    assert_null(vksan_write(module, &(size_t){}));
    assert_contains(vksan_error(module), "is used but not defined");
    vksan_free(module);
}

static void passes_run(void **)
{
    vksan_module *module = sample();
    vksan_optimize(module, "promote-locals");
    assert_null(named(module, "sum"));
    assert_non_null(named(module, "never"));
    vksan_optimize(module, nullptr);
    assert_null(named(module, "never"));
    assert_sound(module);
    vksan_free(module);
}

static void assert_fails_with(vksan_module *module, const char *error)
{
    assert_non_null(vksan_error(module));
    assert_null(vksan_first(module));
    assert_int_equal(vksan_type_bool(module), 0);
    assert_null(vksan_disassemble(module));
    assert_contains(vksan_error(module), error);
    vksan_free(module);
}

static void bad_input_and_misuse_are_errors(void **)
{
    assert_fails_with(nullptr, "out of memory");
    assert_fails_with(vksan_read(VKSAN_WORDS(1, 2)), "not SPIR-V");
    assert_fails_with(vksan_assemble("OpNope"), "<text>:1:1: error");
    assert_fails_with(vksan_load("missing.spv"), "cannot read missing.spv");
    vksan_module *module, *other = sample();
#define MISUSE(call, error) (module = sample(), call, assert_fails_with(module, error))
    MISUSE(vksan_remove(module, nullptr), "is NULL");
    MISUSE(vksan_remove(module, named(other, "x")), "another module");
    MISUSE(vksan_remove(module, named(other, "id")), "another module");
    MISUSE(vksan_set_operand(module, named(module, "x"), 2, 0), "no operand 2");
    MISUSE(vksan_insert(module, named(module, "id"), SpvOpNop, 0, nullptr, 0), "not inside a block");
    MISUSE(vksan_insert(module, named(module, "x"), SpvOpFAdd, 0, nullptr, 0), "needs a result type");
    MISUSE(vksan_insert(module, named(module, "x"), SpvOpStore, 0, VKSAN_WORDS(1)), "lacks an operand");
    MISUSE(vksan_add(module, SpvOpReturn, 0, nullptr, 0), "goes in a block");
    MISUSE(vksan_add(module, SpvOpName, 0, VKSAN_WORDS(UINT32_MAX, 0)), "outside the module's bound");
    MISUSE(vksan_replace_uses(module, 1, 99999), "not defined");
    MISUSE(vksan_constant(module, vksan_type_void(module), 0), "no numeric constants");
    MISUSE(vksan_optimize(module, "faster"), "no pass \"faster\"");
    MISUSE(vksan_save(module, "missing/out.spv"), "cannot write to missing/out.spv");
    vksan_free(other);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_module_answers_questions),      cmocka_unit_test(a_function_is_built_from_nothing),
        cmocka_unit_test(a_walk_survives_any_removal),     cmocka_unit_test(passes_run),
        cmocka_unit_test(bad_input_and_misuse_are_errors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
