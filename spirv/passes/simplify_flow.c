// Takes branches whose way is known, removes what can then not be reached, and joins blocks that follow each other.
// Structured control flow stays structured; a branch that could not go without breaking that stays.
#include "spirv/flow.h"
#include "spirv/fold.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"
#include "spirv/types.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

static struct spv_node *node_of(struct spv_module *m, const struct spv_node *from, spv_id label)
{
    struct spv_block *block = spv_block_of(m, label);
    if (block->function != from->block->function)
        spv_fail(m, "label %u is in another function", label);
    return block->node;
}

static bool only_branches(const struct spv_node *node)
{
    return spv_terminator(node->block)->op == SpvOpBranch && !spv_merge_of(node->block);
}

static bool branch_always(struct spv_module *m, struct spv_node *node, spv_id target)
{
    struct spv_inst *merge = spv_merge_of(node->block), *branch = spv_terminator(node->block);
    if (merge && merge->op == SpvOpSelectionMerge)
        spv_remove(m, merge);
    branch->op = SpvOpBranch;
    branch->args[0] = target;
    branch->count = 1;
    return true;
}

static bool is_in_continue_construct(struct spv_module *m, const struct spv_node *node)
{
    for (const struct spv_node *loop = node->loop; loop; loop = loop->outer_loop)
        if (spv_dominates(node_of(m, loop, spv_merge_of(loop->block)->args[1]), node))
            return true;
    return false;
}

static bool is_debug(struct spv_module *m, const struct spv_inst *inst)
{
    return spv_class_of(inst) == SPV_CLASS_DEBUG ||
           spv_extended_op(m, inst, SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100);
}

// The block from which this way out of the header reaches its merge block, if it does nothing on the way.
static const struct spv_node *idle_arm(struct spv_module *m, const struct spv_node *header, spv_id label, spv_id merge)
{
    const struct spv_node *arm = node_of(m, header, label);
    if (label == merge)
        return header;
    spv_each(inst, arm->block)
        if (!is_debug(m, inst) && (inst->op != SpvOpBranch || inst->args[0] != merge))
            return nullptr;
    return arm->predecessors.count == 1 ? arm : nullptr;
}

static bool flatten_idle_selection(struct spv_module *m, struct spv_node *header, const struct spv_inst *branch,
                                   const struct spv_node *merge)
{
    spv_id label = merge->block->label->id;
    const struct spv_node *when_true = idle_arm(m, header, branch->args[1], label);
    if (!when_true || !idle_arm(m, header, branch->args[2], label) || merge->predecessors.count != 2)
        return false;
    const struct spv_inst *body = spv_body_start(merge->block);
    for (const struct spv_inst *inst = merge->block->first; inst != body; inst = inst->next) {
        if (inst->op != SpvOpPhi)
            continue;
        bool is_number = spv_width(m, inst->type) || spv_component(m, inst->type)->op == SpvOpTypeBool;
        if (inst->count != 4 || !is_number ||
            (m->version < SPV_VERSION_OF(1, 4) && spv_component_count(m, inst->type) > 1))
            return false;
    }
    for (struct spv_inst *inst = merge->block->first; inst != body; inst = inst->next) {
        if (inst->op == SpvOpPhi) {
            uint32_t chosen = inst->args[1] == when_true->block->label->id ? 0 : 2;
            inst->op = SpvOpSelect;
            spv_set_args(m, inst, SPV_WORDS(branch->args[0], inst->args[chosen], inst->args[2 - chosen]));
        }
    }
    return branch_always(m, header, label);
}

static bool simplify_fork(struct spv_module *m, struct spv_node *node, const struct spv_inst *branch)
{
    const struct spv_inst *merge = spv_merge_of(node->block);
    const struct spv_node *join =
        merge && merge->op == SpvOpSelectionMerge ? node_of(m, node, merge->args[0]) : nullptr;
    uint64_t bits = 1;
    if (branch->args[1] != branch->args[2] &&
        !(spv_is_fixed(m, branch->args[0]) && spv_evaluate(m, branch->args[0], &bits)))
        return join && flatten_idle_selection(m, node, branch, join);

    // A conditional exit needs its construct, and a loop needs its back edge.
    if (join) {
        array_each(from, &join->predecessors)
            if (*from != node && !only_branches(*from))
                return false;
    } else if (is_in_continue_construct(m, node)) {
        return false;
    }
    return branch_always(m, node, branch->args[bits ? 1 : 2]);
}

// Whether the only case of a switch leaves it in one place, and not from a nested construct.
static bool never_breaks_early(struct spv_module *m, const struct spv_node *header, const struct spv_node *join)
{
    const struct spv_node *node = node_of(m, header, spv_terminator(header->block)->args[1]);
    while (join->predecessors.count == 1 && node->order < join->order) {
        const struct spv_inst *merge = spv_merge_of(node->block), *branch = spv_terminator(node->block);
        if (!merge && branch->op != SpvOpBranch)
            return false;
        const struct spv_node *next = node_of(m, node, (merge ? merge : branch)->args[0]);
        if (next->order <= node->order)
            return false;
        node = next;
    }
    return !join->predecessors.count || (node == join && join->predecessors.count == 1);
}

