// The rigged layer is the layer's own object files, linked so that a test can reach what no setting does.
#pragma once

#include "layer/findings.h"

#define RIGGED_LAYER "VK_LAYER_VKSAN_rigged"

struct rig {
    bool skip_proofs, keep_descriptors; // as in struct target
    struct device *(*device_of)(const void *handle);
    void (*findings_read)(struct device *device, enum moment moment);
};

// Loads the rigged layer for good, and tells the loader where it is. Call it before opening any device.
struct rig *rig_load();
