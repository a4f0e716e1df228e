// What the host keeps about each place where a shader can fault, and how a record of it becomes a finding.
#pragma once

#include "instrument/instrument.h"

enum {
    SITE_VALUES = 8,
    SITE_VARIANTS = 4,
};

// Stands for an index in a site's path that only the running shader knows.
#define PATH_HOLE '\x1A'

// A variable that holds descriptors.
struct origin {
    uint32_t set, binding;
    uint32_t length; // that the shader declares; 0 for a runtime array
    bool is_array;
    const char *name;
};

// One fault, on its way to being a finding.
struct description {
    const struct instrumented *shader;
    const struct site *site;
    const struct fault_context *context;
    uint32_t variant;
    uint32_t values[SITE_VALUES]; // as given to guard_fault_if
    struct arena *arena;          // escapes when memory runs out
    struct finding *finding;      // its check, access, invocation, shader and variable are already set
};

// In a shader that counts combinations of faults, each slot is one digit of the combination's number.
struct digit {
    uint16_t weight, radix;             // 0 for a site that is in no combination
    uint16_t first;                     // the digit of the site's first variant; 0 means no fault
    uint8_t value_places[FAULT_VALUES]; // among the record's values
};

struct site {
    void (*describe)(struct description *d);
    const void *detail; // whatever else `describe` needs
    const char *variable, *path;
    uint32_t instruction;
    uint32_t first_counter;
    uint8_t access;
    uint8_t variant_count, checks[SITE_VARIANTS]; // each way to fail has its own counter and may be another check
    uint8_t recorded;                             // a bit for each value that the record holds, in order
    uint32_t constants[SITE_VALUES];              // the other values
    struct digit digit;
};

// Sets the message.
void describe_as(struct description *d, const char *format, ...) PRINTF_LIKE(2, 3);
// Sets the VUID of the command that ran, such as VUID-vkCmdDraw-None-08114 from "None-08114".
void describe_command_vuid(struct description *d, const char *suffix);
// Sets the resource's path, with `index` in its hole number `hole`.
void describe_path(struct description *d, uint32_t hole, int64_t index);
const char *access_name(enum access access);

// An index of any width is recorded as a low and a high word. This high word says that it is a signed 32-bit one.
#define HIGH_FROM_SIGN 0x80000000u

static inline int64_t recorded_index(uint32_t low, uint32_t high)
{
    return high == HIGH_FROM_SIGN ? (int32_t)low : (int64_t)((uint64_t)high << 32 | low);
}
