#include "instrument/shared/shadow.h"

#include "instrument/channel.h"
#include "instrument/invocation.h"
#include "spirv/entry.h"

enum {
    WIDEST_ALIGNMENT = 32,
    LEAST_MESH_BYTES = 28672, // of shared memory and payload together, on any device
    // The scratch block is cut into pools. Each has regions four times as large as the last.
    POOLS = 4,
    POOL_WORDS = SCRATCH_WORDS / POOLS,
    SMALLEST_REGION = 4096,
};

bool is_shared_block(struct spv_module *m, const struct spv_inst *variable)
{
    return variable->op == SpvOpUntypedVariableKHR ||
           spv_decoration(m, spv_pointee(m, variable->id), SpvDecorationBlock);
}

// Sums `weigh` over the scalars and vectors in a type.
static uint64_t total_of(struct spv_module *m, spv_id type, uint64_t (*weigh)(struct spv_module *m, spv_id type),
                         uint64_t member_multiple)
{
    const struct spv_inst *def = spv_def(m, type);
    uint64_t total = 0;
    spv_descend(m);
    if (def->op == SpvOpTypeStruct) {
        for (uint32_t i = 0; i < def->count; i++)
            total += (total_of(m, def->args[i], weigh, member_multiple) + member_multiple - 1) / member_multiple *
                     member_multiple;
    } else if (spv_is_array(def) || def->op == SpvOpTypeMatrix) {
        uint64_t length = MIN(spv_length(m, def), UINT32_MAX);
        total = length * total_of(m, def->args[0], weigh, member_multiple);
    } else {
        total = weigh(m, type);
    }
    spv_ascend(m);
    return MIN(total, UINT32_MAX);
}

static uint64_t component_count(struct spv_module *m, spv_id type)
{
    return MAX(spv_length(m, spv_def(m, type)), 1);
}

uint64_t scalars_in(struct spv_module *m, spv_id type)
{
    return total_of(m, type, component_count, 1);
}

static uint64_t padded_bytes(struct spv_module *m, spv_id type)
{
    uint64_t count = component_count(m, type), width = spv_width(m, type);
    return (count + (count == 3)) * (width ? width / 8 : spv_component(m, type)->op == SpvOpTypeBool ? 4 : 8);
}

static bool is_variable_in(const struct spv_inst *inst, SpvStorageClass storage)
{
    return spv_is_variable(inst) && inst->args[0] == storage;
}

// Drivers choose the padding, so this errs on the side of "no".
static bool has_room(struct guard *g, uint64_t words)
{
    uint64_t bytes = words * sizeof(uint32_t), limit = g->target->max_shared_bytes;
    spv_each(inst, &g->m->sections[SPV_GLOBALS]) {
        if (is_variable_in(inst, SpvStorageClassWorkgroup) && is_shared_block(g->m, inst))
            return false;
        if (is_variable_in(inst, SpvStorageClassWorkgroup) ||
            is_variable_in(inst, SpvStorageClassTaskPayloadWorkgroupEXT))
            bytes += total_of(g->m, spv_pointee(g->m, inst->id), padded_bytes, WIDEST_ALIGNMENT) + WIDEST_ALIGNMENT;
    }
    return bytes <= (g->entry->args[0] == SpvExecutionModelGLCompute ? limit : MIN(limit, LEAST_MESH_BYTES));
}

static bool has_vulkan_model(const struct spv_module *m)
{
    return spv_arg(m->sections[SPV_MEMORY_MODEL].first, 1) == SpvMemoryModelVulkan;
}

static uint32_t semantics_of(const struct shadow *shadow)
{
    return SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsWorkgroupMemoryMask |
           (shadow->variable ? 0 : SpvMemorySemanticsUniformMemoryMask);
}

static void emit_barrier(struct guard *g, const struct shadow *shadow)
{
    spv_id scope = spv_u32(g->m, SpvScopeWorkgroup);
    uint32_t sharing = SpvMemorySemanticsMakeAvailableMask | SpvMemorySemanticsMakeVisibleMask;
    spv_emit_words(
        &g->b, SpvOpControlBarrier, 0,
        SPV_WORDS(scope, scope, spv_u32(g->m, semantics_of(shadow) | (has_vulkan_model(g->m) ? sharing : 0))));
}

