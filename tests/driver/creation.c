// The ways to make a shader that a case file cannot say. The probe's own pipeline is not the one that runs.
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>

static VkComputePipelineCreateInfo describe(struct probe *probe, VkShaderModule module)
{
    return (VkComputePipelineCreateInfo){VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0,
                                                   VK_SHADER_STAGE_COMPUTE_BIT, module, "main"},
                                         .layout = probe->kernel->layout.handle};
}

static VkShaderModule probe_module(struct probe *probe)
{
    struct shader shader = probe_shader();
    return gpu_module(probe->gpu, &shader);
}

static VkPipeline create(struct probe *probe, const VkComputePipelineCreateInfo *info, VkPipelineCache cache)
{
    VkPipeline pipeline;
    EXPECT(vkCreateComputePipelines(probe->gpu->device, cache, 1, info, nullptr, &pipeline) == VK_SUCCESS);
    gpu_own(probe->gpu, VK_OBJECT_TYPE_PIPELINE, pipeline, "made");
    return pipeline;
}

static void run(struct probe *probe, VkPipeline pipeline)
{
    probe->kernel->pipeline->handle = pipeline;
    gpu_submit(probe->gpu, probe_record(probe, nullptr));
}

static void layouts_and_module_destroyed_early(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct set_layout set = gpu_set_layout(gpu, probe->kernel->set_layout.bindings, 1, 0);
    VkComputePipelineCreateInfo info = describe(probe, probe_module(probe));
    info.layout = gpu_layout(gpu, &set, 1, sizeof(uint32_t)).handle;
    VkPipeline pipeline = create(probe, &info, VK_NULL_HANDLE);
    gpu_destroy(gpu, set.handle);
    gpu_destroy(gpu, info.layout);
    gpu_destroy(gpu, info.stage.module);
    run(probe, pipeline);
}

static void many_entry_points(struct probe *probe)
{
    struct shader shader = compile_shader(&(struct shader_source){
        "entries.comp",
        "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
        "OpEntryPoint GLCompute %other \"other\" %out\n"
        "OpEntryPoint Vertex %vertex \"main\"\n"
        "OpEntryPoint GLCompute %main \"main\" %out %push\n"
        "OpExecutionMode %other LocalSize 1 1 1\nOpExecutionMode %main LocalSize 1 1 1\n"
        "OpDecorate %words ArrayStride 4\nOpDecorate %Out Block\nOpMemberDecorate %Out 0 Offset 0\n"
        "OpDecorate %out DescriptorSet 0\nOpDecorate %out Binding 0\n"
        "OpDecorate %Push Block\nOpMemberDecorate %Push 0 Offset 0\n"
        "%void = OpTypeVoid\n%action = OpTypeFunction %void\n%uint = OpTypeInt 32 0\n"
        "%takes_uint = OpTypeFunction %void %uint\n%0 = OpConstant %uint 0\n%7 = OpConstant %uint 7\n"
        "%words = OpTypeRuntimeArray %uint\n%Out = OpTypeStruct %words\n%Push = OpTypeStruct %uint\n"
        "%to_out = OpTypePointer StorageBuffer %Out\n%to_word = OpTypePointer StorageBuffer %uint\n"
        "%to_push = OpTypePointer PushConstant %Push\n%to_at = OpTypePointer PushConstant %uint\n"
        "%out = OpVariable %to_out StorageBuffer\n%push = OpVariable %to_push PushConstant\n"
        "%store = OpFunction %void None %takes_uint\n%index = OpFunctionParameter %uint\n%s = OpLabel\n"
        "%word = OpAccessChain %to_word %out %0 %index\nOpStore %word %7\nOpReturn\nOpFunctionEnd\n"
        "%other = OpFunction %void None %action\n%o = OpLabel\n%oc = OpFunctionCall %void %store %7\n"
        "OpReturn\nOpFunctionEnd\n"
        "%vertex = OpFunction %void None %action\n%v = OpLabel\nOpReturn\nOpFunctionEnd\n"
        "%main = OpFunction %void None %action\n%m = OpLabel\n%place = OpAccessChain %to_at %push %0\n"
        "%at = OpLoad %uint %place\n%mc = OpFunctionCall %void %store %at\nOpReturn\nOpFunctionEnd\n",
        LANGUAGE_ASSEMBLY});
    VkComputePipelineCreateInfo info = describe(probe, gpu_module(probe->gpu, &shader));
    info.stage.pName = "other";
    create(probe, &info, VK_NULL_HANDLE);
    info.stage.pName = "main";
    run(probe, create(probe, &info, VK_NULL_HANDLE));
}

