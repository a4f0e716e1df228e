// Threads that create, record, submit and destroy lose nothing, and do not hold one another up.
#include "tests/driver/support/frames.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/shim.h"
#include "tests/rigged/meters.h"
#include "tests/rigged/rig.h"

enum {
    THREADS = 8,
    FRAMES = 40,
};

static struct meters *meters;

static void work(void *frame)
{
    for (uint32_t i = 0; i < FRAMES; i++) {
        if (i % 10 == 0)
            frame_remake_pipeline(frame);
        frame_submit(frame);
        frame_finish(frame);
    }
    frame_destroy(frame);
}

static void log_quietly(struct gpu_options *)
{
    setenv("VK_VKSAN_LOG_FILE", "/dev/null", true);
}

static void eight_threads(struct probe *probe)
{
    struct os_mutex queue_mutex = {};
    struct frame frames[THREADS];
    struct os_thread *threads[THREADS];
    for (uint32_t i = 0; i < THREADS; i++)
        frames[i] = frame_create(probe, &queue_mutex);
    for (uint32_t i = 0; i < THREADS; i++)
        threads[i] = os_thread_start(work, &frames[i]);
    for (uint32_t i = 0; i < THREADS; i++)
        os_thread_join(threads[i]);
    probe_expect_memory(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, lasting_printf("printf.lines=%u", THREADS * FRAMES)));
    EXPECT(term_holds(summary, "!findings.pointer-range") && term_holds(summary, "lost_records=0"));
    EXPECT(term_holds(summary, probe->is_faulty ? lasting_printf("repeats.buffer-bounds=%u", THREADS * FRAMES - 1)
                                                : "!findings.buffer-bounds"));
}

static VKAPI_ATTR VkResult VKAPI_CALL compile_with_no_lock(VkDevice device, VkPipelineCache cache, uint32_t count,
                                                           const VkComputePipelineCreateInfo *infos,
                                                           const VkAllocationCallbacks *allocator,
                                                           VkPipeline *pipelines)
{
    EXPECT(meters->locks_held() == 0);
    return SHIM_REAL(vkCreateComputePipelines)(device, cache, count, infos, allocator, pipelines);
}

static void use_meters(struct gpu_options *options)
{
    meters = meters_load();
    options->layers[0] = RIGGED_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateComputePipelines, compile_with_no_lock);
}

// The first recording lets the command buffer grow.
static void recording_takes_no_lock(struct probe *probe)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    VkDescriptorSet sets[] = {probe->kernel->set, gpu_set(probe->gpu, &probe->kernel->set_layout, VK_NULL_HANDLE, 0)};
    for (uint32_t round = 0; round < 2; round++) {
        if (round)
            VK_OK(vkBeginCommandBuffer(commands,
                                       &(VkCommandBufferBeginInfo){VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
        long before = meters->locks_taken;
        for (uint32_t i = 0; i <= 1000; i++) {
            probe->kernel->set = sets[i % 2];
            gpu_begin_label(probe->gpu, commands, "pass");
            probe_bind(probe, commands);
            vkCmdDispatch(commands, i == 1000, 1, 1);
            gpu_end_label(probe->gpu, commands);
        }
        EXPECT(!round || meters->locks_taken == before);
        gpu_end(commands);
    }
    gpu_submit(probe->gpu, commands);
}

static void make_many_pipelines(struct probe *probe, const void *next, const void *stage_next)
{
    struct shader shader = probe_shader();
    VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, next,
                                        .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, stage_next, 0,
                                                  shader.stage, gpu_module(probe->gpu, &shader), "main"}};
    long parsed = 0;
    for (uint32_t i = 0; i < 20; i++) {
        VkPipeline pipeline;
        if (!next) // equal layouts are as good as one
            info.layout = gpu_layout(probe->gpu, &probe->kernel->set_layout, 1, sizeof(uint32_t)).handle;
        VK_OK(vkCreateComputePipelines(probe->gpu->device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
        gpu_own(probe->gpu, VK_OBJECT_TYPE_PIPELINE, pipeline, nullptr);
        EXPECT(!i || meters->modules_parsed == parsed);
        parsed = meters->modules_parsed;
    }
    EXPECT(parsed > 0);
}

static void module_is_parsed_once(struct probe *probe)
{
    make_many_pipelines(probe, nullptr, nullptr);
    EXPECT(meters->parses_under_a_lock == 0);
    probe_close(probe);
}

static void module_is_parsed_once_with_heaps(struct probe *probe)
{
    VkDescriptorSetAndBindingMappingEXT mapping = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_AND_BINDING_MAPPING_EXT,
                                                   .bindingCount = 1, .resourceMask = VK_SPIRV_RESOURCE_TYPE_ALL_EXT};
    make_many_pipelines(
        probe,
        &(VkPipelineCreateFlags2CreateInfo){VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO, nullptr,
                                            VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT},
        &(VkShaderDescriptorSetAndBindingMappingInfoEXT){
            VK_STRUCTURE_TYPE_SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT, nullptr, 1, &mapping});
    probe_close(probe);
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"eight threads", eight_threads, FRAME_NEEDS, log_quietly},
        {"recording takes no lock", recording_takes_no_lock, .before = use_meters},
        {"parsed once", module_is_parsed_once, .before = use_meters},
        {"parsed once with heaps", module_is_parsed_once_with_heaps, "descriptorHeap bufferDeviceAddress maintenance5",
         use_meters},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
