#include "layer/pipeline.h"

#include "layer/chain.h"
#include "layer/pipeline_binary.h"

#include <string.h>

// Each of these lets a pipeline be reached other than by binding it, or be made only together with others.
#define FLAGS_THAT_FORBID_A_TWIN                                                                                       \
    (VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR | VK_PIPELINE_CREATE_2_INDIRECT_BINDABLE_BIT_EXT |                           \
     VK_PIPELINE_CREATE_2_CAPTURE_DATA_BIT_KHR | VK_PIPELINE_CREATE_2_DERIVATIVE_BIT |                                 \
     VK_PIPELINE_CREATE_2_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT)

// A library with one of these cannot be made twice, or swapped for another when it is linked.
#define FLAGS_THAT_FIX_A_LIBRARY                                                                                       \
    (VK_PIPELINE_CREATE_2_CAPTURE_DATA_BIT_KHR | VK_PIPELINE_CREATE_2_DERIVATIVE_BIT |                                 \
     VK_PIPELINE_CREATE_2_RAY_TRACING_SHADER_GROUP_HANDLE_CAPTURE_REPLAY_BIT_KHR)

// The parts that all kinds of create info have.
struct outline {
    const void *chain;
    VkPipelineCreateFlags flags;
    VkPipelineLayout layout;
    const VkPipelineLibraryCreateInfoKHR *libraries;
    VkPipelineShaderStageCreateInfo *stages; // a copy that the info points at; nullptr if memory ran out
    uint32_t stage_count;
    bool has_no_group_handles;
    VkGraphicsPipelineCreateInfo *graphics;
    VkRayTracingPipelineCreateInfoKHR *ray_tracing;
    bool gives_vertex_input;
};

struct plan {
    struct pipeline *pipeline;
    struct stage *stages;
    struct module **inline_modules;
    VkShaderModule *driver_modules;
    uint32_t stage_count;
    uint32_t displaced_stages; // of its libraries, whose twins are linked
    bool needs_twin;
};

// One call that creates pipelines.
struct batch {
    struct device *device;
    VkPipelineCache cache;
    uint32_t count;
    const void *infos;
    size_t info_size;
    const VkAllocationCallbacks *allocator;
    VkPipeline *handles;
    struct outline (*outline)(void *info, struct arena *arena);
    VkResult (*create)(const struct batch *batch, const void *infos);
    struct arena arena;
};

struct pipeline *pipeline_create(struct device *device, VkObjectType type)
{
    struct pipeline *pipeline = calloc(1, sizeof(*pipeline));
    if (pipeline) {
        pipeline->object.type = type;
        pipeline->device = device;
    }
    return pipeline;
}

static bool keep_stage(struct pipeline *pipeline, struct pipeline_stage stage)
{
    if (!array_push(nullptr, &pipeline->stages, stage))
        return false;
    shader_retain(stage.shader);
    module_retain(stage.module);
    return true;
}

bool pipeline_add_stage(struct pipeline *pipeline, const struct stage *stage)
{
    draw_traits_add_stage(&pipeline->draws, stage);
    return !stage->variant || !stage->variant->shader ||
           keep_stage(pipeline, (struct pipeline_stage){stage->variant->shader, stage->module});
}

bool pipeline_add_part(struct pipeline *pipeline, const struct pipeline *part)
{
    program_add(&pipeline->program, &part->program);
    draw_traits_add_part(&pipeline->draws, &part->draws);
    array_each(stage, &part->stages)
        if (!keep_stage(pipeline, *stage))
            return false;
    return true;
}

void pipeline_free(struct pipeline *pipeline)
{
    if (!pipeline)
        return;
    array_each(stage, &pipeline->stages) {
        shader_release(pipeline->device, stage->shader);
        module_release(stage->module);
    }
    array_free(&pipeline->stages);
    if (pipeline->twin)
        pipeline->device->next.DestroyPipeline(pipeline->device->handle, pipeline->twin, nullptr);
    if (pipeline->twin_object)
        pipeline->device->next.DestroyShaderEXT(pipeline->device->handle, pipeline->twin_object, nullptr);
    if (pipeline->source)
        module_release(pipeline->source);
    free(pipeline->binary_head);
    free(pipeline->object.name);
    free(pipeline);
}

