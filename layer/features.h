// What a device can do and what the app has asked of it, and the features that the layer adds.
#pragma once

#include "layer/instance.h"

// For the checks of commands.
struct command_features {
    bool app_uses_first_instance, robust_indices, any_depth;
    bool divisor_needs_first_instance_0;
    bool drops_index_offset;                 // in indirect draws
    bool hidden_structures;                  // the app can make acceleration structures that the layer does not see
    bool has_first_instance, has_multi_draw; // enabled, if only by the layer
    uint32_t max_rays;
    uint64_t computing_families;   // a bit for each
    VkBufferUsageFlags copy_usage; // for the corrected copies that commands read
};

struct features {
    uint32_t version;
    const char *missing; // why no shader can be checked; nullptr if they can

    // Enabled by the app.
    bool app_uses_addresses;
    bool robust_buffers, robust_cooperative_matrices, null_descriptors;
    bool generated_commands, generated_commands_nv, protected_queues, device_group;
    bool opaque_sets;     // sets can be written, or laid out, in ways that shadows cannot follow
    bool library_handles; // ray-tracing libraries have the group handles of the pipelines that are made of them
    bool inherits_state;  // command buffers can use what earlier ones have bound

    bool is_lavapipe;
    bool shadows_hold_addresses; // so every buffer has one

    VkShaderStageFlags storing_stages, voting_stages;
    uint32_t push_data_size; // 0 without descriptor heaps
    VkPhysicalDeviceProperties properties;
    VkPhysicalDeviceMemoryProperties memory;
    VkPhysicalDeviceMeshShaderPropertiesEXT mesh;
    uint32_t max_record_index;
    struct command_features commands;
};

// Fills `features`, and edits `info` to ask for what the layer needs. New parts of `info` go to `arena`. False when
// memory runs out.
bool features_choose(struct features *features, struct instance *instance, VkPhysicalDevice physical_device,
                     VkDeviceCreateInfo *info, struct arena *arena);
