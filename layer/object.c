// The names that apps give their objects.
#include "layer/object.h"

#include "layer/command_buffer.h"

#include <string.h>

struct finding_object object_describe(struct device *device, const struct object *object, struct arena *arena)
{
    jmp_buf *escape = arena->escape;
    arena->escape = nullptr; // a jump would leave this lock held, and the caller's
    os_lock(&device->names_mutex);
    const char *name = arena_string(arena, object->name);
    os_unlock(&device->names_mutex);
    arena->escape = escape;
    return (struct finding_object){object->type, object->handle, name};
}

static struct object *find_named(struct device *device, VkObjectType type, uint64_t handle)
{
    static const VkObjectType types[NAMED_KINDS] = {
        [KIND_MEMORY] = VK_OBJECT_TYPE_DEVICE_MEMORY,
        [KIND_BUFFER] = VK_OBJECT_TYPE_BUFFER,
        [KIND_BUFFER_VIEW] = VK_OBJECT_TYPE_BUFFER_VIEW,
        [KIND_IMAGE] = VK_OBJECT_TYPE_IMAGE,
        [KIND_IMAGE_VIEW] = VK_OBJECT_TYPE_IMAGE_VIEW,
        [KIND_SAMPLER] = VK_OBJECT_TYPE_SAMPLER,
        [KIND_ACCELERATION] = VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR,
        [KIND_MODULE] = VK_OBJECT_TYPE_SHADER_MODULE,
        [KIND_PIPELINE] = VK_OBJECT_TYPE_PIPELINE,
        [KIND_SHADER_OBJECT] = VK_OBJECT_TYPE_SHADER_EXT,
    };
    if (type == VK_OBJECT_TYPE_COMMAND_BUFFER)
        return (struct object *)command_buffer_of((VkCommandBuffer)(uintptr_t)handle);
    for (uint32_t kind = 0; kind < NAMED_KINDS; kind++)
        if (types[kind] == type)
            return object_find(device, kind, handle);
    return nullptr;
}

void object_set_name(struct device *device, struct object *object, const char *name)
{
    if (!object || (!name && !object->name))
        return;
    size_t size = name && *name ? strlen(name) + 1 : 0;
    char *copy = size ? malloc(size) : nullptr;
    if (copy)
        memcpy(copy, name, size);
    os_lock(&device->names_mutex);
    char *old = object->name;
    object->name = copy;
    os_unlock(&device->names_mutex);
    free(old);
}

HOOK(VkResult, SetDebugUtilsObjectNameEXT, VkDevice handle, const VkDebugUtilsObjectNameInfoEXT *pNameInfo)
{
    struct device *device = device_of(handle);
    object_set_name(device, find_named(device, pNameInfo->objectType, pNameInfo->objectHandle), pNameInfo->pObjectName);
    return device->next.SetDebugUtilsObjectNameEXT(handle, pNameInfo);
}

HOOK(VkResult, DebugMarkerSetObjectNameEXT, VkDevice handle, const VkDebugMarkerObjectNameInfoEXT *pNameInfo)
{
    struct device *device = device_of(handle);
    // The two enumerations agree on all the types that the layer keeps.
    object_set_name(device, find_named(device, (VkObjectType)pNameInfo->objectType, pNameInfo->object),
                    pNameInfo->pObjectName);
    return device->next.DebugMarkerSetObjectNameEXT(handle, pNameInfo);
}
