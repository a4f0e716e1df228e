// A buffer grows by moving to a larger one. A structure on the GPU still holds the old address.
#include "examples/example.h"

#define WEIGHTS 100

struct layer {
    VkDeviceAddress weights;
    uint32_t count;
    float sum;
};

static struct buffer grow(struct gpu *gpu, const struct buffer *old, const char *name)
{
    struct buffer larger = gpu_buffer(gpu, name, 2 * old->size);
    memcpy(larger.bytes, old->bytes, old->size);
    gpu_destroy(gpu, old->handle);
    gpu_destroy(gpu, old->memory);
    return larger;
}

int main(int count, char **arguments)
{
    bool fixed = is_fixed(count, arguments);
    struct shader shader = compile_file("examples/freed_pointer.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &shader, nullptr);

    struct buffer table = gpu_buffer(&gpu, "layers", sizeof(struct layer));
    struct kernel *kernel = gpu_kernel(&gpu, shader, &table, 1, 0);
    struct buffer weights = gpu_buffer(&gpu, "weights", WEIGHTS * sizeof(float));
    for (uint32_t i = 0; i < WEIGHTS; i++)
        weights.floats[i] = 0.5f;
    struct layer *layer = (struct layer *)table.bytes;
    *layer = (struct layer){weights.address, WEIGHTS};

    weights = grow(&gpu, &weights, "grown weights");
    if (fixed)
        layer->weights = weights.address;

    VkCommandBuffer commands = gpu_begin(&gpu, "inference");
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(&gpu, commands);

    printf("the weights sum to %g\n", layer->sum);
    gpu_close(&gpu);
    return 0;
}
