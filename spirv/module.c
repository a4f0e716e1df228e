#include "spirv/internal.h"

#include <stdio.h>
#include <string.h>

bool spv_try(struct spv_module *m, void (*work)(struct spv_module *m, void *context), void *context)
{
    jmp_buf escape, *outer = m->arena.escape;
    m->arena.escape = &escape;
    m->error[0] = '\0';
    if (!setjmp(escape)) {
        spv_id_info(m, 0); // so that every table by id has a place for instructions without one
        work(m, context);
    } else if (!m->error[0]) {
        snprintf(m->error, sizeof(m->error), "out of memory");
    }
    m->arena.escape = outer;
    return !m->error[0];
}

void spv_fail(struct spv_module *m, const char *format, ...)
{
    char message[sizeof(m->error)];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof(message), format, values);
    va_end(values);
    memcpy(m->error, message, sizeof(message));
    longjmp(*m->arena.escape, 1);
}

void spv_descend(struct spv_module *m)
{
    if (++m->depth > SPV_MAX_DEPTH)
        spv_fail(m, "types, constants, calls or pointers nest more than %d deep", SPV_MAX_DEPTH);
}

void spv_release(struct spv_module *m)
{
    arena_free(&m->arena);
}

const char *spv_string(const struct spv_inst *inst, uint32_t at)
{
    bool ends = at < inst->count && memchr(inst->args + at, 0, (inst->count - at) * sizeof(uint32_t));
    return ends ? (const char *)(inst->args + at) : "";
}

uint32_t spv_string_words(const char *string)
{
    return (uint32_t)(strlen(string) / sizeof(uint32_t) + 1);
}

enum spv_set spv_set_of(const struct spv_module *m, spv_id import)
{
    const struct spv_set_info *set = map_get(&m->imports, import);
    return set ? (enum spv_set)(set - spv_sets) : SPV_SET_UNKNOWN;
}

uint32_t spv_extended_op(const struct spv_module *m, const struct spv_inst *inst, enum spv_set set)
{
    return inst->op == SpvOpExtInst && spv_set_of(m, inst->args[0]) == set ? inst->args[1] : 0;
}

bool spv_is_non_semantic(struct spv_module *m, const struct spv_inst *inst)
{
    if (inst->op == SpvOpExtInst || inst->op == SpvOpExtInstWithForwardRefsKHR)
        inst = spv_def(m, inst->args[0]);
    return inst->op == SpvOpExtInstImport && !strncmp(spv_string(inst, 0), "NonSemantic.", strlen("NonSemantic."));
}

bool spv_is_debug_set(struct spv_module *m, spv_id import)
{
    enum spv_set set = spv_set_of(m, import);
    if (set == SPV_SET_NON_SEMANTIC_DEBUG_PRINTF || set == SPV_SET_NON_SEMANTIC_DEBUG_BREAK)
        return false;
    return spv_is_non_semantic(m, spv_def(m, import)) || set == SPV_SET_DEBUG_INFO ||
           set == SPV_SET_OPEN_CL_DEBUG_INFO_100;
}

bool spv_has_capability(const struct spv_module *m, SpvCapability capability)
{
    spv_each(inst, &m->sections[SPV_CAPABILITIES])
        if (inst->args[0] == capability)
            return true;
    return false;
}

static const struct spv_block *block_after(const struct spv_module *m, const struct spv_block *block)
{
    const struct spv_function *function = block->function;
    if (!function && block != &m->sections[SPV_GLOBALS])
        return block + 1;
    if (!function || block == &function->tail) {
        function = function ? function->next : m->first;
        return function ? &function->head : nullptr;
    }
    block = block == &function->head ? function->first : block->next;
    return block ? block : &function->tail;
}

struct spv_inst *spv_first_after_block(struct spv_module *m, const struct spv_block *block)
{
    struct spv_inst *next = nullptr;
    while (!next && (block = block_after(m, block)))
        next = block->label ? block->label : block->first;
    return next;
}

struct spv_inst *spv_first_in_module(struct spv_module *m)
{
    return spv_following(m, &m->sections[0], nullptr);
}

