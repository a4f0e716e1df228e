#pragma once

#include "spirv/flow.h"

// Turns function variables that are only loaded and stored whole into SSA values. Each load becomes an OpCopyObject,
// so it keeps its id and decorations. `flow` is the function's, and stays valid. False if nothing changed.
bool spv_promote_locals(struct spv_module *m, struct spv_function *function, struct spv_flow flow);
