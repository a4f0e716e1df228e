// The statements that record and submit. Barriers and render passes come by themselves.
#include "tests/runner/player.h"

enum {
    GRAPHICS_SLOT,
    COMPUTE_SLOT,
    RAY_SLOT
};

static struct recording *current_recording(struct player *player)
{
    if (!player->recording) {
        player->recording = lasting_new(struct recording, 1);
        player->recording->commands = gpu_begin(player->gpu, player->commands_name);
    }
    return player->recording;
}

VkCommandBuffer current_commands(struct player *player)
{
    return current_recording(player)->commands;
}

VkCommandBuffer leave_pass(struct player *player)
{
    struct recording *recording = current_recording(player);
    if (recording->is_in_pass && recording->parent)
        fail("a secondary for draws can only draw");
    if (recording->is_in_pass)
        gpu_end_pass(player->gpu, recording->commands, &player->target);
    recording->is_in_pass = false;
    gpu_barrier(recording->commands);
    return recording->commands;
}

static void enter_pass(struct player *player, bool for_secondaries)
{
    struct recording *recording = current_recording(player);
    if (recording->is_in_pass && (recording->parent || !for_secondaries))
        return;
    gpu_begin_pass(player->gpu, leave_pass(player), current_target(player), for_secondaries);
    recording->is_in_pass = true;
}

static VkCommandBuffer prepare(struct player *player, VkShaderStageFlagBits first_stage, uint32_t slot)
{
    const struct pipeline *pipeline = current_pipeline(player, first_stage, slot);
    struct recording *recording = current_recording(player);
    if (slot == GRAPHICS_SLOT)
        enter_pass(player, false);
    else
        leave_pass(player);
    if (recording->pipelines[slot] != pipeline)
        gpu_bind_pipeline(player->gpu, recording->commands, recording->pipelines[slot] = pipeline);
    bind_descriptors(player, pipeline->bind_point, slot);
    if (first_stage == VK_SHADER_STAGE_VERTEX_BIT)
        bind_vertex_inputs(player);
    return recording->commands;
}

// What all commands take, as far as it applies to them.
struct arguments {
    uint32_t size[3], repeat;
    const char *indirect_word;
    VkDescriptorBufferInfo indirect, count;
    uint32_t draws, stride;
};

static struct arguments take_arguments(struct player *player, struct statement *statement, uint32_t dimensions,
                                       uint32_t draw_size)
{
    struct arguments arguments = {.repeat = take_number(statement, "repeat", 1),
                                  .indirect_word = take_option(statement, "indirect")};
    for (uint32_t i = 0; i < dimensions && !arguments.indirect_word; i++) {
        const char *word = i ? take_word(statement) : need_word(statement, "a size or indirect=");
        arguments.size[i] = word ? parse_number(word) : 1;
    }
    if (arguments.indirect_word)
        arguments.indirect = parse_range(player, arguments.indirect_word);
    if (arguments.indirect_word && draw_size) {
        const char *count = take_option(statement, "count");
        if (count)
            arguments.count = parse_range(player, count);
        arguments.draws = take_number(statement, "draws", 1);
        arguments.stride = take_number(statement, "stride", draw_size);
    }
    return arguments;
}

static void play_dispatch(struct player *player, struct statement *statement)
{
    struct arguments a = take_arguments(player, statement, 3, 0);
    uint32_t base = take_number(statement, "base", 0);
    if (base && !player->pipeline.flags) {
        player->pipeline.flags = VK_PIPELINE_CREATE_DISPATCH_BASE_BIT;
        player->pipelines[COMPUTE_SLOT] = nullptr;
    }
    VkCommandBuffer commands = prepare(player, VK_SHADER_STAGE_COMPUTE_BIT, COMPUTE_SLOT);
    while (a.repeat--) {
        if (a.indirect.buffer)
            vkCmdDispatchIndirect(commands, a.indirect.buffer, a.indirect.offset);
        else if (base)
            vkCmdDispatchBase(commands, base, 0, 0, a.size[0], a.size[1], a.size[2]);
        else
            vkCmdDispatch(commands, a.size[0], a.size[1], a.size[2]);
    }
}

