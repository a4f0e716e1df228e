// The statements for shaders and the rest of a pipeline's state.
#include "tests/runner/player.h"

#include <string.h>

static void take_compile_options(struct shader_source *source, struct statement *statement)
{
    const char *spirv = take_option(statement, "spirv");
    source->spirv = spirv ? spirv : source->spirv;
    source->debug = parse_choice(take_option(statement, "debug"), "lines none names full", source->debug);
    source->optimize = parse_choice(take_option(statement, "optimize"), "no yes", source->optimize);
}

static void plan_compile(struct player *player, struct statement *statement)
{
    take_compile_options(&player->compile_defaults, statement);
}

// Blank lines first, so that lines have the numbers that they have in the case file.
static const char *padded_body(const struct statement *statement)
{
    char *padding = memset(lasting_new(char, statement->line + 1), '\n', statement->line);
    return lasting_printf("%s%s", padding, statement->body);
}

static void plan_include(struct player *player, struct statement *statement)
{
    player->compile_defaults.include = padded_body(statement);
}

// `@name` in a line's comment marks that line; in assembly, which has an instruction on each line, its instruction.
static void add_markers(struct player *player, const struct shader_source *source, const char *text)
{
    bool has_lines = source->debug == DEBUG_LINES || source->debug == DEBUG_FULL;
    uint32_t line = 1, instruction = 0;
    for (const char *at = text; *at; line++) {
        const char *end = strchr(at, '\n'), *first = at + strspn(at, " \t");
        for (const char *mark = at; (mark = memchr(mark, '@', end - mark)); mark++) {
            const char *name = lasting_printf("%.*s", (int)strcspn(mark, " \t\r\n"), mark);
            bool is_assembly = source->language == LANGUAGE_ASSEMBLY;
            uint32_t number = is_assembly ? instruction : has_lines ? line : 0;
            array_push(&lasting, &player->markers, (struct marker){name, is_assembly, number});
        }
        instruction += first != end && *first != ';';
        at = end + 1;
    }
}

static void plan_shader(struct player *player, struct statement *statement)
{
    struct shader_source source = player->compile_defaults;
    source.language = take_flag(statement, "asm")    ? LANGUAGE_ASSEMBLY
                      : take_flag(statement, "hlsl") ? LANGUAGE_HLSL
                                                     : LANGUAGE_GLSL;
    const char *stage = need_word(statement, "a stage"), *name = take_option(statement, "name");
    source.file = lasting_printf("%s.%s", name ? name : player->run->file_name, stage);
    source.entry = take_option(statement, "entry");
    source.text = padded_body(statement);
    take_compile_options(&source, statement);
    check_all_words_used(statement);
    add_markers(player, &source, source.text);
    if (source.include)
        add_markers(player, &source, source.include);
    array_push(&lasting, &player->shaders, compile_shader(&source));
}

static uint32_t stage_number(VkShaderStageFlagBits stage)
{
    return __builtin_ctz(stage);
}

static void forget_pipelines(struct player *player)
{
    memset(player->pipelines, 0, sizeof player->pipelines);
}

static void play_shader(struct player *player, struct statement *statement)
{
    const struct shader *shader = &player->shaders.items[player->shaders_played++];
    memset(statement->is_used, true, statement->words.count); // by the plan
    player->stages[stage_number(shader->stage)] = *shader;
    forget_pipelines(player);
}

static void play_spec(struct player *player, struct statement *statement)
{
    struct data data = parse_values(player, &statement->values);
    VkSpecializationMapEntry entry = {parse_number(need_word(statement, "a constant's id")),
                                      player->constant_bytes.count, data.bytes.count};
    uint32_t kept = 0;
    array_each(other, &player->constants)
        if (other->constantID != entry.constantID)
            player->constants.items[kept++] = *other;
    player->constants.count = kept;
    array_push(&lasting, &player->constants, entry);
    array_each(byte, &data.bytes)
        array_push(&lasting, &player->constant_bytes, *byte);
    forget_pipelines(player);
}

static void plan_pipeline(struct player *player, struct statement *statement)
{
    static const char *const needs[] = {"", "maintenance5|graphicsPipelineLibrary", "graphicsPipelineLibrary",
                                        "shaderObject dynamicRendering"};
    player->way = parse_choice(take_word(statement), "modules inline libraries objects", player->way);
    player->has_dynamic_rendering |= player->way == WAY_OBJECTS;
    require(player, needs[player->way]);
    if (take_option(statement, "robust") || take_option(statement, "stage_robust"))
        require(player, "pipelineRobustness");
}

