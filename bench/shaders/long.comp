// 120 accesses in a row, at indices that nothing can prove safe.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };
layout(push_constant) uniform Push { uint width, mask; };

#define STEP x = x * 5 + a[(x >> 9) & mask]; x ^= b[(x >> 7) & mask]; result[at++] = x;
#define STEP_4 STEP STEP STEP STEP
#define STEP_20 STEP_4 STEP_4 STEP_4 STEP_4 STEP_4

void main()
{
    uint x = gl_GlobalInvocationID.x, at = x * 40;
    STEP_20 STEP_20
}
