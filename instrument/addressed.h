// Where the target allows it, a storage buffer is reached by the address in its shadow and not through its descriptor.
// A bad descriptor is then never touched, so a read needs no branch round it.
#pragma once

#include "instrument/access.h"

// Finds the buffers that can be reached so. Before anything is guarded.
void addressed_begin(struct guard *g);
bool is_addressed(struct guard *g, const struct memory_access *access);

// Makes the visited instruction use the address, and harmless if `is_outside`.
void addressed_guard(struct guard *g, const struct memory_access *access, spv_id is_outside);
// For an access that keeps its descriptor, and is skipped if it is bad.
void addressed_pass_over(struct guard *g, const struct memory_access *access);
// Until this, the instructions keep their old pointers for other checks to trace.
void addressed_end(struct guard *g);
