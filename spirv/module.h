// A SPIR-V module in memory: logical sections, functions, blocks and instructions, all in one arena.
// One thread at a time may use a module.
//
// Reading checks the framing and that every id is defined, not that the module is valid. So any later step may meet
// nonsense, or run out of memory. Both leave through spv_fail, which jumps to the innermost spv_try.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "spirv/grammar.h"

typedef uint32_t spv_id;

enum {
    SPV_MAX_WORDS = 1 << 26,
    SPV_MAX_BOUND = 0x400000,
    SPV_MAX_DEPTH = 256, // of types, constants, calls and pointers that lead to each other
};

#define SPV_VERSION_OF(major, minor) ((uint32_t)(major) << 16 | (uint32_t)(minor) << 8)
#define SPV_NO_INDEX UINT32_MAX
#define SPV_NO_MEMBER UINT32_MAX

// Expands to the two arguments `words, count`.
#define SPV_WORDS(...) (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)

struct spv_inst {
    struct spv_inst *prev, *next;
    struct spv_block *block;          // nullptr once removed
    struct spv_inst *next_annotation; // the next name or decoration of the same id
    uint32_t *args;                   // the words after the type and the result
    spv_id type, id;
    uint32_t index; // its place in the binary that was read, or SPV_NO_INDEX
    uint16_t op, count;
};

// A basic block, or, with no label, any other run of instructions.
struct spv_block {
    struct spv_inst *label, *first, *last;
    struct spv_block *prev, *next;
    struct spv_function *function;
    struct spv_node *node; // see spv_analyze_flow
};

struct spv_function {
    struct spv_inst *def;
    struct spv_block head; // OpFunction and its parameters
    struct spv_block *first, *last;
    struct spv_block tail; // OpFunctionEnd, and debug instructions before the next function
    struct spv_function *prev, *next;
};

enum spv_section {
    SPV_CAPABILITIES,
    SPV_EXTENSIONS,
    SPV_IMPORTS,
    SPV_MEMORY_MODEL,
    SPV_ENTRY_POINTS,
    SPV_EXECUTION_MODES,
    SPV_SOURCES,
    SPV_NAMES,
    SPV_PROCESSES,
    SPV_ANNOTATIONS,
    SPV_GLOBALS,
    SPV_SECTION_COUNT,
};

struct spv_id_info {
    struct spv_inst *def, *annotations;
};

struct spv_module {
    struct arena arena;
    uint32_t version, generator, bound, schema;
    struct spv_block sections[SPV_SECTION_COUNT];
    struct spv_function *first, *last;
    uint32_t instruction_count; // as read

    ARRAY(struct spv_id_info) ids;
    struct map imports;      // id -> struct spv_set_info
    struct map interned;     // hash -> type or constant
    struct map evaluated;    // specialization constant -> value
    struct map wide_structs; // id -> a map of its annotations
    uint64_t held_ops[128];  // a bit for each opcode that was ever inserted, modulo their number
    bool is_indexed, has_groups;
    uint32_t depth;
    char error[200];
};

// Failure

// False, with m->error set, if `work` failed. The module is then fit only to be freed.
bool spv_try(struct spv_module *m, void (*work)(struct spv_module *m, void *context), void *context);
[[noreturn]] void spv_fail(struct spv_module *m, const char *format, ...) PRINTF_LIKE(2, 3);

// Bracket each recursive step with these, so that a cycle or a huge nest fails cleanly.
void spv_descend(struct spv_module *m);
static inline void spv_ascend(struct spv_module *m)
{
    m->depth--;
}

#define spv_new(m, type, count) arena_new(&(m)->arena, type, count)
#define spv_push(m, array, ...) array_push(&(m)->arena, array, __VA_ARGS__)

// Reading and writing. A zeroed module is empty, and must not move once it is used.

// Either byte order. The words are copied. Errors name the word offset.
void spv_read(struct spv_module *m, const uint32_t *words, size_t count);
// The words come from malloc.
uint32_t *spv_write(struct spv_module *m, size_t *count);
// Where in those words the arguments of one of its instructions begin.
size_t spv_offset_of_args(struct spv_module *m, const struct spv_inst *wanted);
void spv_release(struct spv_module *m);

// Looking

static inline struct spv_inst *spv_find(const struct spv_module *m, spv_id id)
{
    return id < m->ids.count ? m->ids.items[id].def : nullptr;
}

