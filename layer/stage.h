// Instruments one stage of a pipeline or one shader object.
#pragma once

#include "layer/layouts.h"
#include "layer/module.h"

// What the stages that run together need from the command buffer.
struct program {
    bool uses_channel;
    bool moves_push;      // some stage reads the app's push constants from the state block
    bool needs_app_bytes; // some stage is not instrumented, and may read the bytes of the channel as its own
    bool shuns_generated; // generated commands could write push constants that its stages no longer read
    bool uses_heaps;
    uint32_t used_sets;
    struct shape shapes[MAX_SETS]; // of the used sets
};

void program_add(struct program *program, const struct program *part);

// Libraries and shader objects are made apart, so one may need the channel and another the app's bytes in its place.
// The twins of the checked ones then run, and the program needs no channel.
static inline bool program_needs_twins(const struct program *program)
{
    return program->uses_channel && program->needs_app_bytes;
}

void program_use_twins(struct program *program);
extern const char beside_unchecked_stage[]; // the reason

// What the stages of one pipeline have in common.
struct surroundings {
    const struct layout *layout;
    VkPipelineCreateFlags2 flags;
    const void *chain;
    const char *name;   // may be nullptr
    bool can_have_twin; // see struct pipeline
};

struct stage {
    struct module *module; // nullptr if the code is not known
    VkShaderStageFlagBits kind;
    const char *entry;
    const VkSpecializationInfo *specialization;
    const void *chain;

    const struct variant *variant; // nullptr if the stage was refused
    const char *refusal;
};

// Whether a stage that is not instrumented could read the bytes of the channel as its own.
bool app_may_use_channel(const struct device *device, const struct surroundings *surroundings);

// Sets each stage's variant or refusal, and adds what they need to the program. With a `refusal`, or where one stage
// stands in the way of the channel, no stage is instrumented.
void stages_prepare(struct device *device, const struct surroundings *surroundings, struct stage *stages,
                    uint32_t count, const char *refusal, struct program *program);

// The code to give the driver in place of the app's; false if there is none.
bool stage_code(const struct stage *stage, const uint32_t **words, size_t *size);

// Adds a stage that the driver has accepted to the summary.
void stage_count(struct device *device, const struct stage *stage);
