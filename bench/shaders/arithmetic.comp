// Divisions, shifts, conversions, library functions and a local array, all with valid operands.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };
layout(push_constant) uniform Push { uint width; };

void main()
{
    uint i = gl_GlobalInvocationID.x, x = a[i], divisor = (b[i] & 0xFF) + width, counts[4] = uint[](0, 0, 0, 0);
    for (uint round = 0; round < width / 32; round++) {
        precise float level = sqrt(float(x % divisor)) + log(float(divisor)) * pow(float(x >> 24) + 1, 0.25);
        counts[x % (width / 64)] += uint(level);
        x = x * 747796405 + (x >> (x >> 28)) / divisor;
    }
    result[i] = x + counts[0] + 3 * counts[1] + 5 * counts[2] + 7 * counts[3];
}
