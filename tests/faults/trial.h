// One run of a case with one fault. The app answers an error by making the call again, or, where it cannot, by closing
// the device. The trial fails on a crash, a leak, an invalid call, a false finding, or a finding lost without a word.
#pragma once

#include "tests/runner/script.h"

#include <stdatomic.h>

enum fault_kind {
    FAULT_HOST,          // one of the layer's allocations fails
    FAULT_HOST_FAMINE,   // and so do all later ones, until the app has had an error
    FAULT_DRIVER,        // one call of the driver fails
    FAULT_DRIVER_FAMINE, // likewise
    FAULT_SUBMIT,        // one submit, or the beginning of one command buffer, fails
    FAULT_LOSS,          // the device is lost
    FAULT_DISCRETE,      // nothing fails, but the device is like a small discrete GPU
    FAULT_KINDS,
};

// In memory that the trial's process shares with its parent.
struct trial {
    enum fault_kind kind;
    uint32_t position; // of the first chance that is taken, from 0
    atomic_uint chances, faults;
    bool app_had_error, said_unchecked;
};

// Ends the process, with status 0 if all was well. Its stderr must be the file "output".
[[noreturn]] void play_trial(const struct run *run, struct trial *trial);
