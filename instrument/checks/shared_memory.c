// shared-race and shared-uninitialized. The shadow has, for each cell of workgroup memory, the record of its latest
// plain write, and for each other kind of access those of the highest and the lowest invocation that made one. An
// access leaves its own record, then looks at those it could conflict with, so the later of any two sees the earlier.
// Kinds that barriers plainly keep apart get no records and no tests.
#include "instrument/checks/checks.h"
#include "instrument/invocation.h"
#include "instrument/shared/footprint.h"
#include "instrument/shared/stamps.h"
#include "instrument/shared/survey.h"
#include "spirv/entry.h"

#include <string.h>

enum kind {
    WRITE,
    READ,
    ATOMIC_WRITE,
    ATOMIC_READ,
    KINDS
};

static const bool conflicts[KINDS][KINDS] = {
    [WRITE] = {true, true, true, true},
    [READ] = {[WRITE] = true, [ATOMIC_WRITE] = true},
    [ATOMIC_WRITE] = {[WRITE] = true, [READ] = true},
    [ATOMIC_READ] = {[WRITE] = true},
};

enum {
    MOST_INVOCATIONS = 4096,
    MOST_UNROLLED_CELLS = 4,
    WRITTEN = 1, // a record of no epoch, which conflicts with nothing
};

enum {
    VALUE_CELL, // less the constant part
    VALUE_RECORD,
    VALUE_SUBGROUP_SIZE,
};

// A variable, or all the blocks, which overlap.
struct region {
    uint64_t units;
    uint32_t grain, cells;
    bool is_zeroed;
    uint64_t phases[KINDS];         // in which each kind of access happens
    uint64_t ownership;             // the first that one of its accesses has
    uint64_t foreign_phases[KINDS]; // of the accesses with any other
    uint32_t planes[KINDS];         // where that kind's records start in the shadow; 0 if it has none
};

struct touch {
    struct spv_inst *inst;
    spv_id result;
    enum access access;
    enum kind kind;
    bool is_collective, needs_value;
    uint64_t phases;
    struct region *region;
    struct footprint footprint;
    const char *variable, *path;
};

struct shared {
    struct survey survey;
    ARRAY(struct touch) touches;
    bool has_hidden_writes, has_collectives;
    bool finds_races, finds_unwritten;
    struct shadow shadow;
    struct stamps stamps;
};

// For the host: the accesses that records name, counted from 1.
struct recorded_site {
    uint32_t instruction;
    enum access access;
};

struct detail {
    struct stamp_layout layout;
    const struct recorded_site *sites;
    uint32_t site_count;
    const struct term *terms;
    uint32_t term_count, grain;
};

static struct shared *shared_of(struct guard *g)
{
    static const char shared;
    return guard_memo(g, &shared, struct shared, 0);
}

// Findings

static const char *describe_place(struct description *d)
{
    const struct detail *detail = d->site->detail;
    const char *path = d->site->path;
    uint32_t units = d->values[VALUE_CELL] * detail->grain;
    for (uint32_t i = 0; i < detail->term_count; i++) {
        uint32_t stride = MAX(detail->terms[i].units, 1);
        const char *hole = path ? strchr(path, PATH_HOLE) : nullptr;
        if (hole)
            path = arena_printf(d->arena, "%.*s%u%s", (int)(hole - path), path, units / stride, hole + 1);
        d->finding->index = NUMBER(units / stride);
        units %= stride;
    }
    d->finding->resource.path = path;
    return path ? arena_printf(d->arena, "shared \"%s\"", path) : "workgroup memory";
}

static void describe_unwritten(struct description *d)
{
    describe_as(d, "%s of %s, which nothing has written", access_name(d->finding->access), describe_place(d));
}

static void describe_race(struct description *d)
{
    const struct detail *detail = d->site->detail;
    struct finding *finding = d->finding;
    uint32_t record = d->values[VALUE_RECORD], number = record & ((1u << detail->layout.site_bits) - 1);
    enum access other = ACCESS_NONE;
    if (number && number <= detail->site_count) {
        other = detail->sites[number - 1].access;
        finding->other.instruction = NUMBER(detail->sites[number - 1].instruction);
    }
    describe_record(d, &detail->layout, record, d->values[VALUE_SUBGROUP_SIZE]);
    describe_as(d, "%s of %s races with another invocation's %s: no barrier lies between them",
                access_name(finding->access), describe_place(d), access_name(other));
    finding->vuid = finding->access == ACCESS_ATOMIC  ? "SharedMemoryDataRace-RaceOnAtomic"
                    : other == ACCESS_ATOMIC          ? "SharedMemoryDataRace-RaceOnLoadStoreVsAtomic"
                    : finding->access == ACCESS_WRITE ? "SharedMemoryDataRace-RaceOnStore"
                                                      : "SharedMemoryDataRace-RaceOnLoad";
}

