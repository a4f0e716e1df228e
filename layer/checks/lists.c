#include "layer/checks/lists.h"

#include "layer/device.h"

enum {
    WIDEST_GRID = 32768,
};

struct route route_of(const struct batch *batch)
{
    struct route route = {batch->lists.address};
    route_extend(&route, batch);
    return route;
}

void route_extend(struct route *route, const struct batch *batch)
{
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        uint32_t units = batch->tables[kernel].units;
        uint32_t groups = kernel == KERNEL_INDICES ? units : (units + GROUP_SIZE - 1) / GROUP_SIZE;
        route->groups[kernel] = MAX(route->groups[kernel], groups);
    }
    route->layers++;
}

void lists_write(uint32_t *words, const struct device *device, const struct batch *batch, struct route route,
                 uint32_t turn)
{
    for (enum kernel kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        uint32_t *list = words + (size_t)kernel * LIST_WORDS, groups = route.groups[kernel];
        store_address(list + LIST_ROOT, device->root.address);
        store_address(list + LIST_TABLE, batch->tables[kernel].address);
        store_address(list + LIST_NEXT, list_address(route.next, kernel));
        list[LIST_ROWS] = batch->tables[kernel].rows;
        list[LIST_UNITS] = batch->tables[kernel].units;
        list[LIST_GRID] = MIN(groups, WIDEST_GRID);
        list[LIST_GRID + 1] = (groups + WIDEST_GRID - 1) / WIDEST_GRID;
        list[LIST_GRID + 2] = route.layers;
        list[LIST_TURN] = turn;
        if (turn)
            list[LIST_VISITS] = 0;
    }
}

void batch_set_route(const struct device *device, struct batch *batch, struct route route)
{
    batch->route = route;
    lists_write(batch->lists.words, device, batch, route, 0);
}
