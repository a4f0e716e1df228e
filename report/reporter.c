// Where output goes, and when.
#include "report/reporter.h"

#include "report/escape.h"
#include "report/write.h"

#include <errno.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    LARGEST_BATCH = 64 << 10,
};

// Apps that print through the Khronos layer pick its lines out by this id.
#define PRINTF_ID "VVL-DEBUG-PRINTF"

struct letter {
    struct message message;
    const char *heading; // what stderr puts before the text
};

static void warn_of_file(const struct reporter *reporter, const char *path, const char *consequence)
{
    struct text problem = {}, line = {};
    text_printf(&problem, "cannot write to %s: %s; %s", path, strerror(errno), consequence);
    write_notice_text(&line, SEVERITY_WARNING, text_string(&problem), reporter->color);
    os_write_stderr(line.bytes, line.length);
    text_free(&problem);
    text_free(&line);
}

static void write_output(struct reporter *reporter, struct output *output)
{
    struct text *pending = &output->pending;
    // If memory ran out, the last line may be cut short.
    while (pending->length && pending->bytes[pending->length - 1] != '\n')
        pending->length--;
    bool is_written =
        !pending->length || (output->path && os_append_file(output->path, pending->bytes, pending->length));
    if (!is_written && output->path && !output->has_failed) {
        warn_of_file(reporter, output->path, "its lines go to stderr");
        output->has_failed = true;
    }
    if (!is_written)
        os_write_stderr(pending->bytes, pending->length);
    if (pending->failed) {
        static const char lost[] = "warning: vksan: out of memory, so some output is lost\n";
        os_write_stderr(lost, sizeof(lost) - 1);
    }
    text_clear(pending);
}

static void note_queued(struct reporter *reporter)
{
    if (reporter->json.pending.length > LARGEST_BATCH)
        write_output(reporter, &reporter->json);
    if (reporter->text.pending.length > LARGEST_BATCH)
        write_output(reporter, &reporter->text);
    atomic_store_explicit(&reporter->has_news, true, memory_order_release);
}

// A journal that is gone belongs to a run that has ended. Without one, the process gives its own summary.
static void write_journal(struct reporter *reporter)
{
    const char *path = reporter->journal_path;
    if (!path || reporter->scratch.failed ||
        (os_file_kind(path) != OS_MISSING && os_append_file(path, reporter->scratch.bytes, reporter->scratch.length)))
        return;
    warn_of_file(reporter, path, "'vksan run' will not count this process's findings");
    reporter->journal_path = nullptr;
}

static struct text *fresh_scratch(struct reporter *reporter)
{
    text_clear(&reporter->scratch);
    return &reporter->scratch;
}

static bool app_listens(const struct reporter *reporter, enum severity severity, bool is_general)
{
    const struct listener *listener = &reporter->listener;
    return !reporter->text.path && listener->listens && listener->listens(listener->context, severity, is_general);
}

static const char *shown_copy(struct arena *arena, const char *string, struct text *scratch)
{
    text_clear(scratch);
    text_shown(scratch, string ? string : "");
    return string ? arena_string(arena, text_string(scratch)) : nullptr;
}

// Copies the message, whose text is the reporter's scratch. False when memory runs out.
static bool post(struct reporter *reporter, struct message message, const char *heading)
{
    struct arena *arena = &reporter->mailbox.arena;
    struct text *scratch = &reporter->scratch;
    while (!*heading && scratch->length && scratch->bytes[scratch->length - 1] == '\n')
        scratch->bytes[--scratch->length] = '\0';
    message.text = scratch->failed ? nullptr : arena_string(arena, text_string(scratch));
    message.id = arena_string(arena, message.id);
    struct finding_object *objects = arena_copy(arena, message.objects, message.object_count, sizeof(*objects));
    const char **labels = arena_new(arena, const char *, message.label_count);
    if (!message.text || !message.id || !objects || !labels)
        return false;
    for (uint32_t i = 0; i < message.object_count; i++)
        objects[i].name = shown_copy(arena, objects[i].name, scratch);
    for (uint32_t i = 0; i < message.label_count; i++)
        if (!(labels[i] = shown_copy(arena, message.labels[i] ? message.labels[i] : "", scratch)))
            return false;
    message.objects = objects;
    message.labels = labels;
    message.id_number = (int32_t)XXH32(message.id, strlen(message.id), 8); // as the Khronos layer numbers its ids
    return array_push(nullptr, &reporter->mailbox.letters, (struct letter){message, heading});
}

