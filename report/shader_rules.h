// What the settings say about one shader: `shaders`, `suppressions`, `dump_dir` and `replace_dir`. Problems are queued
// as notices. Thread safe, but one shader_rules belongs to one thread.
//
//     words = shader_replacement(reporter, hash, &count) or the app's, once shader_dump has seen the app's
//     struct shader_rules rules = {reporter, words, count, hash, name};
//     if (!shader_is_selected(&rules)) target.checks = 0;
//     shader_apply_suppressions(&rules, &target);
//     instrument(words, count, &target, &result);
//     shader_rules_free(&rules);
#pragma once

#include "report/report.h"

struct shader_rules {
    struct reporter *reporter;
    const uint32_t *words;
    size_t word_count;
    uint64_t hash;
    const char *name;       // the module's debug name; may be nullptr
    const char *other_name; // the pipeline's; may be nullptr

    struct spv_debug_info *debug_info; // read on demand
    bool has_read_debug_info;
};

// The hash by which users know a shader: that of the app's words, even once they are replaced.
uint64_t shader_hash(const uint32_t *words, size_t word_count);

// Both do nothing unless their setting is given. The replacement is from malloc; nullptr if there is none.
void shader_dump(struct reporter *reporter, uint64_t hash, const uint32_t *words, size_t word_count);
uint32_t *shader_replacement(struct reporter *reporter, uint64_t hash, size_t *word_count);

bool shader_is_selected(struct shader_rules *rules);
// Sets the target's `is_suppressed` and `context` if there are suppressions. `rules` must outlive that use.
void shader_apply_suppressions(struct shader_rules *rules, struct target *target);
void shader_rules_free(struct shader_rules *rules);