void shadow_join_barrier(struct guard *g, const struct shadow *shadow, struct spv_inst *barrier)
{
    const uint32_t orders =
        SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask;
    uint64_t execution, memory, semantics;
    if (barrier->op != SpvOpControlBarrier || !spv_evaluate(g->m, barrier->args[0], &execution) ||
        !spv_evaluate(g->m, barrier->args[1], &memory) || !spv_evaluate(g->m, barrier->args[2], &semantics))
        return;
    if (memory > execution && memory <= SpvScopeInvocation) // of these scopes, the larger numbers are the narrower
        barrier->args[1] = barrier->args[0];
    barrier->args[2] = spv_u32(g->m, ((uint32_t)semantics & ~orders) | semantics_of(shadow));
}

static spv_id scratch_block(struct guard *g, struct spv_builder *b)
{
    return guard_call(g, b, "scratch_block", guard_state_address(g, b, STATE_ROOT));
}

static spv_id use_word(struct guard *g, const struct shadow *shadow, SpvOp op, const char *in_scratch, spv_id index,
                       spv_id value)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    if (!shadow->variable) {
        spv_id block = guard_loads_anew(g, b) ? scratch_block(g, b) : guard_import(g, b, shadow->block);
        spv_id at = spv_binary(b, SpvOpIAdd, index, guard_import(g, b, shadow->start));
        return guard_call_with(g, b, in_scratch, (spv_id[]){block, at, value}, value ? 3 : 2);
    }
    spv_id u32 = spv_type_u32(m);
    spv_id pointer =
        spv_emit(b, SpvOpAccessChain, spv_type_pointer(m, SpvStorageClassWorkgroup, u32), shadow->variable, index);
    spv_id args[] = {pointer, spv_u32(m, SpvScopeWorkgroup), spv_u32(m, SpvMemorySemanticsMaskNone), value};
    return spv_emit_words(b, op, op == SpvOpAtomicStore ? 0 : u32, args, value ? 4 : 3)->id;
}

spv_id shadow_load(struct guard *g, const struct shadow *shadow, spv_id index)
{
    return use_word(g, shadow, SpvOpAtomicLoad, "scratch_load", index, 0);
}

void shadow_store(struct guard *g, const struct shadow *shadow, spv_id index, spv_id value)
{
    use_word(g, shadow, SpvOpAtomicStore, "scratch_store", index, value);
}

spv_id shadow_raise(struct guard *g, const struct shadow *shadow, spv_id index, spv_id value)
{
    return use_word(g, shadow, SpvOpAtomicUMax, "scratch_raise", index, value);
}

static void clear(struct guard *g, const struct shadow *shadow, uint32_t words, uint32_t invocations)
{
    struct spv_builder *b = &g->b;
    spv_id next = guard_private_variable(g, spv_type_u32(g->m));
    spv_store(b, next, guard_built_in(g, b, SpvBuiltInLocalInvocationIndex, 1));
    struct spv_construct loop = spv_begin_loop(b);
    spv_id index = spv_load(b, next);
    spv_break_if(b, &loop, spv_compare_with(b, SpvOpUGreaterThanEqual, index, words));
    shadow_store(g, shadow, index, spv_u32(g->m, 0));
    spv_store(b, next, spv_binary_with(b, SpvOpIAdd, index, invocations));
    spv_end_loop(b, &loop);
    emit_barrier(g, shadow);
}

// The workgroup must agree on its region, and has no memory to spare for that. So it borrows the first number in one of
// the shader's own variables, before the shader runs.
struct loan {
    const struct spv_inst *variable, *type;
    uint32_t depth;
};

static struct loan find_loan(struct spv_module *m)
{
    struct loan found = {};
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        if (inst->op != SpvOpVariable || inst->args[0] != SpvStorageClassWorkgroup)
            continue;
        struct loan loan = {inst, spv_def(m, spv_pointee(m, inst->id))};
        for (; loan.depth < SPV_MAX_DEPTH && loan.type->count &&
               (loan.type->op == SpvOpTypeStruct || spv_length(m, loan.type));
             loan.depth++)
            loan.type = spv_def(m, loan.type->args[0]);
        bool is_number = loan.type->op == SpvOpTypeInt || (loan.type->op == SpvOpTypeFloat && loan.type->count == 1);
        if (is_number && (!found.variable || loan.type->args[0] > found.type->args[0]))
            found = loan;
    }
    return found;
}

