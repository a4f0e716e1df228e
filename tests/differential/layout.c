// The three layout rules, worked out here from the specification so that the model need not trust any decoration.
#include "tests/differential/program.h"

static uint32_t round_up(uint32_t value, uint32_t unit)
{
    return (value + unit - 1) / unit * unit;
}

static uint32_t vector_alignment(uint32_t count, enum rule rule)
{
    return rule == RULE_SCALAR ? 4 : count == 2 ? 8 : 16;
}

static uint32_t aggregate_alignment(uint32_t alignment, enum rule rule)
{
    return rule == RULE_STD140 ? 16 : alignment;
}

static void set_stride(struct type *type, uint32_t stride)
{
    type->stride = stride;
    type->size = stride * type->count;
    type->extent = stride * (type->count - 1) + type->element->extent;
}

static void lay_out_matrix(struct type *type, enum rule rule, bool is_row_major)
{
    struct type *column = type->element;
    uint32_t across = is_row_major ? type->count : column->count;
    type->alignment = aggregate_alignment(vector_alignment(across, rule), rule);
    uint32_t stride = round_up(4 * across, type->alignment);
    set_stride(column, is_row_major ? stride : 4);
    set_stride(type, is_row_major ? 4 : stride);
    type->size = stride * (is_row_major ? column->count : type->count);
}

static void lay_out_struct(struct type *type, enum rule rule, bool is_row_major)
{
    uint32_t end = 0;
    for (uint32_t i = 0; i < type->count; i++) {
        struct type *member = type->members[i];
        type_lay_out(member, rule, is_row_major);
        member->offset = round_up(end, member->alignment);
        end = member->offset + member->size;
        type->extent = member->offset + member->extent;
        type->alignment = aggregate_alignment(MAX(type->alignment, member->alignment), rule);
    }
    type->size = round_up(end, type->alignment);
}

void type_lay_out(struct type *type, enum rule rule, bool is_row_major)
{
    type->size = type->alignment = type->extent = 4;
    if (type->element)
        type_lay_out(type->element, rule, is_row_major);
    if (type->kind == TYPE_STRUCT) {
        lay_out_struct(type, rule, is_row_major);
    } else if (type->element && type->kind == TYPE_MATRIX) {
        lay_out_matrix(type, rule, is_row_major);
    } else if (type->element) {
        bool is_vector = type->kind == TYPE_VECTOR;
        type->alignment =
            is_vector ? vector_alignment(type->count, rule) : aggregate_alignment(type->element->alignment, rule);
        set_stride(type, is_vector ? 4 : round_up(type->element->size, type->alignment));
    }
}
