// Shader objects. The binary that the layer gives an app is the shader's SPIR-V with what else is needed to make it
// again, so that it is checked under the settings of the run that loads it.
#include "layer/chain.h"
#include "layer/pipeline.h"

#include <string.h>

// Followed by the specialization entries, their data, the entry point's name, padding to 8 bytes, and the code.
struct binary_head {
    char magic[16];
    uint64_t size; // of the whole binary
    uint64_t code_offset;
    uint64_t data_size;
    uint64_t entry_count;
};

static const char binary_magic[16] = "vksan shader 1";

struct plan {
    struct pipeline *shader;
    struct stage stage;
    VkShaderCreateInfoEXT plain; // with the app's code
    bool needs_twin;
};

static bool is_own_binary(const VkShaderCreateInfoEXT *info)
{
    return info->codeType == VK_SHADER_CODE_TYPE_BINARY_EXT && info->codeSize >= sizeof(struct binary_head) &&
           memcmp(info->pCode, binary_magic, sizeof(binary_magic)) == 0;
}

// Turns an info that has one of the layer's binaries into one with SPIR-V. False if the binary is damaged.
static bool unpack(VkShaderCreateInfoEXT *info, VkSpecializationInfo *values)
{
    const struct binary_head *head = info->pCode;
    if (head->size > info->codeSize || head->code_offset > head->size || head->code_offset % 8 ||
        head->data_size > head->size || head->entry_count > head->size)
        return false;
    const char *bytes = info->pCode;
    uint64_t data_offset = sizeof(*head) + head->entry_count * sizeof(VkSpecializationMapEntry);
    uint64_t name_offset = data_offset + head->data_size;
    if (name_offset >= head->code_offset || bytes[head->code_offset - 1])
        return false;
    *values = (VkSpecializationInfo){(uint32_t)head->entry_count, (const void *)(head + 1), head->data_size,
                                     bytes + data_offset};
    for (const VkSpecializationMapEntry *entry = values->pMapEntries;
         entry < values->pMapEntries + values->mapEntryCount; entry++)
        if (entry->size > values->dataSize || entry->offset > values->dataSize - entry->size)
            return false;

    info->codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT;
    info->pCode = bytes + head->code_offset;
    info->codeSize = head->size - head->code_offset;
    info->pName = bytes + name_offset;
    info->pSpecializationInfo = values->mapEntryCount ? values : nullptr;
    return true;
}

static char *append(char *at, const void *bytes, size_t size)
{
    if (size)
        memcpy(at, bytes, size);
    return at + size;
}

static bool pack_head(struct pipeline *shader, const VkShaderCreateInfoEXT *info)
{
    VkSpecializationInfo values = info->pSpecializationInfo ? *info->pSpecializationInfo : (VkSpecializationInfo){};
    size_t entries_size = values.mapEntryCount * sizeof(VkSpecializationMapEntry), name_size = strlen(info->pName) + 1;
    size_t size = (sizeof(struct binary_head) + entries_size + values.dataSize + name_size + 7) & ~(size_t)7;
    struct binary_head *head = calloc(1, size);
    if (!head)
        return false;
    *head = (struct binary_head){
        .size = size + shader->source->word_count * sizeof(uint32_t), size, values.dataSize, values.mapEntryCount};
    memcpy(head->magic, binary_magic, sizeof(binary_magic));
    char *at = append((char *)(head + 1), values.pMapEntries, entries_size);
    append(append(at, values.pData, values.dataSize), info->pName, name_size);
    shader->binary_head = head;
    shader->binary_head_size = size;
    return true;
}

static VkPipelineCreateFlags2 binding_flags(const VkShaderCreateInfoEXT *info, const struct layout *layout)
{
    if (info->flags & VK_SHADER_CREATE_DESCRIPTOR_HEAP_BIT_EXT)
        return VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT;
    for (uint32_t i = 0; i < layout->set_count; i++)
        if (layout->sets[i] && layout->sets[i]->is_for_buffers)
            return VK_PIPELINE_CREATE_2_DESCRIPTOR_BUFFER_BIT_EXT;
    return 0;
}

