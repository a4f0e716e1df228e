// ray: the operands of traces, ray queries and reported intersections, and the structure that a ray is cast into.
#include "instrument/checks/checks.h"
#include "instrument/floats.h"
#include "instrument/proof.h"

#include <string.h>

// In the order in which they are reported when several are broken.
enum rule {
    HAS_NAN,
    IS_INFINITE,
    IS_NEGATIVE,
    IS_REVERSED,
    SKIPS_BOTH,
    CULLS_TWICE,
    OPACITY_TWICE,
    PIPELINE_SKIPS_BOXES,
    PIPELINE_SKIPS_TRIANGLES,
    BAD_TIME,
    UNBUILT,
    RULE_COUNT
};

enum {
    VALUE_RULE,
    VALUE_FLAGS,
    VALUE_T_MIN,
    VALUE_T_MAX
};

// The VUIDs of a family of instructions; 0 where the specification has none.
struct family {
    const char *name;
    uint16_t numbers[RULE_COUNT];
};

static const struct family traces = {"OpTraceRayKHR", {6358, 6355, 6356, 6357, 6552, 6892, 6893, 6553, 6554, 0, 6359}};
static const struct family queries = {"OpRayQueryInitializeKHR",
                                      {6351, 6348, 6349, 6350, 6889, 6890, 6891, [UNBUILT] = 6352}};
static const struct family motions = {"OpTraceRayMotionNV", {6364, 6361, 6362, 6363, [BAD_TIME] = 6366, 6365}};
static const struct family nv_objects = {"OpHitObjectTraceRayNV",
                                         {7708, 7705, 7706, 7707, 7712, 7713, 7714, 7715, 7716, 7710}};
static const struct family objects = {"OpHitObjectTraceRayEXT",
                                      {11881, 11878, 11879, 11880, 11883, 11884, 11885, 11886, 11887, 11882}};

// The origin is followed by Tmin, the direction, Tmax and perhaps the time.
static const struct cast {
    const struct family *family;
    SpvOp op;
    uint8_t flags_at, origin_at;
    bool has_time;
} casts[] = {
    {&traces, SpvOpTraceRayKHR, 1, 6},
    {&traces, SpvOpTraceNV, 1, 6},
    {&queries, SpvOpRayQueryInitializeKHR, 2, 4},
    {&motions, SpvOpTraceRayMotionNV, 1, 6, true},
    {&motions, SpvOpTraceMotionNV, 1, 6, true},
    {&nv_objects, SpvOpHitObjectTraceRayNV, 2, 7},
    {&nv_objects, SpvOpHitObjectTraceRayMotionNV, 2, 7, true},
    {&objects, SpvOpHitObjectTraceRayEXT, 2, 7},
    {&objects, SpvOpHitObjectTraceRayMotionEXT, 2, 7, true},
    {&objects, SpvOpHitObjectTraceReorderExecuteEXT, 2, 7},
    {&objects, SpvOpHitObjectTraceMotionReorderExecuteEXT, 2, 7, true},
};

static const struct cast *cast_of(const struct spv_inst *inst)
{
    for (size_t i = 0; inst->op >= SpvOpTraceRayKHR && i < COUNT_OF(casts); i++)
        if (casts[i].op == inst->op)
            return &casts[i];
    return nullptr;
}

static void describe_vuid(struct description *d, enum rule rule)
{
    const struct family *family = d->site->detail;
    if (family->numbers[rule])
        d->finding->vuid = arena_printf(d->arena, "VUID-RuntimeSpirv-%s-%05u", family->name, family->numbers[rule]);
}

static void describe_operands(struct description *d)
{
    static const char *const problems[UNBUILT] = {
        [HAS_NAN] = "origin, direction, Tmin or Tmax holds a NaN",
        [IS_INFINITE] = "origin or direction is infinite",
        [IS_NEGATIVE] = "Tmin or Tmax is negative",
        [IS_REVERSED] = "Tmin is above its Tmax",
        [SKIPS_BOTH] = "flags skip both triangles and AABBs",
        [CULLS_TWICE] = "flags have more than one of SkipTriangles, CullBackFacing and CullFrontFacing",
        [OPACITY_TWICE] = "flags have more than one of Opaque, NoOpaque, CullOpaque and CullNoOpaque",
        [PIPELINE_SKIPS_BOXES] = "flags skip triangles in a pipeline that skips AABBs",
        [PIPELINE_SKIPS_TRIANGLES] = "flags skip AABBs in a pipeline that skips triangles",
        [BAD_TIME] = "time is not between 0 and 1",
    };
    enum rule rule = MIN(d->values[VALUE_RULE], BAD_TIME);
    float range[2];
    memcpy(range, &d->values[VALUE_T_MIN], sizeof(range));
    describe_as(d, "ray whose %s (Tmin %g, Tmax %g, flags %#x)", problems[rule], range[0], range[1],
                d->values[VALUE_FLAGS]);
    describe_vuid(d, rule);
}

