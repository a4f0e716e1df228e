// Acceleration structures. One counts as built from the moment its build is recorded, which can only be too early.
#include "layer/command_buffer.h"
#include "layer/resource.h"

HOOK(VkResult, CreateAccelerationStructureKHR, VkDevice handle, const VkAccelerationStructureCreateInfoKHR *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkAccelerationStructureKHR *pAccelerationStructure)
{
    struct device *device = device_of(handle);
    VkResult result =
        device->next.CreateAccelerationStructureKHR(handle, pCreateInfo, pAllocator, pAccelerationStructure);
    if (result != VK_SUCCESS)
        return result;
    struct resource *structure = resource_create(device, KIND_ACCELERATION, VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR,
                                                 (uint64_t)*pAccelerationStructure, pCreateInfo->size, 0);
    resource_set_parent(device, structure, object_find(device, KIND_BUFFER, pCreateInfo->buffer));
    return result;
}

HOOK(void, DestroyAccelerationStructureKHR, VkDevice handle, VkAccelerationStructureKHR accelerationStructure,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_ACCELERATION, (uint64_t)accelerationStructure);
    device->next.DestroyAccelerationStructureKHR(handle, accelerationStructure, pAllocator);
}

static void mark_built(struct device *device, VkAccelerationStructureKHR handle)
{
    resource_add_tag(object_find(device, KIND_ACCELERATION, handle), TAG_BUILT);
}

static void mark_all_built(struct device *device, uint32_t count,
                           const VkAccelerationStructureBuildGeometryInfoKHR *infos)
{
    for (uint32_t i = 0; i < count; i++)
        mark_built(device, infos[i].dstAccelerationStructure);
}

HOOK(void, CmdBuildAccelerationStructuresKHR, VkCommandBuffer commandBuffer, uint32_t infoCount,
     const VkAccelerationStructureBuildGeometryInfoKHR *pInfos,
     const VkAccelerationStructureBuildRangeInfoKHR *const *ppBuildRangeInfos)
{
    struct device *device = command_buffer_of(commandBuffer)->device;
    mark_all_built(device, infoCount, pInfos);
    device->next.CmdBuildAccelerationStructuresKHR(commandBuffer, infoCount, pInfos, ppBuildRangeInfos);
}

HOOK(void, CmdBuildAccelerationStructuresIndirectKHR, VkCommandBuffer commandBuffer, uint32_t infoCount,
     const VkAccelerationStructureBuildGeometryInfoKHR *pInfos, const VkDeviceAddress *pIndirectDeviceAddresses,
     const uint32_t *pIndirectStrides, const uint32_t *const *ppMaxPrimitiveCounts)
{
    struct device *device = command_buffer_of(commandBuffer)->device;
    mark_all_built(device, infoCount, pInfos);
    device->next.CmdBuildAccelerationStructuresIndirectKHR(commandBuffer, infoCount, pInfos, pIndirectDeviceAddresses,
                                                           pIndirectStrides, ppMaxPrimitiveCounts);
}

HOOK(VkResult, BuildAccelerationStructuresKHR, VkDevice handle, VkDeferredOperationKHR deferredOperation,
     uint32_t infoCount, const VkAccelerationStructureBuildGeometryInfoKHR *pInfos,
     const VkAccelerationStructureBuildRangeInfoKHR *const *ppBuildRangeInfos)
{
    struct device *device = device_of(handle);
    mark_all_built(device, infoCount, pInfos);
    return device->next.BuildAccelerationStructuresKHR(handle, deferredOperation, infoCount, pInfos, ppBuildRangeInfos);
}

HOOK(void, CmdCopyAccelerationStructureKHR, VkCommandBuffer commandBuffer,
     const VkCopyAccelerationStructureInfoKHR *pInfo)
{
    struct device *device = command_buffer_of(commandBuffer)->device;
    mark_built(device, pInfo->dst);
    device->next.CmdCopyAccelerationStructureKHR(commandBuffer, pInfo);
}

HOOK(VkResult, CopyAccelerationStructureKHR, VkDevice handle, VkDeferredOperationKHR deferredOperation,
     const VkCopyAccelerationStructureInfoKHR *pInfo)
{
    struct device *device = device_of(handle);
    mark_built(device, pInfo->dst);
    return device->next.CopyAccelerationStructureKHR(handle, deferredOperation, pInfo);
}

HOOK(void, CmdCopyMemoryToAccelerationStructureKHR, VkCommandBuffer commandBuffer,
     const VkCopyMemoryToAccelerationStructureInfoKHR *pInfo)
{
    struct device *device = command_buffer_of(commandBuffer)->device;
    mark_built(device, pInfo->dst);
    device->next.CmdCopyMemoryToAccelerationStructureKHR(commandBuffer, pInfo);
}

HOOK(VkResult, CopyMemoryToAccelerationStructureKHR, VkDevice handle, VkDeferredOperationKHR deferredOperation,
     const VkCopyMemoryToAccelerationStructureInfoKHR *pInfo)
{
    struct device *device = device_of(handle);
    mark_built(device, pInfo->dst);
    return device->next.CopyMemoryToAccelerationStructureKHR(handle, deferredOperation, pInfo);
}
