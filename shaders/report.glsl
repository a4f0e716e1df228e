// Where a shader's counters lie in the root block.
uint shader_counters(const uvec2 root, const uvec2 key)
{
    FixedWords words = FixedWords(root);
    uint bucket = words.at[ROOT_DIRECTORY + key.x % DIRECTORY_SIZE];
    uint multiplier = words.at[bucket + BUCKET_MULTIPLIER];
    return words.at[bucket + BUCKET_SLOTS + BUCKET_SLOT(key.x, key.y, multiplier, words.at[bucket + BUCKET_MASK])];
}

// `number` counts the shader's counters from 1. Drivers may run this with no lane active and a number of 0, so every
// address that it reads must be good even then.
void report(const uvec4 channel, const uvec2 key, const uint number, const uvec3 invocation, const uvec4 values)
{
    uvec2 root = ROOT_OF(channel);
    Words words = Words(root);
    uint counter = shader_counters(root, key) + number - 1u;
    if (words.at[counter] < COUNTER_CEILING && atomicAdd(words.at[counter], 1u) == 0u) {
        uint claimed = atomicAdd(words.at[ROOT_LOG_COUNT], 1u);
        if (claimed < LOG_CAPACITY) {
            uint at = ROOT_LOG + claimed * RECORD_WORDS;
            words.at[at + RECORD_COUNTER] = counter;
            words.at[at + RECORD_RECORDING] = channel[CHANNEL_RECORDING];
            words.at[at + RECORD_COMMAND] = channel[CHANNEL_COMMAND];
            words.at[at + RECORD_INVOCATION] = invocation.x;
            words.at[at + RECORD_INVOCATION + 1u] = invocation.y;
            words.at[at + RECORD_INVOCATION + 2u] = invocation.z;
            words.at[at + RECORD_VALUES] = values.x;
            words.at[at + RECORD_VALUES + 1u] = values.y;
            words.at[at + RECORD_VALUES + 2u] = values.z;
            words.at[at + RECORD_VALUES + 3u] = values.w;
            words.at[at + RECORD_READY] =
                RECORD_SEAL(counter + channel[CHANNEL_RECORDING] + channel[CHANNEL_COMMAND] + invocation.x +
                            invocation.y + invocation.z + values.x + values.y + values.z + values.w);
        }
    }
}
