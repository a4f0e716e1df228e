// A fault is first noted in a slot, a few registers of the invocation, with selects and no branch. Only the ways out of
// the shader hold the code that writes the log, because that code is what drivers are slow to compile.
#include "instrument/channel.h"
#include "instrument/invocation.h"
#include "instrument/proof.h"

// The first fault in a slot wins, so neighbouring sites of a kind take turns among several. More slots hide fewer
// faults within one invocation, and cost registers.
enum {
    SLOTS_FOR_READS = 3,
    SLOTS_FOR_OTHERS = 2,
};

struct slot {
    spv_id number; // the counter of the fault, counted from 1; 0 while the slot is empty
    spv_id values[FAULT_VALUES];
    bool replaces;
};

struct slots {
    struct {
        struct slot slots[SLOTS_FOR_READS];
        uint32_t turn;
    } kinds[CHECK_COUNT][ACCESS_ATOMIC + 1];
    ARRAY(struct slot *) used;
    bool may_replace;
    spv_id unreported; // a value was replaced after a fault that no slot holds
};

struct site_draft guard_site(struct guard *g, enum check check, enum access access,
                             void (*describe)(struct description *))
{
    if (!g->slots)
        g->slots = spv_new(g->m, struct slots, 1);
    uint32_t turn =
        g->slots->kinds[check][access].turn++ % (access == ACCESS_READ ? SLOTS_FOR_READS : SLOTS_FOR_OTHERS);
    return (struct site_draft){
        .site = {.describe = describe,
                 .instruction = g->inst->index,
                 .access = access,
                 .variant_count = 1,
                 .checks = {check}},
        .slot = &g->slots->kinds[check][access].slots[turn],
    };
}

// Moves the cursor to the OpSelect that alone uses the result, and narrows the condition to when it is chosen.
static spv_id when_selected(struct guard *g, struct spv_builder *b, spv_id condition)
{
    struct selection selection = proof_selection(g, g->inst);
    if (!selection.select)
        return condition;
    *b = spv_before(g->m, selection.select);
    spv_id chosen = selection.is_chosen_if ? selection.select->args[0] : spv_not(b, selection.select->args[0]);
    bool lines_up =
        selection.keeps_components && chosen && spv_def(g->m, chosen)->type == spv_def(g->m, condition)->type;
    return lines_up ? spv_and(b, condition, chosen) : spv_and(b, spv_any(b, condition), spv_any(b, chosen));
}

static void set_if(struct guard *g, struct spv_builder *b, spv_id *variable, spv_id condition, spv_id value)
{
    if (!*variable)
        *variable = guard_private_variable(g, spv_def(g->m, value)->type);
    spv_store(b, *variable, spv_select(b, condition, value, spv_load(b, *variable)));
}

// Whether the shader goes on from a fault here with a value that its guard made up.
static bool replaces_value(const struct site *site)
{
    check_set checks = 0;
    for (uint32_t i = 0; i < site->variant_count; i++)
        checks |= CHECK_BIT(site->checks[i]);
    return site->access != ACCESS_WRITE && checks & default_checks();
}

static void fill_slot(struct guard *g, struct spv_builder *b, struct site_draft *draft, spv_id condition,
                      const spv_id *values, size_t count)
{
    struct slot *slot = draft->slot;
    if (!slot->number) {
        slot->number = guard_private_variable(g, spv_type_u32(g->m));
        spv_push(g->m, &g->slots->used, slot);
    }
    slot->replaces |= replaces_value(&draft->site);
    spv_id wins = spv_and(b, condition, spv_compare_with(b, SpvOpIEqual, spv_load(b, slot->number), 0));

    for (uint32_t i = 0, recorded = 0; i < count && i < SITE_VALUES; i++) {
        spv_id word = values[i] ? guard_word(b, values[i]) : 0;
        uint64_t bits = 0;
        if (!word || spv_evaluate(g->m, word, &bits)) {
            draft->site.constants[i] = (uint32_t)bits;
        } else if (recorded < FAULT_VALUES) {
            draft->site.recorded |= 1u << i;
            set_if(g, b, &slot->values[recorded++], wins, word);
        }
    }
    spv_id number = spv_u32(g->m, guard_add_site(g, draft->site) + 1);
    set_if(g, b, &slot->number, wins, draft->variant ? spv_binary(b, SpvOpIAdd, draft->variant, number) : number);
}

