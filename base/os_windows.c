#include "base/os.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>

#include <errno.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    LONGEST_PATH = 32768,
};

void os_lock(struct os_mutex *mutex)
{
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

bool os_try_lock(struct os_mutex *mutex)
{
    return TryAcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void os_unlock(struct os_mutex *mutex)
{
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

void os_read_lock(struct os_rwlock *lock)
{
    AcquireSRWLockShared((SRWLOCK *)lock);
}

void os_read_unlock(struct os_rwlock *lock)
{
    ReleaseSRWLockShared((SRWLOCK *)lock);
}

void os_write_lock(struct os_rwlock *lock)
{
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

void os_write_unlock(struct os_rwlock *lock)
{
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

bool os_wait(struct os_condition *condition, struct os_mutex *mutex, uint32_t milliseconds)
{
    return SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, milliseconds, 0);
}

void os_wake_all(struct os_condition *condition)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}

void os_once(struct os_once *once, void (*function)(void))
{
    BOOL is_first = FALSE;
    if (InitOnceBeginInitialize((INIT_ONCE *)once, 0, &is_first, nullptr) && is_first) {
        function();
        InitOnceComplete((INIT_ONCE *)once, 0, nullptr);
    }
}

// Turns the last Windows error into errno, and passes `succeeded` through.
static bool checked(bool succeeded)
{
    if (succeeded)
        return true;
    DWORD error = GetLastError();
    errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND     ? ENOENT
            : error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION ? EACCES
            : error == ERROR_DISK_FULL                                         ? ENOSPC
            : error == ERROR_NOT_ENOUGH_MEMORY                                 ? ENOMEM
                                                                               : EIO;
    return false;
}

// Both pass nullptr through. Windows refuses a nullptr path, so callers need no test of their own.
static wchar_t *widen(struct arena *arena, const char *string)
{
    int count = string ? MultiByteToWideChar(CP_UTF8, 0, string, -1, nullptr, 0) : 0;
    wchar_t *wide = count ? arena_new(arena, wchar_t, (size_t)count) : nullptr;
    return wide && MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, count) ? wide : nullptr;
}

static char *narrow(struct arena *arena, const wchar_t *wide)
{
    int count = wide ? WideCharToMultiByte(CP_UTF8, 0, wide, -1, nullptr, 0, nullptr, nullptr) : 0;
    char *string = count ? arena_new(arena, char, (size_t)count) : nullptr;
    return string && WideCharToMultiByte(CP_UTF8, 0, wide, -1, string, count, nullptr, nullptr) ? string : nullptr;
}

struct os_thread {
    HANDLE handle;
    void (*function)(void *);
    void *argument;
};

static DWORD WINAPI thread_main(void *context)
{
    struct os_thread *thread = context;
    thread->function(thread->argument);
    return 0;
}

struct os_thread *os_thread_start(void (*function)(void *argument), void *argument)
{
    struct os_thread *thread = malloc(sizeof(*thread));
    if (!thread)
        return nullptr;
    *thread = (struct os_thread){.function = function, .argument = argument};
    thread->handle = CreateThread(nullptr, 0, thread_main, thread, 0, nullptr);
    if (checked(thread->handle != nullptr))
        return thread;
    free(thread);
    return nullptr;
}

void os_thread_join(struct os_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

uint64_t os_nanoseconds()
{
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    uint64_t ticks = (uint64_t)now.QuadPart, rate = (uint64_t)frequency.QuadPart;
    return ticks / rate * 1000000000 + ticks % rate * 1000000000 / rate;
}

void os_sleep(uint32_t milliseconds)
{
    Sleep(milliseconds);
}

uint32_t os_process_id()
{
    return GetCurrentProcessId();
}

bool os_copy_readable(void *to, const void *from, size_t size)
{
    size_t done = 0;
    while (done < size) {
        const char *at = (const char *)from + done;
        size_t piece = MIN(size - done, 4096 - (uintptr_t)at % 4096);
        if (!ReadProcessMemory(GetCurrentProcess(), at, (char *)to + done, piece, nullptr))
            break;
        done += piece;
    }
    return done > 0;
}

void os_debugger_trap()
{
    DebugBreak();
}

char *os_environment(struct arena *arena, const char *name)
{
    const wchar_t *wide_name = widen(arena, name);
    DWORD count = wide_name ? GetEnvironmentVariableW(wide_name, nullptr, 0) : 0;
    wchar_t *value = count > 1 ? arena_new(arena, wchar_t, count) : nullptr;
    return value && GetEnvironmentVariableW(wide_name, value, count) ? narrow(arena, value) : nullptr;
}

char **os_environment_names(struct arena *arena)
{
    wchar_t *block = GetEnvironmentStringsW();
    size_t count = 0;
    for (const wchar_t *entry = block; entry && *entry; entry += wcslen(entry) + 1)
        count++;
    char **names = arena_new(arena, char *, count + 1);
    const wchar_t *entry = block;
    for (size_t i = 0; names && i < count && (names[i] = narrow(arena, entry)); i++, entry += wcslen(entry) + 1)
        names[i][strcspn(names[i], "=")] = '\0';
    FreeEnvironmentStringsW(block);
    return names;
}

enum os_file_kind os_file_kind(const char *path)
{
    struct arena arena = {};
    DWORD attributes = GetFileAttributesW(widen(&arena, path));
    checked(attributes != INVALID_FILE_ATTRIBUTES);
    arena_free(&arena);
    return attributes == INVALID_FILE_ATTRIBUTES   ? OS_MISSING
           : attributes & FILE_ATTRIBUTE_DIRECTORY ? OS_DIRECTORY
           : attributes & FILE_ATTRIBUTE_DEVICE    ? OS_SPECIAL_FILE
                                                   : OS_REGULAR_FILE;
}

static HANDLE open_file(const char *path, DWORD access, DWORD disposition)
{
    struct arena arena = {};
    HANDLE file = CreateFileW(widen(&arena, path), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    bool opened = checked(file != INVALID_HANDLE_VALUE);
    arena_free(&arena);
    return opened ? file : nullptr;
}

static bool read_all(HANDLE file, size_t limit, struct text *contents)
{
    char chunk[16384];
    size_t total = 0;
    for (DWORD count; total <= limit && !contents->failed; total += count) {
        if (!ReadFile(file, chunk, sizeof(chunk), &count, nullptr))
            return checked(GetLastError() == ERROR_BROKEN_PIPE);
        if (!count)
            return true;
        text_append(contents, chunk, count);
    }
    errno = contents->failed ? ENOMEM : EFBIG;
    return false;
}

bool os_read_file(const char *path, size_t limit, struct text *contents)
{
    HANDLE file = path ? open_file(path, GENERIC_READ, OPEN_EXISTING) : GetStdHandle(STD_INPUT_HANDLE);
    bool succeeded = file && read_all(file, limit, contents);
    if (file && path)
        CloseHandle(file);
    return succeeded;
}

static bool write_all(HANDLE file, const char *bytes, size_t size)
{
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count)
        if (!checked(WriteFile(file, bytes + done, (DWORD)MIN(size - done, 1u << 30), &count, nullptr)))
            return false;
    return true;
}

static bool write_and_close(HANDLE file, const void *bytes, size_t size)
{
    bool succeeded = file && write_all(file, bytes, size);
    if (file)
        CloseHandle(file);
    return succeeded;
}

bool os_write_file(const char *path, const void *bytes, size_t size)
{
    return path ? write_and_close(open_file(path, GENERIC_WRITE, CREATE_ALWAYS), bytes, size)
                : write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes, size);
}

bool os_append_file(const char *path, const void *bytes, size_t size)
{
    return write_and_close(open_file(path, FILE_APPEND_DATA, OPEN_ALWAYS), bytes, size);
}

bool os_replace_file(const char *path, const void *bytes, size_t size)
{
    static atomic_uint serial;
    struct arena arena = {};
    const char *draft = arena_printf(&arena, "%s.%u-%u.tmp", path, os_process_id(), serial++);
    bool replaced = write_and_close(open_file(draft, GENERIC_WRITE, CREATE_NEW), bytes, size) &&
                    checked(MoveFileExW(widen(&arena, draft), widen(&arena, path), MOVEFILE_REPLACE_EXISTING));
    if (!replaced)
        DeleteFileW(widen(&arena, draft));
    arena_free(&arena);
    return replaced;
}

bool os_remove_file(const char *path)
{
    struct arena arena = {};
    bool removed = checked(DeleteFileW(widen(&arena, path)));
    arena_free(&arena);
    return removed;
}

bool os_make_directories(const char *path)
{
    struct arena arena = {};
    wchar_t *wide = widen(&arena, path);
    for (wchar_t *slash = wide ? wcspbrk(wide, L"/\\") : nullptr; slash; slash = wcspbrk(slash + 1, L"/\\")) {
        *slash = L'\0';
        CreateDirectoryW(wide, nullptr);
        *slash = L'\\';
    }
    bool exists = checked(CreateDirectoryW(wide, nullptr)) || os_file_kind(path) == OS_DIRECTORY;
    arena_free(&arena);
    return exists;
}

bool os_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

char *os_absolute_path(struct arena *arena, const char *path)
{
    wchar_t *absolute = arena_new(arena, wchar_t, LONGEST_PATH);
    return absolute && checked(GetFullPathNameW(widen(arena, path), LONGEST_PATH, absolute, nullptr))
               ? narrow(arena, absolute)
               : nullptr;
}

// A value's name is the path, and its data is 0 while it is in force.
static char *settings_path_under(struct arena *arena, HKEY root)
{
    HKEY key;
    if (RegOpenKeyExW(root, L"Software\\Khronos\\Vulkan\\Settings", 0, KEY_READ, &key) != ERROR_SUCCESS)
        return nullptr;
    wchar_t *name = arena_new(arena, wchar_t, LONGEST_PATH);
    char *path = nullptr;
    for (DWORD i = 0; name && !path; i++) {
        DWORD length = LONGEST_PATH - 1, type, data, size = sizeof(data);
        if (RegEnumValueW(key, i, name, &length, nullptr, &type, (BYTE *)&data, &size) != ERROR_SUCCESS)
            break;
        if (type == REG_DWORD && data == 0 && GetFileAttributesW(name) != INVALID_FILE_ATTRIBUTES)
            path = narrow(arena, name);
    }
    RegCloseKey(key);
    return path;
}

static bool is_elevated()
{
    HANDLE token;
    TOKEN_ELEVATION elevation = {};
    DWORD size;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        GetTokenInformation(token, TokenElevation, &elevation, sizeof(elevation), &size);
        CloseHandle(token);
    }
    return elevation.TokenIsElevated;
}

char *os_override_settings_path(struct arena *arena)
{
    char *path = settings_path_under(arena, HKEY_LOCAL_MACHINE);
    return path || is_elevated() ? path : settings_path_under(arena, HKEY_CURRENT_USER);
}

void os_write_stderr(const char *bytes, size_t size)
{
    write_all(GetStdHandle(STD_ERROR_HANDLE), bytes, size);
}

static bool takes_escape_codes(DWORD stream)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode) &&
           SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool os_stderr_is_terminal()
{
    return takes_escape_codes(STD_ERROR_HANDLE);
}

