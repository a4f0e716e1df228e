// The checks of commands follow those that take addresses, and a custom restart index. Neither the headers nor the
// validation layer know them, so the shim enables their extensions.
#include "layer/checks/newer_commands.h"

#include "tests/driver/support/canvas.h"
#include "tests/driver/support/shim.h"

#define ADDRESS_COMMANDS_TYPE(offset) ((VkStructureType)(1000318000 + (offset)))
#define FULLY_BOUND_STORAGE 0x6u // the flags of an address range
#define NEEDS                                                                                                          \
    "bufferDeviceAddress drawIndirectCount multiDrawIndirect conditionalRendering primitiveTopologyListRestart"

static bool has_extensions;

static VKAPI_ATTR VkResult VKAPI_CALL add_extensions(VkPhysicalDevice physical, const VkDeviceCreateInfo *given,
                                                     const VkAllocationCallbacks *allocator, VkDevice *device)
{
    struct names names = {};
    for (uint32_t i = 0; i < given->enabledExtensionCount; i++)
        array_push(&lasting, &names, given->ppEnabledExtensionNames[i]);
    array_push(&lasting, &names, "VK_KHR_device_address_commands");
    array_push(&lasting, &names, "VK_EXT_primitive_restart_index");
    VkDeviceCreateInfo info = *given;
    info.enabledExtensionCount = names.count;
    info.ppEnabledExtensionNames = names.items;
    has_extensions = SHIM_REAL(vkCreateDevice)(physical, &info, allocator, device) == VK_SUCCESS;
    return has_extensions ? VK_SUCCESS : SHIM_REAL(vkCreateDevice)(physical, given, allocator, device);
}

static void with_extensions(struct gpu_options *options)
{
    options->layers[0] = VKSAN_LAYER;
    shim_install(options);
    SHIM_REPLACE(vkCreateDevice, add_extensions);
}

static PFN_vkVoidFunction newer(const struct probe *probe, const char *name)
{
    if (!has_extensions) {
        count_skip(fail_place, "needs VK_KHR_device_address_commands and VK_EXT_primitive_restart_index");
        exit(0);
    }
    return gpu_function(probe->gpu, name);
}

static void record(const struct probe *probe, VkCommandBuffer commands, const char *name, const void *info)
{
    ((void(VKAPI_PTR *)(VkCommandBuffer, const void *))newer(probe, name))(commands, info);
}

static void dispatch(struct probe *probe)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    struct buffer grid = probe_write(probe, commands, (uint32_t[]){probe->is_faulty ? 1u << 31 : 1, 1, 1}, 3);
    probe_bind(probe, commands);
    record(probe, commands, "vkCmdDispatchIndirect2KHR",
           &(struct dispatch_by_address){
               ADDRESS_COMMANDS_TYPE(11), nullptr, {grid.address, grid.size}, FULLY_BOUND_STORAGE});
    gpu_run(probe->gpu, commands);
}

static void begin_drawing(const struct canvas *canvas, VkCommandBuffer commands)
{
    gpu_begin_pass(canvas->gpu, commands, &canvas->target, false);
    gpu_bind_pipeline(canvas->gpu, commands, canvas->pipeline);
}

static void finish_drawing(struct probe *probe, const struct canvas *canvas, VkCommandBuffer commands,
                           const char *picture, const char *finding)
{
    gpu_end_pass(canvas->gpu, commands, &canvas->target);
    gpu_run(canvas->gpu, commands);
    expect_picture(probe, canvas, picture);
    conclude(probe, finding, ALL_CHECKED);
}

static VkStridedDeviceAddressRangeKHR draws_from(const struct canvas *canvas, uint32_t first)
{
    const VkDeviceSize stride = sizeof(VkDrawIndirectCommand);
    VkBufferDeviceAddressInfo info = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = canvas->arguments};
    VkDeviceAddress address = vkGetBufferDeviceAddress(canvas->gpu->device, &info);
    return (VkStridedDeviceAddressRangeKHR){address + first * stride, (PIXELS - first) * stride, stride};
}

