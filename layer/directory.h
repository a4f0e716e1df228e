// The instrumented shaders of a device, and their counters in its root block. Thread safe.
#pragma once

#include "base/os.h"
#include "instrument/instrument.h"
#include "layer/retired.h"

#include <stdatomic.h>

struct device;

// Shared by all the stages that have its key.
struct shader {
    struct instrumented code; // without its words
    struct module *module;    // the first that it was made from
    uint32_t first_counter;   // offset in the root block
    atomic_uint references;   // reaches or leaves 0 only under the directory's mutex
    bool is_pinned;
    struct shader *next; // in its bucket
};

struct directory {
    struct os_mutex mutex;
    uint32_t heap_used;
    struct retired freed[24]; // by the logarithm of their number
    struct shader *last_found;
    struct shader *buckets[DIRECTORY_SIZE];
    uint32_t words[DIRECTORY_SIZE]; // a copy of those in the root block
};

// Returns a reference to the shader with that key. Takes over `code` in any case. nullptr when there is no room.
struct shader *shader_register(struct device *device, struct instrumented *code, struct module *module);
struct shader *shader_retain(struct shader *shader);
void shader_release(struct device *device, struct shader *shader); // nullptr is fine

// The shader that owns a counter, or nullptr. It then lasts as long as the device, and so do its counts.
struct shader *shader_pin(struct device *device, uint32_t counter);

// Zeroed counters for something other than a shader, which last as long as the device. 0 when there is no room.
uint32_t directory_reserve(struct device *device, uint32_t count);

void shaders_free(struct device *device);
