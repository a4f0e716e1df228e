// Device memory and buffers.
#include "layer/chain.h"
#include "layer/resource.h"

HOOK(VkResult, AllocateMemory, VkDevice handle, const VkMemoryAllocateInfo *pAllocateInfo,
     const VkAllocationCallbacks *pAllocator, VkDeviceMemory *pMemory)
{
    struct device *device = device_of(handle);
    struct arena arena = {};
    VkMemoryAllocateInfo info = *pAllocateInfo;
    VkResult result = checker_edit_allocation(device, &info, &arena)
                          ? device->next.AllocateMemory(handle, &info, pAllocator, pMemory)
                          : VK_ERROR_OUT_OF_HOST_MEMORY;
    arena_free(&arena);
    if (result == VK_SUCCESS)
        resource_create(device, KIND_MEMORY, VK_OBJECT_TYPE_DEVICE_MEMORY, (uint64_t)*pMemory, 0, 0);
    return result;
}

HOOK(void, FreeMemory, VkDevice handle, VkDeviceMemory memory, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_MEMORY, (uint64_t)memory);
    device->next.FreeMemory(handle, memory, pAllocator);
}

static void register_address(struct device *device, struct resource *buffer, VkBuffer handle)
{
    if (!buffer || !buffer->has_address || buffer->range.end)
        return;
    findings_poll(device); // the address may be one that a record calls freed
    VkDeviceAddress address = buffer_address(device, handle);
    os_lock(&device->resources_mutex);
    buffer->range = (struct range){address, address + MIN(buffer->size, UINT64_MAX - address)};
    addresses_add(device, buffer);
    os_unlock(&device->resources_mutex);
}

static bool has_address(const struct device *device, const VkBufferCreateInfo *info)
{
    const VkBufferUsageFlags2CreateInfo *wide =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO);
    return (wide ? wide->usage : info->usage) & VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT &&
           device->features.app_uses_addresses && !device->features.missing;
}

HOOK(VkResult, CreateBuffer, VkDevice handle, const VkBufferCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkBuffer *pBuffer)
{
    struct device *device = device_of(handle);
    struct arena arena = {};
    VkBufferCreateInfo info = *pCreateInfo;
    VkResult result = checker_edit_buffer(device, &info, &arena)
                          ? device->next.CreateBuffer(handle, &info, pAllocator, pBuffer)
                          : VK_ERROR_OUT_OF_HOST_MEMORY;
    arena_free(&arena);
    if (result != VK_SUCCESS)
        return result;
    struct resource *buffer =
        resource_create(device, KIND_BUFFER, VK_OBJECT_TYPE_BUFFER, (uint64_t)*pBuffer, pCreateInfo->size, 0);
    checker_note_buffer(device, buffer, pCreateInfo);
    if (buffer)
        buffer->has_address = has_address(device, pCreateInfo);
    else if (has_address(device, pCreateInfo))
        addresses_distrust(device);
    if (pCreateInfo->flags & VK_BUFFER_CREATE_SPARSE_BINDING_BIT)
        register_address(device, buffer, *pBuffer);
    return result;
}

HOOK(void, DestroyBuffer, VkDevice handle, VkBuffer buffer, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_BUFFER, (uint64_t)buffer);
    device->next.DestroyBuffer(handle, buffer, pAllocator);
}

static void note_binding(struct device *device, VkBuffer handle, VkDeviceMemory memory)
{
    struct resource *buffer = object_find(device, KIND_BUFFER, handle);
    resource_set_parent(device, buffer, object_find(device, KIND_MEMORY, memory));
    register_address(device, buffer, handle);
}

HOOK(VkResult, BindBufferMemory, VkDevice handle, VkBuffer buffer, VkDeviceMemory memory, VkDeviceSize memoryOffset)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.BindBufferMemory(handle, buffer, memory, memoryOffset);
    if (result == VK_SUCCESS)
        note_binding(device, buffer, memory);
    return result;
}

HOOK(VkResult, BindBufferMemory2, VkDevice handle, uint32_t bindInfoCount, const VkBindBufferMemoryInfo *pBindInfos)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.BindBufferMemory2(handle, bindInfoCount, pBindInfos);
    for (const VkBindBufferMemoryInfo *info = pBindInfos; info < pBindInfos + bindInfoCount; info++) {
        const VkBindMemoryStatus *status = chain_find(info->pNext, VK_STRUCTURE_TYPE_BIND_MEMORY_STATUS);
        if (result == VK_SUCCESS || (status && *status->pResult == VK_SUCCESS))
            note_binding(device, info->buffer, info->memory);
    }
    return result;
}
