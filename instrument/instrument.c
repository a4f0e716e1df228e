// The whole pipeline: read, choose the entry point, prove, guard, link, write.
#include "instrument/addressed.h"
#include "instrument/carried.h"
#include "instrument/channel.h"
#include "instrument/checks/checks.h"
#include "instrument/prepare.h"
#include "instrument/proof.h"
#include "spirv/entry.h"
#include "spirv/passes/promote_locals.h"

#include <stdio.h>
#include <string.h>

static const struct shader_check *const shader_checks[] = {
#define X(name) &name##_check,
    SHADER_CHECKS(X)
#undef X
};

// Calls a hook of each check that is on.
#define RUN_HOOK(g, hook, ...)                                                                                         \
    for (size_t row = 0; row < COUNT_OF(shader_checks); row++)                                                         \
        if (shader_checks[row]->hook && shader_checks[row]->serves & (g)->target->checks)                              \
    shader_checks[row]->hook(__VA_ARGS__)

struct target target_default()
{
    return (struct target){
        .model = SPV_ANY_MODEL,
        .checks = default_checks(),
        .loop_limit = 1 << 24,
        .channel_offset = 256 - CHANNEL_WORDS * sizeof(uint32_t),
        .has_address_table = true,
        .may_store = true,
        .has_subgroup_votes = true,
        .max_mesh_groups = {65535, 65535, 65535},
        .max_mesh_groups_total = 1 << 22,
        .max_record_index = (1 << 28) - 1,
        .max_shared_bytes = 32768,
    };
}

static void count_access(struct guard *g, struct tally tally)
{
    if (tally.unchecked)
        guard_count_unchecked(g, tally.unchecked);
    else if (!g->target->may_store && tally.is_guarded)
        guard_count_unchecked(g, "the stage may not store, so its guards report nothing");
    else if (tally.is_guarded)
        g->result->accesses.checked++;
    else
        g->result->accesses.proved++;
}

static void visit_memory(struct guard *g, struct memory_access *access)
{
    RUN_HOOK(g, memory, g, access);
    // With a check turned off, an access that it would have guarded is not thereby proved.
    bool is_bound = place_is_buffer(&access->place) || access->place.storage == SpvStorageClassPhysicalStorageBuffer;
    if (access->tally.is_guarded || access->tally.unchecked ||
        (!is_bound && access->place.step_count && guard_wants(g, CHECK_ARRAY_BOUNDS)))
        count_access(g, access->tally);
}

static void visit_opaque(struct guard *g, struct opaque_access *access)
{
    RUN_HOOK(g, opaque, g, access);
    if (access->tally.is_guarded || access->tally.unchecked)
        count_access(g, access->tally);
}

// A new entry function holds the prologue, calls the shader's own, and is then the one place where every return ends.
static struct spv_builder wrap_entry(struct guard *g)
{
    struct spv_module *m = g->m;
    struct spv_inst *inner = spv_function_of(m, g->entry->args[1])->def;
    struct spv_inst *def =
        spv_make(m, SpvOpFunction, inner->type, spv_new_id(m), SPV_WORDS(SpvFunctionControlMaskNone, inner->args[1]));
    struct spv_builder b = {m, spv_add_block(m, spv_add_function(m, def), nullptr, 0), nullptr};
    g->prologue = spv_before(m, spv_def(m, spv_call(&b, inner->id, nullptr, 0)));
    g->entry->args[1] = def->id;
    spv_each(mode, &m->sections[SPV_EXECUTION_MODES])
        mode->args[0] = def->id;
    return spv_before(m, spv_emit_words(&b, SpvOpReturn, 0, nullptr, 0));
}