// Edits `info`, a copy of the app's.
static VkResult make_plan(struct device *device, VkShaderCreateInfoEXT *info, const char *refusal, struct arena *arena,
                          struct plan *plan)
{
    VkSpecializationInfo *values = arena_new(arena, VkSpecializationInfo, 1);
    struct pipeline *shader = plan->shader = pipeline_create(device, VK_OBJECT_TYPE_SHADER_EXT);
    if (!values || !shader)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    if (is_own_binary(info) && !unpack(info, values))
        return VK_INCOMPATIBLE_SHADER_BINARY_EXT;

    plan->stage = (struct stage){nullptr, info->stage, info->pName, info->pSpecializationInfo, info->pNext};
    if (info->codeType == VK_SHADER_CODE_TYPE_SPIRV_EXT) {
        plan->stage.module = module_create(device, info->pCode, info->codeSize, nullptr);
        if (!plan->stage.module)
            return VK_ERROR_OUT_OF_HOST_MEMORY;
        shader->source = module_retain(plan->stage.module);
        if (!pack_head(shader, info))
            return VK_ERROR_OUT_OF_HOST_MEMORY;
    } else {
        refusal = "it was loaded from a binary that was saved without the layer";
    }

    struct layout layout = layout_describe(device, info->setLayoutCount, info->pSetLayouts,
                                           info->pushConstantRangeCount, info->pPushConstantRanges);
    struct surroundings surroundings = {&layout, binding_flags(info, &layout)};
    stages_prepare(device, &surroundings, &plan->stage, 1, refusal, &shader->program);
    if (!shader->program.uses_heaps) {
        info->pushConstantRangeCount = 1;
        info->pPushConstantRanges = &device->push_range;
    }
    plan->plain = *info;
    plan->needs_twin = info->stage != VK_SHADER_STAGE_COMPUTE_BIT && shader->program.uses_channel &&
                       app_may_use_channel(device, &surroundings);
    const uint32_t *words;
    if (stage_code(&plan->stage, &words, &info->codeSize))
        info->pCode = words;
    if (!pipeline_add_stage(shader, &plan->stage))
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    draw_traits_finish(device, &shader->draws, nullptr, false);
    return VK_SUCCESS;
}

static bool track(struct device *device, struct plan *plan, VkShaderEXT handle)
{
    plan->shader->object.handle = (uint64_t)handle;
    struct pipeline *tracked = object_add(device, KIND_SHADER_OBJECT, handle, plan->shader);
    if (tracked == plan->shader)
        plan->shader = nullptr;
    if (tracked)
        stage_count(device, &plan->stage);
    return tracked;
}

// Of all or none, since they may be linked.
static VkResult make_twins(struct device *device, uint32_t count, struct plan *plans, struct arena *arena)
{
    bool are_needed = false;
    for (uint32_t i = 0; i < count; i++)
        are_needed |= plans[i].needs_twin;
    if (!are_needed)
        return VK_SUCCESS;
    VkShaderCreateInfoEXT *infos = arena_new(arena, VkShaderCreateInfoEXT, count);
    VkShaderEXT *twins = arena_new(arena, VkShaderEXT, count);
    if (!infos || !twins)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    for (uint32_t i = 0; i < count; i++)
        infos[i] = plans[i].plain;
    VkResult result = device->next.CreateShadersEXT(device->handle, count, infos, nullptr, twins);
    for (uint32_t i = 0; i < count; i++)
        plans[i].shader->twin_object = twins[i];
    return result;
}

