#include "base/os.h"
#include "report/escape.h"
#include "report/report.h"

#include <cmocka.h>
#include <jansson.h>
#include <string.h>

#define HOSTILE "\"<&\\\033[2J\n\xC2\x9B\xFF\xED\xA0\x80\xC3\xA9"

static struct fixture {
    struct arena arena;
    struct settings settings;
    struct reporter *reporter;
    struct report *report;
    struct text heard;
} f;

static bool listens_to_errors(void *, enum severity severity, bool)
{
    return severity == SEVERITY_ERROR;
}

static bool hear(void *context, const struct message *message)
{
    text_printf(context, "%s|%s\n", message->id, message->text);
    return true;
}

static void start(bool has_log_file)
{
    settings_init(&f.settings);
    f.settings.report_file = os_make_temporary_file(&f.arena);
    f.settings.log_file = has_log_file ? os_make_temporary_file(&f.arena) : nullptr;
    f.reporter = reporter_create(&f.settings, &(struct listener){&f.heard, listens_to_errors, hear});
    f.report = report_create(f.reporter, "gpu");
}

static int finish(void **)
{
    report_destroy(f.report);
    reporter_destroy(f.reporter);
    os_remove_file(f.settings.report_file);
    if (f.settings.log_file)
        os_remove_file(f.settings.log_file);
    settings_free(&f.settings);
    text_free(&f.heard);
    arena_free(&f.arena);
    return 0;
}

static const char *contents(const char *path)
{
    struct text text = {};
    assert_true(os_read_file(path, SIZE_MAX, &text));
    const char *copy = arena_string(&f.arena, text_string(&text));
    text_free(&text);
    return copy;
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no %s in:\n%s", part, text);
}

static struct finding overrun()
{
    static const char *const labels[] = {"frame", "blur"};
    return (struct finding){
        .check = CHECK_BUFFER_BOUNDS,
        .severity = SEVERITY_ERROR,
        .vuid = "VUID-1",
        .message = "write of 4 bytes",
        .access = ACCESS_WRITE,
        .offset = NUMBER(64),
        .size = NUMBER(4),
        .limit = NUMBER(0),
        .invocation = {"invocation", 3, {16, 0, 0}},
        .invocations = 48,
        .shader = {.hash = 0x0f2c41d07ab35e66, .name = "blur", .stage = "compute", .entry = "main", .instruction = 57},
        .source = {"blur.comp", 12, 5, "\t   positions[i] = p;"},
        .resource = {NUMBER(0), NUMBER(1), NUMBER(0), "positions", .name = "particles"},
        .command = {"vkCmdDispatch", NUMBER(2), "frame commands", labels, 2},
    };
}

static void a_finding_has_its_documented_forms(void **)
{
    start(true);
    struct finding finding = overrun();
    report_finding(f.report, &finding);
    reporter_flush(f.reporter, FLUSH_TO_APP);
    assert_string_equal(contents(f.settings.log_file),
                        "error: buffer-bounds: write of 4 bytes\n"
                        "  --> blur.comp:12:5 in main (compute shader \"blur\", 0f2c41d07ab35e66)\n"
                        "   |\n"
                        "12 | \t   positions[i] = p;\n"
                        "   | \t   ^\n"
                        "  set 0, binding 1 (positions); invocation (16, 0, 0) and 47 more\n"
                        "  vkCmdDispatch #2 in \"frame commands\", inside frame > blur\n"
                        "  VUID-1\n\n");
    assert_string_equal(
        contents(f.settings.report_file),
        "{\"type\":\"finding\",\"check\":\"buffer-bounds\",\"severity\":\"error\",\"vuid\":\"VUID-1\","
        "\"message\":\"write of 4 bytes\",\"access\":\"write\",\"offset\":64,\"size\":4,\"limit\":0,"
        "\"invocation\":[16,0,0],\"invocations\":48,\"shader\":{\"hash\":\"0f2c41d07ab35e66\",\"name\":\"blur\","
        "\"stage\":\"compute\",\"entry\":\"main\",\"instruction\":57},\"source\":{\"file\":\"blur.comp\",\"line\":12,"
        "\"column\":5,\"text\":\"\\t   positions[i] = p;\"},\"resource\":{\"set\":0,\"binding\":1,\"element\":0,"
        "\"variable\":\"positions\",\"name\":\"particles\"},\"command\":{\"name\":\"vkCmdDispatch\",\"index\":2,"
        "\"buffer\":\"frame commands\",\"labels\":[\"frame\",\"blur\"]}}\n");
    assert_int_equal(f.heard.length, 0);
}

