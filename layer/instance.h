#pragma once

#include "layer/dispatch.h"
#include "layer/messenger.h"

#include <vulkan/vk_layer.h>

struct instance {
    VkInstance handle;
    uint64_t key;
    uint32_t version; // as passed down, which may be above the app's
    struct functions next;
    PFN_GetPhysicalDeviceProcAddr next_physical_device_function;
    struct settings settings;
    struct messengers messengers;
    struct listener listener;
    struct reporter *reporter;
    struct instance *older;
};

struct instance *instance_of(const void *instance_or_physical_device);
