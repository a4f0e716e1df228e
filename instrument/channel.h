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
