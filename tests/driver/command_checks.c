// The checks of commands, where a case file cannot reach: dependencies, queries, and other devices' limits.
#include "tests/driver/support/canvas.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/shim.h"

#include <string.h>

static void draw_pass(const struct canvas *canvas, VkCommandBuffer commands, uint32_t pixel)
{
    gpu_begin_pass(canvas->gpu, commands, &canvas->target, false);
    draw_pixel(canvas, commands, pixel);
    gpu_end_pass(canvas->gpu, commands, &canvas->target);
}

static void simultaneous_use(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    gpu->command_usage = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
    struct canvas *canvas = plain_canvas(gpu, false);
    VkCommandBuffer primaries[] = {begin_with_arguments(probe, canvas, nullptr), gpu_begin(gpu, nullptr)};
    VkCommandBuffer shared = gpu_begin_secondary(gpu, "shared", &canvas->target);
    draw_pixel(canvas, shared, SUSPECT);
    draw_pixel(canvas, shared, 3);
    VK_OK(vkEndCommandBuffer(shared));
    for (size_t i = 0; i < COUNT_OF(primaries); i++) {
        gpu_begin_pass(gpu, primaries[i], &canvas->target, true);
        vkCmdExecuteCommands(primaries[i], 1, &shared);
        gpu_end_pass(gpu, primaries[i], &canvas->target);
        gpu_end(primaries[i]);
    }
    submit_together(gpu, (VkCommandBuffer[]){primaries[0], primaries[1], primaries[0]}, 3);
    expect_picture(probe, canvas, "0?01");
    conclude(probe, FIRST_INSTANCE "command.buffer=shared", ALL_CHECKED);
}

static const VkSubpassDependency transfer_to_draws = {VK_SUBPASS_EXTERNAL,
                                                      0,
                                                      VK_PIPELINE_STAGE_TRANSFER_BIT,
                                                      VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT,
                                                      VK_ACCESS_TRANSFER_WRITE_BIT,
                                                      VK_ACCESS_INDIRECT_COMMAND_READ_BIT};

// Opens a batch with an empty dispatch, and only then writes the arguments, with no barrier after them.
static VkCommandBuffer begin_with_late_arguments(struct probe *probe, struct canvas *canvas)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    probe_bind(probe, commands);
    vkCmdDispatchIndirect(commands, gpu_buffer(probe->gpu, nullptr, sizeof(VkDispatchIndirectCommand)).handle, 0);
    canvas->draws[SUSPECT].firstInstance = probe->is_faulty;
    canvas->arguments = gpu_buffer(probe->gpu, nullptr, sizeof(canvas->draws)).handle;
    vkCmdUpdateBuffer(commands, canvas->arguments, 0, sizeof(canvas->draws), canvas->draws);
    return commands;
}

static void finish_with_the_suspect(struct probe *probe, struct canvas *canvas, VkCommandBuffer commands,
                                    const char *finding)
{
    draw_pass(canvas, commands, SUSPECT);
    gpu_run(probe->gpu, commands);
    expect_picture(probe, canvas, "0?00");
    conclude(probe, finding, ALL_CHECKED);
}

static void ordered_by_a_dependency(struct probe *probe)
{
    struct canvas *canvas =
        open_canvas(probe->gpu, (struct target_options){.dependency = &transfer_to_draws}, (struct pipeline_options){});
    finish_with_the_suspect(probe, canvas, begin_with_late_arguments(probe, canvas), FIRST_INSTANCE);
}

static void ordered_by_an_event(struct probe *probe)
{
    const VkSubpassDependency *order = &transfer_to_draws;
    struct canvas *canvas = plain_canvas(probe->gpu, false);
    VkCommandBuffer commands = begin_with_late_arguments(probe, canvas);
    VkEvent event;
    VK_OK(
        vkCreateEvent(probe->gpu->device, &(VkEventCreateInfo){VK_STRUCTURE_TYPE_EVENT_CREATE_INFO}, nullptr, &event));
    gpu_own(probe->gpu, VK_OBJECT_TYPE_EVENT, event, nullptr);
    VkMemoryBarrier memory = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, order->srcAccessMask, order->dstAccessMask};
    vkCmdSetEvent(commands, event, order->srcStageMask);
    vkCmdWaitEvents(commands, 1, &event, order->srcStageMask, order->dstStageMask, 1, &memory, 0, nullptr, 0, nullptr);
    finish_with_the_suspect(probe, canvas, commands, FIRST_INSTANCE);
}

