// Faults of arithmetic, which are reported with the values that went in.
#pragma once

#include "instrument/guard.h"

struct operation {
    const char *remark, *vuid; // for the check's own `describe`
    uint16_t op;
    uint8_t extended; // its number in GLSL.std.450, or 0
    uint8_t count;
    struct {
        uint8_t width;
        bool is_float, is_signed;
    } values[FAULT_VALUES];
};

// Like guard_note, with a `struct operation` as the site's detail. Of each vector among `values`, it records the first
// component for which `condition` holds.
void operation_note(struct guard *g, struct site_draft *draft, spv_id condition, const char *remark, const char *vuid,
                    const spv_id *values, uint32_t count);

// One recorded value.
const char *operation_value(struct description *d, uint32_t index);
// The operation on its first `count` values, such as "1 / 0" or "pow(-1, 0.5)".
const char *operation_text(struct description *d, uint32_t count);
