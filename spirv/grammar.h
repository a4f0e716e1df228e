// What the SPIR-V grammar says about opcodes and operands. The tables are generated.
#pragma once

#include "generated/spirv_grammar.h"

#include <spirv/unified1/spirv.h>
#include <stddef.h>
#include <stdint.h>

// Lists of these end with SPV_KIND_NONE.
struct spv_operand_info {
    uint8_t kind;
    char quantifier; // '1', '?' or '*'
};

struct spv_op_info {
    const char *name;
    const struct spv_operand_info *operands; // those after the type and the result
    uint16_t opcode;
    uint8_t op_class, required;
    uint8_t leading_ids; // of the required operands
    bool has_type, has_result, only_ids;
    bool has_later_ids; // whether an id can follow the leading ones
};

struct spv_enumerant {
    const char *name;
    const struct spv_operand_info *parameters;
    uint32_t value;
};

struct spv_kind_info {
    const char *name;
    enum {
        SPV_CATEGORY_ID = 1,
        SPV_CATEGORY_LITERAL,
        SPV_CATEGORY_VALUE,
        SPV_CATEGORY_MASK,
        SPV_CATEGORY_PAIR
    } category;
    const struct spv_enumerant *enumerants; // sorted by value; an alias follows its main name
    uint32_t enumerant_count;
    const struct spv_operand_info *halves; // of a pair
};

// An extended instruction set.
struct spv_set_info {
    const char *name;
    const struct spv_op_info *ops;
    uint32_t op_count;
};

extern const struct spv_kind_info spv_kinds[SPV_KIND_COUNT];
extern const struct spv_set_info spv_sets[SPV_SET_COUNT];
extern const struct spv_op_info spv_ops[]; // by opcode, then all aliases
extern const uint32_t spv_op_count;
extern const uint16_t spv_op_rows[SPV_OPCODE_END];

// These three give nullptr for what the grammar does not know.
static inline const struct spv_op_info *spv_op_info(uint32_t opcode)
{
    return opcode < SPV_OPCODE_END && spv_op_rows[opcode] ? &spv_ops[spv_op_rows[opcode] - 1] : nullptr;
}
const struct spv_op_info *spv_extended_op_info(enum spv_set set, uint32_t number);
const struct spv_enumerant *spv_enumerant(enum spv_kind kind, uint32_t value);

enum spv_set spv_set_named(const char *name);
