#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Materials { uint slots[4]; vec4 colors[4]; };
layout(binding = 1) uniform sampler2D textures[];

void main()
{
    uint material = gl_LocalInvocationIndex;
    colors[material] = textureLod(textures[nonuniformEXT(slots[material])], vec2(0.5), 0);
}
