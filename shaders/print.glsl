// Claims room for a message and writes its header. (address of the buffer, offset of the message or 0 if it is lost)
uvec3 print_begin(const uvec4 channel, const uvec2 key, const uint site_counter, const uvec3 invocation, const uint size)
{
    uvec2 root = ROOT_OF(channel);
    uvec2 address = FixedPairs(root).at[ROOT_PRINT_BUFFERS / 2u + (FixedWords(root).at[ROOT_PRINT_CHOICE] & 1u)];
    Words words = Words(address);
    uint capacity = words.at[PRINT_CAPACITY];
    uint claimed = capacity;
    if (words.at[PRINT_CLAIMED] < capacity) // so that a flood cannot wrap the count
        claimed = atomicAdd(words.at[PRINT_CLAIMED], size);
    uint at = 0u;
    if (claimed < capacity && size <= capacity - claimed) {
        at = PRINT_MESSAGES + claimed;
        words.at[at + MESSAGE_COUNTER] = shader_counters(root, key) + site_counter;
        words.at[at + MESSAGE_RECORDING] = channel[CHANNEL_RECORDING];
        words.at[at + MESSAGE_COMMAND] = channel[CHANNEL_COMMAND];
        words.at[at + MESSAGE_INVOCATION] = invocation.x;
        words.at[at + MESSAGE_INVOCATION + 1u] = invocation.y;
        words.at[at + MESSAGE_INVOCATION + 2u] = invocation.z;
    } else {
        atomicAdd(words.at[PRINT_LOST], 1u);
    }
    return uvec3(address, at);
}

void print_value(const uvec3 message, const uint index, const uint value)
{
    Words(message.xy).at[message.z + MESSAGE_VALUES + index] = value;
}

void print_end(const uvec3 message, const uint size)
{
    memoryBarrierBuffer();
    Words(message.xy).at[message.z + MESSAGE_WORDS] = size;
}
