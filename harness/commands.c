// Command buffers and render passes.
#include "harness/gpu.h"

static VkCommandBuffer begin(struct gpu *gpu, const char *name, const VkCommandBufferInheritanceInfo *inheritance,
                             VkCommandBufferUsageFlags usage)
{
    VkCommandBufferAllocateInfo allocation = {
        VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, gpu->command_pool,
        inheritance ? VK_COMMAND_BUFFER_LEVEL_SECONDARY : VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
    VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, nullptr, usage | gpu->command_usage,
                                     inheritance};
    VkCommandBuffer commands;
    VK_OK(vkAllocateCommandBuffers(gpu->device, &allocation, &commands));
    gpu_name(gpu, VK_OBJECT_TYPE_COMMAND_BUFFER, commands, name);
    VK_OK(vkBeginCommandBuffer(commands, &info));
    return commands;
}

VkCommandBuffer gpu_begin(struct gpu *gpu, const char *name)
{
    return begin(gpu, name, nullptr, 0);
}

VkCommandBuffer gpu_begin_secondary(struct gpu *gpu, const char *name, const struct render_target *inside)
{
    VkCommandBufferInheritanceInfo inheritance = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_INFO};
    if (!inside)
        return begin(gpu, name, &inheritance, 0);
    VkCommandBufferInheritanceRenderingInfo rendering = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO,
                                                         .viewMask = inside->view_mask,
                                                         .colorAttachmentCount = 1,
                                                         .pColorAttachmentFormats = &inside->color.format,
                                                         .depthAttachmentFormat = inside->depth.format,
                                                         .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    inheritance.renderPass = inside->pass;
    inheritance.pNext = inside->pass ? nullptr : &rendering;
    return begin(gpu, name, &inheritance, VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT);
}

static void barrier(VkCommandBuffer commands, VkPipelineStageFlags later_stages)
{
    VkMemoryBarrier memory = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                              VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, later_stages, 0, 1, &memory, 0, nullptr, 0,
                         nullptr);
}

void gpu_barrier(VkCommandBuffer commands)
{
    barrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
}

void gpu_end(VkCommandBuffer commands)
{
    barrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT);
    VK_OK(vkEndCommandBuffer(commands));
}

void gpu_submit(struct gpu *gpu, VkCommandBuffer commands)
{
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    VK_OK(vkQueueSubmit(gpu->queue, 1, &info, gpu->fence));
    VK_OK(vkWaitForFences(gpu->device, 1, &gpu->fence, VK_TRUE, UINT64_MAX));
    VK_OK(vkResetFences(gpu->device, 1, &gpu->fence));
}

void gpu_run(struct gpu *gpu, VkCommandBuffer commands)
{
    gpu_end(commands);
    gpu_submit(gpu, commands);
    gpu_retire(gpu, commands);
}

void gpu_retire(struct gpu *gpu, VkCommandBuffer commands)
{
    vkFreeCommandBuffers(gpu->device, gpu->command_pool, 1, &gpu->retired);
    gpu->retired = commands;
}

void gpu_begin_label(const struct gpu *gpu, VkCommandBuffer commands, const char *label)
{
    VkDebugUtilsLabelEXT info = {VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, .pLabelName = label};
    GPU_CALL(gpu, vkCmdBeginDebugUtilsLabelEXT, commands, &info);
}

void gpu_end_label(const struct gpu *gpu, VkCommandBuffer commands)
{
    GPU_CALL(gpu, vkCmdEndDebugUtilsLabelEXT, commands);
}

void gpu_push(VkCommandBuffer commands, const struct layout *layout, const void *bytes, uint32_t size)
{
    vkCmdPushConstants(commands, layout->handle, layout->push.stageFlags, 0, size, bytes);
}

