#include "harness/features.h"

#include <spirv/unified1/spirv.h>
#include <string.h>

struct extension {
    const char *name;
    uint32_t core_version;
    const char *needs;
};

struct feature {
    const char *name;
    VkStructureType type;
    size_t size, offset;
    uint32_t core_version;
    const char *extension;
};

struct capability {
    uint32_t number;
    const char *choices;
};

struct spirv_extension {
    const char *name;
    uint32_t core_version;
    const char *choices;
};

// clang-format off
#define FEATURE(name, structure, type, version, extension) \
    {#name, type, sizeof(structure), offsetof(structure, name), version, extension}
#define FEATURE_1_0(name) \
    {#name, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, sizeof(VkPhysicalDeviceFeatures2), \
     offsetof(VkPhysicalDeviceFeatures2, features.name), 0, nullptr}
// clang-format on

#include "generated/harness_features.h"

struct request {
    struct gpu *gpu;
    VkExtensionProperties *offered;
    uint32_t offered_count;
    VkPhysicalDeviceFeatures2 chain;
};

bool gpu_has(const struct gpu *gpu, const char *feature_or_extension)
{
    const struct names *names = strncmp(feature_or_extension, "VK_", 3) ? &gpu->features : &gpu->extensions;
    for (uint32_t i = 0; i < names->count; i++)
        if (!strcmp(names->items[i], feature_or_extension))
            return true;
    return false;
}

static const struct extension *find_extension(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(extension_table); i++)
        if (!strcmp(extension_table[i].name, name))
            return &extension_table[i];
    return nullptr;
}

// Each part of `list` in turn. `*rest` starts as nullptr.
static char *next_part(const char *list, const char *separators, char **rest)
{
    return strtok_r(*rest ? nullptr : lasting_printf("%s", list), separators, rest);
}

static bool is_offered(const struct request *request, const char *extension)
{
    for (uint32_t i = 0; i < request->offered_count; i++)
        if (!strcmp(request->offered[i].extensionName, extension))
            return true;
    return false;
}

static bool enable_extension(struct request *request, const char *name)
{
    struct gpu *gpu = request->gpu;
    if (!is_offered(request, name))
        return false;
    if (gpu_has(gpu, name))
        return true;
    array_push(&lasting, &gpu->extensions, name);
    const struct extension *extension = find_extension(name);
    for (char *rest = nullptr, *need; extension && (need = next_part(extension->needs, " ", &rest));)
        if (find_extension(need)->core_version > gpu->api_version)
            enable_extension(request, need);
    return true;
}

static VkBool32 *feature_bit(void *structure, const struct feature *feature)
{
    return (VkBool32 *)((char *)structure + feature->offset);
}

// The structure of `feature` in `chain`, added if it was not there.
static void *structure_in(VkPhysicalDeviceFeatures2 *chain, const struct feature *feature)
{
    VkBaseOutStructure *link = (VkBaseOutStructure *)chain;
    while (link->sType != feature->type) {
        if (!link->pNext) {
            link->pNext = lasting_alloc(1, feature->size);
            link->pNext->sType = feature->type;
        }
        link = link->pNext;
    }
    return link;
}

static bool is_supported(const struct request *request, const struct feature *feature)
{
    const struct gpu *gpu = request->gpu;
    if (feature->extension ? !is_offered(request, feature->extension) : feature->core_version > gpu->api_version)
        return false;
    VkPhysicalDeviceFeatures2 query = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    void *structure = structure_in(&query, feature);
    const char *function =
        gpu->api_version < VK_API_VERSION_1_1 ? "vkGetPhysicalDeviceFeatures2KHR" : "vkGetPhysicalDeviceFeatures2";
    ((PFN_vkGetPhysicalDeviceFeatures2)vkGetInstanceProcAddr(gpu->instance, function))(gpu->physical, &query);
    return *feature_bit(structure, feature);
}

static bool enable_feature(struct request *request, const char *name)
{
    for (const struct feature *feature = feature_table; feature < feature_table + COUNT_OF(feature_table); feature++) {
        if (strcmp(feature->name, name) != 0 || !is_supported(request, feature))
            continue;
        if (feature->extension)
            enable_extension(request, feature->extension);
        *feature_bit(structure_in(&request->chain, feature), feature) = VK_TRUE;
        array_push(&lasting, &request->gpu->features, name);
        return true;
    }
    return false;
}

