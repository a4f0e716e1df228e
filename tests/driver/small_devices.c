// A device that lacks a feature loses only what needs it, and the features that the layer adds disturb nothing.
#define _DEFAULT_SOURCE
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static VKAPI_ATTR void VKAPI_CALL hide_addresses(VkPhysicalDevice physical, VkPhysicalDeviceFeatures2 *features)
{
    SHIM_REAL(vkGetPhysicalDeviceFeatures2)(physical, features);
    VkPhysicalDeviceBufferDeviceAddressFeatures *addresses =
        (void *)find_in_chain(features->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES);
    if (addresses)
        addresses->bufferDeviceAddress = VK_FALSE;
}

static void without_addresses(struct gpu_options *options)
{
    shim_install(options);
    SHIM_REPLACE(vkGetPhysicalDeviceFeatures2, hide_addresses);
}

static void runs_unchecked_and_says_why(struct probe *probe)
{
    gpu_submit(probe->gpu, probe_record(probe, nullptr));
    EXPECT(probe->is_faulty || probe->out.words[probe->index] == 7);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "shaders.unchecked=1") && strstr(json_text(summary), "no buffer device address"));
}

static VKAPI_ATTR void VKAPI_CALL hide_stores(VkPhysicalDevice physical, VkPhysicalDeviceFeatures *features)
{
    SHIM_REAL(vkGetPhysicalDeviceFeatures)(physical, features);
    features->vertexPipelineStoresAndAtomics = VK_FALSE;
}

static void without_vertex_stores(struct gpu_options *options)
{
    shim_install(options);
    SHIM_REPLACE(vkGetPhysicalDeviceFeatures, hide_stores);
}

// Past the range lies a value that would move the triangle off the target.
static void vertex_stage_is_guarded_in_silence(struct probe *probe)
{
    struct gpu *gpu = probe->gpu;
    struct render_target target = gpu_target(gpu, &(struct target_options){1, 1, "r32ui"});
    struct pipeline *pipeline = gpu_pipeline(
        gpu,
        &(struct pipeline_options){
            .shaders = {compile_glsl("shift.vert",
                                     "layout(binding = 0) readonly buffer Shifts { int shifts[]; };\n"
                                     "layout(push_constant) uniform Push { uint at; };\n"
                                     "void main() {\n"
                                     "    ivec2 corner = (gl_VertexIndex & ivec2(1, 2)) * ivec2(4, 2) - 1;\n"
                                     "    gl_Position = vec4(corner + shifts[at], 0, 1);\n"
                                     "}"),
                        compile_glsl("one.frag", "layout(location = 0) out uint color; void main() { color = 1; }")},
            .layout = &probe->kernel->layout,
            .target = &target});
    probe->out.words[PROBE_WORDS] = 9;
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_begin_pass(gpu, commands, &target, false);
    gpu_bind_pipeline(gpu, commands, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, probe->kernel->layout.handle, 0, 1,
                            &probe->kernel->set, 0, nullptr);
    gpu_push(commands, &probe->kernel->layout, &probe->index, sizeof(probe->index));
    vkCmdDraw(commands, 3, 1, 0, 0);
    gpu_end_pass(gpu, commands, &target);
    gpu_barrier(commands);
    probe_dispatch(probe, commands);
    gpu_run(gpu, commands);
    EXPECT(gpu_read_image(gpu, &target.color)[0] == 1);
    probe_expect_reported(probe);
    json_t *summary = probe_close(probe);
    EXPECT(term_holds(summary, "shaders.unchecked=1") && term_holds(summary, "shaders.checked=2"));
}

#define FUTURE_TYPE ((VkStructureType)1000999000)

struct future_features {
    VkStructureType sType;
    const void *pNext;
    uint32_t values[20];
};

static bool has_seen_future;

static VKAPI_ATTR VkResult VKAPI_CALL inspect_chain(VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
                                                    const VkAllocationCallbacks *allocator, VkDevice *device)
{
    const struct future_features *future = find_in_chain(info->pNext, FUTURE_TYPE);
    const VkPhysicalDeviceVulkan12Features *core =
        find_in_chain(info->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
    if (future) {
        has_seen_future = future->values[19] == 42 && core && core->bufferDeviceAddress && core->timelineSemaphore;
        EXPECT(!find_in_chain(info->pNext, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES));
    }
    return SHIM_REAL(vkCreateDevice)(physical, info, allocator, device);
}

static void watch_device_creation(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateDevice, inspect_chain);
}

// The chain is read-only, and its unknown struct ends where readable memory does.
static void constant_chain_with_an_unknown_struct(struct probe *probe)
{
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    VkPhysicalDeviceVulkan12Features *core = (void *)pages;
    struct future_features *future = (struct future_features *)(pages + page) - 1;
    *core = (VkPhysicalDeviceVulkan12Features){VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                               .timelineSemaphore = VK_TRUE};
    *future = (struct future_features){FUTURE_TYPE, core, {[19] = 42}};
    EXPECT(mprotect(pages, page, PROT_READ) == 0 && mprotect(pages + page, page, PROT_NONE) == 0);

    VkDeviceQueueCreateInfo queue = {
        VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, probe->gpu->family, 1, &(float){1}};
    VkDevice device;
    VK_OK(vkCreateDevice(probe->gpu->physical,
                         &(VkDeviceCreateInfo){VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, future, 0, 1, &queue}, nullptr,
                         &device));
    EXPECT(has_seen_future);
    vkDestroyDevice(device, nullptr);
    gpu_submit(probe->gpu, probe_record(probe, nullptr));
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"no buffer device address", runs_unchecked_and_says_why, .before = without_addresses},
        {"no vertex stores", vertex_stage_is_guarded_in_silence, .before = without_vertex_stores},
        {"constant chain", constant_chain_with_an_unknown_struct, .before = watch_device_creation},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
