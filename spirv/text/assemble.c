// Reads lines and functions into a module.
#include "spirv/flow.h"
#include "spirv/text/assembler.h"
#include "spirv/types.h"

enum {
    SHOWN_BEFORE = 100, // bytes of a long line around an error
    SHOWN_AFTER = 60,
};

static spv_id define_id(struct spv_assembler *a, struct spv_token name)
{
    spv_id id = spv_id_of(a, name);
    if (spv_find(a->m, id))
        spv_fail_at(a, name.text.bytes, "%.*s is defined twice; a second id of that name can be %.*s.1",
                    SPV_SHOWN(name.text), SPV_SHOWN(name.text));
    return id;
}

// What has one place in a module goes there from anywhere in the text. The raw form keeps the order of its lines.
static void place(struct spv_assembler *a, struct spv_inst *inst)
{
    struct spv_module *m = a->m;
    enum spv_section section = spv_section_of(inst);
    enum spv_class op_class = spv_class_of(inst);
    bool is_global = section != SPV_GLOBALS || op_class == SPV_CLASS_TYPE_DECLARATION ||
                     op_class == SPV_CLASS_CONSTANT_CREATION ||
                     (spv_is_variable(inst) && inst->args[0] != SpvStorageClassFunction);
    if (inst->op == SpvOpFunctionEnd || inst->op == SpvOpLabel)
        if (a->placer.in_function && a->placer.block->label && !a->placer.is_terminated)
            spv_fail(m, "the block before this has no terminator, such as OpBranch or OpReturn");

    if (!a->is_raw && is_global)
        spv_append(m, section, inst);
    else if (a->is_raw && section < a->section && !a->placer.in_function)
        spv_insert(m, m->last ? &m->last->tail : &m->sections[a->section], nullptr, inst);
    else
        spv_place(m, &a->placer, inst);
    a->section = MAX(a->section, section);
}

static void parse_decoration(struct spv_assembler *a, const struct spv_enumerant *decoration, spv_id id,
                             uint32_t member)
{
    bool on_member = member != SPV_NO_MEMBER;
    uint32_t args[] = {id, on_member ? member : decoration->value, decoration->value}, first = a->pending.count;
    struct spv_inst *inst = spv_make(a->m, spv_decoration_op(decoration, on_member), 0, 0, args, 2u + on_member);
    spv_take(a);
    if (spv_accept(a, '(')) {
        spv_parse_operands(a, inst);
        spv_expect(a, ')', "')'");
        spv_settle_constants(a, first);
    } else if (decoration->parameters->quantifier == '1') {
        spv_fail(a->m, "%s takes a value, as in %s(...)", decoration->name, decoration->name);
    }
    spv_append(a->m, SPV_ANNOTATIONS, inst);
}

// A word that is also an operand of `next_kind` is that operand, unless parentheses follow.
static void parse_decorations(struct spv_assembler *a, spv_id id, uint32_t member, enum spv_kind next_kind)
{
    while (a->token.kind == SPV_TOKEN_WORD && *a->token.text.bytes >= 'A' && *a->token.text.bytes <= 'Z') {
        bool has_values = spv_peek(a, 1).kind == '(';
        if (!has_values && spv_enumerant_named(a, next_kind, a->token.text))
            return;
        const struct spv_enumerant *decoration = spv_enumerant_named(a, SPV_KIND_DECORATION, a->token.text);
        if (!decoration && (has_values || !next_kind || spv_kinds[next_kind].category == SPV_CATEGORY_ID))
            spv_fail_at(a, a->token.text.bytes, "unknown decoration '%.*s'", SPV_SHOWN(a->token.text));
        if (!decoration)
            return;
        parse_decoration(a, decoration, id, member);
    }
}

static void add_debug_name(struct spv_module *m, SpvOp op, const uint32_t *args, size_t count, const char *name)
{
    struct spv_inst *inst = spv_make(m, op, 0, 0, args, count);
    spv_add_string(m, inst, name);
    spv_append(m, SPV_NAMES, inst);
}

static void skip_line_ends(struct spv_assembler *a)
{
    while (spv_accept(a, SPV_TOKEN_LINE_END))
        ;
}

static void parse_members(struct spv_assembler *a, struct spv_inst *type, spv_id id)
{
    ARRAY(spv_id) members = {};
    for (skip_line_ends(a); !spv_accept(a, '}'); skip_line_ends(a)) {
        spv_id member_type = spv_parse_type(a);
        while (a->token.kind == SPV_TOKEN_STRING)
            add_debug_name(a->m, SpvOpMemberName, SPV_WORDS(id, members.count), spv_unquote(a, spv_take(a).text.bytes));
        parse_decorations(a, id, members.count, SPV_KIND_NONE);
        spv_push(a->m, &members, member_type);
    }
    spv_set_args(a->m, type, members.items, members.count);
}

