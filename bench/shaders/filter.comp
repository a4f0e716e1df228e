// A 3 by 3 box filter between images.
layout(local_size_x = 256) in;
layout(binding = 0) uniform utexture2D source;
layout(binding = 1, r32ui) uniform writeonly uimage2D result;

void main()
{
    ivec2 at = ivec2(gl_LocalInvocationID.x, gl_WorkGroupID.x), last = textureSize(source, 0) - 1;
    uint sum = 0;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            sum += texelFetch(source, clamp(at + ivec2(x, y), ivec2(0), last), 0).x;
    imageStore(result, at, uvec4(sum));
}
