// Shared by the functions that are linked into the app's shaders. They use no 64-bit integers and no Coherent or
// Volatile, so they fit any device and either memory model.
// Parameters are const, which makes glslang pass them by value.
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_KHR_memory_scope_semantics : require

#include "layout.h"

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Words { uint at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) restrict readonly buffer FixedWords { uint at[]; };
layout(buffer_reference, std430, buffer_reference_align = 8) restrict readonly buffer FixedPairs { uvec2 at[]; };

#define ROOT_OF(channel) FixedPairs((channel).xy).at[STATE_ROOT / 2u]
