#pragma once

#include "spirv/module.h"

// Reduces a module to what one entry point runs, in the forms that the checks know.
// Instructions keep their `index`, so findings still refer to the original.
// Returns what spv_reach gave for the entry point.
const bool *prepare_module(struct spv_module *m, struct spv_inst *entry);
// Drops the debugPrintfEXT import once no call is left, and what only it needed.
void prepare_drop_printf(struct spv_module *m);
// Cutting blocks may part an OpSampledImage from its use, which SPIR-V forbids. Gives each such use its own.
void repair_sampled_images(struct spv_module *m);
// When Khronos validation specializes a vector expression, it takes equal scalar constants from anywhere in the module,
// and then objects if they come later. So they go first.
void repair_constant_order(struct spv_module *m);
