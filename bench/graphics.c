// Workloads that draw or trace.
#include "bench/bench.h"

#define TARGET_SIZE 256
#define OBJECTS 256
#define OBJECT_SPACING 256 // bytes, the widest alignment that a device may ask

static void use_target(struct bench *bench, struct job *job)
{
    struct render_target *target = lasting_new(struct render_target, 1);
    *target = gpu_target(&bench->gpu, &(struct target_options){TARGET_SIZE, TARGET_SIZE});
    job->options.target = target;
    job->amount = bench->workload->size * bench->scale;
}

static struct descriptor_write random_textures(struct bench *bench, uint32_t count, uint32_t size)
{
    const uint32_t distinct = MIN(count, 64);
    VkDescriptorImageInfo *infos = lasting_new(VkDescriptorImageInfo, count);
    VkSampler sampler = gpu_sampler(&bench->gpu, nullptr, VK_FILTER_LINEAR);
    for (uint32_t i = 0; i < distinct; i++) {
        struct image_options options = {nullptr,
                                        nullptr,
                                        size,
                                        size,
                                        .view_type = VK_IMAGE_VIEW_TYPE_2D,
                                        .texels = random_words(bench, size * size, 0).bytes};
        infos[i] = (VkDescriptorImageInfo){sampler, gpu_image(&bench->gpu, &options).view, VK_IMAGE_LAYOUT_GENERAL};
    }
    for (uint32_t i = distinct; i < count; i++)
        infos[i] = infos[i % distinct];
    return (struct descriptor_write){.count = count, .type = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, .items = infos};
}

// The amount counts layers over the whole target. The first use draws a triangle that lies off it.
static void record_layers(struct bench *, const struct job *, VkCommandBuffer commands, uint32_t amount)
{
    vkCmdDraw(commands, 3, amount, amount == 1 ? 3 : 0, 0);
}

static void run_lighting(struct bench *bench)
{
    const uint32_t light_count = 256, lights_per_tile = 8, tiles = 64;
    struct buffer frame = random_floats(bench, 8), lights = random_floats(bench, light_count * 8);
    struct buffer lists = random_words(bench, tiles * lights_per_tile, light_count);
    frame.words[4] = lights_per_tile;
    struct descriptor_write writes[] = {UNIFORM(frame), STORAGE(lights), STORAGE(lists), random_textures(bench, 1, 64)};
    struct job job = {record_layers};
    use_target(bench, &job);
    describe_job(bench, &job, writes, COUNT_OF(writes), 0);
    measure_job(bench, &job);
}

static void run_materials(struct bench *bench)
{
    const uint32_t texture_count = 4096, material_count = 64 * 64;
    struct buffer materials = random_words(bench, material_count * 4, texture_count);
    struct descriptor_write writes[] = {STORAGE(materials), random_textures(bench, texture_count, 16)};
    struct job job = {record_layers};
    use_target(bench, &job);
    describe_job(bench, &job, writes, COUNT_OF(writes),
                 VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT | VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT);
    measure_job(bench, &job);
}

struct mesh {
    struct buffer positions, joints, indices;
};

