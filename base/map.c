#include "base/map.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

static uint32_t home(const struct map *map, uint64_t key)
{
    return (uint32_t)(((key ^ key >> 32) * 0x9E3779B97F4A7C15u) >> 32) & (map->capacity - 1);
}

static struct map_entry *find(const struct map *map, uint64_t key)
{
    uint32_t at = home(map, key);
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->entries[at];
}

void *map_get(const struct map *map, uint64_t key)
{
    return map->count ? find(map, key)->value : nullptr;
}

static bool grow(struct arena *arena, struct map *map)
{
    struct map grown = {.count = map->count, .capacity = MAX(map->capacity * 2, 16)};
    grown.entries =
        arena ? arena_new(arena, struct map_entry, grown.capacity) : calloc(grown.capacity, sizeof(struct map_entry));
    if (!grown.entries)
        return false;
    map_each(entry, map)
        *find(&grown, entry->key) = *entry;
    if (!arena)
        free(map->entries);
    *map = grown;
    return true;
}

bool map_put(struct arena *arena, struct map *map, uint64_t key, void *value)
{
    if (map->count >= map->capacity / 4 * 3 && !grow(arena, map))
        return false;
    struct map_entry *entry = find(map, key);
    map->count += !entry->value;
    *entry = (struct map_entry){key, value};
    return true;
}

void *map_remove(struct map *map, uint64_t key)
{
    struct map_entry *entry = map->count ? find(map, key) : nullptr;
    void *value = entry ? entry->value : nullptr;
    if (!value)
        return nullptr;

    // Pull later entries of the run back over the hole, so that no tombstone is needed.
    uint32_t mask = map->capacity - 1, hole = (uint32_t)(entry - map->entries);
    for (uint32_t at = (hole + 1) & mask; map->entries[at].value; at = (at + 1) & mask) {
        if (((at - home(map, map->entries[at].key)) & mask) >= ((at - hole) & mask)) {
            map->entries[hole] = map->entries[at];
            hole = at;
        }
    }
    map->entries[hole].value = nullptr;
    map->count--;
    return value;
}

void map_free(struct map *map)
{
    free(map->entries);
    *map = (struct map){};
}
