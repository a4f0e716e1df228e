// Reads ids, types, constants and the other operands of an instruction.
#include "spirv/fold.h"
#include "spirv/text/assembler.h"
#include "spirv/types.h"

// A row of either table starts with its name. Most files use only the first rows, so the rest are indexed when needed.
static const void *find_row(struct spv_assembler *a, uint32_t table, const void *rows, uint32_t count, size_t size,
                            struct span name)
{
    uint64_t wanted = hash_bytes(name.bytes, name.length, table);
    const void *found = map_get(&a->names, wanted);
    while (!found && a->indexed_rows[table] < count) {
        const char *const *row = (const void *)((const char *)rows + size * a->indexed_rows[table]++);
        uint64_t key = hash_bytes(*row, strlen(*row), table);
        map_put(&a->m->arena, &a->names, key, (void *)row);
        found = key == wanted ? row : nullptr;
    }
    return found;
}

const struct spv_op_info *spv_op_named(struct spv_assembler *a, enum spv_set set, struct span name)
{
    return find_row(a, SPV_KIND_COUNT + set, set ? spv_sets[set].ops : spv_ops,
                    set ? spv_sets[set].op_count : spv_op_count, sizeof(struct spv_op_info), name);
}

const struct spv_enumerant *spv_enumerant_named(struct spv_assembler *a, enum spv_kind kind, struct span name)
{
    return find_row(a, kind, spv_kinds[kind].enumerants, spv_kinds[kind].enumerant_count, sizeof(struct spv_enumerant),
                    name);
}

spv_id spv_id_of(struct spv_assembler *a, struct spv_token token)
{
    uint64_t number = 0;
    size_t at = 1;
    for (; at < token.text.length && spv_is_digit(token.text.bytes[at]); at++)
        number = MIN(number * 10 + (uint64_t)(token.text.bytes[at] - '0'), SPV_MAX_BOUND);
    if (at == token.text.length) {
        if (!number || number >= SPV_MAX_BOUND)
            spv_fail_at(a, token.text.bytes, "an id's number must be from 1 to %d", SPV_MAX_BOUND - 1);
        return (spv_id)number;
    }

    uint64_t key = hash_bytes(token.text.bytes, token.text.length, 0);
    struct spv_symbol *symbol = map_get(&a->symbols, key);
    if (!symbol) {
        symbol = spv_new(a->m, struct spv_symbol, 1);
        *symbol = (struct spv_symbol){token.text, spv_new_id(a->m)};
        map_put(&a->m->arena, &a->symbols, key, symbol);
        spv_push(a->m, &a->named, symbol);
    }
    return symbol->id;
}

spv_id spv_parse_id(struct spv_assembler *a)
{
    struct spv_token token = spv_expect(a, SPV_TOKEN_ID, "an id such as %name");
    spv_id id = spv_id_of(a, token);
    if (!spv_find(a->m, id))
        spv_push(a->m, &a->forward, (struct spv_symbol){token.text, id});
    return id;
}

uint64_t spv_parse_number(struct spv_assembler *a, struct spv_number_format format)
{
    struct span text = spv_expect(a, SPV_TOKEN_WORD, "a number").text;
    uint64_t bits = 0;
    const char *problem = spv_read_number(format, text, &bits);
    if (problem)
        spv_fail(a->m, "'%.*s' %s; %s of %u bits is needed here", SPV_SHOWN(text), problem,
                 format.exponent_bits ? "a float"
                 : format.is_signed   ? "a signed integer"
                                      : "an unsigned integer",
                 format.width);
    return bits;
}

uint32_t spv_parse_enumerants(struct spv_assembler *a, enum spv_kind kind)
{
    uint32_t value = 0;
    do {
        if (a->token.kind != SPV_TOKEN_WORD)
            spv_fail_expecting(a, arena_printf(&a->m->arena, "a name of kind %s", spv_kinds[kind].name));
        const struct spv_enumerant *enumerant = spv_enumerant_named(a, kind, a->token.text);
        if (!enumerant && !spv_is_digit(*a->token.text.bytes))
            spv_fail_at(a, a->token.text.bytes, "unknown %s '%.*s'", spv_kinds[kind].name, SPV_SHOWN(a->token.text));
        value |= enumerant ? (spv_take(a), enumerant->value) : (uint32_t)spv_parse_number(a, spv_word_format);
    } while (spv_kinds[kind].category == SPV_CATEGORY_MASK && spv_accept(a, '|'));
    return value;
}

