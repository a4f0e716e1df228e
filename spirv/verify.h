// What code that analyses or rewrites a module may rely on, beyond what reading has checked. It is far less than
// validity, so that a module which drivers accept in spite of a slip is accepted too.
//
// - Operands are defined before they are used, but for labels, functions, a phi's values and pointers in types. So
//   nothing else leads back to itself.
// - A function's ids are used only in that function.
// - Only debug information follows a block's terminator.
// - Types are made of types, have sizes that exist, and nest at most SPV_MAX_NESTING deep. So do calls.
// - Constants and variables have types of their kind, and arithmetic is done on numbers.
#pragma once

#include "spirv/module.h"

enum {
    SPV_MAX_NESTING = SPV_MAX_DEPTH - 1,
    SPV_MAX_PARTS = 1 << 18, // of a type, at all levels: a struct that holds another twice can double at each
};

// Fails unless all of that holds. The module may have been edited.
void spv_verify(struct spv_module *m);
