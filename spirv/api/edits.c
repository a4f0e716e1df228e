// Building and editing. What a caller gives is checked here, so that the rest of the library can trust it.
#include "spirv/api/api.h"

#include "spirv/flow.h"
#include "spirv/internal.h"
#include "spirv/types.h"

#include <string.h>

static struct spv_inst *present(struct spv_module *m, const vksan_inst *handle)
{
    struct spv_inst *inst = api_inner(handle);
    if (!inst || !inst->block)
        spv_fail(m, inst ? "an instruction is used after its removal" : "an instruction is NULL");
    const struct spv_block *block = inst->block;
    const struct spv_inst *def = block->function ? block->function->def : nullptr;
    if (def ? spv_find(m, def->id) != def : (uintptr_t)block - (uintptr_t)m->sections >= sizeof(m->sections))
        spv_fail(m, "an instruction belongs to another module");
    return inst;
}

static spv_id checked_type(struct spv_module *m, spv_id type)
{
    if (spv_class_of(spv_def(m, type)) != SPV_CLASS_TYPE_DECLARATION)
        spv_fail(m, "id %u is not a type", type);
    return type;
}

// It has no result yet. An id operand may be 0, for vksan_set_operand to fill in.
static struct spv_inst *checked(struct spv_module *m, uint32_t opcode, spv_id type, const uint32_t *operands,
                                size_t count)
{
    const struct spv_op_info *info = spv_op_info(opcode);
    if (!info)
        spv_fail(m, "unknown opcode %u", opcode);
    if (info->has_type != (type != 0))
        spv_fail(m, info->has_type ? "%s needs a result type" : "%s has no result type", info->name);
    if (opcode == SpvOpLabel || (spv_op_info(opcode)->op_class == SPV_CLASS_FUNCTION && opcode <= SpvOpFunctionEnd))
        spv_fail(m, "%s comes from vksan_add_function or vksan_add_block", info->name);
    if ((count && !operands) || count > UINT16_MAX - 3u)
        spv_fail(m, "the operands of %s are NULL or too many", info->name);
    struct spv_inst *inst = spv_make(m, opcode, type ? checked_type(m, type) : 0, 0, operands, count);
    spv_each_operand(operand, m, inst)
        if (spv_kinds[operand.kind].category == SPV_CATEGORY_ID && *operand.word >= m->bound)
            spv_fail(m, "id %u is outside the module's bound of %u", *operand.word, m->bound);
    if (spv_is_annotation(inst))
        spv_def(m, inst->args[0]);
    return inst;
}

static vksan_inst *noted(vksan_module *module, struct spv_inst *inst)
{
    if (module->uses)
        spv_note_uses(module->uses, inst);
    return api_outer(inst);
}

static vksan_inst *put(vksan_module *module, struct spv_block *block, struct spv_inst *before, struct spv_inst *inst)
{
    if (spv_op_info(inst->op)->has_result)
        spv_set_id(&module->m, inst, spv_new_id(&module->m));
    return noted(module, spv_insert(&module->m, block, before, inst));
}

vksan_id vksan_intern(vksan_module *module, uint32_t opcode, vksan_id type, const uint32_t *operands, size_t count)
{
    API_ENTER(module, 0);
    struct spv_module *m = &module->m;
    const struct spv_op_info *info = spv_op_info(checked(m, opcode, type, operands, count)->op);
    if (!info->has_result || (info->op_class != SPV_CLASS_TYPE_DECLARATION &&
                              info->op_class != SPV_CLASS_CONSTANT_CREATION && opcode != SpvOpUndef))
        spv_fail(m, "%s makes no type or constant", info->name);
    spv_id fresh = m->bound, id = spv_intern(m, opcode, type, operands, count);
    if (id >= fresh)
        noted(module, spv_def(m, id));
    return id;
}

vksan_id vksan_type_void(vksan_module *module)
{
    return vksan_intern(module, SpvOpTypeVoid, 0, nullptr, 0);
}

vksan_id vksan_type_bool(vksan_module *module)
{
    return vksan_intern(module, SpvOpTypeBool, 0, nullptr, 0);
}

vksan_id vksan_type_int(vksan_module *module, uint32_t width, bool is_signed)
{
    return vksan_intern(module, SpvOpTypeInt, 0, SPV_WORDS(width, is_signed));
}

vksan_id vksan_type_float(vksan_module *module, uint32_t width)
{
    return vksan_intern(module, SpvOpTypeFloat, 0, SPV_WORDS(width));
}

