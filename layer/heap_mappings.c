#include "layer/heap_mappings.h"

#include "layer/chain.h"
#include "spirv/types.h"

struct bound_variable {
    uint32_t set, binding;
    uint64_t extent; // of a uniform block
};

#define INDEX_END(source, size) ((uint64_t)MAX((source).pushOffset, (source).samplerPushOffset) + (size))

static uint64_t push_end(const struct bound_variable *variable, const VkDescriptorSetAndBindingMappingEXT *mapping)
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
        return data->pushDataOffset + variable->extent;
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

static void list_variables(struct spv_module *m, void *context)
{
    struct module *module = context;
    module->variables.count = 0;
    spv_read(m, module->words, module->word_count);
    spv_each(variable, &m->sections[SPV_GLOBALS]) {
        const uint32_t *set = spv_decoration(m, variable->id, SpvDecorationDescriptorSet);
        const uint32_t *binding = spv_decoration(m, variable->id, SpvDecorationBinding);
        if (!spv_is_variable(variable) || !set || !binding)
            continue;
        spv_id type = variable->args[0] == SpvStorageClassUniform ? spv_pointee(m, variable->id) : 0;
        bool is_block = type && spv_def(m, type)->op == SpvOpTypeStruct;
        uint64_t extent = is_block ? spv_extent(m, type, (struct spv_matrix_layout){}) : 0;
        if (!array_push(nullptr, &module->variables, (struct bound_variable){*set, *binding, extent}))
            spv_fail(m, "out of memory");
    }
}

static bool has_variables(struct module *module)
{
    os_lock(&module->mutex);
    if (!module->has_listed_variables) {
        struct spv_module m = {};
        module->has_listed_variables = spv_try(&m, list_variables, module);
        spv_release(&m);
    }
    bool has_them = module->has_listed_variables;
    os_unlock(&module->mutex);
    return has_them;
}

static int compare_bindings(const void *first, const void *second)
{
    const struct target_binding *a = first, *b = second;
    return a->set != b->set ? (a->set > b->set) - (a->set < b->set)
                            : (a->binding > b->binding) - (a->binding < b->binding);
}

bool heap_use_find(const void *stage_chain, struct module *module, struct arena *arena, struct heap_use *use)
{
    const VkShaderDescriptorSetAndBindingMappingInfoEXT *mappings =
        chain_find(stage_chain, VK_STRUCTURE_TYPE_SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT);
    *use = (struct heap_use){};
    if (!mappings)
        return true;
    if (!has_variables(module))
        return false;
    array_each(variable, &module->variables) {
        for (uint32_t i = 0; i < mappings->mappingCount; i++) {
            const VkDescriptorSetAndBindingMappingEXT *mapping = &mappings->pMappings[i];
            if (mapping->descriptorSet != variable->set || variable->binding < mapping->firstBinding ||
                variable->binding - mapping->firstBinding >= mapping->bindingCount)
                continue;
            use->push_end = MAX(use->push_end, push_end(variable, mapping));
            struct target_binding addressed = {variable->set, variable->binding, 1, .is_address = true};
            if (!has_descriptor(mapping->source) && !array_push(arena, &use->addressed, addressed))
                return false;
        }
    }
    if (use->addressed.count)
        qsort(use->addressed.items, use->addressed.count, sizeof(struct target_binding), compare_bindings);
    return true;
}
