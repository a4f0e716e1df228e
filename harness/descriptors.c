// Descriptor sets, their layouts, and the ways to write them.
#include "harness/gpu.h"

#include <string.h>

static const VkDescriptorType mutable_types[] = {
    VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,  VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
    VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
};

static const VkSampler *repeat_sampler(const struct binding *binding)
{
    if (!binding->immutable_sampler)
        return nullptr;
    VkSampler *samplers = lasting_new(VkSampler, binding->count);
    for (uint32_t i = 0; i < binding->count; i++)
        samplers[i] = binding->immutable_sampler;
    return samplers;
}

struct set_layout gpu_set_layout(struct gpu *gpu, const struct binding *bindings, uint32_t count,
                                 VkDescriptorSetLayoutCreateFlags flags)
{
    VkDescriptorSetLayoutBinding *described = lasting_new(VkDescriptorSetLayoutBinding, count);
    VkDescriptorBindingFlags *binding_flags = lasting_new(VkDescriptorBindingFlags, count), any_flags = 0;
    VkMutableDescriptorTypeListEXT *type_lists = lasting_new(VkMutableDescriptorTypeListEXT, count);
    struct binding *kept = lasting_new(struct binding, count);
    bool has_mutable = false;
    for (uint32_t i = 0; i < count; i++) {
        kept[i] = bindings[i];
        described[i] = (VkDescriptorSetLayoutBinding){kept[i].number, kept[i].type, kept[i].count, VK_SHADER_STAGE_ALL,
                                                      repeat_sampler(&kept[i])};
        any_flags |= binding_flags[i] = kept[i].flags;
        if (kept[i].type == VK_DESCRIPTOR_TYPE_MUTABLE_EXT) {
            type_lists[i] = (VkMutableDescriptorTypeListEXT){COUNT_OF(mutable_types), mutable_types};
            has_mutable = true;
        }
    }
    if (any_flags & VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT)
        flags |= VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT;

    VkMutableDescriptorTypeCreateInfoEXT mutables = {VK_STRUCTURE_TYPE_MUTABLE_DESCRIPTOR_TYPE_CREATE_INFO_EXT, nullptr,
                                                     count, type_lists};
    VkDescriptorSetLayoutBindingFlagsCreateInfo flags_info = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO, has_mutable ? &mutables : nullptr, count,
        binding_flags};
    VkDescriptorSetLayoutCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            any_flags ? &flags_info : flags_info.pNext, flags, count, described};
    struct set_layout layout = {.bindings = kept, .binding_count = count, .flags = flags};
    VK_OK(vkCreateDescriptorSetLayout(gpu->device, &info, nullptr, &layout.handle));
    gpu_own(gpu, VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, layout.handle, nullptr);
    return layout;
}

VkDescriptorPool gpu_descriptor_pool(struct gpu *gpu, const struct set_layout *layout, uint32_t sets)
{
    VkDescriptorPoolSize *sizes = lasting_new(VkDescriptorPoolSize, layout->binding_count);
    VkDescriptorPoolInlineUniformBlockCreateInfo blocks = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_INLINE_UNIFORM_BLOCK_CREATE_INFO};
    VkDescriptorPoolCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = sets,
                                       .pPoolSizes = sizes};
    for (const struct binding *binding = layout->bindings; binding < layout->bindings + layout->binding_count;
         binding++) {
        if (binding->count)
            sizes[info.poolSizeCount++] = (VkDescriptorPoolSize){binding->type, binding->count * sets};
        if (binding->type == VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK) {
            blocks.maxInlineUniformBlockBindings += sets;
            info.pNext = &blocks;
        }
    }
    if (layout->flags & VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT)
        info.flags = VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT;
    VkDescriptorPool pool;
    VK_OK(vkCreateDescriptorPool(gpu->device, &info, nullptr, &pool));
    gpu_own(gpu, VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool, nullptr);
    return pool;
}

VkDescriptorSet gpu_set(struct gpu *gpu, const struct set_layout *layout, VkDescriptorPool pool,
                        uint32_t variable_count)
{
    VkDescriptorSetVariableDescriptorCountAllocateInfo variable = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_ALLOCATE_INFO, nullptr, 1, &variable_count};
    VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        variable_count ? &variable : nullptr,
                                        pool ? pool : gpu_descriptor_pool(gpu, layout, 1), 1, &layout->handle};
    VkDescriptorSet set;
    VK_OK(vkAllocateDescriptorSets(gpu->device, &info, &set));
    return set;
}

