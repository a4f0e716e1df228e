// Accesses from one root pointer share a window: a stretch of addresses that a look-up has found good. It is only a
// shortcut. What misses it is looked up by its own address, so any choice of window gives right answers.
#include "instrument/lookup.h"

#include "instrument/address.h"
#include "instrument/channel.h"

#include <spirv/unified1/GLSL.std.450.h>

struct window {
    spv_id start, room;
    const struct spv_inst *opener; // the access whose look-up made it, if one did
    int64_t offset;                // of its start from the root, or -1 if that is not a constant
};

spv_id address_table(struct guard *g, struct spv_builder *b)
{
    static const char tables;
    spv_id *table = guard_memo(g, &tables, spv_id, 0);
    if (!*table)
        *table = guard_call(g, &g->prologue, "address_table", guard_channel(g, &g->prologue));
    g->result->uses_addresses = true;
    return guard_import(g, b, *table);
}

// `is_under_branch` if it runs only when some invocation needs it.
static spv_id room_at(struct guard *g, struct spv_builder *b, spv_id address, bool is_under_branch)
{
    guard_keep_rolled(b);
    spv_id table = address_table(g, b);
    if (!is_under_branch && guard_loads_anew(g, b))
        table = guard_call(g, b, "address_table_anew", table, guard_state_address(g, b, STATE_ROOT));
    return guard_call(g, b, "address_room", table, address);
}

// The first load seen of the constant place in a push, uniform or storage block that the root comes from; or nullptr.
static const struct spv_inst *steady_source(struct guard *g, const struct spv_inst *root)
{
    static const char sources;
    struct spv_module *m = g->m;
    if (root->op == SpvOpBitcast || root->op == SpvOpConvertUToPtr)
        root = look_through_copies(m, root->args[0]);
    if (root->op == SpvOpPhi && root->count) // a guard has put the load under a branch
        root = look_through_copies(m, root->args[0]);
    if (root->op == SpvOpBitcast)
        root = spv_def(m, root->args[0]);
    const struct spv_inst *chain = root->op == SpvOpLoad ? spv_def(m, root->args[0]) : nullptr;
    if (!chain || chain->op != SpvOpAccessChain || spv_def(m, chain->args[0])->op != SpvOpVariable ||
        spv_def(m, chain->args[0])->block->function)
        return nullptr;
    for (uint32_t at = 1; at < chain->count; at++)
        if (spv_def(m, chain->args[at])->op != SpvOpConstant)
            return nullptr;
    const struct spv_inst **first = guard_memo_for(g, &sources, sizeof(void *), chain->args, chain->count);
    return *first = *first ? *first : root;
}

static bool is_pushed(struct spv_module *m, const struct spv_inst *root, const struct spv_inst *load)
{
    bool is_whole_address = load && (spv_is_address(spv_def(m, load->type)) ||
                                     spv_width(m, load->type) * spv_component_count(m, load->type) == 64);
    if (root->op == SpvOpBitcast || root->op == SpvOpConvertUToPtr)
        root = look_through_copies(m, root->args[0]);
    return is_whole_address && root->op == SpvOpLoad &&
           spv_type_of(m, load->args[0])->args[0] == SpvStorageClassPushConstant;
}

spv_id root_identity(struct guard *g, const struct spv_inst *root)
{
    const struct spv_inst *load = steady_source(g, root);
    return is_pushed(g->m, root, load) ? load->id : root->id;
}

// A window ends early at a 4 GiB boundary. That costs a look-up now and then, and saves every access a carry.
static spv_id window_room(struct spv_builder *b, spv_id start, spv_id room)
{
    return spv_extended(b, GLSLstd450UMin, room, spv_emit(b, SpvOpNot, spv_type_u32(b->m), spv_extract(b, start, 0)));
}

// How many bytes from a window's start on can begin an access of this size.
static spv_id starts_in(struct spv_builder *b, spv_id room, spv_id size)
{
    return spv_extended(b, GLSLstd450SMax, spv_binary(b, SpvOpISub, room, spv_binary_with(b, SpvOpISub, size, 1)),
                        spv_u32(b->m, 0));
}

static spv_id misses(struct spv_builder *b, spv_id start, spv_id starts, spv_id address)
{
    spv_id within = spv_binary(b, SpvOpISub, spv_extract(b, address, 0), spv_extract(b, start, 0));
    spv_id is_far = spv_compare(b, SpvOpINotEqual, spv_extract(b, address, 1), spv_extract(b, start, 1));
    return spv_or(b, is_far, spv_compare(b, SpvOpUGreaterThanEqual, within, starts));
}

// `refill` is nullptr, or a window of variables.
static spv_id look_up_if(struct guard *g, spv_id condition, spv_id address, spv_id size, const struct window *refill)
{
    struct spv_builder *b = &g->b;
    struct spv_construct selection = spv_begin_if(b, condition);
    spv_id room = room_at(g, b, address, true);
    if (refill) {
        spv_store(b, refill->start, address);
        spv_store(b, refill->room, window_room(b, address, room));
    }
    spv_end_if(b, &selection);
    return spv_compare(b, SpvOpULessThan, spv_if_value(b, &selection, room, size), size);
}

// Of an access from its root: `constant`, plus the index of `step` times its stride.
struct simple_offset {
    int64_t constant;        // -1 if the offset has no such form
    const struct step *step; // may be nullptr
};

