#ifndef _WIN32
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#endif

#include "base/os.h"

#ifndef _WIN32

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// The static initializers of these types are all zeroes on Linux.
static_assert(sizeof(pthread_mutex_t) <= sizeof(struct os_mutex), "a mutex must fit");
static_assert(sizeof(pthread_rwlock_t) <= sizeof(struct os_rwlock), "a lock must fit");
static_assert(sizeof(pthread_cond_t) <= sizeof(struct os_condition), "a condition must fit");
static_assert(sizeof(pthread_once_t) <= sizeof(struct os_once), "a once flag must fit");

void os_lock(struct os_mutex *mutex)
{
    pthread_mutex_lock((pthread_mutex_t *)mutex);
}

bool os_try_lock(struct os_mutex *mutex)
{
    return pthread_mutex_trylock((pthread_mutex_t *)mutex) == 0;
}

void os_unlock(struct os_mutex *mutex)
{
    pthread_mutex_unlock((pthread_mutex_t *)mutex);
}

void os_read_lock(struct os_rwlock *lock)
{
    pthread_rwlock_rdlock((pthread_rwlock_t *)lock);
}

void os_read_unlock(struct os_rwlock *lock)
{
    pthread_rwlock_unlock((pthread_rwlock_t *)lock);
}

void os_write_lock(struct os_rwlock *lock)
{
    pthread_rwlock_wrlock((pthread_rwlock_t *)lock);
}

void os_write_unlock(struct os_rwlock *lock)
{
    pthread_rwlock_unlock((pthread_rwlock_t *)lock);
}

static struct timespec timespec_of(uint64_t nanoseconds)
{
    return (struct timespec){(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
}

static uint64_t deadline_after(uint32_t milliseconds)
{
    return os_nanoseconds() + (uint64_t)milliseconds * 1000000;
}

bool os_wait(struct os_condition *condition, struct os_mutex *mutex, uint32_t milliseconds)
{
    struct timespec deadline = timespec_of(deadline_after(milliseconds));
    return pthread_cond_clockwait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex, CLOCK_MONOTONIC, &deadline) !=
           ETIMEDOUT;
}

void os_wake_all(struct os_condition *condition)
{
    pthread_cond_broadcast((pthread_cond_t *)condition);
}

void os_once(struct os_once *once, void (*function)(void))
{
    pthread_once((pthread_once_t *)once, function);
}

struct os_thread {
    pthread_t handle;
    void (*function)(void *);
    void *argument;
};

static void *thread_main(void *context)
{
    struct os_thread *thread = context;
    thread->function(thread->argument);
    return nullptr;
}

struct os_thread *os_thread_start(void (*function)(void *argument), void *argument)
{
    struct os_thread *thread = malloc(sizeof(*thread));
    if (!thread)
        return nullptr;
    *thread = (struct os_thread){.function = function, .argument = argument};

    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGTRAP);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&thread->handle, nullptr, thread_main, thread);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (error) {
        free(thread);
        errno = error;
        return nullptr;
    }
    return thread;
}

void os_thread_join(struct os_thread *thread)
{
    pthread_join(thread->handle, nullptr);
    free(thread);
}

uint64_t os_nanoseconds()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void os_sleep(uint32_t milliseconds)
{
    struct timespec deadline = timespec_of(deadline_after(milliseconds));
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, nullptr) == EINTR)
        continue;
}

uint32_t os_process_id()
{
    return (uint32_t)getpid();
}

// The kernel reads for us, and answers a bad page with an error.
bool os_copy_readable(void *to, const void *from, size_t size)
{
    enum {
        PIECE = 4096 // no page is smaller, and no pipe
    };
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    size_t done = 0;
    while (done < size) {
        const char *at = (const char *)from + done;
        long piece = (long)MIN(size - done, PIECE - (uintptr_t)at % PIECE);
        if (syscall(SYS_write, ends[1], at, piece) != piece || read(ends[0], (char *)to + done, piece) != piece)
            break;
        done += piece;
    }
    close(ends[0]);
    close(ends[1]);
    return done > 0;
}