bool os_stdout_is_terminal()
{
    return takes_escape_codes(STD_OUTPUT_HANDLE);
}

char **os_arguments(struct arena *arena, char **)
{
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = arena_new(arena, char *, (size_t)count + 1);
    for (int i = 0; arguments && i < count; i++)
        arguments[i] = narrow(arena, wide[i]);
    LocalFree(wide);
    return arguments;
}

bool os_set_environment(const char *name, const char *value)
{
    struct arena arena = {};
    bool succeeded = checked(SetEnvironmentVariableW(widen(&arena, name), widen(&arena, value)));
    arena_free(&arena);
    return succeeded;
}

char *os_executable_path(struct arena *arena)
{
    wchar_t *path = arena_new(arena, wchar_t, LONGEST_PATH);
    return path && checked(GetModuleFileNameW(nullptr, path, LONGEST_PATH)) ? narrow(arena, path) : nullptr;
}

char *os_make_temporary_file(struct arena *arena)
{
    wchar_t directory[MAX_PATH + 1], path[MAX_PATH + 1];
    return checked(GetTempPathW(MAX_PATH + 1, directory) && GetTempFileNameW(directory, L"vks", 0, path))
               ? narrow(arena, path)
               : nullptr;
}

// As CommandLineToArgvW reads it: backslashes count only before a quote.
static void quote_argument(struct text *line, const char *argument)
{
    bool needs_quotes = !*argument || strpbrk(argument, " \t\n\v\"");
    text_puts(line, needs_quotes ? "\"" : "");
    for (const char *at = argument; *at; at++) {
        char after_slashes = at[strspn(at, "\\")];
        if (needs_quotes && (*at == '"' || (*at == '\\' && (after_slashes == '"' || !after_slashes))))
            text_putc(line, '\\');
        text_putc(line, *at);
    }
    text_puts(line, needs_quotes ? "\" " : " ");
}

