// What part of workgroup memory an access touches. It is measured in units: bytes under an explicit layout, and else
// scalars, since nothing can then overlap.
#pragma once

#include "instrument/access.h"

struct term {
    spv_id index;
    uint32_t units; // from one element to the next
};

struct footprint {
    const struct spv_inst *variable;
    bool is_in_block;
    // It starts at the sum of `offset` and the terms, which are the holes in the site's path.
    uint32_t offset;
    ARRAY(struct term) terms;
    uint32_t length, lines; // it is one or more lines of units
    spv_id stride;          // from line to line; 0 if there is one line
    uint32_t grain;         // divides every offset and length that it can have
    // Nonzero if the indices are the local invocation's own numbers. Two accesses that have the same value here can
    // only meet within one invocation.
    uint64_t ownership;
    spv_id is_outside; // an index leaves its array, so that nothing is touched
};

// At the cursor. False if the access cannot be followed.
bool measure_footprint(struct guard *g, const struct memory_access *access, struct footprint *footprint);
// Of a variable; 0 if it is not known.
uint64_t units_in_variable(struct spv_module *m, const struct spv_inst *variable);

uint32_t common_divisor(uint32_t a, uint32_t b);
