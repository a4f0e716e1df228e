// The table of shader checks, and what they lend one another.
#pragma once

#include "instrument/access.h"

// Every hook may be nullptr. They run in the order of the table, and only if one of `serves` is on.
struct shader_check {
    check_set serves;
    void (*begin)(struct guard *g); // before anything is guarded
    void (*memory)(struct guard *g, struct memory_access *access);
    void (*opaque)(struct guard *g, struct opaque_access *access);
    void (*instruction)(struct guard *g, struct spv_inst *inst); // after its accesses; may remove it
    void (*end)(struct guard *g);                                // after every instruction
};

// X(name) for the check that checks/name.c defines as name_check.
#define SHADER_CHECKS(X)                                                                                               \
    X(descriptor)                                                                                                      \
    X(buffer_bounds)                                                                                                   \
    X(image_bounds)                                                                                                    \
    X(pointer)                                                                                                         \
    X(array_bounds)                                                                                                    \
    X(divide)                                                                                                          \
    X(unreachable)                                                                                                     \
    X(ray)                                                                                                             \
    X(mesh)                                                                                                            \
    X(nonuniform)                                                                                                      \
    X(undefined_result)                                                                                                \
    X(nan)                                                                                                             \
    X(runaway_loop)                                                                                                    \
    X(shared_memory)                                                                                                   \
    X(print)

#define X(name) extern const struct shader_check name##_check;
SHADER_CHECKS(X)
#undef X

#define DESCRIPTOR_CHECKS                                                                                              \
    (CHECK_BIT(CHECK_DESCRIPTOR_INDEX) | CHECK_BIT(CHECK_DESCRIPTOR_UNWRITTEN) |                                       \
     CHECK_BIT(CHECK_DESCRIPTOR_DESTROYED) | CHECK_BIT(CHECK_DESCRIPTOR_TYPE))

// From descriptor.c. A site that involves a descriptor has its origin and element as its first two values.

enum {
    VALUE_ORIGIN,
    VALUE_ELEMENT,
    VALUE_AFTER_DESCRIPTOR
};

// Gives the site a variant for each status of the descriptor. It keeps its own check for a live one.
void add_descriptor_variants(struct site_draft *draft, const struct descriptor *descriptor);
// Fills in the resource. If the fault is the descriptor's own it describes that, and returns true.
bool describe_descriptor(struct description *d, struct bound_descriptor *bound);
// The resource as messages name it, in quotes.
const char *quoted_resource(struct description *d);

// From buffer_bounds.c

// Whether the one compare against the limit also tells if the descriptor is bad, so that it needs no site of its own.
bool bounds_cover_descriptor(struct guard *g, const struct memory_access *access);
// Of a place with a layout, from the start of its descriptor's range. One that does not fit is far out of range.
spv_id buffer_offset(struct guard *g, const struct place *place, const struct descriptor *descriptor);

// From pointer.c

// `start` is the low word of the address or offset of a cooperative matrix.
void note_matrix_alignment(struct guard *g, struct memory_access *access, spv_id start);

// From array_bounds.c

// The index and length at the first step that overruns, or else at the last. Leaves them alone if there is no array.
void array_position(struct guard *g, const struct place *place, spv_id *index, spv_id *length);