static void the_summary_counts_repeats_and_gaps(void **)
{
    start(true);
    struct finding finding = overrun();
    struct tally *tally = report_finding(f.report, &finding);
    assert_ptr_equal(report_finding(f.report, &finding), tally);
    report_repeats(f.report, tally, 5);
    finding.shader.instruction++;
    finding.invocations = 0;
    report_finding(f.report, &finding);
    report_shader_checked(f.report, &(struct access_counts){3, 2, .unchecked = {{"odd pointer", 4}}});
    report_shader_unchecked(f.report, "binary");
    report_shader_unchecked(f.report, "binary");
    report_summarize(f.report, FLUSH_TO_APP);
    report_summarize(f.report, FLUSH_TO_APP);
    assert_string_equal(strstr(contents(f.settings.log_file), "vksan:"),
                        "vksan: 2 errors on gpu, but not all was checked\n"
                        "  buffer-bounds: 2 findings, 100 repeats\n"
                        "  shaders: 1 checked, 2 unchecked\n"
                        "    2 unchecked: binary\n"
                        "  accesses: 3 checked, 2 proved safe, 4 unchecked\n"
                        "    4 unchecked: odd pointer\n");
    assert_holds(contents(f.settings.report_file),
                 "\"shaders\":{\"checked\":1,\"excluded\":0,\"unchecked\":2,\"reasons\":{\"binary\":2}}");
}

static void an_idle_device_does_not_look_clean(void **)
{
    start(true);
    report_summarize(f.report, FLUSH_TO_APP);
    assert_holds(contents(f.settings.log_file), "vksan: no shader was checked on gpu\n");
    report_shader_checked(f.report, &(struct access_counts){1});
    report_summarize(f.report, FLUSH_TO_APP);
    assert_holds(contents(f.settings.log_file), "vksan: no errors on gpu\n");
}

static void callbacks_wait_for_a_call_of_the_apps(void **)
{
    start(false);
    struct finding finding = overrun();
    report_finding(f.report, &finding);
    reporter_flush(f.reporter, FLUSH_IN_PRIVATE);
    assert_holds(contents(f.settings.report_file), "VUID-1");
    assert_int_equal(f.heard.length, 0);
    reporter_flush(f.reporter, FLUSH_TO_APP);
    assert_holds(text_string(&f.heard), "VUID-1|error: buffer-bounds: write of 4 bytes\n");
}

static void hostile_text_stays_text(void **)
{
    struct text text = {};
    text_shown(&text, HOSTILE);
    assert_string_equal(text.bytes, "\"<&\\\\x1b[2J\\x0a\\u009b\\xff\\xed\\xa0\\x80\xC3\xA9");
    text_clear(&text);
    text_xml(&text, HOSTILE);
    assert_string_equal(text.bytes, "&quot;&lt;&amp;\\\\x1b[2J&#10;\\u009b\\xff\\xed\\xa0\\x80\xC3\xA9");
    text_free(&text);

    start(true);
    struct finding finding = overrun();
    finding.message = finding.shader.name = finding.source.file = finding.source.text = HOSTILE;
    finding.source.function = finding.resource.path = finding.command.buffer = HOSTILE;
    finding.command.labels = (const char *[]){HOSTILE, HOSTILE};
    report_finding(f.report, &finding);
    reporter_flush(f.reporter, FLUSH_TO_APP);
    assert_null(strpbrk(contents(f.settings.log_file), "\033\xFF\x9B"));
    json_t *line = json_loads(contents(f.settings.report_file), 0, nullptr);
    assert_string_equal(json_string_value(json_object_get(line, "message")),
                        "\"<&\\\033[2J\n\xC2\x9B\uFFFD\uFFFD\uFFFD\uFFFD\xC3\xA9");
    json_decref(line);
}

static void print_from_thread(void *argument)
{
    struct finding finding = {.shader.hash = 1};
    struct print_site site = {"%u%", &(struct print_value){PRINT_UINT, 32, 1}, 1, 1};
    for (uint32_t i = 0; i < 5000; i++) {
        report_print(argument, &finding, &site, &i);
        if (i % 100 == 0)
            reporter_flush(f.reporter, FLUSH_TO_APP);
    }
}

static void threads_lose_no_line_and_a_bad_format_warns_once(void **)
{
    start(true);
    struct os_thread *threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        threads[i] = os_thread_start(print_from_thread, f.report);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        os_thread_join(threads[i]);
    reporter_flush(f.reporter, FLUSH_TO_APP);
    uint32_t lines = 0, warnings = 0;
    for (struct span rest = span_of(contents(f.settings.log_file)); rest.length;) {
        struct span line = span_split_line(&rest);
        lines += span_skip_name(&line, "info: printf: ");
        warnings += span_skip_name(&line, "warning: printf: bad format");
    }
    assert_int_equal(lines, 20000);
    assert_int_equal(warnings, 1);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_finding_has_its_documented_forms, finish),
        cmocka_unit_test_teardown(the_summary_counts_repeats_and_gaps, finish),
        cmocka_unit_test_teardown(an_idle_device_does_not_look_clean, finish),
        cmocka_unit_test_teardown(callbacks_wait_for_a_call_of_the_apps, finish),
        cmocka_unit_test_teardown(hostile_text_stays_text, finish),
        cmocka_unit_test_teardown(threads_lose_no_line_and_a_bad_format_warns_once, finish),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
