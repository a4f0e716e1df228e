// The commands that open and close batches: render passes, barriers, queries and conditional rendering.
#include "layer/chain.h"
#include "layer/checks/jobs.h"

#define PASS_KERNELS (1u << KERNEL_ARGUMENTS | 1u << KERNEL_INDICES)

// What the dependencies of a render pass let its draws read.
static const struct feeding {
    bool from_inside;
} fed_from_outside = {false}, fed_from_inside = {true};

static uint32_t foreseen_kernels(const struct device *device, bool foresees_all)
{
    const unsigned indexed = SEEN_INDEX_BUFFER | SEEN_VERTEX_INPUT, seen = foresees_all ? ~0u : device->checker.seen;
    if (!(device->checker.checks & ~CHECK_BIT(CHECK_BUILD_INPUT)))
        return 0;
    if ((seen & indexed) == indexed && is_checking(device, CHECK_VERTEX_FETCH))
        return PASS_KERNELS;
    return seen & SEEN_INDIRECT_BUFFER ? 1u << KERNEL_ARGUMENTS : 0;
}

static void inherit_pass(struct scope *scope)
{
    scope->is_in_pass = scope->is_inherited = scope->starts_inside = true;
}

// A suspended pass may be resumed by a command buffer that is yet to be recorded, so it is ready for anything.
static void begin_pass(struct command_buffer *commands, const struct feeding *feeding, bool suspends)
{
    struct checker *checker = &commands->device->checker;
    struct scope *scope = &commands->scope;
    if (feeding)
        batch_close(commands, false);
    checker->unready_passes++; // before looking, so that a secondary sees either this or a launch
    uint32_t kernels = foreseen_kernels(commands->device, suspends);
    scope->is_ahead = kernels && !batch_open(commands, kernels, false);
    scope->is_unready = !scope->is_ahead;
    if (scope->is_ahead)
        checker->unready_passes--;
    else
        batch_close(commands, false);
    scope->is_in_pass = true;
    scope->feeds_itself = feeding && feeding->from_inside;
    if (suspends)
        batch_add_part(commands, (struct part){scope->batch, .begins = true});
}

void scope_abandon(struct command_buffer *commands)
{
    if (commands->scope.is_unready)
        commands->device->checker.unready_passes--;
    commands->scope.is_unready = false;
}

static void end_pass(struct command_buffer *commands, bool may_launch)
{
    struct scope *scope = &commands->scope;
    batch_close(commands, may_launch);
    scope_abandon(commands);
    scope->is_in_pass = scope->is_inherited = scope->is_ahead = scope->feeds_itself = false;
    if (scope->parts.count && array_last(&scope->parts).begins) // it was resumed in place, and needs no link
        scope->parts.count--;
}

// A secondary cannot see the pass that it will run in. But once passes are being given a launch, and none is left open
// from before, every pass that can still execute it has one.
bool pass_checks_ahead(struct command_buffer *commands)
{
    struct device *device = commands->device;
    struct scope *scope = &commands->scope;
    if (!scope->is_ahead && scope->is_inherited && commands->can_compute && !commands->is_protected &&
        !scope->counts_invocations)
        scope->is_ahead = foreseen_kernels(device, false) && !device->checker.unready_passes &&
                          checker_pipeline(device, KERNEL_ARGUMENTS, scope->uses_heaps);
    return scope->is_ahead;
}

static bool counts_compute(VkQueryPipelineStatisticFlags statistics)
{
    return statistics & VK_QUERY_PIPELINE_STATISTIC_COMPUTE_SHADER_INVOCATIONS_BIT;
}

static const struct feeding *feeding_of(struct command_buffer *commands, VkRenderPass pass)
{
    return handles_get(&commands->device->checker.feeding_passes, (uint64_t)pass);
}

void scope_begin_command_buffer(struct command_buffer *commands, const VkCommandBufferBeginInfo *info)
{
    struct scope *scope = &commands->scope;
    scope_abandon(commands);
    *scope = (struct scope){{scope->tasks.items, 0, scope->tasks.capacity}};
    vertex_state_reset(&commands->vertices);
    const VkCommandBufferInheritanceInfo *inherited = commands->is_primary ? nullptr : info->pInheritanceInfo;
    if (!inherited)
        return;
    const VkCommandBufferInheritanceConditionalRenderingInfoEXT *conditional =
        chain_find(inherited->pNext, VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_CONDITIONAL_RENDERING_INFO_EXT);
    const VkCommandBufferInheritanceDescriptorHeapInfoEXT *heaps =
        chain_find(inherited->pNext, VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_DESCRIPTOR_HEAP_INFO_EXT);
    scope->hides_predicate = conditional && conditional->conditionalRenderingEnable;
    scope->uses_heaps = heaps && (heaps->pResourceHeapBindInfo || heaps->pSamplerHeapBindInfo);
    scope->counts_invocations = counts_compute(inherited->pipelineStatistics);
    if (info->flags & VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT) {
        inherit_pass(scope);
        scope->feeds_itself = feeding_of(commands, inherited->renderPass) == &fed_from_inside;
    }
}

