// Opening and closing the device, and the objects that it owns.
#include "harness/features.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

struct owned {
    VkObjectType type;
    void *handle; // nullptr once destroyed
};

bool (*error_handler)(VkResult result, const char *call);

bool check_result(VkResult result, const char *call)
{
    if (result < 0 && !error_handler)
        fail("%s gave VkResult %d", call, result);
    return result < 0 && error_handler(result, call);
}

PFN_vkVoidFunction gpu_function(const struct gpu *gpu, const char *name)
{
    static const char *const suffixes[] = {"", "KHR", "EXT"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char full_name[128];
        snprintf(full_name, sizeof full_name, "%s%s", name, suffixes[i]);
        PFN_vkVoidFunction function = vkGetDeviceProcAddr(gpu->device, full_name);
        if (function)
            return function;
    }
    fail("the device has no %s: is its feature or extension enabled?", name);
}

void gpu_properties(const struct gpu *gpu, void *structure)
{
    VkPhysicalDeviceProperties2 properties = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, structure};
    vkGetPhysicalDeviceProperties2(gpu->physical, &properties);
}

void gpu_set_environment(const struct gpu_options *options)
{
    setenv(options->prefer_real_gpu ? "VK_ADD_DRIVER_FILES" : "VK_DRIVER_FILES", LAVAPIPE_MANIFEST, false);
    if (options->layers[0])
        setenv("VK_LAYER_PATH", BUILD_DIR "/share/vulkan/explicit_layer.d:" VALIDATION_LAYER_DIR, false);
    // Before a driver brings in the system's C++ library, which may be too old for this layer.
    for (size_t i = 0; i < COUNT_OF(options->layers); i++)
        if (options->layers[i] && !strcmp(options->layers[i], KHRONOS_LAYER))
            dlopen("libVkLayer_khronos_validation.so", RTLD_NOW);
}

static bool create_instance(struct gpu *gpu, const struct gpu_options *options)
{
    const char *extensions[3] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME};
    uint32_t extension_count = 1;
    if (gpu->api_version < VK_API_VERSION_1_1)
        extensions[extension_count++] = VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME;
    if (options->instance_extension)
        extensions[extension_count++] = options->instance_extension;
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = gpu->api_version};
    VkInstanceCreateInfo info = {
        VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pNext = options->instance_next,
        .pApplicationInfo = &application,       .enabledLayerCount = !!options->layers[0] + !!options->layers[1],
        .ppEnabledLayerNames = options->layers, .enabledExtensionCount = extension_count,
        .ppEnabledExtensionNames = extensions};
    VkResult result = vkCreateInstance(&info, nullptr, &gpu->instance);
    if (result == VK_ERROR_EXTENSION_NOT_PRESENT && options->instance_extension)
        gpu->missing = options->instance_extension;
    else if (check_result(result, "vkCreateInstance"))
        return create_instance(gpu, options);
    return !gpu->missing;
}

static void choose_physical_device(struct gpu *gpu)
{
    VkPhysicalDevice devices[16];
    uint32_t count = COUNT_OF(devices);
    VK_OK(vkEnumeratePhysicalDevices(gpu->instance, &count, devices));
    if (!count)
        fail("there is no Vulkan device");
    for (uint32_t i = 0; i < count; i++) {
        vkGetPhysicalDeviceProperties(gpu->physical = devices[i], &gpu->properties);
        if (gpu->properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU)
            break;
    }
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &gpu->memory);

    VkQueueFamilyProperties families[16];
    count = COUNT_OF(families);
    vkGetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    while (gpu->family + 1 < count && !(families[gpu->family].queueFlags & VK_QUEUE_GRAPHICS_BIT))
        gpu->family++;
}

static VkBufferUsageFlags ordinary_buffer_usage(const struct gpu *gpu)
{
    VkBufferUsageFlags usage = (VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT << 1) - 1; // all those of Vulkan 1.0
    if (gpu->has_addresses)
        usage |= VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    if (gpu_has(gpu, "accelerationStructure"))
        usage |= VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR |
                 VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR;
    if (gpu_has(gpu, "conditionalRendering"))
        usage |= VK_BUFFER_USAGE_CONDITIONAL_RENDERING_BIT_EXT;
    if (gpu_has(gpu, "rayTracingPipeline"))
        usage |= VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR;
    return usage;
}

