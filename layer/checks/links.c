#include "layer/checks/links.h"

#include <string.h>

struct joining {
    struct device *device;
    struct batch *first, *last; // of the current pass
    struct route route;         // of the first, so far
    bool has_conflict;
};

static void claim_route(struct joining *joining, struct batch *batch, struct route route)
{
    if (batch->is_simultaneous && batch->is_linked) {
        joining->has_conflict |= memcmp(&batch->route, &route, sizeof(route)) != 0;
        return;
    }
    batch_set_route(joining->device, batch, route);
    batch->is_linked = true;
}

static void finish_pass(struct joining *joining)
{
    if (joining->first)
        claim_route(joining, joining->first, joining->route);
}

static void begin_pass(struct joining *joining, struct batch *batch)
{
    finish_pass(joining);
    joining->first = joining->last = batch;
    if (batch)
        joining->route = route_of(batch);
}

static void resume_pass(struct joining *joining, struct batch *batch)
{
    if (joining->last == joining->first) {
        joining->route.next = batch->lists.address;
    } else {
        struct route onward = route_of(joining->last);
        onward.next = batch->lists.address;
        claim_route(joining, joining->last, onward);
    }
    route_extend(&joining->route, batch);
    joining->last = batch;
}

bool links_join(struct device *device, struct submitted submitted)
{
    struct joining joining = {device};
    os_lock(&device->work.mutex);
    for (uint32_t i = 0; i < submitted.count; i++) {
        const struct scope *scope = &submitted_at(submitted, i)->scope;
        array_each(part, &scope->parts) {
            if (part->begins)
                begin_pass(&joining, part->batch);
            else if (joining.first)
                resume_pass(&joining, part->batch);
        }
    }
    finish_pass(&joining);
    os_unlock(&device->work.mutex);
    return !joining.has_conflict;
}
