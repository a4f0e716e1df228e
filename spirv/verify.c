#include "spirv/verify.h"

#include "spirv/flow.h"
#include "spirv/types.h"

struct verifier {
    struct spv_module *m;
    uint16_t *depths;              // by id; 0 until its definition is passed. Of a type, how deep it nests
    uint32_t *parts;               // by id
    const struct spv_block *ended; // the last whose terminator was passed
    bool has_calls;
};

static void require(struct spv_module *m, const struct spv_inst *inst, bool holds, const char *complaint)
{
    if (holds)
        return;
    if (inst->id)
        spv_fail(m, "the module is invalid: %s %%%u %s", spv_op_info(inst->op)->name, inst->id, complaint);
    spv_fail(m, "the module is invalid: an %s %s", spv_op_info(inst->op)->name, complaint);
}

static bool is_type(const struct spv_inst *inst)
{
    return spv_class_of(inst) == SPV_CLASS_TYPE_DECLARATION;
}

static bool is_number(const struct spv_inst *type)
{
    return type->op == SpvOpTypeInt || type->op == SpvOpTypeFloat;
}

// Types

// How many of its first operands are types.
static uint32_t part_count(const struct spv_inst *type)
{
    switch (type->op) {
    case SpvOpTypeStruct:
    case SpvOpTypeFunction:
        return type->count;
    case SpvOpTypeVector:
    case SpvOpTypeVectorIdEXT:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV:
        return 1;
    default:
        return 0;
    }
}

static bool has_sound_shape(struct spv_module *m, const struct spv_inst *type)
{
    const struct spv_inst *part = part_count(type) ? spv_def(m, type->args[0]) : type;
    switch (type->op) {
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        return type->args[0] && type->args[0] <= 64;
    case SpvOpTypeVector:
        return (is_number(part) || part->op == SpvOpTypeBool) && type->args[1] >= 2;
    case SpvOpTypeMatrix:
        return part->op == SpvOpTypeVector && type->args[1] >= 2 && type->args[1] <= 4;
    case SpvOpTypeSampledImage:
        return part->op == SpvOpTypeImage;
    case SpvOpTypePointer:
        return is_type(spv_def(m, type->args[1]));
    default:
        return true;
    }
}

static void verify_type(struct verifier *v, const struct spv_inst *type)
{
    uint32_t depth = 0;
    for (uint32_t i = 0; i < part_count(type); i++) {
        require(v->m, type, is_type(spv_def(v->m, type->args[i])), "is made of something that is no type");
        depth = MAX(depth, v->depths[type->args[i]]);
        if ((v->parts[type->id] += 1 + v->parts[type->args[i]]) > SPV_MAX_PARTS)
            spv_fail(v->m, "type %%%u has more than %d members at all levels, which is the limit", type->id,
                     SPV_MAX_PARTS);
    }
    if (depth > SPV_MAX_NESTING)
        spv_fail(v->m, "type %%%u nests more than %d deep, which is the limit", type->id, SPV_MAX_NESTING);
    require(v->m, type, has_sound_shape(v->m, type), "has a size or a part that it cannot have");
    v->depths[type->id] = (uint16_t)(depth + 1);
}

// Values

static bool may_precede_operand(struct spv_module *m, const struct spv_inst *inst, const struct spv_inst *operand)
{
    return inst->op == SpvOpPhi || operand->op == SpvOpLabel || operand->op == SpvOpFunction ||
           (is_type(inst) && spv_is_pointer(operand)) || inst->op == SpvOpExtInstWithForwardRefsKHR ||
           (inst->op == SpvOpExtInst && spv_is_debug_set(m, inst->args[0]));
}

static void verify_operands(struct verifier *v, const struct spv_inst *inst)
{
    struct spv_module *m = v->m;
    spv_each_id(operand, m, inst) {
        const struct spv_inst *def = spv_def(m, *operand.word);
        require(m, inst, v->depths[def->id] || may_precede_operand(m, inst, def), "uses an id before its definition");
        require(m, inst,
                !def->block->function || def->block->function == inst->block->function || def->op == SpvOpFunction,
                "uses an id of another function");
    }
}

