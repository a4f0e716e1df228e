// Reports what the slots hold, before each way out of the shader.
#include "instrument/channel.h"
#include "instrument/invocation.h"
#include "instrument/slots.h"
#include "spirv/link.h"

#include <spirv/unified1/GLSL.std.450.h>

// `values` may end in zeros.
static void report(struct guard *g, struct spv_builder *b, spv_id number, const spv_id values[static COMBINED_VALUES])
{
    spv_id vectors[COMBINED_VALUES / 4], type = spv_type_uvec(g->m, 4);
    for (uint32_t i = 0; i < COUNT_OF(vectors); i++) {
        spv_id words[4];
        for (uint32_t at = 0; at < 4; at++)
            words[at] = values[4 * i + at] ? values[4 * i + at] : spv_u32(g->m, 0);
        vectors[i] = values[4 * i] ? spv_emit_words(b, SpvOpCompositeConstruct, type, words, 4)->id : spv_zero(b, type);
    }
    guard_call(g, b, "report", guard_channel(g, b), guard_key(g), number, guard_invocation(g, b), vectors[0],
               vectors[1], vectors[2]);
}

// Reports the slot that holds this number.
static void report_slot(struct guard *g, const struct slots_in_use *slots, struct spv_builder *b, spv_id number)
{
    spv_id variant = 0, values[COMBINED_VALUES] = {};
    array_each(item, slots) {
        struct slot *slot = *item;
        spv_id is_it = item == slots->items ? 0 : spv_compare(b, SpvOpIEqual, spv_load(b, slot->number), number);
        spv_id own_variant = slot->variant ? guard_import(g, b, slot->variant) : spv_u32(g->m, 0);
        variant = variant ? spv_select(b, is_it, own_variant, variant) : own_variant;
        for (uint32_t i = 0; i < FAULT_VALUES && slot->values[i]; i++)
            values[i] = values[i] ? spv_select(b, is_it, spv_load(b, slot->values[i]), values[i])
                                  : spv_load(b, slot->values[i]);
    }
    report(g, b, spv_binary(b, SpvOpIAdd, number, variant), values);
}

static void report_combination(struct guard *g, const struct slots_in_use *slots, struct spv_builder *b, spv_id sum)
{
    spv_id values[COMBINED_VALUES] = {};
    for (uint32_t i = 0; i < slots->value_count; i++)
        values[i] = spv_load(b, slots->values[i]);
    report(g, b, spv_binary_with(b, SpvOpIAdd, sum, g->result->counter_count - slots->combination_count), values);
}

// The least or the greatest of the slots' numbers, each less `bias`.
static spv_id extreme_number(const struct slots_in_use *slots, struct spv_builder *b, enum GLSLstd450 op, spv_id bias)
{
    spv_id extreme = 0;
    array_each(slot, slots) {
        spv_id number = spv_binary(b, SpvOpISub, spv_load(b, (*slot)->number), bias);
        extreme = extreme ? spv_extended(b, op, extreme, number) : number;
    }
    return extreme;
}

static spv_id sum_of_numbers(const struct slots_in_use *slots, struct spv_builder *b)
{
    spv_id sum = spv_u32(b->m, 0);
    array_each(slot, slots)
        sum = spv_binary(b, SpvOpIAdd, sum, spv_load(b, (*slot)->number));
    return sum;
}

// No two slots hold the same number, so they can be taken in rising order with one variable for a cursor.
static void report_each_slot(struct guard *g, const struct slots_in_use *slots, struct spv_builder *b, spv_id last)
{
    spv_id cursor = guard_private_variable(g, spv_type_u32(g->m));
    spv_store(b, cursor, spv_u32(g->m, 1));
    struct spv_construct loop = spv_begin_loop(b);
    spv_id least = spv_load(b, cursor),
           number = spv_binary(b, SpvOpIAdd, extreme_number(slots, b, GLSLstd450UMin, least), least);
    spv_store(b, cursor, spv_binary_with(b, SpvOpIAdd, number, 1));
    report_slot(g, slots, b, number);
    spv_break_if(b, &loop, spv_compare(b, SpvOpIEqual, number, last));
    spv_end_loop(b, &loop);
}

static void empty_slots(const struct slots_in_use *slots, struct spv_builder *b)
{
    array_each(slot, slots) {
        spv_store(b, (*slot)->number, spv_u32(b->m, 0));
        if ((*slot)->values[0] && !(*slot)->sole_stores[0])
            spv_store(b, (*slot)->values[0], spv_u32(b->m, (*slot)->open));
    }
}

static void flush(struct guard *g, const struct slots_in_use *slots, struct spv_builder *b, bool may_go_on)
{
    spv_id zero = spv_u32(g->m, 0);
    spv_id last = slots->combination_count ? sum_of_numbers(slots, b) : extreme_number(slots, b, GLSLstd450UMax, zero);
    struct spv_construct selection = spv_begin_if(b, spv_compare(b, SpvOpINotEqual, last, zero));
    if (slots->combination_count)
        report_combination(g, slots, b, last);
    else if (slots->count == 1)
        report_slot(g, slots, b, last);
    else
        report_each_slot(g, slots, b, last);
    if (may_go_on)
        empty_slots(slots, b);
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

void guard_begin_visit(struct guard *g, struct spv_inst *inst)
{
    bool follows = g->node == inst->block->node && g->inst->op != SpvOpFunctionCall;
    for (size_t i = 0; i < COUNT_OF(leaving_ops) && follows; i++)
        follows = g->inst->op != leaving_ops[i];
    g->stretch += !follows;
    g->node = inst->block->node;
    g->inst = inst;
    g->b = spv_before(g->m, inst);
}

static void flush_before_each(struct guard *g, const struct slots_in_use *slots, SpvOp op)
{
    ARRAY(struct spv_inst *) ways_out = {};
    spv_each_function(function, g->m)
        spv_each_in_function(inst, function)
            if (inst->op == op)
                spv_push(g->m, &ways_out, inst);
    array_each(inst, &ways_out) {
        struct spv_builder b = spv_before(g->m, *inst);
        flush(g, slots, &b, !spv_is_terminator(*inst));
    }
}

void guard_flush_slots(struct guard *g, struct spv_builder *at_end)
{
    const struct slots_in_use finished = slots_finish(g), *slots = &finished;
    if (!slots->count)
        return;
    uint32_t value_count = slots->value_count;
    array_each(slot, slots)
        while (value_count < FAULT_VALUES && (*slot)->values[value_count])
            value_count++;
    spv_specialize_library(guard_library(g), SPEC_VALUE_COUNT, value_count);
    spv_specialize_library(guard_library(g), SPEC_INVOCATION_COUNT, invocation_words(g->entry->args[0]));

    for (size_t i = 0; i < COUNT_OF(leaving_ops); i++)
        if (spv_may_hold(g->m, leaving_ops[i]))
            flush_before_each(g, slots, leaving_ops[i]);
    // A task shader always leaves by OpEmitMeshTasksEXT.
    if (g->entry->args[0] != SpvExecutionModelTaskEXT)
        flush(g, slots, at_end, false);
}
