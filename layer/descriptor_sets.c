#include "layer/descriptor_sets.h"

#include "layer/chain.h"

#include <string.h>

enum {
    SMALLEST_SET = 8, // entries
    SPARE_CLASSES = 8,
};

// Keeps its small sets when they are freed, so that allocating again takes neither a lock nor memory.
struct descriptor_pool {
    struct device *device;
    bool frees_sets;
    struct descriptor_set *in_use, *spare[SPARE_CLASSES];
};

static uint32_t *entry_of(const struct descriptor_set *set, uint32_t entry)
{
    return set->shadow.words + (size_t)entry * set->entry_words;
}

static uint32_t size_class(uint32_t entries)
{
    uint32_t index = 0;
    while (index < SPARE_CLASSES && (uint32_t)SMALLEST_SET << index < entries)
        index++;
    return index;
}

// Its slots are empty.
static struct descriptor_set *take_set(struct descriptor_pool *pool, uint32_t entries)
{
    uint32_t index = size_class(entries);
    struct descriptor_set *set = index < SPARE_CLASSES ? pool->spare[index] : nullptr;
    if (set) {
        pool->spare[index] = set->next;
        return set;
    }
    uint32_t capacity = index < SPARE_CLASSES ? (uint32_t)SMALLEST_SET << index : entries;
    set = calloc(1, sizeof(*set) + (size_t)capacity * sizeof(struct slot));
    if (!set)
        return nullptr;
    set->capacity = capacity;
    set->entry_words = entry_words(pool->device);
    set->shadow =
        mapped_alloc(pool->device, (VkDeviceSize)capacity * set->entry_words * sizeof(uint32_t), READ_BY_DEVICE);
    if (set->shadow.words)
        return set;
    free(set);
    return nullptr;
}

static void destroy_set(struct device *device, struct descriptor_set *set)
{
    mapped_free(device, &set->shadow);
    free(set);
}

static void free_set(struct descriptor_pool *pool, struct descriptor_set *set)
{
    *set->link = set->next;
    if (set->next)
        set->next->link = set->link;
    for (struct slot *slot = set->slots; slot < set->slots + set->entry_count; slot++)
        if (slot->tag)
            slot_clear(pool->device, slot);
    set_layout_release(set->layout);

    uint32_t index = size_class(set->capacity);
    if (index == SPARE_CLASSES) {
        destroy_set(pool->device, set);
        return;
    }
    set->next = pool->spare[index];
    pool->spare[index] = set;
}

static void fill_shadow(struct device *device, struct descriptor_set *set)
{
    memset(set->shadow.words, 0, (size_t)set->entry_count * set->entry_words * sizeof(uint32_t));
    entry_of(set, 0)[ENTRY_LIMIT] = set->variable_count;
    for (uint32_t i = 0; i < set->layout->binding_count; i++) {
        const struct binding *binding = &set->layout->bindings[i];
        uint32_t end = binding->first_entry + binding_length(binding, set->variable_count);
        entry_of(set, end)[ENTRY_TAG] = STATUS_PAST_END;
        if (!binding->inline_bytes && !binding->has_immutable_samplers)
            continue;
        struct slot initial = binding_initial(binding, set->variable_count);
        for (uint32_t entry = binding->first_entry; initial.tag && entry < end; entry++)
            slot_write(device, &set->slots[entry], entry_of(set, entry), &initial);
    }
}

static struct descriptor_set *create_set(struct descriptor_pool *pool, struct set_layout *layout,
                                         uint32_t variable_count)
{
    const struct binding *last = layout->binding_count ? &layout->bindings[layout->binding_count - 1] : nullptr;
    if (!last || !last->is_variable)
        variable_count = 0;
    uint32_t entries = layout->shape.least_entries + (last && last->inline_bytes ? 0 : variable_count);
    struct descriptor_set *set = take_set(pool, entries);
    if (!set)
        return nullptr;
    set->handle = VK_NULL_HANDLE;
    set->layout = set_layout_retain(layout);
    set->variable_count = variable_count;
    set->entry_count = entries;
    set->next = pool->in_use;
    if (set->next)
        set->next->link = &set->next;
    set->link = &pool->in_use;
    pool->in_use = set;
    fill_shadow(pool->device, set);
    return set;
}

static void free_newest_set(struct descriptor_pool *pool)
{
    struct descriptor_set *set = pool->in_use;
    pool->in_use = set->next;
    object_remove(pool->device, KIND_DESCRIPTOR_SET, set->handle);
    free_set(pool, set);
}

