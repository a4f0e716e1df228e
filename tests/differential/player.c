#include "tests/differential/player.h"

#include "tests/driver/support/patterns.h"

#include <string.h>

struct push {
    uint64_t addresses[2];
    uint32_t data[MOST_LOCAL_BYTES / 4];
};

bool player_open(struct player *player)
{
    struct gpu *gpu = &player->session.gpu;
    struct gpu_options options = {
        .needs = "bufferDeviceAddress scalarBlockLayout ?shaderInt16 ?shaderInt64 ?runtimeDescriptorArray "
                 "?shaderStorageBufferArrayNonUniformIndexing ?shaderStorageBufferArrayDynamicIndexing",
        .layers = {player->layer, player->layer ? KHRONOS_LAYER : nullptr},
    };
    if (!(player->layer ? session_open(&player->session, "differential", &options) : gpu_try_open(gpu, &options)))
        return false;
    player->report = player->layer ? fopen(player->session.report_path, "a+") : nullptr;

    // One memory holds all buffers and the gaps between them, so that a stray write shows wherever it lands.
    player->memory = gpu_buffer(gpu, "all", SLOT_COUNT * SLOT_BYTES);
    player->bound =
        gpu_buffer_with(gpu, &(struct buffer_options){"bound", (OUTPUT_SLOT + 1) * SLOT_BYTES, &player->memory});
    gpu_destroy(gpu, player->memory.handle);
    memset(player->pointed_at, 0, sizeof(player->pointed_at));
    return true;
}

struct abilities player_abilities(const struct player *player)
{
    const struct gpu *gpu = &player->session.gpu;
    return (struct abilities){gpu_has(gpu, "shaderInt16") && gpu_has(gpu, "shaderInt64"),
                              gpu_has(gpu, "runtimeDescriptorArray")};
}

static VkDescriptorType descriptor_type(const struct region *region)
{
    return region->kind == REGION_UNIFORM ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static void write_descriptor(struct player *player, struct descriptor_write write, uint32_t slot, uint32_t range)
{
    write.items = &(VkDescriptorBufferInfo){player->bound.handle, slot * SLOT_BYTES, range};
    gpu_write(&player->session.gpu, player->set, &write);
}

void player_load(struct player *player, const struct program *program, struct shader shader)
{
    struct gpu *gpu = &player->session.gpu;
    struct binding bindings[FIRST_REGION_BINDING + MOST_REGIONS] = {{0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1},
                                                                    {1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1}};
    uint32_t count = FIRST_REGION_BINDING;
    for (uint32_t i = 0; i < COUNT_OF(player->pointed_at); i++) {
        if (player->pointed_at[i].handle)
            gpu_destroy(gpu, player->pointed_at[i].handle);
        player->pointed_at[i] = (struct buffer){};
    }
    for (const struct region *region = program->regions; region < program->regions + program->region_count; region++) {
        if (region_has_descriptors(region))
            bindings[count++] = (struct binding){FIRST_REGION_BINDING + region->number, descriptor_type(region),
                                                 region->descriptor_count};
        if (region->kind == REGION_POINTER)
            player->pointed_at[region->slot - FIRST_POINTER_SLOT] =
                gpu_buffer_with(gpu, &(struct buffer_options){"target", region->type->extent, &player->memory,
                                                              region->slot * SLOT_BYTES});
    }
    struct set_layout set_layout = gpu_set_layout(gpu, bindings, count, 0);
    player->program = program;
    player->layout = gpu_layout(gpu, &set_layout, 1, sizeof(struct push));
    player->set = gpu_set(gpu, &set_layout, nullptr, 0);
    player->pipeline = gpu_pipeline(gpu, &(struct pipeline_options){.shaders = {shader}, .layout = &player->layout});
    write_descriptor(player, (struct descriptor_write){0, 0, 1, bindings[0].type}, INPUT_SLOT, SLOT_BYTES);
    write_descriptor(player, (struct descriptor_write){1, 0, 1, bindings[1].type}, OUTPUT_SLOT, 4 * MOST_LANES);
}

static json_t *new_findings(struct player *player)
{
    json_t *findings = json_array();
    for (char line[8192]; player->report && fgets(line, sizeof(line), player->report);) {
        json_t *record = json_loads(line, 0, nullptr);
        if (!record || !term_holds(record, "type=finding"))
            fail("the report holds something other than a finding: %s", line);
        json_array_append_new(findings, record);
    }
    if (player->report)
        clearerr(player->report);
    return findings;
}

json_t *player_run(struct player *player, const struct test_case *test_case)
{
    struct gpu *gpu = &player->session.gpu;
    const struct program *program = player->program;
    for (const struct region *region = program->regions; region < program->regions + program->region_count; region++)
        for (uint32_t i = 0; i < region->descriptor_count; i++)
            write_descriptor(
                player, (struct descriptor_write){FIRST_REGION_BINDING + region->number, i, 1, descriptor_type(region)},
                region->slot + i, test_case->ranges[region->slot + i]);

    struct inputs inputs = test_case->inputs;
    struct push push;
    for (uint32_t i = 0; i < COUNT_OF(push.addresses); i++)
        push.addresses[i] = inputs.addresses[i] =
            player->pointed_at[i].address + (int64_t)test_case->shifts[FIRST_POINTER_SLOT + i];
    memcpy(push.data, initial_memory(), sizeof(push.data));
    memcpy(player->memory.words, initial_memory(), player->memory.size);
    memcpy(player->memory.words + INPUT_SLOT * SLOT_WORDS, &inputs, sizeof(inputs));

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_bind_pipeline(gpu, commands, player->pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, player->layout.handle, 0, 1, &player->set, 0,
                            nullptr);
    gpu_push(commands, &player->layout, &push, sizeof(push));
    vkCmdDispatch(commands, 1, 1, 1);
    gpu_run(gpu, commands);

    if (memcmp(player->memory.words + INPUT_SLOT * SLOT_WORDS, &inputs, sizeof(inputs)) != 0)
        fail("%s: the inputs were overwritten", player->name);
    memcpy(player->memory.words + INPUT_SLOT * SLOT_WORDS, initial_memory() + INPUT_SLOT * SLOT_WORDS, sizeof(inputs));
    return new_findings(player);
}

json_t *player_close(struct player *player)
{
    json_t *late = new_findings(player);
    if (json_array_size(late))
        fail("%s: findings came after their wait: %s", player->name, json_text(late));
    json_decref(late);
    gpu_close(&player->session.gpu);
    if (!player->layer)
        return nullptr;
    fclose(player->report);
    json_t *summaries = session_records(&player->session, "summary");
    session_end(&player->session);
    check_all_was_checked(summaries);
    return summaries;
}
