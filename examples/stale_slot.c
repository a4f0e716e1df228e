// A texture streamer replaces a texture, in a new slot of the bindless array, and destroys the old one. One of the two
// materials that used it still names the old slot.
#include "examples/example.h"

#define SLOTS 1024
#define MATERIALS 4

struct materials {
    uint32_t slots[MATERIALS];
    float colors[MATERIALS][4];
};

static struct image load_texture(struct gpu *gpu, VkDescriptorSet set, uint32_t slot, const char *name, uint32_t texel)
{
    struct image image =
        gpu_image(gpu, &(struct image_options){name, .view_type = VK_IMAGE_VIEW_TYPE_2D, .texels = &texel});
    VkDescriptorImageInfo info = {gpu_sampler(gpu, nullptr, VK_FILTER_NEAREST), image.view, VK_IMAGE_LAYOUT_GENERAL};
    gpu_write(gpu, set, &(struct descriptor_write){1, slot, 1, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, &info});
    return image;
}

int main(int count, char **arguments)
{
    bool fixed = is_fixed(count, arguments);
    struct shader shader = compile_file("examples/stale_slot.comp", nullptr);
    struct gpu gpu;
    open_example(&gpu, &shader, "descriptorBindingPartiallyBound descriptorBindingSampledImageUpdateAfterBind");

    const struct binding bindings[] = {
        {0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1},
        {1, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, SLOTS,
         VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT},
    };
    struct set_layout set_layout = gpu_set_layout(&gpu, bindings, COUNT_OF(bindings), 0);
    struct layout layout = gpu_layout(&gpu, &set_layout, 1, 0);
    struct pipeline *pipeline = gpu_pipeline(&gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &layout});
    VkDescriptorSet set = gpu_set(&gpu, &set_layout, VK_NULL_HANDLE, 0);
    struct buffer buffer = gpu_buffer(&gpu, "materials", sizeof(struct materials));
    gpu_write_storage(&gpu, set, 0, 0, &buffer);

    struct materials *materials = (struct materials *)buffer.bytes;
    load_texture(&gpu, set, 0, "grass", 0xFF00FF00);
    struct image preview = load_texture(&gpu, set, 7, "brick preview", 0xFF000080);
    *materials = (struct materials){.slots = {0, 7, 0, 7}};

    load_texture(&gpu, set, 8, "brick", 0xFF0000FF);
    materials->slots[1] = 8;
    if (fixed)
        materials->slots[3] = 8;
    gpu_destroy(&gpu, preview.view);
    gpu_destroy(&gpu, preview.handle);

    VkCommandBuffer commands = gpu_begin(&gpu, "frame commands");
    gpu_bind_pipeline(&gpu, commands, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout.handle, 0, 1, &set, 0, nullptr);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(&gpu, commands);

    printf("the bricks have red %g and %g\n", materials->colors[1][0], materials->colors[3][0]);
    gpu_close(&gpu);
    return 0;
}