static void shader_object_from_its_binary(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct shader shader = compile_glsl("saved.comp", "layout(binding = 0) buffer Out { uint data[]; };\n"
                                                      "layout(push_constant) uniform Push { uint at; };\n"
                                                      "layout(constant_id = 3) const uint value = 1;\n"
                                                      "void main() { data[at] = value; }\n");
    const struct layout *layout = &probe->kernel->layout;
    VkSpecializationInfo seven = {1, &(VkSpecializationMapEntry){3, 0, 4}, 4, &(uint32_t){7}};
    VkShaderCreateInfoEXT info = {VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                  nullptr,
                                  0,
                                  VK_SHADER_STAGE_COMPUTE_BIT,
                                  0,
                                  VK_SHADER_CODE_TYPE_SPIRV_EXT,
                                  shader.size,
                                  shader.words,
                                  "main",
                                  1,
                                  layout->sets,
                                  1,
                                  &layout->push,
                                  &seven};
    VkShaderEXT object;
    size_t size, short_size = 16;
    VK_OK(GPU_CALL(gpu, vkCreateShadersEXT, gpu->device, 1, &info, nullptr, &object));
    VK_OK(GPU_CALL(gpu, vkGetShaderBinaryDataEXT, gpu->device, object, &size, nullptr));
    void *binary = malloc(size);
    EXPECT(GPU_CALL(gpu, vkGetShaderBinaryDataEXT, gpu->device, object, &short_size, binary) == VK_INCOMPLETE);
    VK_OK(GPU_CALL(gpu, vkGetShaderBinaryDataEXT, gpu->device, object, &size, binary));
    GPU_CALL(gpu, vkDestroyShaderEXT, gpu->device, object, nullptr);

    info.codeType = VK_SHADER_CODE_TYPE_BINARY_EXT;
    info.pCode = binary;
    info.pSpecializationInfo = nullptr;
    info.codeSize = size - 4;
    EXPECT(GPU_CALL(gpu, vkCreateShadersEXT, gpu->device, 1, &info, nullptr, &object) ==
           VK_INCOMPATIBLE_SHADER_BINARY_EXT);
    info.codeSize = size;
    EXPECT(GPU_CALL(gpu, vkCreateShadersEXT, gpu->device, 1, &info, nullptr, &object) == VK_SUCCESS);
    free(binary);
    gpu_own(gpu, VK_OBJECT_TYPE_SHADER_EXT, object, "reloaded");

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    probe_bind(probe, commands);
    GPU_CALL(gpu, vkCmdBindShadersEXT, commands, 1, &info.stage, &object);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
}

static void binary_saved_without_the_layer(struct probe *probe)
{
    struct gpu bare, *gpu = probe->gpu;
    gpu_open(&bare, &(struct gpu_options){.needs = "shaderObject"});
    struct set_layout set = gpu_set_layout(&bare, probe->kernel->set_layout.bindings, 1, 0);
    struct layout layout = gpu_layout(&bare, &set, 1, sizeof(uint32_t));
    VkShaderEXT object =
        gpu_pipeline(&bare,
                     &(struct pipeline_options){.shaders = {probe_shader()}, .layout = &layout, .way = WAY_OBJECTS})
            ->objects[0];
    size_t size;
    VK_OK(GPU_CALL(&bare, vkGetShaderBinaryDataEXT, bare.device, object, &size, nullptr));
    void *binary = malloc(size);
    VK_OK(GPU_CALL(&bare, vkGetShaderBinaryDataEXT, bare.device, object, &size, binary));
    gpu_close(&bare);

    VkShaderCreateInfoEXT info = {VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                  nullptr,
                                  0,
                                  VK_SHADER_STAGE_COMPUTE_BIT,
                                  0,
                                  VK_SHADER_CODE_TYPE_BINARY_EXT,
                                  size,
                                  binary,
                                  "main",
                                  1,
                                  probe->kernel->layout.sets,
                                  1,
                                  &layout.push};
    EXPECT(GPU_CALL(gpu, vkCreateShadersEXT, gpu->device, 1, &info, nullptr, &object) == VK_SUCCESS);
    free(binary);
    gpu_own(gpu, VK_OBJECT_TYPE_SHADER_EXT, object, nullptr);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    probe_bind(probe, commands);
    GPU_CALL(gpu, vkCmdBindShadersEXT, commands, 1, &info.stage, &object);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    EXPECT(probe->is_faulty || probe->out.words[probe->index] == 7);
    EXPECT(term_holds(probe_close(probe), "shaders.unchecked=1"));
}

