// Checks what acceleration-structure builds and copies read from memory, one element to an invocation.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "jobs.glsl"

#include "address.glsl"

#define QUIET_NAN 0x7FC00000u
#define FLOAT(address, index) uintBitsToFloat(WORD(address, index))

uint element;
uvec2 source;
bool is_readable = true;

// The words of the copy from `patch_at` up to `patch_end` get `patch_value` in place of the source's.
uint patch_at = 0u, patch_end = 0u, patch_value = 0u;

void replace(const uint at, const uint count, const uint value)
{
    patch_at = at;
    patch_end = at + count;
    patch_value = value;
}

uint room(const uvec2 address)
{
    return address_room(address_table(uvec4(first_list, 0u, 0u)), address);
}

void require_readable(const uint bytes)
{
    is_readable = is_readable && room(source) >= bytes;
    bool is_copy = JOB(JOB_TYPE) == TYPE_MEMORY_COPY || JOB(JOB_TYPE) == TYPE_IMAGE_COPY;
    fault_if(!is_readable, is_copy ? FAULT_ARGUMENTS_ADDRESS : FAULT_INPUT_ADDRESS, source, 0u);
}

// Scaled by a power of two, so that the determinant of a tiny matrix does not underflow.
vec3 scaled_row(const uint at)
{
    vec3 row = vec3(FLOAT(source, at), FLOAT(source, at + 1u), FLOAT(source, at + 2u));
    uint exponent = floatBitsToUint(max(abs(row.x), max(abs(row.y), abs(row.z)))) >> 23;
    return row * uintBitsToFloat(254u - min(exponent, 253u) << 23);
}

void check_transform()
{
    vec3 a = scaled_row(0u), b = scaled_row(4u), c = scaled_row(8u);
    precise vec3 terms = a * (b.yzx * c.zxy - b.zxy * c.yzx);
    precise float volume = terms.x + terms.y + terms.z;
    fault_if(volume == 0.0, FAULT_SINGULAR, uvec2(0u), 0u);
}

uint structure_state(const uvec2 address)
{
    uvec2 tables = JOB_PAIR(INSTANCES_TABLES);
    uint choice = WORD(tables, TABLES_CHOICE) % TABLE_CHOICES, mask = TABLE_SLOTS(choice) - 1u;
    uvec2 table = PAIR(tables, TABLES_HOMES + 2u * choice);
    for (uint i = 0u; i <= mask; i++) {
        uint at = (TABLE_HASH(address.x, address.y) + i & mask) * SLOT_WORDS, state = WORD(table, at + SLOT_STATE);
        if (state == STRUCTURE_UNKNOWN || PAIR(table, at + SLOT_ADDRESS) == address)
            return state;
    }
    return STRUCTURE_UNKNOWN;
}

// True if it can be hit, so that its transform matters.
bool check_instance()
{
    uvec2 reference = PAIR(source, 14u);
    if (reference == uvec2(0u))
        return false;
    uint state = structure_state(reference);
    bool may_be_hidden = WORD(JOB_PAIR(INSTANCES_TABLES), TABLES_INCOMPLETE) != 0u;
    fault_if(state != STRUCTURE_USABLE && !may_be_hidden, FAULT_STRUCTURE + state, reference, 0u);
    uint targets = JOB(INSTANCES_TARGET_COUNT);
    for (uint i = 0u; i < targets; i++) // a driver may run this once too often
        fault_if(reference == PAIR(JOB_PAIR(INSTANCES_TARGETS), 2u * min(i, targets - 1u)), FAULT_STRUCTURE_IS_TARGET,
                 reference, 0u);
    if (fault != NO_FAULT)
        replace(14u, 2u, 0u);
    return WORD(source, 12u) >> 24 != 0u;
}

void check_triangles(const uint count)
{
    uint size = JOB(TRIANGLES_INDEX_SIZE), word = 0u, first = element * (4u / size);
    for (uint i = 0u; i < count; i++) {
        uint index = load_index(source, i, size);
        uvec2 vertex = add_wide(uvec2(index, 0u), JOB(TRIANGLES_FIRST_VERTEX));
        bool is_bad = exceeds(vertex, JOB(TRIANGLES_MAX_VERTEX));
        element = is_bad && fault == NO_FAULT ? first + i : element;
        fault_if(is_bad, FAULT_MAX_VERTEX, vertex, JOB(TRIANGLES_MAX_VERTEX));
        word |= is_bad ? 0u : index << i * size * 8u;
    }
    replace(0u, 1u, word);
}

// A box whose minX is a NaN is inactive, and may hold anything.
void check_box()
{
    bool is_active = (WORD(source, 0u) & 0x7FFFFFFFu) <= 0x7F800000u;
    for (uint axis = 0u; axis < 3u; axis++)
        blame_if(is_active && FLOAT(source, axis) > FLOAT(source, axis + 3u), FAULT_BOX + axis,
                 uvec2(WORD(source, axis), 0u), 0u, WORD(source, axis + 3u), JOB_BUFFER);
    if (fault != NO_FAULT)
        replace(0u, 6u, QUIET_NAN);
}

