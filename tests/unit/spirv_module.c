// Reading and writing, annotations, types and constants.
#include "spirv/entry.h"
#include "spirv/fold.h"
#include "spirv/types.h"
#include "spirv/uses.h"
#include "tests/unit/support/assembly.h"

#include <string.h>

static void read_and_write(struct spv_module *m, void *context)
{
    struct binary *binary = context;
    spv_read(m, binary->words, binary->count);
    binary->words = spv_write(m, &binary->count);
}

static void a_module_is_written_as_it_was_read_in_either_byte_order(void **)
{
    char *text = sample_assembly();
    struct binary original = assembled(text), input = assembled(text);
    for (int swaps = 0; swaps < 2; swaps++) {
        struct spv_module m = {};
        struct binary output = input;
        assert_true(spv_try(&m, read_and_write, &output));
        assert_int_equal(output.count, original.count);
        assert_memory_equal(output.words, original.words, original.count * sizeof(uint32_t));
        for (size_t i = 0; i < input.count; i++)
            input.words[i] = __builtin_bswap32(input.words[i]);
        free(output.words);
        spv_release(&m);
    }
    free(original.words);
    free(input.words);
    free(text);
}

static void assert_refused(const char *error, const uint32_t *words, size_t count)
{
    struct spv_module m = {};
    assert_false(spv_try(&m, read_and_write, &(struct binary){(uint32_t *)words, count}));
    assert_string_equal(m.error, error);
    assert_true(m.arena.size < 1 << 20);
    spv_release(&m);
}

#define OP(name, length) ((uint32_t)(length) << 16 | SpvOp##name)
#define HEADER(bound) SpvMagicNumber, 0x10000, 0, bound, 0
#define START HEADER(9), OP(MemoryModel, 3), 0, 1, OP(TypeVoid, 2), 1                           // ends at word 10
#define FUNCTION START, OP(TypeFunction, 3), 2, 1, OP(Function, 5), 1, 3, 0, 2, OP(Label, 2), 4 // ends at word 20

static void malformed_input_is_refused_with_its_word_offset(void **)
{
    assert_refused("word 0: not SPIR-V: the magic number is missing", SPV_WORDS(1, 2, 3, 4, 5));
    assert_refused("word 2: the module is cut short in its header", SPV_WORDS(SpvMagicNumber, 0x10000));
    assert_refused("word 1: SPIR-V version 2.0 is not one of 1.0 to 1.6", SPV_WORDS(SpvMagicNumber, 0x20000, 0, 1, 0));
    assert_refused("word 3: the id bound is 4294967295, and the limit is 4194304", SPV_WORDS(HEADER(UINT32_MAX)));
    assert_refused("word 5: the module is cut short, or has no OpMemoryModel", SPV_WORDS(HEADER(SPV_MAX_BOUND)));
    assert_refused("word 10: the module is cut short: an instruction needs 4 words, and 2 are left",
                   SPV_WORDS(START, OP(TypeInt, 4), 2));
    assert_refused("word 10: unknown opcode 65535", SPV_WORDS(START, 0x1FFFF));
    assert_refused("word 10: OpTypeInt lacks an operand", SPV_WORDS(START, OP(TypeInt, 3), 2, 32));
    assert_refused("word 10: OpTypeInt has too many operands", SPV_WORDS(START, OP(TypeInt, 5), 2, 32, 0, 0));
    assert_refused("word 10: id 1 is defined twice", SPV_WORDS(START, OP(TypeBool, 2), 1));
    assert_refused("word 10: id 9 is outside the module's bound of 9", SPV_WORDS(START, OP(TypeBool, 2), 9));
    assert_refused("word 10: id 7 is used but not defined", SPV_WORDS(START, OP(TypeVector, 4), 2, 7, 2));
    assert_refused("word 10: id 2 is not a type", SPV_WORDS(START, OP(Undef, 3), 2, 2));
    assert_refused("word 10: a string of OpString has no end", SPV_WORDS(START, OP(String, 3), 2, 0x61616161));
    assert_refused("word 10: OpDecorate lacks an operand", SPV_WORDS(START, OP(Decorate, 3), 1, SpvDecorationBinding));
    assert_refused("word 10: OpReturn is out of place", SPV_WORDS(START, OP(Return, 1)));
    assert_refused("word 20: OpFunctionEnd is out of place", SPV_WORDS(FUNCTION, OP(FunctionEnd, 1)));
    assert_refused("word 21: the module is cut short inside a function", SPV_WORDS(FUNCTION, OP(Return, 1)));
}

static void measure_deepest(struct spv_module *m, void *context)
{
    *(uint64_t *)context = spv_extent(m, m->sections[SPV_GLOBALS].last->id, (struct spv_matrix_layout){});
}

