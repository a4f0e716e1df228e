// Ray-tracing pipelines and their binding tables.
#include "harness/pipelines.h"

// One group of each kind at most, each with its own part of the table.
struct groups {
    VkRayTracingShaderGroupCreateInfoKHR infos[4];
    VkStridedDeviceAddressRegionKHR *regions[4];
    uint32_t count;
};

static VkRayTracingShaderGroupCreateInfoKHR *group_for(struct groups *groups, VkStridedDeviceAddressRegionKHR *region)
{
    for (uint32_t i = 0; i < groups->count; i++)
        if (groups->regions[i] == region)
            return &groups->infos[i];
    groups->regions[groups->count] = region;
    groups->infos[groups->count] = (VkRayTracingShaderGroupCreateInfoKHR){
        VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR, .generalShader = VK_SHADER_UNUSED_KHR,
        .closestHitShader = VK_SHADER_UNUSED_KHR, .anyHitShader = VK_SHADER_UNUSED_KHR,
        .intersectionShader = VK_SHADER_UNUSED_KHR};
    return &groups->infos[groups->count++];
}

static void add_stage(struct groups *groups, struct pipeline *pipeline, VkShaderStageFlagBits stage, uint32_t index)
{
    VkStridedDeviceAddressRegionKHR *region = stage == VK_SHADER_STAGE_RAYGEN_BIT_KHR     ? &pipeline->generation
                                              : stage == VK_SHADER_STAGE_MISS_BIT_KHR     ? &pipeline->miss
                                              : stage == VK_SHADER_STAGE_CALLABLE_BIT_KHR ? &pipeline->callable
                                                                                          : &pipeline->hit;
    VkRayTracingShaderGroupCreateInfoKHR *group = group_for(groups, region);
    *(stage == VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR    ? &group->closestHitShader
      : stage == VK_SHADER_STAGE_ANY_HIT_BIT_KHR      ? &group->anyHitShader
      : stage == VK_SHADER_STAGE_INTERSECTION_BIT_KHR ? &group->intersectionShader
                                                      : &group->generalShader) = index;
    if (region == &pipeline->hit)
        group->type = group->intersectionShader == VK_SHADER_UNUSED_KHR
                          ? VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR
                          : VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR;
}

static void fill_table(struct gpu *gpu, VkPipeline pipeline, const struct groups *groups)
{
    const VkDeviceSize slot = 64, handle_size = 32; // the widest alignment, and the only size, that Vulkan allows
    struct buffer table = gpu_buffer(gpu, "shader binding table", groups->count * slot);
    for (uint32_t i = 0; i < groups->count; i++) {
        VK_OK(GPU_CALL(gpu, vkGetRayTracingShaderGroupHandlesKHR, gpu->device, pipeline, i, 1, handle_size,
                       table.bytes + i * slot));
        *groups->regions[i] = (VkStridedDeviceAddressRegionKHR){table.address + i * slot, slot, slot};
    }
}

static VkPipeline create(struct gpu *gpu, const VkRayTracingPipelineCreateInfoKHR *info,
                         const struct pipeline_options *options)
{
    VkPipeline pipeline;
    VK_OK(GPU_CALL(gpu, vkCreateRayTracingPipelinesKHR, gpu->device, VK_NULL_HANDLE, options->cache, 1, info, nullptr,
                   &pipeline));
    gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE, pipeline, options->name);
    return pipeline;
}

void create_ray_pipeline(struct gpu *gpu, struct pipeline *pipeline, const struct stages *stages)
{
    const struct pipeline_options *options = &pipeline->options;
    struct groups groups = {};
    for (uint32_t i = 0; i < stages->count; i++)
        add_stage(&groups, pipeline, stages->infos[i].stage, i);

    VkRayTracingPipelineInterfaceCreateInfoKHR interface = {
        VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_INTERFACE_CREATE_INFO_KHR, nullptr, 64, 32};
    VkRayTracingPipelineCreateInfoKHR info = {VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
                                              .pNext = options->next,
                                              .flags = options->flags,
                                              .stageCount = stages->count,
                                              .pStages = stages->infos,
                                              .groupCount = groups.count,
                                              .pGroups = groups.infos,
                                              .maxPipelineRayRecursionDepth = 1,
                                              .layout = options->layout->handle};
    VkPipeline library;
    VkPipelineLibraryCreateInfoKHR parts = {VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR, nullptr, 1, &library};
    if (options->way == WAY_LIBRARIES) {
        info.flags |= VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
        info.pLibraryInterface = &interface;
        library = create(gpu, &info, options);
        info.flags = options->flags;
        info.stageCount = info.groupCount = 0;
        info.pLibraryInfo = &parts;
    }
    pipeline->handle = create(gpu, &info, options);
    fill_table(gpu, pipeline->handle, &groups);
}