struct spv_id_info *spv_id_info(struct spv_module *m, spv_id id)
{
    // Sized by the ids in use, not by the bound that a file claims.
    if (id >= m->ids.count) {
        (void)array_reserve(&m->arena, &m->ids, (size_t)id + 1);
        m->ids.count = id + 1;
    }
    return &m->ids.items[id];
}

spv_id spv_new_id(struct spv_module *m)
{
    m->bound = MAX(m->bound, 1);
    if (m->bound >= SPV_MAX_BOUND)
        spv_fail(m, "the module needs more than %d ids", SPV_MAX_BOUND - 1);
    return m->bound++;
}

void spv_set_id(struct spv_module *m, struct spv_inst *inst, spv_id id)
{
    if (inst->id && spv_find(m, inst->id) == inst)
        m->ids.items[inst->id].def = nullptr;
    inst->id = id;
    if (id)
        spv_id_info(m, id)->def = inst;
}

void spv_add_args(struct spv_module *m, struct spv_inst *inst, const uint32_t *args, size_t count)
{
    if (inst->count + count > UINT16_MAX - 1u - !!inst->type - !!inst->id)
        spv_fail(m, "an instruction needs more than %d words", UINT16_MAX);
    uint32_t *all = spv_new(m, uint32_t, inst->count + count);
    if (inst->count)
        memcpy(all, inst->args, inst->count * sizeof(*all));
    if (args && count)
        memcpy(all + inst->count, args, count * sizeof(*all));
    inst->args = all;
    inst->count += count;
}

void spv_set_args(struct spv_module *m, struct spv_inst *inst, const uint32_t *args, size_t count)
{
    inst->count = 0;
    spv_add_args(m, inst, args, count);
}

void spv_add_string(struct spv_module *m, struct spv_inst *inst, const char *string)
{
    uint32_t at = inst->count;
    spv_add_args(m, inst, nullptr, spv_string_words(string));
    memcpy(inst->args + at, string, strlen(string) + 1);
}

struct spv_inst *spv_make(struct spv_module *m, SpvOp op, spv_id type, spv_id id, const uint32_t *args, size_t count)
{
    struct spv_inst *inst = spv_new(m, struct spv_inst, 1);
    inst->op = op;
    inst->type = type;
    inst->index = SPV_NO_INDEX;
    spv_set_id(m, inst, id);
    spv_add_args(m, inst, args, count);
    return inst;
}

struct spv_inst *spv_insert(struct spv_module *m, struct spv_block *block, struct spv_inst *before,
                            struct spv_inst *inst)
{
    m->held_ops[inst->op / 64 % COUNT_OF(m->held_ops)] |= (uint64_t)1 << inst->op % 64;
    inst->block = block;
    inst->next = before;
    inst->prev = before ? before->prev : block->last;
    *(inst->prev ? &inst->prev->next : &block->first) = inst;
    *(before ? &before->prev : &block->last) = inst;
    if (block->function)
        return inst;

    if (spv_is_annotation(inst))
        spv_index_annotation(m, inst);
    else if (inst->op == SpvOpExtInstImport)
        map_put(&m->arena, &m->imports, inst->id, (void *)&spv_sets[spv_set_named(spv_string(inst, 0))]);
    return inst;
}

struct spv_inst *spv_append(struct spv_module *m, enum spv_section section, struct spv_inst *inst)
{
    return spv_insert(m, &m->sections[section], nullptr, inst);
}

void spv_unlink(struct spv_inst *inst)
{
    // `next` stays, so that a walk can go on from here.
    *(inst->prev ? &inst->prev->next : &inst->block->first) = inst->next;
    *(inst->next ? &inst->next->prev : &inst->block->last) = inst->prev;
    inst->block = nullptr;
}

static void forget_result(struct spv_module *m, struct spv_inst *inst)
{
    if (!inst->id || spv_find(m, inst->id) != inst)
        return;
    if (spv_annotations(m, inst->id))
        spv_expand_groups(m);
    for (struct spv_inst *annotation; (annotation = spv_annotations(m, inst->id));)
        spv_remove(m, annotation);
    m->ids.items[inst->id].def = nullptr;
}

