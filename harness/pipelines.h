// The kinds of pipeline, for pipelines.c alone. Each creator sets the pipeline's handle or objects from its options.
#pragma once

#include "harness/gpu.h"

struct stages {
    VkPipelineShaderStageCreateInfo infos[MAX_STAGES];
    uint32_t count;
};

void create_graphics_pipeline(struct gpu *gpu, struct pipeline *pipeline, const struct stages *stages);
void create_ray_pipeline(struct gpu *gpu, struct pipeline *pipeline, const struct stages *stages);
void create_shader_objects(struct gpu *gpu, struct pipeline *pipeline);
void bind_shader_objects(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline *pipeline);

VkShaderStageFlags pipeline_stages(const struct pipeline_options *options);
VkPrimitiveTopology pipeline_topology(const struct pipeline_options *options);
