#include "spirv/internal.h"
#include "spirv/text/printer.h"

#include <string.h>

#define PUT(p, literal) text_append((p)->out, literal, sizeof(literal) - 1)

static void put_number(struct spv_printer *p, struct spv_number_format format, uint64_t bits)
{
    char number[SPV_NUMBER_SIZE];
    text_append(p->out, number, spv_write_number(format, bits, number));
}

static void put_string(struct spv_printer *p, const char *string)
{
    char small[512];
    size_t size = 4 * strlen(string) + 2;
    char *quoted = size <= sizeof(small) ? small : spv_new(p->m, char, size);
    text_append(p->out, quoted, (size_t)(spv_quote(string, quoted) - quoted));
}

static const struct spv_spelling *spelling_of(const struct spv_printer *p, spv_id id)
{
    static const struct spv_spelling by_number;
    return p->spellings && id < p->m->ids.count ? &p->spellings[id] : &by_number;
}

static void put_id(struct spv_printer *p, spv_id id)
{
    const struct spv_spelling *spelling = spelling_of(p, id);
    char number[1 + SPV_NUMBER_SIZE];
    number[0] = '%';
    if (spelling->text)
        text_append(p->out, spelling->text, spelling->length);
    else
        text_append(p->out, number, 1 + spv_write_unsigned(id, number + 1));
}

// Whether the assembler would give the constant its type unaided.
static bool is_type_implied(const struct spv_printer *p, const struct spv_operand *operand,
                            const struct spv_inst *constant)
{
    const struct spv_inst *inst = operand->inst;
    if (!operand->at && spv_is_comparison(inst) && spelling_of(p, inst->args[1])->is_in_place)
        return false;
    spv_id implied = spv_implied_type(p->m, inst, operand->at);
    if (implied)
        return implied == constant->type;
    const struct spv_inst *type = spv_def(p->m, constant->type);
    const struct spv_spelling *spelling = spelling_of(p, constant->id);
    if (constant->op != SpvOpConstant)
        return constant->op == SpvOpConstantTrue || constant->op == SpvOpConstantFalse;
    if (type->op == SpvOpTypeFloat)
        return type->args[0] == 32 && spv_looks_like_float((struct span){spelling->text, spelling->length});
    return type->args[0] == 32 && type->args[1] != spv_implies_unsigned(p->m, inst, operand->kind);
}

static void put_id_operand(struct spv_printer *p, const struct spv_operand *operand, bool has_context)
{
    if (spelling_of(p, *operand->word)->is_in_place) {
        const struct spv_inst *def = spv_def(p->m, *operand->word);
        if (def->type && !(has_context && is_type_implied(p, operand, def))) {
            put_id(p, def->type);
            PUT(p, " ");
        }
    }
    put_id(p, *operand->word);
}

// nullptr unless the assembler will have met it by then.
static const struct spv_inst *defined_before(const struct spv_printer *p, spv_id id, const struct spv_inst *user)
{
    const struct spv_inst *def = spv_find(p->m, id);
    return def && (p->spellings || def->index < user->index) ? def : nullptr;
}

static bool put_typed_number(struct spv_printer *p, const struct spv_operand *operand, spv_id type)
{
    struct spv_number_format format = spv_number_format(defined_before(p, type, operand->inst));
    uint64_t bits;
    if (!spv_decode_number(format, operand->word, operand->words, &bits))
        return false;
    put_number(p, format, bits);
    return true;
}

static bool put_enumerants(struct spv_printer *p, enum spv_kind kind, uint32_t value)
{
    if (spv_kinds[kind].category == SPV_CATEGORY_VALUE || !value) {
        const struct spv_enumerant *enumerant = spv_enumerant(kind, value);
        if (enumerant)
            text_puts(p->out, enumerant->name);
        return enumerant;
    }
    for (uint32_t rest = value; rest; rest &= rest - 1)
        if (!spv_enumerant(kind, rest & -rest))
            return false;
    for (uint32_t rest = value; rest; rest &= rest - 1) {
        if (rest != value)
            PUT(p, "|");
        text_puts(p->out, spv_enumerant(kind, rest & -rest)->name);
    }
    return true;
}

