#include "layer/layouts.h"

#include "base/map.h"
#include "layer/chain.h"

uint32_t descriptor_type_tag(VkDescriptorType type)
{
    switch (type) {
    case VK_DESCRIPTOR_TYPE_SAMPLER:
        return TAG_SAMPLER;
    case VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER:
        return TAG_SAMPLER | TAG_SAMPLED_IMAGE;
    case VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE:
    case VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM:
    case VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM:
        return TAG_SAMPLED_IMAGE;
    case VK_DESCRIPTOR_TYPE_STORAGE_IMAGE:
        return TAG_STORAGE_IMAGE;
    case VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
        return TAG_UNIFORM_TEXELS;
    case VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER:
        return TAG_STORAGE_TEXELS;
    case VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER:
    case VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC:
    case VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK:
        return TAG_UNIFORM_BUFFER;
    case VK_DESCRIPTOR_TYPE_STORAGE_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC:
        return TAG_STORAGE_BUFFER;
    case VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT:
        return TAG_INPUT_ATTACHMENT;
    case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR:
    case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_NV:
    case VK_DESCRIPTOR_TYPE_PARTITIONED_ACCELERATION_STRUCTURE_NV:
        return TAG_ACCELERATION;
    default:
        return TAG_TYPES;
    }
}

static struct binding describe_binding(const VkDescriptorSetLayoutCreateInfo *info, uint32_t index)
{
    const VkDescriptorSetLayoutBinding *given = &info->pBindings[index];
    const VkDescriptorSetLayoutBindingFlagsCreateInfo *flags =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO);
    const VkMutableDescriptorTypeCreateInfoEXT *lists =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_MUTABLE_DESCRIPTOR_TYPE_CREATE_INFO_EXT);
    VkDescriptorType type = given->descriptorType;
    struct binding binding = {given->binding, given->descriptorCount, .types = descriptor_type_tag(type), .type = type};

    binding.is_variable = flags && index < flags->bindingCount &&
                          flags->pBindingFlags[index] & VK_DESCRIPTOR_BINDING_VARIABLE_DESCRIPTOR_COUNT_BIT;
    if (type == VK_DESCRIPTOR_TYPE_SAMPLER || type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
        binding.has_immutable_samplers = given->pImmutableSamplers;
    if (type == VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK) {
        binding.inline_bytes = binding.count;
        binding.count = 1;
    }
    if (type == VK_DESCRIPTOR_TYPE_MUTABLE_EXT && lists && index < lists->mutableDescriptorTypeListCount) {
        const VkMutableDescriptorTypeListEXT *list = &lists->pMutableDescriptorTypeLists[index];
        binding.types = 0;
        for (uint32_t i = 0; i < list->descriptorTypeCount; i++)
            binding.types |= descriptor_type_tag(list->pDescriptorTypes[i]);
    }
    return binding;
}

static int compare_bindings(const void *a, const void *b)
{
    uint32_t first = ((const struct binding *)a)->number, second = ((const struct binding *)b)->number;
    return (first > second) - (first < second);
}

static struct set_layout *describe_set_layout(const VkDescriptorSetLayoutCreateInfo *info)
{
    struct set_layout *layout = calloc(1, sizeof(*layout) + info->bindingCount * sizeof(struct binding));
    if (!layout)
        return nullptr;
    layout->references = 1;
    layout->is_for_buffers = info->flags & VK_DESCRIPTOR_SET_LAYOUT_CREATE_DESCRIPTOR_BUFFER_BIT_EXT;
    for (uint32_t i = 0; i < info->bindingCount; i++)
        if (info->pBindings[i].descriptorCount)
            layout->bindings[layout->binding_count++] = describe_binding(info, i);
    qsort(layout->bindings, layout->binding_count, sizeof(struct binding), compare_bindings);

    uint64_t hash = 0;
    uint32_t entries = 1;
    for (struct binding *binding = layout->bindings; binding < layout->bindings + layout->binding_count; binding++) {
        uint32_t least = binding->is_variable && !binding->inline_bytes ? 0 : binding->count;
        uint32_t facts[] = {binding->number, least, binding->types};
        uint32_t more_facts[] = {binding->count, binding->is_variable, binding->type};
        hash = hash_bytes(facts, sizeof(facts), hash);
        layout->hash = hash_bytes(more_facts, sizeof(more_facts), layout->hash ^ hash);
        binding->first_entry = entries;
        entries += least + 1;
    }
    layout->shape = (struct shape){(uint32_t)hash, entries};
    return layout;
}

