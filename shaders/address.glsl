// (address of the table, floor)
uvec3 address_table(const uvec4 channel)
{
    uvec2 root = ROOT_OF(channel);
    uint choice = FixedWords(root).at[ROOT_ADDRESS_CHOICE] % ADDRESS_TABLE_CHOICES;
    return uvec3(FixedPairs(root).at[ROOT_ADDRESS_TABLES / 2u + choice], FixedWords(root).at[ROOT_ADDRESS_FLOOR]);
}

#define DESCEND(cell, digit) \
    { \
        bool inner = cell >= ADDRESS_INNER; \
        uint below = words.at[mix(0u, (cell - ADDRESS_INNER) + (digit), inner)]; \
        cell = mix(cell, below, inner); \
    }

// Bytes from the address to the end of the live buffer that holds it, up to ADDRESS_FAR; 0 if none does.
uint address_room(const uvec3 table, const uvec2 address)
{
    FixedWords words = FixedWords(table.xy);
    uint top = words.at[ADDRESS_TOP + (address.y & 0xFFFFu)];
    uint node = top ^ (address.y & 0xFFFF0000u); // above 16 bits unless the tag matches
    uint cell = words.at[mix(0u, node << 12, node <= 0xFFFFu) + (address.x >> 20)];
    DESCEND(cell, (address.x >> 12) & 255u);
    DESCEND(cell, (address.x >> 4) & 255u);
    uint within = address.x & 0xFFFFFu;
    return max(max(cell, within) - within, table.z);
}
