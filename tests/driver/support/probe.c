#include "tests/driver/support/probe.h"

#include "tests/driver/support/patterns.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct shader probe_shader()
{
    return compile_glsl("probe.comp", "layout(binding = 0) buffer Out { uint data[]; };\n"
                                      "layout(push_constant) uniform Push { uint at; };\n"
                                      "layout(constant_id = 0) const uint value = 7;\n"
                                      "void main() { data[at] = value; }\n");
}

void probe_bind(const struct probe *probe, VkCommandBuffer commands)
{
    gpu_bind_kernel(commands, probe->kernel);
    gpu_push(commands, &probe->kernel->layout, &probe->index, sizeof(probe->index));
}

void probe_dispatch(const struct probe *probe, VkCommandBuffer commands)
{
    probe_bind(probe, commands);
    vkCmdDispatch(commands, PROBE_GROUPS, 1, 1);
}

VkCommandBuffer probe_record(struct probe *probe, const char *name)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, name);
    probe_dispatch(probe, commands);
    gpu_end(commands);
    return commands;
}

struct buffer probe_write(struct probe *probe, VkCommandBuffer commands, const uint32_t *words, uint32_t count)
{
    struct gpu *gpu = probe->gpu;
    struct buffer buffers[] = {gpu_buffer(gpu, nullptr, count * sizeof(*words)),
                               gpu_buffer(gpu, "written", count * sizeof(*words))};
    memcpy(buffers[0].bytes, words, buffers[0].size);
    struct shader shader =
        compile_glsl("write.comp", "layout(binding = 0) buffer From { uint from[]; };\n"
                                   "layout(binding = 1) buffer To { uint to[]; };\n"
                                   "void main() { to[gl_WorkGroupID.x] = from[gl_WorkGroupID.x]; }\n");
    gpu_bind_kernel(commands, gpu_kernel(gpu, shader, buffers, 2, 0));
    vkCmdDispatch(commands, count, 1, 1);
    gpu_barrier(commands);
    return buffers[1];
}

VkBuffer probe_write_grid(struct probe *probe, VkCommandBuffer commands)
{
    return probe_write(probe, commands, (uint32_t[]){probe->is_faulty ? 1u << 31 : 1, 1, 1}, 3).handle;
}

void probe_submit(const struct probe *probe, VkCommandBuffer commands, VkFence fence)
{
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    VK_OK(vkQueueSubmit(probe->gpu->queue, 1, &info, fence));
}

void probe_expect_reported(const struct probe *probe)
{
    json_t *findings = session_records(&probe->session, "finding");
    EXPECT(json_array_size(findings) == probe->is_faulty);
    json_decref(findings);
}

void probe_expect_memory(const struct probe *probe)
{
    for (uint32_t i = 0; i < 2 * PROBE_WORDS; i++)
        EXPECT(probe->out.words[i] == (i == probe->index && !probe->is_faulty ? 7 : 0));
}

json_t *probe_close(struct probe *probe)
{
    gpu_close(probe->gpu);
    probe->gpu = nullptr;
    static json_t *summaries;
    summaries = session_records(&probe->session, "summary");
    return json_array_get(summaries, json_array_size(summaries) - 1);
}

void probe_prepare(struct probe *probe, struct gpu *gpu)
{
    probe->gpu = gpu;
    gpu->command_usage = 0;
    probe->out = gpu_buffer(gpu, "out", sizeof(uint32_t) * 2 * PROBE_WORDS);
    probe->kernel = gpu_kernel(gpu, probe_shader(), &probe->out, 1, sizeof(uint32_t));
    VkDescriptorBufferInfo range = {probe->out.handle, 0, PROBE_WORDS * sizeof(uint32_t)};
    gpu_write(gpu, probe->kernel->set, &(struct descriptor_write){0, 0, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, &range});
}

static void run(const struct probe_test *test, bool is_faulty)
{
    static struct probe probe;
    probe = (struct probe){.gpu = &probe.session.gpu, .is_faulty = is_faulty, .index = PROBE_WORDS - 1 + is_faulty};
    struct gpu_options options = {.needs = test->needs};
    if (test->before)
        test->before(&options);
    if (!session_open(&probe.session, test->name, &options))
        exit(STATUS_SKIPPED);
    probe_prepare(&probe, probe.gpu);

    test->run(&probe);
    if (!probe.gpu) {
        session_end(&probe.session);
        return;
    }
    probe_expect_reported(&probe);
    probe_expect_memory(&probe);
    const char *finding = test->finding ? test->finding : "";
    if (!strstr(finding, "check="))
        finding = lasting_printf("check=buffer-bounds access=write %s", finding);
    session_expect(&probe.session, is_faulty ? finding : nullptr);
}

bool probe_run(const struct probe_test *test, bool is_faulty)
{
    fail_place = lasting_printf("%s, %s", test->name, is_faulty ? "faulty" : "valid");
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        run(test, is_faulty);
        exit(0);
    }
    int status = 1;
    waitpid(child, &status, 0);
    bool is_skipped = WIFEXITED(status) && WEXITSTATUS(status) == STATUS_SKIPPED;
    printf("%s %s\n", is_skipped ? "skip" : status ? "FAIL" : "ok  ", fail_place);
    return is_skipped || !status;
}

int probe_main(const struct probe_test *tests, size_t count, char **argv)
{
    bool has_passed = true;
    for (size_t i = 0; i < 2 * count; i++)
        if (!argv[1] || strstr(tests[i / 2].name, argv[1]))
            has_passed &= probe_run(&tests[i / 2], i % 2);
    return !has_passed;
}
