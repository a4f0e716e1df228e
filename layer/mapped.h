// Coherent memory that the host writes through a pointer and shaders reach by address. Thread safe. On a device that
// cannot check shaders it is plain host memory, so that the rest of the layer has no second path.
#pragma once

#include "base/array.h"
#include "base/os.h"
#include "layer/shared_words.h"

#include <vulkan/vulkan_core.h>

struct device;

struct mapped {
    uint32_t *words; // nullptr if allocation failed
    VkDeviceAddress address;
    VkDeviceSize size;
    VkBuffer buffer;
    VkDeviceSize offset;   // in `buffer`
    VkDeviceMemory memory; // if it has its own
};

enum reader {
    READ_BY_DEVICE, // reading it on the host may be very slow
    READ_BY_HOST,
};

enum {
    MAPPED_ALIGNMENT = 64,
    MAPPED_SIZE_CLASSES = 13,
};

struct mapped_heap {
    struct os_mutex mutex;
    ARRAY(struct mapped) slabs, unused[MAPPED_SIZE_CLASSES];
    VkDeviceSize slab_used;
};

// Not zeroed, and at least as large as asked.
struct mapped mapped_alloc(struct device *device, VkDeviceSize size, enum reader reader);
void mapped_free(struct device *device, struct mapped *mapped); // empties `mapped`, which may be empty already
void mapped_heap_free(struct device *device);
