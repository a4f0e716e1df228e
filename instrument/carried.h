// A pointer or descriptor that passes through a parameter, phi, select, return or variable takes along what checks need
// to know of its origin, by the same road. Drivers drop the parts that no check uses.
#pragma once

#include "instrument/guard.h"

#define UNTRACED "a pointer or descriptor cannot be traced to its variable"
#define ANY_LIVE_TAG (~TAG_STATUS | STATUS_LIVE)

enum {
    CARRIED_ORIGIN, // these four are those of struct descriptor
    CARRIED_ELEMENT,
    CARRIED_TAG,
    CARRIED_LIMIT,
    CARRIED_OFFSET, // in a buffer
    CARRIED_INDEX,  // elsewhere: in the innermost array, or in the first that was overrun
    CARRIED_LENGTH,
    CARRIED_PARTS,
};

struct carried {
    spv_id parts[CARRIED_PARTS];
    bool is_partial; // some of its sources cannot be traced; they carry values that pass every check
};

// nullptr if nothing can be known, or if the pointer is always a whole local or shared variable, which needs no check.
const struct carried *carried_by(struct guard *g, struct spv_inst *root);
// Whether every source of the pointer can be traced.
bool is_traceable(struct guard *g, struct spv_inst *root);

// The global variable that every call passes for a parameter; otherwise the parameter itself.
struct spv_inst *only_argument(struct guard *g, struct spv_inst *parameter);
// Whether the driver calls any function of the shader, whose parameters are then fixed.
bool has_callbacks(struct guard *g);
// Whether the function may be handed pointers that the driver made up, as the callback of a tensor load is.
bool gets_driver_pointers(struct guard *g, const struct spv_function *function);

// Indexes the calls. Before any check.
void carried_begin(struct guard *g);
