// Copies of depth values to an image, and copies whose arguments lie in memory.
#include "layer/checks/jobs.h"

// Other depth formats cannot hold a value outside 0 to 1.
static const struct resource *float_depth_image(const struct command_buffer *commands, VkImage handle)
{
    struct device *device = commands->device;
    if (!is_checking(device, CHECK_BUILD_INPUT) || device->features.commands.any_depth)
        return nullptr;
    const struct resource *image = object_find(device, KIND_IMAGE, handle);
    return image && (image->image.format == VK_FORMAT_D32_SFLOAT || image->image.format == VK_FORMAT_D32_SFLOAT_S8_UINT)
               ? image
               : nullptr;
}

// Points `source` and `region` at a clamped copy, if there is one.
static void check_depths(struct command_buffer *commands, enum command_site site, const struct resource *image,
                         VkBuffer *source, VkBufferImageCopy *region)
{
    const VkImageSubresourceLayers *part = &region->imageSubresource;
    const VkExtent3D *extent = &region->imageExtent;
    uint64_t slices = (uint64_t)extent->depth * MIN(part->layerCount, image->image.layers - part->baseArrayLayer);
    uint64_t row_length = MAX(region->bufferRowLength, extent->width),
             rows = MAX(region->bufferImageHeight, extent->height);
    uint64_t texels = slices * extent->height * extent->width;
    if (!(part->aspectMask & VK_IMAGE_ASPECT_DEPTH_BIT) || !texels)
        return;
    struct resource *buffer = object_find(commands->device, KIND_BUFFER, *source);
    VkDeviceAddress address = readable_address(commands->device, buffer);
    uint64_t span = (((slices - 1) * rows + extent->height - 1) * row_length + extent->width) * sizeof(float);
    if (!address || span > buffer->size - MIN(region->bufferOffset, buffer->size)) {
        leave_unchecked(commands, address ? "it copies from past the end of its buffer" : UNREADABLE);
        return;
    }
    if (!job_open_contents(commands, false))
        return;
    struct job job;
    job_start(&job, site, TYPE_DEPTHS, 1, CONTENTS_WORDS);
    job_set_source(&job, address + region->bufferOffset, 0, MIN(texels, UINT32_MAX));
    store_address(job.words + JOB_BUFFER, (uint64_t)*source);
    job.words[DEPTHS_WIDTH] = extent->width;
    job.words[DEPTHS_HEIGHT] = extent->height;
    job.words[DEPTHS_ROW_LENGTH] = row_length;
    job.words[DEPTHS_IMAGE_HEIGHT] = rows;
    struct mapped copy = job_offer_copy(commands, &job);
    if (job_add_contents(commands, &job) && copy.words) {
        *source = copy.buffer;
        region->bufferOffset = copy.offset;
        region->bufferRowLength = region->bufferImageHeight = 0;
    }
}

HOOK(void, CmdCopyBufferToImage, VkCommandBuffer commandBuffer, VkBuffer srcBuffer, VkImage dstImage,
     VkImageLayout dstImageLayout, uint32_t regionCount, const VkBufferImageCopy *pRegions)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    const struct functions *next = &commands->device->next;
    const struct resource *image = float_depth_image(commands, dstImage);
    if (!image)
        next->CmdCopyBufferToImage(commandBuffer, srcBuffer, dstImage, dstImageLayout, regionCount, pRegions);
    for (uint32_t i = 0; image && i < regionCount; i++) {
        VkBuffer source = srcBuffer;
        VkBufferImageCopy region = pRegions[i];
        check_depths(commands, SITE_CopyBufferToImage, image, &source, &region);
        next->CmdCopyBufferToImage(commandBuffer, source, dstImage, dstImageLayout, 1, &region);
    }
}

HOOK(void, CmdCopyBufferToImage2, VkCommandBuffer commandBuffer, const VkCopyBufferToImageInfo2 *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    const struct resource *image = float_depth_image(commands, pInfo->dstImage);
    if (!image)
        commands->device->next.CmdCopyBufferToImage2(commandBuffer, pInfo);
    for (uint32_t i = 0; image && i < pInfo->regionCount; i++) {
        VkCopyBufferToImageInfo2 info = *pInfo;
        VkBufferImageCopy2 wide = pInfo->pRegions[i];
        VkBufferImageCopy region = {wide.bufferOffset,     wide.bufferRowLength, wide.bufferImageHeight,
                                    wide.imageSubresource, wide.imageOffset,     wide.imageExtent};
        check_depths(commands, SITE_CopyBufferToImage2, image, &info.srcBuffer, &region);
        wide.bufferOffset = region.bufferOffset;
        wide.bufferRowLength = region.bufferRowLength;
        wide.bufferImageHeight = region.bufferImageHeight;
        info.regionCount = 1;
        info.pRegions = &wide;
        commands->device->next.CmdCopyBufferToImage2(commandBuffer, &info);
    }
}

static void check_copies(struct command_buffer *commands, struct job *job, uint32_t count,
                         VkStridedDeviceAddressRangeKHR *range)
{
    if (!count || !is_checking(commands->device, CHECK_INDIRECT) || !job_open_contents(commands, true))
        return;
    job_set_source(job, range->address, range->stride, count);
    struct mapped copy = job_offer_copy(commands, job);
    if (job_add_contents(commands, job) && copy.words)
        *range = (VkStridedDeviceAddressRangeKHR){copy.address, copy.size, copy.size / count};
}

HOOK(void, CmdCopyMemoryIndirectKHR, VkCommandBuffer commandBuffer, const VkCopyMemoryIndirectInfoKHR *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkCopyMemoryIndirectInfoKHR info = *pInfo;
    struct job job;
    job_start(&job, SITE_CopyMemoryIndirectKHR, TYPE_MEMORY_COPY, sizeof(VkCopyMemoryIndirectCommandKHR) / 4,
              CONTENTS_WORDS);
    check_copies(commands, &job, info.copyCount, &info.copyAddressRange);
    commands->device->next.CmdCopyMemoryIndirectKHR(commandBuffer, &info);
}

HOOK(void, CmdCopyMemoryToImageIndirectKHR, VkCommandBuffer commandBuffer,
     const VkCopyMemoryToImageIndirectInfoKHR *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    const struct resource *image = object_find(commands->device, KIND_IMAGE, pInfo->dstImage);
    VkCopyMemoryToImageIndirectInfoKHR info = *pInfo;
    struct job job;
    job_start(&job, SITE_CopyMemoryToImageIndirectKHR, TYPE_IMAGE_COPY,
              sizeof(VkCopyMemoryToImageIndirectCommandKHR) / 4, CONTENTS_WORDS);
    VkExtent3D extent = image ? image->image.extent : (VkExtent3D){NO_LIMIT, NO_LIMIT, NO_LIMIT}; // as of a swapchain
    job.words[IMAGE_COPY_EXTENT] = extent.width;
    job.words[IMAGE_COPY_EXTENT + 1] = extent.height;
    job.words[IMAGE_COPY_EXTENT + 2] = extent.depth;
    check_copies(commands, &job, info.copyCount, &info.copyAddressRange);
    commands->device->next.CmdCopyMemoryToImageIndirectKHR(commandBuffer, &info);
}
