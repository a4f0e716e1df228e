// Workloads of many small calls, where the host does the work.
#include "bench/bench.h"

#include <pthread.h>

#define SLOTS 1024 // that tiny.comp writes
#define THREADS 8
#define PIPELINES_PER_THREAD 2

static uint32_t scaled_size(const struct bench *bench)
{
    return bench->workload->size * bench->scale;
}

static void describe_tiny_job(struct bench *bench, struct job *job)
{
    static const uint32_t first_slot = 0;
    struct buffer *data = lasting_new(struct buffer, 1);
    *data = random_words(bench, SLOTS, 1);
    job->amount = scaled_size(bench);
    job->batch = BATCH;
    job->push = &first_slot;
    job->push_size = sizeof first_slot;
    job->result = data;
    describe_job(bench, job, (struct descriptor_write[]){STORAGE(*data)}, 1, 0);
}

// Indirect ones if the job has a buffer of arguments.
static void record_dispatches(struct bench *, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct buffer *arguments = job->context;
    for (uint32_t i = 0; i < amount; i++) {
        gpu_push(commands, &job->layout, &(uint32_t){i % SLOTS}, sizeof(uint32_t));
        if (arguments)
            vkCmdDispatchIndirect(commands, arguments->handle, i * sizeof(VkDispatchIndirectCommand));
        else
            vkCmdDispatch(commands, 1, 1, 1);
    }
}

static void run_dispatches(struct bench *bench)
{
    struct job job = {record_dispatches};
    describe_tiny_job(bench, &job);
    measure_job(bench, &job);
}

static void measure_indirect_dispatches(struct bench *bench, uint32_t batch)
{
    struct buffer arguments = read_by_commands(bench, 3 * scaled_size(bench), VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
    for (uint32_t i = 0; i < 3 * scaled_size(bench); i++)
        arguments.words[i] = 1;
    struct job job = {record_dispatches, .context = &arguments};
    describe_tiny_job(bench, &job);
    job.batch = batch;
    measure_job(bench, &job);
}

static void run_indirect_dispatches(struct bench *bench)
{
    measure_indirect_dispatches(bench, BATCH);
}

static void run_indirect_run(struct bench *bench)
{
    measure_indirect_dispatches(bench, 0);
}

static void measure_submits(struct bench *bench, const struct job *job, uint32_t count)
{
    VkCommandBuffer commands = gpu_begin(&bench->gpu, nullptr);
    bind_job(bench, job, commands);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_end(commands);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        start_clock(bench);
        for (uint32_t i = 0; i < count; i++)
            gpu_submit(&bench->gpu, commands);
        stop_clock(bench, COST_SUBMIT);
    }
    add_to_digest(bench, job->result->bytes, job->result->size);
}

static void run_submits(struct bench *bench)
{
    struct job job = {};
    describe_tiny_job(bench, &job);
    compile_job(bench, &job);
    measure_submits(bench, &job, job.amount);
}

// Each frame makes a pool, its sets and a command buffer, submits, and throws them away.
static void run_transient(struct bench *bench)
{
    const uint32_t sets_per_frame = 16;
    struct gpu *gpu = &bench->gpu;
    struct job job = {};
    describe_tiny_job(bench, &job);
    compile_job(bench, &job);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        start_clock(bench);
        for (uint32_t frame = 0; frame < job.amount; frame++) {
            VkDescriptorPool pool = gpu_descriptor_pool(gpu, &job.set_layout, sets_per_frame);
            VkCommandBuffer commands = gpu_begin(gpu, nullptr);
            for (uint32_t i = 0; i < sets_per_frame; i++) {
                job.set = gpu_set(gpu, &job.set_layout, pool, 0);
                gpu_write_storage(gpu, job.set, 0, 0, job.result);
                bind_job(bench, &job, commands);
                vkCmdDispatch(commands, 1, 1, 1);
            }
            gpu_run(gpu, commands);
            gpu_destroy(gpu, pool);
        }
        stop_clock(bench, COST_SUBMIT);
    }
    add_to_digest(bench, job.result->bytes, job.result->size);
}

