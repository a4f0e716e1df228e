// A thread-safe map from Vulkan handles to the layer's structs. Look-ups take no lock and write no shared memory. A
// zeroed one is empty.
#pragma once

#include "base/os.h"

#include <stdatomic.h>

enum {
    HANDLE_SHARDS = 8,
};

struct handles {
    struct handle_shard {
        _Atomic(struct handle_array *) array;
        atomic_uint version; // odd while entries move
        uint32_t count;
        struct os_mutex mutex;
    } shards[HANDLE_SHARDS];
};

void *handles_get(struct handles *handles, uint64_t handle);

// Returns `value`, or nullptr when memory runs out. A driver may give equal objects one handle: the struct that the
// handle already has is then returned, and stays until the handle has been removed as often as it was added.
void *handles_add(struct handles *handles, uint64_t handle, void *value);
void *handles_remove(struct handles *handles, uint64_t handle); // the struct, once it has left the map

// Empties the map, and passes what was left in it to `release`, which may be nullptr. Not thread safe.
void handles_free(struct handles *handles, void (*release)(void *value));
// For a global map as the library unloads: an app that is exiting may still use the objects that it has left.
void handles_free_if_empty(struct handles *handles);