bool gpu_try_open(struct gpu *gpu, const struct gpu_options *options)
{
    *gpu = (struct gpu){.api_version = options->api_version ? options->api_version : VK_API_VERSION_1_3};
    gpu_set_environment(options);
    if (!create_instance(gpu, options))
        return false;
    choose_physical_device(gpu);
    if (gpu->properties.apiVersion < gpu->api_version)
        gpu->missing = lasting_printf("Vulkan 1.%u", VK_API_VERSION_MINOR(gpu->api_version));
    if (gpu->missing || !create_device(gpu, options)) {
        vkDestroyInstance(gpu->instance, nullptr);
        return false;
    }
    gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    gpu->has_addresses = gpu_has(gpu, "bufferDeviceAddress");
    gpu->address_of = gpu->has_addresses ? GPU_FUNCTION(gpu, vkGetBufferDeviceAddress) : nullptr;
    gpu->buffer_usage = ordinary_buffer_usage(gpu);
    vkGetDeviceQueue(gpu->device, gpu->family, 0, &gpu->queue);

    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                    .queueFamilyIndex = gpu->family};
    VK_OK(vkCreateCommandPool(gpu->device, &pool, nullptr, &gpu->command_pool));
    gpu_own(gpu, VK_OBJECT_TYPE_COMMAND_POOL, gpu->command_pool, nullptr);
    VK_OK(vkCreateFence(gpu->device, &(VkFenceCreateInfo){VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, nullptr, &gpu->fence));
    gpu_own(gpu, VK_OBJECT_TYPE_FENCE, gpu->fence, nullptr);
    return true;
}

void gpu_open(struct gpu *gpu, const struct gpu_options *options)
{
    if (!gpu_try_open(gpu, options))
        fail("%s lacks %s", gpu->properties.deviceName, gpu->missing);
}

void gpu_name(const struct gpu *gpu, VkObjectType type, const void *handle, const char *name)
{
    VkDebugUtilsObjectNameInfoEXT info = {VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, .objectType = type,
                                          .objectHandle = (uintptr_t)handle, .pObjectName = name};
    if (name)
        VK_OK(GPU_CALL(gpu, vkSetDebugUtilsObjectNameEXT, gpu->device, &info));
}

void gpu_own(struct gpu *gpu, VkObjectType type, void *handle, const char *name)
{
    struct owned *owned = lasting_new(struct owned, 1);
    *owned = (struct owned){type, handle};
    if (!array_push(nullptr, &gpu->owned, owned) || !map_put(nullptr, &gpu->owned_by_handle, (uintptr_t)handle, owned))
        fail("out of memory");
    gpu_name(gpu, type, handle, name);
}

#define DESTROYERS(X)                                                                                                  \
    X(ACCELERATION_STRUCTURE_KHR, GPU_FUNCTION(gpu, vkDestroyAccelerationStructureKHR))                                \
    X(BUFFER, vkDestroyBuffer)                                                                                         \
    X(BUFFER_VIEW, vkDestroyBufferView)                                                                                \
    X(COMMAND_POOL, vkDestroyCommandPool)                                                                              \
    X(DESCRIPTOR_POOL, vkDestroyDescriptorPool)                                                                        \
    X(DESCRIPTOR_SET_LAYOUT, vkDestroyDescriptorSetLayout)                                                             \
    X(DEVICE_MEMORY, vkFreeMemory)                                                                                     \
    X(EVENT, vkDestroyEvent)                                                                                           \
    X(FENCE, vkDestroyFence)                                                                                           \
    X(FRAMEBUFFER, vkDestroyFramebuffer)                                                                               \
    X(IMAGE, vkDestroyImage)                                                                                           \
    X(IMAGE_VIEW, vkDestroyImageView)                                                                                  \
    X(PIPELINE, vkDestroyPipeline)                                                                                     \
    X(PIPELINE_CACHE, vkDestroyPipelineCache)                                                                          \
    X(PIPELINE_LAYOUT, vkDestroyPipelineLayout)                                                                        \
    X(QUERY_POOL, vkDestroyQueryPool)                                                                                  \
    X(RENDER_PASS, vkDestroyRenderPass)                                                                                \
    X(SAMPLER, vkDestroySampler)                                                                                       \
    X(SEMAPHORE, vkDestroySemaphore)                                                                                   \
    X(SHADER_EXT, GPU_FUNCTION(gpu, vkDestroyShaderEXT))                                                               \
    X(SHADER_MODULE, vkDestroyShaderModule)

static void destroy(struct gpu *gpu, struct owned *owned)
{
    switch (owned->type) {
#define X(type, function)                                                                                              \
    case VK_OBJECT_TYPE_##type:                                                                                        \
        function(gpu->device, owned->handle, nullptr);                                                                 \
        break;
        DESTROYERS(X)
#undef X
    default:
        fail("cannot destroy an object of type %d", owned->type);
    }
    owned->handle = nullptr;
}

void gpu_destroy(struct gpu *gpu, void *handle)
{
    struct owned *owned = map_remove(&gpu->owned_by_handle, (uintptr_t)handle);
    if (!owned)
        fail("the object to destroy is not alive");
    destroy(gpu, owned);
}

void gpu_close(struct gpu *gpu)
{
    VK_OK(vkDeviceWaitIdle(gpu->device));
    while (gpu->owned.count) {
        struct owned *owned = array_pop(&gpu->owned);
        if (owned->handle)
            destroy(gpu, owned);
    }
    array_free(&gpu->owned);
    map_free(&gpu->owned_by_handle);
    vkDestroyDevice(gpu->device, nullptr);
    vkDestroyInstance(gpu->instance, nullptr);
}
