// For the targets that work on SPIR-V.
#pragma once

#include "spirv/module.h"
#include "tests/fuzz/support/fuzz.h"

struct words {
    uint32_t *items;
    size_t count;
};

static inline struct words input_words(const uint8_t *bytes, size_t size)
{
    return (struct words){(uint32_t *)bytes, size / sizeof(uint32_t)}; // libFuzzer's copy is from malloc
}

// Reads a new module, does `work` if that is not nullptr, and frees it. False if either failed.
bool with_module(struct words words, void (*work)(struct spv_module *m, void *context), void *context);
// If the words can be read, both forms of assembly can be printed, and the raw one gives these words back.
void require_printable(struct words words);

// For LLVMFuzzerCustomMutator. Changes whole operands and instructions, as most changes to bytes break the framing.
size_t mutate_module(uint8_t *bytes, size_t size, size_t room, unsigned seed);
