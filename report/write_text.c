#include "report/write.h"

#include "base/map.h"
#include "base/os.h"
#include "report/escape.h"

#include <stdio.h>
#include <string.h>

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define YELLOW "\033[1;33m"
#define BLUE "\033[1;34m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[0m"

const char *const severity_names[3] = {"info", "warning", "error"};
const char *const access_names[4] = {nullptr, "read", "write", "atomic"};
static const char *const severity_colors[3] = {CYAN, YELLOW, RED};

static uint64_t hash_string(const char *string, uint64_t seed)
{
    return string ? hash_bytes(string, strlen(string) + 1, seed) : seed;
}

uint64_t finding_key(const struct finding *finding)
{
    uint64_t site[] = {finding->check, finding->shader.hash, finding->shader.instruction};
    uint64_t key = hash_bytes(site, sizeof(site), 0);
    if (finding_has_shader(finding))
        return key;
    return hash_string(finding->field, hash_string(finding->command.name, hash_string(finding->vuid, key)));
}

bool wants_color(enum color setting, bool is_terminal)
{
    if (setting != COLOR_AUTO || !is_terminal)
        return setting == COLOR_ALWAYS;
    struct arena arena = {};
    const char *terminal = os_environment(&arena, "TERM");
    bool color = !os_environment(&arena, "NO_COLOR") && !(terminal && strcmp(terminal, "dumb") == 0);
    arena_free(&arena);
    return color;
}

static void paint(struct text *text, bool color, const char *code, const char *string)
{
    if (color)
        text_printf(text, "%s%s" PLAIN, code, string);
    else
        text_puts(text, string);
}

// Appends nothing if `string` is nullptr.
static void enclose(struct text *text, const char *before, const char *string, const char *after)
{
    if (!string)
        return;
    text_puts(text, before);
    text_shown(text, string);
    text_puts(text, after);
}

static void write_heading(struct text *text, enum severity severity, const char *topic, bool color)
{
    paint(text, color, severity_colors[severity], severity_names[severity]);
    text_puts(text, ": ");
    text_puts(text, topic);
    text_puts(text, ": ");
}

static void write_lines(struct text *text, const char *lines)
{
    text_shown_lines(text, lines);
    if (!text->length || text->bytes[text->length - 1] != '\n')
        text_putc(text, '\n');
}

void write_notice_text(struct text *text, enum severity severity, const char *message, bool color)
{
    write_heading(text, severity, "vksan", color);
    write_lines(text, message);
}

static void write_place(struct text *text, const struct source_location *source, uint32_t instruction)
{
    if (!source->line) {
        text_printf(text, "instruction %u", instruction);
        return;
    }
    text_shown(text, source->file ? source->file : "<source>");
    text_printf(text, ":%u", source->line);
    if (source->column)
        text_printf(text, ":%u", source->column);
}

void write_finding_place(struct text *text, const struct finding *finding)
{
    if (!finding_has_shader(finding) && !finding->source.line) {
        text_shown(text, finding->command.name ? finding->command.name : "a command");
        return;
    }
    write_place(text, &finding->source, finding->shader.instruction);
    if (!finding->source.line)
        text_printf(text, " of " HASH_FORMAT, finding->shader.hash);
}

// Pads as the line above is laid out, tabs and wide encodings included. With no column, points at the line's start.
static void write_caret_padding(struct text *text, const struct source_location *source)
{
    size_t length = source->column ? source->column - 1 : strspn(source->text, " \t");
    struct text before = {}, shown = {};
    text_append(&before, source->text, MIN(length, strlen(source->text)));
    text_shown(&shown, text_string(&before));
    for (const char *c = text_string(&shown); *c; c++)
        if ((*c & 0xC0) != 0x80)
            text_putc(text, *c == '\t' ? '\t' : ' ');
    text_free(&before);
    text_free(&shown);
}