static bool post_finding(struct reporter *reporter, const struct finding *finding)
{
    bool is_print = finding->check == CHECK_PRINTF && finding->severity == SEVERITY_INFO;
    if (is_print)
        text_shown_lines(fresh_scratch(reporter), finding->message);
    else
        write_finding_text(fresh_scratch(reporter), finding, false);

    struct finding_object objects[] = {finding->command.command_buffer, finding->command.pipeline,
                                       finding->resource.object};
    struct message message = {
        .severity = finding->severity,
        .id = is_print        ? PRINTF_ID
              : finding->vuid ? finding->vuid
                              : check_table[finding->check].name,
        .objects = objects,
        .labels = finding->command.labels,
        .label_count = finding->command.label_count,
    };
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        if (objects[i].handle)
            objects[message.object_count++] = objects[i];
    return post(reporter, message, is_print ? "info: printf: " : "");
}

void reporter_queue_finding(struct reporter *reporter, const struct finding *finding)
{
    if (reporter->journal_path && finding->severity != SEVERITY_INFO) {
        write_finding_json(fresh_scratch(reporter), finding);
        write_journal(reporter);
    }
    if (reporter->json.path)
        write_finding_json(&reporter->json.pending, finding);
    if (!app_listens(reporter, finding->severity, false) || !post_finding(reporter, finding))
        write_finding_text(&reporter->text.pending, finding, reporter->color);
    reporter->has_new_error |= finding->severity == SEVERITY_ERROR;
    note_queued(reporter);
}

void reporter_journal_progress(struct reporter *reporter, const struct summary *summary, uint64_t id)
{
    if (!reporter->journal_path)
        return;
    write_summary_json(fresh_scratch(reporter), summary, id, false);
    write_journal(reporter);
}

void reporter_queue_summary(struct reporter *reporter, const struct summary *summary, uint64_t id)
{
    write_summary_json(fresh_scratch(reporter), summary, id, true);
    write_journal(reporter);
    if (reporter->json.path)
        write_summary_json(&reporter->json.pending, summary, id, true);

    // `vksan run` ends with one summary for all devices.
    if (!reporter->journal_path || reporter->text.path) {
        struct arena arena = {};
        const char *scope = summary->device ? arena_printf(&arena, "on %s", summary->device) : nullptr;
        write_summary_text(fresh_scratch(reporter), summary, scope, false);
        struct message message = {SEVERITY_INFO, "summary", .is_general = true};
        if (!app_listens(reporter, SEVERITY_INFO, true) || !post(reporter, message, ""))
            write_summary_text(&reporter->text.pending, summary, scope, reporter->color);
        arena_free(&arena);
    }
    note_queued(reporter);
}

void reporter_notice(struct reporter *reporter, enum severity severity, const char *id, const char *format, ...)
{
    struct text notice = {};
    va_list values;
    va_start(values, format);
    text_vprintf(&notice, format, values);
    va_end(values);

    os_lock(&reporter->mutex);
    uint64_t key = hash_bytes(text_string(&notice), notice.length, 0);
    if (!map_get(&reporter->notices, key)) {
        map_put(nullptr, &reporter->notices, key, reporter);
        write_notice_text(fresh_scratch(reporter), severity, text_string(&notice), false);
        struct message message = {severity, id, .is_general = true};
        if (!app_listens(reporter, severity, true) || !post(reporter, message, ""))
            write_notice_text(&reporter->text.pending, severity, text_string(&notice), reporter->color);
        note_queued(reporter);
    }
    os_unlock(&reporter->mutex);
    text_free(&notice);
}

static void show(struct text *text, const struct letter *letter)
{
    size_t length = strlen(letter->message.text);
    bool is_ended = length && letter->message.text[length - 1] == '\n';
    text_printf(text, "%s%s%s", letter->heading, letter->message.text, is_ended ? "" : "\n");
}

// A callback may be gone by now.
static void deliver(const struct listener *listener, struct mailbox *mailbox)
{
    struct text unheard = {};
    for (uint32_t i = 0; i < mailbox->letters.count; i++)
        if (!listener->deliver(listener->context, &mailbox->letters.items[i].message) && i >= mailbox->shown)
            show(&unheard, &mailbox->letters.items[i]);
    os_write_stderr(unheard.bytes, unheard.length);
    text_free(&unheard);
    array_free(&mailbox->letters);
    arena_free(&mailbox->arena);
}

