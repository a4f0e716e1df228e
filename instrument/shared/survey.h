// What the checks of workgroup memory must know of the whole shader, taken before anything is guarded.
#pragma once

#include "instrument/guard.h"

struct survey {
    const uint64_t *phases; // see find_phases; nullptr if the shader has no workgroup memory
    ARRAY(struct spv_inst *) barriers;
    bool has_subgroup_barriers;
    bool synchronizes_by_atomics; // so that barriers are not all that orders its accesses
};

struct survey survey_shared_memory(struct guard *g);
// A bit for each component of a vector, loaded from workgroup memory, that the shader goes on to use.
uint32_t used_components(struct guard *g, spv_id load);
