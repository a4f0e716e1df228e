// Tables of Vulkan functions: the layer's hooks, and the next layer's functions. Aliases share one member.
#pragma once

#include "generated/vulkan_lists.h"

#include <vulkan/vulkan.h>

struct functions {
#define X(function) PFN_vk##function function;
    VULKAN_FUNCTIONS(X)
#undef X
};

// Filled as the library loads, and constant from then on. A default hook serves a function that has no other.
extern struct functions hooks, default_hooks;

// Defines the hook of vk`function` and of its aliases. The body follows:
//
//     HOOK(void, DestroyEvent, VkDevice handle, VkEvent event, const VkAllocationCallbacks *pAllocator) { ... }
#define HOOK(result, function, ...) HOOK_IN(hooks, result, function, (__VA_ARGS__))
#define HOOK_IN(table, result, function, parameters)                                                                   \
    static VKAPI_ATTR result VKAPI_CALL hook_##function parameters;                                                    \
    [[gnu::constructor]] static void register_##function()                                                             \
    {                                                                                                                  \
        table.function = hook_##function;                                                                              \
    }                                                                                                                  \
    static VKAPI_ATTR result VKAPI_CALL hook_##function parameters

// A function that the next layer lacks stays nullptr. `version` is the API version in use.
void functions_load_instance(struct functions *next, PFN_vkGetInstanceProcAddr get, VkInstance instance,
                             uint32_t version);
void functions_load_device(struct functions *next, PFN_vkGetDeviceProcAddr get, VkDevice device, uint32_t version);

// The loader's table pointer, which an instance or device shares with every dispatchable object made from it.
static inline uint64_t dispatch_key(const void *dispatchable)
{
    return (uintptr_t)*(void *const *)dispatchable;
}

// The loader does this for the app's objects, but never sees those that the layer makes. Lower layers need the key.
static inline void dispatch_adopt(void *dispatchable, const void *parent)
{
    *(void **)dispatchable = *(void *const *)parent;
}
