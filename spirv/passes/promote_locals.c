// Phis go on the iterated dominance frontier of a variable's stores; a walk of the dominator tree then renames.
#include "spirv/passes/promote_locals.h"

#include "spirv/passes/rewrite.h"
#include "spirv/types.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

enum {
    LARGEST_AGGREGATE = 64,   // in scalars, vectors and their containers
    MOST_PHI_EDGES = 1 << 21, // they grow as variables times branches, so past this the other variables stay
};

struct local {
    struct spv_inst *variable, *declaration;
    spv_id type, value;
    bool escapes, crosses_blocks;
    ARRAY(struct spv_node *) stores;
};

struct new_phi {
    struct local *local;
    struct spv_inst *inst;
    bool is_live;
};

struct node_state {
    ARRAY(struct spv_node *) frontier;
    ARRAY(struct new_phi *) phis;
    struct local *has_phi_for;
    uint32_t undo_count;
};

struct undo {
    struct local *local;
    spv_id value;
};

struct promotion {
    struct spv_module *m;
    struct spv_flow flow;
    struct map locals, phis; // by id
    struct node_state *nodes;
    size_t phi_edges;
    ARRAY(struct undo) undo;
    ARRAY(struct new_phi *) live;
};

// Takes the type's numbers off `budget`. False if there are more, or it holds anything else.
static bool is_small(struct spv_module *m, const struct spv_inst *type, uint64_t *budget)
{
    if (!*budget)
        return false;
    --*budget;
    if (spv_width(m, type->id) || spv_component(m, type->id)->op == SpvOpTypeBool)
        return true;
    bool is_struct = type->op == SpvOpTypeStruct;
    if (!is_struct && type->op != SpvOpTypeMatrix && !(type->op == SpvOpTypeArray && spv_is_fixed(m, type->args[1])))
        return false;
    for (uint64_t i = 0, count = is_struct ? type->count : spv_length(m, type); i < count; i++)
        if (!is_small(m, spv_def(m, type->args[is_struct ? i : 0]), budget))
            return false;
    return true;
}

bool spv_can_promote(struct spv_module *m, const struct spv_inst *variable, bool with_aggregates)
{
    // A precision belongs to the variable, and would be lost with it.
    if (variable->op != SpvOpVariable || spv_decoration(m, variable->id, SpvDecorationRelaxedPrecision))
        return false;
    struct spv_inst *type = spv_def(m, spv_pointee(m, variable->id));
    uint64_t budget = with_aggregates ? LARGEST_AGGREGATE : 1;
    return is_small(m, type, &budget) || spv_is_address(type) ||
           (spv_is_pointer(type) &&
            (type->args[0] == SpvStorageClassStorageBuffer || type->args[0] == SpvStorageClassWorkgroup));
}

bool spv_is_declaration_of(const struct spv_module *m, const struct spv_inst *inst, spv_id variable)
{
    return spv_describes_local(m, inst) && inst->args[1] == NonSemanticShaderDebugInfo100DebugDeclare &&
           inst->count == SPV_DESCRIBED + 2 && inst->args[SPV_DESCRIBED] == variable;
}

// Tells a debugger the value that the variable would have held.
static void describe_value(struct promotion *p, const struct local *local, struct spv_inst *before, spv_id value)
{
    const struct spv_inst *from = local->declaration;
    if (!from)
        return;
    struct spv_inst *inst = spv_make(p->m, SpvOpExtInst, from->type, spv_new_id(p->m), from->args, from->count);
    inst->args[1] = NonSemanticShaderDebugInfo100DebugValue;
    inst->args[SPV_DESCRIBED] = value;
    spv_insert(p->m, before->block, before, inst);
}

static void survey_uses(struct promotion *p, struct spv_function *function)
{
    spv_each_in_function(inst, function) {
        spv_each_id(operand, p->m, inst) {
            struct local *local = map_get(&p->locals, *operand.word);
            if (!local)
                continue;
            struct spv_node *node = inst->block->node;
            bool is_stored_here = local->stores.count && array_last(&local->stores) == node;
            if (!local->declaration && spv_is_declaration_of(p->m, inst, *operand.word))
                local->declaration = inst;
            else if (operand.at || !spv_is_plain_access(inst))
                local->escapes = true;
            else if (inst->op == SpvOpLoad)
                local->crosses_blocks |= !is_stored_here;
            else if (!is_stored_here && node->is_reachable)
                spv_push(p->m, &local->stores, node);
        }
    }
}

static void find_frontiers(struct promotion *p)
{
    for (uint32_t i = 0; i < p->flow.count; i++) {
        struct spv_node *join = p->flow.order[i];
        array_each(from, &join->predecessors) {
            for (struct spv_node *up = *from; up->is_reachable && up != join->dominator; up = up->dominator) {
                struct node_state *state = &p->nodes[up->order];
                if (state->frontier.count && array_last(&state->frontier) == join)
                    break;
                spv_push(p->m, &state->frontier, join);
            }
        }
    }
}

