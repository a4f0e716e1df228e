// The assembly language, and the library's behaviour on damaged input.
#include "spirv/passes/passes.h"
#include "spirv/text/syntax.h"
#include "tests/unit/support/assembly.h"

#include <string.h>

static void assert_prints_as(const char *source, const char *expected)
{
    OPEN_MODULE(m, source);
    struct text text = {};
    spv_disassemble(m, &text);
    assert_contains(text.bytes, expected ? expected : source);
    text_free(&text);
    spv_release(m);
}

#define IN_FUNCTION(lines) "define void %f(<2 x f32> %v, u64 %n) {\n%entry:\n  " lines "\n  OpReturn\n}\n"

static void readable_text_comes_back_the_same(void **)
{
    static const char *const sources[] = {
        "define f32 %scale(f32 %x, s32 %mode) {\n%entry:\n  %doubled = OpIEqual bool %mode, 1\n"
        "  %factor = OpSelect f32 %doubled, 2.0, 0.5\n  %y = OpFMul f32 RelaxedPrecision %x, %factor\n"
        "  OpReturnValue %y\n}\n",
        IN_FUNCTION("%a = glsl.FMax <2 x f32> %v, <0.001, -1.0e10>"),
        IN_FUNCTION("%a = OpVectorTimesScalar <2 x f32> %v, 3.4028235e38"),
        IN_FUNCTION("%a = OpFAdd <2 x f32> null, <0x7fc00001, -nan>"),
        IN_FUNCTION("%a = OpULessThan bool 18446744073709551615, %n"),
        IN_FUNCTION("%a = OpULessThan bool u64 1, 2"),
        IN_FUNCTION("%a = OpShiftLeftLogical u64 %n, s32 -2147483648"),
        IN_FUNCTION("%a = OpFConvert f32 f16 65500.0\n  %a.1 = OpFConvert f32 bf16 0.1"),
        IN_FUNCTION("%\"a.1\" = OpCopyObject u64 %n\n  %\"7\" = OpCopyObject u64 %n\n  %\"7\".1 = OpCopyObject u64 %n"),
        IN_FUNCTION("%\"\\x1b[2J\\xff\\xc2\\x9b\xC3\xA9\" = OpCopyObject u64 %n"),
        "%v = OpVariable ptr<Uniform, f32> Uniform() UserSemantic(\"x\") AlignmentId(4) Uniform\n",
        "%N = OpConstant u32 4\n%a = OpTypeArray f32, %N\n",
        "declare f32 LinkageAttributes(\"g\", Import) %g(f32 FuncParamAttr(Zext) %x) Inline|Const\n",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_prints_as(sources[i], nullptr);
}

static void text_as_people_save_it_is_read(void **)
{
    assert_prints_as("\xEF\xBB\xBF; note\r\n\r\ndefine f32 %f(\r\n)\r\n{\r\n\t%a:\xC2\xA0OpReturnValue +2 ; \"\r\n}",
                     "%a:\n  OpReturnValue 2.0\n");
    assert_prints_as(IN_FUNCTION("%a = OpFMul <2 x f32> %v 2"), "%v, <2.0, 2.0>\n");
    assert_prints_as("OpDecorate %c SpecId 1\n%t = OpTypeInt 32 1\n%c = OpSpecConstant %t -1\n",
                     "%c = OpSpecConstant s32 SpecId(1) -1\n");
}

static void errors_point_at_their_cause(void **)
{
    static const char *const cases[][2] = {
        {IN_FUNCTION("%a = OpFAdd f32 %b, 1.0"), "t.il:3:19: error: %b is not defined\n  %a = OpFAdd f32 %b, 1.0\n"
                                                 "                  ^"},
        {"; one\r\n\tOpNope", "t.il:2:2: error: unknown instruction 'OpNope'\n\tOpNope\n\t^"},
        {IN_FUNCTION("%a = OpIAdd u64 %n, 1.5"), ":3:23: error: '1.5' is not an integer"},
        {IN_FUNCTION("%a = OpIAdd s8 1, 128"), ":3:21: error: '128' is out of range"},
        {IN_FUNCTION("%a = OpFAdd f16 1, 65520"), ":3:22: error: '65520' is out of range"},
        {IN_FUNCTION("%a = OpFAdd <2 x f32> %v, <1, 2, 3>"), ":3:36: error: expected '>' after 2 components"},
        {IN_FUNCTION("%a = OpFAdd f32 1.0"), ":3:22: error: OpFAdd lacks an operand"},
        {IN_FUNCTION("%a = OpFNegate f32 1.0, 2.0"), ":3:27: error: OpFNegate has too many operands"},
        {IN_FUNCTION("%a = OpFNegate %v"), ":3:18: error: expected a type, but %v is a value"},
        {IN_FUNCTION("%a = OpFNegate f32 Relaxed 1.0"), ":3:22: error: unknown decoration 'Relaxed'"},
        {IN_FUNCTION("%v = OpFNegate f32 1.0"), ":3:3: error: %v is defined twice"},
        {IN_FUNCTION("%a = OpNop"), ":3:3: error: OpNop has no result"},
        {IN_FUNCTION("%next:"), ":3:3: error: the block before this has no terminator"},
        {"%v = OpUndef ptr<Private, %S>\n%S = OpTypeStruct {}", ":1:27: error: %S is not defined above"},
        {"OpCapability Shadow", ":1:14: error: unknown Capability 'Shadow'"},
        {"OpExtension \"open\n", ":1:13: error: the string does not end on its line"},
        {"%4194304 = OpTypeVoid", ":1:1: error: an id's number must be from 1 to 4194303"},
        {"define void %f() {\n", ":2:1: error: expected '}' before the end of the file"},
        {"OpNop \x1b", ":1:7: error: unexpected byte 0x1b\nOpNop ?\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text error = {};
        assert_null(spv_assemble("t.il", span_of(cases[i][0]), &(size_t){}, &error));
        assert_contains(error.bytes, cases[i][1]);
        text_free(&error);
    }
}

static uint32_t next_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*seed >> 32);
}

