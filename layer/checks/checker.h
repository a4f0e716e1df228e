// The checks of what commands read from buffers: a device's share. Thread safe. The host describes each command as a
// job (shaders/jobs.h), a kernel of the layer's runs the jobs just ahead of their commands, and the commands read the
// corrected copies that it leaves.
#pragma once

#include "base/finding.h"
#include "layer/checks/structures.h"
#include "layer/handles.h"

struct attribution;

enum kernel {
    KERNEL_ARGUMENTS,
    KERNEL_INDICES, // reads what the one before wrote
    KERNEL_CONTENTS,
    KERNEL_COUNT,
};

// What the app has made, from which the layer foresees whether a render pass can have jobs.
enum {
    SEEN_INDIRECT_BUFFER = 1,
    SEEN_INDEX_BUFFER = 2,
    SEEN_VERTEX_INPUT = 4,
};

struct checker {
    check_set checks; // those of commands that are on
    atomic_uint seen;
    atomic_uint unready_passes; // being recorded with no kernel ahead of them
    struct handles feeding_passes, counting_pools;
    struct structures structures;

    struct os_mutex mutex;                          // guards the making of these
    atomic_uint counters;                           // offset in the root block
    _Atomic(VkPipeline) pipelines[KERNEL_COUNT][2]; // the second for descriptor heaps
};

void checker_init(struct device *device);
void checker_free(struct device *device);
// Made on first use, as are the counters. Null if that fails.
VkPipeline checker_pipeline(struct device *device, enum kernel kernel, bool uses_heaps);
bool checker_reserve_counters(struct device *device);

// The kernels read by address, so these edit copies of the app's infos. False when memory runs out.
bool checker_edit_allocation(const struct device *device, VkMemoryAllocateInfo *info, struct arena *arena);
bool checker_edit_buffer(const struct device *device, VkBufferCreateInfo *info, struct arena *arena);
void checker_note_buffer(struct device *device, struct resource *buffer, const VkBufferCreateInfo *given);
VkDeviceAddress readable_address(struct device *device, struct resource *buffer); // 0 if it has none, or for nullptr

// Whether a record is a job's, and its finding. The second is false if the record makes no sense.
bool is_command_fault(const struct device *device, uint32_t counter);
bool describe_command_fault(struct attribution *attribution, const uint32_t *record, struct finding *finding);
