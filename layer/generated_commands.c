#include "layer/generated_commands.h"

#include "layer/chain.h"
#include "layer/command_buffer.h"
#include "layer/pipeline.h"

#include <string.h>

// Preprocessing and execution must see the same push constants, and may be recorded into different command buffers in
// either order. So their channels belong to the device, and equal bindings give the same one. Guarded by
// findings.mutex.
struct preprocessed {
    struct recording recording;
    struct map channels; // by a hash of the bindings
};

bool preprocessed_init(struct device *device)
{
    device->preprocessed = calloc(1, sizeof(*device->preprocessed));
    if (!device->preprocessed)
        return false;
    device->preprocessed->recording.device = device;
    recording_reset(&device->preprocessed->recording);
    recording_list(&device->preprocessed->recording);
    return !device->preprocessed->recording.has_failed;
}

void preprocessed_free(struct device *device)
{
    if (device->preprocessed) {
        recording_free(&device->preprocessed->recording);
        map_free(&device->preprocessed->channels);
        free(device->preprocessed);
    }
    handles_free(&device->objects[KIND_RECORDING], nullptr);
    handles_free(&device->objects[KIND_INDIRECT_LAYOUT], free);
}

// What any of the shaders that the commands can bind may need. They all have the layout of those that are bound.
static struct program widest_program(struct command_buffer *commands, enum point at, bool switches_shaders)
{
    const struct program *bound = bound_program(commands, at);
    struct program program = bound ? *bound : (struct program){};
    if (!switches_shaders || program.needs_app_bytes || commands->device->features.missing)
        return program;
    const struct bind_point *point = &commands->points[at];
    program.uses_channel = true;
    for (uint32_t index = 0; index < MAX_SETS; index++) {
        bool is_pushed = point->pushed && point->pushed->index == index;
        if (program.used_sets >> index & 1 || !(is_pushed || point->bound_sets >> index & 1))
            continue;
        program.used_sets |= 1u << index;
        program.shapes[index] = is_pushed ? point->pushed->layout->shape : point->sets[index].shape;
    }
    return program;
}

static bool make_channel(struct command_buffer *commands, enum point at, const struct program *program,
                         struct recording *recording, const char *name, uint32_t index, uint32_t *channel)
{
    const struct bindings *bindings;
    VkDeviceAddress state = state_create(commands, at, program, recording, &bindings);
    if (!state)
        return false;
    store_address(channel + CHANNEL_STATE, state);
    channel[CHANNEL_RECORDING] = recording->id;
    channel[CHANNEL_COMMAND] = recording_add_command(recording, name, bindings, index);
    return true;
}

// Generated commands never run with a moved push block, so push constants play no part.
static uint64_t hash_bindings(const struct bind_point *point, const struct program *program)
{
    uint64_t hash = point->uses_shader_objects ? 0 : point->pipeline;
    for (uint32_t sets = program->used_sets; sets; sets &= sets - 1) {
        uint32_t index = __builtin_ctz(sets);
        const struct pushed_set *pushed = point->pushed;
        hash = hash_bytes(&program->shapes[index], sizeof(struct shape), hash + index);
        if (pushed && pushed->index == index)
            for (uint32_t i = 0; i < pushed->layout->shape.least_entries; i++)
                hash = hash_bytes(&pushed->entries[i], offsetof(struct pushed_descriptor, kind), hash);
        else if (point->bound_sets >> index & 1)
            hash = hash_bytes(&point->sets[index], sizeof(struct bound_set), hash);
    }
    return hash;
}

static bool find_shared_channel(struct command_buffer *commands, enum point at, const struct program *program,
                                const char *name, uint32_t *channel)
{
    struct device *device = commands->device;
    struct preprocessed *shared = device->preprocessed;
    uint64_t hash = hash_bindings(&commands->points[at], program);
    os_lock(&device->findings.mutex);
    uint32_t *kept = map_get(&shared->channels, hash);
    if (!kept) {
        shared->recording.has_failed = false;
        kept = recording_alloc(&shared->recording, CHANNEL_WORDS * sizeof(uint32_t));
        if (kept && !(make_channel(commands, at, program, &shared->recording, name, NO_INDEX, kept) &&
                      map_put(nullptr, &shared->channels, hash, kept)))
            kept = nullptr;
    }
    os_unlock(&device->findings.mutex);
    if (kept)
        memcpy(channel, kept, CHANNEL_WORDS * sizeof(uint32_t));
    return kept;
}

static void bind(struct command_buffer *commands, enum point at, VkPipeline pipeline)
{
    VkPipelineBindPoint bind_point =
        at == POINT_COMPUTE ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    commands->device->next.CmdBindPipeline(commands->handle, bind_point, pipeline);
}

