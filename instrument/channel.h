// The 16 bytes of push constants through which a shader finds the layer's memory.
#pragma once

#include "instrument/guard.h"

// Finds the shader's own push block, and whether it is in the way. Before any check.
void channel_begin(struct guard *g, const bool *reached);
// The channel's four words.
spv_id guard_channel(struct guard *g, struct spv_builder *b);
// A value of the prologue that is 0, which the driver cannot know.
spv_id guard_secret_zero(struct guard *g);
// The shader's 64-bit key, a constant that channel_set_key fills in once everything else is known.
spv_id guard_key(struct guard *g);
// Gives the channel its place in the push block, or moves the shader's block out of its way. After all checks.
void channel_end(struct guard *g);
void channel_set_key(struct guard *g, uint64_t key, uint32_t *words); // that the module was written to

// A pointer to the pair at that word of the state block.
spv_id guard_state_pointer(struct guard *g, struct spv_builder *b, uint32_t word);
// Lavapipe loads through a uniform pointer even when no invocation is active, and one that it has kept from an earlier
// loop may then be null. It keeps none that is worked out from an address which is loaded anew for each use.
bool guard_loads_anew(const struct guard *g, const struct spv_builder *b);
// The address at that word of the state block, loaded anew where it must be.
spv_id guard_state_address(struct guard *g, struct spv_builder *b, uint32_t word);
