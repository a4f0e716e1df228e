// The part of the command that uses SPIRV-Tools. It is a library of its own, loaded when needed, because loading
// SPIRV-Tools takes longer than all else that most subcommands do.
#pragma once

#include "base/text.h"

#include <stdint.h>

// The validator's options, by the names that spirv-val gives them.
#define KHRONOS_RULES(X)                                                                                               \
    X("relax-block-layout", RelaxBlockLayout, "Allow VK_KHR_relaxed_block_layout, as Vulkan 1.1 does")                 \
    X("uniform-buffer-standard-layout", UniformBufferStandardLayout, "Allow std430 in uniform buffers")                \
    X("scalar-block-layout", ScalarBlockLayout, "Allow the scalar layout")                                             \
    X("workgroup-scalar-block-layout", WorkgroupScalarBlockLayout, "Allow the scalar layout in workgroup blocks")      \
    X("skip-block-layout", SkipBlockLayout, "Do not check the layout of blocks")                                       \
    X("allow-localsizeid", AllowLocalSizeId, "Allow LocalSizeId in a --target-env before Vulkan 1.3")                  \
    X("before-hlsl-legalization", BeforeHlslLegalization, "Allow what --legalize would mend")

#define X(name, setter, help) KHRONOS_##setter,
enum khronos_rule {
    KHRONOS_RULES(X)
};
#undef X

enum khronos_action {
    KHRONOS_VALIDATE,
    KHRONOS_DISASSEMBLE,
    KHRONOS_LEGALIZE,
    KHRONOS_FOR_PERFORMANCE,
    KHRONOS_FOR_SIZE,
};

enum khronos_outcome {
    KHRONOS_DONE,
    KHRONOS_FAILED,
    KHRONOS_UNKNOWN_ENVIRONMENT,
};

struct khronos_job {
    enum khronos_action action;
    const char *environment; // "vulkan1.2"
    uint32_t rules;          // a bit for each enum khronos_rule
    const uint32_t *words;
    size_t word_count;
    struct text *output, *error; // the output is text or words
};

typedef enum khronos_outcome khronos_function(const struct khronos_job *job);
#define KHRONOS_FUNCTION "vksan_khronos_run"
