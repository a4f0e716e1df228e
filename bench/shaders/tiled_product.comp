// A matrix product through tiles in workgroup memory.
const uint TILE = 16;
layout(local_size_x = TILE, local_size_y = TILE) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer Result { uint result[]; };
layout(push_constant) uniform Push { uint width; };

shared float tile_a[TILE][TILE], tile_b[TILE][TILE];

void main()
{
    uvec2 local = gl_LocalInvocationID.xy;
    uint tiles = width / TILE;
    uint row = gl_WorkGroupID.x / tiles * TILE + local.y, column = gl_WorkGroupID.x % tiles * TILE + local.x;
    float sum = 0; // of small integers, so it is exact
    uint start = 0;
    do { // as in product.comp
        tile_a[local.y][local.x] = a[row * width + start + local.x] & 15;
        tile_b[local.y][local.x] = b[(start + local.y) * width + column] & 15;
        barrier();
        for (uint k = 0; k < TILE; k++)
            sum += tile_a[local.y][k] * tile_b[k][local.x];
        barrier();
    } while ((start += TILE) < width);
    result[row * width + column] = uint(sum);
}
