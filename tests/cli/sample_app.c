// A program for the tests of `vksan run`. It does what its arguments say, in order, and asks for no layer.
#include "harness/gpu.h"
#include "spirv/verify.h"

#include <signal.h>
#include <string.h>

#define HOSTILE "a\"<&]]>\033[2J\n\xFF\xC3\xA9 #*"

static const char fill[] = "layout(local_size_x = 4) in;\n"
                           "layout(binding = 0) buffer Data { uint data[]; };\n"
                           "void main() {\n"
                           "    data[gl_GlobalInvocationID.x] = 7;\n"
                           "}\n";

static const char print[] = "layout(local_size_x = 100) in;\n"
                            "layout(binding = 0) buffer Data { uint data[]; };\n"
                            "void main() { debugPrintfEXT(\"line %u\", gl_GlobalInvocationID.x); }\n";

// One group of `fill` fits the buffer.
static void dispatch(struct gpu *gpu, struct shader shader, uint32_t groups, const char *name)
{
    if (!gpu->device)
        gpu_open(gpu, &(struct gpu_options){.needs = "?VK_KHR_shader_non_semantic_info"});
    struct buffer buffer = gpu_buffer(gpu, name, 16);
    struct kernel *kernel = gpu_kernel(gpu, shader, &buffer, 1, 0);
    VkCommandBuffer commands = gpu_begin(gpu, name);
    gpu_begin_label(gpu, commands, name);
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, groups, 1, 1);
    gpu_end_label(gpu, commands);
    gpu_run(gpu, commands);
}

static struct shader read_shader(const char *path)
{
    struct shader shader = {.stage = VK_SHADER_STAGE_COMPUTE_BIT, .entry = "main", .name = HOSTILE};
    shader.words = (const uint32_t *)read_whole_file(path, &shader.size);
    if (!shader.words)
        fail("cannot read %s", path);
    return shader;
}

static struct shader too_deep_to_check()
{
    const char *text = "layout(binding = 0) buffer Data { uint data[]; };\nvoid f0() { data[0] = 7; }\n";
    for (int i = 1; i <= SPV_MAX_NESTING; i++)
        text = lasting_printf("%svoid f%d() { f%d(); }\n", text, i, i - 1);
    return compile_glsl("deep.comp", lasting_printf("%svoid main() { f%d(); }\n", text, SPV_MAX_NESTING));
}

int main(int count, char **arguments)
{
    struct gpu gpu = {};
    int status = 0;
    for (int i = 1; i < count; i++) {
        const char *action = arguments[i];
        if (strcmp(action, "clean") == 0 || strcmp(action, "overrun") == 0)
            dispatch(&gpu, compile_glsl("fill.comp", fill), action[0] == 'c' ? 1 : 2, "particles");
        else if (strcmp(action, "print") == 0)
            dispatch(&gpu, compile_glsl("print.comp", print), 1000, "unused");
        else if (strstr(action, ".spv"))
            dispatch(&gpu, read_shader(action), 2, HOSTILE);
        else if (strcmp(action, "unchecked") == 0)
            dispatch(&gpu, too_deep_to_check(), 1, "particles");
        else if (strcmp(action, "crash") == 0)
            raise(SIGKILL);
        else if (strcmp(action, "fail") == 0)
            status = 7;
        else
            fail("there is no action %s", action);
    }
    if (gpu.device)
        gpu_close(&gpu);
    return status;
}
