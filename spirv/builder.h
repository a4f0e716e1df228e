// Emits instructions at a cursor. The helpers fold away what is trivial, such as `x || false` or `x + 0`.
#pragma once

#include "spirv/types.h"

struct spv_builder {
    struct spv_module *m;
    struct spv_block *block;
    struct spv_inst *before; // nullptr for the end of the block
};

struct spv_builder spv_before(struct spv_module *m, struct spv_inst *inst);
// After a phi, variable or parameter, that is the start of the block's body.
struct spv_builder spv_after(struct spv_module *m, struct spv_inst *inst);
// Ahead of the block's terminator and merge instruction.
struct spv_builder spv_at_end(struct spv_module *m, struct spv_block *block);

// Gives it a new result id if the opcode has one.
struct spv_inst *spv_emit_words(struct spv_builder *b, SpvOp op, spv_id type, const uint32_t *args, size_t count);
#define spv_emit(b, op, type, ...) (spv_emit_words(b, op, type, SPV_WORDS(__VA_ARGS__))->id)

// The result has the type of `x`.
spv_id spv_binary(struct spv_builder *b, SpvOp op, spv_id x, spv_id y);
// The result is a bool for each component of `x`. `y` is 0 for a test such as OpIsNan.
spv_id spv_compare(struct spv_builder *b, SpvOp op, spv_id x, spv_id y);
// Of GLSL.std.450.
spv_id spv_extended(struct spv_builder *b, uint32_t number, spv_id x, spv_id y);
// With a constant of the type of `x` on the right.
spv_id spv_binary_with(struct spv_builder *b, SpvOp op, spv_id x, uint64_t bits);
spv_id spv_compare_with(struct spv_builder *b, SpvOp op, spv_id x, uint64_t bits);

// Id 0 stands for false in these, as operand and as result, so "cannot fail" is easy to test for.
spv_id spv_or(struct spv_builder *b, spv_id x, spv_id y);
spv_id spv_and(struct spv_builder *b, spv_id x, spv_id y);
spv_id spv_not(struct spv_builder *b, spv_id x);
spv_id spv_any(struct spv_builder *b, spv_id x);
// Of scalars and vectors; the condition is a scalar or has their shape.
spv_id spv_select(struct spv_builder *b, spv_id condition, spv_id if_true, spv_id if_false);

spv_id spv_extract(struct spv_builder *b, spv_id vector, uint32_t component); // a scalar is its own component
spv_id spv_bitcast(struct spv_builder *b, spv_id type, spv_id x);
// Integers to integers or floats to floats. Integers grow by their sign if `is_signed`.
spv_id spv_convert(struct spv_builder *b, spv_id type, spv_id x, bool is_signed);
spv_id spv_load(struct spv_builder *b, spv_id pointer);
void spv_store(struct spv_builder *b, spv_id pointer, spv_id value);
// Of any type that can be loaded, those with no null constant included.
spv_id spv_zero(struct spv_builder *b, spv_id type);
spv_id spv_call(struct spv_builder *b, spv_id function, const spv_id *arguments, size_t count);
// Appends `count` parameters of one type, whose ids go to `ids`. The calls are the caller's concern.
void spv_add_parameters(struct spv_module *m, struct spv_function *function, spv_id type, spv_id *ids, uint32_t count);

// Structured control flow. Between begin and end the cursor is in the body; after the end it is back before the
// instruction that it was before.
struct spv_construct {
    struct spv_block *header;
    spv_id merge_label, body_end_label;
    struct spv_builder after;
};

struct spv_construct spv_begin_if(struct spv_builder *b, spv_id condition);
struct spv_construct spv_begin_unless(struct spv_builder *b, spv_id condition);
void spv_end_if(struct spv_builder *b, struct spv_construct *selection);
// Right after spv_end_if: the value that the body made, or `otherwise` if it was skipped.
spv_id spv_if_value(struct spv_builder *b, const struct spv_construct *selection, spv_id from_body, spv_id otherwise);

struct spv_construct spv_begin_loop(struct spv_builder *b);
void spv_break_if(struct spv_builder *b, const struct spv_construct *loop, spv_id condition);
void spv_end_loop(struct spv_builder *b, struct spv_construct *loop);
