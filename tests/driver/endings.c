// Findings arrive although the app never waits, hangs, or loses its device.
#include "base/os.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>
#include <unistd.h>

static struct probe *exiting;

// Registered before the layer's own handler, so it runs after that.
static void check_after_exit()
{
    if (!exiting)
        return;
    json_t *findings = session_records(&exiting->session, "finding");
    json_t *summaries = session_records(&exiting->session, "summary");
    bool is_right = json_array_size(findings) == exiting->is_faulty && json_array_size(summaries) == 1;
    session_end(&exiting->session);
    _exit(!is_right);
}

static void watch_the_exit(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
    atexit(check_after_exit);
}

static void exit_with_no_wait(struct probe *probe)
{
    VkCommandBuffer warm_up = gpu_begin(probe->gpu, nullptr); // a driver may not survive compiling during an exit
    probe_bind(probe, warm_up);
    gpu_push(warm_up, &probe->kernel->layout, &(uint32_t){}, sizeof(uint32_t));
    vkCmdDispatch(warm_up, 1, 1, 1);
    gpu_run(probe->gpu, warm_up);
    probe_submit(probe, probe_record(probe, nullptr), VK_NULL_HANDLE);
    exiting = probe;
    exit(3);
}

static void wait_for_the_report(const struct probe *probe)
{
    size_t count = 0;
    for (uint32_t tries = 0; tries < (probe->is_faulty ? 3000 : 30) && !count; tries++) {
        os_sleep(10);
        json_t *findings = session_records(&probe->session, "finding");
        count = json_array_size(findings);
        json_decref(findings);
    }
    probe_expect_reported(probe);
}

static void no_further_call(struct probe *probe)
{
    probe_submit(probe, probe_record(probe, nullptr), VK_NULL_HANDLE);
    wait_for_the_report(probe);
    VK_OK(vkDeviceWaitIdle(probe->gpu->device));
}

// The command buffer stops at an event that the host sets only once the finding is out.
static void hung_work(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkEvent gate;
    VK_OK(vkCreateEvent(gpu->device, &(VkEventCreateInfo){VK_STRUCTURE_TYPE_EVENT_CREATE_INFO}, nullptr, &gate));
    gpu_own(gpu, VK_OBJECT_TYPE_EVENT, gate, nullptr);
    VkCommandBuffer commands = gpu_begin(gpu, "stuck");
    probe_dispatch(probe, commands);
    gpu_barrier(commands);
    vkCmdWaitEvents(commands, 1, &gate, VK_PIPELINE_STAGE_HOST_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, nullptr, 0,
                    nullptr, 0, nullptr);
    gpu_end(commands);
    probe_submit(probe, commands, VK_NULL_HANDLE);
    wait_for_the_report(probe);
    VK_OK(vkSetEvent(gpu->device, gate));
    VK_OK(vkDeviceWaitIdle(gpu->device));
}

static void without_validation(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
}

static bool is_lost;

static VKAPI_ATTR VkResult VKAPI_CALL wait_and_lose(VkDevice device, uint32_t count, const VkFence *fences,
                                                    VkBool32 all, uint64_t timeout)
{
    VkResult result = SHIM_REAL(vkWaitForFences)(device, count, fences, all, timeout);
    return is_lost ? VK_ERROR_DEVICE_LOST : result;
}

static VKAPI_ATTR VkResult VKAPI_CALL event_status(VkDevice device, VkEvent event)
{
    return is_lost ? VK_ERROR_DEVICE_LOST : SHIM_REAL(vkGetEventStatus)(device, event);
}

static void prepare_loss(struct gpu_options *options)
{
    without_validation(options);
    shim_install(options);
    SHIM_REPLACE(vkWaitForFences, wait_and_lose);
    SHIM_REPLACE(vkGetEventStatus, event_status);
}

static VKAPI_ATTR VkBool32 VKAPI_CALL hear(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                                           const VkDebugUtilsMessengerCallbackDataEXT *data, void *heard)
{
    if (strstr(data->pMessage, "device was lost"))
        *(const char **)heard = lasting_printf("%s", data->pMessage);
    return VK_FALSE;
}

static void device_loss(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    const char *heard = "";
    VkDebugUtilsMessengerCreateInfoEXT info = {VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                               nullptr,
                                               0,
                                               VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                               VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT |
                                                   VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
                                               hear,
                                               &heard};
    VkDebugUtilsMessengerEXT messenger;
    VK_OK(((PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(gpu->instance, "vkCreateDebugUtilsMessengerEXT"))(
        gpu->instance, &info, nullptr, &messenger));

    VkCommandBuffer finished = gpu_begin(gpu, "finished"), doomed = gpu_begin(gpu, "doomed");
    gpu_run(gpu, finished);
    gpu_begin_label(gpu, doomed, "particles");
    probe_dispatch(probe, doomed);
    gpu_end_label(gpu, doomed);
    gpu_end(doomed);
    is_lost = true;
    probe_submit(probe, doomed, gpu->fence);
    EXPECT(vkWaitForFences(gpu->device, 1, &gpu->fence, VK_TRUE, UINT64_MAX) == VK_ERROR_DEVICE_LOST);
    EXPECT(strstr(heard, "doomed") && strstr(heard, "particles") && !strstr(heard, "finished"));
    ((PFN_vkDestroyDebugUtilsMessengerEXT)vkGetInstanceProcAddr(gpu->instance, "vkDestroyDebugUtilsMessengerEXT"))(
        gpu->instance, messenger, nullptr);
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"exit with no wait", exit_with_no_wait, .before = watch_the_exit},
        {"no further call", no_further_call, .finding = "invocations=3"},
        {"hung work", hung_work, .before = without_validation, .finding = "command.buffer=stuck"},
        {"device loss", device_loss, .before = prepare_loss, .finding = "command.buffer=doomed"},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
