#include "cli/reflection.h"

#include "report/escape.h"
#include "spirv/entry.h"
#include "spirv/fold.h"
#include "spirv/text/syntax.h"
#include "spirv/types.h"
#include "spirv/verify.h"

#include <string.h>

enum {
    MOST_MEMBERS = 1 << 18, // a struct that is used twice is listed twice, which can double at each level
};

struct reflection {
    struct spv_module *m;
    uint32_t members;
};

// Each value joins its parent at once, so a failure leaks nothing.
static json_t *put(struct reflection *r, json_t *parent, const char *key, json_t *value)
{
    if (key ? json_object_set_new(parent, key, value) : json_array_append_new(parent, value))
        spv_fail(r->m, "out of memory");
    return value;
}

static void put_number(struct reflection *r, json_t *parent, const char *key, uint64_t number)
{
    put(r, parent, key, json_integer((json_int_t)number));
}

static void put_string(struct reflection *r, json_t *parent, const char *key, const char *string)
{
    if (!string)
        return;
    json_t *value = json_string(string);
    if (!value) { // it is not UTF-8
        struct text shown = {};
        text_shown(&shown, string);
        value = json_string(text_string(&shown));
        text_free(&shown);
    }
    put(r, parent, key, value);
}

static const char *enumerant_name(enum spv_kind kind, uint32_t value)
{
    const struct spv_enumerant *enumerant = spv_enumerant(kind, value);
    return enumerant ? enumerant->name : "unknown";
}

static const char *type_name(struct spv_module *m, spv_id id)
{
    const struct spv_inst *type = spv_def(m, id);
    const char *name = spv_scalar_of(type) ? spv_scalar_of(type)->name : spv_name(m, id), *sizes = "";
    spv_descend(m);
    switch (type->op) {
    case SpvOpTypeVector:
        name = arena_printf(&m->arena, "<%u x %s>", type->args[1], type_name(m, type->args[0]));
        break;
    case SpvOpTypeMatrix:
        name = arena_printf(&m->arena, "matrix<%u x %s>", type->args[1], type_name(m, type->args[0]));
        break;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        for (; spv_is_array(type); type = spv_def(m, type->args[0]))
            sizes = arena_printf(&m->arena, "%s[%.0llu]", sizes, (unsigned long long)spv_length(m, type));
        name = arena_printf(&m->arena, "%s%s", type_name(m, type->id), sizes);
        break;
    case SpvOpTypePointer:
        name = arena_printf(&m->arena, "ptr<%s>", type_name(m, type->args[1]));
        break;
    case SpvOpTypeImage:
        name = arena_printf(&m->arena, "image<%s%s%s%s, %s%s%s>", enumerant_name(SPV_KIND_DIM, type->args[1]),
                            type->args[3] ? " array" : "", type->args[4] ? " multisampled" : "",
                            type->args[2] == 1 ? " depth" : "", type_name(m, type->args[0]), type->args[6] ? ", " : "",
                            type->args[6] ? enumerant_name(SPV_KIND_IMAGE_FORMAT, type->args[6]) : "");
        break;
    case SpvOpTypeSampledImage:
        name = arena_printf(&m->arena, "sampled %s", type_name(m, type->args[0]));
        break;
    default:
        name = name ? name : spv_op_info(type->op)->name + strlen("OpType");
    }
    spv_ascend(m);
    return name;
}

static const uint32_t *decoration_of(const struct spv_module *m, spv_id id, uint32_t member, SpvDecoration decoration)
{
    return member == SPV_NO_MEMBER ? spv_decoration(m, id, decoration)
                                   : spv_member_decoration(m, id, member, decoration);
}

