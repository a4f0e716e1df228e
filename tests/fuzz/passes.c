// The input is SPIR-V, for all tools but the instrumenter: the printer, debug information, reflection and the passes.
#include "tests/fuzz/support/modules.h"

#include "cli/reflection.h"
#include "spirv/debug_info.h"
#include "spirv/passes/passes.h"

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    return mutate_module(bytes, size, room, seed);
}

static void locate(struct words words, uint32_t choice)
{
    struct arena arena = {};
    struct spv_debug_info *info = spv_debug_info_read(words.items, words.count);
    for (uint32_t i = choice % 16; info && i < words.count / 3; i += 16) {
        struct source_location source = spv_debug_locate(info, i);
        if (source.file)
            spv_debug_line(info, source.file, source.line);
        spv_debug_disassemble(info, i, &arena);
    }
    spv_debug_info_free(info);
    arena_free(&arena);
}

static void reflect(struct spv_module *m, void *root)
{
    reflect_module(m, root);
}

static void optimize(struct spv_module *m, void *context)
{
    uint32_t choice = *(const uint32_t *)context;
    if (choice & 1 && m->sections[SPV_ENTRY_POINTS].last)
        spv_extract_entry(m, m->sections[SPV_ENTRY_POINTS].last);
    spv_optimize(m, choice & 2 ? SPV_ALL_PASSES : choice >> 2 & SPV_ALL_PASSES);
    size_t count;
    free(spv_write(m, &count));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct words words = input_words(bytes, size);
    uint32_t choice = (uint32_t)hash_bytes(bytes, size, 0);
    json_t *root = json_object();
    with_module(words, optimize, &choice);
    if (choice >> 16 & 1)
        with_module(words, reflect, root);
    else if (choice >> 17 & 1)
        locate(words, choice);
    else
        require_printable(words);
    json_decref(root);
    return 0;
}
