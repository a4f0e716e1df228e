// Launches kernels, and fills in their lists.
#include "layer/checks/jobs.h"
#include "layer/pipeline.h"

#include <string.h>

enum {
    LIST_BYTES = LIST_WORDS * sizeof(uint32_t),
    WIDEST_GRID = 32768,
    MOST_UNITS = 1 << 30,
    COMPUTE_OBJECT = 5, // the number of the stage's bit
};

static uint32_t *list_of(const struct batch *batch, enum kernel kernel)
{
    return batch->lists.words + kernel * LIST_WORDS;
}

static VkDeviceAddress list_address(const struct batch *batch, enum kernel kernel)
{
    return batch->lists.address + (VkDeviceSize)kernel * LIST_BYTES;
}

static struct batch *create_batch(struct command_buffer *commands)
{
    struct batch *batch = recording_alloc(&commands->recording, sizeof(*batch));
    if (!batch)
        return nullptr;
    batch->lists = recording_map(&commands->recording, (VkDeviceSize)KERNEL_COUNT * LIST_BYTES, sizeof(uint64_t));
    if (!batch->lists.words)
        return nullptr;
    memset(batch->lists.words, 0, batch->lists.size);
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
        VkDeviceAddress list = list_address(batch, kernel);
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

static void fill_list(struct command_buffer *commands, struct batch *batch, enum kernel kernel)
{
    const struct scope *scope = &commands->scope;
    const struct task *first = scope->tasks.items + scope->inherited_tasks,
                      *end = scope->tasks.items + scope->tasks.count;
    uint32_t *list = list_of(batch, kernel), rows = 0, units = 0;
    struct mapped table = recording_map(&commands->recording, (end - first) * ROW_WORDS * sizeof(uint32_t), 4);
    for (const struct task *task = first; table.words && task < end; task++) {
        if (task->kernel != kernel)
            continue;
        uint32_t *row = table.words + (size_t)rows++ * ROW_WORDS;
        row[ROW_FIRST_UNIT] = units;
        store_address(row + ROW_JOB, task->job);
        units += task->units;
    }
    store_address(list + LIST_TABLE, table.address);
    list[LIST_ROWS] = rows;
    list[LIST_UNITS] = units;
    batch->groups[kernel] = kernel == KERNEL_INDICES ? units : (units + GROUP_SIZE - 1) / GROUP_SIZE;
}

// Gives the first batch's launch a grid with a layer for each batch that follows from it.
static void publish(const struct device *device, const struct batch *first)
{
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        uint32_t *list = list_of(first, kernel), groups = 0, layers = 0;
        for (const struct batch *batch = first; batch; batch = batch->next, layers++) {
            store_address(list_of(batch, kernel) + LIST_NEXT, list_address(batch->next ? batch->next : batch, kernel));
            groups = MAX(groups, batch->groups[kernel]);
        }
        store_address(list + LIST_ROOT, device->root.address);
        list[LIST_GRID] = MIN(groups, WIDEST_GRID);
        list[LIST_GRID + 1] = (groups + WIDEST_GRID - 1) / WIDEST_GRID;
        list[LIST_GRID + 2] = layers;
    }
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

void batch_close(struct command_buffer *commands, bool may_launch)
{
    struct scope *scope = &commands->scope;
    uint32_t needed = 0;
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++)
        needed |= (uint32_t)(scope->units[kernel] != 0) << kernel;
    if (scope->is_inherited && !commands->is_primary)
        scope->inherited_tasks = scope->tasks.count;
    else if (scope->is_inherited)
        scope->batch = scope->leading = create_batch(commands);
    else if (needed && !scope->batch)
        scope->batch = create_batch(commands);

    if (scope->batch) {
        if (!scope->is_inherited && needed & ~scope->batch->launched)
            launch_late(commands, needed & ~scope->batch->launched, may_launch);
        for (; needed; needed &= needed - 1)
            fill_list(commands, scope->batch, __builtin_ctz(needed));
        publish(commands->device, scope->batch);
    }
    scope->batch = nullptr;
    scope->tasks.count = scope->inherited_tasks;
    memset(scope->units, 0, sizeof(scope->units));
}

static void append(struct batch_chain *chain, struct batch *batch)
{
    batch->next = nullptr;
    chain->last = chain->last->next = batch;
}

static void keep_continuation(struct command_buffer *commands, struct continuation continuation)
{
    struct recording *recording = &commands->recording;
    recording->has_failed |= !array_push(&recording->arena, &commands->scope.continuations, continuation);
}

void batch_continue(struct command_buffer *commands, const struct scope *secondary)
{
    struct scope *scope = &commands->scope;
    array_each(continuation, &secondary->continuations)
        keep_continuation(commands, *continuation);
    scope->batch = secondary->chain.first ? create_batch(commands) : nullptr;
    if (!scope->batch)
        return;
    scope->batch->launched = secondary->chain.first->launched;
    scope->chain = (struct batch_chain){secondary->chain.first, scope->batch};
    keep_continuation(commands, (struct continuation){secondary->chain, scope->batch});
}

// An earlier submission may still be reading the lists, so none is published until its chain is whole.
static void link_continuations(const struct command_buffer *commands)
{
    const struct scope *scope = &commands->scope;
    array_each(continuation, &scope->continuations)
        append(&(struct batch_chain){continuation->before.first, continuation->before.last}, continuation->batch);
    array_each(continuation, &scope->continuations)
        if (continuation->before.first != scope->chain.first)
            publish(commands->device, continuation->before.first);
}

static bool replaces_chain(const struct scope *scope)
{
    return !scope->is_inherited && (scope->starts_inside || scope->is_in_pass);
}

void batch_submit(struct batch_chain *chain, const struct command_buffer *commands)
{
    const struct scope *scope = &commands->scope;
    link_continuations(commands);
    if (scope->leading && chain->first) {
        append(chain, scope->leading);
        if (!scope->is_inherited)
            publish(commands->device, chain->first);
    }
    if (replaces_chain(scope))
        *chain = scope->chain;
}

static bool leads_elsewhere(const struct batch *batch, const struct batch *successor)
{
    return batch->is_simultaneous && batch->next && batch->next != successor;
}

bool batch_would_relink(struct batch_chain *chain, const struct command_buffer *commands)
{
    const struct scope *scope = &commands->scope;
    bool relinks = false;
    array_each(continuation, &scope->continuations)
        relinks |= leads_elsewhere(continuation->before.last, continuation->batch);
    if (scope->leading && chain->first) {
        relinks |= leads_elsewhere(chain->last, scope->leading);
        chain->last = scope->leading;
    }
    if (replaces_chain(scope))
        *chain = scope->chain;
    return relinks;
}