static bool simplify_switch(struct spv_module *m, struct spv_node *node, struct spv_inst *branch)
{
    const struct spv_inst *merge = spv_merge_of(node->block);
    if (branch->count == 2)
        return (!merge || never_breaks_early(m, node, node_of(m, node, merge->args[0]))) &&
               branch_always(m, node, branch->args[1]);

    uint64_t selector;
    if (!spv_is_fixed(m, branch->args[0]) || !spv_evaluate(m, branch->args[0], &selector))
        return false;
    uint32_t width = spv_width(m, spv_def(m, branch->args[0])->type), words = width > 32 ? 2 : 1;
    for (uint32_t at = 2; at + words < branch->count; at += words + 1) {
        uint64_t value = branch->args[at] | (words > 1 ? (uint64_t)branch->args[at + 1] << 32 : 0);
        if ((value & spv_mask(width)) == selector)
            branch->args[1] = branch->args[at + words];
    }
    branch->count = 2;
    return true;
}

static bool simplify_branches(struct spv_module *m, struct spv_flow flow)
{
    bool changed = false;
    for (uint32_t i = 0; i < flow.count; i++) {
        struct spv_inst *branch = spv_terminator(flow.order[i]->block);
        if (branch->op == SpvOpBranchConditional)
            changed |= simplify_fork(m, flow.order[i], branch);
        else if (branch->op == SpvOpSwitch)
            changed |= simplify_switch(m, flow.order[i], branch);
    }
    return changed;
}

// Block -> the reachable header that names it as its merge block or continue target.
static struct map find_structure(struct spv_module *m, struct spv_flow flow)
{
    struct map headers = {};
    for (uint32_t i = 0; i < flow.count; i++) {
        const struct spv_inst *merge = spv_merge_of(flow.order[i]->block);
        for (uint32_t at = 0; merge && at < (merge->op == SpvOpLoopMerge ? 2u : 1u); at++)
            map_put(&m->arena, &headers, (uintptr_t)node_of(m, flow.order[i], merge->args[at])->block,
                    flow.order[i]->block);
    }
    return headers;
}

static bool is_continue_target(const struct spv_block *header, spv_id label)
{
    const struct spv_inst *merge = spv_merge_of(header);
    return merge && merge->op == SpvOpLoopMerge && merge->args[1] == label;
}

// Whether some loop enters its continue construct, but is taken to go round only by way of an unreachable block.
static bool needs_unreachable_code(struct spv_module *m, struct spv_flow flow)
{
    for (uint32_t i = 0; i < flow.count; i++) {
        const struct spv_node *loop = flow.order[i];
        if (loop->loop != loop || !node_of(m, loop, spv_merge_of(loop->block)->args[1])->is_reachable)
            continue;
        bool goes_round = false;
        array_each(from, &loop->predecessors)
            goes_round |= spv_dominates(loop, *from);
        if (!goes_round)
            return true;
    }
    return false;
}

// Keeps the values that come from reachable predecessors. An unreachable continue target gives back the phi itself.
static void trim_phis(struct spv_module *m, struct spv_node *node, struct spv_node **successor_of)
{
    array_each(from, &node->predecessors)
        if ((*from)->is_reachable)
            successor_of[(*from)->order] = node;
    spv_id latch = node->loop == node ? spv_merge_of(node->block)->args[1] : 0;
    for (struct spv_inst *phi = node->block->first, *end = spv_body_start(node->block); phi != end; phi = phi->next) {
        if (phi->op != SpvOpPhi)
            continue;
        uint32_t count = 0;
        for (uint32_t at = 0; at + 1 < phi->count; at += 2) {
            const struct spv_node *parent = node_of(m, node, phi->args[at + 1]);
            if (parent->is_reachable && successor_of[parent->order] == node) {
                phi->args[count++] = phi->args[at];
                phi->args[count++] = phi->args[at + 1];
            }
        }
        phi->count = (uint16_t)count;
        if (latch && !node_of(m, node, latch)->is_reachable)
            spv_add_args(m, phi, SPV_WORDS(phi->id, latch));
    }
}

// An unreachable merge block or continue target must stay, but needs only a terminator.
static bool empty_block(struct spv_module *m, struct spv_block *block, const struct spv_block *header)
{
    bool continues = is_continue_target(header, block->label->id);
    SpvOp op = continues ? SpvOpBranch : SpvOpUnreachable;
    if (block->first == block->last && block->first->op == op)
        if (!continues || block->first->args[0] == header->label->id)
            return false;
    spv_each(inst, block)
        spv_remove(m, inst);
    spv_insert(m, block, nullptr, spv_make(m, op, 0, 0, &header->label->id, continues));
    return true;
}

