#include "spirv/link.h"

#include "spirv/entry.h"
#include "spirv/flow.h"
#include "spirv/fold.h"
#include "spirv/types.h"

#include <string.h>

void spv_require_addresses(struct spv_module *m)
{
    m->sections[SPV_MEMORY_MODEL].first->args[0] = SpvAddressingModelPhysicalStorageBuffer64;
    spv_require_capability(m, SpvCapabilityPhysicalStorageBufferAddresses);
    if (m->version < SPV_VERSION_OF(1, 5))
        spv_require_extension(m, "SPV_KHR_physical_storage_buffer");
}

SpvScope spv_widest_scope(const struct spv_module *m)
{
    bool is_vulkan = spv_arg(m->sections[SPV_MEMORY_MODEL].first, 1) == SpvMemoryModelVulkan;
    return is_vulkan ? SpvScopeQueueFamily : SpvScopeDevice;
}

// The library allocates from the target's arena, which it borrows for the length of each step.
static void lend_arena(struct spv_library *library, void (*work)(struct spv_module *m, void *context), void *context)
{
    library->module.arena = library->target->arena;
    bool succeeded = spv_try(&library->module, work, context);
    library->target->arena = library->module.arena;
    if (!succeeded)
        spv_fail(library->target, "in a linked library: %s", library->module.error);
}

struct span {
    const uint32_t *words;
    size_t count;
};

static void read_library(struct spv_module *m, void *context)
{
    const struct span *span = context;
    spv_read(m, span->words, span->count);
    spv_expand_groups(m);
}

struct spv_library *spv_open_library(struct spv_module *target, struct spv_inst *entry, const uint32_t *words,
                                     size_t count)
{
    struct spv_library *library = spv_new(target, struct spv_library, 1);
    library->target = target;
    library->entry = entry;
    lend_arena(library, read_library, &(struct span){words, count});
    library->target_ids = spv_new(target, spv_id, library->module.bound);
    return library;
}

struct specialization {
    uint32_t spec_id;
    uint64_t bits;
};

static void specialize(struct spv_module *m, void *context)
{
    const struct specialization *value = context;
    spv_specialize(m, value->spec_id, value->bits);
}

void spv_specialize_library(struct spv_library *library, uint32_t spec_id, uint64_t bits)
{
    lend_arena(library, specialize, &(struct specialization){spec_id, bits});
}

struct evaluation {
    spv_id id;
    uint32_t count;
    uint64_t bits[SPV_MAX_COMPONENTS];
};

static void evaluate(struct spv_module *m, void *context)
{
    struct evaluation *value = context;
    value->count = spv_component_count(m, spv_def(m, value->id)->type);
    for (uint32_t i = 0; i < value->count; i++)
        if (!spv_evaluate_component(m, value->id, i, &value->bits[i]))
            spv_fail(m, "specialization constant %u cannot be evaluated", value->id);
}

static spv_id import_id(struct spv_library *library, spv_id id);

static spv_id import_folded(struct spv_library *library, const struct spv_inst *def)
{
    struct evaluation value = {.id = def->id};
    lend_arena(library, evaluate, &value);
    spv_id type = import_id(library, def->type), parts[SPV_MAX_COMPONENTS] = {};
    for (uint32_t i = 0; i < value.count; i++)
        parts[i] = spv_constant(library->target, spv_component(library->target, type)->id, value.bits[i]);
    return value.count == 1 ? parts[0] : spv_intern(library->target, SpvOpConstantComposite, type, parts, value.count);
}

// A copy with the target's ids, and no result yet.
static struct spv_inst *translate(struct spv_library *library, const struct spv_inst *inst)
{
    struct spv_module *target = library->target;
    spv_id type = inst->type ? import_id(library, inst->type) : 0;
    struct spv_inst *copy = spv_make(target, inst->op, type, 0, inst->args, inst->count);
    spv_each_operand(operand, &library->module, inst) {
        if (spv_kinds[operand.kind].category != SPV_CATEGORY_ID)
            continue;
        spv_id id = import_id(library, *operand.word);
        uint64_t scope;
        if (operand.kind == SPV_KIND_ID_SCOPE && spv_evaluate(target, id, &scope) && scope == SpvScopeDevice)
            id = spv_u32(target, spv_widest_scope(target));
        copy->args[operand.at] = id;
    }
    return copy;
}

static struct spv_inst *decorations_of(struct spv_library *library, spv_id id)
{
    struct spv_inst *list = nullptr;
    for (struct spv_inst *inst = spv_annotations(&library->module, id); inst; inst = inst->next_annotation) {
        if (spv_is_name(inst) || (inst->op == SpvOpDecorate && inst->args[1] == SpvDecorationLinkageAttributes))
            continue;
        struct spv_inst *copy = spv_make(library->target, inst->op, 0, 0, inst->args, inst->count);
        copy->next_annotation = list;
        list = copy;
    }
    return list;
}

// A copy under the id that was set aside for it.
static struct spv_inst *define(struct spv_library *library, const struct spv_inst *inst)
{
    struct spv_inst *copy = translate(library, inst);
    if (!inst->id)
        return copy;
    spv_set_id(library->target, copy, import_id(library, inst->id));
    for (struct spv_inst *decoration = decorations_of(library, inst->id), *next; decoration; decoration = next) {
        next = decoration->next_annotation;
        decoration->args[0] = copy->id;
        spv_append(library->target, SPV_ANNOTATIONS, decoration);
    }
    return copy;
}

