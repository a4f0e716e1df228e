#include "layer/chain.h"

#include "base/os.h"
#include "layer/dispatch.h"

#include <string.h>
#include <vulkan/vk_layer.h>

enum {
    UNKNOWN_SIZE = 1024, // more than any struct that extends a create info
};

const void *chain_find(const void *chain, VkStructureType type)
{
    const VkBaseInStructure *link = chain;
    while (link && link->sType != type)
        link = link->pNext;
    return link;
}

static size_t struct_size(VkStructureType type)
{
    static const struct {
        VkStructureType type;
        uint32_t size;
    } sizes[] = {{VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO, sizeof(VkLayerInstanceCreateInfo)},
                 {VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO, sizeof(VkLayerDeviceCreateInfo)},
#define X(type, name) {type, sizeof(name)},
                 CHAINED_STRUCTS(X)
#undef X
    };
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i].type == type)
            return sizes[i].size;
    return 0;
}

static void *copy_struct(struct arena *arena, const VkBaseInStructure *link)
{
    size_t size = struct_size(link->sType);
    if (size)
        return arena_copy(arena, link, 1, size);

    // A struct that is newer than the headers must still reach the driver, so take it with whatever follows it.
    void *copy = arena_alloc(arena, 1, UNKNOWN_SIZE);
    return copy && os_copy_readable(copy, link, UNKNOWN_SIZE) ? copy : nullptr;
}

void *chain_edit(struct arena *arena, const void **chain, VkStructureType type)
{
    if (!chain_find(*chain, type))
        return nullptr;
    VkBaseInStructure head = {.pNext = *chain};
    for (VkBaseInStructure *link = &head;;) {
        VkBaseInStructure *copy = copy_struct(arena, link->pNext);
        if (!copy)
            return nullptr;
        link->pNext = copy;
        link = copy;
        if (link->sType == type) {
            *chain = head.pNext;
            return link;
        }
    }
}
