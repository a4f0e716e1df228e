uvec2 set_shadow(const uvec4 channel, const uint set)
{
    return FixedPairs(channel.xy).at[STATE_SETS / 2u + set];
}

uvec2 shadow_words(const uvec2 shadow, const uint pair)
{
    return FixedPairs(shadow).at[pair];
}

layout(buffer_reference, std430, buffer_reference_align = 8) buffer Pointers { Words at[]; };

// The same for lavapipe alone, where it is one load in place of two; SwiftShader crashes on it. It is not declared
// fixed, so the load stays in its block.
uvec2 shadow_pair(const uvec2 shadow, const uint pair)
{
    return uvec2(Pointers(shadow).at[pair]);
}

uvec2 root_block(const uvec4 channel)
{
    return ROOT_OF(channel);
}

uvec2 moved_push_block(const uvec4 channel)
{
    return FixedPairs(channel.xy).at[STATE_PUSH / 2u];
}
