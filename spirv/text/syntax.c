#include "spirv/text/syntax.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <string.h>

static const struct spv_scalar scalars[] = {
    {"u32", SpvOpTypeInt, 2, {32, 0}, {32}},
    {"s32", SpvOpTypeInt, 2, {32, 1}, {32, .is_signed = true}},
    {"f32", SpvOpTypeFloat, 1, {32}, {32, 8, 23}},
    {"bool", SpvOpTypeBool},
    {"void", SpvOpTypeVoid},
    {"f16", SpvOpTypeFloat, 1, {16}, {16, 5, 10}},
    {"f64", SpvOpTypeFloat, 1, {64}, {64, 11, 52}},
    {"u8", SpvOpTypeInt, 2, {8, 0}, {8}},
    {"s8", SpvOpTypeInt, 2, {8, 1}, {8, .is_signed = true}},
    {"u16", SpvOpTypeInt, 2, {16, 0}, {16}},
    {"s16", SpvOpTypeInt, 2, {16, 1}, {16, .is_signed = true}},
    {"u64", SpvOpTypeInt, 2, {64, 0}, {64}},
    {"s64", SpvOpTypeInt, 2, {64, 1}, {64, .is_signed = true}},
    {"u4", SpvOpTypeInt, 2, {4, 0}, {4}},
    {"s4", SpvOpTypeInt, 2, {4, 1}, {4, .is_signed = true}},
    {"bf16", SpvOpTypeFloat, 2, {16, SpvFPEncodingBFloat16KHR}, {16, 8, 7}},
    {"f8e4m3", SpvOpTypeFloat, 2, {8, SpvFPEncodingFloat8E4M3EXT}, {8, 4, 3, .lacks_infinity = true}},
    {"f8e5m2", SpvOpTypeFloat, 2, {8, SpvFPEncodingFloat8E5M2EXT}, {8, 5, 2}},
};

const struct spv_number_format spv_word_format = {32}, spv_float_format = {32, 8, 23};

const struct spv_scalar *spv_scalar_named(struct span name)
{
    for (const struct spv_scalar *scalar = scalars; name.length && scalar < scalars + COUNT_OF(scalars); scalar++)
        if (*scalar->name == *name.bytes && name.length < sizeof(scalar->name) && !scalar->name[name.length] &&
            !memcmp(scalar->name, name.bytes, name.length))
            return scalar;
    return nullptr;
}

const struct spv_scalar *spv_scalar_of(const struct spv_inst *type)
{
    for (const struct spv_scalar *scalar = scalars; type && scalar < scalars + COUNT_OF(scalars); scalar++)
        if (scalar->op == type->op && scalar->count == type->count && scalar->args[0] == spv_arg(type, 0) &&
            scalar->args[1] == spv_arg(type, 1))
            return scalar;
    return nullptr;
}

struct spv_number_format spv_number_format(const struct spv_inst *type)
{
    const struct spv_scalar *scalar = spv_scalar_of(type);
    return scalar ? scalar->format : (struct spv_number_format){};
}

// These give 0 for what is not defined yet, or is nonsense.

static spv_id type_of(const struct spv_module *m, spv_id value)
{
    const struct spv_inst *def = spv_find(m, value);
    return def ? def->type : 0;
}

static spv_id part_of(const struct spv_module *m, spv_id type, uint32_t index)
{
    const struct spv_inst *def = spv_find(m, type);
    switch (def ? def->op : SpvOpNop) {
    case SpvOpTypeStruct:
    case SpvOpTypeFunction:
        return spv_arg(def, index);
    case SpvOpTypePointer:
        return spv_arg(def, 1);
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeVectorIdEXT:
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV:
        return spv_arg(def, 0);
    default:
        return 0;
    }
}

static spv_id scalar_of(const struct spv_module *m, spv_id type)
{
    for (int nesting = 0; nesting < 2 && part_of(m, type, 0); nesting++)
        type = part_of(m, type, 0);
    return type;
}

static spv_id implied_by_glsl(const struct spv_module *m, const struct spv_inst *inst, uint32_t at)
{
    switch (inst->args[1]) {
    case GLSLstd450Ldexp:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset:
        return at == 2 ? inst->type : 0;
    case GLSLstd450Refract:
        return at == 4 ? scalar_of(m, inst->type) : inst->type;
    case GLSLstd450Distance:
        return at == 3 ? type_of(m, inst->args[2]) : 0;
    default:
        return inst->args[1] >= GLSLstd450PackSnorm4x8 && inst->args[1] <= GLSLstd450Length ? 0 : inst->type;
    }
}

bool spv_is_comparison(const struct spv_inst *inst)
{
    return inst->count == 2 && (inst->op == SpvOpDot || spv_class_of(inst) == SPV_CLASS_RELATIONAL_AND_LOGICAL);
}