// False, with nothing written, if no text stands for exactly these words.
static bool put_literal(struct spv_printer *p, const struct spv_operand *operand)
{
    const struct spv_inst *inst = operand->inst, *def;
    const struct spv_op_info *info;
    const char *string = (const char *)operand->word;
    switch (operand->kind) {
    case SPV_KIND_LITERAL_STRING:
        for (size_t at = strlen(string); !p->spellings && at < operand->words * sizeof(uint32_t); at++)
            if (string[at])
                return false;
        put_string(p, string);
        return true;
    case SPV_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        return put_typed_number(p, operand, inst->type);
    case SPV_KIND_LITERAL_INTEGER:
        if (inst->op == SpvOpSwitch)
            return (def = defined_before(p, inst->args[0], inst)) && put_typed_number(p, operand, def->type);
        put_number(p, spv_word_format, *operand->word);
        return true;
    case SPV_KIND_LITERAL_FLOAT:
        put_number(p, spv_float_format, *operand->word);
        return true;
    case SPV_KIND_LITERAL_EXT_INST_INTEGER:
        if (!defined_before(p, inst->args[0], inst))
            return false;
        if ((info = spv_extended_op_info(spv_set_of(p->m, inst->args[0]), *operand->word)))
            text_puts(p->out, info->name);
        else
            put_number(p, spv_word_format, *operand->word);
        return true;
    case SPV_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        text_puts(p->out, spv_op_info(*operand->word)->name + strlen("Op"));
        return true;
    default:
        return put_enumerants(p, operand->kind, *operand->word);
    }
}

// Those from argument `from` on, the first of them after `lead`. Returns whether there were any.
static bool put_operands(struct spv_printer *p, const struct spv_inst *inst, uint32_t from, char lead)
{
    bool follows_grammar = true, in_pairs = inst->op == SpvOpPhi && p->spellings;
    spv_each_operand(operand, p->m, inst) {
        if (operand.at < from)
            continue;
        if (operand.at == from)
            text_putc(p->out, lead);
        else
            PUT(p, ", ");
        if (in_pairs && operand.at % 2 == 0)
            PUT(p, "[");
        if (spv_kinds[operand.kind].category == SPV_CATEGORY_ID) {
            put_id_operand(p, &operand, follows_grammar);
        } else if (!follows_grammar || !put_literal(p, &operand)) {
            follows_grammar = false;
            for (uint32_t i = 0; i < operand.words; i++)
                text_printf(p->out, i ? ", !0x%x" : "!0x%x", operand.word[i]);
        }
        if (in_pairs && operand.at % 2)
            PUT(p, "]");
    }
    return inst->count > from;
}

static uint32_t member_of(const struct spv_inst *annotation)
{
    SpvOp op = annotation->op;
    bool on_member = op == SpvOpMemberName || op == SpvOpMemberDecorate || op == SpvOpMemberDecorateString ||
                     op == SpvOpMemberDecorateIdEXT;
    return on_member ? annotation->args[1] : SPV_NO_MEMBER;
}

static uint32_t decoration_at(const struct spv_inst *annotation)
{
    return member_of(annotation) == SPV_NO_MEMBER ? 1 : 2;
}

// Whether the readable form writes this name or decoration with its target, and not on a line of its own.
static bool goes_with_target(const struct spv_printer *p, const struct spv_inst *annotation)
{
    const struct spv_inst *target = spv_find(p->m, annotation->args[0]);
    if (!target || spelling_of(p, target->id)->is_in_place)
        return true; // a name that nothing is left to carry
    if (annotation->op == SpvOpName)
        return spelling_of(p, target->id)->name == annotation;
    uint32_t member = member_of(annotation);
    if (member == SPV_NO_MEMBER ? target->op == SpvOpLabel : target->op != SpvOpTypeStruct || member >= target->count)
        return false;
    if (annotation->op == SpvOpMemberName)
        return member != SPV_NO_MEMBER;
    const struct spv_enumerant *known = spv_enumerant(SPV_KIND_DECORATION, annotation->args[decoration_at(annotation)]);
    return known && spv_decoration_op(known, member != SPV_NO_MEMBER) == annotation->op;
}

