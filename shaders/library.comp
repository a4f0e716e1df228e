#version 450
#extension GL_GOOGLE_include_directive : require

// One library, so that a shader gets each type once. The linker takes only the functions that are called.
#include "common.glsl"

#include "address.glsl"
#include "descriptor.glsl"
#include "report.glsl"
#include "scratch.glsl"
#include "tensor.glsl"

#include "print.glsl"
