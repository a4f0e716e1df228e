// Launches kernels, and collects their jobs.
#include "layer/checks/jobs.h"
#include "layer/pipeline.h"

#include <string.h>

enum {
    MOST_UNITS = 1 << 30,
    COMPUTE_OBJECT = 5, // the number of the stage's bit
};

static struct batch *create_batch(struct command_buffer *commands)
{
    struct batch *batch = recording_alloc(&commands->recording, sizeof(*batch));
    if (!batch)
        return nullptr;
    batch->lists = recording_map(&commands->recording, LISTS_BYTES, sizeof(uint64_t));
    if (!batch->lists.words)
        return nullptr;
    batch->is_simultaneous = commands->recording.is_simultaneous;
    return batch;
}

static void barrier(const struct command_buffer *commands, VkPipelineStageFlags from, VkPipelineStageFlags to)
{
    VkMemoryBarrier memory = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                              VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    commands->device->next.CmdPipelineBarrier(commands->handle, from, to, 0, 1, &memory, 0, nullptr, 0, nullptr);
}

static void restore_compute_state(struct command_buffer *commands)
{
    const struct functions *next = &commands->device->next;
    const struct bind_point *point = &commands->points[POINT_COMPUTE];
    const struct pipeline *object = commands->shader_objects[COMPUTE_OBJECT];
    if (point->uses_shader_objects && object)
        next->CmdBindShadersEXT(commands->handle, 1, &(VkShaderStageFlagBits){VK_SHADER_STAGE_COMPUTE_BIT},
                                &(VkShaderEXT){(VkShaderEXT)object->object.handle});
    else if (!point->uses_shader_objects && point->pipeline)
        next->CmdBindPipeline(commands->handle, VK_PIPELINE_BIND_POINT_COMPUTE, (VkPipeline)point->pipeline);
    push_state_lost(commands);
}

static const char *launch_obstacle(struct command_buffer *commands, uint32_t kernels)
{
    if (commands->is_protected)
        return "its command buffer is protected";
    if (!commands->can_compute)
        return "its queue cannot run compute shaders";
    if (commands->scope.counts_invocations)
        return "a query was counting compute invocations";
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++)
        if (kernels >> kernel & 1 && !checker_pipeline(commands->device, kernel, commands->scope.uses_heaps))
            return "the driver refused the pipeline that checks commands";
    return nullptr;
}

// Under conditional rendering a kernel is discarded together with the draws and dispatches that it serves.
static void launch(struct command_buffer *commands, struct batch *batch, uint32_t kernels, bool is_unconditional)
{
    struct device *device = commands->device;
    const struct scope *scope = &commands->scope;
    bool pauses = is_unconditional && scope->is_conditional;
    if (pauses)
        device->next.CmdEndConditionalRenderingEXT(commands->handle);
    barrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT);
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        if (!(kernels >> kernel & 1))
            continue;
        VkDeviceAddress list = list_address(batch->lists.address, kernel);
        VkDeviceSize grid = batch->lists.offset + (kernel * LIST_WORDS + LIST_GRID) * sizeof(uint32_t);
        device->next.CmdBindPipeline(commands->handle, VK_PIPELINE_BIND_POINT_COMPUTE,
                                     checker_pipeline(device, kernel, scope->uses_heaps));
        push_to_driver(commands, scope->uses_heaps, 0, sizeof(list), &list);
        device->next.CmdDispatchIndirect(commands->handle, batch->lists.buffer, grid);
        barrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
    }
    if (pauses)
        device->next.CmdBeginConditionalRenderingEXT(commands->handle, &scope->conditional);
    restore_compute_state(commands);
    batch->launched |= kernels;
    batch->is_conditional = scope->is_conditional && !pauses;
    batch->may_be_discarded = batch->is_conditional || scope->hides_predicate;
}

