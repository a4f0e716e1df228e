// What the layer tells Vulkan about itself, and what it is told.
#pragma once

#include "base/settings.h"

#include <vulkan/vulkan_core.h>

// Initializes `settings` from the environment, vk_layer_settings.txt and VK_EXT_layer_settings, in that order of
// precedence. Call settings_free afterwards. False if memory ran out, and so a setting may be missing.
bool settings_for_instance(struct settings *settings, const VkInstanceCreateInfo *info);

// The whole of vkGetPhysicalDeviceToolProperties: this layer, then what `next` lists. `next` may be nullptr.
VkResult list_tools(PFN_vkGetPhysicalDeviceToolProperties next, VkPhysicalDevice physical_device, uint32_t *count,
                    VkPhysicalDeviceToolProperties *tools);