static void describe_unbuilt(struct description *d)
{
    struct bound_descriptor bound;
    describe_descriptor(d, &bound);
    describe_as(d, "ray cast into %s, an acceleration structure that has not been built", quoted_resource(d));
    describe_vuid(d, UNBUILT);
}

struct ceiling {
    const char *operand, *vuid;
};

static void describe_ceiling(struct description *d)
{
    const struct ceiling *ceiling = d->site->detail;
    d->finding->value = NUMBER(d->values[0]);
    d->finding->limit = NUMBER(d->values[1]);
    d->finding->vuid = ceiling->vuid;
    describe_as(d, "%s of %u, where the most is %u", ceiling->operand, d->values[0], d->values[1]);
}

static void guard_ceiling(struct guard *g, const struct ceiling *ceiling, spv_id operand, uint32_t most)
{
    struct site_draft draft = guard_site(g, CHECK_RAY, ACCESS_NONE, describe_ceiling);
    draft.site.detail = ceiling;
    if (proof_range(g, operand).high <= most)
        return;
    spv_id is_past = spv_compare_with(&g->b, SpvOpUGreaterThan, operand, most);
    guard_fault_if(g, &draft, is_past, operand, spv_u32(g->m, most));
    guard_skip_if(g, is_past);
}

static spv_id has_several(struct spv_builder *b, spv_id flags, uint32_t among)
{
    spv_id chosen = spv_binary_with(b, SpvOpBitwiseAnd, flags, among);
    spv_id but_lowest = spv_binary(b, SpvOpBitwiseAnd, chosen, spv_binary_with(b, SpvOpISub, chosen, 1));
    return spv_compare_with(b, SpvOpINotEqual, but_lowest, 0);
}

static spv_id has_flag(struct spv_builder *b, spv_id flags, uint32_t flag)
{
    return spv_compare_with(b, SpvOpINotEqual, spv_binary_with(b, SpvOpBitwiseAnd, flags, flag), 0);
}

static void test_flags(struct guard *g, const struct cast *cast, spv_id flags, spv_id *broken)
{
    const uint32_t triangles = SpvRayFlagsSkipTrianglesKHRMask, boxes = SpvRayFlagsSkipAABBsKHRMask;
    struct spv_builder *b = &g->b;
    broken[SKIPS_BOTH] = has_several(b, flags, triangles | boxes);
    broken[CULLS_TWICE] = has_several(
        b, flags, triangles | SpvRayFlagsCullBackFacingTrianglesKHRMask | SpvRayFlagsCullFrontFacingTrianglesKHRMask);
    broken[OPACITY_TWICE] = has_several(b, flags,
                                        SpvRayFlagsOpaqueKHRMask | SpvRayFlagsNoOpaqueKHRMask |
                                            SpvRayFlagsCullOpaqueKHRMask | SpvRayFlagsCullNoOpaqueKHRMask);
    if (cast->family != &queries && g->target->skips_boxes)
        broken[PIPELINE_SKIPS_BOXES] = has_flag(b, flags, triangles);
    if (cast->family != &queries && g->target->skips_triangles)
        broken[PIPELINE_SKIPS_TRIANGLES] = has_flag(b, flags, boxes);
}

