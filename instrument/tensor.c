#include "instrument/tensor.h"

enum {
    BLOCK,
    DIMENSION,
    STRIDE,
    OFFSET,
    SPAN,
    FIELDS
};
enum {
    AXES = 4
}; // those that a layout lacks come last, one element long

// Of a value, its fields; of a variable, the variables that hold them.
struct mirror {
    spv_id fields[FIELDS];
};

struct survey {
    bool is_done, has_hidden_layouts, has_clips;
};

static struct mirror *mirror_of(struct guard *g, spv_id id)
{
    static const char mirrors;
    return guard_memo(g, &mirrors, struct mirror, id);
}

static bool is_layout(struct spv_module *m, spv_id type)
{
    return type && spv_def(m, type)->op == SpvOpTypeTensorLayoutNV;
}

static bool can_mirror(struct spv_module *m, const struct spv_inst *inst)
{
    uint64_t axes;
    if (inst->op == SpvOpLoad)
        return spv_def(m, inst->args[0])->op == SpvOpVariable;
    if (inst->op == SpvOpCreateTensorLayoutNV)
        return spv_evaluate(m, spv_def(m, inst->type)->args[0], &axes) && axes <= AXES;
    return inst->op == SpvOpCopyObject || inst->op == SpvOpTensorLayoutSetBlockSizeNV ||
           (inst->op >= SpvOpTensorLayoutSetDimensionNV && inst->op <= SpvOpTensorLayoutSetClampValueNV);
}

static const struct survey *survey_of(struct guard *g)
{
    static const char surveys;
    struct spv_module *m = g->m;
    struct survey *survey = guard_memo(g, &surveys, struct survey, 0);
    for (struct spv_inst *inst = spv_first_in_module(m); inst && !survey->is_done;
         inst = spv_following(m, inst->block, inst)) {
        bool is_by_reference = inst->op == SpvOpFunctionParameter && is_layout(m, spv_pointee(m, inst->id));
        survey->has_hidden_layouts |= is_by_reference || (is_layout(m, inst->type) && !can_mirror(m, inst));
        survey->has_clips |= inst->op == SpvOpTensorViewSetClipNV;
    }
    survey->is_done = true;
    return survey;
}

// Every `step`th operand from `first` on, and then the padding.
static spv_id gather(struct guard *g, uint32_t first, uint32_t step, uint32_t padding)
{
    spv_id parts[AXES];
    for (uint32_t i = 0, at = first; i < AXES; i++, at += step)
        parts[i] = at < g->inst->count ? guard_word(&g->b, g->inst->args[at]) : spv_u32(g->m, padding);
    return spv_emit_words(&g->b, SpvOpCompositeConstruct, spv_type_uvec(g->m, AXES), parts, AXES)->id;
}

static spv_id packed_strides(struct guard *g, const struct mirror *layout)
{
    struct spv_builder *b = &g->b;
    spv_id rounded =
        spv_binary(b, SpvOpIAdd, layout->fields[DIMENSION], spv_binary_with(b, SpvOpISub, layout->fields[BLOCK], 1));
    spv_id blocks = spv_binary(b, SpvOpUDiv, rounded, layout->fields[BLOCK]), strides[AXES];
    strides[AXES - 1] = spv_u32(g->m, 1);
    for (uint32_t i = AXES - 1; i; i--)
        strides[i - 1] = spv_binary(b, SpvOpIMul, spv_extract(b, blocks, i), strides[i]);
    return spv_emit_words(b, SpvOpCompositeConstruct, spv_type_uvec(g->m, AXES), strides, AXES)->id;
}