static inline struct spv_inst *spv_def(struct spv_module *m, spv_id id)
{
    struct spv_inst *def = spv_find(m, id);
    if (!def)
        spv_fail(m, "id %u is used but not defined", id);
    return def;
}

// 0 past the end. Operands that the grammar requires are always there.
static inline uint32_t spv_arg(const struct spv_inst *inst, uint32_t at)
{
    return at < inst->count ? inst->args[at] : 0;
}

// The definition of the type of a value.
static inline struct spv_inst *spv_type_of(struct spv_module *m, spv_id value)
{
    return spv_def(m, spv_def(m, value)->type);
}

static inline enum spv_class spv_class_of(const struct spv_inst *inst)
{
    return spv_op_info(inst->op)->op_class;
}

// The string operand that starts at `at`; "" if there is none.
const char *spv_string(const struct spv_inst *inst, uint32_t at);
uint32_t spv_string_words(const char *string);

enum spv_set spv_set_of(const struct spv_module *m, spv_id import);
// The instruction's number if it is an OpExtInst of that set, else 0.
uint32_t spv_extended_op(const struct spv_module *m, const struct spv_inst *inst, enum spv_set set);
bool spv_is_non_semantic(struct spv_module *m, const struct spv_inst *inst);
// Whether the set's instructions only describe the code, and do nothing.
bool spv_is_debug_set(struct spv_module *m, spv_id import);
bool spv_has_capability(const struct spv_module *m, SpvCapability capability);

// Walking. Removing the current item, or any other, is safe; what is inserted further on is visited.

static inline struct spv_inst *spv_next(const struct spv_inst *inst)
{
    struct spv_inst *next = inst->next;
    while (next && !next->block)
        next = next->next;
    return next;
}

// In the order of the binary, labels, OpFunction and OpFunctionEnd included.
struct spv_inst *spv_first_in_module(struct spv_module *m);
struct spv_inst *spv_first_after_block(struct spv_module *m, const struct spv_block *block);

static inline struct spv_inst *spv_following(struct spv_module *m, const struct spv_block *block,
                                             const struct spv_inst *inst)
{
    struct spv_inst *next = !inst || inst == block->label ? block->first : spv_next(inst);
    return next ? next : spv_first_after_block(m, block);
}

#define spv_each(inst, block) for (struct spv_inst *inst = (block)->first; inst; inst = spv_next(inst))
#define spv_each_block(block, function) for (struct spv_block *block = (function)->first; block; block = block->next)
#define spv_each_function(function, m)                                                                                 \
    for (struct spv_function *function = (m)->first; function; function = function->next)
// Unlike the others, this walk must not remove its current instruction.
#define spv_each_in_module(inst, m)                                                                                    \
    for (struct spv_inst *inst = spv_first_in_module(m); inst; inst = spv_following(m, inst->block, inst))