static void plan_draw(struct player *player, struct statement *statement)
{
    if (take_option(statement, "count"))
        require(player, "drawIndirectCount");
    if (take_number(statement, "draws", 1) > 1)
        require(player, "multiDrawIndirect");
    if (take_flag(statement, "multi"))
        require(player, "multiDraw");
}

static void draw_indirectly(VkCommandBuffer commands, const struct arguments *a, PFN_vkCmdDrawIndirect draw,
                            PFN_vkCmdDrawIndirectCount draw_counted)
{
    if (a->count.buffer)
        draw_counted(commands, a->indirect.buffer, a->indirect.offset, a->count.buffer, a->count.offset, a->draws,
                     a->stride);
    else
        draw(commands, a->indirect.buffer, a->indirect.offset, a->draws, a->stride);
}

// The statement's values are the structs of the draws.
static void draw_multiple(struct player *player, struct statement *statement, bool is_indexed)
{
    struct data draws = parse_values(player, &statement->values);
    uint32_t instances = take_number(statement, "instances", 1);
    uint32_t stride = is_indexed ? sizeof(VkMultiDrawIndexedInfoEXT) : sizeof(VkMultiDrawInfoEXT);
    const void *infos = draws.bytes.items;
    VkCommandBuffer commands = prepare(player, VK_SHADER_STAGE_VERTEX_BIT, GRAPHICS_SLOT);
    if (is_indexed)
        GPU_CALL(player->gpu, vkCmdDrawMultiIndexedEXT, commands, draws.bytes.count / stride, infos, instances, 0,
                 stride, nullptr);
    else
        GPU_CALL(player->gpu, vkCmdDrawMultiEXT, commands, draws.bytes.count / stride, infos, instances, 0, stride);
}

static void play_draw(struct player *player, struct statement *statement)
{
    bool is_indexed = take_flag(statement, "indexed");
    if (take_flag(statement, "multi")) {
        draw_multiple(player, statement, is_indexed);
        return;
    }
    struct arguments a = take_arguments(
        player, statement, 1, is_indexed ? sizeof(VkDrawIndexedIndirectCommand) : sizeof(VkDrawIndirectCommand));
    uint32_t instances = take_number(statement, "instances", 1), first = take_number(statement, "first", 0);
    uint32_t first_instance = take_number(statement, "first_instance", 0);
    int32_t vertex_offset = take_number(statement, "vertex_offset", 0);
    VkCommandBuffer commands = prepare(player, VK_SHADER_STAGE_VERTEX_BIT, GRAPHICS_SLOT);
    while (a.repeat--) {
        if (a.indirect.buffer && is_indexed)
            draw_indirectly(commands, &a, vkCmdDrawIndexedIndirect, vkCmdDrawIndexedIndirectCount);
        else if (a.indirect.buffer)
            draw_indirectly(commands, &a, vkCmdDrawIndirect, vkCmdDrawIndirectCount);
        else if (is_indexed)
            vkCmdDrawIndexed(commands, a.size[0], instances, first, vertex_offset, first_instance);
        else
            vkCmdDraw(commands, a.size[0], instances, first, first_instance);
    }
}

static void play_mesh(struct player *player, struct statement *statement)
{
    const struct gpu *gpu = player->gpu;
    struct arguments a = take_arguments(player, statement, 3, sizeof(VkDrawMeshTasksIndirectCommandEXT));
    VkCommandBuffer commands = prepare(player, VK_SHADER_STAGE_MESH_BIT_EXT, GRAPHICS_SLOT);
    while (a.repeat--) {
        if (a.indirect.buffer)
            draw_indirectly(commands, &a, GPU_FUNCTION(gpu, vkCmdDrawMeshTasksIndirectEXT),
                            GPU_FUNCTION(gpu, vkCmdDrawMeshTasksIndirectCountEXT));
        else
            GPU_CALL(gpu, vkCmdDrawMeshTasksEXT, commands, a.size[0], a.size[1], a.size[2]);
    }
}

static void plan_trace(struct player *player, struct statement *statement)
{
    if (take_option(statement, "indirect"))
        require(player, "rayTracingPipelineTraceRaysIndirect");
}

