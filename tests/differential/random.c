#include "tests/differential/program.h"

uint32_t random_word(uint64_t *state)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*state ^ *state >> 29) * 0xBF58476D1CE4E5B9u >> 32);
}

uint32_t random_between(uint64_t *state, uint32_t low, uint32_t high)
{
    return low + random_word(state) % (high - low + 1);
}

bool random_one_in(uint64_t *state, uint32_t count)
{
    return random_word(state) % count == 0;
}

uint32_t random_edge(uint64_t *state)
{
    static const uint32_t edges[] = {0, 0, 0, 0x80000000, 0x40000000, 0x10000000, 0x8000, 0x10000, 0x100};
    uint32_t kind = random_between(state, 0, 9);
    if (kind < 7)
        return kind < 6 ? random_between(state, 0, kind < 3 ? 7 : 33) : random_word(state);
    uint32_t edge = edges[random_word(state) % COUNT_OF(edges)];
    return edge + random_between(state, 0, 4) - 3;
}
