#ifdef KEY_IS_COUNTERS
#define shader_counters(root, key) key.x
#else
// Where a shader's counters lie in the root block.
uint shader_counters(const uvec2 root, const uvec2 key)
{
    FixedWords words = FixedWords(root);
    uint bucket = words.at[ROOT_DIRECTORY + key.x % DIRECTORY_SIZE];
    uint multiplier = words.at[bucket + BUCKET_MULTIPLIER];
    return words.at[bucket + BUCKET_SLOTS + BUCKET_SLOT(key.x, key.y, multiplier, words.at[bucket + BUCKET_MASK])];
}
#endif

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Log {
    layout(offset = LOG_COUNT * 4u) uint count;
    layout(offset = LOG_RECORDS * 4u) uint records[][RECORD_WORDS];
};

// The log starts as zeros, so words that a shader never fills need no store.
layout(constant_id = SPEC_VALUE_COUNT) const uint VALUE_COUNT = FAULT_VALUES;
layout(constant_id = SPEC_INVOCATION_COUNT) const uint INVOCATION_COUNT = 3u;

#define PUT(word, value) \
    { \
        log.records[at][word] = value; \
        sum += value; \
    }

// `number` counts the shader's counters from 1. Drivers compile this into every shader, so each operation counts.
void report(const uvec4 channel, const uvec2 key, const uint number, const uvec3 invocation, const uvec4 values)
{
    uvec2 root = ROOT_OF(channel);
    uint counter = shader_counters(root, key) - 1u + number;
    if (atomicAdd(Words(root).at[counter], 1u) == 0u) {
        Log log = Log(FixedPairs(root).at[ROOT_LOG / 2u]);
        uint at = min(atomicAdd(log.count, 1u), LOG_CAPACITY), sum = 0u;
        PUT(RECORD_RECORDING, channel[CHANNEL_RECORDING])
        PUT(RECORD_COMMAND, channel[CHANNEL_COMMAND])
        PUT(RECORD_COUNTER, counter)
        PUT(RECORD_INVOCATION, invocation.x)
        if (INVOCATION_COUNT > 1u)
            PUT(RECORD_INVOCATION + 1u, invocation.y)
        if (INVOCATION_COUNT > 2u)
            PUT(RECORD_INVOCATION + 2u, invocation.z)
        if (VALUE_COUNT > 0u)
            PUT(RECORD_VALUES, values.x)
        if (VALUE_COUNT > 1u)
            PUT(RECORD_VALUES + 1u, values.y)
        if (VALUE_COUNT > 2u)
            PUT(RECORD_VALUES + 2u, values.z)
        if (VALUE_COUNT > 3u)
            PUT(RECORD_VALUES + 3u, values.w)
        log.records[at][RECORD_READY] = RECORD_SEAL(sum);
    }
}