static bool computes_numbers(const struct spv_inst *inst)
{
    return (inst->op >= SpvOpSNegate && inst->op <= SpvOpDot) ||
           (inst->op >= SpvOpShiftRightLogical && inst->op <= SpvOpBitCount) ||
           (inst->op >= SpvOpConvertFToU && inst->op <= SpvOpQuantizeToF16);
}

static bool holds_numbers(struct spv_module *m, spv_id type)
{
    const struct spv_inst *def = spv_def(m, type);
    while (part_count(def) && def->op != SpvOpTypeStruct && !spv_is_array(def))
        def = spv_def(m, def->args[0]);
    return is_number(def);
}

static bool has_sound_type(struct spv_module *m, const struct spv_inst *inst)
{
    const struct spv_inst *type = spv_def(m, inst->type);
    switch (inst->op) {
    case SpvOpVariable:
    case SpvOpUntypedVariableKHR:
        return spv_is_pointer(type) && (inst->args[0] == SpvStorageClassFunction) == !!inst->block->function;
    case SpvOpConstant:
    case SpvOpSpecConstant:
        return is_number(type);
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
        return type->op == SpvOpTypeBool;
    case SpvOpFunction:
        return spv_def(m, inst->args[1])->op == SpvOpTypeFunction;
    default:
        return !computes_numbers(inst) || holds_numbers(m, inst->type);
    }
}

static void verify_instruction(struct verifier *v, const struct spv_inst *inst)
{
    verify_operands(v, inst);
    if (inst->block == v->ended && inst->type)
        require(v->m, inst, spv_is_debug_set(v->m, inst->args[0]), "follows the end of its block");
    if (spv_is_terminator(inst))
        v->ended = inst->block;
    if (inst->type) {
        require(v->m, inst, v->depths[inst->type], "comes before its type");
        require(v->m, inst, has_sound_type(v->m, inst), "has a type that it cannot have");
    }
    if (inst->id && is_type(inst))
        verify_type(v, inst);
    else if (inst->id)
        v->depths[inst->id] = 1;
    v->has_calls |= inst->op == SpvOpFunctionCall;
}

// Calls

// Gives one more than the depth of the calls under the function, which it keeps in `heights`.
static uint32_t call_height(struct spv_module *m, struct spv_function *function, uint16_t *heights, uint32_t above)
{
    uint16_t *known = &heights[function->def->id];
    if (above + MAX(*known, 1) > SPV_MAX_NESTING + 1)
        spv_fail(m, "calls are recursive, or nest more than %d deep, which is the limit", SPV_MAX_NESTING);
    if (*known)
        return *known;
    uint32_t height = 0;
    spv_each_in_function(inst, function) {
        if (inst->op != SpvOpFunctionCall)
            continue;
        uint32_t of_callee = call_height(m, spv_function_of(m, inst->args[0]), heights, above + 1);
        height = MAX(height, of_callee);
    }
    return *known = (uint16_t)(height + 1);
}

void spv_verify(struct spv_module *m)
{
    struct verifier v = {m, spv_new(m, uint16_t, m->ids.count), spv_new(m, uint32_t, m->ids.count)};
    spv_each(inst, &m->sections[SPV_IMPORTS])
        v.depths[inst->id] = 1;
    spv_each(inst, &m->sections[SPV_SOURCES])
        v.depths[inst->id] = 1;
    const struct spv_block *globals = &m->sections[SPV_GLOBALS];
    for (struct spv_inst *inst = spv_following(m, globals, nullptr); inst; inst = spv_following(m, inst->block, inst))
        verify_instruction(&v, inst);

    uint16_t *heights = spv_new(m, uint16_t, v.has_calls ? m->ids.count : 0);
    for (struct spv_function *function = m->first; function && v.has_calls; function = function->next)
        call_height(m, function, heights, 0);
}
