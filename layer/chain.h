// Reading and editing pNext chains. The app's chain is never written to.
#pragma once

#include "base/arena.h"

#include <vulkan/vulkan_core.h>

const void *chain_find(const void *chain, VkStructureType type);

// Replaces `*chain` by a copy, in the arena, as far as the struct of that type, and returns that struct. nullptr if
// there is none, or if memory runs out.
void *chain_edit(struct arena *arena, const void **chain, VkStructureType type);
