// Links the parts of suspended passes as they are submitted, so that the first part's launch runs them all. Thread
// safe.
//
// A simultaneous-use part may be pending at any time, so the host links it once and for all. Where it is later combined
// in another way, the submit takes a detour (detour.h).
#pragma once

#include "layer/command_buffer.h"

// The command buffers of one VkSubmitInfo or VkSubmitInfo2, which no suspended pass outlasts.
struct submitted {
    const void *handles;
    size_t stride;
    uint32_t count;
};

static inline struct command_buffer *submitted_at(struct submitted submitted, uint32_t index)
{
    return command_buffer_of(*(const VkCommandBuffer *)((const char *)submitted.handles + index * submitted.stride));
}

bool links_join(struct device *device, struct submitted submitted); // false if they need a detour
