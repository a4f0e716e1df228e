// The optimiser. Passes keep a valid module valid, keep its line information, and leave specialization constants open.
#pragma once

#include "base/span.h"
#include "spirv/module.h"

enum {
    SPV_PASS_COUNT = 8,
    SPV_ALL_PASSES = (1 << SPV_PASS_COUNT) - 1,
    SPV_MAX_ROUNDS = 64,
};

struct spv_pass {
    const char *name, *summary;
    bool (*run)(struct spv_module *m); // false if nothing changed
};

extern const struct spv_pass spv_passes[SPV_PASS_COUNT];

// Runs the passes whose bits are set, in the order of the table, until none changes anything.
void spv_optimize(struct spv_module *m, uint32_t passes);
// Of a list such as "peephole,dead-instructions". 0 if it is empty or has an `unknown` name.
uint32_t spv_passes_named(const char *list, struct span *unknown);

bool spv_remove_dead_functions(struct spv_module *m);
bool spv_promote_all_locals(struct spv_module *m);
bool spv_fold_constants(struct spv_module *m);
bool spv_apply_peepholes(struct spv_module *m);
bool spv_simplify_flow(struct spv_module *m);
bool spv_share_subexpressions(struct spv_module *m);
bool spv_remove_dead_variables(struct spv_module *m);
bool spv_remove_dead_instructions(struct spv_module *m);

// Leaves one entry point, with the functions, variables, constants and types that it reaches.
void spv_extract_entry(struct spv_module *m, struct spv_inst *entry);