static void put_decorations(struct reflection *r, json_t *item, spv_id id, uint32_t member)
{
    static const struct {
        SpvDecoration decoration;
        const char *key;
    } shown[] = {
        {SpvDecorationDescriptorSet, "set"},
        {SpvDecorationBinding, "binding"},
        {SpvDecorationInputAttachmentIndex, "input_attachment"},
        {SpvDecorationSpecId, "id"},
        {SpvDecorationLocation, "location"},
        {SpvDecorationComponent, "component"},
        {SpvDecorationIndex, "index"},
        {SpvDecorationBuiltIn, "built_in"},
        {SpvDecorationOffset, "offset"},
        {SpvDecorationMatrixStride, "matrix_stride"},
        {SpvDecorationRowMajor, "row_major"},
        {SpvDecorationNonWritable, "read_only"},
        {SpvDecorationNonReadable, "write_only"},
        {SpvDecorationFlat, "flat"},
        {SpvDecorationPatch, "patch"},
    };
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        const uint32_t *value = decoration_of(r->m, id, member, shown[i].decoration);
        if (!value)
            continue;
        enum spv_kind kind = spv_enumerant(SPV_KIND_DECORATION, shown[i].decoration)->parameters->kind;
        if (kind == SPV_KIND_BUILT_IN)
            put_string(r, item, shown[i].key, enumerant_name(kind, *value));
        else
            put(r, item, shown[i].key, kind ? json_integer(*value) : json_true());
    }
}

static const struct spv_inst *without_arrays(struct spv_module *m, const struct spv_inst *type)
{
    while (spv_is_array(type))
        type = spv_def(m, type->args[0]);
    return type;
}

static void put_layout(struct reflection *r, json_t *item, spv_id id, struct spv_matrix_layout layout, bool has_size)
{
    struct spv_module *m = r->m;
    const struct spv_inst *type = spv_def(m, id);
    if (has_size && type->op != SpvOpTypeRuntimeArray)
        put_number(r, item, "size", spv_extent(m, id, layout));
    if (spv_is_array(type) && spv_element_stride(m, type, layout))
        put_number(r, item, "array_stride", spv_element_stride(m, type, layout));
    type = without_arrays(m, type);
    if (type->op != SpvOpTypeStruct)
        return;

    json_t *members = put(r, item, "members", json_array());
    spv_descend(m);
    for (uint32_t i = 0; i < type->count; i++) {
        if (++r->members > MOST_MEMBERS)
            spv_fail(m, "its structs have more than %d members in all", MOST_MEMBERS);
        json_t *member = put(r, members, nullptr, json_object());
        put_string(r, member, "name", spv_member_name(m, type->id, i));
        put_string(r, member, "type", type_name(m, type->args[i]));
        put_decorations(r, member, type->id, i);
        put_layout(r, member, type->args[i], spv_member_matrix_layout(m, type->id, i), has_size);
    }
    spv_ascend(m);
}

static json_t *put_item(struct reflection *r, json_t *list, spv_id id, spv_id type)
{
    json_t *item = put(r, list, nullptr, json_object());
    put_string(r, item, "name", spv_name(r->m, id));
    put_string(r, item, "type", type ? type_name(r->m, type) : nullptr);
    put_decorations(r, item, id, SPV_NO_MEMBER);
    return item;
}

static const char *descriptor_type(struct spv_module *m, SpvStorageClass storage, const struct spv_inst *type)
{
    if (storage == SpvStorageClassStorageBuffer || (type && spv_decoration(m, type->id, SpvDecorationBufferBlock)))
        return "storage_buffer";
    if (storage == SpvStorageClassUniform || !type)
        return "uniform_buffer";
    const struct spv_inst *image = type->op == SpvOpTypeSampledImage ? spv_def(m, type->args[0]) : type;
    if (image->op != SpvOpTypeImage)
        return type->op == SpvOpTypeSampler                    ? "sampler"
               : type->op == SpvOpTypeAccelerationStructureKHR ? "acceleration_structure"
                                                               : nullptr;
    bool is_storage = image->args[5] == 2;
    if (image->args[1] == SpvDimBuffer)
        return is_storage ? "storage_texel_buffer" : "uniform_texel_buffer";
    if (image->args[1] == SpvDimSubpassData)
        return "input_attachment";
    return image != type ? "combined_image_sampler" : is_storage ? "storage_image" : "sampled_image";
}

static void put_binding(struct reflection *r, json_t *list, const struct spv_inst *variable)
{
    struct spv_module *m = r->m;
    spv_id pointee = spv_pointee(m, variable->id);
    json_t *item = put_item(r, list, variable->id, pointee);
    uint64_t count = 1;
    const struct spv_inst *type = spv_find(m, pointee);
    for (; type && spv_is_array(type); type = spv_def(m, type->args[0]))
        count *= spv_length(m, type);
    put_string(r, item, "descriptor_type", descriptor_type(m, variable->args[0], type));
    put_number(r, item, "count", count);
    if (type && type->op == SpvOpTypeStruct)
        put_layout(r, item, type->id, (struct spv_matrix_layout){}, true);
}