static void enable_any(struct request *request, const char *choices)
{
    bool is_optional = *choices == '?', found = false;
    for (char *rest = nullptr, *name; (name = next_part(choices + is_optional, "|", &rest));)
        found |= strncmp(name, "VK_", 3) ? enable_feature(request, name) : enable_extension(request, name);
    if (!found && !is_optional && !request->gpu->missing)
        request->gpu->missing = choices;
}

// A misspelt name would otherwise skip its test for ever.
static void check_spelling(const char *needs)
{
    for (char *rest = nullptr, *name; (name = next_part(needs, " |?", &rest));) {
        bool is_known = find_extension(name);
        for (size_t i = 0; i < COUNT_OF(feature_table); i++)
            is_known |= !strcmp(feature_table[i].name, name);
        if (!is_known)
            fail("%s is no Vulkan feature, and no KHR or EXT device extension", name);
    }
}

static void enable_for_shader(struct request *request, const struct shader *shader)
{
    const uint32_t *end = shader->words + shader->size / 4;
    for (const uint32_t *at = shader->words + 5; at < end && *at >> 16; at += *at >> 16) {
        SpvOp op = *at & 0xFFFF;
        for (size_t i = 0; op == SpvOpCapability && i < COUNT_OF(capability_table); i++)
            if (capability_table[i].number == at[1])
                enable_any(request, capability_table[i].choices);
        for (size_t i = 0; op == SpvOpExtension && i < COUNT_OF(spirv_extension_table); i++) {
            const struct spirv_extension *extension = &spirv_extension_table[i];
            if (!strcmp(extension->name, (const char *)(at + 1)) && extension->core_version > request->gpu->api_version)
                enable_any(request, extension->choices);
        }
        if (op == SpvOpExecutionModeId && at[2] == SpvExecutionModeLocalSizeId)
            enable_any(request, "maintenance4");
    }
    if (shader->stage == VK_SHADER_STAGE_TASK_BIT_EXT)
        enable_any(request, "taskShader");
    if (shader->stage == VK_SHADER_STAGE_MESH_BIT_EXT)
        enable_any(request, "meshShader");
}

bool create_device(struct gpu *gpu, const struct gpu_options *options)
{
    struct request request = {gpu, .chain = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2}};
    VK_OK(vkEnumerateDeviceExtensionProperties(gpu->physical, nullptr, &request.offered_count, nullptr));
    request.offered = lasting_new(VkExtensionProperties, request.offered_count);
    VK_OK(vkEnumerateDeviceExtensionProperties(gpu->physical, nullptr, &request.offered_count, request.offered));

    const char *needs = options->needs ? options->needs : "";
    check_spelling(needs);
    for (char *rest = nullptr, *choices; (choices = next_part(needs, " ", &rest));)
        enable_any(&request, choices);
    for (uint32_t i = 0; i < options->shader_count; i++)
        enable_for_shader(&request, &options->shaders[i]);
    if (gpu_has(gpu, "variablePointers"))
        enable_any(&request, "variablePointersStorageBuffer");
    if (gpu_has(gpu, "rayTracingPipeline") || gpu_has(gpu, "rayQuery"))
        enable_any(&request, "accelerationStructure");
    if (gpu_has(gpu, "accelerationStructure"))
        enable_any(&request, "bufferDeviceAddress");
    if (gpu->missing)
        return false;

    // Apps that need only the first features pass them the first way.
    bool is_chained = request.chain.pNext;
    VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = gpu->family,
                                     .queueCount = 1, .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = is_chained ? &request.chain : nullptr,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = gpu->extensions.count,
                               .ppEnabledExtensionNames = gpu->extensions.items,
                               .pEnabledFeatures = is_chained ? nullptr : &request.chain.features};
    if (options->device_next) {
        options->device_next->pNext = info.pNext;
        info.pNext = options->device_next;
    }
    VK_OK(vkCreateDevice(gpu->physical, &info, nullptr, &gpu->device));
    return true;
}
