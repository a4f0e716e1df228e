// buffer-bounds and robust-bounds: an access must lie within its descriptor's range, to the byte.
#include "instrument/addressed.h"
#include "instrument/carried.h"
#include "instrument/checks/checks.h"
#include "instrument/proof.h"
#include "instrument/query.h"

#include <inttypes.h>
#include <stdckdint.h>

enum {
    VALUE_INDEX = VALUE_AFTER_DESCRIPTOR,
    VALUE_REST,
    VALUE_LIMIT,
    VALUE_SIZE,
    VALUE_INDEX_HIGH
};

#define FAR_OFFSET 0xC0000000u
#define WILD_REST 0x80000000u // recorded in place of a rest that may have wrapped

// An offset is `constant + index * stride + rest`. The index is the one that may be large; comparing it before it is
// multiplied means that nothing can wrap. The rest is signed, and small unless `is_wild`.
struct offset {
    int64_t constant;
    const struct step *step; // of the index, or nullptr
    struct index index;
    spv_id rest, is_wild;
    const struct step *only_step; // if one index alone makes up the rest
};

struct detail {
    int64_t constant;
    uint32_t stride, hole;
    bool is_storage, has_limit;
};

static bool is_main_index(const struct step *step, const struct offset *offset)
{
    // In a fixed-size array a negative index may still land in the range, on what comes before the array.
    bool follows_nothing = offset->constant < step->bytes && !offset->rest;
    return !offset->step && step->kind == STEP_ELEMENT &&
           (!step->length || follows_nothing || step->length * step->bytes > 1u << 28);
}

static struct offset offset_of(struct guard *g, const struct place *place, const struct descriptor *descriptor)
{
    struct spv_builder *b = &g->b;
    struct offset offset = {};
    if (descriptor->is_carried)
        offset.rest = carried_by(g, place->root)->parts[CARRIED_OFFSET];

    const struct step *first = place->steps + (descriptor->indexed != nullptr), *end = place->steps + place->step_count;
    uint32_t terms = 0;
    for (const struct step *step = first; step < end; step++)
        terms += !step->is_constant;
    for (const struct step *step = first; step < end; step++) {
        bool is_small = step->value > INT32_MIN / MAX((int64_t)step->bytes, 1) &&
                        step->value < (int64_t)UINT32_MAX / MAX(step->bytes, 1);
        if (step->kind == STEP_MEMBER ||
            (step->is_constant && is_small && (step->value >= 0 || step->length || step->kind == STEP_ACROSS))) {
            offset.constant += (step->kind == STEP_MEMBER ? 1 : step->value) * step->bytes;
            continue;
        }
        struct index index = guard_index(b, step->index);
        uint64_t bound = INT32_MAX / MAX(step->bytes, 1) / MAX(terms, 1);
        bool is_bounded = proof_is_below(g, step->index, bound);
        if (is_main_index(step, &offset)) {
            offset.step = step;
            offset.index = index;
            continue;
        }
        if (!is_bounded) {
            spv_id biased = spv_binary_with(b, SpvOpIAdd, index.word, bound);
            offset.is_wild = spv_or(b, offset.is_wild, spv_compare_with(b, SpvOpUGreaterThan, biased, 2 * bound));
        }
        spv_id term = spv_binary_with(b, SpvOpIMul, index.word, step->bytes);
        offset.only_step = offset.rest ? nullptr : step;
        offset.rest = offset.rest ? spv_binary(b, SpvOpIAdd, offset.rest, term) : term;
    }
    if (offset.constant < INT32_MIN || offset.constant > UINT32_MAX)
        offset.is_wild = spv_bool(g->m, true);
    return offset;
}

static spv_id wrapped_sum(struct guard *g, const struct offset *offset)
{
    spv_id sum =
        offset->step ? spv_binary_with(&g->b, SpvOpIMul, offset->index.word, offset->step->bytes) : spv_u32(g->m, 0);
    sum = offset->rest ? spv_binary(&g->b, SpvOpIAdd, sum, offset->rest) : sum;
    return spv_binary_with(&g->b, SpvOpIAdd, sum, (uint64_t)offset->constant);
}

static spv_id cannot_be_summed(struct guard *g, const struct offset *offset)
{
    uint64_t bound = offset->step ? (uint64_t)INT32_MAX / MAX(offset->step->bytes, 1) + 1 : 0;
    if (!offset->step || proof_is_below(g, offset->step->index, bound))
        return offset->is_wild;
    return spv_or(&g->b, offset->is_wild, spv_compare_with(&g->b, SpvOpUGreaterThanEqual, offset->index.word, bound));
}

spv_id buffer_offset(struct guard *g, const struct place *place, const struct descriptor *descriptor)
{
    struct offset offset = offset_of(g, place, descriptor);
    return spv_select(&g->b, cannot_be_summed(g, &offset), spv_u32(g->m, FAR_OFFSET), wrapped_sum(g, &offset));
}