void os_debugger_trap()
{
    (void)raise(SIGTRAP);
}

char *os_environment(struct arena *arena, const char *name)
{
    const char *value = secure_getenv(name);
    return value && *value ? arena_string(arena, value) : nullptr;
}

char **os_environment_names(struct arena *arena)
{
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **names = arena_new(arena, char *, count + 1);
    for (size_t i = 0; names && i < count; i++)
        names[i] = arena_printf(arena, "%.*s", (int)strcspn(environ[i], "="), environ[i]);
    return names;
}

enum os_file_kind os_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return OS_MISSING;
    return S_ISREG(status.st_mode) ? OS_REGULAR_FILE : S_ISDIR(status.st_mode) ? OS_DIRECTORY : OS_SPECIAL_FILE;
}

// Keeps the first cause of failure in errno.
static bool close_after(int file, bool succeeded)
{
    int error = errno;
    bool closed = close(file) == 0;
    if (!succeeded)
        errno = error;
    return succeeded && closed;
}

static bool read_all(int file, size_t limit, struct text *contents)
{
    struct stat status;
    bool is_too_large = fstat(file, &status) == 0 && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit;
    char chunk[16384];
    for (size_t total = 0; !is_too_large && !contents->failed;) {
        ssize_t count = read(file, chunk, sizeof(chunk));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return count == 0;
        text_append(contents, chunk, (size_t)count);
        total += (size_t)count;
        is_too_large = total > limit;
    }
    errno = is_too_large ? EFBIG : ENOMEM;
    return false;
}

bool os_read_file(const char *path, size_t limit, struct text *contents)
{
    if (!path)
        return read_all(STDIN_FILENO, limit, contents);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, read_all(file, limit, contents));
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno == EAGAIN)
            os_sleep(1);
        else if (count < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(count, 0);
    }
    return true;
}

static bool open_and_write(const char *path, int flags, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
    return file >= 0 && close_after(file, write_all(file, bytes, size));
}

bool os_write_file(const char *path, const void *bytes, size_t size)
{
    return path ? open_and_write(path, O_TRUNC, bytes, size) : write_all(STDOUT_FILENO, bytes, size);
}

bool os_append_file(const char *path, const void *bytes, size_t size)
{
    return open_and_write(path, O_APPEND, bytes, size);
}

bool os_replace_file(const char *path, const void *bytes, size_t size)
{
    static atomic_uint serial;
    struct text draft = {};
    text_printf(&draft, "%s.%u-%u.tmp", path, os_process_id(), serial++);
    bool replaced = !draft.failed && open_and_write(draft.bytes, O_EXCL, bytes, size) && rename(draft.bytes, path) == 0;
    int error = errno;
    if (!replaced && !draft.failed)
        unlink(draft.bytes);
    text_free(&draft);
    errno = error;
    return replaced;
}

bool os_remove_file(const char *path)
{
    return unlink(path) == 0;
}

bool os_make_directories(const char *path)
{
    char *parent = strdup(path);
    if (!parent)
        return false;
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777);
        *slash = '/';
    }
    free(parent);
    return mkdir(path, 0777) == 0 || (errno == EEXIST && os_file_kind(path) == OS_DIRECTORY);
}

bool os_path_is_absolute(const char *path)
{
    return path[0] == '/';
}

char *os_absolute_path(struct arena *arena, const char *path)
{
    if (os_path_is_absolute(path))
        return arena_string(arena, path);
    char *directory = getcwd(nullptr, 0);
    char *absolute = directory ? arena_printf(arena, "%s/%s", directory[1] ? directory : "", path) : nullptr;
    free(directory);
    return absolute;
}

char *os_override_settings_path(struct arena *arena)
{
    const char *data = os_environment(arena, "XDG_DATA_HOME"), *home = os_environment(arena, "HOME");
    if (!data && !home)
        return nullptr;
    char *path = arena_printf(arena, "%s%s/vulkan/settings.d/vk_layer_settings.txt", data ? data : home,
                              data ? "" : "/.local/share");
    return path && os_file_kind(path) == OS_REGULAR_FILE ? path : nullptr;
}

