// What an app hears through its debug callbacks, and what it can tell the layer.
#include "tests/driver/support/session.h"

#include <string.h>

#define EXPECT(condition) ((condition) ? (void)0 : fail("%s:%d: expected %s", __FILE__, __LINE__, #condition))
#define INSTANCE_CALL(gpu, name, ...) ((PFN_##name)vkGetInstanceProcAddr((gpu)->instance, #name))(__VA_ARGS__)

static const char source[] = "layout(binding = 0) buffer Data { uint data[]; };\n"
                             "void main() {\n"
                             "    debugPrintfEXT(\"group %u\", gl_WorkGroupID.x);\n"
                             "    data[gl_WorkGroupID.x + 4] = 7;\n"
                             "}\n";

// Each message adds a line to the string that `context` points at.
static VKAPI_ATTR VkBool32 VKAPI_CALL hear_utils(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                                 VkDebugUtilsMessageTypeFlagsEXT types,
                                                 const VkDebugUtilsMessengerCallbackDataEXT *data, void *context)
{
    const char **heard = context;
    *heard = lasting_printf("%s%x %x %s %x", *heard, severity, types, data->pMessageIdName, data->messageIdNumber);
    for (uint32_t i = 0; i < data->objectCount; i++)
        if (data->pObjects[i].pObjectName)
            *heard = lasting_printf("%s %d=%s", *heard, data->pObjects[i].objectType, data->pObjects[i].pObjectName);
    for (uint32_t i = 0; i < data->cmdBufLabelCount; i++)
        *heard = lasting_printf("%s /%s", *heard, data->pCmdBufLabels[i].pLabelName);
    *heard = lasting_printf("%s [%s]\n", *heard, data->pMessage);
    return VK_FALSE;
}

static VKAPI_ATTR VkBool32 VKAPI_CALL hear_report(VkDebugReportFlagsEXT flags, VkDebugReportObjectTypeEXT type,
                                                  uint64_t, size_t, int32_t, const char *prefix, const char *message,
                                                  void *context)
{
    *(const char **)context =
        lasting_printf("%s%x %d %s [%s]\n", *(const char **)context, flags, type, prefix, message);
    return VK_FALSE;
}

static VkDebugUtilsMessengerCreateInfoEXT utils_info(VkDebugUtilsMessageSeverityFlagsEXT severities, const char **heard)
{
    *heard = "";
    return (VkDebugUtilsMessengerCreateInfoEXT){
        VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = severities,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = hear_utils,
        .pUserData = heard,
    };
}

static VkDebugUtilsMessengerEXT listen(struct gpu *gpu, VkDebugUtilsMessageSeverityFlagsEXT severities,
                                       const char **heard)
{
    VkDebugUtilsMessengerEXT messenger;
    VkDebugUtilsMessengerCreateInfoEXT info = utils_info(severities, heard);
    VK_OK(INSTANCE_CALL(gpu, vkCreateDebugUtilsMessengerEXT, gpu->instance, &info, nullptr, &messenger));
    return messenger;
}

static void overrun(struct gpu *gpu)
{
    struct buffer buffer = gpu_buffer(gpu, "particles", 16);
    struct kernel *kernel = gpu_kernel(gpu, compile_glsl("fill.comp", source), &buffer, 1, 0);
    VkCommandBuffer commands = gpu_begin(gpu, "frame commands");
    gpu_begin_label(gpu, commands, "frame");
    gpu_begin_label(gpu, commands, "blur");
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_end_label(gpu, commands);
    gpu_end_label(gpu, commands);
    gpu_run(gpu, commands);
}

static void expect_heard(const char *heard, const char *part)
{
    if (!strstr(heard, part))
        fail("expected to hear %s, but heard:\n%s", part, heard);
}

