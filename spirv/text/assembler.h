// Shared by the assembler's files. Errors leave through spv_fail, and point at `blame`.
#pragma once

#include "spirv/internal.h"
#include "spirv/text/syntax.h"

#include <string.h>

// Any other token is one character, and that is its kind.
enum {
    SPV_TOKEN_END,
    SPV_TOKEN_WORD = 'w',
    SPV_TOKEN_ID = '%',
    SPV_TOKEN_STRING = '"',
    SPV_TOKEN_LINE_END = '\n',
};

struct spv_token {
    struct span text;
    char kind;
    bool follows_comma;
};

// An id as the text writes it.
struct spv_symbol {
    struct span text; // at its first use
    spv_id id;
};

// A constant in place, waiting for its type.
struct spv_pending {
    struct spv_inst *inst;
    uint32_t at;
    enum spv_kind kind;
    const char *source;
};

struct spv_assembler {
    struct spv_module *m;
    const char *start, *next, *end, *blame;
    struct spv_token token; // the first that has not been taken

    struct map names;   // hash of an opcode's or enumerant's name -> its row in the grammar
    struct map symbols; // hash of a name -> struct spv_symbol
    struct map forward_pointers;
    ARRAY(struct spv_symbol *) named;
    ARRAY(struct spv_symbol) forward; // uses that came before a definition
    ARRAY(struct spv_pending) pending;
    ARRAY(uint32_t) words; // of the instruction being read
    uint32_t indexed_rows[SPV_KIND_COUNT + SPV_SET_COUNT];

    struct spv_placer placer;
    enum spv_section section; // in the raw form, the furthest so far
    bool is_raw, in_define;
};

// lexer.c

#define spv_fail_at(a, where, ...) ((a)->blame = (where), spv_fail((a)->m, __VA_ARGS__))
#define SPV_SHOWN(span) (int)MIN((span).length, 60), (span).bytes

struct spv_token spv_take(struct spv_assembler *a);
struct spv_token spv_peek(struct spv_assembler *a, int ahead);
void spv_rewind(struct spv_assembler *a, const char *to);
bool spv_accept(struct spv_assembler *a, char kind);
struct spv_token spv_expect(struct spv_assembler *a, char kind, const char *description);
[[noreturn]] void spv_fail_expecting(struct spv_assembler *a, const char *description);
// Of the string that starts at `quote`. It lives in the arena.
const char *spv_unquote(struct spv_assembler *a, const char *quote);
// The highest id that the text writes as a number.
spv_id spv_highest_number(struct spv_assembler *a);

static inline bool spv_token_is(struct spv_token token, const char *word)
{
    return token.text.length == strlen(word) && !memcmp(token.text.bytes, word, token.text.length);
}

// parse_values.c

// These two give nullptr for an unknown name. SPV_SET_UNKNOWN stands for the core instructions.
const struct spv_op_info *spv_op_named(struct spv_assembler *a, enum spv_set set, struct span name);
const struct spv_enumerant *spv_enumerant_named(struct spv_assembler *a, enum spv_kind kind, struct span name);

spv_id spv_id_of(struct spv_assembler *a, struct spv_token token);
spv_id spv_parse_id(struct spv_assembler *a);
spv_id spv_parse_type(struct spv_assembler *a);
uint64_t spv_parse_number(struct spv_assembler *a, struct spv_number_format format);
uint32_t spv_parse_enumerants(struct spv_assembler *a, enum spv_kind kind);
// Reads the operands that follow the arguments that `inst` has, up to the end of the line or a `)`.
void spv_parse_operands(struct spv_assembler *a, struct spv_inst *inst);
// Gives a type to each pending constant from `first` on.
void spv_settle_constants(struct spv_assembler *a, uint32_t first);
