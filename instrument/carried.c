#include "instrument/carried.h"

#include "instrument/checks/checks.h"

enum {
    MOST_TRACING_STEPS = 1 << 22, // each choice in a chain of them is traced on its own
};

struct callee {
    ARRAY(struct spv_inst *) calls;
    bool is_callback, gets_driver_pointers;
};

static struct callee *callee_of(struct guard *g, spv_id function)
{
    static const char callees;
    return guard_memo(g, &callees, struct callee, function);
}

static void mark_driver_pointers(struct guard *g, struct spv_function *function)
{
    struct callee *callee = callee_of(g, function->def->id);
    if (callee->gets_driver_pointers)
        return;
    callee->gets_driver_pointers = true;
    spv_descend(g->m);
    spv_each_in_function(inst, function)
        if (inst->op == SpvOpFunctionCall)
            mark_driver_pointers(g, spv_function_of(g->m, inst->args[0]));
    spv_ascend(g->m);
}

void carried_begin(struct guard *g)
{
    spv_each_function(function, g->m) {
        spv_each_in_function(inst, function) {
            if (inst->op == SpvOpFunctionCall) {
                spv_push(g->m, &callee_of(g, inst->args[0])->calls, inst);
            } else if (inst->op == SpvOpCooperativeMatrixLoadTensorNV ||
                       inst->op == SpvOpCooperativeMatrixPerElementOpNV || inst->op == SpvOpCooperativeMatrixReduceNV) {
                spv_each_id(operand, g->m, inst) {
                    if (spv_def(g->m, *operand.word)->op != SpvOpFunction)
                        continue;
                    callee_of(g, *operand.word)->is_callback = true;
                    if (inst->op == SpvOpCooperativeMatrixLoadTensorNV)
                        mark_driver_pointers(g, spv_function_of(g->m, *operand.word));
                }
            }
        }
    }
}

bool has_callbacks(struct guard *g)
{
    spv_each_function(function, g->m)
        if (callee_of(g, function->def->id)->is_callback)
            return true;
    return false;
}

bool gets_driver_pointers(struct guard *g, const struct spv_function *function)
{
    return callee_of(g, function->def->id)->gets_driver_pointers;
}

// Where the calls hold a parameter's argument.
static uint32_t argument_at(const struct spv_inst *parameter)
{
    uint32_t at = 0;
    for (; parameter->prev; parameter = parameter->prev)
        at++;
    return at;
}

// Everything that can flow into a root.
struct sources {
    bool is_known, has_untraceable, has_traceable, has_chains, has_indices;
    struct spv_inst *only_variable; // if there is just one
    uint32_t variable_count;
    const struct sources *visited_for;
};

static struct sources *sources_memo(struct guard *g, spv_id id)
{
    static const char sources;
    return guard_memo(g, &sources, struct sources, id);
}

typedef ARRAY(spv_id) id_list;

// A pointer that is returned, or kept in a variable, leaves its parts in variables for whoever takes it next.
struct handover {
    bool is_hidden;                  // something else may write the variable
    ARRAY(struct spv_inst *) givers; // OpReturnValue or OpStore
    struct carried variables;
};

static spv_id given_value(const struct spv_inst *giver)
{
    return giver->args[giver->op == SpvOpStore];
}

static struct handover *handover_of(struct guard *g, spv_id function_or_variable)
{
    static const char handovers;
    return guard_memo(g, &handovers, struct handover, function_or_variable);
}

static void note_handovers(struct guard *g, struct spv_inst *inst)
{
    struct spv_module *m = g->m;
    if (inst->op == SpvOpReturnValue)
        spv_push(m, &handover_of(g, inst->block->function->def->id)->givers, inst);
    spv_each_id(operand, m, inst) {
        const struct spv_inst *def = spv_find(m, *operand.word);
        if (!def || def->op != SpvOpVariable || inst->op == SpvOpLoad)
            continue;
        if (inst->op == SpvOpStore && !operand.at)
            spv_push(m, &handover_of(g, def->id)->givers, inst);
        else
            handover_of(g, def->id)->is_hidden = true;
    }
}

// That a call or a load takes its pointer from; nullptr if it cannot be followed.
static struct handover *handover_to(struct guard *g, const struct spv_inst *taker)
{
    static const char surveyed;
    bool is_call = taker->op == SpvOpFunctionCall;
    if ((!is_call && taker->op != SpvOpLoad) || !spv_is_pointer(spv_def(g->m, taker->type)))
        return nullptr;
    struct spv_inst *from = spv_def(g->m, taker->args[0]);
    if (!is_call && (from->op != SpvOpVariable || from->args[0] == SpvStorageClassWorkgroup))
        return nullptr;
    bool *is_surveyed = guard_memo(g, &surveyed, bool, 0);
    for (struct spv_function *function = *is_surveyed ? nullptr : g->m->first; function; function = function->next)
        spv_each_in_function(inst, function)
            note_handovers(g, inst);
    *is_surveyed = true;
    struct handover *handover = handover_of(g, from->id);
    return handover->is_hidden ? nullptr : handover;
}

