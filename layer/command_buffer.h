// Command buffers, with the state that the app has bound in them. Only the recording thread touches one.
#pragma once

#include "layer/checks/scope.h"
#include "layer/checks/vertex_input.h"
#include "layer/recording.h"
#include "layer/stage.h"

enum point {
    POINT_GRAPHICS,
    POINT_COMPUTE,
    POINT_RAY_TRACING,
    POINT_OTHER, // whose shaders are never instrumented
    POINT_COUNT,
};

enum {
    PUSH_DATA = POINT_COUNT, // descriptor heaps have one set of values for all points
    PUSH_BANKS,
};

struct bound_set {
    VkDescriptorSet handle;
    VkDeviceAddress shadow;
    struct shape shape;
};

struct bind_point {
    const struct program *program; // nullptr if none is known, or while `objects_changed`
    uint64_t pipeline;
    bool uses_shader_objects, objects_changed;
    uint32_t bound_sets; // a bit for each of `sets` that is valid
    struct pushed_set *pushed;

    // nullptr once they no longer describe what is bound.
    const struct bindings *bindings;
    VkDeviceAddress state;

    struct bound_set sets[MAX_SETS];
    struct program combined; // of the shader objects
};

// The app's push constants reach the driver only with the next command that needs them.
struct push_bank {
    char *bytes;
    uint32_t end; // of the bytes that the app has set
};

struct command_buffer {
    struct object object;
    VkCommandBuffer handle;
    struct device *device;
    bool is_primary, is_protected, can_compute;
    uint32_t family;
    struct command_pool *pool;
    struct command_buffer *next, **link; // in its pool

    uint32_t action_count;
    bool is_suspended, resumes; // a render pass instance

    struct push_bank banks[PUSH_BANKS];
    const struct push_bank *driver_bank; // whose values the driver has; nullptr if none's
    bool driver_has_channel;

    struct mapped zeros; // the shadow of a set that is not bound
    const struct pipeline *shader_objects[OBJECT_STAGES];
    uint32_t bound_twins; // a bit for each of those whose twin the driver has
    struct recording recording;
    struct bind_point points[POINT_COUNT];
    struct scope scope;
    struct vertex_state vertices;
};

struct command_buffer *command_buffer_of(VkCommandBuffer handle);
void command_pools_free(struct device *device);

enum point point_of(VkPipelineBindPoint bind_point);
bool stages_include(VkShaderStageFlags stages, enum point point);
const struct program *bound_program(struct command_buffer *commands, enum point at); // may be nullptr

// Readies the driver's state for a draw, dispatch or trace; `name` must be static. If memory runs out it returns false:
// the command must then be left out, and vkEndCommandBuffer will fail.
bool command_prepare(struct command_buffer *commands, const char *name, enum point at);

// The two halves of that, for a command whose channel is made elsewhere. The first gives the address of a new state
// block in `recording`, or 0. The second takes nullptr for a command that needs no channel.
VkDeviceAddress state_create(struct command_buffer *commands, enum point at, const struct program *program,
                             struct recording *recording, const struct bindings **made);
void push_for_command(struct command_buffer *commands, enum point point, bool uses_heaps, const uint32_t *channel);

// Push constants or push data, straight to the driver.
void push_to_driver(const struct command_buffer *commands, bool uses_heaps, uint32_t offset, uint32_t size,
                    const void *values);

// Call this after pushing constants of the layer's own.
static inline void push_state_lost(struct command_buffer *commands)
{
    commands->driver_bank = nullptr;
}

// A hook for a draw, dispatch or trace command that is newer than the headers; `next` for any other name.
PFN_vkVoidFunction hook_newer_action(struct device *device, const char *name, PFN_vkVoidFunction next);