void scope_end_command_buffer(struct command_buffer *commands)
{
    batch_close(commands, false);
    scope_abandon(commands);
}

void scope_begin_rendering(struct command_buffer *commands, VkRenderingFlags flags)
{
    if (!(flags & VK_RENDERING_RESUMING_BIT))
        begin_pass(commands, nullptr, flags & VK_RENDERING_SUSPENDING_BIT);
    else if (!commands->scope.is_in_pass)
        inherit_pass(&commands->scope);
}

void scope_execute_commands(struct command_buffer *commands, const struct command_buffer *secondary)
{
    struct scope *scope = &commands->scope;
    const struct scope *inner = &secondary->scope;
    vertex_state_reset(&commands->vertices);
    if (inner->starts_inside && !scope->is_in_pass)
        inherit_pass(scope);
    for (uint32_t i = 0; i < inner->inherited_tasks; i++)
        commands->recording.has_failed |= !batch_add(commands, inner->tasks.items[i]);
    if (inner->is_inherited)
        return;
    end_pass(commands, false);
    batch_continue(commands, inner);
    scope->is_in_pass = inner->is_in_pass;
    scope->is_ahead = scope->batch;
}

static void synchronize(struct command_buffer *commands)
{
    if (commands->scope.batch && !commands->scope.is_in_pass)
        batch_close(commands, false);
}

void scope_lose_track(struct command_buffer *commands)
{
    synchronize(commands);
    commands->scope.hides_predicate = commands->vertices.is_unknown = true;
}

#define SYNCHRONIZING_HOOK(function, arguments, ...)                                                                   \
    HOOK(void, function, VkCommandBuffer commandBuffer, __VA_ARGS__)                                                   \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        synchronize(commands);                                                                                         \
        commands->device->next.function arguments;                                                                     \
    }
SYNCHRONIZING_HOOK(CmdPipelineBarrier,
                   (commandBuffer, from, to, flags, count, memory, buffer_count, buffers, image_count, images),
                   VkPipelineStageFlags from, VkPipelineStageFlags to, VkDependencyFlags flags, uint32_t count,
                   const VkMemoryBarrier *memory, uint32_t buffer_count, const VkBufferMemoryBarrier *buffers,
                   uint32_t image_count, const VkImageMemoryBarrier *images)
SYNCHRONIZING_HOOK(CmdWaitEvents,
                   (commandBuffer, event_count, events, from, to, count, memory, buffer_count, buffers, image_count,
                    images),
                   uint32_t event_count, const VkEvent *events, VkPipelineStageFlags from, VkPipelineStageFlags to,
                   uint32_t count, const VkMemoryBarrier *memory, uint32_t buffer_count,
                   const VkBufferMemoryBarrier *buffers, uint32_t image_count, const VkImageMemoryBarrier *images)
SYNCHRONIZING_HOOK(CmdPipelineBarrier2, (commandBuffer, info), const VkDependencyInfo *info)
SYNCHRONIZING_HOOK(CmdWaitEvents2, (commandBuffer, count, events, infos), uint32_t count, const VkEvent *events,
                   const VkDependencyInfo *infos)

HOOK(void, CmdBeginRenderPass, VkCommandBuffer commandBuffer, const VkRenderPassBeginInfo *pRenderPassBegin,
     VkSubpassContents contents)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    begin_pass(commands, feeding_of(commands, pRenderPassBegin->renderPass), false);
    commands->device->next.CmdBeginRenderPass(commandBuffer, pRenderPassBegin, contents);
}

HOOK(void, CmdBeginRenderPass2, VkCommandBuffer commandBuffer, const VkRenderPassBeginInfo *pRenderPassBegin,
     const VkSubpassBeginInfo *pSubpassBeginInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    begin_pass(commands, feeding_of(commands, pRenderPassBegin->renderPass), false);
    commands->device->next.CmdBeginRenderPass2(commandBuffer, pRenderPassBegin, pSubpassBeginInfo);
}

