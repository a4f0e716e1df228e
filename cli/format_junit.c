// JUnit XML: a test for each finding, which fails if it is an error, and one that is skipped unless all was checked.
#include "cli/formats.h"

#include "report/escape.h"
#include "report/write.h"

static void write_element(struct text *text, const char *before, const char *content, const char *after)
{
    text_puts(text, before);
    text_xml(text, content);
    text_puts(text, after);
}

static void write_case(struct text *text, const struct conversion *conversion, const struct finding *finding)
{
    struct finding portable = *finding;
    if (finding->source.file)
        portable.source.file = portable_path(conversion, finding->source.file);
    struct text place = {};
    write_finding_place(&place, &portable);
    text_printf(text, "    <testcase classname=\"vksan.%s\"", check_table[finding->check].name);
    write_element(text, " name=\"", text_string(&place), "\"");
    text_free(&place);
    if (portable.source.file) {
        write_element(text, " file=\"", portable.source.file, "\"");
        text_printf(text, " line=\"%u\"", finding->source.line);
    }

    if (finding->severity == SEVERITY_ERROR) {
        write_element(text, ">\n      <failure type=\"", check_table[finding->check].name, "\"");
        write_element(text, " message=\"", finding->message, "\">");
        write_element(text, "", finding_as_text(conversion, finding), "</failure>\n");
    } else {
        write_element(text, ">\n      <system-out>", finding_as_text(conversion, finding), "</system-out>\n");
    }
    text_puts(text, "    </testcase>\n");
}

void write_junit(struct text *text, const struct conversion *conversion)
{
    const struct merged *merged = conversion->merged;
    uint32_t tests = 1, failures = 0;
    array_each(finding, &merged->findings) {
        tests += (*finding)->severity != SEVERITY_INFO;
        failures += (*finding)->severity == SEVERITY_ERROR;
    }
    const char *counts =
        arena_printf(conversion->arena, "name=\"vksan\" tests=\"%u\" failures=\"%u\" errors=\"0\"", tests, failures);
    text_printf(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s skipped=\"%d\">\n",
                counts, counts, is_inconclusive(merged));
    array_each(finding, &merged->findings)
        if ((*finding)->severity != SEVERITY_INFO)
            write_case(text, conversion, *finding);

    text_puts(text, "    <testcase classname=\"vksan\" name=\"every shader was checked\">\n");
    if (is_inconclusive(merged))
        write_element(text, "      <skipped message=\"", summary_as_text(conversion), "\"/>\n");
    write_element(text, "      <system-out>", summary_as_text(conversion), "</system-out>\n");
    text_puts(text, "    </testcase>\n  </testsuite>\n</testsuites>\n");
}
