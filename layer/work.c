#include "layer/work.h"

#include "layer/checks/detour.h"

#include <string.h>

enum {
    DRAIN_MILLISECONDS = 3000,
    DEEPEST_NESTING = 64,
    MOST_LISTED = 32,
};

struct milestone {
    VkFence fence;
    uint64_t serial;
};

static struct queue *find_queue(struct work *work, VkQueue handle)
{
    struct queue *queue = work->queues;
    while (queue && queue->handle != handle)
        queue = queue->next;
    if (!queue && (queue = calloc(1, sizeof(*queue)))) {
        queue->handle = handle;
        queue->next = work->queues;
        work->queues = queue;
    }
    return queue;
}

static void unlink_recording(struct recording *recording)
{
    struct submission *submission = &recording->submission;
    *(submission->older ? &submission->older->submission.newer : &submission->queue->oldest) = submission->newer;
    *(submission->newer ? &submission->newer->submission.older : &submission->queue->newest) = submission->older;
    atomic_store_explicit(&submission->is_in_flight, false, memory_order_release);
}

static void complete_serial(struct queue *queue, uint64_t serial)
{
    if (serial > queue->done)
        atomic_store_explicit(&queue->done, serial, memory_order_release);
    while (queue->oldest && queue->oldest->submission.serial <= serial)
        unlink_recording(queue->oldest);
}

static void complete_through(struct recording *recording)
{
    complete_serial(recording->submission.queue, recording->submission.serial);
}

static bool has_status(struct device *device, VkResult result, VkResult wanted)
{
    device->work.has_met_loss |= result == VK_ERROR_DEVICE_LOST;
    return result == wanted;
}

static bool event_is_set(struct device *device, const struct recording *recording)
{
    return has_status(device, device->next.GetEventStatus(device->handle, recording->event), VK_EVENT_SET);
}

// Only a fence will do: a detour ends after the events of the command buffers that it encloses.
static void free_detours_through(struct device *device, VkQueue handle, uint64_t serial)
{
    for (struct detour **link = &device->work.detours, *detour; (detour = *link);) {
        if (detour->queue == handle && detour->serial <= serial) {
            *link = detour->next;
            detour->next = nullptr;
            detours_free(device, detour);
        } else {
            link = &detour->next;
        }
    }
}

static void pass_milestones(struct device *device, struct queue *queue)
{
    struct milestone *oldest = queue->milestones.items;
    while (queue->milestones.count &&
           has_status(device, device->next.GetFenceStatus(device->handle, oldest->fence), VK_SUCCESS)) {
        complete_serial(queue, oldest->serial);
        free_detours_through(device, queue->handle, oldest->serial);
        device->next.DestroyFence(device->handle, oldest->fence, nullptr);
        memmove(oldest, oldest + 1, --queue->milestones.count * sizeof(*oldest));
    }
}

static void push_label(label_stack *stack, const char *name)
{
    size_t size = strlen(name) + 1;
    char *copy = malloc(size);
    if (!copy || !array_push(nullptr, stack, memcpy(copy, name, size)))
        free(copy);
}

// An app that never ends its labels loses the outermost.
static void limit_labels(label_stack *stack)
{
    while (stack->count > DEEPEST_NESTING) {
        free(stack->items[0]);
        memmove(stack->items, stack->items + 1, --stack->count * sizeof(*stack->items));
    }
}

static void pop_labels(label_stack *stack, uint32_t count)
{
    for (; count && stack->count; count--)
        free(array_pop(stack));
}

static void leave_labels_open(struct queue *queue, const struct label *top)
{
    const struct label *label = top;
    while (label && label->name)
        label = label->outer;
    pop_labels(&queue->open_labels, label ? label->inherited_ends : 0);

    uint32_t first = queue->open_labels.count;
    for (label = top; label && label->name; label = label->outer)
        push_label(&queue->open_labels, label->name);
    char **names = queue->open_labels.items;
    for (uint32_t end = queue->open_labels.count; first + 1 < end; first++, end--) {
        char *swapped = names[first];
        names[first] = names[end - 1];
        names[end - 1] = swapped;
    }
    limit_labels(&queue->open_labels);
}

