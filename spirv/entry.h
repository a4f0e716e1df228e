// Entry points and what they reach.
#pragma once

#include "spirv/module.h"

#define SPV_ANY_MODEL UINT32_MAX

// The next OpEntryPoint after `previous` that matches; nullptr starts at the first, and matches any name.
struct spv_inst *spv_find_entry(struct spv_module *m, const struct spv_inst *previous, const char *name,
                                uint32_t model);

static inline const char *spv_entry_name(const struct spv_inst *entry)
{
    return spv_string(entry, 2);
}

// Where its interface list starts among its arguments.
static inline uint32_t spv_interface_start(const struct spv_inst *entry)
{
    return 2 + spv_string_words(spv_entry_name(entry));
}

// "vertex", "compute", "closest hit", ...
const char *spv_stage_name(uint32_t model);

// Its OpExecutionMode or OpExecutionModeId, or nullptr.
struct spv_inst *spv_execution_mode(struct spv_module *m, const struct spv_inst *entry, SpvExecutionMode mode);
// False if it has none, or it cannot be evaluated.
bool spv_workgroup_size(struct spv_module *m, const struct spv_inst *entry, uint32_t size[3]);

// For each id below the bound, whether it is a function or a global that the entry point's code refers to, directly
// or through calls and callbacks.
bool *spv_reach(struct spv_module *m, const struct spv_inst *entry);
// Removes the other entry points, and the functions that this one does not reach.
// Returns what spv_reach gives.
bool *spv_keep_entry(struct spv_module *m, struct spv_inst *entry);
// Lists a global variable once, if the module's version wants its storage class listed.
void spv_list_in_interface(struct spv_module *m, struct spv_inst *entry, spv_id variable);
