// Reads and writes the binary form.
#include "spirv/flow.h"
#include "spirv/internal.h"

#include <string.h>

enum {
    HEADER_WORDS = 5
};

struct reader {
    uint32_t *words;
    size_t count, at;
    struct spv_inst *instructions;
    struct spv_placer placer;
};

static uint32_t header_words(const struct spv_inst *inst)
{
    return 1u + (inst->type != 0) + (inst->id != 0);
}

enum spv_section spv_section_of(const struct spv_inst *inst)
{
    switch (inst->op) {
    case SpvOpCapability:
    case SpvOpConditionalCapabilityINTEL:
        return SPV_CAPABILITIES;
    case SpvOpExtension:
    case SpvOpConditionalExtensionINTEL:
        return SPV_EXTENSIONS;
    case SpvOpExtInstImport:
        return SPV_IMPORTS;
    case SpvOpMemoryModel:
    case SpvOpSamplerImageAddressingModeNV:
        return SPV_MEMORY_MODEL;
    case SpvOpEntryPoint:
        return SPV_ENTRY_POINTS;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId:
        return SPV_EXECUTION_MODES;
    case SpvOpString:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
        return SPV_SOURCES;
    case SpvOpName:
    case SpvOpMemberName:
        return SPV_NAMES;
    case SpvOpModuleProcessed:
        return SPV_PROCESSES;
    default:
        return spv_class_of(inst) == SPV_CLASS_ANNOTATION ? SPV_ANNOTATIONS : SPV_GLOBALS;
    }
}

static bool is_line(const struct spv_inst *inst)
{
    return inst->op == SpvOpLine || inst->op == SpvOpNoLine;
}

static void require_place(struct spv_module *m, const struct spv_inst *inst, bool is_right)
{
    if (!is_right)
        spv_fail(m, "%s is out of place", spv_op_info(inst->op)->name);
}

void spv_place(struct spv_module *m, struct spv_placer *placer, struct spv_inst *inst)
{
    bool between_blocks = placer->in_function && (placer->is_terminated || !placer->block->label);
    switch (inst->op) {
    case SpvOpFunction:
        require_place(m, inst, !placer->in_function);
        placer->block = &spv_open_function(m)->head;
        placer->in_function = true;
        m->last->def = inst;
        break;
    case SpvOpFunctionParameter:
        require_place(m, inst, placer->in_function && !placer->block->label);
        break;
    case SpvOpFunctionEnd:
        require_place(m, inst, between_blocks);
        placer->block = &m->last->tail;
        placer->in_function = false;
        break;
    case SpvOpLabel:
        require_place(m, inst, between_blocks);
        placer->block = spv_add_block(m, m->last, nullptr, inst->id);
        placer->block->label->index = inst->index;
        placer->is_terminated = false;
        return;
    default:
        if (!placer->in_function && (!placer->block || spv_section_of(inst) != SPV_GLOBALS)) {
            require_place(m, inst, !spv_is_terminator(inst) && inst->op != SpvOpPhi);
            spv_append(m, spv_section_of(inst), inst);
            return;
        }
        bool in_block = placer->in_function && !between_blocks;
        bool is_debug = is_line(inst) || inst->op == SpvOpExtInst || inst->op == SpvOpExtInstWithForwardRefsKHR;
        bool is_global = spv_section_of(inst) != SPV_GLOBALS || spv_class_of(inst) == SPV_CLASS_TYPE_DECLARATION;
        require_place(m, inst, in_block ? !is_global : is_debug);
        placer->is_terminated |= spv_is_terminator(inst);
    }
    spv_insert(m, placer->block, nullptr, inst);
}

static spv_id checked_id(struct spv_module *m, spv_id id)
{
    if (!id || id >= m->bound)
        spv_fail(m, "id %u is outside the module's bound of %u", id, m->bound);
    return id;
}

static void read_instruction(struct spv_module *m, struct reader *reader, struct spv_inst *inst)
{
    uint32_t *words = reader->words + reader->at, length = words[0] >> 16;
    const struct spv_op_info *info = spv_op_info(words[0] & 0xFFFF);
    if (!info)
        spv_fail(m, "unknown opcode %u", words[0] & 0xFFFF);
    uint32_t header = 1u + info->has_type + info->has_result;
    if (length < header + info->required)
        spv_fail(m, "%s lacks an operand", info->name);

    inst->op = info->opcode;
    inst->args = words + header;
    inst->count = (uint16_t)(length - header);
    if (info->has_type)
        inst->type = checked_id(m, words[1]);
    if (info->has_result && spv_find(m, checked_id(m, words[header - 1])))
        spv_fail(m, "id %u is defined twice", words[header - 1]);
    if (info->has_result)
        spv_set_id(m, inst, words[header - 1]);
    if (spv_is_annotation(inst))
        checked_id(m, inst->args[0]);
    spv_place(m, &reader->placer, inst);
}

