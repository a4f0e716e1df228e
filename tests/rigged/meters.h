// What the rigged layer takes from the host, and a way to deny it memory. The app and the driver are not affected.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

struct meters {
    bool (*allocation_fails)(void); // asked before each one, on any thread; may be nullptr
    bool checks_leaks;              // as the library unloads: a block that is left ends the process with status 2
    atomic_long blocks, bytes;      // on the heap
    atomic_long locks_taken, modules_parsed;
    atomic_long parses_under_a_lock;
    uint32_t (*locks_held)(void); // by the calling thread
};

struct meters *meters_load(); // as rig_load does
