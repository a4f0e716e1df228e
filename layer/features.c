#include "layer/features.h"

#include "layer/chain.h"

#include <string.h>

#define SWIFTSHADER_VENDOR 0x1AE0

struct request {
    struct features *features;
    const struct functions *next;
    VkPhysicalDevice physical_device;
    VkDeviceCreateInfo *info;
    struct arena *arena; // escapes when memory runs out
};

// A feature lies in the struct of the version that made it core, or in its extension's; a chain never has both.
struct feature {
    VkStructureType core_type;
    size_t core_offset;
    VkStructureType own_type;
    size_t own_offset, own_size;
};

#define FEATURE(major, minor, own_type, own_struct, name)                                                              \
    ((struct feature){VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_##major##_##minor##_FEATURES,                           \
                      offsetof(VkPhysicalDeviceVulkan##major##minor##Features, name),                                  \
                      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##own_type##_FEATURES,                                         \
                      offsetof(VkPhysicalDevice##own_struct##Features, name),                                          \
                      sizeof(VkPhysicalDevice##own_struct##Features)})
#define DEVICE_ADDRESS FEATURE(1, 2, BUFFER_DEVICE_ADDRESS, BufferDeviceAddress, bufferDeviceAddress)

static bool flag_is_set(const void *chain, VkStructureType type, size_t offset)
{
    const char *found = chain_find(chain, type);
    return found && *(const VkBool32 *)(found + offset);
}

#define APP_ENABLES(request, type, struct_name, name)                                                                  \
    flag_is_set((request)->info->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##type,                                      \
                offsetof(VkPhysicalDevice##struct_name, name))

static bool is_enabled(const struct request *request, struct feature feature)
{
    return flag_is_set(request->info->pNext, feature.core_type, feature.core_offset) ||
           flag_is_set(request->info->pNext, feature.own_type, feature.own_offset);
}

static bool enable_if_supported(struct request *request, struct feature feature)
{
    VkBaseOutStructure *own = arena_alloc(request->arena, 1, feature.own_size);
    own->sType = feature.own_type;
    VkPhysicalDeviceFeatures2 query = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, own};
    request->next->GetPhysicalDeviceFeatures2(request->physical_device, &query);
    if (!flag_is_set(own, feature.own_type, feature.own_offset))
        return false;

    const void **chain = &request->info->pNext;
    if (!chain_find(*chain, feature.core_type) && !chain_find(*chain, feature.own_type)) {
        memset(own, 0, feature.own_size);
        *own = (VkBaseOutStructure){feature.own_type, (void *)*chain};
        *chain = own;
    }
    bool is_core = chain_find(*chain, feature.core_type);
    char *edited = chain_edit(request->arena, chain, is_core ? feature.core_type : feature.own_type);
    if (edited)
        *(VkBool32 *)(edited + (is_core ? feature.core_offset : feature.own_offset)) = VK_TRUE;
    return edited;
}

static bool has_extension(const VkDeviceCreateInfo *info, const char *name)
{
    for (uint32_t i = 0; i < info->enabledExtensionCount; i++)
        if (strcmp(info->ppEnabledExtensionNames[i], name) == 0)
            return true;
    return false;
}

static bool add_extension_if_supported(struct request *request, const char *name)
{
    VkDeviceCreateInfo *info = request->info;
    if (has_extension(info, name))
        return true;
    uint32_t count = 0;
    request->next->EnumerateDeviceExtensionProperties(request->physical_device, nullptr, &count, nullptr);
    VkExtensionProperties *supported = arena_new(request->arena, VkExtensionProperties, count);
    request->next->EnumerateDeviceExtensionProperties(request->physical_device, nullptr, &count, supported);
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(supported[i].extensionName, name) != 0)
            continue;
        const char **names = arena_new(request->arena, const char *, info->enabledExtensionCount + 1);
        for (uint32_t j = 0; j < info->enabledExtensionCount; j++)
            names[j] = info->ppEnabledExtensionNames[j];
        names[info->enabledExtensionCount++] = name;
        info->ppEnabledExtensionNames = names;
        return true;
    }
    return false;
}

static const char *enable_addresses(struct request *request)
{
    uint32_t version = request->features->version;
    if (has_extension(request->info, VK_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME))
        return "the app uses VK_EXT_buffer_device_address, which excludes the core feature";
    if (request->features->device_group)
        return "the device is a group of several";
    if (request->features->inherits_state)
        return "the app's command buffers inherit state from one another";
    bool is_offered =
        version >= VK_API_VERSION_1_2 ||
        (version >= VK_API_VERSION_1_1 && add_extension_if_supported(request, "VK_KHR_buffer_device_address"));
    return is_offered && enable_if_supported(request, DEVICE_ADDRESS) ? nullptr
                                                                      : "the device has no buffer device address";
}

// A push block that is moved to memory keeps its narrow members.
static void enable_narrow_storage(struct request *request)
{
    if (is_enabled(request, FEATURE(1, 1, 16BIT_STORAGE, 16BitStorage, storagePushConstant16)))
        enable_if_supported(request, FEATURE(1, 1, 16BIT_STORAGE, 16BitStorage, storageBuffer16BitAccess));
    if (is_enabled(request, FEATURE(1, 2, 8BIT_STORAGE, 8BitStorage, storagePushConstant8)))
        enable_if_supported(request, FEATURE(1, 2, 8BIT_STORAGE, 8BitStorage, storageBuffer8BitAccess));
}

static VkPhysicalDeviceFeatures *edit_basic_features(struct request *request)
{
    VkDeviceCreateInfo *info = request->info;
    if (chain_find(info->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2)) {
        VkPhysicalDeviceFeatures2 *chained =
            chain_edit(request->arena, &info->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2);
        if (!chained)
            longjmp(*request->arena->escape, 1);
        return &chained->features;
    }
    VkPhysicalDeviceFeatures *basic = arena_new(request->arena, VkPhysicalDeviceFeatures, 1);
    if (info->pEnabledFeatures)
        *basic = *info->pEnabledFeatures;
    info->pEnabledFeatures = basic;
    return basic;
}

#define UPDATE_AFTER_BIND(kind)                                                                                        \
    FEATURE(1, 2, DESCRIPTOR_INDEXING, DescriptorIndexing, descriptorBinding##kind##UpdateAfterBind)

// SwiftShader does not allow robustness together with any of these.
static bool updates_buffers_after_bind(const struct request *request)
{
    return is_enabled(request, UPDATE_AFTER_BIND(UniformBuffer)) ||
           is_enabled(request, UPDATE_AFTER_BIND(StorageBuffer)) ||
           is_enabled(request, UPDATE_AFTER_BIND(UniformTexelBuffer)) ||
           is_enabled(request, UPDATE_AFTER_BIND(StorageTexelBuffer));
}

static void enable_stores(struct request *request)
{
    VkPhysicalDeviceFeatures supported, *enabled = edit_basic_features(request);
    request->next->GetPhysicalDeviceFeatures(request->physical_device, &supported);
    enabled->vertexPipelineStoresAndAtomics |= supported.vertexPipelineStoresAndAtomics;
    enabled->fragmentStoresAndAtomics |= supported.fragmentStoresAndAtomics;

    struct features *features = request->features;
    features->robust_buffers = enabled->robustBufferAccess;
    // Without robustness SwiftShader reads a constant offset even under a false branch, through a bad descriptor too.
    VkPhysicalDeviceProperties properties;
    request->next->GetPhysicalDeviceProperties(request->physical_device, &properties);
    enabled->robustBufferAccess |= properties.vendorID == SWIFTSHADER_VENDOR && supported.robustBufferAccess &&
                                   !updates_buffers_after_bind(request);

    features->storing_stages = VK_SHADER_STAGE_ALL;
    if (!supported.vertexPipelineStoresAndAtomics)
        features->storing_stages &= ~(VK_SHADER_STAGE_ALL_GRAPHICS & ~VK_SHADER_STAGE_FRAGMENT_BIT);
    if (!supported.fragmentStoresAndAtomics)
        features->storing_stages &= ~VK_SHADER_STAGE_FRAGMENT_BIT;
}

static void read_app_choices(const struct request *request)
{
    struct features *features = request->features;
    const VkDeviceCreateInfo *info = request->info;
    features->app_uses_addresses = is_enabled(request, DEVICE_ADDRESS);
    features->null_descriptors =
        APP_ENABLES(request, ROBUSTNESS_2_FEATURES_KHR, Robustness2FeaturesKHR, nullDescriptor);
    features->robust_cooperative_matrices = APP_ENABLES(
        request, COOPERATIVE_MATRIX_FEATURES_KHR, CooperativeMatrixFeaturesKHR, cooperativeMatrixRobustBufferAccess);
    features->generated_commands_nv = APP_ENABLES(request, DEVICE_GENERATED_COMMANDS_FEATURES_NV,
                                                  DeviceGeneratedCommandsFeaturesNV, deviceGeneratedCommands);
    features->generated_commands =
        features->generated_commands_nv || APP_ENABLES(request, DEVICE_GENERATED_COMMANDS_FEATURES_EXT,
                                                       DeviceGeneratedCommandsFeaturesEXT, deviceGeneratedCommands);
    features->opaque_sets = APP_ENABLES(request, DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE,
                                        DescriptorSetHostMappingFeaturesVALVE, descriptorSetHostMapping) ||
                            APP_ENABLES(request, PER_STAGE_DESCRIPTOR_SET_FEATURES_NV, PerStageDescriptorSetFeaturesNV,
                                        perStageDescriptorSet);
    features->library_handles = APP_ENABLES(request, PIPELINE_LIBRARY_GROUP_HANDLES_FEATURES_EXT,
                                            PipelineLibraryGroupHandlesFeaturesEXT, pipelineLibraryGroupHandles);
    features->inherits_state = APP_ENABLES(request, COMMAND_BUFFER_INHERITANCE_FEATURES_NV,
                                           CommandBufferInheritanceFeaturesNV, commandBufferInheritance);
    for (uint32_t i = 0; i < info->queueCreateInfoCount; i++)
        features->protected_queues |= info->pQueueCreateInfos[i].flags & VK_DEVICE_QUEUE_CREATE_PROTECTED_BIT;
    const VkDeviceGroupDeviceCreateInfo *group =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_DEVICE_GROUP_DEVICE_CREATE_INFO);
    features->device_group = group && group->physicalDeviceCount > 1;
}

// `properties` stays zeroed if its extension is not enabled.
static void query(const struct request *request, const char *extension, VkStructureType type, void *properties)
{
    ((VkBaseOutStructure *)properties)->sType = type;
    VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, properties};
    if (request->features->version >= VK_API_VERSION_1_1 && (!extension || has_extension(request->info, extension)))
        request->next->GetPhysicalDeviceProperties2(request->physical_device, &all);
}

static void read_limits(const struct request *request)
{
    struct features *features = request->features;
    VkPhysicalDeviceSubgroupProperties subgroup = {};
    VkPhysicalDeviceDescriptorHeapPropertiesEXT heap = {};
    VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT reorder = {};
    query(request, nullptr, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, &subgroup);
    query(request, VK_EXT_MESH_SHADER_EXTENSION_NAME, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_EXT,
          &features->mesh);
    query(request, VK_EXT_DESCRIPTOR_HEAP_EXTENSION_NAME,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT, &heap);
    query(request, VK_EXT_RAY_TRACING_INVOCATION_REORDER_EXTENSION_NAME,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_EXT, &reorder);

    VkSubgroupFeatureFlags votes = VK_SUBGROUP_FEATURE_BASIC_BIT | VK_SUBGROUP_FEATURE_VOTE_BIT;
    features->voting_stages = (subgroup.supportedOperations & votes) == votes ? subgroup.supportedStages : 0;
    features->push_data_size = (uint32_t)heap.maxPushDataSize;
    features->max_record_index = reorder.maxShaderBindingTableRecordIndex;
}

static void prepare_command_checks(struct request *request)
{
    struct command_features *features = &request->features->commands;
    const VkDeviceCreateInfo *info = request->info;
    VkPhysicalDeviceFeatures supported, *enabled = edit_basic_features(request);
    request->next->GetPhysicalDeviceFeatures(request->physical_device, &supported);
    features->app_uses_first_instance = enabled->drawIndirectFirstInstance;
    features->has_first_instance = enabled->drawIndirectFirstInstance |= supported.drawIndirectFirstInstance;
    features->has_multi_draw = enabled->multiDrawIndirect |= supported.multiDrawIndirect;
    features->robust_indices =
        APP_ENABLES(request, ROBUSTNESS_2_FEATURES_KHR, Robustness2FeaturesKHR, robustBufferAccess2);
    features->any_depth = has_extension(info, VK_EXT_DEPTH_RANGE_UNRESTRICTED_EXTENSION_NAME);
    features->hidden_structures = has_extension(info, VK_NV_CLUSTER_ACCELERATION_STRUCTURE_EXTENSION_NAME) ||
                                  has_extension(info, "VK_KHR_device_address_commands");
    features->copy_usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
    if (has_extension(info, VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME))
        features->copy_usage |= VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;

    VkPhysicalDeviceRayTracingPipelinePropertiesKHR rays = {};
    VkPhysicalDeviceVertexAttributeDivisorProperties divisor = {.supportsNonZeroFirstInstance = VK_TRUE};
    query(request, VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR, &rays);
    query(request,
          request->features->version >= VK_API_VERSION_1_4 ? nullptr : VK_KHR_VERTEX_ATTRIBUTE_DIVISOR_EXTENSION_NAME,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES, &divisor);
    // Lavapipe 22 does. So may any version before those with Vulkan 1.4.
    const VkPhysicalDeviceProperties *properties = &request->features->properties;
    features->drops_index_offset =
        properties->vendorID == VK_VENDOR_ID_MESA && properties->apiVersion < VK_API_VERSION_1_4;
    features->max_rays = rays.maxRayDispatchInvocationCount;
    features->divisor_needs_first_instance_0 = !divisor.supportsNonZeroFirstInstance;

    VkQueueFamilyProperties families[64];
    uint32_t count = COUNT_OF(families);
    request->next->GetPhysicalDeviceQueueFamilyProperties(request->physical_device, &count, families);
    for (uint32_t i = 0; i < count; i++)
        features->computing_families |= (uint64_t)!!(families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) << i;
}

bool features_choose(struct features *features, struct instance *instance, VkPhysicalDevice physical_device,
                     VkDeviceCreateInfo *info, struct arena *arena)
{
    jmp_buf escape;
    if (setjmp(escape))
        return false;
    arena->escape = &escape;

    struct request request = {features, &instance->next, physical_device, info, arena};
    instance->next.GetPhysicalDeviceProperties(physical_device, &features->properties);
    instance->next.GetPhysicalDeviceMemoryProperties(physical_device, &features->memory);
    features->version = MIN(instance->version, features->properties.apiVersion);
    features->is_lavapipe = features->properties.vendorID == VK_VENDOR_ID_MESA &&
                            features->properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
    read_app_choices(&request);
    read_limits(&request);
    features->missing = enable_addresses(&request);
    if (!features->missing) {
        enable_stores(&request);
        enable_narrow_storage(&request);
        prepare_command_checks(&request);
        // No other driver has been seen to gain by it.
        features->shadows_hold_addresses = features->is_lavapipe && !features->null_descriptors &&
                                           features->properties.limits.maxStorageBufferRange <= INT32_MAX;
    }
    arena->escape = nullptr;
    return true;
}