static struct spv_inst *borrow(struct guard *g, const struct loan *loan, SpvOp op, spv_id value)
{
    struct spv_module *m = g->m;
    spv_id type = spv_type_pointer(m, SpvStorageClassWorkgroup, loan->type->id);
    struct spv_inst *chain = spv_emit_words(&g->b, SpvOpAccessChain, type, &loan->variable->id, 1);
    for (uint32_t i = 0; i < loan->depth; i++)
        spv_add_args(m, chain, SPV_WORDS(spv_u32(m, 0)));
    struct spv_inst *inst =
        spv_emit_words(&g->b, op, value ? 0 : loan->type->id, (spv_id[]){chain->id, value}, value ? 2 : 1);
    if (has_vulkan_model(m))
        spv_add_args(m, inst, SPV_WORDS(SpvMemoryAccessNonPrivatePointerMask));
    return inst;
}

static void lend(struct guard *g, const struct loan *loan, spv_id word)
{
    if (loan->type->op == SpvOpTypeFloat)
        word = spv_emit(&g->b, SpvOpConvertUToF, spv_type_float(g->m, 32), word);
    borrow(g, loan, SpvOpStore, spv_convert(&g->b, loan->type->id, word, true));
}

static spv_id read_back(struct guard *g, const struct loan *loan)
{
    spv_id value = borrow(g, loan, SpvOpLoad, 0)->id, u32 = spv_type_u32(g->m);
    if (loan->type->op == SpvOpTypeFloat)
        return spv_emit(&g->b, SpvOpConvertFToU, u32, spv_convert(&g->b, spv_type_float(g->m, 32), value, false));
    return spv_convert(&g->b, u32, value, false);
}

static void release_at(struct guard *g, struct spv_builder b, const struct shadow *shadow, spv_id lock)
{
    spv_id block = guard_import(g, &b, shadow->block);
    guard_call(g, &b, "scratch_release", block, guard_import(g, &b, lock));
}

static bool open_in_scratch(struct guard *g, struct shadow *shadow, uint64_t words, uint32_t invocations)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    struct loan loan = find_loan(m);
    uint32_t pool = 0, size = SMALLEST_REGION;
    for (; size < words && pool < SCRATCH_WORDS; size *= 4)
        pool += POOL_WORDS;
    if (!loan.variable || pool == SCRATCH_WORDS)
        return false;
    uint32_t regions = MIN(POOL_WORDS / size - 1, loan.type->args[0] == 8 ? INT8_MAX : INT16_MAX);
    g->result->uses_scratch = true;
    spv_list_in_interface(m, g->entry, loan.variable->id);

    shadow->block = scratch_block(g, b);
    spv_id leads = spv_compare_with(b, SpvOpIEqual, guard_built_in(g, b, SpvBuiltInLocalInvocationIndex, 1), 0);
    struct spv_construct selection = spv_begin_if(b, leads);
    spv_id workgroup = guard_built_in(g, b, SpvBuiltInWorkgroupId, 3);
    lend(g, &loan,
         guard_call(g, b, "scratch_claim", shadow->block, spv_u32(m, pool), spv_u32(m, regions), workgroup,
                    spv_u32(m, invocations)));
    spv_end_if(b, &selection);
    emit_barrier(g, shadow);
    spv_id region = spv_binary_with(b, SpvOpUMod, read_back(g, &loan), regions);
    spv_id lock = spv_binary_with(b, SpvOpIAdd, region, pool);
    shadow->start = spv_binary_with(b, SpvOpIAdd, spv_binary_with(b, SpvOpIMul, region, size), pool + size);
    clear(g, shadow, (uint32_t)words, invocations);

    selection = spv_begin_if(b, leads); // the shader may have asked for zeroed memory
    lend(g, &loan, spv_u32(m, 0));
    spv_end_if(b, &selection);
    emit_barrier(g, shadow);

    release_at(g, spv_after(m, g->prologue.before), shadow, lock);
    spv_each_function(function, m)
        spv_each_in_function(inst, function)
            if (inst->op == SpvOpEmitMeshTasksEXT)
                release_at(g, spv_before(m, inst), shadow, lock);
    return true;
}

bool shadow_open(struct guard *g, struct shadow *shadow, uint64_t words, uint32_t invocations)
{
    struct spv_module *m = g->m;
    g->b = g->prologue;
    if (!has_room(g, words))
        return open_in_scratch(g, shadow, words, invocations);
    spv_id array = spv_intern(m, SpvOpTypeArray, 0, SPV_WORDS(spv_type_u32(m), spv_u32(m, (uint32_t)words)));
    shadow->variable = spv_add_variable(m, SpvStorageClassWorkgroup, array, 0);
    spv_list_in_interface(m, g->entry, shadow->variable);
    clear(g, shadow, (uint32_t)words, invocations);
    return true;
}
