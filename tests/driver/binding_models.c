// Descriptor buffers and heaps, the newer forms of commands, generated commands, and the app's own bound state.
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>

#define COMPUTE VK_PIPELINE_BIND_POINT_COMPUTE
#define RANGE_BYTES (PROBE_WORDS * sizeof(uint32_t))

// A valid dispatch with sets that stores nothing that the probe would see.
static void dispatch_with_sets(struct probe *probe, VkCommandBuffer commands)
{
    struct buffer aside = gpu_buffer(probe->gpu, "aside", 64);
    struct kernel *kernel = gpu_kernel(probe->gpu, probe_shader(), &aside, 1, sizeof(uint32_t));
    gpu_bind_kernel(commands, kernel);
    gpu_push(commands, &kernel->layout, &(uint32_t){9}, sizeof(uint32_t));
    vkCmdDispatch(commands, 1, 1, 1);
}

static bool is_indirect; // the dispatch under test, whose grid is then the fault

static void indirectly(struct gpu_options *)
{
    is_indirect = true;
}

// What comes before the model under test is bound.
static VkCommandBuffer begin_with_sets(struct probe *probe, VkBuffer *grid)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    *grid = is_indirect ? probe_write_grid(probe, commands) : VK_NULL_HANDLE;
    dispatch_with_sets(probe, commands);
    return commands;
}

static void dispatch_under_test(VkCommandBuffer commands, VkBuffer grid)
{
    if (grid)
        vkCmdDispatchIndirect(commands, grid, 0);
    else
        vkCmdDispatch(commands, 1, 1, 1);
}

static void descriptor_buffer(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkPhysicalDeviceDescriptorBufferPropertiesEXT sizes = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_PROPERTIES_EXT};
    gpu_properties(gpu, &sizes);
    struct set_layout set = gpu_set_layout(gpu, probe->kernel->set_layout.bindings, 1,
                                           VK_DESCRIPTOR_SET_LAYOUT_CREATE_DESCRIPTOR_BUFFER_BIT_EXT);
    struct layout layout = gpu_layout(gpu, &set, 1, sizeof(uint32_t));
    struct pipeline *pipeline =
        gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {probe_shader()},
                                                     .layout = &layout,
                                                     .way = gpu_has(gpu, "shaderObject") ? WAY_OBJECTS : WAY_MODULES,
                                                     .flags = VK_PIPELINE_CREATE_DESCRIPTOR_BUFFER_BIT_EXT});
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_RESOURCE_DESCRIPTOR_BUFFER_BIT_EXT;
    struct buffer descriptors = gpu_buffer_with(gpu, &(struct buffer_options){.size = 1024, .usage = usage});
    VkDescriptorAddressInfoEXT range = {VK_STRUCTURE_TYPE_DESCRIPTOR_ADDRESS_INFO_EXT, nullptr, probe->out.address,
                                        RANGE_BYTES};
    VkDescriptorGetInfoEXT get = {VK_STRUCTURE_TYPE_DESCRIPTOR_GET_INFO_EXT,
                                  nullptr,
                                  VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  {.pStorageBuffer = &range}};
    GPU_CALL(gpu, vkGetDescriptorEXT, gpu->device, &get, sizes.storageBufferDescriptorSize, descriptors.bytes);

    VkBuffer grid;
    VkCommandBuffer commands = begin_with_sets(probe, &grid);
    gpu_bind_pipeline(gpu, commands, pipeline);
    GPU_CALL(gpu, vkCmdBindDescriptorBuffersEXT, commands, 1,
             &(VkDescriptorBufferBindingInfoEXT){VK_STRUCTURE_TYPE_DESCRIPTOR_BUFFER_BINDING_INFO_EXT, nullptr,
                                                 descriptors.address, usage});
    GPU_CALL(gpu, vkCmdSetDescriptorBufferOffsetsEXT, commands, COMPUTE, layout.handle, 0, 1, &(uint32_t){},
             &(VkDeviceSize){});
    gpu_push(commands, &layout, &probe->index, sizeof(probe->index));
    dispatch_under_test(commands, grid);
    dispatch_with_sets(probe, commands);
    gpu_run(gpu, commands);
}

static void push_data(struct gpu *gpu, VkCommandBuffer commands, uint32_t offset, const void *bytes, size_t size)
{
    GPU_CALL(gpu, vkCmdPushDataEXT, commands,
             &(VkPushDataInfoEXT){VK_STRUCTURE_TYPE_PUSH_DATA_INFO_EXT, nullptr, offset, {bytes, size}});
}

