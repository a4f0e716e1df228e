// divide-by-zero: integer division and remainder are undefined for a divisor of zero, and for INT_MIN / -1.
#include "instrument/checks/checks.h"
#include "instrument/dependence.h"
#include "instrument/proof.h"

enum {
    VALUE_IS_REMAINDER,
    VALUE_OVERFLOWS
};

static void describe(struct description *d)
{
    const char *operation = d->values[VALUE_IS_REMAINDER] ? "remainder" : "division";
    if (d->values[VALUE_OVERFLOWS]) {
        describe_as(d, "integer %s of the most negative value by -1, which overflows", operation);
    } else {
        describe_as(d, "integer %s by zero", operation);
        d->finding->vuid = "SPIRV-Sanitizer-Divide-By-Zero";
    }
}

static bool may_equal(struct guard *g, spv_id value, uint64_t bits)
{
    struct range range = proof_component_range(g, value);
    return range.low <= bits && bits <= range.high;
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    static const char reporters;
    if (!is_integer_division(inst))
        return;
    bool is_division = inst->op == SpvOpUDiv || inst->op == SpvOpSDiv;
    bool is_unsigned = inst->op == SpvOpUDiv || inst->op == SpvOpUMod;
    uint32_t width = spv_width(g->m, inst->type);
    if (!width) // a cooperative matrix or vector, whose elements cannot be compared
        return;

    struct spv_builder *b = &g->b;
    struct site_draft draft = guard_site(g, CHECK_DIVIDE_BY_ZERO, ACCESS_NONE, describe);
    spv_id dividend = inst->args[0], divisor = inst->args[1], overflows = 0;
    uint64_t minus_one = spv_mask(width), most_negative = minus_one / 2 + 1;
    spv_id is_zero = may_equal(g, divisor, 0) ? spv_compare_with(b, SpvOpIEqual, divisor, 0) : 0;
    if (!is_unsigned && may_equal(g, divisor, minus_one) && may_equal(g, dividend, most_negative)) {
        spv_id is_most_negative = spv_compare_with(b, SpvOpIEqual, dividend, most_negative);
        overflows = spv_and(b, is_most_negative, spv_compare_with(b, SpvOpIEqual, divisor, minus_one));
    }
    spv_id is_bad = spv_or(b, is_zero, overflows);
    if (!is_bad)
        return;

    draft.is_speculative = true;
    if (is_unsigned)
        draft.reporter = guard_memo(g, &reporters, struct spv_inst *, proof_identity(g, divisor));
    guard_fault_if(g, &draft, is_bad, spv_u32(g->m, !is_division), spv_any(b, overflows));
    inst->args[1] = spv_select(b, is_bad, spv_constant(g->m, spv_def(g->m, divisor)->type, 1), divisor);
    if (is_division) // a remainder by one is zero already
        guard_zero_result_if(g, is_bad);
}

const struct shader_check divide_check = {
    .serves = CHECK_BIT(CHECK_DIVIDE_BY_ZERO),
    .instruction = on_instruction,
};
