// Whatever a descriptor can name, and the memory, images and buffers beneath. A resource dies with its parent, and its
// struct lasts while any descriptor still names it.
#pragma once

#include "layer/device.h"
#include "layer/object.h"

// A descriptor in a set.
struct slot {
    struct resource *resources[2]; // the second is the sampler
    uint32_t positions[2];         // in their `uses`
    uint32_t limit, tag;           // as written, whatever has become of the resources
    VkDeviceAddress address;       // of a buffer's range, if shadows hold addresses
};

struct use {
    struct slot *slot;
    uint32_t *entry; // in the set's shadow
};

struct resource {
    struct object object;
    uint64_t size;   // bytes of a buffer; texels of a buffer view
    atomic_uint tag; // what it adds to a descriptor's
    atomic_bool is_dead;
    bool has_address; // a buffer that shaders may point into, once `range` is set

    atomic_bool is_locked; // guards these two; a mutex would be a quarter of the struct
    uint32_t references;
    ARRAY(struct use) uses;

    // Guarded by the device's resources_mutex.
    struct resource *parent, *first_child, *next_sibling, **link;
    struct range range;

    // For the checks of commands.
    union {
        struct {
            _Atomic VkDeviceAddress address; // of a buffer or an acceleration structure, once known
            bool is_readable, is_top_level;
            uint32_t structure_state;
        };
        struct {
            VkFormat format;
            VkExtent3D extent;
            uint32_t layers;
        } image;
    };
};

// Starts to track a new object. nullptr, and counted as unchecked, when memory runs out: it then fits any use.
struct resource *resource_create(struct device *device, enum kind kind, VkObjectType type, uint64_t handle,
                                 uint64_t size, uint32_t tag);
void resource_set_parent(struct device *device, struct resource *resource, struct resource *parent); // NULLs are fine
void resource_destroy(struct device *device, enum kind kind, uint64_t handle);
void resource_add_tag(struct resource *resource, uint32_t tag); // to the descriptors that name it too
void resources_free(struct device *device);

struct resource *resource_retain(struct resource *resource);
void resource_release(struct resource *resource); // nullptr is fine

// A view that has no name of its own goes by that of its image or buffer.
struct finding_object resource_describe(struct device *device, const struct resource *resource, struct arena *arena);

// Stores the descriptor in the slot and in its entry. The caller keeps other threads from writing this slot.
void slot_write(struct device *device, struct slot *slot, uint32_t *entry, const struct slot *descriptor);
void slot_clear(struct device *device, struct slot *slot);
// Another thread may be writing the slot, as when an app mends a stale descriptor that running work has just read.
struct finding_object slot_describe(struct device *device, const struct slot *slot, struct arena *arena);
