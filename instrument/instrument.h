// Rewrites one entry point of a SPIR-V module so that it checks itself. Calls no Vulkan; safe from many threads.
// The output is a pure function of the words and the target.
#pragma once

#include "base/arena.h"
#include "base/finding.h"
#include "shaders/layout.h"

enum binding_mode {
    BINDING_SETS,   // descriptor sets, with shadows
    BINDING_OPAQUE, // descriptor buffers and heaps, which have none
};

struct target_binding {
    uint32_t set, binding;
    uint32_t count;       // of descriptors; the upper bound if variable
    uint32_t first_entry; // in the set's shadow
    uint32_t types;       // the TAG_TYPES bits that its descriptors have, or may have if mutable
    bool is_variable, is_mutable;
    bool is_addressable; // storage buffers with no dynamic offset
    bool is_address;     // BINDING_OPAQUE, which lists only these: a heap maps it to an address, which has no length
};

struct spec_value {
    uint32_t id;
    uint64_t bits; // zero-extended
};

struct target {
    const char *entry; // nullptr takes the first entry point
    uint32_t model;    // SpvExecutionModel
    const struct spec_value *spec_values;
    uint32_t spec_count;

    check_set checks; // with none, only a push block that reaches the channel is moved
    // May be nullptr. Asked once for each site; a site that is suppressed is guarded but not reported.
    bool (*is_suppressed)(void *context, uint32_t instruction, enum check check);
    void *context;
    uint32_t loop_limit;
    bool skip_proofs;      // guard even what cannot fail: for testing the proofs
    bool keep_descriptors; // use no address of a shadow and select no pointer: for testing the guards of other drivers

    uint32_t channel_offset; // in bytes of push-constant space
    enum binding_mode binding_mode;
    const struct target_binding *bindings; // sorted by set, then binding
    uint32_t binding_count;
    bool shadows_hold_addresses; // not with null descriptors, or ranges over 2 GiB
    bool infer_bindings;         // there is no layout: make one up from the shader's declarations

    bool robust_uniform_buffers, robust_storage_buffers, robust_cooperative_matrices;
    bool null_descriptors;
    bool has_address_table;
    bool is_lavapipe;
    bool may_store;                    // if not, the stage gets guards but reports nothing
    bool has_subgroup_votes;           // basic and vote operations work in this stage
    bool skips_triangles, skips_boxes; // flags of a ray-tracing pipeline
    uint32_t max_mesh_groups[3], max_mesh_groups_total;
    uint32_t max_record_index; // maxShaderBindingTableRecordIndex
    uint32_t max_shared_bytes;
};

// A target for a capable device with the default checks. Callers change what they know better.
struct target target_default();

struct unchecked_accesses {
    const char *reason; // a static string
    uint32_t count;
};

struct access_counts {
    uint32_t checked, proved;
    uint32_t robust;     // whose bounds are left to robust buffer access; also counted as checked or proved
    uint32_t suppressed; // sites
    struct unchecked_accesses unchecked[8]; // up to the first without a reason
};

struct print_value {
    enum {
        PRINT_SINT,
        PRINT_UINT,
        PRINT_FLOAT,
        PRINT_BOOL,
        PRINT_POINTER
    } kind;
    uint8_t bits;       // in the shader; a 16-bit float travels as a 32-bit one
    uint8_t components; // 1 for a scalar
};

struct print_site {
    const char *format;
    const struct print_value *values;
    uint32_t value_count;
    uint32_t word_count; // of the values in a message
};

struct instrumented {
    char error[200]; // why instrument() failed

    uint32_t *words; // from malloc; nullptr if the original should run as it is. The caller may free it early.
    size_t word_count;
    uint64_t key;               // for the directory; equal keys mean equal words and sites
    uint32_t counter_count;     // the shader needs this many zeroed counters
    uint32_t combination_count; // the last of those, which count combinations of faults in place of the sites' own
    uint32_t used_sets;         // a bit for each set whose shadow it reads
    bool uses_channel;          // the channel must be pushed before it runs
    bool reaches_channel;       // its own push block overlaps the channel. On success, it reads STATE_PUSH instead.
    bool uses_addresses, uses_print, uses_scratch;
    struct access_counts accesses;

    const char *stage, *entry;
    const struct site *sites;
    uint32_t site_count;
    const struct origin *origins;
    uint32_t origin_count;
    uint32_t model;
    struct arena arena;
};

// On failure only `error` and `reaches_channel` are set. Call instrumented_free either way.
bool instrument(const uint32_t *words, size_t word_count, const struct target *target, struct instrumented *result);
// The same in the caller's module, which is empty or has read those words. It is then fit only to be released.
struct spv_module;
bool instrument_in(struct spv_module *m, const uint32_t *words, size_t word_count, const struct target *target,
                   struct instrumented *result);
void instrumented_free(struct instrumented *result);

// What a record or a message says.
struct fault {
    uint32_t counter; // counted from the shader's first
    uint32_t invocation[3];
    uint32_t values[COMBINED_VALUES];
};

enum {
    MOST_COMBINED_FAULTS = 8,
};

// The faults of single sites that a record stands for, in the order of the sites. Returns their number.
uint32_t fault_split(const struct instrumented *shader, const struct fault *recorded,
                     struct fault faults[static MOST_COMBINED_FAULTS]);

struct bound_descriptor {
    uint32_t limit, tag;
    uint32_t count; // of descriptors in its binding
    struct finding_object object;
};

struct nearby_buffer {
    uint64_t address, size;
    bool is_freed;
    struct finding_object object;
};

// What only the layer knows about the command that faulted. Names must last as long as the finding.
struct fault_context {
    void *context;
    // Sets `count` even when the element is past it. Either may be nullptr, and returns false if it does not know.
    bool (*find_descriptor)(void *context, uint32_t set, uint32_t binding, uint32_t element, struct bound_descriptor *);
    // The live buffer that holds the address, else the freed one that last did, else the nearest live one.
    bool (*find_buffer)(void *context, uint64_t address, struct nearby_buffer *);
    bool uses_shader_objects;
};

// Fills in what the site and the fault tell: check, severity, VUID, message, numbers, invocation, resource, and the
// shader's stage, entry and instruction. Set `finding->command.name` first. Strings go to `arena`. False if the fault
// names no counter of this shader or memory runs out. A print site's message is left for the caller to format.
bool fault_describe(const struct instrumented *shader, const struct fault *fault, const struct fault_context *context,
                    struct arena *arena, struct finding *finding);

// nullptr unless the counter is that of a debugPrintfEXT call.
const struct print_site *fault_print_site(const struct instrumented *shader, uint32_t counter);
