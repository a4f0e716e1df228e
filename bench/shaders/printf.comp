layout(local_size_x = 100) in;
layout(binding = 0) buffer Data { uint data[]; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    debugPrintfEXT("particle %u has speed %f\n", i, float(data[i] & 0xFFFF) / 16);
}
