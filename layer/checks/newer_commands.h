// The commands of VK_KHR_device_address_commands and VK_EXT_primitive_restart_index that the checks follow. Both are
// newer than the headers, so their structs are declared here.
#pragma once

#include <stdint.h>
#include <vulkan/vulkan_core.h>

struct command_buffer;

struct index_binding_by_address {
    VkStructureType type;
    const void *next;
    VkDeviceAddressRangeEXT range;
    VkFlags range_flags;
    VkIndexType index_type;
};

struct vertex_binding_by_address {
    VkStructureType type;
    const void *next;
    VkBool32 sets_stride;
    VkStridedDeviceAddressRangeKHR range;
    VkFlags range_flags;
};

struct condition_by_address {
    VkStructureType type;
    const void *next;
    VkDeviceAddressRangeEXT range;
    VkFlags range_flags;
    VkConditionalRenderingFlagsEXT flags;
};

struct dispatch_by_address {
    VkStructureType type;
    const void *next;
    VkDeviceAddressRangeEXT range;
    VkFlags range_flags;
};

struct draws_by_address {
    VkStructureType type;
    const void *next;
    VkStridedDeviceAddressRangeKHR range;
    VkFlags range_flags;
    uint32_t count;
};

struct counted_draws_by_address {
    VkStructureType type;
    const void *next;
    VkStridedDeviceAddressRangeKHR range;
    VkFlags range_flags;
    VkDeviceAddressRangeEXT count_range;
    VkFlags count_flags;
    uint32_t most;
};

// An argument after the command buffer, as it lay in its register.
union newer_argument {
    uintptr_t bits;
    const void *pointer;
};

// Stands in for a hook. True if the driver should get the command as it is.
typedef bool newer_follower(struct command_buffer *commands, const union newer_argument *arguments);
newer_follower *find_newer_follower(const char *name); // nullptr for any other command
