#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) readonly buffer Weights { float values[]; };
layout(binding = 0) buffer Layer { Weights weights; uint count; float sum; };

void main()
{
    Weights row = weights;
    float total = 0;
    for (uint i = 0; i < count; i++)
        total += row.values[i];
    sum = total;
}