// Collecting

static void add_variable(struct spv_module *m, struct region *region, const struct spv_inst *variable)
{
    uint64_t units = units_in_variable(m, variable);
    region->units = MAX(region->units, units);
    region->is_zeroed |= variable->count > (variable->op == SpvOpVariable ? 1 : 2);
}

static struct region *region_of(struct guard *g, const struct footprint *footprint)
{
    static const char regions;
    struct region *region =
        guard_memo(g, &regions, struct region, footprint->is_in_block ? 0 : footprint->variable->id);
    if (region->units)
        return region;
    if (!footprint->is_in_block)
        add_variable(g->m, region, footprint->variable);
    else
        spv_each(inst, &g->m->sections[SPV_GLOBALS])
            if (spv_is_variable(inst) && inst->args[0] == SpvStorageClassWorkgroup)
                add_variable(g->m, region, inst);
    return region;
}

static bool is_by_owner(const struct touch *touch)
{
    return touch->footprint.ownership && touch->footprint.ownership == touch->region->ownership;
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    struct shared *shared = shared_of(g);
    if (access->place.storage != SpvStorageClassWorkgroup || !shared->survey.phases)
        return;
    SpvOp op = g->inst->op;
    struct touch touch = {
        .inst = g->inst,
        .result = g->inst->id,
        .access = access->kind,
        .kind = access->kind == ACCESS_WRITE  ? WRITE
                : access->kind == ACCESS_READ ? READ
                : op == SpvOpAtomicLoad       ? ATOMIC_READ
                                              : ATOMIC_WRITE,
        .is_collective = access->is_matrix,
        .needs_value = access->kind != ACCESS_WRITE && op != SpvOpAtomicStore && op != SpvOpAtomicExchange,
        .phases = shared->survey.phases[g->inst->index],
    };
    if (!measure_footprint(g, access, &touch.footprint)) {
        shared->has_hidden_writes |= touch.kind == WRITE || touch.kind == ATOMIC_WRITE;
        access->tally.unchecked = "an access to workgroup memory cannot be traced to its cells";
        return;
    }
    if (shared->survey.synchronizes_by_atomics && guard_wants(g, CHECK_SHARED_RACE))
        access->tally.unchecked = "races are not looked for where atomics order workgroup memory";
    access->tally.is_guarded = true;

    struct site named = {};
    place_name_site(g, &access->place, &named);
    touch.variable = named.variable;
    touch.path = named.path;
    touch.region = region_of(g, &touch.footprint);
    touch.region->grain = common_divisor(touch.region->grain, touch.footprint.grain);
    touch.region->phases[touch.kind] |= touch.phases;
    if (!touch.region->ownership)
        touch.region->ownership = touch.footprint.ownership;
    if (!is_by_owner(&touch))
        touch.region->foreign_phases[touch.kind] |= touch.phases;
    shared->has_collectives |= touch.is_collective;
    spv_push(g->m, &shared->touches, touch);
}

// Planning

static bool may_race_with(const struct shared *shared, const struct touch *touch, enum kind kind)
{
    const uint64_t *phases = is_by_owner(touch) ? touch->region->foreign_phases : touch->region->phases;
    return shared->finds_races && conflicts[touch->kind][kind] && touch->phases & phases[kind];
}

static bool is_recorded(const struct shared *shared, const struct touch *touch)
{
    bool may_race = false;
    for (enum kind kind = WRITE; kind < KINDS; kind++)
        may_race |= may_race_with(shared, touch, kind);
    return may_race;
}

static bool tracks_writes(const struct shared *shared, const struct region *region)
{
    return shared->finds_unwritten && !region->is_zeroed;
}

static void add_planes(struct region *region, enum kind kind, uint64_t *words)
{
    if (region->planes[kind])
        return;
    region->planes[kind] = (uint32_t)*words;
    *words += (uint64_t)region->cells * (kind == WRITE ? 1 : 2);
}

// Returns the size of the shadow.
static uint64_t plan_shadow(struct shared *shared)
{
    uint64_t words = CLOCK_WORDS;
    array_each(touch, &shared->touches) {
        struct region *region = touch->region;
        region->cells = (uint32_t)MIN((region->units + region->grain - 1) / region->grain, UINT32_MAX);
        if (tracks_writes(shared, region))
            add_planes(region, WRITE, &words);
        if (is_recorded(shared, touch))
            add_planes(region, touch->kind, &words);
    }
    return words;
}

