#include "layer/addresses.h"

#include "layer/resource.h"

#include <string.h>

void addresses_distrust(struct device *device)
{
    shared_publish(device->root.words + ROOT_ADDRESS_FLOOR, ADDRESS_FAR);
    report_note(device->report, "pointer-range was turned off: a buffer did not fit in the address table");
    report_commands_unchecked(device->report, "a buffer did not fit in the address table", 1);
}

static void check(struct device *device, bool succeeded)
{
    if (!succeeded && !shared_load(device->root.words + ROOT_ADDRESS_FLOOR))
        addresses_distrust(device);
}

static uint32_t *move_table(void *context, const uint32_t *words, uint32_t used, uint32_t capacity)
{
    struct device *device = context;
    struct addresses *addresses = &device->addresses;
    uint32_t choice = addresses->home_count;
    struct mapped home = mapped_alloc(device, (VkDeviceSize)capacity * sizeof(uint32_t), READ_BY_DEVICE);
    if (!home.words)
        return nullptr;
    if (used)
        memcpy(home.words, words, used * sizeof(uint32_t));
    addresses->homes[addresses->home_count++] = home;
    store_address(device->root.words + ROOT_ADDRESS_TABLES + 2 * choice, home.address);
    shared_publish(device->root.words + ROOT_ADDRESS_CHOICE, choice);
    if (choice)
        addresses->last_readers[choice - 1] = work_running(device).newest;
    uint64_t oldest_running = work_running(device).oldest_running;
    for (uint32_t i = 0; i < choice; i++)
        if (addresses->last_readers[i] < oldest_running)
            mapped_free(device, &addresses->homes[i]);
    return home.words;
}

static struct work_span running_work(void *context)
{
    return work_running(context);
}

static bool build_table(struct device *device)
{
    struct address_table *table = &device->addresses.table;
    if (!table->words) {
        table->move = move_table;
        table->running = running_work;
        table->context = device;
        table->bias = ADDRESS_BIAS((uint32_t)(device->root.address >> 32));
        check(device, address_table_build(table) || !table->words);
    }
    return table->words;
}

bool addresses_prepare(struct device *device)
{
    os_lock(&device->resources_mutex);
    bool is_ready = build_table(device);
    os_unlock(&device->resources_mutex);
    return is_ready;
}

void addresses_add(struct device *device, struct resource *buffer)
{
    // Left to the first pipeline that follows addresses, the table would stall it for all the buffers made till then.
    if (device->instance->settings.checks & CHECK_BIT(CHECK_POINTER_RANGE))
        build_table(device);
    check(device, address_table_add(&device->addresses.table, &buffer->range));
}

void addresses_remove(struct device *device, struct resource *buffer)
{
    struct addresses *addresses = &device->addresses;
    check(device, address_table_remove(&addresses->table, &buffer->range));

    if (!addresses->freed)
        addresses->freed = calloc(REMEMBERED_BUFFERS, sizeof(struct resource *));
    if (addresses->freed) {
        struct resource **oldest = &addresses->freed[addresses->next_freed++ % REMEMBERED_BUFFERS];
        resource_release(*oldest);
        *oldest = resource_retain(buffer);
    }
}

static struct range *last_freed_at(const struct addresses *addresses, uint64_t address)
{
    for (uint32_t age = 1; addresses->freed && age <= REMEMBERED_BUFFERS; age++) {
        struct resource *buffer = addresses->freed[(addresses->next_freed - age) % REMEMBERED_BUFFERS];
        if (buffer && buffer->range.begin <= address && address < buffer->range.end)
            return &buffer->range;
    }
    return nullptr;
}

static struct range *nearest(const struct addresses *addresses, uint64_t address)
{
    struct range *tree = addresses->table.ranges;
    uint64_t reach = range_reach(tree, address);
    struct range *before = reach ? range_first_past(tree, reach - 1) : nullptr;
    if (reach > address)
        return before;
    struct range *freed = last_freed_at(addresses, address), *after = range_first_past(tree, address);
    if (freed)
        return freed;
    return before && (!after || address - reach < after->begin - address) ? before : after;
}

bool addresses_find(struct device *device, uint64_t address, struct arena *arena, struct nearby_buffer *found)
{
    os_lock(&device->resources_mutex);
    struct range *range = nearest(&device->addresses, address);
    if (range) {
        const struct resource *buffer = (struct resource *)((char *)range - offsetof(struct resource, range));
        *found = (struct nearby_buffer){range->begin, range->end - range->begin, buffer->is_dead,
                                        object_describe(device, &buffer->object, arena)};
    }
    os_unlock(&device->resources_mutex);
    return range;
}

void addresses_free(struct device *device)
{
    struct addresses *addresses = &device->addresses;
    for (uint32_t i = 0; addresses->freed && i < REMEMBERED_BUFFERS; i++)
        resource_release(addresses->freed[i]);
    free(addresses->freed);
    address_table_free(&addresses->table);
    for (uint32_t i = 0; i < addresses->home_count; i++)
        mapped_free(device, &addresses->homes[i]);
}