static VkAttachmentDescription kept_attachment(VkFormat format)
{
    return (VkAttachmentDescription){.format = format,
                                     .samples = VK_SAMPLE_COUNT_1_BIT,
                                     .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                     .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
}

static void create_pass(struct gpu *gpu, struct render_target *target, const VkSubpassDependency *dependency)
{
    uint32_t count = target->depth.view ? 2 : 1;
    VkAttachmentDescription attachments[] = {kept_attachment(target->color.format),
                                             kept_attachment(target->depth.format)};
    VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_GENERAL}, depth = {1, VK_IMAGE_LAYOUT_GENERAL};
    VkSubpassDescription subpass = {.colorAttachmentCount = 1,
                                    .pColorAttachments = &color,
                                    .pDepthStencilAttachment = target->depth.view ? &depth : nullptr};
    VkRenderPassMultiviewCreateInfo multiview = {VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO, .subpassCount = 1,
                                                 .pViewMasks = &target->view_mask};
    VkRenderPassCreateInfo pass = {VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .pNext = target->view_mask ? &multiview : nullptr,
                                   .attachmentCount = count,
                                   .pAttachments = attachments,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass,
                                   .dependencyCount = dependency != nullptr,
                                   .pDependencies = dependency};
    VK_OK(vkCreateRenderPass(gpu->device, &pass, nullptr, &target->pass));
    gpu_own(gpu, VK_OBJECT_TYPE_RENDER_PASS, target->pass, nullptr);

    VkImageView views[] = {target->color.view, target->depth.view};
    VkFramebufferCreateInfo framebuffer = {VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = target->pass,
                                           .attachmentCount = count,
                                           .pAttachments = views,
                                           .width = target->color.extent.width,
                                           .height = target->color.extent.height,
                                           .layers = 1};
    VK_OK(vkCreateFramebuffer(gpu->device, &framebuffer, nullptr, &target->framebuffer));
    gpu_own(gpu, VK_OBJECT_TYPE_FRAMEBUFFER, target->framebuffer, nullptr);
}

struct render_target gpu_target(struct gpu *gpu, const struct target_options *options)
{
    struct image_options image = {"target",
                                  options->format,
                                  options->width,
                                  options->height,
                                  .layers = options->views,
                                  .view_type = options->views ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D};
    struct render_target target = {.color = gpu_image(gpu, &image), .view_mask = (1u << options->views) - 1};
    image.format = "d32";
    if (options->has_depth)
        target.depth = gpu_image(gpu, &image);
    if (!options->is_dynamic)
        create_pass(gpu, &target, options->dependency);
    return target;
}

static VkRect2D whole_area(const struct render_target *target)
{
    return (VkRect2D){.extent = {target->color.extent.width, target->color.extent.height}};
}

void gpu_begin_rendering(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target,
                         VkRenderingFlags flags)
{
    VkRenderingAttachmentInfo color = {VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO, nullptr, target->color.view,
                                       VK_IMAGE_LAYOUT_GENERAL};
    VkRenderingAttachmentInfo depth = color;
    depth.imageView = target->depth.view;
    VkRenderingInfo info = {VK_STRUCTURE_TYPE_RENDERING_INFO, .flags = flags,
                            .renderArea = whole_area(target), .layerCount = 1,
                            .viewMask = target->view_mask,    .colorAttachmentCount = 1,
                            .pColorAttachments = &color,      .pDepthAttachment = &depth};
    GPU_CALL(gpu, vkCmdBeginRendering, commands, &info);
}

void gpu_begin_pass(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target,
                    bool in_secondaries)
{
    VkRenderPassBeginInfo info = {VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, nullptr, target->pass, target->framebuffer,
                                  whole_area(target)};
    if (target->pass)
        vkCmdBeginRenderPass(commands, &info,
                             in_secondaries ? VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS
                                            : VK_SUBPASS_CONTENTS_INLINE);
    else
        gpu_begin_rendering(gpu, commands, target,
                            in_secondaries ? VK_RENDERING_CONTENTS_SECONDARY_COMMAND_BUFFERS_BIT : 0);
}

void gpu_end_pass(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target)
{
    if (target->pass)
        vkCmdEndRenderPass(commands);
    else
        GPU_CALL(gpu, vkCmdEndRendering, commands);
}
