// What the drivers of real GPUs may do, or let an app do, and the software ones do not.
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>

static VkSampler only_sampler;
static uint32_t sampler_users;

static VKAPI_ATTR VkResult VKAPI_CALL share_sampler(VkDevice device, const VkSamplerCreateInfo *info,
                                                    const VkAllocationCallbacks *allocator, VkSampler *sampler)
{
    if (!sampler_users++)
        VK_OK(SHIM_REAL(vkCreateSampler)(device, info, allocator, &only_sampler));
    *sampler = only_sampler;
    return VK_SUCCESS;
}

static VKAPI_ATTR void VKAPI_CALL release_sampler(VkDevice device, VkSampler sampler,
                                                  const VkAllocationCallbacks *allocator)
{
    if (!--sampler_users)
        SHIM_REAL(vkDestroySampler)(device, sampler, allocator);
}

static void share_handles(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER; // Khronos validation would make them unique
    shim_install(options);
    SHIM_REPLACE(vkCreateSampler, share_sampler);
    SHIM_REPLACE(vkDestroySampler, release_sampler);
}

// A handle that two samplers share is alive until both are destroyed.
static void equal_samplers_share_a_handle(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    VkDescriptorImageInfo picture = {VK_NULL_HANDLE,
                                     gpu_image(gpu, &(struct image_options){.format = "r32ui",
                                                                            .view_type = VK_IMAGE_VIEW_TYPE_2D,
                                                                            .texels = &(uint32_t){5}})
                                         .view,
                                     VK_IMAGE_LAYOUT_GENERAL};
    for (uint32_t i = 0; i < 2; i++)
        VK_OK(vkCreateSampler(gpu->device, &(VkSamplerCreateInfo){VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO}, nullptr,
                              &picture.sampler));
    struct binding bindings[] = {{0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1},
                                 {1, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 1}};
    struct kernel kernel = {.set_layout = gpu_set_layout(gpu, bindings, 2, 0)};
    kernel.layout = gpu_layout(gpu, &kernel.set_layout, 1, 0);
    kernel.set = gpu_set(gpu, &kernel.set_layout, VK_NULL_HANDLE, 0);
    struct shader shader = compile_glsl("sample.comp", "layout(binding = 0) buffer Out { uint result; };\n"
                                                       "layout(binding = 1) uniform usampler2D picture;\n"
                                                       "void main() { result = textureLod(picture, vec2(0), 0).x; }");
    kernel.pipeline = gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &kernel.layout});
    gpu_write_storage(gpu, kernel.set, 0, 0, &probe->out);
    gpu_write(gpu, kernel.set, &(struct descriptor_write){1, 0, 1, bindings[1].type, &picture});

    vkDestroySampler(gpu->device, picture.sampler, nullptr);
    sampler_users += probe->is_faulty; // the driver's sampler stays
    if (probe->is_faulty)
        vkDestroySampler(gpu->device, picture.sampler, nullptr);
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_kernel(commands, &kernel);
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);
    EXPECT(probe->out.words[0] == (probe->is_faulty ? 0 : 5));
    vkDestroySampler(gpu->device, picture.sampler, nullptr);
    EXPECT(term_holds(probe_close(probe),
                      probe->is_faulty ? "findings.descriptor-destroyed=1" : "!findings.descriptor-destroyed"));
}

// Every feature struct of an extension begins like this.
static struct {
    VkBaseInStructure head;
    VkBool32 is_enabled;
} feature;

static VKAPI_ATTR VkResult VKAPI_CALL create_without_feature(VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
                                                             const VkAllocationCallbacks *allocator, VkDevice *device)
{
    ((typeof(&feature))find_in_chain(info->pNext, feature.head.sType))->is_enabled = VK_FALSE;
    return SHIM_REAL(vkCreateDevice)(physical, info, allocator, device);
}

static void enable_feature(struct gpu_options *options, VkStructureType type)
{
    options->layers[0] = VKSAN_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateDevice, create_without_feature);
    feature.head.sType = type;
    feature.is_enabled = VK_TRUE;
    options->device_next = &feature.head;
}

static void map_sets(struct gpu_options *options)
{
    enable_feature(options, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE);
}

// As with a set that the app has mapped, the layer does not see the write.
static void set_written_behind_the_layer(struct probe *probe)
{
    probe->kernel->set = gpu_set(probe->gpu, &probe->kernel->set_layout, VK_NULL_HANDLE, 0);
    VkDescriptorBufferInfo range = {probe->out.handle, 0, PROBE_WORDS * sizeof(uint32_t)};
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  nullptr,
                                  probe->kernel->set,
                                  0,
                                  0,
                                  1,
                                  VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  .pBufferInfo = &range};
    SHIM_REAL(vkUpdateDescriptorSets)(probe->gpu->device, 1, &write, 0, nullptr);
    gpu_submit(probe->gpu, probe_record(probe, nullptr));
}

static uint32_t pushed;

static VKAPI_ATTR void VKAPI_CALL note_push(VkCommandBuffer, VkPipelineLayout, VkShaderStageFlags, uint32_t, uint32_t,
                                            const void *values)
{
    memcpy(&pushed, values, sizeof(pushed));
}

static void inherit_state(struct gpu_options *options)
{
    enable_feature(options, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMMAND_BUFFER_INHERITANCE_FEATURES_NV);
    SHIM_REPLACE(vkCmdPushConstants, note_push);
}

static void push_for_a_later_command_buffer(struct probe *probe)
{
    probe_bind(probe, gpu_begin(probe->gpu, nullptr));
    EXPECT(pushed == probe->index);
    EXPECT(strstr(json_text(probe_close(probe)), "inherit state"));
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"shared handle", equal_samplers_share_a_handle, .before = share_handles},
        {"mapped set", set_written_behind_the_layer, .before = map_sets},
        {"inherited state", push_for_a_later_command_buffer, .before = inherit_state},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
