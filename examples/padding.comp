#version 460
#extension GL_EXT_debug_printf : require
layout(local_size_x = 2) in;
layout(binding = 0) readonly buffer Lights { vec3 colors[]; };

void main()
{
    uint i = gl_LocalInvocationIndex;
    debugPrintfEXT("light %u has colour %.1v3f", i, colors[i]);
}
