// Replaces a value by an equal one that dominates it.
#include "spirv/flow.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"
#include "spirv/types.h"

#include <string.h>

struct sharing {
    struct spv_rewriter rewriter;
    struct map seen; // hash -> instruction
    bool has_volatile;
};

static bool reads_constant_memory(struct spv_module *m, const struct spv_inst *load)
{
    const struct spv_inst *root = spv_def(m, load->args[0]);
    for (int depth = 0; depth < SPV_MAX_DEPTH && root && spv_is_access_chain(root); depth++)
        root = spv_find(m, root->args[0]);
    if (load->count > 1 || !root || root->op != SpvOpVariable)
        return false;
    if (root->args[0] == SpvStorageClassUniform)
        return spv_decoration(m, spv_pointee(m, root->id), SpvDecorationBlock);
    const uint32_t *built_in = spv_decoration(m, root->id, SpvDecorationBuiltIn);
    if (built_in && (*built_in == SpvBuiltInHelperInvocation || *built_in >= SpvBuiltInSubgroupSize) &&
        *built_in != SpvBuiltInVertexIndex && *built_in != SpvBuiltInInstanceIndex)
        return false; // some of these change as the shader runs
    return root->args[0] == SpvStorageClassInput || root->args[0] == SpvStorageClassPushConstant;
}

static bool commutes(SpvOp op)
{
    return op == SpvOpIAdd || op == SpvOpIMul || op == SpvOpBitwiseOr || op == SpvOpBitwiseXor ||
           op == SpvOpBitwiseAnd || op == SpvOpIEqual || op == SpvOpINotEqual || op == SpvOpLogicalOr ||
           op == SpvOpLogicalAnd || op == SpvOpFAdd || op == SpvOpFMul;
}

static uint64_t hash_decorations(const struct spv_module *m, spv_id id)
{
    uint64_t hash = 0;
    for (const struct spv_inst *inst = spv_annotations(m, id); inst; inst = inst->next_annotation)
        if (!spv_is_name(inst))
            hash += hash_bytes(inst->args + 1, (inst->count - 1u) * sizeof(*inst->args), inst->op);
    return hash;
}

static const uint32_t *in_order(const struct spv_inst *inst, uint32_t swapped[2])
{
    if (inst->count != 2 || inst->args[0] < inst->args[1] || !commutes(inst->op))
        return inst->args;
    swapped[0] = inst->args[1];
    swapped[1] = inst->args[0];
    return swapped;
}

static void share(struct sharing *sharing, struct spv_inst *inst)
{
    struct spv_module *m = sharing->rewriter.m;
    spv_refresh(&sharing->rewriter, inst);
    if (inst->op == SpvOpLoad ? sharing->has_volatile || !reads_constant_memory(m, inst) : !spv_is_pure(m, inst))
        return;
    uint32_t swapped[2][2];
    const uint32_t *args = in_order(inst, swapped[0]);
    size_t size = inst->count * sizeof(*args);
    uint64_t hash = hash_bytes(args, size, (uint64_t)inst->type << 16 | inst->op) + hash_decorations(m, inst->id);

    // The walk has left the subtree of one that does not dominate, so that one is of no more use.
    const struct spv_inst *earlier = map_get(&sharing->seen, hash);
    if (earlier && earlier->block->function == inst->block->function &&
        spv_dominates(earlier->block->node, inst->block->node) && earlier->op == inst->op &&
        earlier->type == inst->type && earlier->count == inst->count &&
        !memcmp(in_order(earlier, swapped[1]), args, size)) {
        spv_forward(&sharing->rewriter, inst->id, earlier->id);
        spv_remove(m, inst);
    } else {
        map_put(&m->arena, &sharing->seen, hash, inst);
    }
}

bool spv_share_subexpressions(struct spv_module *m)
{
    struct sharing sharing = {{m}, .has_volatile = spv_has_volatile_decoration(m)};
    spv_each_function(function, m) {
        struct spv_flow flow = spv_analyze_flow(m, function);
        struct spv_block **down_the_tree = spv_new(m, struct spv_block *, flow.count);
        for (uint32_t i = 0; i < flow.count; i++)
            down_the_tree[flow.order[i]->first_number] = flow.order[i]->block;
        for (uint32_t i = 0; i < flow.count; i++)
            spv_each(inst, down_the_tree[i])
                if (inst->id)
                    share(&sharing, inst);
    }
    return spv_finish_rewriting(&sharing.rewriter);
}
