// Files and programs, for code that may simply end when something fails.
#pragma once

#include "base/array.h"

// Prints the message and exits with status 2.
[[noreturn]] void fail(const char *format, ...) PRINTF_LIKE(1, 2);
extern const char *fail_place; // put before each message; may be nullptr

#define STATUS_SKIPPED 77
void count_skip(const char *test, const char *reason); // in the file that VKSAN_SKIP_LOG names

// Memory that lasts as long as the process. Not thread safe.
extern struct arena lasting;
void *lasting_alloc(size_t count, size_t size);
char *lasting_printf(const char *format, ...) PRINTF_LIKE(1, 2);
#define lasting_new(type, count) ((type *)lasting_alloc(count, sizeof(type)))

// For array_push and array_each.
struct names {
    const char **items;
    uint32_t count, capacity;
};

// The bytes are lasting and end with an extra zero. nullptr if the file cannot be opened. `size` may be nullptr.
char *read_whole_file(const char *path, size_t *size);
void write_whole_file(const char *path, const void *bytes, size_t size);
extern const char *scratch_parent; // at first build/scratch
char *make_scratch_folder();
void remove_folder(const char *path);

// Runs a program in `folder` with its output in the file `log` there. True if its status is 0.
bool run_program(const char *folder, const char *log, const char *const *arguments);
