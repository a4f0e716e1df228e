#include "instrument/shared/stamps.h"

#include "instrument/invocation.h"
#include "instrument/shared/phases.h"

enum {
    MOST_SITE_BITS = 10,
    MOST_LANE_BITS = 7,
};

static uint32_t bits_for(uint32_t largest)
{
    return largest ? 32 - (uint32_t)__builtin_clz(largest) : 0;
}

static uint32_t first_epoch(const struct stamps *stamps)
{
    return 1u << stamps->layout.epoch_shift;
}

void stamps_open(struct guard *g, struct stamps *stamps, const uint32_t workgroup_size[3], uint32_t site_count,
                 bool has_subgroups)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->prologue;
    const uint32_t *size = workgroup_size;
    uint32_t site_bits = MIN(bits_for(site_count), MOST_SITE_BITS);
    uint32_t who_bits = MAX(bits_for(size[0] * size[1] * size[2] - 1), has_subgroups ? MOST_LANE_BITS : 0);
    uint32_t turn_bits = has_subgroups ? (32 - site_bits - who_bits) * 2 / 5 : 0;
    stamps->layout =
        (struct stamp_layout){{size[0], size[1], size[2]}, site_bits, turn_bits, site_bits + who_bits + turn_bits};

    spv_id index = guard_built_in(g, b, SpvBuiltInLocalInvocationIndex, 1);
    spv_id subgroup = index, lane = spv_u32(m, 0), lanes = stamps->subgroup_size = spv_u32(m, 1);
    if (has_subgroups) {
        guard_require_subgroups(g);
        subgroup = guard_built_in(g, b, SpvBuiltInSubgroupId, 1);
        lane = guard_built_in(g, b, SpvBuiltInSubgroupLocalInvocationId, 1);
        lanes = guard_built_in(g, b, SpvBuiltInSubgroupSize, 1);
        // The host can name an invocation by its subgroup and lane only if the driver deals them out in order.
        spv_id place = spv_binary(b, SpvOpIAdd, spv_binary(b, SpvOpIMul, subgroup, lanes), lane);
        stamps->subgroup_size = spv_select(b, spv_compare(b, SpvOpIEqual, place, index), lanes, spv_u32(m, 0));
        stamps->clock = spv_binary_with(b, SpvOpUMod, subgroup, CLOCK_WORDS);
    }
    stamps->first_turn = spv_binary_with(b, SpvOpIMul, lanes, 1u << site_bits);
    spv_id first_subgroup = spv_binary_with(b, SpvOpIMul, stamps->first_turn, 1u << turn_bits);
    stamps->lane_mask = spv_binary_with(b, SpvOpISub, stamps->first_turn, 1u << site_bits);
    stamps->turn_mask = spv_binary(b, SpvOpISub, first_subgroup, stamps->first_turn);
    stamps->subgroup_mask = spv_binary(b, SpvOpISub, spv_u32(m, first_epoch(stamps)), first_subgroup);

    spv_id who =
        spv_binary(b, SpvOpBitwiseAnd, spv_binary(b, SpvOpIMul, subgroup, first_subgroup), stamps->subgroup_mask);
    who = spv_binary(b, SpvOpBitwiseOr, who, spv_binary_with(b, SpvOpIMul, lane, 1u << site_bits));
    stamps->variable = guard_private_variable(g, spv_type_u32(m));
    spv_store(b, stamps->variable, spv_binary_with(b, SpvOpBitwiseOr, who, first_epoch(stamps)));
}

static spv_id masked(struct guard *g, spv_id word, spv_id prologue_mask)
{
    return spv_binary(&g->b, SpvOpBitwiseAnd, word, guard_import(g, &g->b, prologue_mask));
}

static spv_id has_epochs_left(struct guard *g, const struct stamps *stamps, spv_id now)
{
    return spv_compare_with(&g->b, SpvOpULessThan, now, 0u - first_epoch(stamps));
}

static spv_id has_turns_left(struct guard *g, const struct stamps *stamps, spv_id now)
{
    spv_id last = guard_import(g, &g->b, stamps->turn_mask);
    return spv_compare(&g->b, SpvOpINotEqual, masked(g, now, stamps->turn_mask), last);
}

