#include "tests/rigged/meters.h"

#include "base/os.h"
#include "spirv/module.h"

#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

static thread_local uint32_t held;

static uint32_t locks_held()
{
    return held;
}

[[gnu::visibility("default")]] struct meters vksan_meters = {.locks_held = locks_held};

// A low priority runs after the layer's own destructors.
[[gnu::destructor(101)]] static void check_leaks()
{
    if (vksan_meters.checks_leaks && vksan_meters.blocks) {
        fprintf(stderr, "the layer leaked %ld bytes in %ld blocks\n", (long)vksan_meters.bytes,
                (long)vksan_meters.blocks);
        _exit(2);
    }
}

static bool fails()
{
    bool is_denied = vksan_meters.allocation_fails && vksan_meters.allocation_fails();
    if (is_denied)
        errno = ENOMEM;
    return is_denied;
}

// Relaxed, so that counting hides no race from ThreadSanitizer.
static void add(atomic_long *meter, long amount)
{
    atomic_fetch_add_explicit(meter, amount, memory_order_relaxed);
}

static void *count(void *block, long sign)
{
    if (block) {
        add(&vksan_meters.blocks, sign);
        add(&vksan_meters.bytes, sign * (long)malloc_usable_size(block));
    }
    return block;
}

#define ALLOCATOR(name, parameters, arguments)                                                                         \
    void *__real_##name parameters;                                                                                    \
    void *__wrap_##name parameters                                                                                     \
    {                                                                                                                  \
        return fails() ? nullptr : count(__real_##name arguments, 1);                                                  \
    }

ALLOCATOR(malloc, (size_t size), (size))
ALLOCATOR(calloc, (size_t items, size_t size), (items, size))
ALLOCATOR(strdup, (const char *string), (string))
ALLOCATOR(getcwd, (char *none, size_t size), (none, size))

void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void __real_os_lock(struct os_mutex *mutex);
void __real_os_unlock(struct os_mutex *mutex);
typeof(spv_read) __real_spv_read;

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? nullptr : count(__real_realloc(count(block, -1), size), 1);
}

void __wrap_free(void *block)
{
    __real_free(count(block, -1));
}

void __wrap_os_lock(struct os_mutex *mutex)
{
    __real_os_lock(mutex);
    add(&vksan_meters.locks_taken, 1);
    held++;
}

void __wrap_os_unlock(struct os_mutex *mutex)
{
    held--;
    __real_os_unlock(mutex);
}

void __wrap_spv_read(struct spv_module *m, const uint32_t *words, size_t word_count)
{
    add(&vksan_meters.modules_parsed, 1);
    add(&vksan_meters.parses_under_a_lock, held > 0);
    __real_spv_read(m, words, word_count);
}
