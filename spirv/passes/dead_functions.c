// Removes the functions that no entry point, export or global refers to, directly or through others.
#include "spirv/passes/passes.h"

struct search {
    struct spv_module *m;
    bool *is_reached;
    ARRAY(struct spv_function *) pending;
};

static void reach(struct search *search, spv_id id)
{
    struct spv_inst *def = spv_def(search->m, id);
    if (def->op == SpvOpFunction && !search->is_reached[id]) {
        search->is_reached[id] = true;
        spv_push(search->m, &search->pending, def->block->function);
    }
}

static void reach_from(struct search *search, const struct spv_block *block)
{
    spv_each(inst, block)
        spv_each_id(operand, search->m, inst)
            reach(search, *operand.word);
}

bool spv_remove_dead_functions(struct spv_module *m)
{
    if (m->first == m->last && m->sections[SPV_ENTRY_POINTS].first)
        return false;
    struct search search = {m, spv_new(m, bool, m->ids.count)};
    reach_from(&search, &m->sections[SPV_ENTRY_POINTS]);
    reach_from(&search, &m->sections[SPV_EXECUTION_MODES]);
    reach_from(&search, &m->sections[SPV_GLOBALS]);

    // A library that exports nothing is a set of functions to look at, so all of them stay.
    bool has_roots = m->sections[SPV_ENTRY_POINTS].first;
    spv_each_function(function, m) {
        bool is_linked = spv_decoration(m, function->def->id, SpvDecorationLinkageAttributes);
        has_roots |= is_linked && function->first;
        if (is_linked && function->first)
            reach(&search, function->def->id);
        spv_each(inst, &function->tail)
            if (inst->id) // others may refer to it, and it would go with the function
                reach(&search, function->def->id);
        reach_from(&search, &function->tail);
    }
    while (search.pending.count) {
        struct spv_function *function = array_pop(&search.pending);
        spv_each_block(block, function)
            reach_from(&search, block);
    }

    bool changed = false;
    spv_each_function(function, m) {
        if (has_roots && !search.is_reached[function->def->id]) {
            spv_remove_function(m, function);
            changed = true;
        }
    }
    return changed;
}