static HANDLE job;
static atomic_bool was_interrupted;

// The console sends its events to the child too.
static BOOL WINAPI note_interrupt(DWORD)
{
    was_interrupted = true;
    return TRUE;
}

bool os_run(char *const *arguments, int *status)
{
    struct text line = {};
    struct arena arena = {};
    for (; *arguments; arguments++)
        quote_argument(&line, *arguments);
    STARTUPINFOW startup = {.cb = sizeof(startup)};
    PROCESS_INFORMATION child;
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    bool started = checked(CreateProcessW(nullptr, widen(&arena, line.failed ? nullptr : line.bytes), nullptr, nullptr,
                                          TRUE, CREATE_SUSPENDED, nullptr, nullptr, &startup, &child));
    text_free(&line);
    arena_free(&arena);
    if (!started)
        return false;

    job = CreateJobObjectW(nullptr, nullptr);
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(child.hThread);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD code = 1;
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    *status = (int)code;
    return true;
}

bool os_descendants_outlast(uint32_t milliseconds)
{
    for (uint32_t waited = 0; !was_interrupted; waited += 10, Sleep(10)) {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts = {};
        QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof(counts), nullptr);
        if (!counts.ActiveProcesses || waited >= milliseconds)
            return counts.ActiveProcesses > 0;
    }
    return false;
}

bool os_process_exists(uint32_t process_id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, process_id);
    bool is_running = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    if (process)
        CloseHandle(process);
    return is_running;
}

void *os_load_library(struct arena *arena, const char *path, const char **error)
{
    HMODULE library = LoadLibraryW(widen(arena, path));
    if (!library)
        *error = arena_printf(arena, "%s: Windows error %lu", path, GetLastError());
    return library;
}

void (*os_library_function(void *library, const char *name))(void)
{
    return (void (*)(void))GetProcAddress(library, name);
}

#endif