const struct binding *set_layout_seek(const struct set_layout *layout, uint32_t number)
{
    if (number < layout->binding_count && layout->bindings[number].number == number)
        return &layout->bindings[number];
    uint32_t low = 0, high = layout->binding_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (layout->bindings[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return layout->bindings + low;
}

struct set_layout *set_layout_retain(struct set_layout *layout)
{
    if (layout)
        layout->references++;
    return layout;
}

void set_layout_release(struct set_layout *layout)
{
    if (layout && --layout->references == 0)
        free(layout);
}

HOOK(VkResult, CreateDescriptorSetLayout, VkDevice handle, const VkDescriptorSetLayoutCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDescriptorSetLayout *pSetLayout)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.CreateDescriptorSetLayout(handle, pCreateInfo, pAllocator, pSetLayout);
    if (result != VK_SUCCESS)
        return result;
    struct set_layout *layout = describe_set_layout(pCreateInfo);
    struct set_layout *tracked = layout ? object_add(device, KIND_SET_LAYOUT, *pSetLayout, layout) : nullptr;
    if (tracked != layout)
        free(layout);
    if (!tracked)
        device->next.DestroyDescriptorSetLayout(handle, *pSetLayout, pAllocator);
    return tracked ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, DestroyDescriptorSetLayout, VkDevice handle, VkDescriptorSetLayout descriptorSetLayout,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    set_layout_release(object_remove(device, KIND_SET_LAYOUT, descriptorSetLayout));
    device->next.DestroyDescriptorSetLayout(handle, descriptorSetLayout, pAllocator);
}

struct layout layout_describe(struct device *device, uint32_t set_count, const VkDescriptorSetLayout *sets,
                              uint32_t range_count, const VkPushConstantRange *ranges)
{
    struct layout layout = {.set_count = sets ? MIN(set_count, MAX_SETS) : 0};
    for (uint32_t i = 0; i < layout.set_count; i++)
        layout.sets[i] = object_find(device, KIND_SET_LAYOUT, sets[i]);
    for (uint32_t i = 0; ranges && i < range_count; i++)
        layout.push_end = MAX(layout.push_end, ranges[i].offset + ranges[i].size);
    return layout;
}

static void widen(const struct device *device, VkPipelineLayoutCreateInfo *info)
{
    info->pushConstantRangeCount = 1;
    info->pPushConstantRanges = &device->push_range;
}

bool layout_widen_chained(struct device *device, struct arena *arena, const void **chain)
{
    VkPipelineLayoutCreateInfo *info = chain_edit(arena, chain, VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
    if (info)
        widen(device, info);
    return info || !chain_find(*chain, VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
}

static void free_layout(void *value)
{
    struct layout *layout = value;
    for (uint32_t i = 0; layout && i < layout->set_count; i++)
        set_layout_release(layout->sets[i]);
    free(layout);
}

HOOK(VkResult, CreatePipelineLayout, VkDevice handle, const VkPipelineLayoutCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkPipelineLayout *pPipelineLayout)
{
    struct device *device = device_of(handle);
    struct layout *layout = malloc(sizeof(*layout));
    if (!layout)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    VkPipelineLayoutCreateInfo info = *pCreateInfo;
    *layout = layout_describe(device, info.setLayoutCount, info.pSetLayouts, info.pushConstantRangeCount,
                              info.pPushConstantRanges);
    for (uint32_t i = 0; i < layout->set_count; i++)
        set_layout_retain(layout->sets[i]);
    widen(device, &info);

    VkResult result = device->next.CreatePipelineLayout(handle, &info, pAllocator, pPipelineLayout);
    struct layout *tracked =
        result == VK_SUCCESS ? object_add(device, KIND_PIPELINE_LAYOUT, *pPipelineLayout, layout) : nullptr;
    if (tracked != layout)
        free_layout(layout);
    if (tracked || result != VK_SUCCESS)
        return result;
    device->next.DestroyPipelineLayout(handle, *pPipelineLayout, pAllocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, DestroyPipelineLayout, VkDevice handle, VkPipelineLayout pipelineLayout,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    free_layout(object_remove(device, KIND_PIPELINE_LAYOUT, pipelineLayout));
    device->next.DestroyPipelineLayout(handle, pipelineLayout, pAllocator);
}

static void release_any(void *layout)
{
    set_layout_release(layout);
}

void layouts_free(struct device *device)
{
    handles_free(&device->objects[KIND_PIPELINE_LAYOUT], free_layout);
    handles_free(&device->objects[KIND_SET_LAYOUT], release_any);
}
