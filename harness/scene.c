// Acceleration structures.
#include "harness/gpu.h"

#include <string.h>

static VkDeviceOrHostAddressConstKHR upload(struct gpu *gpu, const void *bytes, size_t size)
{
    struct buffer buffer = gpu_buffer(gpu, NULL, size);
    memcpy(buffer.bytes, bytes, size);
    return (VkDeviceOrHostAddressConstKHR){buffer.address};
}

// A structure of one primitive.
static VkAccelerationStructureKHR create_structure(struct gpu *gpu, const char *name,
                                                   const VkAccelerationStructureGeometryKHR *geometry, bool builds)
{
    const VkDeviceSize scratch_alignment = 256; // the most that a device may ask
    bool is_top = geometry->geometryType == VK_GEOMETRY_TYPE_INSTANCES_KHR;
    VkAccelerationStructureBuildGeometryInfoKHR build = {
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
        .type = is_top ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
        .geometryCount = 1, .pGeometries = geometry};
    VkAccelerationStructureBuildSizesInfoKHR sizes = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
    GPU_CALL(gpu, vkGetAccelerationStructureBuildSizesKHR, gpu->device, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR,
             &build, &(uint32_t){1}, &sizes);

    VkAccelerationStructureCreateInfoKHR info = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
                                                 .buffer =
                                                     gpu_buffer(gpu, NULL, sizes.accelerationStructureSize).handle,
                                                 .size = sizes.accelerationStructureSize, .type = build.type};
    VK_OK(GPU_CALL(gpu, vkCreateAccelerationStructureKHR, gpu->device, &info, NULL, &build.dstAccelerationStructure));
    gpu_own(gpu, VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR, build.dstAccelerationStructure, name);
    if (builds) {
        VkDeviceAddress scratch = gpu_buffer(gpu, NULL, sizes.buildScratchSize + scratch_alignment).address;
        const VkAccelerationStructureBuildRangeInfoKHR *range = &(VkAccelerationStructureBuildRangeInfoKHR){1};
        VkCommandBuffer commands = gpu_begin(gpu, NULL);
        build.scratchData.deviceAddress = (scratch + scratch_alignment - 1) & ~(scratch_alignment - 1);
        GPU_CALL(gpu, vkCmdBuildAccelerationStructuresKHR, commands, 1, &build, &range);
        gpu_run(gpu, commands);
    }
    return build.dstAccelerationStructure;
}

static VkDeviceAddress address_of(const struct gpu *gpu, VkAccelerationStructureKHR structure)
{
    VkAccelerationStructureDeviceAddressInfoKHR info = {
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, .accelerationStructure = structure};
    return GPU_CALL(gpu, vkGetAccelerationStructureDeviceAddressKHR, gpu->device, &info);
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
    struct scene scene = {.bottom = create_structure(gpu, NULL, &geometry, true)};
    scene.bottom_address = address_of(gpu, scene.bottom);

    VkAccelerationStructureInstanceKHR instance = {.transform = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
                                                   .mask = 0xFF,
                                                   .accelerationStructureReference = scene.bottom_address};
    geometry.geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR;
    geometry.geometry.instances = (VkAccelerationStructureGeometryInstancesDataKHR){
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
        .data = upload(gpu, &instance, sizeof instance)};
    scene.top = create_structure(gpu, options->name, &geometry, !options->unbuilt);
    scene.top_address = address_of(gpu, scene.top);
    return scene;
}
