uvec2 state_address(const uvec4 channel, const uint pair)
{
    return FixedPairs(channel.xy).at[pair];
}

uvec2 shadow_words(const uvec2 shadow, const uint pair)
{
    return FixedPairs(shadow).at[pair];
}

// These two are for lavapipe alone, where a pointer is one load and a pair is two; SwiftShader crashes on them.
layout(buffer_reference, std430, buffer_reference_align = 8) restrict readonly buffer FixedPointers { Words at[]; };
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Pointer { Words value; };

uvec2 shadow_pair(const uvec2 shadow, const uint pair)
{
    return uvec2(FixedPointers(shadow).at[pair]);
}

// It is not declared fixed, so the load stays in its block.
uvec2 address_at(const uvec2 source)
{
    return uvec2(Pointer(source).value);
}
