#include "instrument/floats.h"

#include "spirv/fold.h"

#include <string.h>

spv_id float_words(struct spv_builder *b, spv_id value)
{
    struct spv_module *m = b->m;
    spv_id type = spv_def(m, value)->type, words[SPV_MAX_COMPONENTS] = {};
    uint32_t count = spv_component_count(m, type);
    if (spv_width(m, type) <= 32)
        return spv_bitcast(b, spv_type_uvec(m, count),
                           spv_convert(b, spv_type_vector(m, spv_type_float(m, 32), count), value, false));
    for (uint32_t i = 0; i < count; i++)
        words[i] = spv_extract(b, spv_bitcast(b, spv_type_uvec(m, 2), spv_extract(b, value, i)), 1);
    return count == 1 ? words[0]
                      : spv_emit_words(b, SpvOpCompositeConstruct, spv_type_uvec(m, count), words, count)->id;
}

spv_id float_magnitude(struct spv_builder *b, spv_id value)
{
    return spv_binary_with(b, SpvOpBitwiseAnd, float_words(b, value), INT32_MAX);
}

uint32_t float_infinity(struct spv_module *m, spv_id type)
{
    return spv_width(m, type) <= 32 ? 0x7F800000 : 0x7FF00000;
}

static spv_id compare_with_infinity(struct spv_builder *b, SpvOp op, spv_id value)
{
    return spv_compare_with(b, op, float_magnitude(b, value), float_infinity(b->m, spv_def(b->m, value)->type));
}

spv_id float_is_nan(struct spv_builder *b, spv_id value)
{
    return compare_with_infinity(b, SpvOpUGreaterThan, value);
}

spv_id float_is_not_finite(struct spv_builder *b, spv_id value)
{
    return compare_with_infinity(b, SpvOpUGreaterThanEqual, value);
}

double float_of_word(uint32_t word, uint32_t width)
{
    uint64_t wide_bits = (uint64_t)word << 32;
    double wide;
    float narrow;
    memcpy(&wide, &wide_bits, sizeof(wide));
    memcpy(&narrow, &word, sizeof(narrow));
    return width > 32 ? wide : narrow;
}
