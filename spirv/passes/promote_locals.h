#pragma once

#include "spirv/flow.h"

// Turns function variables that are only loaded and stored whole into SSA values. Each load becomes an OpCopyObject,
// so it keeps its id and decorations. `flow` is the function's, and stays valid. False if nothing changed.
bool spv_promote_locals(struct spv_module *m, struct spv_function *function, struct spv_flow flow);
// The same, also for small matrices, arrays and structs. In both, a DebugDeclare gives way to a DebugValue at each
// store.
bool spv_promote_locals_and_aggregates(struct spv_module *m, struct spv_function *function, struct spv_flow flow);

// Turns accesses to fixed parts of such variables into accesses to all of them. False if there is nothing to promote.
bool spv_widen_accesses(struct spv_module *m, struct spv_function *function, bool with_aggregates);

// Whether the instruction is a variable of a type that they take.
bool spv_can_promote(struct spv_module *m, const struct spv_inst *variable, bool with_aggregates);
// Whether it is a DebugDeclare of all of the variable, which does not keep that from promotion.
bool spv_is_declaration_of(const struct spv_module *m, const struct spv_inst *inst, spv_id variable);
