// A command whose arguments were copied reaches the driver in its older form, which reads the copy's buffer.
#include "layer/checks/newer_commands.h"

#include "layer/checks/indirect.h"

#include <string.h>

static bool follow_BindIndexBuffer3KHR(struct command_buffer *commands, const union newer_argument *arguments)
{
    const struct index_binding_by_address *info = arguments[0].pointer;
    set_indices(&commands->vertices, nullptr, info->range.address, info->range.size, info->index_type);
    return true;
}

static bool follow_BindVertexBuffers3KHR(struct command_buffer *commands, const union newer_argument *arguments)
{
    const struct vertex_binding_by_address *infos = arguments[2].pointer;
    for (uint32_t i = 0; i < (uint32_t)arguments[1].bits; i++) {
        const VkStridedDeviceAddressRangeKHR *range = &infos[i].range;
        set_vertices(&commands->vertices, (uint32_t)arguments[0].bits + i,
                     (struct vertex_buffer){.size = range->size, .is_by_address = range->address},
                     infos[i].sets_stride ? &range->stride : nullptr);
    }
    return true;
}

static bool follow_SetPrimitiveRestartIndexEXT(struct command_buffer *commands, const union newer_argument *arguments)
{
    commands->vertices.restart_index = (uint32_t)arguments[0].bits;
    return true;
}

static bool follow_BeginConditionalRendering2EXT(struct command_buffer *commands, const union newer_argument *arguments)
{
    const struct condition_by_address *info = arguments[0].pointer;
    commands->scope.is_conditional = true;
    commands->scope.conditional.flags = info->flags;
    commands->scope.predicate_address = info->range.address;
    return true;
}

static bool follow_DispatchIndirect2KHR(struct command_buffer *commands, const union newer_argument *arguments)
{
    const struct dispatch_by_address *info = arguments[0].pointer;
    struct arguments a = {.count = 1, .range = info->range};
    if (!prepare_indirect_dispatch(commands, SITE_DispatchIndirect2KHR, &a))
        return false;
    if (a.buffer)
        commands->device->next.CmdDispatchIndirect(commands->handle, a.buffer, a.offset);
    return !a.buffer;
}

static bool prepare_draws(struct command_buffer *commands, enum command_site site, struct arguments *arguments)
{
    if (site == SITE_DrawMeshTasksIndirect2EXT || site == SITE_DrawMeshTasksIndirectCount2EXT)
        return prepare_indirect_mesh(commands, site, arguments);
    bool is_indexed = site == SITE_DrawIndexedIndirect2KHR || site == SITE_DrawIndexedIndirectCount2KHR;
    return prepare_indirect_draw(commands, site, is_indexed, arguments);
}

static bool follow_draws(struct command_buffer *commands, enum command_site site, const struct draws_by_address *info,
                         PFN_vkCmdDrawIndirect older)
{
    struct arguments a = {
        .count = info->count, .stride = info->range.stride, .range = {info->range.address, info->range.size}};
    if (!prepare_draws(commands, site, &a))
        return false;
    if (a.buffer)
        older(commands->handle, a.buffer, a.offset, a.count, a.stride);
    return !a.buffer;
}

static bool follow_counted_draws(struct command_buffer *commands, enum command_site site,
                                 const struct counted_draws_by_address *info, PFN_vkCmdDrawIndirectCount older)
{
    struct arguments a = {.count = info->most,
                          .stride = info->range.stride,
                          .range = {info->range.address, info->range.size},
                          .count_address = info->count_range.address};
    if (!prepare_draws(commands, site, &a))
        return false;
    if (a.buffer)
        older(commands->handle, a.buffer, a.offset, a.count_buffer, a.count_offset, a.count, a.stride);
    return !a.buffer;
}

// X(command, its older form, how it is followed)
#define DRAWS(X)                                                                                                       \
    X(DrawIndirect2KHR, DrawIndirect, follow_draws)                                                                    \
    X(DrawIndexedIndirect2KHR, DrawIndexedIndirect, follow_draws)                                                      \
    X(DrawMeshTasksIndirect2EXT, DrawMeshTasksIndirectEXT, follow_draws)                                               \
    X(DrawIndirectCount2KHR, DrawIndirectCount, follow_counted_draws)                                                  \
    X(DrawIndexedIndirectCount2KHR, DrawIndexedIndirectCount, follow_counted_draws)                                    \
    X(DrawMeshTasksIndirectCount2EXT, DrawMeshTasksIndirectCountEXT, follow_counted_draws)

#define X(command, older, follow)                                                                                      \
    static bool follow_##command(struct command_buffer *commands, const union newer_argument *arguments)               \
    {                                                                                                                  \
        return follow(commands, SITE_##command, arguments[0].pointer, commands->device->next.Cmd##older);              \
    }
DRAWS(X)
#undef X

#define FOLLOWED(X)                                                                                                    \
    X(BindIndexBuffer3KHR, )                                                                                           \
    X(BindVertexBuffers3KHR, )                                                                                         \
    X(SetPrimitiveRestartIndexEXT, )                                                                                   \
    X(BeginConditionalRendering2EXT, )                                                                                 \
    X(DispatchIndirect2KHR, )                                                                                          \
    DRAWS(X)

newer_follower *find_newer_follower(const char *name)
{
#define X(command, ...)                                                                                                \
    if (strcmp(name, "vkCmd" #command) == 0)                                                                           \
        return follow_##command;
    FOLLOWED(X)
#undef X
    return nullptr;
}