static void free_any(void *pipeline)
{
    pipeline_free(pipeline);
}

void pipelines_free(struct device *device)
{
    handles_free(&device->objects[KIND_PIPELINE], free_any);
    handles_free(&device->objects[KIND_SHADER_OBJECT], free_any);
    handles_free(&device->objects[KIND_BINARIES], free_any);
}

HOOK(void, DestroyPipeline, VkDevice handle, VkPipeline pipeline, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    findings_poll(device);
    pipeline_free(object_remove(device, KIND_PIPELINE, pipeline));
    device->next.DestroyPipeline(handle, pipeline, pAllocator);
}

static VkPipelineCreateFlags2 wide_flags(const void *chain, VkPipelineCreateFlags flags)
{
    const VkPipelineCreateFlags2CreateInfo *wide =
        chain_find(chain, VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO);
    return wide ? wide->flags : flags;
}

static const char *chained_name(const void *chain)
{
    const VkDebugUtilsObjectNameInfoEXT *name = chain_find(chain, VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT);
    return name ? name->pObjectName : nullptr;
}

static void read_stage(struct device *device, const VkPipelineShaderStageCreateInfo *info, struct stage *stage,
                       struct module **inline_module)
{
    const VkShaderModuleCreateInfo *code = chain_find(info->pNext, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
    if (!info->module && code)
        *inline_module = module_create(device, code->pCode, code->codeSize, chained_name(info->pNext));
    *stage = (struct stage){info->module ? object_find(device, KIND_MODULE, info->module) : *inline_module, info->stage,
                            info->pName, info->pSpecializationInfo, info->pNext};
}

// An identifier would fetch unchecked code from a cache. One that names nothing makes the driver ask for the SPIR-V.
static bool spoil_identifier(struct arena *arena, VkPipelineShaderStageCreateInfo *info)
{
    VkStructureType type = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT;
    const VkPipelineShaderStageModuleIdentifierCreateInfoEXT *given = chain_find(info->pNext, type);
    if (!given || !given->identifierSize)
        return true;
    VkPipelineShaderStageModuleIdentifierCreateInfoEXT *edited = chain_edit(arena, &info->pNext, type);
    uint8_t *bytes = arena_copy(arena, given->pIdentifier, given->identifierSize, 1);
    if (!edited || !bytes)
        return false;
    for (uint32_t i = 0; i < given->identifierSize; i++)
        bytes[i] ^= 0xA5;
    edited->pIdentifier = bytes;
    return true;
}

static bool edit_stage(struct batch *batch, const struct stage *stage, VkPipelineShaderStageCreateInfo *info,
                       VkShaderModule *driver_module)
{
    struct device *device = batch->device;
    VkShaderModuleCreateInfo code = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO};
    if (!stage_code(stage, &code.pCode, &code.codeSize))
        return device->features.missing || spoil_identifier(&batch->arena, info);
    if (info->module) {
        if (device->next.CreateShaderModule(device->handle, &code, nullptr, &info->module) != VK_SUCCESS)
            return false;
        *driver_module = info->module;
        return true;
    }
    VkShaderModuleCreateInfo *chained = chain_edit(&batch->arena, &info->pNext, code.sType);
    if (chained) {
        chained->pCode = code.pCode;
        chained->codeSize = code.codeSize;
    }
    return chained;
}

static bool add_libraries(struct pipeline *pipeline, const VkPipelineLibraryCreateInfoKHR *libraries)
{
    for (uint32_t i = 0; libraries && i < libraries->libraryCount; i++) {
        const struct pipeline *library = object_find(pipeline->device, KIND_PIPELINE, libraries->pLibraries[i]);
        if (library && !pipeline_add_part(pipeline, library))
            return false;
    }
    return true;
}

