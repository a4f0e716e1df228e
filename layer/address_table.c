#include "layer/address_table.h"

#include "layer/shared_words.h"
#include "shaders/layout.h"

#include <string.h>

enum {
    COARSE_WORDS = 4096,
    NODE_WORDS = 256,
    COARSE_SHIFT = 20,
    MIDDLE_SHIFT = 12,
    FINE_SHIFT = 4,
    FIRST_CAPACITY = 3 << 16,
    LAST_CAPACITY = 3 << 27,
};

// One pass over the cells from `first` to `last`, in rising order.
struct sweep {
    struct address_table *table;
    uint64_t first, last; // addresses
    uint64_t reach;       // of the ranges that begin at or before the current cell
    uint64_t last_same;   // the last address with that reach
    struct range *holder; // a range that ends there, once one is needed
    bool has_begun, has_failed;
};

static bool is_split(const struct address_table *table, uint32_t at)
{
    return table->split_bits[at / 8] >> at % 8 & 1;
}

static bool reserve(struct address_table *table, uint32_t needed)
{
    if (needed <= table->capacity)
        return true;
    uint32_t capacity = MAX(table->capacity * 2, FIRST_CAPACITY);
    uint8_t *bits = capacity <= LAST_CAPACITY ? realloc(table->split_bits, capacity / 8) : nullptr;
    if (!bits)
        return false;
    memset(bits + table->capacity / 8, 0, (capacity - table->capacity) / 8);
    table->split_bits = bits;
    uint32_t *words = table->move(table->context, table->words, table->used, capacity);
    if (!words)
        return false;
    table->words = words;
    table->capacity = capacity;
    return true;
}

// A node aligned to its size; 0 when memory runs out.
static uint32_t append_node(struct address_table *table, uint32_t size)
{
    uint32_t offset = (table->used + size - 1) & ~(size - 1);
    if (!reserve(table, offset + size))
        return 0;
    table->used = offset + size;
    return offset;
}

static uint32_t take_node(struct address_table *table)
{
    uint32_t offset = retired_take(&table->retired, table->running(table->context));
    return offset ? offset : append_node(table, NODE_WORDS);
}

// The node's words stay as they are, for work that is still reading them.
static void retire_node(struct address_table *table, uint32_t node, struct work_span work)
{
    for (uint32_t at = node; at < node + NODE_WORDS; at++)
        if (is_split(table, at))
            retire_node(table, table->words[at], work);
    memset(table->split_bits + node / 8, 0, NODE_WORDS / 8);
    retired_add(&table->retired, node, work);
}

static void set_cell(struct address_table *table, uint32_t at, uint32_t node, bool splits)
{
    uint32_t old_node = is_split(table, at) ? table->words[at] : 0;
    shared_store(&table->words[at], node);
    if (splits != is_split(table, at))
        table->split_bits[at / 8] ^= 1u << at % 8;
    if (old_node)
        retire_node(table, old_node, table->running(table->context));
}

static void seek(struct sweep *sweep, uint64_t address)
{
    if (sweep->has_begun && address <= sweep->last_same)
        return;
    sweep->has_begun = true;
    sweep->holder = nullptr;
    sweep->reach = range_reach(sweep->table->ranges, address | 15);
    const struct range *next = range_first_past(sweep->table->ranges, sweep->reach);
    sweep->last_same = next ? (next->begin & ~(uint64_t)15) - 1 : UINT64_MAX;
}

static uint32_t leaf_at(const struct sweep *sweep, uint64_t address)
{
    uint64_t origin = address - address % ADDRESS_SPAN;
    return sweep->reach > address ? (uint32_t)MIN(sweep->reach - origin, ADDRESS_FAR) : 0;
}

static uint32_t keep_filled(struct sweep *sweep, uint32_t *node, uint32_t value)
{
    if (*node || !value)
        return *node;
    *node = take_node(sweep->table);
    sweep->has_failed |= !*node;
    for (uint32_t i = 0; *node && i < NODE_WORDS; i++)
        sweep->table->words[*node + i] = value;
    shared_fence();
    return *node;
}

// For a cell in which no range begins: a node whose every path ends in the same leaf. It belongs to a range that holds
// the cell's start, so it is in use no longer than that range lives. A range has such leaves in at most two spans.
static uint32_t flat_node(struct sweep *sweep, uint64_t begin, uint32_t shift)
{
    uint32_t leaf = leaf_at(sweep, begin);
    if (leaf && !sweep->holder)
        sweep->holder = range_first_past(sweep->table->ranges, sweep->reach - 1);
    if (!leaf || !sweep->holder)
        return 0;
    uint32_t *nodes = leaf == ADDRESS_FAR ? sweep->table->far_nodes : sweep->holder->flat_nodes[leaf > ADDRESS_SPAN];
    uint32_t fine = keep_filled(sweep, &nodes[0], leaf);
    return shift == MIDDLE_SHIFT ? fine : keep_filled(sweep, &nodes[1], fine);
}