static void callbacks_hear_findings_before_the_wait_returns()
{
    struct session session;
    struct gpu *gpu = &session.gpu;
    EXPECT(session_open(&session, __func__, &(struct gpu_options){.instance_extension = "VK_EXT_debug_report"}));
    const char *errors, *lines, *destroyed, *reported = "";
    VkDebugUtilsMessengerEXT messengers[] = {listen(gpu, VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT, &errors),
                                             listen(gpu, VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT, &lines)};
    INSTANCE_CALL(gpu, vkDestroyDebugUtilsMessengerEXT, gpu->instance,
                  listen(gpu, VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT, &destroyed), nullptr);
    VkDebugReportCallbackEXT callback;
    VkDebugReportCallbackCreateInfoEXT info = {VK_STRUCTURE_TYPE_DEBUG_REPORT_CALLBACK_CREATE_INFO_EXT, nullptr,
                                               VK_DEBUG_REPORT_ERROR_BIT_EXT, hear_report, &reported};
    VK_OK(INSTANCE_CALL(gpu, vkCreateDebugReportCallbackEXT, gpu->instance, &info, nullptr, &callback));

    overrun(gpu);
    expect_heard(errors, "1000 2 VUID-vkCmdDispatch-storageBuffers-06936 ");
    expect_heard(errors, " 6=frame commands ");
    expect_heard(errors, " 9=particles /frame /blur [error: buffer-bounds: write of 4 bytes");
    expect_heard(lines, "10 2 VVL-DEBUG-PRINTF 4fe1fef9 ");
    expect_heard(lines, " [group 0]\n");
    expect_heard(reported, "8 6 vksan [error: buffer-bounds");
    expect_heard(reported, "VUID-vkCmdDispatch-storageBuffers-06936]");
    EXPECT(!*destroyed && !strstr(errors, "group 0") && !strstr(lines, "buffer-bounds"));

    INSTANCE_CALL(gpu, vkDestroyDebugReportCallbackEXT, gpu->instance, callback, nullptr);
    for (size_t i = 0; i < COUNT_OF(messengers); i++)
        INSTANCE_CALL(gpu, vkDestroyDebugUtilsMessengerEXT, gpu->instance, messengers[i], nullptr);
    session_expect(&session, "check=buffer-bounds", "check=printf");
}

static void the_app_gives_settings_and_hears_of_bad_ones()
{
    const char *chained;
    VkDebugUtilsMessengerCreateInfoEXT messenger = utils_info(
        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT, &chained);
    const VkLayerSettingEXT settings[] = {
        {VKSAN_LAYER, "checks", VK_LAYER_SETTING_TYPE_STRING_EXT, 2, (const char *[]){"default", "-printf"}},
        {VKSAN_LAYER, "checks", VK_LAYER_SETTING_TYPE_STRING_EXT, 1, (const char *[]){"all"}},
        {VKSAN_LAYER, "report_file", VK_LAYER_SETTING_TYPE_STRING_EXT, 1, (const char *[]){"/the/environment/wins"}},
        {VKSAN_LAYER, "loop_limit", VK_LAYER_SETTING_TYPE_INT32_EXT, 1, (int32_t[]){-5}},
        {"VK_LAYER_another", "unheard_of", VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, (VkBool32[]){VK_TRUE}},
    };
    VkLayerSettingsCreateInfoEXT info = {VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT, &messenger,
                                         COUNT_OF(settings), settings};
    struct session session;
    if (!session_open(&session, __func__,
                      &(struct gpu_options){.instance_next = &info, .instance_extension = "VK_EXT_layer_settings"}))
        return; // the loader is older than the extension
    expect_heard(chained, "VK_EXT_layer_settings: \"-5\" is not a valid value of loop_limit");
    overrun(&session.gpu);
    EXPECT(!strstr(chained, "unheard_of") && !strstr(chained, "buffer-bounds"));
    session_expect(&session, "check=buffer-bounds");
}

static void the_layer_is_listed_as_a_tool()
{
    struct session session;
    EXPECT(session_open(&session, __func__, &(struct gpu_options){}));
    PFN_vkGetPhysicalDeviceToolProperties list = (PFN_vkGetPhysicalDeviceToolProperties)vkGetInstanceProcAddr(
        session.gpu.instance, "vkGetPhysicalDeviceToolPropertiesEXT");
    VkPhysicalDeviceToolProperties tools[2] = {{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TOOL_PROPERTIES},
                                               {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TOOL_PROPERTIES}};
    uint32_t count = 0;
    EXPECT(list(session.gpu.physical, &count, nullptr) == VK_SUCCESS && count == 2);
    EXPECT(list(session.gpu.physical, &count, tools) == VK_SUCCESS && count == 2);
    EXPECT(strcmp(tools[0].layer, VKSAN_LAYER) == 0 && strcmp(tools[1].layer, KHRONOS_LAYER) == 0);
    count = 1;
    EXPECT(list(session.gpu.physical, &count, tools) == VK_INCOMPLETE && count == 1);
    session_expect_silence(&session);
}

int main()
{
    callbacks_hear_findings_before_the_wait_returns();
    the_app_gives_settings_and_hears_of_bad_ones();
    the_layer_is_listed_as_a_tool();
    return 0;
}