bool guard_note(struct guard *g, struct site_draft *draft, spv_id condition, const spv_id *values, size_t count)
{
    struct spv_builder b = g->b;
    if (!spv_or(&b, condition, 0))
        return false;
    g->has_changed = true;
    condition = spv_any(&b, draft->is_speculative ? when_selected(g, &b, condition) : condition);

    uint32_t reported = guard_reported_variants(g, &draft->site);
    bool reports_all = reported == (1u << draft->site.variant_count) - 1;
    g->slots->may_replace |= replaces_value(&draft->site);
    if (!reports_all) {
        if (replaces_value(&draft->site))
            set_if(g, &b, &g->slots->unreported, condition, spv_bool(g->m, true));
        if (!reported)
            return false;
        spv_id shifted = spv_binary(&b, SpvOpShiftRightLogical, spv_u32(g->m, reported), draft->variant);
        spv_id bit = spv_binary_with(&b, SpvOpBitwiseAnd, shifted, 1);
        condition = spv_and(&b, condition, spv_compare_with(&b, SpvOpINotEqual, bit, 0));
    }
    if (condition)
        fill_slot(g, &b, draft, condition, values, count);
    return reports_all && b.before == g->b.before;
}

static spv_id any_is_filled(struct guard *g, struct spv_builder *b, bool must_replace)
{
    spv_id numbers = spv_u32(g->m, 0);
    array_each(slot, &g->slots->used)
        if ((*slot)->replaces || !must_replace)
            numbers = spv_binary(b, SpvOpBitwiseOr, numbers, spv_load(b, (*slot)->number));
    return spv_compare_with(b, SpvOpINotEqual, numbers, 0);
}

bool guard_may_replace(const struct guard *g)
{
    return g->slots && g->slots->may_replace;
}

spv_id guard_has_replaced(struct guard *g, struct spv_builder *b)
{
    spv_id unreported = g->slots->unreported ? spv_load(b, g->slots->unreported) : 0;
    spv_id has_replaced = spv_or(b, any_is_filled(g, b, true), unreported);
    return has_replaced ? has_replaced : spv_bool(g->m, false);
}

// The contents of the first slot that is not empty, which is then emptied.
static struct slot take_slot(struct guard *g, struct spv_builder *b)
{
    spv_id zero = spv_u32(g->m, 0);
    struct slot taken = {zero, {zero, zero, zero, zero}};
    array_each(item, &g->slots->used) {
        struct slot *slot = *item;
        spv_id is_next = spv_compare_with(b, SpvOpIEqual, taken.number, 0), number = spv_load(b, slot->number);
        taken.number = spv_select(b, is_next, number, taken.number);
        spv_store(b, slot->number, spv_select(b, is_next, zero, number));
        for (uint32_t i = 0; i < FAULT_VALUES && slot->values[i]; i++)
            taken.values[i] = spv_select(b, is_next, spv_load(b, slot->values[i]), taken.values[i]);
    }
    return taken;
}

static void report(struct guard *g, struct spv_builder *b, struct slot slot)
{
    spv_id values = spv_emit_words(b, SpvOpCompositeConstruct, spv_type_uvec(g->m, 4), slot.values, FAULT_VALUES)->id;
    guard_call(g, b, "report", guard_channel(g, b), guard_key(g), slot.number, guard_invocation(g, b), values);
}

static void flush(struct guard *g, struct spv_builder *b)
{
    if (g->slots->used.count == 1) {
        struct slot slot = take_slot(g, b);
        struct spv_construct selection = spv_begin_if(b, spv_compare_with(b, SpvOpINotEqual, slot.number, 0));
        report(g, b, slot);
        spv_end_if(b, &selection);
        return;
    }
    struct spv_construct selection = spv_begin_if(b, any_is_filled(g, b, false));
    struct spv_construct loop = spv_begin_loop(b);
    struct slot slot = take_slot(g, b);
    spv_break_if(b, &loop, spv_compare_with(b, SpvOpIEqual, slot.number, 0));
    report(g, b, slot);
    spv_end_loop(b, &loop);
    spv_end_if(b, &selection);
}

// After these the invocation may never return to the entry point, or may no longer store.
static bool is_way_out(const struct spv_inst *inst)
{
    switch (inst->op) {
    case SpvOpKill:
    case SpvOpTerminateInvocation:
    case SpvOpDemoteToHelperInvocation:
    case SpvOpEmitMeshTasksEXT:
    case SpvOpIgnoreIntersectionKHR:
    case SpvOpIgnoreIntersectionNV:
    case SpvOpTerminateRayKHR:
    case SpvOpTerminateRayNV:
    case SpvOpReportIntersectionKHR:
    case SpvOpAbortKHR:
        return true;
    default:
        return false;
    }
}

void guard_flush_slots(struct guard *g, struct spv_builder *at_end)
{
    if (!g->slots || !g->slots->used.count)
        return;
    ARRAY(struct spv_inst *) ways_out = {0};
    spv_each_function(function, g->m)
        spv_each_in_function(inst, function)
            if (is_way_out(inst))
                spv_push(g->m, &ways_out, inst);
    array_each(inst, &ways_out) {
        struct spv_builder b = spv_before(g->m, *inst);
        flush(g, &b);
    }
    // A task shader always leaves by OpEmitMeshTasksEXT.
    if (g->entry->args[0] != SpvExecutionModelTaskEXT)
        flush(g, at_end);
}
