#include "base/settings.h"
#include "base/os.h"
#include "report/suppressions.h"

#include <cmocka.h>
#include <string.h>

static struct settings settings;

static int reset(void **)
{
    settings_free(&settings);
    settings_init(&settings);
    return 0;
}

static void read_text(const char *text)
{
    settings_read_text(&settings, text, strlen(text), "s.txt");
}

static void assert_warned(const char *words)
{
    if (!strstr(text_string(&settings.warnings), words))
        fail_msg("no \"%s\" in: %s", words, text_string(&settings.warnings));
}

static void check_lists_add_and_remove(void **state)
{
    const struct {
        const char *value;
        check_set checks;
    } cases[] = {
        {"all", ALL_CHECKS},
        {"none", 0},
        {"nan", CHECK_BIT(CHECK_NAN)},
        {"default,nan", default_checks() | CHECK_BIT(CHECK_NAN)},
        {"-printf", default_checks() & ~CHECK_BIT(CHECK_PRINTF)},
        {" ALL , -Shared_Race, ", ALL_CHECKS & ~CHECK_BIT(CHECK_SHARED_RACE)},
        {"nan:ray", CHECK_BIT(CHECK_NAN) | CHECK_BIT(CHECK_RAY)},
        {"\"nan\", \"ray\"", CHECK_BIT(CHECK_NAN) | CHECK_BIT(CHECK_RAY)},
        {",", default_checks()},
        {"", default_checks()},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        reset(state);
        assert_true(settings_set(&settings, "checks", cases[i].value, "here"));
        assert_int_equal(settings.checks, cases[i].checks);
    }
}

static void a_misspelt_check_switches_nothing_off(void **)
{
    assert_false(settings_set(&settings, "checks", "bufer-bounds,nan", "VK_VKSAN_CHECKS"));
    assert_int_equal(settings.checks, default_checks() | CHECK_BIT(CHECK_NAN));
    assert_warned("VK_VKSAN_CHECKS: \"bufer-bounds\"");
    assert_warned(", buffer-bounds, ");
}