// The plain command is under a condition that discards it, and then outside it.
static void draws(struct probe *probe)
{
    struct canvas *canvas = plain_canvas(probe->gpu, false);
    VkCommandBuffer commands = begin_with_arguments(probe, canvas, nullptr);
    VkDeviceAddressRangeEXT two = {probe_write(probe, commands, &(uint32_t){2}, 1).address, sizeof(uint32_t)};
    struct draws_by_address plain = {ADDRESS_COMMANDS_TYPE(9), nullptr, draws_from(canvas, 0), FULLY_BOUND_STORAGE,
                                     PIXELS};
    begin_drawing(canvas, commands);
    record(probe, commands, "vkCmdBeginConditionalRendering2EXT",
           &(struct condition_by_address){ADDRESS_COMMANDS_TYPE(12), nullptr, two, FULLY_BOUND_STORAGE,
                                          VK_CONDITIONAL_RENDERING_INVERTED_BIT_EXT});
    record(probe, commands, "vkCmdDrawIndirect2KHR", &plain);
    GPU_CALL(probe->gpu, vkCmdEndConditionalRenderingEXT, commands);
    plain.range = draws_from(canvas, 3);
    plain.count = 1;
    record(probe, commands, "vkCmdDrawIndirect2KHR", &plain);
    record(probe, commands, "vkCmdDrawIndirectCount2KHR",
           &(struct counted_draws_by_address){ADDRESS_COMMANDS_TYPE(10), nullptr, draws_from(canvas, 0),
                                              FULLY_BOUND_STORAGE, two, FULLY_BOUND_STORAGE, PIXELS});
    finish_drawing(probe, canvas, commands, "1?01", FIRST_INSTANCE "draw=1 command.name=vkCmdDrawIndirectCount2KHR");
}

// Binds three vertices, and a range of those indices that a shader has written.
static VkCommandBuffer begin_with_bindings(struct probe *probe, const struct canvas *canvas, const uint32_t *indices,
                                           uint32_t bound)
{
    struct buffer vertices = gpu_buffer(probe->gpu, nullptr, PIXELS * sizeof(float));
    for (uint32_t i = 0; i < PIXELS; i++)
        vertices.floats[i] = i;
    VkCommandBuffer commands = gpu_begin(probe->gpu, nullptr);
    VkDeviceAddressRangeEXT range = {probe_write(probe, commands, indices, 3).address, bound * sizeof(uint32_t)};
    begin_drawing(canvas, commands);
    ((void(VKAPI_PTR *)(VkCommandBuffer, uint32_t, uint32_t, const void *))newer(probe, "vkCmdBindVertexBuffers3KHR"))(
        commands, 0, 1,
        &(struct vertex_binding_by_address){
            ADDRESS_COMMANDS_TYPE(8), nullptr, VK_FALSE, {vertices.address, 3 * sizeof(float)}, FULLY_BOUND_STORAGE});
    record(probe, commands, "vkCmdBindIndexBuffer3KHR",
           &(struct index_binding_by_address){ADDRESS_COMMANDS_TYPE(7), nullptr, range, FULLY_BOUND_STORAGE,
                                              VK_INDEX_TYPE_UINT32});
    return commands;
}

static void index_range(struct probe *probe)
{
    struct canvas *canvas = fetching_canvas(probe->gpu, (struct pipeline_options){});
    VkCommandBuffer commands = begin_with_bindings(probe, canvas, (uint32_t[]){0, 2, 2}, 2);
    vkCmdDrawIndexed(commands, 2 + probe->is_faulty, 1, 0, 0, 0);
    finish_drawing(probe, canvas, commands, "?0?0", "check=index-buffer value=3 limit=2 message~'the address range'");
}

static void restart_index(struct probe *probe)
{
    struct canvas *canvas = fetching_canvas(probe->gpu, (struct pipeline_options){.primitive_restart = true});
    VkCommandBuffer commands = begin_with_bindings(probe, canvas, (uint32_t[]){0, 9, 2 + probe->is_faulty}, 3);
    ((void(VKAPI_PTR *)(VkCommandBuffer, uint32_t))newer(probe, "vkCmdSetPrimitiveRestartIndexEXT"))(commands, 9);
    vkCmdDrawIndexed(commands, 3, 1, 0, 0, 0);
    finish_drawing(probe, canvas, commands, "?0?0", "check=vertex-fetch value=3 limit=3");
}

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"dispatch", dispatch, NEEDS, with_extensions, GRID_FINDING " command.name=vkCmdDispatchIndirect2KHR"},
        {"draws", draws, NEEDS, with_extensions},
        {"index range", index_range, NEEDS, with_extensions},
        {"restart index", restart_index, NEEDS, with_extensions},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
