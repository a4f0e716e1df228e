// Push constants, the state block, and the hooks of draws, dispatches and traces.
#include "layer/chain.h"
#include "layer/command_buffer.h"
#include "layer/pipeline.h"

#include <string.h>

enum {
    CHANNEL_BYTES = CHANNEL_WORDS * sizeof(uint32_t),
    PUSH_COPY_ALIGNMENT = 64,
    WIDEST_GAP = 256, // between the app's bytes and the channel, for one push to carry both
};

static void store_push(struct command_buffer *commands, struct push_bank *bank, uint32_t capacity, uint32_t offset,
                       size_t size, const void *values)
{
    if (commands->device->features.inherits_state) { // the command that reads them may be in a later command buffer
        push_to_driver(commands, bank == &commands->banks[PUSH_DATA], offset, (uint32_t)size, values);
        return;
    }
    if (offset > capacity || size > capacity - offset)
        return;
    memcpy(bank->bytes + offset, values, size);
    bank->end = MAX(bank->end, offset + (uint32_t)size);
    if (commands->driver_bank == bank)
        push_state_lost(commands);
}

static void forget_moved_push(struct bind_point *point)
{
    if (point->bindings && point->program->moves_push)
        point->bindings = nullptr;
}

static void push_constants(struct command_buffer *commands, VkShaderStageFlags stages, uint32_t offset, uint32_t size,
                           const void *values)
{
    for (enum point at = 0; at < POINT_COUNT; at++) {
        if (stages_include(stages, at)) {
            store_push(commands, &commands->banks[at], commands->device->push_range.size, offset, size, values);
            forget_moved_push(&commands->points[at]);
        }
    }
}

HOOK(void, CmdPushConstants, VkCommandBuffer commandBuffer, VkPipelineLayout, VkShaderStageFlags stageFlags,
     uint32_t offset, uint32_t size, const void *pValues)
{
    push_constants(command_buffer_of(commandBuffer), stageFlags, offset, size, pValues);
}

static bool names_other_bank(const void *chain)
{
    const VkPushConstantBankInfoNV *bank = chain_find(chain, VK_STRUCTURE_TYPE_PUSH_CONSTANT_BANK_INFO_NV);
    return bank && bank->bank;
}

HOOK(void, CmdPushConstants2, VkCommandBuffer commandBuffer, const VkPushConstantsInfo *pInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (names_other_bank(pInfo->pNext))
        commands->device->next.CmdPushConstants2(commandBuffer, pInfo);
    else
        push_constants(commands, pInfo->stageFlags, pInfo->offset, pInfo->size, pInfo->pValues);
}

HOOK(void, CmdPushDataEXT, VkCommandBuffer commandBuffer, const VkPushDataInfoEXT *pPushDataInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (names_other_bank(pPushDataInfo->pNext)) {
        commands->device->next.CmdPushDataEXT(commandBuffer, pPushDataInfo);
        return;
    }
    store_push(commands, &commands->banks[PUSH_DATA], commands->device->features.push_data_size, pPushDataInfo->offset,
               pPushDataInfo->data.size, pPushDataInfo->data.address);
    for (enum point at = 0; at < POINT_COUNT; at++)
        forget_moved_push(&commands->points[at]);
}

void push_to_driver(const struct command_buffer *commands, bool uses_heaps, uint32_t offset, uint32_t size,
                    const void *values)
{
    const struct device *device = commands->device;
    if (uses_heaps)
        device->next.CmdPushDataEXT(
            commands->handle,
            &(VkPushDataInfoEXT){VK_STRUCTURE_TYPE_PUSH_DATA_INFO_EXT, nullptr, offset, {values, size}});
    else
        device->next.CmdPushConstants(commands->handle, device->push_layout, VK_SHADER_STAGE_ALL, offset, size, values);
}

void push_for_command(struct command_buffer *commands, enum point point, bool uses_heaps, const uint32_t *channel)
{
    struct push_bank *bank = &commands->banks[uses_heaps ? PUSH_DATA : point];
    uint32_t offset = push_size(commands->device, uses_heaps) - CHANNEL_BYTES;
    bool is_overwritten = commands->driver_has_channel && !channel && bank->end > offset;
    bool is_stale = bank->end && (commands->driver_bank != bank || is_overwritten);
    commands->driver_bank = bank;
    commands->driver_has_channel = channel || (commands->driver_has_channel && !is_stale);

    if (is_stale && channel && offset <= bank->end + WIDEST_GAP) {
        char saved[CHANNEL_BYTES];
        memcpy(saved, bank->bytes + offset, CHANNEL_BYTES);
        memcpy(bank->bytes + offset, channel, CHANNEL_BYTES);
        push_to_driver(commands, uses_heaps, 0, offset + CHANNEL_BYTES, bank->bytes);
        memcpy(bank->bytes + offset, saved, CHANNEL_BYTES);
        return;
    }
    if (is_stale)
        push_to_driver(commands, uses_heaps, 0, bank->end, bank->bytes);
    if (channel)
        push_to_driver(commands, uses_heaps, offset, CHANNEL_BYTES, channel);
}

static VkDeviceAddress zeroed_shadow(struct command_buffer *commands, struct recording *recording, struct shape shape)
{
    VkDeviceSize size = (VkDeviceSize)shape.least_entries * entry_words(commands->device) * sizeof(uint32_t);
    bool is_own = recording == &commands->recording;
    if (is_own && commands->zeros.size >= size)
        return commands->zeros.address;
    struct mapped zeros = recording_map(recording, size, sizeof(uint64_t));
    if (zeros.words)
        memset(zeros.words, 0, size);
    if (is_own)
        commands->zeros = zeros;
    return zeros.address;
}

