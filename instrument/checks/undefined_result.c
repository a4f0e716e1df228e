// undefined-result: operands for which SPIR-V leaves the result open, so that it differs between GPUs.
#include "instrument/checks/checks.h"
#include "instrument/floats.h"
#include "instrument/operation.h"
#include "instrument/proof.h"
#include "instrument/twin.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <string.h>

// When an instruction is undefined, and why.
struct verdict {
    spv_id condition;
    const char *reason, *vuid;
};

static void describe(struct description *d)
{
    const struct operation *operation = d->site->detail;
    describe_as(d, "%s is undefined: %s", operation_text(d, operation->count), operation->remark);
    d->finding->vuid = operation->vuid;
}

// `x op number`. Halves are widened first, so the number need not fit them.
static spv_id test(struct spv_builder *b, spv_id x, SpvOp op, double number)
{
    spv_id type = spv_def(b->m, x)->type;
    uint64_t wide;
    uint32_t narrow;
    memcpy(&wide, &number, sizeof(wide));
    memcpy(&narrow, &(float){(float)number}, sizeof(narrow));
    if (spv_width(b->m, type) > 32)
        return spv_compare_with(b, op, x, wide);
    return spv_compare_with(b, op, spv_convert(b, spv_type_shaped_like(b->m, spv_type_float(b->m, 32), type), x, false),
                            narrow);
}

static spv_id is_outside(struct spv_builder *b, spv_id x, bool includes_ends)
{
    spv_id is_below = test(b, x, includes_ends ? SpvOpFOrdLessThan : SpvOpFOrdLessThanEqual, -1);
    return spv_or(b, is_below, test(b, x, includes_ends ? SpvOpFOrdGreaterThan : SpvOpFOrdGreaterThanEqual, 1));
}

static struct verdict judge_shift(struct guard *g, const struct spv_inst *inst)
{
    uint32_t width = spv_width(g->m, inst->type);
    if (proof_component_range(g, inst->args[1]).high < width)
        return (struct verdict){};
    return (struct verdict){spv_compare_with(&g->b, SpvOpUGreaterThanEqual, inst->args[1], width),
                            "the shift is negative, or not below the type's width"};
}

static struct verdict judge_conversion(struct guard *g, const struct spv_inst *inst, spv_id x)
{
    struct spv_builder *b = &g->b;
    uint32_t width = spv_width(g->m, inst->type), precision = spv_width(g->m, spv_def(g->m, x)->type) > 32 ? 53 : 24;
    bool is_signed = inst->op == SpvOpConvertFToS;
    double half = (double)((uint64_t)1 << (width - 1)), lowest = is_signed ? -half : 0;
    // The fraction is dropped, so the range reaches down to just above `lowest - 1`, if floats are that fine there.
    spv_id is_below = !is_signed || width <= precision ? test(b, x, SpvOpFOrdLessThanEqual, lowest - 1)
                                                       : test(b, x, SpvOpFOrdLessThan, lowest);
    spv_id is_out = spv_or(b, is_below, test(b, x, SpvOpFOrdGreaterThanEqual, lowest + 2 * half));
    return (struct verdict){spv_or(b, is_out, float_is_nan(b, x)), "the value does not fit the integer type"};
}

static struct verdict judge_field(struct guard *g, const struct spv_inst *inst, spv_id offset, spv_id count)
{
    struct spv_builder *b = &g->b;
    uint32_t width = spv_width(g->m, inst->type);
    uint64_t largest_offset = proof_range(g, offset).high;
    if (largest_offset <= width && proof_range(g, count).high <= width - largest_offset)
        return (struct verdict){};
    offset = guard_index(b, offset).word;
    spv_id room = spv_binary(b, SpvOpISub, spv_u32(g->m, width), offset);
    spv_id is_long = spv_compare(b, SpvOpUGreaterThan, guard_index(b, count).word, room);
    return (struct verdict){spv_or(b, is_long, spv_compare_with(b, SpvOpUGreaterThan, offset, width)),
                            "a field of that offset and count leaves the type's bits"};
}