static void provide_buffers(struct gpu *gpu, VkGeneratedCommandsInfoEXT *info, const uint32_t *sequence, size_t size)
{
    VkMemoryRequirements2 needs = {VK_STRUCTURE_TYPE_MEMORY_REQUIREMENTS_2};
    GPU_CALL(gpu, vkGetGeneratedCommandsMemoryRequirementsEXT, gpu->device,
             &(VkGeneratedCommandsMemoryRequirementsInfoEXT){
                 VK_STRUCTURE_TYPE_GENERATED_COMMANDS_MEMORY_REQUIREMENTS_INFO_EXT, info->pNext,
                 info->indirectExecutionSet, info->indirectCommandsLayout, 1},
             &needs);
    VkBufferUsageFlags2CreateInfo usage = {VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO, nullptr,
                                           VK_BUFFER_USAGE_2_PREPROCESS_BUFFER_BIT_EXT |
                                               VK_BUFFER_USAGE_2_SHADER_DEVICE_ADDRESS_BIT};
    struct buffer stream = gpu_buffer(gpu, "stream", size);
    memcpy(stream.bytes, sequence, size);
    info->indirectAddress = stream.address;
    info->indirectAddressSize = stream.size;
    info->preprocessSize = needs.memoryRequirements.size;
    info->preprocessAddress =
        gpu_buffer_with(gpu, &(struct buffer_options){.size = info->preprocessSize + 4, .next = &usage}).address;
}

// One sequence writes every byte of push data, of which the shader reads only the first few, and dispatches.
static VkIndirectCommandsLayoutEXT generate_all_push_data(struct probe *probe, VkCommandBuffer commands,
                                                          VkPipeline pipeline, uint32_t size)
{
    struct gpu *gpu = probe->gpu;
    VkStructureType type = VK_STRUCTURE_TYPE_INDIRECT_COMMANDS_LAYOUT_TOKEN_EXT;
    VkIndirectCommandsLayoutTokenEXT tokens[] = {
        {type,
         nullptr,
         VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_EXT,
         {&(VkIndirectCommandsPushConstantTokenEXT){{VK_SHADER_STAGE_ALL, 0, size}}},
         0},
        {type, nullptr, VK_INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_EXT, {}, size}};
    VkIndirectCommandsLayoutCreateInfoEXT format = {VK_STRUCTURE_TYPE_INDIRECT_COMMANDS_LAYOUT_CREATE_INFO_EXT,
                                                    nullptr,
                                                    0,
                                                    VK_SHADER_STAGE_COMPUTE_BIT,
                                                    size + 12,
                                                    VK_NULL_HANDLE,
                                                    2,
                                                    tokens};
    VkGeneratedCommandsPipelineInfoEXT fixed = {VK_STRUCTURE_TYPE_GENERATED_COMMANDS_PIPELINE_INFO_EXT, nullptr,
                                                pipeline};
    VkGeneratedCommandsInfoEXT info = {VK_STRUCTURE_TYPE_GENERATED_COMMANDS_INFO_EXT, &fixed,
                                       VK_SHADER_STAGE_COMPUTE_BIT, .maxSequenceCount = 1};
    VK_OK(
        GPU_CALL(gpu, vkCreateIndirectCommandsLayoutEXT, gpu->device, &format, nullptr, &info.indirectCommandsLayout));
    uint32_t *sequence = lasting_new(uint32_t, size / 4 + 3);
    for (uint32_t i = 0; i < size / 4 + 3; i++)
        sequence[i] = i ? 1 : probe->index;
    provide_buffers(gpu, &info, sequence, size + 12);
    GPU_CALL(gpu, vkCmdExecuteGeneratedCommandsEXT, commands, VK_FALSE, &info);
    return info.indirectCommandsLayout;
}

