// A fault is first noted in a slot, a few registers of the invocation, with selects and no branch. Only the ways out of
// the shader hold the code that writes the log, because that code is what drivers are slow to compile.
#include "instrument/channel.h"
#include "instrument/invocation.h"
#include "instrument/proof.h"
#include "spirv/link.h"

#include <spirv/unified1/GLSL.std.450.h>

// The first fault in a slot wins, so neighbouring sites of a kind take turns among several. More slots hide fewer
// faults within one invocation, and cost registers.
enum {
    SLOTS_FOR_READS = 3,
    SLOTS_FOR_OTHERS = 2,
    FEW_SITES = 2, // in one slot
};

// A slot is open while its first value is zero, or for sites where zero is a likely value, this one. Testing a value
// compiles much faster than testing the number, and against zero fastest. A fault with that very value is still
// reported, unless a later one in the same slot takes its place.
#define UNLIKELY 0x8BADF00Du

// An operand that becomes a slot's number, and the variant that must be added to it.
struct numbering {
    struct spv_inst *select;
    spv_id variant;
};

struct slot {
    spv_id number; // the counter of the fault, counted from 1; 0 while the slot is empty
    spv_id values[FAULT_VALUES];
    uint32_t open; // what it tests for
    bool replaces;
    ARRAY(struct numbering) numberings;
    spv_id variant; // that all of its sites share, if the prologue knows it; it is added only when the slot is taken
};

struct slot_group {
    struct slot slots[2][SLOTS_FOR_READS]; // by whether zero is an unlikely value
    struct slot plain; // for sites that record no value, whose conditions are mostly the same for every invocation
    uint32_t size, turn;
    spv_id keys[SLOTS_FOR_READS];
};

struct slots {
    struct slot_group *groups[CHECK_COUNT][ACCESS_ATOMIC + 1];
    ARRAY(struct slot *) used;
    bool may_replace;
    spv_id unreported; // a value was replaced after a fault that no slot holds
};

struct site_draft guard_site(struct guard *g, enum check check, enum access access,
                             void (*describe)(struct description *))
{
    if (!g->slots)
        g->slots = spv_new(g->m, struct slots, 1);
    struct slot_group **group = &g->slots->groups[check][access];
    if (!*group) {
        *group = spv_new(g->m, struct slot_group, 1);
        (*group)->size = access == ACCESS_READ ? SLOTS_FOR_READS : SLOTS_FOR_OTHERS;
    }
    return (struct site_draft){
        .site = {.describe = describe,
                 .instruction = g->inst->index,
                 .access = access,
                 .variant_count = 1,
                 .checks = {check}},
        .slots = *group,
        .turn = (*group)->turn++ % (*group)->size,
    };
}