static void deferred_ray_tracing_pipeline(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct shader shader = compile_glsl("deferred.rgen", "layout(binding = 0) buffer Out { uint data[]; };\n"
                                                         "layout(push_constant) uniform Push { uint at; };\n"
                                                         "void main() { data[at] = 7; }\n");
    VkPipelineShaderStageCreateInfo stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                             nullptr,
                                             0,
                                             shader.stage,
                                             gpu_module(gpu, &shader),
                                             "main"};
    VkRayTracingShaderGroupCreateInfoKHR group = {VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
                                                  nullptr,
                                                  0,
                                                  0,
                                                  VK_SHADER_UNUSED_KHR,
                                                  VK_SHADER_UNUSED_KHR,
                                                  VK_SHADER_UNUSED_KHR};
    VkRayTracingPipelineCreateInfoKHR info = {VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
                                              nullptr,
                                              0,
                                              1,
                                              &stage,
                                              1,
                                              &group,
                                              1,
                                              .layout = probe->kernel->layout.handle};
    VkDeferredOperationKHR operation;
    VkPipeline pipeline;
    VK_OK(GPU_CALL(gpu, vkCreateDeferredOperationKHR, gpu->device, nullptr, &operation));
    VkResult result = GPU_CALL(gpu, vkCreateRayTracingPipelinesKHR, gpu->device, operation, VK_NULL_HANDLE, 1, &info,
                               nullptr, &pipeline);
    EXPECT(result == VK_OPERATION_NOT_DEFERRED_KHR);
    EXPECT(GPU_CALL(gpu, vkGetDeferredOperationResultKHR, gpu->device, operation) == VK_SUCCESS);
    GPU_CALL(gpu, vkDestroyDeferredOperationKHR, gpu->device, operation, nullptr);
    gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE, pipeline, nullptr);

    struct buffer table = gpu_buffer(gpu, nullptr, 64);
    VK_OK(GPU_CALL(gpu, vkGetRayTracingShaderGroupHandlesKHR, gpu->device, pipeline, 0, 1, 32, table.bytes));
    VkStridedDeviceAddressRegionKHR generation = {table.address, 64, 64}, none = {};
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, info.layout, 0, 1, &probe->kernel->set, 0,
                            nullptr);
    gpu_push(commands, &probe->kernel->layout, &probe->index, sizeof(probe->index));
    GPU_CALL(gpu, vkCmdTraceRaysKHR, commands, &generation, &none, &none, &none, 1, 1, 1);
    gpu_run(gpu, commands);
}

// The rest needs a driver with features that the software ones lack, or one that is watched.

static const uint8_t cached_identifier[4] = {1, 2, 3, 4};
static VkShaderModule cached_module; // what the driver has in its cache, or in a binary
static VkPipeline captured;
static ARRAY(uint64_t) code_hashes;
static uint32_t failures_to_come;

static VKAPI_ATTR VkResult VKAPI_CALL note_module(VkDevice device, const VkShaderModuleCreateInfo *info,
                                                  const VkAllocationCallbacks *allocator, VkShaderModule *module)
{
    array_push(&lasting, &code_hashes, hash_bytes(info->pCode, info->codeSize, 0));
    return SHIM_REAL(vkCreateShaderModule)(device, info, allocator, module);
}

