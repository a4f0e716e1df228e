#include "instrument/proof.h"

#include "instrument/ranges.h"

enum {
    MOST_FACTS = 16, // about one value that a query looks at; the latest come first
    MOST_ROUNDS = 6,
    MOST_STEPS_TO_SELECT = 8,
};

// `value op other` holds wherever `where` dominates.
struct fact {
    const struct spv_node *where;
    SpvOp op;
    spv_id other;
    struct fact *next;
};

// What a loop's phi is assumed to stay within. An assumption that fails gives way to the next.
enum assumption {
    SHRINKS,
    STAYS_POSITIVE,
    ANYTHING
};

struct value {
    struct range range;
    spv_id same; // the value that this is a mere copy of, or 0
    uint8_t width, assumption;
    uint32_t uses;
    struct spv_inst *user;
    struct fact *facts;
};

struct proof {
    struct spv_module *m;
    struct value *values;
    uint32_t count;
    struct range_context context;
    struct map components;       // of the function in hand -> the first instruction that gives it
    const struct spv_node *node; // whose instructions are being evaluated
};

static struct value *value_of(const struct proof *proof, spv_id id)
{
    struct value *value = &proof->values[id < proof->count ? id : 0];
    return value->same ? &proof->values[value->same] : value;
}

static uint32_t integer_width(struct spv_module *m, const struct spv_inst *inst)
{
    struct spv_inst *type = spv_find(m, inst->type);
    return type && type->op == SpvOpTypeInt && inst->op != SpvOpFunction ? spv_width(m, inst->type) : 0;
}

static struct range bare_range(const struct proof *proof, spv_id id)
{
    const struct value *value = value_of(proof, id);
    if (value->width)
        return value->range;
    uint64_t bits;
    uint32_t width = integer_width(proof->m, spv_def(proof->m, id));
    return spv_evaluate(proof->m, id, &bits) ? (struct range){bits, bits}
                                             : (struct range){0, spv_mask(width ? width : 64)};
}

static struct range range_at(const struct proof *proof, spv_id id, const struct spv_node *node)
{
    const struct value *value = value_of(proof, id);
    struct range range = bare_range(proof, id);
    // Twice, because a signed upper bound only tells once the value is known not to be negative.
    for (int pass = 0; pass < 2 && node && value->facts; pass++) {
        int looked_at = 0;
        for (const struct fact *fact = value->facts; fact && looked_at++ < MOST_FACTS; fact = fact->next)
            if (spv_dominates(fact->where, node))
                range = range_where(range, fact->op, bare_range(proof, fact->other), value->width);
    }
    return range;
}

static struct range operand_range(void *context, spv_id id)
{
    const struct proof *proof = context;
    return range_at(proof, id, proof->node);
}

static void add_fact(struct proof *proof, const struct spv_node *where, spv_id id, SpvOp op, spv_id other)
{
    struct value *value = value_of(proof, id);
    if (!value->width || value->range.low == value->range.high)
        return;
    struct fact *fact = spv_new(proof->m, struct fact, 1);
    *fact = (struct fact){where, op, other, value->facts};
    value->facts = fact;
}

static void add_facts(struct proof *proof, const struct spv_node *where, spv_id condition, bool holds, int depth)
{
    struct spv_inst *def = spv_def(proof->m, condition);
    SpvOp op = comparison_if(def->op, holds);
    if (op) {
        add_fact(proof, where, def->args[0], op, def->args[1]);
        add_fact(proof, where, def->args[1], comparison_swapped(op), def->args[0]);
    } else if (depth && (def->op == SpvOpLogicalNot || def->op == SpvOpCopyObject)) {
        add_facts(proof, where, def->args[0], holds == (def->op == SpvOpCopyObject), depth - 1);
    } else if (depth && def->op == (holds ? SpvOpLogicalAnd : SpvOpLogicalOr)) {
        add_facts(proof, where, def->args[0], holds, depth - 1);
        add_facts(proof, where, def->args[1], holds, depth - 1);
    }
}

bool proof_only_leaves_loop(struct spv_module *m, const struct spv_node *from, const struct spv_node *to)
{
    const struct spv_node *merge = from->loop ? from->loop->merge : nullptr;
    const struct spv_inst *first = to->block->first;
    return merge && (to == merge || (first->op == SpvOpBranch && spv_block_of(m, first->args[0])->node == merge));
}