static const void *take_robustness(struct statement *statement, const char *key, const void *fallback)
{
    const char *word = take_option(statement, key);
    if (!word)
        return fallback;
    VkPipelineRobustnessCreateInfo *info = lasting_new(VkPipelineRobustnessCreateInfo, 1);
    VkPipelineRobustnessBufferBehavior behavior = parse_choice(word, "device off on on2", 0);
    *info = (VkPipelineRobustnessCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO, nullptr, behavior,
                                             behavior};
    return info;
}

static void play_pipeline(struct player *player, struct statement *statement)
{
    struct pipeline_options *options = &player->pipeline;
    const char *name = take_option(statement, "name");
    options->name = name ? name : options->name;
    options->way = parse_choice(take_word(statement), "modules inline libraries objects", options->way);
    options->next = take_robustness(statement, "robust", options->next);
    options->stage_next = take_robustness(statement, "stage_robust", options->stage_next);
    forget_pipelines(player);
}

static void plan_target(struct player *player, struct statement *statement)
{
    if (take_flag(statement, "dynamic")) {
        player->has_dynamic_rendering = true;
        require(player, "dynamicRendering");
    }
    if (take_option(statement, "views"))
        require(player, "multiview");
}

static void create_target(struct player *player, struct target_options options)
{
    options.is_dynamic = player->has_dynamic_rendering;
    player->target = gpu_target(player->gpu, &options);
    struct resource *resource = add_resource(player, "target", RESOURCE_IMAGE);
    resource->image = player->target.color;
    resource->is_readable = true;
    forget_pipelines(player);
}

static void play_target(struct player *player, struct statement *statement)
{
    struct target_options options = {.format = take_option(statement, "format"),
                                     .has_depth = take_flag(statement, "depth"),
                                     .views = take_number(statement, "views", 0)};
    take_flag(statement, "dynamic");
    options.width = parse_number(need_word(statement, "a width"));
    options.height = parse_number(need_word(statement, "a height"));
    create_target(player, options);
}

const struct render_target *current_target(struct player *player)
{
    if (!player->target.color.handle)
        create_target(player, (struct target_options){4, 4});
    return &player->target;
}

static void play_topology(struct player *player, struct statement *statement)
{
    VkPrimitiveTopology *topology = lasting_new(VkPrimitiveTopology, 1);
    player->pipeline.primitive_restart = take_flag(statement, "restart");
    *topology = parse_choice(need_word(statement, "a topology"), "points lines line-strip triangles strip fan", 0);
    player->pipeline.topology = topology;
    forget_pipelines(player);
}

static void plan_vertices(struct player *player, struct statement *statement)
{
    if (take_number(statement, "divisor", 1) != 1)
        require(player, "vertexAttributeInstanceRateDivisor ?vertexAttributeInstanceRateZeroDivisor");
}

static void play_vertices(struct player *player, struct statement *statement)
{
    static const VkDynamicState strides = VK_DYNAMIC_STATE_VERTEX_INPUT_BINDING_STRIDE;
    static const VkPipelineDynamicStateCreateInfo dynamic = {VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                             .dynamicStateCount = 1, .pDynamicStates = &strides};
    uint32_t location = take_number(statement, "location", 0);
    const char *format_name = take_option(statement, "format");
    const struct format *format = find_format(format_name ? format_name : "rg32f");
    if (location >= MAX_VERTEX_INPUTS)
        fail("the location is too high");
    player->pipeline.inputs[location] = (struct vertex_input){
        format->format, take_number(statement, "stride", format->texel_size), take_number(statement, "offset", 0),
        take_flag(statement, "per-instance"), take_number(statement, "divisor", 1)};
    player->dynamic_strides[location] = take_number(statement, "dynamic_stride", 0);
    if (player->dynamic_strides[location])
        player->pipeline.dynamic = &dynamic;
    player->pipeline.input_count = MAX(player->pipeline.input_count, location + 1);
    player->vertex_buffers[location] = parse_range(player, need_word(statement, "a buffer"));
    player->input_version++;
    forget_pipelines(player);
}

static void plan_indices(struct player *player, struct statement *statement)
{
    if (take_flag(statement, "u8"))
        require(player, "indexTypeUint8");
    if (strchr(need_word(statement, "a buffer"), ':'))
        require(player, "maintenance5");
}

static void play_indices(struct player *player, struct statement *statement)
{
    static const VkIndexType types[] = {VK_INDEX_TYPE_UINT32, VK_INDEX_TYPE_UINT16, VK_INDEX_TYPE_UINT8};
    player->index_buffer = parse_range(player, need_word(statement, "a buffer"));
    player->index_type = types[parse_choice(take_word(statement), "u32 u16 u8", 0)];
    player->input_version++;
}

