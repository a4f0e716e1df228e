// Clocks, inputs and jobs.
#include "bench/bench.h"

#include <time.h>

static double cpu_seconds()
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

static void keep_least(struct bench *bench, enum cost cost, double seconds)
{
    if (!bench->seconds[cost] || seconds < bench->seconds[cost])
        bench->seconds[cost] = seconds;
}

void start_clock(struct bench *bench)
{
    bench->started = cpu_seconds();
}

void stop_clock(struct bench *bench, enum cost cost)
{
    keep_least(bench, cost, cpu_seconds() - bench->started);
}

void add_to_digest(struct bench *bench, const void *bytes, size_t size)
{
    bench->digest = hash_bytes(bytes, size, bench->digest);
}

uint32_t next_random(struct bench *bench)
{
    bench->random = bench->random * 747796405 + 2891336453;
    return bench->random ^ bench->random >> 15;
}

struct buffer random_words(struct bench *bench, uint32_t count, uint32_t bound)
{
    struct buffer buffer = gpu_buffer(&bench->gpu, nullptr, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++)
        buffer.words[i] = bound ? next_random(bench) % bound : next_random(bench);
    return buffer;
}

struct buffer read_by_commands(struct bench *bench, uint32_t words, VkBufferUsageFlags usage)
{
    return gpu_buffer_with(&bench->gpu, &(struct buffer_options){.size = words * sizeof(uint32_t), .usage = usage});
}

struct buffer random_floats(struct bench *bench, uint32_t count)
{
    struct buffer buffer = random_words(bench, count, 1024);
    for (uint32_t i = 0; i < count; i++)
        buffer.floats[i] = buffer.words[i] / 1024.0f;
    return buffer;
}

struct buffer *many_buffers(struct bench *bench, uint32_t count)
{
    const VkDeviceSize spacing = 256;
    struct buffer pool = gpu_memory(&bench->gpu, count * spacing);
    struct buffer *buffers = lasting_new(struct buffer, count);
    for (uint32_t i = 0; i < pool.size / sizeof(uint32_t); i++)
        pool.words[i] = next_random(bench);
    for (uint32_t i = 0; i < count; i++)
        buffers[i] =
            gpu_buffer_with(&bench->gpu, &(struct buffer_options){nullptr, SMALL_BUFFER_SIZE, &pool, i * spacing});
    return buffers;
}

struct descriptor_write whole_buffer(VkDescriptorType type, const struct buffer *buffer)
{
    VkDescriptorBufferInfo *info = lasting_new(VkDescriptorBufferInfo, 1);
    *info = (VkDescriptorBufferInfo){buffer->handle, 0, VK_WHOLE_SIZE};
    return (struct descriptor_write){.count = 1, .type = type, .items = info};
}

void describe_job(struct bench *bench, struct job *job, const struct descriptor_write *writes, uint32_t count,
                  VkDescriptorBindingFlags flags)
{
    struct binding *bindings = lasting_new(struct binding, count);
    for (uint32_t i = 0; i < count; i++)
        bindings[i] = (struct binding){i, writes[i].type, writes[i].count, writes[i].count > 1 ? flags : 0};
    job->set_layout = gpu_set_layout(&bench->gpu, bindings, count, 0);
    job->set = gpu_set(&bench->gpu, &job->set_layout, VK_NULL_HANDLE, 0);
    for (uint32_t i = 0; i < count; i++) {
        struct descriptor_write write = writes[i];
        write.binding = i;
        gpu_write(&bench->gpu, job->set, &write);
    }
}

void bind_job(const struct bench *bench, const struct job *job, VkCommandBuffer commands)
{
    gpu_bind_pipeline(&bench->gpu, commands, job->pipeline);
    if (job->set)
        vkCmdBindDescriptorSets(commands, job->pipeline->bind_point, job->layout.handle, 0, 1, &job->set, 0, nullptr);
    if (job->push_size)
        gpu_push(commands, &job->layout, job->push, job->push_size);
}

static VkCommandBuffer record_job(struct bench *bench, const struct job *job, uint32_t amount)
{
    const struct render_target *target = job->options.target;
    VkCommandBuffer commands = gpu_begin(&bench->gpu, nullptr);
    if (bench->timestamps) {
        vkCmdResetQueryPool(commands, bench->timestamps, 0, 2);
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, bench->timestamps, 0);
    }
    if (target)
        gpu_begin_pass(&bench->gpu, commands, target, false);
    bind_job(bench, job, commands);
    if (job->record)
        job->record(bench, job, commands, amount);
    else
        vkCmdDispatch(commands, amount, 1, 1);
    if (target)
        gpu_end_pass(&bench->gpu, commands, target);
    if (bench->timestamps)
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, bench->timestamps, 1);
    gpu_end(commands);
    return commands;
}

static double device_seconds(const struct bench *bench)
{
    uint64_t ticks[2];
    VK_OK(vkGetQueryPoolResults(bench->gpu.device, bench->timestamps, 0, 2, sizeof ticks, ticks, sizeof ticks[0],
                                VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
    return (ticks[1] - ticks[0]) * 1e-9 * bench->gpu.properties.limits.timestampPeriod;
}

void compile_job(struct bench *bench, struct job *job)
{
    for (size_t i = 0; i < COUNT_OF(bench->shaders); i++)
        job->options.shaders[i] = bench->shaders[i];
    job->layout = gpu_layout(&bench->gpu, &job->set_layout, job->set_layout.handle ? 1 : 0, job->push_size);
    job->options.layout = &job->layout;
    double start = cpu_seconds();
    job->pipeline = gpu_pipeline(&bench->gpu, &job->options);
    gpu_submit(&bench->gpu, record_job(bench, job, 1));
    double used = cpu_seconds();
    gpu_submit(&bench->gpu, record_job(bench, job, 1));
    keep_least(bench, COST_COMPILE, used - start - (cpu_seconds() - used));
}

void measure_job(struct bench *bench, struct job *job)
{
    struct gpu *gpu = &bench->gpu;
    compile_job(bench, job);
    for (uint32_t round = 0; round < ROUNDS && (!round || bench->seconds[COST_RUN] < 1); round++) {
        double recording = 0, running = 0;
        for (uint32_t left = job->amount, amount; left; left -= amount) {
            amount = job->batch ? MIN(left, job->batch) : left;
            double start = cpu_seconds();
            VkCommandBuffer commands = record_job(bench, job, amount);
            double recorded = cpu_seconds();
            gpu_submit(gpu, commands);
            running += bench->timestamps ? device_seconds(bench) : cpu_seconds() - recorded;
            recording += recorded - start;
            gpu_retire(gpu, commands);
        }
        keep_least(bench, COST_RECORD, recording);
        keep_least(bench, COST_RUN, running);
    }
    if (job->result)
        add_to_digest(bench, job->result->bytes, job->result->size);
    else if (job->options.target)
        add_to_digest(bench, gpu_read_image(gpu, &job->options.target->color), job->options.target->color.size);
}
