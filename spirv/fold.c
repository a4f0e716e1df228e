#include "spirv/fold.h"

#include "spirv/types.h"

static bool fold_division(SpvOp op, uint32_t width, uint64_t a, uint64_t b, uint64_t *result)
{
    int64_t sa = spv_sign_extend(a, width), sb = spv_sign_extend(b, width);
    bool is_unsigned = op == SpvOpUDiv || op == SpvOpUMod;
    if (!b || (is_unsigned ? false : !sb || (sb == -1 && a == (spv_mask(width) >> 1) + 1)))
        return false;
    if (is_unsigned)
        *result = op == SpvOpUDiv ? a / b : a % b;
    else if (op == SpvOpSDiv)
        *result = (uint64_t)(sa / sb);
    else
        *result = (uint64_t)(sa % sb + (op == SpvOpSMod && sa % sb && (sa < 0) != (sb < 0) ? sb : 0));
    return true;
}

bool spv_fold(SpvOp op, uint32_t width, const uint64_t operands[3], uint64_t *result)
{
    uint64_t a = operands[0], b = operands[1];
    int64_t sa = spv_sign_extend(a, width), sb = spv_sign_extend(b, width);
#define GIVES(opcode, value)                                                                                           \
    case SpvOp##opcode:                                                                                                \
        *result = (uint64_t)(value);                                                                                   \
        return true
#define SHIFTS(opcode, value)                                                                                          \
    case SpvOp##opcode:                                                                                                \
        *result = b < width ? (uint64_t)(value) : 0;                                                                   \
        return b < width
    switch (op) {
        GIVES(UConvert, a);
        GIVES(SConvert, sa);
        GIVES(SNegate, -a);
        GIVES(Not, ~a);
        GIVES(IAdd, a + b);
        GIVES(ISub, a - b);
        GIVES(IMul, a * b);
        GIVES(BitwiseOr, a | b);
        GIVES(BitwiseXor, a ^ b);
        GIVES(BitwiseAnd, a & b);
        GIVES(LogicalOr, a || b);
        GIVES(LogicalAnd, a && b);
        GIVES(LogicalNot, !a);
        GIVES(LogicalEqual, a == b);
        GIVES(LogicalNotEqual, a != b);
        GIVES(Select, a ? b : operands[2]);
        GIVES(IEqual, a == b);
        GIVES(INotEqual, a != b);
        GIVES(ULessThan, a < b);
        GIVES(SLessThan, sa < sb);
        GIVES(UGreaterThan, a > b);
        GIVES(SGreaterThan, sa > sb);
        GIVES(ULessThanEqual, a <= b);
        GIVES(SLessThanEqual, sa <= sb);
        GIVES(UGreaterThanEqual, a >= b);
        GIVES(SGreaterThanEqual, sa >= sb);
        SHIFTS(ShiftLeftLogical, a << b);
        SHIFTS(ShiftRightLogical, a >> b);
        SHIFTS(ShiftRightArithmetic, sa >> b);
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSRem:
    case SpvOpSMod:
        return fold_division(op, width, a, b, result);
    default:
        return false;
    }
#undef GIVES
#undef SHIFTS
}

static bool is_composite(const struct spv_inst *def)
{
    return def->op == SpvOpConstantComposite || def->op == SpvOpSpecConstantComposite;
}

static bool evaluate_extract(struct spv_module *m, const struct spv_inst *extract, uint32_t component, uint64_t *bits)
{
    struct spv_inst *from = spv_def(m, spv_arg(extract, 1));
    for (uint32_t at = 2; at < extract->count; at++) {
        if (spv_def(m, from->type)->op == SpvOpTypeVector)
            return spv_evaluate_component(m, from->id, extract->args[at], bits);
        if (!is_composite(from) || extract->args[at] >= from->count)
            return false;
        from = spv_def(m, from->args[extract->args[at]]);
    }
    return spv_evaluate_component(m, from->id, component, bits);
}

static bool evaluate_expression(struct spv_module *m, const struct spv_inst *def, uint32_t component, uint64_t *bits)
{
    SpvOp op = def->args[0];
    if (op == SpvOpCompositeExtract)
        return evaluate_extract(m, def, component, bits);
    if (op == SpvOpCompositeInsert)
        return spv_evaluate_component(m, spv_arg(def, spv_arg(def, 3) == component ? 1 : 2), component, bits);
    if (op == SpvOpVectorShuffle) {
        uint32_t pick = spv_arg(def, 3 + component), first = spv_component_count(m, spv_def(m, def->args[1])->type);
        return spv_evaluate_component(m, def->args[pick < first ? 1 : 2], pick < first ? pick : pick - first, bits);
    }

    uint64_t operands[3] = {};
    if (!spv_op_info(op)->only_ids || def->count < 2 || def->count > 4)
        return false;
    for (uint32_t i = 1; i < def->count; i++)
        if (!spv_evaluate_component(m, def->args[i], component, &operands[i - 1]))
            return false;
    return spv_fold(op, spv_width(m, spv_def(m, def->args[1])->type), operands, bits);
}