static bool some_library_needs_app_bytes(struct device *device, const VkPipelineLibraryCreateInfoKHR *libraries)
{
    for (uint32_t i = 0; libraries && i < libraries->libraryCount; i++) {
        const struct pipeline *library = object_find(device, KIND_PIPELINE, libraries->pLibraries[i]);
        if (library && library->program.needs_app_bytes)
            return true;
    }
    return false;
}

// Edits the info that was outlined. False when memory runs out.
static bool link_twins(struct batch *batch, const struct outline *outline)
{
    const VkPipelineLibraryCreateInfoKHR *given = outline->libraries;
    if (!given || !given->libraryCount)
        return true;
    VkPipeline *handles = arena_copy(&batch->arena, given->pLibraries, given->libraryCount, sizeof(VkPipeline));
    VkPipelineLibraryCreateInfoKHR *edited = outline->graphics
                                                 ? chain_edit(&batch->arena, &outline->graphics->pNext, given->sType)
                                                 : arena_copy(&batch->arena, given, 1, sizeof(*given));
    if (!handles || !edited)
        return false;
    for (uint32_t i = 0; i < given->libraryCount; i++) {
        const struct pipeline *library = object_find(batch->device, KIND_PIPELINE, handles[i]);
        if (library && library->twin)
            handles[i] = library->twin;
    }
    edited->pLibraries = handles;
    if (outline->ray_tracing)
        outline->ray_tracing->pLibraryInfo = edited;
    return true;
}

// Edits `info`, a copy of the app's. False when memory runs out.
static bool make_plan(struct batch *batch, void *info, const char *refusal, struct plan *plan)
{
    static const struct layout no_layout;
    struct device *device = batch->device;
    struct outline outline = batch->outline(info, &batch->arena);
    plan->pipeline = pipeline_create(device, VK_OBJECT_TYPE_PIPELINE);
    plan->stages = arena_new(&batch->arena, struct stage, outline.stage_count);
    plan->inline_modules = arena_new(&batch->arena, struct module *, outline.stage_count);
    plan->driver_modules = arena_new(&batch->arena, VkShaderModule, outline.stage_count);
    if (!outline.stages || !plan->pipeline || !plan->stages || !plan->inline_modules || !plan->driver_modules)
        return false;
    const VkPipelineBinaryInfoKHR *binaries = chain_find(outline.chain, VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR);
    if (binaries && binaries->binaryCount) {
        const struct pipeline *origin = binaries_origin(device, binaries);
        if (origin)
            return pipeline_add_part(plan->pipeline, origin);
        refusal = "it was loaded from a pipeline binary that this device did not make";
    }
    plan->stage_count = outline.stage_count;

    const struct layout *layout = object_find(device, KIND_PIPELINE_LAYOUT, outline.layout);
    struct surroundings surroundings = {layout ? layout : &no_layout, wide_flags(outline.chain, outline.flags),
                                        outline.chain, chained_name(outline.chain)};
    surroundings.can_have_twin = !(surroundings.flags & FLAGS_THAT_FORBID_A_TWIN) && outline.has_no_group_handles &&
                                 !device->features.generated_commands_nv &&
                                 !(outline.libraries && outline.libraries->libraryCount);
    for (uint32_t i = 0; i < plan->stage_count; i++)
        read_stage(device, &outline.stages[i], &plan->stages[i], &plan->inline_modules[i]);
    if (!refusal && surroundings.flags & VK_PIPELINE_CREATE_2_INDIRECT_BINDABLE_BIT_NV)
        refusal = "its pipeline is bound by VK_NV_device_generated_commands";
    if (!refusal && some_library_needs_app_bytes(device, outline.libraries))
        refusal = beside_unchecked_stage;
    bool may_give_way =
        surroundings.flags & VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR && app_may_use_channel(device, &surroundings);
    bool is_fixed =
        surroundings.flags & FLAGS_THAT_FIX_A_LIBRARY || (outline.ray_tracing && device->features.library_handles);
    if (!refusal && may_give_way && is_fixed)
        refusal = "its library cannot be made twice, and may use the last 16 bytes of push constants";

    struct program *program = &plan->pipeline->program;
    stages_prepare(device, &surroundings, plan->stages, plan->stage_count, refusal, program);
    for (uint32_t i = 0; i < plan->stage_count; i++)
        if (!pipeline_add_stage(plan->pipeline, &plan->stages[i]) ||
            !edit_stage(batch, &plan->stages[i], &outline.stages[i], &plan->driver_modules[i]))
            return false;
    if (!add_libraries(plan->pipeline, outline.libraries))
        return false;
    program->needs_app_bytes |= may_give_way && is_fixed && program->uses_channel;
    if (program_needs_twins(program)) {
        program_use_twins(program);
        plan->displaced_stages = plan->pipeline->stages.count;
        if (!link_twins(batch, &outline))
            return false;
    }
    plan->needs_twin = program->shuns_generated || (may_give_way && program->uses_channel);
    if (outline.graphics)
        draw_traits_finish(device, &plan->pipeline->draws, outline.graphics, outline.gives_vertex_input);
    return true;
}

