// Holds a queue's work back until the host lets it go.
#pragma once

#include "harness/gpu.h"

VkSemaphore create_timeline(struct gpu *gpu);
// Waits for `value`, and signals the next.
void submit_behind(struct gpu *gpu, VkCommandBuffer commands, VkSemaphore timeline, uint64_t value);
void release_and_wait(struct gpu *gpu, VkSemaphore timeline, uint64_t value);
