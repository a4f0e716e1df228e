// The commands that bind pipelines, shader objects and descriptors.
#include "layer/chain.h"
#include "layer/command_buffer.h"
#include "layer/descriptor_sets.h"
#include "layer/pipeline.h"

#include <string.h>

#define RAY_TRACING_STAGES                                                                                             \
    (VK_SHADER_STAGE_RAYGEN_BIT_KHR | VK_SHADER_STAGE_ANY_HIT_BIT_KHR | VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR |          \
     VK_SHADER_STAGE_MISS_BIT_KHR | VK_SHADER_STAGE_INTERSECTION_BIT_KHR | VK_SHADER_STAGE_CALLABLE_BIT_KHR)

enum point point_of(VkPipelineBindPoint bind_point)
{
    switch (bind_point) {
    case VK_PIPELINE_BIND_POINT_GRAPHICS:
        return POINT_GRAPHICS;
    case VK_PIPELINE_BIND_POINT_COMPUTE:
        return POINT_COMPUTE;
    case VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR:
        return POINT_RAY_TRACING;
    default:
        return POINT_OTHER;
    }
}

bool stages_include(VkShaderStageFlags stages, enum point point)
{
    static const VkShaderStageFlags stages_at[POINT_COUNT] = {
        [POINT_GRAPHICS] = VK_SHADER_STAGE_ALL_GRAPHICS | VK_SHADER_STAGE_TASK_BIT_EXT | VK_SHADER_STAGE_MESH_BIT_EXT |
                           VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI,
        [POINT_COMPUTE] = VK_SHADER_STAGE_COMPUTE_BIT,
        [POINT_RAY_TRACING] = RAY_TRACING_STAGES,
        [POINT_OTHER] = VK_SHADER_STAGE_COMPUTE_BIT | VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI,
    };
    return stages & stages_at[point];
}

HOOK(void, CmdBindPipeline, VkCommandBuffer commandBuffer, VkPipelineBindPoint pipelineBindPoint, VkPipeline pipeline)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    enum point at = point_of(pipelineBindPoint);
    struct bind_point *point = &commands->points[at];
    if (point->pipeline != (uint64_t)pipeline || point->uses_shader_objects) {
        const struct pipeline *tracked = object_find(commands->device, KIND_PIPELINE, pipeline);
        for (uint32_t bit = 0; point->uses_shader_objects && bit < OBJECT_STAGES; bit++)
            if (stages_include(1u << bit, at))
                commands->shader_objects[bit] = nullptr;
        point->program = tracked ? &tracked->program : nullptr;
        point->pipeline = (uint64_t)pipeline;
        point->uses_shader_objects = point->objects_changed = false;
        point->bindings = nullptr;
    }
    commands->device->next.CmdBindPipeline(commandBuffer, pipelineBindPoint, pipeline);
}

HOOK(void, CmdBindShadersEXT, VkCommandBuffer commandBuffer, uint32_t stageCount, const VkShaderStageFlagBits *pStages,
     const VkShaderEXT *pShaders)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    for (uint32_t i = 0; i < stageCount; i++) {
        uint32_t bit = pStages[i] ? __builtin_ctz(pStages[i]) : OBJECT_STAGES;
        if (bit >= OBJECT_STAGES)
            continue;
        commands->shader_objects[bit] =
            pShaders ? object_find(commands->device, KIND_SHADER_OBJECT, pShaders[i]) : nullptr;
        commands->bound_twins &= ~(1u << bit);
        struct bind_point *point =
            &commands->points[pStages[i] == VK_SHADER_STAGE_COMPUTE_BIT ? POINT_COMPUTE : POINT_GRAPHICS];
        point->uses_shader_objects = point->objects_changed = true;
        point->program = nullptr;
        point->bindings = nullptr;
    }
    commands->device->next.CmdBindShadersEXT(commandBuffer, stageCount, pStages, pShaders);
}