// The branch that decides for `to`, if its condition may be relied on there.
static const struct spv_inst *deciding_branch(struct spv_module *m, const struct spv_node *from,
                                              const struct spv_node *to)
{
    const struct spv_inst *branch = spv_terminator(from->block);
    bool decides = branch->op == SpvOpBranchConditional && from->successors.count == 2;
    return decides && !proof_only_leaves_loop(m, from, to) ? branch : nullptr;
}

// Compilers load an input, or extract a component, anew for each use. What is known of one is known of all.
static spv_id first_alike(struct proof *proof, struct spv_inst *inst)
{
    struct spv_module *m = proof->m;
    struct component source = component_source(m, (struct component){inst->id, 0}), input = fixed_input(m, source);
    if (!input.vector && spv_component_count(m, spv_def(m, source.vector)->type) == 1)
        return source.vector;
    source = input.vector ? input : source;
    uint64_t key = (uint64_t)source.vector << 32 | source.at;
    if (!map_get(&proof->components, key))
        map_put(&m->arena, &proof->components, key, inst);
    return ((struct spv_inst *)map_get(&proof->components, key))->id;
}

static void survey_block(struct proof *proof, const struct spv_node *node)
{
    struct spv_module *m = proof->m;
    const struct spv_inst *branch =
        node->predecessors.count == 1 ? deciding_branch(m, node->predecessors.items[0], node) : nullptr;
    if (branch)
        add_facts(proof, node, branch->args[0], branch->args[1] == node->block->label->id, 4);

    spv_each(inst, node->block) {
        spv_each_id(operand, m, inst) {
            if (*operand.word < proof->count) {
                proof->values[*operand.word].uses++;
                proof->values[*operand.word].user = inst;
            }
        }
        uint32_t width = integer_width(m, inst);
        if (!width)
            continue;
        struct value *value = &proof->values[inst->id];
        struct value *original = value_of(proof, first_alike(proof, inst));
        if (original != value && original->width == width)
            value->same = (spv_id)(original - proof->values);
        value->width = (uint8_t)width;
        value->range = (struct range){0, spv_mask(width)};
    }
}

// What flows into a phi along its forward edges, or along its back edges.
static struct range incoming(const struct proof *proof, const struct spv_inst *phi, bool along_back_edges)
{
    struct range range = {UINT64_MAX, 0};
    const struct spv_node *node = phi->block->node;
    for (uint32_t at = 0; at + 1 < phi->count; at += 2) {
        const struct spv_node *from = spv_block_of(proof->m, phi->args[at + 1])->node;
        if (!from || !from->is_reachable || (from->order >= node->order) != along_back_edges)
            continue;
        struct range part = range_at(proof, phi->args[at], from);
        const struct spv_inst *branch = deciding_branch(proof->m, from, node);
        const struct spv_inst *test = branch ? spv_def(proof->m, branch->args[0]) : nullptr;
        SpvOp op = test ? comparison_if(test->op, branch->args[1] == node->block->label->id) : SpvOpNop;
        if (op && value_of(proof, test->args[0])->width &&
            value_of(proof, test->args[0]) == value_of(proof, phi->args[at]))
            part = range_where(part, op, range_at(proof, test->args[1], from), value_of(proof, phi->id)->width);
        range = range_join(range, part);
    }
    return range;
}

static struct range assumed_range(const struct proof *proof, const struct spv_inst *phi, const struct value *value)
{
    uint64_t highs[] = {0, spv_mask(value->width) >> 1, spv_mask(value->width)};
    return range_join(incoming(proof, phi, false), (struct range){0, highs[value->assumption]});
}

static void evaluate_all(struct proof *proof, struct spv_flow flow, bool assumes)
{
    for (uint32_t i = 0; i < flow.count; i++) {
        const struct spv_node *node = proof->node = flow.order[i];
        bool has_back_edge = false;
        array_each(from, &node->predecessors)
            has_back_edge |= (*from)->is_reachable && (*from)->order >= i;
        spv_each(inst, node->block) {
            struct value *value = &proof->values[inst->id];
            if (!value->width || value->same)
                continue;
            if (inst->op != SpvOpPhi)
                value->range = range_of_result(&proof->context, inst, value->width);
            else if (assumes && has_back_edge)
                value->range = assumed_range(proof, inst, value);
            else
                value->range = range_join(incoming(proof, inst, false), incoming(proof, inst, true));
        }
    }
}

