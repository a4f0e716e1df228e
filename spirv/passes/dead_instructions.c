// Marks all that has an effect and all that this uses, then removes the rest.
#include "spirv/internal.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"
#include "spirv/types.h"
#include "spirv/verify.h"

struct marking {
    struct spv_module *m;
    bool *is_live;
    ARRAY(struct spv_inst *) pending;
    bool keeps_loads, keeps_code; // to extract an entry point, only globals go, and all of them may
};

static bool is_removable_global(const struct marking *marking, const struct spv_inst *inst)
{
    const struct spv_module *m = marking->m;
    enum spv_class op_class = spv_class_of(inst);
    if (spv_decoration(m, inst->id, SpvDecorationLinkageAttributes))
        return false;
    if (spv_is_variable(inst))
        return marking->keeps_code;
    // The parts of a long type or constant follow it, and name nothing.
    if (inst->next && spv_class_of(inst->next) == op_class && !inst->next->id &&
        inst->next->op != SpvOpTypeForwardPointer)
        return false;
    return (op_class == SPV_CLASS_TYPE_DECLARATION || op_class == SPV_CLASS_CONSTANT_CREATION ||
            inst->op == SpvOpUndef) &&
           !spv_decoration(m, inst->id, SpvDecorationBuiltIn) &&
           (marking->keeps_code || !spv_decoration(m, inst->id, SpvDecorationSpecId));
}

static bool is_removable(const struct marking *marking, const struct spv_inst *inst)
{
    if (!inst->id)
        return false;
    if (!inst->block->function)
        return inst->block == &marking->m->sections[SPV_GLOBALS] && is_removable_global(marking, inst);
    if (marking->keeps_code)
        return false;
    if (inst->op == SpvOpLoad)
        return spv_is_plain_access(inst) && !marking->keeps_loads;
    if (inst->op == SpvOpImageRead || inst->op == SpvOpImageSparseRead)
        return !(spv_arg(inst, 2) & SpvImageOperandsVolatileTexelMask) && !marking->keeps_loads;
    return inst->op == SpvOpPhi || inst->op == SpvOpUndef || inst->op == SpvOpVariable ||
           spv_class_of(inst) == SPV_CLASS_DERIVATIVE || spv_class_of(inst) == SPV_CLASS_IMAGE ||
           spv_is_pure(marking->m, inst);
}

static void mark(struct marking *marking, spv_id id)
{
    struct spv_inst *def = spv_def(marking->m, id);
    if (!marking->is_live[id]) {
        marking->is_live[id] = true;
        spv_push(marking->m, &marking->pending, def);
    }
}

// The argument, if any, that the instruction only describes, and so does not keep alive.
static uint32_t described_argument(const struct spv_module *m, const struct spv_inst *inst)
{
    if (inst->block->function)
        return spv_describes_local(m, inst) && spv_find(m, inst->args[SPV_DESCRIBED]) ? SPV_DESCRIBED : UINT32_MAX;
    return spv_is_annotation(inst) || inst->op == SpvOpTypeForwardPointer ? 0 : UINT32_MAX;
}

static void mark_operands(struct marking *marking, const struct spv_inst *inst)
{
    uint32_t described = described_argument(marking->m, inst);
    if (inst->type)
        mark(marking, inst->type);
    spv_each_id(operand, marking->m, inst)
        if (operand.at != described || (inst->id && !spv_def(marking->m, *operand.word)->block->function))
            mark(marking, *operand.word);
}

static bool sweep(struct spv_module *m, bool keeps_code)
{
    struct marking marking = {m, spv_new(m, bool, m->ids.count), {}, spv_has_volatile_decoration(m), keeps_code};
    spv_each_in_module(inst, m) {
        if (spv_is_name(inst) || is_removable(&marking, inst))
            continue;
        if (inst->id)
            mark(&marking, inst->id);
        else
            mark_operands(&marking, inst);
        while (marking.pending.count)
            mark_operands(&marking, array_pop(&marking.pending));
    }

    bool changed = false;
    for (struct spv_inst *inst = spv_following(m, &m->sections[SPV_GLOBALS], nullptr), *next; inst; inst = next) {
        next = spv_following(m, inst->block, inst);
        spv_id subject = inst->op == SpvOpTypeForwardPointer ? inst->args[0] : inst->id;
        if (inst->block->function && spv_describes_local(m, inst))
            subject = inst->args[SPV_DESCRIBED];
        if (subject && !marking.is_live[subject]) {
            spv_remove(m, inst);
            changed = true;
        }
    }
    return changed;
}

bool spv_remove_dead_instructions(struct spv_module *m)
{
    return sweep(m, false);
}

void spv_extract_entry(struct spv_module *m, struct spv_inst *entry)
{
    spv_verify(m);
    spv_expand_groups(m);
    spv_each(other, &m->sections[SPV_ENTRY_POINTS])
        if (other != entry)
            spv_remove(m, other);
    spv_each(mode, &m->sections[SPV_EXECUTION_MODES])
        if (mode->args[0] != entry->args[1])
            spv_remove(m, mode);
    spv_each(inst, &m->sections[SPV_ANNOTATIONS])
        if (inst->op == SpvOpDecorate && inst->args[1] == SpvDecorationLinkageAttributes &&
            inst->args[inst->count - 1] != SpvLinkageTypeImport)
            spv_remove(m, inst);
    spv_remove_dead_functions(m);
    sweep(m, true);
}
