// json/report.schema.json describes what this writes. Users keep reports, so fields may be added but never changed.
#include "report/write.h"

#include "base/os.h"
#include "report/escape.h"

#include <string.h>

static void separate(struct text *text)
{
    if (text->length && text->bytes[text->length - 1] != '{' && text->bytes[text->length - 1] != '[')
        text_putc(text, ',');
}

static void put_key(struct text *text, const char *key)
{
    separate(text);
    text_json_string(text, key);
    text_putc(text, ':');
}

static void put_string(struct text *text, const char *key, const char *value)
{
    if (!value)
        return;
    put_key(text, key);
    text_json_string(text, value);
}

static void put_number(struct text *text, const char *key, struct number number)
{
    if (!number.known)
        return;
    put_key(text, key);
    text_signed(text, number.value);
}

static struct number unless_zero(uint64_t value)
{
    return (struct number){value != 0, (int64_t)value};
}

static void put_hash(struct text *text, const char *key, uint64_t hash)
{
    char digits[17] = {};
    for (int i = 15; i >= 0; i--, hash >>= 4)
        digits[i] = "0123456789abcdef"[hash & 15];
    put_string(text, key, digits);
}

// Returns where the object began, for end_object.
static size_t begin_object(struct text *text, const char *key)
{
    size_t start = text->length;
    put_key(text, key);
    text_putc(text, '{');
    return start;
}

// An object that stayed empty is taken back.
static void end_object(struct text *text, size_t start)
{
    if (text->length && text->bytes[text->length - 1] == '{')
        text->bytes[text->length = start] = '\0';
    else
        text_putc(text, '}');
}

static void put_strings(struct text *text, const char *key, const char *const *strings, size_t count)
{
    put_key(text, key);
    text_putc(text, '[');
    for (size_t i = 0; i < count; i++) {
        separate(text);
        text_json_string(text, strings[i] ? strings[i] : "");
    }
    text_putc(text, ']');
}

static void put_invocation(struct text *text, const struct invocation *invocation)
{
    if (!invocation->count)
        return;
    put_key(text, "invocation");
    for (uint32_t i = 0; i < invocation->count; i++) {
        text_putc(text, i ? ',' : '[');
        text_signed(text, invocation->id[i]);
    }
    text_putc(text, ']');
    if (invocation->kind && strcmp(invocation->kind, "invocation") != 0)
        put_string(text, "invocation_kind", invocation->kind);
}

static void put_source(struct text *text, const struct source_location *source)
{
    if (!source->line)
        return;
    size_t start = begin_object(text, "source");
    put_string(text, "file", source->file);
    put_number(text, "line", NUMBER(source->line));
    put_number(text, "column", unless_zero(source->column));
    put_string(text, "text", source->text);
    put_string(text, "function", source->function);
    end_object(text, start);
}

static void put_shader(struct text *text, const struct finding *finding)
{
    size_t start = begin_object(text, "shader");
    put_hash(text, "hash", finding->shader.hash);
    put_string(text, "name", finding->shader.name);
    put_string(text, "stage", finding->shader.stage);
    put_string(text, "entry", finding->shader.entry);
    put_number(text, "instruction", NUMBER(finding->shader.instruction));
    put_string(text, "function", finding->source.line ? nullptr : finding->source.function);
    put_string(text, "disassembly", finding->shader.disassembly);
    end_object(text, start);
}

void write_finding_json(struct text *text, const struct finding *finding)
{
    text_puts(text, "{\"type\":\"finding\"");
    put_string(text, "check", check_table[finding->check].name);
    put_string(text, "severity", severity_names[finding->severity]);
    put_string(text, "vuid", finding->vuid);
    put_string(text, "message", finding->message ? finding->message : "");
    put_string(text, "access", access_names[finding->access]);
    put_number(text, "offset", finding->offset);
    if (finding->address.known)
        text_printf(text, ",\"address\":\"0x%" PRIx64 "\"", (uint64_t)finding->address.value);
    put_number(text, "size", finding->size);
    put_number(text, "index", finding->index);
    put_string(text, "field", finding->field);
    put_number(text, "value", finding->value);
    put_number(text, "limit", finding->limit);
    put_number(text, "draw", finding->draw);
    put_invocation(text, &finding->invocation);
    put_number(text, "invocations", unless_zero(finding->invocations));
    if (finding_has_shader(finding))
        put_shader(text, finding);
    put_source(text, &finding->source);

    size_t start = begin_object(text, "other");
    put_number(text, "instruction", finding->other.instruction);
    put_invocation(text, &finding->other.invocation);
    put_source(text, &finding->other.source);
    end_object(text, start);

    start = begin_object(text, "resource");
    put_number(text, "set", finding->resource.set);
    put_number(text, "binding", finding->resource.binding);
    put_number(text, "element", finding->resource.element);
    put_string(text, "variable", finding->resource.variable);
    put_string(text, "path", finding->resource.path);
    put_string(text, "name", finding->resource.name);
    end_object(text, start);

    start = begin_object(text, "command");
    put_string(text, "name", finding->command.name);
    put_number(text, "index", finding->command.index);
    put_string(text, "buffer", finding->command.buffer);
    if (finding->command.label_count)
        put_strings(text, "labels", finding->command.labels, finding->command.label_count);
    end_object(text, start);
    text_puts(text, "}\n");
}

static void put_by_check(struct text *text, const char *key, const struct summary *summary, const uint64_t *counts)
{
    begin_object(text, key);
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (summary->findings[i])
            put_number(text, check_table[i].name, NUMBER(counts[i]));
    text_putc(text, '}');
}

static bool is_group(const char *group, const char *wanted)
{
    return group && wanted ? strcmp(group, wanted) == 0 : group == wanted;
}

static void put_counts(struct text *text, const struct summary *summary, const char *wanted)
{
#define X(field, group, key) put_number(text, key, (struct number){is_group(group, wanted), (int64_t)summary->field});
    SUMMARY_COUNTS(X)
#undef X
}

static void put_group(struct text *text, const struct summary *summary, const char *group,
                      const struct reasons *unchecked)
{
    begin_object(text, group);
    put_counts(text, summary, group);
    if (unchecked) {
        put_number(text, "unchecked", NUMBER(unchecked->total));
        size_t start = begin_object(text, "reasons");
        array_each(reason, &unchecked->list)
            put_number(text, reason->text, NUMBER(reason->count));
        end_object(text, start);
    }
    text_putc(text, '}');
}

void write_summary_json(struct text *text, const struct summary *summary, uint64_t id, bool is_final)
{
    text_puts(text, is_final ? "{\"type\":\"summary\"" : "{\"type\":\"progress\"");
    put_string(text, "version", VKSAN_VERSION);
    put_hash(text, "id", id);
    put_number(text, "process", NUMBER(os_process_id()));
    put_string(text, "device", summary->device);
    put_by_check(text, "findings", summary, summary->findings);
    put_by_check(text, "repeats", summary, summary->repeats);
    put_counts(text, summary, nullptr);
    put_group(text, summary, "printf", nullptr);
#define X(group) put_group(text, summary, #group, &summary->unchecked_##group);
    SUMMARY_GROUPS(X)
#undef X

    const char *checks[CHECK_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < CHECK_COUNT; i++)
        if (summary->checks & CHECK_BIT(i))
            checks[count++] = check_table[i].name;
    put_strings(text, "checks", checks, count);
    text_puts(text, ",\"notes\":[");
    array_each(note, &summary->notes.list) {
        separate(text);
        text_json_string(text, note->text);
    }
    text_puts(text, "]}\n");
}