void bind_vertex_inputs(struct player *player)
{
    VkCommandBuffer commands = player->recording->commands;
    if (player->recording->input_version == player->input_version)
        return;
    player->recording->input_version = player->input_version;
    for (uint32_t i = 0; i < player->pipeline.input_count; i++) {
        const VkDescriptorBufferInfo *range = &player->vertex_buffers[i];
        VkDeviceSize stride =
            player->dynamic_strides[i] ? player->dynamic_strides[i] : player->pipeline.inputs[i].stride;
        const VkDeviceSize *size = range->range == VK_WHOLE_SIZE ? nullptr : &range->range;
        if (size || player->pipeline.dynamic)
            vkCmdBindVertexBuffers2(commands, i, 1, &range->buffer, &range->offset, size,
                                    player->pipeline.dynamic ? &stride : nullptr);
        else
            vkCmdBindVertexBuffers(commands, i, 1, &range->buffer, &range->offset);
    }
    const VkDescriptorBufferInfo *indices = &player->index_buffer;
    if (indices->range == VK_WHOLE_SIZE)
        vkCmdBindIndexBuffer(commands, indices->buffer, indices->offset, player->index_type);
    else if (indices->buffer)
        GPU_CALL(player->gpu, vkCmdBindIndexBuffer2, commands, indices->buffer, indices->offset, indices->range,
                 player->index_type);
}

static VkShaderStageFlags stages_after(VkShaderStageFlagBits first)
{
    switch (first) {
    case VK_SHADER_STAGE_VERTEX_BIT:
        return VK_SHADER_STAGE_ALL_GRAPHICS;
    case VK_SHADER_STAGE_MESH_BIT_EXT:
        return VK_SHADER_STAGE_TASK_BIT_EXT | VK_SHADER_STAGE_FRAGMENT_BIT;
    case VK_SHADER_STAGE_RAYGEN_BIT_KHR:
        return (VK_SHADER_STAGE_CALLABLE_BIT_KHR << 1) - VK_SHADER_STAGE_RAYGEN_BIT_KHR;
    default:
        return 0;
    }
}

static void supply_stage(struct player *player, VkShaderStageFlagBits stage, const char *file, const char *text)
{
    struct shader *shader = &player->stages[stage_number(stage)];
    if (!shader->words)
        *shader = compile_shader(&(struct shader_source){file, text, .spirv = player->compile_defaults.spirv});
}

const struct pipeline *current_pipeline(struct player *player, VkShaderStageFlagBits first_stage, uint32_t slot)
{
    const struct pipeline *known = player->pipelines[slot];
    if (known && known->options.shaders[0].stage == first_stage)
        return known;

    struct pipeline_options options = player->pipeline;
    if (first_stage == VK_SHADER_STAGE_VERTEX_BIT)
        supply_stage(player, first_stage, "cover.vert",
                     "void main() { gl_Position = vec4((gl_VertexIndex & ivec2(1, 2)) * ivec2(4, 2) - 1, 0, 1); }\n");
    if (stages_after(first_stage) & VK_SHADER_STAGE_FRAGMENT_BIT) {
        supply_stage(player, VK_SHADER_STAGE_FRAGMENT_BIT, "white.frag",
                     "layout(location = 0) out vec4 color; void main() { color = vec4(1); }\n");
        options.target = current_target(player);
    }
    options.shaders[0] = player->stages[stage_number(first_stage)];
    if (!options.shaders[0].words)
        fail("the command has no shader");
    for (uint32_t i = 0, count = 1; i < COUNT_OF(player->stages); i++)
        if (player->stages[i].stage & stages_after(first_stage) & ~first_stage)
            options.shaders[count++] = player->stages[i];

    VkSpecializationInfo constants = {player->constants.count, player->constants.items, player->constant_bytes.count,
                                      player->constant_bytes.items};
    options.specialization = constants.mapEntryCount ? &constants : nullptr;
    create_layout(player);
    options.layout = &player->layout;
    return player->pipelines[slot] = gpu_pipeline(player->gpu, &options);
}

const struct verb pipeline_verbs[] = {
    {"compile", plan_compile},
    {"include", plan_include},
    {"shader", plan_shader, play_shader},
    {"spec", nullptr, play_spec},
    {"pipeline", plan_pipeline, play_pipeline},
    {"target", plan_target, play_target},
    {"topology", nullptr, play_topology},
    {"vertices", plan_vertices, play_vertices},
    {"indices", plan_indices, play_indices},
    {},
};