static struct verdict judge_clamp(struct guard *g, SpvOp is_above, const spv_id *x)
{
    static const char reason[] = "the minimum is above the maximum";
    if (is_above == SpvOpFOrdGreaterThan)
        return (struct verdict){spv_compare(&g->b, is_above, x[1], x[2]), reason};
    uint64_t most_positive = spv_mask(spv_width(g->m, spv_def(g->m, x[0])->type)) >> 1;
    struct range top = proof_component_range(g, x[2]);
    bool is_ordered = proof_component_range(g, x[1]).high <= top.low && top.high <= most_positive;
    return (struct verdict){is_ordered ? 0 : spv_compare(&g->b, is_above, x[1], x[2]), reason};
}

static struct verdict judge_extended(struct guard *g, uint32_t op, const spv_id *x)
{
    struct spv_builder *b = &g->b;
    spv_id part;
    switch (op) {
    case GLSLstd450Asin:
    case GLSLstd450Acos:
        return (struct verdict){is_outside(b, x[0], true), "the operand is outside -1 to 1"};
    case GLSLstd450Atanh:
        return (struct verdict){is_outside(b, x[0], false), "the operand is not strictly between -1 and 1"};
    case GLSLstd450Acosh:
        return (struct verdict){test(b, x[0], SpvOpFOrdLessThan, 1), "the operand is below 1"};
    case GLSLstd450Sqrt:
        return (struct verdict){test(b, x[0], SpvOpFOrdLessThan, 0), "the operand is negative"};
    case GLSLstd450Log:
    case GLSLstd450Log2:
    case GLSLstd450InverseSqrt:
        return (struct verdict){test(b, x[0], SpvOpFOrdLessThanEqual, 0), "the operand is not positive"};
    case GLSLstd450Atan2:
        part = test(b, x[0], SpvOpFOrdEqual, 0);
        return (struct verdict){spv_and(b, part, test(b, x[1], SpvOpFOrdEqual, 0)), "both operands are zero",
                                "SPIRV-Sanitizer-Atan2"};
    case GLSLstd450Pow:
        part = test(b, x[0], SpvOpFOrdEqual, 0);
        part = spv_and(b, part, test(b, x[1], SpvOpFOrdLessThanEqual, 0));
        return (struct verdict){spv_or(b, part, test(b, x[0], SpvOpFOrdLessThan, 0)),
                                "the base is negative, or zero with an exponent that is not positive",
                                "SPIRV-Sanitizer-Pow"};
    case GLSLstd450FMin:
    case GLSLstd450FMax:
        part = float_is_nan(b, x[0]);
        return (struct verdict){spv_or(b, part, float_is_nan(b, x[1])), "with a NaN, either operand may be chosen",
                                "SPIRV-Sanitizer-Fminmax"};
    case GLSLstd450FClamp:
    case GLSLstd450NClamp:
        return judge_clamp(g, SpvOpFOrdGreaterThan, x);
    case GLSLstd450UClamp:
        return judge_clamp(g, SpvOpUGreaterThan, x);
    case GLSLstd450SClamp:
        return judge_clamp(g, SpvOpSGreaterThan, x);
    case GLSLstd450SmoothStep:
        return (struct verdict){spv_compare(b, SpvOpFOrdGreaterThanEqual, x[0], x[1]),
                                "the first edge is not below the second"};
    case GLSLstd450Ldexp:
        part = spv_convert(b, spv_type_shaped_like(g->m, spv_type_u32(g->m), g->inst->type), x[1], true);
        return (struct verdict){
            spv_compare_with(b, SpvOpSGreaterThan, part, spv_width(g->m, g->inst->type) > 32 ? 1024 : 128),
            "the exponent is too large"};
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct:
        return (struct verdict){float_is_not_finite(b, x[0]), "the operand is not finite"};
    default:
        return (struct verdict){};
    }
}

