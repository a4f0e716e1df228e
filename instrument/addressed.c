#include "instrument/addressed.h"

#include "instrument/address.h"
#include "instrument/channel.h"

enum {
    DEEPEST_REPEAT = 4,
};

struct swap {
    struct spv_inst *inst;
    spv_id pointer;
};

struct addressed {
    bool *is_refused; // for each of the guard's bindings
    ARRAY(struct swap) swaps;
    ARRAY(struct spv_inst *) divergent_accesses; // through descriptors
};

static bool only_derives(const struct spv_inst *inst)
{
    return inst->op == SpvOpAccessChain || inst->op == SpvOpInBoundsAccessChain || inst->op == SpvOpCopyObject;
}

static bool is_plain_access(const struct spv_inst *inst)
{
    return inst->op == SpvOpLoad || inst->op == SpvOpStore || spv_class_of(inst) == SPV_CLASS_ATOMIC;
}

static void refuse(struct guard *g, const struct spv_inst *pointer, bool only_arrays)
{
    for (uint32_t hops = 0; only_derives(pointer) && hops < SPV_MAX_DEPTH; hops++)
        pointer = spv_def(g->m, pointer->args[0]);
    const struct target_binding *binding = spv_is_variable(pointer) ? find_binding(g, pointer) : nullptr;
    spv_id pointee = binding ? spv_pointee(g->m, pointer->id) : 0;
    if (binding && (!only_arrays || (pointee && spv_is_array(spv_def(g->m, pointee)))))
        g->addressed->is_refused[binding - g->bindings] = true;
}

// For anything else lavapipe would take to 512-bit vectors, which slow the whole shader on some processors. An index
// among descriptors that is not uniform brings those anyway.
static bool gains_by_address(struct spv_module *m, const struct spv_inst *variable)
{
    const struct spv_inst *type = spv_def(m, spv_pointee(m, variable->id));
    if (spv_is_array(type))
        return spv_has_capability(m, SpvCapabilityShaderNonUniform);
    bool holds_scalars = type->op == SpvOpTypeStruct;
    for (uint32_t i = 0; i < type->count && holds_scalars; i++) {
        const struct spv_inst *member = spv_def(m, type->args[i]);
        member = spv_is_array(member) ? spv_def(m, member->args[0]) : member;
        holds_scalars = member->op == SpvOpTypeInt || member->op == SpvOpTypeFloat;
    }
    return holds_scalars;
}

// A variable's decorations would be lost with it.
static bool may_be_addressed(struct spv_module *m, const struct spv_inst *variable)
{
    return variable->op == SpvOpVariable && !spv_decoration(m, variable->id, SpvDecorationVolatile) &&
           !spv_decoration(m, variable->id, SpvDecorationCoherent) && gains_by_address(m, variable);
}

// A binding is reached one way or the other, for a driver may take the two not to alias.
void addressed_begin(struct guard *g)
{
    struct spv_module *m = g->m;
    if (!g->target->shadows_hold_addresses || g->target->keep_descriptors || g->target->robust_storage_buffers ||
        g->target->binding_mode != BINDING_SETS || !g->binding_count)
        return;
    g->addressed = spv_new(m, struct addressed, 1);
    g->addressed->is_refused = spv_new(m, bool, g->binding_count);
    spv_each(inst, &m->sections[SPV_GLOBALS])
        if (spv_is_variable(inst) && !may_be_addressed(m, inst))
            refuse(g, inst, false);

    spv_each_function(function, m) {
        spv_each_in_function(inst, function) {
            if (only_derives(inst) || inst->op == SpvOpArrayLength || spv_is_non_semantic(m, inst))
                continue;
            spv_each_id(operand, m, inst) {
                const struct spv_inst *def = spv_def(m, *operand.word);
                bool travels = operand.at || !is_plain_access(inst);
                // Through an array's descriptors an access runs faster and compiles slower, which pays in a loop.
                if ((only_derives(def) || spv_is_variable(def)) && (travels || inst->block->node->loop))
                    refuse(g, def, !travels);
            }
        }
    }
}

bool is_addressed(struct guard *g, const struct memory_access *access)
{
    const struct target_binding *binding = access->descriptor.binding;
    uint64_t size;
    return g->addressed && binding && binding->is_addressable && !g->addressed->is_refused[binding - g->bindings] &&
           access->place.can_rebuild && spv_evaluate(g->m, access->size, &size) && size <= ROOT_BYTES;
}

// It is always there to be read.
static spv_id root_block(struct guard *g)
{
    return guard_state_address(g, &g->b, STATE_ROOT);
}

// Where the access ends if each index that varies is zero; 0 if that lies outside the root block.
static uint32_t least_end(const struct place *place, uint64_t size)
{
    for (const struct step *step = place->steps; step < place->steps + place->step_count; step++) {
        if (step->value < 0 || step->value > ROOT_BYTES)
            return 0;
        size += step->kind == STEP_MEMBER ? step->bytes : (uint64_t)step->value * step->bytes;
    }
    return size <= ROOT_BYTES ? (uint32_t)size : 0;
}

static spv_id block_type(struct spv_module *m, const struct descriptor *descriptor)
{
    return descriptor->indexed ? descriptor->indexed->container->args[0] : spv_pointee(m, descriptor->variable->id);
}

