#include "instrument/prepare.h"

#include "spirv/builder.h"
#include "spirv/entry.h"
#include "spirv/flow.h"
#include "spirv/verify.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <string.h>

static bool is_debug_information(struct spv_module *m, const struct spv_inst *inst)
{
    if (inst->op == SpvOpExtInst || inst->op == SpvOpExtInstWithForwardRefsKHR)
        return spv_is_debug_set(m, inst->args[0]);
    if (spv_is_name(inst))
        return !spv_find(m, inst->args[0]);
    return spv_class_of(inst) == SPV_CLASS_DEBUG && inst->op != SpvOpString;
}

static void drop_unused_support(struct spv_module *m)
{
    spv_each(import, &m->sections[SPV_IMPORTS])
        if (spv_is_non_semantic(m, import))
            return;
    spv_each(string, &m->sections[SPV_SOURCES])
        spv_remove(m, string);
    spv_each(extension, &m->sections[SPV_EXTENSIONS])
        if (!strcmp(spv_string(extension, 0), "SPV_KHR_non_semantic_info"))
            spv_remove(m, extension);
}

// The host reads locations from the original words, and the driver needs none.
static void strip_debug_information(struct spv_module *m)
{
    bool may_be_in_code = spv_may_hold(m, SpvOpLine) || spv_may_hold(m, SpvOpNoLine);
    spv_each(import, &m->sections[SPV_IMPORTS])
        may_be_in_code |= spv_is_debug_set(m, import->id);
    for (struct spv_inst *inst = spv_first_in_module(m), *next; inst && (may_be_in_code || !inst->block->function);
         inst = next) {
        next = spv_following(m, inst->block, inst);
        if (is_debug_information(m, inst))
            spv_remove(m, inst);
    }
    spv_each(import, &m->sections[SPV_IMPORTS])
        if (spv_is_debug_set(m, import->id))
            spv_remove(m, import);
    drop_unused_support(m);
}

static void remove_set(struct spv_module *m, struct spv_inst *import)
{
    for (struct spv_inst *inst = spv_first_in_module(m), *next; inst; inst = next) {
        next = spv_following(m, inst->block, inst);
        if (inst->op == SpvOpExtInst && inst->args[0] == import->id)
            spv_remove(m, inst);
    }
    spv_remove(m, import);
}

void prepare_drop_printf(struct spv_module *m)
{
    spv_each(import, &m->sections[SPV_IMPORTS])
        if (spv_set_of(m, import->id) == SPV_SET_NON_SEMANTIC_DEBUG_PRINTF)
            remove_set(m, import); // with the calls that nothing reaches
    drop_unused_support(m);
}

// Appends the memory operands of a copy that start at `at`, less one flag and its scope. Returns where they end.
static uint32_t take_memory_operands(struct spv_module *m, struct spv_inst *to, const struct spv_inst *copy,
                                     uint32_t at, uint32_t unwanted)
{
    uint32_t mask = spv_arg(copy, at++);
    spv_add_args(m, to, SPV_WORDS(mask & ~unwanted));
    for (uint32_t bit = 1; bit && bit <= mask; bit <<= 1) {
        const struct spv_enumerant *flag = mask & bit ? spv_enumerant(SPV_KIND_MEMORY_ACCESS, bit) : nullptr;
        if (flag && flag->parameters->kind && bit != unwanted)
            spv_add_args(m, to, SPV_WORDS(spv_arg(copy, at)));
        at += flag && flag->parameters->kind;
    }
    return at;
}

static bool can_load_whole(struct spv_module *m, spv_id type)
{
    struct spv_inst *def = spv_def(m, type);
    uint32_t parts = def->op == SpvOpTypeStruct ? def->count : spv_is_array(def) || def->op == SpvOpTypeMatrix;
    bool can = true;
    spv_descend(m);
    for (uint32_t i = 0; i < parts && can; i++)
        can = !spv_is_storage_only(m, def->args[i]) && can_load_whole(m, def->args[i]);
    spv_ascend(m);
    return can;
}

