// What stands behind <vksan/spirv.h>. Its instructions and uses are the library's own, under opaque names.
#pragma once

#include "base/text.h"
#include "include/vksan/spirv.h"
#include "spirv/uses.h"

struct vksan_module {
    struct spv_module m;
    struct spv_uses *uses;  // found when first needed
    struct map successors;  // removed instruction -> the one that followed it
    struct text read_error; // one that is too long for m.error
    struct text assembly;
    uint32_t *words;
    jmp_buf escape;
};

static inline bool api_is_usable(const vksan_module *module)
{
    return module && !module->m.error[0];
}

void api_note_failure(vksan_module *module);

// After the jump a function returns at once, and reads no variable that the jump could have spoilt.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

// Starts each function that can fail: spv_fail comes back here, and the function returns the macro's last argument.
#define API_ENTER(module, ...)                                                                                         \
    if (!api_is_usable(module))                                                                                        \
        return __VA_ARGS__;                                                                                            \
    (module)->m.arena.escape = &(module)->escape;                                                                      \
    if (setjmp((module)->escape)) {                                                                                    \
        api_note_failure(module);                                                                                      \
        return __VA_ARGS__;                                                                                            \
    }

static inline struct spv_inst *api_inner(const vksan_inst *inst)
{
    return (struct spv_inst *)inst;
}

static inline vksan_inst *api_outer(const struct spv_inst *inst)
{
    return (vksan_inst *)inst;
}

struct spv_uses *api_uses(vksan_module *module);