static VkResult make_twin(struct batch *batch, uint32_t index, struct pipeline *pipeline)
{
    void *info = arena_copy(&batch->arena, (const char *)batch->infos + index * batch->info_size, 1, batch->info_size);
    struct outline outline = info ? batch->outline(info, &batch->arena) : (struct outline){};
    if (!outline.stages || !link_twins(batch, &outline))
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    return batch->create(&(struct batch){batch->device, batch->cache, 1, .handles = &pipeline->twin}, info);
}

static bool track(struct device *device, struct plan *plan, VkPipeline handle)
{
    plan->pipeline->object.handle = (uint64_t)handle;
    struct pipeline *tracked = object_add(device, KIND_PIPELINE, handle, plan->pipeline);
    if (tracked == plan->pipeline)
        plan->pipeline = nullptr;
    for (uint32_t i = 0; tracked && i < plan->stage_count; i++)
        stage_count(device, &plan->stages[i]);
    for (uint32_t i = 0; tracked && i < plan->displaced_stages; i++)
        report_shader_unchecked(device->report, beside_unchecked_stage);
    return tracked;
}

static void free_plan(struct device *device, struct plan *plan)
{
    for (uint32_t i = 0; i < plan->stage_count; i++) {
        if (plan->driver_modules[i])
            device->next.DestroyShaderModule(device->handle, plan->driver_modules[i], nullptr);
        module_close(plan->inline_modules[i]);
    }
    pipeline_free(plan->pipeline);
}

static void discard(const struct batch *batch, uint32_t index)
{
    batch->device->next.DestroyPipeline(batch->device->handle, batch->handles[index], batch->allocator);
    batch->handles[index] = VK_NULL_HANDLE;
}

static VkResult keep(struct batch *batch, uint32_t index, struct plan *plan)
{
    VkResult result = plan->needs_twin ? make_twin(batch, index, plan->pipeline) : VK_SUCCESS;
    return result != VK_SUCCESS || track(batch->device, plan, batch->handles[index]) ? result
                                                                                     : VK_ERROR_OUT_OF_HOST_MEMORY;
}