vksan_id vksan_type_vector(vksan_module *module, vksan_id component, uint32_t count)
{
    API_ENTER(module, 0);
    checked_type(&module->m, component);
    return count == 1 ? component : vksan_intern(module, SpvOpTypeVector, 0, SPV_WORDS(component, count));
}

vksan_id vksan_type_pointer(vksan_module *module, uint32_t storage_class, vksan_id pointee)
{
    API_ENTER(module, 0);
    return vksan_intern(module, SpvOpTypePointer, 0, SPV_WORDS(storage_class, checked_type(&module->m, pointee)));
}

vksan_id vksan_constant(vksan_module *module, vksan_id type, uint64_t bits)
{
    API_ENTER(module, 0);
    struct spv_module *m = &module->m;
    spv_id fresh = m->bound, id = spv_constant(m, checked_type(m, type), bits);
    while (fresh < m->bound)
        noted(module, spv_def(m, fresh++));
    return id;
}

vksan_id vksan_constant_f32(vksan_module *module, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof(bits));
    return vksan_constant(module, vksan_type_float(module, 32), bits);
}

vksan_id vksan_import(vksan_module *module, const char *set)
{
    API_ENTER(module, 0);
    if (!set)
        spv_fail(&module->m, "vksan_import needs a name");
    return spv_import(&module->m, set);
}

static vksan_inst *put_in_block(vksan_module *module, struct spv_block *block, struct spv_inst *before,
                                struct spv_inst *inst)
{
    enum spv_class op_class = spv_class_of(inst);
    if (spv_section_of(inst) != SPV_GLOBALS || op_class == SPV_CLASS_TYPE_DECLARATION ||
        op_class == SPV_CLASS_CONSTANT_CREATION)
        spv_fail(&module->m, "%s does not go in a block", spv_op_info(inst->op)->name);
    return put(module, block, before, inst);
}

vksan_inst *vksan_insert(vksan_module *module, vksan_inst *before, uint32_t opcode, vksan_id type,
                         const uint32_t *operands, size_t count)
{
    API_ENTER(module, nullptr);
    struct spv_inst *place = present(&module->m, before);
    if (!place->block->label || place->op == SpvOpLabel)
        spv_fail(&module->m, "%s is not inside a block", spv_op_info(place->op)->name);
    return put_in_block(module, place->block, place, checked(&module->m, opcode, type, operands, count));
}

vksan_inst *vksan_append(vksan_module *module, vksan_inst *label, uint32_t opcode, vksan_id type,
                         const uint32_t *operands, size_t count)
{
    API_ENTER(module, nullptr);
    struct spv_inst *place = present(&module->m, label);
    if (place->op != SpvOpLabel || spv_terminator(place->block))
        spv_fail(&module->m, "vksan_append needs the OpLabel of a block that has no terminator yet");
    return put_in_block(module, place->block, nullptr, checked(&module->m, opcode, type, operands, count));
}

vksan_inst *vksan_add(vksan_module *module, uint32_t opcode, vksan_id type, const uint32_t *operands, size_t count)
{
    API_ENTER(module, nullptr);
    struct spv_module *m = &module->m;
    struct spv_inst *inst = checked(m, opcode, type, operands, count);
    enum spv_section section = spv_section_of(inst);
    enum spv_class op_class = spv_class_of(inst);
    bool is_global = op_class == SPV_CLASS_TYPE_DECLARATION || op_class == SPV_CLASS_CONSTANT_CREATION ||
                     op_class == SPV_CLASS_DEBUG || op_class == SPV_CLASS_EXTENSION || spv_is_variable(inst) ||
                     opcode == SpvOpUndef;
    if (section == SPV_GLOBALS && !is_global)
        spv_fail(m, "%s goes in a block", spv_op_info(opcode)->name);
    if (section == SPV_ANNOTATIONS && !spv_is_annotation(inst))
        spv_fail(m, "decoration groups cannot be added");
    put(module, &m->sections[section], nullptr, inst);
    if (section == SPV_GLOBALS && opcode != SpvOpTypeStruct && !spv_is_array(inst) && !type)
        spv_index_global(m, inst);
    return api_outer(inst);
}

