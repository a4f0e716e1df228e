// A workgroup's own region of the scratch block. A pool starts with a lock for each of its regions, which counts the
// invocations that still use it.

uvec2 scratch_block(const uvec2 root)
{
    return FixedPairs(root).at[ROOT_SCRATCH / 2u];
}

// Only workgroups that are running hold regions, so the wait for one ends.
uint scratch_claim(const uvec2 block, const uint pool, const uint regions, const uvec3 workgroup, const uint invocations)
{
    uint region = (workgroup.x + workgroup.y * 61u + workgroup.z * 509u) % regions;
    while (atomicCompSwap(Words(block).at[pool + region], 0u, invocations) != 0u)
        region = (region + 1u) % regions;
    memoryBarrierBuffer();
    return region;
}

void scratch_release(const uvec2 block, const uint lock)
{
    memoryBarrierBuffer();
    atomicAdd(Words(block).at[lock], 0xFFFFFFFFu);
}

uint scratch_load(const uvec2 block, const uint at)
{
    return atomicLoad(Words(block).at[at], gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed);
}

void scratch_store(const uvec2 block, const uint at, const uint value)
{
    atomicStore(Words(block).at[at], value, gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed);
}

uint scratch_raise(const uvec2 block, const uint at, const uint value)
{
    return atomicMax(Words(block).at[at], value, gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed);
}
