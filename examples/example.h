// Each example has one bug, which `--fixed` takes out. Its Vulkan boilerplate is in harness/, and knows nothing of
// vksan: run it with `vksan run -- build/examples/NAME`.
#pragma once

#include "harness/gpu.h"

#include <stdio.h>
#include <string.h>

static inline bool is_fixed(int count, char **arguments)
{
    if (count > 2 || (count == 2 && strcmp(arguments[1], "--fixed") != 0))
        fail("usage: %s [--fixed]", arguments[0]);
    return count == 2;
}

static inline void open_example(struct gpu *gpu, const struct shader *shader, const char *needs)
{
    gpu_open(gpu, &(struct gpu_options){.needs = needs, .shaders = shader, .shader_count = 1, .prefer_real_gpu = true});
}