static void refresh_node(struct sweep *sweep, uint32_t node, uint32_t count, uint64_t node_begin, uint32_t shift);

static uint32_t split_node(struct sweep *sweep, uint64_t begin, uint32_t shift)
{
    uint32_t node = take_node(sweep->table);
    struct sweep whole = *sweep;
    whole.first = 0;
    whole.last = UINT64_MAX;
    if (node)
        refresh_node(&whole, node, NODE_WORDS, begin, shift - 8);
    shared_fence();
    sweep->has_failed = whole.has_failed || !node;
    return node;
}

// Brings up to date those of a node's `count` cells, each of 2^shift bytes, that the sweep touches.
static void refresh_node(struct sweep *sweep, uint32_t node, uint32_t count, uint64_t node_begin, uint32_t shift)
{
    struct address_table *table = sweep->table;
    uint64_t first = sweep->first > node_begin ? (sweep->first - node_begin) >> shift : 0;
    uint64_t last = MIN((sweep->last - node_begin) >> shift, count - 1);
    for (uint64_t i = first; i <= last; i++) {
        uint32_t at = node + (uint32_t)i;
        uint64_t begin = node_begin + (i << shift);
        seek(sweep, begin);
        if (shift == FINE_SHIFT) {
            shared_store(&table->words[at], leaf_at(sweep, begin));
        } else if (sweep->last_same >= begin + (((uint64_t)1 << shift) - 1)) {
            set_cell(table, at, flat_node(sweep, begin, shift), false);
        } else if (is_split(table, at)) {
            refresh_node(sweep, table->words[at], NODE_WORDS, begin, shift - 8);
        } else {
            uint32_t split = split_node(sweep, begin, shift);
            set_cell(table, at, split, split);
        }
    }
}

static uint32_t coarse_node(struct address_table *table, uint32_t high)
{
    uint32_t at = high + table->bias;
    if (at < ADDRESS_ZEROS || at >= ADDRESS_LAST_TOP)
        return 0;
    uint32_t node = table->words[at];
    if (!node && (node = append_node(table, COARSE_WORDS))) {
        memset(table->words + node, 0, COARSE_WORDS * sizeof(uint32_t));
        shared_publish(&table->words[at], node);
    }
    return node;
}

static bool refresh(struct address_table *table, uint64_t first, uint64_t last)
{
    struct sweep sweep = {table, first, last, .has_failed = last < first};
    for (uint64_t high = first >> 32; high <= last >> 32; high++) {
        uint32_t node = coarse_node(table, (uint32_t)high);
        if (node)
            refresh_node(&sweep, node, COARSE_WORDS, high << 32, COARSE_SHIFT);
        sweep.has_failed |= !node;
    }
    return !sweep.has_failed;
}

bool address_table_build(struct address_table *table)
{
    if (!reserve(table, ADDRESS_LAST_TOP + 1))
        return false;
    table->used = ADDRESS_LAST_TOP + 1;
    memset(table->words, 0, table->used * sizeof(uint32_t));

    bool is_whole = true;
    uint64_t last = 0;
    for (struct range *range = range_first_past(table->ranges, 0); range;
         range = last < UINT64_MAX ? range_first_past(table->ranges, last + 1) : nullptr) {
        uint64_t first = MAX(range->begin, last);
        last = (range->end - 1) | ((1u << COARSE_SHIFT) - 1);
        is_whole &= refresh(table, first, last);
    }
    return is_whole;
}

bool address_table_add(struct address_table *table, struct range *range)
{
    memset(range->flat_nodes, 0, sizeof(range->flat_nodes));
    range_insert(&table->ranges, range);
    return !table->words || refresh(table, range->begin, range->end - 1);
}

bool address_table_remove(struct address_table *table, struct range *range)
{
    range_remove(&table->ranges, range);
    bool is_whole = !table->words || refresh(table, range->begin, range->end - 1);
    for (uint32_t i = 0; i < sizeof(range->flat_nodes) / sizeof(uint32_t); i++)
        if (range->flat_nodes[i / 2][i % 2])
            retired_add(&table->retired, range->flat_nodes[i / 2][i % 2], table->running(table->context));
    return is_whole;
}

void address_table_free(struct address_table *table)
{
    free(table->split_bits);
    retired_free(&table->retired);
}