// With no barrier inside the query, a launch ahead of it serves the pass.
static void inside_a_query_of_invocations(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    if (strstr(gpu->properties.deviceName, "LLVM 15")) {
        count_skip(fail_place, "lavapipe 22 crashes in this query");
        exit(0);
    }
    struct canvas *canvas = plain_canvas(gpu, false);
    VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                  .queryType = VK_QUERY_TYPE_PIPELINE_STATISTICS, .queryCount = 1,
                                  .pipelineStatistics = VK_QUERY_PIPELINE_STATISTIC_COMPUTE_SHADER_INVOCATIONS_BIT};
    VkQueryPool pool;
    VK_OK(vkCreateQueryPool(gpu->device, &info, nullptr, &pool));
    gpu_own(gpu, VK_OBJECT_TYPE_QUERY_POOL, pool, nullptr);
    VkCommandBuffer commands = begin_with_arguments(probe, canvas, nullptr);
    vkCmdResetQueryPool(commands, pool, 0, 1);
    vkCmdBeginQuery(commands, pool, 0, 0);
    draw_pass(canvas, commands, SUSPECT);
    vkCmdEndQuery(commands, pool, 0);
    gpu_run(gpu, commands);
    uint32_t invocations = 1;
    VK_OK(vkGetQueryPoolResults(gpu->device, pool, 0, 1, sizeof(invocations), &invocations, sizeof(invocations),
                                VK_QUERY_RESULT_WAIT_BIT));
    EXPECT(invocations == 0);
    expect_picture(probe, canvas, "0?00");
    conclude(probe, FIRST_INSTANCE, ALL_CHECKED);
}

static void expect_drawn_unchecked(struct probe *probe, struct canvas *canvas, const char *reason)
{
    struct buffer arguments = gpu_buffer(probe->gpu, nullptr, sizeof(canvas->draws));
    memcpy(arguments.bytes, canvas->draws, arguments.size);
    canvas->arguments = arguments.handle;
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    draw_pass(canvas, commands, 2);
    gpu_run(probe->gpu, commands);
    expect_picture(probe, canvas, "0010");
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "arguments.unchecked=1") && strstr(json_text(summary), reason));
}

static void pass_that_feeds_itself(struct probe *probe)
{
    VkSubpassDependency own = {0,
                               0,
                               VK_PIPELINE_STAGE_VERTEX_SHADER_BIT,
                               VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT,
                               VK_ACCESS_SHADER_WRITE_BIT,
                               VK_ACCESS_INDIRECT_COMMAND_READ_BIT};
    struct canvas *canvas =
        open_canvas(probe->gpu, (struct target_options){.dependency = &own}, (struct pipeline_options){});
    expect_drawn_unchecked(probe, canvas, "can write what its draws read");
}

static void counted_by_transform_feedback(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct canvas *canvas = fetching_canvas(gpu, (struct pipeline_options){});
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    VkBuffer bytes = probe_write(probe, commands, &(uint32_t){sizeof(float)}, 1).handle;
    gpu_begin_pass(gpu, commands, &canvas->target, false);
    gpu_bind_pipeline(gpu, commands, canvas->pipeline);
    vkCmdBindVertexBuffers(commands, 0, 1, &probe->out.handle, &(VkDeviceSize){});
    GPU_CALL(gpu, vkCmdDrawIndirectByteCountEXT, commands, 1, 0, bytes, 0, 0, sizeof(float));
    gpu_end_pass(gpu, commands, &canvas->target);
    gpu_run(gpu, commands);
    expect_picture(probe, canvas, "1000");
    EXPECT(term_holds(probe_close(probe), "arguments.unchecked=1"));
}

