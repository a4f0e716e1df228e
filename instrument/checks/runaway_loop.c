// runaway-loop: a loop past the limit is reported and ended. Under any checks, a loop that a guard's zero may have made
// endless is ended too, so that the fault behind it gets reported.
#include "instrument/checks/checks.h"
#include "instrument/loops.h"
#include "instrument/proof.h"

enum {
    // Of all such loops together. Lavapipe cuts every loop short after 65,535 trips, the one that reports included.
    TRIPS_AFTER_FAULT = 1 << 15
};

struct loops {
    loop_list list;
    spv_id trips_after_fault;
};

static struct loops *loops_of(struct guard *g)
{
    static const char loops;
    return guard_memo(g, &loops, struct loops, 0);
}

static void describe(struct description *d)
{
    d->finding->limit = NUMBER(d->values[0]);
    describe_as(d, "loop still running after %u iterations, and ended there", d->values[0]);
}

// Puts the cursor where each trip decides whether to go on.
static void enter(struct guard *g, const struct loop *loop)
{
    g->inst = loop->header->loop_merge;
    if (loop->exit) {
        g->b = spv_at_end(g->m, loop->exit->block);
    } else {
        struct spv_block *body = loop->header->loop_merge->block;
        spv_free_loop_header(g->m, body);
        g->b = spv_before(g->m, body->first);
    }
}

// Leaving by the loop's own exit takes the invocation on to later barriers.
static void end_if(struct guard *g, const struct loop *loop, spv_id condition)
{
    struct spv_builder *b = &g->b;
    if (loop->exit) {
        spv_id *test = &loop->exit->args[0];
        *test = loop->exits_if ? spv_or(b, *test, condition) : spv_and(b, *test, spv_not(b, condition));
        *test = *test ? *test : spv_bool(g->m, false);
    } else {
        struct spv_construct selection = spv_begin_if(b, condition);
        guard_return_zero(g, b);
        spv_end_if(b, &selection);
    }
}

static bool is_short(struct guard *g, const struct loop *loop)
{
    uint64_t most = MIN(g->target->loop_limit, INT32_MAX);
    return loop->bound && proof_range(g, loop->bound).high <= most && proof_range(g, loop->first).high <= INT32_MAX;
}

// All invocations of a loop that holds a barrier make the same trips, so they leave it together.
static void limit_trips(struct guard *g, const struct loop *loop)
{
    struct spv_module *m = g->m;
    enter(g, loop);
    struct site_draft draft = guard_site(g, CHECK_RUNAWAY_LOOP, ACCESS_NONE, describe);
    if (is_short(g, loop))
        return;
    spv_id counter = guard_private_variable(g, spv_type_u32(m)), limit = spv_u32(m, g->target->loop_limit);
    spv_id trips = spv_load(&g->b, counter), runs_away = spv_compare(&g->b, SpvOpUGreaterThanEqual, trips, limit);
    if (loop->exit)
        runs_away =
            spv_and(&g->b, runs_away, loop->exits_if ? spv_not(&g->b, loop->exit->args[0]) : loop->exit->args[0]);
    spv_id next = spv_binary_with(&g->b, SpvOpIAdd, trips, 1), ended = spv_u32(m, UINT32_MAX);
    spv_store(&g->b, counter, spv_select(&g->b, runs_away, ended, next));
    guard_fault_if(g, &draft, runs_away, limit);
    end_if(g, loop, runs_away);

    // An inner loop that ran away is not given as long again on each trip of the outer one.
    struct spv_builder b = spv_at_end(m, loop->entrance->block);
    spv_id stays_ended = loop->header->outer_loop ? spv_compare(&b, SpvOpIEqual, spv_load(&b, counter), ended) : 0;
    spv_store(&b, counter, spv_select(&b, stays_ended, ended, spv_u32(m, 0)));
}

static void limit_trips_after_fault(struct guard *g, const struct loop *loop)
{
    struct spv_builder *b = &g->b;
    spv_id *counter = &loops_of(g)->trips_after_fault;
    if (!*counter)
        *counter = guard_private_variable(g, spv_type_u32(g->m));
    enter(g, loop);
    spv_id step = guard_word(b, guard_has_replaced(g, b));
    spv_id trips = spv_binary(b, SpvOpIAdd, spv_load(b, *counter), step);
    spv_store(b, *counter, trips);
    end_if(g, loop, spv_compare_with(b, SpvOpUGreaterThan, trips, TRIPS_AFTER_FAULT));
}

static void begin(struct guard *g)
{
    loops_of(g)->list = find_loops_to_guard(g);
}

static void end(struct guard *g)
{
    array_each(loop, &loops_of(g)->list) {
        // These checks make a body many times larger, and forced copies of it take drivers minutes to compile.
        if (guard_wants(g, CHECK_NAN) || guard_wants(g, CHECK_SHARED_RACE) ||
            guard_wants(g, CHECK_SHARED_UNINITIALIZED))
            loop->header->loop_merge->args[2] &= ~(uint32_t)SpvLoopControlUnrollMask;
        if (guard_wants(g, CHECK_RUNAWAY_LOOP))
            limit_trips(g, loop);
        if (loop->may_hang_on_zero && guard_may_replace(g))
            limit_trips_after_fault(g, loop);
    }
}

const struct shader_check runaway_loop_check = {
    .serves = ALL_CHECKS,
    .begin = begin,
    .end = end,
};
