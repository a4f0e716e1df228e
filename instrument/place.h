// Where a pointer points: its root, and the steps that access chains take from there.
#pragma once

#include "instrument/guard.h"

enum {
    MOST_STEPS = 48
};

struct step {
    enum {
        STEP_MEMBER,
        STEP_ELEMENT,
        STEP_ACROSS
    } kind; // across: to a neighbour, as OpPtrAccessChain does
    struct spv_inst *chain;
    uint32_t at;                      // of the index among the chain's arguments
    const struct spv_inst *container; // the type that is stepped into; nullptr across
    spv_id index;
    bool is_constant;
    int64_t value;   // if it is constant
    uint64_t length; // 0 if the container has none, or it is not known
    uint32_t bytes;  // a member's offset or an element's stride
};

struct place {
    // A variable; or a parameter, phi or select, which may carry an origin; or anything else, which cannot.
    struct spv_inst *root;
    SpvStorageClass storage;
    struct step steps[MOST_STEPS];
    uint32_t step_count;
    spv_id type; // pointed at; 0 if untyped
    struct spv_matrix_layout layout;
    bool has_layout;  // every step's `bytes` is known
    bool can_rebuild; // one OpAccessChain of the steps from the root gives the same pointer
};

struct spv_inst *look_through_copies(struct spv_module *m, spv_id id);
bool is_access_chain(const struct spv_inst *inst);
spv_id chain_base(const struct spv_inst *chain);

// Pointer arithmetic is merged into the index before it, which may emit an addition at the cursor.
void place_trace(struct guard *g, spv_id pointer, struct place *place);

// Whether its variable is bound by a descriptor.
bool place_is_buffer(const struct place *place);
// Whether a step's index cannot leave its container.
bool step_is_safe(struct guard *g, const struct step *step);

// Gives the site the variable's name and the path, which has a hole for each step that is not constant.
void place_name_site(struct guard *g, const struct place *place, struct site *site);
// The number of a step's hole.
uint32_t place_hole(const struct place *place, const struct step *step);
// What the source calls a variable: its own name, or that of its block.
const char *variable_name(struct spv_module *m, const struct spv_inst *variable);
