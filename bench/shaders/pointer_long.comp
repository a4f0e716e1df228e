// 240 accesses in a row: 40 pointers loaded from a table, four fields read through each, and a store.
layout(local_size_x = 256) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint at[]; };
layout(buffer_reference, buffer_reference_align = 4) readonly buffer Node { uint key, weight, bias, items[]; };
layout(buffer_reference, buffer_reference_align = 8) readonly buffer Table { Node at[]; };
layout(push_constant) uniform Push { Table table; Words result; uint count; };

#define STEP node = table.at[(x >> 8) % count]; x = (x ^ node.key) * node.weight + node.bias + node.items[x & 7]; result.at[at++] = x;
#define STEP_4 STEP STEP STEP STEP
#define STEP_20 STEP_4 STEP_4 STEP_4 STEP_4 STEP_4

void main()
{
    uint x = gl_GlobalInvocationID.x * 2654435761u, at = gl_GlobalInvocationID.x * 40;
    Node node;
    STEP_20 STEP_20
}
