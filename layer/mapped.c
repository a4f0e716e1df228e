#include "layer/mapped.h"

#include "layer/device.h"

enum {
    LARGEST_PIECE = MAPPED_ALIGNMENT << (MAPPED_SIZE_CLASSES - 1),
    LARGEST_SLAB = 16 << 20,
    SMALL_APERTURE = 256 << 20, // device memory that the host sees through a window this small is left to the app
};

static int rank_type(const VkPhysicalDeviceMemoryProperties *memory, uint32_t type, enum reader reader)
{
    VkMemoryPropertyFlags flags = memory->memoryTypes[type].propertyFlags;
    VkMemoryPropertyFlags needed = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    if ((flags & needed) != needed || flags & VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD)
        return 0;
    if (reader == READ_BY_HOST)
        return flags & VK_MEMORY_PROPERTY_HOST_CACHED_BIT ? 3 : 2;
    if (!(flags & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT))
        return 2;
    return memory->memoryHeaps[memory->memoryTypes[type].heapIndex].size > SMALL_APERTURE ? 3 : 1;
}

static VkDeviceMemory allocate_memory(struct device *device, VkMemoryRequirements needs, enum reader reader)
{
    const VkPhysicalDeviceMemoryProperties *properties = &device->features.memory;
    VkMemoryAllocateFlagsInfo flags = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                       .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    for (int rank = 3; rank > 0; rank--) {
        for (uint32_t type = 0; type < properties->memoryTypeCount; type++) {
            VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &flags, needs.size, type};
            VkDeviceMemory memory;
            if (needs.memoryTypeBits >> type & 1 && rank_type(properties, type, reader) == rank &&
                device->next.AllocateMemory(device->handle, &info, nullptr, &memory) == VK_SUCCESS)
                return memory;
        }
    }
    return VK_NULL_HANDLE;
}

static void destroy_block(struct device *device, const struct mapped *block)
{
    if (device->features.missing) {
        free(block->words);
        return;
    }
    device->next.DestroyBuffer(device->handle, block->buffer, nullptr);
    device->next.FreeMemory(device->handle, block->memory, nullptr);
}

static struct mapped create_block(struct device *device, VkDeviceSize size, enum reader reader)
{
    if (device->features.missing)
        return (struct mapped){malloc(size), .size = size};

    const struct functions *next = &device->next;
    struct mapped block = {.size = size};
    VkBufferCreateInfo info = {
        VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size + MAPPED_ALIGNMENT,
        .usage = VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 device->features.commands.copy_usage,
        .sharingMode = device->families.count > 1 ? VK_SHARING_MODE_CONCURRENT : VK_SHARING_MODE_EXCLUSIVE,
        .queueFamilyIndexCount = device->families.count,
        .pQueueFamilyIndices = device->families.items,
    };
    if (next->CreateBuffer(device->handle, &info, nullptr, &block.buffer) != VK_SUCCESS)
        return (struct mapped){};
    VkMemoryRequirements needs;
    next->GetBufferMemoryRequirements(device->handle, block.buffer, &needs);
    block.memory = allocate_memory(device, needs, reader);
    void *bytes;
    if (!block.memory || next->BindBufferMemory(device->handle, block.buffer, block.memory, 0) != VK_SUCCESS ||
        next->MapMemory(device->handle, block.memory, 0, VK_WHOLE_SIZE, 0, &bytes) != VK_SUCCESS) {
        destroy_block(device, &block);
        return (struct mapped){};
    }
    VkDeviceAddress address = buffer_address(device, block.buffer);
    block.offset = -address % MAPPED_ALIGNMENT;
    block.address = address + block.offset;
    block.words = (uint32_t *)((char *)bytes + block.offset);
    return block;
}

static uint32_t size_class(VkDeviceSize size)
{
    uint32_t index = 0;
    while ((VkDeviceSize)MAPPED_ALIGNMENT << index < size)
        index++;
    return index;
}

static struct mapped cut_piece(struct device *device, VkDeviceSize size)
{
    struct mapped_heap *heap = &device->mapped;
    if (!heap->slabs.count || heap->slab_used + size > array_last(&heap->slabs).size) {
        VkDeviceSize slab_size =
            heap->slabs.count ? MIN(array_last(&heap->slabs).size * 2, LARGEST_SLAB) : LARGEST_PIECE;
        if (!array_reserve(nullptr, &heap->slabs, heap->slabs.count + 1))
            return (struct mapped){};
        struct mapped slab = create_block(device, slab_size, READ_BY_DEVICE);
        if (!slab.words)
            return slab;
        heap->slabs.items[heap->slabs.count++] = slab;
        heap->slab_used = 0;
    }
    const struct mapped *slab = &array_last(&heap->slabs);
    VkDeviceSize at = heap->slab_used;
    heap->slab_used += size;
    return (struct mapped){slab->words + at / 4, slab->address + at, size, slab->buffer, slab->offset + at};
}

struct mapped mapped_alloc(struct device *device, VkDeviceSize size, enum reader reader)
{
    if (size > LARGEST_PIECE || reader == READ_BY_HOST)
        return create_block(device, MAX(size, LARGEST_PIECE + MAPPED_ALIGNMENT), reader);
    struct mapped_heap *heap = &device->mapped;
    uint32_t index = size_class(size);
    os_lock(&heap->mutex);
    struct mapped piece = heap->unused[index].count ? array_pop(&heap->unused[index])
                                                    : cut_piece(device, (VkDeviceSize)MAPPED_ALIGNMENT << index);
    os_unlock(&heap->mutex);
    return piece;
}

void mapped_free(struct device *device, struct mapped *mapped)
{
    if (mapped->size > LARGEST_PIECE) {
        destroy_block(device, mapped);
    } else if (mapped->words) {
        os_lock(&device->mapped.mutex);
        array_push(nullptr, &device->mapped.unused[size_class(mapped->size)], *mapped); // else it goes with its slab
        os_unlock(&device->mapped.mutex);
    }
    *mapped = (struct mapped){};
}

void mapped_heap_free(struct device *device)
{
    struct mapped_heap *heap = &device->mapped;
    array_each(slab, &heap->slabs)
        destroy_block(device, slab);
    array_free(&heap->slabs);
    for (uint32_t i = 0; i < MAPPED_SIZE_CLASSES; i++)
        array_free(&heap->unused[i]);
}
