// Finds the source lines that a finding points at, in the module or on disk. Not thread safe. A zeroed one is ready.
#pragma once

#include "base/finding.h"
#include "base/settings.h"

// Findings come in runs from one shader, so the last one's debug information is kept.
struct source_finder {
    struct spv_debug_info *debug_info;
    uint64_t hash;
    size_t word_count;
};

// Fills in `source`, `other.source` and `shader.disassembly`, as far as they can be known. Strings go to `arena`.
void source_resolve(struct source_finder *finder, const struct string_list *source_dirs, struct finding *finding,
                    struct arena *arena);
void source_finder_free(struct source_finder *finder);