static bool at_type_in_place(struct spv_assembler *a)
{
    if (a->token.kind == '<')
        return spv_token_is(spv_peek(a, 2), "x");
    return a->token.kind == SPV_TOKEN_WORD &&
           (spv_scalar_named(a->token.text) || spv_token_is(a->token, "ptr") || spv_token_is(a->token, "fn"));
}

static spv_id parse_compound_type(struct spv_assembler *a)
{
    ARRAY(uint32_t) parts = {};
    uint32_t pair[2];
    if (spv_accept(a, '<')) {
        pair[1] = (uint32_t)spv_parse_number(a, spv_word_format);
        if (pair[1] < 2 || pair[1] > SPV_MAX_COMPONENTS)
            spv_fail(a->m, "a vector has from 2 to %d components", SPV_MAX_COMPONENTS);
        spv_take(a);
        pair[0] = spv_parse_type(a);
        return spv_intern(a->m, SpvOpTypeVector, 0, pair, 2);
    }
    bool is_pointer = spv_token_is(spv_take(a), "ptr");
    spv_expect(a, '<', "'<'");
    if (is_pointer) {
        pair[0] = spv_parse_enumerants(a, SPV_KIND_STORAGE_CLASS);
        pair[1] = spv_parse_type(a);
        return spv_intern(a->m, SpvOpTypePointer, 0, pair, 2);
    }
    do {
        spv_id part = spv_parse_type(a);
        spv_push(a->m, &parts, part);
    } while (a->token.kind != '>');
    return spv_intern(a->m, SpvOpTypeFunction, 0, parts.items, parts.count);
}

spv_id spv_parse_type(struct spv_assembler *a)
{
    if (a->token.kind == SPV_TOKEN_ID) {
        struct span text = a->token.text;
        spv_id id = spv_parse_id(a);
        const struct spv_inst *def = spv_find(a->m, id);
        if (!def && !a->is_raw && !map_get(&a->forward_pointers, id))
            spv_fail(a->m, "%.*s is not defined above, as a type must be", SPV_SHOWN(text));
        if (def && spv_class_of(def) != SPV_CLASS_TYPE_DECLARATION)
            spv_fail(a->m, "expected a type, but %.*s is a value", SPV_SHOWN(text));
        return id;
    }
    const struct spv_scalar *scalar = spv_scalar_named(a->token.text);
    if (scalar) {
        spv_take(a);
        return spv_intern(a->m, scalar->op, 0, scalar->args, scalar->count);
    }
    if (!at_type_in_place(a))
        spv_fail_expecting(a, "a type such as f32, s32, u32, <4 x f32> or %name");
    spv_descend(a->m);
    spv_id type = parse_compound_type(a);
    spv_ascend(a->m);
    spv_expect(a, '>', "'>'");
    return type;
}

static bool at_constant(struct spv_assembler *a)
{
    static const char *const words[] = {"true", "false", "null", "undef", "inf", "nan"};
    if (a->token.kind != SPV_TOKEN_WORD)
        return a->token.kind == '<' && !at_type_in_place(a);
    char first = *a->token.text.bytes;
    if (spv_is_digit(first) || first == '-' || first == '+' || first == '.')
        return true;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (spv_token_is(a->token, words[i]))
            return true;
    return false;
}

static spv_id parse_scalar_constant(struct spv_assembler *a, const struct spv_inst *type)
{
    if (spv_token_is(a->token, "null") || spv_token_is(a->token, "undef"))
        return spv_intern(a->m, spv_token_is(spv_take(a), "null") ? SpvOpConstantNull : SpvOpUndef, type->id, nullptr,
                          0);
    if (type->op == SpvOpTypeBool) {
        if (!spv_token_is(a->token, "true") && !spv_token_is(a->token, "false"))
            spv_fail_expecting(a, "true or false");
        SpvOp op = spv_token_is(spv_take(a), "true") ? SpvOpConstantTrue : SpvOpConstantFalse;
        return spv_intern(a->m, op, type->id, nullptr, 0);
    }
    struct spv_number_format format = spv_number_format(type);
    if (!format.width)
        spv_fail_at(a, a->token.text.bytes, "a value of %s is needed here, and cannot be written in place",
                    spv_op_info(type->op)->name);
    uint32_t words[2], count = spv_encode_number(format, spv_parse_number(a, format), words);
    return spv_intern(a->m, SpvOpConstant, type->id, words, count);
}

