// mesh: the counts that task and mesh shaders set, and the primitives that they write. Indices past the declared size
// of an output array are found by array_bounds.c.
#include "instrument/checks/checks.h"
#include "instrument/dependence.h"
#include "instrument/invocation.h"
#include "instrument/proof.h"
#include "spirv/entry.h"

enum {
    VERTICES,
    PRIMITIVES
};

struct mesh {
    uint32_t maxima[2];
    bool varies[2];   // only the first invocation's count matters, and the others may not know it
    spv_id counts[2]; // variables that hold the counts inverted, so that they start with no limit
};

struct rule {
    const char *what, *where, *vuid;
    bool is_index;
};

static struct mesh *mesh_of(struct guard *g)
{
    static const char meshes;
    return guard_memo(g, &meshes, struct mesh, 0);
}

static void describe(struct description *d)
{
    const struct rule *rule = d->site->detail;
    *(rule->is_index ? &d->finding->index : &d->finding->value) = NUMBER(d->values[0]);
    d->finding->limit = NUMBER(d->values[1]);
    d->finding->vuid = rule->vuid;
    describe_as(d, "%s %u, where %s %u", rule->what, d->values[0], rule->where, d->values[1]);
}

static void describe_tasks(struct description *d)
{
    const uint32_t *counts = d->values, *maxima = d->values + 3;
    uint32_t axis = 0;
    while (axis < 3 && counts[axis] <= maxima[axis])
        axis++;
    d->finding->limit = NUMBER(maxima[axis]);
    d->finding->vuid = arena_printf(d->arena, "VUID-RuntimeSpirv-TaskEXT-%05u", 7299 + axis);
    if (axis < 3)
        d->finding->value = NUMBER(counts[axis]);
    describe_as(d, "launch of %u by %u by %u mesh workgroups, where the device allows %u in %s", counts[0], counts[1],
                counts[2], maxima[axis], (const char *[]){"x", "y", "z", "all"}[axis]);
}

static spv_id in_first_invocation(struct guard *g, spv_id condition)
{
    spv_id index = guard_built_in(g, &g->b, SpvBuiltInLocalInvocationIndex, 1);
    return spv_and(&g->b, condition, spv_compare_with(&g->b, SpvOpIEqual, index, 0));
}

static void guard_task_counts(struct guard *g, struct spv_inst *inst)
{
    struct spv_builder *b = &g->b;
    const uint32_t *maxima = g->target->max_mesh_groups, total = g->target->max_mesh_groups_total;
    struct site_draft draft = guard_site(g, CHECK_MESH, ACCESS_NONE, describe_tasks);
    spv_id counts[3], is_bad = 0, room = spv_u32(g->m, total), one = spv_u32(g->m, 1);
    double largest_product = 1;
    for (uint32_t i = 0; i < 3; i++) {
        uint64_t largest = MIN(proof_range(g, inst->args[i]).high, UINT32_MAX);
        counts[i] = guard_word(b, inst->args[i]);
        largest_product *= (double)MIN(largest, maxima[i]);
        if (largest > maxima[i])
            is_bad = spv_or(b, is_bad, spv_compare_with(b, SpvOpUGreaterThan, counts[i], maxima[i]));
    }
    if (largest_product > total) { // the product may wrap, so the total is divided by each count instead
        spv_id is_empty = 0;
        for (uint32_t i = 0; i < 3; i++) {
            spv_id is_zero = spv_compare_with(b, SpvOpIEqual, counts[i], 0);
            is_empty = spv_or(b, is_empty, is_zero);
            room = spv_binary(b, SpvOpUDiv, room, spv_select(b, is_zero, one, counts[i]));
        }
        spv_id has_no_room = spv_compare_with(b, SpvOpIEqual, room, 0);
        is_bad = spv_or(b, is_bad, spv_and(b, has_no_room, spv_not(b, is_empty)));
    }
    if (!is_bad)
        return;
    guard_fault_if(g, &draft, in_first_invocation(g, is_bad), counts[0], counts[1], counts[2], spv_u32(g->m, maxima[0]),
                   spv_u32(g->m, maxima[1]), spv_u32(g->m, maxima[2]), spv_u32(g->m, total));
    for (uint32_t i = 0; i < 3; i++)
        inst->args[i] = spv_select(b, is_bad, spv_u32(g->m, 0), counts[i]);
}

