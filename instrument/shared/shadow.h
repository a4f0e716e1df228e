// Words that the invocations of a workgroup share with the checks, and that start as zero. They lie in workgroup memory
// if the shader leaves room there, and else in the scratch block.
#pragma once

#include "instrument/guard.h"

struct shadow {
    spv_id variable;     // in workgroup memory
    spv_id block, start; // in the scratch block; values of the prologue
};

// Whether a workgroup variable has an explicit layout. All such variables overlap.
bool is_shared_block(struct spv_module *m, const struct spv_inst *variable);
// The scalars in a type with no explicit layout.
uint64_t scalars_in(struct spv_module *m, spv_id type);

// Sets it up in the prologue. False, with nothing emitted, if it fits nowhere.
bool shadow_open(struct guard *g, struct shadow *shadow, uint64_t words, uint32_t invocations);

// Relaxed atomics at the cursor `g->b`. Raising keeps the larger value, and returns the one that was there.
spv_id shadow_load(struct guard *g, const struct shadow *shadow, spv_id index);
void shadow_store(struct guard *g, const struct shadow *shadow, spv_id index, spv_id value);
spv_id shadow_raise(struct guard *g, const struct shadow *shadow, spv_id index, spv_id value);
// Makes one of the shader's own control barriers order the shadow too.
void shadow_join_barrier(struct guard *g, const struct shadow *shadow, struct spv_inst *barrier);
