#pragma once

#include "spirv/module.h"

#include <jansson.h>

// Fills `root` with the interface of a valid module, as docs/tools.md describes it. Call it inside spv_try.
void reflect_module(struct spv_module *m, json_t *root);
