// descriptor-index, -unwritten, -destroyed and -type: the descriptor that an access goes through must be good.
#include "instrument/checks/checks.h"

#include <inttypes.h>

enum {
    VALUE_WANTED_TAG = VALUE_AFTER_DESCRIPTOR
};

static const char *const tag_names[32] = {
    [2] = "a uniform buffer",
    "a storage buffer",
    "a uniform texel buffer",
    "a storage texel buffer",
    "a sampled image",
    "a storage image",
    "an input attachment",
    "a sampler",
    "an acceleration structure",
    "a 1D view",
    "a 2D view",
    "a 3D view",
    "a cube view",
    "a 1D array view",
    "a 2D array view",
    "a cube array view",
    "a float format",
    "a signed integer format",
    "an unsigned integer format",
    "a single-sampled image",
    "a multisampled image",
};

const char *quoted_resource(struct description *d)
{
    const struct finding *finding = d->finding;
    const char *name = finding->resource.name ? finding->resource.name : finding->resource.variable;
    if (name)
        return arena_printf(d->arena, "\"%s\"", name);
    if (!finding->resource.set.known)
        return "a resource from a descriptor heap";
    return arena_printf(d->arena, "set %" PRId64 ", binding %" PRId64, finding->resource.set.value,
                        finding->resource.binding.value);
}

static void describe_mismatch(struct description *d, const char *slot, uint32_t tag)
{
    uint32_t missing = d->values[VALUE_WANTED_TAG] & ~tag;
    uint32_t group = missing & TAG_TYPES     ? TAG_TYPES
                     : missing & TAG_VIEWS   ? TAG_VIEWS
                     : missing & TAG_SAMPLES ? TAG_SAMPLES
                                             : TAG_NUMERICS;
    if (!(missing & group) || !(tag & group))
        describe_as(d, "%s through %s, which is not of the type that the shader declares",
                    access_name(d->finding->access), slot);
    else
        describe_as(d, "%s through %s, which holds %s where the shader declares %s", access_name(d->finding->access),
                    slot, tag_names[__builtin_ctz(tag & group)], tag_names[__builtin_ctz(missing & group)]);

    if (group == TAG_SAMPLES)
        d->finding->vuid =
            missing & TAG_SINGLE_SAMPLE ? "VUID-RuntimeSpirv-samples-08725" : "VUID-RuntimeSpirv-samples-08726";
    else
        describe_command_vuid(d, group == TAG_TYPES   ? "None-08114"
                                 : group == TAG_VIEWS ? "viewType-07752"
                                                      : "format-07753");
}

static void describe_bad_index(struct description *d, const struct origin *origin, uint32_t bound_count, bool has_count)
{
    struct finding *finding = d->finding;
    uint32_t count = origin->length && (!has_count || origin->length < bound_count) ? origin->length : bound_count;
    finding->index = NUMBER((int32_t)d->values[VALUE_ELEMENT]);
    finding->limit = has_count || origin->length ? NUMBER(count) : (struct number){};
    describe_as(d, "%s through element %" PRId64 " of %s, which has %s", access_name(finding->access),
                finding->index.value, quoted_resource(d),
                finding->limit.known ? arena_printf(d->arena, "%u descriptor%s", count, count == 1 ? "" : "s")
                                     : "fewer descriptors");
    describe_command_vuid(d, "None-10068");
}