static void place_phis(struct promotion *p, struct local *local)
{
    while (local->crosses_blocks && local->stores.count) {
        struct node_state *from = &p->nodes[array_pop(&local->stores)->order];
        array_each(item, &from->frontier) {
            struct spv_node *join = *item;
            struct node_state *state = &p->nodes[join->order];
            if (state->has_phi_for == local)
                continue;
            state->has_phi_for = local;
            struct new_phi *phi = spv_new(p->m, struct new_phi, 1);
            phi->local = local;
            phi->inst =
                spv_make(p->m, SpvOpPhi, local->type, spv_new_id(p->m), nullptr, (size_t)join->predecessors.count * 2);
            phi->inst->count = 0;
            p->phi_edges += join->predecessors.count;
            spv_insert(p->m, join->block, join->block->first, phi->inst);
            spv_push(p->m, &state->phis, phi);
            map_put(&p->m->arena, &p->phis, phi->inst->id, phi);
            spv_push(p->m, &local->stores, join);
        }
    }
}

static void assign(struct promotion *p, struct local *local, spv_id value)
{
    spv_push(p->m, &p->undo, (struct undo){local, local->value});
    local->value = value;
}

static void undo_to(struct promotion *p, uint32_t count)
{
    while (p->undo.count > count) {
        struct undo undo = array_pop(&p->undo);
        undo.local->value = undo.value;
    }
}

static spv_id current_value(struct promotion *p, const struct local *local)
{
    return local->value ? local->value : spv_undef(p->m, local->type);
}

static void mark_live(struct promotion *p, spv_id value)
{
    struct new_phi *phi = map_get(&p->phis, value);
    if (phi && !phi->is_live) {
        phi->is_live = true;
        spv_push(p->m, &p->live, phi);
    }
}

static void rename_block(struct promotion *p, struct spv_node *node)
{
    spv_each(inst, node->block) {
        struct local *local = spv_is_plain_access(inst) ? map_get(&p->locals, inst->args[0]) : nullptr;
        if (!local || local->escapes)
            continue;
        if (inst->op == SpvOpStore) {
            assign(p, local, inst->args[1]);
            describe_value(p, local, inst, inst->args[1]);
            spv_remove(p->m, inst);
        } else {
            inst->op = SpvOpCopyObject;
            inst->args[0] = current_value(p, local);
            inst->count = 1;
            mark_live(p, inst->args[0]);
        }
    }
    array_each(to, &node->successors) {
        if (!(*to)->is_reachable)
            continue;
        array_each(item, &p->nodes[(*to)->order].phis) {
            struct spv_inst *phi = (*item)->inst;
            phi->args[phi->count++] = current_value(p, (*item)->local);
            phi->args[phi->count++] = node->block->label->id;
        }
    }
}

static void rename_all(struct promotion *p, struct spv_function *function)
{
    for (struct spv_node *node = p->flow.order[0]; node;) {
        struct node_state *state = &p->nodes[node->order];
        state->undo_count = p->undo.count;
        array_each(phi, &state->phis)
            assign(p, (*phi)->local, (*phi)->inst->id);
        rename_block(p, node);
        if (node->child) {
            node = node->child;
            continue;
        }
        while (node->dominator && !node->sibling)
            node = node->dominator;
        undo_to(p, p->nodes[node->order].undo_count);
        node = node->sibling;
    }
    spv_each_block(block, function) {
        if (!block->node->is_reachable)
            rename_block(p, block->node);
        undo_to(p, 0);
    }
}

static void remove_dead_phis(struct promotion *p)
{
    while (p->live.count) {
        struct spv_inst *phi = array_pop(&p->live)->inst;
        for (uint32_t at = 0; at < phi->count; at += 2)
            mark_live(p, phi->args[at]);
    }
    map_each(entry, &p->phis) {
        struct new_phi *phi = entry->value;
        if (!phi->is_live)
            spv_remove(p->m, phi->inst);
        else if (phi->local->declaration)
            describe_value(p, phi->local, spv_body_start(phi->inst->block), phi->inst->id);
    }
}

static bool promote(struct spv_module *m, struct spv_function *function, struct spv_flow flow, bool with_aggregates)
{
    struct promotion p = {.m = m, .flow = flow};
    ARRAY(struct local *) locals = {};
    if (!flow.count)
        return false;
    spv_each(inst, function->first) {
        if (spv_can_promote(m, inst, with_aggregates)) {
            struct local *local = spv_new(m, struct local, 1);
            *local = (struct local){.variable = inst, .type = spv_pointee(m, inst->id), .value = spv_arg(inst, 1)};
            map_put(&m->arena, &p.locals, inst->id, local);
            spv_push(m, &locals, local);
        }
    }
    if (!locals.count)
        return false;

    survey_uses(&p, function);
    p.nodes = spv_new(m, struct node_state, flow.count);
    find_frontiers(&p);
    bool changed = false;
    array_each(local, &locals) {
        (*local)->escapes |= p.phi_edges > MOST_PHI_EDGES;
        if (!(*local)->escapes) {
            place_phis(&p, *local);
            spv_remove(m, (*local)->variable);
            if ((*local)->declaration)
                spv_remove(m, (*local)->declaration);
            changed = true;
        }
    }
    rename_all(&p, function);
    remove_dead_phis(&p);
    return changed;
}

bool spv_promote_locals(struct spv_module *m, struct spv_function *function, struct spv_flow flow)
{
    return promote(m, function, flow, false);
}

bool spv_promote_locals_and_aggregates(struct spv_module *m, struct spv_function *function, struct spv_flow flow)
{
    return promote(m, function, flow, true);
}
