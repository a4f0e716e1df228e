// The statements that make and build acceleration structures.
#include "tests/runner/player.h"

static void plan_structure(struct player *player, struct statement *)
{
    require(player, "accelerationStructure");
}

static void play_structure(struct player *player, struct statement *statement)
{
    struct resource *resource = add_resource(player, need_word(statement, "a name"), RESOURCE_SCENE);
    VkAccelerationStructureTypeKHR type =
        parse_choice(take_word(statement), "top bottom generic", VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR);
    resource->structure = gpu_structure(player->gpu, resource->name, type);
    resource->buffer = resource->structure.buffer;
    resource->scene = (struct scene){.top = resource->structure.handle, .top_address = resource->structure.address};
}

static VkDeviceOrHostAddressConstKHR take_address(const struct player *player, struct statement *statement,
                                                  const char *key)
{
    const char *word = take_option(statement, key);
    return (VkDeviceOrHostAddressConstKHR){word ? parse_address(player, word) : 0};
}

static VkAccelerationStructureGeometryTrianglesDataKHR take_triangles(const struct player *player,
                                                                      struct statement *statement)
{
    VkAccelerationStructureGeometryTrianglesDataKHR triangles = {
        VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
        .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
        .vertexData = take_address(player, statement, "vertices"),
        .vertexStride = 3 * sizeof(float),
        .maxVertex = take_number(statement, "max_vertex", 2),
        .indexType = take_flag(statement, "u16") ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32,
        .indexData = take_address(player, statement, "indices"),
        .transformData = take_address(player, statement, "transform")};
    if (!triangles.indexData.deviceAddress)
        triangles.indexType = VK_INDEX_TYPE_NONE_KHR;
    return triangles;
}

static VkAccelerationStructureGeometryKHR take_geometry(const struct player *player, struct statement *statement)
{
    VkAccelerationStructureGeometryKHR geometry = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR};
    VkDeviceOrHostAddressConstKHR instances = take_address(player, statement, "instances");
    VkDeviceOrHostAddressConstKHR boxes = take_address(player, statement, "boxes");
    if (instances.deviceAddress) {
        geometry.geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR;
        geometry.geometry.instances = (VkAccelerationStructureGeometryInstancesDataKHR){
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR, nullptr,
            take_flag(statement, "pointers"), instances};
    } else if (boxes.deviceAddress) {
        geometry.geometryType = VK_GEOMETRY_TYPE_AABBS_KHR;
        geometry.geometry.aabbs = (VkAccelerationStructureGeometryAabbsDataKHR){
            VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR, nullptr, boxes,
            take_number(statement, "stride", sizeof(VkAabbPositionsKHR))};
    } else {
        geometry.geometry.triangles = take_triangles(player, statement);
    }
    return geometry;
}

static void play_build(struct player *player, struct statement *statement)
{
    struct build build = {.geometry = take_geometry(player, statement),
                          .range = {take_number(statement, "count", 1), take_number(statement, "offset", 0),
                                    take_number(statement, "first_vertex", 0)}};
    bool waits = take_flag(statement, "with-next");
    build.target = &need_resource(player, need_word(statement, "a structure"), RESOURCE_SCENE)->structure;
    if (!build.target->handle)
        fail("a scene cannot be built again");
    array_push(&lasting, &player->builds, build);
    if (waits)
        return;
    gpu_build(player->gpu, leave_pass(player), player->builds.items, player->builds.count);
    player->builds.count = 0;
}

const struct verb build_verbs[] = {
    {"structure", plan_structure, play_structure},
    {"build", nullptr, play_build},
    {},
};