static spv_id count_variable(struct guard *g, uint32_t which)
{
    spv_id *variable = &mesh_of(g)->counts[which];
    if (!*variable)
        *variable = guard_private_variable(g, spv_type_u32(g->m));
    return *variable;
}

static spv_id inverted(struct spv_builder *b, spv_id word)
{
    return spv_binary_with(b, SpvOpBitwiseXor, word, UINT32_MAX);
}

static void guard_output_count(struct guard *g, struct spv_inst *inst, uint32_t which)
{
    static const struct rule rules[] = {
        {"vertex count of", "the shader's maximum is", "VUID-RuntimeSpirv-MeshEXT-07332"},
        {"primitive count of", "the shader's maximum is", "VUID-RuntimeSpirv-MeshEXT-07333"},
    };
    struct spv_builder *b = &g->b;
    const struct mesh *mesh = mesh_of(g);
    struct site_draft draft = guard_site(g, CHECK_MESH, ACCESS_NONE, describe);
    draft.site.detail = &rules[which];
    spv_id count = guard_word(b, inst->args[which]), most = spv_u32(g->m, mesh->maxima[which]);
    if (proof_range(g, inst->args[which]).high > mesh->maxima[which]) {
        spv_id is_past = spv_compare(b, SpvOpUGreaterThan, count, most);
        guard_fault_if(g, &draft, in_first_invocation(g, is_past), count, most);
        inst->args[which] = count = spv_select(b, is_past, most, count);
    }
    if (!mesh->varies[which])
        spv_store(b, count_variable(g, which), inverted(b, count));
}

static spv_id output_count(struct guard *g, uint32_t which)
{
    const struct mesh *mesh = mesh_of(g);
    return mesh->varies[which] ? spv_u32(g->m, mesh->maxima[which])
                               : inverted(&g->b, spv_load(&g->b, count_variable(g, which)));
}

static void guard_vertex_numbers(struct guard *g, struct memory_access *access, const struct rule *rule)
{
    struct spv_builder *b = &g->b;
    spv_id *numbers = &g->inst->args[1], limit = output_count(g, VERTICES);
    spv_id highest = guard_word(b, spv_extract(b, *numbers, 0));
    for (uint32_t i = 1; i < spv_component_count(g->m, access->type); i++) {
        spv_id number = guard_word(b, spv_extract(b, *numbers, i));
        highest = spv_select(b, spv_compare(b, SpvOpUGreaterThan, number, highest), number, highest);
    }
    spv_id is_past = spv_compare(b, SpvOpUGreaterThanEqual, highest, limit);
    struct site_draft draft = guard_site(g, CHECK_MESH, ACCESS_WRITE, describe);
    draft.site.detail = rule;
    place_name_site(g, &access->place, &draft.site);
    guard_fault_if(g, &draft, spv_and(b, is_past, spv_not(b, g->skip)), highest, limit);
    *numbers = spv_select(b, is_past, spv_constant(g->m, access->type, 0), *numbers);
}

static void guard_primitive_number(struct guard *g, struct memory_access *access, const struct rule *rule)
{
    struct spv_builder *b = &g->b;
    spv_id number = guard_index(b, access->place.steps->index).word, limit = output_count(g, PRIMITIVES);
    spv_id is_past = spv_compare(b, SpvOpUGreaterThanEqual, number, limit);
    struct site_draft draft = guard_site(g, CHECK_MESH, ACCESS_WRITE, describe);
    draft.site.detail = rule;
    place_name_site(g, &access->place, &draft.site);
    guard_fault_if(g, &draft, spv_and(b, is_past, spv_not(b, g->skip)), number, limit); // the array has room for it
}

