#include "layer/submit.h"

#include "layer/chain.h"
#include "layer/checks/detour.h"

#include <string.h>

static struct submitted submitted_in(const struct submit *submit, uint32_t index)
{
    if (submit->infos)
        return (struct submitted){submit->infos[index].pCommandBuffers, sizeof(VkCommandBuffer),
                                  submit->infos[index].commandBufferCount};
    const VkSubmitInfo2 *info = &submit->infos2[index];
    return (struct submitted){info->commandBufferInfoCount ? &info->pCommandBufferInfos->commandBuffer : nullptr,
                              sizeof(VkCommandBufferSubmitInfo), info->commandBufferInfoCount};
}

// A copy of the items with one more at each end.
static void *enclose(struct arena *arena, const void *before, const void *items, uint32_t count, const void *after,
                     size_t size)
{
    char *copy = arena_alloc(arena, (size_t)count + 2, size);
    if (copy) {
        memcpy(copy, before, size);
        memcpy(copy + size, items, count * size);
        memcpy(copy + size + count * size, after, size);
    }
    return copy;
}

static bool insert_detour(struct arena *arena, VkSubmitInfo *info, const struct detour *detour)
{
    uint32_t count = info->commandBufferCount;
    info->pCommandBuffers =
        enclose(arena, &detour->before, info->pCommandBuffers, count, &detour->after, sizeof(VkCommandBuffer));
    info->commandBufferCount += 2;
    if (!chain_find(info->pNext, VK_STRUCTURE_TYPE_DEVICE_GROUP_SUBMIT_INFO))
        return info->pCommandBuffers;
    VkDeviceGroupSubmitInfo *group = chain_edit(arena, &info->pNext, VK_STRUCTURE_TYPE_DEVICE_GROUP_SUBMIT_INFO);
    if (!group)
        return false;
    const uint32_t mask = 1; // a group of several devices has no checks, and so no detours
    group->pCommandBufferDeviceMasks =
        enclose(arena, &mask, group->pCommandBufferDeviceMasks, group->commandBufferCount, &mask, sizeof(mask));
    group->commandBufferCount += 2;
    return info->pCommandBuffers && group->pCommandBufferDeviceMasks;
}

static bool insert_detour2(struct arena *arena, VkSubmitInfo2 *info, const struct detour *detour)
{
    VkCommandBufferSubmitInfo before = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr, detour->before},
                              after = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr, detour->after};
    info->pCommandBufferInfos =
        enclose(arena, &before, info->pCommandBufferInfos, info->commandBufferInfoCount, &after, sizeof(before));
    info->commandBufferInfoCount += 2;
    return info->pCommandBufferInfos;
}

static bool copy_infos(struct submit *submit)
{
    if (submit->infos)
        submit->infos = arena_copy(&submit->arena, submit->infos, submit->count, sizeof(VkSubmitInfo));
    else
        submit->infos2 = arena_copy(&submit->arena, submit->infos2, submit->count, sizeof(VkSubmitInfo2));
    return submit->infos || submit->infos2;
}

static VkResult take_detour(struct submit *submit, uint32_t index)
{
    if (!submit->detours && !copy_infos(submit))
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    VkResult result = detour_add(submit->device, submitted_in(submit, index), &submit->detours);
    if (result != VK_SUCCESS)
        return result;
    bool is_inserted = submit->infos
                           ? insert_detour(&submit->arena, (VkSubmitInfo *)&submit->infos[index], submit->detours)
                           : insert_detour2(&submit->arena, (VkSubmitInfo2 *)&submit->infos2[index], submit->detours);
    return is_inserted ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY;
}

// Visits the app's command buffers. Those of detours are unknown to command_buffer_of.
static void for_each_recording(struct submit *submit, void (*visit)(struct submit *, struct recording *))
{
    for (uint32_t index = 0; index < submit->count; index++) {
        struct submitted submitted = submitted_in(submit, index);
        for (uint32_t i = 0; i < submitted.count; i++) {
            struct command_buffer *commands = submitted_at(submitted, i);
            if (commands)
                visit(submit, &commands->recording);
        }
    }
}

static void start(struct submit *submit, struct recording *recording)
{
    submit->needs_milestone |= work_submit(recording, submit->queue);
}

static void cancel(struct submit *, struct recording *recording)
{
    work_cancel(recording);
}

VkResult submit_prepare(struct submit *submit)
{
    watcher_start(submit->device);
    findings_poll(submit->device);
    for (uint32_t index = 0; index < submit->count; index++) {
        VkResult result =
            links_join(submit->device, submitted_in(submit, index)) ? VK_SUCCESS : take_detour(submit, index);
        if (result != VK_SUCCESS) {
            detours_free(submit->device, submit->detours);
            arena_free(&submit->arena);
            return result;
        }
    }
    submit->needs_milestone = submit->detours;
    for_each_recording(submit, start);
    return VK_SUCCESS;
}

void submit_finish(struct submit *submit, VkResult result)
{
    if (result != VK_SUCCESS && result != VK_ERROR_DEVICE_LOST) { // nothing is in flight
        for_each_recording(submit, cancel);
        detours_free(submit->device, submit->detours);
    } else if (submit->detours) {
        work_keep_detours(submit->device, submit->queue, submit->detours);
    }
    if (submit->needs_milestone && result == VK_SUCCESS)
        work_add_milestone(submit->device, submit->queue);
    arena_free(&submit->arena);
}