static uint32_t count_instructions(struct spv_module *m, struct reader *reader)
{
    uint32_t count = 0;
    for (reader->at = HEADER_WORDS; reader->at < reader->count; count++) {
        uint32_t length = reader->words[reader->at] >> 16;
        if (!length)
            spv_fail(m, "an instruction has a length of 0");
        if (length > reader->count - reader->at)
            spv_fail(m, "the module is cut short: an instruction needs %u words, and %zu are left", length,
                     reader->count - reader->at);
        reader->at += length;
    }
    return count;
}

static void read_instructions(struct spv_module *m, void *context)
{
    struct reader *reader = context;
    uint32_t count = m->instruction_count = count_instructions(m, reader);
    reader->instructions = spv_new(m, struct spv_inst, count);
    (void)array_reserve(&m->arena, &m->ids, MIN(m->bound, 2 * count) + 256u);

    reader->at = HEADER_WORDS;
    for (uint32_t i = 0; i < count; i++, reader->at += reader->words[reader->at] >> 16) {
        reader->instructions[i].index = i;
        read_instruction(m, reader, &reader->instructions[i]);
    }
    if (reader->placer.in_function)
        spv_fail(m, "the module is cut short inside a function");
    if (!m->sections[SPV_MEMORY_MODEL].first)
        spv_fail(m, "the module is cut short, or has no OpMemoryModel");

    // Ids may be used before they are defined, so operands are checked last.
    reader->at = HEADER_WORDS;
    for (uint32_t i = 0; i < count; i++, reader->at += reader->words[reader->at] >> 16) {
        struct spv_inst *inst = &reader->instructions[i];
        if (inst->type && spv_class_of(spv_def(m, inst->type)) != SPV_CLASS_TYPE_DECLARATION)
            spv_fail(m, "id %u is not a type", inst->type);
        const struct spv_op_info *info = spv_op_info(inst->op);
        bool is_plain = inst->count == info->leading_ids && inst->count == info->required;
        // Optimisers leave names of ids that are gone, and drivers do not mind.
        for (struct spv_operand operand = spv_operands(m, inst);
             is_plain ? spv_next_id(&operand) : spv_next_operand(&operand);)
            if (spv_kinds[operand.kind].category == SPV_CATEGORY_ID && !spv_is_name(inst))
                spv_def(m, *operand.word);
    }
    spv_index_groups(m);
}

void spv_read(struct spv_module *m, const uint32_t *words, size_t count)
{
    bool is_swapped = count && words[0] == __builtin_bswap32(SpvMagicNumber);
    if (!count || (words[0] != SpvMagicNumber && !is_swapped))
        spv_fail(m, "word 0: not SPIR-V: the magic number is missing");
    if (count < HEADER_WORDS)
        spv_fail(m, "word %zu: the module is cut short in its header", count);
    if (count > SPV_MAX_WORDS)
        spv_fail(m, "the module has %zu words, and the limit is %d", count, SPV_MAX_WORDS);

    struct reader reader = {.words = arena_copy(&m->arena, words, count, sizeof(*words)), .count = count};
    for (size_t i = 0; is_swapped && i < count; i++)
        reader.words[i] = __builtin_bswap32(words[i]);
    m->version = reader.words[1];
    m->generator = reader.words[2];
    m->bound = reader.words[3];
    m->schema = reader.words[4];
    if (m->version < SPV_VERSION_OF(1, 0) || m->version > SPV_VERSION_OF(1, 6))
        spv_fail(m, "word 1: SPIR-V version %u.%u is not one of 1.0 to 1.6", m->version >> 16, m->version >> 8 & 0xFF);
    if (m->bound > SPV_MAX_BOUND)
        spv_fail(m, "word 3: the id bound is %u, and the limit is %d", m->bound, SPV_MAX_BOUND);
    if (!spv_try(m, read_instructions, &reader))
        spv_fail(m, "word %zu: %s", reader.at, m->error);
}

size_t spv_offset_of_args(struct spv_module *m, const struct spv_inst *wanted)
{
    size_t offset = HEADER_WORDS;
    for (struct spv_inst *inst = spv_first_in_module(m); inst != wanted; inst = spv_following(m, inst->block, inst))
        offset += header_words(inst) + inst->count;
    return offset + header_words(wanted);
}

uint32_t *spv_write(struct spv_module *m, size_t *count)
{
    *count = HEADER_WORDS;
    spv_each_in_module(inst, m)
        *count += header_words(inst) + inst->count;
    uint32_t *words = malloc(*count * sizeof(*words));
    if (!words)
        spv_fail(m, "out of memory");

    memcpy(words, (uint32_t[]){SpvMagicNumber, m->version, m->generator, m->bound, m->schema},
           HEADER_WORDS * sizeof(*words));
    uint32_t *out = words + HEADER_WORDS;
    spv_each_in_module(inst, m) {
        *out++ = (header_words(inst) + inst->count) << 16 | inst->op;
        if (inst->type)
            *out++ = inst->type;
        if (inst->id)
            *out++ = inst->id;
        for (uint32_t i = 0; i < inst->count; i++)
            *out++ = inst->args[i];
    }
    return words;
}