static uint32_t compute_pipelines;

static VKAPI_ATTR VkResult VKAPI_CALL count_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                                      const VkComputePipelineCreateInfo *infos,
                                                      const VkAllocationCallbacks *allocator, VkPipeline *pipelines)
{
    compute_pipelines += count;
    return SHIM_REAL(vkCreateComputePipelines)(device, cache, count, infos, allocator, pipelines);
}

static struct gpu_options counted_options;

static void counting_pipelines(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateComputePipelines, count_pipelines);
    counted_options = *options;
}

// On a device of its own, because the probe's buffer has every usage.
static void plain_draws_need_no_kernel(struct probe *probe)
{
    struct gpu gpu;
    gpu_open(&gpu, &counted_options);
    gpu.buffer_usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    compute_pipelines = 0;
    struct canvas *canvas = plain_canvas(&gpu, false);
    VkCommandBuffer commands = gpu_begin(&gpu, nullptr);
    gpu_begin_pass(&gpu, commands, &canvas->target, false);
    gpu_bind_pipeline(&gpu, commands, canvas->pipeline);
    vkCmdDraw(commands, 2, 1, 0, 0);
    gpu_end_pass(&gpu, commands, &canvas->target);
    gpu_run(&gpu, commands);
    expect_picture(probe, canvas, "1100");
    gpu_close(&gpu);
    EXPECT(compute_pipelines == 0);
    probe_close(probe);
}

static VKAPI_ATTR void VKAPI_CALL hide_compute(VkPhysicalDevice physical, uint32_t *count,
                                               VkQueueFamilyProperties *families)
{
    SHIM_REAL(vkGetPhysicalDeviceQueueFamilyProperties)(physical, count, families);
    for (uint32_t i = 0; families && i < *count; i++)
        families[i].queueFlags &= ~VK_QUEUE_COMPUTE_BIT;
}

static void without_compute(struct gpu_options *options)
{
    counting_pipelines(options);
    SHIM_REPLACE(vkGetPhysicalDeviceQueueFamilyProperties, hide_compute);
}

static void queue_without_compute(struct probe *probe)
{
    compute_pipelines = 0;
    expect_drawn_unchecked(probe, plain_canvas(probe->gpu, false), "cannot run compute");
    EXPECT(compute_pipelines == 0);
}

static VKAPI_ATTR void VKAPI_CALL lower_count(VkPhysicalDevice physical, VkPhysicalDeviceProperties *properties)
{
    SHIM_REAL(vkGetPhysicalDeviceProperties)(physical, properties);
    properties->limits.maxDrawIndirectCount = 3;
}

static VKAPI_ATTR void VKAPI_CALL forbid_first_instance(VkPhysicalDevice physical,
                                                        VkPhysicalDeviceProperties2 *properties)
{
    SHIM_REAL(vkGetPhysicalDeviceProperties2)(physical, properties);
    VkPhysicalDeviceVertexAttributeDivisorProperties *divisors =
        (void *)find_in_chain(properties->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES);
    if (divisors)
        divisors->supportsNonZeroFirstInstance = VK_FALSE;
}

static void with_low_limits(struct gpu_options *options)
{
    shim_install(options);
    SHIM_REPLACE(vkGetPhysicalDeviceProperties, lower_count);
    SHIM_REPLACE(vkGetPhysicalDeviceProperties2, forbid_first_instance);
}

