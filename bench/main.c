// Runs one workload once and prints its costs as JSON. With no arguments, lists the workloads.
#include "bench/bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct workload *const tables[] = {compute_workloads, graphics_workloads, host_workloads};

static void list_workloads()
{
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct workload *workload = tables[i]; workload->name; workload++)
            printf("%s\t%s\t%s\n", workload->name, workload->costs, workload->description);
}

static const struct workload *find_workload(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct workload *workload = tables[i]; workload->name; workload++)
            if (!strcmp(workload->name, name))
                return workload;
    fail("there is no workload \"%s\"", name);
}

static void prime(struct gpu *gpu, struct shader primer)
{
    struct buffer data = gpu_buffer(gpu, nullptr, sizeof(uint32_t));
    struct kernel *kernel = gpu_kernel(gpu, primer, &data, 1, 0);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
}

static void prime_drawing(struct bench *bench, const struct shader *shaders)
{
    struct gpu *gpu = &bench->gpu;
    struct render_target target = gpu_target(gpu, &(struct target_options){1, 1});
    struct layout layout = gpu_layout(gpu, nullptr, 0, 0);
    struct pipeline_options options = {.shaders = {shaders[0], shaders[1]},
                                       .layout = &layout,
                                       .target = &target,
                                       .inputs = {{VK_FORMAT_R32G32_SFLOAT, 8}},
                                       .input_count = 1};
    struct pipeline *pipeline = gpu_pipeline(gpu, &options);
    bool is_indexed = bench->workload->is_indexed;
    struct buffer zeros = read_by_commands(bench, 6, is_indexed ? VK_BUFFER_USAGE_INDEX_BUFFER_BIT : 0);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_begin_pass(gpu, commands, &target, false);
    gpu_bind_pipeline(gpu, commands, pipeline);
    vkCmdBindVertexBuffers(commands, 0, 1, &zeros.handle, &(VkDeviceSize){});
    if (is_indexed) {
        vkCmdBindIndexBuffer(commands, zeros.handle, 0, VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, 3, 1, 0, 0, 0);
    } else {
        vkCmdDraw(commands, 3, 1, 0, 0);
    }
    gpu_end_pass(gpu, commands, &target);
    gpu_run(gpu, commands);
}

// Start-up includes a first dispatch and draw, and so whatever a driver or layer does once for each device.
static void open_device(struct bench *bench, const char *layer)
{
    const struct workload *workload = bench->workload;
    struct gpu *gpu = &bench->gpu;
    struct shader primer = compile_file("bench/shaders/primer.comp", nullptr);
    struct gpu_options options = {
        .needs = workload->needs, .shaders = bench->shaders, .layers = {layer}, .prefer_real_gpu = true};
    for (uint32_t i = 0; i < COUNT_OF(workload->shaders) && workload->shaders[i]; i++)
        bench->shaders[options.shader_count++] =
            compile_file(lasting_printf("bench/shaders/%s", workload->shaders[i]), nullptr);

    bool draws = bench->shaders[1].stage == VK_SHADER_STAGE_FRAGMENT_BIT;
    struct shader drawing_primers[2] = {};
    if (draws) {
        drawing_primers[0] = compile_file("bench/shaders/primer.vert", nullptr);
        drawing_primers[1] = compile_file("bench/shaders/primer.frag", nullptr);
    }

    start_clock(bench);
    if (!gpu_try_open(gpu, &options)) {
        fprintf(stderr, "needs %s\n", gpu->missing);
        exit(STATUS_SKIPPED);
    }
    gpu->command_usage = 0;
    // Layers prepare for what these usages allow, so only the workloads that draw from such buffers declare them.
    gpu->buffer_usage &= ~(VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
    prime(gpu, primer);
    if (draws)
        prime_drawing(bench, drawing_primers);
    stop_clock(bench, COST_STARTUP);

    if (gpu->properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU || getenv("VKSAN_BENCH_TIMESTAMPS")) {
        VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                      .queryCount = 2};
        VK_OK(vkCreateQueryPool(gpu->device, &info, nullptr, &bench->timestamps));
        gpu_own(gpu, VK_OBJECT_TYPE_QUERY_POOL, bench->timestamps, nullptr);
    }
}

// Not from getrusage, whose figure starts at that of the parent process.
static double peak_megabytes()
{
    char status[8192] = "";
    FILE *file = fopen("/proc/self/status", "r");
    const char *field = file && fread(status, 1, sizeof(status) - 1, file) ? strstr(status, "VmHWM:") : nullptr;
    if (!field)
        fail("cannot read the peak memory");
    fclose(file);
    return strtod(field + strlen("VmHWM:"), nullptr) / 1024;
}

static void print_result(const struct bench *bench)
{
    static const char *const names[] = {
#define X(id, name) name,
        COSTS(X)
#undef X
    };
    printf("\n{\"device\":\"%s\",\"timestamps\":%s,\"digest\":\"%016" PRIx64 "\",\"costs\":{",
           bench->gpu.properties.deviceName, bench->timestamps ? "true" : "false", bench->digest);
    for (size_t i = 0; i < COST_COUNT; i++)
        if (bench->seconds[i])
            printf("\"%s\":%.4f,", names[i], bench->seconds[i] * 1e3);
    printf("\"memory\":%.1f}}\n", peak_megabytes());
}

int main(int count, char **arguments)
{
    if (count == 1) {
        list_workloads();
        return 0;
    }
    struct bench bench = {.workload = find_workload(arguments[1]),
                          .scale = count > 2 ? strtoul(arguments[2], nullptr, 10) : 1};
    if (!bench.scale || count > 4)
        fail("usage: workload [NAME [SCALE [LAYER]]]");
    open_device(&bench, count > 3 ? arguments[3] : nullptr);
    bench.workload->run(&bench);
    gpu_close(&bench.gpu);
    print_result(&bench);
    return 0;
}
