// A fault is first noted in a slot, a few registers of the invocation, with selects and no branch. Only the ways out of
// the shader hold the code that writes the log, because that code is what drivers are slow to compile.
// slots.c fills the slots, and flush.c reports them.
#pragma once

#include "instrument/guard.h"

struct slot {
    spv_id number; // the counter of the fault, counted from 1; 0 while the slot is empty
    spv_id values[FAULT_VALUES];
    uint32_t open; // what it tests for
    bool replaces;
    uint32_t note_count;
    struct note *series; // that the next site may join
    spv_id variant; // that all of its sites share, if the prologue knows it; it is added only when the slot is taken
};

struct slots_in_use {
    struct slot **items;
    uint32_t count;
};

// Gives the sites their counters. Nothing can be noted afterwards.
struct slots_in_use slots_finish(struct guard *g);