void guard_group_by(struct site_draft *draft, spv_id key)
{
    struct slot_group *group = draft->slots;
    if (!group->keys[draft->turn])
        group->keys[draft->turn] = key;
    for (uint32_t i = 0; i < group->size && group->keys[draft->turn] != key; i++)
        if (group->keys[i] == key)
            draft->turn = i;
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

// Leaves in `words` those values that are not constant, and returns their number.
static uint32_t sort_values(struct spv_builder *b, struct site *site, const spv_id *values, size_t count, spv_id *words)
{
    uint32_t recorded = 0;
    for (uint32_t i = 0; i < count && i < SITE_VALUES; i++) {
        spv_id word = values[i] ? guard_word(b, values[i]) : 0;
        uint64_t bits = 0;
        if (!word || spv_evaluate(b->m, word, &bits)) {
            site->constants[i] = (uint32_t)bits;
        } else if (recorded < FAULT_VALUES) {
            site->recorded |= 1u << i;
            words[recorded++] = word;
        }
    }
    return recorded;
}

static void fill_slot(struct guard *g, struct spv_builder *b, struct site_draft *draft, spv_id condition,
                      const spv_id *values, size_t count)
{
    spv_id words[FAULT_VALUES], u32 = spv_type_u32(g->m);
    uint32_t recorded = sort_values(b, &draft->site, values, count, words);
    struct slot *slot = recorded ? &draft->slots->slots[draft->first_is_nonzero][draft->turn] : &draft->slots->plain;
    if (!slot->number) {
        slot->number = guard_private_variable(g, u32);
        slot->open = recorded && !draft->first_is_nonzero ? UNLIKELY : 0;
        slot->values[0] = recorded ? guard_variable_from(g, spv_u32(g->m, slot->open)) : 0;
        spv_push(g->m, &g->slots->used, slot);
    }
    slot->replaces |= replaces_value(&draft->site);

    spv_id latch = spv_load(b, recorded ? slot->values[0] : slot->number);
    spv_id wins = spv_and(b, condition, spv_compare_with(b, SpvOpIEqual, latch, slot->open));
    for (uint32_t i = 0; i < recorded; i++)
        set_if(g, b, &slot->values[i], wins, words[i]);
    spv_id number = spv_u32(g->m, guard_add_site(g, draft->site) + 1);
    struct spv_inst *select = spv_emit_words(b, SpvOpSelect, u32, SPV_WORDS(wins, number, spv_load(b, slot->number)));
    spv_store(b, slot->number, select->id);
    spv_push(g->m, &slot->numberings, (struct numbering){select, draft->variant});
}

static bool is_from_prologue(struct guard *g, spv_id value)
{
    return value && spv_def(g->m, value)->block->function == g->prologue.block->function;
}

static spv_id variant_at(struct guard *g, struct spv_builder *b, spv_id variant)
{
    return is_from_prologue(g, variant) ? guard_import(g, b, variant) : variant;
}

static void add_variants(struct guard *g, struct slot *slot)
{
    slot->variant = is_from_prologue(g, slot->numberings.items->variant) ? slot->numberings.items->variant : 0;
    array_each(numbering, &slot->numberings)
        slot->variant = numbering->variant == slot->variant ? slot->variant : 0;
    array_each(numbering, &slot->numberings) {
        struct spv_builder b = spv_before(g->m, numbering->select);
        spv_id *number = &numbering->select->args[1];
        if (numbering->variant && !slot->variant)
            *number = spv_binary(&b, SpvOpIAdd, variant_at(g, &b, numbering->variant), *number);
    }
}

void guard_note(struct guard *g, struct site_draft *draft, spv_id condition, const spv_id *values, size_t count)
{
    struct spv_builder b = g->b;
    if (!spv_or(&b, condition, 0) || (draft->reporter && guard_precedes(*draft->reporter, g->inst)))
        return;
    g->has_changed = true;
    condition = spv_any(&b, draft->is_speculative ? when_selected(g, &b, condition) : condition);

    uint32_t reported = guard_reported_variants(g, &draft->site);
    bool reports_all = reported == (1u << draft->site.variant_count) - 1;
    g->slots->may_replace |= replaces_value(&draft->site);
    if (!reports_all) {
        if (replaces_value(&draft->site))
            set_if(g, &b, &g->slots->unreported, condition, spv_bool(g->m, true));
        if (!reported)
            return;
        spv_id shifted =
            spv_binary(&b, SpvOpShiftRightLogical, spv_u32(g->m, reported), variant_at(g, &b, draft->variant));
        spv_id bit = spv_binary_with(&b, SpvOpBitwiseAnd, shifted, 1);
        condition = spv_and(&b, condition, spv_compare_with(&b, SpvOpINotEqual, bit, 0));
    }
    if (condition)
        fill_slot(g, &b, draft, condition, values, count);
    if (draft->reporter && reports_all && b.before == g->b.before)
        *draft->reporter = g->inst;
}

bool guard_may_replace(const struct guard *g)
{
    return g->slots && g->slots->may_replace;
}

spv_id guard_has_replaced(struct guard *g, struct spv_builder *b)
{
    spv_id numbers = spv_u32(g->m, 0);
    array_each(slot, &g->slots->used)
        if ((*slot)->replaces)
            numbers = spv_binary(b, SpvOpBitwiseOr, numbers, spv_load(b, (*slot)->number));
    spv_id unreported = g->slots->unreported ? spv_load(b, g->slots->unreported) : 0;
    spv_id has_replaced = spv_or(b, spv_compare_with(b, SpvOpINotEqual, numbers, 0), unreported);
    return has_replaced ? has_replaced : spv_bool(g->m, false);
}

// Reports the slot that holds this number.
static void report_slot(struct guard *g, struct spv_builder *b, spv_id number)
{
    spv_id zero = spv_u32(g->m, 0), variant = 0, values[FAULT_VALUES] = {};
    array_each(item, &g->slots->used) {
        struct slot *slot = *item;
        spv_id is_it =
            item == g->slots->used.items ? 0 : spv_compare(b, SpvOpIEqual, spv_load(b, slot->number), number);
        spv_id own_variant = slot->variant ? guard_import(g, b, slot->variant) : zero;
        variant = variant ? spv_select(b, is_it, own_variant, variant) : own_variant;
        for (uint32_t i = 0; i < FAULT_VALUES && slot->values[i]; i++)
            values[i] = values[i] ? spv_select(b, is_it, spv_load(b, slot->values[i]), values[i])
                                  : spv_load(b, slot->values[i]);
    }
    for (uint32_t i = 0; i < FAULT_VALUES; i++)
        values[i] = values[i] ? values[i] : zero;
    spv_id vector =
        spv_emit_words(b, SpvOpCompositeConstruct, spv_type_uvec(g->m, FAULT_VALUES), values, FAULT_VALUES)->id;
    guard_call(g, b, "report", guard_channel(g, b), guard_key(g), spv_binary(b, SpvOpIAdd, number, variant),
               guard_invocation(g, b), vector);
}

// The least or the greatest of the slots' numbers, each less `bias`.
static spv_id extreme_number(struct guard *g, struct spv_builder *b, enum GLSLstd450 op, spv_id bias)
{
    spv_id extreme = 0;
    array_each(slot, &g->slots->used) {
        spv_id number = spv_binary(b, SpvOpISub, spv_load(b, (*slot)->number), bias);
        extreme = extreme ? spv_extended(b, op, extreme, number) : number;
    }
    return extreme;
}

static void flush(struct guard *g, struct spv_builder *b)
{
    spv_id zero = spv_u32(g->m, 0), last = extreme_number(g, b, GLSLstd450UMax, zero);
    struct spv_construct selection = spv_begin_if(b, spv_compare(b, SpvOpINotEqual, last, zero));
    if (g->slots->used.count == 1) {
        report_slot(g, b, last);
    } else {
        // No two slots hold the same number, so they can be taken in rising order with one variable for a cursor.
        spv_id cursor = guard_private_variable(g, spv_type_u32(g->m));
        spv_store(b, cursor, spv_u32(g->m, 1));
        struct spv_construct loop = spv_begin_loop(b);
        spv_id least = spv_load(b, cursor),
               number = spv_binary(b, SpvOpIAdd, extreme_number(g, b, GLSLstd450UMin, least), least);
        spv_store(b, cursor, spv_binary_with(b, SpvOpIAdd, number, 1));
        report_slot(g, b, number);
        spv_break_if(b, &loop, spv_compare(b, SpvOpIEqual, number, last));
        spv_end_loop(b, &loop);
    }
    array_each(slot, &g->slots->used) {
        spv_store(b, (*slot)->number, zero);
        if ((*slot)->values[0])
            spv_store(b, (*slot)->values[0], spv_u32(g->m, (*slot)->open));
    }
    spv_end_if(b, &selection);
}

// After these the invocation may never return to the entry point, or may no longer store.
static const SpvOp leaving_ops[] = {
    SpvOpKill,
    SpvOpTerminateInvocation,
    SpvOpDemoteToHelperInvocation,
    SpvOpEmitMeshTasksEXT,
    SpvOpIgnoreIntersectionKHR,
    SpvOpIgnoreIntersectionNV,
    SpvOpTerminateRayKHR,
    SpvOpTerminateRayNV,
    SpvOpReportIntersectionKHR,
    SpvOpAbortKHR,
};

static void flush_before_each(struct guard *g, SpvOp op)
{
    ARRAY(struct spv_inst *) ways_out = {};
    spv_each_function(function, g->m)
        spv_each_in_function(inst, function)
            if (inst->op == op)
                spv_push(g->m, &ways_out, inst);
    array_each(inst, &ways_out) {
        struct spv_builder b = spv_before(g->m, *inst);
        flush(g, &b);
    }
}

void guard_flush_slots(struct guard *g, struct spv_builder *at_end)
{
    if (!g->slots || !g->slots->used.count)
        return;
    uint32_t value_count = 0;
    array_each(slot, &g->slots->used) {
        add_variants(g, *slot);
        // From a known start Mesa simplifies the latches one site at a time, with a round of all its passes for each.
        if (!(*slot)->values[0] && (*slot)->numberings.count > FEW_SITES)
            spv_store(&g->prologue, (*slot)->number, guard_secret_zero(g));
        while (value_count < FAULT_VALUES && (*slot)->values[value_count])
            value_count++;
    }
    spv_specialize_library(guard_library(g), SPEC_VALUE_COUNT, value_count);
    spv_specialize_library(guard_library(g), SPEC_INVOCATION_COUNT, invocation_words(g->entry->args[0]));

    for (size_t i = 0; i < COUNT_OF(leaving_ops); i++)
        if (spv_may_hold(g->m, leaving_ops[i]))
            flush_before_each(g, leaving_ops[i]);
    // A task shader always leaves by OpEmitMeshTasksEXT.
    if (g->entry->args[0] != SpvExecutionModelTaskEXT)
        flush(g, at_end);
}
