// Descriptor set layouts and pipeline layouts. Both are constant once made.
#pragma once

#include "layer/device.h"

enum {
    MAX_SETS = 32, // later ones are passed on but have no shadow
};

struct binding {
    uint32_t number;
    uint32_t count; // of descriptors, never 0; the upper bound if variable
    uint32_t first_entry;
    uint32_t types; // TAG_TYPES bits
    VkDescriptorType type;
    uint32_t inline_bytes;
    bool is_variable, has_immutable_samplers;
};

// Two layouts have the same shape if their shadows are laid out alike.
struct shape {
    uint32_t hash;
    uint32_t least_entries; // with a variable count of 0
};

struct set_layout {
    atomic_uint references;
    struct shape shape;
    uint64_t hash;       // of all that a shader's target takes from it
    bool is_for_buffers; // descriptor buffers
    uint32_t binding_count;
    struct binding bindings[]; // by number
};

// What a shader needs to know of a pipeline layout.
struct layout {
    struct set_layout *sets[MAX_SETS]; // any may be nullptr
    uint32_t set_count;
    uint32_t push_end; // of the app's ranges
};

// Borrows the set layouts.
struct layout layout_describe(struct device *device, uint32_t set_count, const VkDescriptorSetLayout *sets,
                              uint32_t range_count, const VkPushConstantRange *ranges);

// A command may describe its layout in its chain. Edits a copy of that to have the layer's push range.
bool layout_widen_chained(struct device *device, struct arena *arena, const void **chain);

// The first binding with that number or a higher one; may be the end of the array.
const struct binding *set_layout_seek(const struct set_layout *layout, uint32_t number);
struct set_layout *set_layout_retain(struct set_layout *layout);
void set_layout_release(struct set_layout *layout); // nullptr is fine

uint32_t descriptor_type_tag(VkDescriptorType type);
void layouts_free(struct device *device);

static inline bool shapes_match(struct shape a, struct shape b)
{
    return a.hash == b.hash && a.least_entries == b.least_entries;
}
