#include "layer/chain.h"
#include "layer/checks/jobs.h"
#include "layer/pipeline.h"

#include <spirv/unified1/spirv.h>
#include <string.h>

enum {
    VERTEX_OBJECT = 0, // the numbers of the stages' bits
    TASK_OBJECT = 6,
    HEADER_WORDS = 5,
};

static uint32_t format_size(VkFormat format)
{
    switch (format) {
#define X(name, block_size, ...)                                                                                       \
    case name:                                                                                                         \
        return block_size;
        FORMATS(X)
#undef X
    default:
        return 0;
    }
}

// An attribute that the shader does not declare is never fetched. This takes each input's first location, which is
// enough to find an element that is out of range.
static uint32_t find_read_locations(const struct module *module, const char *entry)
{
    const uint32_t *word = module->words + HEADER_WORDS, *end = module->words + module->word_count;
    const uint32_t *interface = nullptr, *interface_end = nullptr;
    struct map locations = {}; // from an id to its decoration
    uint32_t read = 0;
    for (uint32_t length; word < end && (length = *word >> 16) && length <= end - word; word += length) {
        uint32_t opcode = *word & 0xFFFF;
        size_t name_words = strlen(entry) / 4 + 1;
        if (opcode == SpvOpFunction)
            break;
        if (length < 4)
            continue;
        if (opcode == SpvOpEntryPoint && word[1] == SpvExecutionModelVertex && 3 + name_words <= length &&
            memcmp(word + 3, entry, strlen(entry) + 1) == 0) {
            interface = word + 3 + name_words;
            interface_end = word + length;
        } else if (opcode == SpvOpDecorate && word[2] == SpvDecorationLocation && word[3] < VERTEX_SLOTS) {
            if (!map_put(nullptr, &locations, word[1], (void *)word))
                report_arguments_unchecked(module->device->report, "no memory was left to read a shader's inputs");
        } else if (opcode == SpvOpVariable && word[3] == SpvStorageClassInput) {
            const uint32_t *decoration = map_get(&locations, word[2]);
            for (const uint32_t *id = interface; decoration && id < interface_end; id++)
                read |= (uint32_t)(*id == word[2]) << decoration[3];
        }
    }
    map_free(&locations);
    return read;
}

static enum vertex_robustness chained_robustness(const void *chain)
{
    const VkPipelineRobustnessCreateInfo *info = chain_find(chain, VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO);
    if (!info || info->vertexInputs == VK_PIPELINE_ROBUSTNESS_BUFFER_BEHAVIOR_DEVICE_DEFAULT)
        return VERTICES_AS_DEVICE;
    return info->vertexInputs == VK_PIPELINE_ROBUSTNESS_BUFFER_BEHAVIOR_DISABLED ? VERTICES_NOT_ROBUST
                                                                                 : VERTICES_ROBUST;
}

void draw_traits_add_stage(struct draw_traits *traits, const struct stage *stage)
{
    traits->has_task |= stage->kind == VK_SHADER_STAGE_TASK_BIT_EXT;
    traits->has_mesh |= stage->kind == VK_SHADER_STAGE_MESH_BIT_EXT;
    if (stage->kind != VK_SHADER_STAGE_VERTEX_BIT)
        return;
    traits->robustness = chained_robustness(stage->chain);
    if (stage->module && stage->module->word_count > HEADER_WORDS)
        traits->read_locations = find_read_locations(stage->module, stage->entry);
}

void draw_traits_add_part(struct draw_traits *traits, const struct draw_traits *part)
{
    struct draw_traits merged = part->has_input ? *part : *traits;
    merged.read_locations = traits->read_locations | part->read_locations;
    merged.robustness = MAX(traits->robustness, part->robustness);
    merged.has_task = traits->has_task || part->has_task;
    merged.has_mesh = traits->has_mesh || part->has_mesh;
    *traits = merged;
}

static void set_binding(struct vertex_layout *layout, uint32_t binding, uint32_t stride, VkVertexInputRate rate)
{
    if (binding >= VERTEX_SLOTS)
        return;
    layout->strides[binding] = stride;
    layout->divisors[binding] = 1;
    layout->per_instance |= (uint32_t)(rate == VK_VERTEX_INPUT_RATE_INSTANCE) << binding;
}

static void set_divisor(struct vertex_layout *layout, uint32_t binding, uint32_t divisor)
{
    layout->has_divisor |= divisor != 1;
    if (binding < VERTEX_SLOTS)
        layout->divisors[binding] = divisor;
}