static void guard_operands(struct guard *g, const struct cast *cast)
{
    const uint32_t one = 0x3F800000; // as a float
    struct spv_builder *b = &g->b;
    const spv_id *ray = &g->inst->args[cast->origin_at];
    spv_id t_min = ray[1], t_max = ray[3], flags = guard_word(b, g->inst->args[cast->flags_at]);
    spv_id broken[UNBUILT] = {};
    for (uint32_t i = 0; i < 4; i++) {
        broken[HAS_NAN] = spv_or(b, broken[HAS_NAN], spv_any(b, float_is_nan(b, ray[i])));
        if (i % 2 == 0)
            broken[IS_INFINITE] = spv_or(b, broken[IS_INFINITE], spv_any(b, float_is_not_finite(b, ray[i])));
        else
            broken[IS_NEGATIVE] = spv_or(b, broken[IS_NEGATIVE], spv_compare_with(b, SpvOpFOrdLessThan, ray[i], 0));
    }
    broken[IS_REVERSED] = spv_compare(b, SpvOpFOrdGreaterThan, t_min, t_max);
    test_flags(g, cast, flags, broken);
    if (cast->has_time) { // only -0 and the values from 0 to 1 have such bits
        spv_id time = guard_word(b, ray[4]), is_not_minus_zero = spv_compare_with(b, SpvOpINotEqual, time, 1u << 31);
        broken[BAD_TIME] = spv_and(b, is_not_minus_zero, spv_compare_with(b, SpvOpUGreaterThan, time, one));
    }

    spv_id rule = spv_u32(g->m, UNBUILT);
    for (uint32_t i = UNBUILT; i--;)
        rule = spv_select(b, broken[i], spv_u32(g->m, i), rule);
    spv_id is_bad = spv_compare_with(b, SpvOpINotEqual, rule, UNBUILT);
    struct site_draft draft = guard_site(g, CHECK_RAY, ACCESS_NONE, describe_operands);
    draft.site.detail = cast->family;
    guard_fault_if(g, &draft, is_bad, rule, flags, t_min, t_max);
    guard_skip_if(g, is_bad);
}

// The shader goes on to use a query or hit object whose ray was skipped, so that must be one that hit nothing.
static void miss_if_skipped(struct guard *g, const struct cast *cast)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    const spv_id *args = g->inst->args;
    if (!g->skip || cast->family == &traces || cast->family == &motions)
        return;
    struct spv_construct selection = spv_begin_if(b, g->skip);
    if (cast->family == &queries) {
        spv_id nothing = spv_emit(b, SpvOpConvertUToAccelerationStructureKHR, spv_def(m, args[1])->type,
                                  spv_constant(m, spv_type_uvec(m, 2), 0));
        spv_id point = spv_constant(m, spv_def(m, args[4])->type, 0), t = spv_constant(m, spv_def(m, args[5])->type, 0);
        spv_emit_words(b, SpvOpRayQueryInitializeKHR, 0,
                       SPV_WORDS(args[0], nothing, spv_u32(m, 0), spv_u32(m, 0), point, t, point, t));
    } else {
        spv_emit_words(b, cast->family == &objects ? SpvOpHitObjectRecordEmptyEXT : SpvOpHitObjectRecordEmptyNV, 0,
                       args, 1);
    }
    spv_end_if(b, &selection);
}

static void on_opaque(struct guard *g, struct opaque_access *access)
{
    const struct cast *cast = cast_of(g->inst);
    if (!cast || !guard_wants(g, CHECK_RAY) || !access->descriptor.tag)
        return;
    const struct descriptor *descriptor = &access->descriptor;
    spv_id is_unusable = descriptor_is_invalid(g, descriptor, access->wanted_tag | TAG_BUILT);
    spv_id is_good = spv_not(&g->b, descriptor_is_invalid(g, descriptor, access->wanted_tag));
    struct site_draft draft = guard_site(g, CHECK_RAY, ACCESS_READ, describe_unbuilt);
    draft.site.detail = cast->family;
    guard_fault_if(g, &draft, spv_and(&g->b, is_unusable, is_good), descriptor->origin, descriptor->element);
    guard_skip_if(g, is_unusable);
    access->tally.is_guarded = true;
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    static const struct ceiling hit_kind = {"hit kind", "VUID-RuntimeSpirv-OpReportIntersectionKHR-06998"};
    static const struct ceiling record = {"shader binding table index",
                                          "VUID-RuntimeSpirv-maxShaderBindingTableRecordIndex-11888"};
    const struct cast *cast = cast_of(inst);
    if (guard_wants(g, CHECK_RAY)) {
        if (cast)
            guard_operands(g, cast);
        else if (inst->op == SpvOpReportIntersectionKHR)
            guard_ceiling(g, &hit_kind, inst->args[1], INT8_MAX);
        else if (inst->op == SpvOpHitObjectSetShaderBindingTableRecordIndexEXT)
            guard_ceiling(g, &record, inst->args[1], g->target->max_record_index);
    }
    if (cast)
        miss_if_skipped(g, cast);
}

// Other checks skip a ray whose descriptor is bad, and rely on this one to make it a miss.
const struct shader_check ray_check = {
    .serves = ALL_CHECKS,
    .opaque = on_opaque,
    .instruction = on_instruction,
};
