// Which invocation is running, in the terms of its stage.
#pragma once

#include "instrument/guard.h"

// Loads an input built-in as 32-bit unsigned components, through the shader's own variable if it has one.
spv_id guard_built_in(struct guard *g, struct spv_builder *b, SpvBuiltIn built_in, uint32_t components);
// Lets the shader use the basic subgroup built-ins and operations.
void guard_require_subgroups(struct guard *g);
// Three words, for describe_invocation.
spv_id guard_invocation(struct guard *g, struct spv_builder *b);
uint32_t invocation_words(uint32_t model); // that are not always zero
struct invocation describe_invocation(uint32_t model, const uint32_t words[3]);
