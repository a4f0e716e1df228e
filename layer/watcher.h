// A thread for each device that reports on work that hangs or is never waited for.
#pragma once

#include "base/os.h"

#include <stdatomic.h>

struct device;

struct watcher {
    atomic_bool was_started;
    struct os_mutex mutex;
    struct os_condition stop;
    bool should_stop;
    struct os_thread *thread;
};

void watcher_start(struct device *device); // thread safe; does nothing after the first call
void watcher_stop(struct device *device);  // for good