static void set_attribute(struct vertex_layout *layout, uint32_t location, uint32_t binding, VkFormat format,
                          uint32_t offset)
{
    if (location >= VERTEX_SLOTS || binding >= VERTEX_SLOTS)
        return;
    layout->locations |= 1u << location;
    layout->bindings[location] = binding;
    layout->ends[location] = offset + format_size(format);
}

static void read_layout(struct vertex_layout *layout, const VkPipelineVertexInputStateCreateInfo *info)
{
    const VkPipelineVertexInputDivisorStateCreateInfo *divisors =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_DIVISOR_STATE_CREATE_INFO);
    for (uint32_t i = 0; i < info->vertexBindingDescriptionCount; i++) {
        const VkVertexInputBindingDescription *binding = &info->pVertexBindingDescriptions[i];
        set_binding(layout, binding->binding, binding->stride, binding->inputRate);
    }
    for (uint32_t i = 0; divisors && i < divisors->vertexBindingDivisorCount; i++)
        set_divisor(layout, divisors->pVertexBindingDivisors[i].binding, divisors->pVertexBindingDivisors[i].divisor);
    for (uint32_t i = 0; i < info->vertexAttributeDescriptionCount; i++) {
        const VkVertexInputAttributeDescription *attribute = &info->pVertexAttributeDescriptions[i];
        set_attribute(layout, attribute->location, attribute->binding, attribute->format, attribute->offset);
    }
}

static void read_input(struct draw_traits *traits, const VkGraphicsPipelineCreateInfo *info)
{
    traits->has_input = true;
    for (uint32_t i = 0; info->pDynamicState && i < info->pDynamicState->dynamicStateCount; i++) {
        VkDynamicState state = info->pDynamicState->pDynamicStates[i];
        traits->dynamic_restart |= state == VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE;
        traits->dynamic_strides |= state == VK_DYNAMIC_STATE_VERTEX_INPUT_BINDING_STRIDE;
        traits->dynamic_layout |= state == VK_DYNAMIC_STATE_VERTEX_INPUT_EXT;
    }
    traits->restarts =
        !traits->dynamic_restart && info->pInputAssemblyState && info->pInputAssemblyState->primitiveRestartEnable;
    if (!traits->dynamic_layout && info->pVertexInputState)
        read_layout(&traits->layout, info->pVertexInputState);
}

static bool is_checked(const struct device *device, const struct draw_traits *traits)
{
    bool is_robust = traits->robustness ? traits->robustness == VERTICES_ROBUST : device->features.robust_buffers;
    return traits->read_locations && !is_robust && is_checking(device, CHECK_VERTEX_FETCH);
}

void draw_traits_finish(struct device *device, struct draw_traits *traits, const VkGraphicsPipelineCreateInfo *info,
                        bool gives_input)
{
    if (!info)
        traits->dynamic_restart = traits->dynamic_strides = traits->dynamic_layout = true;
    else if (!traits->robustness)
        traits->robustness = chained_robustness(info->pNext);
    if (info && gives_input && !traits->has_mesh)
        read_input(traits, info);
    if (is_checked(device, traits))
        device->checker.seen |= SEEN_VERTEX_INPUT;
}

void vertex_state_reset(struct vertex_state *state)
{
    memset(state, 0, offsetof(struct vertex_state, buffers));
    state->dynamic.locations = 0;
    state->dynamic.has_divisor = false;
}

static VkDeviceSize bytes_bound(const struct resource *buffer, VkDeviceSize offset, VkDeviceSize size)
{
    return MIN(size, buffer->size - MIN(offset, buffer->size));
}

static uint32_t count_elements(struct device *device, const struct vertex_buffer *bound, uint32_t end, uint32_t stride)
{
    const struct resource *buffer = object_find(device, KIND_BUFFER, bound->handle);
    if (!buffer && !bound->is_by_address) // a null one gives zeros
        return NO_LIMIT;
    VkDeviceSize size = buffer ? bytes_bound(buffer, bound->offset, bound->size) : bound->size;
    if (size < end)
        return 0;
    return stride ? MIN((size - end) / stride + 1, NO_LIMIT) : NO_LIMIT;
}