void reporter_flush(struct reporter *reporter, enum flush flush)
{
    if (!atomic_load_explicit(&reporter->has_news, memory_order_acquire))
        return;
    os_lock(&reporter->mutex);
    enum on_error action = reporter->has_new_error ? reporter->settings->on_error : ON_ERROR_CONTINUE;
    reporter->has_new_error = false;
    if (action == ON_ERROR_ABORT)
        array_each(report, &reporter->reports)
            report_queue_summary(*report);

    struct mailbox *mailbox = &reporter->mailbox, taken = {};
    if (flush == FLUSH_TO_APP) {
        taken = *mailbox;
        *mailbox = (struct mailbox){};
    }
    for (; mailbox->shown < mailbox->letters.count; mailbox->shown++)
        show(&reporter->text.pending, &mailbox->letters.items[mailbox->shown]);
    write_output(reporter, &reporter->json);
    write_output(reporter, &reporter->text);
    atomic_store_explicit(&reporter->has_news, mailbox->letters.count > 0, memory_order_release);
    os_unlock(&reporter->mutex);

    deliver(&reporter->listener, &taken);
    if (action == ON_ERROR_ABORT)
        abort();
    if (action == ON_ERROR_BREAK)
        os_debugger_trap();
}

// Absolute, because the app may change its directory.
static const char *output_path(struct arena *arena, const char *pattern)
{
    if (!pattern)
        return nullptr;
    struct text path = {};
    for (const char *at = pattern; *at; at++) {
        if (at[0] == '%' && at[1] == 'p') {
            text_unsigned(&path, os_process_id());
            at++;
        } else {
            text_putc(&path, *at);
        }
    }
    const char *absolute = path.failed ? nullptr : os_absolute_path(arena, text_string(&path));
    arena->has_failed |= path.failed;
    text_free(&path);
    return absolute ? absolute : pattern;
}

static void queue_warnings(struct reporter *reporter, const struct text *warnings)
{
    for (struct span rest = {warnings->bytes, warnings->length}; rest.length;) {
        struct span line = span_split(&rest, "\n");
        reporter_notice(reporter, SEVERITY_WARNING, "settings", "%.*s", SPAN_PARTS(line));
    }
}

struct reporter *reporter_create(const struct settings *settings, const struct listener *listener)
{
    struct reporter *reporter = calloc(1, sizeof(*reporter));
    if (!reporter)
        return nullptr;
    reporter->settings = settings;
    reporter->listener = listener ? *listener : (struct listener){};
    reporter->json.path = output_path(&reporter->arena, settings->report_file);

    if (settings->log_file && strcmp(settings->log_file, "stderr") == 0)
        reporter->listener = (struct listener){};
    else
        reporter->text.path = output_path(&reporter->arena, settings->log_file);
    reporter->color = !reporter->text.path && wants_color(settings->color, os_stderr_is_terminal());
    reporter->journal_path = os_environment(&reporter->arena, JOURNAL_VARIABLE);
    text_printf(fresh_scratch(reporter), "{\"type\":\"loaded\",\"process\":%u}\n", os_process_id());
    write_journal(reporter);

    struct text warnings = {};
    if (settings->suppressions)
        suppressions_read_file(&reporter->suppressions, settings->suppressions, &warnings);
    queue_warnings(reporter, &settings->warnings);
    queue_warnings(reporter, &warnings);
    text_free(&warnings);
    if (!reporter->arena.has_failed && !reporter->suppressions.arena.has_failed)
        return reporter;
    reporter_destroy(reporter);
    return nullptr;
}

void reporter_destroy(struct reporter *reporter)
{
    if (!reporter)
        return;
    reporter_flush(reporter, FLUSH_TO_APP);
    text_free(&reporter->text.pending);
    text_free(&reporter->json.pending);
    text_free(&reporter->scratch);
    source_finder_free(&reporter->source_finder);
    map_free(&reporter->notices);
    array_free(&reporter->reports);
    arena_free(&reporter->mailbox.arena);
    arena_free(&reporter->suppressions.arena);
    arena_free(&reporter->arena);
    free(reporter);
}