static bool is_per_primitive(struct spv_module *m, const struct place *place)
{
    const struct step *member = place->step_count > 1 ? &place->steps[1] : nullptr;
    return spv_decoration(m, place->root->id, SpvDecorationPerPrimitiveEXT) ||
           (member && member->kind == STEP_MEMBER &&
            spv_member_decoration(m, member->container->id, (uint32_t)member->value, SpvDecorationPerPrimitiveEXT));
}

#define PRIMITIVE_RULE(vuid) {"write to primitive", "the primitive count is", "VUID-" vuid, true}
#define VERTEX_RULE(vuid) {"primitive that uses vertex", "the vertex count is", "VUID-" vuid, true}

static void on_memory(struct guard *g, struct memory_access *access)
{
    // Points, lines and triangles, in the order of their built-ins; then any other output.
    static const struct rule primitive_rules[] = {
        PRIMITIVE_RULE("PrimitivePointIndicesEXT-PrimitivePointIndicesEXT-07045"),
        PRIMITIVE_RULE("PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT-07051"),
        PRIMITIVE_RULE("PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT-07057"),
        PRIMITIVE_RULE("RuntimeSpirv-MeshEXT-12333"),
    };
    static const struct rule vertex_rules[] = {
        VERTEX_RULE("PrimitivePointIndicesEXT-PrimitivePointIndicesEXT-12335"),
        VERTEX_RULE("PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT-12336"),
        VERTEX_RULE("PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT-12337"),
    };
    const struct place *place = &access->place;
    if (g->entry->args[0] != SpvExecutionModelMeshEXT || place->storage != SpvStorageClassOutput ||
        g->inst->op != SpvOpStore || !spv_is_variable(place->root) || !place->step_count)
        return;
    const uint32_t *built_in = spv_decoration(g->m, place->root->id, SpvDecorationBuiltIn);
    size_t shape =
        built_in ? MIN(*built_in - SpvBuiltInPrimitivePointIndicesEXT, COUNT_OF(vertex_rules)) : COUNT_OF(vertex_rules);
    bool holds_vertices = shape < COUNT_OF(vertex_rules);
    if (holds_vertices)
        guard_vertex_numbers(g, access, &vertex_rules[shape]);
    if ((holds_vertices || is_per_primitive(g->m, place)) && !mesh_of(g)->varies[PRIMITIVES])
        guard_primitive_number(g, access, &primitive_rules[shape]);
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    if (inst->op == SpvOpEmitMeshTasksEXT) {
        guard_task_counts(g, inst);
    } else if (inst->op == SpvOpSetMeshOutputsEXT) {
        guard_output_count(g, inst, VERTICES);
        guard_output_count(g, inst, PRIMITIVES);
    }
}

static void begin(struct guard *g)
{
    static const SpvExecutionMode modes[] = {SpvExecutionModeOutputVertices, SpvExecutionModeOutputPrimitivesEXT};
    if (g->entry->args[0] != SpvExecutionModelMeshEXT)
        return;
    struct mesh *mesh = mesh_of(g);
    uint32_t size[3];
    bool is_alone = spv_workgroup_size(g->m, g->entry, size) && size[0] == 1 && size[1] == 1 && size[2] == 1;
    for (uint32_t which = VERTICES; which <= PRIMITIVES; which++) {
        const struct spv_inst *mode = spv_execution_mode(g->m, g->entry, modes[which]);
        mesh->maxima[which] = mode ? spv_arg(mode, 2) : UINT32_MAX;
        spv_each_function(function, g->m)
            spv_each_in_function(inst, function)
                if (inst->op == SpvOpSetMeshOutputsEXT && !is_alone)
                    mesh->varies[which] |= !is_plainly_uniform(g->m, inst->args[which]);
    }
}

const struct shader_check mesh_check = {
    .serves = CHECK_BIT(CHECK_MESH),
    .begin = begin,
    .memory = on_memory,
    .instruction = on_instruction,
};
