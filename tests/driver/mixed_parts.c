// An unchecked library or shader object still gets all its push constants when it runs beside checked ones.
#include "tests/driver/support/patterns.h"
#include "tests/driver/support/probe.h"
#include "tests/driver/support/shim.h"

#include <string.h>

static bool refuses_fragments; // once

static bool refuses(VkShaderStageFlagBits stage)
{
    bool is_refused = refuses_fragments && stage == VK_SHADER_STAGE_FRAGMENT_BIT;
    refuses_fragments &= !is_refused;
    return is_refused;
}

static VKAPI_ATTR VkResult VKAPI_CALL create_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                                       const VkGraphicsPipelineCreateInfo *infos,
                                                       const VkAllocationCallbacks *allocator, VkPipeline *pipelines)
{
    *pipelines = VK_NULL_HANDLE;
    return infos->stageCount && refuses(infos->pStages->stage)
               ? VK_ERROR_UNKNOWN
               : SHIM_REAL(vkCreateGraphicsPipelines)(device, cache, count, infos, allocator, pipelines);
}

static VKAPI_ATTR VkResult VKAPI_CALL create_objects(VkDevice device, uint32_t count,
                                                     const VkShaderCreateInfoEXT *infos,
                                                     const VkAllocationCallbacks *allocator, VkShaderEXT *objects)
{
    memset(objects, 0, count * sizeof(VkShaderEXT));
    return refuses(infos[count - 1].stage) ? VK_ERROR_UNKNOWN
                                           : SHIM_REAL(vkCreateShadersEXT)(device, count, infos, allocator, objects);
}

static void use_a_fussy_driver(struct gpu_options *options)
{
    shim_install(options);
    SHIM_REPLACE(vkCreateGraphicsPipelines, create_pipelines);
    SHIM_REPLACE(vkCreateShadersEXT, create_objects);
}

// The vertex shader does the probe's store if the second word is set. The last word is the colour.
static struct pipeline *create(struct probe *probe, struct pipeline_options options, bool is_refused)
{
    const char *push =
        lasting_printf("layout(push_constant) uniform Push { uint at, stores; layout(offset = %u) uint last; };\n",
                       options.layout->push.size - 4);
    options.shaders[0] = compile_glsl(
        "store.vert", lasting_printf("%slayout(binding = 0) buffer Out { uint data[]; };\n"
                                     "void main() {\n"
                                     "    if (stores != 0) data[at] = 7;\n"
                                     "    gl_Position = vec4((gl_VertexIndex & ivec2(1, 2)) * ivec2(4, 2) - 1, 0, 1);\n"
                                     "}",
                                     push));
    options.shaders[1] = compile_glsl(
        "last.frag", lasting_printf("%slayout(location = 0) out uint color; void main() { color = last; }", push));
    refuses_fragments = is_refused;
    return gpu_pipeline(probe->gpu, &options);
}

static void draw(const struct probe *probe, VkCommandBuffer commands, const struct layout *layout, bool stores,
                 uint32_t color)
{
    uint32_t *words = lasting_alloc(1, layout->push.size);
    words[0] = probe->index;
    words[1] = stores;
    words[layout->push.size / 4 - 1] = color;
    gpu_push(commands, layout, words, layout->push.size);
    vkCmdDraw(commands, 3, 1, 0, 0);
}

static void run(struct probe *probe, enum pipeline_way way)
{
    struct gpu *gpu = probe->gpu;
    struct render_target target = gpu_target(gpu, &(struct target_options){1, 1, "r32ui", .is_dynamic = true});
    struct layout layout = gpu_layout(gpu, &probe->kernel->set_layout, 1, gpu->properties.limits.maxPushConstantsSize);
    struct pipeline_options options = {.layout = &layout, .way = way, .target = &target};
    struct pipeline *checked = create(probe, options, false), *mixed = create(probe, options, true);
    mixed->objects[0] = checked->objects[0];

    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_begin_pass(gpu, commands, &target, false);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout.handle, 0, 1, &probe->kernel->set, 0,
                            nullptr);
    gpu_bind_pipeline(gpu, commands, mixed);
    draw(probe, commands, &layout, false, 1);
    for (uint32_t i = 0; i < 2; i++) { // the vertex shader object stays bound
        const struct pipeline *next = i ? mixed : checked;
        if (way == WAY_OBJECTS)
            GPU_CALL(gpu, vkCmdBindShadersEXT, commands, 1, &next->options.shaders[1].stage, &next->objects[1]);
        else
            gpu_bind_pipeline(gpu, commands, next);
        draw(probe, commands, &layout, next == checked, 2 + i);
    }
    gpu_end_pass(gpu, commands, &target);
    gpu_run(gpu, commands);
    EXPECT(memcmp(gpu_read_image(gpu, &target.color), &(uint32_t){3}, 4) == 0);
    probe_expect_reported(probe);
    probe_expect_memory(probe);
    EXPECT(strstr(json_text(probe_close(probe)), "it runs with an unchecked stage"));
}

static void libraries(struct probe *probe)
{
    run(probe, WAY_LIBRARIES);
}

static void shader_objects(struct probe *probe)
{
    run(probe, WAY_OBJECTS);
}

#define NEEDS "dynamicRendering vertexPipelineStoresAndAtomics "

int main(int, char **argv)
{
    static const struct probe_test tests[] = {
        {"libraries", libraries, NEEDS "graphicsPipelineLibrary", use_a_fussy_driver},
        {"shader objects", shader_objects, NEEDS "shaderObject", use_a_fussy_driver},
    };
    return probe_main(tests, COUNT_OF(tests), argv);
}
