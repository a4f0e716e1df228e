// Evaluates integer and boolean constants, specialization constants and their expressions included.
#pragma once

#include "spirv/module.h"

enum {
    SPV_MAX_COMPONENTS = 16
};

static inline uint64_t spv_mask(uint32_t width)
{
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

static inline int64_t spv_sign_extend(uint64_t bits, uint32_t width)
{
    uint64_t sign = (uint64_t)1 << ((width - 1) & 63);
    return (int64_t)(((bits & spv_mask(width)) ^ sign) - sign);
}

// One integer or logical operation on zero-extended operands, the first being `width` bits wide. The caller cuts the
// result to its type. False for any other opcode, and where the result is undefined.
bool spv_fold(SpvOp op, uint32_t width, const uint64_t operands[3], uint64_t *result);

// The zero-extended bits of a scalar constant, or of one component of a vector. Specialization constants count with
// their default values. False if the id is no constant or cannot be evaluated.
bool spv_evaluate(struct spv_module *m, spv_id id, uint64_t *bits);
bool spv_evaluate_component(struct spv_module *m, spv_id id, uint32_t component, uint64_t *bits);

// Makes `bits` the default of the specialization constants with this SpecId. False if there is none.
bool spv_specialize(struct spv_module *m, uint32_t spec_id, uint64_t bits);
