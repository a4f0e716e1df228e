// The buffers that debugPrintfEXT writes to. A buffer is cleared only when no running work can touch it: in place when
// the device is idle, and otherwise after shaders have been sent to the other one.
#pragma once

#include "layer/findings.h"
#include "layer/mapped.h"
#include "shaders/layout.h"

struct print_buffer {
    struct mapped memory;
    uint32_t read; // words
    uint32_t lost; // as reported
};

// Guarded by findings.mutex, but for `buffer_count`.
struct prints {
    struct print_buffer buffers[2];
    atomic_uint buffer_count;
    uint32_t capacity, current;
    bool is_draining;     // the other buffer
    uint64_t last_writer; // the last submission that may write to it
};

bool prints_prepare(struct device *device);                  // before a shader that prints is made
void prints_read(struct device *device, enum moment moment); // with findings.mutex held
void prints_free(struct device *device);

static inline bool prints_are_waiting(const struct prints *prints)
{
    for (uint32_t i = 0; i < prints->buffer_count; i++)
        if (shared_load(prints->buffers[i].memory.words + PRINT_CLAIMED))
            return true;
    return false;
}
