// All these calls take at most seven integers and pointers, so on a 64-bit system one signature forwards them all.
#include "tests/driver/support/shim.h"
#include "tests/faults/bad_driver.h"

#include <string.h>

#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g
typedef VkResult(VKAPI_PTR *any_call)(PARAMETERS);

// What each leaves in its result when it fails: garbage, or the null handles that the specification promises.
#define FAILING_CALLS(X)                                                                                               \
    X(CreateInstance, (void)0)                                                                                         \
    X(CreateDevice, (void)0)                                                                                           \
    X(AllocateMemory, spoil(d))                                                                                        \
    X(MapMemory, spoil(f))                                                                                             \
    X(BindBufferMemory, (void)0)                                                                                       \
    X(BindImageMemory, (void)0)                                                                                        \
    X(CreateBuffer, spoil(d))                                                                                          \
    X(CreateBufferView, spoil(d))                                                                                      \
    X(CreateImage, spoil(d))                                                                                           \
    X(CreateImageView, spoil(d))                                                                                       \
    X(CreateSampler, spoil(d))                                                                                         \
    X(CreateAccelerationStructureKHR, spoil(d))                                                                        \
    X(CreateEvent, spoil(d))                                                                                           \
    X(CreateFence, spoil(d))                                                                                           \
    X(CreateRenderPass, spoil(d))                                                                                      \
    X(CreateFramebuffer, spoil(d))                                                                                     \
    X(CreateShaderModule, spoil(d))                                                                                    \
    X(CreateDescriptorSetLayout, spoil(d))                                                                             \
    X(CreatePipelineLayout, spoil(d))                                                                                  \
    X(CreateDescriptorPool, spoil(d))                                                                                  \
    X(CreateDescriptorUpdateTemplate, spoil(d))                                                                        \
    X(CreateCommandPool, spoil(d))                                                                                     \
    X(AllocateDescriptorSets, clear(c, ((VkDescriptorSetAllocateInfo *)b)->descriptorSetCount))                        \
    X(AllocateCommandBuffers, clear(c, ((VkCommandBufferAllocateInfo *)b)->commandBufferCount))                        \
    X(CreateComputePipelines, clear(f, (uintptr_t)c))                                                                  \
    X(CreateGraphicsPipelines, clear(f, (uintptr_t)c))                                                                 \
    X(CreateRayTracingPipelinesKHR, clear(g, (uintptr_t)d))                                                            \
    X(CreateShadersEXT, clear(e, (uintptr_t)b))                                                                        \
    X(EndCommandBuffer, (void)0)

#define LOSING_CALLS(X) X(QueueSubmit) X(WaitForFences) X(GetFenceStatus) X(GetEventStatus) X(DeviceWaitIdle)

static bool (*strikes)(void);
static any_call create_instance; // the shim's own

static void spoil(void *handle)
{
    memset(handle, 0xA5, sizeof(uint64_t));
}

static void clear(void *handles, uint32_t count)
{
    memset(handles, 0, count * sizeof(uint64_t));
}

static VkResult forward(const char *name, PARAMETERS)
{
    return (strcmp(name, "vkCreateInstance") ? (any_call)shim_real(name) : create_instance)(a, b, c, d, e, f, g);
}

#define X(name, leave_result)                                                                                          \
    static VKAPI_ATTR VkResult VKAPI_CALL fail_##name(PARAMETERS)                                                      \
    {                                                                                                                  \
        if (!strikes())                                                                                                \
            return forward("vk" #name, a, b, c, d, e, f, g);                                                           \
        leave_result;                                                                                                  \
        return VK_ERROR_OUT_OF_HOST_MEMORY;                                                                            \
    }
FAILING_CALLS(X)
X(BeginCommandBuffer, (void)0)
X(QueueSubmit, (void)0)
#undef X

void driver_fail_submits(bool (*fails)(void))
{
    strikes = fails;
    shim_replace("vkBeginCommandBuffer", (PFN_vkVoidFunction)fail_BeginCommandBuffer);
    shim_replace("vkQueueSubmit", (PFN_vkVoidFunction)fail_QueueSubmit);
}

void driver_fail_calls(bool (*fails)(void))
{
    strikes = fails;
    create_instance = (any_call)shim_replacement("vkCreateInstance");
#define X(name, leave_result) shim_replace("vk" #name, (PFN_vkVoidFunction)fail_##name);
    FAILING_CALLS(X)
#undef X
}

#define X(name)                                                                                                        \
    static VKAPI_ATTR VkResult VKAPI_CALL lose_##name(PARAMETERS)                                                      \
    {                                                                                                                  \
        VkResult result = forward("vk" #name, a, b, c, d, e, f, g);                                                    \
        return strikes() ? VK_ERROR_DEVICE_LOST : result;                                                              \
    }
LOSING_CALLS(X)
#undef X

void driver_lose_device(bool (*is_lost)(void))
{
    strikes = is_lost;
#define X(name) shim_replace("vk" #name, (PFN_vkVoidFunction)lose_##name);
    LOSING_CALLS(X)
#undef X
}
