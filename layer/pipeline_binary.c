#include "layer/pipeline_binary.h"

// Keys, unlike handles, survive a trip through the app's own storage.
static uint64_t hash_keys(struct device *device, const VkPipelineBinaryKHR *binaries, uint32_t count)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < count; i++) {
        VkPipelineBinaryDataInfoKHR info = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_DATA_INFO_KHR, nullptr, binaries[i]};
        VkPipelineBinaryKeyKHR key = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_KEY_KHR};
        size_t size;
        device->next.GetPipelineBinaryDataKHR(device->handle, &info, &key, &size, nullptr);
        hash = hash_bytes(key.key, MIN(key.keySize, sizeof(key.key)), hash);
    }
    return hash | 1;
}

const struct pipeline *binaries_origin(struct device *device, const VkPipelineBinaryInfoKHR *binaries)
{
    return object_find(device, KIND_BINARIES, hash_keys(device, binaries->pPipelineBinaries, binaries->binaryCount));
}

static bool remember(struct device *device, const struct pipeline *pipeline, uint64_t hash)
{
    struct pipeline *copy = pipeline_create(device, VK_OBJECT_TYPE_PIPELINE);
    void *kept = copy && pipeline_add_part(copy, pipeline) ? object_add(device, KIND_BINARIES, hash, copy) : nullptr;
    if (kept != copy)
        pipeline_free(copy);
    return kept;
}

HOOK(VkResult, CreatePipelineBinariesKHR, VkDevice handle, const VkPipelineBinaryCreateInfoKHR *pCreateInfo,
     const VkAllocationCallbacks *pAllocator, VkPipelineBinaryHandlesInfoKHR *pBinaries)
{
    struct device *device = device_of(handle);
    if (pCreateInfo->pPipelineCreateInfo) { // the driver's own cache would give unchecked code
        for (uint32_t i = 0; pBinaries->pPipelineBinaries && i < pBinaries->pipelineBinaryCount; i++)
            pBinaries->pPipelineBinaries[i] = VK_NULL_HANDLE;
        pBinaries->pipelineBinaryCount = 0;
        return VK_PIPELINE_BINARY_MISSING_KHR;
    }
    VkResult result = device->next.CreatePipelineBinariesKHR(handle, pCreateInfo, pAllocator, pBinaries);
    const struct pipeline *pipeline = object_find(device, KIND_PIPELINE, pCreateInfo->pipeline);
    VkPipelineBinaryKHR *made = pBinaries->pPipelineBinaries;
    if (result != VK_SUCCESS || !pipeline || !made ||
        remember(device, pipeline, hash_keys(device, made, pBinaries->pipelineBinaryCount)))
        return result;
    for (uint32_t i = 0; i < pBinaries->pipelineBinaryCount; i++) {
        device->next.DestroyPipelineBinaryKHR(handle, made[i], pAllocator);
        made[i] = VK_NULL_HANDLE;
    }
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

HOOK(VkResult, GetPipelineKeyKHR, VkDevice handle, const VkPipelineCreateInfoKHR *pPipelineCreateInfo,
     VkPipelineBinaryKeyKHR *pPipelineKey)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.GetPipelineKeyKHR(handle, pPipelineCreateInfo, pPipelineKey);
    for (uint32_t i = 0; result == VK_SUCCESS && !pPipelineCreateInfo && i < pPipelineKey->keySize; i++)
        pPipelineKey->key[i] ^= (uint8_t)hash_bytes(&device->created_at, sizeof(device->created_at), i);
    return result;
}
