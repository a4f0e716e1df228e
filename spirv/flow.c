#include "spirv/flow.h"

bool spv_is_terminator(const struct spv_inst *inst)
{
    switch (inst->op) {
    case SpvOpBranch:
    case SpvOpBranchConditional:
    case SpvOpSwitch:
    case SpvOpReturn:
    case SpvOpReturnValue:
    case SpvOpKill:
    case SpvOpUnreachable:
    case SpvOpTerminateInvocation:
    case SpvOpIgnoreIntersectionKHR:
    case SpvOpTerminateRayKHR:
    case SpvOpEmitMeshTasksEXT:
    case SpvOpAbortKHR:
        return true;
    default:
        return false;
    }
}

struct spv_inst *spv_terminator(const struct spv_block *block)
{
    struct spv_inst *inst = block->last;
    while (inst && !spv_is_terminator(inst) &&
           (inst->op == SpvOpExtInst || spv_class_of(inst) == SPV_CLASS_DEBUG ||
            inst->op == SpvOpExtInstWithForwardRefsKHR))
        inst = inst->prev;
    return inst && spv_is_terminator(inst) ? inst : nullptr;
}

struct spv_inst *spv_merge_of(const struct spv_block *block)
{
    struct spv_inst *terminator = spv_terminator(block), *inst = terminator ? terminator->prev : nullptr;
    while (inst && spv_class_of(inst) == SPV_CLASS_DEBUG)
        inst = inst->prev;
    return inst && (inst->op == SpvOpLoopMerge || inst->op == SpvOpSelectionMerge) ? inst : nullptr;
}

struct spv_inst *spv_body_start(const struct spv_block *block)
{
    struct spv_inst *inst = block->first;
    while (inst && (inst->op == SpvOpPhi || inst->op == SpvOpVariable || inst->op == SpvOpUntypedVariableKHR ||
                    spv_class_of(inst) == SPV_CLASS_DEBUG))
        inst = inst->next;
    return inst;
}

bool spv_next_successor(struct spv_operand *operand)
{
    SpvOp op = operand->inst->op;
    if (op != SpvOpBranch && op != SpvOpBranchConditional && op != SpvOpSwitch)
        return false;
    while (spv_next_id(operand))
        if (op == SpvOpBranch || operand->at)
            return true;
    return false;
}

static struct spv_node *node_of(struct spv_module *m, const struct spv_function *function, spv_id label)
{
    struct spv_block *block = spv_block_of(m, label);
    if (block->function != function)
        spv_fail(m, "label %u is in another function", label);
    return block->node;
}

static uint32_t connect_nodes(struct spv_module *m, struct spv_function *function)
{
    uint32_t count = 0;
    spv_each_block(block, function) {
        block->node = spv_new(m, struct spv_node, 1);
        block->node->block = block;
        count++;
    }
    spv_each_block(block, function) {
        spv_each_successor(operand, m, block) {
            struct spv_node *to = node_of(m, function, *operand.word);
            if (to->block == function->first)
                spv_fail(m, "label %u starts a function, and is branched to", *operand.word);
            if (!to->predecessors.count || array_last(&to->predecessors) != block->node) {
                spv_push(m, &to->predecessors, block->node);
                spv_push(m, &block->node->successors, to);
            }
        }
    }
    return count;
}

static struct spv_flow order_nodes(struct spv_module *m, struct spv_node *entry, uint32_t count)
{
    // While a node is on the stack, `order` counts the successors left to visit.
    struct spv_node **nodes = spv_new(m, struct spv_node *, count), **stack = spv_new(m, struct spv_node *, count);
    uint32_t free_end = count, depth = 0;
    for (struct spv_node *next = entry; next || depth;) {
        if (next && !next->is_reachable) {
            next->is_reachable = true;
            next->order = next->successors.count;
            stack[depth++] = next;
        }
        struct spv_node *top = stack[depth - 1];
        next = top->order ? top->successors.items[--top->order] : nullptr;
        if (!next)
            nodes[--free_end] = stack[--depth];
    }
    struct spv_flow flow = {nodes + free_end, count - free_end};
    for (uint32_t i = 0; i < flow.count; i++)
        flow.order[i]->order = i;
    return flow;
}

static struct spv_node *common_dominator(struct spv_node *a, struct spv_node *b)
{
    while (a != b) {
        if (a->order > b->order)
            a = a->dominator;
        else
            b = b->dominator;
    }
    return a;
}

