// Indirect draws in a render pass whose parts lie in several command buffers, which may be combined in several ways.
#include "tests/driver/support/canvas.h"
#include "tests/driver/support/shim.h"
#include "tests/driver/support/timeline.h"
#include "tests/rigged/meters.h"
#include "tests/rigged/rig.h"

#define SUSPENDS VK_RENDERING_SUSPENDING_BIT
#define RESUMES VK_RENDERING_RESUMING_BIT
#define IN_SUSPECT FIRST_INSTANCE "command.buffer=suspect "
#define SUBMIT(gpu, ...)                                                                                               \
    submit_together(gpu, (VkCommandBuffer[]){__VA_ARGS__}, COUNT_OF(((VkCommandBuffer[]){__VA_ARGS__})))

enum {
    RUNS = 3,
};

static void draw_part(const struct canvas *canvas, VkCommandBuffer commands, VkRenderingFlags flags, uint32_t pixel)
{
    gpu_begin_rendering(canvas->gpu, commands, &canvas->target, flags);
    draw_pixel(canvas, commands, pixel);
    gpu_end_pass(canvas->gpu, commands, &canvas->target);
}

static void pass_across_primaries(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct canvas *canvas = plain_canvas(gpu, true);
    VkCommandBuffer parts[] = {begin_with_arguments(probe, canvas, "first"), gpu_begin(gpu, "middle"),
                               gpu_begin(gpu, "last")};
    draw_part(canvas, parts[2], RESUMES, 2); // recorded before the part that checks it
    draw_part(canvas, parts[1], RESUMES | SUSPENDS, SUSPECT);
    draw_part(canvas, parts[0], SUSPENDS, 0);
    VK_OK(vkEndCommandBuffer(parts[0]));
    VK_OK(vkEndCommandBuffer(parts[1]));
    gpu_end(parts[2]);
    submit_together(gpu, (VkCommandBuffer[]){parts[0], parts[2]}, 2);
    expect_picture(probe, canvas, "1010");
    submit_together(gpu, parts, 3);
    expect_picture(probe, canvas, "1?10");
    conclude(probe, FIRST_INSTANCE "command.buffer=middle invocations=1", ALL_CHECKED);
}

// Two primaries go on from one secondary in different ways.
static void pass_suspended_by_a_secondary(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    struct canvas *canvas = plain_canvas(gpu, true);
    VkCommandBuffer first = begin_with_arguments(probe, canvas, "first"), second = gpu_begin(gpu, "second");
    VkCommandBuffer opening = gpu_begin_secondary(gpu, "opening", nullptr),
                    closing = gpu_begin_secondary(gpu, "closing", nullptr);
    draw_part(canvas, opening, SUSPENDS, 0);
    draw_part(canvas, closing, RESUMES, SUSPECT);
    VK_OK(vkEndCommandBuffer(opening));
    VK_OK(vkEndCommandBuffer(closing));
    vkCmdExecuteCommands(first, 1, &opening);
    draw_part(canvas, first, RESUMES, 2);
    gpu_end(first);
    vkCmdExecuteCommands(second, 2, (VkCommandBuffer[]){opening, closing});
    gpu_end(second);
    gpu_submit(gpu, first);
    expect_picture(probe, canvas, "1010");
    gpu_submit(gpu, second);
    expect_picture(probe, canvas, "1?10");
    conclude(probe, FIRST_INSTANCE "command.buffer=closing invocations=1", ALL_CHECKED);
}

// Its arguments are written, and command buffers are from now on for simultaneous use.
static struct canvas *shared_canvas(struct probe *probe)
{
    struct canvas *canvas = plain_canvas(probe->gpu, true);
    gpu_run(probe->gpu, begin_with_arguments(probe, canvas, nullptr));
    probe->gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    return canvas;
}

static VkCommandBuffer finish_with_part(const struct canvas *canvas, VkCommandBuffer commands, VkRenderingFlags flags,
                                        uint32_t pixel)
{
    draw_part(canvas, commands, flags, pixel);
    if (!(flags & SUSPENDS))
        gpu_barrier(commands);
    VK_OK(vkEndCommandBuffer(commands));
    return commands;
}