static void write_snippet(struct text *text, const struct source_location *source, enum severity severity, bool color)
{
    if (!source->text)
        return;
    char numbered[16], blank[16];
    int width = snprintf(numbered, sizeof(numbered), "%2u |", source->line);
    snprintf(blank, sizeof(blank), "%*s", width, "|");
    paint(text, color, BLUE, blank);
    text_putc(text, '\n');
    paint(text, color, BLUE, numbered);
    enclose(text, " ", source->text, "\n");
    paint(text, color, BLUE, blank);
    text_putc(text, ' ');
    write_caret_padding(text, source);
    paint(text, color, severity_colors[severity], "^");
    text_putc(text, '\n');
}

static void write_shader(struct text *text, const struct finding *finding, bool color)
{
    paint(text, color, BLUE, "  --> ");
    write_place(text, &finding->source, finding->shader.instruction);
    enclose(text, " in ", finding->source.function ? finding->source.function : finding->shader.entry, "");
    if (finding_has_shader(finding)) {
        text_puts(text, " (");
        enclose(text, "", finding->shader.stage, " ");
        text_puts(text, "shader");
        enclose(text, " \"", finding->shader.name, "\"");
        text_printf(text, ", " HASH_FORMAT ")", finding->shader.hash);
    }
    text_putc(text, '\n');
    write_snippet(text, &finding->source, finding->severity, color);
    if (finding->shader.disassembly) {
        paint(text, color, BLUE, "   | ");
        enclose(text, "", finding->shader.disassembly, "\n");
    }
}

static void write_invocation(struct text *text, const struct invocation *invocation)
{
    text_shown(text, invocation->kind ? invocation->kind : "invocation");
    for (uint32_t i = 0; i < invocation->count; i++)
        text_printf(text, "%s%" PRId64, i ? ", " : " (", invocation->id[i]);
    text_putc(text, ')');
}

static void write_resource_and_invocation(struct text *text, const struct finding *finding)
{
    size_t start = text->length;
    const char *path = finding->resource.path ? finding->resource.path : finding->resource.variable;
    if (finding->resource.set.known && finding->resource.binding.known) {
        text_printf(text, "  set %" PRId64 ", binding %" PRId64, finding->resource.set.value,
                    finding->resource.binding.value);
        if (finding->resource.element.known && finding->resource.element.value)
            text_printf(text, ", element %" PRId64, finding->resource.element.value);
        enclose(text, " (", path, ")");
    } else {
        enclose(text, "  ", path, "");
    }
    if (finding->invocation.count) {
        text_puts(text, text->length > start ? "; " : "  ");
        write_invocation(text, &finding->invocation);
        if (finding->invocations > 1)
            text_printf(text, " and %" PRIu64 " more", finding->invocations - 1);
    }
    if (text->length > start)
        text_putc(text, '\n');
}

static void write_other_access(struct text *text, const struct finding *finding, bool color)
{
    if (!finding->other.instruction.known)
        return;
    text_puts(text, "  the earlier access: ");
    write_place(text, &finding->other.source, (uint32_t)finding->other.instruction.value);
    enclose(text, " in ", finding->other.source.function, "");
    if (finding->other.invocation.count) {
        text_puts(text, "; ");
        write_invocation(text, &finding->other.invocation);
    }
    text_putc(text, '\n');
    write_snippet(text, &finding->other.source, SEVERITY_INFO, color);
}

static void write_command(struct text *text, const struct finding *finding)
{
    if (!finding->command.name)
        return;
    enclose(text, "  ", finding->command.name, "");
    if (finding->command.index.known)
        text_printf(text, " #%" PRId64, finding->command.index.value);
    enclose(text, " in \"", finding->command.buffer, "\"");
    for (uint32_t i = 0; i < finding->command.label_count; i++)
        enclose(text, i ? " > " : ", inside ", finding->command.labels[i], "");
    text_putc(text, '\n');
}

