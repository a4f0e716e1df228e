#include "report/print_format.h"

#include <cmocka.h>

// clang-format off
#define S(bits) {PRINT_SINT, bits, 1}
#define U(bits) {PRINT_UINT, bits, 1}
#define F(bits) {PRINT_FLOAT, bits, 1}
// clang-format on
#define ONE_AND_A_HALF 0x3FC00000

struct example {
    const char *format, *line;
    struct print_value values[4];
    uint32_t words[8];
};

static void check_examples(const struct example *examples, size_t count, bool are_bad)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        struct print_site site = {example->format, example->values};
        for (const struct print_value *value = example->values; value->components; value++, site.value_count++)
            site.word_count += value->components * (value->bits > 32 ? 2 : 1);
        struct arena arena = {};
        struct text line = {};
        struct print_format format;
        assert_true(print_format_compile(&format, &site, &arena));
        print_format_apply(&format, example->words, &line);
        assert_string_equal(text_string(&line), example->line);
        if ((format.problem != nullptr) != are_bad)
            fail_msg("%s: %s", example->format, are_bad ? "passed for good" : format.problem);
        text_free(&line);
        arena_free(&arena);
    }
}

static void good_formats_print_as_in_c(void **)
{
    static const struct example examples[] = {
        {"", ""},
        {"100%% sure%%", "100% sure%"},
        {"%d %i %u.", "-5 7 4294967291.", {S(32), S(32), S(32)}, {-5u, 7, -5u}},
        {"%o %#x %08X", "10 0xff 000000FF", {U(32), U(32), U(32)}, {8, 255, 255}},
        {"[%-4d|%+d|% d]", "[1   |+2| 3]", {S(32), S(32), S(32)}, {1, 2, 3}},
        {"%#.3d", "001", {S(32)}, {1}},
        {"%d %x %hhd", "-123 ff85 200", {S(16), S(16), U(8)}, {-123u, -123u, 200}},
        {"%d", "1", {{PRINT_BOOL, 32, 1}}, {1}},
        {"%f %.1e %G", "1.500000 1.5e+00 1.5", {F(32), F(16), F(32)}, {ONE_AND_A_HALF, ONE_AND_A_HALF, ONE_AND_A_HALF}},
        {"%a %.f", "0x1.8p+0 2", {F(32), F(32)}, {ONE_AND_A_HALF, ONE_AND_A_HALF}},
        {"%f %lf %d", "1.500000 -2.000000 9", {F(64), F(64), S(32)}, {0, 0x3FF80000, 0, 0xC0000000, 9}},
        {"%lu %llx %ul", "4294967296 100000000 1000000ab", {U(64), U(64), U(64)}, {0, 1, 0, 1, 0xAB, 1}},
        {"%ld %u", "-9223372036854775808 3", {S(64), U(32)}, {0, 0x80000000, 3}},
        {"%d then %d", "4294967296 then 2", {S(64), S(32)}, {0, 1, 2}},
        {"%ulitres", "3litres", {U(32)}, {3}},
        {"(%1.2v2f)", "(1.50, 0.00)", {{PRINT_FLOAT, 32, 2}}, {ONE_AND_A_HALF, 0}},
        {"%v2lu %v2ul", "1, 2 a, b", {{PRINT_UINT, 64, 2}, {PRINT_UINT, 64, 2}}, {1, 0, 2, 0, 10, 0, 11, 0}},
        {"%p %5p", "0x100000010   0x0", {{PRINT_POINTER, 64, 1}, {PRINT_POINTER, 64, 1}}, {16, 1, 0, 0}},
    };
    check_examples(examples, COUNT_OF(examples), false);
}

static void bad_formats_print_what_is_safe(void **)
{
    static const struct example examples[] = {
        {"%s %n %d", "1 2 3", {U(32), U(32), S(32)}, {1, 2, 3}},
        {"50%", "50%"},
        {"%q %d", "%q 1", {S(32)}, {1}},
        {"%1$d", "%1$d", {S(32)}, {1}},
        {"%*d", "7", {S(32), S(32)}, {2000000000, 7}},
        {"%99999999999999999999d|%.2000f", "7|1.500000", {S(32), F(32)}, {7, ONE_AND_A_HALF}},
        {"%d and %5.2f", "1 and %5.2f", {S(32)}, {1}},
        {"%d", "1", {S(32), S(32)}, {1, 2}},
        {"%d %f", "1.500000 -1", {F(32), S(32)}, {ONE_AND_A_HALF, -1u}},
        {"%v4u %u", "1, 2 3", {{PRINT_UINT, 32, 2}, U(32)}, {1, 2, 3}},
        {"%v", "%v"},
        {"%p", "5", {U(32)}, {5}},
    };
    check_examples(examples, COUNT_OF(examples), true);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_formats_print_as_in_c),
        cmocka_unit_test(bad_formats_print_what_is_safe),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
