#include "instrument/guard.h"

#include "generated/shader_library.h"
#include "spirv/entry.h"
#include "spirv/link.h"

#include <string.h>

void *guard_keep(struct guard *g, const void *data, size_t size)
{
    void *copy = arena_copy(&g->result->arena, data, size, 1);
    if (!copy)
        spv_fail(g->m, "out of memory");
    return copy;
}

uint32_t guard_reported_variants(struct guard *g, const struct site *site)
{
    const struct target *target = g->target;
    uint32_t reported = 0;
    bool is_suppressed = false;
    for (uint32_t i = 0; i < site->variant_count; i++) {
        if (!guard_wants(g, site->checks[i]))
            continue;
        if (target->is_suppressed && target->is_suppressed(target->context, site->instruction, site->checks[i]))
            is_suppressed = true;
        else
            reported |= 1u << i;
    }
    g->result->accesses.suppressed += is_suppressed;
    return target->may_store ? reported : 0;
}

uint32_t guard_add_site(struct guard *g, struct site site)
{
    site.first_counter = g->result->counter_count;
    g->result->counter_count += site.variant_count;
    spv_push(g->m, &g->sites, site);
    return site.first_counter;
}

// The instruction's users will get what is defined under the id that this returns.
static spv_id take_result(struct guard *g)
{
    spv_id id = g->inst->id;
    spv_set_id(g->m, g->inst, spv_new_id(g->m));
    spv_copy_decorations(g->m, id, g->inst->id);
    return id;
}

// Storage-only types cannot pass through a phi or a select, and some drivers fail on addresses that do. They make the
// trip as 32-bit values.
static spv_id carrier_type(struct spv_module *m, spv_id type)
{
    if (spv_is_address(spv_def(m, type)) &&
        (spv_def(m, type)->count < 2 || !spv_is_storage_only(m, spv_def(m, type)->args[1])))
        return spv_type_uvec(m, 2);
    if (!spv_is_storage_only(m, type))
        return type;
    return spv_type_shaped_like(
        m, spv_component(m, type)->op == SpvOpTypeFloat ? spv_type_float(m, 32) : spv_type_u32(m), type);
}

static spv_id as_type(struct spv_builder *b, spv_id type, spv_id value)
{
    spv_id from = spv_def(b->m, value)->type;
    if (from == type)
        return value;
    return spv_width(b->m, from) && spv_width(b->m, type) ? spv_convert(b, type, value, false)
                                                          : spv_bitcast(b, type, value);
}

static void give_result(struct guard *g, struct spv_builder *b, spv_id id, spv_id value)
{
    spv_set_id(g->m, spv_def(g->m, as_type(b, g->inst->type, value)), id);
}

void guard_apply_skip(struct guard *g)
{
    struct spv_inst *inst = g->inst;
    spv_id skip = g->skip;
    if (!skip)
        return;
    if (spv_is_terminator(inst) || inst->op == SpvOpPhi || !inst->next)
        spv_fail(g->m, "%s cannot be skipped", spv_op_info(inst->op)->name);
    g->skip = 0;
    g->has_changed = true;

    bool has_result = inst->type && spv_def(g->m, inst->type)->op != SpvOpTypeVoid;
    spv_id carrier = has_result ? carrier_type(g->m, inst->type) : 0;
    struct spv_builder b = spv_before(g->m, inst);
    spv_id zero = has_result ? spv_zero(&b, carrier) : 0;

    b.before = inst->next;
    spv_unlink(inst);
    struct spv_construct selection = spv_begin_unless(&b, skip);
    spv_insert(g->m, b.block, nullptr, inst);
    spv_id id = has_result ? take_result(g) : 0;
    spv_id value = has_result ? as_type(&b, carrier, inst->id) : 0;
    spv_end_if(&b, &selection);
    if (has_result)
        give_result(g, &b, id, spv_if_value(&b, &selection, value, zero));
}

void guard_zero_result_if(struct guard *g, spv_id condition)
{
    if (!spv_or(&g->b, condition, 0))
        return;
    g->has_changed = true;
    struct spv_builder b = spv_after(g->m, g->inst);
    spv_id carrier = carrier_type(g->m, g->inst->type), zero = spv_zero(&b, carrier), id = take_result(g);
    spv_id value = spv_select(&b, condition, zero, as_type(&b, carrier, g->inst->id));
    give_result(g, &b, id, value == zero ? spv_emit(&b, SpvOpCopyObject, carrier, zero) : value);
}

void guard_return_zero(struct guard *g, struct spv_builder *b)
{
    const struct spv_inst *type = spv_def(g->m, b->block->function->def->type);
    bool is_main = b->block->function == guard_main(g);
    bool is_handle = type->op == SpvOpTypeImage || type->op == SpvOpTypeSampler || type->op == SpvOpTypeSampledImage ||
                     type->op == SpvOpTypeAccelerationStructureKHR;
    if (is_main && g->entry->args[0] == SpvExecutionModelTaskEXT)
        spv_emit_words(b, SpvOpEmitMeshTasksEXT, 0, SPV_WORDS(spv_u32(g->m, 0), spv_u32(g->m, 0), spv_u32(g->m, 0)));
    else if (type->op == SpvOpTypeVoid)
        spv_emit_words(b, SpvOpReturn, 0, nullptr, 0);
    else
        spv_emit_words(b, SpvOpReturnValue, 0,
                       SPV_WORDS(is_handle ? spv_undef(g->m, type->id) : spv_zero(b, type->id)));
}