static const char *name_for(uint32_t pixel)
{
    return pixel == SUSPECT ? "suspect" : "innocent";
}

static VkCommandBuffer primary_part(const struct canvas *canvas, VkRenderingFlags flags, uint32_t pixel)
{
    return finish_with_part(canvas, gpu_begin(canvas->gpu, name_for(pixel)), flags, pixel);
}

static VkCommandBuffer secondary_part(const struct canvas *canvas, VkRenderingFlags flags, uint32_t pixel)
{
    return finish_with_part(canvas, gpu_begin_secondary(canvas->gpu, name_for(pixel), nullptr), flags, pixel);
}

// One opening with several endings, in each way that an app can submit them.

static struct variant {
    bool opens_in_a_secondary;
    enum grouping {
        ONE_BATCH,
        ONE_CALL,
        PENDING_CALLS,
        GROUPINGS
    } grouping;
    enum entry {
        SUBMIT_1,
        SUBMIT_WITH_MASKS,
        SUBMIT_2,
        SUBMIT_2_KHR,
        ENTRIES
    } entry;
} variant;

// The command buffers are shared evenly among the batches.
static void start(struct gpu *gpu, const VkCommandBuffer *commands, uint32_t count, uint32_t batches)
{
    uint32_t each = count / batches, masks[2 * RUNS];
    VkCommandBufferSubmitInfo infos[2 * RUNS];
    for (uint32_t i = 0; i < count; i++) {
        masks[i] = 1;
        infos[i] = (VkCommandBufferSubmitInfo){VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr, commands[i], 1};
    }
    const VkDeviceGroupSubmitInfo group = {VK_STRUCTURE_TYPE_DEVICE_GROUP_SUBMIT_INFO, .commandBufferCount = each,
                                           .pCommandBufferDeviceMasks = masks};
    const VkProtectedSubmitInfo chain = {VK_STRUCTURE_TYPE_PROTECTED_SUBMIT_INFO, &group};
    VkSubmitInfo old[RUNS];
    VkSubmitInfo2 new[RUNS];
    for (size_t i = 0; i < batches; i++) {
        old[i] = (VkSubmitInfo){VK_STRUCTURE_TYPE_SUBMIT_INFO, variant.entry == SUBMIT_WITH_MASKS ? &chain : nullptr,
                                .commandBufferCount = each, .pCommandBuffers = commands + i * each};
        new[i] = (VkSubmitInfo2){VK_STRUCTURE_TYPE_SUBMIT_INFO_2, .commandBufferInfoCount = each,
                                 .pCommandBufferInfos = infos + i * each};
    }
    if (variant.entry < SUBMIT_2) {
        VK_OK(vkQueueSubmit(gpu->queue, batches, old, VK_NULL_HANDLE));
        return;
    }
    const char *name = variant.entry == SUBMIT_2 ? "vkQueueSubmit2" : "vkQueueSubmit2KHR";
    VK_OK(((PFN_vkQueueSubmit2)vkGetDeviceProcAddr(gpu->device, name))(gpu->queue, batches, new, VK_NULL_HANDLE));
}

static void several_endings(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer opening = (variant.opens_in_a_secondary ? secondary_part : primary_part)(canvas, SUSPENDS, 0);
    VkCommandBuffer commands[2 * RUNS];
    uint32_t count = 0;
    for (uint32_t run = 0; run < RUNS; run++) {
        uint32_t pixel = (uint32_t[RUNS]){2, SUSPECT, 3}[run];
        VkCommandBuffer ending = gpu_begin(gpu, name_for(pixel));
        if (variant.opens_in_a_secondary)
            vkCmdExecuteCommands(ending, 1, &opening);
        else
            commands[count++] = opening;
        commands[count++] = finish_with_part(canvas, ending, RESUMES, pixel);
    }

    if (variant.grouping == PENDING_CALLS) {
        VkSemaphore gate = create_timeline(gpu);
        VkCommandBuffer barrier = gpu_begin(gpu, nullptr);
        gpu_barrier(barrier);
        gpu_end(barrier);
        submit_behind(gpu, barrier, gate, 1);
        for (uint32_t at = 0; at < count; at += count / RUNS)
            start(gpu, commands + at, count / RUNS, 1);
        release_and_wait(gpu, gate, 1);
    } else {
        start(gpu, commands, count, variant.grouping == ONE_CALL ? RUNS : 1);
    }
    VK_OK(vkQueueWaitIdle(gpu->queue));
    expect_picture(probe, canvas, "1?11");
    conclude(probe, IN_SUSPECT "invocations=1", ALL_CHECKED);
}

