// The guards' own variables. They are written as private ones, and in the end become one local of the wrapper that is
// handed down the calls: Mesa keeps private variables in memory through its first, longest round of passes.
#include "instrument/carried.h"

enum {
    MOST_MEMBERS = 1024,
};

spv_id guard_private_variable(struct guard *g, spv_id type)
{
    return guard_variable_from(g, spv_intern(g->m, SpvOpConstantNull, type, nullptr, 0));
}

spv_id guard_variable_from(struct guard *g, spv_id constant)
{
    spv_id variable = spv_add_variable(g->m, SpvStorageClassPrivate, spv_def(g->m, constant)->type, constant);
    spv_push(g->m, &g->variables, spv_def(g->m, variable));
    return variable;
}

struct gathering {
    struct guard *g;
    spv_id pointer_type, bound;
    uint32_t *member_of;      // by id, counted from 1
    spv_id *local_in;         // by the id of a function: its pointer to the struct, if it has one
    struct spv_inst **chains; // the latest one to each member
    ARRAY(struct spv_inst *) calls;
};

static void declare_local(struct gathering *all)
{
    struct guard *g = all->g;
    struct spv_module *m = g->m;
    struct spv_inst *type = spv_make(m, SpvOpTypeStruct, 0, spv_new_id(m), nullptr, g->variables.count);
    struct spv_inst *start = spv_make(m, SpvOpConstantComposite, type->id, spv_new_id(m), nullptr, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        const struct spv_inst *variable = g->variables.items[i];
        type->args[i] = spv_pointee(m, variable->id);
        start->args[i] = variable->args[1];
        all->member_of[variable->id] = i + 1;
    }
    spv_append(m, SPV_GLOBALS, type);
    spv_append(m, SPV_GLOBALS, start);
    all->pointer_type = spv_type_pointer(m, SpvStorageClassFunction, type->id);
    struct spv_function *wrapper = g->prologue.block->function;
    struct spv_builder top = {m, wrapper->first, wrapper->first->first};
    all->local_in[wrapper->def->id] =
        spv_emit(&top, SpvOpVariable, all->pointer_type, SpvStorageClassFunction, start->id);
}

static spv_id local_in(struct gathering *all, struct spv_function *function)
{
    spv_id *local = &all->local_in[function->def->id];
    if (!*local)
        spv_add_parameters(all->g->m, function, all->pointer_type, local, 1);
    return *local;
}

static void use_members(struct gathering *all, struct spv_function *function)
{
    struct spv_module *m = all->g->m;
    spv_each_in_function(inst, function) {
        if (inst->op == SpvOpFunctionCall)
            spv_push(m, &all->calls, inst);
        bool is_access = inst->op == SpvOpLoad || inst->op == SpvOpStore;
        uint32_t member = is_access && inst->args[0] < all->bound ? all->member_of[inst->args[0]] : 0;
        if (!member--)
            continue;
        struct spv_inst **chain = &all->chains[member];
        if (!*chain || (*chain)->block->function != function) {
            struct spv_builder top = {m, function->first, spv_body_start(function->first)};
            spv_id type = spv_type_pointer(m, SpvStorageClassFunction, spv_pointee(m, inst->args[0]));
            *chain =
                spv_emit_words(&top, SpvOpAccessChain, type, SPV_WORDS(local_in(all, function), spv_u32(m, member)));
        }
        inst->args[0] = (*chain)->id;
    }
}

// Each round serves one more level of callers.
static void hand_down(struct gathering *all)
{
    for (uint32_t before = UINT32_MAX; all->calls.count < before;) {
        before = all->calls.count;
        all->calls.count = 0;
        for (struct spv_inst **call = all->calls.items; call < all->calls.items + before; call++) {
            if (all->local_in[(*call)->args[0]])
                spv_add_args(all->g->m, *call, SPV_WORDS(local_in(all, (*call)->block->function)));
            else
                all->calls.items[all->calls.count++] = *call;
        }
    }
}

void guard_place_variables(struct guard *g)
{
    struct spv_module *m = g->m;
    if (!g->variables.count || g->variables.count > MOST_MEMBERS || has_callbacks(g)) {
        array_each(variable, &g->variables)
            if (m->version >= SPV_VERSION_OF(1, 4))
                spv_add_args(m, g->entry, &(*variable)->id, 1);
        return;
    }
    struct gathering all = {g, .bound = m->ids.count, .member_of = spv_new(m, uint32_t, m->ids.count),
                            .local_in = spv_new(m, spv_id, m->ids.count),
                            .chains = spv_new(m, struct spv_inst *, g->variables.count)};
    declare_local(&all);
    spv_each_function(function, m)
        use_members(&all, function);
    hand_down(&all);
    array_each(variable, &g->variables)
        spv_remove(m, *variable);
}