// Those of the id itself come first, then those of each member, its name ahead of its decorations.
static int compare_annotations(const void *left, const void *right)
{
    const struct spv_inst *a = *(const struct spv_inst *const *)left, *b = *(const struct spv_inst *const *)right;
    if (member_of(a) != member_of(b))
        return member_of(a) + 1 < member_of(b) + 1 ? -1 : 1;
    if (spv_is_name(a) != spv_is_name(b))
        return spv_is_name(a) ? -1 : 1;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    return memcmp(a->args, b->args, MIN(a->count, b->count) * sizeof(*a->args));
}

static void gather_annotations(struct spv_printer *p, spv_id id)
{
    p->annotations.count = 0;
    for (const struct spv_inst *inst = p->spellings ? spv_annotations(p->m, id) : nullptr; inst;
         inst = inst->next_annotation)
        if (inst->op != SpvOpName && goes_with_target(p, inst))
            spv_push(p->m, &p->annotations, inst);
    if (p->annotations.count > 1)
        qsort(p->annotations.items, p->annotations.count, sizeof(*p->annotations.items), compare_annotations);
}

static bool names_enumerant(enum spv_kind kind, const char *name)
{
    for (uint32_t i = 0; i < spv_kinds[kind].enumerant_count; i++)
        if (!strcmp(spv_kinds[kind].enumerants[i].name, name))
            return true;
    return false;
}

// Takes those of one member off the gathered list from `*next` on. An operand of `next_kind` follows them.
static void put_annotations(struct spv_printer *p, uint32_t *next, uint32_t member, enum spv_kind next_kind)
{
    for (; *next < p->annotations.count && member_of(p->annotations.items[*next]) == member; ++*next) {
        const struct spv_inst *inst = p->annotations.items[*next];
        PUT(p, " ");
        if (inst->op == SpvOpMemberName) {
            put_string(p, spv_string(inst, 2));
            continue;
        }
        const char *name = spv_enumerant(SPV_KIND_DECORATION, inst->args[decoration_at(inst)])->name;
        text_puts(p->out, name);
        if (put_operands(p, inst, decoration_at(inst) + 1, '('))
            PUT(p, ")");
        else if (names_enumerant(next_kind, name))
            PUT(p, "()");
    }
}

static void put_members(struct spv_printer *p, const struct spv_inst *type, uint32_t next, bool on_one_line)
{
    on_one_line |= next == p->annotations.count;
    PUT(p, " {");
    for (uint32_t member = 0; member < type->count; member++) {
        text_puts(p->out, !on_one_line ? "\n  " : member ? ", " : "");
        put_id(p, type->args[member]);
        put_annotations(p, &next, member, SPV_KIND_NONE);
    }
    text_puts(p->out, on_one_line ? "}" : "\n}");
}

// Writes `glsl.Sqrt` and the like, if the instruction has such a name.
static bool put_extended_name(struct spv_printer *p, const struct spv_inst *inst)
{
    enum spv_set set = inst->op == SpvOpExtInst && p->spellings ? spv_set_of(p->m, inst->args[0]) : SPV_SET_UNKNOWN;
    const struct spv_op_info *info = spv_set_prefix(set) ? spv_extended_op_info(set, inst->args[1]) : nullptr;
    if (!info || p->first_imports[set] != inst->args[0])
        return false;
    text_puts(p->out, spv_set_prefix(set));
    PUT(p, ".");
    text_puts(p->out, info->name);
    return true;
}

static void put_instruction(struct spv_printer *p, const struct spv_inst *inst, bool on_one_line)
{
    const struct spv_op_info *info = spv_op_info(inst->op);
    if (inst->id) {
        put_id(p, inst->id);
        PUT(p, " = ");
    }
    bool is_extended = put_extended_name(p, inst);
    if (!is_extended)
        text_puts(p->out, info->name);
    if (inst->type) {
        PUT(p, " ");
        put_id(p, inst->type);
    }
    uint32_t next = 0;
    gather_annotations(p, inst->id);
    put_annotations(p, &next, SPV_NO_MEMBER, info->operands->kind);
    if (inst->op == SpvOpTypeStruct && p->spellings)
        put_members(p, inst, next, on_one_line);
    else
        put_operands(p, inst, is_extended ? 2 : 0, ' ');
}

static void put_line(struct spv_printer *p, const struct spv_inst *inst, bool is_indented)
{
    if (is_indented)
        PUT(p, "  ");
    put_instruction(p, inst, false);
    PUT(p, "\n");
}

