#include "layer/checks/detour.h"

// A batch that begins passes, and a route through the other parts of all of them.
struct opening {
    const struct batch *batch;
    struct route route;
    uint32_t runs, turn;
};

struct plan {
    ARRAY(struct opening) openings;
    uint32_t part_count;
};

static struct opening *find_opening(const struct plan *plan, const struct batch *batch)
{
    array_each(opening, &plan->openings)
        if (opening->batch == batch)
            return opening;
    return nullptr;
}

static bool list_openings(struct plan *plan, struct submitted submitted)
{
    for (uint32_t i = 0; i < submitted.count; i++) {
        const struct scope *scope = &submitted_at(submitted, i)->scope;
        plan->part_count += scope->parts.count;
        array_each(part, &scope->parts) {
            if (!part->begins || !part->batch)
                continue;
            struct opening *known = find_opening(plan, part->batch);
            if (known)
                known->runs++;
            else if (!array_push(nullptr, &plan->openings, (struct opening){part->batch, route_of(part->batch), 1}))
                return false;
        }
    }
    return true;
}

// There may be no place for a command between two runs of an opening, so one route serves them all, and its lists take
// turns. A discarded launch would upset the count, and then each runs them all.
static void copy_lists(const struct device *device, struct plan *plan, struct submitted submitted, struct mapped copies)
{
    struct opening *opening = nullptr;
    for (uint32_t i = 0; i < submitted.count; i++) {
        const struct scope *scope = &submitted_at(submitted, i)->scope;
        array_each(part, &scope->parts) {
            if (part->begins) {
                opening = find_opening(plan, part->batch);
                if (opening && opening->runs > 1 && !opening->batch->may_be_discarded)
                    opening->turn++;
            } else if (opening) {
                lists_write(copies.words, device, part->batch, (struct route){opening->route.next}, opening->turn);
                opening->route.next = copies.address;
                route_extend(&opening->route, part->batch);
                copies.words += LISTS_WORDS;
                copies.address += LISTS_BYTES;
            }
        }
    }
}

static VkResult record_routes(struct device *device, VkCommandBuffer commands, const struct plan *plan, bool restores)
{
    const struct functions *next = &device->next;
    VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                     .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    VkResult result = next->BeginCommandBuffer(commands, &info);
    if (result != VK_SUCCESS)
        return result;
    const VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, transfer = VK_PIPELINE_STAGE_TRANSFER_BIT;
    VkMemoryBarrier memory = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                              VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    next->CmdPipelineBarrier(commands, all, transfer, 0, 1, &memory, 0, nullptr, 0, nullptr);
    array_each(opening, &plan->openings) {
        const struct batch *batch = opening->batch;
        uint32_t words[LISTS_WORDS];
        lists_write(words, device, batch, restores ? batch->route : opening->route, 0);
        next->CmdUpdateBuffer(commands, batch->lists.buffer, batch->lists.offset, sizeof(words), words);
    }
    next->CmdPipelineBarrier(commands, transfer, all | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &memory, 0, nullptr, 0,
                             nullptr);
    return next->EndCommandBuffer(commands);
}

static VkResult allocate_commands(struct device *device, struct detour *detour, uint32_t family)
{
    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                    VK_COMMAND_POOL_CREATE_TRANSIENT_BIT, family};
    VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandBufferCount = 2};
    VkResult result = device->next.CreateCommandPool(device->handle, &pool, nullptr, &info.commandPool);
    if (result != VK_SUCCESS)
        return result;
    detour->pool = info.commandPool;
    VkCommandBuffer handles[2];
    result = device->next.AllocateCommandBuffers(device->handle, &info, handles);
    if (result != VK_SUCCESS)
        return result;
    detour->before = handles[0];
    detour->after = handles[1];
    dispatch_adopt(detour->before, device->handle);
    dispatch_adopt(detour->after, device->handle);
    return result;
}

static VkResult build(struct device *device, struct detour *detour, struct plan *plan, struct submitted submitted)
{
    if (!list_openings(plan, submitted))
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    detour->copies = mapped_alloc(device, (VkDeviceSize)plan->part_count * LISTS_BYTES, READ_BY_DEVICE);
    if (!detour->copies.words)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    copy_lists(device, plan, submitted, detour->copies);
    VkResult result = allocate_commands(device, detour, submitted_at(submitted, 0)->family);
    if (result == VK_SUCCESS)
        result = record_routes(device, detour->before, plan, false);
    return result == VK_SUCCESS ? record_routes(device, detour->after, plan, true) : result;
}

VkResult detour_add(struct device *device, struct submitted submitted, struct detour **list)
{
    struct detour *detour = calloc(1, sizeof(*detour));
    if (!detour)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    detour->next = *list;
    *list = detour;
    struct plan plan = {};
    VkResult result = build(device, detour, &plan, submitted);
    array_free(&plan.openings);
    return result;
}

void detours_free(struct device *device, struct detour *list)
{
    for (struct detour *detour = list, *next; detour; detour = next) {
        next = detour->next;
        device->next.DestroyCommandPool(device->handle, detour->pool, nullptr);
        mapped_free(device, &detour->copies);
        free(detour);
    }
}