void check_depth()
{
    const uint one = 0x3F800000u, sign = 0x80000000u;
    uint bits = WORD(source, 0u);
    fault_if(bits > one && bits != sign, FAULT_DEPTH, uvec2(bits, 0u), 0u);
    if (fault != NO_FAULT)
        replace(0u, 1u, bits < sign ? one : 0u);
}

void check_memory_copy()
{
    uvec2 size = PAIR(source, 4u);
    for (uint i = 0u; i < 3u; i++)
        fault_if(WORD(source, 2u * i) % 4u != 0u, FAULT_COPY_ALIGNMENT + i, PAIR(source, 2u * i), 0u);
    for (uint i = 0u; i < (size == uvec2(0u) ? 0u : 2u); i++) {
        uvec2 address = PAIR(source, 2u * i);
        uint left = room(address);
        fault_if(left == 0u, FAULT_COPY_ADDRESS + i, address, 0u);
        fault_if(left + address.x % ADDRESS_SPAN < ADDRESS_FAR && exceeds(size, left), FAULT_COPY_RANGE + i, size, left);
    }
    if (fault != NO_FAULT)
        replace(4u, 2u, 0u);
}

void check_image_copy()
{
    const uint pitch_at = 2u, level_at = 5u, offset_at = 8u, extent_at = 11u;
    uvec2 address = PAIR(source, 0u);
    bool is_empty = false;
    fault_if(address.x % 4u != 0u, FAULT_IMAGE_ALIGNMENT, address, 0u);
    for (uint axis = 0u; axis < 3u; axis++) {
        uint extent = WORD(source, extent_at + axis), pitch = WORD(source, pitch_at + axis);
        uint limit = max(JOB(IMAGE_COPY_EXTENT + axis) >> (WORD(source, level_at) & 31u), 1u);
        uvec2 end = add_wide(uvec2(WORD(source, offset_at + axis), 0u), extent);
        fault_if(axis < 2u && pitch != 0u && pitch < extent, FAULT_IMAGE_PITCH + axis, uvec2(pitch, 0u), extent);
        fault_if(exceeds(end, limit), FAULT_IMAGE_REGION + axis, end, limit);
        is_empty = is_empty || extent == 0u;
    }
    fault_if(!is_empty && room(address) == 0u, FAULT_IMAGE_ADDRESS, address, 0u);
    if (fault != NO_FAULT)
        replace(offset_at, 6u, 0u);
}

void locate_texel()
{
    uint width = JOB(DEPTHS_WIDTH), height = JOB(DEPTHS_HEIGHT), row = element / width;
    uvec2 start = advance(JOB_PAIR(JOB_SOURCE), row / height * JOB(DEPTHS_IMAGE_HEIGHT) + row % height,
                          JOB(DEPTHS_ROW_LENGTH) * 4u);
    source = advance(start, element % width, 4u);
}

void main()
{
    uint unit = group_number() * GROUP_SIZE + gl_LocalInvocationIndex;
    if (!find_job(unit))
        return;
    element = unit;
    source = advance(JOB_PAIR(JOB_SOURCE), unit, JOB(JOB_STRIDE));
    uint type = JOB(JOB_TYPE), words = JOB(JOB_ELEMENT_WORDS), bytes = words * 4u;
    if (HAS(FLAG_POINTERS)) {
        require_readable(8u);
        source = is_readable ? PAIR(source, 0u) : source;
        fault_if(source.x % 16u != 0u, FAULT_INSTANCE_ALIGNMENT, source, 0u);
        is_readable = fault == NO_FAULT;
    }
    if (type == TYPE_TRIANGLES) // the last word may be partly used
        bytes = min(4u, JOB(TRIANGLES_INDEX_COUNT) * JOB(TRIANGLES_INDEX_SIZE) - unit * 4u);
    if (type == TYPE_DEPTHS)
        locate_texel();
    else
        require_readable(bytes);

    bool has_transform = is_readable && type == TYPE_TRANSFORM;
    if (!is_readable)
        replace(0u, words, type == TYPE_BOXES ? QUIET_NAN : 0u);
    else if (type == TYPE_INSTANCES)
        has_transform = check_instance();
    else if (type == TYPE_TRIANGLES)
        check_triangles(bytes / JOB(TRIANGLES_INDEX_SIZE));
    else if (type == TYPE_BOXES)
        check_box();
    else if (type == TYPE_DEPTHS)
        check_depth();
    else if (type == TYPE_MEMORY_COPY)
        check_memory_copy();
    else if (type == TYPE_IMAGE_COPY)
        check_image_copy();
    if (has_transform)
        check_transform();

    uvec2 copy = JOB_PAIR(JOB_COPY);
    for (uint i = 0u; i < (copy == uvec2(0u) ? 0u : words); i++) {
        bool is_patched = i >= patch_at && i < patch_end;
        uint word = WORD(is_patched ? job : source, is_patched ? 0u : i);
        Words(copy).at[unit * words + i] = is_patched ? patch_value : word;
    }
    report_fault(element);
}