#define UPDATES 50000
#define BINDLESS_FLAGS (VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT)

// The same calls among few or many live objects. The size counts descriptors; a tenth as many buffers are alive.
static void run_population(struct bench *bench)
{
    const uint32_t created = 5000 * bench->scale, submits = 200 * bench->scale;
    const uint32_t read = 100; // descriptors, so that the shader does the same work among few and many
    uint32_t descriptor_count = MAX(bench->workload->size, read), buffer_count = MAX(descriptor_count / 10, read);
    struct gpu *gpu = &bench->gpu;
    const struct buffer *buffers = many_buffers(bench, buffer_count);
    struct buffer result = random_words(bench, 256, 1);
    VkDescriptorBufferInfo *infos = lasting_new(VkDescriptorBufferInfo, descriptor_count);
    for (uint32_t i = 0; i < descriptor_count; i++)
        infos[i] = (VkDescriptorBufferInfo){buffers[i % buffer_count].handle, 0, VK_WHOLE_SIZE};
    struct descriptor_write writes[] = {STORAGE(result),
                                        {1, 0, descriptor_count, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, infos}};
    struct job job = {.push = &read, .push_size = sizeof read, .result = &result};
    describe_job(bench, &job, writes, 2, BINDLESS_FLAGS);
    compile_job(bench, &job);

    struct buffer room = gpu_memory(gpu, 64 * 256);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        start_clock(bench);
        for (uint32_t i = 0; i < created; i++) {
            struct buffer_options options = {nullptr, SMALL_BUFFER_SIZE, &room, i % 64 * 256};
            gpu_destroy(gpu, gpu_buffer_with(gpu, &options).handle);
        }
        stop_clock(bench, COST_CREATE);
        start_clock(bench);
        for (uint32_t i = 0; i < UPDATES * bench->scale; i++)
            gpu_write_storage(gpu, job.set, 1, i % descriptor_count, &buffers[(i + round) % 100]);
        stop_clock(bench, COST_UPDATE);
    }
    measure_submits(bench, &job, submits);
}

// Opening the device is measured for every workload.
static void run_nothing(struct bench *)
{
}

struct worker {
    struct bench *bench;
    struct job job;
    uint32_t number;
    VkShaderModule module;
    VkCommandPool pool;
    VkCommandBuffer commands;
    VkPipeline pipelines[PIPELINES_PER_THREAD];
};

static void *create_pipelines(void *argument)
{
    struct worker *worker = argument;
    for (uint32_t i = 0; i < PIPELINES_PER_THREAD; i++) {
        uint32_t increment = worker->number * PIPELINES_PER_THREAD + i;
        VkSpecializationInfo constants = {1, &(VkSpecializationMapEntry){0, 0, 4}, 4, &increment};
        VkComputePipelineCreateInfo info = {
            VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .layout = worker->job.layout.handle,
            .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                      .module = worker->module, .pName = "main", .pSpecializationInfo = &constants}};
        VK_OK(vkCreateComputePipelines(worker->bench->gpu.device, nullptr, 1, &info, nullptr, &worker->pipelines[i]));
    }
    return nullptr;
}

static void *record_in_thread(void *argument)
{
    struct worker *worker = argument;
    VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    VK_OK(vkBeginCommandBuffer(worker->commands, &begin));
    bind_job(worker->bench, &worker->job, worker->commands);
    for (uint32_t i = 0; i < PIPELINES_PER_THREAD; i++) {
        vkCmdBindPipeline(worker->commands, VK_PIPELINE_BIND_POINT_COMPUTE, worker->pipelines[i]);
        record_dispatches(worker->bench, &worker->job, worker->commands, worker->job.amount);
        gpu_barrier(worker->commands);
    }
    gpu_end(worker->commands);
    return nullptr;
}

