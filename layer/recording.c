#include "layer/recording.h"

enum {
    FIRST_CHUNK = 1024,
    LARGEST_CHUNK = 128 << 10,
};

static void empty(struct recording *recording)
{
    if (recording->is_listed) {
        work_forget(recording);
        findings_poll(recording->device);
        object_remove(recording->device, KIND_RECORDING, recording->id);
    }
    array_each(layout, &recording->layouts)
        set_layout_release(*layout);
    recording->layouts.count = recording->commands.count = recording->secondaries.count = 0;
    recording->is_listed = recording->has_failed = recording->has_work = recording->sets_event = false;
    recording->label = nullptr;
    recording->label_names.count = 0;
    recording->submission.parent_id = 0;
    recording->chunks_used = 0;
    arena_reset(&recording->arena);
}

void recording_reset(struct recording *recording)
{
    empty(recording);
    do
        recording->id = atomic_fetch_add_explicit(&recording->device->last_recording, 1, memory_order_relaxed) + 1;
    while (!recording->id || object_find(recording->device, KIND_RECORDING, recording->id)); // once ids have wrapped
}

void recording_list(struct recording *recording)
{
    if (!recording->is_listed)
        recording->is_listed = object_add(recording->device, KIND_RECORDING, recording->id, recording);
    recording->has_failed |= !recording->is_listed;
}

void recording_free(struct recording *recording)
{
    struct device *device = recording->device;
    empty(recording);
    if (recording->event)
        device->next.DestroyEvent(device->handle, recording->event, nullptr);
    array_each(chunk, &recording->chunks)
        mapped_free(device, chunk);
    array_free(&recording->chunks);
    array_free(&recording->commands);
    array_free(&recording->secondaries);
    array_free(&recording->layouts);
    array_free(&recording->label_names);
    arena_free(&recording->arena);
    arena_free(&recording->submission.arena);
}

void *recording_alloc(struct recording *recording, size_t size)
{
    void *memory = arena_alloc(&recording->arena, 1, size);
    recording->has_failed |= !memory;
    return memory;
}

static bool open_chunk(struct recording *recording, VkDeviceSize size)
{
    uint32_t index = recording->chunks_used;
    if (index == recording->chunks.count && !array_push(nullptr, &recording->chunks, (struct mapped){}))
        return false;
    struct mapped *chunk = &recording->chunks.items[index];
    if (chunk->size < size) {
        mapped_free(recording->device, chunk);
        VkDeviceSize usual = MIN((VkDeviceSize)FIRST_CHUNK << MIN(index, 16), LARGEST_CHUNK);
        *chunk = mapped_alloc(recording->device, MAX(size, usual), READ_BY_DEVICE);
        if (!chunk->words) {
            chunk->size = 0;
            return false;
        }
    }
    recording->chunks_used++;
    return true;
}

struct mapped recording_map(struct recording *recording, VkDeviceSize size, VkDeviceSize alignment)
{
    VkDeviceSize at = (recording->chunk_offset + alignment - 1) & ~(alignment - 1);
    if (!recording->chunks_used || at + size > recording->chunks.items[recording->chunks_used - 1].size) {
        if (!open_chunk(recording, size)) {
            recording->has_failed = true;
            return (struct mapped){};
        }
        at = 0;
    }
    const struct mapped *chunk = &recording->chunks.items[recording->chunks_used - 1];
    recording->chunk_offset = at + size;
    return (struct mapped){chunk->words + at / 4, chunk->address + at, size, chunk->buffer, chunk->offset + at};
}

void recording_keep_layout(struct recording *recording, struct set_layout *layout)
{
    if (recording->layouts.count && array_last(&recording->layouts) == layout)
        return;
    if (array_push(nullptr, &recording->layouts, layout))
        set_layout_retain(layout);
    else
        recording->has_failed = true;
}

static void set_label(struct recording *recording, struct label label)
{
    struct label *copy = recording_alloc(recording, sizeof(*copy));
    if (copy) {
        *copy = label;
        recording->label = copy;
    }
}

void recording_begin_label(struct recording *recording, const char *name)
{
    const char *copy = arena_string(&recording->arena, name);
    set_label(recording, (struct label){copy ? copy : "", recording->label});
    if (copy)
        array_push(nullptr, &recording->label_names, copy);
}

void recording_end_label(struct recording *recording)
{
    const struct label *label = recording->label;
    if (label && label->name)
        recording->label = label->outer;
    else
        set_label(recording, (struct label){.inherited_ends = (label ? label->inherited_ends : 0) + 1});
}
