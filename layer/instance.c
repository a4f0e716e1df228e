#include "layer/instance.h"

#include "layer/chain.h"
#include "layer/device.h"
#include "layer/settings_source.h"

// A list, since joining it cannot fail: the loader does not survive a vkDestroyInstance inside vkCreateInstance.
static struct os_mutex instances_mutex;
static struct instance *instances;

static struct instance *find_instance(const void *dispatchable, bool removes)
{
    os_lock(&instances_mutex);
    struct instance **link = &instances;
    while (*link && (*link)->key != dispatch_key(dispatchable))
        link = &(*link)->older;
    struct instance *instance = *link;
    if (instance && removes)
        *link = instance->older;
    os_unlock(&instances_mutex);
    return instance;
}

struct instance *instance_of(const void *instance_or_physical_device)
{
    return find_instance(instance_or_physical_device, false);
}

static void free_instance(struct instance *instance)
{
    if (instance->reporter)
        reporter_destroy(instance->reporter);
    messengers_free(&instance->messengers);
    settings_free(&instance->settings);
    free(instance);
}

static VkLayerInstanceLink *take_link(const VkInstanceCreateInfo *info)
{
    VkLayerInstanceCreateInfo *loader = (void *)chain_find(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    while (loader && loader->function != VK_LAYER_LINK_INFO)
        loader = (void *)chain_find(loader->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    VkLayerInstanceLink *link = loader ? loader->u.pLayerInfo : nullptr;
    if (link)
        loader->u.pLayerInfo = link->pNext;
    return link;
}

static VkResult create_below(struct instance *instance, const VkLayerInstanceLink *link, VkInstanceCreateInfo info,
                             const VkAllocationCallbacks *allocator)
{
    // Buffer device address is core in 1.2, and some drivers offer it in no other way.
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO};
    if (info.pApplicationInfo)
        application = *info.pApplicationInfo;
    instance->version = application.apiVersion = MAX(application.apiVersion, VK_API_VERSION_1_2);
    info.pApplicationInfo = &application;

    PFN_vkCreateInstance create = (PFN_vkCreateInstance)link->pfnNextGetInstanceProcAddr(nullptr, "vkCreateInstance");
    VkResult result = create(&info, allocator, &instance->handle);
    if (result != VK_SUCCESS)
        return result;
    functions_load_instance(&instance->next, link->pfnNextGetInstanceProcAddr, instance->handle, instance->version);
    instance->next_physical_device_function = link->pfnNextGetPhysicalDeviceProcAddr;
    instance->key = dispatch_key(instance->handle);
    os_lock(&instances_mutex);
    instance->older = instances;
    instances = instance;
    os_unlock(&instances_mutex);
    return VK_SUCCESS;
}

HOOK(VkResult, CreateInstance, const VkInstanceCreateInfo *pCreateInfo, const VkAllocationCallbacks *pAllocator,
     VkInstance *pInstance)
{
    const VkLayerInstanceLink *link = take_link(pCreateInfo);
    if (!link)
        return VK_ERROR_INITIALIZATION_FAILED;
    struct instance *instance = calloc(1, sizeof(*instance));
    if (!instance)
        return VK_ERROR_OUT_OF_HOST_MEMORY;

    instance->handle = *pInstance; // the loader passes its own object down in this
    instance->listener = messengers_listener(&instance->messengers);
    if (settings_for_instance(&instance->settings, pCreateInfo) && messengers_init(&instance->messengers, pCreateInfo))
        instance->reporter = reporter_create(&instance->settings, &instance->listener);
    VkResult result =
        instance->reporter ? create_below(instance, link, *pCreateInfo, pAllocator) : VK_ERROR_OUT_OF_HOST_MEMORY;
    if (result != VK_SUCCESS) {
        free_instance(instance);
        return result;
    }
    reporter_flush(instance->reporter, FLUSH_TO_APP);
    messengers_use_chained(&instance->messengers, false);
    *pInstance = instance->handle;
    return VK_SUCCESS;
}

HOOK(void, DestroyInstance, VkInstance handle, const VkAllocationCallbacks *pAllocator)
{
    struct instance *instance = handle ? find_instance(handle, true) : nullptr;
    if (!instance)
        return;
    messengers_use_chained(&instance->messengers, true);
    devices_abandon(instance);
    instance->next.DestroyInstance(handle, pAllocator);
    free_instance(instance);
}

HOOK(VkResult, GetPhysicalDeviceToolProperties, VkPhysicalDevice physicalDevice, uint32_t *pToolCount,
     VkPhysicalDeviceToolProperties *pToolProperties)
{
    return list_tools(instance_of(physicalDevice)->next.GetPhysicalDeviceToolProperties, physicalDevice, pToolCount,
                      pToolProperties);
}

HOOK(VkResult, CreateDebugUtilsMessengerEXT, VkInstance handle, const VkDebugUtilsMessengerCreateInfoEXT *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDebugUtilsMessengerEXT *pMessenger)
{
    struct instance *instance = instance_of(handle);
    VkResult result = instance->next.CreateDebugUtilsMessengerEXT(handle, pCreateInfo, pAllocator, pMessenger);
    if (result == VK_SUCCESS)
        messengers_add_utils(&instance->messengers, *pMessenger, pCreateInfo);
    return result;
}

HOOK(void, DestroyDebugUtilsMessengerEXT, VkInstance handle, VkDebugUtilsMessengerEXT messenger,
     const VkAllocationCallbacks *pAllocator)
{
    struct instance *instance = instance_of(handle);
    reporter_flush(instance->reporter, FLUSH_TO_APP);
    messengers_remove_utils(&instance->messengers, messenger);
    instance->next.DestroyDebugUtilsMessengerEXT(handle, messenger, pAllocator);
}

HOOK(VkResult, CreateDebugReportCallbackEXT, VkInstance handle, const VkDebugReportCallbackCreateInfoEXT *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkDebugReportCallbackEXT *pCallback)
{
    struct instance *instance = instance_of(handle);
    VkResult result = instance->next.CreateDebugReportCallbackEXT(handle, pCreateInfo, pAllocator, pCallback);
    if (result == VK_SUCCESS)
        messengers_add_report(&instance->messengers, *pCallback, pCreateInfo);
    return result;
}

HOOK(void, DestroyDebugReportCallbackEXT, VkInstance handle, VkDebugReportCallbackEXT callback,
     const VkAllocationCallbacks *pAllocator)
{
    struct instance *instance = instance_of(handle);
    reporter_flush(instance->reporter, FLUSH_TO_APP);
    messengers_remove_report(&instance->messengers, callback);
    instance->next.DestroyDebugReportCallbackEXT(handle, callback, pAllocator);
}
