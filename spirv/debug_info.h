// Where a module's instructions came from, by OpLine or NonSemantic.Shader.DebugInfo. Not thread safe.
#pragma once

#include "base/arena.h"
#include "base/finding.h"
#include "base/span.h"

// Keeps nothing of `words`. nullptr if the module is malformed or memory runs out.
struct spv_debug_info *spv_debug_info_read(const uint32_t *words, size_t word_count);
void spv_debug_info_free(struct spv_debug_info *info); // with every string that it gave out

// `instruction` counts from 0 in the words. What is not known is nullptr or 0, and `text` always is.
struct source_location spv_debug_locate(const struct spv_debug_info *info, uint32_t instruction);

// The instruction in readable assembly, cut short if it is very long. nullptr if it cannot be shown.
const char *spv_debug_disassemble(struct spv_debug_info *info, uint32_t instruction, struct arena *arena);

// The source files that the module names, from 0 until the result is nullptr.
const char *spv_debug_file(const struct spv_debug_info *info, uint32_t index);

// A line of the embedded source, as #line directives number it. `bytes` is nullptr if there is no such line or if two
// different ones claim its number.
struct span spv_debug_line(const struct spv_debug_info *info, const char *file, uint32_t line);
bool spv_debug_embeds(const struct spv_debug_info *info, const char *file);

// The same for the text of a file that the caller has read.
struct span spv_source_line(struct span source, const char *file, uint32_t line);
