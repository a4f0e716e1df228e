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

// The halves of spv_next_operand, for one who writes the words: the first finds the kind, the second reads them.
bool spv_begin_operand(struct spv_operand *operand);
void spv_end_operand(struct spv_operand *operand);

// Lets spv_intern find a type or constant that was appended to the globals by other means.
void spv_index_global(struct spv_module *m, struct spv_inst *inst);

// Sorts instructions, as they come, into sections, functions and blocks. A zeroed one is at the start of a module.
struct spv_placer {
    struct spv_block *block; // where the next instruction goes, from the first function on
    bool in_function, is_terminated;
};

enum spv_section spv_section_of(const struct spv_inst *inst);
void spv_place(struct spv_module *m, struct spv_placer *placer, struct spv_inst *inst);
