// A random compute shader as a tree, which can be printed as GLSL and run by a model that shares no code with the
// layer.
#pragma once

#include "base/text.h"
#include "harness/system.h"

// Random numbers: the same from the same seed on every machine.

uint32_t random_word(uint64_t *state);
uint32_t random_between(uint64_t *state, uint32_t low, uint32_t high); // inclusive
bool random_one_in(uint64_t *state, uint32_t count);
uint32_t random_edge(uint64_t *state); // small, or near where arithmetic wraps

// Types. A matrix is an array of columns, and a vector an array of scalars, each with a stride of its own.

enum {
    MOST_MEMBERS = 10,
    SLOT_BYTES = 2048, // each buffer has a slot of one memory
    SLOT_COUNT = 16,
    FIRST_POINTER_SLOT = 13,
    MOST_LOCAL_BYTES = 96,
    MOST_REGIONS = 6,
    MOST_SITES = 32,
    MOST_STEPS = 12,
    MOST_LANES = 8,
    MOST_VARIABLES = 64,
    MOST_HELPERS = 2,
    MOST_CHOSEN = 64,
    LANE_INPUTS = 4,
};

enum type_kind {
    TYPE_UINT,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT
};

enum rule {
    RULE_STD140,
    RULE_STD430,
    RULE_SCALAR
};

struct type {
    enum type_kind kind;
    uint32_t count;  // of elements or members
    bool is_runtime; // then `count` is how many the buffer has room for
    struct type *element, *members[MOST_MEMBERS];
    uint32_t number; // in the name of a struct
    uint32_t offset, stride, size, alignment, extent;
};

void type_lay_out(struct type *type, enum rule rule, bool is_row_major);

// Regions of memory

enum region_kind {
    REGION_STORAGE,
    REGION_UNIFORM,
    REGION_BINDLESS,
    REGION_POINTER,
    REGION_PUSH,
    REGION_SHARED,
    REGION_PRIVATE,
    REGION_FUNCTION
};

struct region {
    enum region_kind kind;
    struct type *type; // a struct
    enum rule rule;
    bool is_row_major, is_writable;
    uint32_t number, slot, descriptor_count;
    uint32_t style; // chooses among spellings that mean the same
};

static inline bool region_has_descriptors(const struct region *region)
{
    return region->kind <= REGION_BINDLESS;
}

static inline bool region_is_local(const struct region *region)
{
    return region->kind >= REGION_SHARED;
}

// Expressions, all of 32 bits. Each row has the kinds of its operands, its GLSL and its meaning. An operand is an
// (e)xpression, a (k)onstant, either (x), a (n)onzero small constant, a s(h)ift count or a (c)ondition.

#define S(value) ((int32_t)(value))
#define VALUE_OPERATIONS(X)                                                                                            \
    X(ADD, "ex", "($a + $b)", a + b)                                                                                   \
    X(SUBTRACT, "ex", "($a - $b)", a - b)                                                                              \
    X(SUBTRACT_FROM, "ek", "($b - $a)", b - a)                                                                         \
    X(MULTIPLY, "ex", "($a * $b)", (a * b))                                                                            \
    X(NEGATE, "e", "uint(-int($a))", 0 - a)                                                                            \
    X(DIVIDE, "en", "($a / $b)", a / b)                                                                                \
    X(DIVIDE_BY_ODD, "xe", "($a / ($b | 1u))", a / (b | 1))                                                            \
    X(SIGNED_DIVIDE, "en", "uint(int($a) / int($b))", (uint32_t)(S(a) / S(b)))                                         \
    X(REMAINDER, "en", "($a % $b)", a % b)                                                                             \
    X(REMAINDER_BY_ODD, "xe", "($a % ($b | 1u))", a % (b | 1))                                                         \
    X(SIGNED_REMAINDER, "en", "uint(int($a >> 1) % int($b))", (a >> 1) % b)                                            \
    X(AND, "ex", "($a & $b)", (a & b))                                                                                 \
    X(MASK, "en", "($a & $b)", (a & b))                                                                                \
    X(OR, "ex", "($a | $b)", a | b)                                                                                    \
    X(XOR, "ex", "($a ^ $b)", a ^ b)                                                                                   \
    X(INVERT, "e", "(~$a)", ~a)                                                                                        \
    X(SHIFT_LEFT, "eh", "($a << $b)", a << b)                                                                          \
    X(SHIFT_LEFT_BY, "xe", "($a << ($b & 3u))", a << (b & 3))                                                          \
    X(SHIFT_RIGHT, "eh", "($a >> $b)", a >> b)                                                                         \
    X(SHIFT_RIGHT_BY, "xe", "($a >> ($b & 31u))", a >> (b & 31))                                                       \
    X(SIGNED_SHIFT, "eh", "uint(int($a) >> $b)", (uint32_t)(S(a) >> b))                                                \
    X(MIN, "ex", "min($a, $b)", MIN(a, b))                                                                             \
    X(MAX, "ex", "max($a, $b)", MAX(a, b))                                                                             \
    X(SIGNED_MIN, "ex", "uint(min(int($a), int($b)))", S(a) < S(b) ? a : b)                                            \
    X(SIGNED_MAX, "ex", "uint(max(int($a), int($b)))", S(a) > S(b) ? a : b)                                            \
    X(ABSOLUTE, "e", "uint(abs(int($a) >> 1))", (uint32_t)abs(S(a) >> 1))                                              \
    X(CLAMP, "enn", "clamp($a, $b - 1u, $b + $c)", MIN(MAX(a, b - 1), b + c))                                          \
    X(SIGNED_CLAMP, "enn", "uint(clamp(int($a), int($b) - 3, int($b + $c)))",                                          \
      (uint32_t)MIN(MAX(S(a), S(b) - 3), S(b + c)))                                                                    \
    X(BIT_FIELD, "eh", "bitfieldExtract($a, int($b / 2u), 3)", a >> b / 2 & 7)                                         \
    X(SIGNED_BIT_FIELD, "eh", "uint(bitfieldExtract(int($a), int($b / 2u), 3))", ((a >> b / 2 & 7) ^ 4) - 4)           \
    X(SELECT, "cex", "($a ? $b : $c)", a ? b : c)
