// Workloads of one large dispatch. Their size counts workgroups unless they say otherwise.
#include "bench/bench.h"

#define GROUP_SIZE 256
#define MATRIX_WIDTH 256
#define LONG_SHADER_STORES 40
#define BINDLESS_GROUPS 512

static uint32_t scaled_size(const struct bench *bench)
{
    return bench->workload->size * bench->scale;
}

static void combine_buffers(struct bench *bench, uint32_t results_each)
{
    const uint32_t push[] = {MATRIX_WIDTH, MATRIX_WIDTH * MATRIX_WIDTH - 1};
    uint32_t invocations = scaled_size(bench) * GROUP_SIZE, inputs = MAX(invocations, MATRIX_WIDTH * MATRIX_WIDTH);
    struct buffer a = random_words(bench, inputs, 0), b = random_words(bench, inputs, 0);
    struct buffer result = random_words(bench, invocations * results_each, 1);
    struct job job = {nullptr, scaled_size(bench), push, sizeof push, &result};
    describe_job(bench, &job, (struct descriptor_write[]){STORAGE(a), STORAGE(b), STORAGE(result)}, 3, 0);
    measure_job(bench, &job);
}

static void run_elementwise(struct bench *bench)
{
    combine_buffers(bench, 1);
}

static void run_long(struct bench *bench)
{
    combine_buffers(bench, LONG_SHADER_STORES);
}

static void run_flood(struct bench *bench)
{
    uint32_t invocations = scaled_size(bench) * GROUP_SIZE;
    struct buffer source = random_words(bench, invocations + 64, 0), result = random_words(bench, invocations, 1);
    struct descriptor_write writes[] = {STORAGE(source), STORAGE(result)};
    writes[0].items = &(VkDescriptorBufferInfo){source.handle, 0, 64 * sizeof(uint32_t)};
    struct job job = {nullptr, scaled_size(bench), &(uint32_t){}, sizeof(uint32_t), &result};
    describe_job(bench, &job, writes, 2, 0);
    measure_job(bench, &job);
}

// In dispatches of the usual size, each read back before the next, which is what the printf buffers are set to hold.
static void run_printf(struct bench *bench)
{
    struct buffer data = random_words(bench, bench->workload->size * 100, 0);
    struct job job = {.result = &data};
    describe_job(bench, &job, (struct descriptor_write[]){STORAGE(data)}, 1, 0);
    compile_job(bench, &job);
    start_clock(bench);
    for (uint32_t i = 0; i < bench->scale; i++) {
        VkCommandBuffer commands = gpu_begin(&bench->gpu, nullptr);
        bind_job(bench, &job, commands);
        vkCmdDispatch(commands, bench->workload->size, 1, 1);
        gpu_run(&bench->gpu, commands);
    }
    stop_clock(bench, COST_RUN);
}

static void record_passes(struct bench *bench, const struct job *, VkCommandBuffer commands, uint32_t amount)
{
    for (uint32_t done = 0; done < amount; done += bench->workload->size) {
        vkCmdDispatch(commands, MIN(amount, bench->workload->size), 1, 1);
        gpu_barrier(commands);
    }
}

static void run_filter(struct bench *bench)
{
    uint32_t rows = bench->workload->size;
    struct image_options options = {nullptr,
                                    "r32ui",
                                    GROUP_SIZE,
                                    rows,
                                    .view_type = VK_IMAGE_VIEW_TYPE_2D,
                                    .texels = random_words(bench, GROUP_SIZE * rows, 0).bytes};
    struct image source = gpu_image(&bench->gpu, &options), result = gpu_image(&bench->gpu, &options);
    VkDescriptorImageInfo images[] = {{nullptr, source.view, VK_IMAGE_LAYOUT_GENERAL},
                                      {nullptr, result.view, VK_IMAGE_LAYOUT_GENERAL}};
    struct descriptor_write writes[] = {{.count = 1, .type = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, .items = &images[0]},
                                        {.count = 1, .type = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, .items = &images[1]}};
    struct job job = {record_passes, scaled_size(bench)};
    describe_job(bench, &job, writes, 2, 0);
    measure_job(bench, &job);
    add_to_digest(bench, gpu_read_image(&bench->gpu, &result), result.size);
}

