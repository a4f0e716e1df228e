#include "base/arena.h"

#include <stdckdint.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// AddressSanitizer sees an overrun only if each block is a chunk of its own.
#ifndef LARGEST_CHUNK
#define LARGEST_CHUNK (1 << 20)
#endif

enum {
    ALIGNMENT = 8,
    FIRST_CHUNK = 512,
};

struct arena_chunk {
    struct arena_chunk *older;
    size_t size;
    char bytes[];
};

static void *out_of_memory(struct arena *arena)
{
    arena->has_failed = true;
    if (arena->escape)
        longjmp(*arena->escape, 1);
    return nullptr;
}

static void *reserve(struct arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (ckd_mul(&bytes, count, size) || bytes > SIZE_MAX / 2)
        return out_of_memory(arena);
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);

    if (!arena->chunks || bytes > (size_t)(arena->end - arena->next)) {
        size_t chunk_size = MAX(bytes, MIN(MAX(arena->size, FIRST_CHUNK), LARGEST_CHUNK));
        struct arena_chunk *chunk = malloc(sizeof(*chunk) + chunk_size);
        if (!chunk)
            return out_of_memory(arena);
        chunk->older = arena->chunks;
        chunk->size = chunk_size;
        arena->chunks = chunk;
        arena->size += chunk_size;
        arena->next = chunk->bytes;
        arena->end = chunk->bytes + chunk_size;
    }
    arena->next += bytes;
    return arena->next - bytes;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    void *memory = reserve(arena, count, size);
    return memory ? memset(memory, 0, count * size) : nullptr;
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size)
{
    void *memory = reserve(arena, count, size);
    return memory && count ? memcpy(memory, items, count * size) : memory;
}

char *arena_string(struct arena *arena, const char *string)
{
    return string ? arena_copy(arena, string, strlen(string) + 1, 1) : nullptr;
}

char *arena_vprintf(struct arena *arena, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    char *string = length < 0 ? out_of_memory(arena) : reserve(arena, (size_t)length + 1, 1);
    if (string)
        vsnprintf(string, (size_t)length + 1, format, values);
    return string;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *string = arena_vprintf(arena, format, values);
    va_end(values);
    return string;
}

static void free_chunks(struct arena_chunk *chunk)
{
    while (chunk) {
        struct arena_chunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

void arena_reset(struct arena *arena)
{
    if (!arena->chunks)
        return;
    free_chunks(arena->chunks->older);
    arena->chunks->older = nullptr;
    arena->next = arena->chunks->bytes;
    arena->size = arena->chunks->size;
}

void arena_free(struct arena *arena)
{
    free_chunks(arena->chunks);
    *arena = (struct arena){.escape = arena->escape};
}
