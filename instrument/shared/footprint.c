#include "instrument/shared/footprint.h"

#include "instrument/ranges.h"
#include "instrument/shared/shadow.h"
#include "spirv/entry.h"

enum {
    ALL_AXES = 7
};

uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

uint64_t units_in_variable(struct spv_module *m, const struct spv_inst *variable)
{
    spv_id type = spv_pointee(m, variable->id);
    if (!type)
        return 0;
    return is_shared_block(m, variable) ? spv_extent(m, type, (struct spv_matrix_layout){}) : scalars_in(m, type);
}

// A member's offset, or an element's stride.
static uint32_t units_of_step(struct spv_module *m, const struct step *step, bool is_in_block)
{
    if (is_in_block)
        return step->bytes;
    if (step->kind == STEP_ELEMENT)
        return (uint32_t)scalars_in(m, step->container->args[0]);
    uint32_t units = 0;
    for (int64_t member = 0; member < step->value; member++)
        units += (uint32_t)scalars_in(m, step->container->args[member]);
    return units;
}

static void add_step(struct guard *g, struct footprint *footprint, const struct step *step)
{
    struct spv_builder *b = &g->b;
    uint32_t units = units_of_step(g->m, step, footprint->is_in_block);
    if (step->kind == STEP_MEMBER) {
        footprint->offset += units;
        return;
    }
    spv_id index = guard_index(b, step->index).word;
    uint64_t length = step->length ? step->length : INT32_MAX / MAX(units, 1);
    if (!step->length || !step_is_safe(g, step))
        footprint->is_outside = spv_or(b, footprint->is_outside,
                                       spv_compare_with(b, SpvOpUGreaterThanEqual, index, MIN(length, INT32_MAX)));
    if (step->is_constant) {
        footprint->offset += (uint32_t)step->value * units;
    } else {
        spv_push(g->m, &footprint->terms, (struct term){index, units});
        footprint->grain = common_divisor(footprint->grain, units);
    }
}

static bool measure_matrix(struct guard *g, const struct memory_access *access, struct footprint *footprint)
{
    struct spv_module *m = g->m;
    const struct spv_inst *matrix = spv_def(m, access->type);
    spv_id element = access->place.type ? access->place.type : matrix->args[0];
    uint32_t scalar_bytes = spv_width(m, element) / 8, unit = footprint->is_in_block ? 1 : scalar_bytes;
    uint64_t scope;
    if (!access->lines || !scalar_bytes || access->line_bytes % unit || !spv_evaluate(m, matrix->args[1], &scope) ||
        scope != SpvScopeSubgroup)
        return false;
    footprint->lines = access->lines;
    footprint->length = access->line_bytes / unit;
    footprint->stride = spv_binary_with(&g->b, SpvOpUDiv, access->stride, unit);
    footprint->grain = common_divisor(footprint->grain, spv_component_count(m, element) * scalar_bytes / unit);
    return true;
}

static bool measure_value(struct guard *g, const struct memory_access *access, struct footprint *footprint)
{
    struct spv_module *m = g->m;
    struct spv_matrix_layout layout = access->place.layout;
    if (!access->type || access->is_ranged)
        return false;
    if (layout.is_row_major && spv_def(m, access->type)->op == SpvOpTypeVector) { // a column, across the rows
        footprint->lines = spv_component_count(m, access->type);
        footprint->length = spv_width(m, access->type) / 8;
        footprint->stride = spv_u32(m, layout.stride);
        footprint->grain = common_divisor(footprint->grain, layout.stride);
    } else {
        footprint->length =
            (uint32_t)(footprint->is_in_block ? spv_extent(m, access->type, layout) : scalars_in(m, access->type));
    }
    return true;
}

// A bit for each axis of the workgroup whose position the index is, or 0 if it is anything else.
static uint32_t local_axes(struct spv_module *m, spv_id index)
{
    struct component input = fixed_input(m, component_source(m, (struct component){index, 0}));
    const uint32_t *built_in = input.vector ? spv_decoration(m, input.vector, SpvDecorationBuiltIn) : nullptr;
    if (built_in && *built_in == SpvBuiltInLocalInvocationIndex)
        return ALL_AXES;
    return built_in && *built_in == SpvBuiltInLocalInvocationId && input.at < 3 ? 1u << input.at : 0;
}

static uint64_t ownership_of(struct guard *g, const struct footprint *footprint)
{
    static const char workgroup;
    struct workgroup {
        bool is_asked, is_known;
        uint32_t size[3];
    } *group = guard_memo(g, &workgroup, struct workgroup, 0);
    if (!group->is_asked)
        group->is_known = spv_workgroup_size(g->m, g->entry, group->size);
    group->is_asked = true;

    uint32_t covered = 0;
    uint64_t ownership = 0;
    if (footprint->is_in_block || footprint->stride || g->target->skip_proofs || !group->is_known)
        return 0;
    for (uint32_t axis = 0; axis < 3; axis++)
        covered |= (group->size[axis] == 1) << axis;
    array_each(term, &footprint->terms) {
        uint32_t key[] = {local_axes(g->m, term->index), term->units};
        covered |= key[0];
        ownership = key[0] ? hash_bytes(key, sizeof(key), ownership) : ownership;
    }
    return covered == ALL_AXES ? ownership : 0;
}

bool measure_footprint(struct guard *g, const struct memory_access *access, struct footprint *footprint)
{
    const struct place *place = &access->place;
    if (!spv_is_variable(place->root))
        return false;
    *footprint = (struct footprint){place->root, is_shared_block(g->m, place->root), .lines = 1};
    if (!units_in_variable(g->m, place->root) || (footprint->is_in_block && !place->has_layout))
        return false;
    for (const struct step *step = place->steps; step < place->steps + place->step_count; step++) {
        if (step->kind == STEP_ACROSS && !footprint->is_in_block)
            return false;
        add_step(g, footprint, step);
    }
    if (!(access->is_matrix ? measure_matrix : measure_value)(g, access, footprint) || !footprint->length)
        return false;
    footprint->grain = common_divisor(common_divisor(footprint->grain, footprint->offset), footprint->length);
    footprint->ownership = ownership_of(g, footprint);
    return true;
}
