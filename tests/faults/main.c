// Plays each run of some case files again and again, with a fault at each place in turn.
#define _DEFAULT_SOURCE
#include "tests/faults/trial.h"
#include "tests/runner/isolation.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

static const char usage[] = "usage: run_faults [OPTION]... FILE.case...\n"
                            "  --every N    only each Nth place\n"
                            "  --from N     starting at this one\n"
                            "  --kind KIND  host, host-famine, driver, driver-famine, submit, loss or discrete\n"
                            "  --run TEXT   only the runs whose name contains TEXT\n";

static const char *const kind_names[FAULT_KINDS] = {"host",   "host-famine", "driver",  "driver-famine",
                                                    "submit", "loss",        "discrete"};

struct options {
    uint32_t every, from;
    const char *kind, *filter;
};

struct tally {
    uint32_t trials, faults, errors, unchecked, failed;
};

static void play_in_child(const struct run *run, void *trial)
{
    play_trial(run, trial);
}

// False once no fault is left to try.
static bool try_position(const struct run *run, struct trial *trial, struct tally *tally)
{
    const char *output;
    enum outcome outcome = play_isolated(run, play_in_child, trial, &output);
    if (outcome == OUTCOME_FAILED)
        printf("FAIL %s: --run '%s' --kind %s --from %u\n%s", run->file_name, run->name, kind_names[trial->kind],
               trial->position, output);
    tally->failed += outcome == OUTCOME_FAILED;
    tally->trials += outcome != OUTCOME_SKIPPED && (trial->faults || trial->kind == FAULT_DISCRETE);
    tally->faults += trial->faults;
    tally->errors += trial->app_had_error;
    tally->unchecked += trial->said_unchecked && !trial->app_had_error;
    return trial->faults && outcome != OUTCOME_SKIPPED;
}

static struct tally try_kind(enum fault_kind kind, const struct runs *runs, const struct options *options)
{
    struct tally tally = {};
    struct trial *trial = mmap(nullptr, sizeof(*trial), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED)
        fail("out of memory");
    array_each(run, runs) {
        // Runs begin alike, so each takes other places.
        uint32_t position = options->from + (uint32_t)(run - runs->items) * 7 % options->every;
        for (bool goes_on = strstr(run->name, options->filter); goes_on; position += options->every) {
            *trial = (struct trial){kind, position};
            goes_on = try_position(run, trial, &tally);
        }
    }
    munmap(trial, sizeof(*trial));
    return tally;
}

int main(int count, char **arguments)
{
    struct options options = {.every = 1, .filter = ""};
    struct runs runs = {};
    for (int i = 1; i < count; i++) {
        if (arguments[i][0] != '-') {
            struct runs more = read_case_file(arguments[i]);
            array_each(run, &more)
                array_push(&lasting, &runs, *run);
        } else if (!strcmp(arguments[i], "--every") && i + 1 < count) {
            options.every = strtoul(arguments[++i], nullptr, 10);
        } else if (!strcmp(arguments[i], "--from") && i + 1 < count) {
            options.from = strtoul(arguments[++i], nullptr, 10);
        } else if (!strcmp(arguments[i], "--kind") && i + 1 < count) {
            options.kind = arguments[++i];
        } else if (!strcmp(arguments[i], "--run") && i + 1 < count) {
            options.filter = arguments[++i];
        } else {
            fail("%s", usage);
        }
    }
    if (!runs.count || !options.every)
        fail("%s", usage);

    load_driver();
    uint32_t trials = 0, failed = 0;
    for (enum fault_kind kind = 0; kind < FAULT_KINDS; kind++) {
        if (options.kind ? strcmp(options.kind, kind_names[kind]) != 0 : kind == FAULT_DISCRETE)
            continue;
        struct tally tally = try_kind(kind, &runs, &options);
        printf("%s: %u trials with %u faults; %u gave the app an error, %u ran unchecked and said so, %u failed\n",
               kind_names[kind], tally.trials, tally.faults, tally.errors, tally.unchecked, tally.failed);
        trials += tally.trials;
        failed += tally.failed;
    }
    return failed ? 1 : trials ? 0 : STATUS_SKIPPED;
}