// The shader's buffer is the heap's descriptor whose index is at `index_offset` of the push data.
static void run_with_heap(struct probe *probe, struct shader shader, uint32_t index_offset, bool is_generated)
{
    struct gpu *gpu = probe->gpu;
    VkPhysicalDeviceDescriptorHeapPropertiesEXT sizes = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT};
    gpu_properties(gpu, &sizes);
    VkDeviceSize size = 4096 + sizes.minResourceHeapReservedRange;
    struct buffer heap =
        gpu_buffer_with(gpu, &(struct buffer_options){.size = size, .usage = VK_BUFFER_USAGE_DESCRIPTOR_HEAP_BIT_EXT});
    VkResourceDescriptorInfoEXT descriptor = {
        VK_STRUCTURE_TYPE_RESOURCE_DESCRIPTOR_INFO_EXT,
        nullptr,
        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        {.pAddressRange = &(VkDeviceAddressRangeEXT){probe->out.address, RANGE_BYTES}}};
    VK_OK(GPU_CALL(gpu, vkWriteResourceDescriptorsEXT, gpu->device, 1, &descriptor,
                   &(VkHostAddressRangeEXT){heap.bytes + sizes.bufferDescriptorSize, sizes.bufferDescriptorSize}));

    VkDescriptorSetAndBindingMappingEXT mapping = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_AND_BINDING_MAPPING_EXT,
        nullptr,
        0,
        0,
        1,
        VK_SPIRV_RESOURCE_TYPE_ALL_EXT,
        VK_DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_PUSH_INDEX_EXT,
        {.pushIndex = {.pushOffset = index_offset, .heapIndexStride = sizes.bufferDescriptorSize}}};
    struct pipeline *pipeline = gpu_pipeline(
        gpu, &(struct pipeline_options){
                 .shaders = {shader},
                 .layout = &(struct layout){},
                 .next = &(VkPipelineCreateFlags2CreateInfo){VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO,
                                                             nullptr, VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT},
                 .stage_next = &(VkShaderDescriptorSetAndBindingMappingInfoEXT){
                     VK_STRUCTURE_TYPE_SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT, nullptr, 1, &mapping}});

    VkBuffer grid;
    VkCommandBuffer commands = begin_with_sets(probe, &grid);
    gpu_bind_pipeline(gpu, commands, pipeline);
    GPU_CALL(gpu, vkCmdBindResourceHeapEXT, commands,
             &(VkBindHeapInfoEXT){VK_STRUCTURE_TYPE_BIND_HEAP_INFO_EXT,
                                  nullptr,
                                  {heap.address, size},
                                  4096,
                                  sizes.minResourceHeapReservedRange});
    push_data(gpu, commands, 0, &probe->index, sizeof(probe->index));
    push_data(gpu, commands, index_offset, &(uint32_t){1}, sizeof(uint32_t));
    VkIndirectCommandsLayoutEXT format = VK_NULL_HANDLE;
    if (is_generated)
        format = generate_all_push_data(probe, commands, pipeline->handle, (uint32_t)sizes.maxPushDataSize);
    else
        dispatch_under_test(commands, grid);
    dispatch_with_sets(probe, commands);
    gpu_run(gpu, commands);
    if (format)
        GPU_CALL(gpu, vkDestroyIndirectCommandsLayoutEXT, gpu->device, format, nullptr);
}

static void descriptor_heap(struct probe *probe)
{
    run_with_heap(probe, probe_shader(), 8, false);
}

static void heap_indexed_by_the_shader(struct probe *probe)
{
    const char *text = "#extension GL_EXT_descriptor_heap : require\n"
                       "layout(descriptor_heap) buffer Out { uint data[]; } heap[];\n"
                       "layout(push_constant) uniform Push { uint at, unused, slot; };\n"
                       "void main() { heap[slot].data[at] = 7; }\n";
    run_with_heap(probe, compile_glsl("heap.comp", text), 8, false);
}

static void expect_only_arguments_unchecked(struct probe *probe)
{
    probe_expect_reported(probe);
    probe_expect_memory(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "shaders.unchecked=0") && term_holds(summary, "commands.unchecked=0") &&
           term_holds(summary, "arguments.unchecked=1"));
}

static void generated_push_data(struct probe *probe)
{
    run_with_heap(probe, probe_shader(), 8, true);
    expect_only_arguments_unchecked(probe);
}

static void heap_mapping_in_the_last_bytes(struct probe *probe)
{
    VkPhysicalDeviceDescriptorHeapPropertiesEXT sizes = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT};
    gpu_properties(probe->gpu, &sizes);
    probe->is_faulty = false;
    probe->index = 0;
    run_with_heap(probe, probe_shader(), (uint32_t)sizes.maxPushDataSize - 4, false);
    probe_expect_memory(probe);
    EXPECT(term_holds(probe_close(probe), "shaders.unchecked=1"));
}

