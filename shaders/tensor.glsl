// Bytes up to the end of the farthest element that a tensor access is sure to touch; 0 if it may touch none.
// That is the slice's last corner when the matrix covers the slice, as is usual, and else its first.
uint tensor_extent(const uvec4 block, const uvec4 dimension, const uvec4 stride, const uvec4 offset, const uvec4 span,
                   const uint matrix_elements, const uint element_size, const bool clamps)
{
    uvec4 small = min(span, uvec4(0xFFFFu));
    uint front = min(small.x * small.y, 0xFFFFu), back = min(small.z * small.w, 0xFFFFu);
    bool covers = max(front, back) < 0xFFFFu && front * back <= matrix_elements;
    ivec4 first = ivec4(offset), last = first + ivec4(mix(uvec4(0u), span - 1u, bvec4(covers)));
    bool misses = any(lessThan(last, ivec4(0))) || any(greaterThanEqual(first, ivec4(dimension)));
    uvec4 corner = uvec4(mix(last, min(last, ivec4(dimension) - 1), bvec4(clamps)));
    uvec4 terms = corner / max(block, uvec4(1u)) * stride;
    uint index = min(terms.x + terms.y + terms.z + terms.w, 0x7FFFFFFFu / element_size);
    return mix((index + 1u) * element_size, 0u, (clamps && misses) || any(equal(span, uvec4(0u))));
}
