// A hash map from 64-bit keys to non-null pointers. Not thread safe. A zeroed one is empty. With an arena it lives
// there; with nullptr it lives on the heap and needs map_free.
#pragma once

#include "base/arena.h"

#include <stdint.h>

struct map_entry {
    uint64_t key;
    void *value;
};

struct map {
    struct map_entry *entries;
    uint32_t count, capacity;
};

void *map_get(const struct map *map, uint64_t key);
bool map_put(struct arena *arena, struct map *map, uint64_t key, void *value); // false when memory runs out
void *map_remove(struct map *map, uint64_t key);                               // returns what was there
void map_free(struct map *map);

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed);

// The map must not change meanwhile.
#define map_each(entry, map)                                                                                           \
    for (struct map_entry *entry = (map)->entries; entry && entry < (map)->entries + (map)->capacity; entry++)         \
        if (entry->value)
