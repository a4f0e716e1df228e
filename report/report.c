// What one device has found and checked.
#include "report/reporter.h"

#include "report/print_format.h"
#include "report/write.h"

#include <time.h>

struct tally {
    enum check check;
    bool is_suppressed;
};

// All that the lines of one debugPrintfEXT have in common.
struct print_call {
    struct print_format format;
    struct source_location source;
    bool is_suppressed;
};

struct report {
    struct reporter *reporter;
    uint64_t id;
    struct summary summary;
    bool is_summarized;
    struct map tallies, print_calls;
    struct text line;
    struct arena arena, scratch;
};

// Everything that locks a report also changes its summary.
static struct summary *begin_change(struct report *report)
{
    os_lock(&report->reporter->mutex);
    report->is_summarized = false;
    return &report->summary;
}

// `is_notable` is for what `vksan run` must learn even if the process crashes next.
static void end_change(struct report *report, bool is_notable)
{
    if (is_notable)
        reporter_journal_progress(report->reporter, &report->summary, report->id);
    os_unlock(&report->reporter->mutex);
}

struct report *report_create(struct reporter *reporter, const char *device_name)
{
    struct report *report = calloc(1, sizeof(*report));
    if (!report)
        return nullptr;
    uint64_t origin[] = {os_process_id(), os_nanoseconds(), (uint64_t)time(nullptr), (uintptr_t)report};
    report->reporter = reporter;
    report->id = hash_bytes(origin, sizeof(origin), 0);

    struct summary *summary = begin_change(report);
    summary->device = arena_string(&report->arena, device_name);
    summary->checks = reporter->settings->checks;
    array_push(nullptr, &reporter->reports, report);
    end_change(report, true);
    return report;
}

void report_queue_summary(struct report *report)
{
    if (!report->is_summarized)
        reporter_queue_summary(report->reporter, &report->summary, report->id);
    report->is_summarized = true;
}

void report_summarize(struct report *report, enum flush flush)
{
    os_lock(&report->reporter->mutex);
    report_queue_summary(report);
    os_unlock(&report->reporter->mutex);
    reporter_flush(report->reporter, flush);
}

void report_destroy(struct report *report)
{
    if (!report)
        return;
    report_summarize(report, FLUSH_TO_APP);
    struct reporter *reporter = report->reporter;
    os_lock(&reporter->mutex);
    array_each(entry, &reporter->reports)
        if (*entry == report)
            *entry = array_pop(&reporter->reports);
    os_unlock(&reporter->mutex);
    map_free(&report->tallies);
    map_free(&report->print_calls);
    text_free(&report->line);
    arena_free(&report->summary.arena);
    arena_free(&report->arena);
    arena_free(&report->scratch);
    free(report);
}

// Returns whether the finding is suppressed, and counts it if so.
static bool resolve(struct report *report, struct finding *finding, struct arena *arena)
{
    struct reporter *reporter = report->reporter;
    source_resolve(&reporter->source_finder, &reporter->settings->source_dirs, finding, arena);
    bool is_suppressed = suppressions_match(&reporter->suppressions, finding);
    report->summary.suppressed += is_suppressed;
    return is_suppressed;
}

static struct tally *add_tally(struct report *report, uint64_t key, struct finding finding)
{
    arena_reset(&report->scratch);
    struct tally tally = {finding.check, resolve(report, &finding, &report->scratch)};
    if (!tally.is_suppressed) {
        report->summary.findings[finding.check]++;
        report->summary.repeats[finding.check] += MAX(finding.invocations, 1) - 1;
        reporter_queue_finding(report->reporter, &finding);
    }
    struct tally *kept = arena_copy(&report->arena, &tally, 1, sizeof(tally));
    return kept && map_put(nullptr, &report->tallies, key, kept) ? kept : nullptr;
}

struct tally *report_finding(struct report *report, const struct finding *finding)
{
    uint64_t key = finding_key(finding);
    struct summary *summary = begin_change(report);
    struct tally *known = map_get(&report->tallies, key);
    struct tally *tally = known ? known : add_tally(report, key, *finding);
    if (known && !known->is_suppressed)
        summary->repeats[known->check] += MAX(finding->invocations, 1);
    end_change(report, !known);
    return tally;
}

void report_repeats(struct report *report, struct tally *tally, uint64_t more)
{
    if (!tally || tally->is_suppressed || !more)
        return;
    begin_change(report)->repeats[tally->check] += more;
    end_change(report, false);
}

