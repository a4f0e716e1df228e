// Walking and asking.
#include "spirv/api/api.h"

#include "spirv/fold.h"

vksan_inst *vksan_first(vksan_module *module)
{
    return api_is_usable(module) ? api_outer(spv_first_in_module(&module->m)) : nullptr;
}

vksan_inst *vksan_next(vksan_module *module, const vksan_inst *inst)
{
    struct spv_inst *next = api_is_usable(module) ? api_inner(inst) : nullptr;
    if (next && next->block)
        return api_outer(spv_following(&module->m, next->block, next));
    while (next && !next->block)
        next = map_get(&module->successors, (uintptr_t)next);
    return api_outer(next);
}

struct spv_uses *api_uses(vksan_module *module)
{
    if (!module->uses)
        module->uses = spv_find_uses(&module->m);
    return module->uses;
}

vksan_use *vksan_first_use(vksan_module *module, vksan_id id)
{
    API_ENTER(module, nullptr);
    return (vksan_use *)spv_first_use(api_uses(module), id);
}

vksan_use *vksan_next_use(vksan_module *module, const vksan_use *use)
{
    bool is_current = api_is_usable(module) && module->uses && use;
    return is_current ? (vksan_use *)spv_next_use(module->uses, (const struct spv_use *)use) : nullptr;
}

vksan_inst *vksan_user(const vksan_use *use)
{
    return use ? api_outer(((const struct spv_use *)use)->user) : nullptr;
}

static const struct spv_inst *or_nop(const vksan_inst *inst)
{
    static const struct spv_inst nop;
    return inst ? api_inner(inst) : &nop;
}

uint32_t vksan_opcode(const vksan_inst *inst)
{
    return or_nop(inst)->op;
}

vksan_id vksan_result(const vksan_inst *inst)
{
    return or_nop(inst)->id;
}

vksan_id vksan_result_type(const vksan_inst *inst)
{
    return or_nop(inst)->type;
}

uint32_t vksan_operand_count(const vksan_inst *inst)
{
    return or_nop(inst)->count;
}

uint32_t vksan_operand(const vksan_inst *inst, uint32_t at)
{
    return spv_arg(or_nop(inst), at);
}

const char *vksan_string(const vksan_inst *inst, uint32_t at)
{
    return spv_string(or_nop(inst), at);
}

vksan_inst *vksan_function_of(const vksan_inst *inst)
{
    const struct spv_block *block = or_nop(inst)->block;
    return block && block->function ? api_outer(block->function->def) : nullptr;
}

vksan_inst *vksan_block_of(const vksan_inst *inst)
{
    return or_nop(inst)->block ? api_outer(or_nop(inst)->block->label) : nullptr;
}

bool vksan_operand_is_id(vksan_module *module, const vksan_inst *inst, uint32_t at)
{
    API_ENTER(module, false);
    spv_each_id(operand, &module->m, or_nop(inst))
        if (operand.at >= at)
            return operand.at == at;
    return false;
}

vksan_inst *vksan_definition(vksan_module *module, vksan_id id)
{
    return api_is_usable(module) ? api_outer(spv_find(&module->m, id)) : nullptr;
}

const char *vksan_name(vksan_module *module, vksan_id id)
{
    return api_is_usable(module) ? spv_name(&module->m, id) : nullptr;
}

const uint32_t *vksan_decoration(vksan_module *module, vksan_id id, uint32_t decoration)
{
    return api_is_usable(module) ? spv_decoration(&module->m, id, decoration) : nullptr;
}

const uint32_t *vksan_member_decoration(vksan_module *module, vksan_id id, uint32_t member, uint32_t decoration)
{
    return api_is_usable(module) ? spv_member_decoration(&module->m, id, member, decoration) : nullptr;
}

bool vksan_evaluate(vksan_module *module, vksan_id id, uint64_t *bits)
{
    API_ENTER(module, false);
    return spv_find(&module->m, id) && spv_evaluate(&module->m, id, bits ? bits : &(uint64_t){});
}
