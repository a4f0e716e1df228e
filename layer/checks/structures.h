// What lies at each acceleration structure's address, kept where a kernel can look it up as a build runs. Guarded by
// the device's resources_mutex.
#pragma once

#include "base/map.h"
#include "layer/mapped.h"
#include "shaders/jobs.h"

struct resource;

struct structures {
    bool is_in_use; // by a job; until then only `places` is kept
    bool is_incomplete;
    struct map places; // by address
    struct arena arena;
    struct mapped choice, homes[TABLE_CHOICES];
    uint32_t home_count;
};

// Moves a structure to a STRUCTURE_ state. One that has no address is ignored.
void structure_set_state(struct device *device, struct resource *structure, uint32_t state);

// These take the lock themselves.
VkDeviceAddress structures_prepare(struct device *device); // for INSTANCES_TABLES; 0 when memory runs out
void structures_free(struct device *device);
