#ifdef KEY_IS_COUNTERS
#define shader_counters(root, key) key.x
#else
// Where a shader's counters lie in the root block.
uint shader_counters(const uvec2 root, const uvec2 key)
{
    FixedWords words = FixedWords(root);
    uint bucket = words.at[ROOT_DIRECTORY + key.x % DIRECTORY_SIZE];
    return words.at[BUCKET_OFFSET(bucket) + BUCKET_SLOT(bucket, key.x, key.y)];
}
#endif

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Log {
    layout(offset = LOG_COUNT * 4u) uint count;
    layout(offset = LOG_RECORDS * 4u) uint records[][RECORD_WORDS];
};

layout(constant_id = SPEC_VALUE_COUNT) const uint VALUE_COUNT = FAULT_VALUES;
layout(constant_id = SPEC_INVOCATION_COUNT) const uint INVOCATION_COUNT = 3u;

#define PUT(word, value) log.records[at][word] = value;
#define PUT_VALUE(i, value) if (VALUE_COUNT > i) PUT(RECORD_VALUES + i, value)
#define PUT_FOUR(i, four) PUT_VALUE(i, four.x) PUT_VALUE(i + 1u, four.y) PUT_VALUE(i + 2u, four.z) PUT_VALUE(i + 3u, four.w)

// `number` counts the shader's counters from 1. Drivers compile this into every shader, so each operation counts.
void report(const uvec4 channel, const uvec2 key, const uint number, const uvec3 invocation, const uvec4 values,
            const uvec4 more, const uvec4 rest)
{
    uvec2 root = ROOT_OF(channel);
    uint counter = shader_counters(root, key) - 1u + number;
    if (atomicAdd(Words(root).at[counter], 1u) == 0u) {
        Log log = Log(FixedPairs(root).at[ROOT_LOG / 2u]);
        uint at = min(atomicAdd(log.count, 1u), LOG_CAPACITY);
        PUT(RECORD_COUNTER, counter + (RECORD_INVOCATION + INVOCATION_COUNT + VALUE_COUNT) * RECORD_LENGTH_UNIT)
        PUT(RECORD_RECORDING, channel[CHANNEL_RECORDING])
        PUT(RECORD_COMMAND, channel[CHANNEL_COMMAND])
        PUT(RECORD_INVOCATION, invocation.x)
        if (INVOCATION_COUNT > 1u)
            PUT(RECORD_INVOCATION + 1u, invocation.y)
        if (INVOCATION_COUNT > 2u)
            PUT(RECORD_INVOCATION + 2u, invocation.z)
        PUT_FOUR(0u, values)
        PUT_FOUR(4u, more)
        PUT_FOUR(8u, rest)
    }
}
