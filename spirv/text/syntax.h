// The rules that the assembler and the disassembler must agree on.
#pragma once

#include "spirv/text/text.h"

enum {
    SPV_NUMBER_SIZE = 40, // holds any number as text
};

struct spv_number_format {
    uint32_t width;                       // 0 if the type has no numbers that can be written
    uint8_t exponent_bits, mantissa_bits; // 0 for an integer
    bool is_signed, lacks_infinity;
};

struct spv_number_format spv_number_format(const struct spv_inst *type);
extern const struct spv_number_format spv_word_format, spv_float_format;

// Both return the length. Reading the text gives the same bits.
size_t spv_write_unsigned(uint64_t value, char text[SPV_NUMBER_SIZE]);
size_t spv_write_number(struct spv_number_format format, uint64_t bits, char text[SPV_NUMBER_SIZE]);
// nullptr, or why the text is no such number.
const char *spv_read_number(struct spv_number_format format, struct span text, uint64_t *bits);
bool spv_looks_like_float(struct span text);
// As OpConstant holds them. Returns how many words that takes.
uint32_t spv_encode_number(struct spv_number_format format, uint64_t bits, uint32_t words[2]);
// False unless spv_encode_number would give these words.
bool spv_decode_number(struct spv_number_format format, const uint32_t *words, uint32_t count, uint64_t *bits);

struct spv_scalar {
    char name[8];
    SpvOp op;
    uint32_t count, args[2];
    struct spv_number_format format;
};

// The types that have a word of their own. nullptr for any other.
const struct spv_scalar *spv_scalar_named(struct span name);
const struct spv_scalar *spv_scalar_of(const struct spv_inst *type);

// The type that a constant takes as the argument `at`, or 0 if its place does not say.
spv_id spv_implied_type(const struct spv_module *m, const struct spv_inst *inst, uint32_t at);
// Where it does not, whether an integer is u32 and not s32.
bool spv_implies_unsigned(const struct spv_module *m, const struct spv_inst *inst, enum spv_kind kind);
// Whether the first operand takes its type from the second.
bool spv_is_comparison(const struct spv_inst *inst);

// "glsl" in `glsl.Sqrt`; nullptr for a set that has none.
const char *spv_set_prefix(enum spv_set set);
// The instruction that a decoration on a line stands for.
SpvOp spv_decoration_op(const struct spv_enumerant *decoration, bool on_member);

static inline bool spv_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool spv_is_name_character(char c)
{
    // A bit for each of $ . 0-9, and of @ A-Z _ a-z.
    static const uint64_t bits[4] = {0x03FF401000000000, 0x07FFFFFE87FFFFFF};
    return bits[(unsigned char)c / 64] >> (unsigned char)c % 64 & 1;
}

// The length of a name without the `.12` that tells it from others of the same debug name.
size_t spv_stem_length(struct span name);