// A batch that fails with instrumented code leaves no pipeline behind.
static VkResult attempt(struct batch *batch, const char *refusal)
{
    memset(batch->handles, 0, batch->count * sizeof(VkPipeline));
    char *infos = arena_copy(&batch->arena, batch->infos, batch->count, batch->info_size);
    struct plan *plans = arena_new(&batch->arena, struct plan, batch->count);
    if (!infos || !plans)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    bool is_planned = true;
    for (uint32_t i = 0; i < batch->count && is_planned; i++)
        is_planned = make_plan(batch, infos + i * batch->info_size, refusal, &plans[i]);

    VkResult result = is_planned ? batch->create(batch, infos) : VK_ERROR_OUT_OF_HOST_MEMORY;
    bool keeps_pipelines = result >= 0 || refusal;
    for (uint32_t i = 0; i < batch->count; i++) {
        VkResult kept = !batch->handles[i] ? VK_SUCCESS : keeps_pipelines ? keep(batch, i, &plans[i]) : result;
        if (kept != VK_SUCCESS) {
            discard(batch, i);
            result = result < 0 ? result : kept;
        }
        free_plan(batch->device, &plans[i]);
    }
    return result;
}

static bool made_none(const struct batch *batch)
{
    for (uint32_t i = 0; i < batch->count; i++)
        if (batch->handles[i])
            return false;
    return true;
}

static VkResult create_pipelines(struct batch *batch)
{
    VkResult result = attempt(batch, nullptr);
    if (result < 0 && made_none(batch))
        result = attempt(batch, "its pipeline could not be made with instrumented code");
    arena_free(&batch->arena);
    reporter_flush(batch->device->instance->reporter, FLUSH_TO_APP);
    return result;
}

static struct outline outline_compute(void *value, struct arena *)
{
    VkComputePipelineCreateInfo *info = value;
    return (struct outline){info->pNext, info->flags, info->layout, nullptr, &info->stage, 1, true};
}

static VkResult create_compute(const struct batch *batch, const void *infos)
{
    return batch->device->next.CreateComputePipelines(batch->device->handle, batch->cache, batch->count, infos,
                                                      batch->allocator, batch->handles);
}

HOOK(VkResult, CreateComputePipelines, VkDevice handle, VkPipelineCache pipelineCache, uint32_t createInfoCount,
     const VkComputePipelineCreateInfo *pCreateInfos, const VkAllocationCallbacks *pAllocator, VkPipeline *pPipelines)
{
    return create_pipelines(&(struct batch){device_of(handle), pipelineCache, createInfoCount, pCreateInfos,
                                            sizeof(*pCreateInfos), pAllocator, pPipelines, outline_compute,
                                            create_compute});
}

static void copy_stages(struct outline *outline, const VkPipelineShaderStageCreateInfo **stages, uint32_t count,
                        struct arena *arena)
{
    outline->stage_count = count;
    outline->stages = arena_copy(arena, *stages, count, sizeof(**stages));
    if (count)
        *stages = outline->stages;
}

static struct outline outline_graphics(void *value, struct arena *arena)
{
    VkGraphicsPipelineCreateInfo *info = value;
    struct outline outline = {info->pNext, info->flags, info->layout,
                              chain_find(info->pNext, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR)};

    // The stages are ignored, and may be garbage, unless this info gives a part of the pipeline that has shaders.
    const VkGraphicsPipelineLibraryCreateInfoEXT *parts =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT);
    bool is_whole = !(wide_flags(info->pNext, info->flags) & VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR) &&
                    !(outline.libraries && outline.libraries->libraryCount);
    bool has_shaders = parts ? parts->flags & (VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT |
                                               VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT)
                             : is_whole;
    outline.has_no_group_handles = true;
    outline.graphics = info;
    outline.gives_vertex_input =
        parts ? parts->flags & VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT : is_whole;
    copy_stages(&outline, &info->pStages, has_shaders ? info->stageCount : 0, arena);
    return outline;
}

static VkResult create_graphics(const struct batch *batch, const void *infos)
{
    return batch->device->next.CreateGraphicsPipelines(batch->device->handle, batch->cache, batch->count, infos,
                                                       batch->allocator, batch->handles);
}

