#include "spirv/builder.h"

#include "spirv/flow.h"
#include "spirv/fold.h"

#include <string.h>

struct spv_builder spv_before(struct spv_module *m, struct spv_inst *inst)
{
    if (!inst->block || !inst->block->label || inst->op == SpvOpLabel)
        spv_fail(m, "%s is outside a block", spv_op_info(inst->op)->name);
    return (struct spv_builder){m, inst->block, inst};
}

struct spv_builder spv_after(struct spv_module *m, struct spv_inst *inst)
{
    struct spv_block *block = inst->op == SpvOpFunctionParameter ? inst->block->function->first : inst->block;
    if (!block || !block->label)
        spv_fail(m, "%s is outside a block", spv_op_info(inst->op)->name);
    bool leads = inst->op == SpvOpFunctionParameter || inst->op == SpvOpPhi || spv_is_variable(inst);
    return (struct spv_builder){m, block, leads ? spv_body_start(block) : inst->next};
}

struct spv_builder spv_at_end(struct spv_module *m, struct spv_block *block)
{
    struct spv_inst *merge = spv_merge_of(block);
    return (struct spv_builder){m, block, merge ? merge : spv_terminator(block)};
}

// A cut made through another builder may have moved the cursor's instruction to a new block.
static struct spv_block *cursor_block(struct spv_builder *b)
{
    if (b->before)
        b->block = b->before->block;
    return b->block;
}

struct spv_inst *spv_emit_words(struct spv_builder *b, SpvOp op, spv_id type, const uint32_t *args, size_t count)
{
    spv_id id = spv_op_info(op)->has_result ? spv_new_id(b->m) : 0;
    return spv_insert(b->m, cursor_block(b), b->before, spv_make(b->m, op, type, id, args, count));
}

static spv_id type_id(struct spv_builder *b, spv_id value)
{
    return spv_def(b->m, value)->type;
}

// Specialization constants are left alone: what is built must not depend on their defaults unasked.
static bool is_literal(struct spv_module *m, spv_id id, uint64_t *bits)
{
    SpvOp op = spv_def(m, id)->op;
    return (op == SpvOpConstant || op == SpvOpConstantTrue || op == SpvOpConstantFalse) && spv_evaluate(m, id, bits);
}

static spv_id folded(struct spv_module *m, SpvOp op, spv_id type, spv_id x, spv_id y)
{
    uint64_t operands[3] = {}, result;
    bool is_known = is_literal(m, x, &operands[0]) && (!y || is_literal(m, y, &operands[1])) &&
                    spv_fold(op, spv_width(m, spv_def(m, x)->type), operands, &result);
    return is_known ? spv_constant(m, type, result) : 0;
}

spv_id spv_binary(struct spv_builder *b, SpvOp op, spv_id x, spv_id y)
{
    uint64_t bits;
    bool adds = op == SpvOpIAdd || op == SpvOpBitwiseOr;
    if (is_literal(b->m, y, &bits) &&
        (bits == 0 ? adds || op == SpvOpISub : bits == 1 && (op == SpvOpIMul || op == SpvOpUDiv)))
        return x;
    if (adds && is_literal(b->m, x, &bits) && !bits && type_id(b, x) == type_id(b, y))
        return y;
    spv_id constant = folded(b->m, op, type_id(b, x), x, y);
    return constant ? constant : spv_emit(b, op, type_id(b, x), x, y);
}

spv_id spv_compare(struct spv_builder *b, SpvOp op, spv_id x, spv_id y)
{
    spv_id type = spv_type_shaped_like(b->m, spv_type_bool(b->m), type_id(b, x));
    spv_id constant = folded(b->m, op, type, x, y);
    return constant ? constant : spv_emit_words(b, op, type, (spv_id[]){x, y}, y ? 2 : 1)->id;
}

spv_id spv_extended(struct spv_builder *b, uint32_t number, spv_id x, spv_id y)
{
    return spv_emit(b, SpvOpExtInst, type_id(b, x), spv_import(b->m, "GLSL.std.450"), number, x, y);
}

spv_id spv_binary_with(struct spv_builder *b, SpvOp op, spv_id x, uint64_t bits)
{
    return spv_binary(b, op, x, spv_constant(b->m, type_id(b, x), bits));
}

spv_id spv_compare_with(struct spv_builder *b, SpvOp op, spv_id x, uint64_t bits)
{
    return spv_compare(b, op, x, spv_constant(b->m, type_id(b, x), bits));
}

static bool is_false(struct spv_builder *b, spv_id x)
{
    return !x || spv_def(b->m, x)->op == SpvOpConstantFalse;
}

static bool is_true(struct spv_builder *b, spv_id x)
{
    return x && spv_def(b->m, x)->op == SpvOpConstantTrue;
}

spv_id spv_or(struct spv_builder *b, spv_id x, spv_id y)
{
    if (is_false(b, x) || is_true(b, y))
        return is_false(b, y) ? 0 : y;
    return is_false(b, y) || is_true(b, x) || x == y ? x : spv_binary(b, SpvOpLogicalOr, x, y);
}

