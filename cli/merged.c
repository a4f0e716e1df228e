#include "cli/merged.h"

#include "cli/cli.h"
#include "report/write.h"

#include <string.h>

enum {
    MOST_COMPLAINTS = 5,
};

#define LARGEST_COUNT (UINT64_C(1) << 53) // what every JSON reader keeps exact

static const char *peek(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *get_string(struct arena *arena, const json_t *object, const char *key)
{
    return arena_string(arena, peek(object, key));
}

// Some tools that filter JSON write 12 back as 12.0.
static struct number number_of(const json_t *value)
{
    double real = json_real_value(value);
    if (json_is_real(value) && real > -(double)LARGEST_COUNT && real < (double)LARGEST_COUNT)
        return NUMBER(real);
    return (struct number){json_is_integer(value), json_integer_value(value)};
}

static struct number get_number(const json_t *object, const char *key)
{
    return number_of(json_object_get(object, key));
}

static uint64_t count_of(const json_t *value)
{
    return MIN((uint64_t)MAX(number_of(value).value, 0), LARGEST_COUNT);
}

static uint32_t get_word(const json_t *object, const char *key)
{
    return (uint32_t)MIN(count_of(json_object_get(object, key)), UINT32_MAX);
}

static struct number get_hexadecimal(const json_t *object, const char *key)
{
    const char *digits = peek(object, key);
    return digits ? NUMBER(strtoull(digits, nullptr, 16)) : (struct number){};
}

static size_t find_name(const char *const *names, size_t count, const char *name, size_t otherwise)
{
    for (size_t i = 0; name && i < count; i++)
        if (names[i] && strcmp(names[i], name) == 0)
            return i;
    return otherwise;
}

static struct invocation get_invocation(struct arena *arena, const json_t *object)
{
    const json_t *id = json_object_get(object, "invocation");
    struct invocation invocation = {get_string(arena, object, "invocation_kind")};
    for (; invocation.count < MIN(json_array_size(id), COUNT_OF(invocation.id)); invocation.count++)
        invocation.id[invocation.count] = number_of(json_array_get(id, invocation.count)).value;
    return invocation;
}

static struct source_location get_source(struct arena *arena, const json_t *object)
{
    const json_t *source = json_object_get(object, "source");
    return (struct source_location){get_string(arena, source, "file"), get_word(source, "line"),
                                    get_word(source, "column"), get_string(arena, source, "text"),
                                    get_string(arena, source, "function")};
}

static struct finding get_finding(struct arena *arena, const json_t *line, enum check check)
{
    const json_t *shader = json_object_get(line, "shader"), *other = json_object_get(line, "other");
    const json_t *resource = json_object_get(line, "resource"), *command = json_object_get(line, "command");
    const json_t *labels = json_object_get(command, "labels");
    const char **label_names = arena_new(arena, const char *, json_array_size(labels));
    for (size_t i = 0; i < json_array_size(labels); i++)
        label_names[i] = arena_string(arena, json_string_value(json_array_get(labels, i)));

    struct finding finding = {
        .check = check,
        .severity = find_name(severity_names, 3, peek(line, "severity"), check_table[check].severity),
        .vuid = get_string(arena, line, "vuid"),
        .message = peek(line, "message") ? get_string(arena, line, "message") : check_table[check].description,
        .invocation = get_invocation(arena, line),
        .invocations = MAX(count_of(json_object_get(line, "invocations")), 1),
        .field = get_string(arena, line, "field"),
        .shader = {.hash = (uint64_t)get_hexadecimal(shader, "hash").value,
                   .name = get_string(arena, shader, "name"),
                   .stage = get_string(arena, shader, "stage"),
                   .entry = get_string(arena, shader, "entry"),
                   .instruction = get_word(shader, "instruction"),
                   .disassembly = get_string(arena, shader, "disassembly")},
        .source = get_source(arena, line),
        .other = {get_number(other, "instruction"), get_invocation(arena, other), get_source(arena, other)},
        .resource = {get_number(resource, "set"), get_number(resource, "binding"), get_number(resource, "element"),
                     get_string(arena, resource, "variable"), get_string(arena, resource, "path"),
                     get_string(arena, resource, "name")},
        .command = {get_string(arena, command, "name"), get_number(command, "index"),
                    get_string(arena, command, "buffer"), label_names, (uint32_t)json_array_size(labels)},
    };
    if (!finding.source.function)
        finding.source.function = get_string(arena, shader, "function");
    return finding;
}

static const char *add_finding(struct merged *merged, const json_t *line)
{
    const char *name = peek(line, "check");
    enum check check = name ? check_find(span_of(name)) : CHECK_COUNT;
    if (check == CHECK_COUNT)
        return name ? arena_printf(merged->arena, "vksan " VKSAN_VERSION " has no check \"%.100s\"", name)
                    : "a finding needs a \"check\"";
    struct finding finding = get_finding(merged->arena, line, check);

    // Without a shader or a command, nothing says that two findings are one.
    bool can_repeat = finding.severity != SEVERITY_INFO && (finding_has_shader(&finding) || finding.command.name);
    const char *file = finding.source.file ? finding.source.file : "";
    uint64_t key = hash_bytes(file, strlen(file), finding_key(&finding) + finding.source.line);
    struct finding *known = can_repeat ? map_get(&merged->distinct, key) : nullptr;
    if (known) {
        known->invocations = MIN(known->invocations + finding.invocations, LARGEST_COUNT);
        return nullptr;
    }
    array_push(merged->arena, &merged->findings, arena_copy(merged->arena, &finding, 1, sizeof(finding)));
    if (can_repeat)
        map_put(merged->arena, &merged->distinct, key, array_last(&merged->findings));
    return nullptr;
}

static void add_summary(struct merged *merged, json_t *line)
{
    struct number id = get_hexadecimal(line, "id");
    const uint32_t *place = id.known ? map_get(&merged->summary_places, (uint64_t)id.value) : nullptr;
    if (place) {
        json_decref(merged->summaries.items[*place]);
        merged->summaries.items[*place] = json_incref(line);
        return;
    }
    map_put(merged->arena, &merged->summary_places, (uint64_t)id.value,
            arena_copy(merged->arena, &merged->summaries.count, 1, sizeof(uint32_t)));
    array_push(merged->arena, &merged->summaries, json_incref(line));
}

// Returns what is wrong with the line. A type that a later version has added is not wrong.
static const char *add_line(struct merged *merged, json_t *line)
{
    const char *type = peek(line, "type");
    if (!type)
        return "not a line of a vksan report: it has no \"type\"";
    if (get_number(line, "process").known)
        map_put(merged->arena, &merged->processes, get_word(line, "process"), merged);
    if (strcmp(type, "summary") == 0 || strcmp(type, "progress") == 0)
        add_summary(merged, line);
    else if (strcmp(type, "finding") == 0)
        return add_finding(merged, line);
    else if (!merged->unknown_type)
        merged->unknown_type = arena_string(merged->arena, type);
    return nullptr;
}

void merged_read(struct merged *merged, struct span lines, const char *path)
{
    for (size_t number = 1; lines.length; number++) {
        struct span bytes = span_trim(span_split_line(&lines));
        if (!bytes.length)
            continue;
        json_error_t error;
        json_t *line = json_loadb(bytes.bytes, bytes.length, JSON_ALLOW_NUL, &error);
        const char *problem = line ? add_line(merged, line) : error.text;
        merged->good_lines += !problem;
        if (problem && merged->bad_lines++ < MOST_COMPLAINTS && path)
            cli_fail("%s:%zu: %s%s", path, number, line ? "" : "not a line of JSON: ", problem);
        json_decref(line);
    }
}

static void add_unchecked(struct summary *summary, struct reasons *reasons, const json_t *group)
{
    uint64_t total = reasons->total + count_of(json_object_get(group, "unchecked"));
    const char *reason;
    json_t *count;
    json_object_foreach(json_object_get(group, "reasons"), reason, count)
        summary_add_reason(summary, reasons, reason, count_of(count));
    reasons->total = MAX(reasons->total, total);
}

static const json_t *group_of(const json_t *line, const char *group)
{
    return group ? json_object_get(line, group) : line;
}

static void add_up(struct summary *summary, const json_t *line, uint64_t *faults)
{
#define X(field, group, key) summary->field += count_of(json_object_get(group_of(line, group), key));
    SUMMARY_COUNTS(X)
#undef X
#define X(group) add_unchecked(summary, &summary->unchecked_##group, json_object_get(line, #group));
    SUMMARY_GROUPS(X)
#undef X
    for (size_t i = 0; i < CHECK_COUNT; i++)
        faults[i] += count_of(json_object_get(json_object_get(line, "findings"), check_table[i].name)) +
                     count_of(json_object_get(json_object_get(line, "repeats"), check_table[i].name));
    size_t index;
    const json_t *item;
    json_array_foreach(json_object_get(line, "notes"), index, item)
        if (json_is_string(item))
            summary_add_reason(summary, &summary->notes, json_string_value(item), 1);
    json_array_foreach(json_object_get(line, "checks"), index, item)
        if (json_is_string(item))
            summary->checks |= CHECK_BIT(check_find(span_of(json_string_value(item)))) & ALL_CHECKS;
}

void merged_finish(struct merged *merged)
{
    struct summary *summary = &merged->summary;
    uint64_t summarized[CHECK_COUNT] = {}, listed[CHECK_COUNT] = {}, printed_lines = 0;
    array_each(line, &merged->summaries) {
        add_up(summary, *line, summarized);
        if (strcmp(peek(*line, "type"), "progress") == 0)
            array_push(merged->arena, &merged->unfinished, get_word(*line, "process"));
        const char *device = peek(*line, "device");
        bool is_same = !merged->device_count++ || (device && summary->device && strcmp(device, summary->device) == 0);
        summary->device = is_same ? device : nullptr;
    }
    array_each(entry, &merged->findings) {
        bool is_line = (*entry)->severity == SEVERITY_INFO;
        printed_lines += is_line;
        summary->findings[(*entry)->check] += !is_line;
        listed[(*entry)->check] += is_line ? 0 : (*entry)->invocations;
    }
    // A process that crashed has listed more than it has summarized.
    summary->printed_lines = MAX(summary->printed_lines, printed_lines);
    for (size_t i = 0; i < CHECK_COUNT; i++)
        summary->repeats[i] = MAX(summarized[i], listed[i]) - summary->findings[i];
}

const char *merged_scope(const struct merged *merged)
{
    const char *device = merged->summary.device;
    if (merged->processes.count < 2)
        return device ? arena_printf(merged->arena, "on %s", device) : nullptr;
    return arena_printf(merged->arena, "in %u processes%s%s", merged->processes.count, device ? " on " : "",
                        device ? device : "");
}

void merged_free(struct merged *merged)
{
    array_each(line, &merged->summaries)
        json_decref(*line);
    arena_free(&merged->summary.arena);
}
