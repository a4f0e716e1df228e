// A texel must lie within its view: buffer-bounds or robust-bounds for texel buffers, image-bounds for images.
#include "instrument/checks/checks.h"

#include <inttypes.h>

enum {
    VALUE_COORDINATE = VALUE_AFTER_DESCRIPTOR,
    VALUE_LIMIT
};
enum {
    AXIS_LAYER = 3,
    AXIS_LEVEL,
    AXIS_SAMPLE
};

// The axis travels in the top bits of the limit, which images leave free.
enum {
    AXIS_SHIFT = 28
};

static void describe(struct description *d)
{
    static const char *const axes[] = {"x", "y", "z", "layer", "level", "sample"};
    static const char *const units[] = {"a width of",       "a height of",      "a depth of",
                                        "a layer count of", "a level count of", "a sample count of"};
    struct finding *finding = d->finding;
    struct bound_descriptor bound;
    describe_descriptor(d, &bound);
    bool is_image = finding->check == CHECK_IMAGE_BOUNDS;
    uint32_t limit = d->values[VALUE_LIMIT], axis = MIN(limit >> AXIS_SHIFT, AXIS_SAMPLE);
    finding->index = NUMBER((int32_t)d->values[VALUE_COORDINATE]);
    finding->limit = NUMBER(is_image ? limit & ((1u << AXIS_SHIFT) - 1) : limit);
    if (is_image)
        describe_as(d, "%s at %s %" PRId64 " of %s, which has %s %" PRId64, access_name(finding->access), axes[axis],
                    finding->index.value, quoted_resource(d), units[axis], finding->limit.value);
    else
        describe_as(d, "%s of texel %" PRId64 " of %s, whose view has %u texels", access_name(finding->access),
                    finding->index.value, quoted_resource(d), limit);
    if (finding->check == CHECK_BUFFER_BOUNDS)
        finding->vuid = "UNASSIGNED-Descriptor Texel Buffer texel out of bounds";
}

static spv_id query(struct guard *g, const struct opaque_access *access, SpvOp op, uint32_t components, spv_id level)
{
    spv_require_capability(g->m, SpvCapabilityImageQuery);
    spv_id image = access->value;
    if (!image) {
        image = spv_load(&g->b, access->image_pointer);
        if (spv_decoration(g->m, access->image_pointer, SpvDecorationNonUniform))
            spv_decorate(g->m, image, SPV_WORDS(SpvDecorationNonUniform));
    }
    spv_id type = spv_type_uvec(g->m, components);
    struct spv_construct selection = {};
    if (access->is_invalid)
        selection = spv_begin_unless(&g->b, access->is_invalid);
    spv_id answer = spv_emit_words(&g->b, op, type, (spv_id[]){image, level}, level ? 2 : 1)->id;
    if (!access->is_invalid)
        return answer;
    spv_end_if(&g->b, &selection);
    return spv_if_value(&g->b, &selection, answer, spv_constant(g->m, type, 0));
}

static void note(struct guard *g, struct opaque_access *access, enum check check, spv_id is_past, spv_id coordinate,
                 spv_id limit)
{
    struct site_draft draft = guard_site(g, check, access->kind, describe);
    draft.is_speculative = access->kind == ACCESS_READ;
    if (access->descriptor.variable)
        place_name_site(g, &access->place, &draft.site);
    guard_fault_if(g, &draft, spv_and(&g->b, is_past, spv_not(&g->b, access->is_invalid)),
                   access->descriptor.origin ? access->descriptor.origin : spv_u32(g->m, NO_ORIGIN),
                   access->descriptor.element, coordinate, limit);
    access->tally.is_guarded = true;
}

static void guard_texel(struct guard *g, struct opaque_access *access)
{
    struct spv_builder *b = &g->b;
    bool robust =
        access->wanted_tag & TAG_STORAGE_TEXELS ? g->target->robust_storage_buffers : g->target->robust_uniform_buffers;
    enum check check = robust ? CHECK_ROBUST_BOUNDS : CHECK_BUFFER_BOUNDS;
    g->result->accesses.robust += robust;
    bool is_queried = g->target->binding_mode == BINDING_OPAQUE;
    if (!guard_wants(g, check) || (!is_queried && !access->descriptor.limit))
        return;

    spv_id limit = is_queried ? query(g, access, SpvOpImageQuerySize, 1, 0)
                              : descriptor_value(g, &access->descriptor, access->descriptor.limit);
    spv_id texel = guard_index(b, spv_extract(b, access->coordinate, 0)).word;
    spv_id is_past = spv_compare(b, SpvOpUGreaterThanEqual, texel, limit);
    if (g->target->null_descriptors || !access->descriptor.variable)
        is_past = spv_and(b, is_past, spv_compare_with(b, SpvOpINotEqual, limit, is_queried ? 0 : NO_LIMIT));
    if (is_queried)
        access->tally.unchecked = nullptr;
    note(g, access, check, is_past, texel, limit);
    if (!robust)
        guard_skip_if(g, is_past);
}

