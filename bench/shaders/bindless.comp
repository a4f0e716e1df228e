layout(local_size_x = 256) in;
layout(binding = 0) buffer Result { uint result[]; };
layout(binding = 1) readonly buffer Table { uint data[]; } tables[];
layout(push_constant) uniform Push { uint count; };

void main()
{
    uint x = gl_GlobalInvocationID.x * 2654435761u;
    for (uint hop = 0; hop < 8; hop++)
        x = x * 5 + tables[nonuniformEXT((x >> 8) % count)].data[x & 15];
    result[gl_GlobalInvocationID.x] = x;
}
