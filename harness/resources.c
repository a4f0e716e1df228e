// Buffers, images and samplers.
#include "harness/gpu.h"

#include <string.h>

static const struct format formats[] = {
    {"rgba8", VK_FORMAT_R8G8B8A8_UNORM, 4},
    {"rgba8ui", VK_FORMAT_R8G8B8A8_UINT, 4},
    {"r8ui", VK_FORMAT_R8_UINT, 1},
    {"r16ui", VK_FORMAT_R16_UINT, 2},
    {"r32ui", VK_FORMAT_R32_UINT, 4},
    {"r32i", VK_FORMAT_R32_SINT, 4},
    {"r32f", VK_FORMAT_R32_SFLOAT, 4},
    {"rg32f", VK_FORMAT_R32G32_SFLOAT, 8},
    {"rgb32f", VK_FORMAT_R32G32B32_SFLOAT, 12},
    {"rgba32f", VK_FORMAT_R32G32B32A32_SFLOAT, 16},
    {"rgba32ui", VK_FORMAT_R32G32B32A32_UINT, 16},
    {"d32", VK_FORMAT_D32_SFLOAT, 4},
};

const struct format *find_format(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (!strcmp(formats[i].name, name ? name : "rgba8"))
            return &formats[i];
    fail("unknown format %s", name);
}

// Memory with the `needed` properties, on the device if it can be.
static VkDeviceMemory allocate(struct gpu *gpu, VkMemoryRequirements requirements, VkMemoryPropertyFlags needed,
                               bool has_address)
{
    VkMemoryAllocateFlagsInfo flags = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                       .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    const VkMemoryPropertyFlags choices[] = {needed | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, needed};
    for (size_t choice = 0; choice < COUNT_OF(choices); choice++) {
        for (uint32_t type = 0; type < gpu->memory.memoryTypeCount; type++) {
            VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, has_address ? &flags : nullptr,
                                         requirements.size, type};
            VkDeviceMemory memory;
            if (requirements.memoryTypeBits >> type & 1 &&
                !(choices[choice] & ~gpu->memory.memoryTypes[type].propertyFlags) &&
                vkAllocateMemory(gpu->device, &info, nullptr, &memory) == VK_SUCCESS) {
                gpu_own(gpu, VK_OBJECT_TYPE_DEVICE_MEMORY, memory, nullptr);
                return memory;
            }
        }
    }
    check_result(VK_ERROR_OUT_OF_DEVICE_MEMORY, "vkAllocateMemory");
    return allocate(gpu, requirements, needed, has_address);
}

static void find_memory(struct gpu *gpu, struct buffer *buffer, const struct buffer_options *options)
{
    VkMemoryRequirements requirements;
    vkGetBufferMemoryRequirements(gpu->device, buffer->handle, &requirements);
    if (options->inside) {
        buffer->memory = options->inside->memory;
        buffer->offset = options->inside->offset + options->offset;
        buffer->bytes = options->inside->bytes + options->offset;
        return;
    }
    VkMemoryPropertyFlags mappable = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    void *mapping;
    buffer->memory = allocate(gpu, requirements, mappable, gpu->has_addresses);
    VK_OK(vkMapMemory(gpu->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &mapping));
    buffer->bytes = memset(mapping, 0, requirements.size);
}

static struct buffer unbound_buffer(struct gpu *gpu, const struct buffer_options *options)
{
    struct buffer buffer = {.size = options->size};
    VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, options->next, .size = options->size,
                               .usage = gpu->buffer_usage | options->usage};
    if (options->sparse)
        info.flags = VK_BUFFER_CREATE_SPARSE_BINDING_BIT | VK_BUFFER_CREATE_SPARSE_RESIDENCY_BIT;
    VK_OK(vkCreateBuffer(gpu->device, &info, nullptr, &buffer.handle));
    if (!options->sparse)
        find_memory(gpu, &buffer, options);
    return buffer;
}

struct buffer gpu_memory(struct gpu *gpu, VkDeviceSize size)
{
    struct buffer memory = unbound_buffer(gpu, &(struct buffer_options){.size = size});
    vkDestroyBuffer(gpu->device, memory.handle, nullptr);
    memory.handle = VK_NULL_HANDLE;
    return memory;
}

struct buffer gpu_buffer_with(struct gpu *gpu, const struct buffer_options *options)
{
    struct buffer buffer = unbound_buffer(gpu, options);
    if (!options->sparse)
        VK_OK(vkBindBufferMemory(gpu->device, buffer.handle, buffer.memory, buffer.offset));
    gpu_own(gpu, VK_OBJECT_TYPE_BUFFER, buffer.handle, options->name);

    VkBufferDeviceAddressInfo address = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer.handle};
    if (gpu->has_addresses)
        buffer.address = gpu->address_of(gpu->device, &address);
    return buffer;
}

struct buffer gpu_buffer(struct gpu *gpu, const char *name, VkDeviceSize size)
{
    return gpu_buffer_with(gpu, &(struct buffer_options){name, size});
}

VkBufferView gpu_texel_view(struct gpu *gpu, const char *name, VkDescriptorBufferInfo range, VkFormat format)
{
    VkBufferView view;
    VkBufferViewCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, .buffer = range.buffer, .format = format,
                                   .offset = range.offset, .range = range.range};
    VK_OK(vkCreateBufferView(gpu->device, &info, nullptr, &view));
    gpu_own(gpu, VK_OBJECT_TYPE_BUFFER_VIEW, view, name);
    return view;
}

