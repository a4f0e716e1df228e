layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    result[i] = a[i] * 3 + b[i];
}
