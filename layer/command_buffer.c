// Command pools, and the life of a command buffer.
#include "layer/command_buffer.h"

#include <string.h>

// Keeps the structs of freed command buffers with their memory, so that short-lived ones cost no allocation.
struct command_pool {
    bool is_protected, can_compute;
    uint32_t family;
    struct command_buffer *in_use, *spare;
};

static struct handles command_buffers;

[[gnu::destructor]] static void forget_command_buffers()
{
    handles_free_if_empty(&command_buffers);
}

struct command_buffer *command_buffer_of(VkCommandBuffer handle)
{
    return handles_get(&command_buffers, (uintptr_t)handle);
}

static struct command_buffer *create_command_buffer(struct device *device)
{
    uint32_t constants = device->push_range.size;
    struct command_buffer *commands =
        calloc(1, sizeof(*commands) + (size_t)POINT_COUNT * constants + device->features.push_data_size);
    if (!commands)
        return nullptr;
    commands->device = commands->recording.device = device;
    commands->recording.owner = &commands->object;
    for (uint32_t i = 0; i < PUSH_BANKS; i++)
        commands->banks[i].bytes = (char *)(commands + 1) + (size_t)i * constants;
    return commands;
}

static bool add_command_buffer(struct device *device, struct command_pool *pool, VkCommandBuffer handle,
                               VkCommandBufferLevel level)
{
    if (!pool->spare)
        pool->spare = create_command_buffer(device);
    struct command_buffer *commands = pool->spare;
    if (!commands || !handles_add(&command_buffers, (uintptr_t)handle, commands))
        return false;
    pool->spare = commands->next;
    commands->object = (struct object){VK_OBJECT_TYPE_COMMAND_BUFFER, (uintptr_t)handle};
    commands->handle = handle;
    commands->is_primary = level == VK_COMMAND_BUFFER_LEVEL_PRIMARY;
    commands->is_protected = pool->is_protected;
    commands->can_compute = pool->can_compute;
    commands->family = pool->family;
    commands->pool = pool;
    commands->next = pool->in_use;
    if (commands->next)
        commands->next->link = &commands->next;
    commands->link = &pool->in_use;
    pool->in_use = commands;
    return true;
}

static void remove_command_buffer(struct command_buffer *commands)
{
    if (!commands)
        return;
    recording_reset(&commands->recording);
    scope_abandon(commands);
    handles_remove(&command_buffers, (uintptr_t)commands->handle);
    object_set_name(commands->device, &commands->object, nullptr);
    *commands->link = commands->next;
    if (commands->next)
        commands->next->link = commands->link;
    commands->next = commands->pool->spare;
    commands->pool->spare = commands;
}

static void trim(struct command_pool *pool)
{
    while (pool && pool->spare) {
        struct command_buffer *commands = pool->spare;
        pool->spare = commands->next;
        recording_free(&commands->recording);
        array_free(&commands->scope.tasks);
        free(commands);
    }
}

static void destroy_pool(void *value)
{
    struct command_pool *pool = value;
    while (pool && pool->in_use)
        remove_command_buffer(pool->in_use);
    trim(pool);
    free(pool);
}

void command_pools_free(struct device *device)
{
    handles_free(&device->objects[KIND_COMMAND_POOL], destroy_pool);
}

HOOK(VkResult, CreateCommandPool, VkDevice handle, const VkCommandPoolCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkCommandPool *pCommandPool)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateCommandPool(handle, pCreateInfo, pAllocator, pCommandPool);
    if (result != VK_SUCCESS)
        return result;
    struct command_pool *pool = calloc(1, sizeof(*pool));
    if (pool && object_add(device, KIND_COMMAND_POOL, *pCommandPool, pool)) {
        pool->is_protected = pCreateInfo->flags & VK_COMMAND_POOL_CREATE_PROTECTED_BIT;
        pool->can_compute = device->features.commands.computing_families >> pCreateInfo->queueFamilyIndex % 64 & 1;
        pool->family = pCreateInfo->queueFamilyIndex;
        return result;
    }
    free(pool);
    device->next.DestroyCommandPool(handle, *pCommandPool, pAllocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, DestroyCommandPool, VkDevice handle, VkCommandPool commandPool, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    destroy_pool(object_remove(device, KIND_COMMAND_POOL, commandPool));
    device->next.DestroyCommandPool(handle, commandPool, pAllocator);
}

HOOK(void, TrimCommandPool, VkDevice handle, VkCommandPool commandPool, VkCommandPoolTrimFlags flags)
{
    struct device *device = device_of(handle);
    trim(object_find(device, KIND_COMMAND_POOL, commandPool));
    device->next.TrimCommandPool(handle, commandPool, flags);
}

HOOK(VkResult, AllocateCommandBuffers, VkDevice handle, const VkCommandBufferAllocateInfo *pAllocateInfo,
     VkCommandBuffer *pCommandBuffers)
{
    struct device *device = device_of(handle);
    struct command_pool *pool = object_find(device, KIND_COMMAND_POOL, pAllocateInfo->commandPool);
    VkResult result = device->next.AllocateCommandBuffers(handle, pAllocateInfo, pCommandBuffers);
    uint32_t count = pAllocateInfo->commandBufferCount, added = 0;
    if (result != VK_SUCCESS)
        return result;
    while (added < count && add_command_buffer(device, pool, pCommandBuffers[added], pAllocateInfo->level))
        added++;
    if (added == count)
        return result;
    while (added--)
        remove_command_buffer(pool->in_use);
    device->next.FreeCommandBuffers(handle, pAllocateInfo->commandPool, count, pCommandBuffers);
    memset(pCommandBuffers, 0, count * sizeof(VkCommandBuffer));
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, FreeCommandBuffers, VkDevice handle, VkCommandPool commandPool, uint32_t commandBufferCount,
     const VkCommandBuffer *pCommandBuffers)
{
    for (uint32_t i = 0; i < commandBufferCount; i++)
        remove_command_buffer(command_buffer_of(pCommandBuffers[i]));
    device_of(handle)->next.FreeCommandBuffers(handle, commandPool, commandBufferCount, pCommandBuffers);
}

