#include "tests/driver/support/timeline.h"

VkSemaphore create_timeline(struct gpu *gpu)
{
    VkSemaphoreTypeCreateInfo type = {VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, nullptr,
                                      VK_SEMAPHORE_TYPE_TIMELINE};
    VkSemaphore semaphore;
    VK_OK(vkCreateSemaphore(gpu->device, &(VkSemaphoreCreateInfo){VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO, &type},
                            nullptr, &semaphore));
    gpu_own(gpu, VK_OBJECT_TYPE_SEMAPHORE, semaphore, nullptr);
    return semaphore;
}

void submit_behind(struct gpu *gpu, VkCommandBuffer commands, VkSemaphore timeline, uint64_t value)
{
    VkTimelineSemaphoreSubmitInfo values = {
        VK_STRUCTURE_TYPE_TIMELINE_SEMAPHORE_SUBMIT_INFO, nullptr, 1, &value, 1, &(uint64_t){value + 1}};
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         &values,
                         1,
                         &timeline,
                         &(VkPipelineStageFlags){VK_PIPELINE_STAGE_ALL_COMMANDS_BIT},
                         1,
                         &commands,
                         1,
                         &timeline};
    VK_OK(vkQueueSubmit(gpu->queue, 1, &info, VK_NULL_HANDLE));
}

void release_and_wait(struct gpu *gpu, VkSemaphore timeline, uint64_t value)
{
    VK_OK(vkSignalSemaphore(
        gpu->device, &(VkSemaphoreSignalInfo){VK_STRUCTURE_TYPE_SEMAPHORE_SIGNAL_INFO, nullptr, timeline, value}));
    VkSemaphoreWaitInfo wait = {
        VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO, nullptr, 0, 1, &timeline, &(uint64_t){value + 1}};
    VK_OK(vkWaitSemaphores(gpu->device, &wait, UINT64_MAX));
}