spv_id spv_implied_type(const struct spv_module *m, const struct spv_inst *inst, uint32_t at)
{
    if (spv_is_comparison(inst))
        return type_of(m, inst->args[!at]);
    const struct spv_op_info *info = spv_op_info(inst->op);
    if (inst->op == SpvOpSpecConstantOp && at && spv_op_info(inst->args[0])) {
        info = spv_op_info(inst->args[0]);
        at--;
    }
    const struct spv_inst *callee;
    switch (info->opcode) {
    case SpvOpPhi:
    case SpvOpCopyObject:
    case SpvOpVectorShuffle:
        return inst->type;
    case SpvOpSelect:
        return at ? inst->type : 0;
    case SpvOpBitFieldInsert:
        return at < 2 ? inst->type : 0;
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract:
        return at ? 0 : inst->type;
    case SpvOpVectorTimesScalar:
    case SpvOpMatrixTimesScalar:
    case SpvOpVectorInsertDynamic:
        return at == 0 ? inst->type : at == 1 ? scalar_of(m, inst->type) : 0;
    case SpvOpCompositeInsert:
        return at ? inst->type : scalar_of(m, inst->type);
    case SpvOpCompositeConstruct:
    case SpvOpCompositeConstructReplicateEXT:
    case SpvOpConstantComposite:
    case SpvOpConstantCompositeReplicateEXT:
    case SpvOpSpecConstantComposite:
    case SpvOpSpecConstantCompositeReplicateEXT:
        return part_of(m, inst->type, at);
    case SpvOpVariable:
        return part_of(m, inst->type, 0);
    case SpvOpStore:
    case SpvOpAtomicStore:
        return at == (info->opcode == SpvOpStore ? 1 : 3) ? part_of(m, type_of(m, inst->args[0]), 0) : 0;
    case SpvOpReturnValue:
        return inst->block && inst->block->function ? inst->block->function->def->type : 0;
    case SpvOpFunctionCall:
        callee = spv_find(m, inst->args[0]);
        return at && callee && callee->op == SpvOpFunction ? part_of(m, spv_arg(callee, 1), at) : 0;
    case SpvOpExtInst:
        if (spv_set_of(m, inst->args[0]) == SPV_SET_GLSL_STD_450)
            return implied_by_glsl(m, inst, at);
        return spv_set_of(m, inst->args[0]) == SPV_SET_OPEN_CL_STD ? inst->type : 0;
    case SpvOpAtomicCompareExchange:
    case SpvOpAtomicCompareExchangeWeak:
        return at > 3 ? inst->type : 0;
    default:
        if (info->op_class == SPV_CLASS_ATOMIC)
            return at == 3 ? inst->type : 0;
        return info->op_class == SPV_CLASS_ARITHMETIC || info->op_class == SPV_CLASS_BIT ? inst->type : 0;
    }
}

bool spv_implies_unsigned(const struct spv_module *m, const struct spv_inst *inst, enum spv_kind kind)
{
    enum spv_class op_class = spv_class_of(inst);
    if (op_class == SPV_CLASS_EXTENSION) {
        enum spv_set set = spv_set_of(m, spv_arg(inst, 0));
        return set == SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100 || set == SPV_SET_OPEN_CL_DEBUG_INFO_100;
    }
    return kind != SPV_KIND_ID_REF || op_class == SPV_CLASS_TYPE_DECLARATION || op_class == SPV_CLASS_MODE_SETTING ||
           op_class == SPV_CLASS_ANNOTATION || op_class == SPV_CLASS_NON_UNIFORM;
}

const char *spv_set_prefix(enum spv_set set)
{
    static const char *const prefixes[SPV_SET_COUNT] = {
        [SPV_SET_GLSL_STD_450] = "glsl",
        [SPV_SET_OPEN_CL_STD] = "cl",
        [SPV_SET_NON_SEMANTIC_DEBUG_PRINTF] = "printf",
        [SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100] = "debug",
    };
    return prefixes[set];
}

SpvOp spv_decoration_op(const struct spv_enumerant *decoration, bool on_member)
{
    enum spv_kind first = decoration->parameters->kind;
    if (spv_kinds[first].category == SPV_CATEGORY_ID)
        return on_member ? SpvOpMemberDecorateIdEXT : SpvOpDecorateId;
    if (first == SPV_KIND_LITERAL_STRING && decoration->value != SpvDecorationLinkageAttributes)
        return on_member ? SpvOpMemberDecorateString : SpvOpDecorateString;
    return on_member ? SpvOpMemberDecorate : SpvOpDecorate;
}

size_t spv_stem_length(struct span name)
{
    size_t length = name.length;
    while (length && spv_is_digit(name.bytes[length - 1]))
        length--;
    return length > 1 && length < name.length && name.bytes[length - 1] == '.' ? length - 1 : name.length;
}
