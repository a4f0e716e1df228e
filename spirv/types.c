#include "spirv/types.h"

#include "spirv/fold.h"
#include "spirv/internal.h"

#include <string.h>

static uint64_t identity(SpvOp op, spv_id type, const uint32_t *args, size_t count, const struct spv_inst *decorations)
{
    uint64_t hash = hash_bytes(args, count * sizeof(*args), (uint64_t)type << 16 | op);
    for (const struct spv_inst *inst = decorations; inst; inst = inst->next_annotation)
        if (!spv_is_name(inst))
            hash += hash_bytes(inst->args + 1, (inst->count - 1u) * sizeof(*args), inst->op); // in any order
    return hash;
}

// Only these types may be declared twice, so only their decorations tell them apart.
static bool may_repeat(SpvOp op, spv_id type)
{
    return type || op == SpvOpTypeStruct || op == SpvOpTypeArray || op == SpvOpTypeRuntimeArray ||
           op == SpvOpTypePointer || op == SpvOpTypeUntypedPointerKHR;
}

static uint64_t identity_of(const struct spv_module *m, const struct spv_inst *inst)
{
    const struct spv_inst *decorations = may_repeat(inst->op, inst->type) ? spv_annotations(m, inst->id) : nullptr;
    return identity(inst->op, inst->type, inst->args, inst->count, decorations);
}

void spv_index_global(struct spv_module *m, struct spv_inst *inst)
{
    if (inst->id && !spv_is_variable(inst) && inst->op != SpvOpExtInst)
        map_put(&m->arena, &m->interned, identity_of(m, inst), inst);
}

spv_id spv_interned(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count,
                    const struct spv_inst *decorations)
{
    if (!m->is_indexed) {
        // Backwards, so that the first of equals wins.
        for (struct spv_inst *inst = m->sections[SPV_GLOBALS].last; inst; inst = inst->prev)
            spv_index_global(m, inst);
        m->is_indexed = true;
    }

    // What was indexed may since have been removed, changed or decorated.
    uint64_t hash = identity(op, type, args, count, decorations);
    struct spv_inst *inst = map_get(&m->interned, hash);
    if (inst && inst->block && inst->op == op && inst->type == type && inst->count == count &&
        (!count || !memcmp(inst->args, args, count * sizeof(*args))) &&
        ((!decorations && !spv_annotations(m, inst->id)) || identity_of(m, inst) == hash))
        return inst->id;
    return 0;
}

spv_id spv_intern_decorated(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count,
                            struct spv_inst *decorations)
{
    spv_id found = spv_interned(m, op, type, args, count, decorations);
    if (found)
        return found;
    uint64_t hash = identity(op, type, args, count, decorations);
    struct spv_inst *inst = spv_append(m, SPV_GLOBALS, spv_make(m, op, type, spv_new_id(m), args, count));
    for (struct spv_inst *decoration = decorations, *next; decoration; decoration = next) {
        next = decoration->next_annotation;
        decoration->args[0] = inst->id;
        spv_append(m, SPV_ANNOTATIONS, decoration);
    }
    map_put(&m->arena, &m->interned, hash, inst);
    return inst->id;
}

spv_id spv_intern(struct spv_module *m, SpvOp op, spv_id type, const uint32_t *args, size_t count)
{
    return spv_intern_decorated(m, op, type, args, count, nullptr);
}

spv_id spv_type_void(struct spv_module *m)
{
    return spv_intern(m, SpvOpTypeVoid, 0, nullptr, 0);
}

spv_id spv_type_bool(struct spv_module *m)
{
    return spv_intern(m, SpvOpTypeBool, 0, nullptr, 0);
}

spv_id spv_type_int(struct spv_module *m, uint32_t width, bool is_signed)
{
    return spv_intern(m, SpvOpTypeInt, 0, SPV_WORDS(width, is_signed));
}

spv_id spv_type_u32(struct spv_module *m)
{
    return spv_type_int(m, 32, false);
}

spv_id spv_type_float(struct spv_module *m, uint32_t width)
{
    return spv_intern(m, SpvOpTypeFloat, 0, SPV_WORDS(width));
}

