// Asks the address table, as seldom as it can, whether an access through a device address lies in a live buffer.
#pragma once

#include "instrument/access.h"

// Its address is in the first two of three words.
spv_id address_table(struct guard *g, struct spv_builder *b);
spv_id is_outside_buffers(struct guard *g, const struct memory_access *access, spv_id address);
// An id that is the same for roots that are sure to hold the same address.
spv_id root_identity(struct guard *g, const struct spv_inst *root);