static void take_an_id(struct spv_module *m, void *context)
{
    *(uint64_t *)context = spv_new_id(m);
}

static void limits_give_an_error(void **)
{
    struct text text = {};
    uint64_t result = 0;
    text_puts(&text, "%1 = OpTypeStruct {f32 Offset(0)}\n");
    for (int depth = 2; depth <= 2 * SPV_MAX_DEPTH; depth++)
        text_printf(&text, "%%%d = OpTypeStruct {%%%d Offset(4)}\n", depth, depth - 1);
    OPEN_MODULE(m, text.bytes);
    assert_int_equal(spv_extent(m, 100, (struct spv_matrix_layout){}), 400);
    assert_false(spv_try(m, measure_deepest, &result));
    assert_contains(m->error, "nest more than 256 deep");

    m->bound = SPV_MAX_BOUND - 1;
    assert_true(spv_try(m, take_an_id, &result));
    assert_int_equal(result, 0x3FFFFF);
    assert_false(spv_try(m, take_an_id, &result));
    spv_release(m);
    text_free(&text);
}

static void groups_decorate_their_targets(void **)
{
    OPEN_MODULE(m, "OpDecorate %1, Offset, 16\n"
                   "OpDecorate %2, Binding, 7\n"
                   "%1 = OpDecorationGroup\n"
                   "%2 = OpDecorationGroup\n"
                   "OpGroupMemberDecorate %1, %S, 1\n"
                   "OpGroupDecorate %2, %a, %b\n"
                   "%S = OpTypeStruct Block {f32 Offset(0), <3 x f32>}\n"
                   "%a = OpVariable ptr<Uniform, %S> Uniform\n"
                   "%b = OpVariable ptr<Uniform, %S> Uniform\n");
    spv_id type = id_named(m, "S"), b = id_named(m, "b");
    for (int is_expanded = 0; is_expanded < 2; is_expanded++) {
        assert_int_equal(*spv_decoration(m, b, SpvDecorationBinding), 7);
        assert_int_equal(*spv_member_decoration(m, type, 1, SpvDecorationOffset), 16);
        assert_int_equal(spv_extent(m, type, (struct spv_matrix_layout){}), 28);
        assert_int_equal(spv_find(m, 1) == nullptr, is_expanded);
        assert_module_is_valid(m);
        if (!is_expanded)
            spv_remove(m, spv_def(m, id_named(m, "a")));
    }
    spv_release(m);
}

static void types_are_shared_unless_their_layout_differs(void **)
{
    OPEN_MODULE(m, "%float = OpTypeFloat 32\n"
                   "%strided = OpTypeRuntimeArray ArrayStride(4) %float\n"
                   "%one = OpConstant %float 1.0\n");
    spv_id type = spv_type_float(m, 32);
    assert_int_equal(type, id_named(m, "float"));
    assert_int_equal(spv_constant(m, type, 0x3F800000), id_named(m, "one"));
    assert_int_not_equal(spv_intern(m, SpvOpTypeRuntimeArray, 0, &type, 1), id_named(m, "strided"));
    struct spv_inst *stride = spv_make(m, SpvOpDecorate, 0, 0, SPV_WORDS(0, SpvDecorationArrayStride, 4));
    assert_int_equal(spv_intern_decorated(m, SpvOpTypeRuntimeArray, 0, &type, 1, stride), id_named(m, "strided"));
    assert_module_is_valid(m);
    spv_release(m);
}

static int64_t value_of(struct spv_module *m, const char *name)
{
    uint64_t bits;
    return spv_evaluate(m, id_named(m, name), &bits) ? (int64_t)bits : -1;
}

