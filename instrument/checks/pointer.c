// pointer-range and pointer-alignment: a device address must lie in a live buffer, and keep its promised alignment.
#include "instrument/address.h"
#include "instrument/carried.h"
#include "instrument/checks/checks.h"
#include "instrument/lookup.h"

#include <inttypes.h>

enum {
    VALUE_LOW,
    VALUE_HIGH,
    VALUE_SIZE,
    VALUE_ALIGNMENT
};
enum {
    ZERO_BYTES = ADDRESS_ZEROS * 4, // at the start of the table
    NULL_PAGE = 1 << 16,
    NEARBY = 1 << 24,
};

static const char *describe_buffer(struct description *d, const struct nearby_buffer *buffer)
{
    d->finding->resource.object = buffer->object;
    d->finding->resource.name = buffer->object.name;
    if (buffer->object.name)
        return arena_printf(d->arena, "\"%s\" (%" PRIu64 " bytes at 0x%" PRIx64 ")", buffer->object.name, buffer->size,
                            buffer->address);
    return arena_printf(d->arena, "a buffer of %" PRIu64 " bytes at 0x%" PRIx64, buffer->size, buffer->address);
}

static const char *describe_miss(struct description *d, uint64_t address, const struct nearby_buffer *buffer)
{
    if (address < NULL_PAGE)
        return "through a null pointer";
    if (!buffer)
        return "through a wild pointer: no buffer is alive";
    const char *name = describe_buffer(d, buffer);
    uint64_t within = address - buffer->address;
    if (within < buffer->size || !buffer->is_freed) {
        d->finding->offset = NUMBER(within);
        d->finding->limit = NUMBER(buffer->size);
    }
    if (buffer->is_freed)
        return arena_printf(d->arena, "a use after free at offset %" PRIu64 " of %s, which has been freed", within,
                            name);
    if (within < buffer->size)
        return arena_printf(d->arena, "an overrun that starts %" PRIu64 " bytes before the end of %s",
                            buffer->size - within, name);
    bool is_after = address >= buffer->address;
    uint64_t distance = is_after ? within - buffer->size : buffer->address - address;
    const char *kind = distance >= NEARBY ? "through a wild pointer" : is_after ? "an overrun" : "an underrun";
    return arena_printf(d->arena, "%s %" PRIu64 " bytes %s of %s", kind, distance,
                        is_after ? "past the end" : "before the start", name);
}

static void describe(struct description *d)
{
    struct finding *finding = d->finding;
    const struct fault_context *context = d->context;
    uint64_t address = (uint64_t)d->values[VALUE_HIGH] << 32 | d->values[VALUE_LOW];
    struct nearby_buffer buffer = {};
    bool has_buffer = context->find_buffer && context->find_buffer(context->context, address, &buffer);
    finding->address = NUMBER(address);
    finding->size = NUMBER(d->values[VALUE_SIZE]);

    const char *why;
    if (finding->check == CHECK_POINTER_RANGE) {
        why = describe_miss(d, address, has_buffer ? &buffer : nullptr);
        finding->vuid = "VUID-RuntimeSpirv-PhysicalStorageBuffer64-11819";
    } else {
        why = arena_printf(d->arena, "which is not aligned to %u", d->values[VALUE_ALIGNMENT]);
        if (has_buffer && address - buffer.address < buffer.size)
            why = arena_printf(d->arena, "%s: offset %" PRIu64 " of %s", why, address - buffer.address,
                               describe_buffer(d, &buffer));
        finding->vuid = "VUID-RuntimeSpirv-PhysicalStorageBuffer64-06315";
    }
    describe_as(d, "%s of %u byte%s at 0x%" PRIx64 ", %s", access_name(finding->access), d->values[VALUE_SIZE],
                d->values[VALUE_SIZE] == 1 ? "" : "s", address, why);
}

static void describe_matrix(struct description *d)
{
    uint32_t alignment = d->values[2];
    bool is_stride = d->values[1] % alignment;
    describe_as(d, "%s of a cooperative matrix whose %s, is not aligned to %u bytes", access_name(d->finding->access),
                is_stride ? arena_printf(d->arena, "stride, %u bytes", d->values[1])
                          : arena_printf(d->arena, "start, %u bytes past a boundary", d->values[0] % alignment),
                alignment);
    d->finding->vuid = "VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986";
}

