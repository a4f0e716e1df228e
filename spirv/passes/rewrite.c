#include "spirv/passes/rewrite.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

bool spv_is_access_chain(const struct spv_inst *inst)
{
    return inst->op == SpvOpAccessChain || inst->op == SpvOpInBoundsAccessChain;
}

bool spv_is_pure(const struct spv_module *m, const struct spv_inst *inst)
{
    uint32_t glsl = spv_extended_op(m, inst, SPV_SET_GLSL_STD_450);
    if (glsl)
        return glsl != GLSLstd450Modf && glsl != GLSLstd450Frexp &&
               (glsl < GLSLstd450InterpolateAtCentroid || glsl > GLSLstd450InterpolateAtOffset);
    // Extensions file cooperative operations and callbacks under these classes too.
    if (inst->op > SpvOpPtrDiff)
        return inst->op >= SpvOpSDot && inst->op <= SpvOpSUDotAccSat;
    enum spv_class op_class = spv_class_of(inst);
    return op_class == SPV_CLASS_ARITHMETIC || op_class == SPV_CLASS_BIT || op_class == SPV_CLASS_COMPOSITE ||
           op_class == SPV_CLASS_CONVERSION || op_class == SPV_CLASS_RELATIONAL_AND_LOGICAL ||
           spv_is_access_chain(inst) || inst->op == SpvOpPtrAccessChain || inst->op == SpvOpArrayLength;
}

bool spv_is_plain_access(const struct spv_inst *inst)
{
    return (inst->op == SpvOpLoad || inst->op == SpvOpStore) &&
           !(spv_arg(inst, inst->op == SpvOpLoad ? 1 : 2) & SpvMemoryAccessVolatileMask);
}

bool spv_has_volatile_decoration(const struct spv_module *m)
{
    spv_each(inst, &m->sections[SPV_ANNOTATIONS])
        if ((inst->op == SpvOpDecorate && inst->args[1] == SpvDecorationVolatile) ||
            (inst->op == SpvOpMemberDecorate && inst->args[2] == SpvDecorationVolatile))
            return true;
    return false;
}

bool spv_describes_local(const struct spv_module *m, const struct spv_inst *inst)
{
    uint32_t op = spv_extended_op(m, inst, SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100);
    return (op == NonSemanticShaderDebugInfo100DebugDeclare || op == NonSemanticShaderDebugInfo100DebugValue) &&
           inst->count > SPV_DESCRIBED;
}

bool spv_is_fixed(struct spv_module *m, spv_id id)
{
    const struct spv_inst *def = spv_find(m, id);
    if (!def || (def->op != SpvOpConstant && def->op != SpvOpConstantTrue && def->op != SpvOpConstantFalse &&
                 def->op != SpvOpConstantNull && def->op != SpvOpConstantComposite))
        return false;
    // Some compilers put specialization constants in an OpConstantComposite.
    bool is_fixed = true;
    if (def->op == SpvOpConstantComposite && spv_def(m, def->type)->op == SpvOpTypeVector)
        for (uint32_t at = 0; at < def->count; at++)
            is_fixed &= spv_def(m, def->args[at])->op >= SpvOpConstantTrue &&
                        spv_def(m, def->args[at])->op <= SpvOpConstantNull;
    return is_fixed;
}

static spv_id resolve(struct spv_rewriter *rewriter, spv_id id)
{
    spv_id *replacements = rewriter->replacements.items, last = id;
    while (last < rewriter->replacements.count && replacements[last])
        last = replacements[last];
    for (spv_id next; id != last; id = next) {
        next = replacements[id];
        replacements[id] = last;
    }
    return last;
}

void spv_forward(struct spv_rewriter *rewriter, spv_id from, spv_id to)
{
    to = resolve(rewriter, to);
    if (from == to)
        spv_fail(rewriter->m, "id %u is defined in terms of itself", from);
    (void)array_reserve(&rewriter->m->arena, &rewriter->replacements, rewriter->m->ids.count);
    rewriter->replacements.count = rewriter->m->ids.count;
    rewriter->replacements.items[from] = to;
    rewriter->changed = true;
}

void spv_refresh(struct spv_rewriter *rewriter, struct spv_inst *inst)
{
    if (!rewriter->replacements.count)
        return;
    // In place, so that the walk finds a switch's selector under its new id.
    spv_each_id(operand, rewriter->m, inst)
        *operand.word = resolve(rewriter, *operand.word);
}

bool spv_finish_rewriting(struct spv_rewriter *rewriter)
{
    if (rewriter->replacements.count)
        spv_each_function(function, rewriter->m)
            spv_each_in_function(inst, function)
                spv_refresh(rewriter, inst);
    return rewriter->changed;
}

// Others, such as NonUniform or a rounding mode, say something that would be lost with the instruction.
static bool has_only_hints(const struct spv_module *m, spv_id id)
{
    for (const struct spv_inst *inst = spv_annotations(m, id); inst; inst = inst->next_annotation) {
        uint32_t decoration = spv_arg(inst, 1);
        if (!spv_is_name(inst) && decoration != SpvDecorationRelaxedPrecision &&
            decoration != SpvDecorationNoContraction && decoration != SpvDecorationNoSignedWrap &&
            decoration != SpvDecorationNoUnsignedWrap && decoration != SpvDecorationFPFastMathMode)
            return false;
    }
    return true;
}

bool spv_rewrite_values(struct spv_module *m, spv_id (*simplify)(struct spv_module *m, struct spv_inst *inst))
{
    struct spv_rewriter rewriter = {m};
    spv_each_function(function, m) {
        spv_each_in_function(inst, function) {
            spv_refresh(&rewriter, inst);
            spv_id value = inst->type && inst->id && has_only_hints(m, inst->id) ? simplify(m, inst) : 0;
            if (!value)
                continue;
            rewriter.changed |= value == inst->id;
            value = resolve(&rewriter, value);
            const struct spv_inst *def = spv_def(m, value);
            // A sampled image must stay in the block that makes it.
            if (def != inst && def->type == inst->type && def->op != SpvOpSampledImage) {
                spv_forward(&rewriter, inst->id, value);
                spv_remove(m, inst);
            }
        }
    }
    return spv_finish_rewriting(&rewriter);
}
