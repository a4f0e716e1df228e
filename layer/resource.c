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

struct resource *resource_create(struct device *device, enum kind kind, VkObjectType type, uint64_t handle,
                                 uint64_t size, uint32_t tag)
{
    struct resource *resource = malloc(sizeof(*resource));
    if (!resource)
        return NULL;
    *resource = (struct resource){{type, handle}, size, tag, .references = 1};
    struct resource *tracked = object_add(device, kind, handle, resource);
    if (tracked != resource)
        free(resource);
    return tracked;
}

struct resource *resource_retain(struct resource *resource)
{
    lock(resource);
    resource->references++;
    unlock(resource);
    return resource;
}

static void unlock_or_free(struct resource *resource)
{
    bool is_needed = resource->references || resource->uses.count;
    unlock(resource);
    if (is_needed)
        return;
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
    unlock_or_free(resource);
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
    os_unlock(&device->resources_mutex);
    resource_release(resource);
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

static void drop_use(struct slot *slot, uint32_t which)
{
    struct resource *resource = slot->resources[which];
    if (!resource)
        return;
    slot->resources[which] = NULL;
    lock(resource);
    struct use moved = array_pop(&resource->uses);
    resource->uses.items[slot->positions[which]] = moved;
    moved.slot->positions[which] = slot->positions[which];
    unlock_or_free(resource);
}

// Without the memory for this, the descriptor stays live when the resource dies.
static void add_use(struct slot *slot, uint32_t which, uint32_t *entry, struct resource *resource)
{
    lock(resource);
    slot->positions[which] = resource->uses.count;
    if (array_push(NULL, &resource->uses, (struct use){slot, entry}))
        slot->resources[which] = resource;
    unlock(resource);
}

void slot_write(struct slot *slot, uint32_t *entry, const struct slot *descriptor)
{
    bool is_dead = false;
    uint32_t tag = descriptor->tag;
    for (uint32_t which = 0; which < 2; which++)
        if (slot->resources[which] != descriptor->resources[which])
            drop_use(slot, which);
    slot->limit = descriptor->limit;
    slot->tag = tag;
    for (uint32_t which = 0; which < 2; which++) {
        struct resource *resource = descriptor->resources[which];
        if (!resource)
            continue;
        if (slot->resources[which] != resource)
            add_use(slot, which, entry, resource);
        is_dead |= resource->is_dead;
        tag |= resource->tag;
    }
    write_entry(entry, is_dead ? 0 : descriptor->limit, is_dead ? STATUS_DESTROYED : tag);
}

void slot_clear(struct slot *slot)
{
    drop_use(slot, 0);
    drop_use(slot, 1);
    slot->limit = slot->tag = 0;
}
