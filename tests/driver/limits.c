// A shader at a limit is checked. One past it runs as it is, and is counted as unchecked.
#include "spirv/verify.h"
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/session.h"

#include <string.h>

#define DATA "layout(binding = 0) buffer Data { uint data[]; };\n"

static struct shader nested_calls(uint32_t depth)
{
    const char *text = DATA "void f1() { data[data[0]] = 7; }\n";
    for (uint32_t i = 2; i <= depth; i++)
        text = lasting_printf("%svoid f%u() { f%u(); }\n", text, i, i - 1);
    return compile_glsl("calls.comp", lasting_printf("%svoid main() { f%u(); }", text, depth));
}

static struct shader nested_arrays(uint32_t depth)
{
    const char *sizes = "";
    for (uint32_t i = 0; i < depth; i++)
        sizes = lasting_printf("%s[1]", sizes);
    return compile_glsl("types.comp", lasting_printf(DATA "uint deep%s;\nvoid main() { data[data[0]] = 7; }", sizes));
}

static struct shader with_bound(uint32_t bound)
{
    struct shader shader = nested_calls(1);
    uint32_t *words = arena_copy(&lasting, shader.words, shader.size, 1);
    words[3] = bound;
    shader.words = words;
    return shader;
}

static void expect(const char *title, struct shader shader, uint32_t unchecked)
{
    struct session session;
    fail_place = title;
    if (!session_open(&session, "limits", &(struct gpu_options){.layers = {VKSAN_LAYER}}))
        exit(STATUS_SKIPPED);
    struct gpu *gpu = &session.gpu;
    if (shader.words[3] > SPV_MAX_BOUND && strstr(gpu->properties.deviceName, "SwiftShader")) {
        count_skip("limits", "the driver crashes past this id bound");
        gpu_close(gpu);
        session_end(&session);
        return;
    }
    struct buffer data = gpu_buffer(gpu, "data", 8);
    data.words[0] = 1;
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, gpu_kernel(gpu, shader, &data, 1, 0));
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    if (data.words[1] != 7)
        fail("the shader did not run");
    gpu_close(gpu);

    json_t *summaries = session_records(&session, "summary"), *summary = json_array_get(summaries, 0);
    if (!term_holds(summary, lasting_printf("shaders.unchecked=%u", unchecked)) ||
        !term_holds(summary, lasting_printf("shaders.checked=%u", !unchecked)))
        fail("the summary is %s", json_text(summary));
    json_decref(summaries);
    session_end(&session);
}

int main()
{
    for (uint32_t excess = 0; excess < 2; excess++) {
        expect("calls", nested_calls(SPV_MAX_NESTING + excess), excess);
        expect("types", nested_arrays(SPV_MAX_NESTING + excess), excess);
        expect("the id bound", with_bound(SPV_MAX_BOUND + excess), excess);
    }
    return 0;
}
