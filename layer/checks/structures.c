#include "layer/checks/structures.h"

#include "layer/resource.h"

#include <string.h>

// Several structures may share an address, which is then as good as the best of them.
struct place {
    uint32_t counts[STRUCTURE_USABLE + 1]; // by state
    uint32_t *slot;
};

static uint32_t best_state(const struct place *place)
{
    uint32_t state = STRUCTURE_USABLE;
    while (state > STRUCTURE_DESTROYED && !place->counts[state])
        state--;
    return state;
}

static void insert(uint32_t *table, uint32_t choice, uint64_t address, struct place *place)
{
    uint32_t mask = TABLE_SLOTS(choice) - 1, index = TABLE_HASH((uint32_t)address, (uint32_t)(address >> 32));
    while (table[(index & mask) * SLOT_WORDS + SLOT_STATE] != STRUCTURE_UNKNOWN)
        index++;
    place->slot = table + (index & mask) * SLOT_WORDS;
    store_address(place->slot + SLOT_ADDRESS, address);
    shared_publish(place->slot + SLOT_STATE, best_state(place));
}

// Running work may be reading an older table, so those stay. Together they are smaller than the newest.
static bool grow(struct device *device)
{
    struct structures *structures = &device->checker.structures;
    uint32_t choice = structures->home_count;
    while (choice < TABLE_CHOICES && TABLE_SLOTS(choice) / 2 < structures->places.count)
        choice++;
    if (choice == TABLE_CHOICES)
        return false;
    size_t size = (size_t)TABLE_SLOTS(choice) * SLOT_WORDS * sizeof(uint32_t);
    struct mapped home = mapped_alloc(device, size, READ_BY_DEVICE);
    if (!home.words)
        return false;
    memset(home.words, 0, size);
    map_each(entry, &structures->places)
        insert(home.words, choice, entry->key, entry->value);
    structures->homes[choice] = home;
    structures->home_count = choice + 1;
    store_address(structures->choice.words + TABLES_HOMES + 2 * choice, home.address);
    shared_publish(structures->choice.words + TABLES_CHOICE, choice);
    return true;
}

static bool publish(struct device *device, uint64_t address, struct place *place)
{
    struct structures *structures = &device->checker.structures;
    uint32_t choice = structures->home_count - 1;
    if (place->slot)
        shared_publish(place->slot + SLOT_STATE, best_state(place));
    else if (structures->places.count <= TABLE_SLOTS(choice) / 2)
        insert(structures->homes[choice].words, choice, address, place);
    else
        return grow(device);
    return true;
}

static struct place *find_place(struct structures *structures, uint64_t address)
{
    struct place *place = map_get(&structures->places, address);
    if (place)
        return place;
    place = arena_new(&structures->arena, struct place, 1);
    return place && map_put(nullptr, &structures->places, address, place) ? place : nullptr;
}

void structure_set_state(struct device *device, struct resource *structure, uint32_t state)
{
    struct structures *structures = &device->checker.structures;
    uint32_t before = structure->structure_state;
    if (!structure->address || state == before)
        return;
    struct place *place = find_place(structures, structure->address);
    if (place) {
        place->counts[before]--; // that of STRUCTURE_UNKNOWN is never read
        place->counts[state]++;
        structure->structure_state = state;
    }
    if (place && (!structures->is_in_use || publish(device, structure->address, place)))
        return;
    structures->is_incomplete = true;
    if (structures->is_in_use)
        shared_publish(structures->choice.words + TABLES_INCOMPLETE, true);
    report_arguments_unchecked(device->report, "no memory was left for the table of acceleration structures");
}

VkDeviceAddress structures_prepare(struct device *device)
{
    struct structures *structures = &device->checker.structures;
    os_lock(&device->resources_mutex);
    if (!structures->choice.words)
        structures->choice =
            mapped_alloc(device, (TABLES_HOMES + 2 * TABLE_CHOICES) * sizeof(uint32_t), READ_BY_DEVICE);
    if (!structures->is_in_use && structures->choice.words) {
        structures->choice.words[TABLES_INCOMPLETE] =
            structures->is_incomplete || device->features.commands.hidden_structures;
        structures->is_in_use = grow(device);
    }
    VkDeviceAddress address = structures->is_in_use ? structures->choice.address : 0;
    os_unlock(&device->resources_mutex);
    return address;
}

void structures_free(struct device *device)
{
    struct structures *structures = &device->checker.structures;
    for (uint32_t i = 0; i < structures->home_count; i++)
        mapped_free(device, &structures->homes[i]);
    mapped_free(device, &structures->choice);
    map_free(&structures->places);
    arena_free(&structures->arena);
}
