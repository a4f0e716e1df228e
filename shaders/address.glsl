#define CURRENT_TABLE(root) \
    FixedPairs(root).at[ROOT_ADDRESS_TABLES / 2u + FixedWords(root).at[ROOT_ADDRESS_CHOICE] % ADDRESS_TABLE_CHOICES]

// (address of the table, floor, bias)
uvec4 address_table(const uvec4 channel)
{
    uvec2 root = ROOT_OF(channel);
    return uvec4(CURRENT_TABLE(root), FixedWords(root).at[ROOT_ADDRESS_FLOOR], ADDRESS_BIAS(root.y));
}

uvec4 address_table_anew(const uvec4 table, const uvec2 root)
{
    return uvec4(CURRENT_TABLE(root), table.zw);
}

// Bytes from the address to the end of the live buffer that holds it; 0 if none does. From ADDRESS_FAR - ADDRESS_SPAN
// on, there may be more.
uint address_room(const uvec4 table, const uvec2 address)
{
    FixedWords cells = FixedWords(table.xy);
    uint coarse = cells.at[min(address.y + table.w, ADDRESS_LAST_TOP)];
    uint middle = cells.at[coarse + (address.x >> 20)];
    uint fine = cells.at[middle + ((address.x >> 12) & 255u)];
    uint leaf = cells.at[fine + ((address.x >> 4) & 255u)];
    return uint(max(int(leaf - address.x % ADDRESS_SPAN), int(table.z)));
}