static bool run_variants(char **argv)
{
    static const char *const groupings[] = {"one batch", "one call", "pending calls"};
    static const char *const entries[] = {"vkQueueSubmit", "device masks", "vkQueueSubmit2", "vkQueueSubmit2KHR"};
    bool has_passed = true;
    for (uint32_t i = 0; i < 2 * GROUPINGS * ENTRIES; i++) {
        variant = (struct variant){i % 2, i / 2 % GROUPINGS, i / 2 / GROUPINGS};
        struct probe_test test = {
            lasting_printf("endings of a %s, %s, %s", variant.opens_in_a_secondary ? "secondary" : "primary",
                           groupings[variant.grouping], entries[variant.entry]),
            several_endings, "dynamicRendering timelineSemaphore synchronization2 VK_KHR_synchronization2"};
        has_passed &= !probe_main(&test, 1, argv);
    }
    return has_passed;
}

static void middle_of_two_passes(struct probe *probe)
{
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer middle = primary_part(canvas, RESUMES | SUSPENDS, 2);
    probe->gpu->command_usage = 0;
    SUBMIT(probe->gpu, primary_part(canvas, SUSPENDS, 0), middle, primary_part(canvas, RESUMES, SUSPECT),
           primary_part(canvas, SUSPENDS, 0), middle, primary_part(canvas, RESUMES, 3));
    expect_picture(probe, canvas, "1?11");
    conclude(probe, IN_SUSPECT "invocations=1", ALL_CHECKED);
}

static void middle_twice_in_one_pass(struct probe *probe)
{
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer middle = primary_part(canvas, RESUMES | SUSPENDS, 2);
    SUBMIT(probe->gpu, primary_part(canvas, SUSPENDS, 0), middle, primary_part(canvas, RESUMES | SUSPENDS, SUSPECT),
           middle, primary_part(canvas, RESUMES, 3));
    expect_picture(probe, canvas, "1?11");
    conclude(probe, IN_SUSPECT "invocations=1", ALL_CHECKED);
}

// It ends one pass and begins the next, so nothing may come between its runs.
static void hinge_twice_in_a_row(struct probe *probe)
{
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer hinge = gpu_begin(probe->gpu, nullptr);
    draw_part(canvas, hinge, RESUMES, 2);
    gpu_barrier(hinge);
    finish_with_part(canvas, hinge, SUSPENDS, 3);
    SUBMIT(probe->gpu, primary_part(canvas, SUSPENDS, 0), hinge, primary_part(canvas, RESUMES | SUSPENDS, SUSPECT),
           hinge, primary_part(canvas, RESUMES, 0));
    expect_picture(probe, canvas, "1?11");
    conclude(probe, IN_SUSPECT "invocations=1", ALL_CHECKED);
}

static void set_first_instance(const struct canvas *canvas, VkCommandBuffer commands, uint32_t pixel, uint32_t value)
{
    VkDeviceSize offset = pixel * sizeof(VkDrawIndirectCommand) + offsetof(VkDrawIndirectCommand, firstInstance);
    vkCmdUpdateBuffer(commands, canvas->arguments, offset, sizeof(value), &value);
    gpu_barrier(commands);
}

// The arguments of each ending are bad while the other one runs, which is no fault.
static void secondary_twice_in_one_primary(struct probe *probe)
{
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer opening = secondary_part(canvas, SUSPENDS, 0), commands = gpu_begin(probe->gpu, nullptr);
    set_first_instance(canvas, commands, SUSPECT, 7);
    vkCmdExecuteCommands(commands, 2, (VkCommandBuffer[]){opening, secondary_part(canvas, RESUMES, 2)});
    set_first_instance(canvas, commands, 2, 7);
    set_first_instance(canvas, commands, SUSPECT, probe->is_faulty);
    vkCmdExecuteCommands(commands, 2, (VkCommandBuffer[]){opening, secondary_part(canvas, RESUMES, SUSPECT)});
    gpu_run(probe->gpu, commands);
    expect_picture(probe, canvas, "1?10");
    conclude(probe, IN_SUSPECT "invocations=1", ALL_CHECKED);
}