// Guarding

// What the cells of one access have shown so far.
struct outcome {
    spv_id rival; // a record that it races with, or zero
    spv_id is_unwritten;
};

struct visit {
    const struct touch *touch;
    spv_id now, record;
    bool needs_every_cell; // to be unwritten: a struct or an array is often copied with parts left unset
};

static spv_id in_plane(struct guard *g, const struct region *region, enum kind kind, bool is_mirrored, spv_id cell)
{
    return spv_binary_with(&g->b, SpvOpIAdd, cell, region->planes[kind] + (is_mirrored ? region->cells : 0));
}

static void weigh_rival(struct guard *g, const struct visit *visit, spv_id record, spv_id is_outside,
                        struct outcome *outcome)
{
    spv_id races = stamps_are_concurrent(g, &shared_of(g)->stamps, record, visit->now, visit->touch->is_collective);
    outcome->rival = spv_select(&g->b, spv_and(&g->b, races, spv_not(&g->b, is_outside)), record, outcome->rival);
}

// Returns what the cell's record of writes was, or 0 if the access has not had to look.
static spv_id leave_record(struct guard *g, const struct visit *visit, spv_id cell, spv_id is_outside)
{
    const struct shared *shared = shared_of(g);
    const struct touch *touch = visit->touch;
    struct spv_builder *b = &g->b;
    spv_id zero = spv_u32(g->m, 0);
    for (uint32_t is_mirrored = 0; is_mirrored < 2 && visit->record && touch->kind != WRITE; is_mirrored++) {
        spv_id record = is_mirrored ? stamps_mirror(g, &shared->stamps, visit->record) : visit->record;
        record = spv_select(b, is_outside, zero, record);
        shadow_raise(g, &shared->shadow, in_plane(g, touch->region, touch->kind, is_mirrored, cell), record);
    }
    spv_id write = touch->kind == WRITE ? visit->record : 0;
    if (!write && (touch->kind == WRITE || touch->kind == ATOMIC_WRITE) && tracks_writes(shared, touch->region))
        write = spv_u32(g->m, WRITTEN);
    if (!write)
        return 0;
    spv_id index = in_plane(g, touch->region, WRITE, false, cell);
    if (touch->kind == WRITE && !visit->record && !is_outside) { // no record of this epoch can be there to keep
        shadow_store(g, &shared->shadow, index, write);
        return 0;
    }
    return shadow_raise(g, &shared->shadow, index, spv_select(b, is_outside, zero, write));
}

static void visit_cell(struct guard *g, const struct visit *visit, spv_id cell, bool is_used, struct outcome *outcome)
{
    const struct shared *shared = shared_of(g);
    const struct touch *touch = visit->touch;
    const struct region *region = touch->region;
    struct spv_builder *b = &g->b;
    spv_id is_outside = touch->footprint.is_outside;
    if (touch->is_collective || touch->footprint.is_in_block)
        is_outside = spv_or(b, is_outside, spv_compare_with(b, SpvOpUGreaterThanEqual, cell, region->cells));
    cell = spv_select(b, is_outside, spv_u32(g->m, 0), cell);

    spv_id write = leave_record(g, visit, cell, is_outside);
    bool must_be_written = is_used && touch->needs_value && tracks_writes(shared, region);
    if (!write && (must_be_written || may_race_with(shared, touch, WRITE)))
        write = shadow_load(g, &shared->shadow, in_plane(g, region, WRITE, false, cell));
    if (must_be_written) {
        spv_id is_unwritten = spv_compare_with(b, SpvOpIEqual, write, 0);
        is_unwritten = spv_and(b, is_unwritten, spv_not(b, is_outside));
        outcome->is_unwritten = (visit->needs_every_cell ? spv_and : spv_or)(b, outcome->is_unwritten, is_unwritten);
    }

    for (enum kind kind = READ; kind < KINDS; kind++) {
        for (uint32_t is_mirrored = 0; is_mirrored < 2 && may_race_with(shared, touch, kind); is_mirrored++) {
            spv_id record = shadow_load(g, &shared->shadow, in_plane(g, region, kind, is_mirrored, cell));
            weigh_rival(g, visit, is_mirrored ? stamps_mirror(g, &shared->stamps, record) : record, is_outside,
                        outcome);
        }
    }
    if (may_race_with(shared, touch, WRITE))
        weigh_rival(g, visit, write, is_outside, outcome);
}

