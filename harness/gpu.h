// A Vulkan device and its objects, without the boilerplate. Any failure ends the process with a message. Everything
// made here is destroyed by gpu_close, or earlier by gpu_destroy. Not thread safe, except where a function says so;
// threads can call Vulkan themselves with the handles.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "harness/shader.h"
#include "harness/system.h"

// A negative result fails, unless there is an `error_handler`. If that returns true, the call is made again.
#define VK_OK(call)                                                                                                    \
    do {                                                                                                               \
    } while (check_result(call, #call))
bool check_result(VkResult result, const char *call);
extern bool (*error_handler)(VkResult result, const char *call);

// A device function that the loader does not export, by its core name or with its suffix. Thread safe.
#define GPU_FUNCTION(gpu, name) ((PFN_##name)gpu_function(gpu, #name))
#define GPU_CALL(gpu, name, ...) GPU_FUNCTION(gpu, name)(__VA_ARGS__)

// The device

struct gpu_options {
    uint32_t api_version; // 0 is 1.3
    // Feature and extension names between spaces: "shaderInt64 VK_KHR_push_descriptor". A feature brings its
    // extension. "a|b" takes those that exist and needs one; "?a" needs none.
    const char *needs;
    const struct shader *shaders; // what their capabilities need is added
    uint32_t shader_count;
    const char *layers[2]; // the first is nearest the app
    const void *instance_next;
    VkBaseInStructure *device_next; // one struct, which is put at the head of the chain
    const char *instance_extension;
    // Unless VK_DRIVER_FILES says otherwise, the driver is the lavapipe found at build time, or with this a real GPU.
    bool prefer_real_gpu;
};

#define VKSAN_LAYER "VK_LAYER_VKSAN_sanitizer"
#define KHRONOS_LAYER "VK_LAYER_KHRONOS_validation"

struct gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;
    VkQueue queue;
    uint32_t family, api_version;
    VkCommandPool command_pool;
    VkCommandBufferUsageFlags command_usage; // simultaneous use, unless the caller changes it
    VkPhysicalDeviceProperties properties;
    VkPhysicalDeviceMemoryProperties memory;
    const char *missing; // what made gpu_try_open fail

    struct names features, extensions; // enabled
    ARRAY(struct owned *) owned;
    struct map owned_by_handle;
    bool has_addresses;
    PFN_vkGetBufferDeviceAddress address_of; // looked up once, so that the benchmark does not time that
    VkBufferUsageFlags buffer_usage;
    VkFence fence;
    VkCommandBuffer retired;
};

bool gpu_try_open(struct gpu *gpu, const struct gpu_options *options); // false if the device lacks something
void gpu_open(struct gpu *gpu, const struct gpu_options *options);
void gpu_close(struct gpu *gpu);
// Tells the loader where the driver and the layers are, as opening does.
void gpu_set_environment(const struct gpu_options *options);
bool gpu_has(const struct gpu *gpu, const char *feature_or_extension); // whether it is enabled
PFN_vkVoidFunction gpu_function(const struct gpu *gpu, const char *name);
void gpu_properties(const struct gpu *gpu, void *structure); // fills one that extends VkPhysicalDeviceProperties2

void gpu_name(const struct gpu *gpu, VkObjectType type, const void *handle, const char *name); // nullptr does nothing
void gpu_own(struct gpu *gpu, VkObjectType type, void *handle, const char *name); // for objects made by hand
void gpu_destroy(struct gpu *gpu, void *handle);

// Buffers and images

struct buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    VkDeviceSize size, offset; // the offset is that in the memory
    union {                    // mapped and coherent; nullptr for a sparse buffer
        uint8_t *bytes;
        uint32_t *words;
        float *floats;
    };
    VkDeviceAddress address; // 0 without bufferDeviceAddress
};

struct buffer_options {
    const char *name;
    VkDeviceSize size;
    const struct buffer *inside; // shares this one's memory, from `offset` bytes into it
    VkDeviceSize offset;
    bool sparse;              // with no memory at all
    VkBufferUsageFlags usage; // beyond all the ordinary ones
    const void *next;
};

struct buffer gpu_buffer(struct gpu *gpu, const char *name, VkDeviceSize size); // zeroed
struct buffer gpu_memory(struct gpu *gpu, VkDeviceSize size); // no buffer, but room for those inside it
struct buffer gpu_buffer_with(struct gpu *gpu, const struct buffer_options *options);
VkBufferView gpu_texel_view(struct gpu *gpu, const char *name, VkDescriptorBufferInfo range, VkFormat format);

