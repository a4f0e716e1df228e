// The statements for conditional rendering and queries.
#include "tests/runner/player.h"

static void plan_condition(struct player *player, struct statement *)
{
    require(player, "conditionalRendering");
}

static void play_condition(struct player *player, struct statement *statement)
{
    bool is_inverted = take_flag(statement, "inverted");
    VkDescriptorBufferInfo predicate = parse_range(player, need_word(statement, "a buffer"));
    VkConditionalRenderingBeginInfoEXT info = {VK_STRUCTURE_TYPE_CONDITIONAL_RENDERING_BEGIN_INFO_EXT, nullptr,
                                               predicate.buffer, predicate.offset,
                                               is_inverted ? VK_CONDITIONAL_RENDERING_INVERTED_BIT_EXT : 0};
    GPU_CALL(player->gpu, vkCmdBeginConditionalRenderingEXT, current_commands(player), &info);
}

static void play_end_condition(struct player *player, struct statement *)
{
    GPU_CALL(player->gpu, vkCmdEndConditionalRenderingEXT, current_commands(player));
}

static void plan_query(struct player *player, struct statement *)
{
    require(player, "pipelineStatisticsQuery");
}

static void play_query(struct player *player, struct statement *statement)
{
    VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                  .queryType = VK_QUERY_TYPE_PIPELINE_STATISTICS, .queryCount = 1,
                                  .pipelineStatistics = VK_QUERY_PIPELINE_STATISTIC_INPUT_ASSEMBLY_VERTICES_BIT};
    if (take_flag(statement, "compute"))
        info.pipelineStatistics |= VK_QUERY_PIPELINE_STATISTIC_COMPUTE_SHADER_INVOCATIONS_BIT;
    VK_OK(vkCreateQueryPool(player->gpu->device, &info, nullptr, &player->query));
    gpu_own(player->gpu, VK_OBJECT_TYPE_QUERY_POOL, player->query, nullptr);
    vkCmdResetQueryPool(leave_pass(player), player->query, 0, 1);
    vkCmdBeginQuery(current_commands(player), player->query, 0, 0);
}

static void play_end_query(struct player *player, struct statement *statement)
{
    VkDescriptorBufferInfo result = parse_range(player, need_word(statement, "a buffer"));
    VkCommandBuffer commands = leave_pass(player);
    vkCmdEndQuery(commands, player->query, 0);
    vkCmdCopyQueryPoolResults(commands, player->query, 0, 1, result.buffer, result.offset, 2 * sizeof(uint32_t),
                              VK_QUERY_RESULT_WAIT_BIT);
}

const struct verb scope_verbs[] = {
    {"condition", plan_condition, play_condition},
    {"end_condition", nullptr, play_end_condition},
    {"query", plan_query, play_query},
    {"end_query", nullptr, play_end_query},
    {},
};
