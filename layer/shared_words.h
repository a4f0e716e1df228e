// Words that running shaders also use. They may lie behind a bus, where an atomic exchange locks the bus or faults.
#pragma once

#include <stdint.h>

static inline uint32_t shared_load(const uint32_t *word)
{
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

static inline void shared_store(uint32_t *word, uint32_t value)
{
    __atomic_store_n(word, value, __ATOMIC_RELAXED);
}

// A full fence also empties write-combining buffers.
static inline void shared_fence()
{
    __sync_synchronize();
}

// Whatever the new value leads to is there first.
static inline void shared_publish(uint32_t *word, uint32_t value)
{
    shared_fence();
    __atomic_store_n(word, value, __ATOMIC_RELEASE);
    shared_fence();
}

static inline void store_address(uint32_t *words, uint64_t address)
{
    words[0] = (uint32_t)address;
    words[1] = (uint32_t)(address >> 32);
}
