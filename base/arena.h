// A bump allocator whose blocks are all freed at once. Not thread safe. A zeroed struct is an empty arena.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_index, first_value) __attribute__((format(gnu_printf_or_printf, format_index, first_value)))
#ifdef __clang__
#define gnu_printf_or_printf printf
#else
#define gnu_printf_or_printf gnu_printf
#endif

struct arena {
    struct arena_chunk *chunks;
    char *next, *end;
    size_t size;
    jmp_buf *escape; // when set, running out of memory jumps here; otherwise allocation returns nullptr
    bool has_failed; // some allocation has, so a run of them needs only one test
};

// Zeroed memory, aligned for any scalar.
void *arena_alloc(struct arena *arena, size_t count, size_t size);
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size);
char *arena_string(struct arena *arena, const char *string); // nullptr gives nullptr
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(struct arena *arena, const char *format, va_list values) PRINTF_LIKE(2, 0);

// Empties the arena but keeps its newest, largest chunk for reuse.
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#define arena_new(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))