static void record_triangles(struct bench *, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct mesh *mesh = job->context;
    vkCmdBindVertexBuffers(commands, 0, 2, (VkBuffer[]){mesh->positions.handle, mesh->joints.handle},
                           (VkDeviceSize[]){0, 0});
    vkCmdBindIndexBuffer(commands, mesh->indices.handle, 0, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(commands, 3 * amount, 1, 0, 0, 0);
}

static struct buffer identity_matrices(struct bench *bench, uint32_t count)
{
    struct buffer buffer = random_words(bench, count * 16, 1);
    for (uint32_t i = 0; i < count * 16; i++)
        buffer.floats[i] = i % 16 % 5 == 0;
    return buffer;
}

static void run_skinning(struct bench *bench)
{
    const uint32_t bone_count = 128, vertex_count = 3 * bench->workload->size * bench->scale;
    struct buffer camera = identity_matrices(bench, 1), bones = identity_matrices(bench, bone_count);
    struct mesh mesh = {random_floats(bench, vertex_count * 4), random_words(bench, vertex_count, 0),
                        read_by_commands(bench, vertex_count, VK_BUFFER_USAGE_INDEX_BUFFER_BIT)};
    for (uint32_t i = 0; i < vertex_count; i++) {
        float *position = mesh.positions.floats + i * 4;
        const float *first = position - i % 3 * 4;
        for (uint32_t axis = 0; axis < 2 && i % 3; axis++)
            position[axis] = first[axis] + position[axis] / TARGET_SIZE; // a triangle is about a pixel
        mesh.joints.words[i] &= (bone_count - 1) * 0x01010101;
        mesh.indices.words[i] = i;
    }
    struct job job = {
        record_triangles, .context = &mesh,
        .options = {.inputs = {{VK_FORMAT_R32G32B32A32_SFLOAT, 16}, {VK_FORMAT_R8G8B8A8_UINT, 4}}, .input_count = 2}};
    use_target(bench, &job);
    describe_job(bench, &job, (struct descriptor_write[]){UNIFORM(camera), STORAGE(bones)}, 2, 0);
    measure_job(bench, &job);
}

static void record_meshlets(struct bench *bench, const struct job *, VkCommandBuffer commands, uint32_t amount)
{
    GPU_CALL(&bench->gpu, vkCmdDrawMeshTasksEXT, commands, amount, 1, 1);
}

static void run_meshlets(struct bench *bench)
{
    const uint32_t vertex_count = 32;
    struct job job = {record_meshlets, .push = &vertex_count, .push_size = sizeof vertex_count};
    use_target(bench, &job);
    struct buffer positions = random_floats(bench, job.amount * vertex_count * 4);
    describe_job(bench, &job, (struct descriptor_write[]){STORAGE(positions)}, 1, 0);
    measure_job(bench, &job);
}

// A set for each object, and arguments for each draw.
struct sprites {
    VkDescriptorSet sets[OBJECTS];
    struct buffer corners, arguments, indices;
};

static void measure_sprites(struct bench *bench, struct job *job, VkBufferUsageFlags usage)
{
    struct gpu *gpu = &bench->gpu;
    struct buffer objects = random_floats(bench, OBJECTS * OBJECT_SPACING / 4), corners = random_floats(bench, 2 * 96);
    VkDescriptorBufferInfo object = {objects.handle, 0, 16};
    struct descriptor_write writes[] = {{0, 0, 1, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, &object}, STORAGE(corners)};
    use_target(bench, job);
    describe_job(bench, job, writes, 2, 0);

    struct sprites sprites = {.corners = corners};
    VkDescriptorPool pool = gpu_descriptor_pool(gpu, &job->set_layout, OBJECTS);
    for (uint32_t i = 0; i < OBJECTS; i++, object.offset += OBJECT_SPACING) {
        sprites.sets[i] = gpu_set(gpu, &job->set_layout, pool, 0);
        gpu_write(gpu, sprites.sets[i], &writes[0]);
        gpu_write_storage(gpu, sprites.sets[i], 1, 0, &corners);
    }
    if (usage & VK_BUFFER_USAGE_INDEX_BUFFER_BIT)
        sprites.indices = read_by_commands(bench, 96, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
    for (uint32_t i = 0; sprites.indices.words && i < 96; i++)
        sprites.indices.words[i] = next_random(bench) % 96;
    if (usage & VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT)
        sprites.arguments = read_by_commands(bench, 5 * job->amount, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
    for (uint32_t i = 0; sprites.arguments.words && i < job->amount; i++)
        ((VkDrawIndexedIndirectCommand *)sprites.arguments.bytes)[i] = (VkDrawIndexedIndirectCommand){3, 1, i % 32 * 3};
    job->context = &sprites;
    measure_job(bench, job);
    job->context = nullptr;
}

static void record_small_draws(struct bench *, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct sprites *sprites = job->context;
    for (uint32_t i = 0; i < amount; i++) {
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, job->layout.handle, 0, 1,
                                &sprites->sets[i % OBJECTS], 0, nullptr);
        vkCmdDraw(commands, 3, 1, i % 31 * 3, 0);
    }
}

static void run_small_draws(struct bench *bench)
{
    measure_sprites(bench, &(struct job){record_small_draws, .batch = BATCH}, 0);
}

static void record_indexed_draws(struct bench *, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct sprites *sprites = job->context;
    vkCmdBindVertexBuffers(commands, 0, 1, &sprites->corners.handle, &(VkDeviceSize){});
    vkCmdBindIndexBuffer(commands, sprites->indices.handle, 0, VK_INDEX_TYPE_UINT32);
    for (uint32_t i = 0; i < amount; i++) {
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, job->layout.handle, 0, 1,
                                &sprites->sets[i % OBJECTS], 0, nullptr);
        vkCmdDrawIndexed(commands, 6, 1, i % 31 * 3, 0, 0);
    }
}

static void run_indexed_draws(struct bench *bench)
{
    struct job job = {record_indexed_draws, .batch = BATCH,
                      .options = {.inputs = {{VK_FORMAT_R32G32_SFLOAT, 8}}, .input_count = 1}};
    measure_sprites(bench, &job, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
}

static void record_indirect_draws(struct bench *, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct sprites *sprites = job->context;
    const uint32_t stride = sizeof(VkDrawIndexedIndirectCommand);
    vkCmdBindIndexBuffer(commands, sprites->indices.handle, 0, VK_INDEX_TYPE_UINT32);
    for (uint32_t i = 0; i < amount; i++)
        vkCmdDrawIndexedIndirect(commands, sprites->arguments.handle, i * stride, 1, stride);
}

#define INDIRECT_USAGE (VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT)

static void run_indirect_draws(struct bench *bench)
{
    measure_sprites(bench, &(struct job){record_indirect_draws, .batch = INDIRECT_DRAW_BATCH}, INDIRECT_USAGE);
}

static void run_indirect_pass(struct bench *bench)
{
    measure_sprites(bench, &(struct job){record_indirect_draws}, INDIRECT_USAGE);
}

static void record_rays(struct bench *bench, const struct job *job, VkCommandBuffer commands, uint32_t amount)
{
    const struct pipeline *pipeline = job->pipeline;
    GPU_CALL(&bench->gpu, vkCmdTraceRaysKHR, commands, &pipeline->generation, &pipeline->miss, &pipeline->hit,
             &pipeline->callable, TARGET_SIZE, amount, 1);
}

static void run_rays(struct bench *bench)
{
    uint32_t rows = bench->workload->size * bench->scale;
    struct buffer result = random_words(bench, TARGET_SIZE * rows, 1), colors = random_floats(bench, TARGET_SIZE * 4);
    struct scene scene = gpu_scene(&bench->gpu, &(struct scene_options){});
    struct descriptor_write writes[] = {
        STORAGE(result), STORAGE(colors), {2, 0, 1, VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR, &scene.top}};
    struct job job = {record_rays, rows, .result = &result};
    describe_job(bench, &job, writes, COUNT_OF(writes), 0);
    measure_job(bench, &job);
}

#define SHADER_COSTS "compile run memory"

const struct workload graphics_workloads[] = {
    {"lighting",
     SHADER_COSTS,
     run_lighting,
     4,
     {"cover.vert", "lighting.frag"},
     "A quarter of a million pixels, eight lights each"},
    {"materials",
     SHADER_COSTS,
     run_materials,
     4,
     {"cover.vert", "materials.frag"},
     "As many pixels, three of 4,096 bindless textures each",
     "descriptorBindingPartiallyBound descriptorBindingSampledImageUpdateAfterBind"},
    {"skinning",
     SHADER_COSTS " startup",
     run_skinning,
     50000,
     {"skinning.vert", "shade.frag"},
     "150,000 indexed, skinned vertices",
     .is_indexed = true},
    {"meshlets", SHADER_COSTS, run_meshlets, 2000, {"meshlets.mesh", "shade.frag"}, "2,000 meshlets of 30 triangles"},
    {"rays", SHADER_COSTS, run_rays, 512, {"camera.rgen", "surface.rchit", "sky.rmiss"}, "130,000 primary rays"},
    {"small-draws",
     "record run memory",
     run_small_draws,
     50000,
     {"sprite.vert", "shade.frag"},
     "50,000 draws, each with another set"},
    {"indexed-draws",
     "record run memory",
     run_indexed_draws,
     10000,
     {"fetched_sprite.vert", "shade.frag"},
     "10,000 indexed draws from a vertex buffer, each with another set"},
    {"indirect-draws",
     "record run memory",
     run_indirect_draws,
     10000,
     {"sprite.vert", "shade.frag"},
     "10,000 indexed indirect draws"},
    {"indirect-pass",
     "record run memory",
     run_indirect_pass,
     10000,
     {"sprite.vert", "shade.frag"},
     "The same in one render pass"},
    {},
};