// Expressions share operands, so each is evaluated once. In the order of the module, a long chain needs no depth.
static bool evaluate_once(struct spv_module *m, const struct spv_inst *def, uint32_t component, uint64_t *bits)
{
    struct outcome {
        uint64_t bits;
        bool is_known;
    } *outcome;

    if (!m->evaluated.count) {
        map_put(&m->arena, &m->evaluated, 0, m);
        spv_each(inst, &m->sections[SPV_GLOBALS])
            if (inst->op == SpvOpSpecConstantOp)
                spv_evaluate(m, inst->id, bits);
    }
    uint64_t key = (uint64_t)def->id << 32 | component;
    if (!(outcome = map_get(&m->evaluated, key))) {
        outcome = spv_new(m, struct outcome, 1);
        outcome->is_known = evaluate_expression(m, def, component, &outcome->bits);
        map_put(&m->arena, &m->evaluated, key, outcome);
    }
    *bits = outcome->bits;
    return outcome->is_known;
}

static bool evaluate(struct spv_module *m, const struct spv_inst *def, uint32_t component, uint64_t *bits)
{
    switch (def->op) {
    case SpvOpConstantTrue:
    case SpvOpSpecConstantTrue:
        *bits = 1;
        return true;
    case SpvOpConstantFalse:
    case SpvOpSpecConstantFalse:
    case SpvOpConstantNull:
        *bits = 0;
        return true;
    case SpvOpConstant:
    case SpvOpSpecConstant:
        *bits = def->args[0] | (uint64_t)spv_arg(def, 1) << 32;
        return true;
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
        return component < def->count && spv_evaluate(m, def->args[component], bits);
    case SpvOpConstantCompositeReplicateEXT:
    case SpvOpSpecConstantCompositeReplicateEXT:
        return spv_evaluate(m, def->args[0], bits);
    case SpvOpSpecConstantOp:
        return evaluate_once(m, def, component, bits);
    default:
        return false;
    }
}

bool spv_evaluate_component(struct spv_module *m, spv_id id, uint32_t component, uint64_t *bits)
{
    struct spv_inst *def = spv_def(m, id);
    if (spv_class_of(def) != SPV_CLASS_CONSTANT_CREATION || !def->type)
        return false;
    uint32_t width = spv_component(m, def->type)->op == SpvOpTypeBool ? 1 : spv_width(m, def->type);
    spv_descend(m);
    bool is_known = width && evaluate(m, def, component, bits);
    spv_ascend(m);
    if (is_known)
        *bits &= spv_mask(width);
    return is_known;
}

bool spv_evaluate(struct spv_module *m, spv_id id, uint64_t *bits)
{
    struct spv_inst *def = spv_def(m, id);
    return spv_class_of(def) == SPV_CLASS_CONSTANT_CREATION && def->type &&
           spv_def(m, def->type)->op != SpvOpTypeVector && spv_evaluate_component(m, id, 0, bits);
}

bool spv_specialize(struct spv_module *m, uint32_t spec_id, uint64_t bits)
{
    bool found = false;
    spv_expand_groups(m);
    spv_each(decoration, &m->sections[SPV_ANNOTATIONS]) {
        if (decoration->op != SpvOpDecorate || decoration->args[1] != SpvDecorationSpecId ||
            decoration->args[2] != spec_id)
            continue;
        struct spv_inst *def = spv_def(m, decoration->args[0]);
        found = true;
        if (def->op == SpvOpSpecConstantTrue || def->op == SpvOpSpecConstantFalse) {
            def->op = bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse;
        } else if (def->op == SpvOpSpecConstant) {
            struct spv_inst *type = spv_def(m, def->type);
            uint32_t width = spv_width(m, def->type);
            bool is_signed = type->op == SpvOpTypeInt && type->args[1];
            uint64_t value = is_signed ? (uint64_t)spv_sign_extend(bits, width) : bits & spv_mask(width);
            spv_set_args(m, def, (uint32_t[]){(uint32_t)value, (uint32_t)(value >> 32)}, width > 32 ? 2 : 1);
        }
    }
    m->evaluated = (struct map){};
    return found;
}