static void numbers_take_units_and_keep_to_their_range(void **)
{
    assert_true(settings_set(&settings, "printf-buffer-size", "4 MiB", "here"));
    assert_int_equal(settings.printf_buffer_size, 4 << 20);
    assert_true(settings_set(&settings, "loop_limit", "0x100", "here"));
    const char *refused[] = {"-1", "0", "1k", "1e6", "1,000", "4294967552", "99999999999999999999999", "0x"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(settings_set(&settings, "loop_limit", refused[i], "here"));
    assert_int_equal(settings.loop_limit, 256);
    assert_false(settings_set(&settings, "printf_buffer_size", "4G", "here"));
}

static void an_untidy_file_reads_like_a_clean_one(void **)
{
    read_text("\xEF\xBB\xBFVKSAN_Sanitizer.On_Error=ABORT\r\n\r\n# comment\r"
              "khronos_validation.log_file = other.txt\n"
              "\tvksan_sanitizer.log_file = first.txt\n"
              "vksan_sanitizer.log_file\xC2\xA0= \"C:\\caf\xC3\xA9 logs\\a=b.txt\"  # why\r\n"
              "vksan_sanitizer.report_file =\n"
              "vksan_sanitizer.shaders = my blur , -*.frag,");
    assert_string_equal(text_string(&settings.warnings), "");
    assert_int_equal(settings.on_error, ON_ERROR_ABORT);
    assert_string_equal(settings.log_file, "C:\\caf\xC3\xA9 logs\\a=b.txt");
    assert_null(settings.report_file);
    assert_int_equal(settings.shaders.count, 2);
    assert_string_equal(settings.shaders.items[0], "my blur");
    assert_string_equal(settings.shaders.items[1], "-*.frag");
}

static void warnings_name_the_line_and_the_choices(void **)
{
    read_text("vksan_sanitizer.on_error = stop\r\nvksan_sanitizer.chekcs = all\r\nchecks = all\nvksan.checks = all\n"
              "vksan_sanitizer.checks: all\n");
    assert_warned("s.txt:1: \"stop\" is not a valid value of on_error; use continue, abort, break");
    assert_warned("s.txt:2: there is no setting \"chekcs\"; use checks, report_file");
    assert_warned("s.txt:3: \"checks\" is ignored");
    assert_warned("s.txt:4:");
    assert_warned("s.txt:5:");
    settings_read_text(&settings, "\xFF\xFEv\0k\0", 6, "wide.txt");
    assert_warned("wide.txt is saved as UTF-16");
    assert_int_equal(settings.checks, default_checks());
}

static void the_strongest_variable_wins(void **state)
{
    const char *names[] = {"VK_LOOP_LIMIT", "VK_SANITIZER_LOOP_LIMIT", "VK_VKSAN_SANITIZER_LOOP_LIMIT",
                           "VK_VKSAN_LOOP_LIMIT"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        os_set_environment(names[i], (char[]){(char)('1' + i), '\0'});
        reset(state);
        settings_read_environment(&settings);
        assert_int_equal(settings.loop_limit, i + 1);
    }
    os_set_environment("VK_VKSAN_LOOP_LIMIT", "");
    os_set_environment("VK_VKSAN_CHECK", "all");
    settings_read_environment(&settings);
    assert_int_equal(settings.loop_limit, 3);
    assert_warned("VK_VKSAN_CHECK: there is no setting");
}

static bool is_suppressed_by(const char *text)
{
    struct finding finding = {
        .check = CHECK_BUFFER_BOUNDS,
        .shader = {.hash = 0x0f2c41d07ab35e66, .name = "blur#2", .instruction = 57},
        .source = {"C:\\src\\caf\xC3\xA9 fx\\blur.comp", 12},
    };
    struct suppressions suppressions = {};
    suppressions_read_text(&suppressions, span_of(text), "s.txt", &settings.warnings);
    bool matches = suppressions_match(&suppressions, &finding);
    arena_free(&suppressions.arena);
    return matches;
}

static void suppressions_match_files_lines_names_and_hashes(void **)
{
    const char *matching[] = {"buffer-bounds:blur.comp",
                              "buffer-bounds:blur.comp:12",
                              "*:*.comp",
                              "buffer-bounds:caf? fx/*",
                              "buffer-bounds:blur#2 # known",
                              "buffer-bounds:0F2C41D0*",
                              "buffer-bounds:0f2c41d07ab35e66:57",
                              "\xEF\xBB\xBF# known\r\n\r\n Buffer_Bounds : \"BLUR.comp\" \r\n"};
    const char *others[] = {"array-bounds:*",     "buffer-bounds:blur.comp:1",        "buffer-bounds:lur.comp",
                            "buffer-bounds:blur", "buffer-bounds:0f2c41d07ab35e66:5", "# buffer-bounds:*"};
    for (size_t i = 0; i < COUNT_OF(matching); i++)
        assert_true(is_suppressed_by(matching[i]));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(is_suppressed_by(others[i]));
    assert_string_equal(text_string(&settings.warnings), "");

    assert_true(is_suppressed_by("bounds:*\nbuffer-bounds\nbuffer-bounds:*"));
    assert_warned("s.txt:1: there is no check \"bounds\"");
    assert_warned("s.txt:2: write CHECK:GLOB");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(check_lists_add_and_remove, reset),
        cmocka_unit_test_setup(a_misspelt_check_switches_nothing_off, reset),
        cmocka_unit_test_setup(numbers_take_units_and_keep_to_their_range, reset),
        cmocka_unit_test_setup(an_untidy_file_reads_like_a_clean_one, reset),
        cmocka_unit_test_setup(warnings_name_the_line_and_the_choices, reset),
        cmocka_unit_test_setup(the_strongest_variable_wins, reset),
        cmocka_unit_test_setup(suppressions_match_files_lines_names_and_hashes, reset),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