HOOK(VkResult, AllocateDescriptorSets, VkDevice handle, const VkDescriptorSetAllocateInfo *pAllocateInfo,
     VkDescriptorSet *pDescriptorSets)
{
    struct device *device = device_of(handle);
    struct descriptor_pool *pool = object_find(device, KIND_DESCRIPTOR_POOL, pAllocateInfo->descriptorPool);
    const VkDescriptorSetVariableDescriptorCountAllocateInfo *variable =
        chain_find(pAllocateInfo->pNext, VK_STRUCTURE_TYPE_DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_ALLOCATE_INFO);
    VkResult result = device->next.AllocateDescriptorSets(handle, pAllocateInfo, pDescriptorSets);
    if (result != VK_SUCCESS || !pool)
        return result;

    struct descriptor_set *newest_before = pool->in_use;
    for (uint32_t i = 0; i < pAllocateInfo->descriptorSetCount && result == VK_SUCCESS; i++) {
        struct set_layout *layout = object_find(device, KIND_SET_LAYOUT, pAllocateInfo->pSetLayouts[i]);
        uint32_t variable_count = variable && i < variable->descriptorSetCount ? variable->pDescriptorCounts[i] : 0;
        struct descriptor_set *set = layout ? create_set(pool, layout, variable_count) : nullptr;
        if (set && object_add(device, KIND_DESCRIPTOR_SET, pDescriptorSets[i], set))
            set->handle = pDescriptorSets[i];
        else
            result = VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    if (result != VK_SUCCESS) {
        while (pool->in_use != newest_before)
            free_newest_set(pool);
        if (pool->frees_sets) // else the driver's sets go back when the pool is reset
            device->next.FreeDescriptorSets(handle, pAllocateInfo->descriptorPool, pAllocateInfo->descriptorSetCount,
                                            pDescriptorSets);
        memset(pDescriptorSets, 0, pAllocateInfo->descriptorSetCount * sizeof(VkDescriptorSet));
    }
    return result;
}

HOOK(VkResult, FreeDescriptorSets, VkDevice handle, VkDescriptorPool descriptorPool, uint32_t descriptorSetCount,
     const VkDescriptorSet *pDescriptorSets)
{
    struct device *device = device_of(handle);
    struct descriptor_pool *pool = object_find(device, KIND_DESCRIPTOR_POOL, descriptorPool);
    findings_poll(device);
    for (uint32_t i = 0; pool && i < descriptorSetCount; i++) {
        struct descriptor_set *set = object_remove(device, KIND_DESCRIPTOR_SET, pDescriptorSets[i]);
        if (set)
            free_set(pool, set);
    }
    return device->next.FreeDescriptorSets(handle, descriptorPool, descriptorSetCount, pDescriptorSets);
}

HOOK(VkResult, CreateDescriptorPool, VkDevice handle, const VkDescriptorPoolCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDescriptorPool *pDescriptorPool)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateDescriptorPool(handle, pCreateInfo, pAllocator, pDescriptorPool);
    if (result != VK_SUCCESS)
        return result;
    struct descriptor_pool *pool = calloc(1, sizeof(*pool));
    if (pool && object_add(device, KIND_DESCRIPTOR_POOL, *pDescriptorPool, pool)) {
        pool->device = device;
        pool->frees_sets = pCreateInfo->flags & VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT;
        return result;
    }
    free(pool);
    device->next.DestroyDescriptorPool(handle, *pDescriptorPool, pAllocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(VkResult, ResetDescriptorPool, VkDevice handle, VkDescriptorPool descriptorPool, VkDescriptorPoolResetFlags flags)
{
    struct device *device = device_of(handle);
    struct descriptor_pool *pool = object_find(device, KIND_DESCRIPTOR_POOL, descriptorPool);
    findings_poll(device);
    while (pool && pool->in_use)
        free_newest_set(pool);
    return device->next.ResetDescriptorPool(handle, descriptorPool, flags);
}

static void destroy_pool(void *value)
{
    struct descriptor_pool *pool = value;
    if (!pool)
        return;
    while (pool->in_use)
        free_newest_set(pool);
    for (uint32_t i = 0; i < SPARE_CLASSES; i++) {
        for (struct descriptor_set *set = pool->spare[i], *next; set; set = next) {
            next = set->next;
            destroy_set(pool->device, set);
        }
    }
    free(pool);
}

HOOK(void, DestroyDescriptorPool, VkDevice handle, VkDescriptorPool descriptorPool,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    findings_poll(device);
    destroy_pool(object_remove(device, KIND_DESCRIPTOR_POOL, descriptorPool));
    device->next.DestroyDescriptorPool(handle, descriptorPool, pAllocator);
}

void descriptor_pools_free(struct device *device)
{
    handles_free(&device->objects[KIND_DESCRIPTOR_POOL], destroy_pool);
    handles_free(&device->objects[KIND_DESCRIPTOR_SET], nullptr);
    handles_free(&device->objects[KIND_TEMPLATE], free);
}

static void apply_update(struct device *device, struct descriptor_set *set, struct update update)
{
    struct cursor cursor = cursor_at(set->layout, set->variable_count, update.binding, update.element);
    for (uint32_t i = 0, entry; i < update.count && (entry = cursor_next(&cursor)); i++) {
        struct slot descriptor = update_read(device, &update, i, cursor.binding);
        slot_write(device, &set->slots[entry], entry_of(set, entry), &descriptor);
    }
}

static void apply_copy(struct device *device, const VkCopyDescriptorSet *copy)
{
    const struct descriptor_set *source = object_find(device, KIND_DESCRIPTOR_SET, copy->srcSet);
    struct descriptor_set *set = object_find(device, KIND_DESCRIPTOR_SET, copy->dstSet);
    if (!source || !set)
        return;
    struct cursor from = cursor_at(source->layout, source->variable_count, copy->srcBinding, copy->srcArrayElement);
    struct cursor to = cursor_at(set->layout, set->variable_count, copy->dstBinding, copy->dstArrayElement);
    for (uint32_t i = 0; i < copy->descriptorCount; i++) {
        uint32_t source_entry = cursor_next(&from), entry = cursor_next(&to);
        if (!source_entry || !entry)
            return;
        const struct slot *slot = &source->slots[source_entry];
        struct resource *sampler = to.binding->has_immutable_samplers ? nullptr : slot->resources[1];
        struct slot descriptor = {
            {slot->resources[0], sampler}, .limit = slot->limit, .tag = slot->tag, .address = slot->address};
        slot_write(device, &set->slots[entry], entry_of(set, entry), &descriptor);
    }
}

HOOK(void, UpdateDescriptorSets, VkDevice handle, uint32_t descriptorWriteCount,
     const VkWriteDescriptorSet *pDescriptorWrites, uint32_t descriptorCopyCount,
     const VkCopyDescriptorSet *pDescriptorCopies)
{
    struct device *device = device_of(handle);
    findings_poll(device);
    // The driver goes first, so that running work is never let through to a descriptor that is not there yet.
    device->next.UpdateDescriptorSets(handle, descriptorWriteCount, pDescriptorWrites, descriptorCopyCount,
                                      pDescriptorCopies);
    struct descriptor_set *set = nullptr;
    for (uint32_t i = 0; i < descriptorWriteCount; i++) {
        if (!set || set->handle != pDescriptorWrites[i].dstSet)
            set = object_find(device, KIND_DESCRIPTOR_SET, pDescriptorWrites[i].dstSet);
        if (set)
            apply_update(device, set, update_from_write(&pDescriptorWrites[i]));
    }
    for (uint32_t i = 0; i < descriptorCopyCount; i++)
        apply_copy(device, &pDescriptorCopies[i]);
}

HOOK(void, UpdateDescriptorSetWithTemplate, VkDevice handle, VkDescriptorSet descriptorSet,
     VkDescriptorUpdateTemplate descriptorUpdateTemplate, const void *pData)
{
    struct device *device = device_of(handle);
    struct descriptor_set *set = object_find(device, KIND_DESCRIPTOR_SET, descriptorSet);
    const struct update_template *entries = object_find(device, KIND_TEMPLATE, descriptorUpdateTemplate);
    findings_poll(device);
    device->next.UpdateDescriptorSetWithTemplate(handle, descriptorSet, descriptorUpdateTemplate, pData);
    for (uint32_t i = 0; set && entries && i < entries->entry_count; i++)
        apply_update(device, set, update_from_template(&entries->entries[i], pData));
}

bool descriptor_set_describe(struct device *device, VkDescriptorSet handle, uint32_t binding, uint32_t element,
                             struct arena *arena, struct bound_descriptor *found)
{
    const struct descriptor_set *set = object_find(device, KIND_DESCRIPTOR_SET, handle);
    uint32_t entry = set ? locate_descriptor(set->layout, set->variable_count, binding, element, found) : 0;
    if (entry) {
        found->limit = shared_load(entry_of(set, entry) + ENTRY_LIMIT);
        found->tag = shared_load(entry_of(set, entry) + ENTRY_TAG);
        found->object = slot_describe(device, &set->slots[entry], arena);
    }
    return set;
}
