// Acceleration structures. One counts as built from the moment its build is recorded, which can only be too early.
#include "layer/checks/builds.h"
#include "layer/resource.h"

// Only a structure that has an address can be referred to by an instance.
static void place(struct device *device, struct resource *structure, VkDeviceAddress address, uint32_t added_tag)
{
    if (!structure)
        return;
    resource_add_tag(structure, added_tag);
    os_lock(&device->resources_mutex);
    if (!structure->address)
        structure->address = address;
    if (!structure->is_dead)
        structure_set_state(device, structure,
                            structure->is_top_level      ? STRUCTURE_TOP_LEVEL
                            : structure->tag & TAG_BUILT ? STRUCTURE_USABLE
                                                         : STRUCTURE_UNBUILT);
    os_unlock(&device->resources_mutex);
}

HOOK(VkDeviceAddress, GetAccelerationStructureDeviceAddressKHR, VkDevice handle,
     const VkAccelerationStructureDeviceAddressInfoKHR *pInfo)
{
    struct device *device = device_of(handle);
    VkDeviceAddress address = device->next.GetAccelerationStructureDeviceAddressKHR(handle, pInfo);
    struct resource *structure = object_find(device, KIND_ACCELERATION, pInfo->accelerationStructure);
    if (structure && !structure->address)
        place(device, structure, address, 0);
    return address;
}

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
    if (!structure) { // an instance that referred to it would be accused
        device->next.DestroyAccelerationStructureKHR(handle, *pAccelerationStructure, pAllocator);
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    struct resource *buffer = object_find(device, KIND_BUFFER, pCreateInfo->buffer);
    resource_set_parent(device, structure, buffer);
    structure->is_top_level = pCreateInfo->type == VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR;
    VkAccelerationStructureDeviceAddressInfoKHR query = {
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, nullptr, *pAccelerationStructure};
    if (buffer && buffer->range.end) // the app may work the address out and never ask for it
        hook_GetAccelerationStructureDeviceAddressKHR(handle, &query);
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
    place(device, object_find(device, KIND_ACCELERATION, handle), 0, TAG_BUILT);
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
    record_checked_builds(command_buffer_of(commandBuffer), infoCount, pInfos, ppBuildRangeInfos);
}

HOOK(void, CmdBuildAccelerationStructuresIndirectKHR, VkCommandBuffer commandBuffer, uint32_t infoCount,
     const VkAccelerationStructureBuildGeometryInfoKHR *pInfos, const VkDeviceAddress *pIndirectDeviceAddresses,
     const uint32_t *pIndirectStrides, const uint32_t *const *ppMaxPrimitiveCounts)
{
    struct device *device = command_buffer_of(commandBuffer)->device;
    mark_all_built(device, infoCount, pInfos);
    if (device->checker.checks & CHECK_BIT(CHECK_BUILD_INPUT))
        report_arguments_unchecked(device->report, "it is an indirect build");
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
