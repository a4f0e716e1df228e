#include "instrument/ranges.h"

#include "spirv/entry.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <stdckdint.h>

enum {
    LARGEST_SUBGROUP = 128,
    MOST_HOPS = 32,
    MOST_VECTOR_DEPTH = 3,
};

static const struct comparison {
    SpvOp op, opposite, swapped;
} comparisons[] = {
    {SpvOpIEqual, SpvOpINotEqual, SpvOpIEqual},
    {SpvOpINotEqual, SpvOpIEqual, SpvOpINotEqual},
    {SpvOpUGreaterThan, SpvOpULessThanEqual, SpvOpULessThan},
    {SpvOpSGreaterThan, SpvOpSLessThanEqual, SpvOpSLessThan},
    {SpvOpUGreaterThanEqual, SpvOpULessThan, SpvOpULessThanEqual},
    {SpvOpSGreaterThanEqual, SpvOpSLessThan, SpvOpSLessThanEqual},
    {SpvOpULessThan, SpvOpUGreaterThanEqual, SpvOpUGreaterThan},
    {SpvOpSLessThan, SpvOpSGreaterThanEqual, SpvOpSGreaterThan},
    {SpvOpULessThanEqual, SpvOpUGreaterThan, SpvOpUGreaterThanEqual},
    {SpvOpSLessThanEqual, SpvOpSGreaterThan, SpvOpSGreaterThanEqual},
};

SpvOp comparison_if(SpvOp op, bool result)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++)
        if (comparisons[i].op == op)
            return result ? op : comparisons[i].opposite;
    return SpvOpNop;
}

SpvOp comparison_swapped(SpvOp op)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++)
        if (comparisons[i].op == op)
            return comparisons[i].swapped;
    return SpvOpNop;
}

struct range range_where(struct range x, SpvOp op, struct range y, uint32_t width)
{
    uint64_t most_positive = spv_mask(width) >> 1;
    struct range narrowed = x;
    bool is_strict = op == SpvOpULessThan || op == SpvOpSLessThan || op == SpvOpUGreaterThan || op == SpvOpSGreaterThan;
    switch (op) {
    case SpvOpIEqual:
        narrowed = (struct range){MAX(x.low, y.low), MIN(x.high, y.high)};
        break;
    case SpvOpINotEqual:
        narrowed.low += y.low == y.high && y.low == x.low && x.low < x.high;
        break;
    case SpvOpULessThan:
    case SpvOpULessThanEqual:
        narrowed.high = MIN(x.high, y.high - is_strict);
        break;
    case SpvOpUGreaterThan:
    case SpvOpUGreaterThanEqual:
        narrowed.low = MAX(x.low, y.low + is_strict);
        break;
    case SpvOpSLessThan:
    case SpvOpSLessThanEqual:
        if (x.high <= most_positive)
            narrowed.high = MIN(x.high, MIN(y.high, most_positive) - is_strict);
        break;
    default:
        if (y.high <= most_positive)
            narrowed = (struct range){MAX(x.low, y.low + is_strict), MIN(x.high, most_positive)};
    }
    // An empty range means that the code is dead, and then any answer will do.
    return narrowed.low <= narrowed.high ? narrowed : (struct range){x.low, x.low};
}

struct range_context range_context(struct spv_module *m, const struct spv_inst *entry,
                                   struct range (*operand)(void *owner, spv_id id), void *owner)
{
    struct range_context context = {m, operand, owner};
    if (!spv_workgroup_size(m, entry, context.workgroup_size))
        context.workgroup_size[0] = context.workgroup_size[1] = context.workgroup_size[2] = 0;
    return context;
}

// The number of values that a component of an input can take; 0 if that is not known.
static uint64_t built_in_count(const struct range_context *context, spv_id variable, uint64_t component)
{
    const uint32_t *built_in = spv_decoration(context->m, variable, SpvDecorationBuiltIn),
                   *size = context->workgroup_size;
    switch (built_in ? *built_in : SpvBuiltInMax) {
    case SpvBuiltInLocalInvocationId:
        return component < 3 ? size[component] : 0;
    case SpvBuiltInLocalInvocationIndex:
    case SpvBuiltInSubgroupId:
        return (uint64_t)size[0] * size[1] * size[2];
    case SpvBuiltInSubgroupLocalInvocationId:
        return LARGEST_SUBGROUP;
    default:
        return 0;
    }
}

