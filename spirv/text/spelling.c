// Decides how the readable form writes each id: by number, by its debug name, or as a type or constant in place.
#include "spirv/fold.h"
#include "spirv/text/printer.h"

#include <string.h>

enum {
    LONGEST_IN_PLACE = 500, // nested types could otherwise grow without bound
};

// The length of the well-formed UTF-8 sequence that starts here, unless it is a control character.
static size_t printable_sequence(const unsigned char *bytes)
{
    size_t length = bytes[0] >= 0xF5 ? 0 : bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : bytes[0] >= 0xC2 ? 2 : 0;
    uint32_t code = bytes[0] & 0x7Fu >> length;
    for (size_t at = 1; at < length; at++) {
        if ((bytes[at] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[at] & 0x3F);
    }
    static const uint32_t least[] = {0, 0, 0xA0, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

char *spv_quote(const char *string, char *out)
{
    *out++ = '"';
    for (const unsigned char *in = (const unsigned char *)string; *in;) {
        size_t length = *in >= 0x80 ? printable_sequence(in) : *in >= ' ' && *in != 0x7F && *in != '"' && *in != '\\';
        if (length) {
            while (length--)
                *out++ = (char)*in++;
            continue;
        }
        static const char special[] = "\n\r\t\"\\", letters[] = "nrt\"\\", hex[] = "0123456789abcdef";
        const char *found = strchr(special, *in);
        *out++ = '\\';
        *out++ = found ? letters[found - special] : 'x';
        if (!found) {
            *out++ = hex[*in >> 4];
            *out++ = hex[*in & 15];
        }
        in++;
    }
    *out++ = '"';
    return out;
}

static bool is_plain_name(struct span name)
{
    for (size_t at = 0; at < name.length; at++)
        if (!spv_is_name_character(name.bytes[at]))
            return false;
    return !spv_is_digit(name.bytes[0]) && spv_stem_length(name) == name.length;
}

static void spell_name(struct spv_printer *p, struct map *namesakes, const struct spv_inst *inst)
{
    struct span name = span_of(spv_string(inst, 1));
    uint64_t key = hash_bytes(name.bytes, name.length, 0);
    uintptr_t earlier = (uintptr_t)map_get(namesakes, key);
    map_put(&p->m->arena, namesakes, key, (void *)(earlier + 1));

    bool is_plain = is_plain_name(name);
    char *text = spv_new(p->m, char, (is_plain ? 1 : 4) * name.length + 4 + SPV_NUMBER_SIZE), *end = text;
    *end++ = '%';
    end = is_plain ? (char *)memcpy(end, name.bytes, name.length) + name.length : spv_quote(name.bytes, end);
    if (earlier) {
        *end++ = '.';
        end += spv_write_unsigned(earlier, end);
    }
    struct spv_spelling *spelling = &p->spellings[inst->args[0]];
    spelling->text = text;
    spelling->length = (uint32_t)(end - text);
}

struct draft {
    char text[LONGEST_IN_PLACE];
    size_t length;
};

static bool add(struct draft *draft, const char *bytes, size_t length)
{
    if (length > sizeof(draft->text) - draft->length)
        return false;
    memcpy(draft->text + draft->length, bytes, length);
    draft->length += length;
    return true;
}

static bool add_word(struct draft *draft, const char *word)
{
    return add(draft, word, strlen(word));
}

static bool add_number(struct draft *draft, struct spv_number_format format, uint64_t bits)
{
    char number[SPV_NUMBER_SIZE];
    return add(draft, number, spv_write_number(format, bits, number));
}

static bool add_ids(const struct spv_printer *p, struct draft *draft, const spv_id *ids, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        struct spv_spelling *part = &p->spellings[spv_def(p->m, ids[i])->id];
        part->must_be_declared = true; // too late for one that is in place; this keeps out forward references
        if (i && !add_word(draft, ", "))
            return false;
        if (part->text ? !add(draft, part->text, part->length)
                       : !add_word(draft, "%") || !add_number(draft, spv_word_format, ids[i]))
            return false;
    }
    return add_word(draft, ">");
}

static bool is_value_type(const struct spv_printer *p, const struct spv_inst *type)
{
    return p->spellings[type->id].is_in_place && type->op != SpvOpTypeVoid &&
           (type->op == SpvOpTypeVector || spv_scalar_of(type));
}

static bool draft_type(const struct spv_printer *p, const struct spv_inst *inst, struct draft *draft)
{
    const struct spv_enumerant *storage;
    switch (inst->op) {
    case SpvOpTypeVector:
        return p->spellings[inst->args[0]].is_in_place && spv_scalar_of(spv_def(p->m, inst->args[0])) &&
               inst->args[1] >= 2 && inst->args[1] <= SPV_MAX_COMPONENTS && add_word(draft, "<") &&
               add_number(draft, spv_word_format, inst->args[1]) && add_word(draft, " x ") &&
               add_ids(p, draft, inst->args, 1);
    case SpvOpTypePointer:
        storage = spv_enumerant(SPV_KIND_STORAGE_CLASS, inst->args[0]);
        return storage && add_word(draft, "ptr<") && add_word(draft, storage->name) && add_word(draft, ", ") &&
               add_ids(p, draft, inst->args + 1, 1);
    case SpvOpTypeFunction:
        return add_word(draft, "fn<") && add_ids(p, draft, inst->args, inst->count);
    default:
        return spv_scalar_of(inst) && add_word(draft, spv_scalar_of(inst)->name);
    }
}

static bool draft_constant(const struct spv_printer *p, const struct spv_inst *inst, struct draft *draft)
{
    const struct spv_inst *type = spv_def(p->m, inst->type);
    uint64_t bits;
    if (!is_value_type(p, type))
        return false;
    switch (inst->op) {
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
        return type->op == SpvOpTypeBool && add_word(draft, inst->op == SpvOpConstantTrue ? "true" : "false");
    case SpvOpConstantNull:
        return add_word(draft, "null");
    case SpvOpUndef:
        return add_word(draft, "undef");
    case SpvOpConstant:
        return spv_decode_number(spv_number_format(type), inst->args, inst->count, &bits) &&
               add_number(draft, spv_number_format(type), bits);
    case SpvOpConstantComposite:
        if (type->op != SpvOpTypeVector || type->args[1] != inst->count)
            return false;
        for (uint32_t i = 0; i < inst->count; i++)
            if (!p->spellings[inst->args[i]].is_in_place || spv_def(p->m, inst->args[i])->type != type->args[0])
                return false;
        return add_word(draft, "<") && add_ids(p, draft, inst->args, inst->count);
    default:
        return false;
    }
}

static void spell_in_place(struct spv_printer *p, const struct spv_inst *inst)
{
    struct spv_spelling *spelling = &p->spellings[inst->id];
    bool keeps_name = spelling->name && inst->op != SpvOpTypeVector && !spv_scalar_of(inst);
    if (keeps_name || spelling->must_be_declared || spv_is_decorated(p->m, inst->id))
        return;
    struct draft draft;
    draft.length = 0;
    if (inst->type ? draft_constant(p, inst, &draft) : draft_type(p, inst, &draft)) {
        spelling->text = arena_copy(&p->m->arena, draft.text, draft.length, 1);
        spelling->length = (uint32_t)draft.length;
        spelling->is_in_place = true;
    }
}

struct spv_printer *spv_open_printer(struct spv_module *m)
{
    struct spv_printer *p = spv_new(m, struct spv_printer, 1);
    p->m = m;
    p->spellings = spv_new(m, struct spv_spelling, m->ids.count);
    struct map namesakes = {};
    spv_each(inst, &m->sections[SPV_NAMES])
        if (inst->op == SpvOpName && *spv_string(inst, 1) && spv_find(m, inst->args[0]) &&
            !p->spellings[inst->args[0]].name)
            p->spellings[inst->args[0]].name = inst;
    if (m->sections[SPV_NAMES].first)
        spv_each_in_module(inst, m)
            if (p->spellings[inst->id].name)
                spell_name(p, &namesakes, p->spellings[inst->id].name);
    for (struct spv_inst *inst = m->sections[SPV_IMPORTS].last; inst; inst = inst->prev)
        p->first_imports[spv_set_of(m, inst->id)] = inst->id;
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        if (inst->op == SpvOpTypeForwardPointer)
            p->spellings[spv_def(m, inst->args[0])->id].must_be_declared = true;
        else if (inst->id)
            spell_in_place(p, inst);
    }
    return p;
}
