// The vertex and index buffers that are bound, and how far a draw may reach into them.
#pragma once

#include "layer/device.h"

struct command_buffer;
struct stage;

enum {
    VERTEX_SLOTS = 32, // later bindings and locations are not checked
    MAX_FETCHES = VERTEX_SLOTS + 1,
};

struct vertex_layout {
    uint32_t locations;    // a bit for each attribute
    uint32_t per_instance; // a bit for each binding
    bool has_divisor;
    uint8_t bindings[VERTEX_SLOTS]; // by location
    uint32_t ends[VERTEX_SLOTS];    // by location: its offset plus its size
    uint32_t strides[VERTEX_SLOTS], divisors[VERTEX_SLOTS];
};

enum vertex_robustness {
    VERTICES_AS_DEVICE,
    VERTICES_NOT_ROBUST,
    VERTICES_ROBUST,
};

// What a pipeline, a library or a shader object says of its draws. Constant once made.
struct draw_traits {
    uint32_t read_locations; // by the vertex shader
    enum vertex_robustness robustness;
    bool has_task, has_mesh;
    bool has_input; // the rest is set
    bool restarts, dynamic_restart, dynamic_strides, dynamic_layout;
    struct vertex_layout layout;
};

void draw_traits_add_stage(struct draw_traits *traits, const struct stage *stage);
void draw_traits_add_part(struct draw_traits *traits, const struct draw_traits *part);
// After the stages and parts. `info` is nullptr for a shader object; its vertex input is read only with `gives_input`.
void draw_traits_finish(struct device *device, struct draw_traits *traits, const VkGraphicsPipelineCreateInfo *info,
                        bool gives_input);

struct fetch {
    uint32_t elements; // or NO_LIMIT
    uint32_t divisor, binding;
    VkBuffer buffer;
};

struct draw_limits {
    bool has_task, restarts;
    uint32_t divisor_flag; // for JOB_FLAGS
    uint32_t fetch_count;  // in the order of DRAW_FETCHES; 0 if nothing limits a draw
    struct fetch fetches[MAX_FETCHES];
};

struct vertex_state {
    bool is_unknown;
    bool restarts, has_indices;
    const void *limits_source;              // the shaders that `limits` was made for; nullptr after any change
    uint32_t bound;                         // a bit for each of `buffers`
    struct resource *index_buffer;          // nullptr if the offset is an address
    VkDeviceSize index_offset, index_bytes; // as the app gave them
    VkIndexType index_type;
    uint32_t index_count, index_size, restart_index;

    struct vertex_buffer {
        VkBuffer handle;
        VkDeviceSize offset, size;
        bool is_by_address; // and has only a size
    } buffers[VERTEX_SLOTS];
    struct vertex_layout dynamic;
    struct draw_limits limits;
};

uint32_t index_size(VkIndexType type);
void set_vertices(struct vertex_state *state, uint32_t binding, struct vertex_buffer buffer,
                  const VkDeviceSize *stride);
void set_indices(struct vertex_state *state, struct resource *buffer, VkDeviceSize offset, VkDeviceSize size,
                 VkIndexType type);
// Binds the index buffer again, from that offset to the end that the app gave.
void rebind_indices(const struct command_buffer *commands, VkDeviceSize offset);
void vertex_state_reset(struct vertex_state *state);
const struct draw_limits *draw_limits(struct command_buffer *commands); // until the state changes
