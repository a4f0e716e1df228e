#include "layer/resource.h"

enum {
    SPINS = 200, // before a thread makes way for the one that holds the lock
};

static void lock(struct resource *resource)
{
    for (uint32_t tries = 0; atomic_exchange_explicit(&resource->is_locked, true, memory_order_acquire);)
        while (atomic_load_explicit(&resource->is_locked, memory_order_relaxed))
            if (++tries > SPINS)
                os_sleep(tries > 2 * SPINS);
}

static void unlock(struct resource *resource)
{
    atomic_store_explicit(&resource->is_locked, false, memory_order_release);
}

static void count_untracked(struct device *device)
{
    report_commands_unchecked(device->report, "no memory was left to follow a resource", 1);
}

struct resource *resource_create(struct device *device, enum kind kind, VkObjectType type, uint64_t handle,
                                 uint64_t size, uint32_t tag)
{
    struct resource *resource = malloc(sizeof(*resource));
    if (resource)
        *resource = (struct resource){{type, handle}, size, tag, .references = 1};
    struct resource *tracked = resource ? object_add(device, kind, handle, resource) : nullptr;
    if (tracked != resource)
        free(resource);
    if (!tracked)
        count_untracked(device);
    return tracked;
}

struct resource *resource_retain(struct resource *resource)
{
    lock(resource);
    resource->references++;
    unlock(resource);
    return resource;
}

static bool unlock_and_is_unused(struct resource *resource)
{
    bool is_unused = !resource->references && !resource->uses.count;
    unlock(resource);
    return is_unused;
}

static void free_resource(struct resource *resource)
{
    resource_release(resource->parent);
    array_free(&resource->uses);
    free(resource->object.name);
    free(resource);
}

void resource_release(struct resource *resource)
{
    if (!resource)
        return;
    lock(resource);
    resource->references--;
    if (unlock_and_is_unused(resource))
        free_resource(resource);
}

void resource_set_parent(struct device *device, struct resource *resource, struct resource *parent)
{
    if (!resource || !parent)
        return;
    os_lock(&device->resources_mutex);
    if (!resource->parent) { // an image with disjoint planes keeps its first memory
        resource->parent = resource_retain(parent);
        resource->next_sibling = parent->first_child;
        if (parent->first_child)
            parent->first_child->link = &resource->next_sibling;
        resource->link = &parent->first_child;
        parent->first_child = resource;
    }
    os_unlock(&device->resources_mutex);
}

static void write_entry(uint32_t *entry, uint32_t limit, uint32_t tag)
{
    // One store, so that a running shader sees the old descriptor or the new.
    __atomic_store_n((uint64_t *)entry, (uint64_t)limit << 32 * ENTRY_LIMIT | (uint64_t)tag << 32 * ENTRY_TAG,
                     __ATOMIC_RELAXED);
}

static void kill(struct device *device, struct resource *resource)
{
    if (resource->is_dead)
        return;
    while (resource->first_child)
        kill(device, resource->first_child);
    if (resource->link) {
        *resource->link = resource->next_sibling;
        if (resource->next_sibling)
            resource->next_sibling->link = resource->link;
    }
    if (resource->range.end)
        addresses_remove(device, resource);
    if (resource->object.type == VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR)
        structure_set_state(device, resource, STRUCTURE_UNBOUND);

    lock(resource);
    atomic_store_explicit(&resource->is_dead, true, memory_order_release);
    array_each(use, &resource->uses)
        write_entry(use->entry, 0, STATUS_DESTROYED);
    unlock(resource);
}

void resource_destroy(struct device *device, enum kind kind, uint64_t handle)
{
    findings_poll(device);
    struct resource *resource = object_remove(device, kind, handle);
    if (!resource)
        return;
    os_lock(&device->resources_mutex);
    kill(device, resource);
    if (kind == KIND_ACCELERATION)
        structure_set_state(device, resource, STRUCTURE_DESTROYED);
    resource_release(resource);
    os_unlock(&device->resources_mutex);
}

