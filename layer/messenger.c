#include "layer/messenger.h"

enum {
    USUAL_COUNT = 8, // more than a message has objects; further labels go to the heap
};

// One of `utils` and `report` has a callback.
struct messenger {
    VkDebugUtilsMessengerEXT utils_handle;
    VkDebugUtilsMessengerCreateInfoEXT utils;
    VkDebugReportCallbackEXT report_handle;
    VkDebugReportCallbackCreateInfoEXT report;
};

static const VkDebugUtilsMessageSeverityFlagBitsEXT utils_severities[] = {
    [SEVERITY_INFO] = VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT,
    [SEVERITY_WARNING] = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT,
    [SEVERITY_ERROR] = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
};

static const VkDebugReportFlagsEXT report_severities[] = {
    [SEVERITY_INFO] = VK_DEBUG_REPORT_INFORMATION_BIT_EXT,
    [SEVERITY_WARNING] = VK_DEBUG_REPORT_WARNING_BIT_EXT,
    [SEVERITY_ERROR] = VK_DEBUG_REPORT_ERROR_BIT_EXT,
};

static VkDebugUtilsMessageTypeFlagsEXT utils_type(bool is_general)
{
    return is_general ? VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT : VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
}

static bool add(struct messengers *messengers, const struct messenger *messenger)
{
    os_lock(&messengers->mutex);
    bool added = array_push(nullptr, &messengers->list, *messenger);
    os_unlock(&messengers->mutex);
    return added;
}

bool messengers_add_utils(struct messengers *messengers, VkDebugUtilsMessengerEXT handle,
                          const VkDebugUtilsMessengerCreateInfoEXT *info)
{
    return add(messengers, &(struct messenger){.utils_handle = handle, .utils = *info});
}

bool messengers_add_report(struct messengers *messengers, VkDebugReportCallbackEXT handle,
                           const VkDebugReportCallbackCreateInfoEXT *info)
{
    return add(messengers, &(struct messenger){.report_handle = handle, .report = *info});
}

static void forget(struct messengers *messengers, VkDebugUtilsMessengerEXT utils, VkDebugReportCallbackEXT report)
{
    if (!utils && !report)
        return;
    os_lock(&messengers->mutex);
    uint32_t kept = 0;
    array_each(messenger, &messengers->list)
        if (messenger->utils_handle != utils || messenger->report_handle != report)
            messengers->list.items[kept++] = *messenger;
    messengers->list.count = kept;
    os_unlock(&messengers->mutex);
}

void messengers_remove_utils(struct messengers *messengers, VkDebugUtilsMessengerEXT handle)
{
    forget(messengers, handle, VK_NULL_HANDLE);
}

void messengers_remove_report(struct messengers *messengers, VkDebugReportCallbackEXT handle)
{
    forget(messengers, VK_NULL_HANDLE, handle);
}

bool messengers_init(struct messengers *messengers, const VkInstanceCreateInfo *info)
{
    bool kept = true;
    for (const VkBaseInStructure *next = info->pNext; next; next = next->pNext) {
        if (next->sType == VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT)
            kept &= messengers_add_utils(messengers, VK_NULL_HANDLE, (const void *)next);
        else if (next->sType == VK_STRUCTURE_TYPE_DEBUG_REPORT_CALLBACK_CREATE_INFO_EXT)
            kept &= messengers_add_report(messengers, VK_NULL_HANDLE, (const void *)next);
    }
    messengers_use_chained(messengers, true);
    return kept;
}

void messengers_use_chained(struct messengers *messengers, bool use)
{
    os_lock(&messengers->mutex);
    messengers->use_chained = use;
    os_unlock(&messengers->mutex);
}

void messengers_free(struct messengers *messengers)
{
    array_free(&messengers->list);
}

// Copies the `index`th callback that listens, so that it can be called with no lock held.
static bool find_listening(struct messengers *messengers, enum severity severity, bool is_general, uint32_t index,
                           struct messenger *found)
{
    uint32_t count = 0;
    os_lock(&messengers->mutex);
    array_each(messenger, &messengers->list) {
        bool is_active = messenger->utils_handle || messenger->report_handle || messengers->use_chained;
        bool wants_it = (messenger->report.flags & report_severities[severity]) ||
                        ((messenger->utils.messageSeverity & utils_severities[severity]) &&
                         (messenger->utils.messageType & utils_type(is_general)));
        if (is_active && wants_it && count++ == index)
            *found = *messenger;
    }
    os_unlock(&messengers->mutex);
    return count > index;
}

static bool listens(void *context, enum severity severity, bool is_general)
{
    struct messenger messenger;
    return find_listening(context, severity, is_general, 0, &messenger);
}

static void call_utils(const VkDebugUtilsMessengerCreateInfoEXT *callback, const struct message *message)
{
    VkDebugUtilsObjectNameInfoEXT objects[USUAL_COUNT];
    VkDebugUtilsLabelEXT few_labels[USUAL_COUNT];
    VkDebugUtilsLabelEXT *labels =
        message->label_count <= USUAL_COUNT ? few_labels : malloc(message->label_count * sizeof(*labels));
    VkDebugUtilsMessengerCallbackDataEXT data = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT,
        .pMessageIdName = message->id,
        .messageIdNumber = message->id_number,
        .pMessage = message->text,
        .cmdBufLabelCount = labels ? message->label_count : 0,
        .pCmdBufLabels = labels,
        .objectCount = MIN(message->object_count, USUAL_COUNT),
        .pObjects = objects,
    };
    for (uint32_t i = 0; i < data.objectCount; i++)
        objects[i] = (VkDebugUtilsObjectNameInfoEXT){
            .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
            .objectType = (VkObjectType)message->objects[i].type,
            .objectHandle = message->objects[i].handle,
            .pObjectName = message->objects[i].name,
        };
    // The specification lists labels from the oldest to the newest.
    for (uint32_t i = 0; i < data.cmdBufLabelCount; i++)
        labels[i] = (VkDebugUtilsLabelEXT){VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, nullptr, message->labels[i]};
    callback->pfnUserCallback(utils_severities[message->severity], utils_type(message->is_general), &data,
                              callback->pUserData);
    if (labels != few_labels)
        free(labels);
}

static void call_report(const VkDebugReportCallbackCreateInfoEXT *callback, const struct message *message)
{
    // The two enums of object types agree on those of Vulkan 1.0.
    struct finding_object object = {};
    for (uint32_t i = 0; i < message->object_count && !object.handle; i++)
        if (message->objects[i].type <= VK_OBJECT_TYPE_COMMAND_POOL)
            object = message->objects[i];
    callback->pfnCallback(report_severities[message->severity], (VkDebugReportObjectTypeEXT)object.type, object.handle,
                          0, message->id_number, "vksan", message->text, callback->pUserData);
}

static bool deliver(void *context, const struct message *message)
{
    uint32_t index = 0;
    for (struct messenger found; find_listening(context, message->severity, message->is_general, index, &found);
         index++) {
        if (found.utils.pfnUserCallback)
            call_utils(&found.utils, message);
        else if (found.report.pfnCallback)
            call_report(&found.report, message);
    }
    return index > 0;
}

struct listener messengers_listener(struct messengers *messengers)
{
    return (struct listener){messengers, listens, deliver};
}
