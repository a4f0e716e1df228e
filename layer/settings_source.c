#include "layer/settings_source.h"

#include <inttypes.h>
#include <string.h>

static void append_value(struct text *text, const VkLayerSettingEXT *setting, uint32_t i)
{
    const void *values = setting->pValues;
    switch (setting->type) {
    case VK_LAYER_SETTING_TYPE_BOOL32_EXT:
        text_puts(text, ((const VkBool32 *)values)[i] ? "true" : "false");
        break;
    case VK_LAYER_SETTING_TYPE_INT32_EXT:
        text_printf(text, "%" PRId32, ((const int32_t *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_INT64_EXT:
        text_printf(text, "%" PRId64, ((const int64_t *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_UINT32_EXT:
        text_printf(text, "%" PRIu32, ((const uint32_t *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_UINT64_EXT:
        text_printf(text, "%" PRIu64, ((const uint64_t *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_FLOAT32_EXT:
        text_printf(text, "%.17g", ((const float *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_FLOAT64_EXT:
        text_printf(text, "%.17g", ((const double *)values)[i]);
        break;
    case VK_LAYER_SETTING_TYPE_STRING_EXT:
        text_printf(text, "%s", ((const char *const *)values)[i] ? ((const char *const *)values)[i] : "");
        break;
    default:
        break;
    }
}

static void read_app_setting(struct settings *settings, const VkLayerSettingEXT *setting, uint32_t *seen)
{
    if (!setting->pLayerName || !setting->pSettingName || strcmp(setting->pLayerName, LAYER_NAME) != 0)
        return;
    const struct setting *known = setting_find(setting->pSettingName);
    uint32_t bit = known ? 1u << (known - setting_table) : 0;
    if (*seen & bit)
        return; // the first entry wins
    *seen |= bit;

    struct text value = {};
    for (uint32_t i = 0; setting->pValues && i < setting->valueCount; i++) {
        text_puts(&value, i ? "," : "");
        append_value(&value, setting, i);
    }
    settings_set(settings, setting->pSettingName, text_string(&value), VK_EXT_LAYER_SETTINGS_EXTENSION_NAME);
    settings->arena.has_failed |= value.failed;
    text_free(&value);
}

bool settings_for_instance(struct settings *settings, const VkInstanceCreateInfo *info)
{
    settings_init(settings);
    uint32_t seen = 0;
    for (const VkBaseInStructure *next = info->pNext; next; next = next->pNext) {
        if (next->sType != VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT)
            continue;
        const VkLayerSettingsCreateInfoEXT *list = (const VkLayerSettingsCreateInfoEXT *)next;
        for (uint32_t i = 0; i < list->settingCount; i++)
            read_app_setting(settings, &list->pSettings[i], &seen);
    }
    settings_read_file(settings);
    settings_read_environment(settings);
    return !settings->arena.has_failed && !settings->warnings.failed;
}

VkResult list_tools(PFN_vkGetPhysicalDeviceToolProperties next, VkPhysicalDevice physical_device, uint32_t *count,
                    VkPhysicalDeviceToolProperties *tools)
{
    if (tools && *count == 0)
        return VK_INCOMPLETE;
    if (tools)
        tools[0] = (VkPhysicalDeviceToolProperties){
            .sType = tools[0].sType,
            .pNext = tools[0].pNext,
            .name = "vksan",
            .version = VKSAN_VERSION,
            .purposes = VK_TOOL_PURPOSE_VALIDATION_BIT | VK_TOOL_PURPOSE_DEBUG_REPORTING_BIT_EXT |
                        VK_TOOL_PURPOSE_DEBUG_MARKERS_BIT_EXT,
            .description = LAYER_DESCRIPTION,
            .layer = LAYER_NAME,
        };
    // Some layers mishandle an array with no room, so they are then asked only for their count.
    uint32_t room = tools ? *count - 1 : 0, others = next ? room : 0;
    VkResult result = next ? next(physical_device, &others, room ? tools + 1 : nullptr) : VK_SUCCESS;
    *count = 1 + (tools ? MIN(others, room) : others);
    return tools && others > room && result == VK_SUCCESS ? VK_INCOMPLETE : result;
}
