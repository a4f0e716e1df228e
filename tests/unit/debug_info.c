#include "spirv/debug_info.h"
#include "spirv/module.h"

#include <cmocka.h>

static void assert_line(struct span found, const char *expected)
{
    assert_int_equal(found.bytes != nullptr, expected != nullptr);
    if (expected) {
        assert_int_equal(found.length, span_of(expected).length);
        assert_memory_equal(found.bytes, expected, found.length);
    }
}

static void line_directives_renumber_the_source(void **)
{
    struct span source = span_of("\xEF\xBB\xBF// added by the compiler\r\n#line 1\r\none;\r\n two;\r\n"
                                 "  # line 40 \"dir\\\\b.h\"\nforty;\n#line 2 \"a.c\"\nagain;\nthree;\n"
                                 "#line MACRO\nfour?");
    assert_line(spv_source_line(source, "a.c", 1), "one;");
    assert_line(spv_source_line(source, "a.c", 2), nullptr);
    assert_line(spv_source_line(source, "a.c", 3), "three;");
    assert_line(spv_source_line(source, "a.c", 5), nullptr);
    assert_line(spv_source_line(source, "a.c", 40), nullptr);
}

static spv_id add_global(struct spv_module *m, enum spv_section section, SpvOp op, spv_id type, const uint32_t *args,
                         size_t count)
{
    return spv_append(m, section, spv_make(m, op, type, spv_new_id(m), args, count))->id;
}

static void add_text(struct spv_module *m, SpvOp op, spv_id id, const uint32_t *args, size_t count, const char *text)
{
    spv_add_string(m, spv_append(m, SPV_SOURCES, spv_make(m, op, 0, id, args, count)), text);
}

static void add_code(struct spv_module *m, struct spv_block *block, SpvOp op, const uint32_t *args, size_t count)
{
    spv_insert(m, block, nullptr, spv_make(m, op, 0, 0, args, count));
}

// No compiler continues a source this short, or leaves a block without a line of its own.
static void build_module(struct spv_module *m, void *result)
{
    spv_read(m, SPV_WORDS(SpvMagicNumber, SPV_VERSION_OF(1, 0), 0, 1, 0, 2 << 16 | SpvOpCapability, SpvCapabilityShader,
                          3 << 16 | SpvOpMemoryModel, 0, 1));
    spv_id file = spv_new_id(m), header = spv_new_id(m);
    add_text(m, SpvOpString, file, nullptr, 0, "a.c");
    add_text(m, SpvOpString, header, nullptr, 0, "dir\\b.h");
    add_text(m, SpvOpSource, 0, SPV_WORDS(SpvSourceLanguageGLSL, 450, file), "one;\ntw");
    add_text(m, SpvOpSourceContinued, 0, nullptr, 0, "o;\n#line 40 \"dir\\\\b.h\"\nforty;");
    spv_id nothing = add_global(m, SPV_GLOBALS, SpvOpTypeVoid, 0, nullptr, 0);
    spv_id type = add_global(m, SPV_GLOBALS, SpvOpTypeFunction, 0, SPV_WORDS(nothing));
    struct spv_function *function =
        spv_add_function(m, spv_make(m, SpvOpFunction, nothing, spv_new_id(m), SPV_WORDS(0, type))); // instruction 8
    struct spv_block *first = spv_add_block(m, function, nullptr, 0), *second = spv_add_block(m, function, nullptr, 0);
    add_code(m, first, SpvOpLine, SPV_WORDS(file, 2, 3));
    add_code(m, first, SpvOpNop, nullptr, 0); // 11
    add_code(m, first, SpvOpNoLine, nullptr, 0);
    add_code(m, first, SpvOpNop, nullptr, 0); // 13
    add_code(m, first, SpvOpLine, SPV_WORDS(header, 40, 0));
    add_code(m, first, SpvOpBranch, SPV_WORDS(second->label->id)); // 15
    add_code(m, second, SpvOpReturn, nullptr, 0);                  // 17

    size_t count;
    uint32_t *words = spv_write(m, &count);
    assert_null(spv_debug_info_read(words, 6));
    *(struct spv_debug_info **)result = spv_debug_info_read(words, count);
    free(words);
}

static void a_location_ends_with_its_block(void **)
{
    struct spv_module m = {};
    struct spv_debug_info *info = nullptr;
    assert_true(spv_try(&m, build_module, &info));
    spv_release(&m);
    assert_non_null(info);

    struct source_location location = spv_debug_locate(info, 11);
    assert_string_equal(location.file, "a.c");
    assert_int_equal(location.column, 3);
    assert_line(spv_debug_line(info, location.file, location.line), "two;");
    location = spv_debug_locate(info, 15);
    assert_line(spv_debug_line(info, location.file, location.line), "forty;");
    assert_string_equal(spv_debug_file(info, 1), "dir\\b.h");
    assert_null(spv_debug_file(info, 2));
    const uint32_t unknown[] = {0, 13, 17, 1000};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(spv_debug_locate(info, unknown[i]).line, 0);
    spv_debug_info_free(info);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_directives_renumber_the_source),
        cmocka_unit_test(a_location_ends_with_its_block),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
