// The table of device addresses, against a plain model: which addresses can a shader read, as buffers come and go?
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/session.h"

#include <string.h>

#define PROBES 65536
#define FILLING 0x11111111u

static const char reader[] = "layout(local_size_x = 64) in;\n"
                             "layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint value; };\n"
                             "layout(binding = 0) readonly buffer Addresses { uvec2 addresses[]; };\n"
                             "layout(binding = 1) writeonly buffer Values { uint values[]; };\n"
                             "void main() {\n"
                             "    uint i = gl_GlobalInvocationID.x;\n"
                             "    values[i] = Word(addresses[i]).value;\n"
                             "}\n";

struct world {
    struct session session;
    struct buffer memory, addresses, values;
    struct kernel *kernel;
    uint32_t *holders; // for each word of the memory, the live buffers that hold all of it
    struct buffer *buffers;
    uint32_t buffer_count, random;
    uint64_t faults;
};

static uint32_t random_below(struct world *world, uint32_t bound)
{
    world->random = world->random * 747796405 + 2891336453;
    return (world->random ^ world->random >> 15) % bound;
}

static void count_holder(struct world *world, const struct buffer *buffer, int change)
{
    for (VkDeviceSize word = buffer->offset / 4; word < (buffer->offset + buffer->size) / 4; word++)
        world->holders[word] += change;
}

static void place_buffer(struct world *world, struct buffer *buffer, uint32_t longest)
{
    // Every other one states its usage in the 64-bit flags, where the device has them.
    struct gpu *gpu = &world->session.gpu;
    VkBufferUsageFlags2CreateInfo usage = {VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO, nullptr,
                                           gpu->buffer_usage};
    struct buffer_options options = {.size = 1 + random_below(world, longest), .inside = &world->memory};
    options.offset = random_below(world, (world->memory.size - longest) / 256) * 256;
    if (gpu_has(gpu, "maintenance5") && random_below(world, 2)) {
        options.next = &usage;
        gpu->buffer_usage = 0;
    }
    *buffer = gpu_buffer_with(gpu, &options);
    gpu->buffer_usage = usage.usage;
    count_holder(world, buffer, 1);
}

// Reads near both ends of random buffers. A read that is refused gives zero.
static void probe(struct world *world)
{
    VkDeviceAddress start = world->buffers[0].address - world->buffers[0].offset;
    VkDeviceAddress *addresses = (VkDeviceAddress *)world->addresses.bytes;
    for (uint32_t i = 0; i < PROBES; i++) {
        const struct buffer *buffer = &world->buffers[random_below(world, world->buffer_count)];
        VkDeviceSize word = (buffer->offset + i % 2 * buffer->size) / 4 + random_below(world, 4);
        addresses[i] = start + 4 * (MAX(word, 2) - 2);
    }
    VkCommandBuffer commands = gpu_begin(&world->session.gpu, nullptr);
    gpu_bind_kernel(commands, world->kernel);
    vkCmdDispatch(commands, PROBES / 64, 1, 1);
    gpu_run(&world->session.gpu, commands);
    for (uint32_t i = 0; i < PROBES; i++) {
        bool is_held = world->holders[(addresses[i] - start) / 4];
        world->faults += !is_held;
        if (world->values.words[i] != (is_held ? FILLING : 0))
            fail("the read at offset %llu was %s", (unsigned long long)(addresses[i] - start),
                 is_held ? "refused" : "let through");
    }
}

static void try_world(const char *name, uint32_t buffer_count, uint32_t longest, VkDeviceSize memory_size)
{
    struct shader shader = compile_glsl("reader.comp", reader);
    struct world world = {.buffer_count = buffer_count, .random = buffer_count};
    struct gpu *gpu = &world.session.gpu;
    // No Khronos layer: it takes time in proportion to the live buffers for each new one.
    struct gpu_options options = {
        .needs = "?maintenance5", .shaders = &shader, .shader_count = 1, .layers = {VKSAN_LAYER}};
    fail_place = name;
    if (!session_open(&world.session, name, &options))
        return;
    world.memory = gpu_memory(gpu, memory_size);
    memset(world.memory.bytes, FILLING & 0xFF, memory_size);
    world.holders = lasting_new(uint32_t, memory_size / 4 + 2);
    world.addresses = gpu_buffer(gpu, nullptr, PROBES * sizeof(VkDeviceAddress));
    world.values = gpu_buffer(gpu, nullptr, PROBES * sizeof(uint32_t));
    world.kernel = gpu_kernel(gpu, shader, (struct buffer[]){world.addresses, world.values}, 2, 0);

    world.buffers = lasting_new(struct buffer, buffer_count);
    for (uint32_t i = 0; i < buffer_count; i++)
        place_buffer(&world, &world.buffers[i], longest);
    for (uint32_t round = 0; round < 3; round++) {
        probe(&world);
        for (uint32_t i = 0; i < buffer_count / 3; i++) {
            struct buffer *buffer = &world.buffers[random_below(&world, buffer_count)];
            count_holder(&world, buffer, -1);
            gpu_destroy(gpu, buffer->handle);
            place_buffer(&world, buffer, longest);
        }
    }
    gpu_close(gpu);

    json_t *summaries = session_records(&world.session, "summary");
    const char *repeats = lasting_printf("repeats.pointer-range=%llu", (unsigned long long)world.faults - 1);
    if (!term_holds(json_array_get(summaries, 0), repeats))
        fail("the summary lacks %s: %s", repeats, json_text(summaries));
    json_decref(summaries);
    session_end(&world.session);
}

int main()
{
    try_world("100,000 small buffers", 100000, 600, 64 << 20);
    try_world("buffers that overlap in depth", 3000, 20000, 16 << 20);
    try_world("buffers of megabytes", 30, 5 << 20, 64 << 20);
    return 0;
}
