// The real driver has one memory type, which stands in for all of these.
#include "tests/driver/support/shim.h"
#include "tests/faults/bad_driver.h"

#include <string.h>

#define LOCAL VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
#define VISIBLE VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT
#define COHERENT VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
#define CACHED VK_MEMORY_PROPERTY_HOST_CACHED_BIT
#define GIGABYTES(n) ((VkDeviceSize)(n) << 30)

enum {
    VIDEO_HEAP,
    SYSTEM_HEAP,
    NEARLY_FULL_HEAP,
    ROOM_LEFT = 300 << 10, // for one allocation from that
};

static const VkPhysicalDeviceMemoryProperties memory = {
    6,
    {{LOCAL, VIDEO_HEAP},
     {VISIBLE | CACHED, SYSTEM_HEAP},
     {LOCAL | VISIBLE, VIDEO_HEAP},
     {VISIBLE | COHERENT, SYSTEM_HEAP},
     {LOCAL | VISIBLE | COHERENT, NEARLY_FULL_HEAP},
     {VISIBLE | COHERENT | CACHED | VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD, SYSTEM_HEAP}},
    3,
    {{GIGABYTES(8), VK_MEMORY_HEAP_DEVICE_LOCAL_BIT}, {GIGABYTES(8)}, {GIGABYTES(1), VK_MEMORY_HEAP_DEVICE_LOCAL_BIT}},
};

static VKAPI_ATTR void VKAPI_CALL get_memory(VkPhysicalDevice, VkPhysicalDeviceMemoryProperties *properties)
{
    *properties = memory;
}

static VKAPI_ATTR void VKAPI_CALL get_memory_2(VkPhysicalDevice physical, VkPhysicalDeviceMemoryProperties2 *properties)
{
    get_memory(physical, &properties->memoryProperties);
}

#define ALLOW_EVERY_TYPE(name, subject_type, needs_type, bits)                                                         \
    static VKAPI_ATTR void VKAPI_CALL any_type_##name(VkDevice device, subject_type subject, needs_type needs)         \
    {                                                                                                                  \
        SHIM_REAL(name)(device, subject, needs);                                                                       \
        needs->bits = (1u << memory.memoryTypeCount) - 1;                                                              \
    }

ALLOW_EVERY_TYPE(vkGetBufferMemoryRequirements, VkBuffer, VkMemoryRequirements *, memoryTypeBits)
ALLOW_EVERY_TYPE(vkGetImageMemoryRequirements, VkImage, VkMemoryRequirements *, memoryTypeBits)

// Neither the layer nor the tests flush, so memory that needs it is of no use to them.
static VKAPI_ATTR VkResult VKAPI_CALL allocate(VkDevice device, const VkMemoryAllocateInfo *given,
                                               const VkAllocationCallbacks *allocator, VkDeviceMemory *handle)
{
    VkMemoryType type = memory.memoryTypes[given->memoryTypeIndex];
    if ((type.propertyFlags & (VISIBLE | COHERENT)) == VISIBLE)
        fail("memory type %u is not coherent", given->memoryTypeIndex);
    if (type.heapIndex == NEARLY_FULL_HEAP && given->allocationSize > ROOM_LEFT)
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    VkMemoryAllocateInfo info = *given;
    info.memoryTypeIndex = 0;
    VK_OK(SHIM_REAL(vkAllocateMemory)(device, &info, allocator, handle));
    void *bytes;
    VK_OK(SHIM_REAL(vkMapMemory)(device, *handle, 0, VK_WHOLE_SIZE, 0, &bytes));
    memset(bytes, 0xA5, info.allocationSize);
    SHIM_REAL(vkUnmapMemory)(device, *handle);
    return VK_SUCCESS;
}

static void lower_limits(VkPhysicalDeviceLimits *limits)
{
    limits->maxPushConstantsSize = 128;
    limits->maxBoundDescriptorSets = 4;
    limits->maxMemoryAllocationCount = 4096;
    limits->maxStorageBufferRange = 1 << 27;
    limits->maxUniformBufferRange = 16384;
    limits->maxComputeSharedMemorySize = 16384;
    limits->maxComputeWorkGroupInvocations = limits->maxComputeWorkGroupSize[0] = limits->maxComputeWorkGroupSize[1] =
        128;
    limits->maxComputeWorkGroupSize[2] = 64;
    limits->minStorageBufferOffsetAlignment = limits->minUniformBufferOffsetAlignment = limits->nonCoherentAtomSize =
        256;
}

static VKAPI_ATTR void VKAPI_CALL get_properties(VkPhysicalDevice physical, VkPhysicalDeviceProperties *properties)
{
    SHIM_REAL(vkGetPhysicalDeviceProperties)(physical, properties);
    lower_limits(&properties->limits);
}

static VKAPI_ATTR void VKAPI_CALL get_properties_2(VkPhysicalDevice physical, VkPhysicalDeviceProperties2 *properties)
{
    SHIM_REAL(vkGetPhysicalDeviceProperties2)(physical, properties);
    lower_limits(&properties->properties.limits);
}

void driver_act_discrete()
{
    SHIM_REPLACE(vkGetPhysicalDeviceMemoryProperties, get_memory);
    SHIM_REPLACE(vkGetPhysicalDeviceMemoryProperties2, get_memory_2);
    SHIM_REPLACE(vkGetBufferMemoryRequirements, any_type_vkGetBufferMemoryRequirements);
    SHIM_REPLACE(vkGetImageMemoryRequirements, any_type_vkGetImageMemoryRequirements);
    SHIM_REPLACE(vkAllocateMemory, allocate);
    SHIM_REPLACE(vkGetPhysicalDeviceProperties, get_properties);
    SHIM_REPLACE(vkGetPhysicalDeviceProperties2, get_properties_2);
}
