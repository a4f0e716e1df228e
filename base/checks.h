// The table of checks. Settings, --help, the manifest and the reports are all made from it.
#pragma once

#include <stdint.h>

enum severity {
    SEVERITY_INFO,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
};

// X(id, name, severity, on by default, what it finds)
#define CHECKS(X)                                                                                                      \
    X(BUFFER_BOUNDS, "buffer-bounds", ERROR, true, "Buffer access past the descriptor's range")                        \
    X(DESCRIPTOR_INDEX, "descriptor-index", ERROR, true, "Index past a descriptor array")                              \
    X(DESCRIPTOR_UNWRITTEN, "descriptor-unwritten", ERROR, true, "Use of a descriptor that was never written")         \
    X(DESCRIPTOR_DESTROYED, "descriptor-destroyed", ERROR, true, "Use of a descriptor that names a dead object")       \
    X(DESCRIPTOR_TYPE, "descriptor-type", ERROR, true, "Descriptor that differs from the shader's declaration")        \
    X(POINTER_RANGE, "pointer-range", ERROR, true, "Device address in no live buffer")                                 \
    X(POINTER_ALIGNMENT, "pointer-alignment", ERROR, true, "Device address that breaks its promised alignment")        \
    X(ARRAY_BOUNDS, "array-bounds", ERROR, true, "Index past a fixed-size array, vector or matrix")                    \
    X(DIVIDE_BY_ZERO, "divide-by-zero", ERROR, true, "Integer division or remainder by zero, or INT_MIN / -1")         \
    X(UNREACHABLE, "unreachable", ERROR, true, "OpUnreachable reached")                                                \
    X(RAY, "ray", ERROR, true, "Bad operands of a ray trace, ray query or reported intersection")                      \
    X(MESH, "mesh", ERROR, true, "Mesh output counts or indices, or task counts, past their maxima")                   \
    X(INDIRECT, "indirect", ERROR, true, "Bad arguments of an indirect command")                                       \
    X(INDEX_BUFFER, "index-buffer", ERROR, true, "Index range past the bound index buffer")                            \
    X(VERTEX_FETCH, "vertex-fetch", ERROR, true, "Vertex or instance past a bound vertex buffer")                      \
    X(BUILD_INPUT, "build-input", ERROR, true, "Bad input to an acceleration-structure build or a depth copy")         \
    X(PRINTF, "printf", INFO, true, "Output of debugPrintfEXT")                                                        \
    X(ROBUST_BOUNDS, "robust-bounds", WARNING, false, "Overrun that robust buffer access makes legal")                 \
    X(IMAGE_BOUNDS, "image-bounds", WARNING, false, "Image read, write or fetch outside the image")                    \
    X(UNDEFINED_RESULT, "undefined-result", WARNING, false, "Operands for which the result is undefined")              \
    X(NAN, "nan", WARNING, false, "Operation that makes a NaN or infinity from finite operands")                       \
    X(SHARED_RACE, "shared-race", ERROR, false, "Data race on workgroup memory")                                       \
    X(SHARED_UNINITIALIZED, "shared-uninitialized", ERROR, false, "Read of workgroup memory before any write")         \
    X(NONUNIFORM, "nonuniform", ERROR, false, "Descriptor index that diverges without NonUniform")                     \
    X(RUNAWAY_LOOP, "runaway-loop", ERROR, false, "Loop past loop_limit iterations")

enum check {
#define X(id, ...) CHECK_##id,
    CHECKS(X)
#undef X
    CHECK_COUNT
};

struct check_info {
    const char *name;
    enum severity severity;
    bool by_default;
    const char *description;
};

extern const struct check_info check_table[CHECK_COUNT];

typedef uint32_t check_set;

#define CHECK_BIT(check) ((check_set)1 << (check))
#define ALL_CHECKS (CHECK_BIT(CHECK_COUNT) - 1)

check_set default_checks();
