// Control flow: terminators, dominators, loops, and cutting blocks.
#pragma once

#include "spirv/module.h"

bool spv_is_terminator(const struct spv_inst *inst);
struct spv_inst *spv_terminator(const struct spv_block *block);
// Its OpLoopMerge or OpSelectionMerge, or nullptr.
struct spv_inst *spv_merge_of(const struct spv_block *block);
// The first instruction that is no phi, variable or line.
struct spv_inst *spv_body_start(const struct spv_block *block);

bool spv_next_successor(struct spv_operand *operand);
// Each label that the block branches to, as `*operand.word`. A label may come more than once.
#define spv_each_successor(operand, m, block)                                                                          \
    for (struct spv_operand operand = spv_operands(m, spv_terminator(block)); spv_next_successor(&operand);)

// A block as it was when its function was analysed.
struct spv_node {
    struct spv_block *block;
    ARRAY(struct spv_node *) predecessors, successors; // without repeats
    bool is_reachable;
    // The rest is set only if it is reachable.
    uint32_t order;                      // its place in reverse post-order
    struct spv_node *dominator;          // immediate; nullptr for the entry
    struct spv_node *child, *sibling;    // in the dominator tree
    uint32_t first_number, last_number;  // of its subtree there
    struct spv_node *loop;               // header of the innermost loop that holds it; a header is in its own loop
    struct spv_node *outer_loop, *merge; // of a loop header
    struct spv_inst *loop_merge;         // its OpLoopMerge
};

struct spv_flow {
    struct spv_node **order; // the reachable blocks in reverse post-order
    uint32_t count;
};

// Sets `node` in each block. Both pieces of a block that is cut later keep its node.
struct spv_flow spv_analyze_flow(struct spv_module *m, struct spv_function *function);

static inline bool spv_dominates(const struct spv_node *a, const struct spv_node *b)
{
    return a->is_reachable && b->is_reachable && a->first_number <= b->first_number &&
           b->first_number <= a->last_number;
}

bool spv_is_in_loop(const struct spv_node *node, const struct spv_node *header);

// Moves the label and all before `at` to a new block, which it returns with no terminator. The old block keeps the
// rest under a new label, which the phis of its successors now name. `at` is nullptr to cut an unfinished block at its
// end. The cost is that of the first piece, so cutting a block from front to back is linear.
struct spv_block *spv_cut_block(struct spv_module *m, struct spv_block *block, struct spv_inst *at);
// Leaves only the phis and OpLoopMerge in a loop header, so that the rest, which stays in `block`, may be cut.
// Does nothing to any other block.
void spv_free_loop_header(struct spv_module *m, struct spv_block *block);
