// Arithmetic on ranges: what each integer operation and each comparison says about its result or operands.
#pragma once

#include "instrument/proof.h"

struct range_context {
    struct spv_module *m;
    struct range (*operand)(void *owner, spv_id id);
    void *owner;
    uint32_t workgroup_size[3]; // zero if unknown
};

struct range_context range_context(struct spv_module *m, const struct spv_inst *entry,
                                   struct range (*operand)(void *owner, spv_id id), void *owner);
// Of an instruction other than a phi that gives a scalar integer.
struct range range_of_result(const struct range_context *context, const struct spv_inst *inst, uint32_t width);

// Of a vector; a scalar is its own component 0.
struct component {
    spv_id vector;
    uint32_t at;
};

// Where an integer component comes from, past what only moves components about.
struct component component_source(struct spv_module *m, struct component of);
// If it is loaded from an input or push constant, which no invocation sees change: that variable and its part.
struct component fixed_input(struct spv_module *m, struct component of);

static inline struct range range_join(struct range a, struct range b)
{
    return (struct range){MIN(a.low, b.low), MAX(a.high, b.high)};
}

// Narrows `x`, given that `x op y` holds.
struct range range_where(struct range x, SpvOp op, struct range y, uint32_t width);
// The integer comparison that holds when `op` gives `result`; OpNop for any other opcode.
SpvOp comparison_if(SpvOp op, bool result);
SpvOp comparison_swapped(SpvOp op);
