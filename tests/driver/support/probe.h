// One small compute shader that stores 7 at the index in its push constants, for tests of how work is made and run.
// Each such test runs twice: with the index past the descriptor's range, and with the last one inside it.
#pragma once

#include "tests/driver/support/session.h"

enum {
    PROBE_WORDS = 4,  // in the descriptor's range; the buffer is larger
    PROBE_GROUPS = 3, // of one invocation each
};

struct probe {
    struct session session;
    struct gpu *gpu;
    bool is_faulty;
    uint32_t index;
    struct buffer out;
    struct kernel *kernel;
};

#define EXPECT(condition) ((condition) ? (void)0 : fail("%s:%d: expected %s", __FILE__, __LINE__, #condition))

struct probe_test {
    const char *name;
    void (*run)(struct probe *probe);
    const char *needs;
    // Either may be nullptr. `before` runs ahead of the device's creation.
    void (*before)(struct gpu_options *options);
    const char *finding; // further terms for the finding of the faulty run; all of them, if they name a check
};

// Runs each test with the fault and without, in a process of its own. Unless the test has called probe_close, it then
// expects the buffer and the findings of one store. With an argument, runs only the tests whose names contain it.
int probe_main(const struct probe_test *tests, size_t count, char **argv);
bool probe_run(const struct probe_test *test, bool is_faulty); // one of those runs; false if it failed
void probe_prepare(struct probe *probe, struct gpu *gpu);      // moves the probe to another device

struct shader probe_shader();
void probe_bind(const struct probe *probe, VkCommandBuffer commands); // the pipeline, the set and the index
void probe_dispatch(const struct probe *probe, VkCommandBuffer commands);
VkCommandBuffer probe_record(struct probe *probe, const char *name); // one dispatch, ended
// Records a shader that writes these words to a new buffer, and a barrier. It leaves its own compute state bound.
struct buffer probe_write(struct probe *probe, VkCommandBuffer commands, const uint32_t *words, uint32_t count);
VkBuffer probe_write_grid(struct probe *probe, VkCommandBuffer commands); // of one group, or if faulty of 2^31
#define GRID_FINDING "check=indirect field=x value=2147483648"
void probe_submit(const struct probe *probe, VkCommandBuffer commands, VkFence fence); // and does not wait
void probe_expect_reported(const struct probe *probe); // by now, if the run is the faulty one
void probe_expect_memory(const struct probe *probe);
json_t *probe_close(struct probe *probe); // closes the device, and returns the last summary
