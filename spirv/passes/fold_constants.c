// Computes operations whose operands are constants. Floats are folded only where every device would agree: 32 and 64
// bits, rounded to nearest, with no infinity, NaN or denormal going in or out.
#include "spirv/fold.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"
#include "spirv/types.h"

#include <math.h>
#include <string.h>

static bool read_float(uint64_t bits, uint32_t width, double *value)
{
    float single;
    memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof(single));
    memcpy(value, &bits, sizeof(*value));
    if (width == 32)
        *value = single;
    return (width == 32 || width == 64) &&
           (!(bits & spv_mask(width - 1)) || (width == 32 ? isnormal(single) : isnormal(*value)));
}

static bool write_float(double value, uint32_t width, uint64_t *bits)
{
    uint32_t word;
    memcpy(&word, &(float){(float)value}, sizeof(word));
    memcpy(bits, &value, sizeof(*bits));
    *bits = width == 32 ? word : *bits;
    return read_float(*bits, width, &value);
}

static bool fold_float(SpvOp op, uint32_t width, uint32_t result_width, const uint64_t operands[3], uint64_t *result)
{
    if (op == SpvOpConvertSToF || op == SpvOpConvertUToF)
        return width <= 32 &&
               write_float(op == SpvOpConvertUToF ? (double)operands[0] : (double)spv_sign_extend(operands[0], width),
                           result_width, result);
    double a, b;
    if (!read_float(operands[0], width, &a) || !read_float(operands[1], width, &b))
        return false;
    switch (op) {
    case SpvOpFNegate:
        return write_float(-a, result_width, result);
    case SpvOpFConvert:
        return write_float(a, result_width, result);
    case SpvOpFAdd:
        return write_float(a + b, result_width, result);
    case SpvOpFSub:
        return write_float(a - b, result_width, result);
    case SpvOpFMul:
    case SpvOpVectorTimesScalar:
        return write_float(a * b, result_width, result);
    case SpvOpFDiv:
        return b != 0 && write_float(a / b, result_width, result);
    case SpvOpConvertFToU:
    case SpvOpConvertFToS:
        b = (double)spv_mask(MIN(result_width, 32) - (op == SpvOpConvertFToS));
        if (a > b || a < (op == SpvOpConvertFToS ? -b : 0))
            return false;
        *result = (uint64_t)(int64_t)a;
        return true;
    default:
        if (op < SpvOpFOrdEqual || op > SpvOpFUnordGreaterThanEqual)
            return false;
        // In the order of their opcodes, each ordered and then unordered.
        *result = (bool[]){a == b, a != b, (a < b), (a > b), a <= b, a >= b}[(op - SpvOpFOrdEqual) / 2];
        return true;
    }
}

static bool has_constants(struct spv_module *m, spv_id type)
{
    return (spv_width(m, type) || spv_component(m, type)->op == SpvOpTypeBool) && !spv_is_storage_only(m, type);
}

static spv_id make_constant(struct spv_module *m, spv_id type, const uint64_t *components)
{
    spv_id parts[SPV_MAX_COMPONENTS] = {};
    uint32_t count = spv_component_count(m, type);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = spv_constant(m, spv_component(m, type)->id, components[i]);
    return count == 1 ? parts[0] : spv_intern(m, SpvOpConstantComposite, type, parts, count);
}

static bool read_component(struct spv_module *m, spv_id id, uint32_t component, uint64_t *bits)
{
    return spv_evaluate_component(m, id, spv_type_of(m, id)->op == SpvOpTypeVector ? component : 0, bits);
}

