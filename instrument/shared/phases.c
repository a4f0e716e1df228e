#include "instrument/shared/phases.h"

// Within a function, one bit first stands for whatever phase its caller was in.
#define CALLERS_PHASE ((uint64_t)1)
#define FIRST_PHASE ((uint64_t)2)

struct call {
    struct spv_function *caller;
    const struct spv_inst *inst;
};

struct summary {
    bool is_traced, is_resolved;
    uint64_t on_return;
    ARRAY(struct call) calls;
};

static struct summary *summary_of(struct guard *g, const struct spv_function *function)
{
    static const char summaries;
    return guard_memo(g, &summaries, struct summary, function->def->id);
}

bool is_barrier(struct spv_module *m, const struct spv_inst *inst, SpvScope scope)
{
    uint64_t its_scope;
    return (inst->op == SpvOpControlBarrier || inst->op == SpvOpControlBarrierWaitINTEL) &&
           spv_evaluate(m, inst->args[0], &its_scope) && its_scope == scope;
}

static uint64_t called_from(uint64_t phases, uint64_t callers)
{
    return (phases & ~CALLERS_PHASE) | (phases & CALLERS_PHASE ? callers : 0);
}

static const struct summary *trace(struct guard *g, struct spv_function *function, uint64_t *phases);

static uint64_t pass_block(struct guard *g, const struct spv_block *block, uint64_t current, uint64_t *phases)
{
    spv_each(inst, block) {
        if (inst->index != SPV_NO_INDEX)
            phases[inst->index] = current;
        if (is_barrier(g->m, inst, SpvScopeWorkgroup))
            current = FIRST_PHASE << (1 + hash_bytes(&inst->index, sizeof(inst->index), 0) % 62);
        else if (inst->op == SpvOpFunctionCall)
            current = called_from(trace(g, spv_function_of(g->m, inst->args[0]), phases)->on_return, current);
    }
    return current;
}

static const struct summary *trace(struct guard *g, struct spv_function *function, uint64_t *phases)
{
    struct summary *summary = summary_of(g, function);
    if (summary->is_traced)
        return summary;
    summary->is_traced = true;
    spv_descend(g->m);
    const struct spv_flow *flow = guard_flow(g, function);
    uint64_t *incoming = spv_new(g->m, uint64_t, flow->count);
    incoming[0] = CALLERS_PHASE;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t i = 0; i < flow->count; i++) {
            const struct spv_node *node = flow->order[i];
            uint64_t outgoing = pass_block(g, node->block, incoming[i], phases);
            summary->on_return |= node->successors.count ? 0 : outgoing;
            array_each(to, &node->successors) {
                has_grown |= (*to)->order <= i && outgoing & ~incoming[(*to)->order];
                incoming[(*to)->order] |= outgoing;
            }
        }
    }
    spv_each_in_function(inst, function)
        if (inst->op == SpvOpFunctionCall && inst->index != SPV_NO_INDEX)
            spv_push(g->m, &summary_of(g, spv_function_of(g->m, inst->args[0]))->calls, (struct call){function, inst});
    spv_ascend(g->m);
    return summary;
}

static void resolve(struct guard *g, struct spv_function *function, uint64_t *phases)
{
    struct summary *summary = summary_of(g, function);
    if (summary->is_resolved)
        return;
    summary->is_resolved = true;
    // A callback has no calls, and may run at any time.
    uint64_t on_entry = summary->calls.count ? 0 : function == guard_main(g) ? FIRST_PHASE : ~CALLERS_PHASE;
    spv_descend(g->m);
    array_each(call, &summary->calls) {
        resolve(g, call->caller, phases);
        on_entry |= phases[call->inst->index];
    }
    spv_ascend(g->m);
    spv_each_in_function(inst, function)
        if (inst->index != SPV_NO_INDEX)
            phases[inst->index] = called_from(phases[inst->index], on_entry);
}

const uint64_t *find_phases(struct guard *g)
{
    uint64_t *phases = spv_new(g->m, uint64_t, g->m->instruction_count);
    spv_each_function(function, g->m)
        trace(g, function, phases);
    spv_each_function(function, g->m)
        resolve(g, function, phases);
    return phases;
}