// The first, in whichever version.
static spv_id import_of(struct spv_module *m, enum spv_set set)
{
    spv_each(inst, &m->sections[SPV_IMPORTS])
        if (spv_set_of(m, inst->id) == set)
            return inst->id;
    return spv_import(m, spv_sets[set].name);
}

// For `glsl.Sqrt` and the like that is an OpExtInst with its first two arguments.
static struct spv_inst *parse_opcode(struct spv_assembler *a)
{
    struct span name = spv_expect(a, SPV_TOKEN_WORD, "an instruction").text, rest = name;
    const struct spv_op_info *info = *name.bytes == 'O' ? spv_op_named(a, SPV_SET_UNKNOWN, name) : nullptr;
    if (info)
        return spv_make(a->m, info->opcode, 0, 0, nullptr, 0);
    struct spv_token prefix = {span_split(&rest, ".")};
    for (enum spv_set set = 0; rest.bytes && set < SPV_SET_COUNT; set++)
        if (spv_set_prefix(set) && spv_token_is(prefix, spv_set_prefix(set)) && (info = spv_op_named(a, set, rest)))
            return spv_make(a->m, SpvOpExtInst, 0, 0, SPV_WORDS(import_of(a->m, set), info->opcode));
    spv_fail(a->m, "unknown instruction '%.*s'", SPV_SHOWN(name));
}

// SPIR-V allows each of these types once, so one that is declared cannot have been written in place before.
static void require_first_of_its_kind(struct spv_assembler *a, const struct spv_inst *type)
{
    if (!a->is_raw && !type->type && type->id && (spv_scalar_of(type) || type->op == SpvOpTypeVector)) {
        spv_id first = spv_interned(a->m, type->op, 0, type->args, type->count, nullptr);
        if (first)
            spv_fail(a->m, "this type is already declared, or was written in place above");
    }
}

static void parse_instruction(struct spv_assembler *a, const struct spv_token *result)
{
    const char *start = a->token.text.bytes;
    struct spv_inst *inst = parse_opcode(a);
    const struct spv_op_info *info = spv_op_info(inst->op);
    if (result && !info->has_result)
        spv_fail_at(a, result->text.bytes, "%s has no result", info->name);
    spv_id id = result ? define_id(a, *result) : info->has_result ? spv_new_id(a->m) : 0;
    if (info->has_type)
        inst->type = spv_parse_type(a);
    if (id)
        parse_decorations(a, id, SPV_NO_MEMBER, info->operands->kind);

    uint32_t first = a->pending.count;
    inst->id = id;
    if (inst->op == SpvOpTypeStruct && spv_accept(a, '{'))
        parse_members(a, inst, id);
    else
        spv_parse_operands(a, inst);
    a->blame = start;

    // A callee may come later, and so may the types that an execution mode or a decoration uses.
    inst->block = a->placer.in_function ? a->placer.block : nullptr;
    if (inst->op != SpvOpFunctionCall && spv_section_of(inst) == SPV_GLOBALS)
        spv_settle_constants(a, first);
    require_first_of_its_kind(a, inst);
    if (inst->op == SpvOpTypeForwardPointer)
        map_put(&a->m->arena, &a->forward_pointers, inst->args[0], inst);
    spv_set_id(a->m, inst, id);
    place(a, inst);
    if (inst->block == &a->m->sections[SPV_GLOBALS])
        spv_index_global(a->m, inst);
}

// `f32 RelaxedPrecision %x`. The decorations come before the id is known, so they are read in a second go.
static struct spv_inst *parse_typed_name(struct spv_assembler *a, SpvOp op)
{
    spv_id type = spv_parse_type(a);
    const char *decorations = a->token.text.bytes;
    while (spv_accept(a, SPV_TOKEN_WORD))
        if (spv_accept(a, '('))
            while (a->token.kind && a->token.kind != SPV_TOKEN_LINE_END && spv_take(a).kind != ')')
                ;
    spv_id id = define_id(a, spv_expect(a, SPV_TOKEN_ID, "a name such as %x"));
    spv_rewind(a, decorations);
    parse_decorations(a, id, SPV_NO_MEMBER, SPV_KIND_NONE);
    spv_expect(a, SPV_TOKEN_ID, "a decoration or a name");
    return spv_make(a->m, op, type, id, nullptr, op == SpvOpFunction ? 2 : 0);
}

static void end_function(struct spv_assembler *a)
{
    place(a, spv_make(a->m, SpvOpFunctionEnd, 0, 0, nullptr, 0));
    a->in_define = false;
}