spv_id guard_import(struct guard *g, const struct spv_builder *b, spv_id value)
{
    static const char variables, loads;
    struct spv_function *function = b->block->function;
    if (!value || !spv_def(g->m, value)->block->function || function == g->prologue.block->function)
        return value;

    spv_id *variable = guard_memo(g, &variables, spv_id, value);
    if (!*variable) {
        *variable = guard_private_variable(g, spv_def(g->m, value)->type);
        spv_store(&g->prologue, *variable, value);
    }
    spv_id *loaded = guard_memo(g, &loads, spv_id, value, function->def->id);
    if (!*loaded)
        *loaded = spv_load(&(struct spv_builder){g->m, function->first, spv_body_start(function->first)}, *variable);
    return *loaded;
}

struct spv_library *guard_library(struct guard *g)
{
    if (!g->library)
        g->library = spv_open_library(g->m, g->entry, shader_library, COUNT_OF(shader_library));
    return g->library;
}

spv_id guard_call_with(struct guard *g, struct spv_builder *b, const char *name, const spv_id *arguments, size_t count)
{
    return spv_call(b, spv_link_function(guard_library(g), name), arguments, count);
}

spv_id guard_word(struct spv_builder *b, spv_id scalar)
{
    struct spv_module *m = b->m;
    struct spv_inst *type = spv_type_of(m, scalar);
    if (type->op == SpvOpTypeBool)
        return spv_select(b, scalar, spv_u32(m, 1), spv_u32(m, 0));
    if (type->op == SpvOpTypeFloat)
        return spv_bitcast(b, spv_type_u32(m), spv_convert(b, spv_type_float(m, 32), scalar, false));
    return spv_convert(b, spv_type_u32(m), scalar, spv_arg(type, 1));
}

struct index guard_index(struct spv_builder *b, spv_id index)
{
    struct spv_module *m = b->m;
    struct spv_inst *type = spv_type_of(m, index);
    if (type->op != SpvOpTypeInt)
        spv_fail(m, "index %u is not an integer", index);
    if (type->args[0] <= 32) {
        spv_id word = spv_convert(b, spv_type_u32(m), index, true);
        return (struct index){word, word, spv_u32(m, type->args[1] || type->args[0] < 32 ? HIGH_FROM_SIGN : 0)};
    }
    spv_id halves = spv_emit(b, SpvOpBitcast, spv_type_uvec(m, 2), index);
    spv_id low = spv_extract(b, halves, 0), high = spv_extract(b, halves, 1);
    spv_id fits = spv_or(b, spv_compare_with(b, SpvOpIEqual, high, 0),
                         spv_compare(b, SpvOpIEqual, high, spv_binary_with(b, SpvOpShiftRightArithmetic, low, 31)));
    return (struct index){spv_select(b, fits, low, spv_u32(m, 1u << 31)), low, high};
}

spv_id indices_within(struct spv_builder *b, spv_id limit, uint32_t end, uint32_t stride)
{
    if (end == stride)
        return spv_binary_with(b, SpvOpUDiv, limit, stride);
    spv_id last = spv_binary_with(b, SpvOpUDiv, spv_binary_with(b, SpvOpISub, limit, end), stride);
    spv_id count = spv_binary_with(b, SpvOpIAdd, last, 1);
    return spv_select(b, spv_compare_with(b, SpvOpULessThan, limit, end), spv_u32(b->m, 0), count);
}

void *guard_memo_for(struct guard *g, const void *topic, size_t size, const uint32_t *key, size_t count)
{
    uint64_t hash = hash_bytes(key, count * sizeof(*key), (uintptr_t)topic);
    void *memo = map_get(&g->memos, hash);
    if (!memo) {
        memo = arena_alloc(&g->m->arena, 1, size);
        map_put(&g->m->arena, &g->memos, hash, memo);
    }
    return memo;
}

const struct spv_flow *guard_flow(struct guard *g, struct spv_function *function)
{
    static const char flows;
    struct spv_flow *flow = guard_memo(g, &flows, struct spv_flow, function->def->id);
    if (!flow->count)
        *flow = spv_analyze_flow(g->m, function);
    return flow;
}

void guard_keep_rolled(const struct spv_builder *b)
{
    const struct spv_node *loop = b->block->node ? b->block->node->loop : nullptr;
    if (loop && loop->loop_merge->args[2] == SpvLoopControlMaskNone)
        loop->loop_merge->args[2] = SpvLoopControlDontUnrollMask;
}

bool guard_precedes(const struct spv_inst *earlier, const struct spv_inst *later)
{
    if (!earlier || !earlier->block || earlier->block->function != later->block->function)
        return false;
    const struct spv_node *from = earlier->block->node, *to = later->block->node;
    return from == to ? earlier->index <= later->index && later->index != SPV_NO_INDEX
                      : from && to && spv_dominates(from, to);
}

void guard_count_unchecked(struct guard *g, const char *reason)
{
    struct unchecked_accesses *entry = g->result->accesses.unchecked;
    const struct unchecked_accesses *last = entry + COUNT_OF(g->result->accesses.unchecked) - 1;
    while (entry < last && entry->reason && strcmp(entry->reason, reason) != 0)
        entry++;
    entry->reason = entry == last ? "other reasons" : reason;
    entry->count++;
}
