#include "instrument/shared/survey.h"

#include "instrument/shared/phases.h"

static uint32_t *uses_of(struct guard *g, spv_id load)
{
    static const char uses;
    return guard_memo(g, &uses, uint32_t, load);
}

uint32_t used_components(struct guard *g, spv_id load)
{
    return *uses_of(g, load);
}

static bool is_shared_pointer(struct spv_module *m, spv_id pointer)
{
    return spv_arg(spv_type_of(m, pointer), 0) == SpvStorageClassWorkgroup;
}

static uint32_t components_taken(struct spv_module *m, const struct spv_inst *user, uint32_t operand)
{
    if (user->op == SpvOpCompositeExtract)
        return 1u << spv_arg(user, 1) % SPV_MAX_COMPONENTS;
    if (user->op == SpvOpCompositeInsert && operand == 1)
        return ~(1u << spv_arg(user, 2) % SPV_MAX_COMPONENTS);
    if (user->op != SpvOpVectorShuffle)
        return UINT32_MAX;
    uint32_t first = operand ? spv_component_count(m, spv_def(m, user->args[0])->type) : 0, taken = 0;
    for (uint32_t at = 2; at < user->count; at++)
        taken |= user->args[at] - first < SPV_MAX_COMPONENTS ? 1u << (user->args[at] - first) : 0;
    return taken;
}

static void note_uses(struct guard *g, const struct spv_inst *user)
{
    struct spv_module *m = g->m;
    // A store of what is mostly the same vector writes some components and only carries the rest along.
    bool is_merge = user->op == SpvOpVectorShuffle || user->op == SpvOpCompositeInsert;
    const struct spv_inst *next = user->next;
    spv_each_id(operand, m, user) {
        const struct spv_inst *def = spv_def(m, *operand.word);
        if (def->op != SpvOpLoad || !is_shared_pointer(m, def->args[0]))
            continue;
        if (!is_merge || next->op != SpvOpStore || next->args[0] != def->args[0] || next->args[1] != user->id)
            *uses_of(g, def->id) |= components_taken(m, user, operand.at);
    }
}

static bool orders_shared_memory(struct spv_module *m, const struct spv_inst *inst)
{
    const uint32_t orders = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask |
                            SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask;
    uint64_t semantics;
    return spv_evaluate(m, spv_arg(inst, inst->op == SpvOpMemoryBarrier ? 1 : 2), &semantics) && semantics & orders &&
           semantics & SpvMemorySemanticsWorkgroupMemoryMask;
}

// One that stands beside a control barrier is a part of that.
static bool is_lone_fence(struct spv_module *m, const struct spv_inst *inst)
{
    if (inst->op != SpvOpMemoryBarrier || !orders_shared_memory(m, inst))
        return false;
    const struct spv_inst *before = inst, *after = inst;
    while (before->op == SpvOpMemoryBarrier && before->prev)
        before = before->prev;
    while (after->op == SpvOpMemoryBarrier && after->next)
        after = after->next;
    return before->op != SpvOpControlBarrier && after->op != SpvOpControlBarrier;
}

struct survey survey_shared_memory(struct guard *g)
{
    struct spv_module *m = g->m;
    struct survey survey = {};
    bool has_memory = false, has_atomics = false, has_lone_fence = false;
    spv_each(inst, &m->sections[SPV_GLOBALS])
        has_memory |= spv_is_variable(inst) && inst->args[0] == SpvStorageClassWorkgroup;
    if (!has_memory)
        return survey;

    spv_each_function(function, m) {
        spv_each_in_function(inst, function) {
            note_uses(g, inst);
            bool is_of_subgroup = is_barrier(m, inst, SpvScopeSubgroup);
            if (is_of_subgroup || is_barrier(m, inst, SpvScopeWorkgroup))
                spv_push(m, &survey.barriers, inst);
            survey.has_subgroup_barriers |= is_of_subgroup;
            has_lone_fence |= is_lone_fence(m, inst);
            if (spv_class_of(inst) == SPV_CLASS_ATOMIC) {
                has_atomics |= is_shared_pointer(m, inst->args[0]);
                survey.synchronizes_by_atomics |= orders_shared_memory(m, inst);
            }
        }
    }
    survey.synchronizes_by_atomics |= has_atomics && has_lone_fence;
    survey.phases = find_phases(g);
    return survey;
}