// Where the buffer's address is kept; or, unless `end` is 0, the root block's if the range ends before that.
// The prologue works it out if it can, for the reason given at guard_loads_anew.
static spv_id address_source(struct guard *g, const struct descriptor *descriptor, uint32_t end)
{
    static const char sources;
    struct spv_builder *b = descriptor_builder(g, descriptor);
    spv_id fresh = 0,
           *source = descriptor->is_in_prologue ? guard_memo(g, &sources, spv_id, descriptor->limit, end) : &fresh;
    if (*source)
        return descriptor_value(g, descriptor, *source);
    spv_id first = spv_binary_with(b, SpvOpIMul, descriptor->entry, ENTRY_WORDS(true) / 2);
    spv_id pointer = pair_pointer(g, b, descriptor_shadow(g, b, descriptor->binding->set),
                                  spv_binary_with(b, SpvOpIAdd, first, ENTRY_ADDRESS / 2));
    if (end) {
        pointer = spv_emit(b, SpvOpSelect, spv_def(g->m, pointer)->type,
                           spv_compare_with(b, SpvOpULessThan, descriptor->limit, end),
                           guard_state_pointer(g, b, STATE_ROOT), pointer);
    }
    *source = address_of(b, pointer, nullptr);
    return descriptor_value(g, descriptor, *source);
}

static spv_id block_pointer(struct guard *g, const struct descriptor *descriptor, uint32_t end)
{
    static const char pointers;
    // One for each stretch: from a base that another block has made, lavapipe gathers with 512-bit vectors.
    spv_id *pointer = guard_memo(g, &pointers, spv_id, descriptor->variable->id, descriptor->limit, end, g->stretch);
    if (!*pointer) {
        spv_id type = castable_pointer_type(g, block_type(g->m, descriptor));
        *pointer =
            spv_emit(&g->b, SpvOpBitcast, type, guard_call(g, &g->b, "address_at", address_source(g, descriptor, end)));
    }
    return *pointer;
}

void addressed_guard(struct guard *g, const struct memory_access *access, spv_id is_outside)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    struct place within = {.type = access->place.type, .has_layout = true};
    for (uint32_t i = access->descriptor.indexed != nullptr; i < access->place.step_count; i++)
        within.steps[within.step_count++] = access->place.steps[i];

    // Lavapipe loads even under a false branch, so a bad read is pointed at memory that is sure to be there.
    bool only_reads = g->inst->op == SpvOpLoad || g->inst->op == SpvOpAtomicLoad;
    uint32_t end = only_reads ? least_end(&within, spv_extent(m, within.type, access->place.layout)) : 0;
    within.root = spv_def(m, block_pointer(g, &access->descriptor, end));
    spv_id args[1 + MOST_STEPS] = {within.root->id};
    for (uint32_t i = 0; i < within.step_count; i++) {
        spv_id index = within.steps[i].index, type = spv_def(m, index)->type;
        bool is_clamped = end && !within.steps[i].is_constant;
        args[1 + i] = is_clamped ? spv_select(b, is_outside, spv_constant(m, type, 0), index) : index;
    }
    spv_id pointer_type = spv_type_pointer(m, SpvStorageClassPhysicalStorageBuffer, within.type);
    spv_id pointer = spv_emit_words(b, SpvOpAccessChain, pointer_type, args, 1 + within.step_count)->id;
    if (only_reads && !end)
        pointer =
            redirect_if(g, is_outside, root_block(g), pointer, address_of(b, pointer, &within), access->place.layout);

    spv_push(m, &g->addressed->swaps, (struct swap){g->inst, pointer});
    if (only_reads && spv_width(m, g->inst->type))
        guard_zero_result_if(g, is_outside);
    else
        guard_skip_if(g, is_outside);
}

void addressed_pass_over(struct guard *g, const struct memory_access *access)
{
    const struct descriptor *descriptor = &access->descriptor;
    if (!g->addressed || !descriptor->indexed || descriptor->indexed->is_constant || !is_plain_access(g->inst) ||
        !spv_has_capability(g->m, SpvCapabilityShaderNonUniform))
        return;
    guard_keep_rolled(&g->b);
    spv_push(g->m, &g->addressed->divergent_accesses, g->inst);
}

// A pointer, or a clamped index, worked out once more at the cursor.
static spv_id repeated(struct spv_builder *b, spv_id value, uint32_t depth)
{
    const struct spv_inst *def = spv_def(b->m, value);
    bool is_clamp = def->op == SpvOpSelect && def->index == SPV_NO_INDEX;
    if (!depth || (!only_derives(def) && !is_clamp))
        return value;
    struct spv_inst *copy = spv_emit_words(b, def->op, def->type, def->args, def->count);
    struct spv_builder before = spv_before(b->m, copy);
    for (uint32_t at = 0; at < copy->count && !is_clamp; at++)
        copy->args[at] = repeated(&before, copy->args[at], depth - 1);
    spv_copy_decorations(b->m, value, copy->id);
    return copy->id;
}

void addressed_end(struct guard *g)
{
    if (!g->addressed)
        return;
    // Lavapipe turns a short branch into a mask, and then fetches the descriptor only once the shadow's entry has come.
    // With the pointer made under the branch it stays one, and the two fetches overlap.
    array_each(access, &g->addressed->divergent_accesses) {
        struct spv_builder b = spv_before(g->m, *access);
        (*access)->args[0] = repeated(&b, (*access)->args[0], DEEPEST_REPEAT);
    }
    array_each(swap, &g->addressed->swaps) {
        swap->inst->args[0] = swap->pointer;
        if (swap->inst->op == SpvOpLoad || swap->inst->op == SpvOpStore)
            promise_alignment(g->m, swap->inst);
    }
}
