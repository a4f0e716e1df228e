#include "spirv/entry.h"

#include "spirv/fold.h"

#include <string.h>

struct spv_inst *spv_find_entry(struct spv_module *m, const struct spv_inst *previous, const char *name, uint32_t model)
{
    struct spv_inst *entry = previous ? previous->next : m->sections[SPV_ENTRY_POINTS].first;
    while (entry &&
           ((name && strcmp(name, spv_entry_name(entry)) != 0) || (model != SPV_ANY_MODEL && model != entry->args[0])))
        entry = entry->next;
    return entry;
}

const char *spv_stage_name(uint32_t model)
{
    static const struct {
        SpvExecutionModel model;
        const char *name;
    } stages[] = {
        {SpvExecutionModelVertex, "vertex"},
        {SpvExecutionModelTessellationControl, "tessellation control"},
        {SpvExecutionModelTessellationEvaluation, "tessellation evaluation"},
        {SpvExecutionModelGeometry, "geometry"},
        {SpvExecutionModelFragment, "fragment"},
        {SpvExecutionModelGLCompute, "compute"},
        {SpvExecutionModelKernel, "kernel"},
        {SpvExecutionModelTaskEXT, "task"},
        {SpvExecutionModelTaskNV, "task"},
        {SpvExecutionModelMeshEXT, "mesh"},
        {SpvExecutionModelMeshNV, "mesh"},
        {SpvExecutionModelRayGenerationKHR, "ray generation"},
        {SpvExecutionModelIntersectionKHR, "intersection"},
        {SpvExecutionModelAnyHitKHR, "any hit"},
        {SpvExecutionModelClosestHitKHR, "closest hit"},
        {SpvExecutionModelMissKHR, "miss"},
        {SpvExecutionModelCallableKHR, "callable"},
    };
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (stages[i].model == model)
            return stages[i].name;
    return "unknown";
}

struct spv_inst *spv_execution_mode(struct spv_module *m, const struct spv_inst *entry, SpvExecutionMode mode)
{
    spv_each(inst, &m->sections[SPV_EXECUTION_MODES])
        if (inst->args[0] == entry->args[1] && inst->args[1] == mode)
            return inst;
    return nullptr;
}

bool spv_workgroup_size(struct spv_module *m, const struct spv_inst *entry, uint32_t size[3])
{
    // A constant decorated as the built-in overrides the execution modes.
    spv_id built_in = 0;
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        const uint32_t *which = spv_decoration(m, inst->id, SpvDecorationBuiltIn);
        if (which && *which == SpvBuiltInWorkgroupSize && spv_class_of(inst) == SPV_CLASS_CONSTANT_CREATION)
            built_in = inst->id;
    }
    struct spv_inst *by_id = spv_execution_mode(m, entry, SpvExecutionModeLocalSizeId);
    struct spv_inst *literal = spv_execution_mode(m, entry, SpvExecutionModeLocalSize);
    for (uint32_t i = 0; i < 3; i++) {
        uint64_t bits = literal ? literal->args[2 + i] : 0;
        if (built_in ? !spv_evaluate_component(m, built_in, i, &bits)
                     : by_id && !spv_evaluate(m, by_id->args[2 + i], &bits))
            return false;
        size[i] = (uint32_t)bits;
    }
    return size[0] && size[1] && size[2];
}

bool *spv_reach(struct spv_module *m, const struct spv_inst *entry)
{
    bool *reached = spv_new(m, bool, m->bound);
    ARRAY(struct spv_function *) pending = {};
    spv_push(m, &pending, spv_function_of(m, entry->args[1]));
    reached[entry->args[1]] = true;
    while (pending.count) {
        struct spv_function *function = array_pop(&pending);
        spv_each_in_function(inst, function) {
            spv_each_id(operand, m, inst) {
                struct spv_inst *def = spv_def(m, *operand.word);
                if (reached[def->id] || (def->block->function && def->op != SpvOpFunction))
                    continue;
                reached[def->id] = true;
                if (def->op == SpvOpFunction)
                    spv_push(m, &pending, def->block->function);
            }
        }
    }
    return reached;
}

bool *spv_keep_entry(struct spv_module *m, struct spv_inst *entry)
{
    bool *reached = spv_reach(m, entry);
    spv_each(other, &m->sections[SPV_ENTRY_POINTS])
        if (other != entry)
            spv_remove(m, other);
    spv_each(mode, &m->sections[SPV_EXECUTION_MODES])
        if (mode->args[0] != entry->args[1])
            spv_remove(m, mode);
    spv_each_function(function, m)
        if (!reached[function->def->id])
            spv_remove_function(m, function);
    return reached;
}

void spv_list_in_interface(struct spv_module *m, struct spv_inst *entry, spv_id variable)
{
    SpvStorageClass storage = spv_def(m, variable)->args[0];
    if (m->version < SPV_VERSION_OF(1, 4) && storage != SpvStorageClassInput && storage != SpvStorageClassOutput)
        return;
    for (uint32_t at = spv_interface_start(entry); at < entry->count; at++)
        if (entry->args[at] == variable)
            return;
    spv_add_args(m, entry, &variable, 1);
}