static spv_id without_turn(struct guard *g, const struct stamps *stamps, spv_id now)
{
    return stamps->layout.turn_bits ? spv_binary(&g->b, SpvOpISub, now, masked(g, now, stamps->turn_mask)) : now;
}

// Only the active invocations pass a subgroup barrier, so their counts may differ. All go on from the highest.
static spv_id next_turn(struct guard *g, const struct stamps *stamps, const struct shadow *shadow,
                        struct spv_inst *barrier, spv_id now)
{
    struct spv_builder *b = &g->b;
    spv_id step =
        spv_select(b, has_turns_left(g, stamps, now), guard_import(g, b, stamps->first_turn), spv_u32(g->m, 0));
    spv_id turn = spv_binary(b, SpvOpIAdd, masked(g, now, stamps->turn_mask), step);
    spv_id epoch = spv_binary_with(b, SpvOpBitwiseAnd, now, 0u - first_epoch(stamps));
    spv_id clock = guard_import(g, b, stamps->clock);
    shadow_raise(g, shadow, clock, spv_binary(b, SpvOpBitwiseOr, epoch, turn));
    *b = spv_after(g->m, barrier);
    turn = masked(g, shadow_load(g, shadow, clock), stamps->turn_mask);
    return spv_binary(b, SpvOpBitwiseOr, without_turn(g, stamps, now), turn);
}

void stamps_pass_barrier(struct guard *g, const struct stamps *stamps, const struct shadow *shadow,
                         struct spv_inst *barrier)
{
    struct spv_builder *b = &g->b;
    *b = spv_before(g->m, barrier);
    spv_id now = spv_load(b, stamps->variable);
    if (is_barrier(g->m, barrier, SpvScopeSubgroup)) {
        now = next_turn(g, stamps, shadow, barrier, now);
    } else {
        spv_id next = spv_binary_with(b, SpvOpIAdd, without_turn(g, stamps, now), first_epoch(stamps));
        now = spv_select(b, has_epochs_left(g, stamps, now), next, now);
    }
    spv_store(b, stamps->variable, now);
}

spv_id stamps_mirror(struct guard *g, const struct stamps *stamps, spv_id record)
{
    struct spv_builder *b = &g->b;
    spv_id subgroups = guard_import(g, b, stamps->subgroup_mask);
    return spv_binary(b, SpvOpBitwiseXor, record,
                      spv_binary(b, SpvOpBitwiseOr, subgroups, guard_import(g, b, stamps->lane_mask)));
}

spv_id stamps_are_concurrent(struct guard *g, const struct stamps *stamps, spv_id record, spv_id now,
                             bool is_collective)
{
    struct spv_builder *b = &g->b;
    spv_id difference = spv_binary(b, SpvOpBitwiseXor, record, now);
    spv_id are_apart = spv_compare_with(b, SpvOpINotEqual, masked(g, difference, stamps->subgroup_mask), 0);
    if (stamps->layout.turn_bits && !is_collective) {
        spv_id is_other_lane = spv_compare_with(b, SpvOpINotEqual, masked(g, difference, stamps->lane_mask), 0);
        spv_id is_same_turn = spv_compare_with(b, SpvOpIEqual, masked(g, difference, stamps->turn_mask), 0);
        is_same_turn = spv_and(b, is_same_turn, has_turns_left(g, stamps, now));
        are_apart = spv_or(b, are_apart, spv_and(b, is_other_lane, is_same_turn));
    }
    spv_id is_same_epoch = spv_compare_with(b, SpvOpULessThan, difference, first_epoch(stamps));
    is_same_epoch = spv_and(b, is_same_epoch, has_epochs_left(g, stamps, now));
    return spv_and(b, is_same_epoch, are_apart);
}

void describe_record(struct description *d, const struct stamp_layout *layout, uint32_t record, uint32_t subgroup_size)
{
    if (!subgroup_size)
        return;
    uint32_t who = (record & ((1u << layout->epoch_shift) - 1)) >> layout->site_bits;
    uint32_t index = (who / subgroup_size >> layout->turn_bits) * subgroup_size + who % subgroup_size;
    struct invocation *other = &d->finding->other.invocation;
    *other = d->finding->invocation;
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t size = layout->workgroup_size[axis];
        other->id[axis] += index % size - other->id[axis] % size;
        index /= size;
    }
}