static void count_above_the_limit(struct probe *probe)
{
    struct canvas *canvas = plain_canvas(probe->gpu, false);
    VkCommandBuffer commands = begin_with_arguments(probe, canvas, nullptr);
    VkBuffer count = probe_write(probe, commands, &(uint32_t){3 + probe->is_faulty}, 1).handle;
    gpu_begin_pass(probe->gpu, commands, &canvas->target, false);
    gpu_bind_pipeline(probe->gpu, commands, canvas->pipeline);
    vkCmdDrawIndirectCount(commands, canvas->arguments, 0, count, 0, PIXELS, sizeof(VkDrawIndirectCommand));
    gpu_end_pass(probe->gpu, commands, &canvas->target);
    gpu_run(probe->gpu, commands);
    expect_picture(probe, canvas, "1110");
    conclude(probe, "check=indirect value=4 limit=3 vuid=VUID-vkCmdDrawIndirectCount-countBuffer-02717", ALL_CHECKED);
}

static void first_instance_with_a_divisor(struct probe *probe)
{
    bool is_dynamic = gpu_has(probe->gpu, "shaderObject");
    struct pipeline_options pipeline = {.way = is_dynamic ? WAY_OBJECTS : WAY_MODULES,
                                        .inputs = {{VK_FORMAT_R32_SFLOAT, 4, .per_instance = true, .divisor = 2}},
                                        .input_count = 1};
    struct canvas *canvas = open_canvas(probe->gpu, (struct target_options){.is_dynamic = is_dynamic}, pipeline);
    VkCommandBuffer commands = begin_with_arguments(probe, canvas, nullptr);
    vkCmdBindVertexBuffers(commands, 0, 1, &probe->out.handle, &(VkDeviceSize){});
    finish_with_the_suspect(probe, canvas, commands,
                            is_dynamic ? FIRST_INSTANCE "vuid~None-09462" : FIRST_INSTANCE "vuid~pNext-09461");
}

// The tables' addresses lie beside the size, and must survive the copy.
static void trace_with_all_in_memory(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct shader shader = compile_glsl("store.rgen", "layout(binding = 0) buffer Out { uint data[]; };\n"
                                                      "void main() { data[3] = 7; }");
    struct pipeline *pipeline =
        gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &probe->kernel->layout});
    union {
        VkTraceRaysIndirectCommand2KHR trace;
        uint32_t words[sizeof(VkTraceRaysIndirectCommand2KHR) / 4];
    } arguments = {{pipeline->generation.deviceAddress, pipeline->generation.size, .width = 1,
                    .height = probe->is_faulty ? UINT32_MAX : 1, .depth = 1}};
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    VkDeviceAddress address = probe_write(probe, commands, arguments.words, COUNT_OF(arguments.words)).address;
    gpu_bind_pipeline(gpu, commands, pipeline);
    vkCmdBindDescriptorSets(commands, pipeline->bind_point, probe->kernel->layout.handle, 0, 1, &probe->kernel->set, 0,
                            nullptr);
    GPU_CALL(gpu, vkCmdTraceRaysIndirect2KHR, commands, address);
    gpu_run(gpu, commands);
}

#define DIVISORS "drawIndirectFirstInstance vertexAttributeInstanceRateDivisor VK_KHR_vertex_attribute_divisor"

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"simultaneous use", simultaneous_use},
        {"ordered by a dependency", ordered_by_a_dependency},
        {"ordered by an event", ordered_by_an_event},
        {"inside a query", inside_a_query_of_invocations, "pipelineStatisticsQuery"},
        {"pass that feeds itself", pass_that_feeds_itself},
        {"transform feedback", counted_by_transform_feedback, "transformFeedback"},
        {"plain draws", plain_draws_need_no_kernel, .before = counting_pipelines},
        {"queue without compute", queue_without_compute, .before = without_compute},
        {"count above the limit", count_above_the_limit,
         "drawIndirectCount multiDrawIndirect drawIndirectFirstInstance", with_low_limits},
        {"static divisor", first_instance_with_a_divisor, DIVISORS, with_low_limits},
        {"dynamic divisor", first_instance_with_a_divisor, DIVISORS " shaderObject dynamicRendering", with_low_limits},
        {"trace with all in memory", trace_with_all_in_memory,
         "rayTracingPipeline rayTracingPipelineTraceRaysIndirect2",
         .finding = "check=indirect vuid=VUID-VkTraceRaysIndirectCommand2KHR-height-03639"},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