static void put_specialization(struct reflection *r, json_t *list, const struct spv_inst *constant)
{
    json_t *item = put_item(r, list, constant->id, constant->type);
    struct spv_number_format format = spv_number_format(spv_def(r->m, constant->type));
    uint64_t bits;
    if (!spv_evaluate(r->m, constant->id, &bits))
        return;
    char number[SPV_NUMBER_SIZE + 1] = "";
    if (format.width)
        number[spv_write_number(format, bits, number)] = '\0';
    // What JSON has no number for becomes a string.
    json_t *value = format.width ? json_loads(number, JSON_DECODE_ANY, nullptr) : json_boolean(bits);
    put(r, item, "default", value ? value : json_string(number));
}

static void put_entry_point(struct reflection *r, json_t *list, const struct spv_inst *entry)
{
    struct spv_module *m = r->m;
    json_t *item = put(r, list, nullptr, json_object());
    put_string(r, item, "name", spv_entry_name(entry));
    put_string(r, item, "stage", spv_stage_name(entry->args[0]));
    uint32_t size[3];
    const char *stage = spv_stage_name(entry->args[0]);
    if (strstr("compute kernel task mesh", stage) && spv_workgroup_size(m, entry, size))
        put(r, item, "workgroup_size",
            json_pack("[III]", (json_int_t)size[0], (json_int_t)size[1], (json_int_t)size[2]));

    json_t *inputs = put(r, item, "inputs", json_array()), *outputs = put(r, item, "outputs", json_array());
    for (uint32_t at = spv_interface_start(entry); at < entry->count; at++) {
        const struct spv_inst *variable = spv_def(m, entry->args[at]);
        SpvStorageClass storage = spv_arg(variable, 0);
        spv_id type = spv_pointee(m, variable->id);
        if (type && (storage == SpvStorageClassInput || storage == SpvStorageClassOutput))
            put_layout(r, put_item(r, storage == SpvStorageClassInput ? inputs : outputs, variable->id, type), type,
                       (struct spv_matrix_layout){}, false);
    }
}

struct slot {
    const struct spv_inst *inst;
    uint64_t key;
};

static int compare_slots(const void *left, const void *right)
{
    const struct slot *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->inst->id > b->inst->id) - (a->inst->id < b->inst->id);
}

void reflect_module(struct spv_module *m, json_t *root)
{
    spv_verify(m);
    struct reflection r = {m};
    put_string(&r, root, "spirv_version", arena_printf(&m->arena, "%u.%u", m->version >> 16, m->version >> 8 & 0xFF));
    json_t *entries = put(&r, root, "entry_points", json_array()), *bindings = put(&r, root, "bindings", json_array());
    json_t *pushes = put(&r, root, "push_constants", json_array());
    json_t *constants = put(&r, root, "specialization_constants", json_array());
    spv_each(entry, &m->sections[SPV_ENTRY_POINTS])
        put_entry_point(&r, entries, entry);

    ARRAY(struct slot) slots = {};
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        bool is_variable = spv_is_variable(inst);
        const uint32_t *set = spv_decoration(m, inst->id, SpvDecorationDescriptorSet);
        const uint32_t *number = spv_decoration(m, inst->id, is_variable ? SpvDecorationBinding : SpvDecorationSpecId);
        spv_id type = is_variable ? spv_pointee(m, inst->id) : 0;
        if (number)
            spv_push(m, &slots, (struct slot){inst, (uint64_t)(set ? *set : 0) << 32 | *number});
        else if (type && inst->args[0] == SpvStorageClassPushConstant)
            put_layout(&r, put_item(&r, pushes, inst->id, type), type, (struct spv_matrix_layout){}, true);
    }
    if (slots.count)
        qsort(slots.items, slots.count, sizeof(*slots.items), compare_slots);
    array_each(slot, &slots) {
        if (spv_is_variable(slot->inst))
            put_binding(&r, bindings, slot->inst);
        else
            put_specialization(&r, constants, slot->inst);
    }
}