bool describe_descriptor(struct description *d, struct bound_descriptor *bound)
{
    static const struct origin unknown;
    struct finding *finding = d->finding;
    uint32_t number = d->values[VALUE_ORIGIN], element = d->values[VALUE_ELEMENT];
    const struct origin *origin = number < d->shader->origin_count ? &d->shader->origins[number] : &unknown;
    const struct fault_context *context = d->context;

    *bound = (struct bound_descriptor){.count = UINT32_MAX};
    if (origin != &unknown) {
        finding->resource.set = NUMBER(origin->set);
        finding->resource.binding = NUMBER(origin->binding);
        finding->resource.element = NUMBER((int32_t)element);
        if (context->find_descriptor)
            context->find_descriptor(context->context, origin->set, origin->binding, element, bound);
    }
    finding->resource.variable = finding->resource.variable ? finding->resource.variable : origin->name;
    if (origin->is_array)
        describe_path(d, 0, (int32_t)element);
    if (!(CHECK_BIT(finding->check) & DESCRIPTOR_CHECKS) || finding->check == CHECK_DESCRIPTOR_TYPE ||
        finding->check == CHECK_DESCRIPTOR_DESTROYED) {
        finding->resource.object = bound->object;
    }

    const char *slot = quoted_resource(d);
    slot = origin->is_array ? arena_printf(d->arena, "element %u of %s", element, slot) : slot;
    switch (finding->check) {
    case CHECK_DESCRIPTOR_INDEX:
        describe_bad_index(d, origin, bound->count, bound->count != UINT32_MAX);
        break;
    case CHECK_DESCRIPTOR_UNWRITTEN:
        describe_as(d, "%s through %s, which was never written", access_name(finding->access), slot);
        describe_command_vuid(d, "None-08114");
        break;
    case CHECK_DESCRIPTOR_DESTROYED:
        describe_as(d, "%s through %s, whose resource%s has been destroyed", access_name(finding->access), slot,
                    bound->object.name ? arena_printf(d->arena, " \"%s\"", bound->object.name) : "");
        finding->vuid = "UNASSIGNED-Descriptor destroyed";
        break;
    case CHECK_DESCRIPTOR_TYPE:
        describe_mismatch(d, slot, bound->tag);
        break;
    default:
        break;
    }
    finding->resource.name = finding->resource.object.name;
    return CHECK_BIT(finding->check) & DESCRIPTOR_CHECKS;
}

static void describe(struct description *d)
{
    struct bound_descriptor bound;
    describe_descriptor(d, &bound);
}

void add_descriptor_variants(struct site_draft *draft, const struct descriptor *descriptor)
{
    uint8_t *checks = draft->site.checks;
    checks[STATUS_LIVE] = checks[0];
    checks[STATUS_UNWRITTEN] = CHECK_DESCRIPTOR_UNWRITTEN;
    checks[STATUS_DESTROYED] = CHECK_DESCRIPTOR_DESTROYED;
    checks[STATUS_PAST_END] = CHECK_DESCRIPTOR_INDEX;
    draft->site.variant_count = SITE_VARIANTS;
    draft->variant = descriptor->status;
    guard_group_by(draft, descriptor->origin);
}

// Returns whether the descriptor is bad.
static spv_id guard_descriptor(struct guard *g, const struct descriptor *descriptor, const struct place *place,
                               enum access kind, uint32_t wanted_tag, struct tally *tally)
{
    static const char reporters;
    tally->unchecked = descriptor->unchecked;
    spv_id is_invalid = descriptor_is_invalid(g, descriptor, wanted_tag);
    if (!is_invalid)
        return 0;
    tally->is_guarded = true;
    guard_skip_if(g, is_invalid);

    struct site_draft draft = guard_site(g, CHECK_DESCRIPTOR_TYPE, kind, describe);
    draft.reporter = guard_memo(g, &reporters, struct spv_inst *, descriptor->tag, wanted_tag, kind);
    draft.is_speculative = kind == ACCESS_READ;
    add_descriptor_variants(&draft, descriptor);
    if (descriptor->variable)
        place_name_site(g, place, &draft.site);
    guard_fault_if(g, &draft, is_invalid, descriptor->origin, descriptor->element, spv_u32(g->m, wanted_tag));
    return is_invalid;
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    const struct descriptor *descriptor = &access->descriptor;
    if (place_is_buffer(&access->place) && !bounds_cover_descriptor(g, access))
        access->is_outside =
            guard_descriptor(g, descriptor, &access->place, access->kind, descriptor->type, &access->tally);
}

static void on_opaque(struct guard *g, struct opaque_access *access)
{
    access->is_invalid =
        guard_descriptor(g, &access->descriptor, &access->place, access->kind, access->wanted_tag, &access->tally);
}

// The other checks of descriptors rely on this one to keep them away from bad ones.
const struct shader_check descriptor_check = {
    .serves = DESCRIPTOR_CHECKS | CHECK_BIT(CHECK_BUFFER_BOUNDS) | CHECK_BIT(CHECK_ROBUST_BOUNDS) |
              CHECK_BIT(CHECK_IMAGE_BOUNDS),
    .memory = on_memory,
    .opaque = on_opaque,
};
