#include "instrument/operation.h"

#include "instrument/floats.h"

#include <ctype.h>
#include <math.h>

static spv_id first_failing(struct spv_builder *b, spv_id condition, spv_id value)
{
    uint32_t count = spv_component_count(b->m, spv_def(b->m, value)->type);
    spv_id chosen = spv_extract(b, value, count - 1);
    for (uint32_t i = count - 1; i--;)
        chosen = spv_select(b, spv_extract(b, condition, i), spv_extract(b, value, i), chosen);
    return chosen;
}

void operation_note(struct guard *g, struct site_draft *draft, spv_id condition, const char *remark, const char *vuid,
                    const spv_id *values, uint32_t count)
{
    struct spv_builder *b = &g->b;
    if (!spv_or(b, condition, 0))
        return;
    struct operation operation = {remark, vuid, g->inst->op,
                                  (uint8_t)spv_extended_op(g->m, g->inst, SPV_SET_GLSL_STD_450), (uint8_t)count};
    spv_id words[FAULT_VALUES] = {};
    for (uint32_t i = 0; i < count; i++) {
        const struct spv_inst *type = spv_component(g->m, spv_def(g->m, values[i])->type);
        operation.values[i].width = (uint8_t)type->args[0];
        operation.values[i].is_float = type->op == SpvOpTypeFloat;
        operation.values[i].is_signed = spv_arg(type, 1);
        words[i] = first_failing(b, condition, operation.values[i].is_float ? float_words(b, values[i]) : values[i]);
    }
    draft->site.detail = guard_keep(g, &operation, sizeof(operation));
    draft->is_speculative = true;
    guard_note(g, draft, condition, words, count);
}

const char *operation_value(struct description *d, uint32_t index)
{
    const struct operation *operation = d->site->detail;
    uint32_t word = d->values[index];
    if (!operation->values[index].is_float)
        return operation->values[index].is_signed ? arena_printf(d->arena, "%d", (int32_t)word)
                                                  : arena_printf(d->arena, "%u", word);
    double value = float_of_word(word, operation->values[index].width);
    return isnan(value) ? "NaN" : arena_printf(d->arena, "%g", value);
}

static const char *symbol_of(SpvOp op)
{
    switch (op) {
    case SpvOpFAdd:
        return "+";
    case SpvOpFSub:
        return "-";
    case SpvOpFMul:
    case SpvOpVectorTimesScalar:
        return "*";
    case SpvOpFDiv:
        return "/";
    case SpvOpShiftLeftLogical:
        return "<<";
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
        return ">>";
    default:
        return nullptr;
    }
}

const char *operation_text(struct description *d, uint32_t count)
{
    const struct operation *operation = d->site->detail;
    const char *symbol = symbol_of(operation->op);
    if (symbol)
        return arena_printf(d->arena, "%s %s %s", operation_value(d, 0), symbol, operation_value(d, 1));

    const struct spv_op_info *info = operation->extended
                                         ? spv_extended_op_info(SPV_SET_GLSL_STD_450, operation->extended)
                                         : spv_op_info(operation->op);
    char *text = arena_printf(d->arena, "%s(", info->name);
    for (char *letter = text; *letter && operation->extended; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    for (uint32_t i = 0; i < count; i++)
        text = arena_printf(d->arena, "%s%s%s", text, operation_value(d, i), i + 1 < count ? ", " : ")");
    return text;
}
