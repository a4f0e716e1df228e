// The host packs colours three floats apart, but an array of vec3 in a shader has them four apart. No access is out of
// bounds, so it takes printf to see what the shader sees.
#include "examples/example.h"

int main(int count, char **arguments)
{
    const uint32_t stride = is_fixed(count, arguments) ? 4 : 3;
    const float colors[2][3] = {{1, 0.5f, 0}, {0.2f, 0.4f, 0.6f}};
    struct shader shader = compile_file("examples/padding.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &shader, nullptr);

    struct buffer lights = gpu_buffer(&gpu, "lights", 256);
    for (uint32_t i = 0; i < COUNT_OF(colors); i++)
        memcpy(lights.floats + i * stride, colors[i], sizeof colors[i]);
    struct kernel *kernel = gpu_kernel(&gpu, shader, &lights, 1, 0);

    VkCommandBuffer commands = gpu_begin(&gpu, "lighting");
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(&gpu, commands);
    gpu_close(&gpu);
    return 0;
}