// An attempt that fails leaves no shader behind.
static VkResult attempt(struct device *device, uint32_t count, const VkShaderCreateInfoEXT *given, const char *refusal,
                        const VkAllocationCallbacks *allocator, VkShaderEXT *handles)
{
    struct arena arena = {};
    memset(handles, 0, count * sizeof(VkShaderEXT));
    VkShaderCreateInfoEXT *infos = arena_copy(&arena, given, count, sizeof(*given));
    struct plan *plans = arena_new(&arena, struct plan, count);
    VkResult result = infos && plans ? VK_SUCCESS : VK_ERROR_OUT_OF_HOST_MEMORY;
    for (uint32_t i = 0; i < count && result == VK_SUCCESS; i++)
        result = make_plan(device, &infos[i], refusal, &arena, &plans[i]);
    if (result == VK_SUCCESS)
        result = make_twins(device, count, plans, &arena);
    if (result == VK_SUCCESS)
        result = device->next.CreateShadersEXT(device->handle, count, infos, allocator, handles);

    for (uint32_t i = 0; plans && i < count && result >= 0; i++)
        if (handles[i] && !track(device, &plans[i], handles[i]))
            result = VK_ERROR_OUT_OF_HOST_MEMORY;
    for (uint32_t i = 0; plans && i < count; i++) {
        if (result < 0 && handles[i]) {
            pipeline_free(object_remove(device, KIND_SHADER_OBJECT, handles[i]));
            device->next.DestroyShaderEXT(device->handle, handles[i], allocator);
            handles[i] = VK_NULL_HANDLE;
        }
        module_close(plans[i].stage.module);
        pipeline_free(plans[i].shader);
    }
    arena_free(&arena);
    return result;
}

HOOK(VkResult, CreateShadersEXT, VkDevice handle, uint32_t createInfoCount, const VkShaderCreateInfoEXT *pCreateInfos,
     const VkAllocationCallbacks *pAllocator, VkShaderEXT *pShaders)
{
    struct device *device = device_of(handle);
    VkResult result = attempt(device, createInfoCount, pCreateInfos, nullptr, pAllocator, pShaders);
    if (result < 0)
        result = attempt(device, createInfoCount, pCreateInfos, "it could not be made with instrumented code",
                         pAllocator, pShaders);
    reporter_flush(device->instance->reporter, FLUSH_TO_APP);
    return result;
}

HOOK(void, DestroyShaderEXT, VkDevice handle, VkShaderEXT shader, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = device_of(handle);
    findings_poll(device);
    pipeline_free(object_remove(device, KIND_SHADER_OBJECT, shader));
    device->next.DestroyShaderEXT(handle, shader, pAllocator);
}

HOOK(VkResult, GetShaderBinaryDataEXT, VkDevice handle, VkShaderEXT shader, size_t *pDataSize, void *pData)
{
    struct device *device = device_of(handle);
    const struct pipeline *tracked = object_find(device, KIND_SHADER_OBJECT, shader);
    if (!tracked || !tracked->source)
        return device->next.GetShaderBinaryDataEXT(handle, shader, pDataSize, pData);
    size_t code_size = tracked->source->word_count * sizeof(uint32_t), size = tracked->binary_head_size + code_size;
    if (pData && *pDataSize < size) {
        *pDataSize = 0;
        return VK_INCOMPLETE;
    }
    if (pData)
        append(append(pData, tracked->binary_head, tracked->binary_head_size), tracked->source->words, code_size);
    *pDataSize = size;
    return VK_SUCCESS;
}

// Tells apps that binaries saved with the layer and without it do not mix.
HOOK(void, GetPhysicalDeviceProperties2, VkPhysicalDevice physicalDevice, VkPhysicalDeviceProperties2 *pProperties)
{
    instance_of(physicalDevice)->next.GetPhysicalDeviceProperties2(physicalDevice, pProperties);
    VkPhysicalDeviceShaderObjectPropertiesEXT *objects =
        (void *)chain_find(pProperties->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_PROPERTIES_EXT);
    if (objects)
        memcpy(objects->shaderBinaryUUID, binary_magic, VK_UUID_SIZE);
}