static void in_threads(struct worker *workers, void *(*work)(void *))
{
    pthread_t threads[THREADS];
    for (uint32_t i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], nullptr, work, &workers[i]))
            fail("cannot start a thread");
    for (uint32_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], nullptr);
}

static void record_and_submit(struct bench *bench, struct worker *workers, uint32_t amount, bool is_timed)
{
    for (uint32_t i = 0; i < THREADS; i++) {
        VK_OK(vkResetCommandPool(bench->gpu.device, workers[i].pool, 0));
        workers[i].job.amount = amount;
    }
    if (is_timed)
        start_clock(bench);
    in_threads(workers, record_in_thread);
    if (is_timed)
        stop_clock(bench, COST_RECORD);
    for (uint32_t i = 0; i < THREADS; i++)
        gpu_submit(&bench->gpu, workers[i].commands);
}

static void run_threads(struct bench *bench)
{
    struct gpu *gpu = &bench->gpu;
    struct worker workers[THREADS];
    struct job job = {};
    describe_tiny_job(bench, &job);
    compile_job(bench, &job);
    VkShaderModule module = gpu_module(gpu, &bench->shaders[0]);
    for (uint32_t i = 0; i < THREADS; i++) {
        workers[i] = (struct worker){bench, job, i, module};
        VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = gpu->family};
        VK_OK(vkCreateCommandPool(gpu->device, &pool, nullptr, &workers[i].pool));
        gpu_own(gpu, VK_OBJECT_TYPE_COMMAND_POOL, workers[i].pool, nullptr);
        VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandPool = workers[i].pool, .commandBufferCount = 1};
        VK_OK(vkAllocateCommandBuffers(gpu->device, &info, &workers[i].commands));
    }

    bench->seconds[COST_COMPILE] = 0; // that of the job's own pipeline
    start_clock(bench);
    in_threads(workers, create_pipelines);
    record_and_submit(bench, workers, 1, false);
    stop_clock(bench, COST_COMPILE);
    for (uint32_t round = 0; round < ROUNDS; round++)
        record_and_submit(bench, workers, job.amount, true);
    for (uint32_t i = 0; i < THREADS * PIPELINES_PER_THREAD; i++)
        gpu_own(gpu, VK_OBJECT_TYPE_PIPELINE, workers[i % THREADS].pipelines[i / THREADS], nullptr);
    add_to_digest(bench, job.result->bytes, job.result->size);
}

#define BINDLESS_NEEDS                                                                                                 \
    "descriptorBindingPartiallyBound descriptorBindingStorageBufferUpdateAfterBind bufferDeviceAddress"

const struct workload host_workloads[] = {
    {"dispatches", "compile record run memory", run_dispatches, 8000, {"tiny.comp"}, "8,000 tiny dispatches"},
    {"indirect-dispatches",
     "record run memory",
     run_indirect_dispatches,
     10000,
     {"tiny.comp"},
     "10,000 tiny indirect dispatches"},
    {"indirect-run", "record run memory", run_indirect_run, 10000, {"tiny.comp"}, "The same in one command buffer"},
    {"threads",
     "compile record memory",
     run_threads,
     500,
     {"tiny.comp"},
     "Eight threads create 16 pipelines and record 8,000 dispatches"},
    {"submits", "submit memory", run_submits, 2000, {"tiny.comp"}, "2,000 submits of one dispatch, each waited for"},
    {"transient",
     "submit memory",
     run_transient,
     200,
     {"tiny.comp"},
     "200 frames, each with its own pool, 16 sets and a command buffer"},
    {"few-objects",
     "create update submit",
     run_population,
     100,
     {"bindless.comp"},
     "5,000 buffers made, 50,000 descriptors written and 200 submits, with 100 of each alive",
     BINDLESS_NEEDS},
    {"many-objects",
     "",
     run_population,
     1000000,
     {"bindless.comp"},
     "The same with 100,000 buffers and 1,000,000 descriptors alive",
     BINDLESS_NEEDS},
    {"startup", "startup memory", run_nothing, 1, {}, "Instance and device creation, and a first dispatch"},
    {},
};