void write_finding_text(struct text *text, const struct finding *finding, bool color)
{
    const char *message = finding->message ? finding->message : "";
    write_heading(text, finding->severity, check_table[finding->check].name, color);
    if (finding->check == CHECK_PRINTF && finding->severity == SEVERITY_INFO) {
        write_lines(text, message);
        return;
    }
    enclose(text, color ? BOLD : "", message, color ? PLAIN "\n" : "\n");
    if (finding_has_shader(finding) || finding->source.line)
        write_shader(text, finding, color);
    write_resource_and_invocation(text, finding);
    write_other_access(text, finding, color);
    write_command(text, finding);
    enclose(text, "  ", finding->vuid, "\n");
    if (finding_has_shader(finding) && !finding->source.line)
        text_puts(text, "  hint: to see the source line, compile with -g (glslang, glslc, slangc) or -Zi (DXC)\n");
    text_putc(text, '\n');
}

static void write_count(struct text *text, const char *before, uint64_t count, const char *noun)
{
    text_printf(text, "%s%" PRIu64 " %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void write_if_any(struct text *text, const char *before, uint64_t count, const char *after)
{
    if (count)
        text_printf(text, "%s%" PRIu64 "%s", before, count, after);
}

static void write_unchecked(struct text *text, const struct reasons *reasons)
{
    write_if_any(text, ", ", reasons->total, " unchecked");
    text_putc(text, '\n');
    array_each(reason, &reasons->list) {
        text_printf(text, "    %" PRIu64 " unchecked", reason->count);
        enclose(text, ": ", reason->text, "\n");
    }
}

static void write_verdict(struct text *text, const struct summary *summary, const char *scope, bool color)
{
    uint64_t errors = summary_findings(summary, SEVERITY_ERROR), warnings = summary_findings(summary, SEVERITY_WARNING);
    bool has_gaps = summary_has_gaps(summary), is_idle = !summary->shaders_checked;
    text_puts(text, "vksan: ");
    if (color)
        text_puts(text, errors ? RED : warnings || has_gaps || is_idle ? YELLOW : GREEN);
    if (errors)
        write_count(text, "", errors, "error");
    else
        text_puts(text, is_idle && !warnings ? "no shader was checked" : "no errors");
    if (warnings)
        write_count(text, ", ", warnings, "warning");
    text_puts(text, color ? PLAIN : "");
    enclose(text, " ", scope, "");
    text_puts(text, has_gaps && !is_idle ? ", but not all was checked\n" : "\n");
}

void write_summary_text(struct text *text, const struct summary *summary, const char *scope, bool color)
{
    write_verdict(text, summary, scope, color);
    for (size_t i = 0; i < CHECK_COUNT; i++) {
        if (!summary->findings[i])
            continue;
        text_printf(text, "  %s", check_table[i].name);
        write_count(text, ": ", summary->findings[i], "finding");
        write_count(text, ", ", summary->repeats[i], "repeat");
        text_putc(text, '\n');
    }
    if (summary->printed_lines || summary->lost_lines) {
        write_count(text, "  printf: ", summary->printed_lines, "line");
        write_if_any(text, ", ", summary->lost_lines, " lost");
        text_putc(text, '\n');
    }
    write_if_any(text, "  suppressed sites: ", summary->suppressed, "\n");
    write_if_any(text, "  lost records: ", summary->lost_records, "\n");

    text_printf(text, "  shaders: %" PRIu64 " checked", summary->shaders_checked);
    write_if_any(text, ", ", summary->shaders_excluded, " excluded");
    write_unchecked(text, &summary->unchecked_shaders);
    text_printf(text, "  accesses: %" PRIu64 " checked", summary->accesses_checked);
    write_if_any(text, ", ", summary->accesses_proved, " proved safe");
    write_unchecked(text, &summary->unchecked_accesses);
    if (summary->unchecked_commands.total) {
        text_puts(text, "  commands");
        write_unchecked(text, &summary->unchecked_commands);
    }
    if (summary->unchecked_arguments.total) {
        text_puts(text, "  arguments of commands");
        write_unchecked(text, &summary->unchecked_arguments);
    }
    if (summary->accesses_robust && !(summary->checks & CHECK_BIT(CHECK_ROBUST_BOUNDS)))
        text_printf(text,
                    "  note: robust buffer access makes overruns legal at %" PRIu64
                    " of the accesses; the robust-bounds check reports them\n",
                    summary->accesses_robust);
    array_each(note, &summary->notes.list)
        enclose(text, "  note: ", note->text, "\n");
}
