// The inputs of acceleration-structure builds.
#include "layer/checks/builds.h"

#include "layer/checks/jobs.h"

static void start(struct job *job, uint32_t type, uint32_t element_size)
{
    job_start(job, SITE_BuildAccelerationStructuresKHR, type, element_size / sizeof(uint32_t), CONTENTS_WORDS);
}

// True if the build should now read its elements, tightly packed, from `*data`.
static bool add_array(struct command_buffer *commands, struct job *job, VkDeviceOrHostAddressConstKHR *data,
                      VkAccelerationStructureBuildRangeInfoKHR *range, VkDeviceSize stride, uint32_t count)
{
    job_set_source(job, data->deviceAddress + range->primitiveOffset, stride, count);
    struct mapped copy = job_offer_copy(commands, job);
    if (!job_add_contents(commands, job) || !copy.words)
        return false;
    data->deviceAddress = copy.address;
    range->primitiveOffset = 0;
    return true;
}

// The builds of one command are not ordered, so none may refer to what any of them writes.
static struct mapped list_targets(struct command_buffer *commands, uint32_t count,
                                  const VkAccelerationStructureBuildGeometryInfoKHR *infos)
{
    struct mapped targets = recording_map(&commands->recording, count * sizeof(VkDeviceAddress), sizeof(uint32_t));
    for (size_t i = 0; targets.words && i < count; i++) {
        const struct resource *target =
            object_find(commands->device, KIND_ACCELERATION, infos[i].dstAccelerationStructure);
        store_address(targets.words + 2 * i, target ? target->address : 0);
    }
    return targets;
}

static void check_instances(struct command_buffer *commands, const VkAccelerationStructureBuildGeometryInfoKHR *info,
                            const struct mapped *targets, VkAccelerationStructureGeometryInstancesDataKHR *instances,
                            VkAccelerationStructureBuildRangeInfoKHR *range)
{
    const uint32_t size = sizeof(VkAccelerationStructureInstanceKHR);
    VkDeviceAddress tables = structures_prepare(commands->device);
    if (!tables || info->flags & VK_BUILD_ACCELERATION_STRUCTURE_MOTION_BIT_NV) {
        leave_unchecked(commands, tables ? "it builds from motion instances" : OUT_OF_MEMORY);
        return;
    }
    if (commands->device->features.commands.hidden_structures)
        leave_unchecked(commands, "its instances may refer to structures that the layer does not see");
    struct job job;
    start(&job, TYPE_INSTANCES, size);
    job.words[JOB_FLAGS] = instances->arrayOfPointers ? FLAG_POINTERS : 0;
    store_address(job.words + INSTANCES_TABLES, tables);
    store_address(job.words + INSTANCES_TARGETS, targets->address);
    job.words[INSTANCES_TARGET_COUNT] = targets->size / sizeof(VkDeviceAddress);
    if (add_array(commands, &job, &instances->data, range, instances->arrayOfPointers ? sizeof(VkDeviceAddress) : size,
                  range->primitiveCount))
        instances->arrayOfPointers = VK_FALSE;
}

static void check_triangles(struct command_buffer *commands, VkAccelerationStructureGeometryTrianglesDataKHR *triangles,
                            VkAccelerationStructureBuildRangeInfoKHR *range)
{
    struct job job;
    if (triangles->transformData.deviceAddress) {
        start(&job, TYPE_TRANSFORM, sizeof(VkTransformMatrixKHR));
        job_set_source(&job, triangles->transformData.deviceAddress + range->transformOffset, 0, 1);
        job_add_contents(commands, &job);
    }
    if (triangles->indexType == VK_INDEX_TYPE_NONE_KHR)
        return;
    uint32_t size = index_size(triangles->indexType), count = MIN(range->primitiveCount, UINT32_MAX / 3) * 3;
    start(&job, TYPE_TRIANGLES, sizeof(uint32_t));
    job.words[TRIANGLES_INDEX_SIZE] = size;
    job.words[TRIANGLES_INDEX_COUNT] = count;
    job.words[TRIANGLES_FIRST_VERTEX] = range->firstVertex;
    job.words[TRIANGLES_MAX_VERTEX] = triangles->maxVertex;
    add_array(commands, &job, &triangles->indexData, range, sizeof(uint32_t), ((uint64_t)count * size + 3) / 4);
}

