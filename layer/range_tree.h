// Address ranges that may overlap, nest or be equal, ordered by their beginnings. Each operation takes logarithmic
// time. The caller owns the ranges. Not thread safe.
#pragma once

#include <stdint.h>

struct range {
    uint64_t begin, end;
    uint64_t farthest; // end in this subtree
    struct range *left, *right;
    uint32_t flat_nodes[2][2]; // for the address table
};

void range_insert(struct range **tree, struct range *range); // with `begin` and `end` set
void range_remove(struct range **tree, struct range *range);

// The farthest end of any range that begins at or before `address`; 0 if none does.
uint64_t range_reach(const struct range *tree, uint64_t address);
// Of the ranges that end after `address`, the one that begins first; nullptr if there is none.
struct range *range_first_past(struct range *tree, uint64_t address);
