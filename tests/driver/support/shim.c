#include "tests/driver/support/shim.h"

#include <dlfcn.h>
#include <jansson.h>
#include <string.h>

static void *driver;
static PFN_vkGetInstanceProcAddr driver_function;
static ARRAY(VkInstance) live_instances;
static struct map replacements;
static const char *offered;

static uint64_t key_of(const char *name)
{
    size_t length = strlen(name);
    return hash_bytes(name, length - (strcmp(name + length - 3, "KHR") == 0 ? 3 : 0), 0);
}

void shim_replace(const char *name, PFN_vkVoidFunction function)
{
    map_put(&lasting, &replacements, key_of(name), (void *)function);
}

PFN_vkVoidFunction shim_real(const char *name)
{
    return driver_function(array_last(&live_instances), name);
}

PFN_vkVoidFunction shim_replacement(const char *name)
{
    return (PFN_vkVoidFunction)map_get(&replacements, key_of(name));
}

const void *find_in_chain(const void *chain, VkStructureType type)
{
    const VkBaseInStructure *link = chain;
    while (link && link->sType != type)
        link = link->pNext;
    return link;
}

static VKAPI_ATTR VkResult VKAPI_CALL create_instance(const VkInstanceCreateInfo *info,
                                                      const VkAllocationCallbacks *allocator, VkInstance *instance)
{
    VkResult result = ((PFN_vkCreateInstance)driver_function(nullptr, "vkCreateInstance"))(info, allocator, instance);
    if (result == VK_SUCCESS)
        array_push(&lasting, &live_instances, *instance);
    return result;
}

static VKAPI_ATTR void VKAPI_CALL destroy_instance(VkInstance instance, const VkAllocationCallbacks *allocator)
{
    uint32_t kept = 0;
    array_each(live, &live_instances)
        if (*live != instance)
            live_instances.items[kept++] = *live;
    live_instances.count = kept;
    ((PFN_vkDestroyInstance)driver_function(instance, "vkDestroyInstance"))(instance, allocator);
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL get_device_function(VkDevice device, const char *name)
{
    void *replacement = map_get(&replacements, key_of(name));
    return replacement ? (PFN_vkVoidFunction)replacement : SHIM_REAL(vkGetDeviceProcAddr)(device, name);
}

// Version 7, which a driver needs to be loaded directly, adds only the look-up that get_instance_function provides.
static VKAPI_ATTR VkResult VKAPI_CALL negotiate(uint32_t *version)
{
    VkResult result = ((typeof(&negotiate))dlsym(driver, "vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
    *version = 7;
    return result;
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL get_instance_function(VkInstance instance, const char *name)
{
    void *replacement = map_get(&replacements, key_of(name));
    if (!replacement && strncmp(name, "vk_icd", 6) == 0)
        replacement = dlsym(driver, name);
    return replacement ? (PFN_vkVoidFunction)replacement : driver_function(instance, name);
}

static VKAPI_ATTR VkResult VKAPI_CALL list_extensions(VkPhysicalDevice physical, const char *layer, uint32_t *count,
                                                      VkExtensionProperties *extensions)
{
    uint32_t room = *count;
    VkResult result = SHIM_REAL(vkEnumerateDeviceExtensionProperties)(physical, layer, count, extensions);
    if (extensions && *count == room)
        return VK_INCOMPLETE;
    if (extensions) {
        extensions[*count] = (VkExtensionProperties){.specVersion = 1};
        memcpy(extensions[*count].extensionName, offered, strlen(offered));
    }
    ++*count;
    return result;
}

static VKAPI_ATTR VkResult VKAPI_CALL create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo *given,
                                                    const VkAllocationCallbacks *allocator, VkDevice *device)
{
    struct names kept = {};
    for (uint32_t i = 0; i < given->enabledExtensionCount; i++)
        if (strcmp(given->ppEnabledExtensionNames[i], offered) != 0)
            array_push(&lasting, &kept, given->ppEnabledExtensionNames[i]);
    VkDeviceCreateInfo info = *given;
    info.enabledExtensionCount = kept.count;
    info.ppEnabledExtensionNames = kept.items;
    return SHIM_REAL(vkCreateDevice)(physical, &info, allocator, device);
}

void shim_offer_extension(const char *name)
{
    offered = name;
    SHIM_REPLACE(vkEnumerateDeviceExtensionProperties, list_extensions);
    SHIM_REPLACE(vkCreateDevice, create_device);
}

void shim_install(struct gpu_options *options)
{
    gpu_set_environment(&(struct gpu_options){.layers = {VKSAN_LAYER, KHRONOS_LAYER}});
    json_t *manifest = json_load_file(getenv("VK_DRIVER_FILES"), 0, nullptr);
    const char *path = json_string_value(json_object_get(json_object_get(manifest, "ICD"), "library_path"));
    driver = path ? dlopen(path, RTLD_NOW) : nullptr;
    json_decref(manifest);
    if (!driver)
        fail("cannot load the driver of %s", getenv("VK_DRIVER_FILES"));
    driver_function = (PFN_vkGetInstanceProcAddr)dlsym(driver, "vk_icdGetInstanceProcAddr");
    shim_replace("vk_icdNegotiateLoaderICDInterfaceVersion", (PFN_vkVoidFunction)negotiate);
    SHIM_REPLACE(vkCreateInstance, create_instance);
    SHIM_REPLACE(vkDestroyInstance, destroy_instance);
    SHIM_REPLACE(vkGetDeviceProcAddr, get_device_function);

    static const VkDirectDriverLoadingInfoLUNARG shim = {VK_STRUCTURE_TYPE_DIRECT_DRIVER_LOADING_INFO_LUNARG,
                                                         .pfnGetInstanceProcAddr = get_instance_function};
    static const VkDirectDriverLoadingListLUNARG list = {VK_STRUCTURE_TYPE_DIRECT_DRIVER_LOADING_LIST_LUNARG, nullptr,
                                                         VK_DIRECT_DRIVER_LOADING_MODE_EXCLUSIVE_LUNARG, 1, &shim};
    options->instance_next = &list;
    options->instance_extension = VK_LUNARG_DIRECT_DRIVER_LOADING_EXTENSION_NAME;
}
