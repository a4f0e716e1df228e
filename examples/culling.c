// A GPU-driven renderer: a compute shader culls the objects and writes a draw for each that is left, and one command
// draws them all. The table of meshes gives where each begins in bytes, but `firstIndex` counts indices.
#include "examples/example.h"

#define OBJECTS 64
#define SIZE 64

struct mesh {
    uint32_t first_index, index_count;
};

struct object {
    float x, y;
    uint32_t mesh, padding;
};

struct draws {
    uint32_t count;
    VkDrawIndexedIndirectCommand commands[OBJECTS];
};

static struct buffer upload(struct gpu *gpu, const char *name, const void *bytes, size_t size)
{
    struct buffer buffer = gpu_buffer(gpu, name, size);
    memcpy(buffer.bytes, bytes, size);
    return buffer;
}

// Eight rows of eight, of which the middle four of the middle four are in view. One of those is a triangle.
static struct buffer place_objects(struct gpu *gpu)
{
    struct object objects[OBJECTS];
    for (uint32_t row = 0; row < 8; row++)
        for (uint32_t column = 0; column < 8; column++)
            objects[8 * row + column] =
                (struct object){column * 0.5f - 1.75f, row * 0.5f - 1.75f, row == 3 && column == 4};
    return upload(gpu, "objects", objects, sizeof(objects));
}

static uint32_t count_lit_pixels(struct gpu *gpu, const struct image *image)
{
    const uint8_t *pixels = gpu_read_image(gpu, image);
    uint32_t count = 0;
    for (size_t i = 0; i < image->size; i += 4)
        count += pixels[i] != 0;
    return count;
}

int main(int count, char **arguments)
{
    static const float corners[][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    static const uint16_t indices[] = {0, 1, 2, 2, 1, 3, 0, 1, 2}; // a square, then a triangle
    const uint32_t unit = is_fixed(count, arguments) ? 1 : sizeof(indices[0]);
    const struct mesh meshes[] = {{0 * unit, 6}, {6 * unit, 3}};
    struct shader cull = compile_file("examples/culling.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &cull, "drawIndirectCount multiDrawIndirect drawIndirectFirstInstance");

    struct buffer objects = place_objects(&gpu), draws = gpu_buffer(&gpu, "draws", sizeof(struct draws));
    struct buffer tables[] = {objects, upload(&gpu, "meshes", meshes, sizeof(meshes)), draws};
    struct kernel *kernel = gpu_kernel(&gpu, cull, tables, COUNT_OF(tables), 0);
    struct render_target target = gpu_target(&gpu, &(struct target_options){SIZE, SIZE});
    struct layout layout = gpu_layout(&gpu, nullptr, 0, 0);
    struct pipeline_options options = {
        .shaders = {compile_file("examples/culling.vert", nullptr), compile_file("examples/culling.frag", nullptr)},
        .layout = &layout,
        .target = &target,
        .inputs = {{VK_FORMAT_R32G32_SFLOAT, sizeof(corners[0])},
                   {VK_FORMAT_R32G32_SFLOAT, sizeof(struct object), .per_instance = true, .divisor = 1}},
        .input_count = 2};
    VkBuffer vertex_buffers[] = {upload(&gpu, "corners", corners, sizeof(corners)).handle, objects.handle};
    VkBuffer index_buffer = upload(&gpu, "indices", indices, sizeof(indices)).handle;
    struct pipeline *pipeline = gpu_pipeline(&gpu, &options);

    VkCommandBuffer commands = gpu_begin(&gpu, "frame commands");
    gpu_bind_kernel(commands, kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_barrier(commands);
    gpu_begin_pass(&gpu, commands, &target, false);
    gpu_bind_pipeline(&gpu, commands, pipeline);
    vkCmdBindVertexBuffers(commands, 0, 2, vertex_buffers, (VkDeviceSize[]){0, 0});
    vkCmdBindIndexBuffer(commands, index_buffer, 0, VK_INDEX_TYPE_UINT16);
    vkCmdDrawIndexedIndirectCount(commands, draws.handle, offsetof(struct draws, commands), draws.handle, 0, OBJECTS,
                                  sizeof(VkDrawIndexedIndirectCommand));
    gpu_end_pass(&gpu, commands, &target);
    gpu_run(&gpu, commands);

    printf("%u of %d objects are in view, and light %u pixels\n", draws.words[0], OBJECTS,
           count_lit_pixels(&gpu, &target.color));
    gpu_close(&gpu);
    return 0;
}
