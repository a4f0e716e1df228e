// nan: the operation that makes a NaN or an infinity out of finite operands. Those that only pass one on stay quiet.
#include "instrument/checks/checks.h"
#include "instrument/floats.h"
#include "instrument/operation.h"
#include "instrument/twin.h"

#include <spirv/unified1/GLSL.std.450.h>

enum shape {
    HARMLESS,
    BY_COMPONENT,
    MIXES_COMPONENTS,
};

static enum shape extended_shape(uint32_t op)
{
    switch (op) {
    case GLSLstd450Degrees:
    case GLSLstd450Tan:
    case GLSLstd450Asin:
    case GLSLstd450Acos:
    case GLSLstd450Sinh:
    case GLSLstd450Cosh:
    case GLSLstd450Tanh:
    case GLSLstd450Asinh:
    case GLSLstd450Acosh:
    case GLSLstd450Atanh:
    case GLSLstd450Atan2:
    case GLSLstd450Pow:
    case GLSLstd450Exp:
    case GLSLstd450Log:
    case GLSLstd450Exp2:
    case GLSLstd450Log2:
    case GLSLstd450Sqrt:
    case GLSLstd450InverseSqrt:
    case GLSLstd450FMix:
    case GLSLstd450SmoothStep:
    case GLSLstd450Fma:
    case GLSLstd450Ldexp:
        return BY_COMPONENT;
    case GLSLstd450Determinant:
    case GLSLstd450MatrixInverse:
    case GLSLstd450Length:
    case GLSLstd450Distance:
    case GLSLstd450Cross:
    case GLSLstd450Normalize:
    case GLSLstd450Reflect:
    case GLSLstd450Refract:
        return MIXES_COMPONENTS;
    default:
        return HARMLESS;
    }
}

static enum shape shape_of(struct spv_module *m, const struct spv_inst *inst)
{
    switch (inst->op) {
    case SpvOpFAdd:
    case SpvOpFSub:
    case SpvOpFMul:
    case SpvOpFDiv:
    case SpvOpFRem:
    case SpvOpFMod:
    case SpvOpFmaKHR:
    case SpvOpVectorTimesScalar:
    case SpvOpQuantizeToF16:
        return BY_COMPONENT;
    case SpvOpFConvert:
        return spv_width(m, inst->type) < spv_width(m, spv_def(m, inst->args[0])->type) ? BY_COMPONENT : HARMLESS;
    case SpvOpConvertSToF:
    case SpvOpConvertUToF:
        return spv_width(m, inst->type) == 16 ? BY_COMPONENT : HARMLESS;
    case SpvOpDot:
    case SpvOpMatrixTimesScalar:
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
    case SpvOpOuterProduct:
        return MIXES_COMPONENTS;
    case SpvOpExtInst:
        return extended_shape(spv_extended_op(m, inst, SPV_SET_GLSL_STD_450));
    default:
        return HARMLESS;
    }
}

static void describe(struct description *d)
{
    const struct operation *operation = d->site->detail;
    uint32_t result = operation->count - 1u;
    describe_as(d, "%s gives %s%s", operation_text(d, result), operation_value(d, result), operation->remark);
}

// The component of a scalar, vector or matrix that is farthest from zero. A NaN is farther than any number.
static spv_id largest_component(struct spv_builder *b, spv_id value)
{
    const struct spv_inst *type = spv_type_of(b->m, value);
    if (type->op != SpvOpTypeVector && type->op != SpvOpTypeMatrix)
        return value;
    spv_id largest = largest_component(b, spv_emit(b, SpvOpCompositeExtract, type->args[0], value, 0));
    for (uint32_t i = 1; i < MIN(type->args[1], SPV_MAX_COMPONENTS); i++) {
        spv_id part = largest_component(b, spv_emit(b, SpvOpCompositeExtract, type->args[0], value, i));
        spv_id magnitude = float_magnitude(b, part);
        largest =
            spv_select(b, spv_compare(b, SpvOpUGreaterThan, magnitude, float_magnitude(b, largest)), part, largest);
    }
    return largest;
}

static spv_id where_finite(struct spv_builder *b, spv_id condition, spv_id operand)
{
    struct spv_module *m = b->m;
    spv_id type = spv_def(m, operand)->type, shape = spv_def(m, condition)->type;
    if (spv_component(m, type)->op != SpvOpTypeFloat)
        return condition;
    spv_id is_finite = spv_compare_with(b, SpvOpULessThan, float_magnitude(b, operand), float_infinity(m, type));
    return spv_def(m, is_finite)->type == shape ? spv_and(b, condition, is_finite)
                                                : spv_select(b, is_finite, condition, spv_constant(m, shape, 0));
}

static bool is_float_to_half(struct spv_module *m, const struct spv_inst *inst)
{
    return inst->op == SpvOpFConvert && spv_width(m, spv_def(m, inst->args[0])->type) == 32 &&
           spv_component(m, inst->type)->count == 1; // one with an encoding has another range
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    enum shape shape = shape_of(g->m, inst);
    uint32_t first = inst->op == SpvOpExtInst ? 2 : 0, count = inst->count - first;
    if (shape == HARMLESS || !count || count >= FAULT_VALUES || !is_numeric(g->m, inst->id))
        return;
    spv_id values[FAULT_VALUES] = {};
    bool is_deliberate = true; // as 1.0 / 0.0 is
    for (uint32_t i = 0; i < count; i++) {
        values[i] = float_twin(g, inst->args[first + i]);
        is_deliberate &= spv_def(g->m, values[i])->op == SpvOpConstant;
    }
    if (is_deliberate)
        return;

    struct site_draft draft = guard_site(g, CHECK_NAN, ACCESS_NONE, describe);
    g->b = spv_after(g->m, inst); // first, so that a twin that follows the instruction comes before the cursor
    values[count] = float_twin(g, inst->id);
    if (is_float_to_half(g->m, inst)) // drivers skip a conversion that is at once undone, as reading its bits would do
        values[count] = spv_emit(&g->b, SpvOpQuantizeToF16, spv_def(g->m, values[0])->type, values[0]);
    for (uint32_t i = 0; i <= count && shape == MIXES_COMPONENTS; i++)
        values[i] = largest_component(&g->b, values[i]);
    spv_id is_new = float_is_not_finite(&g->b, values[count]);
    for (uint32_t i = 0; i < count; i++)
        is_new = where_finite(&g->b, is_new, values[i]);
    operation_note(g, &draft, is_new, shape == BY_COMPONENT ? "" : " (of each value, the component farthest from zero)",
                   nullptr, values, count + 1);
    g->b = spv_before(g->m, inst);
}

const struct shader_check nan_check = {
    .serves = CHECK_BIT(CHECK_NAN),
    .instruction = on_instruction,
};
