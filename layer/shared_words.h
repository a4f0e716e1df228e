// Words that running shaders also use. They may lie behind a bus, where an atomic exchange locks the bus or faults.
#pragma once

#include <stdint.h>

static inline uint32_t shared_load(const uint32_t *word)
{
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

// A full fence also empties write-combining buffers, so whatever the new value leads to is there first.
static inline void shared_publish(uint32_t *word, uint32_t value)
{
    __sync_synchronize();
    __atomic_store_n(word, value, __ATOMIC_RELEASE);
    __sync_synchronize();
}

static inline void store_address(uint32_t *words, uint64_t address)
{
    words[0] = (uint32_t)address;
    words[1] = (uint32_t)(address >> 32);
}