// The instructions in a function's blocks. `break` only leaves the block.
#define spv_each_in_function(inst, function)                                                                           \
    spv_each_block(inst##_block, function)                                                                             \
        spv_each(inst, inst##_block)

struct spv_operand {
    enum spv_kind kind; // never a pair: its halves come in turn
    uint32_t at, words; // within inst->args
    uint32_t *word;

    // The rest is private.
    struct spv_module *module;
    const struct spv_inst *inst;
    const struct spv_operand_info *next, *parameters;
    uint32_t mask, plain_ids;
    enum spv_kind mask_kind;
};

extern const struct spv_operand_info spv_no_operands[];

static inline struct spv_operand spv_operands(struct spv_module *m, const struct spv_inst *inst)
{
    const struct spv_op_info *info = spv_op_info(inst->op);
    bool needs_grammar = !info->only_ids && info->has_later_ids && inst->count > info->leading_ids;
    uint32_t ids = info->only_ids ? inst->count : MIN(inst->count, info->leading_ids);
    return (struct spv_operand){.module = m,
                                .inst = inst,
                                .next = info->operands,
                                .parameters = spv_no_operands,
                                .plain_ids = needs_grammar ? UINT32_MAX : ids};
}

bool spv_next_operand(struct spv_operand *operand);
bool spv_next_id_by_grammar(struct spv_operand *operand);

// Most instructions start with all their ids, and walking those is the inner loop of every pass.
static inline bool spv_next_id(struct spv_operand *operand)
{
    if (operand->plain_ids == UINT32_MAX)
        return spv_next_id_by_grammar(operand);
    operand->at += operand->words;
    operand->words = 1;
    operand->kind = SPV_KIND_ID_REF;
    operand->word = operand->inst->args + operand->at;
    return operand->at < operand->plain_ids;
}

#define spv_each_operand(operand, m, inst)                                                                             \
    for (struct spv_operand operand = spv_operands(m, inst); spv_next_operand(&operand);)
// Each id among the arguments, as `*operand.word`. The type and the result are not arguments.
#define spv_each_id(operand, m, inst) for (struct spv_operand operand = spv_operands(m, inst); spv_next_id(&operand);)

// False only if no such instruction has been inserted, which spares a walk in search of a rare one.
static inline bool spv_may_hold(const struct spv_module *m, SpvOp op)
{
    return m->held_ops[op / 64 % COUNT_OF(m->held_ops)] >> op % 64 & 1;
}

// Editing

spv_id spv_new_id(struct spv_module *m);
// Not yet in any block. `id` may be 0, and so may `args`, for zeroed ones.
struct spv_inst *spv_make(struct spv_module *m, SpvOp op, spv_id type, spv_id id, const uint32_t *args, size_t count);
void spv_set_args(struct spv_module *m, struct spv_inst *inst, const uint32_t *args, size_t count);
void spv_add_args(struct spv_module *m, struct spv_inst *inst, const uint32_t *args, size_t count);
void spv_add_string(struct spv_module *m, struct spv_inst *inst, const char *string);
// Gives the instruction another result id. The old one is left undefined but keeps its names and decorations.
void spv_set_id(struct spv_module *m, struct spv_inst *inst, spv_id id);

// `before` is nullptr for the end of the block.
struct spv_inst *spv_insert(struct spv_module *m, struct spv_block *block, struct spv_inst *before,
                            struct spv_inst *inst);
struct spv_inst *spv_append(struct spv_module *m, enum spv_section section, struct spv_inst *inst);
// Takes it out of its block, to be inserted elsewhere.
void spv_unlink(struct spv_inst *inst);
// Also removes its result's names and decorations. Uses of the result are the caller's concern.
void spv_remove(struct spv_module *m, struct spv_inst *inst);

// `label` is 0 for a new id, and `before` is nullptr for the end of the function.
struct spv_block *spv_add_block(struct spv_module *m, struct spv_function *function, struct spv_block *before,
                                spv_id label);
void spv_remove_block(struct spv_module *m, struct spv_block *block);
// Around an OpFunction from spv_make; it has no blocks yet.
struct spv_function *spv_add_function(struct spv_module *m, struct spv_inst *def);
void spv_remove_function(struct spv_module *m, struct spv_function *function);
struct spv_function *spv_function_of(struct spv_module *m, spv_id id);
struct spv_block *spv_block_of(struct spv_module *m, spv_id label);

// These add only what is missing.
void spv_require_capability(struct spv_module *m, SpvCapability capability);
void spv_require_extension(struct spv_module *m, const char *name);
spv_id spv_import(struct spv_module *m, const char *name);

// Names and decorations, those of groups included

// The decoration's parameters, or nullptr if the id lacks it.
const uint32_t *spv_decoration(const struct spv_module *m, spv_id id, SpvDecoration decoration);
const uint32_t *spv_member_decoration(const struct spv_module *m, spv_id id, uint32_t member, SpvDecoration decoration);
// nullptr if it has none, or an empty one.
const char *spv_name(const struct spv_module *m, spv_id id);
const char *spv_member_name(const struct spv_module *m, spv_id id, uint32_t member);

// The first name or decoration of the id; the rest follow by `next_annotation`.
static inline struct spv_inst *spv_annotations(const struct spv_module *m, spv_id id)
{
    return id < m->ids.count ? m->ids.items[id].annotations : nullptr;
}

static inline bool spv_is_name(const struct spv_inst *inst)
{
    return inst->op == SpvOpName || inst->op == SpvOpMemberName;
}

bool spv_is_decorated(const struct spv_module *m, spv_id id);
// `words` are the decoration and its parameters.
void spv_decorate(struct spv_module *m, spv_id id, const uint32_t *words, size_t count);
void spv_copy_decorations(struct spv_module *m, spv_id from, spv_id to);
// Replaces groups by plain decorations. Editing does so itself where it must.
void spv_expand_groups(struct spv_module *m);
