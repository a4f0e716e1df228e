// Shader objects in a pipeline's place, with the same state set dynamically.
#include "harness/pipelines.h"

static const struct graphics_stage {
    VkShaderStageFlagBits bit;
    const char *feature; // without which the stage may not even be unbound
} stage_order[] = {
    {VK_SHADER_STAGE_TASK_BIT_EXT, "taskShader"},
    {VK_SHADER_STAGE_MESH_BIT_EXT, "meshShader"},
    {VK_SHADER_STAGE_VERTEX_BIT, "shaderObject"},
    {VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT, "tessellationShader"},
    {VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT, "tessellationShader"},
    {VK_SHADER_STAGE_GEOMETRY_BIT, "geometryShader"},
    {VK_SHADER_STAGE_FRAGMENT_BIT, "shaderObject"},
};

static VkShaderStageFlags next_stage(VkShaderStageFlags stages, VkShaderStageFlagBits stage)
{
    bool is_after = false;
    for (size_t i = 0; i < COUNT_OF(stage_order); i++) {
        if (is_after && stages & stage_order[i].bit)
            return stage_order[i].bit;
        is_after |= stage_order[i].bit == stage;
    }
    return 0;
}

void create_shader_objects(struct gpu *gpu, struct pipeline *pipeline)
{
    const struct pipeline_options *options = &pipeline->options;
    const struct layout *layout = options->layout;
    VkShaderStageFlags stages = pipeline_stages(options);
    VkShaderCreateInfoEXT infos[MAX_STAGES];
    uint32_t count = 0;
    for (; count < MAX_STAGES && options->shaders[count].words; count++) {
        const struct shader *shader = &options->shaders[count];
        bool lacks_task = shader->stage == VK_SHADER_STAGE_MESH_BIT_EXT && !(stages & VK_SHADER_STAGE_TASK_BIT_EXT);
        infos[count] = (VkShaderCreateInfoEXT){VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                               .flags = lacks_task ? VK_SHADER_CREATE_NO_TASK_SHADER_BIT_EXT : 0,
                                               .stage = shader->stage,
                                               .nextStage = next_stage(stages, shader->stage),
                                               .codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
                                               .codeSize = shader->size,
                                               .pCode = shader->words,
                                               .pName = shader->entry,
                                               .setLayoutCount = layout->set_count,
                                               .pSetLayouts = layout->sets,
                                               .pushConstantRangeCount = layout->push.size > 0,
                                               .pPushConstantRanges = &layout->push,
                                               .pSpecializationInfo = options->specialization};
    }
    VK_OK(GPU_CALL(gpu, vkCreateShadersEXT, gpu->device, count, infos, nullptr, pipeline->objects));
    for (uint32_t i = 0; i < count; i++)
        gpu_own(gpu, VK_OBJECT_TYPE_SHADER_EXT, pipeline->objects[i], options->shaders[i].name);
}

#define SET(state, ...) GPU_CALL(gpu, vkCmdSet##state, commands, __VA_ARGS__)

static void set_vertex_input(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline_options *options)
{
    VkVertexInputBindingDescription2EXT bindings[MAX_VERTEX_INPUTS];
    VkVertexInputAttributeDescription2EXT attributes[MAX_VERTEX_INPUTS];
    for (uint32_t i = 0; i < options->input_count; i++) {
        const struct vertex_input *input = &options->inputs[i];
        bindings[i] = (VkVertexInputBindingDescription2EXT){
            VK_STRUCTURE_TYPE_VERTEX_INPUT_BINDING_DESCRIPTION_2_EXT, .binding = i, .stride = input->stride,
            .inputRate = input->per_instance, .divisor = input->per_instance ? input->divisor : 1};
        attributes[i] = (VkVertexInputAttributeDescription2EXT){
            VK_STRUCTURE_TYPE_VERTEX_INPUT_ATTRIBUTE_DESCRIPTION_2_EXT, nullptr, i, i, input->format, input->offset};
    }
    SET(VertexInputEXT, options->input_count, bindings, options->input_count, attributes);
    SET(PrimitiveTopology, pipeline_topology(options));
    SET(PrimitiveRestartEnable, options->primitive_restart);
}

static void set_graphics_state(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline_options *options)
{
    const struct render_target *target = options->target;
    VkRect2D scissor = {.extent = {target->color.extent.width, target->color.extent.height}};
    VkViewport viewport = {0, 0, scissor.extent.width, scissor.extent.height, 0, 1};
    set_vertex_input(gpu, commands, options);
    SET(PatchControlPointsEXT, 3);
    SET(TessellationDomainOriginEXT, VK_TESSELLATION_DOMAIN_ORIGIN_UPPER_LEFT);
    SET(ViewportWithCount, 1, &viewport);
    SET(ScissorWithCount, 1, &scissor);
    SET(RasterizerDiscardEnable, VK_FALSE);
    SET(PolygonModeEXT, VK_POLYGON_MODE_FILL);
    SET(LineWidth, 1);
    SET(CullMode, VK_CULL_MODE_NONE);
    SET(FrontFace, VK_FRONT_FACE_COUNTER_CLOCKWISE);
    SET(RasterizationSamplesEXT, VK_SAMPLE_COUNT_1_BIT);
    SET(SampleMaskEXT, VK_SAMPLE_COUNT_1_BIT, &(VkSampleMask){1});
    SET(AlphaToCoverageEnableEXT, VK_FALSE);
    SET(DepthTestEnable, !!target->depth.view);
    SET(DepthWriteEnable, !!target->depth.view);
    SET(DepthCompareOp, VK_COMPARE_OP_LESS);
    SET(DepthBiasEnable, VK_FALSE);
    SET(StencilTestEnable, VK_FALSE);
    SET(ColorBlendEnableEXT, 0, 1, &(VkBool32){VK_FALSE});
    SET(ColorWriteMaskEXT, 0, 1, &(VkColorComponentFlags){0xF});
}

static void bind_stage(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline *pipeline,
                       VkShaderStageFlagBits stage)
{
    VkShaderEXT object = VK_NULL_HANDLE;
    for (uint32_t i = 0; i < MAX_STAGES; i++)
        if (pipeline->options.shaders[i].stage == stage)
            object = pipeline->objects[i];
    GPU_CALL(gpu, vkCmdBindShadersEXT, commands, 1, &stage, &object);
}

void bind_shader_objects(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline *pipeline)
{
    if (pipeline->bind_point == VK_PIPELINE_BIND_POINT_COMPUTE) {
        bind_stage(gpu, commands, pipeline, VK_SHADER_STAGE_COMPUTE_BIT);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(stage_order); i++)
        if (gpu_has(gpu, stage_order[i].feature))
            bind_stage(gpu, commands, pipeline, stage_order[i].bit);
    set_graphics_state(gpu, commands, &pipeline->options);
}
