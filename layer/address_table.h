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

    uint32_t *words;
    uint32_t used, capacity;
    uint8_t *inner_bits; // so that the host need not read `words`, which may be slow
    struct range *ranges;
    struct retired retired; // nodes
};

// After a false result, for want of memory or of a top slot, the words must no longer be trusted.
bool address_table_init(struct address_table *table);
bool address_table_add(struct address_table *table, struct range *range);
bool address_table_remove(struct address_table *table, struct range *range);
void address_table_free(struct address_table *table);
