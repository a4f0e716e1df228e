// Images, views and samplers.
#include "layer/resource.h"

struct format {
    uint32_t block_size, numeric_tag;
};

static struct format describe_format(VkFormat format)
{
    switch (format) {
#define X(name, block_size, numeric)                                                                                   \
    case name:                                                                                                         \
        return (struct format){block_size, TAG_##numeric};
        FORMATS(X)
#undef X
    default:
        return (struct format){0, TAG_NUMERICS};
    }
}

HOOK(VkResult, CreateImage, VkDevice handle, const VkImageCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkImage *pImage)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateImage(handle, pCreateInfo, pAllocator, pImage);
    uint32_t tag = pCreateInfo->samples == VK_SAMPLE_COUNT_1_BIT ? TAG_SINGLE_SAMPLE : TAG_MULTISAMPLE;
    if (pCreateInfo->flags & VK_IMAGE_CREATE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_BIT_EXT)
        tag = TAG_SAMPLES; // as an input attachment it has the samples of its subpass
    struct resource *image = result == VK_SUCCESS
                                 ? resource_create(device, KIND_IMAGE, VK_OBJECT_TYPE_IMAGE, (uint64_t)*pImage, 0, tag)
                                 : nullptr;
    if (image) {
        image->image.format = pCreateInfo->format;
        image->image.extent = pCreateInfo->extent;
        image->image.layers = pCreateInfo->arrayLayers;
    }
    return result;
}

HOOK(void, DestroyImage, VkDevice handle, VkImage image, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_IMAGE, (uint64_t)image);
    device->next.DestroyImage(handle, image, pAllocator);
}

static void note_binding(struct device *device, VkImage image, VkDeviceMemory memory)
{
    resource_set_parent(device, object_find(device, KIND_IMAGE, image), object_find(device, KIND_MEMORY, memory));
}

HOOK(VkResult, BindImageMemory, VkDevice handle, VkImage image, VkDeviceMemory memory, VkDeviceSize memoryOffset)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.BindImageMemory(handle, image, memory, memoryOffset);
    if (result == VK_SUCCESS)
        note_binding(device, image, memory);
    return result;
}

HOOK(VkResult, BindImageMemory2, VkDevice handle, uint32_t bindInfoCount, const VkBindImageMemoryInfo *pBindInfos)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.BindImageMemory2(handle, bindInfoCount, pBindInfos);
    for (uint32_t i = 0; result == VK_SUCCESS && i < bindInfoCount; i++)
        note_binding(device, pBindInfos[i].image, pBindInfos[i].memory);
    return result;
}

HOOK(VkResult, CreateImageView, VkDevice handle, const VkImageViewCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkImageView *pView)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateImageView(handle, pCreateInfo, pAllocator, pView);
    if (result != VK_SUCCESS)
        return result;
    struct resource *image = object_find(device, KIND_IMAGE, pCreateInfo->image); // a swapchain's is not tracked
    bool is_stencil = pCreateInfo->subresourceRange.aspectMask == VK_IMAGE_ASPECT_STENCIL_BIT;
    uint32_t tag = TAG_VIEW_1D << pCreateInfo->viewType | (image ? image->tag : TAG_SAMPLES) |
                   (is_stencil ? TAG_UINT : describe_format(pCreateInfo->format).numeric_tag);
    resource_set_parent(
        device, resource_create(device, KIND_IMAGE_VIEW, VK_OBJECT_TYPE_IMAGE_VIEW, (uint64_t)*pView, 0, tag), image);
    return result;
}

HOOK(void, DestroyImageView, VkDevice handle, VkImageView imageView, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_IMAGE_VIEW, (uint64_t)imageView);
    device->next.DestroyImageView(handle, imageView, pAllocator);
}

HOOK(VkResult, CreateBufferView, VkDevice handle, const VkBufferViewCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkBufferView *pView)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateBufferView(handle, pCreateInfo, pAllocator, pView);
    struct resource *buffer = object_find(device, KIND_BUFFER, pCreateInfo->buffer);
    if (result != VK_SUCCESS || !buffer)
        return result;
    struct format format = describe_format(pCreateInfo->format);
    uint64_t bytes = MIN(pCreateInfo->range, buffer->size - MIN(pCreateInfo->offset, buffer->size));
    struct resource *view =
        resource_create(device, KIND_BUFFER_VIEW, VK_OBJECT_TYPE_BUFFER_VIEW, (uint64_t)*pView,
                        format.block_size ? bytes / format.block_size : NO_LIMIT, format.numeric_tag);
    resource_set_parent(device, view, buffer);
    return result;
}

HOOK(void, DestroyBufferView, VkDevice handle, VkBufferView bufferView, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_BUFFER_VIEW, (uint64_t)bufferView);
    device->next.DestroyBufferView(handle, bufferView, pAllocator);
}

HOOK(VkResult, CreateSampler, VkDevice handle, const VkSamplerCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkSampler *pSampler)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateSampler(handle, pCreateInfo, pAllocator, pSampler);
    if (result == VK_SUCCESS)
        resource_create(device, KIND_SAMPLER, VK_OBJECT_TYPE_SAMPLER, (uint64_t)*pSampler, 0, 0);
    return result;
}

HOOK(void, DestroySampler, VkDevice handle, VkSampler sampler, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    resource_destroy(device, KIND_SAMPLER, (uint64_t)sampler);
    device->next.DestroySampler(handle, sampler, pAllocator);
}