static void import_instructions(struct spv_library *library, const struct spv_block *from, const struct spv_inst *end,
                                struct spv_block *block)
{
    for (const struct spv_inst *inst = from->first; inst != end; inst = inst->next)
        if (spv_class_of(inst) != SPV_CLASS_DEBUG)
            spv_insert(library->target, block, nullptr, define(library, inst));
}

// Whether the block ends in an `if` on a constant, round one block that no phi draws on.
static bool ends_in_constant_if(const struct spv_library *library, const struct spv_block *block)
{
    const struct spv_inst *branch = spv_terminator(block), *merge = spv_merge_of(block);
    const struct spv_block *body = block->next, *after = body ? body->next : nullptr;
    return after && merge && merge->op == SpvOpSelectionMerge && branch->op == SpvOpBranchConditional &&
           !spv_find(&library->module, branch->args[0])->block->function && branch->args[1] == body->label->id &&
           branch->args[2] == after->label->id && merge->args[0] == after->label->id && !spv_merge_of(body) &&
           spv_terminator(body)->op == SpvOpBranch && spv_terminator(body)->args[0] == after->label->id &&
           after->first->op != SpvOpPhi && !library->target_ids[after->label->id];
}

static void import_function(struct spv_library *library, const struct spv_function *from)
{
    struct spv_module *target = library->target;
    struct spv_function *function = spv_add_function(target, define(library, from->def));
    spv_each(inst, &from->head)
        if (inst->op == SpvOpFunctionParameter)
            spv_insert(target, &function->head, nullptr, define(library, inst));
    for (const struct spv_block *piece = from->first; piece; piece = piece->next) {
        struct spv_block *block = spv_add_block(target, function, nullptr, import_id(library, piece->label->id));
        for (; ends_in_constant_if(library, piece); piece = piece->next->next) {
            import_instructions(library, piece, spv_merge_of(piece), block);
            if (import_id(library, spv_terminator(piece)->args[0]) == spv_bool(target, true))
                import_instructions(library, piece->next, spv_terminator(piece->next), block);
            library->target_ids[piece->next->next->label->id] = block->label->id;
        }
        import_instructions(library, piece, nullptr, block);
    }
}

static bool is_declared_forward(const struct spv_library *library, spv_id pointer)
{
    spv_each(inst, &library->module.sections[SPV_GLOBALS])
        if (inst->op == SpvOpTypeForwardPointer && inst->args[0] == pointer)
            return true;
    return false;
}

static void import_global(struct spv_library *library, struct spv_inst *def)
{
    struct spv_module *target = library->target;
    spv_id *id = &library->target_ids[def->id];
    if (def->op == SpvOpExtInstImport) {
        *id = spv_import(target, spv_string(def, 0));
    } else if (def->op == SpvOpVariable) {
        *id = spv_new_id(target);
        spv_list_in_interface(target, library->entry, spv_append(target, SPV_GLOBALS, define(library, def))->id);
    } else if (def->op >= SpvOpSpecConstantTrue && def->op <= SpvOpSpecConstantOp) {
        *id = import_folded(library, def);
    } else if (def->op == SpvOpTypePointer && is_declared_forward(library, def->id)) {
        *id = spv_new_id(target);
        spv_append(target, SPV_GLOBALS, spv_make(target, SpvOpTypeForwardPointer, 0, 0, SPV_WORDS(*id, def->args[0])));
        spv_push(target, &library->undefined_pointers, def);
    } else {
        struct spv_inst *copy = translate(library, def);
        *id = spv_intern_decorated(target, copy->op, copy->type, copy->args, copy->count,
                                   decorations_of(library, def->id));
    }
}

static spv_id import_id(struct spv_library *library, spv_id id)
{
    if (library->target_ids[id])
        return library->target_ids[id];

    struct spv_inst *def = spv_find(&library->module, id);
    spv_descend(library->target);
    if (def->block->function) {
        library->target_ids[id] = spv_new_id(library->target);
        if (def->op == SpvOpFunction)
            import_function(library, def->block->function);
    } else {
        import_global(library, def);
    }
    spv_ascend(library->target);
    return library->target_ids[id];
}

// Forward pointers come first, each followed by its struct, so that nothing else can meet one undefined.
static void import_forward_pointers(struct spv_library *library)
{
    spv_each(inst, &library->module.sections[SPV_GLOBALS])
        if (inst->op == SpvOpTypeForwardPointer)
            import_id(library, inst->args[0]);
    while (library->undefined_pointers.count)
        spv_append(library->target, SPV_GLOBALS, define(library, array_pop(&library->undefined_pointers)));
}

static void import_requirements(struct spv_library *library)
{
    spv_each(inst, &library->module.sections[SPV_CAPABILITIES]) {
        if (inst->args[0] == SpvCapabilityPhysicalStorageBufferAddresses)
            spv_require_addresses(library->target);
        else if (inst->args[0] != SpvCapabilityLinkage && inst->args[0] != SpvCapabilityShader)
            spv_require_capability(library->target, inst->args[0]);
    }
    spv_each(inst, &library->module.sections[SPV_EXTENSIONS])
        if (!strstr(spv_string(inst, 0), "_physical_storage_buffer"))
            spv_require_extension(library->target, spv_string(inst, 0));
}

spv_id spv_link_function(struct spv_library *library, const char *name)
{
    spv_each_function(function, &library->module) {
        spv_id id = function->def->id;
        const char *exported = (const char *)spv_decoration(&library->module, id, SpvDecorationLinkageAttributes);
        if (!exported || strcmp(exported, name) != 0)
            continue;
        if (!library->target_ids[id]) {
            import_requirements(library);
            import_forward_pointers(library);
        }
        return import_id(library, id);
    }
    spv_fail(library->target, "no linked library exports %s", name);
}
