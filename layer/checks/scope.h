// A command buffer's share of the command checks: the batch that is collecting jobs, and the state of the app's that a
// kernel must respect. Only the recording thread touches it.
//
// What a command reads must have been written before the last barrier or the start of its render pass. So one launch
// serves all the commands up to the next of those, and its lists are filled in afterwards.
#pragma once

#include "layer/checks/lists.h"

struct command_buffer;

struct task {
    VkDeviceAddress job;
    uint32_t units;
    enum kernel kernel;
};

// A batch's share of a pass that spans command buffers. Those can be combined anew, so parts are linked on submission.
struct part {
    struct batch *batch; // nullptr if the pass has no launch
    bool begins;
};

struct scope {
    ARRAY(struct task) tasks;
    uint32_t inherited_tasks;     // at the start of `tasks`: a secondary's, for the batch of whoever executes it
    uint32_t units[KERNEL_COUNT]; // of the tasks after those

    struct batch *batch;
    ARRAY(struct part) parts; // in order, with those of its secondaries; in the recording's arena
    VkDeviceSize copied_bytes;

    bool is_in_pass;
    bool starts_inside, is_inherited; // the pass, at first and now, began in another command buffer
    bool is_ahead;                    // the pass has a launch before it
    bool is_unready;                  // it is counted in the device's unready_passes
    bool feeds_itself;                // its subpasses may write one another's arguments

    bool uses_heaps;
    bool counts_invocations; // a query would count those of a kernel
    VkQueryPool counting_pool;
    bool is_conditional, hides_predicate;
    VkConditionalRenderingBeginInfoEXT conditional;
    VkDeviceAddress predicate_address; // in place of that one's buffer; such a condition cannot be paused
};

// Called by the hooks of those names: before the driver's.
void scope_begin_rendering(struct command_buffer *commands, VkRenderingFlags flags);
void scope_end_command_buffer(struct command_buffer *commands);
void scope_execute_commands(struct command_buffer *commands, const struct command_buffer *secondary);
void scope_begin_command_buffer(struct command_buffer *commands, const VkCommandBufferBeginInfo *info);
void scope_abandon(struct command_buffer *commands); // of a recording that may not have ended
// For a command newer than the headers that sets state which the checks depend on.
void scope_lose_track(struct command_buffer *commands);

// Whether a job of this pass will have run before its draw. If not, it runs after the pass and can only report.
bool pass_checks_ahead(struct command_buffer *commands);

// Makes sure that a batch with those kernels is collecting, outside a pass. Returns nullptr, or why none can be
// launched.
const char *batch_open(struct command_buffer *commands, uint32_t kernels, bool is_unconditional);
bool batch_add(struct command_buffer *commands, struct task task); // false if it has no room
void batch_close(struct command_buffer *commands, bool may_launch);
void batch_add_part(struct command_buffer *commands, struct part part);
// Takes on a secondary's parts, and goes on with the pass that it leaves suspended.
void batch_continue(struct command_buffer *commands, const struct scope *secondary);
