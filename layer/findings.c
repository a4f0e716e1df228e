#include "layer/findings.h"

#include "layer/attribution.h"

#include <string.h>

#define MILLISECONDS(n) ((n) * 1000000ull)

// How long the watcher leaves a finding to the app's own wait: once its work is complete, while that work runs with no
// new faults, and in any case. A record that is still torn after the last is given up.
#define GRACE MILLISECONDS(250)
#define HUNG MILLISECONDS(1000)
#define PATIENCE MILLISECONDS(10000)

struct pending {
    uint32_t record; // index in the log
    bool is_traced;
    uint32_t counter, count;
    uint64_t seen_at, changed_at;
    struct ticket ticket;
    struct finding finding;
    struct arena arena;
};

struct reported {
    uint32_t counter, count;
    struct tally *tally;
};

static void free_pending(struct pending *pending)
{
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

static bool copy_record(const struct device *device, uint32_t index, uint32_t *record)
{
    const uint32_t *words = device->log.words + LOG_RECORDS + index * RECORD_WORDS;
    uint32_t seal = shared_load(words + RECORD_READY), sum = 0;
    for (uint32_t i = 0; i < RECORD_READY; i++)
        sum += record[i] = shared_load(words + i);
    return seal == RECORD_SEAL(sum);
}

static bool trace(struct device *device, struct pending *pending, const uint32_t *record)
{
    struct attribution attribution = {device, &pending->arena};
    pending->counter = record[RECORD_COUNTER];
    if (is_command_fault(device, pending->counter)) {
        bool is_described = describe_command_fault(&attribution, record, &pending->finding);
        pending->ticket = attribution.ticket;
        return is_described;
    }
    if (!attribute_command(&attribution, pending->counter, record[RECORD_RECORDING], record[RECORD_COMMAND]))
        return false;
    pending->ticket = attribution.ticket;
    return attribute_fault(&attribution, pending->counter, record + RECORD_INVOCATION, record + RECORD_VALUES,
                           &pending->finding);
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
static bool count_wrap(struct device *device, uint32_t counter)
{
    array_each(reported, &device->findings.reported) {
        if (reported->counter == counter) {
            report_repeats(device->report, reported->tally, ((uint64_t)1 << 32) - reported->count);
            reported->count = 0;
            return true;
        }
    }
    return false;
}

// True once the record is done with.
static bool advance(struct device *device, struct pending *pending, enum moment moment, uint64_t now)
{
    if (!pending->is_traced) {
        uint32_t record[RECORD_WORDS];
        bool is_whole = copy_record(device, pending->record, record);
        if (!is_whole && moment != MOMENT_END && now - pending->seen_at < PATIENCE)
            return false;
        pending->is_traced = is_whole && trace(device, pending, record);
        if (!pending->is_traced) {
            report_lost_records(device->report, 1);
            return true;
        }
    }
    if (!is_due(device, pending, moment, now))
        return false;
    if (count_wrap(device, pending->counter))
        return true;
    pending->finding.invocations = pending->count;
    struct tally *tally = report_finding(device->report, &pending->finding);
    array_push(nullptr, &device->findings.reported, (struct reported){pending->counter, pending->count, tally});
    return true;
}

void findings_read(struct device *device, enum moment moment)
{
    struct findings *findings = &device->findings;
    os_lock(&findings->mutex);
    work_sweep(device, false); // first, so that whatever it finds complete has all its output below
    prints_read(device, moment);

    uint64_t now = os_nanoseconds();
    uint32_t claimed = shared_load(device->log.words + LOG_COUNT), kept = 0;
    take_new_records(device, claimed, now);
    array_each(pending, &findings->pending) {
        if (advance(device, *pending, moment, now))
            free_pending(*pending);
        else
            findings->pending.items[kept++] = *pending;
    }
    findings->pending.count = kept;
    findings->is_busy = kept;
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
