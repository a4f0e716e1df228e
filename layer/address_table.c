#include "layer/address_table.h"

#include "layer/shared_words.h"
#include "shaders/layout.h"

#include <string.h>

enum {
    TOP_NODE_WORDS = 4096,
    NODE_WORDS = 256,
    COARSE_SHIFT = 20,
    FINE_SHIFT = 4,
    FIRST_CAPACITY = 1 << 17,
    LAST_CAPACITY = 1 << 28, // all that a top word can name
};

// One pass over the cells that a range touches, in rising order.
struct sweep {
    struct address_table *table;
    uint64_t first, last; // addresses
    uint64_t reach;       // of the ranges that begin at or before the current cell
    uint64_t last_same;   // the last address with that reach
    bool has_begun, has_failed;
};

static bool is_inner(const struct address_table *table, uint32_t at)
{
    return table->inner_bits[at / 8] >> at % 8 & 1;
}

static void set_cell(struct address_table *table, uint32_t at, uint32_t value)
{
    bool inner = value > ADDRESS_FAR;
    if (inner)
        shared_publish(&table->words[at], value); // after the node's contents
    else
        __atomic_store_n(&table->words[at], value, __ATOMIC_RELAXED);
    if (inner != is_inner(table, at))
        table->inner_bits[at / 8] ^= 1u << at % 8;
}

static bool reserve(struct address_table *table, uint32_t needed)
{
    if (needed <= table->capacity)
        return true;
    uint32_t capacity = MAX(table->capacity * 2, FIRST_CAPACITY);
    uint8_t *bits = capacity <= LAST_CAPACITY ? realloc(table->inner_bits, capacity / 8) : nullptr;
    if (!bits)
        return false;
    memset(bits + table->capacity / 8, 0, (capacity - table->capacity) / 8);
    table->inner_bits = bits;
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
        if (is_inner(table, at))
            retire_node(table, -table->words[at], work);
    memset(table->inner_bits + node / 8, 0, NODE_WORDS / 8);
    retired_add(&table->retired, node, work);
}

static void seek(struct sweep *sweep, uint64_t address)
{
    if (sweep->has_begun && address <= sweep->last_same)
        return;
    sweep->has_begun = true;
    sweep->reach = range_reach(sweep->table->ranges, address | 15);
    const struct range *next = range_first_past(sweep->table->ranges, sweep->reach);
    sweep->last_same = next ? (next->begin & ~(uint64_t)15) - 1 : UINT64_MAX;
}

static bool split_cell(struct address_table *table, uint32_t at)
{
    uint32_t node = take_node(table), leaf = table->words[at];
    if (!node)
        return false;
    for (uint32_t i = 0; i < NODE_WORDS; i++)
        table->words[node + i] = leaf;
    set_cell(table, at, -node);
    return true;
}

static void make_leaf(struct sweep *sweep, uint32_t at, uint64_t begin)
{
    struct address_table *table = sweep->table;
    uint32_t old_node = is_inner(table, at) ? -table->words[at] : 0;
    uint64_t origin = begin >> COARSE_SHIFT << COARSE_SHIFT;
    set_cell(table, at, sweep->reach > begin ? (uint32_t)MIN(sweep->reach - origin, ADDRESS_FAR) : 0);
    if (old_node)
        retire_node(table, old_node, table->running(table->context));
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
        if (shift == FINE_SHIFT || sweep->last_same >= begin + (((uint64_t)1 << shift) - 1))
            make_leaf(sweep, at, begin);
        else if (is_inner(table, at) || split_cell(table, at))
            refresh_node(sweep, -table->words[at], NODE_WORDS, begin, shift - 8);
        else
            sweep->has_failed = true;
    }
}

static uint32_t top_node(struct address_table *table, uint32_t high)
{
    uint32_t at = ADDRESS_TOP + (high & 0xFFFF), tag = high & 0xFFFF0000, top = table->words[at];
    if (top)
        return (top & 0xFFFF0000) == tag ? (top & 0xFFFF) * TOP_NODE_WORDS : 0;
    uint32_t node = append_node(table, TOP_NODE_WORDS);
    if (node) {
        memset(table->words + node, 0, TOP_NODE_WORDS * sizeof(uint32_t));
        shared_publish(&table->words[at], tag | node / TOP_NODE_WORDS);
    }
    return node;
}

static bool refresh(struct address_table *table, const struct range *range)
{
    if (!table->words || range->end <= range->begin)
        return false;
    struct sweep sweep = {table, range->begin, range->end - 1};
    for (uint64_t high = sweep.first >> 32; high <= sweep.last >> 32; high++) {
        uint32_t node = top_node(table, (uint32_t)high);
        if (!node)
            return false;
        refresh_node(&sweep, node, TOP_NODE_WORDS, high << 32, COARSE_SHIFT);
    }
    return !sweep.has_failed;
}

bool address_table_init(struct address_table *table)
{
    if (!reserve(table, ADDRESS_NODES))
        return false;
    memset(table->words, 0, ADDRESS_NODES * sizeof(uint32_t));
    table->used = ADDRESS_NODES;
    return true;
}

bool address_table_add(struct address_table *table, struct range *range)
{
    range_insert(&table->ranges, range);
    return refresh(table, range);
}

bool address_table_remove(struct address_table *table, struct range *range)
{
    range_remove(&table->ranges, range);
    return refresh(table, range);
}

void address_table_free(struct address_table *table)
{
    free(table->inner_bits);
    retired_free(&table->retired);
}
