// Reads the device's log. A record is traced to its command as soon as it is seen, while the state that it names is
// still there, and is reported once its work is complete, so that its count is whole. Thread safe.
#pragma once

#include "base/array.h"
#include "base/os.h"

#include <stdatomic.h>

struct device;

enum moment {
    MOMENT_CALL,     // any call of the app's
    MOMENT_WAIT,     // the app has learnt that some submission is complete
    MOMENT_PROGRESS, // the app has learnt of work partway through a command buffer, or the device is lost
    MOMENT_WATCH,    // the watcher's tick
    MOMENT_END,      // nothing more will be read
};

struct findings {
    atomic_uint seen;    // the log's count when it was last read
    atomic_bool is_busy; // some record is pending

    struct os_mutex mutex;
    uint32_t taken; // records
    ARRAY(struct pending *) pending;
    ARRAY(struct reported) reported;
};

void findings_read(struct device *device, enum moment moment);
void findings_finish(struct device *device); // brings the summary's counts up to date
void findings_free(struct device *device);
