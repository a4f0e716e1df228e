// array-bounds: an index must stay within its fixed-size array, matrix or vector, in any storage class.
// The outputs of a mesh shader are such arrays too, and are reported under `mesh`.
#include "instrument/carried.h"
#include "instrument/checks/checks.h"
#include "instrument/proof.h"

#include <inttypes.h>

enum {
    VALUE_INDEX,
    VALUE_LENGTH,
    VALUE_HOLE,
    VALUE_INDEX_HIGH
};

// The first step that overruns.
struct overrun {
    spv_id happened, index, high, length, hole;
};

static void describe(struct description *d)
{
    struct finding *finding = d->finding;
    finding->index = NUMBER(recorded_index(d->values[VALUE_INDEX], d->values[VALUE_INDEX_HIGH]));
    finding->limit = NUMBER(d->values[VALUE_LENGTH]);
    describe_path(d, d->values[VALUE_HOLE], finding->index.value);
    const char *name = finding->resource.variable;
    describe_as(
        d, "%s at index %" PRId64 " %s, where there %s %u element%s", access_name(finding->access),
        finding->index.value, name ? arena_printf(d->arena, "in \"%s\"", name) : "of an array, matrix or vector",
        finding->limit.value == 1 ? "is" : "are", d->values[VALUE_LENGTH], finding->limit.value == 1 ? "" : "s");
}

static bool is_matrix_element(const struct step *step)
{
    return step->container && (step->container->op == SpvOpTypeCooperativeMatrixKHR ||
                               step->container->op == SpvOpTypeCooperativeMatrixNV);
}

static bool has_length(const struct step *step)
{
    return step->kind == STEP_ELEMENT && step->container->op != SpvOpTypeRuntimeArray;
}

static spv_id length_of(struct guard *g, const struct step *step)
{
    if (is_matrix_element(step)) {
        bool is_khr = step->container->op == SpvOpTypeCooperativeMatrixKHR;
        return spv_emit(&g->b, is_khr ? SpvOpCooperativeMatrixLengthKHR : SpvOpCooperativeMatrixLengthNV,
                        spv_type_u32(g->m), step->container->id);
    }
    if (!step->length && has_length(step) && step->container->count > 1) // zero, or left for the driver to work out
        return guard_index(&g->b, step->container->args[1]).word;
    return step->length ? spv_u32(g->m, (uint32_t)MIN(step->length, INT32_MAX)) : 0;
}

// Returns whether this index overruns.
static spv_id add_index(struct spv_builder *b, struct overrun *overrun, struct index index, spv_id length,
                        uint32_t hole)
{
    spv_id is_past = spv_compare(b, SpvOpUGreaterThanEqual, index.word, length), earlier = overrun->happened;
    *overrun = (struct overrun){
        spv_or(b, earlier, is_past),
        spv_select(b, earlier, overrun->index, index.low),
        spv_select(b, earlier, overrun->high, index.high),
        spv_select(b, earlier, overrun->length, length),
        spv_select(b, earlier, overrun->hole, spv_u32(b->m, hole)),
    };
    return is_past;
}

// Takes in what the root carries, and pointer arithmetic on it. Returns the first step left.
static const struct step *add_carried(struct guard *g, const struct place *place, struct overrun *overrun)
{
    const struct step *step = place->steps;
    bool is_local = !place_is_buffer(place) && place->storage != SpvStorageClassPhysicalStorageBuffer;
    const struct carried *carried = is_local && !spv_is_variable(place->root) ? carried_by(g, place->root) : nullptr;
    if (!carried)
        return step;
    spv_id index = carried->parts[CARRIED_INDEX];
    if (place->step_count && step->kind == STEP_ACROSS)
        index = spv_binary(&g->b, SpvOpIAdd, index, guard_index(&g->b, step++->index).word);
    add_index(&g->b, overrun, (struct index){index, index, spv_u32(g->m, HIGH_FROM_SIGN)},
              carried->parts[CARRIED_LENGTH], UINT32_MAX);
    return step;
}

void array_position(struct guard *g, const struct place *place, spv_id *index, spv_id *length)
{
    struct overrun overrun = {};
    for (const struct step *step = add_carried(g, place, &overrun); step < place->steps + place->step_count; step++) {
        spv_id step_length = length_of(g, step);
        struct index position = step_length ? guard_index(&g->b, step->index) : (struct index){};
        if (step_length)
            add_index(&g->b, &overrun, (struct index){position.word, position.word, position.high}, step_length, 0);
    }
    if (overrun.length) {
        *index = overrun.index;
        *length = overrun.length;
    }
}

// A cooperative matrix runs on from the element that is pointed at, so it is its last element that must fit.
static spv_id last_index(struct guard *g, struct memory_access *access, const struct step *step, spv_id index)
{
    struct spv_builder *b = &g->b;
    uint64_t unit = access->place.type ? spv_extent(g->m, access->place.type, access->place.layout) : 0;
    if (!access->size || !unit) {
        access->tally.unchecked = "the extent of the access is not known";
        return index;
    }
    if (access->is_matrix && access->alignment && step == access->place.steps)
        note_matrix_alignment(g, access, spv_binary_with(b, SpvOpIMul, index, unit));
    spv_id further = spv_binary_with(b, SpvOpUDiv, spv_binary_with(b, SpvOpISub, access->size, 1), unit);
    further = spv_select(b, access_touches_memory(g, access), further, spv_u32(g->m, 0));
    return spv_select(b, spv_compare_with(b, SpvOpUGreaterThanEqual, index, step->length), index,
                      spv_binary(b, SpvOpIAdd, index, further));
}

