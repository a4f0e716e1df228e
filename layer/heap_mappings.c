#include "layer/heap_mappings.h"

#include "layer/chain.h"
#include "spirv/types.h"

struct search {
    const VkShaderDescriptorSetAndBindingMappingInfoEXT *mappings;
    const struct module *module;
    struct arena *arena;
    struct heap_use *use;
};

#define INDEX_END(source, size) ((uint64_t)MAX((source).pushOffset, (source).samplerPushOffset) + (size))

static uint64_t push_end(struct spv_module *m, const struct spv_inst *variable,
                         const VkDescriptorSetAndBindingMappingEXT *mapping)
{
    const VkDescriptorMappingSourceDataEXT *data = &mapping->sourceData;
    switch (mapping->source) {
    case VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_PUSH_INDEX_EXT:
        return INDEX_END(data->pushIndex, sizeof(uint32_t));
    case VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT:
        return INDEX_END(data->indirectIndex, sizeof(VkDeviceAddress));
    case VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT:
        return INDEX_END(data->indirectIndexArray, sizeof(VkDeviceAddress));
    case VK_DESCRIPTOR_MAPPING_SOURCE_RESOURCE_HEAP_DATA_EXT:
        return data->heapData.pushOffset + sizeof(uint32_t);
    case VK_DESCRIPTOR_MAPPING_SOURCE_PUSH_DATA_EXT:
        return data->pushDataOffset + spv_extent(m, spv_pointee(m, variable->id), (struct spv_matrix_layout){0});
    case VK_DESCRIPTOR_MAPPING_SOURCE_PUSH_ADDRESS_EXT:
        return data->pushAddressOffset + sizeof(VkDeviceAddress);
    case VK_DESCRIPTOR_MAPPING_SOURCE_INDIRECT_ADDRESS_EXT:
        return data->indirectAddress.pushOffset + sizeof(VkDeviceAddress);
    default:
        return 0;
    }
}

static bool has_descriptor(VkDescriptorMappingSourceEXT source)
{
    return source <= VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT ||
           source == VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_SHADER_RECORD_INDEX_EXT;
}

static void search_module(struct spv_module *m, void *context)
{
    const struct search *search = context;
    spv_read(m, search->module->words, search->module->word_count);
    spv_each(variable, &m->sections[SPV_GLOBALS]) {
        const uint32_t *set = spv_decoration(m, variable->id, SpvDecorationDescriptorSet);
        const uint32_t *binding = spv_decoration(m, variable->id, SpvDecorationBinding);
        for (uint32_t i = 0; spv_is_variable(variable) && set && binding && i < search->mappings->mappingCount; i++) {
            const VkDescriptorSetAndBindingMappingEXT *mapping = &search->mappings->pMappings[i];
            if (mapping->descriptorSet != *set || *binding < mapping->firstBinding ||
                *binding - mapping->firstBinding >= mapping->bindingCount)
                continue;
            search->use->push_end = MAX(search->use->push_end, push_end(m, variable, mapping));
            if (!has_descriptor(mapping->source) &&
                !array_push(search->arena, &search->use->addressed,
                            (struct target_binding){*set, *binding, 1, .is_address = true}))
                spv_fail(m, "out of memory");
        }
    }
}

static int compare_bindings(const void *first, const void *second)
{
    const struct target_binding *a = first, *b = second;
    return a->set != b->set ? (a->set > b->set) - (a->set < b->set)
                            : (a->binding > b->binding) - (a->binding < b->binding);
}

bool heap_use_find(const void *stage_chain, const struct module *module, struct arena *arena, struct heap_use *use)
{
    struct search search = {
        chain_find(stage_chain, VK_STRUCTURE_TYPE_SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT), module, arena,
        use};
    *use = (struct heap_use){0};
    if (!search.mappings)
        return true;
    struct spv_module m = {0};
    bool succeeded = spv_try(&m, search_module, &search);
    spv_release(&m);
    if (use->addressed.count)
        qsort(use->addressed.items, use->addressed.count, sizeof(struct target_binding), compare_bindings);
    return succeeded;
}
