// One call of vkQueueSubmit or vkQueueSubmit2, from the app's arguments to the driver's.
#pragma once

#include "layer/device.h"

struct submit {
    struct device *device;
    VkQueue queue;
    uint32_t count;
    const VkSubmitInfo *infos; // one of these two
    const VkSubmitInfo2 *infos2;

    struct arena arena; // for edited copies of those
    struct detour *detours;
    bool needs_milestone;
};

// Links suspended passes, perhaps edits the infos, and counts the work as in flight. If it fails, leave the driver out.
VkResult submit_prepare(struct submit *submit);
void submit_finish(struct submit *submit, VkResult result); // only if that succeeded, with the driver's result