static void check_boxes(struct command_buffer *commands, VkAccelerationStructureGeometryAabbsDataKHR *boxes,
                        VkAccelerationStructureBuildRangeInfoKHR *range)
{
    struct job job;
    start(&job, TYPE_BOXES, sizeof(VkAabbPositionsKHR));
    if (add_array(commands, &job, &boxes->data, range, boxes->stride, range->primitiveCount))
        boxes->stride = sizeof(VkAabbPositionsKHR);
}

// Points both at corrected copies, unless memory runs out.
static void check_build(struct command_buffer *commands, VkAccelerationStructureBuildGeometryInfoKHR *info,
                        const VkAccelerationStructureBuildRangeInfoKHR **given_ranges, const struct mapped *targets,
                        struct arena *arena)
{
    VkAccelerationStructureGeometryKHR *geometries =
        arena_new(arena, VkAccelerationStructureGeometryKHR, info->geometryCount);
    VkAccelerationStructureBuildRangeInfoKHR *ranges =
        arena_copy(arena, *given_ranges, info->geometryCount, sizeof(*ranges));
    if (!geometries || !ranges) {
        leave_unchecked(commands, OUT_OF_MEMORY);
        return;
    }
    for (uint32_t i = 0; i < info->geometryCount; i++) {
        geometries[i] = info->pGeometries ? info->pGeometries[i] : *info->ppGeometries[i];
        VkAccelerationStructureGeometryDataKHR *data = &geometries[i].geometry;
        if (!ranges[i].primitiveCount)
            continue;
        if (geometries[i].geometryType == VK_GEOMETRY_TYPE_INSTANCES_KHR)
            check_instances(commands, info, targets, &data->instances, &ranges[i]);
        else if (geometries[i].geometryType == VK_GEOMETRY_TYPE_TRIANGLES_KHR)
            check_triangles(commands, &data->triangles, &ranges[i]);
        else if (geometries[i].geometryType == VK_GEOMETRY_TYPE_AABBS_KHR)
            check_boxes(commands, &data->aabbs, &ranges[i]);
        else
            leave_unchecked(commands, "it builds from a vendor's kind of geometry");
    }
    info->pGeometries = geometries;
    info->ppGeometries = nullptr;
    *given_ranges = ranges;
}

void record_checked_builds(struct command_buffer *commands, uint32_t count,
                           const VkAccelerationStructureBuildGeometryInfoKHR *infos,
                           const VkAccelerationStructureBuildRangeInfoKHR *const *ranges)
{
    struct arena arena = {};
    VkAccelerationStructureBuildGeometryInfoKHR *own_infos = arena_copy(&arena, infos, count, sizeof(*infos));
    const VkAccelerationStructureBuildRangeInfoKHR **own_ranges = arena_copy(&arena, ranges, count, sizeof(void *));
    if (is_checking(commands->device, CHECK_BUILD_INPUT) &&
        ((own_infos && own_ranges) || leave_unchecked(commands, OUT_OF_MEMORY)) && job_open_contents(commands, true)) {
        struct mapped targets = list_targets(commands, count, infos);
        for (uint32_t i = 0; i < count; i++)
            if (infos[i].geometryCount)
                check_build(commands, &own_infos[i], &own_ranges[i], &targets, &arena);
        infos = own_infos;
        ranges = own_ranges;
    }
    commands->device->next.CmdBuildAccelerationStructuresKHR(commands->handle, count, infos, ranges);
    arena_free(&arena);
}
