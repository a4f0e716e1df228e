// Descriptor pools and sets. Each set has a shadow, which update calls write in place.
#pragma once

#include "layer/descriptors.h"

struct descriptor_set {
    VkDescriptorSet handle;
    struct set_layout *layout;
    uint32_t variable_count;
    struct mapped shadow;
    uint32_t capacity, entry_count, entry_words;
    struct descriptor_set *next, **link; // in its pool's list of sets in use, or of spare ones
    struct slot slots[];                 // one for each entry of the shadow
};

// False if the set is gone.
bool descriptor_set_describe(struct device *device, VkDescriptorSet handle, uint32_t binding, uint32_t element,
                             struct arena *arena, struct bound_descriptor *found);

void descriptor_pools_free(struct device *device);