void spv_remove(struct spv_module *m, struct spv_inst *inst)
{
    if (spv_is_annotation(inst)) {
        spv_expand_groups(m);
        spv_unindex_annotation(m, inst);
    }
    forget_result(m, inst);
    if (inst->block)
        spv_unlink(inst);
}

struct spv_block *spv_add_block(struct spv_module *m, struct spv_function *function, struct spv_block *before,
                                spv_id label)
{
    struct spv_block *block = spv_new(m, struct spv_block, 1);
    block->function = function;
    block->label = spv_make(m, SpvOpLabel, 0, label ? label : spv_new_id(m), nullptr, 0);
    block->label->block = block;
    block->next = before;
    block->prev = before ? before->prev : function->last;
    *(block->prev ? &block->prev->next : &function->first) = block;
    *(before ? &before->prev : &function->last) = block;
    return block;
}

void spv_remove_block(struct spv_module *m, struct spv_block *block)
{
    spv_each(inst, block)
        spv_remove(m, inst);
    forget_result(m, block->label);
    block->label->block = nullptr;
    *(block->prev ? &block->prev->next : &block->function->first) = block->next;
    *(block->next ? &block->next->prev : &block->function->last) = block->prev;
}

struct spv_function *spv_open_function(struct spv_module *m)
{
    struct spv_function *function = spv_new(m, struct spv_function, 1);
    function->head.function = function->tail.function = function;
    function->prev = m->last;
    *(m->last ? &m->last->next : &m->first) = function;
    m->last = function;
    return function;
}

struct spv_function *spv_add_function(struct spv_module *m, struct spv_inst *def)
{
    struct spv_function *function = spv_open_function(m);
    function->def = spv_insert(m, &function->head, nullptr, def);
    spv_insert(m, &function->tail, nullptr, spv_make(m, SpvOpFunctionEnd, 0, 0, nullptr, 0));
    return function;
}

void spv_remove_function(struct spv_module *m, struct spv_function *function)
{
    spv_each_block(block, function)
        spv_remove_block(m, block);
    spv_each(inst, &function->head)
        spv_remove(m, inst);
    for (struct spv_inst *inst; (inst = function->tail.first);) {
        spv_remove(m, inst);
        if (function->next && spv_class_of(inst) == SPV_CLASS_DEBUG && !inst->id) // the line of the next function
            spv_insert(m, function->prev ? &function->prev->tail : &m->sections[SPV_GLOBALS], nullptr, inst);
    }
    *(function->prev ? &function->prev->next : &m->first) = function->next;
    *(function->next ? &function->next->prev : &m->last) = function->prev;
}

struct spv_function *spv_function_of(struct spv_module *m, spv_id id)
{
    struct spv_inst *def = spv_def(m, id);
    if (def->op != SpvOpFunction)
        spv_fail(m, "id %u is not a function", id);
    return def->block->function;
}

struct spv_block *spv_block_of(struct spv_module *m, spv_id label)
{
    struct spv_inst *def = spv_def(m, label);
    if (def->op != SpvOpLabel)
        spv_fail(m, "id %u is not a label", label);
    return def->block;
}

void spv_require_capability(struct spv_module *m, SpvCapability capability)
{
    if (!spv_has_capability(m, capability))
        spv_append(m, SPV_CAPABILITIES, spv_make(m, SpvOpCapability, 0, 0, SPV_WORDS(capability)));
}

static spv_id require_named(struct spv_module *m, enum spv_section section, SpvOp op, const char *name)
{
    spv_each(inst, &m->sections[section])
        if (!strcmp(spv_string(inst, 0), name))
            return inst->id;
    struct spv_inst *inst = spv_make(m, op, 0, spv_op_info(op)->has_result ? spv_new_id(m) : 0, nullptr, 0);
    spv_add_string(m, inst, name);
    return spv_append(m, section, inst)->id;
}

void spv_require_extension(struct spv_module *m, const char *name)
{
    require_named(m, SPV_EXTENSIONS, SpvOpExtension, name);
}

spv_id spv_import(struct spv_module *m, const char *name)
{
    return require_named(m, SPV_IMPORTS, SpvOpExtInstImport, name);
}