static void add_fetch(struct draw_limits *limits, struct fetch fetch, bool is_per_instance)
{
    uint32_t at = is_per_instance;
    if (!limits->fetch_count)
        limits->fetches[limits->fetch_count++] = (struct fetch){NO_LIMIT};
    while (is_per_instance && at < limits->fetch_count && limits->fetches[at].divisor != fetch.divisor)
        at++;
    if (at == limits->fetch_count)
        limits->fetches[limits->fetch_count++] = fetch;
    else if (fetch.elements < limits->fetches[at].elements)
        limits->fetches[at] = fetch;
}

static void add_fetches(struct command_buffer *commands, const struct draw_traits *traits,
                        const struct vertex_layout *layout)
{
    struct vertex_state *state = &commands->vertices;
    uint32_t ends[VERTEX_SLOTS], bindings = 0;
    for (uint32_t locations = layout->locations & traits->read_locations; locations; locations &= locations - 1) {
        uint32_t location = __builtin_ctz(locations), binding = layout->bindings[location];
        ends[binding] = bindings >> binding & 1 ? MAX(ends[binding], layout->ends[location]) : layout->ends[location];
        bindings |= 1u << binding;
    }
    for (bindings &= state->bound; bindings; bindings &= bindings - 1) {
        uint32_t binding = __builtin_ctz(bindings);
        uint32_t stride = (traits->dynamic_strides ? &state->dynamic : layout)->strides[binding];
        uint32_t elements = count_elements(commands->device, &state->buffers[binding], ends[binding], stride);
        if (elements != NO_LIMIT)
            add_fetch(&state->limits,
                      (struct fetch){elements, layout->divisors[binding], binding, state->buffers[binding].handle},
                      layout->per_instance >> binding & 1);
    }
}

const struct draw_limits *draw_limits(struct command_buffer *commands)
{
    static const struct draw_traits no_traits;
    struct vertex_state *state = &commands->vertices;
    struct draw_limits *limits = &state->limits;
    const struct bind_point *point = &commands->points[POINT_GRAPHICS];
    const struct pipeline *pipeline = commands->shader_objects[VERTEX_OBJECT];
    if (!point->uses_shader_objects)
        pipeline = point->program ? (const void *)((const char *)point->program - offsetof(struct pipeline, program))
                                  : nullptr;
    const struct draw_traits *traits = pipeline ? &pipeline->draws : &no_traits;
    limits->has_task = point->uses_shader_objects ? commands->shader_objects[TASK_OBJECT] != nullptr : traits->has_task;
    if (state->limits_source == traits)
        return limits;

    const struct vertex_layout *layout = traits->dynamic_layout ? &state->dynamic : &traits->layout;
    state->limits_source = traits;
    limits->restarts = traits->dynamic_restart ? state->restarts : traits->restarts;
    limits->divisor_flag = !layout->has_divisor || !commands->device->features.commands.divisor_needs_first_instance_0
                               ? 0
                           : traits->dynamic_layout ? FLAG_DYNAMIC_DIVISOR
                                                    : FLAG_STATIC_DIVISOR;
    limits->fetch_count = 0;
    if (is_checked(commands->device, traits))
        add_fetches(commands, traits, layout);
    return limits;
}

void set_vertices(struct vertex_state *state, uint32_t binding, struct vertex_buffer buffer, const VkDeviceSize *stride)
{
    if (binding >= VERTEX_SLOTS)
        return;
    state->buffers[binding] = buffer;
    state->bound |= 1u << binding;
    if (stride)
        state->dynamic.strides[binding] = *stride;
    state->limits_source = nullptr;
}

static struct command_buffer *bind_vertices(VkCommandBuffer handle, uint32_t first, uint32_t count,
                                            const VkBuffer *buffers, const VkDeviceSize *offsets,
                                            const VkDeviceSize *sizes, const VkDeviceSize *strides)
{
    struct command_buffer *commands = command_buffer_of(handle);
    for (uint32_t i = 0; i < count; i++)
        set_vertices(&commands->vertices, first + i,
                     (struct vertex_buffer){buffers[i], offsets[i], sizes ? sizes[i] : VK_WHOLE_SIZE},
                     strides ? &strides[i] : nullptr);
    return commands;
}

HOOK(void, CmdBindVertexBuffers, VkCommandBuffer commandBuffer, uint32_t first, uint32_t count,
     const VkBuffer *pBuffers, const VkDeviceSize *pOffsets)
{
    const struct device *device =
        bind_vertices(commandBuffer, first, count, pBuffers, pOffsets, nullptr, nullptr)->device;
    device->next.CmdBindVertexBuffers(commandBuffer, first, count, pBuffers, pOffsets);
}

