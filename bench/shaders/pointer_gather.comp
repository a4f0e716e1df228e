// Each hop loads a pointer from a table and follows it.
layout(local_size_x = 256) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint at[]; };
layout(buffer_reference, buffer_reference_align = 8) readonly buffer Table { Words at[]; };
layout(push_constant) uniform Push { Table table; Words result; uint count; };

void main()
{
    uint x = gl_GlobalInvocationID.x * 2654435761u;
    for (uint hop = 0; hop < 8; hop++)
        x = x * 5 + table.at[(x >> 8) % count].at[x & 15];
    result.at[gl_GlobalInvocationID.x] = x;
}
