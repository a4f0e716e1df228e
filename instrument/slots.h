// A fault is first noted in a slot, a few registers of the invocation, with selects and no branch. Only the ways out of
// the shader hold the code that writes the log, because that code is what drivers are slow to compile.
// slots.c fills the slots, and flush.c reports them.
#pragma once

#include "instrument/guard.h"

struct slot {
    spv_id number; // the fault's counter, counted from 1, or its part of a combination's; 0 while the slot is empty
    spv_id values[FAULT_VALUES];
    uint32_t open; // what it tests for
    bool replaces;
    uint32_t note_count;
    struct note *series; // that the next site may join
    spv_id variant; // that all of its sites share, if the prologue knows it; it is added only when the slot is taken
    uint32_t counter_count;                     // of its sites
    struct spv_inst *sole_stores[FAULT_VALUES]; // of its values, if it has one note and that runs once
    struct digit digit;
};

struct slots_in_use {
    struct slot **items;
    uint32_t count;
    // If the slots are reported all at once, as a combination: the variables that its record holds.
    uint32_t combination_count, value_count;
    spv_id values[COMBINED_VALUES];
};

// Gives each slot a digit, if they have few enough combinations. In combination.c.
void slots_combine(struct slots_in_use *slots);

// Gives the sites their counters. Nothing can be noted afterwards.
struct slots_in_use slots_finish(struct guard *g);
