#include "layer/device.h"

#include "layer/chain.h"
#include "layer/command_buffer.h"
#include "layer/descriptor_sets.h"
#include "layer/generated_commands.h"
#include "layer/pipeline.h"

#include <string.h>

static struct handles devices;

// For the exit handler.
static struct os_mutex living_mutex;
static struct device *living;
static uint32_t owner_process;

[[gnu::destructor]] static void forget_devices()
{
    handles_free_if_empty(&devices);
}

struct device *device_of(const void *device_or_queue)
{
    return handles_get(&devices, dispatch_key(device_or_queue));
}

// Takes out of `living` that device, or one of that instance, or with neither any.
static struct device *take_living(const struct instance *instance, const struct device *wanted)
{
    os_lock(&living_mutex);
    struct device **link = &living;
    while (*link && ((instance && (*link)->instance != instance) || (wanted && *link != wanted)))
        link = &(*link)->older;
    struct device *device = *link;
    if (device)
        *link = device->older;
    os_unlock(&living_mutex);
    return device;
}

static void finish_reading(struct device *device)
{
    watcher_stop(device);
    work_drain(device);
    findings_finish(device);
}

static void report_at_exit()
{
    if (os_process_id() != owner_process) // a forked child has neither the threads nor the right to report
        return;
    for (struct device *device; (device = take_living(nullptr, nullptr));) {
        finish_reading(device);
        report_summarize(device->report, FLUSH_IN_PRIVATE);
    }
}

void devices_abandon(struct instance *instance)
{
    for (struct device *device; (device = take_living(instance, nullptr));) {
        finish_reading(device);
        report_destroy(device->report);
        handles_remove(&devices, dispatch_key(device->handle));
    }
}

// The handler is registered after the driver's own, so it runs while the driver still works.
static void add_living(struct device *device)
{
    os_lock(&living_mutex);
    if (owner_process != os_process_id() && atexit(report_at_exit) == 0)
        owner_process = os_process_id();
    device->older = living;
    living = device;
    os_unlock(&living_mutex);
}

bool scratch_prepare(struct device *device)
{
    os_lock(&device->resources_mutex);
    if (!device->scratch.words) {
        device->scratch = mapped_alloc(device, SCRATCH_WORDS * sizeof(uint32_t), READ_BY_DEVICE);
        if (device->scratch.words)
            memset(device->scratch.words, 0, SCRATCH_WORDS * sizeof(uint32_t));
        store_address(device->root.words + ROOT_SCRATCH, device->scratch.address);
    }
    bool is_ready = device->scratch.words;
    os_unlock(&device->resources_mutex);
    return is_ready;
}

static void free_contents(struct device *device)
{
    command_pools_free(device);
    preprocessed_free(device);
    descriptor_pools_free(device);
    pipelines_free(device);
    modules_free(device);
    findings_free(device);
    shaders_free(device);
    layouts_free(device);
    checker_free(device);
    addresses_free(device);
    resources_free(device);
    prints_free(device);
    work_free(device);
    mapped_free(device, &device->scratch);
    mapped_free(device, &device->root);
    mapped_free(device, &device->log);
    mapped_heap_free(device);
    device->next.DestroyPipelineLayout(device->handle, device->push_layout, nullptr);
}

static void free_device(struct device *device)
{
    if (device->report)
        report_destroy(device->report);
    array_free(&device->families);
    free(device);
}

static bool create_root_and_log(struct device *device)
{
    device->root = mapped_alloc(device, ROOT_BYTES, READ_BY_DEVICE);
    device->log = mapped_alloc(device, LOG_WORDS * sizeof(uint32_t), READ_BY_HOST);
    if (!device->root.words || !device->log.words) {
        mapped_free(device, &device->root);
        mapped_free(device, &device->log);
        return false;
    }
    memset(device->root.words, 0, ROOT_HEAP * sizeof(uint32_t));
    memset(device->log.words, (uint8_t)UNWRITTEN_WORD, LOG_WORDS * sizeof(uint32_t));
    device->log.words[LOG_COUNT] = 0;
    store_address(device->root.words + ROOT_LOG, device->log.address);
    return true;
}