static void guard_module(struct guard *g)
{
    struct spv_module *m = g->m;
    spv_each_function(function, m)
        if (spv_widen_accesses(m, function, false))
            spv_promote_locals(m, function, *guard_flow(g, function));

    ARRAY(struct spv_inst *) originals = {};
    (void)array_reserve(&m->arena, &originals, m->instruction_count);
    spv_each_function(function, m) {
        proof_analyze(g, function, *guard_flow(g, function));
        spv_each_in_function(inst, function)
            if (inst->index != SPV_NO_INDEX && inst->block->node->is_reachable)
                spv_push(m, &originals, inst);
    }
    descriptors_begin(g);
    addressed_begin(g);
    carried_begin(g);
    struct spv_builder at_end = wrap_entry(g);
    RUN_HOOK(g, begin, g);

    array_each(inst, &originals) {
        guard_begin_visit(g, *inst);
        visit_accesses(g, &(struct access_visitor){visit_memory, visit_opaque});
        RUN_HOOK(g, instruction, g, *inst);
        guard_apply_skip(g);
    }

    g->stretch = 0;
    RUN_HOOK(g, end, g);
    addressed_end(g);
    guard_flush_slots(g, &at_end);
    repair_sampled_images(m);
    channel_end(g);
    guard_place_variables(g);
    repair_constant_order(m);
}

struct job {
    const uint32_t *words;
    size_t word_count;
    const struct target *target;
    struct instrumented *result;
};

static void write_result(struct guard *g, const struct job *job)
{
    struct instrumented *result = g->result;
    result->sites = guard_keep(g, g->sites.items, g->sites.count * sizeof(struct site));
    result->site_count = g->sites.count;
    result->origins = guard_keep(g, g->origins.items, g->origins.count * sizeof(struct origin));
    result->origin_count = g->origins.count;

    // The key covers the code that holds it, so it goes in last.
    result->words = spv_write(g->m, &result->word_count);
    uint64_t seed = hash_bytes(job->words, job->word_count * sizeof(*job->words), 0);
    result->key = hash_bytes(result->words, result->word_count * sizeof(*result->words), seed);
    channel_set_key(g, result->key, result->words);
}

static void run(struct spv_module *m, void *context)
{
    const struct job *job = context;
    const struct target *target = job->target;
    struct instrumented *result = job->result;
    if (!m->instruction_count)
        spv_read(m, job->words, job->word_count);

    struct guard g = {
        .m = m, .target = target, .result = result, .entry = spv_find_entry(m, nullptr, target->entry, target->model)};
    if (!g.entry)
        spv_fail(m, "the module has no such entry point");
    if (!strcmp(spv_stage_name(g.entry->args[0]), "unknown") || g.entry->args[0] == SpvExecutionModelKernel)
        spv_fail(m, "the entry point is not of a Vulkan stage");
    result->model = g.entry->args[0];
    result->stage = spv_stage_name(result->model);
    result->entry = guard_keep(&g, spv_entry_name(g.entry), strlen(spv_entry_name(g.entry)) + 1);
    for (uint32_t i = 0; i < target->spec_count; i++)
        spv_specialize(m, target->spec_values[i].id, target->spec_values[i].bits);

    channel_begin(&g, prepare_module(m, g.entry));
    guard_module(&g);
    if (g.has_changed)
        write_result(&g, job);
    else
        *result = (struct instrumented){
            .accesses = result->accesses, .stage = result->stage, .entry = result->entry, .arena = result->arena};
}

bool instrument_in(struct spv_module *m, const uint32_t *words, size_t word_count, const struct target *target,
                   struct instrumented *result)
{
    // Until the push block has been seen, it must be taken to reach the channel.
    *result = (struct instrumented){.reaches_channel = true};
    bool succeeded = spv_try(m, run, &(struct job){words, word_count, target, result});
    if (!succeeded) {
        bool reaches_channel = result->reaches_channel;
        instrumented_free(result);
        result->reaches_channel = reaches_channel;
        snprintf(result->error, sizeof(result->error), "%s", m->error);
    }
    return succeeded;
}

bool instrument(const uint32_t *words, size_t word_count, const struct target *target, struct instrumented *result)
{
    struct spv_module module = {};
    bool succeeded = instrument_in(&module, words, word_count, target, result);
    spv_release(&module);
    return succeeded;
}

void instrumented_free(struct instrumented *result)
{
    free(result->words);
    arena_free(&result->arena);
    *result = (struct instrumented){};
}
