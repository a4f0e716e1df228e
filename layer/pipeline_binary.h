// Pipeline binaries hold machine code, with no SPIR-V to trace a fault to. So the layer's are good for one device only:
// its global key is new each time, which makes apps compile from SPIR-V, and it remembers what each binary came from.
#pragma once

#include "layer/pipeline.h"

// The stages and program that these binaries were made from; nullptr if they are not known.
const struct pipeline *binaries_origin(struct device *device, const VkPipelineBinaryInfoKHR *binaries);
