// The layer's memory stays flat over many frames, and over many instances and devices.
//
//     driver_soak [FRAMES CYCLES]
#include "tests/driver/support/frames.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/shim.h"
#include "tests/rigged/meters.h"
#include "tests/rigged/rig.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    WARM_FRAMES = 4200, // the layer remembers 4,096 freed buffers
    WARM_CYCLES = 3,
    SLACK_BYTES = 8192, // tables that depend on handles and on timing
};

struct usage {
    long heap, device_allocations, resident_kb;
};

static uint32_t frame_count = 1500, cycle_count = 6;
static struct meters *meters;
static atomic_long device_allocations;

static VKAPI_ATTR VkResult VKAPI_CALL allocate(VkDevice device, const VkMemoryAllocateInfo *info,
                                               const VkAllocationCallbacks *allocator, VkDeviceMemory *memory)
{
    device_allocations++;
    return SHIM_REAL(vkAllocateMemory)(device, info, allocator, memory);
}

static VKAPI_ATTR void VKAPI_CALL release(VkDevice device, VkDeviceMemory memory,
                                          const VkAllocationCallbacks *allocator)
{
    device_allocations -= memory != VK_NULL_HANDLE;
    SHIM_REAL(vkFreeMemory)(device, memory, allocator);
}

static VKAPI_ATTR void VKAPI_CALL ignore_label(VkCommandBuffer, const VkDebugUtilsLabelEXT *)
{
}

static void use_meters(struct gpu_options *options)
{
    meters = meters_load();
    setenv("VK_VKSAN_LOG_FILE", "/dev/null", true);
    options->layers[0] = RIGGED_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkAllocateMemory, allocate);
    SHIM_REPLACE(vkFreeMemory, release);
    SHIM_REPLACE(vkCmdBeginDebugUtilsLabelEXT, ignore_label);
}

static struct usage measure()
{
    char sizes[256] = "0 0";
    FILE *file = fopen("/proc/self/statm", "r");
    EXPECT(file && fgets(sizes, sizeof(sizes), file) && fclose(file) == 0);
    return (struct usage){meters->bytes, device_allocations,
                          strtol(strchr(sizes, ' '), nullptr, 10) * sysconf(_SC_PAGESIZE) / 1024 -
                              (long)lasting.size / 1024};
}

// Resident memory, less what the harness keeps for good, is only shown: most of it is the driver's.
static void expect_flat(struct usage before, uint32_t count, const char *unit)
{
    struct usage after = measure();
    printf("over %u %s: the layer's heap %ld -> %ld bytes, device allocations %ld -> %ld, the process %ld -> %ld KB\n",
           count, unit, before.heap, after.heap, before.device_allocations, after.device_allocations,
           before.resident_kb, after.resident_kb);
    EXPECT(after.heap <= before.heap + SLACK_BYTES && after.device_allocations <= before.device_allocations);
}

static void draw_frames(struct frame *frames, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        struct frame *frame = &frames[i % 2];
        frame_finish(frame);
        if (i % 300 < 2)
            frame_remake_pipeline(frame);
        frame_submit(frame);
    }
    frame_finish(&frames[0]);
    frame_finish(&frames[1]);
}

static void many_frames(struct probe *probe)
{
    struct os_mutex queue_mutex = {};
    struct frame frames[] = {frame_create(probe, &queue_mutex), frame_create(probe, &queue_mutex)};
    draw_frames(frames, WARM_FRAMES);
    struct usage before = measure();
    draw_frames(frames, frame_count);
    expect_flat(before, frame_count, "frames");
    frame_destroy(&frames[0]);
    frame_destroy(&frames[1]);
    EXPECT(truncate(probe->session.report_path, 0) == 0); // the summary is enough
    EXPECT(term_holds(probe_close(probe), lasting_printf("printf.lines=%u", WARM_FRAMES + frame_count)));
}

static void many_instances(struct probe *probe)
{
    struct usage before = {};
    for (uint32_t i = 0; i < WARM_CYCLES + cycle_count; i++) {
        if (i == WARM_CYCLES)
            before = measure();
        struct gpu gpu;
        struct gpu_options options = {.needs = FRAME_NEEDS};
        struct os_mutex queue_mutex = {};
        struct probe other = *probe;
        use_meters(&options);
        gpu_open(&gpu, &options);
        probe_prepare(&other, &gpu);
        struct frame frame = frame_create(&other, &queue_mutex);
        frame_remake_pipeline(&frame);
        frame_submit(&frame);
        frame_destroy(&frame);
        gpu_close(&gpu);
    }
    expect_flat(before, cycle_count, "instances and devices");
    probe_close(probe);
}

int main(int count, char **arguments)
{
    static const struct probe_test tests[] = {
        {"frames", many_frames, FRAME_NEEDS, use_meters},
        {"instances", many_instances, FRAME_NEEDS, use_meters},
    };
    if (count == 3) {
        frame_count = strtoul(arguments[1], nullptr, 10);
        cycle_count = strtoul(arguments[2], nullptr, 10);
    }
    return probe_run(&tests[0], true) + probe_run(&tests[1], true) < 2;
}