static enum check check_for(const struct guard *g, const struct place *place)
{
    bool is_mesh = g->entry->args[0] == SpvExecutionModelMeshEXT || g->entry->args[0] == SpvExecutionModelMeshNV;
    return is_mesh && place->storage == SpvStorageClassOutput ? CHECK_MESH : CHECK_ARRAY_BOUNDS;
}

static bool may_overrun(const struct step *step)
{
    if (!has_length(step))
        return false;
    return !step->is_constant || step->value < 0 || (uint64_t)step->value >= (step->length ? step->length : 1);
}

// A read is cheaper through a clamped pointer than under a branch.
static void read_clamped(struct guard *g, const struct memory_access *access, const spv_id *indices, spv_id overruns)
{
    spv_id *pointer = &g->inst->args[access->operand];
    struct spv_inst *chain =
        spv_emit_words(&g->b, SpvOpAccessChain, spv_def(g->m, *pointer)->type, &access->place.root->id, 1);
    spv_add_args(g->m, chain, indices, access->place.step_count);
    spv_copy_decorations(g->m, *pointer, chain->id);
    *pointer = chain->id;
    guard_zero_result_if(g, overruns);
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    struct spv_builder *b = &g->b;
    const struct place *place = &access->place;
    enum check check = check_for(g, place);
    bool goes_ahead = place_is_buffer(place) || place->storage == SpvStorageClassPhysicalStorageBuffer;
    if (!guard_wants(g, check))
        return;
    if (!goes_ahead && !is_traceable(g, place->root))
        access->tally.unchecked = UNTRACED;

    struct overrun overrun = {};
    const struct step *first = add_carried(g, place, &overrun) + (access->descriptor.indexed != nullptr),
                      *end = place->steps + place->step_count;
    bool is_candidate = overrun.happened;
    bool can_clamp = !goes_ahead && !is_candidate && access->kind == ACCESS_READ && place->can_rebuild &&
                     !access->is_ranged && g->inst->type && spv_width(g->m, g->inst->type);
    spv_id indices[MOST_STEPS];
    for (const struct step *step = first; step < end; step++) {
        bool runs_on = access->is_ranged && !goes_ahead && step + 1 == end && step->length;
        indices[step - place->steps] = step->index;
        if (!goes_ahead && step->kind != STEP_MEMBER && !has_length(step))
            access->tally.unchecked = "the length of an array is not known";
        if (!may_overrun(step) && !runs_on)
            continue;
        is_candidate = true;
        can_clamp &= step->length || is_matrix_element(step);
        if (!runs_on && step_is_safe(g, step))
            continue;
        struct index index = guard_index(b, step->index);
        if (runs_on)
            index.word = index.low = last_index(g, access, step, index.word);
        spv_id is_past =
            add_index(b, &overrun, index, length_of(g, step), step->is_constant ? UINT32_MAX : place_hole(place, step));
        if (can_clamp)
            indices[step - place->steps] = spv_select(b, is_past, spv_u32(g->m, 0), index.word);
    }
    if (!is_candidate)
        return;

    struct site_draft draft = guard_site(g, check, access->kind, describe);
    if (!overrun.happened)
        return;
    draft.is_speculative = access->kind == ACCESS_READ;
    draft.first_is_nonzero = true;
    place_name_site(g, place, &draft.site);
    guard_fault_if(g, &draft, spv_and(b, overrun.happened, spv_not(b, access->is_outside)), overrun.index,
                   overrun.length, overrun.hole, overrun.high);
    access->tally.is_guarded = true;
    if (can_clamp)
        read_clamped(g, access, indices, overrun.happened);
    else if (!goes_ahead)
        guard_skip_if(g, overrun.happened);
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    bool is_read = inst->op == SpvOpVectorExtractDynamic;
    if ((!is_read && inst->op != SpvOpVectorInsertDynamic) || !guard_wants(g, CHECK_ARRAY_BOUNDS))
        return;
    spv_id *index = &inst->args[is_read ? 1 : 2];
    uint64_t length = spv_length(g->m, spv_type_of(g->m, inst->args[0]));
    struct site_draft draft = guard_site(g, CHECK_ARRAY_BOUNDS, is_read ? ACCESS_READ : ACCESS_WRITE, describe);
    if (!length || proof_is_below(g, *index, length)) {
        g->result->accesses.proved++;
        return;
    }
    g->result->accesses.checked++;
    struct index position = guard_index(&g->b, *index);
    spv_id is_past = spv_compare_with(&g->b, SpvOpUGreaterThanEqual, position.word, length);
    draft.is_speculative = true;
    guard_fault_if(g, &draft, is_past, position.low, spv_u32(g->m, (uint32_t)length), 0, position.high);
    *index = spv_select(&g->b, is_past, spv_u32(g->m, 0), position.word);
    if (is_read)
        guard_zero_result_if(g, is_past);
    else
        inst->args[1] = spv_select(&g->b, is_past, spv_extract(&g->b, inst->args[0], 0), inst->args[1]);
}

const struct shader_check array_bounds_check = {
    .serves = CHECK_BIT(CHECK_ARRAY_BOUNDS) | CHECK_BIT(CHECK_MESH),
    .memory = on_memory,
    .instruction = on_instruction,
};
