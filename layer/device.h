#pragma once

#include "layer/addresses.h"
#include "layer/checks/checker.h"
#include "layer/directory.h"
#include "layer/features.h"
#include "layer/findings.h"
#include "layer/handles.h"
#include "layer/mapped.h"
#include "layer/prints.h"
#include "layer/watcher.h"
#include "layer/work.h"

// The kinds of object that the layer keeps a struct for.
enum kind {
    KIND_MEMORY, // these are struct resource
    KIND_BUFFER,
    KIND_BUFFER_VIEW,
    KIND_IMAGE,
    KIND_IMAGE_VIEW,
    KIND_SAMPLER,
    KIND_ACCELERATION,
    KIND_MODULE,
    KIND_PIPELINE,
    KIND_SHADER_OBJECT,
    NAMED_KINDS, // the structs of those above begin with a struct object
    KIND_SET_LAYOUT = NAMED_KINDS,
    KIND_PIPELINE_LAYOUT,
    KIND_DESCRIPTOR_POOL,
    KIND_DESCRIPTOR_SET,
    KIND_TEMPLATE,
    KIND_COMMAND_POOL,
    KIND_INDIRECT_LAYOUT, // only those whose tokens write the channel
    KIND_RECORDING,       // by id
    KIND_BINARIES,        // by a hash of their keys
    KIND_COUNT,
};

enum {
    NEWER_ACTIONS = 24,
};

struct device {
    VkDevice handle;
    struct instance *instance;
    struct functions next;
    struct features features;
    struct report *report;
    uint64_t created_at;
    ARRAY(uint32_t) families; // that have a queue

    // Every layout has this one push range, and the channel is its last bytes.
    VkPushConstantRange push_range;
    VkPipelineLayout push_layout;

    struct mapped log, root, scratch;
    struct mapped_heap mapped;
    struct handles objects[KIND_COUNT];
    struct os_mutex names_mutex, resources_mutex;
    atomic_uint last_recording;

    struct directory directory;
    struct addresses addresses;
    struct work work;
    struct findings findings;
    struct prints prints;
    struct checker checker;
    struct preprocessed *preprocessed;
    struct watcher watcher;
    PFN_vkVoidFunction newer_actions[NEWER_ACTIONS];
    struct device *older;
};

struct device *device_of(const void *device_or_queue);

#define object_find(device, kind, handle) handles_get(&(device)->objects[kind], (uint64_t)(handle))
#define object_add(device, kind, handle, value) handles_add(&(device)->objects[kind], (uint64_t)(handle), value)
#define object_remove(device, kind, handle) handles_remove(&(device)->objects[kind], (uint64_t)(handle))

// Reports on the devices that an app has not destroyed with their instance, and stops watching them.
void devices_abandon(struct instance *instance);

// Whether shaders have written anything that is not yet reported. A few loads, and no lock.
static inline bool findings_are_waiting(const struct device *device)
{
    return shared_load(device->log.words + LOG_COUNT) != device->findings.seen || device->findings.is_busy ||
           prints_are_waiting(&device->prints);
}

// Call this before changing or freeing anything that a record might name, with none of the layer's locks held.
static inline void findings_poll(struct device *device)
{
    if (findings_are_waiting(device))
        findings_read(device, MOMENT_CALL);
}

bool scratch_prepare(struct device *device); // before a shader that uses scratch memory is made

// The bytes of push constants, or of push data, at whose end the channel lies.
static inline uint32_t push_size(const struct device *device, bool uses_heaps)
{
    return uses_heaps ? device->features.push_data_size & ~15u : device->push_range.size & ~15u;
}

static inline uint32_t entry_words(const struct device *device)
{
    return ENTRY_WORDS(device->features.shadows_hold_addresses);
}

static inline VkDeviceAddress buffer_address(struct device *device, VkBuffer buffer)
{
    VkBufferDeviceAddressInfo info = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer};
    return device->next.GetBufferDeviceAddress(device->handle, &info);
}