static VkResult create_one(VkDevice device, VkComputePipelineCreateInfo info, VkPipeline *pipeline)
{
    const VkPipelineShaderStageModuleIdentifierCreateInfoEXT *identifier =
        find_in_chain(info.stage.pNext, VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT);
    *pipeline = VK_NULL_HANDLE;
    if (failures_to_come && failures_to_come--)
        return VK_ERROR_UNKNOWN;
    if (find_in_chain(info.pNext, VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR)) {
        *pipeline = captured;
        return VK_SUCCESS;
    }
    if (identifier && memcmp(identifier->pIdentifier, cached_identifier, sizeof(cached_identifier)) == 0)
        info.stage.module = cached_module;
    else if (info.flags & VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT)
        return VK_PIPELINE_COMPILE_REQUIRED;
    info.flags = 0;
    return SHIM_REAL(vkCreateComputePipelines)(device, VK_NULL_HANDLE, 1, &info, nullptr, pipeline);
}

static VKAPI_ATTR VkResult VKAPI_CALL create_pipelines(VkDevice device, VkPipelineCache, uint32_t count,
                                                       const VkComputePipelineCreateInfo *infos,
                                                       const VkAllocationCallbacks *, VkPipeline *pipelines)
{
    VkResult result = VK_SUCCESS;
    for (uint32_t i = 0; i < count; i++) {
        VkResult one = create_one(device, infos[i], &pipelines[i]);
        result = result ? result : one;
    }
    return result;
}

static VKAPI_ATTR VkResult VKAPI_CALL create_binaries(VkDevice, const VkPipelineBinaryCreateInfoKHR *info,
                                                      const VkAllocationCallbacks *,
                                                      VkPipelineBinaryHandlesInfoKHR *binaries)
{
    captured = info->pipeline;
    binaries->pipelineBinaryCount = 1;
    binaries->pPipelineBinaries[0] = (VkPipelineBinaryKHR)&captured;
    return VK_SUCCESS;
}

static VKAPI_ATTR VkResult VKAPI_CALL get_binary(VkDevice, const VkPipelineBinaryDataInfoKHR *,
                                                 VkPipelineBinaryKeyKHR *key, size_t *size, void *)
{
    key->keySize = *size = 8;
    memset(key->key, 9, key->keySize);
    return VK_SUCCESS;
}

static VKAPI_ATTR VkResult VKAPI_CALL get_key(VkDevice, const VkPipelineCreateInfoKHR *, VkPipelineBinaryKeyKHR *key)
{
    key->keySize = 8;
    memset(key->key, 0, key->keySize);
    return VK_SUCCESS;
}

// A binary keeps its pipeline's code alive.
static VKAPI_ATTR void VKAPI_CALL destroy_pipeline(VkDevice device, VkPipeline pipeline,
                                                   const VkAllocationCallbacks *allocator)
{
    if (pipeline != captured)
        SHIM_REAL(vkDestroyPipeline)(device, pipeline, allocator);
}

static void use_mock_driver(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
    shim_install(options);
    shim_offer_extension(VK_KHR_PIPELINE_BINARY_EXTENSION_NAME);
    SHIM_REPLACE(vkCreateShaderModule, note_module);
    SHIM_REPLACE(vkCreateComputePipelines, create_pipelines);
    SHIM_REPLACE(vkDestroyPipeline, destroy_pipeline);
    SHIM_REPLACE(vkCreatePipelineBinariesKHR, create_binaries);
    SHIM_REPLACE(vkGetPipelineBinaryDataKHR, get_binary);
    SHIM_REPLACE(vkGetPipelineKeyKHR, get_key);
}

static void module_identifier(struct probe *probe)
{
    cached_module = probe_module(probe);
    VkComputePipelineCreateInfo info = describe(probe, VK_NULL_HANDLE);
    info.flags = VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT;
    info.stage.pNext = &(VkPipelineShaderStageModuleIdentifierCreateInfoEXT){
        VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT, nullptr, 4, cached_identifier};
    VkPipeline pipeline;
    EXPECT(vkCreateComputePipelines(probe->gpu->device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline) ==
           VK_PIPELINE_COMPILE_REQUIRED);
    info = describe(probe, cached_module);
    run(probe, create(probe, &info, VK_NULL_HANDLE));
}