// Cell number `which` of the access.
static spv_id cell_at(struct guard *g, const struct touch *touch, spv_id first, spv_id which)
{
    struct spv_builder *b = &g->b;
    const struct footprint *footprint = &touch->footprint;
    uint32_t grain = touch->region->grain, length = footprint->length / grain;
    if (footprint->stride) {
        spv_id stride = spv_binary_with(b, SpvOpUDiv, footprint->stride, grain);
        first = spv_binary(b, SpvOpIAdd, first,
                           spv_binary(b, SpvOpIMul, spv_binary_with(b, SpvOpUDiv, which, length), stride));
        which = spv_binary_with(b, SpvOpUMod, which, length);
    }
    return spv_binary(b, SpvOpIAdd, first, which);
}

// The lanes of a subgroup share out the cells of a cooperative matrix.
static void visit_in_loop(struct guard *g, const struct visit *visit, spv_id first, uint32_t count,
                          struct outcome *outcome)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    spv_id next = guard_private_variable(g, spv_type_u32(m)), rival = guard_private_variable(g, spv_type_u32(m));
    spv_id is_unwritten = guard_private_variable(g, spv_type_bool(m)), start = spv_u32(m, 0), step = spv_u32(m, 1);
    if (visit->touch->is_collective) {
        guard_require_subgroups(g);
        start = guard_built_in(g, b, SpvBuiltInSubgroupLocalInvocationId, 1);
        step = guard_built_in(g, b, SpvBuiltInSubgroupSize, 1);
    }
    spv_store(b, next, start);
    spv_store(b, rival, outcome->rival);
    spv_store(b, is_unwritten, spv_bool(m, visit->needs_every_cell));

    struct spv_construct loop = spv_begin_loop(b);
    spv_id which = spv_load(b, next);
    spv_break_if(b, &loop, spv_compare_with(b, SpvOpUGreaterThanEqual, which, count));
    outcome->rival = spv_load(b, rival);
    outcome->is_unwritten = spv_load(b, is_unwritten);
    visit_cell(g, visit, cell_at(g, visit->touch, first, which), true, outcome);
    spv_store(b, rival, outcome->rival);
    spv_store(b, is_unwritten, outcome->is_unwritten ? outcome->is_unwritten : spv_bool(m, false));
    spv_store(b, next, spv_binary(b, SpvOpIAdd, which, step));
    spv_end_loop(b, &loop);
    outcome->rival = spv_load(b, rival);
    outcome->is_unwritten = spv_load(b, is_unwritten);
}

static struct outcome visit_cells(struct guard *g, const struct touch *touch, uint32_t site_number, spv_id first)
{
    const struct stamps *stamps = &shared_of(g)->stamps;
    const struct footprint *footprint = &touch->footprint;
    uint32_t count = footprint->length / touch->region->grain * footprint->lines;
    bool is_load = touch->inst->op == SpvOpLoad;
    uint32_t components = is_load ? spv_component_count(g->m, touch->inst->type) : 1;
    struct visit visit = {touch, .needs_every_cell = is_load && !spv_width(g->m, touch->inst->type) && components == 1};
    if (site_number) {
        visit.now = spv_load(&g->b, stamps->variable);
        visit.record = spv_binary_with(&g->b, SpvOpBitwiseOr, visit.now,
                                       site_number >> stamps->layout.site_bits ? 0 : site_number);
    }

    struct outcome outcome = {spv_u32(g->m, 0), visit.needs_every_cell ? spv_bool(g->m, true) : 0};
    if (touch->is_collective || count > MAX(MOST_UNROLLED_CELLS, components * 4 * (components > 1))) {
        visit_in_loop(g, &visit, first, count, &outcome);
        return outcome;
    }
    uint32_t used = components > 1 ? used_components(g, touch->result) : 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t low = i * components / count, end = ((i + 1) * components + count - 1) / count;
        visit_cell(g, &visit, cell_at(g, touch, first, spv_u32(g->m, i)), used & ((1u << end) - (1u << low)), &outcome);
    }
    return outcome;
}