vksan_inst *vksan_add_function(vksan_module *module, vksan_id return_type, const vksan_id *parameter_types,
                               size_t count)
{
    API_ENTER(module, nullptr);
    struct spv_module *m = &module->m;
    if ((count && !parameter_types) || count > UINT16_MAX)
        spv_fail(m, "the parameter types are NULL or too many");
    spv_id *signature = spv_new(m, spv_id, count + 1);
    for (size_t i = 0; i <= count; i++)
        signature[i] = checked_type(m, i ? parameter_types[i - 1] : return_type);
    spv_id fresh = m->bound, type = spv_intern(m, SpvOpTypeFunction, 0, signature, count + 1);
    if (type >= fresh)
        noted(module, spv_def(m, type));
    struct spv_function *function =
        spv_add_function(m, spv_make(m, SpvOpFunction, return_type, spv_new_id(m), SPV_WORDS(0, type)));
    for (size_t i = 1; i <= count; i++)
        put(module, &function->head, nullptr, spv_make(m, SpvOpFunctionParameter, signature[i], 0, nullptr, 0));
    return noted(module, function->def);
}

vksan_inst *vksan_add_block(vksan_module *module, vksan_inst *place)
{
    API_ENTER(module, nullptr);
    struct spv_inst *inst = present(&module->m, place);
    if (inst->op != SpvOpLabel && inst->op != SpvOpFunction)
        spv_fail(&module->m, "vksan_add_block needs an OpLabel or an OpFunction");
    return api_outer(
        spv_add_block(&module->m, inst->block->function, inst->op == SpvOpLabel ? inst->block : nullptr, 0)->label);
}

void vksan_set_name(vksan_module *module, vksan_id id, const char *name)
{
    API_ENTER(module);
    struct spv_module *m = &module->m;
    struct spv_inst *inst = spv_annotations(m, spv_def(m, id)->id);
    while (inst && inst->op != SpvOpName)
        inst = inst->next_annotation;
    inst = inst ? inst : spv_append(m, SPV_NAMES, spv_make(m, SpvOpName, 0, 0, SPV_WORDS(id)));
    inst->count = 1;
    spv_add_string(m, inst, name ? name : "");
}

void vksan_set_operand(vksan_module *module, vksan_inst *inst, uint32_t at, uint32_t word)
{
    API_ENTER(module);
    struct spv_module *m = &module->m;
    struct spv_inst *target = present(m, inst);
    if (at >= target->count || target->op == SpvOpExtInstImport)
        spv_fail(m, "%s has no operand %u to set", spv_op_info(target->op)->name, at);
    bool moves = spv_is_annotation(target) && !at;
    if (moves)
        spv_unindex_annotation(m, target);
    target->args[at] = moves ? spv_def(m, word)->id : word;
    if (moves)
        spv_index_annotation(m, target);
    spv_each_operand(operand, m, target)
        ; // the word may be one that says what follows
    if (!target->block->function)
        m->evaluated = (struct map){};
    noted(module, target);
}

void vksan_replace_uses(vksan_module *module, vksan_id from, vksan_id to)
{
    API_ENTER(module);
    struct spv_module *m = &module->m;
    const struct spv_inst *def = spv_def(m, to);
    if (!from)
        spv_fail(m, "id 0 has no uses to replace");
    if (spv_find(m, from) && !spv_find(m, from)->type != !def->type)
        spv_fail(m, "of ids %u and %u, only one is a value", from, to);
    spv_replace_uses(api_uses(module), from, to);
    if (!def->block->function)
        m->evaluated = (struct map){};
}

// Lets a walk that stands on an instruction go on once that is removed.
static void keep_successor(vksan_module *module, const struct spv_inst *inst)
{
    struct spv_module *m = &module->m;
    struct spv_inst *successor = spv_following(m, inst->block, inst);
    if (successor)
        map_put(&m->arena, &module->successors, (uintptr_t)inst, successor);
}

void vksan_remove(vksan_module *module, vksan_inst *inst)
{
    API_ENTER(module);
    struct spv_module *m = &module->m;
    struct spv_inst *first = present(m, inst);
    struct spv_block *block = first->block;
    if (first->op == SpvOpFunctionEnd)
        spv_fail(m, "OpFunctionEnd goes only with its OpFunction");
    const struct spv_inst *last = first->op == SpvOpFunction               ? block->function->tail.last
                                  : first->op == SpvOpLabel && block->last ? block->last
                                                                           : first;
    for (const struct spv_inst *doomed = first;; doomed = spv_following(m, doomed->block, doomed)) {
        keep_successor(module, doomed);
        for (const struct spv_inst *note = spv_annotations(m, doomed->id); note; note = note->next_annotation)
            keep_successor(module, note);
        if (doomed == last)
            break;
    }
    if (first->op == SpvOpFunction)
        spv_remove_function(m, block->function);
    else if (first->op == SpvOpLabel)
        spv_remove_block(m, block);
    else
        spv_remove(m, first);
}