// The size counts descriptors.
static void run_bindless(struct bench *bench)
{
    uint32_t count = bench->workload->size, groups = BINDLESS_GROUPS * bench->scale;
    const struct buffer *buffers = many_buffers(bench, count);
    struct buffer result = random_words(bench, groups * GROUP_SIZE, 1);
    VkDescriptorBufferInfo *infos = lasting_new(VkDescriptorBufferInfo, count);
    for (uint32_t i = 0; i < count; i++)
        infos[i] = (VkDescriptorBufferInfo){buffers[i].handle, 0, VK_WHOLE_SIZE};
    struct descriptor_write writes[] = {STORAGE(result), {1, 0, count, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, infos}};
    struct job job = {nullptr, groups, &count, sizeof count, &result};
    describe_job(bench, &job, writes, 2,
                 VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT);
    measure_job(bench, &job);
}

static void run_pointer_stream(struct bench *bench)
{
    uint32_t invocations = scaled_size(bench) * GROUP_SIZE;
    struct buffer source = random_words(bench, invocations, 0), result = random_words(bench, invocations, 1);
    const VkDeviceAddress push[] = {source.address, result.address};
    measure_job(bench, &(struct job){nullptr, scaled_size(bench), push, sizeof push, &result});
}

// The size counts buffers.
static void follow_pointers(struct bench *bench, uint32_t groups, uint32_t results_each)
{
    uint32_t count = bench->workload->size;
    const struct buffer *buffers = many_buffers(bench, count);
    struct buffer table = gpu_buffer(&bench->gpu, nullptr, count * sizeof(VkDeviceAddress));
    struct buffer result = random_words(bench, groups * GROUP_SIZE * results_each, 1);
    for (uint32_t i = 0; i < count; i++)
        ((VkDeviceAddress *)table.bytes)[i] = buffers[i].address;
    const uint64_t push[] = {table.address, result.address, count};
    measure_job(bench, &(struct job){nullptr, groups, push, sizeof push, &result});
}

static void run_pointer_gather(struct bench *bench)
{
    // GPU-AV takes time in proportion to the number of buffers for each access, so there are fewer among many.
    follow_pointers(bench, MAX(100000 / bench->workload->size, 2) * bench->scale, 1);
}

static void run_pointer_long(struct bench *bench)
{
    follow_pointers(bench, 16 * bench->scale, LONG_SHADER_STORES);
}

#define SHADER_COSTS "compile run memory"

const struct workload compute_workloads[] = {
    {"stream", SHADER_COSTS, run_elementwise, 6000, {"stream.comp"}, "1.5 million elements, three accesses each"},
    {"product", SHADER_COSTS, run_elementwise, 128, {"product.comp"}, "Matrix product, 128 by 256 by 256"},
    {"long", SHADER_COSTS, run_long, 128, {"long.comp"}, "120 buffer accesses in one shader"},
    {"tiled-product", SHADER_COSTS, run_elementwise, 128, {"tiled_product.comp"}, "The product through shared tiles"},
    {"reduction", SHADER_COSTS, run_elementwise, 2048, {"reduction.comp"}, "Tree reduction of half a million elements"},
    {"arithmetic", SHADER_COSTS, run_elementwise, 512, {"arithmetic.comp"}, "Divisions, shifts and library functions"},
    {"filter", SHADER_COSTS, run_filter, 2048, {"filter.comp"}, "Box filter over half a million texels"},
    {"bindless",
     SHADER_COSTS,
     run_bindless,
     16000,
     {"bindless.comp"},
     "Random reads among 16,000 buffer descriptors",
     "descriptorBindingPartiallyBound descriptorBindingStorageBufferUpdateAfterBind"},
    {"pointer-stream", SHADER_COSTS, run_pointer_stream, 6000, {"pointer_stream.comp"}, "A copy through two pointers"},
    {"pointer-gather-1k",
     SHADER_COSTS,
     run_pointer_gather,
     1000,
     {"pointer_gather.comp"},
     "Random reads through pointers to 1,000 buffers"},
    {"pointer-gather-100k",
     SHADER_COSTS,
     run_pointer_gather,
     100000,
     {"pointer_gather.comp"},
     "The same among 100,000 buffers"},
    {"pointer-long", SHADER_COSTS, run_pointer_long, 1000, {"pointer_long.comp"}, "240 pointer accesses in one shader"},
    {"flood", "run memory", run_flood, 4096, {"flood.comp"}, "A million invocations that all read out of bounds"},
    {"printf", "run", run_printf, 1000, {"printf.comp"}, "100,000 lines from one dispatch"},
    {},
};
