// A bitcast does it, except that SPIR-V forbids one to or from a pointer to a storage-only type. Such a pointer is
// reached from the block around it.
#include "instrument/address.h"

static bool can_cast(struct spv_module *m, spv_id pointer)
{
    spv_id pointee = spv_pointee(m, pointer);
    return !pointee || !spv_is_storage_only(m, pointee);
}

static spv_id pair_type(struct spv_module *m, spv_id half)
{
    return spv_intern(m, SpvOpTypeStruct, 0, SPV_WORDS(half, half));
}

static void add_scaled(struct spv_builder *b, spv_id halves[2], spv_id index, uint32_t stride)
{
    struct spv_module *m = b->m;
    spv_id u32 = spv_type_u32(m), pair = pair_type(m, u32);
    struct index wide = guard_index(b, index);
    if (spv_width(m, spv_def(m, index)->type) <= 32)
        wide.high = spv_binary_with(b, SpvOpShiftRightArithmetic, wide.low, 31);
    spv_id product = spv_emit(b, SpvOpUMulExtended, pair, wide.low, spv_u32(m, stride));
    spv_id sum = spv_emit(b, SpvOpIAddCarry, pair, halves[0], spv_emit(b, SpvOpCompositeExtract, u32, product, 0));
    halves[0] = spv_emit(b, SpvOpCompositeExtract, u32, sum, 0);
    const spv_id terms[] = {spv_emit(b, SpvOpCompositeExtract, u32, sum, 1),
                            spv_emit(b, SpvOpCompositeExtract, u32, product, 1),
                            spv_binary_with(b, SpvOpIMul, wide.high, stride)};
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        halves[1] = spv_binary(b, SpvOpIAdd, halves[1], terms[i]);
}

spv_id address_of(struct spv_builder *b, spv_id pointer, const struct place *place)
{
    spv_id type = spv_type_uvec(b->m, 2);
    if (can_cast(b->m, pointer))
        return spv_emit(b, SpvOpBitcast, type, pointer);
    if (!place || !can_cast(b->m, place->root->id) || !place->has_layout)
        return 0;

    spv_id root = spv_emit(b, SpvOpBitcast, type, place->root->id),
           halves[] = {spv_extract(b, root, 0), spv_extract(b, root, 1)};
    for (const struct step *step = place->steps; step < place->steps + place->step_count; step++)
        if (step->bytes)
            add_scaled(b, halves, step->kind == STEP_MEMBER ? spv_u32(b->m, 1) : step->index, step->bytes);
    return spv_emit_words(b, SpvOpCompositeConstruct, type, halves, 2)->id;
}

static void decorate_member(struct spv_module *m, const uint32_t *words, size_t count)
{
    spv_append(m, SPV_ANNOTATIONS, spv_make(m, SpvOpMemberDecorate, 0, 0, words, count));
}

spv_id castable_pointer_type(struct guard *g, spv_id block)
{
    static const char pointers;
    struct spv_module *m = g->m;
    spv_id *pointer = guard_memo(g, &pointers, spv_id, block);
    if (*pointer)
        return *pointer;
    *pointer = spv_new_id(m);
    spv_append(m, SPV_GLOBALS,
               spv_make(m, SpvOpTypeForwardPointer, 0, 0, SPV_WORDS(*pointer, SpvStorageClassPhysicalStorageBuffer)));
    spv_append(m, SPV_GLOBALS,
               spv_make(m, SpvOpTypePointer, 0, *pointer, SPV_WORDS(SpvStorageClassPhysicalStorageBuffer, block)));
    return *pointer;
}

static spv_id pair_list_type(struct guard *g)
{
    static const char types;
    spv_id *type = guard_memo(g, &types, spv_id, 0);
    if (!*type)
        *type = castable_pointer_type(
            g, spv_add_block_type(g->m, spv_add_runtime_array(g->m, spv_type_uvec(g->m, 2), 8), SpvDecorationBlock));
    return *type;
}

