// Hands a shader to SPIRV-Tools.
#pragma once

#include "cli/khronos/module.h"
#include "cli/shader_file.h"

#define TARGET_ENV_OPTION                                                                                              \
    {"target-env", 0, "ENV", "vulkan1.3, opengl4.5, opencl2.2, spv1.6, ...; by default what the module suggests"}
#define KHRONOS_RULE_OPTION(name, setter, help) {name, 0, nullptr, help},

// Heeds --target-env and the validator's options, on top of `rules`. Prints any failure, and gives the exit status.
int run_khronos(const struct shader_file *file, const struct arguments *arguments, enum khronos_action action,
                uint32_t rules, struct text *output);
