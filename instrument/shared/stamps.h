// A record in the shadow says when an access happened, who made it, and where. From its top bit down:
//
//     epoch      workgroup barriers passed, from 1; races are no longer found once it is full
//     subgroup
//     turn       subgroup barriers passed within the epoch; likewise
//     lane
//     site       which of the shader's accesses
//
// Records are merged by taking the larger, so stale ones give way by themselves and no order of invocations loses one
// that matters. A shader with no subgroup barriers counts each invocation as a subgroup of one.
#pragma once

#include "instrument/shared/shadow.h"

enum {
    CLOCK_WORDS = 32 // at the start of the shadow: the latest turn of each subgroup
};

struct stamp_layout {
    uint32_t workgroup_size[3];
    uint32_t site_bits, turn_bits, epoch_shift;
};

struct stamps {
    struct stamp_layout layout;
    spv_id variable; // the invocation's present record, with a site of zero
    // Values of the prologue.
    spv_id subgroup_mask, turn_mask, lane_mask, first_turn, clock;
    spv_id subgroup_size; // for describe_record
};

// Sets them up in the prologue.
void stamps_open(struct guard *g, struct stamps *stamps, const uint32_t workgroup_size[3], uint32_t site_count,
                 bool has_subgroups);
void stamps_pass_barrier(struct guard *g, const struct stamps *stamps, const struct shadow *shadow,
                         struct spv_inst *barrier);

// The rest emit at the cursor `g->b`.

// The record with the order of invocations reversed, or back again. Merging these keeps the lowest invocation.
spv_id stamps_mirror(struct guard *g, const struct stamps *stamps, spv_id record);
// Whether the record is another invocation's, with no barrier between it and `now`. With `is_collective`, the whole
// subgroup makes the present access together.
spv_id stamps_are_concurrent(struct guard *g, const struct stamps *stamps, spv_id record, spv_id now,
                             bool is_collective);

// Sets the other invocation of the finding.
void describe_record(struct description *d, const struct stamp_layout *layout, uint32_t record, uint32_t subgroup_size);
