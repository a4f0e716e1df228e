// What the kernels of the command checks share. `job` is the one that this invocation works on.
#include "common.glsl"
#include "jobs.h"

#define KEY_IS_COUNTERS
#include "report.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(push_constant) uniform Push { uvec2 first_list; };

uvec2 job;

#define WORD(address, index) FixedWords(address).at[index]
#define PAIR(address, index) uvec2(WORD(address, index), WORD(address, (index) + 1u))
#define JOB(index) WORD(job, index)
#define JOB_PAIR(index) PAIR(job, index)
#define HAS(flag) ((JOB(JOB_FLAGS) & (flag)) != 0u)

uvec2 add_wide(const uvec2 a, const uint b)
{
    uint low = a.x + b;
    return uvec2(low, a.y + uint(low < b));
}

uvec2 advance(const uvec2 address, const uint count, const uint stride)
{
    uint high, low;
    umulExtended(count, stride, high, low);
    return add_wide(uvec2(address.x, address.y + high), low);
}

bool exceeds(const uvec2 value, const uint limit)
{
    return value.y != 0u || value.x > limit;
}

// An index of 1, 2 or 4 bytes, from an array that is aligned only to that size.
uint load_index(const uvec2 array, const uint position, const uint size)
{
    uint offset = (array.x & 3u) + position * size;
    return WORD(uvec2(array.x & ~3u, array.y), offset >> 2) >> (offset & 3u) * 8u & ~0u >> 32u - size * 8u;
}

uint group_number()
{
    return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}

// The dispatches that share a list are of one size and have barriers between them, so its visits number them.
bool has_turn(const uvec2 list)
{
    uint turn = WORD(list, LIST_TURN), invocations = gl_NumWorkGroups.x * gl_NumWorkGroups.y * GROUP_SIZE;
    return turn == 0u || atomicAdd(Words(list).at[LIST_VISITS], 1u) / invocations + 1u == turn;
}

// Sets `job`, and makes `unit` count from the job's first. False for a unit past the list's last.
bool find_job(inout uint unit)
{
    uvec2 list = first_list;
    for (uint i = 0u; i < gl_WorkGroupID.z; i++)
        list = PAIR(list, LIST_NEXT);
    if (!has_turn(list) || unit >= WORD(list, LIST_UNITS))
        return false;
    uvec2 table = PAIR(list, LIST_TABLE);
    uint row = 0u, last = WORD(list, LIST_ROWS) - 1u;
    for (uint step = last == 0u ? 0u : 1u << findMSB(last); step != 0u; step >>= 1) {
        uint later = min(row + step, last);
        row = WORD(table, later * ROW_WORDS + ROW_FIRST_UNIT) <= unit ? later : row;
    }
    unit -= WORD(table, row * ROW_WORDS + ROW_FIRST_UNIT);
    job = PAIR(table, row * ROW_WORDS + ROW_JOB);
    return true;
}

// An element reports only its first fault, so that the code that writes a record exists once.
#define NO_FAULT FAULT_KINDS
uint fault = NO_FAULT, fault_buffer = JOB_BUFFER;
uvec4 fault_values;

// `buffer_at` is where the job has the handle of the buffer to blame.
void blame_if(const bool is_bad, const uint kind, const uvec2 value, const uint limit, const uint detail,
              const uint buffer_at)
{
    if (is_bad && fault == NO_FAULT) {
        fault = kind;
        fault_values = uvec4(value, limit, detail);
        fault_buffer = buffer_at;
    }
}

void fault_if(const bool is_bad, const uint kind, const uvec2 value, const uint limit)
{
    blame_if(is_bad, kind, value, limit, 0u, JOB_BUFFER);
}

void report_fault(const uint element)
{
    if (fault != NO_FAULT)
        report(uvec4(first_list, JOB_PAIR(JOB_RECORDING)), uvec2(JOB(JOB_COUNTERS)), fault + 1u,
               uvec3(element, JOB_PAIR(fault_buffer)), fault_values, uvec4(0u), uvec4(0u));
}
