#pragma once

#include "instrument/access.h"

// Descriptor buffers and heaps have no shadow, but a storage buffer can be asked for its length. Gives the limit of
// the access's buffer in bytes, or id 0 if it cannot be had.
spv_id query_buffer_limit(struct guard *g, const struct memory_access *access);
