#include "tests/runner/isolation.h"

#include "harness/gpu.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RUN_SECONDS = 120,
    LONGEST_OUTPUT = 20000,
};

// An instance that lists no devices starts no threads, but keeps the driver's libraries loaded.
void load_driver()
{
    static VkInstance instance;
    gpu_set_environment(&(struct gpu_options){.layers = {KHRONOS_LAYER}});
    VK_OK(vkCreateInstance(&(VkInstanceCreateInfo){VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO}, nullptr, &instance));
}

static void enter_folder(const char *folder)
{
    int output = chdir(folder) ? -1 : open("output", O_WRONLY | O_CREAT | O_APPEND, 0666);
    if (output < 0 || dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0)
        fail("cannot write in %s", folder);
    scratch_parent = folder;
}

// An invalid call is the usual cause, and the run had no time to say so.
static const char *explain_crash(int signal, const char *folder)
{
    glob_t logs;
    const char *validation = "";
    if (!glob(lasting_printf("%s/*/validation.txt", folder), 0, nullptr, &logs)) {
        validation = read_whole_file(logs.gl_pathv[0], nullptr);
        globfree(&logs);
    }
    return lasting_printf("%.3000s%s\n", validation, signal == SIGALRM ? "timed out" : strsignal(signal));
}

enum outcome play_isolated(const struct run *run, void (*play)(const struct run *run, void *context), void *context,
                           const char **output)
{
    char *folder = make_scratch_folder();
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        enter_folder(folder);
        alarm(RUN_SECONDS);
        play(run, context);
        exit(0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child)
        fail("cannot start a process");

    size_t size = 0;
    const char *written = read_whole_file(lasting_printf("%s/output", folder), &size);
    *output = written ? written + size - MIN(size, LONGEST_OUTPUT) : "";
    if (WIFSIGNALED(status))
        *output = lasting_printf("%s%s", *output, explain_crash(WTERMSIG(status), folder));
    remove_folder(folder);
    if (WIFEXITED(status) && WEXITSTATUS(status) == STATUS_SKIPPED)
        return OUTCOME_SKIPPED;
    return status ? OUTCOME_FAILED : OUTCOME_PASSED;
}