static void bind_twins(struct command_buffer *commands, bool are_wanted)
{
    for (uint32_t bit = 0; bit < OBJECT_STAGES; bit++) {
        const struct pipeline *object = commands->shader_objects[bit];
        VkShaderStageFlagBits stage = 1u << bit;
        if (!object || !object->twin_object || !stages_include(stage, POINT_GRAPHICS) ||
            are_wanted == !!(commands->bound_twins & stage))
            continue;
        VkShaderEXT handle = are_wanted ? object->twin_object : (VkShaderEXT)object->object.handle;
        commands->device->next.CmdBindShadersEXT(commands->handle, 1, &stage, &handle);
        commands->bound_twins ^= stage;
    }
}

const struct program *bound_program(struct command_buffer *commands, enum point at)
{
    struct bind_point *point = &commands->points[at];
    if (!point->objects_changed)
        return point->program;
    memset(&point->combined, 0, offsetof(struct program, shapes));
    for (uint32_t bit = 0; bit < OBJECT_STAGES; bit++)
        if (commands->shader_objects[bit] && stages_include(1u << bit, at))
            program_add(&point->combined, &commands->shader_objects[bit]->program);
    if (at == POINT_GRAPHICS)
        bind_twins(commands, program_needs_twins(&point->combined));
    if (program_needs_twins(&point->combined)) {
        program_use_twins(&point->combined);
        report_commands_unchecked(commands->device->report, beside_unchecked_stage, 1);
    }
    point->objects_changed = false;
    return point->program = &point->combined;
}

static void bind_sets(struct command_buffer *commands, enum point at, uint32_t first, uint32_t count,
                      const VkDescriptorSet *handles)
{
    struct bind_point *point = &commands->points[at];
    commands->scope.uses_heaps = false;
    for (uint32_t index = first; index < first + count && index < MAX_SETS; index++) {
        VkDescriptorSet handle = handles[index - first];
        if (point->bound_sets >> index & 1 && point->sets[index].handle == handle && !point->pushed)
            continue; // only the dynamic offsets are new, and they move a range without resizing it
        const struct descriptor_set *set = object_find(commands->device, KIND_DESCRIPTOR_SET, handle);
        if (!set)
            continue; // a null set leaves the one that is bound
        point->sets[index] = (struct bound_set){handle, set->shadow.address, set->layout->shape};
        point->bound_sets |= 1u << index;
        point->bindings = nullptr;
        if (point->pushed && point->pushed->index == index)
            point->pushed = nullptr;
    }
}

HOOK(void, CmdBindDescriptorSets, VkCommandBuffer commandBuffer, VkPipelineBindPoint pipelineBindPoint,
     VkPipelineLayout layout, uint32_t firstSet, uint32_t descriptorSetCount, const VkDescriptorSet *pDescriptorSets,
     uint32_t dynamicOffsetCount, const uint32_t *pDynamicOffsets)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    bind_sets(commands, point_of(pipelineBindPoint), firstSet, descriptorSetCount, pDescriptorSets);
    commands->device->next.CmdBindDescriptorSets(commandBuffer, pipelineBindPoint, layout, firstSet, descriptorSetCount,
                                                 pDescriptorSets, dynamicOffsetCount, pDynamicOffsets);
}

// False if the command must be left out for want of memory.
static bool widen_chained_layout(struct command_buffer *commands, const void **chain)
{
    bool succeeded = !*chain || layout_widen_chained(commands->device, &commands->recording.arena, chain);
    commands->recording.has_failed |= !succeeded;
    return succeeded;
}

HOOK(void, CmdBindDescriptorSets2, VkCommandBuffer commandBuffer, const VkBindDescriptorSetsInfo *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkBindDescriptorSetsInfo info = *pInfo;
    for (enum point at = 0; at < POINT_OTHER; at++)
        if (stages_include(info.stageFlags, at))
            bind_sets(commands, at, info.firstSet, info.descriptorSetCount, info.pDescriptorSets);
    if (widen_chained_layout(commands, &info.pNext))
        commands->device->next.CmdBindDescriptorSets2(commandBuffer, &info);
}