static spv_id parse_constant(struct spv_assembler *a, spv_id type_id)
{
    const struct spv_inst *type = spv_find(a->m, type_id);
    if (!type || (type->op == SpvOpTypeVector && !spv_find(a->m, type->args[0])))
        spv_fail_at(a, a->token.text.bytes, "the type of this constant is not defined yet");
    if (type->op != SpvOpTypeVector || spv_token_is(a->token, "null") || spv_token_is(a->token, "undef"))
        return parse_scalar_constant(a, type);

    // One number stands for all components.
    spv_id parts[SPV_MAX_COMPONENTS];
    uint32_t count = spv_component_count(a->m, type_id);
    bool is_listed = spv_accept(a, '<');
    for (uint32_t i = 0; i < count; i++) {
        if (a->token.kind == '>' && is_listed)
            spv_fail_at(a, a->token.text.bytes, "expected %u components, not %u", count, i);
        parts[i] = is_listed || !i ? parse_scalar_constant(a, spv_component(a->m, type_id)) : parts[0];
    }
    if (is_listed && !spv_accept(a, '>'))
        spv_fail_at(a, a->token.text.bytes, "expected '>' after %u components", count);
    return spv_intern(a->m, SpvOpConstantComposite, type_id, parts, count);
}

// For a constant whose place gives it no type, the one that its looks suggest.
static spv_id default_type(struct spv_assembler *a, bool is_unsigned)
{
    uint32_t count = 1;
    struct spv_token first = a->token;
    if (first.kind == '<') {
        first = spv_peek(a, 1);
        while (count < SPV_MAX_COMPONENTS && spv_peek(a, (int)count + 1).kind == SPV_TOKEN_WORD)
            count++;
    }
    if (spv_token_is(first, "null") || spv_token_is(first, "undef"))
        spv_fail_at(a, first.text.bytes, "nothing gives this constant a type; write one before it");
    spv_id scalar = spv_token_is(first, "true") || spv_token_is(first, "false") ? spv_type_bool(a->m)
                    : spv_looks_like_float(first.text)                          ? spv_type_float(a->m, 32)
                                                                                : spv_type_int(a->m, 32, !is_unsigned);
    return spv_type_vector(a->m, scalar, count);
}

void spv_settle_constants(struct spv_assembler *a, uint32_t first)
{
    struct spv_token token = a->token;
    const char *next = a->next, *blame = a->blame;
    for (uint32_t i = first; i < a->pending.count; i++) {
        struct spv_pending *pending = &a->pending.items[i];
        spv_rewind(a, pending->source);
        spv_id type = spv_implied_type(a->m, pending->inst, pending->at);
        if (!type)
            type = default_type(a, spv_implies_unsigned(a->m, pending->inst, pending->kind));
        pending->inst->args[pending->at] = parse_constant(a, type);
    }
    a->pending.count = first;
    a->token = token;
    a->next = next;
    a->blame = blame;
}

// 0 for a constant that is left pending.
static spv_id parse_value(struct spv_assembler *a, struct spv_inst *inst, enum spv_kind kind)
{
    if (a->token.kind == SPV_TOKEN_ID)
        return spv_parse_id(a);
    if (at_constant(a)) {
        spv_push(a->m, &a->pending, (struct spv_pending){inst, a->words.count, kind, a->token.text.bytes});
        if (spv_take(a).kind == '<') {
            while (spv_accept(a, SPV_TOKEN_WORD))
                ;
            spv_expect(a, '>', "a number or '>'");
        }
        return 0;
    }
    if (!at_type_in_place(a)) {
        if (spv_enumerant_named(a, SPV_KIND_DECORATION, a->token.text))
            spv_fail_at(a, a->token.text.bytes, "a decoration goes before the operands");
        spv_fail_expecting(a, "an id, a constant or a type");
    }
    spv_id type = spv_parse_type(a);
    bool is_element = !a->words.count && spv_class_of(inst) == SPV_CLASS_TYPE_DECLARATION;
    return !is_element && !a->token.follows_comma && at_constant(a) ? parse_constant(a, type) : type;
}

