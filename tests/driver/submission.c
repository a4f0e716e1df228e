// However work is submitted and waited for, its finding is there when the wait returns.
#include "base/os.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"
#include "tests/driver/support/timeline.h"

#include <string.h>

static void wait_before_signal(struct probe *probe)
{
    VkSemaphore timeline = create_timeline(probe->gpu);
    submit_behind(probe->gpu, probe_record(probe, "late"), timeline, 1);
    release_and_wait(probe->gpu, timeline, 1);
}

static void polled_fence(struct probe *probe)
{
    probe_submit(probe, probe_record(probe, nullptr), probe->gpu->fence);
    while (vkGetFenceStatus(probe->gpu->device, probe->gpu->fence) == VK_NOT_READY)
        os_sleep(1);
}

static void polled_event(struct probe *probe)
{
    VkEvent event;
    VK_OK(
        vkCreateEvent(probe->gpu->device, &(VkEventCreateInfo){VK_STRUCTURE_TYPE_EVENT_CREATE_INFO}, nullptr, &event));
    gpu_own(probe->gpu, VK_OBJECT_TYPE_EVENT, event, nullptr);
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    probe_dispatch(probe, commands);
    gpu_barrier(commands);
    vkCmdSetEvent(commands, event, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
    gpu_end(commands);
    probe_submit(probe, commands, VK_NULL_HANDLE);
    while (vkGetEventStatus(probe->gpu->device, event) == VK_EVENT_RESET)
        os_sleep(1);
}

static void second_submit_and_empty_batches(struct probe *probe)
{
    VkCommandBufferSubmitInfo commands = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr,
                                          probe_record(probe, nullptr)};
    VkSubmitInfo2 batches[] = {
        {VK_STRUCTURE_TYPE_SUBMIT_INFO_2},
        {VK_STRUCTURE_TYPE_SUBMIT_INFO_2, .commandBufferInfoCount = 1, .pCommandBufferInfos = &commands}};
    VK_OK(vkQueueSubmit2(probe->gpu->queue, 2, batches, VK_NULL_HANDLE));
    VK_OK(vkQueueSubmit2(probe->gpu->queue, 0, nullptr, VK_NULL_HANDLE));
    VK_OK(vkQueueWaitIdle(probe->gpu->queue));
}

static void simultaneous_use(struct probe *probe)
{
    probe->gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    VkCommandBuffer commands = probe_record(probe, nullptr);
    VkSemaphore timeline = create_timeline(probe->gpu);
    submit_behind(probe->gpu, commands, timeline, 1);
    submit_behind(probe->gpu, commands, timeline, 3);
    release_and_wait(probe->gpu, timeline, 1);
    probe_expect_reported(probe);
    release_and_wait(probe->gpu, timeline, 3);
    probe_expect_reported(probe);
    probe_expect_memory(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, probe->is_faulty ? "repeats.buffer-bounds=5" : "!repeats.buffer-bounds"));
}

