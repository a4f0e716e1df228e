#include "layer/descriptors.h"

#include "layer/chain.h"

#include <string.h>

#define ANY_VIEW (TAG_VIEWS | TAG_NUMERICS | TAG_SAMPLES | TAG_BUILT)
#define IMAGE_TYPES (TAG_SAMPLED_IMAGE | TAG_STORAGE_IMAGE | TAG_INPUT_ATTACHMENT)

struct update update_from_write(const VkWriteDescriptorSet *write)
{
    struct update update = {write->dstBinding, write->dstArrayElement, write->descriptorCount, write->descriptorType};
    switch (descriptor_type_tag(update.type)) {
    case TAG_UNIFORM_BUFFER:
    case TAG_STORAGE_BUFFER:
        update.data = (const char *)write->pBufferInfo;
        update.stride = sizeof(*write->pBufferInfo);
        break;
    case TAG_UNIFORM_TEXELS:
    case TAG_STORAGE_TEXELS:
        update.data = (const char *)write->pTexelBufferView;
        update.stride = sizeof(*write->pTexelBufferView);
        break;
    case TAG_ACCELERATION: {
        const VkWriteDescriptorSetAccelerationStructureKHR *structures =
            chain_find(write->pNext, VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR);
        update.data = structures ? (const char *)structures->pAccelerationStructures : nullptr;
        update.stride = sizeof(VkAccelerationStructureKHR);
        break;
    }
    default:
        update.data = (const char *)write->pImageInfo;
        update.stride = sizeof(*write->pImageInfo);
    }
    return update;
}

struct update update_from_template(const VkDescriptorUpdateTemplateEntry *entry, const void *data)
{
    return (struct update){entry->dstBinding,
                           entry->dstArrayElement,
                           entry->descriptorCount,
                           entry->descriptorType,
                           (const char *)data + entry->offset,
                           entry->stride};
}

// A template's data need not be aligned.
static uint64_t read_field(const struct update *update, uint32_t index, size_t offset)
{
    uint64_t value = 0;
    if (update->data)
        memcpy(&value, update->data + index * update->stride + offset, sizeof(value));
    return value;
}

// An object that the layer could not track is taken to fit any use.
static struct resource *name_resource(struct device *device, enum kind kind, uint64_t handle, struct slot *descriptor)
{
    descriptor->resources[0] = object_find(device, kind, handle);
    if (!descriptor->resources[0])
        descriptor->tag |= ANY_VIEW | (handle ? 0 : TAG_NULL);
    return descriptor->resources[0];
}

struct slot update_read(struct device *device, const struct update *update, uint32_t index,
                        const struct binding *binding)
{
    uint32_t types = descriptor_type_tag(update->type);
    struct slot descriptor = {.limit = NO_LIMIT, .tag = STATUS_LIVE | types};
    if (types == TAG_UNIFORM_BUFFER || types == TAG_STORAGE_BUFFER) {
        uint64_t handle = read_field(update, index, offsetof(VkDescriptorBufferInfo, buffer));
        uint64_t offset = read_field(update, index, offsetof(VkDescriptorBufferInfo, offset));
        uint64_t range = read_field(update, index, offsetof(VkDescriptorBufferInfo, range));
        struct resource *buffer = name_resource(device, KIND_BUFFER, handle, &descriptor);
        if (buffer)
            descriptor.limit = (uint32_t)MIN(MIN(range, buffer->size - MIN(offset, buffer->size)), NO_LIMIT);
        // A uniform buffer too: if an app writes one to a storage binding, its shader must not follow a null address.
        if (device->features.shadows_hold_addresses && handle)
            descriptor.address =
                offset + (buffer ? readable_address(device, buffer) : buffer_address(device, (VkBuffer)handle));
    } else if (types == TAG_UNIFORM_TEXELS || types == TAG_STORAGE_TEXELS) {
        const struct resource *view =
            name_resource(device, KIND_BUFFER_VIEW, read_field(update, index, 0), &descriptor);
        if (view)
            descriptor.limit = (uint32_t)MIN(view->size, NO_LIMIT);
    } else if (update->type == VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR && update->data) {
        name_resource(device, KIND_ACCELERATION, read_field(update, index, 0), &descriptor);
    } else if (types == TAG_ACCELERATION || types == TAG_TYPES) {
        descriptor.tag |= ANY_VIEW;
    } else {
        if (types & IMAGE_TYPES)
            name_resource(device, KIND_IMAGE_VIEW,
                          read_field(update, index, offsetof(VkDescriptorImageInfo, imageView)), &descriptor);
        if (types & TAG_SAMPLER && !binding->has_immutable_samplers)
            descriptor.resources[1] =
                object_find(device, KIND_SAMPLER, read_field(update, index, offsetof(VkDescriptorImageInfo, sampler)));
    }
    return descriptor;
}

struct slot binding_initial(const struct binding *binding, uint32_t variable_count)
{
    if (binding->inline_bytes)
        return (struct slot){.limit = binding->is_variable ? variable_count : binding->inline_bytes,
                             .tag = STATUS_LIVE | TAG_UNIFORM_BUFFER};
    if (binding->type == VK_DESCRIPTOR_TYPE_SAMPLER && binding->has_immutable_samplers)
        return (struct slot){.limit = NO_LIMIT, .tag = STATUS_LIVE | TAG_SAMPLER};
    return (struct slot){};
}

uint32_t locate_descriptor(const struct set_layout *layout, uint32_t variable_count, uint32_t binding, uint32_t element,
                           struct bound_descriptor *found)
{
    const struct binding *located = set_layout_seek(layout, binding);
    bool exists = located < layout->bindings + layout->binding_count && located->number == binding;
    *found = (struct bound_descriptor){0, STATUS_PAST_END, exists ? binding_length(located, variable_count) : 0};
    return element < found->count ? located->first_entry + element : 0;
}

HOOK(VkResult, CreateDescriptorUpdateTemplate, VkDevice handle, const VkDescriptorUpdateTemplateCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDescriptorUpdateTemplate *pDescriptorUpdateTemplate)
{
    struct device *device = device_of(handle);
    size_t size = pCreateInfo->descriptorUpdateEntryCount * sizeof(VkDescriptorUpdateTemplateEntry);
    struct update_template *copy = malloc(sizeof(*copy) + size);
    if (!copy)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    *copy = (struct update_template){pCreateInfo->pipelineBindPoint, pCreateInfo->descriptorUpdateEntryCount};
    if (size)
        memcpy(copy->entries, pCreateInfo->pDescriptorUpdateEntries, size);

    VkResult result =
        device->next.CreateDescriptorUpdateTemplate(handle, pCreateInfo, pAllocator, pDescriptorUpdateTemplate);
    void *tracked =
        result == VK_SUCCESS ? object_add(device, KIND_TEMPLATE, *pDescriptorUpdateTemplate, copy) : nullptr;
    if (tracked != copy)
        free(copy);
    if (tracked || result != VK_SUCCESS)
        return result;
    device->next.DestroyDescriptorUpdateTemplate(handle, *pDescriptorUpdateTemplate, pAllocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(void, DestroyDescriptorUpdateTemplate, VkDevice handle, VkDescriptorUpdateTemplate descriptorUpdateTemplate,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    free(object_remove(device, KIND_TEMPLATE, descriptorUpdateTemplate));
    device->next.DestroyDescriptorUpdateTemplate(handle, descriptorUpdateTemplate, pAllocator);
}
