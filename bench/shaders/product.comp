// A plain matrix product, with two loads in its inner loop.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };
layout(push_constant) uniform Push { uint width; };

void main()
{
    uint row = gl_GlobalInvocationID.x / width, column = gl_GlobalInvocationID.x % width, sum = 0;
    uint k = 0;
    do // not `for`, whose extra trip with no active lane on lavapipe crashes GPU-AV 1.4.341
        sum += a[row * width + k] * b[k * width + column];
    while (++k < width);
    result[row * width + column] = sum;
}
