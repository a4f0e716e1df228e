// What the passes share: which instructions may be dropped or merged, and replacing many values in one sweep.
#pragma once

#include "spirv/module.h"

// Whether it has no effect, and a result that depends on its operands alone.
bool spv_is_pure(const struct spv_module *m, const struct spv_inst *inst);
bool spv_is_access_chain(const struct spv_inst *inst);
// A load or store that is not marked volatile.
bool spv_is_plain_access(const struct spv_inst *inst);
bool spv_has_volatile_decoration(const struct spv_module *m);
// Whether it is a DebugDeclare or DebugValue, whose argument SPV_DESCRIBED is the variable or value.
bool spv_describes_local(const struct spv_module *m, const struct spv_inst *inst);
// A constant that no specialization can change.
bool spv_is_fixed(struct spv_module *m, spv_id id);

enum {
    SPV_DESCRIBED = 3
};

struct spv_rewriter {
    struct spv_module *m;
    ARRAY(spv_id) replacements; // by id
    bool changed;
};

// Uses of `from` become uses of `to` when they are next refreshed.
void spv_forward(struct spv_rewriter *rewriter, spv_id from, spv_id to);
void spv_refresh(struct spv_rewriter *rewriter, struct spv_inst *inst);
// Refreshes every function. Returns whether anything changed.
bool spv_finish_rewriting(struct spv_rewriter *rewriter);

// Calls `simplify` on each value in the functions. It returns an equal value, or the instruction's own id if it
// rewrote that, or 0.
bool spv_rewrite_values(struct spv_module *m, spv_id (*simplify)(struct spv_module *m, struct spv_inst *inst));