// As a load and a store, a copy from a bad source writes zero, like any other bad read.
static void split_copy(struct spv_module *m, struct spv_inst *copy)
{
    spv_id type = spv_pointee(m, copy->args[0]) ? spv_pointee(m, copy->args[0]) : spv_pointee(m, copy->args[1]);
    if (!type || !can_load_whole(m, type))
        return;
    struct spv_builder b = spv_before(m, copy);
    struct spv_inst *load = spv_emit_words(&b, SpvOpLoad, type, SPV_WORDS(copy->args[1]));
    struct spv_inst *store = spv_emit_words(&b, SpvOpStore, 0, SPV_WORDS(copy->args[0], load->id));
    uint32_t second = take_memory_operands(m, store, copy, 2, SpvMemoryAccessMakePointerVisibleMask);
    take_memory_operands(m, load, copy, second < copy->count ? second : 2, SpvMemoryAccessMakePointerAvailableMask);
    load->index = store->index = copy->index;
    spv_remove(m, copy);
}

// Through a temporary, modf and frexp keep their result when their store is dropped.
static void split_out_pointer(struct spv_module *m, struct spv_inst *call)
{
    spv_id pointer = spv_arg(call, 3), type = spv_pointee(m, pointer);
    if (!type || spv_is_variable(spv_def(m, pointer)) || spv_is_storage_only(m, type))
        return;
    struct spv_block *first = call->block->function->first;
    struct spv_builder b = {m, first, first->first};
    call->args[3] =
        spv_emit(&b, SpvOpVariable, spv_type_pointer(m, SpvStorageClassFunction, type), SpvStorageClassFunction);
    b = spv_after(m, call);
    struct spv_inst *store = spv_emit_words(&b, SpvOpStore, 0, SPV_WORDS(pointer, spv_load(&b, call->args[3])));
    if (spv_is_address(spv_type_of(m, pointer)))
        spv_add_args(m, store, SPV_WORDS(SpvMemoryAccessAlignedMask, spv_width(m, type) / 8));
    store->index = call->index;
}

const bool *prepare_module(struct spv_module *m, struct spv_inst *entry)
{
    m->bound = m->ids.count; // tables are sized by it, and a module may claim far more than it uses
    spv_expand_groups(m);
    strip_debug_information(m);
    const bool *reached = spv_keep_entry(m, entry);
    spv_verify(m);
    spv_each_function(function, m) {
        if (!function->first)
            spv_fail(m, "function %u has no body", function->def->id);
        spv_each_in_function(inst, function) {
            uint32_t extended = spv_extended_op(m, inst, SPV_SET_GLSL_STD_450);
            if (inst->op == SpvOpCopyMemory)
                split_copy(m, inst);
            else if (extended == GLSLstd450Modf || extended == GLSLstd450Frexp)
                split_out_pointer(m, inst);
        }
    }
    return reached;
}

void repair_sampled_images(struct spv_module *m)
{
    if (!spv_may_hold(m, SpvOpSampledImage))
        return;
    spv_each_function(function, m) {
        spv_each_in_function(inst, function) {
            if (spv_class_of(inst) != SPV_CLASS_IMAGE && inst->op != SpvOpCopyObject &&
                inst->op != SpvOpConvertSampledImageToUNV)
                continue;
            spv_each_id(operand, m, inst) {
                struct spv_inst *def = spv_def(m, *operand.word);
                if (def->op != SpvOpSampledImage || def->block == inst->block)
                    continue;
                struct spv_builder b = spv_before(m, inst);
                *operand.word = spv_emit_words(&b, SpvOpSampledImage, def->type, def->args, def->count)->id;
                spv_copy_decorations(m, def->id, *operand.word);
            }
        }
    }
}

static bool is_scalar_or_literal(SpvOp op)
{
    return op == SpvOpTypeBool || op == SpvOpTypeInt || op == SpvOpTypeFloat || op == SpvOpConstant ||
           op == SpvOpConstantTrue || op == SpvOpConstantFalse;
}

void repair_constant_order(struct spv_module *m)
{
    struct spv_block *globals = &m->sections[SPV_GLOBALS];
    struct spv_inst *expression = nullptr;
    for (struct spv_inst *inst = globals->first, *next; inst; inst = next) {
        next = inst->next;
        if (expression && is_scalar_or_literal(inst->op)) {
            spv_unlink(inst);
            spv_insert(m, globals, expression, inst);
        } else if (!expression && inst->op == SpvOpSpecConstantOp && spv_def(m, inst->type)->op == SpvOpTypeVector) {
            expression = inst;
        }
    }
}