static void inherit_labels(struct queue *queue, struct recording *recording)
{
    struct submission *submission = &recording->submission;
    uint32_t own = queue->labels.count, count = own + queue->open_labels.count;
    submission->label_count = 0;
    arena_reset(&submission->arena);
    submission->labels = count ? arena_new(&submission->arena, const char *, count) : nullptr;
    for (uint32_t i = 0; submission->labels && i < count; i++) {
        const char *name =
            arena_string(&submission->arena, i < own ? queue->labels.items[i] : queue->open_labels.items[i - own]);
        submission->labels[submission->label_count++] = name ? name : "";
    }
    if (recording->label)
        leave_labels_open(queue, recording->label);
}

// A secondary that runs twice goes by its first place.
static void adopt_secondaries(const struct recording *recording)
{
    for (uint32_t i = recording->secondaries.count; i--;) {
        const struct executed *executed = &recording->secondaries.items[i];
        executed->secondary->submission.parent_id = recording->id;
        executed->secondary->submission.parent_label = executed->label;
        adopt_secondaries(executed->secondary);
    }
}

static void end_last_run(struct device *device, struct recording *recording)
{
    struct submission *submission = &recording->submission;
    if (!submission->is_in_flight) {
        submission->overlaps = false;
    } else if (!recording->is_simultaneous ||
               (recording->sets_event && !submission->overlaps && event_is_set(device, recording))) {
        complete_through(recording);
        submission->overlaps = false;
    } else {
        unlink_recording(recording);
        submission->overlaps = true;
    }
    if (recording->sets_event && submission->event_is_used && !submission->overlaps)
        device->next.ResetEvent(device->handle, recording->event);
    submission->event_is_used |= recording->sets_event;
}

bool work_submit(struct recording *recording, VkQueue handle)
{
    struct device *device = recording->device;
    struct submission *submission = &recording->submission;
    if (!recording->is_simultaneous && submission->is_in_flight) {
        work_forget(recording);
        findings_poll(device);
    }
    os_lock(&device->work.mutex);
    end_last_run(device, recording);
    struct queue *queue = submission->queue = find_queue(&device->work, handle);
    if (queue) {
        submission->serial = ++device->work.newest;
        submission->older = queue->newest;
        submission->newer = nullptr;
        *(queue->newest ? &queue->newest->submission.newer : &queue->oldest) = recording;
        queue->newest = recording;
        atomic_store_explicit(&submission->is_in_flight, true, memory_order_release);
        inherit_labels(queue, recording);
    }
    adopt_secondaries(recording);
    bool overlaps = submission->overlaps && recording->has_work;
    os_unlock(&device->work.mutex);
    return overlaps;
}

void work_keep_detours(struct device *device, VkQueue handle, struct detour *list)
{
    os_lock(&device->work.mutex);
    for (struct detour *detour = list, *next; detour; detour = next) {
        next = detour->next;
        detour->queue = handle;
        detour->serial = device->work.newest;
        detour->next = device->work.detours;
        device->work.detours = detour;
    }
    os_unlock(&device->work.mutex);
}