static VkPipeline twin_of(struct device *device, VkPipeline handle)
{
    const struct pipeline *pipeline = object_find(device, KIND_PIPELINE, handle);
    return pipeline ? pipeline->twin : VK_NULL_HANDLE;
}

static VkPipeline bound_twin(struct command_buffer *commands, enum point at)
{
    const struct bind_point *point = &commands->points[at];
    return point->uses_shader_objects ? VK_NULL_HANDLE : twin_of(commands->device, (VkPipeline)point->pipeline);
}

// Edits a copy of a chain that names a pipeline to name its twin. False when memory runs out.
static bool name_twin(struct device *device, struct arena *arena, const void **chain)
{
    const VkGeneratedCommandsPipelineInfoEXT *named =
        chain_find(*chain, VK_STRUCTURE_TYPE_GENERATED_COMMANDS_PIPELINE_INFO_EXT);
    VkPipeline twin = named ? twin_of(device, named->pipeline) : VK_NULL_HANDLE;
    VkGeneratedCommandsPipelineInfoEXT *edited = twin ? chain_edit(arena, chain, named->sType) : nullptr;
    if (edited)
        edited->pipeline = twin;
    return edited || !twin;
}

static bool prepare(struct command_buffer *commands, const char *name, enum point at, bool switches_shaders,
                    bool is_preprocessed)
{
    struct program program = widest_program(commands, at, switches_shaders);
    uint32_t channel[CHANNEL_WORDS];
    VkPipeline twin = bound_twin(commands, at);
    if (twin) {
        bind(commands, at, twin);
        program.uses_channel = false;
    }
    if (program.uses_channel && !(is_preprocessed ? find_shared_channel(commands, at, &program, name, channel)
                                                  : make_channel(commands, at, &program, &commands->recording, name,
                                                                 commands->action_count, channel))) {
        commands->recording.has_failed = true;
        return false;
    }
    commands->recording.has_work |= program.uses_channel;
    push_for_command(commands, at, program.uses_heaps, program.uses_channel ? channel : nullptr);
    return true;
}

static void restore(struct command_buffer *commands, enum point at)
{
    if (bound_twin(commands, at))
        bind(commands, at, (VkPipeline)commands->points[at].pipeline);
}

static void finish_execution(struct command_buffer *commands, enum point at)
{
    if (bound_twin(commands, at))
        report_commands_unchecked(commands->device->report,
                                  "generated commands may write the last 16 bytes of push constants", 1);
    if (commands->device->checker.checks & ~CHECK_BIT(CHECK_BUILD_INPUT))
        report_arguments_unchecked(commands->device->report, "the device generates the commands");
    restore(commands, at);
    commands->action_count++;
    push_state_lost(commands);
}

static enum point point_of_stages(VkShaderStageFlags stages)
{
    enum point at = POINT_GRAPHICS;
    while (at < POINT_OTHER && !stages_include(stages, at))
        at++;
    return at;
}

// An indirect layout whose tokens write the last bytes of push data, made again without that part. Shaders that use
// the channel do not read those bytes.
struct trimmed {
    VkIndirectCommandsLayoutEXT handle;
};

// Edits `info`, a copy of the app's.
static bool prepare_ext(struct command_buffer *commands, VkGeneratedCommandsInfoEXT *info, bool is_preprocessed)
{
    enum point at = point_of_stages(info->shaderStages);
    const struct trimmed *trimmed = object_find(commands->device, KIND_INDIRECT_LAYOUT, info->indirectCommandsLayout);
    if (trimmed && !bound_twin(commands, at) && widest_program(commands, at, info->indirectExecutionSet).uses_channel)
        info->indirectCommandsLayout = trimmed->handle;
    commands->recording.has_failed |= !name_twin(commands->device, &commands->recording.arena, &info->pNext);
    return !commands->recording.has_failed &&
           prepare(commands, "vkCmdExecuteGeneratedCommandsEXT", at, info->indirectExecutionSet, is_preprocessed);
}

HOOK(void, CmdPreprocessGeneratedCommandsEXT, VkCommandBuffer commandBuffer,
     const VkGeneratedCommandsInfoEXT *pGeneratedCommandsInfo, VkCommandBuffer stateCommandBuffer)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer), *state = command_buffer_of(stateCommandBuffer);
    VkGeneratedCommandsInfoEXT info = *pGeneratedCommandsInfo;
    if (prepare_ext(state, &info, true))
        commands->device->next.CmdPreprocessGeneratedCommandsEXT(commandBuffer, &info, stateCommandBuffer);
    else
        commands->recording.has_failed = true;
    restore(state, point_of_stages(info.shaderStages));
}

