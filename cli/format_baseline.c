// Suppressions for every finding of a report, so that only new ones fail a run.
#include "cli/formats.h"

#include "report/escape.h"
#include "report/write.h"

#include <string.h>

// A character that a line of the file cannot hold becomes a wildcard.
static void write_glob(struct text *text, const char *name)
{
    static const char replacement[] = "\xEF\xBF\xBD"; // for bytes that were not UTF-8
    for (const char *c = name; *c; c++) {
        if (strncmp(c, replacement, strlen(replacement)) == 0) {
            text_putc(text, '*');
            c += strlen(replacement) - 1;
        } else {
            bool is_unsafe = (unsigned char)*c < ' ' || strchr("*#\"'\x7F", *c) || (*c == ' ' && c == name);
            text_putc(text, is_unsafe ? '?' : *c);
        }
    }
}

static void write_rule(struct text *text, const struct conversion *conversion, const struct finding *finding)
{
    text_printf(text, "%s:", check_table[finding->check].name);
    if (finding->source.file && finding->source.line) {
        write_glob(text, portable_path(conversion, finding->source.file));
        text_printf(text, ":%u", finding->source.line);
    } else if (finding_has_shader(finding)) {
        text_printf(text, HASH_FORMAT ":%u", finding->shader.hash, finding->shader.instruction);
    } else {
        write_glob(text, finding->command.name ? finding->command.name : "?");
    }
}

void write_baseline(struct text *text, const struct conversion *conversion)
{
    struct map written = {};
    struct text rule = {};
    text_puts(text,
              "# Known findings, for vksan's `suppressions` setting. Delete each line once its fault is fixed.\n");
    array_each(entry, &conversion->merged->findings) {
        // Suppressing a bad format would also silence its output.
        if ((*entry)->check == CHECK_PRINTF)
            continue;
        text_clear(&rule);
        write_rule(&rule, conversion, *entry);
        text->failed |= rule.failed;
        uint64_t key = hash_bytes(text_string(&rule), rule.length, 0);
        if (map_get(&written, key))
            continue;
        map_put(conversion->arena, &written, key, *entry);
        text_puts(text, "\n# ");
        text_shown(text, (*entry)->message);
        text_printf(text, "\n%s\n", text_string(&rule));
    }
    text_free(&rule);
}
