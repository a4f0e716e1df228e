// Which instructions can run between the same two workgroup barriers. Two that cannot, cannot race.
#pragma once

#include "instrument/guard.h"

// Whether the instruction is a control barrier of this scope.
bool is_barrier(struct spv_module *m, const struct spv_inst *inst, SpvScope scope);

// For each original instruction, by its index, a bit for each workgroup barrier that may be the last before it. The
// start of the shader has a bit too, and barriers share bits when there are many. Call this before any block is cut.
const uint64_t *find_phases(struct guard *g);