HOOK(void, CmdBindVertexBuffers2, VkCommandBuffer commandBuffer, uint32_t first, uint32_t count,
     const VkBuffer *pBuffers, const VkDeviceSize *pOffsets, const VkDeviceSize *pSizes, const VkDeviceSize *pStrides)
{
    const struct device *device =
        bind_vertices(commandBuffer, first, count, pBuffers, pOffsets, pSizes, pStrides)->device;
    device->next.CmdBindVertexBuffers2(commandBuffer, first, count, pBuffers, pOffsets, pSizes, pStrides);
}

HOOK(void, CmdSetVertexInputEXT, VkCommandBuffer commandBuffer, uint32_t binding_count,
     const VkVertexInputBindingDescription2EXT *bindings, uint32_t attribute_count,
     const VkVertexInputAttributeDescription2EXT *attributes)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct vertex_layout *layout = &commands->vertices.dynamic;
    memset(layout, 0, offsetof(struct vertex_layout, bindings));
    for (uint32_t i = 0; i < binding_count; i++) {
        set_binding(layout, bindings[i].binding, bindings[i].stride, bindings[i].inputRate);
        if (bindings[i].inputRate == VK_VERTEX_INPUT_RATE_INSTANCE)
            set_divisor(layout, bindings[i].binding, bindings[i].divisor);
    }
    for (uint32_t i = 0; i < attribute_count; i++)
        set_attribute(layout, attributes[i].location, attributes[i].binding, attributes[i].format,
                      attributes[i].offset);
    commands->vertices.limits_source = nullptr;
    commands->device->next.CmdSetVertexInputEXT(commandBuffer, binding_count, bindings, attribute_count, attributes);
}

HOOK(void, CmdSetPrimitiveRestartEnable, VkCommandBuffer commandBuffer, VkBool32 primitiveRestartEnable)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    commands->vertices.restarts = primitiveRestartEnable;
    commands->vertices.limits_source = nullptr;
    commands->device->next.CmdSetPrimitiveRestartEnable(commandBuffer, primitiveRestartEnable);
}

uint32_t index_size(VkIndexType type)
{
    return type == VK_INDEX_TYPE_UINT32 ? 4 : type == VK_INDEX_TYPE_UINT16 ? 2 : 1;
}

void set_indices(struct vertex_state *state, struct resource *buffer, VkDeviceSize offset, VkDeviceSize size,
                 VkIndexType type)
{
    state->has_indices = buffer || offset;
    state->index_buffer = buffer;
    state->index_offset = offset;
    state->index_bytes = size;
    state->index_type = type;
    state->index_size = index_size(type);
    state->index_count = MIN((buffer ? bytes_bound(buffer, offset, size) : size) / state->index_size, UINT32_MAX);
    state->restart_index = UINT32_MAX >> (32 - 8 * state->index_size);
}

static struct command_buffer *bind_indices(VkCommandBuffer handle, VkBuffer bound, VkDeviceSize offset,
                                           VkDeviceSize size, VkIndexType type)
{
    struct command_buffer *commands = command_buffer_of(handle);
    struct resource *buffer = object_find(commands->device, KIND_BUFFER, bound);
    set_indices(&commands->vertices, buffer, buffer ? offset : 0, size, type);
    return commands;
}

void rebind_indices(const struct command_buffer *commands, VkDeviceSize offset)
{
    const struct vertex_state *state = &commands->vertices;
    const struct functions *next = &commands->device->next;
    VkBuffer buffer = (VkBuffer)state->index_buffer->object.handle;
    if (state->index_bytes == VK_WHOLE_SIZE)
        next->CmdBindIndexBuffer(commands->handle, buffer, offset, state->index_type);
    else
        next->CmdBindIndexBuffer2(commands->handle, buffer, offset, state->index_offset + state->index_bytes - offset,
                                  state->index_type);
}

HOOK(void, CmdBindIndexBuffer, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset,
     VkIndexType indexType)
{
    const struct device *device = bind_indices(commandBuffer, buffer, offset, VK_WHOLE_SIZE, indexType)->device;
    device->next.CmdBindIndexBuffer(commandBuffer, buffer, offset, indexType);
}

HOOK(void, CmdBindIndexBuffer2, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, VkDeviceSize size,
     VkIndexType indexType)
{
    const struct device *device = bind_indices(commandBuffer, buffer, offset, size, indexType)->device;
    device->next.CmdBindIndexBuffer2(commandBuffer, buffer, offset, size, indexType);
}
