// The state of the descriptor behind a variable, as values in the running shader.
#pragma once

#include "instrument/place.h"

#define NO_ORIGIN UINT32_MAX

struct descriptor {
    const char *unchecked;     // why its state is not known; it may still have some
    spv_id origin, element;    // its variable's number in the table of origins, and its place in the array
    spv_id tag, status, limit; // of its shadow entry; the tag is 0 if it needs no check
    bool is_in_prologue;       // those three are values of the prologue
    bool has_other_types;      // a live one may not be of the type that the variable declares
    uint32_t type;             // the tag bits that the variable's type asks for
    bool is_carried;
    const struct target_binding *binding; // nullptr if it has no shadow, or is carried
    spv_id entry;                         // its number in the shadow
    struct spv_inst *variable;            // nullptr if it is carried, or taken from a heap
    const struct step *indexed;           // the step that picks the element, or nullptr
};

// The place is that of a buffer or an opaque type. An index into a descriptor array is clamped where it is used.
struct descriptor descriptor_of_place(struct guard *g, const struct place *place);

// The instruction that gives an opaque value, past copies and OpImage.
struct spv_inst *opaque_source(struct spv_module *m, spv_id value);
// Of an image, sampler or acceleration structure that OpSampledImage did not make. Fills in the place if it has one.
struct descriptor descriptor_of_value(struct guard *g, const struct spv_inst *source, struct place *place);

// One of its values, or one computed from them on `descriptor_builder`, made usable at the cursor.
spv_id descriptor_value(struct guard *g, const struct descriptor *descriptor, spv_id value);
struct spv_builder *descriptor_builder(struct guard *g, const struct descriptor *descriptor);
// The address of a set's shadow, usable at `b`.
spv_id descriptor_shadow(struct guard *g, struct spv_builder *b, uint32_t set);
// Whether it is anything but a live descriptor with all of these tag bits.
spv_id descriptor_is_invalid(struct guard *g, const struct descriptor *descriptor, uint32_t wanted_tag);

// Sets `g->bindings`: the target's, or ones made up from the shader.
void descriptors_begin(struct guard *g);
const struct target_binding *find_binding(const struct guard *g, const struct spv_inst *variable);
// The tag bits that a descriptor needs to serve an image, sampler or acceleration-structure type.
uint32_t tag_of_opaque_type(struct spv_module *m, const struct spv_inst *type);