struct component component_source(struct spv_module *m, struct component of)
{
    for (int hops = 0; hops < MOST_HOPS; hops++) {
        const struct spv_inst *def = spv_def(m, of.vector);
        uint32_t count = spv_component_count(m, def->type);
        const struct spv_inst *from = def->count && def->block->function ? spv_find(m, def->args[0]) : nullptr;
        if (!from || !from->type || of.at >= count)
            break;
        uint32_t from_count = spv_component_count(m, from->type), pick = spv_arg(def, 2 + of.at);
        bool is_recast =
            def->op == SpvOpBitcast && from_count == count && spv_component(m, from->type)->op == SpvOpTypeInt;
        if (def->op == SpvOpCopyObject || is_recast)
            of.vector = from->id;
        else if (def->op == SpvOpCompositeExtract && from_count > 1)
            of = (struct component){from->id, spv_arg(def, 1)};
        else if (def->op == SpvOpCompositeConstruct && def->count == count)
            of = (struct component){def->args[of.at], 0};
        else if (def->op == SpvOpCompositeInsert && count > 1)
            of = spv_arg(def, 2) == of.at ? (struct component){from->id, 0} : (struct component){def->args[1], of.at};
        else if (def->op == SpvOpVectorShuffle && pick != UINT32_MAX)
            of = pick < from_count ? (struct component){from->id, pick}
                                   : (struct component){def->args[1], pick - from_count};
        else
            break;
    }
    return of;
}

struct component fixed_input(struct spv_module *m, struct component of)
{
    const struct spv_inst *load = spv_def(m, of.vector),
                          *from = load->op == SpvOpLoad && load->count == 1 ? spv_def(m, load->args[0]) : nullptr;
    uint64_t at = of.at;
    bool is_whole = from && from->op == SpvOpVariable;
    if (!from || (!is_whole && (from->op != SpvOpAccessChain || from->count != 2 ||
                                spv_component_count(m, load->type) > 1 || !spv_evaluate(m, from->args[1], &at))))
        return (struct component){};
    from = is_whole ? from : spv_def(m, from->args[0]);
    bool is_fixed = from->op == SpvOpVariable && !spv_decoration(m, from->id, SpvDecorationVolatile) &&
                    (from->args[0] == SpvStorageClassInput || from->args[0] == SpvStorageClassPushConstant);
    return is_fixed ? (struct component){from->id, (uint32_t)at} : (struct component){};
}

static uint64_t all_bits_up_to(uint64_t value)
{
    return value ? UINT64_MAX >> __builtin_clzll(value) : 0;
}

static struct range extended_range(const struct range_context *context, const struct spv_inst *inst, struct range all)
{
    uint32_t op = spv_extended_op(context->m, inst, SPV_SET_GLSL_STD_450);
    if (op < GLSLstd450UMin || op > GLSLstd450SClamp || inst->count < 4)
        return all;
    struct range x = context->operand(context->owner, inst->args[2]),
                 y = context->operand(context->owner, inst->args[3]);
    uint64_t most_positive = all.high >> 1;
    bool are_positive = x.high <= most_positive && y.high <= most_positive;
    if (op == GLSLstd450UMin || (op == GLSLstd450SMin && are_positive))
        return (struct range){MIN(x.low, y.low), MIN(x.high, y.high)};
    if (op == GLSLstd450UMax || (op == GLSLstd450SMax && are_positive))
        return (struct range){MAX(x.low, y.low), MAX(x.high, y.high)};
    if (op == GLSLstd450SMax && MIN(x.high, y.high) <= most_positive)
        return (struct range){0, most_positive};
    if ((op != GLSLstd450UClamp && op != GLSLstd450SClamp) || inst->count < 5)
        return all;
    struct range top = context->operand(context->owner, inst->args[4]);
    bool is_ordered = y.high <= top.low && (op == GLSLstd450UClamp || top.high <= most_positive);
    return is_ordered ? (struct range){y.low, top.high} : all;
}

