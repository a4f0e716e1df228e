// How far a cooperative-matrix access through a tensor layout reaches. Layouts are opaque, so the shader keeps a
// readable copy of each beside it.
#pragma once

#include "instrument/guard.h"

// Mirrors the visited instruction if it makes, stores or loads a layout.
void tensor_follow(struct guard *g);
// For the visited tensor load or store: bytes from its pointer on, 0 at run time if it touches nothing. Id 0 if that
// cannot be told.
spv_id tensor_extent(struct guard *g, const struct spv_inst *matrix_type);