void resource_add_tag(struct resource *resource, uint32_t tag)
{
    if (!resource || (resource->tag & tag) == tag)
        return;
    lock(resource);
    resource->tag |= tag;
    array_each(use, &resource->uses)
        if (!resource->is_dead)
            write_entry(use->entry, use->slot->limit, use->slot->tag | resource->tag);
    unlock(resource);
}

static void release_any(void *resource)
{
    resource_release(resource);
}

void resources_free(struct device *device)
{
    for (enum kind kind = KIND_MEMORY; kind <= KIND_ACCELERATION; kind++)
        handles_free(&device->objects[kind], release_any);
}

struct finding_object resource_describe(struct device *device, const struct resource *resource, struct arena *arena)
{
    struct finding_object described = object_describe(device, &resource->object, arena);
    if (!described.name && resource->parent && resource->parent->object.type != VK_OBJECT_TYPE_DEVICE_MEMORY)
        described.name = object_describe(device, &resource->parent->object, arena).name;
    return described;
}

struct finding_object slot_describe(struct device *device, const struct slot *slot, struct arena *arena)
{
    os_lock(&device->resources_mutex);
    const struct resource *resource = __atomic_load_n(&slot->resources[0], __ATOMIC_ACQUIRE);
    const struct resource *sampler = __atomic_load_n(&slot->resources[1], __ATOMIC_ACQUIRE);
    if (sampler && (!resource || (sampler->is_dead && !resource->is_dead)))
        resource = sampler;
    struct finding_object described = resource ? resource_describe(device, resource, arena) : (struct finding_object){};
    os_unlock(&device->resources_mutex);
    return described;
}

static void drop_use(struct device *device, struct slot *slot, uint32_t which)
{
    struct resource *resource = slot->resources[which];
    if (!resource)
        return;
    __atomic_store_n(&slot->resources[which], nullptr, __ATOMIC_RELAXED);
    lock(resource);
    struct use moved = array_pop(&resource->uses);
    resource->uses.items[slot->positions[which]] = moved;
    moved.slot->positions[which] = slot->positions[which];
    if (!unlock_and_is_unused(resource))
        return;
    os_lock(&device->resources_mutex); // slot_describe may have just read the slot
    free_resource(resource);
    os_unlock(&device->resources_mutex);
}

// Without the memory for this, the descriptor stays live when the resource dies.
static void add_use(struct device *device, struct slot *slot, uint32_t which, uint32_t *entry,
                    struct resource *resource)
{
    lock(resource);
    slot->positions[which] = resource->uses.count;
    bool is_added = array_push(nullptr, &resource->uses, (struct use){slot, entry});
    if (is_added)
        __atomic_store_n(&slot->resources[which], resource, __ATOMIC_RELEASE);
    unlock(resource);
    if (!is_added)
        count_untracked(device);
}

void slot_write(struct device *device, struct slot *slot, uint32_t *entry, const struct slot *descriptor)
{
    bool is_dead = false;
    uint32_t tag = descriptor->tag;
    for (uint32_t which = 0; which < 2; which++)
        if (slot->resources[which] != descriptor->resources[which])
            drop_use(device, slot, which);
    slot->limit = descriptor->limit;
    slot->tag = tag;
    if ((slot->address = descriptor->address)) {
        store_address(entry + ENTRY_ADDRESS, slot->address);
        atomic_thread_fence(memory_order_release);
    }
    for (uint32_t which = 0; which < 2; which++) {
        struct resource *resource = descriptor->resources[which];
        if (!resource)
            continue;
        if (slot->resources[which] != resource)
            add_use(device, slot, which, entry, resource);
        is_dead |= resource->is_dead;
        tag |= resource->tag;
    }
    write_entry(entry, is_dead ? 0 : descriptor->limit, is_dead ? STATUS_DESTROYED : tag);
}

void slot_clear(struct device *device, struct slot *slot)
{
    drop_use(device, slot, 0);
    drop_use(device, slot, 1);
    slot->limit = slot->tag = 0;
}
