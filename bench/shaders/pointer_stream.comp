layout(local_size_x = 256) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint at[]; };
layout(push_constant) uniform Push { Words source, result; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    result.at[i] = source.at[i] * 3 + 1;
}