static VkImageAspectFlags aspect_of(const struct image *image)
{
    return image->format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

static VkImageSubresourceRange whole_range(const struct image *image)
{
    return (VkImageSubresourceRange){aspect_of(image), 0, VK_REMAINING_MIP_LEVELS, 0, image->layers};
}

VkBufferImageCopy first_level(const struct image *image)
{
    return (VkBufferImageCopy){.imageSubresource = {aspect_of(image), 0, 0, image->layers},
                               .imageExtent = image->extent};
}

static void fill_image(struct gpu *gpu, const struct image *image, const void *texels)
{
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    VkImageSubresourceRange range = whole_range(image);
    VkImageMemoryBarrier transition = {
        VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER, .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
        .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = image->handle, .subresourceRange = range};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0,
                         nullptr, 1, &transition);
    if (range.aspectMask == VK_IMAGE_ASPECT_DEPTH_BIT)
        vkCmdClearDepthStencilImage(commands, image->handle, VK_IMAGE_LAYOUT_GENERAL, &(VkClearDepthStencilValue){1}, 1,
                                    &range);
    else
        vkCmdClearColorImage(commands, image->handle, VK_IMAGE_LAYOUT_GENERAL, &(VkClearColorValue){{}}, 1, &range);
    if (texels) {
        struct buffer staging = gpu_buffer(gpu, nullptr, image->size);
        VkBufferImageCopy region = first_level(image);
        memcpy(staging.bytes, texels, image->size);
        gpu_barrier(commands);
        vkCmdCopyBufferToImage(commands, staging.handle, image->handle, VK_IMAGE_LAYOUT_GENERAL, 1, &region);
    }
    gpu_run(gpu, commands);
}

static VkImageCreateInfo describe_image(const struct image *image, const struct image_options *options)
{
    VkImageViewType view = options->view_type;
    VkImageCreateInfo info = {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = image->format,
                              .extent = image->extent,
                              .mipLevels = MAX(options->levels, 1),
                              .arrayLayers = image->layers,
                              .samples = image->samples,
                              .usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                                       VK_IMAGE_USAGE_SAMPLED_BIT};
    if (view == VK_IMAGE_VIEW_TYPE_1D || view == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
        info.imageType = VK_IMAGE_TYPE_1D;
    if (view == VK_IMAGE_VIEW_TYPE_3D)
        info.imageType = VK_IMAGE_TYPE_3D;
    if (view == VK_IMAGE_VIEW_TYPE_CUBE || view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY)
        info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
    if (aspect_of(image) == VK_IMAGE_ASPECT_DEPTH_BIT)
        info.usage |= VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    else
        info.usage |= VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | (image->samples == 1 ? VK_IMAGE_USAGE_STORAGE_BIT : 0);
    return info;
}

struct image gpu_image(struct gpu *gpu, const struct image_options *options)
{
    const struct format *format = find_format(options->format);
    struct image image = {.format = format->format,
                          .extent = {MAX(options->width, 1), MAX(options->height, 1), MAX(options->depth, 1)},
                          .layers = MAX(options->layers, 1),
                          .samples = MAX(options->samples, 1)};
    image.size =
        (VkDeviceSize)format->texel_size * image.extent.width * image.extent.height * image.extent.depth * image.layers;

    VkImageCreateInfo info = describe_image(&image, options);
    VkMemoryRequirements requirements;
    VK_OK(vkCreateImage(gpu->device, &info, nullptr, &image.handle));
    vkGetImageMemoryRequirements(gpu->device, image.handle, &requirements);
    image.memory = allocate(gpu, requirements, 0, false);
    VK_OK(vkBindImageMemory(gpu->device, image.handle, image.memory, 0));
    gpu_own(gpu, VK_OBJECT_TYPE_IMAGE, image.handle, options->name);

    VkImageViewCreateInfo view = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = image.handle,
                                  .viewType = options->view_type, .format = image.format,
                                  .subresourceRange = whole_range(&image)};
    VK_OK(vkCreateImageView(gpu->device, &view, nullptr, &image.view));
    gpu_own(gpu, VK_OBJECT_TYPE_IMAGE_VIEW, image.view, options->name);
    fill_image(gpu, &image, options->texels);
    return image;
}

const uint8_t *gpu_read_image(struct gpu *gpu, const struct image *image)
{
    struct buffer staging = gpu_buffer(gpu, nullptr, image->size);
    VkBufferImageCopy region = first_level(image);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    vkCmdCopyImageToBuffer(commands, image->handle, VK_IMAGE_LAYOUT_GENERAL, staging.handle, 1, &region);
    gpu_run(gpu, commands);
    return staging.bytes;
}

VkSampler gpu_sampler(struct gpu *gpu, const char *name, VkFilter filter)
{
    VkSampler sampler;
    VkSamplerCreateInfo info = {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, .magFilter = filter, .minFilter = filter,
                                .maxLod = VK_LOD_CLAMP_NONE};
    VK_OK(vkCreateSampler(gpu->device, &info, nullptr, &sampler));
    gpu_own(gpu, VK_OBJECT_TYPE_SAMPLER, sampler, name);
    return sampler;
}