#define ENDING_HOOK(function, arguments, ...)                                                                          \
    HOOK(void, function, __VA_ARGS__)                                                                                  \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        commands->device->next.function arguments;                                                                     \
        if (!commands->is_suspended)                                                                                   \
            end_pass(commands, true);                                                                                  \
    }
ENDING_HOOK(CmdEndRenderPass, (commandBuffer), VkCommandBuffer commandBuffer)
ENDING_HOOK(CmdEndRenderPass2, (commandBuffer, info), VkCommandBuffer commandBuffer, const VkSubpassEndInfo *info)
ENDING_HOOK(CmdEndRendering, (commandBuffer), VkCommandBuffer commandBuffer)
ENDING_HOOK(CmdEndRendering2KHR, (commandBuffer, info), VkCommandBuffer commandBuffer,
            const VkRenderingEndInfoKHR *info)

static const struct feeding *add_dependency(const struct feeding *feeding, uint32_t from, uint32_t to,
                                            VkAccessFlags2 written, VkPipelineStageFlags2 reading_stages)
{
    const VkAccessFlags2 buffer_writes = VK_ACCESS_2_SHADER_WRITE_BIT | VK_ACCESS_2_SHADER_STORAGE_WRITE_BIT |
                                         VK_ACCESS_2_MEMORY_WRITE_BIT | VK_ACCESS_2_TRANSFORM_FEEDBACK_WRITE_BIT_EXT |
                                         VK_ACCESS_2_TRANSFORM_FEEDBACK_COUNTER_WRITE_BIT_EXT;
    const VkPipelineStageFlags2 early_stages =
        VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT |
        VK_PIPELINE_STAGE_2_INDEX_INPUT_BIT | VK_PIPELINE_STAGE_2_CONDITIONAL_RENDERING_BIT_EXT |
        VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT | VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
    if (to == VK_SUBPASS_EXTERNAL || !(reading_stages & early_stages))
        return feeding;
    if (from != VK_SUBPASS_EXTERNAL && written & buffer_writes)
        return &fed_from_inside;
    return feeding ? feeding : &fed_from_outside; // perhaps as the end of a chain of dependencies
}