static void describe_inverse(struct description *d)
{
    describe_as(d, "the inverse of a matrix whose determinant is zero is undefined");
}

static void guard_inverse(struct guard *g, const struct spv_inst *inst)
{
    spv_id scalar = spv_component(g->m, spv_def(g->m, inst->type)->args[0])->id;
    spv_id determinant =
        spv_emit(&g->b, SpvOpExtInst, scalar, inst->args[0], GLSLstd450Determinant, float_twin(g, inst->args[2]));
    struct site_draft draft = guard_site(g, CHECK_UNDEFINED_RESULT, ACCESS_NONE, describe_inverse);
    guard_note(g, &draft, test(&g->b, determinant, SpvOpFOrdEqual, 0), nullptr, 0);
}

static struct verdict judge(struct guard *g, const struct spv_inst *inst, const spv_id *operands)
{
    switch (inst->op) {
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        return judge_shift(g, inst);
    case SpvOpConvertFToS:
    case SpvOpConvertFToU:
        return judge_conversion(g, inst, operands[0]);
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract:
        return judge_field(g, inst, operands[0], operands[1]);
    case SpvOpFMod:
    case SpvOpFRem:
        return (struct verdict){test(&g->b, operands[1], SpvOpFOrdEqual, 0), "the divisor is zero",
                                "SPIRV-Sanitizer-Divide-By-Zero"};
    case SpvOpImageGather:
    case SpvOpImageSparseGather:
        return (struct verdict){
            proof_is_below(g, operands[0], 4) ? 0 : spv_compare_with(&g->b, SpvOpUGreaterThan, operands[0], 3),
            "the component is not 0, 1, 2 or 3", "SPIRV-Sanitizer-Image-Gather"};
    default:
        return judge_extended(g, spv_extended_op(g->m, inst, SPV_SET_GLSL_STD_450), operands);
    }
}

// The operands that decide, which are those that a finding shows. Returns their number.
static uint32_t deciding_operands(struct spv_module *m, const struct spv_inst *inst, spv_id operands[FAULT_VALUES])
{
    uint32_t first = 0, end = inst->count, count = 0;
    if (inst->op == SpvOpImageGather || inst->op == SpvOpImageSparseGather)
        first = 2, end = 3;
    else if (inst->op >= SpvOpBitFieldInsert && inst->op <= SpvOpBitFieldUExtract)
        first = end - 2;
    else if (spv_extended_op(m, inst, SPV_SET_GLSL_STD_450))
        first = 2;
    else if ((inst->op < SpvOpShiftRightLogical || inst->op > SpvOpShiftLeftLogical) && inst->op != SpvOpConvertFToS &&
             inst->op != SpvOpConvertFToU && inst->op != SpvOpFMod && inst->op != SpvOpFRem)
        return 0;
    for (; first < end && count < FAULT_VALUES && spv_width(m, spv_def(m, inst->args[first])->type); first++)
        operands[count++] = inst->args[first];
    return count;
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    spv_id operands[FAULT_VALUES] = {};
    uint32_t count = deciding_operands(g->m, inst, operands);
    if (spv_extended_op(g->m, inst, SPV_SET_GLSL_STD_450) == GLSLstd450MatrixInverse)
        guard_inverse(g, inst);
    if (!count)
        return;
    struct site_draft draft = guard_site(g, CHECK_UNDEFINED_RESULT, ACCESS_NONE, describe);
    for (uint32_t i = 0; i < count; i++)
        operands[i] = float_twin(g, operands[i]);
    struct verdict verdict = judge(g, inst, operands);
    operation_note(g, &draft, verdict.condition, verdict.reason, verdict.vuid, operands, count);
}

const struct shader_check undefined_result_check = {
    .serves = CHECK_BIT(CHECK_UNDEFINED_RESULT),
    .instruction = on_instruction,
};
