// Plays a run in a process and folder of its own, so that a crash or hang fails only that run.
#pragma once

#include "tests/runner/script.h"

enum outcome {
    OUTCOME_PASSED,
    OUTCOME_FAILED,
    OUTCOME_SKIPPED,
    OUTCOME_COUNT,
};

void load_driver(); // once, for all the children
// The child's stdout and stderr go to the file "output" in its folder. `output` gets the end of that, and the cause of
// a crash.
enum outcome play_isolated(const struct run *run, void (*play)(const struct run *run, void *context), void *context,
                           const char **output);