static void find_dominators(struct spv_flow flow)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 1; i < flow.count; i++) {
            struct spv_node *node = flow.order[i], *dominator = nullptr;
            // Latest first: each step then climbs only a little further.
            for (uint32_t p = node->predecessors.count; p--;) {
                struct spv_node *from = node->predecessors.items[p];
                if (from->dominator || from == flow.order[0])
                    dominator = dominator ? common_dominator(dominator, from) : from;
            }
            changed |= node->dominator != dominator;
            node->dominator = dominator;
        }
    }

    // `last_number` first holds the size of the subtree, less one.
    for (uint32_t i = flow.count - 1; i; i--) {
        struct spv_node *node = flow.order[i];
        node->dominator->last_number += node->last_number + 1;
        node->sibling = node->dominator->child;
        node->dominator->child = node;
    }
    for (uint32_t i = 0; i < flow.count; i++) {
        struct spv_node *node = flow.order[i];
        node->last_number += node->first_number;
        uint32_t number = node->first_number + 1;
        for (struct spv_node *child = node->child; child; child = child->sibling) {
            child->first_number = number;
            number += child->last_number + 1;
        }
    }
}

static void find_loops(struct spv_module *m, struct spv_flow flow)
{
    for (uint32_t i = 0; i < flow.count; i++) {
        struct spv_node *node = flow.order[i];
        node->loop = node->dominator ? node->dominator->loop : nullptr;
        while (node->loop && spv_dominates(node->loop->merge, node))
            node->loop = node->loop->outer_loop;
        struct spv_inst *merge = spv_merge_of(node->block);
        if (merge && merge->op == SpvOpLoopMerge) {
            node->merge = node_of(m, node->block->function, merge->args[0]);
            node->loop_merge = merge;
            node->outer_loop = node->loop;
            node->loop = node;
        }
    }
}

struct spv_flow spv_analyze_flow(struct spv_module *m, struct spv_function *function)
{
    if (!function->first)
        return (struct spv_flow){};
    uint32_t count = connect_nodes(m, function);
    struct spv_flow flow = order_nodes(m, function->first->node, count);
    find_dominators(flow);
    find_loops(m, flow);
    return flow;
}

bool spv_is_in_loop(const struct spv_node *node, const struct spv_node *header)
{
    return spv_dominates(header, node) && !spv_dominates(header->merge, node);
}

static void rename_parent(struct spv_block *block, spv_id from, spv_id to)
{
    for (struct spv_inst *inst = block->first, *end = spv_body_start(block); inst != end; inst = inst->next)
        for (uint32_t at = 1; inst->op == SpvOpPhi && at < inst->count; at += 2)
            if (inst->args[at] == from)
                inst->args[at] = to;
}

struct spv_block *spv_cut_block(struct spv_module *m, struct spv_block *block, struct spv_inst *at)
{
    struct spv_block *head = spv_add_block(m, block->function, block, 0);
    struct spv_inst *old_label = block->label;
    block->label = head->label;
    block->label->block = block;
    head->label = old_label;
    head->label->block = head;
    head->node = block->node;
    for (struct spv_inst *inst; (inst = block->first) && inst != at;) {
        spv_unlink(inst);
        spv_insert(m, head, nullptr, inst);
    }
    if (spv_terminator(block))
        spv_each_successor(operand, m, block)
            rename_parent(spv_block_of(m, *operand.word), head->label->id, block->label->id);
    return head;
}

static void end_with_branch(struct spv_module *m, struct spv_block *from, const struct spv_block *to)
{
    spv_insert(m, from, nullptr, spv_make(m, SpvOpBranch, 0, 0, SPV_WORDS(to->label->id)));
}

void spv_free_loop_header(struct spv_module *m, struct spv_block *block)
{
    struct spv_inst *merge = spv_merge_of(block), *terminator = spv_terminator(block);
    if (!merge || merge->op != SpvOpLoopMerge)
        return;
    spv_unlink(merge);
    struct spv_block *header = spv_cut_block(m, block, spv_body_start(block));
    spv_insert(m, header, nullptr, merge);
    end_with_branch(m, header, block);

    if (merge->args[1] == header->label->id) {
        // It was its own continue target. The back edge gets a block of its own for that.
        struct spv_block *latch = spv_add_block(m, block->function, block->next, 0);
        latch->node = block->node;
        spv_unlink(terminator);
        spv_insert(m, latch, nullptr, terminator);
        end_with_branch(m, block, latch);
        merge->args[1] = latch->label->id;
        spv_each_successor(operand, m, latch)
            rename_parent(spv_block_of(m, *operand.word), block->label->id, latch->label->id);
        return;
    }

    bool forks = terminator->op == SpvOpBranchConditional && terminator->args[1] != terminator->args[2];
    spv_each_successor(operand, m, block)
        forks &= *operand.word != merge->args[0] && *operand.word != merge->args[1];
    if (forks) {
        // Only a header may fork with neither a break nor a continue, so this one becomes a selection.
        struct spv_block *never = spv_add_block(m, block->function, spv_block_of(m, merge->args[1]), 0);
        never->node = spv_new(m, struct spv_node, 1);
        spv_insert(m, never, nullptr, spv_make(m, SpvOpUnreachable, 0, 0, nullptr, 0));
        spv_insert(m, block, terminator, spv_make(m, SpvOpSelectionMerge, 0, 0, SPV_WORDS(never->label->id, 0)));
    }
}
