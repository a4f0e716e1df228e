// Graphics pipelines, whole or linked from libraries.
#include "harness/pipelines.h"

static VkPipeline create(struct gpu *gpu, const VkGraphicsPipelineCreateInfo *info,
                         const struct pipeline_options *options)
{
    VkPipeline pipeline;
    VK_OK(vkCreateGraphicsPipelines(gpu->device, options->cache, 1, info, nullptr, &pipeline));
    gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE, pipeline, options->name);
    return pipeline;
}

static VkPipeline create_library(struct gpu *gpu, VkGraphicsPipelineCreateInfo info,
                                 const struct pipeline_options *options, VkGraphicsPipelineLibraryFlagsEXT part)
{
    struct stages stages = {};
    for (uint32_t i = 0; i < info.stageCount; i++)
        if (part == (info.pStages[i].stage == VK_SHADER_STAGE_FRAGMENT_BIT
                         ? VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT
                         : VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT))
            stages.infos[stages.count++] = info.pStages[i];
    VkGraphicsPipelineLibraryCreateInfoEXT library = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT,
                                                      (void *)info.pNext, part};
    info.pNext = &library;
    info.flags |= VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
    info.stageCount = stages.count;
    info.pStages = stages.infos;
    return create(gpu, &info, options);
}

static VkPipeline link_libraries(struct gpu *gpu, const VkGraphicsPipelineCreateInfo *whole,
                                 const struct pipeline_options *options)
{
    VkPipeline libraries[4];
    VkPipelineLibraryCreateInfoKHR parts = {VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR,
                                            .pLibraries = libraries};
    bool has_vertex_input = pipeline_stages(options) & VK_SHADER_STAGE_VERTEX_BIT; // the first of the four parts
    for (uint32_t part = has_vertex_input ? 0 : 1; part < COUNT_OF(libraries); part++)
        libraries[parts.libraryCount++] = create_library(gpu, *whole, options, 1u << part);
    VkGraphicsPipelineCreateInfo info = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, &parts, options->flags,
                                         .layout = whole->layout};
    return create(gpu, &info, options);
}

struct vertex_state {
    VkVertexInputBindingDescription bindings[MAX_VERTEX_INPUTS];
    VkVertexInputAttributeDescription attributes[MAX_VERTEX_INPUTS];
    VkVertexInputBindingDivisorDescription divisors[MAX_VERTEX_INPUTS];
    VkPipelineVertexInputDivisorStateCreateInfo divisor_info;
    VkPipelineVertexInputStateCreateInfo info;
};

static void describe_vertices(struct vertex_state *state, const struct pipeline_options *options)
{
    uint32_t count = options->input_count, divisor_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const struct vertex_input *input = &options->inputs[i];
        state->bindings[i] = (VkVertexInputBindingDescription){i, input->stride, input->per_instance};
        state->attributes[i] = (VkVertexInputAttributeDescription){i, i, input->format, input->offset};
        if (input->per_instance && input->divisor != 1)
            state->divisors[divisor_count++] = (VkVertexInputBindingDivisorDescription){i, input->divisor};
    }
    state->divisor_info = (VkPipelineVertexInputDivisorStateCreateInfo){
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_DIVISOR_STATE_CREATE_INFO, nullptr, divisor_count, state->divisors};
    state->info = (VkPipelineVertexInputStateCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                         .pNext = divisor_count ? &state->divisor_info : nullptr,
                                                         .vertexBindingDescriptionCount = count,
                                                         .pVertexBindingDescriptions = state->bindings,
                                                         .vertexAttributeDescriptionCount = count,
                                                         .pVertexAttributeDescriptions = state->attributes};
}

void create_graphics_pipeline(struct gpu *gpu, struct pipeline *pipeline, const struct stages *stages)
{
    const struct pipeline_options *options = &pipeline->options;
    const struct render_target *target = options->target;
    struct vertex_state vertices;
    describe_vertices(&vertices, options);
    VkPipelineInputAssemblyStateCreateInfo assembly = {VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                                                       .topology = pipeline_topology(options),
                                                       .primitiveRestartEnable = options->primitive_restart};
    VkPipelineTessellationStateCreateInfo tessellation = {VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
                                                          .patchControlPoints = 3};
    VkRect2D scissor = {.extent = {target->color.extent.width, target->color.extent.height}};
    VkViewport viewport = {0, 0, scissor.extent.width, scissor.extent.height, 0, 1};
    VkPipelineViewportStateCreateInfo viewports = {
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
    VkPipelineRasterizationStateCreateInfo raster = {VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                     .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineDepthStencilStateCreateInfo depth = {
        VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO, .depthTestEnable = !!target->depth.view,
        .depthWriteEnable = !!target->depth.view, .depthCompareOp = VK_COMPARE_OP_LESS};
    VkPipelineColorBlendAttachmentState color = {.colorWriteMask = 0xF};
    VkPipelineColorBlendStateCreateInfo blend = {VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = 1, .pAttachments = &color};
    VkPipelineRenderingCreateInfo rendering = {VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                               .pNext = options->next,
                                               .viewMask = target->view_mask,
                                               .colorAttachmentCount = 1,
                                               .pColorAttachmentFormats = &target->color.format,
                                               .depthAttachmentFormat = target->depth.format};
    VkGraphicsPipelineCreateInfo info = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .pNext = target->pass ? options->next : &rendering,
                                         .flags = options->flags,
                                         .stageCount = stages->count,
                                         .pStages = stages->infos,
                                         .pVertexInputState = &vertices.info,
                                         .pInputAssemblyState = &assembly,
                                         .pTessellationState = &tessellation,
                                         .pViewportState = &viewports,
                                         .pRasterizationState = &raster,
                                         .pMultisampleState = &samples,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blend,
                                         .pDynamicState = options->dynamic,
                                         .layout = options->layout->handle,
                                         .renderPass = target->pass};
    pipeline->handle = (options->way == WAY_LIBRARIES ? link_libraries : create)(gpu, &info, options);
}
