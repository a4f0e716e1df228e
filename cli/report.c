#include "base/os.h"
#include "cli/cli.h"
#include "cli/formats.h"
#include "report/write.h"

#include <string.h>

enum {
    LARGEST_REPORT = 1 << 30,
};

static char *with_forward_slashes(struct arena *arena, const char *path)
{
    char *copy = arena_string(arena, path);
    for (char *c = copy; (c = strchr(c, '\\'));)
        *c = '/';
    return copy;
}

const char *portable_path(const struct conversion *conversion, const char *path)
{
    path = with_forward_slashes(conversion->arena, path);
    size_t length = conversion->source_root ? strlen(conversion->source_root) : 0;
    if (length && strncmp(path, conversion->source_root, length) == 0 && path[length] == '/')
        path += length + 1;
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    return path;
}

static const char *keep_trimmed(struct arena *arena, struct text *text)
{
    struct span trimmed = span_trim(span_of(text_string(text)));
    const char *copy = arena_printf(arena, "%.*s", SPAN_PARTS(trimmed));
    text_free(text);
    return copy;
}

const char *finding_as_text(const struct conversion *conversion, const struct finding *finding)
{
    struct text text = {};
    write_finding_text(&text, finding, false);
    return keep_trimmed(conversion->arena, &text);
}

static void write_summary(struct text *text, const struct merged *merged, bool color)
{
    write_summary_text(text, &merged->summary, merged_scope(merged), color);
    if (!merged->device_count)
        text_puts(text, "  note: the report has no summary, so it does not say what was checked\n");
}

const char *summary_as_text(const struct conversion *conversion)
{
    struct text text = {};
    write_summary(&text, conversion->merged, false);
    return keep_trimmed(conversion->arena, &text);
}

bool is_inconclusive(const struct merged *merged)
{
    return !merged->summary.shaders_checked || summary_has_gaps(&merged->summary);
}

static void write_text(struct text *text, const struct conversion *conversion)
{
    array_each(finding, &conversion->merged->findings)
        write_finding_text(text, *finding, conversion->color);
    write_summary(text, conversion->merged, conversion->color);
}

static const struct format {
    const char *name;
    void (*write)(struct text *text, const struct conversion *conversion);
} formats[] = {{"text", write_text}, {"sarif", write_sarif}, {"junit", write_junit}, {"suppressions", write_baseline}};

static bool read_report(struct merged *merged, const char *path)
{
    struct text contents = {};
    bool is_read = cli_read(path, LARGEST_REPORT, &contents);
    struct span lines = {contents.bytes, contents.length};
    const char *problem = is_read ? span_why_not_text(lines) : nullptr;
    if (problem)
        cli_fail("%s %s", cli_input_name(path), problem);
    else if (is_read)
        merged_read(merged, lines, cli_input_name(path));
    text_free(&contents);
    return is_read && !problem;
}

static const char *find_source_root(const struct arguments *arguments)
{
    const char *given = option_value(arguments, "source-root");
    const char *absolute = os_absolute_path(arguments->arena, given ? given : ".");
    char *root = absolute ? with_forward_slashes(arguments->arena, absolute) : nullptr;
    for (size_t length = root ? strlen(root) : 0; length > 1; root[--length] = '\0')
        if (root[length - 1] != '/' && strcmp(root + length - 2, "/.") != 0)
            break;
    return root;
}

static int convert(struct arguments *arguments)
{
    const char *name = option_value(arguments, "format");
    const struct format *format = formats;
    while (name && format < formats + COUNT_OF(formats) && !span_is_name(span_of(name), format->name))
        format++;
    if (format == formats + COUNT_OF(formats))
        return cli_usage_error(arguments, "there is no format \"%s\"; use text, sarif, junit or suppressions", name);

    struct merged merged = {arguments->arena};
    bool is_good = true;
    for (char **path = arguments->operands; *path; path++)
        is_good &= read_report(&merged, *path);
    is_good &= !merged.bad_lines;
    merged_finish(&merged);
    if (merged.unknown_type)
        cli_fail("warning: lines of unknown types, such as \"%.100s\", are left out", merged.unknown_type);

    // One damaged line, as a full disk leaves, does not cost the others.
    if (is_good || merged.good_lines) {
        bool is_terminal = !option_value(arguments, "output") && os_stdout_is_terminal();
        struct conversion conversion = {&merged, arguments->arena, find_source_root(arguments),
                                        wants_color(COLOR_AUTO, is_terminal)};
        struct text text = {};
        format->write(&text, &conversion);
        is_good &= cli_write_text(arguments, &text);
        text_free(&text);
    }
    merged_free(&merged);
    return is_good ? EXIT_OK : EXIT_FAILED;
}

const struct command report_command = {
    .name = "report",
    .operands = "FILE...",
    .summary = "Merge report files into text, SARIF, JUnit XML or suppressions",
    .options =
        (const struct command_option[]){
            {"format", 0, "FORMAT", "text (the default), sarif, junit or suppressions"},
            {"source-root", 0, "DIR", "Give source paths relative to this (default: the working directory)"},
            OUTPUT_OPTION,
            {},
        },
    .least_operands = 1,
    .most_operands = UINT32_MAX,
    .run = convert,
};
