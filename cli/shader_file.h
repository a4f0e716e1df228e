// The input and output of the subcommands that work on one shader. On failure these print the cause.
#pragma once

#include "cli/cli.h"
#include "spirv/module.h"

#define ENTRY_OPTIONS                                                                                                  \
    {"stage", 0, "STAGE", "Choose an entry point by stage: vs, fs, cs, vertex, closest-hit, ..."},                     \
        {"entry", 0, "NAME", "Choose an entry point by name"}

#define OPTIMIZE_OPTION {"optimize", 'O', nullptr, "Run the passes of vksan opt first"}

struct shader_file {
    const char *name; // for messages
    uint32_t *words;  // as in the file, until shader_file_rewrite
    size_t word_count;
    bool is_rewritten;
    struct spv_module module;
};

// Reads the first operand: SPIR-V or assembly, from a file or "-". Close the file whether or not that succeeds.
bool shader_file_open(struct shader_file *file, const struct arguments *arguments);
void shader_file_close(struct shader_file *file);

// spv_try on the module.
bool shader_file_try(struct shader_file *file, void (*work)(struct spv_module *m, void *context), void *context);
// Makes `words` of the module as it is now.
bool shader_file_rewrite(struct shader_file *file);
// Makes the module anew from `words`, if they were rewritten.
bool shader_file_reread(struct shader_file *file);
// Runs these passes, then rewrites.
bool shader_file_optimize(struct shader_file *file, uint32_t passes);
// To --output, or to stdout unless that is a terminal. Gives the exit status.
int write_words(const struct arguments *arguments, const uint32_t *words, size_t count);

// The one entry point that --stage and --entry leave. Gives the exit status.
int choose_entry(struct shader_file *file, const struct arguments *arguments, struct spv_inst **entry);
// If either option is given, cuts the module down to what that entry point reaches. Gives the exit status.
int keep_chosen_entry(struct shader_file *file, const struct arguments *arguments);
