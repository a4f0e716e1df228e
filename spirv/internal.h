// Shared by the files that keep a module's indexes.
#pragma once

#include "spirv/module.h"

struct spv_id_info *spv_id_info(struct spv_module *m, spv_id id);

// Whether the instruction names or decorates the id in its first argument.
bool spv_is_annotation(const struct spv_inst *inst);
void spv_index_annotation(struct spv_module *m, struct spv_inst *inst);
void spv_unindex_annotation(struct spv_module *m, struct spv_inst *inst);
// Indexes, but does not insert, a plain decoration for each that a group confers.
void spv_index_groups(struct spv_module *m);

// A function with an empty head and tail.
struct spv_function *spv_open_function(struct spv_module *m);
