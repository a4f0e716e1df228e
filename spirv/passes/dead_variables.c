// Removes resources that nothing uses, and variables of the shader's own that are only written, with their stores.
// Inputs and outputs stay, since other stages match them.
#include "spirv/entry.h"
#include "spirv/internal.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"

struct survey {
    struct spv_module *m;
    spv_id *roots; // by pointer: the variable that it leads into, while that may be dead
    bool *is_used;
};

static bool is_private(const struct spv_module *m, const struct spv_inst *variable)
{
    // With an explicit layout, workgroup variables alias each other.
    return variable->args[0] == SpvStorageClassFunction || variable->args[0] == SpvStorageClassPrivate ||
           (variable->args[0] == SpvStorageClassWorkgroup &&
            !spv_has_capability(m, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR));
}

static bool is_candidate(const struct spv_module *m, const struct spv_inst *inst)
{
    if (inst->op != SpvOpVariable || spv_decoration(m, inst->id, SpvDecorationLinkageAttributes) ||
        spv_decoration(m, inst->id, SpvDecorationVolatile))
        return false;
    SpvStorageClass storage = inst->args[0];
    return is_private(m, inst) || storage == SpvStorageClassUniformConstant || storage == SpvStorageClassUniform ||
           storage == SpvStorageClassStorageBuffer || storage == SpvStorageClassPushConstant;
}

static spv_id root_of(const struct survey *survey, spv_id pointer)
{
    return pointer < survey->m->ids.count ? survey->roots[pointer] : 0;
}

// The variable with which the instruction would go, or 0.
static spv_id owner_of(const struct survey *survey, const struct spv_inst *inst)
{
    if (spv_describes_local(survey->m, inst))
        return root_of(survey, inst->args[SPV_DESCRIBED]);
    if (inst->op != SpvOpStore)
        return survey->roots[inst->id];
    spv_id root = root_of(survey, inst->args[0]);
    const struct spv_inst *variable = spv_find(survey->m, root);
    return variable && spv_is_plain_access(inst) && is_private(survey->m, variable) ? root : 0;
}

static void find_uses(struct survey *survey, const struct spv_inst *inst)
{
    if (inst->op == SpvOpEntryPoint || spv_is_name(inst))
        return;
    uint32_t harmless = spv_is_annotation(inst) ? 0 : UINT32_MAX;
    if (owner_of(survey, inst))
        harmless = inst->op == SpvOpExtInst ? SPV_DESCRIBED : 0;
    spv_each_id(operand, survey->m, inst)
        if (operand.at != harmless)
            survey->is_used[root_of(survey, *operand.word)] = true;
}

static void unlist(struct spv_module *m, struct spv_inst *entry)
{
    uint32_t count = MIN(spv_interface_start(entry), entry->count);
    for (uint32_t at = count; at < entry->count; at++)
        if (spv_find(m, entry->args[at]))
            entry->args[count++] = entry->args[at];
    entry->count = (uint16_t)count;
}

static bool has_unused_variable(const struct survey *survey)
{
    for (spv_id id = 1; id < survey->m->ids.count; id++)
        if (survey->roots[id] == id && !survey->is_used[id])
            return true;
    return false;
}

bool spv_remove_dead_variables(struct spv_module *m)
{
    struct survey survey = {m, spv_new(m, spv_id, m->ids.count), spv_new(m, bool, m->ids.count)};
    spv_each_in_module(inst, m) {
        if (is_candidate(m, inst))
            survey.roots[inst->id] = inst->id;
        else if (spv_is_access_chain(inst))
            survey.roots[inst->id] = root_of(&survey, inst->args[0]);
    }
    spv_each_in_module(inst, m)
        find_uses(&survey, inst);
    if (!has_unused_variable(&survey))
        return false;

    ARRAY(struct spv_inst *) dead = {};
    spv_each_in_module(inst, m) {
        spv_id owner = owner_of(&survey, inst);
        if (owner && !survey.is_used[owner])
            spv_push(m, &dead, inst);
    }
    array_each(inst, &dead)
        spv_remove(m, *inst);
    spv_each(entry, &m->sections[SPV_ENTRY_POINTS])
        if (entry->op == SpvOpEntryPoint)
            unlist(m, entry);
    return true;
}
