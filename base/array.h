// Typed growable arrays. A zeroed one is empty. With an arena they live in it; with nullptr they live on the heap and
// need array_free.
#pragma once

#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

bool array_grow(struct arena *arena, void *items_pointer, uint32_t *capacity, size_t needed, size_t item_size);

// Both are false, and change nothing, when memory runs out.
#define array_reserve(arena, array, needed)                                                                            \
    ((needed) <= (array)->capacity ||                                                                                  \
     array_grow(arena, &(array)->items, &(array)->capacity, needed, sizeof(typeof(*(array)->items))))
#define array_push(arena, array, ...)                                                                                  \
    array_pushed(array_reserve(arena, array, (size_t)(array)->count + 1) &&                                            \
                 ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

#define array_last(array) ((array)->items[(array)->count - 1])
#define array_pop(array) ((array)->items[--(array)->count])
#define array_free(array) (free((array)->items), (array)->items = nullptr, (array)->count = (array)->capacity = 0)

// `item` points at each element in turn. The array must not grow meanwhile.
#define array_each(item, array)                                                                                        \
    for (typeof(&*(array)->items) item = (array)->items; item && item < (array)->items + (array)->count; item++)

// Lets a caller whose arena escapes on failure ignore the result without a warning.
static inline bool array_pushed(bool succeeded)
{
    return succeeded;
}