spv_id spv_type_vector(struct spv_module *m, spv_id component, uint32_t count)
{
    return count == 1 ? component : spv_intern(m, SpvOpTypeVector, 0, SPV_WORDS(component, count));
}

spv_id spv_type_uvec(struct spv_module *m, uint32_t count)
{
    return spv_type_vector(m, spv_type_u32(m), count);
}

spv_id spv_type_pointer(struct spv_module *m, SpvStorageClass storage, spv_id pointee)
{
    return spv_intern(m, SpvOpTypePointer, 0, SPV_WORDS(storage, pointee));
}

spv_id spv_u32(struct spv_module *m, uint32_t value)
{
    return spv_intern(m, SpvOpConstant, spv_type_u32(m), &value, 1);
}

spv_id spv_bool(struct spv_module *m, bool value)
{
    return spv_intern(m, value ? SpvOpConstantTrue : SpvOpConstantFalse, spv_type_bool(m), nullptr, 0);
}

spv_id spv_constant(struct spv_module *m, spv_id type, uint64_t bits)
{
    struct spv_inst *scalar = spv_component(m, type);
    uint32_t width = spv_width(m, type), count = spv_component_count(m, type);
    if (scalar->op != SpvOpTypeBool && !width)
        spv_fail(m, "type %u has no numeric constants", type);

    bool is_signed = scalar->op == SpvOpTypeInt && scalar->args[1];
    bits = is_signed ? (uint64_t)spv_sign_extend(bits, width) : bits & spv_mask(width ? width : 64);
    uint32_t words[SPV_MAX_COMPONENTS] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    spv_id id = width ? spv_intern(m, SpvOpConstant, scalar->id, words, width > 32 ? 2 : 1) : spv_bool(m, bits);
    for (uint32_t i = 0; i < count; i++)
        words[i] = id;
    return count == 1 ? id : spv_intern(m, SpvOpConstantComposite, type, words, count);
}

spv_id spv_undef(struct spv_module *m, spv_id type)
{
    return spv_intern(m, SpvOpUndef, type, nullptr, 0);
}

spv_id spv_add_variable(struct spv_module *m, SpvStorageClass storage, spv_id pointee, spv_id initializer)
{
    spv_id type = spv_type_pointer(m, storage, pointee);
    uint32_t args[] = {storage, initializer};
    return spv_append(m, SPV_GLOBALS, spv_make(m, SpvOpVariable, type, spv_new_id(m), args, initializer ? 2 : 1))->id;
}

spv_id spv_add_runtime_array(struct spv_module *m, spv_id element, uint32_t stride)
{
    spv_id array = spv_append(m, SPV_GLOBALS, spv_make(m, SpvOpTypeRuntimeArray, 0, spv_new_id(m), &element, 1))->id;
    spv_decorate(m, array, SPV_WORDS(SpvDecorationArrayStride, stride));
    return array;
}

spv_id spv_add_block_type(struct spv_module *m, spv_id member, SpvDecoration kind)
{
    spv_id type = spv_append(m, SPV_GLOBALS, spv_make(m, SpvOpTypeStruct, 0, spv_new_id(m), &member, 1))->id;
    spv_decorate(m, type, SPV_WORDS(kind));
    spv_append(m, SPV_ANNOTATIONS, spv_make(m, SpvOpMemberDecorate, 0, 0, SPV_WORDS(type, 0, SpvDecorationOffset, 0)));
    return type;
}

struct spv_inst *spv_component(struct spv_module *m, spv_id type)
{
    struct spv_inst *def = spv_def(m, type);
    return def->op == SpvOpTypeVector ? spv_def(m, def->args[0]) : def;
}

uint32_t spv_component_count(struct spv_module *m, spv_id type)
{
    struct spv_inst *def = spv_def(m, type);
    if (def->op == SpvOpTypeVector && (def->args[1] < 2 || def->args[1] > SPV_MAX_COMPONENTS))
        spv_fail(m, "vectors of %u components are not supported", def->args[1]);
    return def->op == SpvOpTypeVector ? def->args[1] : 1;
}

spv_id spv_type_shaped_like(struct spv_module *m, spv_id scalar, spv_id type)
{
    return spv_type_vector(m, scalar, spv_component_count(m, type));
}

