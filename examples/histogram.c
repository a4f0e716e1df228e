// A brightness from 0 to 1 is scaled by the number of bins, so pure white lands one past the last, in whatever follows
// the array in workgroup memory.
#include "examples/example.h"

#define BINS 16

struct picture {
    float brightness[BINS];
    uint32_t histogram[BINS];
};

int main(int count, char **arguments)
{
    const float to_bin = is_fixed(count, arguments) ? BINS - 0.001f : BINS;
    struct shader shader = compile_file("examples/histogram.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &shader, nullptr);

    struct buffer buffer = gpu_buffer(&gpu, "picture", sizeof(struct picture));
    struct picture *picture = (struct picture *)buffer.bytes;
    for (uint32_t i = 0; i < BINS; i++)
        picture->brightness[i] = i / (BINS - 1.0f);
    struct kernel *kernel = gpu_kernel(&gpu, shader, &buffer, 1, sizeof to_bin);

    VkCommandBuffer commands = gpu_begin(&gpu, "exposure");
    gpu_bind_kernel(commands, kernel);
    gpu_push(commands, &kernel->layout, &to_bin, sizeof to_bin);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(&gpu, commands);

    uint32_t total = 0;
    for (uint32_t i = 0; i < BINS; i++)
        total += picture->histogram[i];
    printf("counted %u of %d pixels\n", total, BINS);
    gpu_close(&gpu);
    return 0;
}
