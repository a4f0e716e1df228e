// Plays one run of a case file. Each statement is looked at twice: `plan` gathers what the device must have, before it
// exists, and `play` acts. A new statement is a row in the table of the file that it belongs to.
#pragma once

#include "tests/driver/support/patterns.h"
#include "tests/driver/support/session.h"
#include "tests/runner/script.h"

#define BIND_POINTS 3 // graphics, compute, ray tracing

enum resource_kind {
    RESOURCE_BUFFER,
    RESOURCE_IMAGE,
    RESOURCE_SAMPLER,
    RESOURCE_TEXELS,
    RESOURCE_SCENE,
};

struct resource {
    const char *name;
    enum resource_kind kind;
    struct buffer buffer;
    struct image image;
    VkSampler sampler;
    VkBufferView texels;
    struct scene scene;         // of a bare structure, only the top is set
    struct structure structure; // if `build` can write it
    bool is_readable;
};

// Bytes made from the values of a statement.
struct data {
    ARRAY(uint8_t) bytes;
    ARRAY(bool) is_any;               // for each byte: written as `_`
    ARRAY(VkDeviceAddress) addresses; // among them
};

struct pending_write {
    struct descriptor_write write;
    bool by_template;
};

struct set {
    ARRAY(struct binding) bindings;
    ARRAY(struct pending_write) writes; // those before the set exists; for a push set, all
    bool is_pushed;
    uint32_t variable_count;
    VkDescriptorPool pool;
    VkDescriptorSet handle;
};

// One command buffer. State is bound only when it has changed, as a frugal app would.
struct recording {
    VkCommandBuffer commands;
    struct recording *parent;
    bool is_in_pass;
    const struct pipeline *pipelines[BIND_POINTS];
    uint32_t set_versions[BIND_POINTS], pushed_writes[BIND_POINTS], input_version, pushes;
};

struct push {
    uint32_t offset;
    struct data data;
};

struct marker {
    const char *name;
    bool is_instruction;
    uint32_t number; // of the instruction or the line; line 0 when the shader has no debug information
};

struct snapshot {
    const char *name;
    const uint8_t *bytes;
    size_t size;
};

struct player {
    const struct run *run;
    bool is_bare; // the replay for comparison, or --bare
    struct session session;
    struct gpu *gpu;

    // From planning.
    struct gpu_options device;
    struct shader_source compile_defaults;
    ARRAY(struct shader) shaders; // one for each `shader` statement
    ARRAY(struct marker) markers;
    enum pipeline_way way;
    bool has_dynamic_rendering, compares, expects_findings, has_compare_statement;

    ARRAY(struct resource *) resources;
    ARRAY(VkDeviceAddress) stored_addresses; // they differ from one device to the next
    VkSampler default_sampler;

    struct set sets[MAX_SETS];
    struct set_layout set_layouts[MAX_SETS];
    uint32_t set_count, set_version, push_size;
    struct data dynamic_offsets;
    struct layout layout;
    ARRAY(struct push) pushes;

    uint32_t shaders_played;
    struct shader stages[32]; // by the number of the stage's bit
    ARRAY(VkSpecializationMapEntry) constants;
    ARRAY(uint8_t) constant_bytes;
    struct pipeline_options pipeline;
    struct pipeline *pipelines[BIND_POINTS]; // nullptr when something has changed
    struct render_target target;
    VkDescriptorBufferInfo vertex_buffers[MAX_VERTEX_INPUTS], index_buffer;
    VkIndexType index_type;
    VkDeviceSize dynamic_strides[MAX_VERTEX_INPUTS];
    uint32_t input_version;

    const char *commands_name;
    struct recording *recording; // nullptr between submits
    VkCommandBuffer submitted;
    ARRAY(struct build) builds; // waiting for the last of their command
    VkQueryPool query;

    struct patterns findings, summaries;
    struct names printed;
    bool may_leave_unchecked;
    ARRAY(struct snapshot) snapshots;
};

struct verb {
    const char *name;
    void (*plan)(struct player *player, struct statement *statement); // either may be nullptr
    void (*play)(struct player *player, struct statement *statement);
};

// Each ends with an empty row.
extern const struct verb device_verbs[], resource_verbs[], descriptor_verbs[], pipeline_verbs[], command_verbs[],
    build_verbs[], copy_verbs[], scope_verbs[], expectation_verbs[];

// player.c
void play_run(const struct run *run, bool is_bare);             // exits when the run fails or is skipped
struct player *new_player(const struct run *run, bool is_bare); // planned, with no device yet
void play(struct player *player);                               // every statement, and closes the device
void require(struct player *player, const char *needs);
[[noreturn]] void skip_run(struct player *player, const char *reason);

// resources.c
struct resource *add_resource(struct player *player, const char *name, enum resource_kind kind);
struct resource *find_resource(const struct player *player, const char *name);
struct resource *need_resource(const struct player *player, const char *name, enum resource_kind kind);
VkDescriptorBufferInfo parse_range(const struct player *player, const char *word); // NAME[+OFFSET][:SIZE]
VkDeviceAddress parse_address(const struct player *player, const char *word);      // NAME[+OFFSET] or NAME-OFFSET
struct data parse_values(const struct player *player, const struct names *values);
uint32_t take_repeat(char *word); // cuts "*N" off a word; 1 if there is none

// descriptors.c
void bind_descriptors(struct player *player, VkPipelineBindPoint bind_point, uint32_t slot);
void create_layout(struct player *player); // and the sets, unless they exist

// pipelines.c
const struct pipeline *current_pipeline(struct player *player, VkShaderStageFlagBits first_stage, uint32_t slot);
const struct render_target *current_target(struct player *player);
void bind_vertex_inputs(struct player *player);

// commands.c
VkCommandBuffer current_commands(struct player *player);
VkCommandBuffer leave_pass(struct player *player); // and makes all that was recorded so far visible to what follows
void submit_pending(struct player *player);

// expectations.c
void take_snapshots(struct player *player);
void compare_snapshots(const struct player *layered, const struct player *bare);
void check_report(struct player *player);
