// Reads descriptor writes and templates, for sets and push descriptors alike.
#pragma once

#include "layer/layouts.h"
#include "layer/resource.h"

// A write or one entry of a template.
struct update {
    uint32_t binding, element, count;
    VkDescriptorType type;
    const char *data;
    size_t stride;
};

struct update_template {
    VkPipelineBindPoint bind_point; // if it pushes
    uint32_t entry_count;
    VkDescriptorUpdateTemplateEntry entries[];
};

struct update update_from_write(const VkWriteDescriptorSet *write);
struct update update_from_template(const VkDescriptorUpdateTemplateEntry *entry, const void *data);

// The `index`th descriptor of the update, with its resources borrowed. Their tags are not yet part of its own.
struct slot update_read(struct device *device, const struct update *update, uint32_t index,
                        const struct binding *binding);

// Walks consecutive descriptors, rolling over from one binding into the next.
struct cursor {
    const struct binding *binding, *end;
    uint32_t element, variable_count;
};

static inline struct cursor cursor_at(const struct set_layout *layout, uint32_t variable_count, uint32_t binding,
                                      uint32_t element)
{
    return (struct cursor){set_layout_seek(layout, binding), layout->bindings + layout->binding_count, element,
                           variable_count};
}

static inline uint32_t binding_length(const struct binding *binding, uint32_t variable_count)
{
    return binding->is_variable && !binding->inline_bytes ? variable_count : binding->count;
}

// The next descriptor's entry; 0 past the end of the set, and in an inline block, whose entry never changes.
static inline uint32_t cursor_next(struct cursor *cursor)
{
    for (; cursor->binding < cursor->end && !cursor->binding->inline_bytes; cursor->binding++) {
        uint32_t length = binding_length(cursor->binding, cursor->variable_count);
        if (cursor->element < length)
            return cursor->binding->first_entry + cursor->element++;
        cursor->element -= length;
    }
    return 0;
}

// What a descriptor holds before any write: nothing, unless it is an inline block or an immutable sampler.
struct slot binding_initial(const struct binding *binding, uint32_t variable_count);

// Sets `found->count`, and returns the element's entry; 0 if there is no such descriptor.
uint32_t locate_descriptor(const struct set_layout *layout, uint32_t variable_count, uint32_t binding, uint32_t element,
                           struct bound_descriptor *found);