HOOK(void, CmdExecuteGeneratedCommandsEXT, VkCommandBuffer commandBuffer, VkBool32 isPreprocessed,
     const VkGeneratedCommandsInfoEXT *pGeneratedCommandsInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkGeneratedCommandsInfoEXT info = *pGeneratedCommandsInfo;
    if (prepare_ext(commands, &info, isPreprocessed))
        commands->device->next.CmdExecuteGeneratedCommandsEXT(commandBuffer, isPreprocessed, &info);
    finish_execution(commands, point_of_stages(info.shaderStages));
}

HOOK(void, GetGeneratedCommandsMemoryRequirementsEXT, VkDevice handle,
     const VkGeneratedCommandsMemoryRequirementsInfoEXT *pInfo, VkMemoryRequirements2 *pMemoryRequirements)
{
    struct device *device = device_of(handle);
    struct arena arena = {};
    VkGeneratedCommandsMemoryRequirementsInfoEXT info = *pInfo;
    name_twin(device, &arena, &info.pNext); // failing that, the instrumented pipeline needs no less
    device->next.GetGeneratedCommandsMemoryRequirementsEXT(handle, &info, pMemoryRequirements);
    arena_free(&arena);
}

static bool widen_tokens(VkIndirectCommandsLayoutCreateInfoEXT *info, struct arena *arena)
{
    VkIndirectCommandsLayoutTokenEXT *tokens = arena_copy(arena, info->pTokens, info->tokenCount, sizeof(*tokens));
    info->pTokens = tokens;
    for (uint32_t i = 0; tokens && i < info->tokenCount; i++) {
        if (tokens[i].type != VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_CONSTANT_EXT &&
            tokens[i].type != VK_INDIRECT_COMMANDS_TOKEN_TYPE_SEQUENCE_INDEX_EXT)
            continue;
        VkIndirectCommandsPushConstantTokenEXT *push =
            arena_copy(arena, tokens[i].data.pPushConstant, 1, sizeof(*push));
        if (!push)
            return false;
        push->updateRange.stageFlags = VK_SHADER_STAGE_ALL;
        tokens[i].data.pPushConstant = push;
    }
    return tokens;
}

// True if it changed any. `tokens` and `ranges` have room for all.
static bool trim_tokens(VkIndirectCommandsLayoutCreateInfoEXT *info, uint32_t end,
                        VkIndirectCommandsLayoutTokenEXT *tokens, VkIndirectCommandsPushConstantTokenEXT *ranges)
{
    bool has_changed = false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < info->tokenCount; i++) {
        VkIndirectCommandsLayoutTokenEXT token = info->pTokens[i];
        if (token.type == VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_EXT ||
            token.type == VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_SEQUENCE_INDEX_EXT) {
            VkPushConstantRange range = token.data.pPushConstant->updateRange;
            has_changed |= range.offset + range.size > end;
            if (range.offset >= end)
                continue;
            ranges[i].updateRange =
                (VkPushConstantRange){range.stageFlags, range.offset, MIN(range.size, end - range.offset)};
            token.data.pPushConstant = &ranges[i];
        }
        tokens[count++] = token;
    }
    info->pTokens = tokens;
    info->tokenCount = count;
    return has_changed;
}

static bool add_trimmed(struct device *device, VkIndirectCommandsLayoutCreateInfoEXT info,
                        VkIndirectCommandsLayoutEXT handle, struct arena *arena)
{
    VkIndirectCommandsLayoutTokenEXT *tokens = arena_new(arena, VkIndirectCommandsLayoutTokenEXT, info.tokenCount);
    VkIndirectCommandsPushConstantTokenEXT *ranges =
        arena_new(arena, VkIndirectCommandsPushConstantTokenEXT, info.tokenCount);
    if (!tokens || !ranges)
        return false;
    if (!trim_tokens(&info, push_size(device, true) - CHANNEL_WORDS * sizeof(uint32_t), tokens, ranges))
        return true;
    struct trimmed *trimmed = malloc(sizeof(*trimmed));
    if (trimmed &&
        device->next.CreateIndirectCommandsLayoutEXT(device->handle, &info, nullptr, &trimmed->handle) == VK_SUCCESS) {
        if (object_add(device, KIND_INDIRECT_LAYOUT, handle, trimmed))
            return true;
        device->next.DestroyIndirectCommandsLayoutEXT(device->handle, trimmed->handle, nullptr);
    }
    free(trimmed);
    return false;
}

HOOK(void, DestroyIndirectCommandsLayoutEXT, VkDevice handle, VkIndirectCommandsLayoutEXT indirectCommandsLayout,
     const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    struct trimmed *trimmed = object_remove(device, KIND_INDIRECT_LAYOUT, indirectCommandsLayout);
    if (trimmed)
        device->next.DestroyIndirectCommandsLayoutEXT(handle, trimmed->handle, nullptr);
    free(trimmed);
    device->next.DestroyIndirectCommandsLayoutEXT(handle, indirectCommandsLayout, pAllocator);
}

