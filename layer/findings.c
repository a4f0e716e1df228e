#include "layer/findings.h"

#include "layer/attribution.h"

#include <string.h>

#define MILLISECONDS(n) ((n) * 1000000ull)

// How long the watcher leaves a finding to the app's own wait: once its work is complete, while that work runs with no
// new faults, and in any case. A record that is still torn after the last is given up.
#define GRACE MILLISECONDS(250)
#define HUNG MILLISECONDS(1000)
#define PATIENCE MILLISECONDS(10000)

// One of the faults that a record stands for.
struct traced_fault {
    uint32_t site; // the counter that it has, or would have on its own
    bool is_done;
    struct finding finding;
};

struct pending {
    uint32_t record;                   // index in the log
    ARRAY(struct traced_fault) faults; // none until it is traced
    uint32_t counter, count;
    bool is_kept;
    uint64_t seen_at, changed_at;
    struct ticket ticket;
    struct arena arena;
};

struct reported {
    uint32_t counter, site, count;
    struct tally *tally;
};

static void free_pending(struct pending *pending)
{
    array_free(&pending->faults);
    arena_free(&pending->arena);
    free(pending);
}

static void take_new_records(struct device *device, uint32_t claimed, uint64_t now)
{
    struct findings *findings = &device->findings;
    for (; findings->taken < MIN(claimed, LOG_CAPACITY); findings->taken++) {
        struct pending *pending = calloc(1, sizeof(*pending));
        if (pending && array_push(nullptr, &findings->pending, pending)) {
            pending->record = findings->taken;
            pending->seen_at = pending->changed_at = now;
        } else {
            free(pending);
            report_lost_records(device->report, 1);
        }
    }
    if (claimed > findings->taken) {
        report_lost_records(device->report, claimed - findings->taken);
        findings->taken = claimed;
    }
}

// Returns whether it is whole. A value that looks unwritten only holds the record back until its writer has ended.
static bool copy_record(struct device *device, uint32_t index, uint32_t *record)
{
    struct work_span work = work_running(device);
    const uint32_t *words = device->log.words + LOG_RECORDS + index * RECORD_WORDS;
    uint32_t written = 0;
    for (uint32_t i = 0; i < RECORD_WORDS; i++)
        written += (record[i] = shared_load(words + i)) != UNWRITTEN_WORD;
    uint32_t length = record[RECORD_COUNTER] / RECORD_LENGTH_UNIT;
    record[RECORD_COUNTER] %= RECORD_LENGTH_UNIT;
    return length <= RECORD_WORDS && (written == length || (written < length && work.oldest_running > work.newest));
}

static bool trace_shader(struct attribution *attribution, struct pending *pending, const uint32_t *record)
{
    if (!attribute_command(attribution, pending->counter, record[RECORD_RECORDING], record[RECORD_COMMAND]))
        return false;
    struct fault faults[MOST_COMBINED_FAULTS],
        recorded = recorded_fault(attribution, pending->counter, record + RECORD_INVOCATION, record + RECORD_VALUES);
    uint32_t count = fault_split(&attribution->shader->code, &recorded, faults);
    for (const struct fault *fault = faults; fault < faults + count; fault++) {
        struct traced_fault traced = {attribution->shader->first_counter + fault->counter};
        if (!attribute_fault(attribution, fault, &traced.finding) || !array_push(nullptr, &pending->faults, traced))
            return false;
    }
    return true;
}

static bool trace(struct device *device, struct pending *pending, const uint32_t *record)
{
    struct attribution attribution = {device, &pending->arena};
    struct traced_fault own = {pending->counter = record[RECORD_COUNTER]};
    bool is_traced =
        is_command_fault(device, pending->counter)
            ? describe_command_fault(&attribution, record, &own.finding) && array_push(nullptr, &pending->faults, own)
            : trace_shader(&attribution, pending, record);
    pending->ticket = attribution.ticket;
    return is_traced;
}

// False if the record is given up.
static bool try_tracing(struct device *device, struct pending *pending, enum moment moment, uint64_t now)
{
    if (pending->faults.count)
        return true;
    uint32_t record[RECORD_WORDS];
    bool is_kept = copy_record(device, pending->record, record)
                       ? trace(device, pending, record)
                       : moment != MOMENT_END && now - pending->seen_at < PATIENCE;
    if (!is_kept)
        report_lost_records(device->report, 1);
    return is_kept;
}

