// What all pipelines share, and compute pipelines.
#include "harness/pipelines.h"

static VkShaderModuleCreateInfo describe_module(const struct shader *shader)
{
    return (VkShaderModuleCreateInfo){VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = shader->size,
                                      .pCode = shader->words};
}

VkShaderModule gpu_module(struct gpu *gpu, const struct shader *shader)
{
    VkShaderModuleCreateInfo info = describe_module(shader);
    VkShaderModule module;
    VK_OK(vkCreateShaderModule(gpu->device, &info, nullptr, &module));
    gpu_own(gpu, VK_OBJECT_TYPE_SHADER_MODULE, module, shader->name);
    return module;
}

VkShaderStageFlags pipeline_stages(const struct pipeline_options *options)
{
    VkShaderStageFlags stages = 0;
    for (uint32_t i = 0; i < MAX_STAGES; i++)
        stages |= options->shaders[i].stage;
    return stages;
}

VkPrimitiveTopology pipeline_topology(const struct pipeline_options *options)
{
    if (options->topology)
        return *options->topology;
    bool has_patches = pipeline_stages(options) & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    return has_patches ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
}

static VkPipelineShaderStageCreateInfo describe_stage(struct gpu *gpu, const struct pipeline_options *options,
                                                      const struct shader *shader)
{
    VkPipelineShaderStageCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, options->stage_next,
                                            .stage = shader->stage, .pName = shader->entry,
                                            .pSpecializationInfo = options->specialization};
    if (options->way != WAY_INLINE) {
        info.module = gpu_module(gpu, shader);
        return info;
    }
    VkShaderModuleCreateInfo *module = lasting_new(VkShaderModuleCreateInfo, 1);
    VkDebugUtilsObjectNameInfoEXT *name = lasting_new(VkDebugUtilsObjectNameInfoEXT, 1);
    *name = (VkDebugUtilsObjectNameInfoEXT){VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, info.pNext,
                                            VK_OBJECT_TYPE_SHADER_MODULE, .pObjectName = shader->name};
    *module = describe_module(shader);
    module->pNext = name;
    info.pNext = module;
    return info;
}

static void create_compute_pipeline(struct gpu *gpu, struct pipeline *pipeline, const struct stages *stages)
{
    const struct pipeline_options *options = &pipeline->options;
    VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, options->next, options->flags,
                                        stages->infos[0], options->layout->handle};
    VK_OK(vkCreateComputePipelines(gpu->device, options->cache, 1, &info, nullptr, &pipeline->handle));
    gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE, pipeline->handle, options->name);
}

struct pipeline *gpu_pipeline(struct gpu *gpu, const struct pipeline_options *options)
{
    struct pipeline *pipeline = lasting_new(struct pipeline, 1);
    void (*create)(struct gpu *, struct pipeline *, const struct stages *) = create_graphics_pipeline;
    pipeline->options = *options;
    if (pipeline_stages(options) & VK_SHADER_STAGE_COMPUTE_BIT) {
        pipeline->bind_point = VK_PIPELINE_BIND_POINT_COMPUTE;
        create = create_compute_pipeline;
    } else if (pipeline_stages(options) & VK_SHADER_STAGE_RAYGEN_BIT_KHR) {
        pipeline->bind_point = VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR;
        create = create_ray_pipeline;
    }
    if (options->way == WAY_OBJECTS && create != create_ray_pipeline) {
        create_shader_objects(gpu, pipeline);
        return pipeline;
    }

    struct stages stages = {};
    for (; stages.count < MAX_STAGES && options->shaders[stages.count].words; stages.count++)
        stages.infos[stages.count] = describe_stage(gpu, options, &options->shaders[stages.count]);
    create(gpu, pipeline, &stages);
    for (uint32_t i = 0; i < stages.count; i++)
        if (stages.infos[i].module)
            gpu_destroy(gpu, stages.infos[i].module);
    return pipeline;
}

void gpu_bind_pipeline(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline *pipeline)
{
    if (pipeline->handle)
        vkCmdBindPipeline(commands, pipeline->bind_point, pipeline->handle);
    else
        bind_shader_objects(gpu, commands, pipeline);
}

struct kernel *gpu_kernel(struct gpu *gpu, struct shader shader, const struct buffer *buffers, uint32_t buffer_count,
                          uint32_t push_size)
{
    struct kernel *kernel = lasting_new(struct kernel, 1);
    struct binding *bindings = lasting_new(struct binding, buffer_count);
    for (uint32_t i = 0; i < buffer_count; i++)
        bindings[i] = (struct binding){i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1};
    kernel->set_layout = gpu_set_layout(gpu, bindings, buffer_count, 0);
    kernel->layout = gpu_layout(gpu, &kernel->set_layout, 1, push_size);
    kernel->set = gpu_set(gpu, &kernel->set_layout, VK_NULL_HANDLE, 0);
    for (uint32_t i = 0; i < buffer_count; i++)
        gpu_write_storage(gpu, kernel->set, i, 0, &buffers[i]);
    kernel->pipeline = gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &kernel->layout});
    return kernel;
}

void gpu_bind_kernel(VkCommandBuffer commands, const struct kernel *kernel)
{
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, kernel->pipeline->handle);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, kernel->layout.handle, 0, 1, &kernel->set, 0,
                            nullptr);
}