struct format {
    const char *name; // "rgba8", "r32ui", "r32f", "d32", ...
    VkFormat format;
    uint32_t texel_size;
};

const struct format *find_format(const char *name);

struct image_options {
    const char *name;
    const char *format;                    // nullptr is "rgba8"
    uint32_t width, height, depth, layers; // 0 is 1
    uint32_t levels, samples;              // 0 is 1
    VkImageViewType view_type;             // 2D images set this too: 0 is 1D
    const void *texels;                    // of the first level; the rest, or all with nullptr, is zero
};

// Always in the general layout.
struct image {
    VkImage handle;
    VkImageView view;
    VkDeviceMemory memory;
    VkFormat format;
    VkExtent3D extent;
    uint32_t layers, samples;
    VkDeviceSize size; // bytes of the first level
};

struct image gpu_image(struct gpu *gpu, const struct image_options *options);
VkBufferImageCopy first_level(const struct image *image);                  // all of it, tightly packed
const uint8_t *gpu_read_image(struct gpu *gpu, const struct image *image); // the first level, until gpu_close
VkSampler gpu_sampler(struct gpu *gpu, const char *name, VkFilter filter);

// An acceleration structure with room for a few hundred primitives. These need accelerationStructure.
struct structure {
    VkAccelerationStructureKHR handle;
    VkDeviceAddress address, scratch;
    struct buffer buffer;
};

struct build {
    const struct structure *target;
    VkAccelerationStructureGeometryKHR geometry;
    VkAccelerationStructureBuildRangeInfoKHR range;
};

struct structure gpu_structure(struct gpu *gpu, const char *name, VkAccelerationStructureTypeKHR type); // unbuilt
void gpu_build(const struct gpu *gpu, VkCommandBuffer commands, const struct build *builds, uint32_t count);

// One instance of the triangle (-1, -1, 0), (1, -1, 0), (0, 1, 0), or of the box from -1 to 1. Not opaque.
struct scene_options {
    const char *name;
    bool box;
    bool unbuilt; // the top level is created but never built
};

struct scene {
    VkAccelerationStructureKHR top, bottom;
    VkDeviceAddress top_address, bottom_address;
};

struct scene gpu_scene(struct gpu *gpu, const struct scene_options *options); // needs accelerationStructure

// Descriptors, for all stages

struct binding {
    uint32_t number;
    VkDescriptorType type;
    uint32_t count;
    VkDescriptorBindingFlags flags;
    VkSampler immutable_sampler;
};

struct set_layout {
    VkDescriptorSetLayout handle;
    const struct binding *bindings;
    uint32_t binding_count;
    VkDescriptorSetLayoutCreateFlags flags;
};

// The flag for update-after-bind follows from the bindings.
struct set_layout gpu_set_layout(struct gpu *gpu, const struct binding *bindings, uint32_t count,
                                 VkDescriptorSetLayoutCreateFlags flags);
VkDescriptorPool gpu_descriptor_pool(struct gpu *gpu, const struct set_layout *layout, uint32_t sets);
// Without a pool it makes one. `variable_count` is for a layout whose last binding has one.
VkDescriptorSet gpu_set(struct gpu *gpu, const struct set_layout *layout, VkDescriptorPool pool,
                        uint32_t variable_count);

struct descriptor_write {
    uint32_t binding, element, count;
    VkDescriptorType type;
    const void *items; // buffer infos, image infos, buffer views, acceleration structures or bytes, as the type says
};

size_t descriptor_item_size(VkDescriptorType type);
void gpu_write(const struct gpu *gpu, VkDescriptorSet set, const struct descriptor_write *write); // thread safe
void gpu_write_storage(const struct gpu *gpu, VkDescriptorSet set, uint32_t binding, uint32_t element,
                       const struct buffer *buffer);
void gpu_write_by_template(const struct gpu *gpu, VkDescriptorSet set, const struct set_layout *layout,
                           const struct descriptor_write *write);
void gpu_push_descriptors(const struct gpu *gpu, VkCommandBuffer commands, VkPipelineBindPoint bind_point,
                          VkPipelineLayout layout, uint32_t set, const struct descriptor_write *write);

#define MAX_SETS 32

struct layout {
    VkPipelineLayout handle;
    VkDescriptorSetLayout sets[MAX_SETS];
    uint32_t set_count;
    VkPushConstantRange push; // for all stages
};

struct layout gpu_layout(struct gpu *gpu, const struct set_layout *sets, uint32_t set_count, uint32_t push_size);

// Render targets