spv_id spv_and(struct spv_builder *b, spv_id x, spv_id y)
{
    if (is_false(b, x) || is_false(b, y))
        return 0;
    return is_true(b, x) ? y : is_true(b, y) ? x : spv_binary(b, SpvOpLogicalAnd, x, y);
}

spv_id spv_not(struct spv_builder *b, spv_id x)
{
    if (is_false(b, x))
        return spv_bool(b->m, true);
    return is_true(b, x) ? 0 : spv_emit(b, SpvOpLogicalNot, type_id(b, x), x);
}

spv_id spv_any(struct spv_builder *b, spv_id x)
{
    if (is_false(b, x))
        return 0;
    return spv_component_count(b->m, type_id(b, x)) == 1 ? x : spv_emit(b, SpvOpAny, spv_type_bool(b->m), x);
}

static spv_id splat(struct spv_builder *b, spv_id type, spv_id element, uint64_t count)
{
    struct spv_inst *composite = spv_emit_words(b, SpvOpCompositeConstruct, type, nullptr, count);
    for (uint32_t i = 0; i < composite->count; i++)
        composite->args[i] = element;
    return composite->id;
}

spv_id spv_select(struct spv_builder *b, spv_id condition, spv_id if_true, spv_id if_false)
{
    if (is_false(b, condition) || if_true == if_false)
        return if_false;
    if (is_true(b, condition))
        return if_true;
    spv_id type = type_id(b, if_true);
    uint32_t count = spv_component_count(b->m, type);
    if (b->m->version < SPV_VERSION_OF(1, 4) && count != spv_component_count(b->m, type_id(b, condition)))
        condition = splat(b, spv_type_vector(b->m, spv_type_bool(b->m), count), condition, count);
    return spv_emit(b, SpvOpSelect, type, condition, if_true, if_false);
}

spv_id spv_extract(struct spv_builder *b, spv_id vector, uint32_t component)
{
    spv_id scalar = spv_component(b->m, type_id(b, vector))->id;
    return scalar == type_id(b, vector) ? vector : spv_emit(b, SpvOpCompositeExtract, scalar, vector, component);
}

spv_id spv_bitcast(struct spv_builder *b, spv_id type, spv_id x)
{
    uint64_t bits;
    if (type_id(b, x) == type)
        return x;
    if (spv_component_count(b->m, type) == 1 && spv_width(b->m, type) && is_literal(b->m, x, &bits))
        return spv_constant(b->m, type, bits);
    return spv_emit(b, SpvOpBitcast, type, x);
}

spv_id spv_convert(struct spv_builder *b, spv_id type, spv_id x, bool is_signed)
{
    struct spv_inst *scalar = spv_component(b->m, type);
    if (scalar->op == SpvOpTypeFloat)
        return type == type_id(b, x) ? x : spv_emit(b, SpvOpFConvert, type, x);
    uint32_t width = spv_width(b->m, type), from_width = spv_width(b->m, type_id(b, x));
    if (width == from_width)
        return spv_bitcast(b, type, x);
    if (is_signed || width < from_width)
        return spv_emit(b, SpvOpSConvert, type, x);
    // OpUConvert can only give an unsigned type.
    spv_id unsigned_type = spv_type_shaped_like(b->m, spv_type_int(b->m, width, false), type);
    return spv_bitcast(b, type, spv_emit(b, SpvOpUConvert, unsigned_type, x));
}

spv_id spv_load(struct spv_builder *b, spv_id pointer)
{
    return spv_emit(b, SpvOpLoad, spv_pointee(b->m, pointer), pointer);
}

void spv_store(struct spv_builder *b, spv_id pointer, spv_id value)
{
    spv_emit_words(b, SpvOpStore, 0, SPV_WORDS(pointer, value));
}

spv_id spv_zero(struct spv_builder *b, spv_id type)
{
    struct spv_module *m = b->m;
    struct spv_inst *def = spv_def(m, type);
    if (spv_is_address(def))
        return spv_bitcast(b, type, spv_constant(m, spv_type_uvec(m, 2), 0));
    if (spv_is_storage_only(m, type)) {
        spv_id wide = spv_component(m, type)->op == SpvOpTypeFloat ? spv_type_float(m, 32) : spv_type_u32(m);
        return spv_convert(b, type, spv_constant(m, spv_type_shaped_like(m, wide, type), 0), false);
    }

    // An aggregate has a null constant unless a part had to be computed.
    spv_descend(m);
    uint32_t part_count = def->op == SpvOpTypeStruct ? def->count : def->op == SpvOpTypeArray;
    spv_id *parts = spv_new(m, spv_id, part_count);
    bool is_constant = true;
    for (uint32_t i = 0; i < part_count; i++) {
        parts[i] = i && def->args[i] == def->args[i - 1] ? parts[i - 1] : spv_zero(b, def->args[i]);
        is_constant &= spv_def(m, parts[i])->op == SpvOpConstantNull;
    }
    spv_ascend(m);
    if (is_constant)
        return spv_intern(m, SpvOpConstantNull, type, nullptr, 0);
    if (def->op == SpvOpTypeArray)
        return splat(b, type, parts[0], spv_length(m, def));
    return spv_emit_words(b, SpvOpCompositeConstruct, type, parts, part_count)->id;
}

