// Splits an instruction's words into operands, as the grammar describes them.
#include "spirv/internal.h"

const struct spv_operand_info spv_no_operands[] = {{}};
static const struct spv_operand_info more_ids[] = {{SPV_KIND_ID_REF, '*'}, {}};
static const struct spv_operand_info more_literals[] = {{SPV_KIND_LITERAL_INTEGER, '*'}, {}};

static void expect_parameters(struct spv_operand *operand, enum spv_kind kind, uint32_t value)
{
    const struct spv_enumerant *enumerant = spv_enumerant(kind, value);
    if (enumerant && enumerant->parameters->kind)
        operand->parameters = enumerant->parameters;
    else if (!enumerant && !operand->next->kind)
        operand->next = more_literals; // newer than the grammar: carry whatever follows
}

static enum spv_kind take_kind(struct spv_operand *operand)
{
    while (!operand->parameters->kind && operand->mask) {
        uint32_t bit = operand->mask & -operand->mask;
        operand->mask -= bit;
        expect_parameters(operand, operand->mask_kind, bit);
    }
    const struct spv_operand_info **list = operand->parameters->kind ? &operand->parameters : &operand->next;
    const struct spv_operand_info *info = *list;
    bool has_words = operand->at < operand->inst->count;
    if (!has_words && info->quantifier == '1')
        spv_fail(operand->module, "%s lacks an operand", spv_op_info(operand->inst->op)->name);
    if (has_words && !info->kind)
        spv_fail(operand->module, "%s has too many operands", spv_op_info(operand->inst->op)->name);
    if (!has_words)
        return SPV_KIND_NONE;

    *list += info->quantifier != '*';
    if (spv_kinds[info->kind].category != SPV_CATEGORY_PAIR)
        return info->kind;
    operand->parameters = spv_kinds[info->kind].halves + 1;
    return spv_kinds[info->kind].halves->kind;
}

static uint32_t selector_words(struct spv_module *m, const struct spv_inst *branch)
{
    return spv_arg(spv_type_of(m, branch->args[0]), 0) > 32 ? 2 : 1;
}

bool spv_begin_operand(struct spv_operand *operand)
{
    operand->at += operand->words;
    operand->words = 1;
    operand->kind = take_kind(operand);
    operand->word = operand->inst->args + operand->at;
    return operand->kind;
}

void spv_end_operand(struct spv_operand *operand)
{
    const struct spv_inst *inst = operand->inst;
    const struct spv_op_info *inner;
    switch (operand->kind) {
    case SPV_KIND_LITERAL_STRING:
        operand->words = spv_string_words(spv_string(inst, operand->at));
        if (spv_string(inst, operand->at) != (const char *)operand->word)
            spv_fail(operand->module, "a string of %s has no end", spv_op_info(inst->op)->name);
        break;
    case SPV_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        operand->words = inst->count - operand->at;
        break;
    case SPV_KIND_LITERAL_INTEGER:
        if (inst->op == SpvOpSwitch)
            operand->words = MIN(selector_words(operand->module, inst), inst->count - operand->at);
        break;
    case SPV_KIND_LITERAL_EXT_INST_INTEGER:
        inner = spv_extended_op_info(spv_set_of(operand->module, inst->args[0]), *operand->word);
        operand->next = inner && !inner->only_ids ? inner->operands : more_ids;
        break;
    case SPV_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        inner = spv_op_info(*operand->word);
        if (!inner || inner->opcode == SpvOpSpecConstantOp || !inner->has_type)
            spv_fail(operand->module, "OpSpecConstantOp cannot take opcode %u", *operand->word);
        operand->next = inner->operands;
        break;
    default:
        if (spv_kinds[operand->kind].category == SPV_CATEGORY_VALUE) {
            expect_parameters(operand, operand->kind, *operand->word);
        } else if (spv_kinds[operand->kind].category == SPV_CATEGORY_MASK && !operand->mask) {
            operand->mask = *operand->word;
            operand->mask_kind = operand->kind;
        }
    }
}

bool spv_next_operand(struct spv_operand *operand)
{
    if (!spv_begin_operand(operand))
        return false;
    spv_end_operand(operand);
    return true;
}

bool spv_next_id_by_grammar(struct spv_operand *operand)
{
    while (spv_next_operand(operand))
        if (spv_kinds[operand->kind].category == SPV_CATEGORY_ID)
            return true;
    return false;
}