static struct print_call *add_print_call(struct report *report, uint64_t key, struct finding finding,
                                         const struct print_site *site)
{
    struct print_call *call = arena_new(&report->arena, struct print_call, 1);
    if (!call || !print_format_compile(&call->format, site, &report->arena) ||
        !map_put(nullptr, &report->print_calls, key, call))
        return nullptr;
    call->is_suppressed = resolve(report, &finding, &report->arena);
    call->source = finding.source;
    if (call->format.problem && !call->is_suppressed) {
        finding.severity = SEVERITY_WARNING;
        finding.message = arena_printf(&report->arena, "bad format \"%.200s\": %s", site->format, call->format.problem);
        report->summary.findings[CHECK_PRINTF]++;
        reporter_queue_finding(report->reporter, &finding);
    }
    return call;
}

void report_print(struct report *report, const struct finding *finding, const struct print_site *site,
                  const uint32_t *words)
{
    // The sizes are in the key because a replaced shader keeps its hash.
    uint64_t identity[] = {finding->shader.hash, finding->shader.word_count, finding->shader.instruction,
                           site->word_count};
    uint64_t key = hash_bytes(identity, sizeof(identity), 0);
    struct finding line = *finding;
    line.check = CHECK_PRINTF;
    line.severity = SEVERITY_INFO;

    struct summary *summary = begin_change(report);
    struct print_call *call = map_get(&report->print_calls, key);
    call = call ? call : add_print_call(report, key, line, site);
    if (call && !call->is_suppressed) {
        text_clear(&report->line);
        print_format_apply(&call->format, words, &report->line);
        line.message = text_string(&report->line);
        line.source = call->source;
        reporter_queue_finding(report->reporter, &line);
        summary->printed_lines++;
    }
    summary->lost_lines += !call;
    end_change(report, false);
}

void report_lost_records(struct report *report, uint64_t more)
{
    if (!more)
        return;
    struct summary *summary = begin_change(report);
    summary->lost_records += more;
    end_change(report, summary->lost_records == more);
}

void report_lost_lines(struct report *report, uint64_t more)
{
    if (!more)
        return;
    struct summary *summary = begin_change(report);
    uint64_t before = summary->lost_lines;
    summary->lost_lines += more;
    end_change(report, !before);
    // A shader that overflows in every frame is warned of ever more rarely.
    if (more >= before / 2)
        reporter_notice(report->reporter, SEVERITY_WARNING, "printf-lost",
                        "%" PRIu64 " printf lines were lost so far; raise printf_buffer_size from %u bytes",
                        before + more, report->reporter->settings->printf_buffer_size);
}

static bool is_power_of_two(uint64_t count)
{
    return !(count & (count - 1));
}

void report_shader_checked(struct report *report, const struct access_counts *accesses)
{
    struct summary *summary = begin_change(report);
    summary->accesses_checked += accesses->checked;
    summary->accesses_proved += accesses->proved;
    summary->accesses_robust += accesses->robust;
    summary->suppressed += accesses->suppressed;
    for (size_t i = 0; i < COUNT_OF(accesses->unchecked) && accesses->unchecked[i].reason; i++)
        summary_add_reason(summary, &summary->unchecked_accesses, accesses->unchecked[i].reason,
                           accesses->unchecked[i].count);
    end_change(report, is_power_of_two(++summary->shaders_checked));
}

void report_shader_unchecked(struct report *report, const char *reason)
{
    struct summary *summary = begin_change(report);
    end_change(report, summary_add_reason(summary, &summary->unchecked_shaders, reason, 1));
}

void report_shader_excluded(struct report *report)
{
    struct summary *summary = begin_change(report);
    end_change(report, is_power_of_two(++summary->shaders_excluded));
}

void report_commands_unchecked(struct report *report, const char *reason, uint64_t count)
{
    if (!count)
        return;
    struct summary *summary = begin_change(report);
    end_change(report, summary_add_reason(summary, &summary->unchecked_commands, reason, count));
}

void report_arguments_unchecked(struct report *report, const char *reason)
{
    struct summary *summary = begin_change(report);
    end_change(report, summary_add_reason(summary, &summary->unchecked_arguments, reason, 1));
}

void report_note(struct report *report, const char *format, ...)
{
    struct summary *summary = begin_change(report);
    va_list values;
    va_start(values, format);
    text_clear(&report->line);
    text_vprintf(&report->line, format, values);
    va_end(values);
    end_change(report, summary_add_reason(summary, &summary->notes, text_string(&report->line), 1));
}
