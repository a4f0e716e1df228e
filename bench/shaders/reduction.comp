// A tree reduction in workgroup memory.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };

shared uint sums[256];

void main()
{
    uint lane = gl_LocalInvocationIndex;
    sums[lane] = a[gl_GlobalInvocationID.x] + b[gl_GlobalInvocationID.x];
    barrier();
    for (uint reach = 128; reach > 0; reach /= 2) {
        if (lane < reach)
            sums[lane] += sums[lane + reach];
        barrier();
    }
    if (lane == 0)
        result[gl_WorkGroupID.x] = sums[0];
}