static void every_number_reads_back(void **)
{
    static const char *const types[] = {"f16", "bf16", "f8e4m3", "f8e5m2", "f32", "f64", "s8", "s64", "u64"};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        struct spv_number_format format = spv_scalar_named(span_of(types[i]))->format;
        for (uint64_t n = 0; n < (format.width <= 16 ? 1u << format.width : 5000); n++) {
            uint64_t bits = format.width <= 16 ? n : next_random(&seed), again;
            if (format.width == 64)
                bits = bits << 32 | next_random(&seed);
            char text[SPV_NUMBER_SIZE];
            assert_null(spv_read_number(format, (struct span){text, spv_write_number(format, bits, text)}, &again));
            assert_int_equal(again, bits);
        }
    }
}

static void print_raw(struct spv_module *m, void *text)
{
    spv_disassemble_raw(m, text);
}

static void print_readable(struct spv_module *m, void *text)
{
    spv_disassemble(m, text);
}

static void read_binary(struct spv_module *m, void *context)
{
    const struct binary *binary = context;
    spv_read(m, binary->words, binary->count);
}

// False if the words are no module.
static bool check_raw_form(struct spv_module *m, struct binary binary)
{
    struct text text = {};
    if (!spv_try(m, read_binary, &binary))
        return false;
    assert_true(spv_try(m, print_raw, &text));
    struct binary again = assembled(text.bytes);
    assert_int_equal(again.count, binary.count);
    assert_memory_equal(again.words, binary.words, binary.count * sizeof(uint32_t));
    free(again.words);
    text_free(&text);
    return true;
}

static void add_operands(struct text *text, const struct spv_operand_info *info, uint32_t choice)
{
    for (; info->kind; info++) {
        const struct spv_kind_info *kind = &spv_kinds[info->kind];
        if (kind->category == SPV_CATEGORY_PAIR) {
            add_operands(text, kind->halves, choice);
        } else if (kind->enumerant_count) {
            const struct spv_enumerant *enumerant = &kind->enumerants[choice % kind->enumerant_count];
            text_printf(text, " %s", enumerant->name);
            add_operands(text, enumerant->parameters, choice);
        } else {
            text_puts(text, kind->category == SPV_CATEGORY_ID       ? " %2"
                            : info->kind == SPV_KIND_LITERAL_STRING ? " \"s\""
                                                                    : " 3");
        }
    }
}

static void check_instruction(const char *set, const struct spv_op_info *info, uint32_t choice)
{
    struct text text = {}, readable = {};
    bool is_global = !set && (info->op_class == SPV_CLASS_TYPE_DECLARATION ||
                              info->op_class == SPV_CLASS_MODE_SETTING || info->op_class == SPV_CLASS_ANNOTATION);
    text_printf(&text, "%%9 = OpExtInstImport \"%s\"\n%%1 = OpTypeInt 32 0\n%%2 = OpSpecConstant %%1 1\n%s",
                set ? set : "", is_global ? "" : "define void %3() {\n%4:\n");
    text_printf(&text, set ? "OpExtInst %%1 %%9 %s" : info->has_type ? "%s %%1" : "%s", info->name);
    if (!set && info->opcode == SpvOpTypeStruct)
        text_puts(&text, " %1");
    else
        add_operands(&text, info->operands, choice);
    // The instruction may be a terminator itself.
    size_t length = text.length, count;
    struct text error = {};
    text_puts(&text, is_global ? "\n" : "\nOpReturn\n}\n");
    uint32_t *words = spv_assemble("t.il", span_of(text.bytes), &count, &error);
    if (!words && strstr(error.bytes, "OpReturn is out of place"))
        memcpy(text.bytes + length, "\n}", sizeof("\n}"));
    free(words);

    struct binary binary = assembled(text.bytes);
    struct spv_module m = {};
    if (!check_raw_form(&m, binary))
        fail_msg("%s: %s", info->name, m.error);
    assert_true(spv_try(&m, print_readable, &readable));
    assert_null(strchr(readable.bytes, '!'));
    free(assembled(readable.bytes).words);
    free(binary.words);
    spv_release(&m);
    text_free(&text);
    text_free(&readable);
    text_free(&error);
}

