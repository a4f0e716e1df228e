// Draws that read vertex and index buffers. A direct one that the host can see is sound goes to the driver as it is.
// Any other becomes a job, and is drawn indirectly from the corrected copy.
#include "layer/checks/indirect.h"

#include <string.h>

#define UNKNOWN_STATE "its buffers were bound by a command that is newer than the layer"

static bool checks_index_range(const struct command_buffer *commands)
{
    return commands->vertices.has_indices && is_checking(commands->device, CHECK_INDEX_BUFFER) &&
           !commands->device->features.commands.robust_indices;
}

static bool has_vertex_limit(const struct command_buffer *commands, const struct draw_limits *limits)
{
    return commands->vertices.has_indices && limits->fetch_count && limits->fetches[0].elements != NO_LIMIT;
}

// `likely_indices` is 0 if they need no scan.
static void start_draws(struct command_buffer *commands, struct job *job, enum command_site site, bool is_indexed,
                        uint32_t likely_indices)
{
    const struct vertex_state *state = &commands->vertices;
    const struct draw_limits *limits = draw_limits(commands);
    uint32_t *words = job->words;
    job_start(job, site, is_indexed ? TYPE_INDEXED_DRAW : TYPE_DRAW, is_indexed ? 5 : 4, DRAW_FETCHES);
    if (state->is_unknown) {
        leave_unchecked(commands, UNKNOWN_STATE);
        return;
    }
    words[DRAW_FETCH_COUNT] = limits->fetch_count;
    for (const struct fetch *fetch = limits->fetches; fetch < limits->fetches + limits->fetch_count; fetch++) {
        words[job->word_count + FETCH_ELEMENTS] = fetch->elements;
        words[job->word_count + FETCH_DIVISOR] = fetch->divisor;
        words[job->word_count + FETCH_BINDING] = fetch->binding;
        store_address(words + job->word_count + FETCH_BUFFER, (uint64_t)fetch->buffer);
        job->word_count += FETCH_WORDS;
    }
    if (!is_indexed || !state->has_indices)
        return;
    words[JOB_FLAGS] =
        (checks_index_range(commands) ? FLAG_CHECKS_INDEX_RANGE : 0) | (limits->restarts ? FLAG_RESTARTS : 0);
    words[DRAW_INDEX_COUNT] = state->index_count;
    words[DRAW_INDEX_SIZE] = state->index_size;
    words[DRAW_RESTART_INDEX] = state->restart_index;
    store_address(words + DRAW_INDEX_BUFFER, state->index_buffer ? state->index_buffer->object.handle : 0);
    VkDeviceAddress address = likely_indices ? readable_address(commands->device, state->index_buffer) : 0;
    store_address(words + DRAW_INDICES, address + state->index_offset);
    if (address || !state->index_buffer)
        job->likely_indices = likely_indices;
    else if (likely_indices)
        leave_unchecked(commands, UNREADABLE);
}

bool prepare_indirect_draw(struct command_buffer *commands, enum command_site site, bool is_indexed,
                           struct arguments *arguments)
{
    const struct device *device = commands->device;
    const struct draw_limits *limits = draw_limits(commands);
    uint32_t flags = !is_checking(device, CHECK_INDIRECT)                ? FLAG_QUIET_ARGUMENTS
                     : device->features.commands.app_uses_first_instance ? limits->divisor_flag
                                                                         : FLAG_NO_FIRST_INSTANCE;
    if (arguments->count &&
        (flags != FLAG_QUIET_ARGUMENTS || limits->fetch_count || (is_indexed && checks_index_range(commands)))) {
        struct job job;
        start_draws(commands, &job, site, is_indexed,
                    has_vertex_limit(commands, limits) ? commands->vertices.index_count : 0);
        job.words[JOB_FLAGS] |= flags;
        job.is_guess = true;
        job_check_indirect_draw(commands, &job, arguments);
    }
    return command_prepare(commands, site_name(site), POINT_GRAPHICS);
}

