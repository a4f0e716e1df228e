// Submits and waits: the moments at which findings are read back.
#include "layer/submit.h"

static VkResult after_call(struct device *device, VkResult result)
{
    if (result == VK_ERROR_DEVICE_LOST) {
        findings_read(device, MOMENT_PROGRESS);
        work_report_loss(device);
    } else {
        findings_poll(device);
    }
    reporter_flush(device->instance->reporter, FLUSH_TO_APP);
    return result;
}

static VkResult after_wait(struct device *device, VkResult result, VkResult success, enum moment moment)
{
    if (result != success)
        return after_call(device, result);
    work_sweep(device, true);
    if (findings_are_waiting(device))
        findings_read(device, moment);
    reporter_flush(device->instance->reporter, FLUSH_TO_APP);
    return result;
}

HOOK(VkResult, QueueSubmit, VkQueue queue, uint32_t submitCount, const VkSubmitInfo *pSubmits, VkFence fence)
{
    struct device *device = device_of(queue);
    struct submit submit = {device, queue, submitCount, .infos = pSubmits};
    VkResult result = submit_prepare(&submit);
    if (result == VK_SUCCESS) {
        result = device->next.QueueSubmit(queue, submitCount, submit.infos, fence);
        submit_finish(&submit, result);
    }
    return after_call(device, result);
}

HOOK(VkResult, QueueSubmit2, VkQueue queue, uint32_t submitCount, const VkSubmitInfo2 *pSubmits, VkFence fence)
{
    struct device *device = device_of(queue);
    struct submit submit = {device, queue, submitCount, .infos2 = pSubmits};
    VkResult result = submit_prepare(&submit);
    if (result == VK_SUCCESS) {
        result = device->next.QueueSubmit2(queue, submitCount, submit.infos2, fence);
        submit_finish(&submit, result);
    }
    return after_call(device, result);
}

HOOK(VkResult, QueueBindSparse, VkQueue queue, uint32_t bindInfoCount, const VkBindSparseInfo *pBindInfo, VkFence fence)
{
    struct device *device = device_of(queue);
    return after_call(device, device->next.QueueBindSparse(queue, bindInfoCount, pBindInfo, fence));
}

HOOK(VkResult, QueuePresentKHR, VkQueue queue, const VkPresentInfoKHR *pPresentInfo)
{
    struct device *device = device_of(queue);
    return after_call(device, device->next.QueuePresentKHR(queue, pPresentInfo));
}

HOOK(VkResult, AcquireNextImageKHR, VkDevice handle, VkSwapchainKHR swapchain, uint64_t timeout, VkSemaphore semaphore,
     VkFence fence, uint32_t *pImageIndex)
{
    struct device *device = device_of(handle);
    return after_call(device,
                      device->next.AcquireNextImageKHR(handle, swapchain, timeout, semaphore, fence, pImageIndex));
}

HOOK(VkResult, QueueWaitIdle, VkQueue queue)
{
    struct device *device = device_of(queue);
    VkResult result = device->next.QueueWaitIdle(queue);
    if (result == VK_SUCCESS)
        work_idle(device, queue);
    return after_wait(device, result, VK_SUCCESS, MOMENT_WAIT);
}

HOOK(VkResult, DeviceWaitIdle, VkDevice handle)
{
    struct device *device = device_of(handle);
    VkResult result = device->next.DeviceWaitIdle(handle);
    if (result == VK_SUCCESS)
        work_idle(device, nullptr);
    return after_wait(device, result, VK_SUCCESS, MOMENT_WAIT);
}

HOOK(VkResult, WaitForFences, VkDevice handle, uint32_t fenceCount, const VkFence *pFences, VkBool32 waitAll,
     uint64_t timeout)
{
    struct device *device = device_of(handle);
    return after_wait(device, device->next.WaitForFences(handle, fenceCount, pFences, waitAll, timeout), VK_SUCCESS,
                      MOMENT_WAIT);
}

HOOK(VkResult, GetFenceStatus, VkDevice handle, VkFence fence)
{
    struct device *device = device_of(handle);
    return after_wait(device, device->next.GetFenceStatus(handle, fence), VK_SUCCESS, MOMENT_WAIT);
}

HOOK(VkResult, WaitSemaphores, VkDevice handle, const VkSemaphoreWaitInfo *pWaitInfo, uint64_t timeout)
{
    struct device *device = device_of(handle);
    return after_wait(device, device->next.WaitSemaphores(handle, pWaitInfo, timeout), VK_SUCCESS, MOMENT_WAIT);
}

HOOK(VkResult, GetSemaphoreCounterValue, VkDevice handle, VkSemaphore semaphore, uint64_t *pValue)
{
    struct device *device = device_of(handle);
    return after_wait(device, device->next.GetSemaphoreCounterValue(handle, semaphore, pValue), VK_SUCCESS,
                      MOMENT_WAIT);
}

HOOK(VkResult, GetEventStatus, VkDevice handle, VkEvent event)
{
    struct device *device = device_of(handle);
    return after_wait(device, device->next.GetEventStatus(handle, event), VK_EVENT_SET, MOMENT_PROGRESS);
}

HOOK(VkResult, GetQueryPoolResults, VkDevice handle, VkQueryPool queryPool, uint32_t firstQuery, uint32_t queryCount,
     size_t dataSize, void *pData, VkDeviceSize stride, VkQueryResultFlags flags)
{
    struct device *device = device_of(handle);
    VkResult result =
        device->next.GetQueryPoolResults(handle, queryPool, firstQuery, queryCount, dataSize, pData, stride, flags);
    return after_wait(device, result, VK_SUCCESS, MOMENT_PROGRESS);
}

HOOK(void, QueueBeginDebugUtilsLabelEXT, VkQueue queue, const VkDebugUtilsLabelEXT *pLabelInfo)
{
    struct device *device = device_of(queue);
    work_label(device, queue, pLabelInfo->pLabelName ? pLabelInfo->pLabelName : "");
    device->next.QueueBeginDebugUtilsLabelEXT(queue, pLabelInfo);
}

HOOK(void, QueueEndDebugUtilsLabelEXT, VkQueue queue)
{
    struct device *device = device_of(queue);
    work_label(device, queue, nullptr);
    device->next.QueueEndDebugUtilsLabelEXT(queue);
}
