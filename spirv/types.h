// Types and constants: found by hash, or made at the end of the globals.
#pragma once

#include "spirv/module.h"

// `decorations` are part of the identity: unattached OpDecorate or OpMemberDecorate instructions, chained by
// `next_annotation`, whose target is filled in if they are needed.
spv_id spv_intern_decorated(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count,
                            struct spv_inst *decorations);
// Only looks: 0 if there is none.
spv_id spv_interned(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count,
                    const struct spv_inst *decorations);
spv_id spv_intern(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count);

spv_id spv_type_void(struct spv_module *m);
spv_id spv_type_bool(struct spv_module *m);
spv_id spv_type_int(struct spv_module *m, uint32_t width, bool is_signed);
spv_id spv_type_u32(struct spv_module *m);
spv_id spv_type_float(struct spv_module *m, uint32_t width);
spv_id spv_type_vector(struct spv_module *m, spv_id component, uint32_t count); // a count of 1 gives the component
spv_id spv_type_uvec(struct spv_module *m, uint32_t count);
spv_id spv_type_pointer(struct spv_module *m, SpvStorageClass storage, spv_id pointee);

spv_id spv_u32(struct spv_module *m, uint32_t value);
spv_id spv_bool(struct spv_module *m, bool value);
// A scalar with these bits, or a vector with them in every component.
spv_id spv_constant(struct spv_module *m, spv_id type, uint64_t bits);
spv_id spv_undef(struct spv_module *m, spv_id type);
// `initializer` may be 0. The entry point's interface is the caller's concern.
spv_id spv_add_variable(struct spv_module *m, SpvStorageClass storage, spv_id pointee, spv_id initializer);

spv_id spv_add_runtime_array(struct spv_module *m, spv_id element, uint32_t stride);
// A new struct of one member at offset 0, decorated as a Block or a BufferBlock.
spv_id spv_add_block_type(struct spv_module *m, spv_id member, SpvDecoration kind);

// Of a vector type its component and their number; any other type is its own only component.
struct spv_inst *spv_component(struct spv_module *m, spv_id type);
uint32_t spv_component_count(struct spv_module *m, spv_id type);
// The same number of components, of another scalar type.
spv_id spv_type_shaped_like(struct spv_module *m, spv_id scalar, spv_id type);
// Bits of a component; 0 unless it is an integer or a float.
uint32_t spv_width(struct spv_module *m, spv_id type);
// An 8- or 16-bit type that the module may only load, store and convert.
bool spv_is_storage_only(struct spv_module *m, spv_id type);

static inline bool spv_is_pointer(const struct spv_inst *type)
{
    return type->op == SpvOpTypePointer || type->op == SpvOpTypeUntypedPointerKHR;
}

static inline bool spv_is_address(const struct spv_inst *type)
{
    return spv_is_pointer(type) && type->args[0] == SpvStorageClassPhysicalStorageBuffer;
}

static inline bool spv_is_array(const struct spv_inst *type)
{
    return type->op == SpvOpTypeArray || type->op == SpvOpTypeRuntimeArray;
}

static inline bool spv_is_variable(const struct spv_inst *inst)
{
    return inst->op == SpvOpVariable || inst->op == SpvOpUntypedVariableKHR;
}

// The type that a pointer points at. For an untyped one, its variable's data type, or 0.
spv_id spv_pointee(struct spv_module *m, spv_id pointer);
// Elements of an array, vector or matrix type; 0 for a runtime array or a length that cannot be evaluated.
uint64_t spv_length(struct spv_module *m, const struct spv_inst *type);

// How the enclosing struct member lays out a matrix. A column that was selected keeps it.
struct spv_matrix_layout {
    uint32_t stride;
    bool is_row_major;
};

struct spv_matrix_layout spv_member_matrix_layout(const struct spv_module *m, spv_id type, uint32_t member);
// Bytes from one element of an array, matrix or vector to the next; 0 if it has no explicit layout.
uint32_t spv_element_stride(struct spv_module *m, const struct spv_inst *type, struct spv_matrix_layout layout);
// Bytes up to the last that a value of the type touches, padding after it left out; 0 if it has no explicit layout.
// A runtime array counts as empty.
uint64_t spv_extent(struct spv_module *m, spv_id type, struct spv_matrix_layout layout);
