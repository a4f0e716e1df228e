// Plays case files.
#include "tests/runner/isolation.h"
#include "tests/runner/player.h"

#include <stdio.h>
#include <string.h>

static const char usage[] = "usage: run_cases [OPTION]... FILE.case...\n"
                            "  --run TEXT  only the runs whose name contains TEXT\n"
                            "  --verbose   show the output of runs that pass too\n"
                            "  --bare      without vksan: tries a case's valid runs against Khronos validation\n"
                            "  --no-fork   in this process and folder, for a debugger\n";

struct options {
    const char *filter;
    bool is_verbose, is_bare, stays_in_process;
};

static void play_as_asked(const struct run *run, void *options)
{
    play_run(run, ((const struct options *)options)->is_bare);
}

static enum outcome try_run(const char *path, const struct run *run, struct options *options)
{
    static const char *const headings[OUTCOME_COUNT] = {"ok  ", "FAIL", "skip"};
    const char *output = "";
    enum outcome outcome = OUTCOME_PASSED;
    if (options->stays_in_process)
        play_as_asked(run, options);
    else
        outcome = play_isolated(run, play_as_asked, options, &output);
    printf("%s %s: %s\n", headings[outcome], path, run->name);
    if (outcome == OUTCOME_FAILED || options->is_verbose)
        fputs(output, stdout);
    return outcome;
}

int main(int count, char **arguments)
{
    struct options options = {.filter = ""};
    struct names paths = {};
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

    uint32_t tally[OUTCOME_COUNT] = {};
    load_driver();
    array_each(path, &paths) {
        struct runs runs = read_case_file(*path);
        array_each(run, &runs)
            if (strstr(run->name, options.filter))
                tally[try_run(*path, run, &options)]++;
    }
    uint32_t passed = tally[OUTCOME_PASSED], failed = tally[OUTCOME_FAILED], skipped = tally[OUTCOME_SKIPPED];
    if (!passed && !failed && !skipped)
        fail("no run has \"%s\" in its name", options.filter);
    printf("%u passed, %u failed, %u skipped\n", passed, failed, skipped);
    return failed ? 1 : passed ? 0 : STATUS_SKIPPED;
}