static VkDeviceAddress pushed_shadow(const struct device *device, struct recording *recording, struct pushed_set *set)
{
    uint32_t count = set->layout->shape.least_entries;
    if (set->shadow)
        return set->shadow;
    struct mapped shadow = recording_map(recording, count * entry_words(device) * sizeof(uint32_t), sizeof(uint64_t));
    for (uint32_t i = 0; shadow.words && i < count; i++) {
        uint32_t *entry = shadow.words + (size_t)i * entry_words(device);
        entry[ENTRY_LIMIT] = set->entries[i].limit;
        entry[ENTRY_TAG] = set->entries[i].tag;
        if (set->entries[i].address)
            store_address(entry + ENTRY_ADDRESS, set->entries[i].address);
    }
    return set->shadow = shadow.address;
}

// A copy of the point's pushed set for a recording that may outlive the command buffer's.
static struct pushed_set *adopt_pushed(struct recording *recording, const struct pushed_set *set)
{
    size_t size = sizeof(*set) + set->layout->shape.least_entries * sizeof(struct pushed_descriptor);
    struct pushed_set *copy = recording_alloc(recording, size);
    if (copy) {
        memcpy(copy, set, size);
        copy->shadow = 0;
        recording_keep_layout(recording, (struct set_layout *)set->layout);
    }
    return copy;
}

static VkDeviceAddress copy_push(struct command_buffer *commands, enum point point, bool uses_heaps,
                                 struct recording *recording)
{
    uint32_t size = uses_heaps ? commands->device->features.push_data_size : commands->device->push_range.size;
    struct mapped copy = recording_map(recording, size, PUSH_COPY_ALIGNMENT);
    if (copy.words)
        memcpy(copy.words, commands->banks[uses_heaps ? PUSH_DATA : point].bytes, size);
    return copy.address;
}

static const uint64_t *list_shader_objects(const struct command_buffer *commands, enum point at,
                                           struct recording *recording)
{
    uint64_t *handles = recording_alloc(recording, OBJECT_STAGES * sizeof(uint64_t));
    for (uint32_t bit = 0; handles && bit < OBJECT_STAGES; bit++)
        if (commands->shader_objects[bit] && stages_include(1u << bit, at))
            handles[bit] = commands->shader_objects[bit]->object.handle;
    return handles;
}

VkDeviceAddress state_create(struct command_buffer *commands, enum point at, const struct program *program,
                             struct recording *recording, const struct bindings **made)
{
    const struct bind_point *point = &commands->points[at];
    uint32_t set_count = program->used_sets ? 32 - __builtin_clz(program->used_sets) : 0;
    struct bindings *bindings = recording_alloc(recording, sizeof(*bindings) + set_count * sizeof(VkDescriptorSet));
    struct mapped state = recording_map(recording, (STATE_SETS + 2 * set_count) * sizeof(uint32_t), sizeof(uint64_t));
    if (!bindings || !state.words)
        return 0;
    bindings->pipeline = point->uses_shader_objects ? 0 : point->pipeline;
    bindings->shader_objects = point->uses_shader_objects ? list_shader_objects(commands, at, recording) : nullptr;
    bindings->set_count = set_count;

    store_address(state.words + STATE_ROOT, commands->device->root.address);
    store_address(state.words + STATE_PUSH,
                  program->moves_push ? copy_push(commands, at, program->uses_heaps, recording) : 0);
    for (uint32_t sets = program->used_sets; sets; sets &= sets - 1) {
        uint32_t index = __builtin_ctz(sets);
        struct shape shape = program->shapes[index];
        struct pushed_set *pushed = point->pushed;
        VkDeviceAddress shadow;
        if (pushed && pushed->index == index && shapes_match(pushed->layout->shape, shape)) {
            bindings->pushed = pushed = recording == &commands->recording ? pushed : adopt_pushed(recording, pushed);
            shadow = pushed ? pushed_shadow(commands->device, recording, pushed) : 0;
        } else if (point->bound_sets >> index & 1 && shapes_match(point->sets[index].shape, shape)) {
            bindings->sets[index] = point->sets[index].handle;
            shadow = point->sets[index].shadow;
        } else {
            shadow = zeroed_shadow(commands, recording, shape);
        }
        store_address(state.words + STATE_SETS + 2 * index, shadow);
    }
    if (recording->has_failed)
        return 0;
    *made = bindings;
    return state.address;
}

bool command_prepare(struct command_buffer *commands, const char *name, enum point at)
{
    struct bind_point *point = &commands->points[at];
    struct recording *recording = &commands->recording;
    const struct program *program = point->program ? point->program : bound_program(commands, at);
    uint32_t index = commands->action_count++;
    if (!program || !program->uses_channel) {
        push_for_command(commands, at, program && program->uses_heaps, nullptr);
        return true;
    }
    if (!point->bindings && !(point->state = state_create(commands, at, program, recording, &point->bindings)))
        return false;

    uint32_t channel[CHANNEL_WORDS];
    store_address(channel + CHANNEL_STATE, point->state);
    channel[CHANNEL_RECORDING] = recording->id;
    channel[CHANNEL_COMMAND] = recording_add_command(recording, name, point->bindings, index);
    push_for_command(commands, at, program->uses_heaps, channel);
    return true;
}

#define X(function, point, parameters, arguments)                                                                      \
    HOOK_IN(default_hooks, void, function, parameters)                                                                 \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        if (command_prepare(commands, "vk" #function, point))                                                          \
            commands->device->next.function arguments;                                                                 \
    }
ACTION_COMMANDS(X)
#undef X