static spv_id index_count(struct guard *g, const struct descriptor *descriptor, uint32_t end, uint32_t stride)
{
    static const char counts;
    struct spv_builder *b = descriptor_builder(g, descriptor);
    spv_id fresh = 0, limit = descriptor->limit;
    spv_id *count = descriptor->is_in_prologue ? guard_memo(g, &counts, spv_id, limit, end, stride) : &fresh;
    if (!*count)
        *count = indices_within(b, limit, end, stride);
    return descriptor_value(g, descriptor, *count);
}

// Where the access ends if its index is zero; or 0, if more than the index varies.
static uint32_t simple_end(struct guard *g, const struct offset *offset, spv_id size)
{
    uint64_t bytes;
    bool is_simple = !offset->rest && !offset->is_wild && offset->constant >= 0 && spv_evaluate(g->m, size, &bytes) &&
                     offset->constant + bytes <= UINT32_MAX;
    return is_simple ? (uint32_t)(offset->constant + bytes) : 0;
}

static spv_id is_past_limit(struct guard *g, const struct offset *offset, const struct descriptor *descriptor,
                            spv_id size)
{
    struct spv_builder *b = &g->b;
    uint32_t end = simple_end(g, offset, size);
    if (end && offset->step)
        return spv_compare(b, SpvOpUGreaterThanEqual, offset->index.word,
                           index_count(g, descriptor, end, offset->step->bytes));
    spv_id limit = descriptor_value(g, descriptor, descriptor->limit);
    if (end)
        return spv_compare_with(b, SpvOpULessThan, limit, end);

    spv_id is_past = spv_compare(b, SpvOpUGreaterThan, wrapped_sum(g, offset), spv_binary(b, SpvOpISub, limit, size));
    is_past = spv_or(b, spv_or(b, is_past, offset->is_wild), spv_compare(b, SpvOpULessThan, limit, size));
    if (offset->step && !proof_is_below(g, offset->step->index, INT32_MAX / offset->step->bytes))
        is_past = spv_or(b, is_past,
                         spv_compare(b, SpvOpUGreaterThanEqual, offset->index.word,
                                     index_count(g, descriptor, 1, offset->step->bytes)));
    return is_past;
}

// The same offset in parts from which the host can work it out in full, or tell that it cannot.
static struct offset recorded_offset(struct guard *g, struct offset offset)
{
    if (!offset.step && offset.only_step)
        return (struct offset){offset.constant, offset.only_step, guard_index(&g->b, offset.only_step->index)};
    if (offset.rest)
        offset.rest = spv_select(&g->b, offset.is_wild, spv_u32(g->m, WILD_REST), offset.rest);
    return offset;
}

static void describe(struct description *d)
{
    const struct detail *detail = d->site->detail;
    struct finding *finding = d->finding;
    struct bound_descriptor bound;
    if (describe_descriptor(d, &bound))
        return;

    int64_t index = recorded_index(d->values[VALUE_INDEX], d->values[VALUE_INDEX_HIGH]), offset;
    bool overflows = ckd_mul(&offset, index, (int64_t)detail->stride) ||
                     ckd_add(&offset, offset, detail->constant + (int32_t)d->values[VALUE_REST]);
    finding->offset = NUMBER(!overflows ? offset : index < 0 ? INT64_MIN : INT64_MAX);
    finding->size = NUMBER(d->values[VALUE_SIZE]);
    if (detail->has_limit || (bound.tag & TAG_STATUS) == STATUS_LIVE)
        finding->limit = NUMBER(detail->has_limit ? d->values[VALUE_LIMIT] : bound.limit);
    if (detail->stride)
        describe_path(d, detail->hole, index);

    const char *why = "which is bound with fewer";
    if (finding->limit.known)
        why = arena_printf(d->arena, "which is bound with %" PRId64 " bytes", finding->limit.value);
    bool is_wild = d->values[VALUE_REST] == WILD_REST;
    if (!is_wild && finding->limit.known && offset >= 0 && offset <= finding->limit.value - finding->size.value)
        why = index < 0 ? "which lies before the start of its array" : "after wrapping from an index far out of range";
    const char *where = arena_printf(d->arena, "at offset %" PRId64 " of", finding->offset.value);
    if (is_wild) {
        finding->offset = (struct number){};
        where = "at an index far outside";
    }
    describe_as(d, "%s of %" PRId64 " byte%s %s %s, %s", access_name(finding->access), finding->size.value,
                finding->size.value == 1 ? "" : "s", where, quoted_resource(d), why);
    if (finding->check == CHECK_ROBUST_BOUNDS)
        return;
    if (d->context->uses_shader_objects)
        describe_command_vuid(d, detail->is_storage ? "None-08613" : "None-08612");
    else
        describe_command_vuid(d, detail->is_storage ? "storageBuffers-06936" : "uniformBuffers-06935");
}