static void mirror_result(struct guard *g, struct mirror *layout)
{
    const struct spv_inst *inst = g->inst;
    spv_id vector = spv_type_uvec(g->m, AXES), zeros = spv_constant(g->m, vector, 0), *fields = layout->fields;
    if (inst->op == SpvOpCreateTensorLayoutNV) {
        *layout = (struct mirror){{spv_constant(g->m, vector, 1), zeros, zeros, zeros, zeros}};
        return;
    }
    *layout = *mirror_of(g, inst->args[0]);
    if (inst->op == SpvOpTensorLayoutSetBlockSizeNV) {
        fields[BLOCK] = gather(g, 1, 1, 1);
    } else if (inst->op == SpvOpTensorLayoutSetDimensionNV) {
        fields[DIMENSION] = fields[SPAN] = gather(g, 1, 1, 1);
        fields[OFFSET] = zeros;
        fields[STRIDE] = packed_strides(g, layout);
    } else if (inst->op == SpvOpTensorLayoutSetStrideNV) {
        fields[STRIDE] = gather(g, 1, 1, 0);
    } else if (inst->op == SpvOpTensorLayoutSliceNV) {
        fields[OFFSET] = spv_binary(&g->b, SpvOpIAdd, fields[OFFSET], gather(g, 1, 2, 0));
        fields[SPAN] = gather(g, 2, 2, 1);
    }
}

void tensor_follow(struct guard *g)
{
    const struct spv_inst *inst = g->inst;
    bool is_store = inst->op == SpvOpStore;
    if (!is_layout(g->m, is_store ? spv_def(g->m, inst->args[1])->type : inst->type) ||
        survey_of(g)->has_hidden_layouts)
        return;
    struct mirror *value = mirror_of(g, is_store ? inst->args[1] : inst->id);
    if (!is_store && inst->op != SpvOpLoad) {
        mirror_result(g, value);
        return;
    }
    struct mirror *variable = mirror_of(g, inst->args[0]);
    for (uint32_t i = 0; i < FIELDS; i++) {
        if (!variable->fields[i])
            variable->fields[i] = guard_private_variable(g, spv_type_uvec(g->m, AXES));
        if (is_store)
            spv_store(&g->b, variable->fields[i], value->fields[i]);
        else
            value->fields[i] = spv_load(&g->b, variable->fields[i]);
    }
}

static const struct spv_block *first_user(struct spv_module *m, const struct spv_inst *parameter)
{
    spv_each_in_function(inst, parameter->block->function)
        spv_each_id(operand, m, inst)
            if (*operand.word == parameter->id)
                return inst->block;
    return nullptr;
}

spv_id tensor_extent(struct guard *g, const struct spv_inst *matrix_type)
{
    struct spv_module *m = g->m;
    const struct spv_inst *inst = g->inst;
    uint64_t rows, columns, clamp_mode, element_size = spv_width(m, matrix_type->args[0]) / 8, reshapes = 0;
    if (survey_of(g)->has_hidden_layouts || !spv_evaluate(m, spv_arg(matrix_type, 2), &rows) ||
        !spv_evaluate(m, spv_arg(matrix_type, 3), &columns) ||
        !spv_evaluate(m, spv_arg(spv_type_of(m, inst->args[2]), 1), &clamp_mode))
        return 0;
    spv_each_id(operand, m, inst) {
        struct spv_inst *def = spv_def(m, *operand.word), *type = spv_def(m, def->type);
        if (type->op == SpvOpTypeTensorViewNV &&
            (survey_of(g)->has_clips || !spv_evaluate(m, type->args[1], &reshapes) || reshapes))
            return 0;
        if (def->op != SpvOpFunction || !def->next)
            continue;
        // The memory is then read only by this callback, through its first parameter, if at all.
        const struct spv_block *reader = first_user(m, def->next);
        if (!reader)
            return spv_u32(m, 0);
        if (reader->node != def->block->function->first->node)
            return 0;
        element_size = spv_extent(m, spv_pointee(m, def->next->id), (struct spv_matrix_layout){});
    }
    const spv_id *fields = mirror_of(g, inst->args[2])->fields;
    if (!element_size || element_size > INT32_MAX)
        return 0;
    return guard_call(g, &g->b, "tensor_extent", fields[BLOCK], fields[DIMENSION], fields[STRIDE], fields[OFFSET],
                      fields[SPAN], spv_u32(m, (uint32_t)(rows * columns)), spv_u32(m, (uint32_t)element_size),
                      spv_bool(m, clamp_mode != SpvTensorClampModeUndefined));
}