spv_id pair_pointer(struct guard *g, struct spv_builder *b, spv_id list, spv_id index)
{
    spv_id type = spv_type_pointer(g->m, SpvStorageClassPhysicalStorageBuffer, spv_type_uvec(g->m, 2));
    return spv_emit(b, SpvOpAccessChain, type, spv_emit(b, SpvOpBitcast, pair_list_type(g), list), spv_u32(g->m, 0),
                    index);
}

static spv_id pointer_to_block_of(struct guard *g, spv_id member, struct spv_matrix_layout layout)
{
    static const char pointers;
    struct spv_module *m = g->m;
    spv_id *pointer = guard_memo(g, &pointers, spv_id, member, layout.stride, layout.is_row_major);
    if (*pointer)
        return *pointer;
    spv_id block = spv_add_block_type(m, member, SpvDecorationBlock);
    if (layout.stride) {
        decorate_member(m, SPV_WORDS(block, 0, SpvDecorationMatrixStride, layout.stride));
        decorate_member(m, SPV_WORDS(block, 0, layout.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
    }
    return *pointer = castable_pointer_type(g, block);
}

spv_id redirect_if(struct guard *g, spv_id condition, spv_id address, spv_id pointer, spv_id pointer_address,
                   struct spv_matrix_layout layout)
{
    struct spv_builder *b = &g->b;
    struct spv_module *m = g->m;
    spv_id type = spv_def(m, pointer)->type;
    spv_id member = spv_pointee(m, pointer), zero = spv_u32(m, 0);
    bool is_vector = member && spv_def(m, member)->op == SpvOpTypeVector, is_column = is_vector && layout.is_row_major;
    if (!member || (spv_width(m, member) && !is_column))
        layout = (struct spv_matrix_layout){};
    bool is_plain = can_cast(m, pointer) && !layout.stride;
    if (is_plain && g->target->is_lavapipe && !g->target->keep_descriptors) // other drivers may fail on it
        return spv_emit(b, SpvOpSelect, type, condition, spv_emit(b, SpvOpBitcast, type, address), pointer);
    spv_id chosen = spv_select(b, condition, address, pointer_address);
    if (is_plain)
        return spv_emit(b, SpvOpBitcast, type, chosen);

    // A matrix takes its layout from the member that holds it, and so does a column that is spread over rows.
    if (is_column)
        member = spv_intern(m, SpvOpTypeMatrix, 0, SPV_WORDS(member, 2));
    spv_id block = spv_emit(b, SpvOpBitcast, pointer_to_block_of(g, member, layout), chosen);
    return is_column ? spv_emit(b, SpvOpAccessChain, type, block, zero, zero)
                     : spv_emit(b, SpvOpAccessChain, type, block, zero);
}

// Of the widest scalar in the type.
static uint32_t alignment_of(struct spv_module *m, spv_id type)
{
    struct spv_inst *def = spv_def(m, type);
    if (spv_is_address(def))
        return sizeof(uint64_t);
    uint32_t alignment = MAX(spv_width(m, type) / 8, 1);
    uint32_t parts = def->op == SpvOpTypeStruct ? def->count : spv_is_array(def) || def->op == SpvOpTypeMatrix;
    spv_descend(m);
    for (uint32_t i = 0; i < parts; i++) {
        uint32_t part = alignment_of(m, def->args[i]);
        alignment = MAX(alignment, part);
    }
    spv_ascend(m);
    return alignment;
}

void promise_alignment(struct spv_module *m, struct spv_inst *inst)
{
    bool is_store = inst->op == SpvOpStore;
    uint32_t at = is_store ? 2 : 1, mask = spv_arg(inst, at);
    uint32_t args[] = {inst->args[0], spv_arg(inst, 1), 0, 0, 0, 0, 0, 0}, count = at;
    // The literal of Aligned comes before the other operands that follow the mask.
    args[count++] = mask | SpvMemoryAccessAlignedMask;
    args[count++] = alignment_of(m, is_store ? spv_def(m, inst->args[1])->type : inst->type);
    for (at += mask & SpvMemoryAccessAlignedMask ? 2 : 1; at < inst->count && count < COUNT_OF(args); at++)
        args[count++] = inst->args[at];
    spv_set_args(m, inst, args, count);
}