struct target_options {
    uint32_t width, height;
    const char *format;                    // nullptr is "rgba8"
    bool has_depth;                        // cleared to 1, and tested with "less"
    uint32_t views;                        // for multiview
    bool is_dynamic;                       // dynamic rendering in place of a render pass
    const VkSubpassDependency *dependency; // of the render pass; may be nullptr
};

// Starts out zero, and keeps its pixels from one pass to the next.
struct render_target {
    struct image color, depth;
    uint32_t view_mask;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
};

struct render_target gpu_target(struct gpu *gpu, const struct target_options *options);
void gpu_begin_pass(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target,
                    bool in_secondaries);
// Of a target for dynamic rendering, with flags that suspend or resume.
void gpu_begin_rendering(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target,
                         VkRenderingFlags flags);
void gpu_end_pass(const struct gpu *gpu, VkCommandBuffer commands, const struct render_target *target);

// Pipelines

enum pipeline_way {
    WAY_MODULES,   // which are destroyed as soon as the pipeline exists
    WAY_INLINE,    // needs maintenance5 or graphicsPipelineLibrary
    WAY_LIBRARIES, // needs graphicsPipelineLibrary or VK_KHR_pipeline_library; compute uses modules
    WAY_OBJECTS,   // needs shaderObject and dynamic rendering; ray tracing uses modules
};

#define MAX_STAGES 8
#define MAX_VERTEX_INPUTS 8

// Binding N feeds location N.
struct vertex_input {
    VkFormat format;
    uint32_t stride, offset;
    bool per_instance;
    uint32_t divisor; // with `per_instance`; other than 1 it needs vertexAttributeInstanceRateDivisor
};

// The stages tell the kind of pipeline. Ray-tracing stages, at most one of each, make one hit group.
struct pipeline_options {
    const char *name;
    struct shader shaders[MAX_STAGES];
    const struct layout *layout;
    const VkSpecializationInfo *specialization;
    enum pipeline_way way;
    VkPipelineCreateFlags flags;
    VkPipelineCache cache;
    const void *next, *stage_next;

    const struct render_target *target;
    const VkPrimitiveTopology *topology; // nullptr is triangles, or patches of three
    bool primitive_restart;
    const VkPipelineDynamicStateCreateInfo *dynamic; // of a pipeline; may be nullptr
    struct vertex_input inputs[MAX_VERTEX_INPUTS];
    uint32_t input_count;
};

struct pipeline {
    VkPipeline handle;
    VkPipelineBindPoint bind_point;
    VkShaderEXT objects[MAX_STAGES];
    VkStridedDeviceAddressRegionKHR generation, miss, hit, callable;
    struct pipeline_options options;
};

struct pipeline *gpu_pipeline(struct gpu *gpu, const struct pipeline_options *options);
void gpu_bind_pipeline(const struct gpu *gpu, VkCommandBuffer commands, const struct pipeline *pipeline);
VkShaderModule gpu_module(struct gpu *gpu, const struct shader *shader);

// A compute pipeline whose set 0 has a storage buffer in each binding, all written.
struct kernel {
    struct layout layout;
    struct set_layout set_layout;
    VkDescriptorSet set;
    struct pipeline *pipeline;
};

struct kernel *gpu_kernel(struct gpu *gpu, struct shader shader, const struct buffer *buffers, uint32_t buffer_count,
                          uint32_t push_size);
void gpu_bind_kernel(VkCommandBuffer commands, const struct kernel *kernel);

// Commands. Command buffers come from gpu->command_pool.

VkCommandBuffer gpu_begin(struct gpu *gpu, const char *name);
VkCommandBuffer gpu_begin_secondary(struct gpu *gpu, const char *name, const struct render_target *inside);
void gpu_barrier(VkCommandBuffer commands);                 // everything before against everything after
void gpu_end(VkCommandBuffer commands);                     // of a primary, with a barrier for the host
void gpu_submit(struct gpu *gpu, VkCommandBuffer commands); // and waits
void gpu_run(struct gpu *gpu, VkCommandBuffer commands);    // ends, submits, waits and retires
// Frees it when the next one retires: GPU-AV 1.4.341 can crash if a submit follows the freeing of the last one's.
void gpu_retire(struct gpu *gpu, VkCommandBuffer commands);
void gpu_begin_label(const struct gpu *gpu, VkCommandBuffer commands, const char *label);
void gpu_end_label(const struct gpu *gpu, VkCommandBuffer commands);
void gpu_push(VkCommandBuffer commands, const struct layout *layout, const void *bytes, uint32_t size);
