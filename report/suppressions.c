#include "report/suppressions.h"

#include "base/os.h"
#include "report/write.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    LARGEST_FILE = 16 << 20,
    LONGEST_QUOTE = 200,
};

// A name may hold a #, so only one that starts a word starts a comment.
static struct span without_comment(struct span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (line.bytes[i] == '#' && (i == 0 || line.bytes[i - 1] == ' ' || line.bytes[i - 1] == '\t'))
            line.length = i;
    return line;
}

void suppressions_read_text(struct suppressions *suppressions, struct span text, const char *path,
                            struct text *warnings)
{
    const char *problem = span_why_not_text(text);
    if (problem) {
        text_printf(warnings, "%s %s\n", path, problem);
        return;
    }
    for (size_t number = 1; text.length; number++) {
        struct span rest = span_unquote(without_comment(span_trim(span_split_line(&text))));
        if (!rest.length)
            continue;
        struct span name = span_unquote(span_split(&rest, ":")), glob = span_unquote(rest);
        enum check check = check_find(name);
        bool is_any = span_is_name(name, "*") || span_is_name(name, "all");
        if (!glob.length) {
            text_printf(warnings, "%s:%zu: write CHECK:GLOB, such as buffer-bounds:blur.comp\n", path, number);
        } else if (check == CHECK_COUNT && !is_any) {
            text_printf(warnings, "%s:%zu: there is no check \"%.*s\"; use *", path, number,
                        (int)MIN(name.length, LONGEST_QUOTE), name.bytes);
            for (size_t i = 0; i < CHECK_COUNT; i++)
                text_printf(warnings, ", %s", check_table[i].name);
            text_putc(warnings, '\n');
        } else {
            struct suppression line = {is_any ? ALL_CHECKS : CHECK_BIT(check),
                                       arena_printf(&suppressions->arena, "%.*s", SPAN_PARTS(glob))};
            if (line.glob && array_push(&suppressions->arena, &suppressions->list, line))
                suppressions->checks |= line.checks;
        }
    }
}

void suppressions_read_file(struct suppressions *suppressions, const char *path, struct text *warnings)
{
    struct text contents = {};
    if (os_read_file(path, LARGEST_FILE, &contents))
        suppressions_read_text(suppressions, (struct span){contents.bytes, contents.length}, path, warnings);
    else
        text_printf(warnings, "cannot read the suppressions in %s: %s\n", path, strerror(errno));
    text_free(&contents);
}

bool glob_matches_path(const char *glob, const char *path)
{
    while (!glob_matches(glob, path)) {
        path = strpbrk(path, "/\\");
        if (!path)
            return false;
        path++;
    }
    return true;
}

bool suppressions_match(const struct suppressions *suppressions, const struct finding *finding)
{
    if (!(suppressions->checks & CHECK_BIT(finding->check)))
        return false;
    char hash[17], instruction[32];
    snprintf(hash, sizeof(hash), HASH_FORMAT, finding->shader.hash);
    snprintf(instruction, sizeof(instruction), "%s:%u", hash, finding->shader.instruction);
    bool has_shader = finding_has_shader(finding);
    const char *names[] = {finding->shader.name, finding->command.pipeline.name, has_shader ? instruction : "",
                           has_shader ? hash : finding->command.name};
    const char *file = finding->source.file;
    struct text line = {};
    if (file && finding->source.line)
        text_printf(&line, "%s:%u", file, finding->source.line);

    bool matches = false;
    array_each(suppression, &suppressions->list) {
        if (matches || !(suppression->checks & CHECK_BIT(finding->check)))
            continue;
        matches = (file && glob_matches_path(suppression->glob, file)) ||
                  (line.length && glob_matches_path(suppression->glob, line.bytes));
        for (size_t i = 0; i < COUNT_OF(names); i++)
            matches |= names[i] && glob_matches(suppression->glob, names[i]);
    }
    text_free(&line);
    return matches;
}
