// One finding, as plain data. Strings are borrowed. nullptr, or a false `known`, means "does not apply or not known".
#pragma once

#include "base/checks.h"

#include <stddef.h>

enum access {
    ACCESS_NONE,
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_ATOMIC,
};

struct number {
    bool known;
    int64_t value;
};

#define NUMBER(n) ((struct number){true, (int64_t)(n)})

struct source_location {
    const char *file;
    uint32_t line, column; // from 1; 0 is unknown
    const char *text;      // the source line
    const char *function;
};

struct invocation {
    const char *kind; // what its numbers are: "invocation", "vertex, instance", "pixel", "launch id", ...
    uint32_t count;   // of numbers in `id`; 0 if there is no invocation
    int64_t id[3];
};

// A Vulkan object, for debug messengers.
struct finding_object {
    uint32_t type; // VkObjectType
    uint64_t handle;
    const char *name;
};

struct finding {
    enum check check;
    enum severity severity;
    const char *vuid;
    const char *message;

    enum access access;
    struct number offset, size, index, limit, address;
    const char *field; // of a command's arguments
    struct number value, draw;

    struct invocation invocation;
    uint64_t invocations;

    struct {
        const uint32_t *words; // the module as the app gave it; nullptr when no shader is involved
        size_t word_count;
        uint64_t hash;
        const char *name, *stage, *entry;
        uint32_t instruction;    // counted from 0 in `words`
        const char *disassembly; // of that instruction, when there is no source line to show
    } shader;
    struct source_location source;

    // The earlier access of a race.
    struct {
        struct number instruction;
        struct invocation invocation;
        struct source_location source;
    } other;

    struct {
        struct number set, binding, element;
        const char *variable; // "positions"
        const char *path;     // "particles[16].position"
        const char *name;     // the object's debug name
        struct finding_object object;
    } resource;

    struct {
        const char *name;
        struct number index;
        const char *buffer;
        const char *const *labels; // outermost first
        uint32_t label_count;
        struct finding_object command_buffer, pipeline;
    } command;
};