size_t descriptor_item_size(VkDescriptorType type)
{
    switch (type) {
    case VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK:
        return 1;
    case VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
    case VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER:
    case VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR:
        return sizeof(uint64_t);
    default:
        return type <= VK_DESCRIPTOR_TYPE_STORAGE_IMAGE ? sizeof(VkDescriptorImageInfo)
                                                        : sizeof(VkDescriptorBufferInfo);
    }
}

union write_extension {
    VkWriteDescriptorSetInlineUniformBlock block;
    VkWriteDescriptorSetAccelerationStructureKHR structures;
};

// All three arrays point at the items: a reader must go by the type.
static VkWriteDescriptorSet describe_write(VkDescriptorSet set, const struct descriptor_write *write,
                                           union write_extension *extension)
{
    VkWriteDescriptorSet described = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = set,
                                      .dstBinding = write->binding,
                                      .dstArrayElement = write->element,
                                      .descriptorCount = write->count,
                                      .descriptorType = write->type,
                                      .pImageInfo = write->items,
                                      .pBufferInfo = write->items,
                                      .pTexelBufferView = write->items};
    if (write->type == VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK) {
        extension->block = (VkWriteDescriptorSetInlineUniformBlock){
            VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_INLINE_UNIFORM_BLOCK, nullptr, write->count, write->items};
        described.pNext = extension;
    } else if (write->type == VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR) {
        extension->structures = (VkWriteDescriptorSetAccelerationStructureKHR){
            VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR, nullptr, write->count, write->items};
        described.pNext = extension;
    }
    return described;
}

void gpu_write(const struct gpu *gpu, VkDescriptorSet set, const struct descriptor_write *write)
{
    union write_extension extension;
    VkWriteDescriptorSet described = describe_write(set, write, &extension);
    vkUpdateDescriptorSets(gpu->device, 1, &described, 0, nullptr);
}

void gpu_write_storage(const struct gpu *gpu, VkDescriptorSet set, uint32_t binding, uint32_t element,
                       const struct buffer *buffer)
{
    VkDescriptorBufferInfo whole = {buffer->handle, 0, VK_WHOLE_SIZE};
    gpu_write(gpu, set, &(struct descriptor_write){binding, element, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &whole});
}

void gpu_write_by_template(const struct gpu *gpu, VkDescriptorSet set, const struct set_layout *layout,
                           const struct descriptor_write *write)
{
    // An offset and gaps between the items, as an app's own structures have.
    const size_t offset = 16, size = descriptor_item_size(write->type), stride = size == 1 ? 1 : size + 8;
    uint8_t *data = memset(lasting_alloc(offset + write->count * stride, 1), 0xEE, offset + write->count * stride);
    for (uint32_t i = 0; i < write->count; i++)
        memcpy(data + offset + i * stride, (const uint8_t *)write->items + i * size, size);

    VkDescriptorUpdateTemplateEntry entry = {write->binding, write->element, write->count, write->type, offset, stride};
    VkDescriptorUpdateTemplateCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_UPDATE_TEMPLATE_CREATE_INFO,
                                                 .descriptorUpdateEntryCount = 1, .pDescriptorUpdateEntries = &entry,
                                                 .descriptorSetLayout = layout->handle};
    VkDescriptorUpdateTemplate update;
    VK_OK(vkCreateDescriptorUpdateTemplate(gpu->device, &info, nullptr, &update));
    vkUpdateDescriptorSetWithTemplate(gpu->device, set, update, data);
    vkDestroyDescriptorUpdateTemplate(gpu->device, update, nullptr);
}

void gpu_push_descriptors(const struct gpu *gpu, VkCommandBuffer commands, VkPipelineBindPoint bind_point,
                          VkPipelineLayout layout, uint32_t set, const struct descriptor_write *write)
{
    union write_extension extension;
    VkWriteDescriptorSet described = describe_write(VK_NULL_HANDLE, write, &extension);
    GPU_CALL(gpu, vkCmdPushDescriptorSet, commands, bind_point, layout, set, 1, &described);
}

struct layout gpu_layout(struct gpu *gpu, const struct set_layout *sets, uint32_t set_count, uint32_t push_size)
{
    struct layout layout = {.set_count = set_count, .push = {VK_SHADER_STAGE_ALL, 0, push_size}};
    for (uint32_t i = 0; i < set_count; i++)
        layout.sets[i] = sets[i].handle;
    VkPipelineLayoutCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = set_count,
                                       .pSetLayouts = layout.sets, .pushConstantRangeCount = push_size > 0,
                                       .pPushConstantRanges = &layout.push};
    VK_OK(vkCreatePipelineLayout(gpu->device, &info, nullptr, &layout.handle));
    gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE_LAYOUT, layout.handle, nullptr);
    return layout;
}