#define INDIRECT_HOOKS(function, is_indexed)                                                                           \
    HOOK(void, Cmd##function, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset, uint32_t drawCount, \
         uint32_t stride)                                                                                              \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        struct arguments a = {buffer, offset, drawCount, stride};                                                      \
        if (prepare_indirect_draw(commands, SITE_##function, is_indexed, &a))                                          \
            commands->device->next.Cmd##function(commandBuffer, a.buffer, a.offset, a.count, a.stride);                \
    }                                                                                                                  \
    HOOK(void, Cmd##function##Count, VkCommandBuffer commandBuffer, VkBuffer buffer, VkDeviceSize offset,              \
         VkBuffer countBuffer, VkDeviceSize countBufferOffset, uint32_t maxDrawCount, uint32_t stride)                 \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(commandBuffer);                                            \
        struct arguments a = {buffer, offset, maxDrawCount, stride, countBuffer, countBufferOffset};                   \
        if (prepare_indirect_draw(commands, SITE_##function##Count, is_indexed, &a))                                   \
            commands->device->next.Cmd##function##Count(commandBuffer, a.buffer, a.offset, a.count_buffer,             \
                                                        a.count_offset, a.count, a.stride);                            \
    }
INDIRECT_HOOKS(DrawIndirect, false)
INDIRECT_HOOKS(DrawIndexedIndirect, true)

HOOK(void, CmdDrawIndirectByteCountEXT, VkCommandBuffer commandBuffer, uint32_t instanceCount, uint32_t firstInstance,
     VkBuffer counterBuffer, VkDeviceSize counterBufferOffset, uint32_t counterOffset, uint32_t vertexStride)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    if (draw_limits(commands)->fetch_count)
        leave_unchecked(commands, "transform feedback counted its vertices");
    if (command_prepare(commands, "vkCmdDrawIndirectByteCountEXT", POINT_GRAPHICS))
        commands->device->next.CmdDrawIndirectByteCountEXT(commandBuffer, instanceCount, firstInstance, counterBuffer,
                                                           counterBufferOffset, counterOffset, vertexStride);
}

// Any of the direct commands. Each draw begins with its first vertex or index, then their number.
struct direct {
    enum command_site site;
    bool is_indexed;
    const void *draws;
    uint32_t count, stride, instances, first_instance;
    const int32_t *vertex_offset; // nullptr if each indexed draw has its own
};

static inline VkMultiDrawIndexedInfoEXT direct_draw(const struct direct *direct, uint32_t i)
{
    const uint32_t *words = (const uint32_t *)((const char *)direct->draws + (size_t)i * direct->stride);
    int32_t offset = !direct->is_indexed ? 0 : direct->vertex_offset ? *direct->vertex_offset : (int32_t)words[2];
    return (VkMultiDrawIndexedInfoEXT){words[0], words[1], offset};
}

// What the host can tell with no look at the indices.
struct suspicion {
    bool is_faulty;
    uint32_t indices; // to scan
};

static inline struct suspicion suspect(struct command_buffer *commands, const struct direct *direct)
{
    const struct draw_limits *limits = draw_limits(commands);
    const struct vertex_state *state = &commands->vertices;
    struct suspicion suspicion = {};
    bool has_vertices = false;
    for (uint32_t i = 0; i < direct->count && (limits->fetch_count || direct->is_indexed); i++) {
        VkMultiDrawIndexedInfoEXT draw = direct_draw(direct, i);
        uint64_t end = (uint64_t)draw.firstIndex + draw.indexCount;
        if (!draw.indexCount)
            continue;
        has_vertices = direct->instances;
        if (!direct->is_indexed) {
            suspicion.is_faulty |=
                has_vertices && limits->fetches[0].elements != NO_LIMIT && end > limits->fetches[0].elements;
            continue;
        }
        suspicion.is_faulty |= end > state->index_count && checks_index_range(commands);
        if (has_vertices && has_vertex_limit(commands, limits) &&
            (draw.vertexOffset < 0 ||
             draw.vertexOffset + (1ull << 8 * state->index_size) > limits->fetches[0].elements))
            suspicion.indices += MIN(draw.indexCount, UINT32_MAX - suspicion.indices);
    }
    for (uint32_t i = 1; has_vertices && i < limits->fetch_count; i++) {
        const struct fetch *fetch = &limits->fetches[i];
        uint64_t steps = fetch->divisor ? (direct->instances - 1) / fetch->divisor : 0;
        suspicion.is_faulty |= direct->first_instance + steps >= fetch->elements;
    }
    return suspicion;
}

// Makes the job count indices from the start of their buffer, and returns how many more that is.
static uint32_t count_from_start(struct command_buffer *commands, struct job *job)
{
    const struct vertex_state *state = &commands->vertices;
    uint32_t skipped = state->index_offset / state->index_size;
    store_address(job->words + DRAW_INDICES, readable_address(commands->device, state->index_buffer));
    job->words[DRAW_INDEX_COUNT] += skipped;
    return skipped;
}

static bool add_direct(struct command_buffer *commands, const struct direct *direct, struct job *job,
                       uint32_t skipped_indices, struct mapped *copy)
{
    uint32_t size = job->words[JOB_ELEMENT_WORDS] * sizeof(uint32_t);
    struct mapped source = recording_map(&commands->recording, (VkDeviceSize)direct->count * size, sizeof(uint32_t));
    for (uint32_t i = 0; source.words && i < direct->count; i++) {
        VkMultiDrawIndexedInfoEXT draw = direct_draw(direct, i);
        uint32_t words[] = {draw.indexCount, direct->instances, draw.firstIndex + skipped_indices,
                            direct->is_indexed ? (uint32_t)draw.vertexOffset : direct->first_instance,
                            direct->first_instance};
        memcpy((char *)source.words + (size_t)i * size, words, size);
    }
    job_set_source(job, source.address, size, job->words[ARGUMENTS_WANTED] = direct->count);
    return source.words && job_obey_predicate(commands, job) && job_add_arguments(commands, job, copy);
}

