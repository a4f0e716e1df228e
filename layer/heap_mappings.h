// What a stage's descriptor-heap mappings mean for its instrumentation.
#pragma once

#include "layer/module.h"

struct heap_use {
    uint64_t push_end;                      // of the push data that the shader's mappings read
    ARRAY(struct target_binding) addressed; // the bindings that have no descriptor, sorted
};

// False if the module cannot be read or memory runs out.
bool heap_use_find(const void *stage_chain, struct module *module, struct arena *arena, struct heap_use *use);