static void recorded_again_after_a_pool_reset(struct probe *probe)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, "reused");
    for (uint32_t round = 0; round < 3; round++) {
        probe_bind(probe, commands);
        for (uint32_t i = 0; i < round; i++)
            vkCmdDispatch(commands, 0, 0, 0);
        vkCmdDispatch(commands, round == 2, 1, 1);
        gpu_end(commands);
        gpu_submit(probe->gpu, commands);
        VK_OK(vkResetCommandPool(probe->gpu->device, probe->gpu->command_pool, 0));
        VK_OK(vkBeginCommandBuffer(commands, &(VkCommandBufferBeginInfo){VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
    }
}

static VKAPI_ATTR void VKAPI_CALL ignore_label_end(VkCommandBuffer)
{
}

// Mesa 22 crashes on a label that ends in another command buffer.
static void keep_labels_from_the_driver(struct gpu_options *options)
{
    shim_install(options);
    SHIM_REPLACE(vkCmdEndDebugUtilsLabelEXT, ignore_label_end);
}

static void labels_from_the_queue_and_earlier_buffers(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkCommandBuffer first = gpu_begin(gpu, nullptr), second = gpu_begin(gpu, nullptr);
    gpu_begin_label(gpu, first, "scene");
    gpu_begin_label(gpu, first, "culling");
    gpu_end(first);
    gpu_end_label(gpu, second);
    gpu_begin_label(gpu, second, "blur");
    probe_dispatch(probe, second);
    gpu_end_label(gpu, second);
    gpu_end_label(gpu, second);
    gpu_end(second);
    GPU_CALL(gpu, vkQueueBeginDebugUtilsLabelEXT, gpu->queue,
             &(VkDebugUtilsLabelEXT){VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, nullptr, "frame"});
    probe_submit(probe, first, VK_NULL_HANDLE);
    gpu_submit(gpu, second);
    GPU_CALL(gpu, vkQueueEndDebugUtilsLabelEXT, gpu->queue);
}

static void secondary_run_twice(struct probe *probe)
{
    probe->gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    VkCommandBuffer secondary = gpu_begin_secondary(probe->gpu, "twice", nullptr),
                    primary = gpu_begin(probe->gpu, nullptr);
    probe_dispatch(probe, secondary);
    VK_OK(vkEndCommandBuffer(secondary));
    vkCmdExecuteCommands(primary, 2, (VkCommandBuffer[]){secondary, secondary});
    gpu_run(probe->gpu, primary);
}

static void suspended_render_pass(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct render_target target = gpu_target(gpu, &(struct target_options){1, 1, .is_dynamic = true});
    struct pipeline *pipeline = gpu_pipeline(
        gpu,
        &(struct pipeline_options){
            .shaders =
                {compile_glsl(
                     "cover.vert",
                     "void main() { gl_Position = vec4((gl_VertexIndex & ivec2(1, 2)) * ivec2(4, 2) - 1, 0, 1); }"),
                 compile_glsl("store.frag", "layout(binding = 0) buffer Out { uint data[]; };\n"
                                            "layout(push_constant) uniform Push { uint at; };\n"
                                            "layout(location = 0) out vec4 color;\n"
                                            "void main() { data[at] = 7; color = vec4(1); }")},
            .layout = &probe->kernel->layout,
            .target = &target});
    VkRenderingAttachmentInfo color = {VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO, nullptr, target.color.view,
                                       VK_IMAGE_LAYOUT_GENERAL};
    VkCommandBuffer parts[] = {gpu_begin(gpu, "suspends"), gpu_begin(gpu, "resumes")};
    for (uint32_t i = 0; i < 2; i++) {
        vkCmdBeginRendering(parts[i], &(VkRenderingInfo){VK_STRUCTURE_TYPE_RENDERING_INFO,
                                                         nullptr,
                                                         i ? VK_RENDERING_RESUMING_BIT : VK_RENDERING_SUSPENDING_BIT,
                                                         {.extent = {1, 1}},
                                                         1,
                                                         0,
                                                         1,
                                                         &color});
        if (i == 0) {
            gpu_bind_pipeline(gpu, parts[i], pipeline);
            vkCmdBindDescriptorSets(parts[i], VK_PIPELINE_BIND_POINT_GRAPHICS, probe->kernel->layout.handle, 0, 1,
                                    &probe->kernel->set, 0, nullptr);
            gpu_push(parts[i], &probe->kernel->layout, &probe->index, sizeof(probe->index));
            vkCmdDraw(parts[i], 3, 1, 0, 0);
        }
        vkCmdEndRendering(parts[i]);
        VK_OK(vkEndCommandBuffer(parts[i]));
    }
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 2, .pCommandBuffers = parts};
    VK_OK(vkQueueSubmit(gpu->queue, 1, &info, gpu->fence));
    VK_OK(vkWaitForFences(gpu->device, 1, &gpu->fence, VK_TRUE, UINT64_MAX));
    probe_expect_reported(probe);
    VK_OK(vkResetFences(gpu->device, 1, &gpu->fence));
    EXPECT(gpu_read_image(gpu, &target.color)[0] == 255);
}

// The valid run makes the buffer after the submit; the faulty one also destroys it again before the work starts.
static void buffer_made_after_the_submit(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct buffer pointer = gpu_buffer(gpu, "pointer", 8), backing = gpu_buffer(gpu, "backing", 256);
    struct kernel *kernel = gpu_kernel(
        gpu,
        compile_glsl("chase.comp", "layout(buffer_reference, buffer_reference_align = 4) buffer Cell { uint value; };\n"
                                   "layout(binding = 0) buffer Pointer { Cell cell; };\n"
                                   "void main() { cell.value = 7; }"),
        &pointer, 1, 0);
    gpu_destroy(gpu, backing.handle);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_end(commands);
    VkSemaphore timeline = create_timeline(gpu);
    submit_behind(gpu, commands, timeline, 1);

    for (uint32_t i = 0; i < 400; i++) // enough for the table to move
        gpu_buffer(gpu, nullptr, 4096 + 16);
    struct buffer late = gpu_buffer_with(gpu, &(struct buffer_options){"late", 256, &backing});
    memcpy(pointer.bytes, &late.address, sizeof(late.address));
    if (probe->is_faulty)
        gpu_destroy(gpu, late.handle);
    release_and_wait(gpu, timeline, 1);
    EXPECT(backing.words[0] == (probe->is_faulty ? 0 : 7));
    json_t *findings = session_records(&probe->session, "finding");
    EXPECT(json_array_size(findings) == probe->is_faulty);
    EXPECT(!probe->is_faulty || term_holds(json_array_get(findings, 0), "resource.name=late"));
    json_decref(findings);
    probe_close(probe);
}

static void use_a_small_printf_buffer(struct gpu_options *)
{
    setenv("VK_VKSAN_PRINTF_BUFFER_SIZE", "4096", true);
}

// The device is never idle, and prints ten times what a buffer holds.
static void printf_with_work_always_in_flight(struct probe *probe)
{
    enum {
        ROUNDS = 64,
        LINES = 20
    };
    struct gpu *gpu = probe->gpu;
    struct kernel *kernel = gpu_kernel(
        gpu,
        compile_glsl("count.comp", "layout(push_constant) uniform Push { uint first; };\n"
                                   "void main() { for (uint i = 0; i < 20; i++) debugPrintfEXT(\"%u\", first + i); }"),
        &probe->out, 1, 4);
    VkSemaphore timeline = create_timeline(gpu);
    for (uint32_t round = 0; round <= ROUNDS; round++) {
        VkCommandBuffer commands = gpu_begin(gpu, nullptr);
        gpu_bind_kernel(commands, kernel);
        gpu_push(commands, &kernel->layout, &(uint32_t){round * LINES}, 4);
        vkCmdDispatch(commands, round < ROUNDS, 1, 1);
        gpu_end(commands);
        submit_behind(gpu, commands, timeline, 2 * round + 1);
        if (round)
            release_and_wait(gpu, timeline, 2 * round - 1);
    }
    json_t *lines = session_records(&probe->session, "finding");
    release_and_wait(gpu, timeline, 2 * ROUNDS + 1);
    EXPECT(json_array_size(lines) == (size_t)ROUNDS * LINES);
    for (uint32_t i = 0; i < ROUNDS * LINES; i++)
        EXPECT(term_holds(json_array_get(lines, i), lasting_printf("message=%u", i)));
    json_decref(lines);
    EXPECT(term_holds(probe_close(probe), "printf.lost=0"));
}

// One command buffer is always in flight twice, so its event never tells that a run is over.
static void printf_from_overlapping_runs(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct shader shader = compile_glsl("lines.comp", "void main() { debugPrintfEXT(\"line\"); }");
    struct kernel *kernel = gpu_kernel(gpu, shader, &probe->out, 1, 0);
    gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 10, 1, 1);
    gpu_end(commands);
    VkSemaphore timeline = create_timeline(gpu);
    submit_behind(gpu, commands, timeline, 1);
    for (uint32_t round = 1; round < 100; round++) {
        submit_behind(gpu, commands, timeline, 2 * round + 1);
        release_and_wait(gpu, timeline, 2 * round - 1);
    }
    release_and_wait(gpu, timeline, 199);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "printf.lost=0") && term_holds(summary, "printf.lines=1000"));
}