static void second_forms(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkPipelineLayout layout = probe->kernel->layout.handle;
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_pipeline(gpu, commands, probe->kernel->pipeline);
    GPU_CALL(gpu, vkCmdBindDescriptorSets2, commands,
             &(VkBindDescriptorSetsInfo){VK_STRUCTURE_TYPE_BIND_DESCRIPTOR_SETS_INFO, nullptr,
                                         VK_SHADER_STAGE_COMPUTE_BIT, layout, 0, 1, &probe->kernel->set});
    GPU_CALL(gpu, vkCmdPushConstants2, commands,
             &(VkPushConstantsInfo){VK_STRUCTURE_TYPE_PUSH_CONSTANTS_INFO, nullptr, layout, VK_SHADER_STAGE_ALL, 0,
                                    sizeof(probe->index), &probe->index});
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
}

// Each dispatch sees the descriptor that was pushed for it, and a template pushes the one that matters.
static void pushed_descriptors(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct set_layout set =
        gpu_set_layout(gpu, probe->kernel->set_layout.bindings, 1, VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT);
    struct layout layout = gpu_layout(gpu, &set, 1, sizeof(uint32_t));
    struct pipeline *pipeline =
        gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {probe_shader()}, .layout = &layout});
    VkDescriptorUpdateTemplateEntry entry = {0, 0, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                             sizeof(VkDescriptorBufferInfo)};
    VkDescriptorUpdateTemplateCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_UPDATE_TEMPLATE_CREATE_INFO,
                                                 nullptr,
                                                 0,
                                                 1,
                                                 &entry,
                                                 VK_DESCRIPTOR_UPDATE_TEMPLATE_TYPE_PUSH_DESCRIPTORS,
                                                 VK_NULL_HANDLE,
                                                 COMPUTE,
                                                 layout.handle};
    VkDescriptorUpdateTemplate pusher;
    VK_OK(vkCreateDescriptorUpdateTemplate(gpu->device, &info, nullptr, &pusher));
    VkDescriptorBufferInfo ranges[] = {{gpu_buffer(gpu, "aside", 64).handle, 0, 64},
                                       {probe->out.handle, 0, RANGE_BYTES}};
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .descriptorCount = 1, entry.descriptorType,
                                  .pBufferInfo = ranges};

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_pipeline(gpu, commands, pipeline);
    gpu_push(commands, &layout, &probe->index, sizeof(probe->index));
    for (uint32_t i = 0; i < 3; i++) {
        if (i == 1)
            GPU_CALL(gpu, vkCmdPushDescriptorSetWithTemplate2, commands,
                     &(VkPushDescriptorSetWithTemplateInfo){VK_STRUCTURE_TYPE_PUSH_DESCRIPTOR_SET_WITH_TEMPLATE_INFO,
                                                            nullptr, pusher, layout.handle, 0, ranges});
        else
            GPU_CALL(gpu, vkCmdPushDescriptorSet2, commands,
                     &(VkPushDescriptorSetInfo){VK_STRUCTURE_TYPE_PUSH_DESCRIPTOR_SET_INFO, nullptr,
                                                VK_SHADER_STAGE_COMPUTE_BIT, layout.handle, 0, 1, &write});
        vkCmdDispatch(commands, 1, 1, 1);
    }
    gpu_run(gpu, commands);
    vkDestroyDescriptorUpdateTemplate(gpu->device, pusher, nullptr);
}

static VkPipelineLayout layout_for(struct probe *probe, VkShaderStageFlags stages, uint32_t push_size)
{
    VkPipelineLayoutCreateInfo info = {
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, probe->kernel->layout.sets, 1,
        &(VkPushConstantRange){stages, 0, push_size}};
    VkPipelineLayout layout;
    VK_OK(vkCreatePipelineLayout(probe->gpu->device, &info, nullptr, &layout));
    gpu_own(probe->gpu, VK_OBJECT_TYPE_PIPELINE_LAYOUT, layout, nullptr);
    return layout;
}