static bool weaken_failed_assumptions(struct proof *proof, struct spv_flow flow, bool gives_up)
{
    bool has_failed = false;
    for (uint32_t i = 0; i < flow.count; i++) {
        for (struct spv_inst *phi = flow.order[i]->block->first; phi->op == SpvOpPhi; phi = phi->next) {
            struct value *value = &proof->values[phi->id];
            if (value->width && value->assumption != ANYTHING &&
                (gives_up || incoming(proof, phi, true).high > value->range.high)) {
                value->assumption = gives_up ? ANYTHING : value->assumption + 1;
                has_failed = true;
            }
        }
    }
    return has_failed;
}

void proof_analyze(struct guard *g, struct spv_function *function, struct spv_flow flow)
{
    if (!g->proof) {
        g->proof = spv_new(g->m, struct proof, 1);
        *g->proof = (struct proof){g->m, spv_new(g->m, struct value, g->m->bound), g->m->bound,
                                   range_context(g->m, g->entry, operand_range, g->proof)};
    }
    struct proof *proof = g->proof;
    proof->components = (struct map){};
    spv_each(parameter, &function->head) {
        uint32_t width = integer_width(g->m, parameter);
        proof->values[parameter->id] = (struct value){.range = {0, spv_mask(width)}, .width = (uint8_t)width};
    }
    for (uint32_t i = 0; i < flow.count; i++)
        survey_block(proof, flow.order[i]);

    int rounds = 0;
    do
        evaluate_all(proof, flow, true);
    while (weaken_failed_assumptions(proof, flow, ++rounds == MOST_ROUNDS));
    evaluate_all(proof, flow, false); // what was assumed is now proved, and can be narrowed
}

struct range proof_range(struct guard *g, spv_id value)
{
    struct spv_inst *def = spv_def(g->m, value);
    if (g->target->skip_proofs && def->block->function)
        return (struct range){0, spv_mask(spv_width(g->m, def->type))};
    return range_at(g->proof, value, g->b.block->node);
}

struct range proof_component_range(struct guard *g, spv_id value)
{
    const struct spv_inst *def = spv_def(g->m, value);
    uint32_t count = spv_component_count(g->m, def->type);
    if (count == 1)
        return proof_range(g, value);
    struct range range = {UINT64_MAX, 0};
    for (uint32_t i = 0; i < count; i++) {
        uint64_t bits;
        if (def->op == SpvOpCompositeConstruct && def->count == count)
            range = range_join(range, proof_range(g, def->args[i]));
        else if (spv_evaluate_component(g->m, value, i, &bits))
            range = range_join(range, (struct range){bits, bits});
        else
            return (struct range){0, spv_mask(spv_width(g->m, def->type))};
    }
    return range;
}

spv_id proof_identity(struct guard *g, spv_id value)
{
    return value < g->proof->count ? (spv_id)(value_of(g->proof, value) - g->proof->values) : value;
}

bool proof_is_below(struct guard *g, spv_id index, uint64_t length)
{
    uint64_t high = proof_range(g, index).high;
    return high < length && high <= spv_mask(spv_width(g->m, spv_def(g->m, index)->type)) >> 1;
}

static bool is_pure(const struct spv_inst *inst)
{
    enum spv_class kind = spv_class_of(inst);
    return kind == SPV_CLASS_ARITHMETIC || kind == SPV_CLASS_BIT || kind == SPV_CLASS_CONVERSION ||
           kind == SPV_CLASS_COMPOSITE || kind == SPV_CLASS_RELATIONAL_AND_LOGICAL;
}

struct selection proof_selection(struct guard *g, const struct spv_inst *inst)
{
    const struct spv_node *node = inst->block->node;
    bool keeps_components = true;
    for (int steps = 0; steps < MOST_STEPS_TO_SELECT && inst->id < g->proof->count; steps++) {
        const struct value *value = &g->proof->values[inst->id];
        struct spv_inst *user = value->user;
        if (value->uses != 1 || !user->block || user->block->node != node || !is_pure(user))
            break;
        if (user->op == SpvOpSelect && user->args[0] != inst->id)
            return (struct selection){user, user->args[1] == inst->id, keeps_components};
        keeps_components &= spv_class_of(user) != SPV_CLASS_COMPOSITE || user->op == SpvOpCopyObject;
        inst = user;
    }
    return (struct selection){};
}
