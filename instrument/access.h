// The ways in which an instruction touches memory or a descriptor, as the checks see them.
#pragma once

#include "instrument/descriptors.h"

// What the summary will say of an access.
struct tally {
    bool is_guarded;       // some check runs; if none does, and none gave up, it is proved safe
    const char *unchecked; // why some check gave up
};

// Through a pointer.
struct memory_access {
    enum access kind;
    uint32_t operand; // where the instruction holds the pointer
    struct place place;
    spv_id type;                // of the value that moves; 0 if it is not one value
    spv_id size;                // bytes touched, in memory with an explicit layout; 0 if not known
    uint32_t alignment;         // that the instruction promises
    bool is_matrix;             // a cooperative matrix
    spv_id stride;              // of its rows or columns, in bytes
    uint32_t lines, line_bytes; // the number of those and the length of each; 0 if not known
    bool is_ranged;             // it reaches beyond what the pointer's type says

    struct descriptor descriptor; // of a buffer
    spv_id is_outside;            // of its buffer, or through a bad descriptor; set by the checks as they go
    struct tally tally;
};

// Of an image, texel buffer, sampler or acceleration structure.
struct opaque_access {
    enum access kind;
    spv_id value;                // the operand; 0 if the image is named by an OpImageTexelPointer
    const struct spv_inst *type; // OpTypeImage, OpTypeSampler, ...
    spv_id image_pointer;        // of that OpImageTexelPointer
    spv_id coordinate, sample;   // integers, if it addresses one texel
    uint32_t wanted_tag;
    struct place place;
    struct descriptor descriptor;
    spv_id is_invalid; // set by the descriptor check
    struct tally tally;
};

struct access_visitor {
    void (*memory)(struct guard *g, struct memory_access *access);
    void (*opaque)(struct guard *g, struct opaque_access *access);
};

// Calls the visitor for each access of the visited instruction.
void visit_accesses(struct guard *g, const struct access_visitor *visitor);

// Of one whose size is known: a ranged access may turn out to be empty.
spv_id access_touches_memory(struct guard *g, const struct memory_access *access);

// The id that follows a flag among an image instruction's operands, or 0.
spv_id image_operand(struct spv_module *m, const struct spv_inst *inst, SpvImageOperandsMask flag);