static void second_instance_and_device(struct probe *probe)
{
    struct gpu other;
    gpu_open(&other, &(struct gpu_options){.layers = {VKSAN_LAYER}});
    struct buffer roomy = gpu_buffer(&other, "roomy", 64);
    struct kernel *kernel = gpu_kernel(&other, probe_shader(), &roomy, 1, sizeof(uint32_t));
    VkCommandBuffer commands = gpu_begin(&other, nullptr), own = probe_record(probe, "first device");
    gpu_bind_kernel(commands, kernel);
    gpu_push(commands, &kernel->layout, &probe->index, sizeof(probe->index));
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(&other, commands);
    EXPECT(roomy.words[probe->index] == 7);
    gpu_close(&other);
    gpu_submit(probe->gpu, own);
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"wait before signal", wait_before_signal, "timelineSemaphore", .finding = "command.buffer=late invocations=3"},
        {"polled fence", polled_fence, .finding = "invocations=3"},
        {"polled event", polled_event, .finding = "invocations=3"},
        {"second submit and empty batches", second_submit_and_empty_batches, "synchronization2"},
        {"simultaneous use", simultaneous_use, "timelineSemaphore"},
        {"pool reset", recorded_again_after_a_pool_reset, .finding = "command.index=2 command.buffer=reused"},
        {"labels", labels_from_the_queue_and_earlier_buffers, .before = keep_labels_from_the_driver,
         .finding = "command.labels=frame,scene,blur"},
        {"secondary run twice", secondary_run_twice, .finding = "command.buffer=twice invocations=6"},
        {"suspended render pass", suspended_render_pass, "dynamicRendering fragmentStoresAndAtomics",
         .finding = "command.buffer=suspends"},
        {"buffer made after the submit", buffer_made_after_the_submit, "timelineSemaphore bufferDeviceAddress"},
        {"printf", printf_with_work_always_in_flight, "timelineSemaphore", use_a_small_printf_buffer},
        {"printf from overlapping runs", printf_from_overlapping_runs, "timelineSemaphore", use_a_small_printf_buffer},
        {"second device", second_instance_and_device, .finding = "command.buffer='first device'"},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