static void follow_source(struct guard *g, struct sources *sources, const struct spv_inst *def, id_list *pending)
{
    struct spv_module *m = g->m;
    struct spv_inst *type = spv_find(m, def->type);
    const struct callee *callee =
        def->op == SpvOpFunctionParameter ? callee_of(g, def->block->function->def->id) : nullptr;
    if (spv_is_variable(def)) {
        sources->has_traceable = true;
        sources->only_variable = sources->variable_count++ ? nullptr : spv_def(m, def->id);
    } else if (is_access_chain(def)) {
        sources->has_chains = true;
        for (uint32_t at = 1; at < def->count; at++) {
            uint64_t bits;
            sources->has_indices |= def->op != SpvOpAccessChain || !spv_evaluate(m, def->args[at], &bits);
        }
        spv_push(m, pending, chain_base(def));
    } else if (def->op == SpvOpCopyObject || def->op == SpvOpImage ||
               (def->op == SpvOpLoad && type && tag_of_opaque_type(m, type))) {
        spv_push(m, pending, def->args[0]);
    } else if (def->op == SpvOpPhi || def->op == SpvOpSelect) {
        for (uint32_t at = def->op == SpvOpSelect; at < def->count; at += def->op == SpvOpSelect ? 1 : 2)
            spv_push(m, pending, def->args[at]);
    } else if (callee && !callee->is_callback) {
        array_each(call, &callee->calls)
            spv_push(m, pending, spv_arg(*call, argument_at(def)));
    } else if (handover_to(g, def)) {
        array_each(giver, &handover_to(g, def)->givers)
            spv_push(m, pending, given_value(*giver));
    } else if (def->op != SpvOpUndef && def->op != SpvOpConstantNull) {
        sources->has_untraceable = true;
    }
}

static const struct sources *sources_of(struct guard *g, const struct spv_inst *root)
{
    struct sources *sources = sources_memo(g, root->id);
    if (sources->is_known)
        return sources;
    sources->is_known = true;
    static const char steps;
    uint32_t *steps_taken = guard_memo(g, &steps, uint32_t, 0);
    id_list pending = {};
    spv_push(g->m, &pending, root->id);
    while (pending.count) {
        if (++*steps_taken > MOST_TRACING_STEPS)
            spv_fail(g->m, "tracing its pointers takes more than %d steps, which is the limit", MOST_TRACING_STEPS);
        spv_id id = array_pop(&pending);
        struct sources *mark = sources_memo(g, id);
        if (mark->visited_for != sources) {
            mark->visited_for = sources;
            follow_source(g, sources, spv_def(g->m, id), &pending);
        }
    }
    return sources;
}

bool is_traceable(struct guard *g, struct spv_inst *root)
{
    return spv_is_variable(root) || !sources_of(g, root)->has_untraceable;
}

struct spv_inst *only_argument(struct guard *g, struct spv_inst *parameter)
{
    if (spv_def(g->m, parameter->type)->args[0] == SpvStorageClassFunction)
        return parameter;
    const struct sources *sources = sources_of(g, parameter);
    return sources->only_variable && !sources->has_chains && !sources->has_untraceable ? sources->only_variable
                                                                                       : parameter;
}

static struct carried passes_every_check(struct spv_module *m)
{
    spv_id zero = spv_u32(m, 0), no_limit = spv_u32(m, NO_LIMIT);
    return (struct carried){{spv_u32(m, NO_ORIGIN), zero, spv_u32(m, ANY_LIVE_TAG), no_limit, zero, zero, no_limit}};
}

// What a pointer or opaque value that is about to be passed on should carry.
static struct carried carried_at(struct guard *g, struct spv_builder cursor, spv_id value)
{
    struct spv_module *m = g->m;
    struct carried carried = passes_every_check(m);
    struct spv_builder outer = g->b;
    g->b = cursor;
    spv_descend(m);

    struct place *place = spv_new(m, struct place, 1);
    struct descriptor descriptor = {};
    if (!spv_is_pointer(spv_type_of(m, value))) {
        descriptor = descriptor_of_value(g, opaque_source(m, value), place);
    } else {
        place_trace(g, value, place);
        if (place_is_buffer(place) || place->storage == SpvStorageClassUniformConstant)
            descriptor = descriptor_of_place(g, place);
        else
            array_position(g, place, &carried.parts[CARRIED_INDEX], &carried.parts[CARRIED_LENGTH]);
        if (place_is_buffer(place) && place->has_layout && descriptor.limit)
            carried.parts[CARRIED_OFFSET] = buffer_offset(g, place, &descriptor);
        else if (place_is_buffer(place))
            descriptor.limit = 0;
    }
    const spv_id known[] = {descriptor.origin, descriptor.element, descriptor_value(g, &descriptor, descriptor.tag),
                            descriptor_value(g, &descriptor, descriptor.limit)};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        carried.parts[i] = known[i] ? known[i] : carried.parts[i];