static bool is_due(struct device *device, struct pending *pending, enum moment moment, uint64_t now)
{
    const struct queue *queue = pending->ticket.queue;
    bool is_complete = queue && queue->done >= pending->ticket.serial;
    uint32_t count = shared_load(device->root.words + pending->counter);
    if (count != pending->count)
        pending->changed_at = now;
    pending->count = count;

    switch (moment) {
    case MOMENT_CALL:
        return is_complete;
    case MOMENT_WAIT:
        return is_complete || !queue;
    case MOMENT_WATCH:
        return now - pending->changed_at >= (is_complete ? GRACE : HUNG) || now - pending->seen_at >= PATIENCE;
    default:
        return true;
    }
}

// A counter that was reported before has come round to zero again.
static bool count_wrap(struct device *device, uint32_t counter, uint32_t site)
{
    array_each(reported, &device->findings.reported) {
        if (reported->counter == counter && reported->site == site) {
            report_repeats(device->report, reported->tally, ((uint64_t)1 << 32) - reported->count);
            reported->count = 0;
            return true;
        }
    }
    return false;
}

static uint32_t take_count(struct device *device, const struct pending *pending, struct traced_fault *fault)
{
    fault->is_done = true;
    if (count_wrap(device, pending->counter, fault->site))
        return 0;
    uint32_t count = shared_load(device->root.words + pending->counter);
    array_push(nullptr, &device->findings.reported, (struct reported){pending->counter, fault->site, count});
    return count;
}

// A site may be in several combinations, and its finding counts them all.
static void report_fault(struct device *device, const struct pending *pending, struct traced_fault *fault)
{
    struct findings *findings = &device->findings;
    uint32_t first = findings->reported.count;
    uint64_t count = take_count(device, pending, fault);
    if (!count && findings->reported.count == first)
        return;
    for (uint32_t i = 0; fault->site != pending->counter && i < findings->pending.count; i++) {
        const struct pending *other = findings->pending.items[i];
        array_each(same, &other->faults)
            if (same->site == fault->site && !same->is_done && other->counter != pending->counter)
                count += take_count(device, other, same);
    }
    fault->finding.invocations = count;
    struct tally *tally = report_finding(device->report, &fault->finding);
    for (uint32_t i = first; i < findings->reported.count; i++)
        findings->reported.items[i].tally = tally;
}

// False once the record is done with.
static bool try_reporting(struct device *device, struct pending *pending, enum moment moment, uint64_t now)
{
    if (!pending->faults.count || !is_due(device, pending, moment, now))
        return true;
    array_each(fault, &pending->faults)
        if (!fault->is_done)
            report_fault(device, pending, fault);
    return false;
}

typedef bool pending_step(struct device *device, struct pending *pending, enum moment moment, uint64_t now);

// The list stays whole until each has had its step.
static void keep_pending_if(struct device *device, pending_step *step, enum moment moment, uint64_t now)
{
    struct findings *findings = &device->findings;
    uint32_t kept = 0;
    array_each(pending, &findings->pending)
        (*pending)->is_kept = step(device, *pending, moment, now);
    array_each(pending, &findings->pending) {
        if ((*pending)->is_kept)
            findings->pending.items[kept++] = *pending;
        else
            free_pending(*pending);
    }
    findings->pending.count = kept;
}

void findings_read(struct device *device, enum moment moment)
{
    struct findings *findings = &device->findings;
    os_lock(&findings->mutex);
    work_sweep(device, false); // first, so that whatever it finds complete has all its output below
    prints_read(device, moment);

    uint64_t now = os_nanoseconds();
    uint32_t claimed = shared_load(device->log.words + LOG_COUNT);
    take_new_records(device, claimed, now);
    keep_pending_if(device, try_tracing, moment, now);
    keep_pending_if(device, try_reporting, moment, now);
    findings->is_busy = findings->pending.count;
    findings->seen = claimed;
    os_unlock(&findings->mutex);

    if (moment != MOMENT_END)
        reporter_flush(device->instance->reporter, moment == MOMENT_WATCH ? FLUSH_IN_PRIVATE : FLUSH_TO_APP);
}

void findings_finish(struct device *device)
{
    findings_read(device, MOMENT_END);
    os_lock(&device->findings.mutex);
    array_each(reported, &device->findings.reported) {
        uint32_t count = shared_load(device->root.words + reported->counter);
        if (count > reported->count)
            report_repeats(device->report, reported->tally, count - reported->count);
        reported->count = count;
    }
    os_unlock(&device->findings.mutex);
}

void findings_free(struct device *device)
{
    array_each(pending, &device->findings.pending)
        free_pending(*pending);
    array_free(&device->findings.pending);
    array_free(&device->findings.reported);
}