void note_matrix_alignment(struct guard *g, struct memory_access *access, spv_id start)
{
    if (!guard_wants(g, CHECK_POINTER_ALIGNMENT))
        return;
    struct spv_builder *b = &g->b;
    struct site_draft draft = guard_site(g, CHECK_POINTER_ALIGNMENT, access->kind, describe_matrix);
    spv_id excess = spv_binary_with(b, SpvOpBitwiseAnd, spv_binary(b, SpvOpBitwiseOr, start, access->stride),
                                    access->alignment - 1);
    place_name_site(g, &access->place, &draft.site);
    guard_fault_if(g, &draft,
                   spv_and(b, spv_compare_with(b, SpvOpINotEqual, excess, 0), spv_not(b, access->is_outside)), start,
                   access->stride, spv_u32(g->m, access->alignment));
}

// Some drivers load through a pointer even under a false branch, so a bad read is pointed at zeros instead.
static void defuse(struct guard *g, const struct memory_access *access, spv_id address)
{
    struct spv_builder *b = &g->b;
    uint64_t size;
    bool reads_zeros = g->inst->op == SpvOpLoad && spv_evaluate(g->m, access->size, &size) && size <= ZERO_BYTES;
    if (access->kind == ACCESS_READ || g->inst->op == SpvOpAtomicLoad) {
        spv_id table = address_table(g, b), *pointer = &g->inst->args[access->operand];
        spv_id zeros = spv_emit(b, SpvOpVectorShuffle, spv_type_uvec(g->m, 2), table, table, 0, 1);
        *pointer = redirect_if(g, access->is_outside, zeros, *pointer, address, access->place.layout);
    }
    if (!reads_zeros)
        guard_skip_if(g, access->is_outside);
}

static void note(struct guard *g, struct memory_access *access, struct site_draft draft, spv_id condition, spv_id low,
                 spv_id high)
{
    draft.is_speculative = access->kind == ACCESS_READ;
    place_name_site(g, &access->place, &draft.site);
    access->tally.is_guarded = true;
    guard_fault_if(g, &draft, condition, low, high, access->size, spv_u32(g->m, access->alignment));
}

static bool keeps_alignment(const struct place *place, uint32_t alignment)
{
    for (const struct step *step = place->steps; step < place->steps + place->step_count; step++)
        if ((step->kind != STEP_MEMBER && step->is_constant ? (uint64_t)step->value : 1) * step->bytes % alignment)
            return false;
    return place->has_layout;
}

static void guard_alignment(struct guard *g, struct memory_access *access, spv_id low, spv_id high)
{
    static const char reporters;
    struct spv_builder *b = &g->b;
    struct site_draft draft = guard_site(g, CHECK_POINTER_ALIGNMENT, access->kind, describe);
    if (keeps_alignment(&access->place, access->alignment)) // then the mistake is the root's
        draft.reporter = guard_memo(g, &reporters, struct spv_inst *, root_identity(g, access->place.root),
                                    access->alignment, access->kind);
    spv_id excess = spv_binary_with(b, SpvOpBitwiseAnd, low, access->alignment - 1);
    spv_id is_misaligned = spv_and(b, spv_compare_with(b, SpvOpINotEqual, excess, 0), spv_not(b, access->is_outside));
    note(g, access, draft, is_misaligned, low, high);
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    struct spv_builder *b = &g->b;
    if (access->place.storage != SpvStorageClassPhysicalStorageBuffer)
        return;
    spv_id address = address_of(b, g->inst->args[access->operand], &access->place);
    if (gets_driver_pointers(g, b->block->function))
        access->tally.unchecked = "the driver makes the pointers of a tensor callback";
    else if (!access->size)
        access->tally.unchecked = "the extent of the access is not known";
    else if (!address)
        access->tally.unchecked = UNTRACED;
    if (access->tally.unchecked)
        return;

    spv_id low = spv_extract(b, address, 0), high = spv_extract(b, address, 1);
    if (guard_wants(g, CHECK_POINTER_RANGE) && !g->target->has_address_table) {
        access->tally.unchecked = "the device has no address table";
    } else if (guard_wants(g, CHECK_POINTER_RANGE)) {
        access->is_outside = is_outside_buffers(g, access, address);
        note(g, access, guard_site(g, CHECK_POINTER_RANGE, access->kind, describe), access->is_outside, low, high);
        defuse(g, access, address);
    }

    if (access->is_matrix && access->alignment)
        note_matrix_alignment(g, access, low);
    else if (access->alignment > 1 && guard_wants(g, CHECK_POINTER_ALIGNMENT))
        guard_alignment(g, access, low, high);
}

const struct shader_check pointer_check = {
    .serves = CHECK_BIT(CHECK_POINTER_RANGE) | CHECK_BIT(CHECK_POINTER_ALIGNMENT),
    .memory = on_memory,
};