    spv_ascend(m);
    g->b = outer;
    return carried;
}

static void carry_through_parameter(struct guard *g, struct spv_inst *parameter, struct carried *carried)
{
    struct spv_module *m = g->m;
    struct spv_function *function = parameter->block->function;
    uint32_t first = spv_def(m, function->def->args[1])->count;
    spv_add_parameters(m, function, spv_type_u32(m), carried->parts, CARRIED_PARTS);

    // Room first: working out one argument may add further parameters to this same function.
    const struct callee *callee = callee_of(g, function->def->id);
    array_each(call, &callee->calls) {
        if ((*call)->count != first)
            spv_fail(m, "call %u has the wrong number of arguments", (*call)->id);
        spv_add_args(m, *call, carried->parts, CARRIED_PARTS);
    }
    array_each(call, &callee->calls) {
        struct carried argument = carried_at(g, spv_before(m, *call), spv_arg(*call, argument_at(parameter)));
        for (uint32_t i = 0; i < CARRIED_PARTS; i++)
            (*call)->args[first + i] = argument.parts[i];
    }
}

static void carry_through_phi(struct guard *g, struct spv_inst *phi, struct carried *carried)
{
    struct spv_builder b = spv_before(g->m, phi);
    struct spv_inst *parts[CARRIED_PARTS];
    for (uint32_t i = 0; i < CARRIED_PARTS; i++) {
        parts[i] = spv_emit_words(&b, SpvOpPhi, spv_type_u32(g->m), phi->args, phi->count);
        carried->parts[i] = parts[i]->id;
    }
    for (uint32_t at = 0; at + 1 < phi->count; at += 2) {
        struct carried from = carried_at(g, spv_at_end(g->m, spv_block_of(g->m, phi->args[at + 1])), phi->args[at]);
        for (uint32_t i = 0; i < CARRIED_PARTS; i++)
            parts[i]->args[at] = from.parts[i];
    }
}

static void carry_through_select(struct guard *g, struct spv_inst *select, struct carried *carried)
{
    // The selects exist before their operands do, because a loop may lead back here.
    struct spv_builder b = spv_before(g->m, select);
    struct spv_inst *parts[CARRIED_PARTS];
    for (uint32_t i = 0; i < CARRIED_PARTS; i++) {
        parts[i] = spv_emit_words(&b, SpvOpSelect, spv_type_u32(g->m), select->args, 3);
        carried->parts[i] = parts[i]->id;
    }
    for (uint32_t at = 1; at <= 2; at++) {
        struct carried from = carried_at(g, spv_before(g->m, parts[0]), select->args[at]);
        for (uint32_t i = 0; i < CARRIED_PARTS; i++)
            parts[i]->args[at] = from.parts[i];
    }
}

static void carry_through_handover(struct guard *g, struct spv_inst *taker, struct carried *carried)
{
    struct handover *handover = handover_of(g, taker->args[0]);
    spv_id *variables = handover->variables.parts;
    bool is_new = !variables[0];
    struct spv_builder b = spv_after(g->m, taker);
    for (uint32_t i = 0; i < CARRIED_PARTS; i++) {
        if (is_new)
            variables[i] = guard_variable_from(g, passes_every_check(g->m).parts[i]);
        carried->parts[i] = spv_load(&b, variables[i]);
    }
    for (uint32_t at = 0; is_new && at < handover->givers.count; at++) {
        b = spv_before(g->m, handover->givers.items[at]);
        struct carried given = carried_at(g, b, given_value(b.before));
        for (uint32_t i = 0; i < CARRIED_PARTS; i++)
            spv_store(&b, variables[i], given.parts[i]);
    }
}

const struct carried *carried_by(struct guard *g, struct spv_inst *root)
{
    static const char carriers;
    if (root->op != SpvOpFunctionParameter && root->op != SpvOpPhi && root->op != SpvOpSelect && !handover_to(g, root))
        return nullptr;
    const struct sources *sources = sources_of(g, root);
    struct spv_inst *type = spv_def(g->m, root->type);
    bool has_descriptor = !spv_is_pointer(type) || type->args[0] == SpvStorageClassUniformConstant ||
                          type->args[0] == SpvStorageClassUniform || type->args[0] == SpvStorageClassStorageBuffer;
    if (!sources->has_traceable || (!has_descriptor && !sources->has_indices))
        return nullptr;

    struct carried *carried = guard_memo(g, &carriers, struct carried, root->id);
    if (carried->parts[0])
        return carried;
    carried->is_partial = sources->has_untraceable;
    if (root->op == SpvOpFunctionParameter)
        carry_through_parameter(g, root, carried);
    else if (root->op == SpvOpPhi)
        carry_through_phi(g, root, carried);
    else if (root->op == SpvOpSelect)
        carry_through_select(g, root, carried);
    else
        carry_through_handover(g, root, carried);
    return carried;
}
