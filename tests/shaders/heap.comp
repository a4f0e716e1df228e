#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) buffer Data { uint data[]; } heap[];
void main() { heap[2].data[gl_GlobalInvocationID.x] = 7; }