// The first axis that is overrun.
struct overrun {
    spv_id happened, coordinate, limit;
};

static void test_axis(struct spv_builder *b, struct overrun *overrun, uint32_t axis, spv_id coordinate, spv_id limit)
{
    spv_id tagged = spv_binary_with(b, SpvOpBitwiseOr, limit, axis << AXIS_SHIFT);
    overrun->coordinate = spv_select(b, overrun->happened, overrun->coordinate, coordinate);
    overrun->limit = spv_select(b, overrun->happened, overrun->limit, tagged);
    overrun->happened = spv_or(b, overrun->happened, spv_compare(b, SpvOpUGreaterThanEqual, coordinate, limit));
}

static void guard_image(struct guard *g, struct opaque_access *access)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    const struct spv_inst *type = access->type;
    SpvDim shape = type->args[1];
    bool is_arrayed = type->args[3], is_cube = shape == SpvDimCube, has_levels = type->args[5] == 1 && !type->args[4];
    uint32_t dimensions = shape == SpvDim1D   ? 1
                          : shape == SpvDim3D ? 3
                                              : 2,
             axes = dimensions + (is_arrayed || is_cube);
    spv_id level = access->value ? image_operand(m, g->inst, SpvImageOperandsLodMask) : 0;
    if (shape > SpvDimCube || (level && !has_levels) ||
        spv_component_count(m, spv_def(m, access->coordinate)->type) < axes)
        return;

    struct overrun overrun = {};
    level = level ? guard_index(b, level).word : has_levels ? spv_u32(m, 0) : 0;
    if (level && level != spv_u32(m, 0)) {
        test_axis(b, &overrun, AXIS_LEVEL, level, query(g, access, SpvOpImageQueryLevels, 1, 0));
        level = spv_select(b, overrun.happened, spv_u32(m, 0), level);
    }
    spv_id size =
        query(g, access, level ? SpvOpImageQuerySizeLod : SpvOpImageQuerySize, dimensions + is_arrayed, level);
    spv_id shift = access->value ? image_operand(m, g->inst, SpvImageOperandsConstOffsetMask) |
                                       image_operand(m, g->inst, SpvImageOperandsOffsetMask)
                                 : 0;
    for (uint32_t i = 0; i < axes; i++) {
        spv_id coordinate = guard_index(b, spv_extract(b, access->coordinate, i)).word;
        spv_id limit = i < dimensions + is_arrayed ? spv_extract(b, size, i) : spv_u32(m, 1);
        if (i < dimensions && shift)
            coordinate = spv_binary(b, SpvOpIAdd, coordinate, guard_index(b, spv_extract(b, shift, i)).word);
        test_axis(b, &overrun, i < dimensions ? i : AXIS_LAYER, coordinate,
                  spv_binary_with(b, SpvOpIMul, limit, is_cube && i == 2 ? 6 : 1));
    }
    if (access->sample && type->args[4])
        test_axis(b, &overrun, AXIS_SAMPLE, guard_index(b, access->sample).word,
                  query(g, access, SpvOpImageQuerySamples, 1, 0));
    spv_id is_there = spv_compare_with(b, SpvOpINotEqual, spv_extract(b, size, 0), 0); // a null descriptor has no size
    note(g, access, CHECK_IMAGE_BOUNDS, spv_and(b, overrun.happened, is_there), overrun.coordinate, overrun.limit);
}

static void on_opaque(struct guard *g, struct opaque_access *access)
{
    if (!access->coordinate || access->type->op != SpvOpTypeImage)
        return;
    if (access->type->args[1] == SpvDimBuffer)
        guard_texel(g, access);
    else if (guard_wants(g, CHECK_IMAGE_BOUNDS) && access->place.storage == SpvStorageClassUniformConstant)
        guard_image(g, access);
}

const struct shader_check image_bounds_check = {
    .serves = CHECK_BIT(CHECK_BUFFER_BOUNDS) | CHECK_BIT(CHECK_ROBUST_BOUNDS) | CHECK_BIT(CHECK_IMAGE_BOUNDS),
    .opaque = on_opaque,
};
