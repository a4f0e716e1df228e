// Every invocation reads past the end of its buffer's range, though not of its memory. The value goes unused.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) writeonly buffer Result { uint result[]; };
layout(push_constant) uniform Push { uint mask; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    result[i] = i + (a[i + 64] & mask);
}
