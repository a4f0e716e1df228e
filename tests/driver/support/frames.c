#include "tests/driver/support/frames.h"

struct push {
    VkDeviceAddress cell;
    uint32_t at, number;
};

struct frame frame_create(struct probe *probe, struct os_mutex *queue_mutex)
{
    struct gpu *gpu = probe->gpu;
    struct layout *layout = lasting_new(struct layout, 1);
    *layout = gpu_layout(gpu, &probe->kernel->set_layout, 1, sizeof(struct push));
    struct frame frame = {
        probe,
        queue_mutex,
        compile_glsl("frame.comp",
                     "layout(buffer_reference, buffer_reference_align = 4) buffer Cell { uint value; };\n"
                     "layout(binding = 0) buffer Out { uint data[]; };\n"
                     "layout(push_constant) uniform Push { Cell cell; uint at, number; };\n"
                     "void main() { cell.value = number; data[at] = 7; debugPrintfEXT(\"%u\", number); }"),
        layout,
        gpu_memory(gpu, 1 << 16),
        gpu_descriptor_pool(gpu, &probe->kernel->set_layout, 1)};
    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = gpu->family};
    VK_OK(vkCreateCommandPool(gpu->device, &pool, nullptr, &frame.command_pool));
    VK_OK(vkCreateFence(gpu->device, &(VkFenceCreateInfo){VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, nullptr, &frame.fence));
    return frame;
}

void frame_remake_pipeline(struct frame *frame)
{
    VkDevice device = frame->probe->gpu->device;
    vkDestroyPipeline(device, frame->pipeline, nullptr);
    VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main"},
                                        .layout = frame->layout->handle};
    VkShaderModuleCreateInfo code = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, frame->shader.size,
                                     frame->shader.words};
    VK_OK(vkCreateShaderModule(device, &code, nullptr, &info.stage.module));
    VK_OK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &frame->pipeline));
    vkDestroyShaderModule(device, info.stage.module, nullptr);
}

static VkDeviceSize cell_offset(const struct frame *frame)
{
    return (VkDeviceSize)frame->number % 64 * 256;
}

static VkDeviceAddress create_buffer(struct frame *frame)
{
    const struct gpu *gpu = frame->probe->gpu;
    VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = 16,
                               .usage = VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    VK_OK(vkCreateBuffer(gpu->device, &info, nullptr, &frame->buffer));
    VK_OK(vkBindBufferMemory(gpu->device, frame->buffer, frame->backing.memory, cell_offset(frame)));
    gpu_name(gpu, VK_OBJECT_TYPE_BUFFER, frame->buffer, "cell");
    return vkGetBufferDeviceAddress(
        gpu->device,
        &(VkBufferDeviceAddressInfo){VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, frame->buffer});
}

static VkDescriptorSet create_set(const struct frame *frame)
{
    const struct probe *probe = frame->probe;
    VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, frame->descriptor_pool,
                                        1, frame->layout->sets};
    VkDescriptorSet set;
    VK_OK(vkAllocateDescriptorSets(probe->gpu->device, &info, &set));
    VkDescriptorBufferInfo range = {probe->out.handle, 0, PROBE_WORDS * sizeof(uint32_t)};
    gpu_write(probe->gpu, set, &(struct descriptor_write){0, 0, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &range});
    return set;
}

static VkCommandBuffer begin(struct frame *frame, VkCommandBufferLevel level)
{
    VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, frame->command_pool,
                                        level, 1};
    VkCommandBufferInheritanceInfo inheritance = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_INFO};
    VK_OK(vkAllocateCommandBuffers(frame->probe->gpu->device, &info, &frame->commands[level]));
    VK_OK(vkBeginCommandBuffer(
        frame->commands[level],
        &(VkCommandBufferBeginInfo){VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, nullptr, 0, &inheritance}));
    return frame->commands[level];
}

void frame_submit(struct frame *frame)
{
    frame->number++;
    struct push push = {create_buffer(frame), frame->probe->index, frame->number};
    VkDescriptorSet set = create_set(frame);
    VkCommandBuffer secondary = begin(frame, VK_COMMAND_BUFFER_LEVEL_SECONDARY);
    vkCmdBindPipeline(secondary, VK_PIPELINE_BIND_POINT_COMPUTE, frame->pipeline);
    vkCmdBindDescriptorSets(secondary, VK_PIPELINE_BIND_POINT_COMPUTE, frame->layout->handle, 0, 1, &set, 0, nullptr);
    gpu_push(secondary, frame->layout, &push, sizeof(push));
    vkCmdDispatch(secondary, 1, 1, 1);
    VK_OK(vkEndCommandBuffer(secondary));

    VkCommandBuffer primary = begin(frame, VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    gpu_begin_label(frame->probe->gpu, primary, "never ended");
    vkCmdExecuteCommands(primary, 1, &secondary);
    gpu_end(primary);
    os_lock(frame->queue_mutex);
    probe_submit(frame->probe, primary, frame->fence);
    os_unlock(frame->queue_mutex);
}

void frame_finish(struct frame *frame)
{
    VkDevice device = frame->probe->gpu->device;
    if (!frame->buffer)
        return;
    VK_OK(vkWaitForFences(device, 1, &frame->fence, VK_TRUE, UINT64_MAX));
    VK_OK(vkResetFences(device, 1, &frame->fence));
    EXPECT(frame->backing.words[cell_offset(frame) / sizeof(uint32_t)] == frame->number);
    vkFreeCommandBuffers(device, frame->command_pool, COUNT_OF(frame->commands), frame->commands);
    VK_OK(vkResetDescriptorPool(device, frame->descriptor_pool, 0));
    vkDestroyBuffer(device, frame->buffer, nullptr);
    frame->buffer = VK_NULL_HANDLE;
}

void frame_destroy(struct frame *frame)
{
    VkDevice device = frame->probe->gpu->device;
    frame_finish(frame);
    vkDestroyPipeline(device, frame->pipeline, nullptr);
    vkDestroyCommandPool(device, frame->command_pool, nullptr);
    vkDestroyFence(device, frame->fence, nullptr);
}
