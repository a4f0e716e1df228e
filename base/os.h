// Every call to the operating system. os_posix.c and os_windows.c implement it. All of it is thread safe. Paths and
// environment values are UTF-8. A function that returns false or nullptr leaves the cause in errno.
#pragma once

#include "base/text.h"

#include <stdint.h>

#ifdef _WIN32
#define OS_PATH_LIST_SEPARATOR ';'
#else
#define OS_PATH_LIST_SEPARATOR ':'
#endif

// Locks. A zeroed one is ready for use, none needs destroying, and none is recursive.
struct os_mutex {
    uint64_t opaque[6];
};

struct os_rwlock {
    uint64_t opaque[7];
};

struct os_condition {
    uint64_t opaque[6];
};

struct os_once {
    uint64_t opaque;
};

void os_lock(struct os_mutex *mutex);
bool os_try_lock(struct os_mutex *mutex);
void os_unlock(struct os_mutex *mutex);
void os_read_lock(struct os_rwlock *lock);
void os_read_unlock(struct os_rwlock *lock);
void os_write_lock(struct os_rwlock *lock);
void os_write_unlock(struct os_rwlock *lock);
// False if the time ran out. It may also wake for no reason.
bool os_wait(struct os_condition *condition, struct os_mutex *mutex, uint32_t milliseconds);
void os_wake_all(struct os_condition *condition);
void os_once(struct os_once *once, void (*function)(void));

// The thread takes none of the process's asynchronous signals. Joining frees it.
struct os_thread *os_thread_start(void (*function)(void *argument), void *argument);
void os_thread_join(struct os_thread *thread);

uint64_t os_nanoseconds(); // monotonic
void os_sleep(uint32_t milliseconds);
uint32_t os_process_id();
void os_debugger_trap();
// Copies as much of the bytes as can be read, up to the first page that cannot. False if that is none.
bool os_copy_readable(void *to, const void *from, size_t size);

// nullptr if the variable is unset or empty.
char *os_environment(struct arena *arena, const char *name);
char **os_environment_names(struct arena *arena); // ends with nullptr

enum os_file_kind {
    OS_MISSING,
    OS_REGULAR_FILE,
    OS_DIRECTORY,
    OS_SPECIAL_FILE,
};

enum os_file_kind os_file_kind(const char *path);
// Appends the file to `contents`, whose bytes are aligned for any type. nullptr reads stdin. EFBIG past `limit` bytes.
bool os_read_file(const char *path, size_t limit, struct text *contents);
bool os_write_file(const char *path, const void *bytes, size_t size);   // nullptr writes to stdout
bool os_replace_file(const char *path, const void *bytes, size_t size); // no reader ever sees half of it
bool os_append_file(const char *path, const void *bytes, size_t size);  // in one piece, whoever else appends
bool os_remove_file(const char *path);
bool os_make_directories(const char *path);
bool os_path_is_absolute(const char *path);
char *os_absolute_path(struct arena *arena, const char *path); // the file need not exist
// The vk_layer_settings.txt that vkconfig has put in force, if there is one.
char *os_override_settings_path(struct arena *arena);

void os_write_stderr(const char *bytes, size_t size);
bool os_stderr_is_terminal();
bool os_stdout_is_terminal();

// The rest is for the command line tool, and expects a single thread.

char **os_arguments(struct arena *arena, char **argv);        // main's arguments as UTF-8
bool os_set_environment(const char *name, const char *value); // nullptr unsets
char *os_executable_path(struct arena *arena);
char *os_make_temporary_file(struct arena *arena); // empty, and this user's alone

// Runs a program from the PATH on this process's streams and environment, passes signals on to it, and waits for it.
// `status` is its exit status, or 128 plus the signal that killed it. False if it could not be started.
bool os_run(char *const *arguments, int *status);
// After os_run: whether the program's descendants still run after that long. False too once a signal has asked to stop.
bool os_descendants_outlast(uint32_t milliseconds);
bool os_process_exists(uint32_t process_id);

// A library stays loaded. On failure, `error` is the system's explanation.
void *os_load_library(struct arena *arena, const char *path, const char **error);
void (*os_library_function(void *library, const char *name))(void);