static void pushes_for_another_bind_point(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct layout compute = {layout_for(probe, VK_SHADER_STAGE_COMPUTE_BIT, 4)};
    struct layout graphics = {layout_for(probe, VK_SHADER_STAGE_FRAGMENT_BIT, 4)};
    struct render_target target = gpu_target(gpu, &(struct target_options){1, 1, "r32ui"});
    struct pipeline *dispatched =
        gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {probe_shader()}, .layout = &compute});
    struct pipeline *drawn = gpu_pipeline(
        gpu,
        &(struct pipeline_options){
            .shaders =
                {compile_glsl(
                     "cover.vert",
                     "void main() { gl_Position = vec4((gl_VertexIndex & ivec2(1, 2)) * ivec2(4, 2) - 1, 0, 1); }"),
                 compile_glsl("shade.frag", "layout(push_constant) uniform Push { uint shade; };\n"
                                            "layout(location = 0) out uint color;\n"
                                            "void main() { color = shade; }")},
            .layout = &graphics,
            .target = &target});

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_pipeline(gpu, commands, dispatched);
    gpu_bind_pipeline(gpu, commands, drawn);
    vkCmdBindDescriptorSets(commands, COMPUTE, compute.handle, 0, 1, &probe->kernel->set, 0, nullptr);
    vkCmdPushConstants(commands, compute.handle, VK_SHADER_STAGE_COMPUTE_BIT, 0, 4, &probe->index);
    vkCmdPushConstants(commands, graphics.handle, VK_SHADER_STAGE_FRAGMENT_BIT, 0, 4, &(uint32_t){1});
    for (uint32_t i = 0; i < 2; i++) {
        vkCmdDispatch(commands, 1, 1, 1);
        gpu_begin_pass(gpu, commands, &target, false);
        vkCmdDraw(commands, 3, 1, 0, 0);
        gpu_end_pass(gpu, commands, &target);
        gpu_barrier(commands);
    }
    gpu_run(gpu, commands);
    EXPECT(gpu_read_image(gpu, &target.color)[0] == 1);
}

static void every_set_and_push_byte(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    uint32_t size = gpu->properties.limits.maxPushConstantsSize,
             count = MIN(gpu->properties.limits.maxBoundDescriptorSets, MAX_SETS);
    struct set_layout sets[MAX_SETS];
    for (uint32_t i = 0; i < count; i++)
        sets[i] = probe->kernel->set_layout;
    struct layout layout = gpu_layout(gpu, sets, count, size);
    struct shader shader = compile_glsl(
        "full.comp", lasting_printf("layout(set = %u, binding = 0) buffer Out { uint data[]; };\n"
                                    "layout(push_constant) uniform Push { uint at; layout(offset = %u) uint value; };\n"
                                    "void main() { atomicAdd(data[at], value); }",
                                    count - 1, size - 4));
    struct pipeline *pipeline = gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &layout});

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_pipeline(gpu, commands, pipeline);
    vkCmdBindDescriptorSets(commands, COMPUTE, layout.handle, count - 1, 1, &probe->kernel->set, 0, nullptr);
    uint32_t *words = lasting_new(uint32_t, size / 4);
    words[0] = probe->index;
    words[size / 4 - 1] = 2;
    gpu_push(commands, &layout, words, size);
    vkCmdDispatch(commands, 1, 1, 1);
    vkCmdDispatch(commands, 1, 1, 1);
    vkCmdPushConstants(commands, layout.handle, VK_SHADER_STAGE_ALL, size - 4, 4, &(uint32_t){3});
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    probe_expect_reported(probe);
    probe_expect_memory(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "shaders.unchecked=0") && term_holds(summary, "commands.unchecked=0"));
}

