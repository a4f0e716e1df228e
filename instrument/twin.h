// Drivers fuse and reorder float operations whose results are used once, so a check that read those results would
// change the shader's rounding. It reads a twin instead: the same arithmetic, done again on inputs that the driver
// cannot match up.
#pragma once

#include "instrument/guard.h"

// Of the visited instruction's result or operands. What is constant, or holds no floats, is its own twin.
spv_id float_twin(struct guard *g, spv_id value);
// Whether it is a number, or a vector or matrix of them.
bool is_numeric(struct spv_module *m, spv_id value);
