// Checks the arguments of draws, dispatches and traces, one to an invocation.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "jobs.glsl"

void check_grid(const uvec2 source)
{
    uint at = JOB(GRID_AT), kind = JOB(GRID_FAULT);
    uvec3 size = uvec3(WORD(source, at), WORD(source, at + 1u), WORD(source, at + 2u));
    for (uint axis = 0u; axis < 3u; axis++) {
        uint limit = JOB(GRID_LIMITS + axis);
        fault_if(size[axis] > limit, kind + axis, uvec2(size[axis], 0u), limit);
    }
    uvec2 area = advance(uvec2(0u), size.x, size.y), total = advance(uvec2(0u, area.y * size.z), area.x, size.z);
    uint limit = JOB(GRID_LIMITS + 3u);
    fault_if(limit != 0u && (exceeds(total, limit) || (area.y != 0u && size.z != 0u)), kind + 3u, total, limit);
}

void check_draw(const uvec2 source)
{
    bool is_indexed = JOB(JOB_TYPE) == TYPE_INDEXED_DRAW;
    uint count = WORD(source, 0u), instances = WORD(source, 1u), first = WORD(source, 2u);
    uint first_instance = WORD(source, is_indexed ? 4u : 3u);
    fault_if(first_instance != 0u && HAS(FLAG_NO_FIRST_INSTANCE | FLAG_STATIC_DIVISOR | FLAG_DYNAMIC_DIVISOR),
             HAS(FLAG_NO_FIRST_INSTANCE) ? (is_indexed ? FAULT_INDEXED_FIRST_INSTANCE : FAULT_FIRST_INSTANCE)
             : HAS(FLAG_STATIC_DIVISOR)  ? FAULT_STATIC_DIVISOR
                                         : FAULT_DYNAMIC_DIVISOR,
             uvec2(first_instance, 0u), 0u);

    uvec2 end = add_wide(uvec2(first, 0u), count);
    blame_if(HAS(FLAG_CHECKS_INDEX_RANGE) && count != 0u && exceeds(end, JOB(DRAW_INDEX_COUNT)), FAULT_INDEX_RANGE, end,
             JOB(DRAW_INDEX_COUNT), first, DRAW_INDEX_BUFFER);

    uint fetches = count == 0u || instances == 0u ? 0u : JOB(DRAW_FETCH_COUNT);
    for (uint i = uint(is_indexed); i < fetches; i++) {
        uint at = DRAW_FETCHES + i * FETCH_WORDS, limit = JOB(at + FETCH_ELEMENTS), divisor = JOB(at + FETCH_DIVISOR);
        uint steps = i == 0u ? count - 1u : divisor == 0u ? 0u : (instances - 1u) / divisor;
        uvec2 last = add_wide(uvec2(i == 0u ? first : first_instance, 0u), steps);
        blame_if(limit != NO_LIMIT && (last.y != 0u || last.x >= limit), i == 0u ? FAULT_VERTEX : FAULT_INSTANCE, last,
                 limit, JOB(at + FETCH_BINDING), at + FETCH_BUFFER);
    }
}

// How many elements will run. The first invocation of the job answers for the count.
uint check_count(const bool is_first)
{
    uint stored = WORD(HAS(FLAG_HAS_COUNT) ? JOB_PAIR(ARGUMENTS_COUNT_AT) : job, 0u);
    uint predicate = WORD(HAS(FLAG_HAS_PREDICATE) ? JOB_PAIR(ARGUMENTS_PREDICATE) : job, 0u);
    bool is_discarded = HAS(FLAG_HAS_PREDICATE) && (predicate == 0u) != HAS(FLAG_INVERTS_PREDICATE);
    uint count = is_discarded ? 0u : HAS(FLAG_HAS_COUNT) ? stored : JOB(ARGUMENTS_WANTED);
    uint limit = HAS(FLAG_HAS_COUNT) ? JOB(ARGUMENTS_COUNT_LIMIT) : NO_LIMIT;
    uint wanted = min(min(count, limit), JOB(ARGUMENTS_WANTED));
    if (is_first && !HAS(FLAG_QUIET_ARGUMENTS)) {
        fault_if(count > limit, FAULT_COUNT_LIMIT, uvec2(count, 0u), limit);
        fault_if(wanted > JOB(JOB_COUNT), FAULT_COUNT_PAST_BUFFER, uvec2(wanted, 0u), JOB(JOB_COUNT));
    }
    return min(wanted, JOB(JOB_COUNT));
}

void main()
{
    uint unit = group_number() * GROUP_SIZE + gl_LocalInvocationIndex;
    if (!find_job(unit))
        return;
    uint count = check_count(unit == 0u), element = unit - 1u, words = JOB(JOB_ELEMENT_WORDS);
    Words copy = Words(JOB_PAIR(JOB_COPY));
    if (unit == 0u) {
        copy.at[COPY_COUNT] = count;
    } else if (element < count || !HAS(FLAG_HAS_COUNT)) { // a driver may have read another value of the predicate
        uvec2 source = advance(JOB_PAIR(JOB_SOURCE), element, JOB(JOB_STRIDE));
        if (JOB(JOB_TYPE) == TYPE_GRID)
            check_grid(source);
        else
            check_draw(source);
        uint idle_from = fault == NO_FAULT ? words : JOB(JOB_TYPE) == TYPE_GRID ? JOB(GRID_AT) : 0u;
        for (uint i = 0u; i < words; i++)
            copy.at[COPY_ELEMENTS + element * words + i] = i < idle_from ? WORD(source, i) : 0u;
        fault = element < count ? fault : NO_FAULT;
    }
    report_fault(element);
}