#define SIZED_OPERATIONS(X)                                                                                            \
    X(NARROW, "ek", "uint(uint16_t($a) + uint16_t($b))", (uint16_t)(a + b))                                            \
    X(SIGNED_NARROW, "e", "uint(int(int16_t($a)))", (uint32_t)(int16_t)a)                                              \
    X(WIDE_PRODUCT, "ex", "uint(uint64_t($a) * uint64_t($b) >> 32)", (uint32_t)((uint64_t)a * b >> 32))                \
    X(WIDE_SUM, "ex", "uint(uint64_t(int64_t(int($a)) + int64_t($b)) >> 31)",                                          \
      (uint32_t)((uint64_t)((int64_t)S(a) + b) >> 31))
#define CONDITIONS(X)                                                                                                  \
    X(BELOW, "ex", "($a < $b)", a < b)                                                                                 \
    X(NOT_ABOVE, "ex", "($a <= $b)", a <= b)                                                                           \
    X(ABOVE, "ex", "($a > $b)", a > b)                                                                                 \
    X(NOT_BELOW, "ex", "($a >= $b)", a >= b)                                                                           \
    X(LESS, "ex", "(int($a) < int($b))", S(a) < S(b))                                                                  \
    X(NOT_GREATER, "ex", "(int($a) <= int($b))", S(a) <= S(b))                                                         \
    X(GREATER, "ex", "(int($a) > int($b))", S(a) > S(b))                                                               \
    X(NOT_LESS, "ex", "(int($a) >= int($b))", S(a) >= S(b))                                                            \
    X(EQUAL, "ex", "($a == $b)", a == b)                                                                               \
    X(UNEQUAL, "ex", "($a != $b)", a != b)                                                                             \
    X(BOTH, "cc", "($a && $b)", (a && b))                                                                              \
    X(EITHER, "cc", "($a || $b)", a || b)                                                                              \
    X(NOT, "c", "(!$a)", !a)
#define OPERATIONS(X) VALUE_OPERATIONS(X) SIZED_OPERATIONS(X) CONDITIONS(X)

enum op {
#define X(name, operands, glsl, meaning) OP_##name,
    OPERATIONS(X)
#undef X
    OP_CONSTANT,
    OP_VARIABLE,
    OP_CHOSEN,   // an index that each case chooses
    OP_LOCAL_ID, // x, y, or the flat index
    OP_SUM,      // of all that has been read
};

struct expression {
    enum op op;
    uint32_t value;
    const struct expression *operands[3];
};

// Statements

enum site_kind {
    SITE_READ,
    SITE_WRITE,
    SITE_ATOMIC,
    SITE_DIVIDE
};

struct step {
    const struct type *container;
    const struct expression *index; // a constant for a member
    bool is_signed;
};

// Something that can fault, on a line of its own.
struct site {
    enum site_kind kind;
    const struct region *region;
    const struct expression *descriptor, *value;
    struct step steps[MOST_STEPS];
    uint32_t step_count;
    const struct type *type;
    struct type *fitted; // an array whose length is set just at the edge of what its index can be
    bool is_gated;       // it faults so often that it runs only when the case asks
    uint32_t number, line;
};

enum statement_kind {
    DO_SITE,
    DO_ASSIGN,
    DO_IF,
    DO_FOR,
    DO_REPEAT, // a loop with its test at the end
    DO_BREAK,
    DO_CONTINUE,
    DO_RETURN,
    DO_CALL
};

struct statement {
    enum statement_kind kind;
    struct site *site;
    uint32_t variable, helper;
    const struct expression *value, *condition, *advance;
    struct statement *body, *otherwise, *next;
};

// A helper takes a value and returns what has become of its parameter.
struct helper {
    uint32_t parameter;
    struct statement *body;
};

struct abilities {
    bool has_sized_integers, has_bindless;
};

struct program {
    struct arena arena;
    uint32_t width, height; // of the workgroup
    struct region regions[MOST_REGIONS];
    struct site sites[MOST_SITES];
    struct helper helpers[MOST_HELPERS];
    struct statement *body;
    bool is_signed[MOST_VARIABLES]; // the first LANE_INPUTS variables start as the lane's inputs
    uint32_t chosen_lengths[MOST_CHOSEN];
    uint32_t region_count, site_count, helper_count, variable_count, chosen_count, struct_count;
    const char *spirv;
    bool loads_structs; // whole ones, which spirv-opt would split
};

void program_generate(struct program *program, uint64_t *random, struct abilities abilities);
void program_print(struct program *program, struct text *glsl); // also notes the line of each site
