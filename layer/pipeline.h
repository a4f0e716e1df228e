// Pipelines and shader objects. Both are constant once made.
#pragma once

#include "layer/checks/vertex_input.h"
#include "layer/stage.h"

struct pipeline {
    struct object object;
    struct device *device;
    struct program program;
    struct draw_traits draws;

    // Those that are instrumented, with those of its libraries.
    ARRAY(struct pipeline_stage) stages;

    // The same without instrumentation: for generated commands, if the program shuns them, or for a library or shader
    // object that may have to leave the channel's bytes to the app.
    VkPipeline twin;
    VkShaderEXT twin_object;

    // Of a shader object: what the app gets when it asks for the binary.
    struct module *source;
    void *binary_head;
    size_t binary_head_size;
};

struct pipeline_stage {
    struct shader *shader;
    struct module *module;
};

struct pipeline *pipeline_create(struct device *device, VkObjectType type); // nullptr when memory runs out
bool pipeline_add_stage(struct pipeline *pipeline, const struct stage *stage);
bool pipeline_add_part(struct pipeline *pipeline, const struct pipeline *part);
void pipeline_free(struct pipeline *pipeline); // nullptr is fine
void pipelines_free(struct device *device);
