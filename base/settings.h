// The table of settings. The layer, the command line, --help, the manifest and the reference page are made from it.
#pragma once

#include "base/arena.h"
#include "base/checks.h"
#include "base/span.h"
#include "base/text.h"

#define LAYER_NAME "VK_LAYER_VKSAN_sanitizer"
#define SETTINGS_KEY_PREFIX "vksan_sanitizer."
#define LAYER_DESCRIPTION "Finds memory errors and undefined behaviour in shaders"

// X(name, type, default, label, description)
#define SETTINGS(X)                                                                                                    \
    X(checks, CHECKS, "default", "Checks", "Check names, `default` or `all`; `-name` removes one")                     \
    X(report_file, SAVE_FILE, "", "Report file", "Append findings here as JSON Lines; `%p` is the process id")         \
    X(log_file, SAVE_FILE, "", "Log file", "Append text here, or to `stderr`, and not to debug messengers")            \
    X(on_error, ON_ERROR, "continue", "On error", "What to do once an error is reported")                              \
    X(suppressions, LOAD_FILE, "", "Suppressions", "File of `check:glob` lines that name findings to hide")            \
    X(shaders, LIST, "", "Shaders", "Check only shaders whose name, hash or source file matches; `-glob` excludes")    \
    X(dump_dir, SAVE_FOLDER, "", "Dump folder", "Write each shader here as `HASH.spv`")                                \
    X(replace_dir, LOAD_FOLDER, "", "Replace folder", "Run `HASH.il` or `HASH.spv` from here in a shader's place")     \
    X(source_dirs, LIST, "", "Source folders", "Where to look for source files that a shader names but lacks")         \
    X(color, COLOR, "auto", "Colour", "Colour the text on stderr; `auto` does on a terminal without `NO_COLOR`")       \
    X(printf_buffer_size, BYTES, "33554432", "Printf buffer", "Room for printf output between two read-backs")         \
    X(loop_limit, COUNT, "16777216", "Loop limit", "Iterations after which `runaway-loop` ends a loop")

enum on_error {
    ON_ERROR_CONTINUE,
    ON_ERROR_ABORT,
    ON_ERROR_BREAK,
};

enum color {
    COLOR_AUTO,
    COLOR_ALWAYS,
    COLOR_NEVER,
};

struct string_list {
    const char **items;
    uint32_t count;
};

// Strings live in `arena`; a path that is not set is nullptr. Safe to read from many threads.
struct settings {
    check_set checks;
    const char *report_file, *log_file;
    uint32_t on_error; // enum on_error
    const char *suppressions;
    struct string_list shaders;
    const char *dump_dir, *replace_dir;
    struct string_list source_dirs;
    uint32_t color; // enum color
    uint32_t printf_buffer_size, loop_limit;

    struct text warnings; // a line for each key or value that was refused
    struct arena arena;
};

enum setting_type {
    SETTING_CHECKS,
    SETTING_ON_ERROR,
    SETTING_COLOR,
    SETTING_LIST,
    SETTING_BYTES,
    SETTING_COUNT,
    SETTING_LOAD_FILE, // paths come last
    SETTING_SAVE_FILE,
    SETTING_LOAD_FOLDER,
    SETTING_SAVE_FOLDER,
};

struct setting {
    const char *name;
    enum setting_type type;
    const char *default_value, *label, *description;
    size_t offset; // in struct settings
};

enum {
#define X(name, ...) SETTING_INDEX_##name,
    SETTINGS(X)
#undef X
    SETTING_TABLE_SIZE
};

extern const struct setting setting_table[SETTING_TABLE_SIZE];

struct setting_range {
    uint32_t min, max;
};

const struct setting *setting_find(const char *name); // in any case, with `-` or `_`; nullptr if unknown
const char *const *
setting_choices(const struct setting *setting); // ends with nullptr; nullptr unless it is one of a few
struct setting_range setting_range(const struct setting *setting); // of a number
bool setting_is_path(const struct setting *setting);
// "VK_VKSAN_SANITIZER_CHECKS", the variable that `prefix` "VKSAN_SANITIZER_" gives for `checks`.
char *setting_variable(struct arena *arena, const struct setting *setting, const char *prefix);

const char *settings_file_path(struct arena *arena); // the vk_layer_settings.txt in force; nullptr if there is none
enum check check_find(struct span name);             // CHECK_COUNT if unknown

void settings_init(struct settings *settings); // to the defaults
void settings_free(struct settings *settings);

// Each of these overrides what was set before. An empty value changes nothing. What is refused adds a line to
// `warnings` that names `source`, and gives false.
bool settings_set(struct settings *settings, const char *name, const char *value, const char *source);
void settings_read_text(struct settings *settings, const char *bytes, size_t size, const char *path);
void settings_read_file(struct settings *settings);
void settings_read_environment(struct settings *settings);
