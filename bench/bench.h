// What a workload is given to measure itself with. One process runs one workload once; run.py compares processes.
#pragma once

#include "harness/gpu.h"

// X(id, name)
#define COSTS(X)                                                                                                       \
    X(STARTUP, "startup")                                                                                              \
    X(CREATE, "create")                                                                                                \
    X(COMPILE, "compile")                                                                                              \
    X(UPDATE, "update")                                                                                                \
    X(RECORD, "record")                                                                                                \
    X(SUBMIT, "submit")                                                                                                \
    X(RUN, "run")

enum cost {
#define X(id, name) COST_##id,
    COSTS(X)
#undef X
    COST_COUNT
};

// Commands in one submit. GPU-AV 1.4.341 stops checking at 8,192, among which it counts its own: one for each indirect
// dispatch, and two for each indexed indirect draw.
#define BATCH 4000
#define INDIRECT_DRAW_BATCH 2500
#define ROUNDS 3 // of whatever can be repeated within a process

struct bench {
    struct gpu gpu;
    const struct workload *workload;
    uint32_t scale; // 1 for the usual size
    struct shader shaders[3];
    VkQueryPool timestamps; // when the device times the run

    double seconds[COST_COUNT]; // the least of each; 0 if it was never measured
    double started;
    uint64_t digest;
    uint32_t random;
};

struct workload {
    const char *name;
    const char *costs; // those that it is about, between spaces
    void (*run)(struct bench *bench);
    uint32_t size;          // what the function makes of it
    const char *shaders[3]; // in bench/shaders
    const char *description;
    const char *needs;
    bool is_indexed; // so is the draw that primes the device
};

// Each ends with an empty row.
extern const struct workload compute_workloads[], graphics_workloads[], host_workloads[];

// CPU time of all the process's threads.
void start_clock(struct bench *bench);
void stop_clock(struct bench *bench, enum cost cost);

void add_to_digest(struct bench *bench, const void *bytes, size_t size);
uint32_t next_random(struct bench *bench);
struct buffer random_words(struct bench *bench, uint32_t count, uint32_t bound); // below `bound`, unless it is 0
struct buffer read_by_commands(struct bench *bench, uint32_t words, VkBufferUsageFlags usage); // zeroed
struct buffer random_floats(struct bench *bench, uint32_t count);                              // from 0 to 1
// `count` buffers of SMALL_BUFFER_SIZE in one allocation, with gaps between them and random contents.
#define SMALL_BUFFER_SIZE 64
struct buffer *many_buffers(struct bench *bench, uint32_t count);

// One pipeline of the workload's shaders, and the commands that use it.
struct job {
    // Records `amount` of work with everything below bound. nullptr dispatches that many groups.
    void (*record)(struct bench *bench, const struct job *job, VkCommandBuffer commands, uint32_t amount);
    uint32_t amount;
    const void *push;
    uint32_t push_size;
    const struct buffer *result; // or else the target's pixels
    const void *context;
    uint32_t batch; // the most that one submit takes of the amount; 0 for no limit

    struct pipeline_options options; // only the target and the vertex inputs are the workload's to set
    struct set_layout set_layout;
    VkDescriptorSet set;
    struct layout layout;
    struct pipeline *pipeline;
};

// Sets the job's layout and set: one binding for each write, numbered from 0.
void describe_job(struct bench *bench, struct job *job, const struct descriptor_write *writes, uint32_t count,
                  VkDescriptorBindingFlags flags);
struct descriptor_write whole_buffer(VkDescriptorType type, const struct buffer *buffer);
#define STORAGE(buffer) whole_buffer(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &(buffer))
#define UNIFORM(buffer) whole_buffer(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, &(buffer))

// Drivers put off compiling until a pipeline is used, so this measures its creation and its smallest use, less what
// the same use costs a second time.
void compile_job(struct bench *bench, struct job *job);
void bind_job(const struct bench *bench, const struct job *job, VkCommandBuffer commands);
void measure_job(struct bench *bench, struct job *job); // compiles it, then measures recording and running
