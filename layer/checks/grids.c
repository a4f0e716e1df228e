// Indirect dispatches, mesh draws and traces, whose arguments are the size of a grid.
#include "layer/checks/indirect.h"

static void start_grid(struct job *job, enum command_site site, uint32_t fault, const uint32_t *limits, uint32_t total)
{
    job_start(job, site, TYPE_GRID, 3, GRID_WORDS);
    job->words[GRID_FAULT] = fault;
    for (uint32_t axis = 0; axis < 3; axis++)
        job->words[GRID_LIMITS + axis] = limits[axis];
    job->words[GRID_LIMITS + 3] = total;
}

bool prepare_indirect_dispatch(struct command_buffer *commands, enum command_site site, struct arguments *arguments)
{
    const struct device *device = commands->device;
    struct job job;
    struct mapped copy;
    start_grid(&job, site, FAULT_DISPATCH_GRID, device->features.properties.limits.maxComputeWorkGroupCount, 0);
    if (is_checking(device, CHECK_INDIRECT) && commands->scope.is_in_pass)
        leave_unchecked(commands, "it is a dispatch inside a render pass");
    else if (is_checking(device, CHECK_INDIRECT) && job_read_buffers(commands, &job, arguments) &&
             job_obey_predicate(commands, &job) && job_open_batch(commands, KERNEL_ARGUMENTS, false) &&
             job_add_arguments(commands, &job, &copy))
        arguments_redirect(arguments, &job, &copy);
    return command_prepare(commands, site_name(site), POINT_COMPUTE);
}

HOOK(void, CmdDispatchIndirect, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct arguments a = {buffer, offset, 1};
    if (prepare_indirect_dispatch(commands, SITE_DispatchIndirect, &a))
        commands->device->next.CmdDispatchIndirect(commandBuffer, a.buffer, a.offset);
}

bool prepare_indirect_mesh(struct command_buffer *commands, enum command_site site, struct arguments *arguments)
{
    const VkPhysicalDeviceMeshShaderPropertiesEXT *limits = &commands->device->features.mesh;
    if (is_checking(commands->device, CHECK_INDIRECT) && arguments->count) {
        struct job job;
        if (draw_limits(commands)->has_task)
            start_grid(&job, site, FAULT_TASK_GRID, limits->maxTaskWorkGroupCount, limits->maxTaskWorkGroupTotalCount);
        else
            start_grid(&job, site, FAULT_MESH_GRID, limits->maxMeshWorkGroupCount, limits->maxMeshWorkGroupTotalCount);
        job_check_indirect_draw(commands, &job, arguments);
    }
    return command_prepare(commands, site_name(site), POINT_GRAPHICS);
}

HOOK(void, CmdDrawMeshTasksIndirectEXT, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset,
     uint32_t drawCount, uint32_t stride)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct arguments a = {buffer, offset, drawCount, stride};
    if (prepare_indirect_mesh(commands, SITE_DrawMeshTasksIndirectEXT, &a))
        commands->device->next.CmdDrawMeshTasksIndirectEXT(commandBuffer, a.buffer, a.offset, a.count, a.stride);
}

HOOK(void, CmdDrawMeshTasksIndirectCountEXT, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset,
     VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct arguments a = {buffer, offset, maxDrawCount, stride, countBuffer, countBufferOffset};
    if (prepare_indirect_mesh(commands, SITE_DrawMeshTasksIndirectCountEXT, &a))
        commands->device->next.CmdDrawMeshTasksIndirectCountEXT(commandBuffer, a.buffer, a.offset, a.count_buffer,
                                                                a.count_offset, a.count, a.stride);
}

// `width_at` is in bytes. Conditional rendering does not discard a trace.
static bool prepare_trace(struct command_buffer *commands, enum command_site site, uint32_t width_at,
                          VkDeviceAddress *address)
{
    const struct features *features = &commands->device->features;
    const VkPhysicalDeviceLimits *device = &features->properties.limits;
    uint32_t limits[3];
    for (uint32_t axis = 0; axis < 3; axis++)
        limits[axis] =
            MIN((uint64_t)device->maxComputeWorkGroupCount[axis] * device->maxComputeWorkGroupSize[axis], UINT32_MAX);
    struct job job;
    struct mapped copy;
    start_grid(&job, site, FAULT_TRACE_GRID, limits, features->commands.max_rays);
    job_set_source(&job, *address, 0, job.words[ARGUMENTS_WANTED] = 1);
    job.words[GRID_AT] = width_at / sizeof(uint32_t);
    job.words[JOB_ELEMENT_WORDS] += job.words[GRID_AT];
    if (is_checking(commands->device, CHECK_INDIRECT) && job_open_batch(commands, KERNEL_ARGUMENTS, true) &&
        job_add_arguments(commands, &job, &copy))
        *address = copy.address + COPY_ELEMENTS * sizeof(uint32_t);
    return command_prepare(commands, site_name(site), POINT_RAY_TRACING);
}

HOOK(void, CmdTraceRaysIndirectKHR, VkCommandBuffer commandBuffer, const VkStridedDeviceAddressRegionKHR *generation,
     const VkStridedDeviceAddressRegionKHR *miss, const VkStridedDeviceAddressRegionKHR *hit,
     const VkStridedDeviceAddressRegionKHR *callable, VkDeviceAddress address)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (prepare_trace(commands, SITE_TraceRaysIndirectKHR, 0, &address))
        commands->device->next.CmdTraceRaysIndirectKHR(commandBuffer, generation, miss, hit, callable, address);
}

HOOK(void, CmdTraceRaysIndirect2KHR, VkCommandBuffer commandBuffer, VkDeviceAddress address)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (prepare_trace(commands, SITE_TraceRaysIndirect2KHR, offsetof(VkTraceRaysIndirectCommand2KHR, width), &address))
        commands->device->next.CmdTraceRaysIndirect2KHR(commandBuffer, address);
}