static struct simple_offset simple_offset(const struct place *place)
{
    struct simple_offset offset = {};
    for (const struct step *step = place->steps; step < place->steps + place->step_count; step++) {
        if (step->is_constant && step->value >= 0 && step->value <= UINT16_MAX)
            offset.constant += (step->kind == STEP_MEMBER ? 1 : step->value) * step->bytes;
        else if (!offset.step && step->kind != STEP_MEMBER && step->bytes)
            offset.step = step;
        else
            return (struct simple_offset){-1};
    }
    return place->has_layout && offset.constant < INT32_MAX / 2 ? offset : (struct simple_offset){-1};
}

// Where the access ends if its index is zero; 0 if that is not known.
static uint32_t simple_end(struct guard *g, const struct memory_access *access, struct simple_offset offset)
{
    uint64_t size;
    bool is_known = offset.constant >= 0 && spv_evaluate(g->m, access->size, &size) && size < INT32_MAX / 2;
    return is_known ? (uint32_t)(offset.constant + size) : 0;
}

static spv_id misses_pushed_window(struct guard *g, const struct window *window, const struct memory_access *access,
                                   spv_id address)
{
    static const char counts, rooms;
    struct spv_builder *b = &g->b;
    struct simple_offset offset = simple_offset(&access->place);
    uint32_t end = simple_end(g, access, offset);
    if (end && !offset.step)
        return spv_compare_with(b, SpvOpULessThan, guard_import(g, b, window->room), end);
    if (end) {
        spv_id *count = guard_memo(g, &counts, spv_id, window->room, end, offset.step->bytes);
        *count = *count ? *count : indices_within(&g->prologue, window->room, end, offset.step->bytes);
        spv_id index = guard_index(b, offset.step->index).word;
        return spv_compare(b, SpvOpUGreaterThanEqual, index, guard_import(g, b, *count));
    }
    spv_id *room = guard_memo(g, &rooms, spv_id, window->room);
    *room = *room ? *room : window_room(&g->prologue, window->start, window->room);
    spv_id starts = starts_in(b, guard_import(g, b, *room), access->size);
    return misses(b, guard_import(g, b, window->start), starts, address);
}

// A pointer in push constants is looked up once, in the prologue.
static spv_id through_pushed_window(struct guard *g, const struct spv_inst *load, const struct memory_access *access,
                                    spv_id address)
{
    static const char windows;
    struct spv_builder *prologue = &g->prologue;
    struct window *window = guard_memo(g, &windows, struct window, load->id);
    if (!window->start) {
        const struct spv_inst *chain = spv_def(g->m, load->args[0]);
        spv_id pointer =
            spv_load(prologue, spv_emit_words(prologue, SpvOpAccessChain, chain->type, chain->args, chain->count)->id);
        window->start = spv_bitcast(prologue, spv_type_uvec(g->m, 2), pointer);
        window->room = room_at(g, prologue, window->start, false);
    }
    return look_up_if(g, misses_pushed_window(g, window, access, address), address, access->size, nullptr);
}

// A pointer that is loaded from the same place for each use remembers its last look-up.
static spv_id through_remembered_window(struct guard *g, const struct spv_inst *load, spv_id address, spv_id size)
{
    static const char windows;
    struct spv_builder *b = &g->b;
    struct window *window = guard_memo(g, &windows, struct window, load->id);
    if (!window->start) {
        window->start = guard_private_variable(g, spv_type_uvec(g->m, 2));
        window->room = guard_private_variable(g, spv_type_u32(g->m));
    }
    spv_id starts = starts_in(b, spv_load(b, window->room), size);
    return look_up_if(g, misses(b, spv_load(b, window->start), starts, address), address, size, window);
}

// Any other pointer is looked up by its first access; or where it is made, if that access is in a loop.
static spv_id through_own_window(struct guard *g, const struct memory_access *access, spv_id address)
{
    static const char windows;
    struct spv_builder *b = &g->b;
    struct spv_inst *root = access->place.root;
    struct window *window = guard_memo(g, &windows, struct window, root->id);
    struct simple_offset simple = simple_offset(&access->place);
    int64_t offset = simple.step ? -1 : simple.constant;
    if (!window->start || (window->opener && !guard_precedes(window->opener, g->inst))) {
        bool is_loop_invariant =
            root->block->function && b->block->node->loop != (root->block->node ? root->block->node->loop : nullptr);
        struct spv_builder after_root = is_loop_invariant ? spv_after(g->m, root) : *b;
        spv_id start = is_loop_invariant ? address_of(&after_root, root->id, nullptr) : 0;
        if (!start) {
            *window = (struct window){address, room_at(g, b, address, false), g->inst, offset};
            return spv_compare(b, SpvOpULessThan, window->room, access->size);
        }
        *window = (struct window){start, room_at(g, &after_root, start, false), nullptr, 0};
    }

    uint32_t end = simple_end(g, access, simple);
    bool is_ahead = window->offset >= 0 && offset >= window->offset && end;
    spv_id is_missed = is_ahead
                           ? spv_compare_with(b, SpvOpULessThan, window->room, end - (uint64_t)window->offset)
                           : misses(b, window->start,
                                    starts_in(b, window_room(b, window->start, window->room), access->size), address);
    return look_up_if(g, is_missed, address, access->size, nullptr);
}

spv_id is_outside_buffers(struct guard *g, const struct memory_access *access, spv_id address)
{
    const struct spv_inst *load = steady_source(g, access->place.root);
    if (is_pushed(g->m, access->place.root, load))
        return through_pushed_window(g, load, access, address);
    if (load && g->b.block->node->loop)
        return through_remembered_window(g, load, address, access->size);
    return through_own_window(g, access, address);
}
