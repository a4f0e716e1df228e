// The shader's loops: where each can be ended, and whether it might need to be.
#pragma once

#include "instrument/guard.h"

struct loop {
    const struct spv_node *header;
    struct spv_inst *entrance; // a terminator that runs once before each time the loop starts
    // A conditional branch that every trip passes and that a check may force. nullptr if there is none.
    struct spv_inst *exit;
    bool exits_if; // the value of its condition that leaves

    bool may_hang_on_zero; // a zero that a guard put in place of a value could make it endless
    // If it counts up from `first`, by a small constant, for as long as it is below `bound`.
    spv_id first, bound;
};

typedef ARRAY(struct loop) loop_list;

// Call this before any block is cut. Leaves out what never repeats, and what cannot be ended.
loop_list find_loops_to_guard(struct guard *g);