static struct range binary_range(SpvOp op, struct range x, struct range y, uint32_t width)
{
    struct range all = {0, spv_mask(width)}, result;
    bool are_positive = MAX(x.high, y.high) <= all.high >> 1;
    if (op == SpvOpShiftLeftLogical && y.high < width) {
        op = SpvOpIMul;
        y = (struct range){(uint64_t)1 << y.low, (uint64_t)1 << y.high};
    }
    switch (op) {
    case SpvOpIAdd:
        if (width > 32)
            return ckd_add(&result.high, x.high, y.high) ? all : (struct range){x.low + y.low, result.high};
        // Adding a negative constant wraps both ends alike.
        result = (struct range){x.low + y.low, x.high + y.high};
        return result.low >> width == result.high >> width
                   ? (struct range){result.low & all.high, result.high & all.high}
                   : all;
    case SpvOpISub:
        return x.low >= y.high ? (struct range){x.low - y.high, x.high - y.low} : all;
    case SpvOpIMul:
        return ckd_mul(&result.high, x.high, y.high) || result.high > all.high
                   ? all
                   : (struct range){x.low * y.low, result.high};
    case SpvOpSDiv:
    case SpvOpUDiv:
        return y.low && y.high && (are_positive || op == SpvOpUDiv) ? (struct range){x.low / y.high, x.high / y.low}
                                                                    : all;
    case SpvOpSMod: // negative operands are undefined in Vulkan, and drivers differ
    case SpvOpSRem:
    case SpvOpUMod:
        return y.low && (are_positive || op == SpvOpUMod) ? (struct range){0, MIN(x.high, y.high - 1)} : all;
    case SpvOpShiftRightArithmetic:
    case SpvOpShiftRightLogical:
        if (y.high >= width || y.low >= width || (op == SpvOpShiftRightArithmetic && x.high > all.high >> 1))
            return all;
        return (struct range){x.low >> y.high, x.high >> y.low};
    case SpvOpBitwiseAnd:
        return (struct range){0, MIN(x.high, y.high)};
    case SpvOpBitwiseOr:
        return (struct range){MAX(x.low, y.low), all_bits_up_to(x.high | y.high)};
    case SpvOpBitwiseXor:
        return (struct range){0, all_bits_up_to(x.high | y.high)};
    default:
        return all;
    }
}

static bool is_binary(const struct spv_inst *inst)
{
    return inst->count == 2 && (spv_class_of(inst) == SPV_CLASS_ARITHMETIC || spv_class_of(inst) == SPV_CLASS_BIT);
}

// It rests on no condition, so it holds for every copy of the component.
static struct range component_range(const struct range_context *context, struct component of, int depth)
{
    struct spv_module *m = context->m;
    uint32_t width = spv_width(m, spv_def(m, of.vector)->type);
    of = component_source(m, of);
    const struct spv_inst *def = spv_def(m, of.vector);
    struct component input = fixed_input(m, of);
    uint64_t bits;
    if (spv_evaluate_component(m, of.vector, of.at, &bits))
        return (struct range){bits, bits};
    if (input.vector && (bits = built_in_count(context, input.vector, input.at)))
        return (struct range){0, MIN(bits - 1, spv_mask(width))};
    if (!depth || !is_binary(def) || spv_component_count(m, def->type) == 1)
        return (struct range){0, spv_mask(width)};
    return binary_range(def->op, component_range(context, (struct component){def->args[0], of.at}, depth - 1),
                        component_range(context, (struct component){def->args[1], of.at}, depth - 1), width);
}

struct range range_of_result(const struct range_context *context, const struct spv_inst *inst, uint32_t width)
{
    struct range all = {0, spv_mask(width)}, x;
    uint64_t bits;
    switch (inst->op) {
    case SpvOpCompositeExtract:
    case SpvOpLoad:
    case SpvOpCopyObject:
    case SpvOpBitcast:
        return component_range(context, (struct component){inst->id, 0}, MOST_VECTOR_DEPTH);
    case SpvOpUConvert:
    case SpvOpSConvert:
        x = context->operand(context->owner, inst->args[0]);
        bits = spv_mask(spv_width(context->m, spv_def(context->m, inst->args[0])->type)) >> (inst->op == SpvOpSConvert);
        return x.high <= MIN(all.high, bits) ? x : all;
    case SpvOpSelect:
        return range_join(context->operand(context->owner, inst->args[1]),
                          context->operand(context->owner, inst->args[2]));
    case SpvOpBitFieldUExtract:
        return (struct range){0, spv_mask((uint32_t)MIN(context->operand(context->owner, inst->args[2]).high, width))};
    case SpvOpExtInst:
        return extended_range(context, inst, all);
    default:
        if (!is_binary(inst))
            return all;
        return binary_range(inst->op, context->operand(context->owner, inst->args[0]),
                            context->operand(context->owner, inst->args[1]), width);
    }
}