static bool is_robust(const struct guard *g, const struct memory_access *access)
{
    const struct target *target = g->target;
    if (access->is_matrix)
        return target->robust_cooperative_matrices;
    if (g->inst->op == SpvOpCooperativeVectorLoadNV || g->inst->op == SpvOpCooperativeVectorStoreNV)
        return false;
    return access->descriptor.type == TAG_STORAGE_BUFFER ? target->robust_storage_buffers
                                                         : target->robust_uniform_buffers;
}

static bool is_measurable(const struct memory_access *access)
{
    return access->size && access->place.has_layout;
}

bool bounds_cover_descriptor(struct guard *g, const struct memory_access *access)
{
    return guard_wants(g, CHECK_BUFFER_BOUNDS) && access->descriptor.limit && !access->descriptor.has_other_types &&
           is_measurable(access) && !is_robust(g, access);
}

// array-bounds speaks only for what stays inside the range, so it needs to know even when this check is silent.
static bool array_bounds_will_ask(struct guard *g, const struct memory_access *access)
{
    for (uint32_t i = access->descriptor.indexed != nullptr; i < access->place.step_count; i++)
        if (access->place.steps[i].length && !step_is_safe(g, &access->place.steps[i]))
            return guard_wants(g, CHECK_ARRAY_BOUNDS);
    return false;
}

static void guard_matrix_alignment(struct guard *g, struct memory_access *access, const struct offset *offset)
{
    if (access->is_matrix && access->alignment)
        note_matrix_alignment(g, access, wrapped_sum(g, offset));
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    if (!place_is_buffer(&access->place))
        return;
    bool robust = is_robust(g, access);
    enum check check = robust ? CHECK_ROBUST_BOUNDS : CHECK_BUFFER_BOUNDS;
    bool is_wanted = guard_wants(g, check);
    g->result->accesses.robust += robust;
    if (!is_measurable(access)) {
        access->tally.unchecked =
            robust || !is_wanted ? access->tally.unchecked : "the extent of the access is not known";
        return;
    }
    if (!is_wanted && !access->is_matrix && !array_bounds_will_ask(g, access))
        return;

    struct descriptor descriptor = access->descriptor;
    bool is_queried = g->target->binding_mode == BINDING_OPAQUE || access->place.root->op == SpvOpBufferPointerEXT;
    if (is_queried && (descriptor.limit = query_buffer_limit(g, access)))
        access->tally.unchecked = nullptr;
    if (!descriptor.limit)
        return;

    struct offset offset = offset_of(g, &access->place, &descriptor);
    spv_id is_past = is_past_limit(g, &offset, &descriptor, access->size);
    is_past = spv_and(&g->b, is_past, access_touches_memory(g, access));
    bool has_wide_index = offset.step && spv_width(g->m, spv_def(g->m, offset.step->index)->type) > 32;
    if (g->target->null_descriptors || descriptor.is_carried || has_wide_index) {
        spv_id has_limit =
            spv_compare_with(&g->b, SpvOpINotEqual, descriptor_value(g, &descriptor, descriptor.limit), NO_LIMIT);
        is_past = spv_and(&g->b, is_past, has_limit);
    }
    spv_id was_invalid = access->is_outside;
    access->is_outside = spv_or(&g->b, was_invalid, is_past);
    guard_matrix_alignment(g, access, &offset);
    if (!is_wanted)
        return;

    if (bounds_cover_descriptor(g, access) && is_addressed(g, access)) {
        addressed_guard(g, access, is_past);
    } else if (!robust) {
        guard_skip_if(g, is_past);
        addressed_pass_over(g, access);
    }
    struct site_draft draft = guard_site(g, check, access->kind, describe);
    draft.is_speculative = access->kind == ACCESS_READ;
    offset = recorded_offset(g, offset);
    draft.first_is_nonzero = descriptor.is_in_prologue && offset.step && !offset.rest;
    struct detail detail = {offset.constant, offset.step ? offset.step->bytes : 0,
                            offset.step ? place_hole(&access->place, offset.step) : 0,
                            descriptor.type == TAG_STORAGE_BUFFER, is_queried};
    draft.site.detail = guard_keep(g, &detail, sizeof(detail));
    if (descriptor.variable)
        place_name_site(g, &access->place, &draft.site);
    if (bounds_cover_descriptor(g, access))
        add_descriptor_variants(&draft, &descriptor);
    guard_fault_if(g, &draft, spv_and(&g->b, is_past, spv_not(&g->b, was_invalid)), descriptor.origin,
                   descriptor.element, offset.index.low, offset.rest, is_queried ? descriptor.limit : 0, access->size,
                   offset.index.high);
    access->tally.is_guarded = true;
}

const struct shader_check buffer_bounds_check = {
    .serves = CHECK_BIT(CHECK_BUFFER_BOUNDS) | CHECK_BIT(CHECK_ROBUST_BOUNDS) | CHECK_BIT(CHECK_ARRAY_BOUNDS) |
              CHECK_BIT(CHECK_POINTER_ALIGNMENT),
    .memory = on_memory,
};
