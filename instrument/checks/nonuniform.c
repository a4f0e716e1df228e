// nonuniform: without NonUniform, a GPU may fetch one descriptor for the whole subgroup.
#include "instrument/checks/checks.h"
#include "instrument/invocation.h"

enum {
    DEEPEST_MARK = 8
};

static void describe(struct description *d)
{
    struct bound_descriptor bound;
    describe_descriptor(d, &bound);
    d->finding->index = NUMBER((int32_t)d->values[VALUE_ELEMENT]);
    d->finding->vuid = "VUID-RuntimeSpirv-subgroupSize-10149";
    const char *name = d->finding->resource.variable;
    describe_as(d, "%s through element %u of %s, whose index differs within the subgroup but is not marked NonUniform",
                access_name(d->finding->access), d->values[VALUE_ELEMENT],
                name ? arena_printf(d->arena, "\"%s\"", name) : "a descriptor array");
}

// Compilers disagree on which of the ids between the index and the access they mark, and drivers accept any.
static bool is_marked(struct spv_module *m, spv_id id, int depth)
{
    const struct spv_inst *def = spv_def(m, id);
    if (spv_decoration(m, id, SpvDecorationNonUniform))
        return true;
    if (!depth)
        return false;
    if (def->op == SpvOpSampledImage)
        return is_marked(m, def->args[0], depth - 1) || is_marked(m, def->args[1], depth - 1);
    if (is_access_chain(def))
        return is_marked(m, chain_base(def), depth - 1);
    bool passes_on = def->op == SpvOpCopyObject || def->op == SpvOpBitcast || def->op == SpvOpImage ||
                     def->op == SpvOpLoad || def->op == SpvOpImageTexelPointer;
    return passes_on && is_marked(m, def->args[0], depth - 1);
}

static void guard_element(struct guard *g, const struct descriptor *descriptor, const struct place *place,
                          enum access kind, spv_id operand, struct tally *tally)
{
    struct spv_module *m = g->m;
    const struct step *step = descriptor->indexed;
    if (!step || step->is_constant || spv_has_capability(m, SpvCapabilityDescriptorHeapEXT) ||
        is_marked(m, operand, DEEPEST_MARK) || is_marked(m, step->chain->args[step->at], DEEPEST_MARK))
        return;
    if (!g->target->has_subgroup_votes) {
        tally->unchecked = "the stage has no subgroup votes";
        return;
    }
    guard_require_subgroups(g);
    spv_require_capability(m, SpvCapabilityGroupNonUniformVote);
    spv_id agree = spv_emit(&g->b, SpvOpGroupNonUniformAllEqual, spv_type_bool(m), spv_u32(m, SpvScopeSubgroup),
                            descriptor->element);
    struct site_draft draft = guard_site(g, CHECK_NONUNIFORM, kind, describe);
    place_name_site(g, place, &draft.site);
    guard_fault_if(g, &draft, spv_not(&g->b, agree), descriptor->origin, descriptor->element);
    tally->is_guarded = true;
}

static void on_memory(struct guard *g, struct memory_access *access)
{
    guard_element(g, &access->descriptor, &access->place, access->kind, g->inst->args[access->operand], &access->tally);
}

static void on_opaque(struct guard *g, struct opaque_access *access)
{
    guard_element(g, &access->descriptor, &access->place, access->kind,
                  access->value ? access->value : g->inst->args[0], &access->tally);
}

const struct shader_check nonuniform_check = {
    .serves = CHECK_BIT(CHECK_NONUNIFORM),
    .memory = on_memory,
    .opaque = on_opaque,
};