static struct site_draft draft_site(struct guard *g, const struct touch *touch, enum check check, struct detail detail)
{
    struct site_draft draft =
        guard_site(g, check, touch->access, check == CHECK_SHARED_RACE ? describe_race : describe_unwritten);
    detail.term_count = touch->footprint.terms.count;
    detail.terms = guard_keep(g, touch->footprint.terms.items, detail.term_count * sizeof(struct term));
    detail.grain = touch->region->grain;
    draft.site.detail = guard_keep(g, &detail, sizeof(detail));
    draft.site.instruction = touch->inst->index;
    draft.site.variable = touch->variable;
    draft.site.path = touch->path;
    draft.is_speculative = touch->kind == READ;
    return draft;
}

// `site_number` is 0 if the access cannot race.
static void guard_touch(struct guard *g, const struct touch *touch, uint32_t site_number, const struct detail *detail)
{
    const struct shared *shared = shared_of(g);
    struct spv_builder *b = &g->b;
    uint32_t grain = touch->region->grain;
    *b = spv_before(g->m, touch->inst);
    spv_id cell = spv_u32(g->m, 0);
    array_each(term, &touch->footprint.terms)
        cell = spv_binary(b, SpvOpIAdd, cell, spv_binary_with(b, SpvOpIMul, term->index, term->units / grain));
    struct outcome outcome =
        visit_cells(g, touch, site_number, spv_binary_with(b, SpvOpIAdd, cell, touch->footprint.offset / grain));

    // If another guard has stepped in, its result is what a select may discard.
    g->inst = touch->result && touch->inst->op == SpvOpLoad && spv_def(g->m, touch->result)->block == touch->inst->block
                  ? spv_def(g->m, touch->result)
                  : touch->inst;
    if (site_number) {
        struct site_draft draft = draft_site(g, touch, CHECK_SHARED_RACE, *detail);
        spv_id races = spv_compare_with(b, SpvOpINotEqual, outcome.rival, 0);
        guard_fault_if(g, &draft, races, cell, outcome.rival, guard_import(g, b, shared->stamps.subgroup_size));
    }
    if (touch->needs_value && tracks_writes(shared, touch->region)) {
        struct site_draft draft = draft_site(g, touch, CHECK_SHARED_UNINITIALIZED, *detail);
        guard_fault_if(g, &draft, outcome.is_unwritten, cell);
    }
}

static void guard_touches(struct guard *g, struct shared *shared, const uint32_t workgroup_size[3])
{
    ARRAY(struct recorded_site) sites = {};
    array_each(touch, &shared->touches)
        if (is_recorded(shared, touch))
            spv_push(g->m, &sites, (struct recorded_site){touch->inst->index, touch->access});
    if (sites.count)
        stamps_open(g, &shared->stamps, workgroup_size, sites.count,
                    shared->survey.has_subgroup_barriers || shared->has_collectives);
    array_each(barrier, &shared->survey.barriers) {
        shadow_join_barrier(g, &shared->shadow, *barrier);
        if (sites.count)
            stamps_pass_barrier(g, &shared->stamps, &shared->shadow, *barrier);
    }

    struct detail detail = {shared->stamps.layout, guard_keep(g, sites.items, sites.count * sizeof(*sites.items)),
                            sites.count};
    uint32_t number = 0;
    array_each(touch, &shared->touches)
        guard_touch(g, touch, is_recorded(shared, touch) ? ++number : 0, &detail);
}

static void begin(struct guard *g)
{
    if (g->target->may_store)
        shared_of(g)->survey = survey_shared_memory(g);
}

static void end(struct guard *g)
{
    struct shared *shared = shared_of(g);
    uint32_t size[3] = {};
    if (!shared->touches.count)
        return;
    uint64_t invocations = spv_workgroup_size(g->m, g->entry, size) ? (uint64_t)size[0] * size[1] * size[2] : 0;
    shared->finds_races =
        guard_wants(g, CHECK_SHARED_RACE) && invocations > 1 && !shared->survey.synchronizes_by_atomics;
    shared->finds_unwritten = guard_wants(g, CHECK_SHARED_UNINITIALIZED) && !shared->has_hidden_writes;
    uint64_t words = plan_shadow(shared);
    if (invocations && words == CLOCK_WORDS)
        return;
    if (!invocations || invocations > MOST_INVOCATIONS ||
        !shadow_open(g, &shared->shadow, words, (uint32_t)invocations)) {
        guard_count_unchecked(g, "workgroup memory cannot be given a shadow");
        return;
    }
    g->has_changed = true;
    guard_touches(g, shared, size);
}

const struct shader_check shared_memory_check = {
    .serves = CHECK_BIT(CHECK_SHARED_RACE) | CHECK_BIT(CHECK_SHARED_UNINITIALIZED),
    .begin = begin,
    .memory = on_memory,
    .end = end,
};
