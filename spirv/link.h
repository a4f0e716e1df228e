// Copies functions from a precompiled library into a module, with just the types, constants, variables and other
// functions that they use.
#pragma once

#include "spirv/module.h"

struct spv_library {
    struct spv_module *target;
    struct spv_inst *entry; // of the target; its interface gains the library's variables
    struct spv_module module;
    spv_id *target_ids;
    ARRAY(struct spv_inst *) undefined_pointers; // declared forward, and waiting for their struct
};

// The library lives in the target's arena.
struct spv_library *spv_open_library(struct spv_module *target, struct spv_inst *entry, const uint32_t *words,
                                     size_t count);

// Before a function that uses it is linked. Specialization constants arrive in the target as plain constants, and a
// simple `if` on one is decided.
void spv_specialize_library(struct spv_library *library, uint32_t spec_id, uint64_t bits);

// The target's id for the function exported under `name`. Asking again costs nothing more.
spv_id spv_link_function(struct spv_library *library, const char *name);

// Lets the module use pointers into physical storage buffers.
void spv_require_addresses(struct spv_module *m);
// The scope for atomics that the whole device shares: Device, or under the Vulkan memory model, where that would need
// another feature, QueueFamily.
SpvScope spv_widest_scope(const struct spv_module *m);
