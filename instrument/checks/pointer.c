// pointer-range and pointer-alignment: a device address must lie in a live buffer, and keep its promised alignment.
#include "instrument/address.h"
#include "instrument/carried.h"
#include "instrument/channel.h"
#include "instrument/checks/checks.h"

#include <inttypes.h>
#include <spirv/unified1/GLSL.std.450.h>

enum {
    VALUE_LOW,
    VALUE_HIGH,
    VALUE_SIZE,
    VALUE_ALIGNMENT
};
enum {
    ZERO_BYTES = ADDRESS_TOP * 4, // at the start of the table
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
    struct nearby_buffer buffer = {0};
    bool has_buffer = context->find_buffer && context->find_buffer(context->context, address, &buffer);
    finding->address = NUMBER(address);
    finding->size = NUMBER(d->values[VALUE_SIZE]);

    const char *why;
    if (finding->check == CHECK_POINTER_RANGE) {
        why = describe_miss(d, address, has_buffer ? &buffer : NULL);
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

static spv_id table_of(struct guard *g, struct spv_builder *b)
{
    static const char tables;
    spv_id *table = guard_memo(g, &tables, spv_id, 0);
    if (!*table)
        *table = guard_call(g, &g->prologue, "address_table", guard_channel(g, &g->prologue));
    g->result->uses_addresses = true;
    return guard_import(g, b, *table);
}

static spv_id room_at(struct guard *g, struct spv_builder *b, spv_id address)
{
    return guard_call(g, b, "address_room", table_of(g, b), address);
}

// A window ends early at a 4 GiB boundary. That costs a look-up now and then, and saves every access a carry.
static spv_id window_room(struct spv_builder *b, spv_id start, spv_id room)
{
    return spv_extended(b, GLSLstd450UMin, room, spv_emit(b, SpvOpNot, spv_type_u32(b->m), spv_extract(b, start, 0)));
}

// A stretch of addresses that is known to be good. It is only a shortcut: what misses it is looked up, so any guess at
// which accesses should share one gives right answers.
struct window {
    spv_id start, room; // values of the prologue if it is fixed, or else variables
    bool is_fixed;
    const struct spv_inst *filler;
};

// The load of a constant place in a push, uniform or storage block that gives the root pointer, or NULL.
static const struct spv_inst *steady_source(struct spv_module *m, const struct spv_inst *root, uint32_t *key)
{
    if (root->op == SpvOpBitcast || root->op == SpvOpConvertUToPtr)
        root = look_through_copies(m, root->args[0]);
    const struct spv_inst *chain = root->op == SpvOpLoad ? spv_def(m, root->args[0]) : NULL;
    if (!chain || chain->op != SpvOpAccessChain || spv_def(m, chain->args[0])->op != SpvOpVariable ||
        spv_def(m, chain->args[0])->block->function || spv_def(m, chain->args[0])->args[0] == SpvStorageClassPrivate)
        return NULL;
    for (uint32_t at = 1; at < chain->count; at++)
        if (spv_def(m, chain->args[at])->op != SpvOpConstant)
            return NULL;
    *key = (uint32_t)hash_bytes(chain->args, chain->count * sizeof(*chain->args), 0);
    return root;
}

static bool is_pushed_load(struct spv_module *m, const struct spv_inst *load)
{
    return spv_type_of(m, load->args[0])->args[0] == SpvStorageClassPushConstant;
}

static struct window *window_of(struct guard *g, const struct spv_inst *root, bool *is_steady)
{
    static const char windows;
    struct spv_module *m = g->m;
    uint32_t key = root->id;
    const struct spv_inst *load = steady_source(m, root, &key), *chain = load ? spv_def(m, load->args[0]) : NULL;
    struct window *window = guard_memo(g, &windows, struct window, key, load != NULL);
    *is_steady = load;
    if (window->start)
        return window;

    window->is_fixed = load && is_pushed_load(m, load);
    if (window->is_fixed) {
        spv_id pointer = spv_emit_words(&g->prologue, SpvOpAccessChain, chain->type, chain->args, chain->count)->id;
        spv_id value = spv_load(&g->prologue, pointer);
        if (spv_width(m, load->type) == 32 && spv_component_count(m, load->type) == 1)
            value = spv_constant(m, spv_type_uvec(m, 2), 0);
        window->start = spv_bitcast(&g->prologue, spv_type_uvec(m, 2), value);
        window->room = window_room(&g->prologue, window->start, room_at(g, &g->prologue, window->start));
    } else {
        window->start = guard_private_variable(g, spv_type_uvec(m, 2));
        window->room = guard_private_variable(g, spv_type_u32(m));
    }
    return window;
}

static spv_id look_up(struct guard *g, struct window *window, spv_id address, spv_id size)
{
    spv_id room = room_at(g, &g->b, address);
    if (!window->is_fixed) {
        spv_store(&g->b, window->start, address);
        spv_store(&g->b, window->room, window_room(&g->b, address, room));
    }
    return spv_compare(&g->b, SpvOpULessThan, room, size);
}

// How many bytes from the window's start on can begin an access of this size.
static spv_id starts_in(struct spv_builder *b, spv_id room, spv_id size)
{
    spv_id spare = spv_binary(b, SpvOpISub, room, spv_binary_with(b, SpvOpISub, size, 1));
    return spv_extended(b, GLSLstd450SMax, spare, spv_u32(b->m, 0));
}

static spv_id misses_window(struct guard *g, const struct window *window, spv_id low, spv_id high, spv_id size)
{
    static const char hoisted;
    struct spv_builder *b = &g->b;
    spv_id start = window->is_fixed ? guard_import(g, b, window->start) : spv_load(b, window->start), starts;
    if (window->is_fixed && spv_def(g->m, size)->op == SpvOpConstant) {
        spv_id *memo = guard_memo(g, &hoisted, spv_id, window->room, size);
        starts = guard_import(g, b, *memo = *memo ? *memo : starts_in(&g->prologue, window->room, size));
    } else {
        starts = starts_in(b, window->is_fixed ? guard_import(g, b, window->room) : spv_load(b, window->room), size);
    }
    spv_id within = spv_binary(b, SpvOpISub, low, spv_extract(b, start, 0));
    return spv_or(b, spv_compare(b, SpvOpINotEqual, high, spv_extract(b, start, 1)),
                  spv_compare(b, SpvOpUGreaterThanEqual, within, starts));
}

static spv_id is_outside_buffers(struct guard *g, const struct memory_access *access, spv_id address, spv_id low,
                                 spv_id high)
{
    bool is_steady;
    const struct spv_inst *root = access->place.root;
    struct window *window = window_of(g, root, &is_steady);
    // The first access through a new pointer would be sure to miss.
    const struct spv_node *made_in = is_steady || !root->block->node ? NULL : root->block->node->loop;
    if (!window->is_fixed && !guard_precedes(window->filler, g->inst) && g->b.block->node->loop == made_in) {
        window->filler = g->inst;
        return look_up(g, window, address, access->size);
    }
    struct spv_construct selection = spv_begin_if(&g->b, misses_window(g, window, low, high, access->size));
    spv_id is_outside = look_up(g, window, address, access->size);
    spv_end_if(&g->b, &selection);
    return spv_if_value(&g->b, &selection, is_outside, spv_bool(g->m, false));
}

// Some drivers load through a pointer even under a false branch, so a bad read is pointed at zeros instead.
static void defuse(struct guard *g, const struct memory_access *access, spv_id address)
{
    struct spv_builder *b = &g->b;
    uint64_t size;
    bool reads_zeros = g->inst->op == SpvOpLoad && spv_evaluate(g->m, access->size, &size) && size <= ZERO_BYTES;
    if (access->kind == ACCESS_READ || g->inst->op == SpvOpAtomicLoad) {
        spv_id table = table_of(g, b), *pointer = &g->inst->args[access->operand];
        spv_id zeros = spv_emit(b, SpvOpVectorShuffle, spv_type_uvec(g->m, 2), table, table, 0, 1);
        *pointer = redirect_if(g, access->is_outside, zeros, *pointer, address, access->place.layout);
    }
    if (!reads_zeros)
        guard_skip_if(g, access->is_outside);
}

static bool note(struct guard *g, struct memory_access *access, enum check check, spv_id condition, spv_id low,
                 spv_id high)
{
    struct site_draft draft = guard_site(g, check, access->kind, describe);
    draft.is_speculative = access->kind == ACCESS_READ;
    place_name_site(g, &access->place, &draft.site);
    access->tally.is_guarded = true;
    return guard_fault_if(g, &draft, condition, low, high, access->size, spv_u32(g->m, access->alignment));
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
    // A misaligned root is one mistake, so later accesses that always follow a reported one stay quiet.
    struct spv_inst *none = NULL, **reporter = &none;
    uint32_t key = access->place.root->id;
    const struct spv_inst *load = steady_source(g->m, access->place.root, &key);
    bool is_pushed = load && is_pushed_load(g->m, load);
    if (keeps_alignment(&access->place, access->alignment))
        reporter = guard_memo(g, &reporters, struct spv_inst *, is_pushed ? key : access->place.root->id, is_pushed,
                              access->alignment, access->kind);
    if (guard_precedes(*reporter, g->inst))
        return;
    spv_id excess = spv_binary_with(b, SpvOpBitwiseAnd, low, access->alignment - 1);
    spv_id is_misaligned = spv_and(b, spv_compare_with(b, SpvOpINotEqual, excess, 0), spv_not(b, access->is_outside));
    if (note(g, access, CHECK_POINTER_ALIGNMENT, is_misaligned, low, high))
        *reporter = g->inst;
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    struct spv_builder *b = &g->b;
    if (access->place.storage != SpvStorageClassPhysicalStorageBuffer)
        return;
    spv_id address = address_of(g, g->inst->args[access->operand], &access->place);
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
        access->is_outside = is_outside_buffers(g, access, address, low, high);
        note(g, access, CHECK_POINTER_RANGE, access->is_outside, low, high);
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
