#version 460
const uint OBJECTS = 64;
layout(local_size_x = OBJECTS) in;

struct Object { vec2 center; uint mesh; };
struct Mesh { uint first_index, index_count; };
struct Draw { uint index_count, instance_count, first_index, vertex_offset, first_instance; };
layout(binding = 0) readonly buffer Objects { Object objects[OBJECTS]; };
layout(binding = 1) readonly buffer Meshes { Mesh meshes[]; };
layout(binding = 2) writeonly buffer Draws { uint count; Draw draws[OBJECTS]; };

shared bool is_visible[OBJECTS];

void main()
{
    uint id = gl_LocalInvocationIndex;
    is_visible[id] = all(lessThan(abs(objects[id].center), vec2(1.125)));
    barrier();
    uint slot = 0; // draws keep the order of their objects
    for (uint i = 0; i < id; i++)
        slot += uint(is_visible[i]);
    Mesh mesh = meshes[objects[id].mesh];
    if (is_visible[id])
        draws[slot] = Draw(mesh.index_count, 1, mesh.first_index, 0, id);
    if (id == OBJECTS - 1)
        count = slot + uint(is_visible[id]);
}