HOOK(void, CmdSetDescriptorBufferOffsets2EXT, VkCommandBuffer commandBuffer,
     const VkSetDescriptorBufferOffsetsInfoEXT *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkSetDescriptorBufferOffsetsInfoEXT info = *pInfo;
    if (widen_chained_layout(commands, &info.pNext))
        commands->device->next.CmdSetDescriptorBufferOffsets2EXT(commandBuffer, &info);
}

HOOK(void, CmdBindDescriptorBufferEmbeddedSamplers2EXT, VkCommandBuffer commandBuffer,
     const VkBindDescriptorBufferEmbeddedSamplersInfoEXT *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkBindDescriptorBufferEmbeddedSamplersInfoEXT info = *pInfo;
    if (widen_chained_layout(commands, &info.pNext))
        commands->device->next.CmdBindDescriptorBufferEmbeddedSamplers2EXT(commandBuffer, &info);
}

// One push of descriptors: writes, or a template and its data.
struct push {
    VkPipelineLayout layout;
    const void *chain;
    uint32_t set;
    uint32_t write_count;
    const VkWriteDescriptorSet *writes;
    const struct update_template *entries;
    const void *data;
};

static struct set_layout *pushed_layout(struct device *device, const struct push *push)
{
    const struct layout *layout = object_find(device, KIND_PIPELINE_LAYOUT, push->layout);
    if (layout)
        return push->set < layout->set_count ? layout->sets[push->set] : nullptr;
    const VkPipelineLayoutCreateInfo *info = chain_find(push->chain, VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
    return info && push->set < MIN(info->setLayoutCount, MAX_SETS)
               ? object_find(device, KIND_SET_LAYOUT, info->pSetLayouts[push->set])
               : nullptr;
}

static void initialize_pushed(struct pushed_set *set)
{
    for (uint32_t i = 0; i < set->layout->binding_count; i++) {
        const struct binding *binding = &set->layout->bindings[i];
        struct slot initial = binding_initial(binding, 0);
        uint32_t end = binding->first_entry + binding_length(binding, 0);
        for (uint32_t entry = binding->first_entry; entry < end; entry++)
            set->entries[entry] = (struct pushed_descriptor){initial.limit, initial.tag};
        set->entries[end].tag = STATUS_PAST_END;
    }
}

// The point's pushed set, copied first if a command has used it.
static struct pushed_set *writable_pushed(struct command_buffer *commands, struct bind_point *point,
                                          struct set_layout *layout, uint32_t index)
{
    struct pushed_set *old = point->pushed;
    bool continues = old && old->index == index && shapes_match(old->layout->shape, layout->shape);
    if (continues && !old->shadow)
        return old;
    size_t size = sizeof(*old) + layout->shape.least_entries * sizeof(struct pushed_descriptor);
    struct pushed_set *set = recording_alloc(&commands->recording, size);
    if (!set)
        return nullptr;
    if (continues) {
        memcpy(set, old, size);
        set->shadow = 0;
    } else {
        recording_keep_layout(&commands->recording, layout);
        *set = (struct pushed_set){layout, index};
        initialize_pushed(set);
    }
    return point->pushed = set;
}

static enum kind kind_of(const struct resource *resource)
{
    switch (resource->object.type) {
    case VK_OBJECT_TYPE_BUFFER_VIEW:
        return KIND_BUFFER_VIEW;
    case VK_OBJECT_TYPE_IMAGE_VIEW:
        return KIND_IMAGE_VIEW;
    case VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR:
        return KIND_ACCELERATION;
    default:
        return KIND_BUFFER;
    }
}

static void apply_update(struct device *device, struct pushed_set *set, struct update update)
{
    struct cursor cursor = cursor_at(set->layout, 0, update.binding, update.element);
    for (uint32_t i = 0, entry; i < update.count && (entry = cursor_next(&cursor)); i++) {
        struct slot descriptor = update_read(device, &update, i, cursor.binding);
        const struct resource *resource = descriptor.resources[0];
        struct pushed_descriptor *pushed = &set->entries[entry];
        *pushed = (struct pushed_descriptor){descriptor.limit, descriptor.tag, descriptor.address};
        if (!resource)
            continue;
        // A structure's build may be recorded later, and this copy would not learn of it.
        pushed->tag = resource->is_dead ? STATUS_DESTROYED : pushed->tag | resource->tag | TAG_BUILT;
        pushed->limit = resource->is_dead ? 0 : pushed->limit;
        pushed->handle = resource->object.handle;
        pushed->kind = kind_of(resource);
    }
}

static void push_descriptors(struct command_buffer *commands, enum point at, const struct push *push)
{
    struct device *device = commands->device;
    struct bind_point *point = &commands->points[at];
    commands->scope.uses_heaps = false;
    struct set_layout *layout = pushed_layout(device, push);
    struct pushed_set *set =
        layout && !layout->is_for_buffers ? writable_pushed(commands, point, layout, push->set) : nullptr;
    if (!set)
        return;
    point->bindings = nullptr;
    for (uint32_t i = 0; i < push->write_count; i++)
        apply_update(device, set, update_from_write(&push->writes[i]));
    for (uint32_t i = 0; push->entries && i < push->entries->entry_count; i++)
        apply_update(device, set, update_from_template(&push->entries->entries[i], push->data));
}

HOOK(void, CmdPushDescriptorSet, VkCommandBuffer commandBuffer, VkPipelineBindPoint pipelineBindPoint,
     VkPipelineLayout layout, uint32_t set, uint32_t descriptorWriteCount,
     const VkWriteDescriptorSet *pDescriptorWrites)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    push_descriptors(commands, point_of(pipelineBindPoint),
                     &(struct push){layout, nullptr, set, descriptorWriteCount, pDescriptorWrites});
    commands->device->next.CmdPushDescriptorSet(commandBuffer, pipelineBindPoint, layout, set, descriptorWriteCount,
                                                pDescriptorWrites);
}