static spv_id fold_by_component(struct spv_module *m, const struct spv_inst *inst)
{
    spv_id from = spv_def(m, inst->args[0])->type;
    uint32_t width = spv_width(m, from), result_width = spv_width(m, inst->type);
    bool may_round = !spv_has_capability(m, SpvCapabilityRoundingModeRTZ);
    uint64_t results[SPV_MAX_COMPONENTS] = {};
    for (uint32_t i = 0; i < spv_component_count(m, inst->type); i++) {
        uint64_t operands[3] = {};
        for (uint32_t at = 0; at < inst->count; at++)
            if (!read_component(m, inst->args[at], i, &operands[at]))
                return 0;
        results[i] = operands[0];
        if (inst->op == SpvOpBitcast
                ? width != result_width
                : !spv_fold(inst->op, width, operands, &results[i]) &&
                      !(may_round && fold_float(inst->op, width, result_width, operands, &results[i])))
            return 0;
    }
    return make_constant(m, inst->type, results);
}

static spv_id fold_extract(struct spv_module *m, const struct spv_inst *inst)
{
    const struct spv_inst *part = spv_def(m, inst->args[0]);
    for (uint32_t at = 1; at < inst->count; at++) {
        if (part->op == SpvOpConstantNull)
            return has_constants(m, inst->type) ? spv_constant(m, inst->type, 0) : 0;
        SpvOp type = part->type ? spv_def(m, part->type)->op : SpvOpNop;
        bool lists_parts =
            type == SpvOpTypeVector || type == SpvOpTypeMatrix || type == SpvOpTypeArray || type == SpvOpTypeStruct;
        if (part->op != SpvOpConstantComposite || !lists_parts || inst->args[at] >= part->count)
            return 0;
        part = spv_def(m, part->args[inst->args[at]]);
    }
    return part->id;
}

// A vector that is put together from the components of the first `sources` arguments.
static spv_id fold_vector(struct spv_module *m, const struct spv_inst *inst, uint32_t sources)
{
    uint64_t all[2 * SPV_MAX_COMPONENTS] = {}, picked[SPV_MAX_COMPONENTS] = {};
    uint32_t count = 0, wanted = spv_component_count(m, inst->type);
    for (uint32_t at = 0; at < sources; at++)
        for (uint32_t i = 0; i < spv_component_count(m, spv_def(m, inst->args[at])->type); i++)
            if (count == COUNT_OF(all) || !read_component(m, inst->args[at], i, &all[count++]))
                return 0;
    for (uint32_t i = 0; i < wanted; i++) {
        uint32_t pick = inst->op == SpvOpVectorShuffle     ? spv_arg(inst, 2 + i)
                        : inst->op == SpvOpCompositeInsert ? (spv_arg(inst, 2) == i ? 0 : i + 1)
                                                           : i;
        if (pick >= count)
            return 0;
        picked[i] = all[pick];
    }
    return make_constant(m, inst->type, picked);
}

static spv_id fold(struct spv_module *m, struct spv_inst *inst)
{
    if (!inst->count || !spv_is_fixed(m, inst->args[0]) || !spv_is_pure(m, inst))
        return 0;
    if (inst->op == SpvOpCompositeExtract)
        return fold_extract(m, inst);
    bool picks = inst->op == SpvOpVectorShuffle || inst->op == SpvOpCompositeInsert;
    if (!picks && !spv_op_info(inst->op)->only_ids)
        return 0;
    uint32_t sources = picks ? 2 : inst->count;
    for (uint32_t at = 1; at < sources; at++)
        if (!spv_is_fixed(m, inst->args[at]))
            return 0;

    SpvOp type = spv_def(m, inst->type)->op;
    if (inst->op == SpvOpCompositeConstruct &&
        (type == SpvOpTypeMatrix || type == SpvOpTypeArray || type == SpvOpTypeStruct))
        return spv_intern(m, SpvOpConstantComposite, inst->type, inst->args, inst->count);
    if (!has_constants(m, inst->type))
        return 0;
    if (picks || inst->op == SpvOpCompositeConstruct)
        return fold_vector(m, inst, sources);
    return inst->count <= 3 ? fold_by_component(m, inst) : 0;
}

bool spv_fold_constants(struct spv_module *m)
{
    return spv_rewrite_values(m, fold);
}
