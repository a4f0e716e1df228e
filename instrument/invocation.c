#include "instrument/invocation.h"

#include "spirv/entry.h"

struct identity {
    const char *kind;
    uint32_t count;          // of numbers
    SpvBuiltIn built_ins[2]; // one vector, or a scalar for each number
    bool is_vector;
};

static struct identity identity_of(uint32_t model)
{
    switch (model) {
    case SpvExecutionModelVertex:
        return (struct identity){"vertex, instance", 2, {SpvBuiltInVertexIndex, SpvBuiltInInstanceIndex}};
    case SpvExecutionModelTessellationControl:
    case SpvExecutionModelGeometry:
        return (struct identity){"primitive, invocation", 2, {SpvBuiltInPrimitiveId, SpvBuiltInInvocationId}};
    case SpvExecutionModelTessellationEvaluation:
        return (struct identity){"primitive", 1, {SpvBuiltInPrimitiveId}};
    case SpvExecutionModelFragment:
        return (struct identity){"pixel", 2, {SpvBuiltInFragCoord}, true};
    case SpvExecutionModelRayGenerationKHR:
    case SpvExecutionModelIntersectionKHR:
    case SpvExecutionModelAnyHitKHR:
    case SpvExecutionModelClosestHitKHR:
    case SpvExecutionModelMissKHR:
    case SpvExecutionModelCallableKHR:
        return (struct identity){"launch id", 3, {SpvBuiltInLaunchIdKHR}, true};
    default:
        return (struct identity){"invocation", 3, {SpvBuiltInGlobalInvocationId}, true};
    }
}

static bool is_input(struct spv_module *m, spv_id id, SpvBuiltIn built_in)
{
    const uint32_t *which = spv_decoration(m, id, SpvDecorationBuiltIn);
    return which && *which == built_in && spv_def(m, id)->op == SpvOpVariable &&
           spv_def(m, id)->args[0] == SpvStorageClassInput;
}

static spv_id find_variable(struct guard *g, SpvBuiltIn built_in, uint32_t components)
{
    struct spv_module *m = g->m;
    for (uint32_t at = spv_interface_start(g->entry); at < g->entry->count; at++)
        if (is_input(m, g->entry->args[at], built_in))
            return g->entry->args[at];

    // One that the entry point does not list is another's, and may be decorated to suit that one's stage.
    spv_id scalar = built_in == SpvBuiltInFragCoord ? spv_type_float(m, 32) : spv_type_u32(m);
    spv_id variable = spv_add_variable(m, SpvStorageClassInput, spv_type_vector(m, scalar, components), 0);
    spv_decorate(m, variable, SPV_WORDS(SpvDecorationBuiltIn, built_in));
    if (g->entry->args[0] == SpvExecutionModelFragment && built_in != SpvBuiltInFragCoord)
        spv_decorate(m, variable, SPV_WORDS(SpvDecorationFlat));
    spv_list_in_interface(m, g->entry, variable);
    return variable;
}

spv_id guard_built_in(struct guard *g, struct spv_builder *b, SpvBuiltIn built_in, uint32_t components)
{
    spv_id value = spv_load(b, find_variable(g, built_in, components)), type = spv_type_uvec(g->m, components);
    return built_in == SpvBuiltInFragCoord ? spv_emit(b, SpvOpConvertFToU, type, value)
                                           : spv_convert(b, type, value, false);
}

void guard_require_subgroups(struct guard *g)
{
    g->m->version = MAX(g->m->version, SPV_VERSION_OF(1, 3));
    spv_require_capability(g->m, SpvCapabilityGroupNonUniform);
}

spv_id guard_invocation(struct guard *g, struct spv_builder *b)
{
    struct identity identity = identity_of(g->entry->args[0]);
    spv_id vector = identity.is_vector ? guard_built_in(g, b, identity.built_ins[0], identity.count == 3 ? 3 : 4) : 0;
    if (identity.count == 3)
        return vector;
    spv_id words[3];
    for (uint32_t i = 0; i < 3; i++) {
        if (i >= identity.count)
            words[i] = spv_u32(g->m, 0);
        else
            words[i] = vector ? spv_extract(b, vector, i) : guard_built_in(g, b, identity.built_ins[i], 1);
    }
    return spv_emit_words(b, SpvOpCompositeConstruct, spv_type_uvec(g->m, 3), words, 3)->id;
}

uint32_t invocation_words(uint32_t model)
{
    return identity_of(model).count;
}

struct invocation describe_invocation(uint32_t model, const uint32_t words[3])
{
    struct identity identity = identity_of(model);
    return (struct invocation){identity.kind, identity.count, {words[0], words[1], words[2]}};
}
