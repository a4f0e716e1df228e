#include "generated/shader_arguments.h"
#include "generated/shader_contents.h"
#include "generated/shader_indices.h"
#include "layer/chain.h"
#include "layer/checks/jobs.h"
#include "layer/resource.h"

#define ARGUMENT_CHECKS (CHECK_BIT(CHECK_INDIRECT) | CHECK_BIT(CHECK_INDEX_BUFFER) | CHECK_BIT(CHECK_VERTEX_FETCH))

void checker_init(struct device *device)
{
    if (!device->features.missing)
        device->checker.checks = device->instance->settings.checks & (ARGUMENT_CHECKS | CHECK_BIT(CHECK_BUILD_INPUT));
}

void checker_free(struct device *device)
{
    struct checker *checker = &device->checker;
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++)
        for (uint32_t i = 0; i < COUNT_OF(checker->pipelines[kernel]); i++)
            if (checker->pipelines[kernel][i])
                device->next.DestroyPipeline(device->handle, checker->pipelines[kernel][i], nullptr);
    handles_free(&checker->feeding_passes, nullptr);
    handles_free(&checker->counting_pools, nullptr);
    structures_free(device);
}

static VkPipeline create_pipeline(struct device *device, enum kernel kernel, bool uses_heaps)
{
#define CODE(words) VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = sizeof(words), .pCode = (words)
    static const VkShaderModuleCreateInfo code[KERNEL_COUNT] = {
        {CODE(shader_arguments)}, {CODE(shader_indices)}, {CODE(shader_contents)}};
#undef CODE
    VkPipelineCreateFlags2CreateInfo flags = {VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO,
                                              .flags = VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT};
    VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, uses_heaps ? &flags : nullptr,
                                        .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main"},
                                        .layout = uses_heaps ? VK_NULL_HANDLE : device->push_layout};
    if (device->next.CreateShaderModule(device->handle, &code[kernel], nullptr, &info.stage.module) != VK_SUCCESS)
        return VK_NULL_HANDLE;
    VkPipeline pipeline;
    VkResult result = device->next.CreateComputePipelines(device->handle, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline);
    device->next.DestroyShaderModule(device->handle, info.stage.module, nullptr);
    return result == VK_SUCCESS ? pipeline : VK_NULL_HANDLE;
}

VkPipeline checker_pipeline(struct device *device, enum kernel kernel, bool uses_heaps)
{
    struct checker *checker = &device->checker;
    if (!checker->pipelines[kernel][uses_heaps]) {
        os_lock(&checker->mutex);
        if (!checker->pipelines[kernel][uses_heaps])
            checker->pipelines[kernel][uses_heaps] = create_pipeline(device, kernel, uses_heaps);
        os_unlock(&checker->mutex);
    }
    return checker->pipelines[kernel][uses_heaps];
}

bool checker_reserve_counters(struct device *device)
{
    struct checker *checker = &device->checker;
    if (!checker->counters) {
        os_lock(&checker->mutex);
        if (!checker->counters)
            checker->counters = directory_reserve(device, SITE_COUNT * FAULT_KINDS);
        os_unlock(&checker->mutex);
    }
    return checker->counters;
}

bool checker_edit_allocation(const struct device *device, VkMemoryAllocateInfo *info, struct arena *arena)
{
    const VkStructureType type = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO;
    const VkMemoryDedicatedAllocateInfo *dedicated =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_MEMORY_DEDICATED_ALLOCATE_INFO);
    if ((!device->checker.checks && !device->features.shadows_hold_addresses) || (dedicated && dedicated->image))
        return true;
    bool has_flags = chain_find(info->pNext, type);
    VkMemoryAllocateFlagsInfo *flags =
        has_flags ? chain_edit(arena, &info->pNext, type) : arena_new(arena, VkMemoryAllocateFlagsInfo, 1);
    if (!flags)
        return false;
    if (!has_flags) {
        *flags = (VkMemoryAllocateFlagsInfo){type, info->pNext};
        info->pNext = flags;
    }
    flags->flags |= VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
    return true;
}

static VkBufferUsageFlags2 usage_of(const VkBufferCreateInfo *info)
{
    const VkBufferUsageFlags2CreateInfo *wide =
        chain_find(info->pNext, VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO);
    return wide ? wide->usage : info->usage;
}

static bool is_read(const struct device *device, const VkBufferCreateInfo *info)
{
    VkBufferUsageFlags2 read = device->features.shadows_hold_addresses ? ~0ull : 0;
    if (device->checker.checks & ARGUMENT_CHECKS)
        read |= VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                VK_BUFFER_USAGE_CONDITIONAL_RENDERING_BIT_EXT;
    if (is_checking(device, CHECK_BUILD_INPUT) && !device->features.commands.any_depth)
        read |= VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
    return usage_of(info) & read && !(info->flags & VK_BUFFER_CREATE_PROTECTED_BIT);
}

bool checker_edit_buffer(const struct device *device, VkBufferCreateInfo *info, struct arena *arena)
{
    const VkStructureType type = VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO;
    if (!is_read(device, info))
        return true;
    if (!chain_find(info->pNext, type)) {
        info->usage |= VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
        return true;
    }
    VkBufferUsageFlags2CreateInfo *wide = chain_edit(arena, &info->pNext, type);
    if (wide)
        wide->usage |= VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    return wide;
}

void checker_note_buffer(struct device *device, struct resource *buffer, const VkBufferCreateInfo *given)
{
    VkBufferUsageFlags2 usage = usage_of(given);
    unsigned seen = (usage & VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT ? SEEN_INDIRECT_BUFFER : 0) |
                    (usage & VK_BUFFER_USAGE_INDEX_BUFFER_BIT ? SEEN_INDEX_BUFFER : 0);
    if (seen & ~device->checker.seen)
        device->checker.seen |= seen;
    if (buffer)
        buffer->is_readable = is_read(device, given);
}

VkDeviceAddress readable_address(struct device *device, struct resource *buffer)
{
    if (!buffer || !buffer->is_readable || buffer->is_dead)
        return 0;
    if (!buffer->address)
        buffer->address = buffer_address(device, (VkBuffer)buffer->object.handle);
    return buffer->address;
}

// The answer must hold for the buffer that the layer will really make.
HOOK(void, GetDeviceBufferMemoryRequirements, VkDevice handle, const VkDeviceBufferMemoryRequirements *pInfo,
     VkMemoryRequirements2 *pMemoryRequirements)
{
    struct device *device = device_of(handle);
    struct arena arena = {};
    VkBufferCreateInfo buffer = *pInfo->pCreateInfo;
    VkDeviceBufferMemoryRequirements info = *pInfo;
    if (checker_edit_buffer(device, &buffer, &arena))
        info.pCreateInfo = &buffer;
    device->next.GetDeviceBufferMemoryRequirements(handle, &info, pMemoryRequirements);
    arena_free(&arena);
}
