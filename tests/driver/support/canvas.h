// A row of pixels and an indirect draw for each, for tests of the checks of commands.
#pragma once

#include "tests/driver/support/probe.h"

#define FIRST_INSTANCE "check=indirect field=firstInstance value=1 "
#define ALL_CHECKED "arguments.unchecked=0"

enum {
    PIXELS = 4,
    SUSPECT = 1, // the draw that has a first instance in a faulty run
};

// Draw N of the arguments sets pixel N.
struct canvas {
    struct gpu *gpu;
    struct render_target target;
    struct layout layout;
    struct pipeline *pipeline;
    VkDrawIndirectCommand draws[PIXELS];
    VkBuffer arguments;
};

// Unless `pipeline` has a vertex shader, vertex N is a point on pixel N.
struct canvas *open_canvas(struct gpu *gpu, struct target_options target, struct pipeline_options pipeline);
struct canvas *plain_canvas(struct gpu *gpu, bool is_dynamic);
struct canvas *fetching_canvas(struct gpu *gpu,
                               struct pipeline_options pipeline); // a vertex is a pixel's number as a float
// A command buffer in which a shader has written the arguments.
VkCommandBuffer begin_with_arguments(struct probe *probe, struct canvas *canvas, const char *name);
void draw_pixel(const struct canvas *canvas, VkCommandBuffer commands, uint32_t pixel);
void submit_together(struct gpu *gpu, const VkCommandBuffer *commands, uint32_t count); // in one batch, and waits

// `picture` has a 1 for each pixel that is set, and a ? for one that only a valid run sets.
void expect_picture(const struct probe *probe, const struct canvas *canvas, const char *picture);
// Closes the probe. A faulty run must have that one finding, and the summary must hold that term.
void conclude(struct probe *probe, const char *finding, const char *summary);
