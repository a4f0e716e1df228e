// The VK_EXT_debug_utils and VK_EXT_debug_report callbacks of one instance. Thread safe; no lock is held while one
// runs. A zeroed struct has none. The layer's hooks call down first, and then tell this of the handle.
#pragma once

#include "base/array.h"
#include "base/os.h"
#include "report/report.h"

#include <vulkan/vulkan_core.h>

struct messengers {
    struct os_mutex mutex;
    ARRAY(struct messenger) list;
    bool use_chained;
};

// Keeps the callbacks chained to the instance's creation, and turns them on. False when memory runs out.
bool messengers_init(struct messengers *messengers, const VkInstanceCreateInfo *info);
// Chained callbacks hear only vkCreateInstance and vkDestroyInstance: turn them off after one and on for the other.
void messengers_use_chained(struct messengers *messengers, bool use);
void messengers_free(struct messengers *messengers);

// False when memory runs out; messages then go to stderr.
bool messengers_add_utils(struct messengers *messengers, VkDebugUtilsMessengerEXT handle,
                          const VkDebugUtilsMessengerCreateInfoEXT *info);
bool messengers_add_report(struct messengers *messengers, VkDebugReportCallbackEXT handle,
                           const VkDebugReportCallbackCreateInfoEXT *info);
void messengers_remove_utils(struct messengers *messengers, VkDebugUtilsMessengerEXT handle);
void messengers_remove_report(struct messengers *messengers, VkDebugReportCallbackEXT handle);

struct listener messengers_listener(struct messengers *messengers); // for reporter_create