static VkResult track_pass(struct device *device, VkResult result, const VkRenderPass *pass,
                           const VkAllocationCallbacks *allocator, const struct feeding *feeding)
{
    if (result != VK_SUCCESS || !feeding ||
        handles_add(&device->checker.feeding_passes, (uint64_t)*pass, (void *)feeding))
        return result;
    device->next.DestroyRenderPass(device->handle, *pass, allocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(VkResult, CreateRenderPass, VkDevice handle, const VkRenderPassCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkRenderPass *pRenderPass)
{
    struct device *device = device_of(handle);
    const struct feeding *feeding = nullptr;
    for (uint32_t i = 0; i < pCreateInfo->dependencyCount; i++) {
        const VkSubpassDependency *d = &pCreateInfo->pDependencies[i];
        feeding = add_dependency(feeding, d->srcSubpass, d->dstSubpass, d->srcAccessMask, d->dstStageMask);
    }
    return track_pass(device, device->next.CreateRenderPass(handle, pCreateInfo, pAllocator, pRenderPass), pRenderPass,
                      pAllocator, feeding);
}

HOOK(VkResult, CreateRenderPass2, VkDevice handle, const VkRenderPassCreateInfo2 *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkRenderPass *pRenderPass)
{
    struct device *device = device_of(handle);
    const struct feeding *feeding = nullptr;
    for (uint32_t i = 0; i < pCreateInfo->dependencyCount; i++) {
        const VkSubpassDependency2 *d = &pCreateInfo->pDependencies[i];
        const VkMemoryBarrier2 *wide = chain_find(d->pNext, VK_STRUCTURE_TYPE_MEMORY_BARRIER_2);
        feeding = add_dependency(feeding, d->srcSubpass, d->dstSubpass, wide ? wide->srcAccessMask : d->srcAccessMask,
                                 wide ? wide->dstStageMask : d->dstStageMask);
    }
    return track_pass(device, device->next.CreateRenderPass2(handle, pCreateInfo, pAllocator, pRenderPass), pRenderPass,
                      pAllocator, feeding);
}

HOOK(void, DestroyRenderPass, VkDevice handle, VkRenderPass renderPass, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    handles_remove(&device->checker.feeding_passes, (uint64_t)renderPass);
    device->next.DestroyRenderPass(handle, renderPass, pAllocator);
}

HOOK(VkResult, CreateQueryPool, VkDevice handle, const VkQueryPoolCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkQueryPool *pQueryPool)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateQueryPool(handle, pCreateInfo, pAllocator, pQueryPool);
    if (result != VK_SUCCESS || pCreateInfo->queryType != VK_QUERY_TYPE_PIPELINE_STATISTICS ||
        !counts_compute(pCreateInfo->pipelineStatistics) ||
        handles_add(&device->checker.counting_pools, (uint64_t)*pQueryPool, device))
        return result;
    device->next.DestroyQueryPool(handle, *pQueryPool, pAllocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, DestroyQueryPool, VkDevice handle, VkQueryPool queryPool, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    handles_remove(&device->checker.counting_pools, (uint64_t)queryPool);
    device->next.DestroyQueryPool(handle, queryPool, pAllocator);
}

// Nothing can be launched inside such a query, so a batch is opened ahead of it.
static struct command_buffer *begin_query(VkCommandBuffer handle, VkQueryPool pool)
{
    struct command_buffer *commands = command_buffer_of(handle);
    if (!handles_get(&commands->device->checker.counting_pools, (uint64_t)pool))
        return commands;
    uint32_t kernels = foreseen_kernels(commands->device, false);
    if (kernels && !commands->scope.is_in_pass)
        batch_open(commands, kernels, false);
    commands->scope.counts_invocations = true;
    commands->scope.counting_pool = pool;
    return commands;
}

static struct command_buffer *end_query(VkCommandBuffer handle, VkQueryPool pool)
{
    struct command_buffer *commands = command_buffer_of(handle);
    if (pool == commands->scope.counting_pool)
        commands->scope.counts_invocations = false;
    return commands;
}

HOOK(void, CmdBeginQuery, VkCommandBuffer commandBuffer, VkQueryPool queryPool, uint32_t query,
     VkQueryControlFlags flags)
{
    begin_query(commandBuffer, queryPool)->device->next.CmdBeginQuery(commandBuffer, queryPool, query, flags);
}

HOOK(void, CmdBeginQueryIndexedEXT, VkCommandBuffer commandBuffer, VkQueryPool queryPool, uint32_t query,
     VkQueryControlFlags flags, uint32_t index)
{
    const struct device *device = begin_query(commandBuffer, queryPool)->device;
    device->next.CmdBeginQueryIndexedEXT(commandBuffer, queryPool, query, flags, index);
}

HOOK(void, CmdEndQuery, VkCommandBuffer commandBuffer, VkQueryPool queryPool, uint32_t query)
{
    end_query(commandBuffer, queryPool)->device->next.CmdEndQuery(commandBuffer, queryPool, query);
}

HOOK(void, CmdEndQueryIndexedEXT, VkCommandBuffer commandBuffer, VkQueryPool queryPool, uint32_t query, uint32_t index)
{
    end_query(commandBuffer, queryPool)->device->next.CmdEndQueryIndexedEXT(commandBuffer, queryPool, query, index);
}

HOOK(void, CmdBeginConditionalRenderingEXT, VkCommandBuffer commandBuffer,
     const VkConditionalRenderingBeginInfoEXT *pConditionalRenderingBegin)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    commands->scope.is_conditional = true;
    commands->scope.conditional = *pConditionalRenderingBegin;
    commands->scope.conditional.pNext = nullptr;
    commands->device->next.CmdBeginConditionalRenderingEXT(commandBuffer, pConditionalRenderingBegin);
}

HOOK(void, CmdEndConditionalRenderingEXT, VkCommandBuffer commandBuffer)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    synchronize(commands);
    commands->scope.is_conditional = false;
    commands->scope.predicate_address = 0;
    commands->device->next.CmdEndConditionalRenderingEXT(commandBuffer);
}

// Push constants would unbind the app's heaps, and push data its sets, so a launch follows the model last used.
#define MODEL_HOOK(function, is_heap, arguments, ...)                                                                  \
    HOOK(void, function, VkCommandBuffer commandBuffer, __VA_ARGS__)                                                   \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        commands->scope.uses_heaps = is_heap;                                                                          \
        commands->device->next.function arguments;                                                                     \
    }
MODEL_HOOK(CmdBindResourceHeapEXT, true, (commandBuffer, info), const VkBindHeapInfoEXT *info)
MODEL_HOOK(CmdBindSamplerHeapEXT, true, (commandBuffer, info), const VkBindHeapInfoEXT *info)
MODEL_HOOK(CmdBindDescriptorBuffersEXT, false, (commandBuffer, count, infos), uint32_t count,
           const VkDescriptorBufferBindingInfoEXT *infos)