// What a submit costs, and what becomes of it when memory runs out.

static struct meters *meters;
static atomic_uint pools_made, pools_alive;
static thread_local uint32_t calls_until_failure; // 0 for never

static bool fails_now()
{
    return calls_until_failure && !--calls_until_failure;
}

#define UNLESS_FAILING(name, ...) (fails_now() ? VK_ERROR_OUT_OF_HOST_MEMORY : SHIM_REAL(name)(__VA_ARGS__))

static VKAPI_ATTR VkResult VKAPI_CALL create_pool(VkDevice device, const VkCommandPoolCreateInfo *info,
                                                  const VkAllocationCallbacks *allocator, VkCommandPool *pool)
{
    VkResult result = UNLESS_FAILING(vkCreateCommandPool, device, info, allocator, pool);
    pools_made += result == VK_SUCCESS;
    pools_alive += result == VK_SUCCESS;
    return result;
}

static VKAPI_ATTR void VKAPI_CALL destroy_pool(VkDevice device, VkCommandPool pool,
                                               const VkAllocationCallbacks *allocator)
{
    pools_alive -= pool != VK_NULL_HANDLE;
    SHIM_REAL(vkDestroyCommandPool)(device, pool, allocator);
}

static VKAPI_ATTR VkResult VKAPI_CALL allocate_commands(VkDevice device, const VkCommandBufferAllocateInfo *info,
                                                        VkCommandBuffer *commands)
{
    return UNLESS_FAILING(vkAllocateCommandBuffers, device, info, commands);
}

static VKAPI_ATTR VkResult VKAPI_CALL begin_commands(VkCommandBuffer commands, const VkCommandBufferBeginInfo *info)
{
    return UNLESS_FAILING(vkBeginCommandBuffer, commands, info);
}

static VKAPI_ATTR VkResult VKAPI_CALL end_commands(VkCommandBuffer commands)
{
    return UNLESS_FAILING(vkEndCommandBuffer, commands);
}

static VKAPI_ATTR VkResult VKAPI_CALL create_fence(VkDevice device, const VkFenceCreateInfo *info,
                                                   const VkAllocationCallbacks *allocator, VkFence *fence)
{
    return UNLESS_FAILING(vkCreateFence, device, info, allocator, fence);
}

static VKAPI_ATTR VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count, const VkSubmitInfo *infos, VkFence fence)
{
    return UNLESS_FAILING(vkQueueSubmit, queue, count, infos, fence);
}

static void metered(struct gpu_options *options)
{
    meters = meters_load();
    meters->allocation_fails = fails_now;
    meters->checks_leaks = true;
    options->layers[0] = RIGGED_LAYER;
    options->layers[1] = KHRONOS_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateCommandPool, create_pool);
    SHIM_REPLACE(vkDestroyCommandPool, destroy_pool);
    SHIM_REPLACE(vkAllocateCommandBuffers, allocate_commands);
    SHIM_REPLACE(vkEndCommandBuffer, end_commands);
    SHIM_REPLACE(vkCreateFence, create_fence);
}

// Khronos validation takes these calls to have succeeded.
static void with_failing_submits(struct gpu_options *options)
{
    metered(options);
    options->layers[1] = nullptr;
    SHIM_REPLACE(vkBeginCommandBuffer, begin_commands);
    SHIM_REPLACE(vkQueueSubmit, submit);
}