static void put_typed_name(struct spv_printer *p, const struct spv_inst *inst)
{
    uint32_t next = 0;
    put_id(p, inst->type);
    gather_annotations(p, inst->id);
    put_annotations(p, &next, SPV_NO_MEMBER, SPV_KIND_NONE);
    PUT(p, " ");
    put_id(p, inst->id);
}

static void put_function(struct spv_printer *p, const struct spv_function *function)
{
    text_puts(p->out, function->first ? "\ndefine " : "\ndeclare ");
    put_typed_name(p, function->def);
    const char *separator = "";
    PUT(p, "(");
    spv_each(inst, &function->head) {
        if (inst->op == SpvOpFunctionParameter) {
            text_puts(p->out, separator);
            put_typed_name(p, inst);
            separator = ", ";
        }
    }
    PUT(p, ")");
    if (function->def->args[0]) {
        PUT(p, " ");
        if (!put_enumerants(p, SPV_KIND_FUNCTION_CONTROL, function->def->args[0]))
            put_number(p, spv_word_format, function->def->args[0]);
    }
    text_puts(p->out, function->first ? " {\n" : "\n");

    spv_each(inst, &function->head)
        if (inst != function->def && inst->op != SpvOpFunctionParameter)
            put_line(p, inst, true);
    spv_each_block(block, function) {
        put_id(p, block->label->id);
        PUT(p, ":\n");
        spv_each(inst, block)
            put_line(p, inst, true);
    }
    if (function->first)
        PUT(p, "}\n");
    spv_each(inst, &function->tail)
        if (inst->op != SpvOpFunctionEnd)
            put_line(p, inst, false);
}

static void put_version(const struct spv_module *m, struct text *out)
{
    if (m->version & 0xFF)
        text_printf(out, "version 0x%x\n", m->version);
    else
        text_printf(out, "version %u.%u\n", m->version >> 16, m->version >> 8 & 0xFF);
    if (m->generator) // drivers work around the faults of known compilers
        text_printf(out, "generator 0x%08x\n", m->generator);
    if (m->schema)
        text_printf(out, "schema %u\n", m->schema);
}

static void require_whole(struct spv_module *m, const struct text *out)
{
    if (out->failed)
        spv_fail(m, "out of memory");
}

void spv_disassemble(struct spv_module *m, struct text *out)
{
    spv_expand_groups(m);
    struct spv_printer *p = spv_open_printer(m);
    p->out = out;
    put_version(m, out);
    for (enum spv_section section = 0; section < SPV_SECTION_COUNT; section++) {
        bool opens_paragraph = section == SPV_CAPABILITIES || section == SPV_GLOBALS;
        spv_each(inst, &m->sections[section]) {
            if (spv_is_annotation(inst) ? goes_with_target(p, inst) : spelling_of(p, inst->id)->is_in_place)
                continue;
            if (opens_paragraph)
                PUT(p, "\n");
            opens_paragraph = false;
            put_line(p, inst, false);
        }
    }
    spv_each_function(function, m)
        put_function(p, function);
    require_whole(m, out);
}

void spv_disassemble_raw(struct spv_module *m, struct text *out)
{
    // Reading sorts a module into its sections, even one that came in the wrong order.
    const struct spv_inst **order = spv_new(m, const struct spv_inst *, m->instruction_count);
    spv_each_in_module(inst, m) {
        if (inst->index >= m->instruction_count)
            spv_fail(m, "an edited module has no raw form");
        order[inst->index] = inst;
    }
    struct spv_printer printer = {.m = m, .out = out};
    put_version(m, out);
    text_printf(out, "bound %u\n\n", m->bound);
    for (uint32_t i = 0; i < m->instruction_count; i++)
        if (order[i])
            put_line(&printer, order[i], order[i]->block->label && order[i]->op != SpvOpLabel);
    require_whole(m, out);
}

void spv_print_instruction(struct spv_printer *printer, const struct spv_inst *inst, struct text *out)
{
    printer->out = out;
    put_instruction(printer, inst, true);
}

void spv_print_id(struct spv_printer *printer, spv_id id, struct text *out)
{
    printer->out = out;
    put_id(printer, id);
}
