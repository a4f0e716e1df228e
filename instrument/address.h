// Device addresses as pairs of words, which need no 64-bit integers.
#pragma once

#include "instrument/place.h"

// The address that a pointer holds; 0 if it cannot be had. Its place, if given, makes that rarer.
spv_id address_of(struct spv_builder *b, spv_id pointer, const struct place *place);
// Of an address of a block. It is declared ahead, which allows a bitcast whatever the block holds.
spv_id castable_pointer_type(struct guard *g, spv_id block);
// The pointer, or else the one at `address` if the condition holds.
spv_id redirect_if(struct guard *g, spv_id condition, spv_id address, spv_id pointer, spv_id pointer_address,
                   struct spv_matrix_layout layout);
// Gives an OpLoad or OpStore the Aligned operand that it needs once its pointer is an address.
void promise_alignment(struct spv_module *m, struct spv_inst *inst);
// A pointer to one of the pairs of words that lie at the address `list`.
spv_id pair_pointer(struct guard *g, struct spv_builder *b, spv_id list, spv_id index);