static bool draw_suspect(struct command_buffer *commands, const struct direct *direct, struct suspicion suspicion)
{
    const struct device *device = commands->device;
    const struct command_features *features = &device->features.commands;
    if (suspicion.indices && commands->scope.feeds_itself)
        suspicion.indices = leave_unchecked(commands, FED_BY_PASS);
    struct job job;
    struct mapped copy;
    start_draws(commands, &job, direct->site, direct->is_indexed, suspicion.indices);
    suspicion.is_faulty &= !commands->vertices.is_unknown;
    // Such a driver gets the buffer bound from its start, unless a finding is to give the app's own numbers.
    bool loses_offset = features->drops_index_offset && direct->is_indexed && commands->vertices.index_buffer &&
                        commands->vertices.index_offset;
    uint32_t skipped =
        loses_offset && job.likely_indices && !suspicion.is_faulty ? count_from_start(commands, &job) : 0;
    bool is_added = (suspicion.is_faulty || job.likely_indices) && add_direct(commands, direct, &job, skipped, &copy);
    bool can_be_indirect =
        (!loses_offset || skipped) && (!direct->first_instance || features->has_first_instance) &&
        (direct->count == 1 ||
         (features->has_multi_draw && direct->count <= device->features.properties.limits.maxDrawIndirectCount));
    if (!command_prepare(commands, site_name(direct->site), POINT_GRAPHICS))
        return false;
    if (!is_added || !can_be_indirect || commands->scope.feeds_itself || !pass_checks_ahead(commands))
        return !suspicion.is_faulty;
    struct arguments a = {};
    arguments_redirect(&a, &job, &copy);
    if (skipped)
        rebind_indices(commands, 0);
    (direct->is_indexed ? device->next.CmdDrawIndexedIndirect
                        : device->next.CmdDrawIndirect)(commands->handle, a.buffer, a.offset, a.count, a.stride);
    if (skipped)
        rebind_indices(commands, commands->vertices.index_offset);
    return false;
}

// True if the caller should record the command as it is.
static inline bool prepare_direct(struct command_buffer *commands, const struct direct *direct)
{
    struct suspicion suspicion = suspect(commands, direct);
    if (suspicion.is_faulty || suspicion.indices || (commands->vertices.is_unknown && commands->device->checker.checks))
        return draw_suspect(commands, direct, suspicion);
    return command_prepare(commands, site_name(direct->site), POINT_GRAPHICS);
}

HOOK(void, CmdDraw, VkCommandBuffer commandBuffer, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex,
     uint32_t firstInstance)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkMultiDrawInfoEXT draw = {firstVertex, vertexCount};
    if (prepare_direct(commands, &(struct direct){SITE_Draw, false, &draw, 1, 0, instanceCount, firstInstance}))
        commands->device->next.CmdDraw(commandBuffer, vertexCount, instanceCount, firstVertex, firstInstance);
}

HOOK(void, CmdDrawIndexed, VkCommandBuffer commandBuffer, uint32_t indexCount, uint32_t instanceCount,
     uint32_t firstIndex, int32_t vertexOffset, uint32_t firstInstance)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    VkMultiDrawIndexedInfoEXT draw = {firstIndex, indexCount, vertexOffset};
    if (prepare_direct(commands, &(struct direct){SITE_DrawIndexed, true, &draw, 1, 0, instanceCount, firstInstance}))
        commands->device->next.CmdDrawIndexed(commandBuffer, indexCount, instanceCount, firstIndex, vertexOffset,
                                              firstInstance);
}

HOOK(void, CmdDrawMultiEXT, VkCommandBuffer commandBuffer, uint32_t drawCount, const VkMultiDrawInfoEXT *pVertexInfo,
     uint32_t instanceCount, uint32_t firstInstance, uint32_t stride)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct direct direct = {SITE_DrawMultiEXT, false, pVertexInfo, drawCount, stride, instanceCount, firstInstance};
    if (prepare_direct(commands, &direct))
        commands->device->next.CmdDrawMultiEXT(commandBuffer, drawCount, pVertexInfo, instanceCount, firstInstance,
                                               stride);
}

HOOK(void, CmdDrawMultiIndexedEXT, VkCommandBuffer commandBuffer, uint32_t drawCount,
     const VkMultiDrawIndexedInfoEXT *pIndexInfo, uint32_t instanceCount, uint32_t firstInstance, uint32_t stride,
     const int32_t *pVertexOffset)
{
    struct command_buffer *commands = command_buffer_of(commandBuffer);
    struct direct direct = {
        SITE_DrawMultiIndexedEXT, true, pIndexInfo, drawCount, stride, instanceCount, firstInstance, pVertexOffset};
    if (prepare_direct(commands, &direct))
        commands->device->next.CmdDrawMultiIndexedEXT(commandBuffer, drawCount, pIndexInfo, instanceCount,
                                                      firstInstance, stride, pVertexOffset);
}