static bool remove_unreachable(struct spv_module *m, struct spv_function *function, struct spv_flow flow,
                               const struct map *headers)
{
    struct spv_node **successor_of = spv_new(m, struct spv_node *, flow.count);
    for (uint32_t i = 0; i < flow.count; i++)
        trim_phis(m, flow.order[i], successor_of);
    bool changed = false;
    spv_each_block(block, function) {
        const struct spv_block *header = map_get(headers, (uintptr_t)block);
        if (!block->node->is_reachable && header) {
            changed |= empty_block(m, block, header);
        } else if (!block->node->is_reachable) {
            spv_remove_block(m, block);
            changed = true;
        }
    }
    return changed;
}

// Lines and scopes end with their block, so one that is joined to another must not inherit them.
enum position {
    LINE,
    DEBUG_LINE,
    DEBUG_SCOPE,
    POSITION_COUNT,
};

static void follow_position(struct spv_module *m, const struct spv_inst *inst,
                            const struct spv_inst *in_force[POSITION_COUNT], bool as_closed)
{
    uint32_t op = spv_extended_op(m, inst, SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100);
    if (inst->op == SpvOpLine || inst->op == SpvOpNoLine)
        in_force[LINE] = inst->op == SpvOpLine && !as_closed ? inst : nullptr;
    else if (op == NonSemanticShaderDebugInfo100DebugLine || op == NonSemanticShaderDebugInfo100DebugNoLine)
        in_force[DEBUG_LINE] = op == NonSemanticShaderDebugInfo100DebugLine && !as_closed ? inst : nullptr;
    else if (op == NonSemanticShaderDebugInfo100DebugScope || op == NonSemanticShaderDebugInfo100DebugNoScope)
        in_force[DEBUG_SCOPE] = op == NonSemanticShaderDebugInfo100DebugScope && !as_closed ? inst : nullptr;
}

static void close_positions(struct spv_module *m, struct spv_block *block, const struct spv_block *next,
                            const struct spv_inst *in_force[POSITION_COUNT])
{
    for (const struct spv_inst *inst = next->first; inst && is_debug(m, inst); inst = inst->next)
        follow_position(m, inst, in_force, true);
    for (enum position position = 0; position < POSITION_COUNT; position++) {
        const struct spv_inst *open = in_force[position];
        uint32_t op = position == DEBUG_LINE ? NonSemanticShaderDebugInfo100DebugNoLine
                                             : NonSemanticShaderDebugInfo100DebugNoScope;
        if (open)
            spv_insert(m, block, nullptr,
                       position == LINE
                           ? spv_make(m, SpvOpNoLine, 0, 0, nullptr, 0)
                           : spv_make(m, SpvOpExtInst, open->type, spv_new_id(m), SPV_WORDS(open->args[0], op)));
        in_force[position] = nullptr;
    }
}

static struct spv_block *joinable_successor(struct spv_module *m, const struct spv_block *block,
                                            const struct map *headers)
{
    if (!only_branches(block->node))
        return nullptr;
    struct spv_block *next = spv_block_of(m, spv_terminator(block)->args[0]);
    const struct spv_inst *merge = spv_merge_of(next);
    bool is_free = !map_get(headers, (uintptr_t)next) && !(merge && merge->op == SpvOpLoopMerge);
    return is_free && next != block && next->node->predecessors.count == 1 ? next : nullptr;
}

static void join_successors(struct spv_rewriter *rewriter, struct spv_block *block, const struct map *headers)
{
    struct spv_module *m = rewriter->m;
    const struct spv_inst *in_force[POSITION_COUNT] = {};
    if (joinable_successor(m, block, headers))
        spv_each(inst, block)
            follow_position(m, inst, in_force, false);
    for (struct spv_block *next; (next = joinable_successor(m, block, headers));) {
        spv_remove(m, spv_terminator(block));
        close_positions(m, block, next, in_force);
        for (struct spv_inst *inst; (inst = next->first);) {
            spv_unlink(inst);
            spv_insert(m, block, nullptr, inst);
            follow_position(m, inst, in_force, false);
            if (inst->op == SpvOpPhi && inst->count) {
                inst->op = SpvOpCopyObject;
                inst->count = 1;
            }
        }
        spv_forward(rewriter, next->label->id, block->label->id);
        next->node->is_reachable = false;
        spv_remove_block(m, next);
    }
}

bool spv_simplify_flow(struct spv_module *m)
{
    struct spv_rewriter rewriter = {m};
    spv_each_function(function, m) {
        struct spv_flow flow = spv_analyze_flow(m, function);
        if (needs_unreachable_code(m, flow))
            continue;
        if (simplify_branches(m, flow)) {
            rewriter.changed = true;
            flow = spv_analyze_flow(m, function);
        }
        struct map headers = find_structure(m, flow);
        if (remove_unreachable(m, function, flow, &headers)) {
            rewriter.changed = true;
            flow = spv_analyze_flow(m, function);
        }
        for (uint32_t i = 0; i < flow.count; i++)
            if (flow.order[i]->is_reachable)
                join_successors(&rewriter, flow.order[i]->block, &headers);
    }
    return spv_finish_rewriting(&rewriter);
}