// One sequence picks the second pipeline of a set, if there is one, pushes the index, and dispatches.
static void run_generated(struct probe *probe, bool uses_set, bool preprocesses)
{
    struct gpu *gpu = probe->gpu;
    const struct layout *layout = &probe->kernel->layout;
    VkGeneratedCommandsInfoEXT info = {VK_STRUCTURE_TYPE_GENERATED_COMMANDS_INFO_EXT, nullptr,
                                       VK_SHADER_STAGE_COMPUTE_BIT, .maxSequenceCount = 1};
    VkGeneratedCommandsPipelineInfoEXT fixed = {VK_STRUCTURE_TYPE_GENERATED_COMMANDS_PIPELINE_INFO_EXT, nullptr,
                                                probe->kernel->pipeline->handle};
    if (uses_set) {
        struct pipeline_options options = {
            .shaders = {probe_shader()},
            .layout = layout,
            .next = &(VkPipelineCreateFlags2CreateInfo){VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO, nullptr,
                                                        VK_PIPELINE_CREATE_2_INDIRECT_BINDABLE_BIT_EXT}};
        VkWriteIndirectExecutionSetPipelineEXT write = {VK_STRUCTURE_TYPE_WRITE_INDIRECT_EXECUTION_SET_PIPELINE_EXT,
                                                        nullptr, 1, gpu_pipeline(gpu, &options)->handle};
        options.shaders[0] = compile_glsl("idle.comp", "void main() {}");
        probe->kernel->pipeline = gpu_pipeline(gpu, &options);
        VkIndirectExecutionSetPipelineInfoEXT first = {VK_STRUCTURE_TYPE_INDIRECT_EXECUTION_SET_PIPELINE_INFO_EXT,
                                                       nullptr, probe->kernel->pipeline->handle, 2};
        VkIndirectExecutionSetCreateInfoEXT set = {
            VK_STRUCTURE_TYPE_INDIRECT_EXECUTION_SET_CREATE_INFO_EXT, nullptr, 0, {&first}};
        VK_OK(GPU_CALL(gpu, vkCreateIndirectExecutionSetEXT, gpu->device, &set, nullptr, &info.indirectExecutionSet));
        GPU_CALL(gpu, vkUpdateIndirectExecutionSetPipelineEXT, gpu->device, info.indirectExecutionSet, 1, &write);
    } else {
        info.pNext = &fixed;
    }

    VkStructureType type = VK_STRUCTURE_TYPE_INDIRECT_COMMANDS_LAYOUT_TOKEN_EXT;
    VkIndirectCommandsLayoutTokenEXT tokens[] = {
        {type,
         nullptr,
         VK_INDIRECT_COMMANDS_TOKEN_TYPE_EXECUTION_SET_EXT,
         {.pExecutionSet = &(VkIndirectCommandsExecutionSetTokenEXT){0, VK_SHADER_STAGE_COMPUTE_BIT}},
         0},
        {type,
         nullptr,
         VK_INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_CONSTANT_EXT,
         {&(VkIndirectCommandsPushConstantTokenEXT){layout->push}},
         4},
        {type, nullptr, VK_INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_EXT, {}, 8}};
    uint32_t sequence[] = {1, probe->index, 1, 1, 1};
    VkIndirectCommandsLayoutCreateInfoEXT format = {
        VK_STRUCTURE_TYPE_INDIRECT_COMMANDS_LAYOUT_CREATE_INFO_EXT,
        nullptr,
        preprocesses ? VK_INDIRECT_COMMANDS_LAYOUT_USAGE_EXPLICIT_PREPROCESS_BIT_EXT : 0,
        VK_SHADER_STAGE_COMPUTE_BIT,
        sizeof(sequence),
        layout->handle,
        2 + uses_set,
        tokens + !uses_set};
    VK_OK(
        GPU_CALL(gpu, vkCreateIndirectCommandsLayoutEXT, gpu->device, &format, nullptr, &info.indirectCommandsLayout));

    provide_buffers(gpu, &info, sequence, sizeof(sequence));

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, probe->kernel);
    vkCmdPushConstants(commands, layout->handle, layout->push.stageFlags, layout->push.offset, 4, &(uint32_t){});
    if (preprocesses) {
        VkCommandBuffer earlier = gpu_begin(gpu, nullptr);
        GPU_CALL(gpu, vkCmdPreprocessGeneratedCommandsEXT, earlier, &info, commands);
        gpu_run(gpu, earlier);
    }
    GPU_CALL(gpu, vkCmdExecuteGeneratedCommandsEXT, commands, preprocesses, &info);
    gpu_run(gpu, commands);
    GPU_CALL(gpu, vkDestroyIndirectCommandsLayoutEXT, gpu->device, info.indirectCommandsLayout, nullptr);
    GPU_CALL(gpu, vkDestroyIndirectExecutionSetEXT, gpu->device, info.indirectExecutionSet, nullptr);
}

static void generated_commands(struct probe *probe)
{
    run_generated(probe, false, false);
    expect_only_arguments_unchecked(probe);
}

static void generated_commands_with_a_set(struct probe *probe)
{
    run_generated(probe, true, false);
    expect_only_arguments_unchecked(probe);
}

static void preprocessed_commands(struct probe *probe)
{
    run_generated(probe, true, true);
    expect_only_arguments_unchecked(probe);
}