static void specialization_constants_are_evaluated(void **)
{
    OPEN_MODULE(m, "OpEntryPoint GLCompute, %main, \"main\"\n"
                   "OpExecutionModeId %main, LocalSizeId, %chosen, 2, 3\n"
                   "%n = OpSpecConstant s32 SpecId(4) -7\n"
                   "%quotient = OpSpecConstantOp s32 SDiv, 21, %n\n"
                   "%modulus = OpSpecConstantOp s32 SMod, %n, 5\n"
                   "%wide = OpSpecConstantOp s64 SConvert, %n\n"
                   "%shifted = OpSpecConstantOp u64 ShiftRightLogical, %wide, 60\n"
                   "%negative = OpSpecConstantOp bool SLessThan, %n, 0\n"
                   "%vector = OpSpecConstantComposite <2 x s32> %n, 9\n"
                   "%swapped = OpSpecConstantOp <2 x s32> VectorShuffle, %vector, %vector, 3, 0\n"
                   "%first = OpSpecConstantOp s32 CompositeExtract, %swapped, 0\n"
                   "%chosen = OpSpecConstantOp s32 Select, %negative, %first, 64\n"
                   "%array = OpTypeArray f32, %chosen\n"
                   "define void %main() {\n%1: OpReturn\n}\n");
    assert_int_equal(value_of(m, "quotient"), (uint32_t)-3);
    assert_int_equal(value_of(m, "modulus"), 3);
    assert_int_equal(value_of(m, "shifted"), 15);
    assert_int_equal(spv_length(m, spv_def(m, id_named(m, "array"))), 9);

    assert_false(spv_specialize(m, 5, 0));
    assert_true(spv_specialize(m, 4, 0));
    assert_int_equal(value_of(m, "quotient"), -1);
    uint32_t size[3];
    assert_true(spv_workgroup_size(m, spv_find_entry(m, nullptr, "main", SPV_ANY_MODEL), size));
    assert_memory_equal(size, ((uint32_t[]){64, 2, 3}), sizeof(size));
    spv_release(m);
}

static void an_entry_point_is_chosen_by_name_and_stage(void **)
{
    char *text = sample_assembly();
    OPEN_MODULE(m, text);
    assert_null(spv_find_entry(m, nullptr, "main", SpvExecutionModelVertex));
    struct spv_inst *entry = spv_find_entry(m, nullptr, "main", SpvExecutionModelFragment);
    const bool *reached = spv_reach(m, entry);
    assert_true(reached[id_named(m, "texture")]);
    assert_false(reached[id_named(m, "data")]);
    spv_keep_entry(m, entry);
    assert_ptr_equal(m->first, m->last);
    assert_int_equal(m->first->def->id, id_named(m, "shade"));
    assert_module_is_valid(m);
    spv_release(m);
    free(text);
}

static int count_uses(struct spv_uses *uses, spv_id id)
{
    int count = 0;
    for (const struct spv_use *use = spv_first_use(uses, id); use; use = spv_next_use(uses, use))
        count++;
    return count;
}

static void uses_follow_edits(void **)
{
    OPEN_MODULE(m, "define f32 %f(f32 RelaxedPrecision %a, f32 %b) {\n"
                   "%1: %square = OpFMul f32 %a, %a\n"
                   "%sum = OpFAdd f32 %a, %b\n"
                   "OpReturnValue %sum\n}\n");
    struct spv_uses *uses = spv_find_uses(m);
    spv_id a = id_named(m, "a"), b = id_named(m, "b");
    assert_int_equal(count_uses(uses, a), 3);
    spv_replace_uses(uses, a, b);
    assert_int_equal(count_uses(uses, b), 4);
    spv_replace_uses(uses, b, a);
    assert_int_equal(count_uses(uses, a), 4);
    spv_remove(m, spv_def(m, id_named(m, "square")));
    assert_int_equal(count_uses(uses, a), 2);
    assert_int_equal(count_uses(uses, b), 0);
    spv_release(m);
}

static void a_wide_struct_keeps_its_annotations(void **)
{
    struct text text = {};
    text_puts(&text, "%Wide = OpTypeStruct Block {\n");
    for (uint32_t i = 0; i < 100; i++)
        text_printf(&text, "u32 \"m%u\" Offset(%u)\n", i, 4 * i);
    text_puts(&text, "}");
    OPEN_MODULE(m, text.bytes);
    spv_id wide = id_named(m, "Wide");
    for (int round = 0; round < 2; round++) {
        assert_non_null(spv_decoration(m, wide, SpvDecorationBlock));
        assert_string_equal(spv_name(m, wide), "Wide");
        assert_string_equal(spv_member_name(m, wide, 70), "m70");
        assert_int_equal(*spv_member_decoration(m, wide, 3, SpvDecorationOffset), 12);
        assert_int_equal(!spv_member_decoration(m, wide, 99, SpvDecorationOffset), round);
        spv_remove(m, m->sections[SPV_ANNOTATIONS].last);
    }
    text_free(&text);
    spv_release(m);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_struct_keeps_its_annotations),
        cmocka_unit_test(a_module_is_written_as_it_was_read_in_either_byte_order),
        cmocka_unit_test(malformed_input_is_refused_with_its_word_offset),
        cmocka_unit_test(limits_give_an_error),
        cmocka_unit_test(groups_decorate_their_targets),
        cmocka_unit_test(types_are_shared_unless_their_layout_differs),
        cmocka_unit_test(specialization_constants_are_evaluated),
        cmocka_unit_test(an_entry_point_is_chosen_by_name_and_stage),
        cmocka_unit_test(uses_follow_edits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
