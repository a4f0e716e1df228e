// Two command buffers of the layer's that go around those of a submit whose passes the host cannot link. The first
// points each pass's launch at copies of the lists of its other parts. The second puts the host's links back, for runs
// that were submitted without a detour. Each detour has a pool of its own, so any thread may free it.
#pragma once

#include "layer/checks/links.h"

struct detour {
    VkCommandBuffer before, after;
    VkCommandPool pool;
    struct mapped copies;

    VkQueue queue; // these two once it is submitted
    uint64_t serial;
    struct detour *next;
};

// Call it after links_join. Adds the detour to the front of `list`, which must be freed even if this fails.
VkResult detour_add(struct device *device, struct submitted submitted, struct detour **list);
void detours_free(struct device *device, struct detour *list); // none may be pending