// Resetting needs no hook: the old recording stays, for any record that names it, until a new one begins.
HOOK(VkResult, BeginCommandBuffer, VkCommandBuffer commandBuffer, const VkCommandBufferBeginInfo *pBeginInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    recording_reset(&commands->recording);
    commands->recording.is_simultaneous = pBeginInfo->flags & VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    scope_begin_command_buffer(commands, pBeginInfo);
    commands->action_count = 0;
    commands->is_suspended = commands->resumes = false;
    commands->driver_bank = nullptr;
    commands->zeros = (struct mapped){};
    memset(commands->shader_objects, 0, sizeof(commands->shader_objects));
    for (uint32_t i = 0; i < PUSH_BANKS; i++)
        commands->banks[i].end = 0;
    for (uint32_t i = 0; i < POINT_COUNT; i++)
        memset(&commands->points[i], 0, offsetof(struct bind_point, sets));
    return commands->device->next.BeginCommandBuffer(commandBuffer, pBeginInfo);
}

// Makes the log visible to the host, and then says so with an event. Neither holds up later commands.
static void signal_end(struct command_buffer *commands)
{
    struct device *device = commands->device;
    struct recording *recording = &commands->recording;
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
    device->next.CmdPipelineBarrier(commands->handle, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0,
                                    1, &barrier, 0, nullptr, 0, nullptr);
    VkEventCreateInfo info = {VK_STRUCTURE_TYPE_EVENT_CREATE_INFO};
    if (!recording->event && device->next.CreateEvent(device->handle, &info, nullptr, &recording->event) != VK_SUCCESS)
        recording->event = VK_NULL_HANDLE;
    recording->sets_event = recording->event;
    if (recording->sets_event)
        device->next.CmdSetEvent(commands->handle, recording->event, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
}

HOOK(VkResult, EndCommandBuffer, VkCommandBuffer commandBuffer)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct recording *recording = &commands->recording;
    scope_end_command_buffer(commands);
    // Nothing may come between the parts of a render pass instance, so the one that ends it signals for all.
    recording->has_work |= commands->resumes;
    if (recording->has_work && commands->is_primary && !commands->is_suspended && !commands->is_protected)
        signal_end(commands);
    recording_list(recording);
    VkResult result = commands->device->next.EndCommandBuffer(commandBuffer);
    return result == VK_SUCCESS && recording->has_failed ? VK_ERROR_OUT_OF_HOST_MEMORY : result;
}

HOOK(void, CmdBeginRendering, VkCommandBuffer commandBuffer, const VkRenderingInfo *pRenderingInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    commands->is_suspended = pRenderingInfo->flags & VK_RENDERING_SUSPENDING_BIT;
    commands->resumes |= pRenderingInfo->flags & VK_RENDERING_RESUMING_BIT;
    scope_begin_rendering(commands, pRenderingInfo->flags);
    commands->device->next.CmdBeginRendering(commandBuffer, pRenderingInfo);
}

HOOK(void, CmdExecuteCommands, VkCommandBuffer commandBuffer, uint32_t commandBufferCount,
     const VkCommandBuffer *pCommandBuffers)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct recording *recording = &commands->recording;
    for (uint32_t i = 0; i < commandBufferCount; i++) {
        struct command_buffer *secondary = command_buffer_of(pCommandBuffers[i]);
        scope_execute_commands(commands, secondary);
        if (secondary->is_suspended || secondary->resumes)
            commands->is_suspended = secondary->is_suspended;
        commands->resumes |= secondary->resumes;
        if (secondary->recording.has_work) {
            recording->has_work = true;
            recording->has_failed |= !array_push(nullptr, &recording->secondaries,
                                                 (struct executed){&secondary->recording, recording->label});
        }
    }
    push_state_lost(commands);
    commands->device->next.CmdExecuteCommands(commandBuffer, commandBufferCount, pCommandBuffers);
}

HOOK(void, CmdBeginDebugUtilsLabelEXT, VkCommandBuffer commandBuffer, const VkDebugUtilsLabelEXT *pLabelInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    recording_begin_label(&commands->recording, pLabelInfo->pLabelName);
    commands->device->next.CmdBeginDebugUtilsLabelEXT(commandBuffer, pLabelInfo);
}

HOOK(void, CmdEndDebugUtilsLabelEXT, VkCommandBuffer commandBuffer)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    recording_end_label(&commands->recording);
    commands->device->next.CmdEndDebugUtilsLabelEXT(commandBuffer);
}

HOOK(void, CmdDebugMarkerBeginEXT, VkCommandBuffer commandBuffer, const VkDebugMarkerMarkerInfoEXT *pMarkerInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    recording_begin_label(&commands->recording, pMarkerInfo->pMarkerName);
    commands->device->next.CmdDebugMarkerBeginEXT(commandBuffer, pMarkerInfo);
}

HOOK(void, CmdDebugMarkerEndEXT, VkCommandBuffer commandBuffer)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    recording_end_label(&commands->recording);
    commands->device->next.CmdDebugMarkerEndEXT(commandBuffer);
}
