// What a value is computed from. Ask in a check's `begin`, before guards have added sources of their own.
#pragma once

#include "instrument/guard.h"

static inline bool is_integer_division(const struct spv_inst *inst)
{
    return inst->op == SpvOpUDiv || inst->op == SpvOpSDiv || inst->op == SpvOpUMod || inst->op == SpvOpSMod ||
           inst->op == SpvOpSRem;
}

// Whether the value comes from constants alone, by way of pure operations and of instructions that `allows` accepts.
// A division by a variable may fault, and does not count as pure. False also when it has too many sources to look at.
bool depends_only_on(struct spv_module *m, spv_id value,
                     bool (*allows)(struct spv_module *m, const struct spv_inst *inst, const void *context),
                     const void *context);

// Whether the value is plainly the same in all invocations of a workgroup, or of a draw.
bool is_plainly_uniform(struct spv_module *m, spv_id value);