// The generated command runs unchecked, so it gets a valid index; the direct one after it is still checked.
static void generated_commands_with_every_push_byte(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    uint32_t size = gpu->properties.limits.maxPushConstantsSize, index = probe->index;
    struct kernel *kernel = probe->kernel;
    kernel->layout = gpu_layout(gpu, &kernel->set_layout, 1, size);
    kernel->layout.push = (VkPushConstantRange){VK_SHADER_STAGE_ALL, size - 4, 4};
    struct shader shader = compile_glsl(
        "last.comp", lasting_printf("layout(binding = 0) buffer Out { uint data[]; };\n"
                                    "layout(push_constant) uniform Push { layout(offset = %u) uint at; };\n"
                                    "void main() { data[at] = 7; }",
                                    size - 4));
    kernel->pipeline = gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &kernel->layout});
    probe->index = 1;
    run_generated(probe, false, false);
    EXPECT(probe->out.words[0] == 0 && probe->out.words[1] == 7);
    probe->out.words[1] = 0;

    probe->index = index;
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, kernel);
    vkCmdPushConstants(commands, kernel->layout.handle, VK_SHADER_STAGE_ALL, size - 4, 4, &index);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    probe_expect_reported(probe);
    probe_expect_memory(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "shaders.unchecked=0") && term_holds(summary, "commands.unchecked=1"));
}

static VKAPI_ATTR void VKAPI_CALL dispatch_from_the_future(VkCommandBuffer commands, const uint32_t *x, uint32_t y,
                                                           uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint32_t z)
{
    EXPECT(a == 1 && b == 2 && c == 3 && d == UINT64_MAX);
    SHIM_REAL(vkCmdDispatch)(commands, *x, y, z);
}

static void offer_a_newer_command(struct gpu_options *options)
{
    shim_install(options);
    shim_replace("vkCmdDispatchSomedayEXT", (PFN_vkVoidFunction)dispatch_from_the_future);
}

static void command_newer_than_the_headers(struct probe *probe)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    probe_bind(probe, commands);
    ((typeof(&dispatch_from_the_future))gpu_function(probe->gpu, "vkCmdDispatchSomedayEXT"))(commands, &(uint32_t){2},
                                                                                             1, 1, 2, 3, UINT64_MAX, 3);
    gpu_run(probe->gpu, commands);
}

#define HEAPS "descriptorHeap bufferDeviceAddress maintenance5"
#define GENERATED "deviceGeneratedCommands bufferDeviceAddress maintenance5"

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"descriptor buffer", descriptor_buffer, "descriptorBuffer bufferDeviceAddress",
         .finding = "command.index=1 limit=16"},
        {"descriptor buffer, shader object", descriptor_buffer, "descriptorBuffer bufferDeviceAddress shaderObject"},
        {"descriptor heap", descriptor_heap, HEAPS, .finding = "command.index=1"},
        {"indirect, descriptor buffer", descriptor_buffer, "descriptorBuffer bufferDeviceAddress", indirectly,
         GRID_FINDING},
        {"indirect, descriptor buffer, shader object", descriptor_buffer,
         "descriptorBuffer bufferDeviceAddress shaderObject", indirectly, GRID_FINDING},
        {"indirect, descriptor heap", descriptor_heap, HEAPS, indirectly, GRID_FINDING},
        {"heap indexed by the shader", heap_indexed_by_the_shader, HEAPS " shaderUntypedPointers",
         .finding = "limit=16"},
        {"heap mapping in the last bytes", heap_mapping_in_the_last_bytes, HEAPS},
        {"second forms", second_forms, "maintenance6", .finding = "resource.name=out"},
        {"pushed descriptors", pushed_descriptors, "maintenance6 VK_KHR_push_descriptor",
         .finding = "resource.name=out command.index=1 invocations=1"},
        {"another bind point", pushes_for_another_bind_point, .finding = "invocations=2"},
        {"every set and push byte", every_set_and_push_byte},
        {"generated commands", generated_commands, GENERATED,
         .finding = "command.name=vkCmdExecuteGeneratedCommandsEXT command.index=0"},
        {"execution set", generated_commands_with_a_set, GENERATED, .finding = "resource.name=out"},
        {"preprocessed", preprocessed_commands, GENERATED, .finding = "resource.name=out"},
        {"generated commands with every push byte", generated_commands_with_every_push_byte, GENERATED},
        {"generated push data", generated_push_data, HEAPS " deviceGeneratedCommands"},
        {"newer command", command_newer_than_the_headers, .before = offer_a_newer_command,
         .finding = "command.name=vkCmdDispatchSomedayEXT invocations=6"},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
