// What the layer keeps of one recording of a command buffer, so that a record can be traced to its command. The
// recording thread owns it until it ends; after that it is constant, but for what the device's work.mutex guards.
#pragma once

#include "layer/device.h"
#include "layer/layouts.h"
#include "layer/object.h"

// A stack of debug labels. At its bottom may lie a nameless one that counts labels that were begun before the
// recording and ended in it.
struct label {
    const char *name;
    const struct label *outer;
    uint32_t inherited_ends;
};

struct pushed_descriptor {
    uint32_t limit, tag;
    VkDeviceAddress address;
    uint64_t handle;
    enum kind kind;
};

struct pushed_set {
    const struct set_layout *layout;
    uint32_t index;
    VkDeviceAddress shadow; // 0 until a command uses the set, after which it is constant
    struct pushed_descriptor entries[];
};

enum {
    OBJECT_STAGES = 8, // the stage bits that shader objects can have
};

// What was bound for a command. It is shared by commands until something changes.
struct bindings {
    uint64_t pipeline;
    const uint64_t *shader_objects; // OBJECT_STAGES handles, if there is no pipeline
    const struct pushed_set *pushed;
    uint32_t set_count;
    VkDescriptorSet sets[];
};

#define NO_INDEX UINT32_MAX

struct command {
    const char *name;
    const struct label *label;
    const struct bindings *bindings; // may be nullptr
    uint32_t index;                  // among the draws, dispatches and traces
};

struct executed {
    struct recording *secondary;
    const struct label *label;
};

struct recording {
    struct device *device;
    const struct object *owner; // may be nullptr
    uint32_t id;
    bool has_failed; // memory ran out
    bool is_listed;  // under its id
    bool has_work;   // that may write to the log
    bool is_simultaneous;

    struct arena arena;
    ARRAY(struct command) commands;
    ARRAY(struct executed) secondaries;
    ARRAY(struct set_layout *) layouts;
    ARRAY(const char *) label_names; // all that were begun
    const struct label *label;

    ARRAY(struct mapped) chunks;
    uint32_t chunks_used;
    VkDeviceSize chunk_offset;

    VkEvent event; // kept from one recording to the next
    bool sets_event;

    struct submission submission;
};

// Starts afresh, with a new id. Whatever ran the old recording must be complete.
void recording_reset(struct recording *recording);
void recording_list(struct recording *recording);
void recording_free(struct recording *recording);

// These set `has_failed`, and return nullptr or an empty piece, when memory runs out. What they give lasts until the
// reset.
void *recording_alloc(struct recording *recording, size_t size);
struct mapped recording_map(struct recording *recording, VkDeviceSize size, VkDeviceSize alignment); // not zeroed

// Returns the command's number, which is what a record calls it.
static inline uint32_t recording_add_command(struct recording *recording, const char *name,
                                             const struct bindings *bindings, uint32_t index)
{
    recording->has_work = true;
    if (!array_push(nullptr, &recording->commands, (struct command){name, recording->label, bindings, index}))
        recording->has_failed = true;
    return recording->commands.count - 1;
}

void recording_keep_layout(struct recording *recording, struct set_layout *layout);
void recording_begin_label(struct recording *recording, const char *name);
void recording_end_label(struct recording *recording);