HOOK(VkResult, CreateIndirectCommandsLayoutEXT, VkDevice handle,
     const VkIndirectCommandsLayoutCreateInfoEXT *pCreateInfo, const VkAllocationCallbacks *pAllocator,
     VkIndirectCommandsLayoutEXT *pIndirectCommandsLayout)
{
    struct device *device = device_of(handle);
    struct arena arena = {};
    VkIndirectCommandsLayoutCreateInfoEXT info = *pCreateInfo;
    VkResult result =
        widen_tokens(&info, &arena) && layout_widen_chained(device, &arena, &info.pNext)
            ? device->next.CreateIndirectCommandsLayoutEXT(handle, &info, pAllocator, pIndirectCommandsLayout)
            : VK_ERROR_OUT_OF_HOST_MEMORY;
    if (result == VK_SUCCESS && !add_trimmed(device, info, *pIndirectCommandsLayout, &arena)) {
        device->next.DestroyIndirectCommandsLayoutEXT(handle, *pIndirectCommandsLayout, pAllocator);
        result = VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    arena_free(&arena);
    return result;
}

HOOK(VkResult, CreateIndirectExecutionSetEXT, VkDevice handle, const VkIndirectExecutionSetCreateInfoEXT *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkIndirectExecutionSetEXT *pIndirectExecutionSet)
{
    struct device *device = device_of(handle);
    VkIndirectExecutionSetCreateInfoEXT info = *pCreateInfo;
    VkIndirectExecutionSetShaderInfoEXT shaders;
    if (info.type == VK_INDIRECT_EXECUTION_SET_INFO_TYPE_SHADER_OBJECTS_EXT) {
        shaders = *info.info.pShaderInfo;
        const struct pipeline *first = object_find(device, KIND_SHADER_OBJECT, shaders.pInitialShaders[0]);
        if (first && !first->program.uses_heaps) {
            shaders.pushConstantRangeCount = 1;
            shaders.pPushConstantRanges = &device->push_range;
        }
        info.info.pShaderInfo = &shaders;
    }
    return device->next.CreateIndirectExecutionSetEXT(handle, &info, pAllocator, pIndirectExecutionSet);
}

// The older extension. The pipelines that it can switch between are not instrumented.

static bool prepare_nv(struct command_buffer *commands, const VkGeneratedCommandsInfoNV *info, bool is_preprocessed)
{
    return prepare(commands, "vkCmdExecuteGeneratedCommandsNV", point_of(info->pipelineBindPoint), false,
                   is_preprocessed);
}

HOOK(void, CmdPreprocessGeneratedCommandsNV, VkCommandBuffer commandBuffer,
     const VkGeneratedCommandsInfoNV *pGeneratedCommandsInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (prepare_nv(commands, pGeneratedCommandsInfo, true))
        commands->device->next.CmdPreprocessGeneratedCommandsNV(commandBuffer, pGeneratedCommandsInfo);
}

HOOK(void, CmdExecuteGeneratedCommandsNV, VkCommandBuffer commandBuffer, VkBool32 isPreprocessed,
     const VkGeneratedCommandsInfoNV *pGeneratedCommandsInfo)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (prepare_nv(commands, pGeneratedCommandsInfo, isPreprocessed))
        commands->device->next.CmdExecuteGeneratedCommandsNV(commandBuffer, isPreprocessed, pGeneratedCommandsInfo);
    finish_execution(commands, point_of(pGeneratedCommandsInfo->pipelineBindPoint));
}

HOOK(VkResult, CreateIndirectCommandsLayoutNV, VkDevice handle, const VkIndirectCommandsLayoutCreateInfoNV *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkIndirectCommandsLayoutNV *pIndirectCommandsLayout)
{
    struct arena arena = {};
    VkIndirectCommandsLayoutCreateInfoNV info = *pCreateInfo;
    VkIndirectCommandsLayoutTokenNV *tokens = arena_copy(&arena, info.pTokens, info.tokenCount, sizeof(*tokens));
    for (uint32_t i = 0; tokens && i < info.tokenCount; i++)
        if (tokens[i].tokenType == VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_CONSTANT_NV)
            tokens[i].pushconstantShaderStageFlags = VK_SHADER_STAGE_ALL;
    info.pTokens = tokens;
    VkResult result = tokens ? device_of(handle)->next.CreateIndirectCommandsLayoutNV(handle, &info, pAllocator,
                                                                                      pIndirectCommandsLayout)
                             : VK_ERROR_OUT_OF_HOST_MEMORY;
    arena_free(&arena);
    return result;
}
