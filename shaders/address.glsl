// (address of the table, floor)
uvec3 address_table(const uvec4 channel)
{
    uvec2 root = ROOT_OF(channel);
    uint choice = FixedWords(root).at[ROOT_ADDRESS_CHOICE] % ADDRESS_TABLE_CHOICES;
    return uvec3(FixedPairs(root).at[ROOT_ADDRESS_TABLES / 2u + choice], FixedWords(root).at[ROOT_ADDRESS_FLOOR]);
}

layout(buffer_reference, std430, buffer_reference_align = 4) restrict readonly buffer Cells { int at[]; };

// Bytes from the address to the end of the live buffer that holds it, up to ADDRESS_FAR; 0 if none does.
// Below a leaf the look-up goes on in the empty node, so the largest of the three cells is the leaf.
uint address_room(const uvec3 table, const uvec2 address)
{
    Cells cells = Cells(table.xy);
    uint node = uint(cells.at[ADDRESS_TOP + (address.y & 0xFFFFu)]) ^ (address.y & 0xFFFF0000u);
    node = min(node, 0x10000u) & 0xFFFFu; // the empty node unless the tag matches
    int coarse = cells.at[(node << 12) + (address.x >> 20)];
    int middle = cells.at[int((address.x >> 12) & 255u) - min(coarse, 0)];
    int fine = cells.at[int((address.x >> 4) & 255u) - min(middle, 0)];
    return uint(max(max(max(coarse, middle), fine) - int(address.x & 0xFFFFFu), int(table.z)));
}
