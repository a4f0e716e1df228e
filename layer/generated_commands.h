// Device-generated commands.
#pragma once

#include "layer/device.h"

bool preprocessed_init(struct device *device); // false when memory runs out
void preprocessed_free(struct device *device);
