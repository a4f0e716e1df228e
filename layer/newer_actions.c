// Draws, dispatches and traces that a driver has but the layer's headers do not. Without the channel, their shaders
// would crash. All such commands take integers and pointers alone, and on 64-bit systems each of those has a register
// or stack slot of its own that the caller clears up, so one signature can forward them all.
#include "layer/checks/newer_commands.h"
#include "layer/command_buffer.h"

#include <string.h>

#define ARGUMENTS                                                                                                      \
    VkCommandBuffer handle, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f, uintptr_t g, \
        uintptr_t h, uintptr_t i
typedef void(VKAPI_PTR *any_command)(ARGUMENTS);

static struct os_mutex mutex;
static struct {
    char name[VK_MAX_EXTENSION_NAME_SIZE];
    enum point point;
    newer_follower *follow; // may be nullptr
} actions[NEWER_ACTIONS];

// The checks of commands can neither read an unknown command's arguments nor follow the state that it sets.
static bool prepare(struct command_buffer *commands, const char *name, enum point point)
{
    if (point == POINT_OTHER) {
        scope_lose_track(commands);
        return true;
    }
    if (commands->device->checker.checks && strstr(name, "Indirect"))
        report_arguments_unchecked(commands->device->report, "it is newer than the layer");
    return command_prepare(commands, name, point);
}

static bool sets_draw_state(const char *name)
{
    return strstr(name, "CmdBindIndexBuffer") || strstr(name, "CmdBindVertexBuffers") ||
           strstr(name, "CmdSetPrimitiveRestart") || strstr(name, "CmdBeginConditionalRendering");
}

// clang-format off
#define FORWARDERS(X) \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) \
    X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23)
// clang-format on
#define X(n)                                                                                                           \
    static VKAPI_ATTR void VKAPI_CALL forward_##n(ARGUMENTS)                                                           \
    {                                                                                                                  \
        struct command_buffer *commands = command_buffer_of(handle);                                                   \
        if (actions[n].follow ? actions[n].follow(commands, (union newer_argument[]){{a}, {b}, {c}})                   \
                              : prepare(commands, actions[n].name, actions[n].point))                                  \
            ((any_command)commands->device->newer_actions[n])(handle, a, b, c, d, e, f, g, h, i);                      \
    }
FORWARDERS(X)
#undef X

static enum point point_by_name(const char *name)
{
    static const char *const prefixes[] = {
        [POINT_GRAPHICS] = "vkCmdDraw", [POINT_COMPUTE] = "vkCmdDispatch", [POINT_RAY_TRACING] = "vkCmdTraceRays"};
    for (enum point point = 0; point < POINT_OTHER; point++)
        if (strncmp(name, prefixes[point], strlen(prefixes[point])) == 0)
            return point;
    return POINT_OTHER;
}

PFN_vkVoidFunction hook_newer_action(struct device *device, const char *name, PFN_vkVoidFunction next)
{
#define X(n) forward_##n,
    static const any_command forwarders[NEWER_ACTIONS] = {FORWARDERS(X)};
#undef X
    enum point point = point_by_name(name);
    if (point == POINT_OTHER && !sets_draw_state(name))
        return next;
    if (sizeof(uintptr_t) < sizeof(uint64_t) || strlen(name) >= sizeof(actions->name))
        return nullptr;

    os_lock(&mutex);
    uint32_t index = 0;
    while (index < NEWER_ACTIONS && actions[index].name[0] && strcmp(actions[index].name, name) != 0)
        index++;
    if (index < NEWER_ACTIONS && !actions[index].name[0]) {
        memcpy(actions[index].name, name, strlen(name) + 1);
        actions[index].point = point;
        actions[index].follow = find_newer_follower(name);
    }
    if (index < NEWER_ACTIONS && !device->newer_actions[index])
        device->newer_actions[index] = next;
    os_unlock(&mutex);
    return index < NEWER_ACTIONS ? (PFN_vkVoidFunction)forwarders[index] : nullptr;
}
