// Keeps the radix tree of shaders/layout.h in step with a set of ranges. Calls no Vulkan. Not thread safe, but shaders
// may read the words meanwhile: a range that stays in the table is accepted at every moment.
#pragma once

#include "layer/range_tree.h"
#include "layer/retired.h"

struct address_table {
    // Set by the owner. `move` returns a new home of `capacity` words that begins with the old one's `used` words, or
    // nullptr. Running work may still read the old home.
    uint32_t *(*move)(void *context, const uint32_t *words, uint32_t used, uint32_t capacity);
    struct work_span (*running)(void *context);
    void *context;
    uint32_t bias; // ADDRESS_BIAS

    uint32_t *words; // nullptr until the table is built; till then only the ranges are kept
    uint32_t used, capacity;
    uint8_t *split_bits; // whether a cell has a node to itself; reading `words` may be slow
    uint32_t far_nodes[2];
    struct range *ranges;
    struct retired retired; // nodes
};

// After a false result, for want of memory or for an address that the top does not cover, the words may refuse good
// addresses. They are still safe to follow.
bool address_table_build(struct address_table *table);
bool address_table_add(struct address_table *table, struct range *range);
bool address_table_remove(struct address_table *table, struct range *range);
void address_table_free(struct address_table *table);
