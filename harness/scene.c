// Acceleration structures.
#include "harness/gpu.h"

#include <string.h>

#define STRUCTURE_BYTES (256 << 10) // and as many of scratch

static VkDeviceOrHostAddressConstKHR upload(struct gpu *gpu, const void *bytes, size_t size)
{
    struct buffer buffer = gpu_buffer(gpu, nullptr, size);
    memcpy(buffer.bytes, bytes, size);
    return (VkDeviceOrHostAddressConstKHR){buffer.address};
}

struct structure gpu_structure(struct gpu *gpu, const char *name, VkAccelerationStructureTypeKHR type)
{
    const VkDeviceSize scratch_alignment = 256; // the most that a device may ask
    struct structure structure = {.buffer = gpu_buffer(gpu, nullptr, STRUCTURE_BYTES)};
    VkAccelerationStructureCreateInfoKHR info = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
                                                 .buffer = structure.buffer.handle, .size = STRUCTURE_BYTES,
                                                 .type = type};
    VK_OK(GPU_CALL(gpu, vkCreateAccelerationStructureKHR, gpu->device, &info, nullptr, &structure.handle));
    gpu_own(gpu, VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR, structure.handle, name);
    VkAccelerationStructureDeviceAddressInfoKHR query = {
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, .accelerationStructure = structure.handle};
    structure.address = GPU_CALL(gpu, vkGetAccelerationStructureDeviceAddressKHR, gpu->device, &query);
    VkDeviceAddress scratch = gpu_buffer(gpu, nullptr, STRUCTURE_BYTES + scratch_alignment).address;
    structure.scratch = (scratch + scratch_alignment - 1) & ~(scratch_alignment - 1);
    return structure;
}

void gpu_build(const struct gpu *gpu, VkCommandBuffer commands, const struct build *builds, uint32_t count)
{
    VkAccelerationStructureBuildGeometryInfoKHR *infos =
        lasting_new(VkAccelerationStructureBuildGeometryInfoKHR, count);
    const VkAccelerationStructureBuildRangeInfoKHR **ranges = lasting_alloc(count, sizeof(void *));
    for (uint32_t i = 0; i < count; i++) {
        const struct build *build = &builds[i];
        bool is_top = build->geometry.geometryType == VK_GEOMETRY_TYPE_INSTANCES_KHR;
        infos[i] = (VkAccelerationStructureBuildGeometryInfoKHR){
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
            .type =
                is_top ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
            .dstAccelerationStructure = build->target->handle,
            .geometryCount = 1,
            .pGeometries = &build->geometry,
            .scratchData = {build->target->scratch}};
        ranges[i] = &build->range;
        VkAccelerationStructureBuildSizesInfoKHR sizes = {
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
        GPU_CALL(gpu, vkGetAccelerationStructureBuildSizesKHR, gpu->device,
                 VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &infos[i], &build->range.primitiveCount, &sizes);
        if (MAX(sizes.accelerationStructureSize, sizes.buildScratchSize) > STRUCTURE_BYTES)
            fail("a build needs more than %d bytes", STRUCTURE_BYTES);
    }
    GPU_CALL(gpu, vkCmdBuildAccelerationStructuresKHR, commands, count, infos, ranges);
}

static void build_one_primitive(struct gpu *gpu, const struct structure *target,
                                VkAccelerationStructureGeometryKHR geometry)
{
    VkCommandBuffer commands = gpu_begin(gpu, nullptr);
    gpu_build(gpu, commands, &(struct build){target, geometry, {1}}, 1);
    gpu_run(gpu, commands);
}

struct scene gpu_scene(struct gpu *gpu, const struct scene_options *options)
{
    static const float triangle[3][3] = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}};
    static const VkAabbPositionsKHR box = {-1, -1, -1, 1, 1, 1};
    VkAccelerationStructureGeometryKHR geometry = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR};
    if (options->box) {
        geometry.geometryType = VK_GEOMETRY_TYPE_AABBS_KHR;
        geometry.geometry.aabbs = (VkAccelerationStructureGeometryAabbsDataKHR){
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR, .data = upload(gpu, &box, sizeof box),
            .stride = sizeof box};
    } else {
        geometry.geometryType = VK_GEOMETRY_TYPE_TRIANGLES_KHR;
        geometry.geometry.triangles = (VkAccelerationStructureGeometryTrianglesDataKHR){
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
            .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
            .vertexData = upload(gpu, triangle, sizeof triangle),
            .vertexStride = sizeof triangle[0],
            .maxVertex = 2,
            .indexType = VK_INDEX_TYPE_NONE_KHR};
    }
    struct structure bottom = gpu_structure(gpu, nullptr, VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR);
    build_one_primitive(gpu, &bottom, geometry);

    VkAccelerationStructureInstanceKHR instance = {.transform = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
                                                   .mask = 0xFF,
                                                   .accelerationStructureReference = bottom.address};
    geometry.geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR;
    geometry.geometry.instances = (VkAccelerationStructureGeometryInstancesDataKHR){
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
        .data = upload(gpu, &instance, sizeof instance)};
    struct structure top = gpu_structure(gpu, options->name, VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR);
    if (!options->unbuilt)
        build_one_primitive(gpu, &top, geometry);
    return (struct scene){top.handle, bottom.handle, top.address, bottom.address};
}