static void push_words(struct spv_assembler *a, const void *bytes, size_t size)
{
    size_t count = (size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    if (a->words.count + count >= UINT16_MAX)
        spv_fail(a->m, "an instruction needs more than %d words", UINT16_MAX);
    (void)array_reserve(&a->m->arena, &a->words, a->words.count + count + 1);
    a->words.items[a->words.count + count - 1] = 0;
    memcpy(a->words.items + a->words.count, bytes, size);
    a->words.count += (uint32_t)count;
}

static void push_word(struct spv_assembler *a, uint32_t word)
{
    push_words(a, &word, sizeof(word));
}

static void parse_typed_number(struct spv_assembler *a, spv_id type)
{
    struct spv_number_format format = spv_number_format(spv_find(a->m, type));
    if (!format.width)
        spv_fail_at(a, a->token.text.bytes, "a number here needs an integer or float type that is already defined");
    uint32_t words[2], count = spv_encode_number(format, spv_parse_number(a, format), words);
    push_words(a, words, count * sizeof(*words));
}

static uint32_t parse_inner_opcode(struct spv_assembler *a, enum spv_set set, bool is_extended)
{
    if (a->token.kind == SPV_TOKEN_WORD && spv_is_digit(*a->token.text.bytes))
        return (uint32_t)spv_parse_number(a, spv_word_format);
    struct span name = spv_expect(a, SPV_TOKEN_WORD, "the name of an instruction").text;
    const struct spv_op_info *info = is_extended && !set ? nullptr : spv_op_named(a, set, name);
    if (!info && !is_extended)
        info = spv_op_named(a, set, span_of(arena_printf(&a->m->arena, "Op%.*s", SPV_SHOWN(name))));
    if (!info)
        spv_fail(a->m, "unknown instruction '%.*s'", SPV_SHOWN(name));
    return info->opcode;
}

static void parse_operand(struct spv_assembler *a, struct spv_inst *inst, enum spv_kind kind)
{
    const struct spv_inst *selector;
    const char *string;
    switch (kind) {
    case SPV_KIND_LITERAL_STRING:
        string = spv_unquote(a, spv_expect(a, SPV_TOKEN_STRING, "a string in double quotes").text.bytes);
        push_words(a, string, strlen(string) + 1);
        break;
    case SPV_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        parse_typed_number(a, inst->type);
        break;
    case SPV_KIND_LITERAL_INTEGER:
        selector = inst->op == SpvOpSwitch ? spv_find(a->m, inst->args[0]) : nullptr;
        if (inst->op == SpvOpSwitch)
            parse_typed_number(a, selector ? selector->type : 0);
        else
            push_word(a, (uint32_t)spv_parse_number(a, spv_word_format));
        break;
    case SPV_KIND_LITERAL_FLOAT:
        push_word(a, (uint32_t)spv_parse_number(a, spv_float_format));
        break;
    case SPV_KIND_LITERAL_EXT_INST_INTEGER:
        push_word(a, parse_inner_opcode(a, spv_set_of(a->m, inst->args[0]), true));
        break;
    case SPV_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        push_word(a, parse_inner_opcode(a, SPV_SET_UNKNOWN, false));
        break;
    default:
        push_word(a, spv_kinds[kind].category == SPV_CATEGORY_ID ? parse_value(a, inst, kind)
                                                                 : spv_parse_enumerants(a, kind));
    }
}

static bool at_operand(const struct spv_assembler *a)
{
    return a->token.kind != SPV_TOKEN_END && a->token.kind != SPV_TOKEN_LINE_END && a->token.kind != ')';
}

void spv_parse_operands(struct spv_assembler *a, struct spv_inst *inst)
{
    uint32_t first_pending = a->pending.count;
    a->words.count = 0;
    (void)array_reserve(&a->m->arena, &a->words, 1u);
    for (uint32_t at = 0; at < inst->count; at++)
        push_word(a, inst->args[at]);

    // The grammar is walked as if the operand to come were already there.
    for (struct spv_operand operand = spv_operands(a->m, inst); a->token.kind != '!';) {
        a->blame = a->token.text.bytes;
        inst->args = a->words.items;
        inst->count = (uint16_t)(a->words.count + at_operand(a));
        if (!spv_begin_operand(&operand))
            break;
        if (operand.at == a->words.count)
            parse_operand(a, inst, operand.kind);
        inst->args = a->words.items;
        inst->count = (uint16_t)a->words.count;
        operand.word = inst->args + operand.at;
        spv_end_operand(&operand);
        if (inst->op == SpvOpSwitch) // its cases have the type of its selector
            spv_settle_constants(a, first_pending);
    }
    while (at_operand(a))
        push_word(a, spv_accept(a, '!') ? (uint32_t)spv_parse_number(a, spv_word_format)
                                        : parse_value(a, inst, SPV_KIND_ID_REF));
    if (a->words.count < spv_op_info(inst->op)->required)
        spv_fail_at(a, a->token.text.bytes, "%s lacks an operand", spv_op_info(inst->op)->name);
    spv_set_args(a->m, inst, a->words.items, a->words.count);
}
