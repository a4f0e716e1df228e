#include "layer/dispatch.h"

#include "layer/command_buffer.h"
#include "layer/device.h"

#include <string.h>

struct functions hooks, default_hooks;

enum level {
    LEVEL_INSTANCE,
    LEVEL_DEVICE,
};

struct function_name {
    const char *name;
    uint16_t offset; // in struct functions
    uint8_t level;
    uint32_t core_version; // 0 for an extension's name
};

// Sorted by name.
static const struct function_name function_names[] = {
#define X(name, function, level, version) {#name, offsetof(struct functions, function), LEVEL_##level, version},
    FUNCTION_NAMES(X)
#undef X
};

static PFN_vkVoidFunction member(const struct functions *table, const struct function_name *name)
{
    PFN_vkVoidFunction function;
    memcpy(&function, (const char *)table + name->offset, sizeof(function));
    return function;
}

// A core name sorts before its aliases, so it wins where the version has it.
static void offer(struct functions *table, const struct function_name *name, PFN_vkVoidFunction function)
{
    if (!member(table, name))
        memcpy((char *)table + name->offset, &function, sizeof(function));
}

void functions_load_instance(struct functions *next, PFN_vkGetInstanceProcAddr get, VkInstance instance,
                             uint32_t version)
{
    for (const struct function_name *name = function_names; name < function_names + COUNT_OF(function_names); name++)
        if (name->level == LEVEL_INSTANCE && name->core_version <= version)
            offer(next, name, get(instance, name->name));
    next->GetInstanceProcAddr = get;
}

void functions_load_device(struct functions *next, PFN_vkGetDeviceProcAddr get, VkDevice device, uint32_t version)
{
    for (const struct function_name *name = function_names; name < function_names + COUNT_OF(function_names); name++)
        if (name->level == LEVEL_DEVICE && name->core_version <= version)
            offer(next, name, get(device, name->name));
    next->GetDeviceProcAddr = get;
}

static int compare_names(const void *name, const void *entry)
{
    return strcmp(name, ((const struct function_name *)entry)->name);
}

static const struct function_name *find_name(const char *name)
{
    return bsearch(name, function_names, COUNT_OF(function_names), sizeof(*function_names), compare_names);
}

static PFN_vkVoidFunction find_hook(const struct function_name *name)
{
    PFN_vkVoidFunction hook = member(&hooks, name);
    return hook ? hook : member(&default_hooks, name);
}

HOOK(PFN_vkVoidFunction, GetDeviceProcAddr, VkDevice handle, const char *pName)
{
    struct device *device = device_of(handle);
    PFN_vkVoidFunction next = device->next.GetDeviceProcAddr(handle, pName);
    const struct function_name *name = find_name(pName);
    if (!next)
        return nullptr;
    if (!name)
        return hook_newer_action(device, pName, next);
    return name->level == LEVEL_DEVICE && find_hook(name) && member(&device->next, name) ? find_hook(name) : next;
}

static bool is_always_offered(const struct function_name *name)
{
    return name->offset == offsetof(struct functions, GetInstanceProcAddr) ||
           name->offset == offsetof(struct functions, GetDeviceProcAddr) ||
           name->offset == offsetof(struct functions, CreateInstance) ||
           name->offset == offsetof(struct functions, GetPhysicalDeviceToolProperties);
}

HOOK(PFN_vkVoidFunction, GetInstanceProcAddr, VkInstance handle, const char *pName)
{
    const struct function_name *name = find_name(pName);
    if (name && is_always_offered(name))
        return find_hook(name);
    struct instance *instance = handle ? instance_of(handle) : nullptr;
    PFN_vkVoidFunction next = instance ? instance->next.GetInstanceProcAddr(handle, pName) : nullptr;
    if (!next || !name || !find_hook(name))
        return next;
    return name->level == LEVEL_DEVICE || member(&instance->next, name) ? find_hook(name) : next;
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL get_physical_device_function(VkInstance handle, const char *pName)
{
    struct instance *instance = instance_of(handle);
    return instance->next_physical_device_function ? instance->next_physical_device_function(handle, pName) : nullptr;
}

#ifdef _WIN32
__declspec(dllexport)
#else
[[gnu::visibility("default")]]
#endif
VKAPI_ATTR VkResult VKAPI_CALL vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface *pVersionStruct)
{
    if (pVersionStruct->loaderLayerInterfaceVersion < 2)
        return VK_ERROR_INITIALIZATION_FAILED;
    pVersionStruct->loaderLayerInterfaceVersion = 2;
    pVersionStruct->pfnGetInstanceProcAddr = hook_GetInstanceProcAddr;
    pVersionStruct->pfnGetDeviceProcAddr = hook_GetDeviceProcAddr;
    pVersionStruct->pfnGetPhysicalDeviceProcAddr = get_physical_device_function;
    return VK_SUCCESS;
}
