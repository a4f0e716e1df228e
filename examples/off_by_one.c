// The shader wants the index of the last particle, and gets their number. One invocation too many writes, into the
// buffer that happens to lie next in memory.
#include "examples/example.h"

#define PARTICLES 1008
#define GROUP_SIZE 64

int main(int count, char **arguments)
{
    bool fixed = is_fixed(count, arguments);
    struct shader shader = compile_file("examples/off_by_one.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &shader, nullptr);

    // Two buffers in one allocation, as an allocator would place them.
    const VkDeviceSize size = PARTICLES * sizeof(float[4]);
    struct buffer heap = gpu_memory(&gpu, 2 * size);
    struct buffer particles = gpu_buffer_with(&gpu, &(struct buffer_options){"particles", size, &heap, 0});
    struct buffer score = gpu_buffer_with(&gpu, &(struct buffer_options){"score", sizeof(float), &heap, size});
    score.floats[0] = 42;

    struct {
        uint32_t last;
        float fall;
    } step = {fixed ? PARTICLES - 1 : PARTICLES, 9.8f};
    struct kernel *kernel = gpu_kernel(&gpu, shader, &particles, 1, sizeof step);

    VkCommandBuffer commands = gpu_begin(&gpu, "frame commands");
    gpu_begin_label(&gpu, commands, "simulate");
    gpu_bind_kernel(commands, kernel);
    gpu_push(commands, &kernel->layout, &step, sizeof step);
    vkCmdDispatch(commands, (PARTICLES + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
    gpu_end_label(&gpu, commands);
    gpu_run(&gpu, commands);

    printf("moved %d particles; the score is %g\n", PARTICLES, score.floats[0]);
    gpu_close(&gpu);
    return 0;
}