HOOK(VkResult, CreateGraphicsPipelines, VkDevice handle, VkPipelineCache pipelineCache, uint32_t createInfoCount,
     const VkGraphicsPipelineCreateInfo *pCreateInfos, const VkAllocationCallbacks *pAllocator, VkPipeline *pPipelines)
{
    return create_pipelines(&(struct batch){device_of(handle), pipelineCache, createInfoCount, pCreateInfos,
                                            sizeof(*pCreateInfos), pAllocator, pPipelines, outline_graphics,
                                            create_graphics});
}

static struct outline outline_ray_tracing(void *value, struct arena *arena)
{
    VkRayTracingPipelineCreateInfoKHR *info = value;
    struct outline outline = {info->pNext, info->flags, info->layout, info->pLibraryInfo, .ray_tracing = info};
    copy_stages(&outline, &info->pStages, info->stageCount, arena);
    return outline;
}

// Never deferred, as an implementation is free to choose: the edited infos then need not outlive the call.
static VkResult create_ray_tracing(const struct batch *batch, const void *infos)
{
    return batch->device->next.CreateRayTracingPipelinesKHR(batch->device->handle, VK_NULL_HANDLE, batch->cache,
                                                            batch->count, infos, batch->allocator, batch->handles);
}

HOOK(VkResult, CreateRayTracingPipelinesKHR, VkDevice handle, VkDeferredOperationKHR deferredOperation,
     VkPipelineCache pipelineCache, uint32_t createInfoCount, const VkRayTracingPipelineCreateInfoKHR *pCreateInfos,
     const VkAllocationCallbacks *pAllocator, VkPipeline *pPipelines)
{
    VkResult result = create_pipelines(&(struct batch){device_of(handle), pipelineCache, createInfoCount, pCreateInfos,
                                                       sizeof(*pCreateInfos), pAllocator, pPipelines,
                                                       outline_ray_tracing, create_ray_tracing});
    return result == VK_SUCCESS && deferredOperation ? VK_OPERATION_NOT_DEFERRED_KHR : result;
}

static struct outline outline_ray_tracing_nv(void *value, struct arena *arena)
{
    VkRayTracingPipelineCreateInfoNV *info = value;
    struct outline outline = {info->pNext, info->flags, info->layout};
    copy_stages(&outline, &info->pStages, info->stageCount, arena);
    return outline;
}

static VkResult create_ray_tracing_nv(const struct batch *batch, const void *infos)
{
    return batch->device->next.CreateRayTracingPipelinesNV(batch->device->handle, batch->cache, batch->count, infos,
                                                           batch->allocator, batch->handles);
}

HOOK(VkResult, CreateRayTracingPipelinesNV, VkDevice handle, VkPipelineCache pipelineCache, uint32_t createInfoCount,
     const VkRayTracingPipelineCreateInfoNV *pCreateInfos, const VkAllocationCallbacks *pAllocator,
     VkPipeline *pPipelines)
{
    return create_pipelines(&(struct batch){device_of(handle), pipelineCache, createInfoCount, pCreateInfos,
                                            sizeof(*pCreateInfos), pAllocator, pPipelines, outline_ray_tracing_nv,
                                            create_ray_tracing_nv});
}

HOOK(VkResult, CreateExecutionGraphPipelinesAMDX, VkDevice handle, VkPipelineCache pipelineCache,
     uint32_t createInfoCount, const VkExecutionGraphPipelineCreateInfoAMDX *pCreateInfos,
     const VkAllocationCallbacks *pAllocator, VkPipeline *pPipelines)
{
    struct device *device = device_of(handle);
    for (uint32_t i = 0; i < createInfoCount; i++)
        for (uint32_t stage = 0; stage < pCreateInfos[i].stageCount; stage++)
            report_shader_unchecked(device->report, "execution graphs are not supported");
    return device->next.CreateExecutionGraphPipelinesAMDX(handle, pipelineCache, createInfoCount, pCreateInfos,
                                                          pAllocator, pPipelines);
}
