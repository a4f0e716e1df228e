// For each id, the places that refer to it. Being the target of a name or decoration is no use.
// The lists live in the module's arena. They notice removals by themselves; tell them of what is added.
#pragma once

#include "spirv/module.h"

#define SPV_AS_TYPE UINT32_MAX

struct spv_use {
    struct spv_use *next;
    struct spv_inst *user;
    spv_id id;
    uint32_t at; // among the user's arguments, or SPV_AS_TYPE
};

struct spv_uses {
    struct spv_module *m;
    ARRAY(struct spv_use *) lists;
    struct map latest; // place -> its use, for places that were rewritten
};

struct spv_uses *spv_find_uses(struct spv_module *m);
// For an instruction that is new, or whose arguments have changed.
void spv_note_uses(struct spv_uses *uses, struct spv_inst *inst);

// In no set order. A walk survives any edit.
struct spv_use *spv_first_use(struct spv_uses *uses, spv_id id);
struct spv_use *spv_next_use(const struct spv_uses *uses, const struct spv_use *use);
void spv_replace_uses(struct spv_uses *uses, spv_id from, spv_id to);