spv_id spv_call(struct spv_builder *b, spv_id function, const spv_id *arguments, size_t count)
{
    struct spv_inst *call = spv_emit_words(b, SpvOpFunctionCall, type_id(b, function), nullptr, count + 1);
    call->args[0] = function;
    if (count)
        memcpy(call->args + 1, arguments, count * sizeof(*arguments));
    return call->id;
}

void spv_add_parameters(struct spv_module *m, struct spv_function *function, spv_id type, spv_id *ids, uint32_t count)
{
    const struct spv_inst *old = spv_def(m, function->def->args[1]);
    struct spv_inst *signature = spv_make(m, SpvOpTypeFunction, 0, 0, old->args, old->count);
    for (uint32_t i = 0; i < count; i++) {
        struct spv_inst *parameter = spv_make(m, SpvOpFunctionParameter, type, spv_new_id(m), nullptr, 0);
        ids[i] = spv_insert(m, &function->head, nullptr, parameter)->id;
        spv_add_args(m, signature, &type, 1);
    }
    function->def->args[1] = spv_intern(m, SpvOpTypeFunction, 0, signature->args, signature->count);
}

// Cuts at the cursor, which is left at the end of the first piece.
static struct spv_construct open_construct(struct spv_builder *b)
{
    struct spv_block *rest = cursor_block(b);
    bool is_at_end = b->before && (spv_is_terminator(b->before) || b->before == spv_merge_of(rest));
    spv_free_loop_header(b->m, rest);
    if (is_at_end)
        *b = spv_at_end(b->m, rest);
    struct spv_block *header = spv_cut_block(b->m, rest, b->before);
    struct spv_construct construct = {.header = header, .merge_label = rest->label->id, .after = *b};
    *b = (struct spv_builder){b->m, header, nullptr};
    return construct;
}

// A new block just after the cursor's.
static struct spv_block *next_block(struct spv_builder *b)
{
    struct spv_block *block = spv_add_block(b->m, b->block->function, b->block->next, 0);
    block->node = b->block->node;
    return block;
}

static void branch_into(struct spv_builder *b, struct spv_block *block)
{
    spv_emit_words(b, SpvOpBranch, 0, SPV_WORDS(block->label->id));
    b->block = block;
}

static struct spv_construct begin_selection(struct spv_builder *b, spv_id condition, bool enters_if)
{
    condition = condition ? condition : spv_bool(b->m, false);
    struct spv_construct selection = open_construct(b);
    struct spv_block *body = next_block(b);
    spv_id targets[] = {selection.merge_label, body->label->id};
    spv_emit_words(b, SpvOpSelectionMerge, 0, SPV_WORDS(selection.merge_label, SpvSelectionControlMaskNone));
    spv_emit_words(b, SpvOpBranchConditional, 0, SPV_WORDS(condition, targets[enters_if], targets[!enters_if]));
    b->block = body;
    return selection;
}

struct spv_construct spv_begin_if(struct spv_builder *b, spv_id condition)
{
    return begin_selection(b, condition, true);
}

struct spv_construct spv_begin_unless(struct spv_builder *b, spv_id condition)
{
    return begin_selection(b, condition, false);
}

void spv_end_if(struct spv_builder *b, struct spv_construct *selection)
{
    selection->body_end_label = cursor_block(b)->label->id;
    if (!spv_terminator(b->block))
        spv_insert(b->m, b->block, nullptr, spv_make(b->m, SpvOpBranch, 0, 0, SPV_WORDS(selection->merge_label)));
    *b = selection->after;
}

spv_id spv_if_value(struct spv_builder *b, const struct spv_construct *selection, spv_id from_body, spv_id otherwise)
{
    struct spv_block *merge = spv_block_of(b->m, selection->merge_label);
    return spv_emit((&(struct spv_builder){b->m, merge, merge->first}), SpvOpPhi, type_id(b, from_body), from_body,
                    selection->body_end_label, otherwise, selection->header->label->id);
}

struct spv_construct spv_begin_loop(struct spv_builder *b)
{
    struct spv_construct loop = open_construct(b);
    loop.header = next_block(b);
    branch_into(b, loop.header);
    loop.body_end_label = next_block(b)->label->id;
    spv_emit_words(b, SpvOpLoopMerge, 0,
                   SPV_WORDS(loop.merge_label, loop.body_end_label, SpvLoopControlDontUnrollMask));
    branch_into(b, next_block(b));
    return loop;
}

void spv_break_if(struct spv_builder *b, const struct spv_construct *loop, spv_id condition)
{
    struct spv_block *rest = next_block(b);
    spv_emit_words(b, SpvOpBranchConditional, 0, SPV_WORDS(condition, loop->merge_label, rest->label->id));
    b->block = rest;
}

void spv_end_loop(struct spv_builder *b, struct spv_construct *loop)
{
    branch_into(b, spv_block_of(b->m, loop->body_end_label));
    branch_into(b, loop->header);
    *b = loop->after;
}
