#include "harness/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

const char *fail_place;
const char *scratch_parent = BUILD_DIR "/scratch";
struct arena lasting;

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    if (fail_place)
        fprintf(stderr, "%s: ", fail_place);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(2);
}

void count_skip(const char *test, const char *reason)
{
    const char *path = getenv("VKSAN_SKIP_LOG");
    FILE *log = path ? fopen(path, "a") : nullptr;
    if (log) {
        fprintf(log, "%s: %s\n", test, reason);
        fclose(log);
    }
}

void *lasting_alloc(size_t count, size_t size)
{
    void *memory = arena_alloc(&lasting, MAX(count, 1), size);
    if (!memory)
        fail("out of memory");
    return memory;
}

char *lasting_printf(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *string = arena_vprintf(&lasting, format, values);
    va_end(values);
    if (!string)
        fail("out of memory");
    return string;
}

char *read_whole_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file)
        return nullptr;
    if (fstat(fileno(file), &status))
        fail("cannot read %s: %s", path, strerror(errno));
    char *bytes = lasting_new(char, status.st_size + 1);
    size_t length = fread(bytes, 1, status.st_size, file);
    fclose(file);
    if (size)
        *size = length;
    return bytes;
}

void write_whole_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file))
        fail("cannot write %s: %s", path, strerror(errno));
}

char *make_scratch_folder()
{
    mkdir(scratch_parent, 0777);
    char *path = lasting_printf("%s/XXXXXX", scratch_parent);
    if (!mkdtemp(path))
        fail("cannot create %s: %s", path, strerror(errno));
    return path;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

void remove_folder(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

bool run_program(const char *folder, const char *log, const char *const *arguments)
{
    int status;
    pid_t child = fork();
    if (child == 0) {
        int output = chdir(folder) ? -1 : open(log, O_WRONLY | O_CREAT | O_TRUNC, 0666);
        if (output >= 0 && dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
            execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
