#include "tests/driver/support/canvas.h"

#include "tests/driver/support/patterns.h"

struct canvas *open_canvas(struct gpu *gpu, struct target_options target, struct pipeline_options pipeline)
{
    static const VkPrimitiveTopology points = VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    struct canvas *canvas = lasting_new(struct canvas, 1);
    target.width = PIXELS;
    target.height = 1;
    target.format = "r32ui";
    *canvas = (struct canvas){gpu, gpu_target(gpu, &target), gpu_layout(gpu, nullptr, 0, 0)};
    if (!pipeline.shaders[0].words)
        pipeline.shaders[0] = compile_glsl(
            "point.vert",
            "void main() { gl_Position = vec4((gl_VertexIndex + 0.5) / 2 - 1, 0, 0, 1); gl_PointSize = 1; }");
    pipeline.shaders[1] = compile_glsl("one.frag", "layout(location = 0) out uint color; void main() { color = 1; }");
    pipeline.layout = &canvas->layout;
    pipeline.target = &canvas->target;
    pipeline.topology = pipeline.topology ? pipeline.topology : &points;
    canvas->pipeline = gpu_pipeline(gpu, &pipeline);
    for (uint32_t i = 0; i < PIXELS; i++)
        canvas->draws[i] = (VkDrawIndirectCommand){1, 1, i};
    return canvas;
}

struct canvas *plain_canvas(struct gpu *gpu, bool is_dynamic)
{
    return open_canvas(gpu, (struct target_options){.is_dynamic = is_dynamic}, (struct pipeline_options){});
}

struct canvas *fetching_canvas(struct gpu *gpu, struct pipeline_options pipeline)
{
    pipeline.shaders[0] =
        compile_glsl("fetch.vert", "layout(location = 0) in float x;\n"
                                   "void main() { gl_Position = vec4((x + 0.5) / 2 - 1, 0, 0, 1); gl_PointSize = 1; }");
    pipeline.inputs[pipeline.input_count++] = (struct vertex_input){VK_FORMAT_R32_SFLOAT, sizeof(float)};
    return open_canvas(gpu, (struct target_options){}, pipeline);
}

VkCommandBuffer begin_with_arguments(struct probe *probe, struct canvas *canvas, const char *name)
{
    VkCommandBuffer commands = gpu_begin(probe->gpu, name);
    canvas->draws[SUSPECT].firstInstance = probe->is_faulty;
    canvas->arguments = probe_write(probe, commands, (const uint32_t *)canvas->draws, sizeof(canvas->draws) / 4).handle;
    return commands;
}

void draw_pixel(const struct canvas *canvas, VkCommandBuffer commands, uint32_t pixel)
{
    gpu_bind_pipeline(canvas->gpu, commands, canvas->pipeline);
    vkCmdDrawIndirect(commands, canvas->arguments, pixel * sizeof(VkDrawIndirectCommand), 1, 0);
}

void submit_together(struct gpu *gpu, const VkCommandBuffer *commands, uint32_t count)
{
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = count, .pCommandBuffers = commands};
    VK_OK(vkQueueSubmit(gpu->queue, 1, &info, VK_NULL_HANDLE));
    VK_OK(vkQueueWaitIdle(gpu->queue));
}

void expect_picture(const struct probe *probe, const struct canvas *canvas, const char *picture)
{
    const uint8_t *pixels = gpu_read_image(canvas->gpu, &canvas->target.color);
    for (size_t i = 0; i < PIXELS; i++)
        if (pixels[4 * i] != (picture[i] == '1' || (picture[i] == '?' && !probe->is_faulty)))
            fail("pixel %zu does not match %s", i, picture);
}

void conclude(struct probe *probe, const char *finding, const char *summary)
{
    EXPECT(term_holds(probe_close(probe), summary));
    struct pattern pattern = {split_words(finding), probe->is_faulty, probe->is_faulty, finding};
    json_t *findings = session_records(&probe->session, "finding");
    check_findings(findings, &(struct patterns){&pattern, 1});
    json_decref(findings);
}
