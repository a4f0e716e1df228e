// What a program must do under the layer: the faults that it makes and the memory that it leaves.
#pragma once

#include "tests/differential/program.h"

enum {
    SLOT_WORDS = SLOT_BYTES / 4,
    MEMORY_WORDS = SLOT_COUNT * SLOT_WORDS,
    INPUT_SLOT = 10,
    OUTPUT_SLOT,
    FIRST_REGION_BINDING = 2,
    MOST_FAULTS = 256,
    LONGEST_FITTED = 48,
    // Values that may be floats are ordinary ones, which no driver may alter in passing.
    VALUE_BASE = 0x40000000,
    VALUE_MASK = 0x00FFFFFF,
};

// As the shader declares it.
struct inputs {
    uint64_t addresses[2];
    uint32_t lanes[MOST_LANES][LANE_INPUTS];
    uint32_t chosen[MOST_CHOSEN];
    uint32_t lane_mask, gates;
};

// One dispatch.
struct test_case {
    struct inputs inputs;
    uint32_t ranges[SLOT_COUNT]; // of each descriptor, and of each buffer that is pointed at
    int32_t shifts[SLOT_COUNT];  // of a pointer from the start of its buffer
};

struct model_fault {
    const struct site *site;
    const char *check;
    uint32_t lane;
    const char *field; // of the finding, that holds `number`; an address counts from the start of the memory
    int64_t number, limit;
    int64_t unsigned_excess; // what `number` grows by if a negative index is read as unsigned
};

struct outcome {
    // It races, runs too long, or does what no specification settles. Nothing else here holds.
    bool is_unusable;
    struct model_fault faults[MOST_FAULTS];
    uint32_t fault_count;
    uint32_t memory[MEMORY_WORDS];
    // An access past a fixed array but inside its buffer goes ahead, and the driver decides what it touches there.
    bool is_unsettled[SLOT_COUNT];
    uint32_t largest_small_index[MOST_SITES]; // of a fitted array
};

const uint32_t *initial_memory(); // its first words are also the data of the push constants
void model_run(const struct program *program, const struct test_case *test_case, struct outcome *outcome);