static void parse_function(struct spv_assembler *a)
{
    bool has_body = spv_token_is(spv_take(a), "define");
    if (a->placer.in_function)
        spv_fail(a->m, "the function before this lacks its '}'");
    struct spv_inst *def = parse_typed_name(a, SpvOpFunction);
    place(a, def);
    ARRAY(spv_id) signature = {};
    spv_push(a->m, &signature, def->type);
    spv_expect(a, '(', "'('");
    for (skip_line_ends(a); !spv_accept(a, ')'); skip_line_ends(a)) {
        struct spv_inst *parameter = parse_typed_name(a, SpvOpFunctionParameter);
        place(a, parameter);
        spv_push(a->m, &signature, parameter->type);
    }
    def->args[1] = spv_intern(a->m, SpvOpTypeFunction, 0, signature.items, signature.count);
    if (a->token.kind == SPV_TOKEN_WORD)
        def->args[0] = spv_parse_enumerants(a, SPV_KIND_FUNCTION_CONTROL);
    if (has_body) {
        skip_line_ends(a);
        spv_expect(a, '{', "'{'");
        a->in_define = true;
    } else {
        end_function(a);
    }
}

static uint32_t parse_version(struct spv_assembler *a)
{
    struct span text = spv_expect(a, SPV_TOKEN_WORD, "a version such as 1.3").text;
    uint64_t word = 0;
    if (text.length == 3 && !memcmp(text.bytes, "1.", 2) && spv_is_digit(text.bytes[2]))
        word = SPV_VERSION_OF(1, text.bytes[2] - '0');
    else if (spv_read_number(spv_word_format, text, &word))
        word = 0;
    if (word < SPV_VERSION_OF(1, 0) || word > SPV_VERSION_OF(1, 6))
        spv_fail(a->m, "the version must be one of 1.0 to 1.6");
    return (uint32_t)word;
}

static bool parse_header_line(struct spv_assembler *a)
{
    struct spv_module *m = a->m;
    struct spv_token word = a->token;
    if (!spv_token_is(word, "version") && !spv_token_is(word, "generator") && !spv_token_is(word, "schema") &&
        !spv_token_is(word, "bound"))
        return false;
    spv_take(a);
    uint32_t value = spv_token_is(word, "version") ? parse_version(a) : (uint32_t)spv_parse_number(a, spv_word_format);
    if (spv_token_is(word, "bound")) {
        if (value > SPV_MAX_BOUND)
            spv_fail(m, "the id bound is %u, and the limit is %d", value, SPV_MAX_BOUND);
        m->bound = MAX(m->bound, value);
        a->is_raw = true;
    } else {
        *(spv_token_is(word, "version")  ? &m->version
          : spv_token_is(word, "schema") ? &m->schema
                                         : &m->generator) = value;
    }
    return true;
}

static void parse_line(struct spv_assembler *a)
{
    if (a->token.kind == SPV_TOKEN_ID) {
        struct spv_token name = spv_take(a);
        if (spv_accept(a, ':')) {
            a->blame = name.text.bytes;
            place(a, spv_make(a->m, SpvOpLabel, 0, define_id(a, name), nullptr, 0));
            return; // an instruction may follow on the line
        }
        spv_expect(a, '=', "'=' after a result, or ':' after a label");
        parse_instruction(a, &name);
    } else if (a->in_define && spv_accept(a, '}')) {
        end_function(a);
    } else if (spv_token_is(a->token, "define") || spv_token_is(a->token, "declare")) {
        parse_function(a);
        return;
    } else if (!parse_header_line(a)) {
        parse_instruction(a, nullptr);
    }
    if (a->token.kind != SPV_TOKEN_END)
        spv_expect(a, SPV_TOKEN_LINE_END, "the end of the line");
}

static void require_definitions(struct spv_assembler *a)
{
    // The raw form keeps what optimisers leave: names of ids that are gone.
    struct map only_named = {};
    if (a->is_raw) {
        spv_each_in_module(inst, a->m)
            if (spv_is_name(inst) && !spv_find(a->m, inst->args[0]))
                map_put(&a->m->arena, &only_named, inst->args[0],
                        (void *)((uintptr_t)map_get(&only_named, inst->args[0]) + 1));
    }
    array_each(use, &a->forward) {
        if (spv_find(a->m, use->id))
            continue;
        uintptr_t allowed = (uintptr_t)map_remove(&only_named, use->id);
        if (!allowed)
            spv_fail_at(a, use->text.bytes, "%.*s is not defined", SPV_SHOWN(use->text));
        if (allowed > 1)
            map_put(&a->m->arena, &only_named, use->id, (void *)(allowed - 1));
    }
}

