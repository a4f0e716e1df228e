#include "layer/handles.h"

#include <stdlib.h>

struct handle_entry {
    _Atomic uint64_t handle;
    _Atomic(void *) value;
};

// An outgrown array may still have readers, so it is kept. All of them together are smaller than the newest.
struct handle_array {
    struct handle_array *outgrown;
    uint32_t mask;
    struct handle_entry entries[];
};

static uint64_t scramble(uint64_t handle)
{
    return (handle ^ handle >> 32) * 0x9E3779B97F4A7C15u;
}

static struct handle_shard *shard_of(struct handles *handles, uint64_t handle)
{
    return &handles->shards[scramble(handle) >> 61];
}

static uint32_t home(const struct handle_array *array, uint64_t handle)
{
    return (uint32_t)(scramble(handle) >> 29) & array->mask;
}

// The handle's entry, or the empty one where it would go.
static struct handle_entry *find(struct handle_array *array, uint64_t handle)
{
    uint32_t at = home(array, handle);
    while (array->entries[at].handle != handle && array->entries[at].handle)
        at = (at + 1) & array->mask;
    return &array->entries[at];
}

static struct handle_entry *find_empty(struct handle_array *array, uint64_t handle)
{
    uint32_t at = home(array, handle);
    while (array->entries[at].handle)
        at = (at + 1) & array->mask;
    return &array->entries[at];
}

static void set_entry(struct handle_entry *entry, uint64_t handle, void *value)
{
    atomic_store_explicit(&entry->value, value, memory_order_release);
    atomic_store_explicit(&entry->handle, handle, memory_order_release);
}

static void *look_up(struct handle_shard *shard, uint64_t handle)
{
    struct handle_array *array = shard->array;
    struct handle_entry *entry = array ? find(array, handle) : nullptr;
    return entry && entry->handle == handle ? entry->value : nullptr;
}

void *handles_get(struct handles *handles, uint64_t handle)
{
    if (!handle)
        return nullptr;
    struct handle_shard *shard = shard_of(handles, handle);
    unsigned version = shard->version;
    void *value = look_up(shard, handle);
    if (version % 2 == 0 && version == shard->version)
        return value;
    os_lock(&shard->mutex);
    value = look_up(shard, handle);
    os_unlock(&shard->mutex);
    return value;
}

static bool make_room(struct handle_shard *shard)
{
    struct handle_array *old = shard->array;
    if (old && shard->count < old->mask - old->mask / 5)
        return true;
    uint32_t capacity = old ? (old->mask + 1) * 2 : 8;
    struct handle_array *grown = calloc(1, sizeof(*grown) + capacity * sizeof(*grown->entries));
    if (!grown)
        return false;
    grown->outgrown = old;
    grown->mask = capacity - 1;
    for (uint32_t i = 0; old && i <= old->mask; i++) {
        struct handle_entry *entry = &old->entries[i];
        if (entry->handle)
            set_entry(find_empty(grown, entry->handle), entry->handle, entry->value);
    }
    shard->array = grown;
    return true;
}

void *handles_add(struct handles *handles, uint64_t handle, void *value)
{
    struct handle_shard *shard = shard_of(handles, handle);
    os_lock(&shard->mutex);
    void *earlier = look_up(shard, handle); // a shared handle has an entry for each time that it was added
    value = !make_room(shard) ? nullptr : earlier ? earlier : value;
    if (value) {
        set_entry(find_empty(shard->array, handle), handle, value);
        shard->count++;
    }
    os_unlock(&shard->mutex);
    return value;
}

static void bump_version(struct handle_shard *shard)
{
    atomic_store_explicit(&shard->version, shard->version + 1, memory_order_release);
}

// Pulls later entries of the run back over the hole, so that no tombstone is needed.
static void close_hole(struct handle_array *array, uint32_t hole)
{
    for (uint32_t at = (hole + 1) & array->mask; array->entries[at].handle; at = (at + 1) & array->mask) {
        struct handle_entry *entry = &array->entries[at];
        if (((at - home(array, entry->handle)) & array->mask) >= ((at - hole) & array->mask)) {
            set_entry(&array->entries[hole], entry->handle, entry->value);
            hole = at;
        }
    }
    set_entry(&array->entries[hole], 0, nullptr);
}

void *handles_remove(struct handles *handles, uint64_t handle)
{
    struct handle_shard *shard = shard_of(handles, handle);
    os_lock(&shard->mutex);
    struct handle_array *array = shard->array;
    struct handle_entry *entry = array && handle ? find(array, handle) : nullptr;
    void *value = nullptr;
    if (entry && entry->handle) {
        value = entry->value;
        bump_version(shard);
        close_hole(array, (uint32_t)(entry - array->entries));
        bump_version(shard);
        shard->count--;
        if (look_up(shard, handle))
            value = nullptr;
    }
    os_unlock(&shard->mutex);
    return value;
}

void handles_free(struct handles *handles, void (*release)(void *value))
{
    for (struct handle_shard *shard = handles->shards; shard < handles->shards + HANDLE_SHARDS; shard++) {
        struct handle_array *array = atomic_exchange(&shard->array, nullptr);
        shard->count = 0;
        for (uint32_t i = 0; release && array && i <= array->mask; i++)
            if (array->entries[i].handle && find(array, array->entries[i].handle) == &array->entries[i])
                release(array->entries[i].value);
        while (array) {
            struct handle_array *outgrown = array->outgrown;
            free(array);
            array = outgrown;
        }
    }
}

void handles_free_if_empty(struct handles *handles)
{
    for (uint32_t i = 0; i < HANDLE_SHARDS; i++)
        if (handles->shards[i].count)
            return;
    handles_free(handles, nullptr);
}