// Without one, the work counts as running until later work on the queue is complete.
void work_add_milestone(struct device *device, VkQueue handle)
{
    VkFenceCreateInfo info = {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    struct milestone milestone = {};
    if (device->next.CreateFence(device->handle, &info, nullptr, &milestone.fence) != VK_SUCCESS)
        return;
    os_lock(&device->work.mutex);
    struct queue *queue = find_queue(&device->work, handle);
    if (queue)
        pass_milestones(device, queue);
    bool has_room = queue && array_reserve(nullptr, &queue->milestones, queue->milestones.count + 1);
    milestone.serial = device->work.newest;
    os_unlock(&device->work.mutex);

    if (!has_room || device->next.QueueSubmit(handle, 0, nullptr, milestone.fence) != VK_SUCCESS) {
        device->next.DestroyFence(device->handle, milestone.fence, nullptr);
        return;
    }
    os_lock(&device->work.mutex);
    array_push(nullptr, &queue->milestones, milestone);
    os_unlock(&device->work.mutex);
}

void work_cancel(struct recording *recording)
{
    struct device *device = recording->device;
    os_lock(&device->work.mutex);
    if (recording->submission.is_in_flight && !recording->submission.overlaps)
        unlink_recording(recording);
    os_unlock(&device->work.mutex);
}

void work_forget(struct recording *recording)
{
    if (!recording->submission.is_in_flight)
        return;
    os_lock(&recording->device->work.mutex);
    if (recording->submission.is_in_flight)
        complete_through(recording);
    os_unlock(&recording->device->work.mutex);
}

void work_idle(struct device *device, VkQueue handle)
{
    os_lock(&device->work.mutex);
    for (struct queue *queue = device->work.queues; queue; queue = queue->next)
        if (queue->newest && (!handle || queue->handle == handle))
            complete_through(queue->newest);
    os_unlock(&device->work.mutex);
}

// An event is set once everything before it on the queue is complete too.
static bool sweep_queue(struct device *device, struct queue *queue, bool after_wait)
{
    pass_milestones(device, queue);
    for (struct recording *recording = queue->oldest, *newer; recording; recording = newer) {
        newer = recording->submission.newer;
        if (recording->sets_event && !event_is_set(device, recording))
            return true;
        if (recording->sets_event && !recording->submission.overlaps)
            complete_through(recording);
        else if (after_wait && !recording->has_work)
            unlink_recording(recording);
    }
    return queue->milestones.count;
}

bool work_sweep(struct device *device, bool after_wait)
{
    bool is_running = false;
    os_lock(&device->work.mutex);
    for (struct queue *queue = device->work.queues; queue && !device->work.is_lost; queue = queue->next)
        is_running |= sweep_queue(device, queue, after_wait);
    is_running &= !device->work.has_met_loss;
    os_unlock(&device->work.mutex);
    return is_running;
}

void work_drain(struct device *device)
{
    uint64_t deadline = os_nanoseconds() + DRAIN_MILLISECONDS * 1000000ull;
    while (work_sweep(device, false) && os_nanoseconds() < deadline)
        os_sleep(1);
    os_lock(&device->work.mutex);
    bool is_lost = device->work.has_met_loss;
    os_unlock(&device->work.mutex);
    if (is_lost)
        work_report_loss(device);
}

static struct work_span running(const struct work *work)
{
    struct work_span span = {work->newest + 1, work->newest};
    for (const struct queue *queue = work->queues; queue; queue = queue->next) {
        const struct recording *oldest = queue->oldest;
        while (oldest && !oldest->has_work)
            oldest = oldest->submission.newer;
        if (oldest) // an earlier run of one that overlaps has lost its serial
            span.oldest_running =
                MIN(span.oldest_running, oldest->submission.overlaps ? queue->done + 1 : oldest->submission.serial);
    }
    return span;
}

struct work_span work_running(struct device *device)
{
    os_lock(&device->work.mutex);
    struct work_span span = running(&device->work);
    os_unlock(&device->work.mutex);
    return span;
}

bool work_lock_if_idle(struct device *device)
{
    os_lock(&device->work.mutex);
    if (running(&device->work).oldest_running > device->work.newest)
        return true;
    os_unlock(&device->work.mutex);
    return false;
}

void work_label(struct device *device, VkQueue handle, const char *name)
{
    os_lock(&device->work.mutex);
    struct queue *queue = find_queue(&device->work, handle);
    if (queue && name) {
        push_label(&queue->labels, name);
        limit_labels(&queue->labels);
    } else if (queue) {
        pop_labels(&queue->labels, 1);
    }
    os_unlock(&device->work.mutex);
}

static void list_recording(struct device *device, const struct recording *recording, struct text *text)
{
    struct arena arena = {};
    struct finding_object owner = object_describe(device, recording->owner, &arena);
    if (owner.name)
        text_printf(text, "\n  \"%s\"", owner.name);
    else
        text_printf(text, "\n  command buffer 0x%llx", (unsigned long long)owner.handle);
    for (uint32_t i = 0; i < recording->submission.label_count; i++)
        text_printf(text, "%s%s", i ? " > " : ", inside ", recording->submission.labels[i]);
    uint32_t listed = 0;
    array_each(name, &recording->label_names)
        if (listed++ <= MOST_LISTED)
            text_printf(text, "%s%s", listed == 1 ? ", with labels " : ", ", listed > MOST_LISTED ? "..." : *name);
    arena_free(&arena);
}

void work_report_loss(struct device *device)
{
    struct text text = {};
    uint32_t count = 0;
    os_lock(&device->work.mutex);
    bool is_news = !device->work.is_lost;
    device->work.is_lost = true;
    for (const struct queue *queue = device->work.queues; queue && is_news; queue = queue->next)
        for (const struct recording *recording = queue->oldest; recording; recording = recording->submission.newer)
            if (count++ < MOST_LISTED)
                list_recording(device, recording, &text);
    os_unlock(&device->work.mutex);
    if (is_news)
        reporter_notice(device->instance->reporter, SEVERITY_ERROR, "device-lost",
                        "the device was lost with %u command buffer%s in flight%s%s", count, count == 1 ? "" : "s",
                        count ? ":" : "", text_string(&text));
    text_free(&text);
}

struct ticket work_locate(struct device *device, const struct recording *recording, const struct label *label,
                          struct arena *arena, struct finding *finding)
{
    ARRAY(const char *) names = {}; // innermost first
    bool is_shared = false;
    uint32_t ended = 0;
    os_lock(&device->work.mutex);
    for (uint32_t depth = 0; depth < DEEPEST_NESTING; depth++) {
        for (; label && label->name; label = label->outer)
            array_push(arena, &names, label->name);
        ended = label ? label->inherited_ends : 0;
        const struct recording *parent = object_find(device, KIND_RECORDING, recording->submission.parent_id);
        if (!parent)
            break;
        is_shared |= recording->is_simultaneous;
        label = recording->submission.parent_label;
        recording = parent;
    }
    const struct submission *submission = &recording->submission;
    for (uint32_t i = submission->label_count - MIN(ended, submission->label_count); i--;)
        array_push(arena, &names, submission->labels[i]);

    const char **labels = arena_new(arena, const char *, names.count);
    for (uint32_t i = names.count; labels && i--;)
        if ((labels[finding->command.label_count] = arena_string(arena, names.items[i])))
            finding->command.label_count++;
    finding->command.labels = labels;
    bool is_traceable = recording->sets_event && !submission->overlaps && !is_shared;
    struct ticket ticket = {is_traceable ? submission->queue : nullptr, submission->serial};
    os_unlock(&device->work.mutex);
    return ticket;
}

void work_free(struct device *device)
{
    detours_free(device, device->work.detours);
    for (struct queue *queue = device->work.queues, *next; queue; queue = next) {
        next = queue->next;
        array_each(milestone, &queue->milestones)
            device->next.DestroyFence(device->handle, milestone->fence, nullptr);
        array_free(&queue->milestones);
        pop_labels(&queue->labels, UINT32_MAX);
        pop_labels(&queue->open_labels, UINT32_MAX);
        array_free(&queue->labels);
        array_free(&queue->open_labels);
        free(queue);
    }
}