static void name_symbols(struct spv_assembler *a)
{
    array_each(item, &a->named) {
        const struct spv_symbol *symbol = *item;
        struct span name = {symbol->text.bytes + 1, symbol->text.length - 1};
        const struct spv_inst *other = spv_annotations(a->m, symbol->id);
        while (other && (other->op != SpvOpName || !*spv_string(other, 1)))
            other = other->next_annotation;
        if (other)
            continue;
        a->blame = symbol->text.bytes;
        add_debug_name(a->m, SpvOpName, SPV_WORDS(symbol->id),
                       *name.bytes == '"' ? spv_unquote(a, name.bytes)
                                          : arena_printf(&a->m->arena, "%.*s", (int)spv_stem_length(name), name.bytes));
    }
}

// A few functions with no preamble make a module too.
static void complete_preamble(struct spv_assembler *a)
{
    struct spv_module *m = a->m;
    if (a->is_raw || m->sections[SPV_MEMORY_MODEL].first)
        return;
    if (!m->first && !m->sections[SPV_GLOBALS].first && !m->sections[SPV_CAPABILITIES].first)
        spv_fail_at(a, a->start, "the file has no code in it");
    spv_require_capability(m, SpvCapabilityShader);
    if (!m->sections[SPV_ENTRY_POINTS].first)
        spv_require_capability(m, SpvCapabilityLinkage);
    spv_append(m, SPV_MEMORY_MODEL,
               spv_make(m, SpvOpMemoryModel, 0, 0, SPV_WORDS(SpvAddressingModelLogical, SpvMemoryModelGLSL450)));
}

struct job {
    struct spv_assembler assembler;
    uint32_t *words;
    size_t count;
};

static void assemble(struct spv_module *m, void *context)
{
    struct job *job = context;
    struct spv_assembler *a = &job->assembler;
    m->version = SPV_VERSION_OF(1, 0);
    m->bound = spv_highest_number(a) + 1;
    m->is_indexed = true;
    (void)array_reserve(&m->arena, &m->ids, MIN(m->bound, (size_t)(a->end - a->start)) + 256);
    spv_rewind(a, a->start);
    for (skip_line_ends(a); a->token.kind != SPV_TOKEN_END; skip_line_ends(a))
        parse_line(a);
    if (a->placer.in_function)
        spv_fail_expecting(a, a->in_define ? "'}'" : "OpFunctionEnd");
    require_definitions(a);
    spv_settle_constants(a, 0);
    name_symbols(a);
    complete_preamble(a);
    job->words = spv_write(m, &job->count);
}

static bool is_continuation(char c)
{
    return (c & 0xC0) == 0x80;
}

static void put_safely(struct text *out, const char *from, const char *to)
{
    for (; from < to; from++) {
        bool is_high_control = from + 1 < to && *from == '\xC2' && (unsigned char)from[1] < 0xA0;
        from += is_high_control;
        text_putc(out, is_high_control || ((unsigned char)*from < ' ' && *from != '\t') || *from == 0x7F ? '?' : *from);
    }
}

static void describe_error(const struct spv_assembler *a, const char *file, struct text *error)
{
    size_t line = 1, column = 1;
    const char *from = a->start, *to = a->blame;
    for (const char *at = a->start; at < a->blame; at++) {
        column += !is_continuation(*at);
        if (*at == '\n' || (*at == '\r' && (at + 1 == a->end || at[1] != '\n'))) {
            line++;
            column = 1;
            from = at + 1;
        }
    }
    if (a->blame - from > SHOWN_BEFORE)
        for (from = a->blame - SHOWN_BEFORE; from < a->blame && is_continuation(*from);)
            from++;
    while (to < a->end && *to != '\n' && *to != '\r' &&
           (to - a->blame < SHOWN_AFTER || (is_continuation(*to) && to - a->blame < SHOWN_AFTER + 3)))
        to++;

    text_printf(error, "%s:%zu:%zu: error: ", file, line, column);
    put_safely(error, a->m->error, a->m->error + strlen(a->m->error));
    text_putc(error, '\n');
    put_safely(error, from, to);
    text_putc(error, '\n');
    for (const char *at = from; at < a->blame; at++)
        if (!is_continuation(*at))
            text_putc(error, *at == '\t' ? '\t' : ' ');
    text_putc(error, '^');
}

uint32_t *spv_assemble(const char *file, struct span source, size_t *count, struct text *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const char *problem = source.length ? span_why_not_text(source) : "is empty";
    if (problem) {
        text_printf(error, "%s %s", file, problem);
        return nullptr;
    }
    size_t skipped = source.length >= 3 && !memcmp(source.bytes, byte_order_mark, 3) ? 3 : 0;
    struct spv_module m = {};
    struct job job = {{.m = &m, .start = source.bytes + skipped, .end = source.bytes + source.length}};
    job.assembler.blame = job.assembler.start;
    if (!spv_try(&m, assemble, &job))
        describe_error(&job.assembler, file, error);
    spv_release(&m);
    *count = job.count;
    return job.words;
}
