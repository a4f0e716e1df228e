// The head of each struct that stands for an object that a finding may name.
#pragma once

#include "base/arena.h"
#include "base/finding.h"

#include <vulkan/vulkan_core.h>

struct device;

struct object {
    VkObjectType type;
    uint64_t handle;
    char *name; // from malloc, and guarded by the device's names_mutex
};

// The name is copied to the arena.
struct finding_object object_describe(struct device *device, const struct object *object, struct arena *arena);
void object_set_name(struct device *device, struct object *object, const char *name); // nullptr or "" removes it
