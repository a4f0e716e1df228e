#include "instrument/dependence.h"

#include "instrument/place.h"

enum {
    MOST_SOURCES = 64
};

static bool is_pure(struct spv_module *m, const struct spv_inst *inst)
{
    switch (spv_class_of(inst)) {
    case SPV_CLASS_ARITHMETIC:
        return !is_integer_division(inst) || !spv_def(m, inst->args[1])->block->function;
    case SPV_CLASS_BIT:
    case SPV_CLASS_COMPOSITE:
    case SPV_CLASS_CONVERSION:
    case SPV_CLASS_RELATIONAL_AND_LOGICAL:
        return true;
    default:
        return spv_extended_op(m, inst, SPV_SET_GLSL_STD_450);
    }
}

bool depends_only_on(struct spv_module *m, spv_id value,
                     bool (*allows)(struct spv_module *m, const struct spv_inst *inst, const void *context),
                     const void *context)
{
    spv_id sources[MOST_SOURCES] = {value};
    for (uint32_t next = 0, count = 1; next < count; next++) {
        const struct spv_inst *inst = spv_def(m, sources[next]);
        if (inst->op == SpvOpLabel || (!inst->block->function && !spv_is_variable(inst)))
            continue;
        if (!is_pure(m, inst) && !allows(m, inst, context))
            return false;
        spv_each_id(operand, m, inst) {
            uint32_t at = 0;
            while (at < count && sources[at] != *operand.word)
                at++;
            if (at == MOST_SOURCES)
                return false;
            if (at == count)
                sources[count++] = *operand.word;
        }
    }
    return true;
}

static bool is_uniform_source(struct spv_module *m, const struct spv_inst *inst, const void *)
{
    if (!spv_is_variable(inst))
        return inst->op == SpvOpLoad || is_access_chain(inst) || is_integer_division(inst);
    if (inst->args[0] != SpvStorageClassInput)
        return inst->args[0] == SpvStorageClassPushConstant || inst->args[0] == SpvStorageClassUniform ||
               inst->args[0] == SpvStorageClassStorageBuffer || inst->args[0] == SpvStorageClassTaskPayloadWorkgroupEXT;
    const uint32_t *built_in = spv_decoration(m, inst->id, SpvDecorationBuiltIn);
    return built_in && (*built_in == SpvBuiltInWorkgroupId || *built_in == SpvBuiltInNumWorkgroups ||
                        *built_in == SpvBuiltInDrawIndex || *built_in == SpvBuiltInViewIndex);
}

bool is_plainly_uniform(struct spv_module *m, spv_id value)
{
    return depends_only_on(m, value, is_uniform_source, nullptr);
}
