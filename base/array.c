#include "base/array.h"

#include <string.h>

bool array_grow(struct arena *arena, void *items_pointer, uint32_t *capacity, size_t needed, size_t item_size)
{
    size_t grown = MAX(MAX(needed, (size_t)*capacity * 2), 4);
    if (grown > UINT32_MAX)
        grown = SIZE_MAX / item_size; // let the allocator refuse it, so that an arena's escape is taken

    void *old, *items;
    memcpy(&old, items_pointer, sizeof(old));
    items = arena ? arena_alloc(arena, grown, item_size) : realloc(old, grown * item_size);
    if (!items)
        return false;
    if (arena && old)
        memcpy(items, old, *capacity * item_size);
    memcpy(items_pointer, &items, sizeof(items));
    *capacity = (uint32_t)grown;
    return true;
}
