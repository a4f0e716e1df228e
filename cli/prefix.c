#include "cli/prefix.h"

#include "base/os.h"
#include "base/settings.h"

#include <string.h>

const char *in_prefix(struct arena *arena, const char *path)
{
    const char *program = os_executable_path(arena);
    size_t length = program ? strlen(program) : 0;
    for (int separators = 0; length && separators < 2;)
        separators += strchr("/\\", program[--length]) != nullptr;
    return arena_printf(arena, "%.*s/%s", (int)length, program ? program : "", path);
}

const char *layer_manifest_folder(struct arena *arena)
{
    return in_prefix(arena, MANIFEST_FOLDER);
}

const char *layer_manifest_path(struct arena *arena)
{
    return in_prefix(arena, MANIFEST_FOLDER "/VkLayer_vksan.json");
}

const char *layer_library_path(struct arena *arena)
{
    return in_prefix(arena, LAYER_LIBRARY);
}

static void add_to_list(struct arena *arena, const char *variable, const char *item, bool goes_first)
{
    static const char separator[] = {OS_PATH_LIST_SEPARATOR, '\0'};
    const char *list = os_environment(arena, variable);
    if (list && strstr(arena_printf(arena, "%s%s%s", separator, list, separator),
                       arena_printf(arena, "%s%s%s", separator, item, separator)))
        return;
    if (list)
        item = arena_printf(arena, "%s%s%s", goes_first ? item : list, separator, goes_first ? list : item);
    os_set_environment(variable, item);
}

void enable_layer(struct arena *arena)
{
    // The loader ignores VK_ADD_LAYER_PATH while VK_LAYER_PATH is set, even to nothing.
    bool replaces_search = os_environment(arena, "VK_LAYER_PATH") != nullptr;
    if (!replaces_search)
        os_set_environment("VK_LAYER_PATH", nullptr);
    add_to_list(arena, replaces_search ? "VK_LAYER_PATH" : "VK_ADD_LAYER_PATH", layer_manifest_folder(arena), true);
    // Last, so that the other layers see the app's own calls.
    add_to_list(arena, "VK_INSTANCE_LAYERS", LAYER_NAME, false);
}