uint32_t spv_width(struct spv_module *m, spv_id type)
{
    struct spv_inst *scalar = spv_component(m, type);
    return (scalar->op == SpvOpTypeInt || scalar->op == SpvOpTypeFloat) && scalar->args[0] <= 64 ? scalar->args[0] : 0;
}

bool spv_is_storage_only(struct spv_module *m, spv_id type)
{
    struct spv_inst *scalar = spv_component(m, type);
    uint32_t width = spv_width(m, type);
    if (scalar->op == SpvOpTypeFloat) // one with an encoding operand comes with its own capability
        return width == 16 && scalar->count == 1 && !spv_has_capability(m, SpvCapabilityFloat16);
    return (width == 8 && !spv_has_capability(m, SpvCapabilityInt8)) ||
           (width == 16 && !spv_has_capability(m, SpvCapabilityInt16));
}

spv_id spv_pointee(struct spv_module *m, spv_id pointer)
{
    struct spv_inst *def = spv_def(m, pointer), *type = spv_def(m, def->type);
    if (type->op == SpvOpTypePointer)
        return type->args[1];
    return def->op == SpvOpUntypedVariableKHR ? spv_arg(def, 1) : 0;
}

uint64_t spv_length(struct spv_module *m, const struct spv_inst *type)
{
    uint64_t length;
    if (type->op == SpvOpTypeVector || type->op == SpvOpTypeMatrix)
        return type->args[1];
    bool has_length_id = type->op == SpvOpTypeArray || type->op == SpvOpTypeVectorIdEXT;
    return has_length_id && spv_evaluate(m, type->args[1], &length) ? length : 0;
}

struct spv_matrix_layout spv_member_matrix_layout(const struct spv_module *m, spv_id type, uint32_t member)
{
    const uint32_t *stride = spv_member_decoration(m, type, member, SpvDecorationMatrixStride);
    return (struct spv_matrix_layout){stride ? *stride : 0,
                                      stride && spv_member_decoration(m, type, member, SpvDecorationRowMajor)};
}

uint32_t spv_element_stride(struct spv_module *m, const struct spv_inst *type, struct spv_matrix_layout layout)
{
    if (type->op == SpvOpTypeMatrix)
        return layout.is_row_major ? spv_width(m, type->args[0]) / 8 : layout.stride;
    if (type->op == SpvOpTypeVector || type->op == SpvOpTypeVectorIdEXT)
        return layout.is_row_major ? layout.stride : spv_width(m, type->args[0]) / 8;
    const uint32_t *stride = spv_decoration(m, type->id, SpvDecorationArrayStride);
    return stride ? *stride : 0;
}

static uint64_t struct_extent(struct spv_module *m, const struct spv_inst *type)
{
    // Members do not overlap, so the one that starts last also ends last.
    uint32_t last = 0, offset = 0, found = 0;
    for (struct spv_inst *inst = spv_annotations(m, type->id); inst; inst = inst->next_annotation) {
        if (inst->op == SpvOpMemberDecorate && inst->args[2] == SpvDecorationOffset && inst->args[1] < type->count) {
            found++;
            if (inst->args[3] >= offset) {
                last = inst->args[1];
                offset = inst->args[3];
            }
        }
    }
    if (!found || found < type->count)
        return 0;
    return offset + spv_extent(m, type->args[last], spv_member_matrix_layout(m, type->id, last));
}

uint64_t spv_extent(struct spv_module *m, spv_id type, struct spv_matrix_layout layout)
{
    struct spv_inst *def = spv_def(m, type);
    if (def->op == SpvOpTypeInt || def->op == SpvOpTypeFloat)
        return def->args[0] / 8;
    if (spv_is_address(def))
        return sizeof(uint64_t);

    spv_descend(m);
    uint64_t extent = 0, length = MIN(spv_length(m, def), UINT32_MAX);
    if (def->op == SpvOpTypeStruct) {
        extent = struct_extent(m, def);
    } else if (length) {
        uint64_t stride = spv_element_stride(m, def, layout), element = spv_extent(m, def->args[0], layout);
        extent = stride && element ? MIN((length - 1) * stride, UINT32_MAX) + element : 0;
    }
    spv_ascend(m);
    return extent;
}
