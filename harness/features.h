// Creating the device, for device.c alone.
#pragma once

#include "harness/gpu.h"

// Sets `device`, `features` and `extensions`, or else `missing`.
bool create_device(struct gpu *gpu, const struct gpu_options *options);