void os_write_stderr(const char *bytes, size_t size)
{
    write_all(STDERR_FILENO, bytes, size);
}

bool os_stderr_is_terminal()
{
    return isatty(STDERR_FILENO);
}

bool os_stdout_is_terminal()
{
    return isatty(STDOUT_FILENO);
}

char **os_arguments(struct arena *, char **argv)
{
    return argv;
}

bool os_set_environment(const char *name, const char *value)
{
    return (value ? setenv(name, value, 1) : unsetenv(name)) == 0;
}

char *os_executable_path(struct arena *arena)
{
    char *real = realpath("/proc/self/exe", nullptr), *path = arena_string(arena, real);
    free(real);
    return path;
}

char *os_make_temporary_file(struct arena *arena)
{
    const char *directory = os_environment(arena, "TMPDIR");
    char *pattern = arena_printf(arena, "%s/vksan-XXXXXX", directory ? directory : "/tmp");
    char *path = pattern ? os_absolute_path(arena, pattern) : nullptr;
    int file = path ? mkstemp(path) : -1;
    return file >= 0 && close(file) == 0 ? path : nullptr;
}

static sigset_t watched_signals()
{
    static const int numbers[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaddset(&signals, numbers[i]);
    return signals;
}

// A failed exec reports its errno through a pipe that a successful one closes.
static pid_t start_child(char *const *arguments, const sigset_t *mask)
{
    int ends[2], error = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // the one signal that cannot be passed on
        sigprocmask(SIG_SETMASK, mask, nullptr);
        execvp(arguments[0], arguments);
        error = errno;
        write_all(ends[1], (const char *)&error, sizeof(error));
        _exit(127);
    }
    error = child < 0 ? errno : 0;
    close(ends[1]);
    if (child > 0 && read(ends[0], &error, sizeof(error)) > 0)
        waitpid(child, nullptr, 0);
    close(ends[0]);
    errno = error;
    return error ? -1 : child;
}

bool os_run(char *const *arguments, int *status)
{
    sigset_t signals = watched_signals(), before;
    (void)signal(SIGCHLD, SIG_DFL); // if it were ignored, no child could be waited for
    sigprocmask(SIG_BLOCK, &signals, &before);
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    pid_t child = start_child(arguments, &before);
    if (child < 0)
        return false;
    for (;;) {
        int result;
        for (pid_t ended; (ended = waitpid(-1, &result, WNOHANG)) > 0;) {
            if (ended == child) {
                *status = WIFSIGNALED(result) ? 128 + WTERMSIG(result) : WEXITSTATUS(result);
                return true;
            }
        }
        // The terminal signals the whole group, so the child already has what the kernel sent.
        siginfo_t info;
        int number = sigwaitinfo(&signals, &info);
        bool child_has_it = (number == SIGINT || number == SIGQUIT) && info.si_code == SI_KERNEL;
        if (number > 0 && number != SIGCHLD && !child_has_it)
            kill(child, number);
    }
}

bool os_descendants_outlast(uint32_t milliseconds)
{
    sigset_t signals = watched_signals();
    for (uint64_t deadline = deadline_after(milliseconds);;) {
        pid_t ended = waitpid(-1, nullptr, WNOHANG);
        uint64_t now = os_nanoseconds();
        if (ended < 0 || now >= deadline)
            return ended >= 0;
        struct timespec left = timespec_of(deadline - now);
        int number = ended ? SIGCHLD : sigtimedwait(&signals, nullptr, &left);
        if (number > 0 && number != SIGCHLD)
            return false;
    }
}

bool os_process_exists(uint32_t process_id)
{
    return (pid_t)process_id > 0 && kill((pid_t)process_id, 0) == 0;
}

void *os_load_library(struct arena *arena, const char *path, const char **error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        *error = arena_string(arena, dlerror());
    return library;
}

void (*os_library_function(void *library, const char *name))(void)
{
    return (void (*)(void))dlsym(library, name);
}

#endif
