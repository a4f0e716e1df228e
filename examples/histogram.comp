#version 460
const uint BINS = 16;
layout(local_size_x = BINS) in;
layout(binding = 0) buffer Image { float brightness[BINS]; uint histogram[BINS]; };
layout(push_constant) uniform Scale { float to_bin; };

shared uint bins[BINS];

void main()
{
    uint lane = gl_LocalInvocationIndex;
    bins[lane] = 0;
    barrier();
    atomicAdd(bins[uint(brightness[lane] * to_bin)], 1);
    barrier();
    histogram[lane] = bins[lane];
}