static void play_trace(struct player *player, struct statement *statement)
{
    struct arguments a = take_arguments(player, statement, 3, 0);
    VkCommandBuffer commands = prepare(player, VK_SHADER_STAGE_RAYGEN_BIT_KHR, RAY_SLOT);
    const struct pipeline *p = player->pipelines[RAY_SLOT];
    while (a.repeat--) {
        if (a.indirect.buffer)
            GPU_CALL(player->gpu, vkCmdTraceRaysIndirectKHR, commands, &p->generation, &p->miss, &p->hit, &p->callable,
                     parse_address(player, a.indirect_word));
        else
            GPU_CALL(player->gpu, vkCmdTraceRaysKHR, commands, &p->generation, &p->miss, &p->hit, &p->callable,
                     a.size[0], a.size[1], a.size[2]);
    }
}

static void play_barrier(struct player *player, struct statement *)
{
    leave_pass(player);
}

static void play_label(struct player *player, struct statement *statement)
{
    gpu_begin_label(player->gpu, current_recording(player)->commands, need_word(statement, "a name"));
}

static void play_end_label(struct player *player, struct statement *)
{
    gpu_end_label(player->gpu, current_recording(player)->commands);
}

static void play_commands(struct player *player, struct statement *statement)
{
    submit_pending(player);
    player->commands_name = need_word(statement, "a name");
}

static void play_secondary(struct player *player, struct statement *statement)
{
    struct recording *secondary = lasting_new(struct recording, 1);
    secondary->is_in_pass = take_flag(statement, "draws");
    const char *name = take_word(statement);
    if (secondary->is_in_pass)
        enter_pass(player, true);
    else
        leave_pass(player);
    secondary->parent = player->recording;
    secondary->commands =
        gpu_begin_secondary(player->gpu, name ? name : "secondary", secondary->is_in_pass ? &player->target : nullptr);
    player->recording = secondary;
}

static void play_execute(struct player *player, struct statement *statement)
{
    struct recording *secondary = player->recording, *parent = secondary ? secondary->parent : nullptr;
    if (!parent)
        fail("no secondary is being recorded");
    if (!secondary->is_in_pass)
        gpu_barrier(secondary->commands);
    VK_OK(vkEndCommandBuffer(secondary->commands));
    for (uint32_t repeat = take_number(statement, "repeat", 1); repeat--;)
        vkCmdExecuteCommands(parent->commands, 1, &secondary->commands);
    // Executing leaves nothing bound.
    *parent = (struct recording){parent->commands, parent->parent, parent->is_in_pass};
    player->recording = parent;
    if (!parent->parent)
        leave_pass(player);
}

static void submit(struct player *player)
{
    session_check_validation(&player->session); // before an invalid call can crash the driver
    gpu_submit(player->gpu, player->submitted);
}

void submit_pending(struct player *player)
{
    if (!player->recording)
        return;
    if (player->recording->parent)
        fail("a secondary was never executed");
    gpu_end(player->submitted = leave_pass(player));
    player->recording = nullptr;
    submit(player);
}

static void play_submit(struct player *player, struct statement *)
{
    current_recording(player);
    submit_pending(player);
}

static void play_resubmit(struct player *player, struct statement *statement)
{
    submit_pending(player);
    if (!player->submitted)
        fail("nothing has been submitted");
    for (uint32_t repeat = take_number(statement, "repeat", 1); repeat--;)
        submit(player);
}

const struct verb command_verbs[] = {
    {"dispatch", nullptr, play_dispatch},
    {"draw", plan_draw, play_draw},
    {"mesh", plan_draw, play_mesh},
    {"trace", plan_trace, play_trace},
    {"barrier", nullptr, play_barrier},
    {"label", nullptr, play_label},
    {"end_label", nullptr, play_end_label},
    {"commands", nullptr, play_commands},
    {"secondary", nullptr, play_secondary},
    {"execute", nullptr, play_execute},
    {"submit", nullptr, play_submit},
    {"resubmit", nullptr, play_resubmit},
    {},
};
