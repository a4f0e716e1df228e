// The one analysis that all checks ask whether a fault is possible: the range of each integer, from constants, masks,
// built-ins, counted loops and the conditions that lead to an instruction.
#pragma once

#include "instrument/guard.h"

// Unsigned and inclusive.
struct range {
    uint64_t low, high;
};

// Each function, before anything in the module is guarded.
void proof_analyze(struct guard *g, struct spv_function *function, struct spv_flow flow);

// Of a scalar integer, when the visited instruction runs. With `skip_proofs`, only constants have a narrow one.
struct range proof_range(struct guard *g, spv_id value);
// Of an integer scalar, or of all components of a vector.
struct range proof_component_range(struct guard *g, spv_id value);
// The same id for integers that are plainly equal, such as two loads of one push constant.
spv_id proof_identity(struct guard *g, spv_id value);
// Whether an index, which SPIR-V takes as signed, lies in [0, length).
bool proof_is_below(struct guard *g, spv_id index, uint64_t length);

// No proof rests on the condition of a branch to such a block, so a check may force that branch to end a loop.
bool proof_only_leaves_loop(struct spv_module *m, const struct spv_node *from, const struct spv_node *to);

// The OpSelect in the same block that alone decides whether an instruction's result is used, perhaps after arithmetic.
struct selection {
    struct spv_inst *select; // nullptr if there is none
    bool is_chosen_if;       // the value of the condition that uses the result
    bool keeps_components;   // each component of the result reaches the same component of the select
};

struct selection proof_selection(struct guard *g, const struct spv_inst *inst);
