#include "instrument/slots.h"

#include "instrument/channel.h"
#include "instrument/proof.h"

// The first fault in a slot wins, so neighbouring sites of a kind take turns among several. More slots hide fewer
// faults within one invocation, and cost registers.
enum {
    SLOTS_FOR_READS = 3,
    SLOTS_FOR_OTHERS = 2,
    FEW_NOTES = 2, // in one slot
};

// A slot is open while its first value is zero, or for sites where zero is a likely value, this one. Testing a value
// compiles much faster than testing the number, and against zero fastest. A fault with that very value is still
// reported, unless a later one in the same slot takes its place.
#define UNLIKELY 0x8BADF00Du

struct noted_site {
    struct site site;
    struct noted_site *next;
};

// The code that fills a slot. It serves one site, or a series: sites in a row that hold their indices to one bound.
// Those pass on the first bad index and count the good ones before it, which takes less code.
struct note {
    struct slot *slot;
    struct noted_site *first, *last;
    spv_id variant;
    bool runs_once;          // at most, in an invocation
    struct spv_inst *select; // whose first choice is still to become the number
    struct spv_inst *latch;  // the first instruction of the code, which runs up to that select
    spv_id is_bad, words[FAULT_VALUES];

    // Of a series.
    struct spv_inst *end; // which the code will follow
    uint32_t stretch;
    spv_id bound, index, position;
    spv_id condition; // while it has one site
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
    ARRAY(struct note *) notes;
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

static struct spv_inst *set_if(struct guard *g, struct spv_builder *b, spv_id *variable, spv_id condition, spv_id value)
{
    if (!*variable)
        *variable = guard_private_variable(g, spv_def(g->m, value)->type);
    spv_id old = spv_load(b, *variable);
    struct spv_inst *select =
        spv_emit_words(b, SpvOpSelect, spv_def(g->m, old)->type, SPV_WORDS(condition, value, old));
    spv_store(b, *variable, select->id);
    return select;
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

static void fill_slot(struct guard *g, struct spv_builder *b, struct note *note, spv_id condition, const spv_id *words,
                      uint32_t count)
{
    struct slot *slot = note->slot;
    spv_id latch = spv_load(b, count ? slot->values[0] : slot->number);
    spv_id wins = spv_and(b, condition, spv_compare_with(b, SpvOpIEqual, latch, slot->open));
    note->latch = spv_def(g->m, latch);
    note->is_bad = condition;
    for (uint32_t i = 0; i < count; i++)
        set_if(g, b, &slot->values[i], wins, note->words[i] = words[i]);
    note->select = set_if(g, b, &slot->number, wins, 0);
}

static void end_series(struct guard *g, struct note *note)
{
    struct spv_builder b = spv_after(g->m, note->end);
    spv_id condition =
        note->condition ? note->condition : spv_compare(&b, SpvOpUGreaterThanEqual, note->index, note->bound);
    fill_slot(g, &b, note, condition, &note->index, 1);
    note->slot->series = nullptr;
}

static void join_series(struct spv_builder *b, struct note *note, struct noted_site *site, spv_id index)
{
    spv_id is_good = spv_compare(b, SpvOpULessThan, note->index, note->bound), step = guard_word(b, is_good);
    note->position = note->position ? spv_binary(b, SpvOpIAdd, note->position, step) : step;
    note->index = spv_select(b, is_good, index, note->index);
    note->condition = 0;
    note->end = b->before->prev;
    note->last = note->last->next = site;
}

static bool is_from_prologue(struct guard *g, spv_id value)
{
    return value && spv_def(g->m, value)->block->function == g->prologue.block->function;
}

static struct slot *slot_for(struct guard *g, const struct site_draft *draft, bool has_values)
{
    struct slot *slot = has_values ? &draft->slots->slots[draft->first_is_nonzero][draft->turn] : &draft->slots->plain;
    if (!slot->number) {
        slot->number = guard_private_variable(g, spv_type_u32(g->m));
        slot->open = has_values && !draft->first_is_nonzero ? UNLIKELY : 0;
        slot->values[0] = has_values ? guard_variable_from(g, spv_u32(g->m, slot->open)) : 0;
        slot->variant = is_from_prologue(g, draft->variant) ? draft->variant : 0;
        spv_push(g->m, &g->slots->used, slot);
    }
    slot->variant = slot->variant == draft->variant ? slot->variant : 0;
    slot->replaces |= replaces_value(&draft->site);
    return slot;
}

// The bound, if the condition is no more than that the one recorded value reaches it; else 0.
static spv_id bound_of(struct guard *g, const struct spv_builder *b, spv_id condition, const spv_id *words,
                       uint32_t count)
{
    const struct spv_inst *test = spv_def(g->m, condition);
    bool is_in_place = g->stretch && b->before == g->inst && b->before->prev;
    return is_in_place && count == 1 && test->op == SpvOpUGreaterThanEqual && test->args[0] == words[0] ? test->args[1]
                                                                                                        : 0;
}

static void add_note(struct guard *g, struct spv_builder *b, struct site_draft *draft, spv_id condition,
                     const spv_id *values, size_t value_count)
{
    spv_id words[FAULT_VALUES] = {};
    uint32_t count = sort_values(b, &draft->site, values, value_count, words);
    struct slot *slot = slot_for(g, draft, count);
    struct noted_site *site = spv_new(g->m, struct noted_site, 1);
    site->site = draft->site;
    slot->counter_count += site->site.variant_count;

    spv_id bound = bound_of(g, b, condition, words, count);
    struct note *note = slot->series;
    if (note && note->bound == bound && note->stretch == g->stretch && note->variant == draft->variant &&
        note->first->site.variant_count == site->site.variant_count) {
        join_series(b, note, site, words[0]);
        return;
    }
    if (note)
        end_series(g, note);
    note = spv_new(g->m, struct note, 1);
    bool runs_once = g->stretch && b->block->function == guard_main(g) && !b->block->node->loop;
    *note = (struct note){slot, site, site, draft->variant, runs_once};
    spv_push(g->m, &g->slots->notes, note);
    slot->note_count++;
    if (!bound) {
        fill_slot(g, b, note, condition, words, count);
        return;
    }
    note->end = b->before->prev;
    note->stretch = g->stretch;
    note->bound = bound;
    note->index = words[0];
    note->condition = condition;
    slot->series = note;
}

static spv_id variant_at(struct guard *g, struct spv_builder *b, spv_id variant)
{
    return is_from_prologue(g, variant) ? guard_import(g, b, variant) : variant;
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
        add_note(g, &b, draft, condition, values, count);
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

static void end_note(struct guard *g, struct note *note)
{
    if (note == note->slot->series)
        end_series(g, note);
    if (!note->runs_once || note->slot->note_count > 1)
        return;
    // Nothing else fills the slot, so it needs no latch, and its values need not wait for a fault.
    for (struct spv_inst *inst = note->latch, *next; inst != note->select; inst = next) {
        next = inst->next;
        spv_remove(g->m, inst);
    }
    note->select->args[0] = note->is_bad;
    note->select->args[2] = spv_u32(g->m, 0);
    struct spv_builder b = spv_before(g->m, note->select);
    for (uint32_t i = 0; i < FAULT_VALUES && note->words[i]; i++) {
        spv_store(&b, note->slot->values[i], note->words[i]);
        note->slot->sole_stores[i] = note->select->prev;
    }
}

// The sites of a series get neighbouring numbers.
static void number_note(struct guard *g, struct note *note)
{
    struct digit *digit = &note->slot->digit;
    uint64_t weight = MAX(digit->weight, 1), stride = weight * note->first->site.variant_count;
    spv_id number = spv_u32(g->m, digit->radix ? (uint32_t)(digit->first * weight) : g->result->counter_count + 1);
    for (struct noted_site *noted = note->first; noted; noted = noted->next) {
        noted->site.digit = *digit;
        digit->first += digit->radix ? noted->site.variant_count : 0;
        guard_add_site(g, noted->site);
    }

    struct spv_builder b = spv_before(g->m, note->select);
    if (note->variant && !note->slot->variant)
        number =
            spv_binary(&b, SpvOpIAdd, spv_binary_with(&b, SpvOpIMul, variant_at(g, &b, note->variant), weight), number);
    if (note->position)
        number = spv_binary(&b, SpvOpIAdd, spv_binary_with(&b, SpvOpIMul, note->position, stride), number);
    note->select->args[1] = number;
}

struct slots_in_use slots_finish(struct guard *g)
{
    if (!g->slots)
        return (struct slots_in_use){};
    struct slots_in_use slots = {g->slots->used.items, g->slots->used.count};
    array_each(slot, &slots) {
        // From a known start Mesa simplifies the latches one site at a time, with a round of all its passes for each.
        if (!(*slot)->values[0] && (*slot)->note_count > FEW_NOTES)
            spv_store(&g->prologue, (*slot)->number, guard_secret_zero(g));
    }
    array_each(note, &g->slots->notes)
        end_note(g, *note);
    slots_combine(&slots);
    array_each(note, &g->slots->notes)
        number_note(g, *note);
    g->result->combination_count = slots.combination_count;
    g->result->counter_count += slots.combination_count;
    return slots;
}
