// Scans the indices of draws that have passed arguments.comp, and cancels those that name a vertex past a buffer.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "jobs.glsl"

void scan(const uint draw, const uint lane, const uint lanes)
{
    Words copy = Words(JOB_PAIR(JOB_COPY));
    uint at = COPY_ELEMENTS + draw * JOB(JOB_ELEMENT_WORDS), size = JOB(DRAW_INDEX_SIZE);
    uint first = min(copy.at[at + 2u], JOB(DRAW_INDEX_COUNT)), offset = copy.at[at + 3u];
    uint count = copy.at[at + 1u] == 0u ? 0u : min(copy.at[at], JOB(DRAW_INDEX_COUNT) - first);
    uint limit = JOB(DRAW_FETCHES + FETCH_ELEMENTS), restart = JOB(DRAW_RESTART_INDEX);
    uvec2 indices = advance(JOB_PAIR(DRAW_INDICES), first, size);
    bool restarts = HAS(FLAG_RESTARTS);

    uint worst = 0u;
    bool is_bad = false;
    for (uint i = lane; i < count; i += lanes) {
        uint index = load_index(indices, i, size), vertex = index + offset;
        bool is_past = vertex >= limit && !(restarts && index == restart);
        worst = is_past ? max(worst, vertex) : worst;
        is_bad = is_bad || is_past;
    }
    // The invocation that takes the instances away is the one to report.
    if (is_bad && atomicExchange(copy.at[at + 1u], 0u) != 0u) {
        fault = NO_FAULT;
        blame_if(true, FAULT_INDEXED_VERTEX, uvec2(worst, int(offset) < 0 && int(worst) < 0 ? ~0u : 0u), limit,
                 JOB(DRAW_FETCHES + FETCH_BINDING), DRAW_FETCHES + FETCH_BUFFER);
        report_fault(draw);
    }
}

void main()
{
    uint unit = group_number();
    if (!find_job(unit))
        return;
    uint slices = JOB(DRAW_SLICES), count = WORD(JOB_PAIR(JOB_COPY), COPY_COUNT);
    for (uint draw = unit / slices; draw < count; draw += JOB(DRAW_STEP)) // a driver may run this once too often
        scan(min(draw, JOB(JOB_COUNT) - 1u), unit % slices * GROUP_SIZE + gl_LocalInvocationIndex, slices * GROUP_SIZE);
}
