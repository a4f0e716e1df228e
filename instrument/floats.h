// Tests of floats by their bits. A driver may assume that no float is a NaN or infinite, and fold OpIsNan away.
// Each takes a scalar or vector, and answers for each component.
#pragma once

#include "spirv/builder.h"

// The bits of the value as a 32-bit float; of a double, its high word.
spv_id float_words(struct spv_builder *b, spv_id value);
// Those words without their sign, so that they order as magnitudes do. Every NaN is above infinity.
spv_id float_magnitude(struct spv_builder *b, spv_id value);
// The magnitude of infinity for floats of this type.
uint32_t float_infinity(struct spv_module *m, spv_id type);

spv_id float_is_nan(struct spv_builder *b, spv_id value);
spv_id float_is_not_finite(struct spv_builder *b, spv_id value);

// On the host: what float_words recorded of a float of this width.
double float_of_word(uint32_t word, uint32_t width);
