// The command buffers that are in flight. Each one that runs shaders sets an event of the layer's as its last command,
// so the layer learns of completion without waiting and without changing a submit. Thread safe.
#pragma once

#include "base/os.h"
#include "layer/retired.h"

#include <stdatomic.h>
#include <vulkan/vulkan_core.h>

struct detour;
struct device;
struct finding;
struct recording;

typedef ARRAY(char *) label_stack;

struct queue {
    VkQueue handle;
    _Atomic uint64_t done; // the serial through which its work is known to be complete
    struct recording *oldest, *newest;
    label_stack labels, open_labels;    // the queue's own, and those that command buffers have left open
    ARRAY(struct milestone) milestones; // oldest first
    struct queue *next;
};

// The latest submission of a recording.
struct submission {
    atomic_bool is_in_flight;
    bool event_is_used;
    bool overlaps; // another run of the same recording, so its event proves nothing
    struct queue *queue;
    uint64_t serial;
    struct recording *older, *newer;

    struct arena arena;
    const char **labels; // open on the queue: its own, then those from earlier command buffers
    uint32_t label_count;

    // Of a secondary.
    uint32_t parent_id;
    const struct label *parent_label;
};

struct work {
    struct os_mutex mutex;
    struct queue *queues;
    struct detour *detours; // that may be pending
    uint64_t newest;        // serial
    bool has_met_loss;      // in a call of the layer's own
    bool is_lost;           // and reported
};

// Where to look for the completion of a record's work. Without a queue, the layer cannot tell.
struct ticket {
    const struct queue *queue;
    uint64_t serial;
};

// True if the command buffer is in flight already. Its event then proves nothing, so follow the app's submit with a
// milestone: an empty one, with a fence of the layer's.
bool work_submit(struct recording *recording, VkQueue handle);
// Takes a list that was just submitted, and frees it once a later milestone of that queue is passed.
void work_keep_detours(struct device *device, VkQueue handle, struct detour *list);
void work_add_milestone(struct device *device, VkQueue handle);
void work_cancel(struct recording *recording);         // after a submit that failed
void work_forget(struct recording *recording);         // the app knows that it is complete
void work_idle(struct device *device, VkQueue handle); // nullptr for all queues

// Looks at the events. `after_wait` also lets go of command buffers that have none. True if work is still running.
bool work_sweep(struct device *device, bool after_wait);
void work_drain(struct device *device); // waits, but not for ever

struct work_span work_running(struct device *device);
// True if no shader can be running, and then none can start until the caller unlocks work.mutex.
bool work_lock_if_idle(struct device *device);

void work_label(struct device *device, VkQueue handle, const char *name); // nullptr ends one
void work_report_loss(struct device *device);

// Sets the labels of `finding`, for a command of that recording with that label.
struct ticket work_locate(struct device *device, const struct recording *recording, const struct label *label,
                          struct arena *arena, struct finding *finding);
void work_free(struct device *device);