const char *batch_open(struct command_buffer *commands, uint32_t kernels, bool is_unconditional)
{
    struct scope *scope = &commands->scope;
    if (scope->batch && !(kernels & ~scope->batch->launched) && !(is_unconditional && scope->batch->is_conditional))
        return nullptr;
    bool cannot_pause = scope->hides_predicate || scope->predicate_address;
    const char *obstacle = is_unconditional && cannot_pause ? "it may run under conditional rendering"
                                                            : launch_obstacle(commands, kernels);
    if (obstacle)
        return obstacle;
    batch_close(commands, false);
    scope->batch = create_batch(commands);
    if (!scope->batch)
        return OUT_OF_MEMORY;
    launch(commands, scope->batch, kernels, is_unconditional);
    return nullptr;
}

bool batch_add(struct command_buffer *commands, struct task task)
{
    struct scope *scope = &commands->scope;
    if (task.units > MOST_UNITS - scope->units[task.kernel] || !array_push(nullptr, &scope->tasks, task))
        return false;
    scope->units[task.kernel] += task.units;
    return true;
}

static void fill_table(struct command_buffer *commands, struct batch *batch, enum kernel kernel)
{
    const struct scope *scope = &commands->scope;
    const struct task *first = scope->tasks.items + scope->inherited_tasks,
                      *end = scope->tasks.items + scope->tasks.count;
    uint32_t rows = 0, units = 0;
    struct mapped table = recording_map(&commands->recording, (end - first) * ROW_WORDS * sizeof(uint32_t), 4);
    for (const struct task *task = first; table.words && task < end; task++) {
        if (task->kernel != kernel)
            continue;
        uint32_t *row = table.words + (size_t)rows++ * ROW_WORDS;
        row[ROW_FIRST_UNIT] = units;
        store_address(row + ROW_JOB, task->job);
        units += task->units;
    }
    batch->tables[kernel] = (struct job_table){table.address, rows, units};
}

// Those that the batch's jobs need but that nobody foresaw.
static void launch_late(struct command_buffer *commands, uint32_t kernels, bool may_launch)
{
    struct scope *scope = &commands->scope;
    const char *obstacle = may_launch ? launch_obstacle(commands, kernels) : "its render pass is suspended";
    if (!obstacle)
        launch(commands, scope->batch, kernels, false);
    for (uint32_t i = scope->inherited_tasks; obstacle && i < scope->tasks.count; i++)
        if (scope->tasks.items[i].kernel == (enum kernel)__builtin_ctz(kernels))
            leave_unchecked(commands, obstacle);
}

void batch_add_part(struct command_buffer *commands, struct part part)
{
    struct recording *recording = &commands->recording;
    recording->has_failed |= !array_push(&recording->arena, &commands->scope.parts, part);
}

static struct batch *take_over_pass(struct command_buffer *commands)
{
    struct batch *batch = commands->scope.batch = create_batch(commands);
    if (batch)
        batch_add_part(commands, (struct part){batch});
    return batch;
}

void batch_close(struct command_buffer *commands, bool may_launch)
{
    struct scope *scope = &commands->scope;
    uint32_t needed = 0;
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++)
        needed |= (uint32_t)(scope->units[kernel] != 0) << kernel;
    if (scope->is_inherited && !commands->is_primary)
        scope->inherited_tasks = scope->tasks.count;
    else if (scope->is_inherited)
        take_over_pass(commands);
    else if (needed && !scope->batch)
        scope->batch = create_batch(commands);

    if (scope->batch) {
        if (!scope->is_inherited && needed & ~scope->batch->launched)
            launch_late(commands, needed & ~scope->batch->launched, may_launch);
        for (; needed; needed &= needed - 1)
            fill_table(commands, scope->batch, __builtin_ctz(needed));
        batch_set_route(commands->device, scope->batch, route_of(scope->batch));
    }
    scope->batch = nullptr;
    scope->tasks.count = scope->inherited_tasks;
    memset(scope->units, 0, sizeof(scope->units));
}

void batch_continue(struct command_buffer *commands, const struct scope *secondary)
{
    array_each(part, &secondary->parts)
        batch_add_part(commands, *part);
    bool is_suspended = secondary->is_in_pass && secondary->parts.count;
    const struct batch *before = is_suspended ? array_last(&secondary->parts).batch : nullptr;
    struct batch *batch = before ? take_over_pass(commands) : nullptr;
    if (batch)
        batch->launched = before->launched;
}