static void the_whole_grammar_is_covered(void **)
{
    for (const struct spv_op_info *info = spv_ops; info < spv_ops + spv_op_count; info++) {
        // These need company of their own, and other tests have them.
        SpvOp op = info->opcode;
        if ((op >= SpvOpFunction && op <= SpvOpFunctionEnd) || op == SpvOpLabel || op == SpvOpSpecConstantOp ||
            op == SpvOpGroupDecorate || op == SpvOpGroupMemberDecorate || op == SpvOpTypeForwardPointer)
            continue;
        uint32_t choices = 1;
        for (const struct spv_operand_info *operand = info->operands; operand->kind; operand++)
            choices = MAX(choices, spv_kinds[operand->kind].enumerant_count);
        for (uint32_t choice = 0; choice < choices; choice++)
            check_instruction(nullptr, info, choice);
    }
    for (const struct spv_set_info *set = spv_sets + 1; set < spv_sets + SPV_SET_COUNT; set++)
        for (uint32_t i = 0; i < set->op_count; i++)
            check_instruction(set->name, &set->ops[i], i);
}

static void optimize_and_print(struct spv_module *m, void *text)
{
    spv_optimize(m, SPV_ALL_PASSES);
    spv_disassemble(m, text);
}

static uint32_t round_count()
{
    const char *rounds = getenv("VKSAN_DAMAGE_ROUNDS");
    return rounds ? strtoul(rounds, nullptr, 10) : 5000;
}

static void damaged_words_keep_their_raw_form_and_crash_nothing(void **)
{
    char *sample = sample_assembly();
    struct binary original = assembled(sample), binary = assembled(sample);
    uint64_t seed = 2;
    uint32_t accepted = 0;
    for (uint32_t round = 0; round < round_count(); round++) {
        memcpy(binary.words, original.words, original.count * sizeof(uint32_t));
        for (uint32_t edits = 1 + round % 4; edits; edits--) {
            uint32_t *word = &binary.words[next_random(&seed) % binary.count], random = next_random(&seed);
            *word = round & 4   ? (*word & 0xFFFF0000) | random % (*word >> 16 ? 400 : original.words[3])
                    : round & 8 ? *word ^ 1u << random % 32
                                : binary.words[random % binary.count];
        }
        struct spv_module m = {};
        struct text text = {};
        if (check_raw_form(&m, binary)) {
            accepted++;
            if (spv_try(&m, print_readable, &text))
                spv_try(&m, optimize_and_print, &text);
        }
        spv_release(&m);
        text_free(&text);
    }
    assert_true(accepted > round_count() / 20);
    free(original.words);
    free(binary.words);
    free(sample);
}

static void damaged_text_assembles_or_gives_an_error(void **)
{
    char *sample = sample_assembly();
    size_t length = strlen(sample);
    uint64_t seed = 3;
    for (uint32_t round = 0; round < round_count(); round++) {
        size_t kept = round % 8 ? length : 1 + next_random(&seed) % length;
        char *text = memcpy(malloc(kept), sample, kept); // with no terminator, so that a sanitizer sees an overrun
        for (uint32_t edits = 1 + round % 3; edits; edits--) {
            size_t to = next_random(&seed) % kept, from = next_random(&seed) % length, size = next_random(&seed) % 12;
            memcpy(text + to, sample + from, MIN(size, MIN(kept - to, length - from)));
            if (round % 5 == 0)
                text[to] = "!\"\\<>(){}%:\n\xC2"[size];
        }
        struct text error = {};
        uint32_t *words = spv_assemble("t.il", (struct span){text, kept}, &(size_t){}, &error);
        assert_true(!words == (error.length > 0));
        free(words);
        free(text);
        text_free(&error);
    }
    free(sample);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readable_text_comes_back_the_same),
        cmocka_unit_test(text_as_people_save_it_is_read),
        cmocka_unit_test(errors_point_at_their_cause),
        cmocka_unit_test(every_number_reads_back),
        cmocka_unit_test(the_whole_grammar_is_covered),
        cmocka_unit_test(damaged_words_keep_their_raw_form_and_crash_nothing),
        cmocka_unit_test(damaged_text_assembles_or_gives_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