static void batch_with_a_gap(struct probe *probe)
{
    VkShaderModule module = probe_module(probe);
    VkComputePipelineCreateInfo infos[] = {describe(probe, module), describe(probe, module)};
    infos[0].flags = VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT;
    VkPipeline pipelines[2];
    EXPECT(vkCreateComputePipelines(probe->gpu->device, VK_NULL_HANDLE, 2, infos, nullptr, pipelines) ==
           VK_PIPELINE_COMPILE_REQUIRED);
    EXPECT(!pipelines[0] && pipelines[1]);
    gpu_own(probe->gpu, VK_OBJECT_TYPE_PIPELINE, pipelines[1], nullptr);
    run(probe, pipelines[1]);
}

static void pipeline_binary(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkPipelineBinaryKeyKHR key = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_KEY_KHR};
    VK_OK(GPU_CALL(gpu, vkGetPipelineKeyKHR, gpu->device, nullptr, &key));
    EXPECT(memcmp(key.key, &(uint64_t){}, 8) != 0); // binaries saved without the layer are no use

    VkComputePipelineCreateInfo info = describe(probe, probe_module(probe));
    VkPipelineBinaryKHR binary;
    VkPipelineBinaryHandlesInfoKHR handles = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_HANDLES_INFO_KHR, nullptr, 1, &binary};
    VkPipelineBinaryCreateInfoKHR source = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_CREATE_INFO_KHR,
                                            .pipeline = create(probe, &info, VK_NULL_HANDLE)};
    VK_OK(GPU_CALL(gpu, vkCreatePipelineBinariesKHR, gpu->device, &source, nullptr, &handles));
    gpu_destroy(gpu, source.pipeline);
    gpu_destroy(gpu, info.stage.module);

    info.stage.module = VK_NULL_HANDLE;
    info.pNext = &(VkPipelineBinaryInfoKHR){VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR, nullptr, 1, &binary};
    run(probe, create(probe, &info, VK_NULL_HANDLE));
    captured = VK_NULL_HANDLE;
}

static void code_does_not_depend_on_order(struct probe *probe)
{
    uint64_t first = array_last(&code_hashes);
    struct gpu_options options = {};
    struct gpu other;
    use_mock_driver(&options);
    gpu_open(&other, &options);
    struct buffer buffer = gpu_buffer(&other, nullptr, 16);
    gpu_kernel(&other,
               compile_glsl("earlier.comp", "layout(binding = 0) buffer B { uint b[]; }; void main() { b[b[0]] = 1; }"),
               &buffer, 1, 0);
    gpu_kernel(&other, probe_shader(), &buffer, 1, sizeof(uint32_t));
    EXPECT(array_last(&code_hashes) == first && first != hash_bytes(probe_shader().words, probe_shader().size, 0));
    run(probe, probe->kernel->pipeline->handle);
    gpu_close(&other);
}

static void driver_refuses_instrumented_code(struct probe *probe)
{
    VkComputePipelineCreateInfo info = describe(probe, probe_module(probe));
    failures_to_come = 1;
    run(probe, create(probe, &info, VK_NULL_HANDLE));
    EXPECT(probe->is_faulty || probe->out.words[probe->index] == 7);
    EXPECT(term_holds(probe_close(probe), "shaders.unchecked=1"));
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"destroyed early", layouts_and_module_destroyed_early, "maintenance4",
         .finding = "shader.name=probe source.line=4"},
        {"many entry points", many_entry_points, .finding = "shader.entry=main offset=16"},
        {"shader binary", shader_object_from_its_binary, "shaderObject",
         .finding = "shader.name=reloaded source.line=4"},
        {"binary saved without the layer", binary_saved_without_the_layer, "shaderObject"},
        {"deferred operation", deferred_ray_tracing_pipeline, "rayTracingPipeline"},
        {"module identifier", module_identifier, .before = use_mock_driver},
        {"batch with a gap", batch_with_a_gap, .before = use_mock_driver},
        {"pipeline binary", pipeline_binary, "VK_KHR_pipeline_binary", use_mock_driver, "source.line=4"},
        {"order of creation", code_does_not_depend_on_order, .before = use_mock_driver},
        {"refused code", driver_refuses_instrumented_code, .before = use_mock_driver},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
