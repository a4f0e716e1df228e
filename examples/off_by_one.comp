#version 460
layout(local_size_x = 64) in;
layout(binding = 0) buffer Particles { vec4 positions[]; };
layout(push_constant) uniform Step { uint last; float fall; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    if (i > last)
        return;
    positions[i] = vec4(i, -fall, 0, 1);
}