// The first ending must still be the one that is checked, after another has taken its place for a while.
static void usual_ending_costs_nothing(struct probe *probe)
{
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer opening = primary_part(canvas, SUSPENDS, 0), usual = primary_part(canvas, RESUMES, 2),
                    other = primary_part(canvas, RESUMES, 3), change = gpu_begin(probe->gpu, nullptr);
    uint32_t before = pools_made;
    SUBMIT(probe->gpu, opening, usual, opening, usual);
    EXPECT(pools_made == before);
    SUBMIT(probe->gpu, opening, other);
    vkCmdUpdateBuffer(change, canvas->arguments, 2 * sizeof(*canvas->draws), sizeof(*canvas->draws),
                      &canvas->draws[SUSPECT]);
    gpu_barrier(change);
    gpu_end(change);
    before = pools_made;
    SUBMIT(probe->gpu, change, opening, usual);
    EXPECT(pools_made == before);
    expect_picture(probe, canvas, "1?11");
    conclude(probe, FIRST_INSTANCE "invocations=1", ALL_CHECKED);
}

// The app never waits for the queue as a whole, and always has work pending.
static void many_frames(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer opening = primary_part(canvas, SUSPENDS, 0), idle = gpu_begin(gpu, nullptr);
    VkCommandBuffer commands[] = {opening, primary_part(canvas, RESUMES, SUSPECT), opening,
                                  primary_part(canvas, RESUMES, 2)};
    gpu_end(idle);
    VkSemaphore gate = create_timeline(gpu);
    uint32_t before = pools_alive;
    for (uint64_t frame = 0; frame < 100; frame++) {
        submit_behind(gpu, idle, gate, 2 * frame + 1);
        start(gpu, commands, COUNT_OF(commands), 1);
        release_and_wait(gpu, gate, 2 * frame + 1);
        EXPECT(pools_alive <= before + 2);
    }
    VK_OK(vkQueueWaitIdle(gpu->queue));
    EXPECT(pools_alive == before);
    expect_picture(probe, canvas, "1?10");
    conclude(probe, IN_SUSPECT, ALL_CHECKED);
}

static bool try_again(VkResult result, const char *)
{
    return result == VK_ERROR_OUT_OF_HOST_MEMORY;
}

static void failure_at_each_place(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct canvas *canvas = shared_canvas(probe);
    VkCommandBuffer opening = primary_part(canvas, SUSPENDS, 0);
    variant.entry = SUBMIT_WITH_MASKS;
    error_handler = try_again;
    for (uint32_t place = 1, has_struck = true; has_struck; place++) {
        VkCommandBuffer commands[] = {opening, primary_part(canvas, RESUMES, SUSPECT), opening,
                                      primary_part(canvas, RESUMES, 2)};
        VkCommandBuffer clear = gpu_begin(gpu, nullptr);
        vkCmdClearColorImage(clear, canvas->target.color.handle, VK_IMAGE_LAYOUT_GENERAL, &(VkClearColorValue){}, 1,
                             &(VkImageSubresourceRange){VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1});
        gpu_barrier(clear);
        gpu_run(gpu, clear);
        calls_until_failure = place;
        start(gpu, commands, COUNT_OF(commands), 2);
        has_struck = !calls_until_failure;
        calls_until_failure = 0;
        VK_OK(vkQueueWaitIdle(gpu->queue));
        expect_picture(probe, canvas, "1?10");
    }
    conclude(probe, IN_SUSPECT, ALL_CHECKED);
    EXPECT(pools_alive == 0);
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"pass across primaries", pass_across_primaries, "dynamicRendering"},
        {"pass suspended by a secondary", pass_suspended_by_a_secondary, "dynamicRendering"},
        {"middle of two passes", middle_of_two_passes, "dynamicRendering"},
        {"middle twice in one pass", middle_twice_in_one_pass, "dynamicRendering"},
        {"hinge twice in a row", hinge_twice_in_a_row, "dynamicRendering"},
        {"secondary twice in one primary", secondary_twice_in_one_primary, "dynamicRendering"},
        {"usual ending", usual_ending_costs_nothing, "dynamicRendering", metered},
        {"many frames", many_frames, "dynamicRendering timelineSemaphore", metered},
        {"failing allocations", failure_at_each_place, "dynamicRendering", metered},
        {"failing submits", failure_at_each_place, "dynamicRendering", with_failing_submits},
    };
    int status = probe_main(tests, COUNT_OF(tests), argv);
    return !run_variants(argv) || status;
}
