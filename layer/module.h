// SPIR-V as the app gave it: a shader module, or the code of an inline stage or a shader object. The struct and its
// words outlast the Vulkan object for as long as a finding might need them.
#pragma once

#include "base/map.h"
#include "layer/device.h"
#include "layer/object.h"

// The outcome of instrumenting a module for one target. Constant, and owned by the module until that is closed.
struct variant {
    uint32_t *words; // for the driver; nullptr if the module runs as it is
    size_t word_count;
    struct shader *shader; // nullptr unless there are words
    struct access_counts accesses;
    const char *unchecked; // why, if it is
    bool is_excluded, has_failed, reaches_channel;
};

struct module {
    struct object object;
    struct device *device;
    atomic_uint references;
    uint64_t hash;
    uint32_t *words;
    size_t word_count;
    bool is_replaced; // the words are the user's, from replace_dir
    struct os_mutex mutex;
    struct map variants; // by a hash of the target
    bool has_listed_variables;
    ARRAY(struct bound_variable) variables; // once a descriptor-heap stage needs them, and constant from then on
};

// `name` may be nullptr. nullptr when memory runs out.
struct module *module_create(struct device *device, const void *code, size_t size, const char *name);
// Says that no more will be made from it, and releases the creator's reference. nullptr is fine.
void module_close(struct module *module);
struct module *module_retain(struct module *module);
void module_release(struct module *module);

void variant_free(struct device *device, struct variant *variant);
void modules_free(struct device *device);
