// Plays case files, each run in a process of its own so that a crash or hang fails only that run.
#include "tests/runner/player.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define RUN_SECONDS 120

static const char usage[] = "usage: run_cases [OPTION]... FILE.case...\n"
                            "  --run TEXT  only the runs whose name contains TEXT\n"
                            "  --verbose   show the output of runs that pass too\n"
                            "  --bare      without vksan: tries a case's valid runs against Khronos validation\n"
                            "  --no-fork   in this process and folder, for a debugger\n";

struct options {
    const char *filter;
    bool is_verbose, is_bare, stays_in_process;
};

struct tally {
    uint32_t passed, failed, skipped;
};

static int play_in_child(const struct run *run, const struct options *options, const char *folder)
{
    int status;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        int output = chdir(folder) ? -1 : open("output", O_WRONLY | O_CREAT | O_APPEND, 0666);
        if (output < 0 || dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0)
            fail("cannot write in %s", folder);
        scratch_parent = folder;
        alarm(RUN_SECONDS);
        play_run(run, options->is_bare);
        exit(0);
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
        fail("cannot start a process");
    return status;
}

// An invalid call is the usual cause, and the run had no time to say so.
static void explain_crash(int signal, const char *folder)
{
    glob_t logs;
    if (!glob(lasting_printf("%s/*/validation.txt", folder), 0, NULL, &logs)) {
        printf("%.3000s", read_whole_file(logs.gl_pathv[0], NULL));
        globfree(&logs);
    }
    printf("%s\n", signal == SIGALRM ? "timed out" : strsignal(signal));
}

static void try_run(const char *path, const struct run *run, const struct options *options, struct tally *tally)
{
    char *folder = make_scratch_folder();
    int status = 0;
    if (options->stays_in_process)
        play_run(run, options->is_bare);
    else
        status = play_in_child(run, options, folder);
    bool is_skipped = WIFEXITED(status) && WEXITSTATUS(status) == STATUS_SKIPPED, has_failed = status && !is_skipped;
    ++*(has_failed ? &tally->failed : is_skipped ? &tally->skipped : &tally->passed);
    printf("%s %s: %s\n", has_failed ? "FAIL" : is_skipped ? "skip" : "ok  ", path, run->name);

    const char *output = read_whole_file(lasting_printf("%s/output", folder), NULL);
    if (output && (has_failed || options->is_verbose))
        fputs(output + (strlen(output) > 20000 ? strlen(output) - 20000 : 0), stdout);
    if (WIFSIGNALED(status))
        explain_crash(WTERMSIG(status), folder);
    remove_folder(folder);
}

// An instance that lists no devices starts no threads, but keeps the driver's libraries loaded for all the children.
static void load_driver(void)
{
    VkInstance instance;
    gpu_set_environment(&(struct gpu_options){.layers = {KHRONOS_LAYER}});
    VK_OK(vkCreateInstance(&(VkInstanceCreateInfo){VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO}, NULL, &instance));
}

int main(int count, char **arguments)
{
    struct options options = {.filter = ""};
    struct names paths = {0};
    for (int i = 1; i < count; i++) {
        if (!strcmp(arguments[i], "--run") && i + 1 < count)
            options.filter = arguments[++i];
        else if (!strcmp(arguments[i], "--verbose"))
            options.is_verbose = true;
        else if (!strcmp(arguments[i], "--bare"))
            options.is_bare = true;
        else if (!strcmp(arguments[i], "--no-fork"))
            options.stays_in_process = true;
        else if (arguments[i][0] != '-')
            array_push(&lasting, &paths, arguments[i]);
        else
            fail("%s", usage);
    }
    if (!paths.count)
        fail("%s", usage);

    struct tally tally = {0};
    load_driver();
    array_each(path, &paths) {
        struct runs runs = read_case_file(*path);
        array_each(run, &runs)
            if (strstr(run->name, options.filter))
                try_run(*path, run, &options, &tally);
    }
    if (!tally.passed && !tally.failed && !tally.skipped)
        fail("no run has \"%s\" in its name", options.filter);
    printf("%u passed, %u failed, %u skipped\n", tally.passed, tally.failed, tally.skipped);
    return tally.failed ? 1 : tally.passed ? 0 : STATUS_SKIPPED;
}