HOOK(void, CmdPushDescriptorSet2, VkCommandBuffer commandBuffer, const VkPushDescriptorSetInfo *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkPushDescriptorSetInfo info = *pInfo;
    struct push push = {info.layout, info.pNext, info.set, info.descriptorWriteCount, info.pDescriptorWrites};
    for (enum point at = 0; at < POINT_OTHER; at++)
        if (stages_include(info.stageFlags, at))
            push_descriptors(commands, at, &push);
    if (widen_chained_layout(commands, &info.pNext))
        commands->device->next.CmdPushDescriptorSet2(commandBuffer, &info);
}

static void push_template(struct command_buffer *commands, VkDescriptorUpdateTemplate handle, struct push push)
{
    push.entries = object_find(commands->device, KIND_TEMPLATE, handle);
    if (push.entries)
        push_descriptors(commands, point_of(push.entries->bind_point), &push);
}

HOOK(void, CmdPushDescriptorSetWithTemplate, VkCommandBuffer commandBuffer,
     VkDescriptorUpdateTemplate descriptorUpdateTemplate, VkPipelineLayout layout, uint32_t set, const void *pData)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    push_template(commands, descriptorUpdateTemplate, (struct push){layout, nullptr, set, .data = pData});
    commands->device->next.CmdPushDescriptorSetWithTemplate(commandBuffer, descriptorUpdateTemplate, layout, set,
                                                            pData);
}

HOOK(void, CmdPushDescriptorSetWithTemplate2, VkCommandBuffer commandBuffer,
     const VkPushDescriptorSetWithTemplateInfo *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkPushDescriptorSetWithTemplateInfo info = *pInfo;
    push_template(commands, info.descriptorUpdateTemplate,
                  (struct push){info.layout, info.pNext, info.set, .data = info.pData});
    if (widen_chained_layout(commands, &info.pNext))
        commands->device->next.CmdPushDescriptorSetWithTemplate2(commandBuffer, &info);
}
