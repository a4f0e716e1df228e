#include "layer/watcher.h"

#include "layer/device.h"

enum {
    TICK_MILLISECONDS = 100,
};

static void watch(void *argument)
{
    struct device *device = argument;
    struct watcher *watcher = &device->watcher;
    os_lock(&watcher->mutex);
    while (!watcher->should_stop) {
        if (os_wait(&watcher->stop, &watcher->mutex, TICK_MILLISECONDS) || !findings_are_waiting(device))
            continue;
        os_unlock(&watcher->mutex);
        findings_read(device, MOMENT_WATCH);
        os_lock(&watcher->mutex);
    }
    os_unlock(&watcher->mutex);
}

void watcher_start(struct device *device)
{
    struct watcher *watcher = &device->watcher;
    if (watcher->was_started)
        return;
    os_lock(&watcher->mutex);
    if (!watcher->was_started && !watcher->should_stop)
        watcher->thread = os_thread_start(watch, device); // without one, findings still arrive at waits and at exit
    watcher->was_started = true;
    os_unlock(&watcher->mutex);
}

void watcher_stop(struct device *device)
{
    struct watcher *watcher = &device->watcher;
    os_lock(&watcher->mutex);
    struct os_thread *thread = watcher->thread;
    watcher->thread = nullptr;
    watcher->should_stop = true;
    os_wake_all(&watcher->stop);
    os_unlock(&watcher->mutex);
    if (thread)
        os_thread_join(thread);
}