static VkResult set_up(struct device *device)
{
    device->push_range =
        (VkPushConstantRange){VK_SHADER_STAGE_ALL, 0, device->features.properties.limits.maxPushConstantsSize};
    VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .pushConstantRangeCount = 1,
                                         .pPushConstantRanges = &device->push_range};
    VkPipelineLayout push_layout;
    VkResult result = device->next.CreatePipelineLayout(device->handle, &layout, nullptr, &push_layout);
    if (result != VK_SUCCESS)
        return result;
    device->push_layout = push_layout;

    if (!create_root_and_log(device) && !device->features.missing) {
        device->features.missing = "no memory was left for the layer's log";
        create_root_and_log(device);
    }
    device->report = report_create(device->instance->reporter, device->features.properties.deviceName);
    if (!device->root.words || !device->report || !preprocessed_init(device) ||
        !handles_add(&devices, dispatch_key(device->handle), device))
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    checker_init(device);
    add_living(device);
    return VK_SUCCESS;
}

static VkLayerDeviceLink *take_link(const VkDeviceCreateInfo *info)
{
    VkLayerDeviceCreateInfo *loader = (void *)chain_find(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    while (loader && loader->function != VK_LAYER_LINK_INFO)
        loader = (void *)chain_find(loader->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    VkLayerDeviceLink *link = loader ? loader->u.pLayerInfo : nullptr;
    if (link)
        loader->u.pLayerInfo = link->pNext;
    return link;
}

static bool list_families(struct device *device, const VkDeviceCreateInfo *info)
{
    for (uint32_t i = 0; i < info->queueCreateInfoCount; i++) {
        bool is_listed = false;
        array_each(family, &device->families)
            is_listed |= *family == info->pQueueCreateInfos[i].queueFamilyIndex;
        if (!is_listed && !array_push(nullptr, &device->families, info->pQueueCreateInfos[i].queueFamilyIndex))
            return false;
    }
    return true;
}

HOOK(VkResult, CreateDevice, VkPhysicalDevice physicalDevice, const VkDeviceCreateInfo *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDevice *pDevice)
{
    const VkLayerDeviceLink *link = take_link(pCreateInfo);
    if (!link)
        return VK_ERROR_INITIALIZATION_FAILED;
    struct device *device = calloc(1, sizeof(*device));
    if (!device)
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    device->instance = instance_of(physicalDevice);
    device->created_at = os_nanoseconds();

    VkDeviceCreateInfo info = *pCreateInfo;
    struct arena arena = {};
    PFN_vkCreateDevice create =
        (PFN_vkCreateDevice)link->pfnNextGetInstanceProcAddr(device->instance->handle, "vkCreateDevice");
    VkResult result = VK_ERROR_OUT_OF_HOST_MEMORY;
    if (list_families(device, &info) &&
        features_choose(&device->features, device->instance, physicalDevice, &info, &arena))
        result = create(physicalDevice, &info, pAllocator, pDevice);
    arena_free(&arena);

    if (result == VK_SUCCESS) {
        device->handle = *pDevice;
        functions_load_device(&device->next, link->pfnNextGetDeviceProcAddr, *pDevice, device->features.version);
        result = set_up(device);
        if (result == VK_SUCCESS)
            return result;
        free_contents(device);
        device->next.DestroyDevice(*pDevice, pAllocator);
    }
    free_device(device);
    return result;
}

HOOK(void, DestroyDevice, VkDevice handle, const VkAllocationCallbacks *pAllocator)
{
    struct device *device = handle ? handles_remove(&devices, dispatch_key(handle)) : nullptr;
    if (!device)
        return;
    take_living(nullptr, device);
    finish_reading(device);
    free_contents(device);
    device->next.DestroyDevice(handle, pAllocator);
    free_device(device);
}
