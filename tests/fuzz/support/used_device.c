#include "tests/fuzz/support/used_device.h"

#include "harness/gpu.h"
#include "tests/rigged/rig.h"

static const char shader[] = "layout(buffer_reference) buffer Node { uint value; };\n"
                             "layout(binding = 0) buffer Data { uint data[]; };\n"
                             "layout(push_constant) uniform Push { Node node; uint i; };\n"
                             "shared uint tile[4];\n"
                             "void main() {\n"
                             "    tile[i] = data[i] / node.value;\n"
                             "    debugPrintfEXT(\"%u %v2f\", tile[0], vec2(i));\n"
                             "    debugPrintfEXT(\"%s\");\n"
                             "}\n";

void *open_used_device()
{
    static struct gpu gpu;
    setenv("VK_VKSAN_CHECKS", "all", true);
    setenv("VK_VKSAN_LOG_FILE", "/dev/null", true);
    setenv("VK_VKSAN_PRINTF_BUFFER_SIZE", "1024", true);
    struct shader code = compile_glsl("log.comp", shader);
    gpu_open(&gpu, &(struct gpu_options){.shaders = &code, .shader_count = 1, .layers = {RIGGED_LAYER}});
    struct buffer data = gpu_buffer(&gpu, "data", 64);
    struct kernel *kernel = gpu_kernel(&gpu, code, &data, 1, 16);
    VkCommandBuffer commands = gpu_begin(&gpu, "commands");
    gpu_bind_kernel(commands, kernel);
    gpu_push(commands, &kernel->layout, (uint64_t[]){data.address, 0}, 16);
    vkCmdDispatchIndirect(commands, data.handle, 0);
    gpu_run(&gpu, commands);
    return gpu.device;
}
