// The statements that copy from buffers.
#include "tests/runner/player.h"

static void play_upload(struct player *player, struct statement *statement)
{
    bool is_second_form = take_flag(statement, "second-form");
    const struct image *image = &need_resource(player, need_word(statement, "an image"), RESOURCE_IMAGE)->image;
    VkDescriptorBufferInfo source = parse_range(player, need_word(statement, "a buffer"));
    VkBufferImageCopy region = first_level(image);
    region.bufferOffset = source.offset;
    region.bufferRowLength = take_number(statement, "row_length", 0);
    region.bufferImageHeight = take_number(statement, "image_height", 0);
    VkBufferImageCopy2 wide = {VK_STRUCTURE_TYPE_BUFFER_IMAGE_COPY_2,
                               nullptr,
                               region.bufferOffset,
                               region.bufferRowLength,
                               region.bufferImageHeight,
                               region.imageSubresource,
                               region.imageOffset,
                               region.imageExtent};
    VkCopyBufferToImageInfo2 info = {VK_STRUCTURE_TYPE_COPY_BUFFER_TO_IMAGE_INFO_2,
                                     nullptr,
                                     source.buffer,
                                     image->handle,
                                     VK_IMAGE_LAYOUT_GENERAL,
                                     1,
                                     &wide};
    if (is_second_form)
        GPU_CALL(player->gpu, vkCmdCopyBufferToImage2, leave_pass(player), &info);
    else
        vkCmdCopyBufferToImage(leave_pass(player), source.buffer, image->handle, VK_IMAGE_LAYOUT_GENERAL, 1, &region);
}

static void plan_copy_memory(struct player *player, struct statement *statement)
{
    require(player, "bufferDeviceAddress");
    require(player, take_option(statement, "image") ? "indirectMemoryToImageCopy" : "indirectMemoryCopy");
}

static void copy_to_image(struct player *player, struct statement *statement, const struct image *image, uint32_t count,
                          VkStridedDeviceAddressRangeKHR range)
{
    VkImageSubresourceLayers *parts = lasting_new(VkImageSubresourceLayers, count);
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = first_level(image).imageSubresource;
        parts[i].mipLevel = take_number(statement, "level", 0);
    }
    VkCopyMemoryToImageIndirectInfoKHR info = {VK_STRUCTURE_TYPE_COPY_MEMORY_TO_IMAGE_INDIRECT_INFO_KHR,
                                               nullptr,
                                               VK_ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR,
                                               count,
                                               range,
                                               image->handle,
                                               VK_IMAGE_LAYOUT_GENERAL,
                                               parts};
    GPU_CALL(player->gpu, vkCmdCopyMemoryToImageIndirectKHR, leave_pass(player), &info);
}

static void play_copy_memory(struct player *player, struct statement *statement)
{
    const char *image = take_option(statement, "image");
    uint32_t count = take_number(statement, "count", 1);
    VkDeviceSize stride =
        take_number(statement, "stride",
                    image ? sizeof(VkCopyMemoryToImageIndirectCommandKHR) : sizeof(VkCopyMemoryIndirectCommandKHR));
    VkStridedDeviceAddressRangeKHR range = {parse_address(player, need_word(statement, "a buffer")), count * stride,
                                            stride};
    VkCopyMemoryIndirectInfoKHR info = {VK_STRUCTURE_TYPE_COPY_MEMORY_INDIRECT_INFO_KHR,
                                        nullptr,
                                        VK_ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR,
                                        VK_ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR,
                                        count,
                                        range};
    if (image)
        copy_to_image(player, statement, &need_resource(player, image, RESOURCE_IMAGE)->image, count, range);
    else
        GPU_CALL(player->gpu, vkCmdCopyMemoryIndirectKHR, leave_pass(player), &info);
}

const struct verb copy_verbs[] = {
    {"upload", nullptr, play_upload},
    {"copy_memory", plan_copy_memory, play_copy_memory},
    {},
};
