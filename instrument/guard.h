// What a check is written with. Checks visit each original instruction in turn, with the cursor `g->b` just before it.
// They compute whether it would fault, note that, and say whether it must be skipped.
//
// As in the builder, a condition of 0 is "false", and costs nothing.
#pragma once

#include "instrument/site.h"
#include "spirv/builder.h"
#include "spirv/flow.h"
#include "spirv/fold.h"

struct guard {
    struct spv_module *m;
    const struct target *target;
    struct instrumented *result;
    struct spv_inst *entry;

    struct spv_inst *inst; // being visited
    struct spv_builder b;
    const struct spv_node *node; // its block, as it was before anything was guarded
    uint32_t stretch; // the same for instructions that always run one after the other; 0 once all have been visited
    spv_id skip;      // true when `inst` must not run; its result is then zero
    // Runs once at the start of each invocation. Its values reach the rest of the shader through guard_import.
    struct spv_builder prologue;

    bool has_changed;
    const struct target_binding *bindings;
    uint32_t binding_count;
    ARRAY(struct site) sites;
    ARRAY(struct origin) origins;
    ARRAY(struct spv_inst *) variables; // the guards' own
    struct map memos;

    // Each belongs to the file of its name.
    struct slots *slots;
    struct proof *proof;
    struct channel *channel;
    struct addressed *addressed;
    struct spv_library *library;
};

static inline bool guard_wants(const struct guard *g, enum check check)
{
    return g->target->checks & CHECK_BIT(check);
}

// The shader's own entry function, which the prologue goes on to call.
static inline struct spv_function *guard_main(const struct guard *g)
{
    return spv_function_of(g->m, g->prologue.before->args[0]);
}

// Moves on to an original instruction. They come in the order of the module.
void guard_begin_visit(struct guard *g, struct spv_inst *inst);

// Faults

// One way for the visited instruction to fail.
struct site_draft {
    struct site site;
    struct slot_group *slots;
    uint32_t turn;         // picks the slot in the group
    spv_id variant;        // with several variants: which, as a 32-bit value of the prologue or the cursor
    bool first_is_nonzero; // the first recorded value is hardly ever zero at a fault, like an index past the end
    bool is_speculative;   // harmless unless its result is used: not reported when an OpSelect discards it
    // A memo that the sites of one mistake share, or nullptr. A site that always follows a reporting one stays quiet.
    struct spv_inst **reporter;
};

// Call this before asking for a proof, so that proofs do not change which sites share a slot.
struct site_draft guard_site(struct guard *g, enum check check, enum access access,
                             void (*describe)(struct description *));
// Once every slot has had its turn, prefers one that began with a site of the same key.
void guard_group_by(struct site_draft *draft, spv_id key);
// Reports the site when the invocation ends, if `condition` holds now. `values` are scalars of up to 32 bits, or 0 for
// zero. Constants are free, and the first FAULT_VALUES others are recorded. The condition may be a vector.
void guard_note(struct guard *g, struct site_draft *draft, spv_id condition, const spv_id *values, size_t count);
#define guard_fault_if(g, draft, condition, ...) guard_note(g, draft, condition, SPV_WORDS(__VA_ARGS__))
// A bit for each variant that is neither turned off nor suppressed.
uint32_t guard_reported_variants(struct guard *g, const struct site *site);
// Puts the site in the table, and returns its first counter. guard_note does this itself.
uint32_t guard_add_site(struct guard *g, struct site site);
// A copy that lasts as long as the site table.
void *guard_keep(struct guard *g, const void *data, size_t size);

// Whether any guard of the shader replaces a value after a fault; and, if so, whether one has in this invocation so
// far. Only for a check's `end`, when all slots are known.
bool guard_may_replace(const struct guard *g);
spv_id guard_has_replaced(struct guard *g, struct spv_builder *b);
// Reports what the slots hold before each way out of the shader, and at the cursor.
void guard_flush_slots(struct guard *g, struct spv_builder *at_end);

// Changing the visited instruction

static inline void guard_skip_if(struct guard *g, spv_id condition)
{
    g->skip = spv_or(&g->b, g->skip, condition);
}

// Puts the instruction under a branch if `g->skip` says so. Runs after the last check has visited.
void guard_apply_skip(struct guard *g);
// For a scalar or vector result; the instruction still runs.
void guard_zero_result_if(struct guard *g, spv_id condition);
// Emits a terminator that leaves the cursor's function with a result of zero.
void guard_return_zero(struct guard *g, struct spv_builder *b);

// Values

// A value of the prologue, made usable at the cursor's function.
spv_id guard_import(struct guard *g, const struct spv_builder *b, spv_id value);
// The functions of shaders/, and a call of one.
struct spv_library *guard_library(struct guard *g);
spv_id guard_call_with(struct guard *g, struct spv_builder *b, const char *name, const spv_id *arguments, size_t count);
#define guard_call(g, b, name, ...) guard_call_with(g, b, name, SPV_WORDS(__VA_ARGS__))
// A new variable that each invocation has to itself, and that starts as zero. It can only be loaded and stored whole.
spv_id guard_private_variable(struct guard *g, spv_id type);
spv_id guard_variable_from(struct guard *g, spv_id constant);
// Gives those variables their final form. Nothing can use them afterwards.
void guard_place_variables(struct guard *g);
// Any scalar as 32 bits: integers by value, floats as the bits of a 32-bit one.
spv_id guard_word(struct spv_builder *b, spv_id scalar);

struct index {
    spv_id word;      // unsigned, 32 bits; negative and huge indices are 2^31 or more
    spv_id low, high; // for recorded_index
};

struct index guard_index(struct spv_builder *b, spv_id index);
// How many indices keep `end` bytes from the start of their element within the limit.
spv_id indices_within(struct spv_builder *b, spv_id limit, uint32_t end, uint32_t stride);

// Zeroed memory of `size` bytes for each distinct key, kept while the shader is instrumented. `topic` is the address of
// anything that is the caller's own.
void *guard_memo_for(struct guard *g, const void *topic, size_t size, const uint32_t *key, size_t count);
#define guard_memo(g, topic, type, ...) ((type *)guard_memo_for(g, topic, sizeof(type), SPV_WORDS(__VA_ARGS__)))

// Of one of the shader's own functions, as it was before anything was guarded.
const struct spv_flow *guard_flow(struct guard *g, struct spv_function *function);
// For code that is too long to be copied for each trip of the cursor's loop. A hint of the shader's own stands.
void guard_keep_rolled(const struct spv_builder *b);
// Whether `earlier` has always run by the time `later` does. Both are original instructions.
bool guard_precedes(const struct spv_inst *earlier, const struct spv_inst *later);

// Counting

void guard_count_unchecked(struct guard *g, const char *reason);
