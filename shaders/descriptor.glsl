uvec2 set_shadow(const uvec4 channel, const uint set)
{
    return FixedPairs(channel.xy).at[STATE_SETS / 2u + set];
}

// (limit, tag)
uvec2 shadow_entry(const uvec2 shadow, const uint entry)
{
    return FixedPairs(shadow).at[entry];
}

uvec2 moved_push_block(const uvec4 channel)
{
    return FixedPairs(channel.xy).at[STATE_PUSH / 2u];
}
