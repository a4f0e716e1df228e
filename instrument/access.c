#include "instrument/access.h"

#include "instrument/tensor.h"

#include <spirv/unified1/GLSL.std.450.h>

enum {
    WIDEST_MATRIX_ALIGNMENT = 16
};

// Memory

static uint32_t promised_alignment(struct spv_module *m, const struct spv_inst *inst)
{
    spv_each_operand(operand, m, inst)
        if (operand.kind == SPV_KIND_MEMORY_ACCESS)
            return *operand.word & SpvMemoryAccessAlignedMask ? spv_arg(inst, operand.at + 1) : 0;
    return 0;
}

static spv_id moved_type(struct spv_module *m, const struct spv_inst *inst, const struct place *place)
{
    if (inst->op == SpvOpStore || inst->op == SpvOpCooperativeMatrixStoreKHR ||
        inst->op == SpvOpCooperativeMatrixStoreNV || inst->op == SpvOpCooperativeMatrixStoreTensorNV)
        return spv_def(m, inst->args[1])->type;
    if (inst->op == SpvOpAtomicStore)
        return spv_def(m, inst->args[3])->type;
    if (inst->op == SpvOpCooperativeVectorStoreNV)
        return spv_def(m, inst->args[2])->type;
    if (inst->op == SpvOpCopyMemory)
        return spv_pointee(m, inst->args[0]) ? spv_pointee(m, inst->args[0]) : spv_pointee(m, inst->args[1]);
    return inst->type && inst->op != SpvOpExtInst ? inst->type : place->type;
}

static spv_id saturating_product(struct spv_builder *b, spv_id x, uint64_t factor)
{
    spv_id overflows = factor > 1 ? spv_compare_with(b, SpvOpUGreaterThan, x, INT32_MAX / factor) : 0;
    return spv_select(b, overflows, spv_u32(b->m, INT32_MAX), spv_binary_with(b, SpvOpIMul, x, factor));
}

// A matrix is lines of `line` elements, each a stride after the last. The stride counts what the pointer points at.
static void measure_matrix(struct guard *g, struct memory_access *access)
{
    struct spv_module *m = g->m;
    const struct spv_inst *inst = g->inst, *type = spv_def(m, access->type);
    bool is_khr = inst->op == SpvOpCooperativeMatrixLoadKHR || inst->op == SpvOpCooperativeMatrixStoreKHR;
    uint32_t first = access->kind == ACCESS_READ ? 1 : 2;
    spv_id stride = spv_arg(inst, first + is_khr);
    uint64_t rows, columns, layout,
        unit = spv_extent(m, access->place.type ? access->place.type : spv_arg(type, 0), access->place.layout);
    if (!stride || !unit || !spv_evaluate(m, spv_arg(type, 2), &rows) || !spv_evaluate(m, spv_arg(type, 3), &columns) ||
        !spv_evaluate(m, spv_arg(inst, first + !is_khr), &layout) ||
        layout > SpvCooperativeMatrixLayoutColumnMajorKHR || !rows || !columns || MAX(rows, columns) > UINT16_MAX)
        return;
    uint32_t line = (uint32_t)(layout ? rows : columns) * spv_width(m, type->args[0]) / 8;
    access->lines = (uint32_t)(layout ? columns : rows);
    access->line_bytes = line;
    access->stride = saturating_product(&g->b, guard_word(&g->b, stride), unit);
    access->size =
        spv_binary_with(&g->b, SpvOpIAdd, saturating_product(&g->b, access->stride, access->lines - 1), line);
    access->alignment = is_khr && !(line & (line - 1)) ? MIN(line, WIDEST_MATRIX_ALIGNMENT) : 0;
}

static void measure(struct guard *g, struct memory_access *access)
{
    struct spv_module *m = g->m;
    const struct spv_inst *inst = g->inst;
    access->type = moved_type(m, inst, &access->place);
    access->is_ranged = true;
    switch (inst->op) {
    case SpvOpCooperativeMatrixLoadKHR:
    case SpvOpCooperativeMatrixStoreKHR:
    case SpvOpCooperativeMatrixLoadNV:
    case SpvOpCooperativeMatrixStoreNV:
        access->is_matrix = true;
        measure_matrix(g, access);
        break;
    case SpvOpCopyMemorySized:
        access->size = guard_index(&g->b, inst->args[2]).word;
        break;
    case SpvOpCooperativeVectorLoadNV:
    case SpvOpCooperativeVectorStoreNV:
        // Counted from the pointer, so the size takes in the offset.
        access->size =
            spv_binary_with(&g->b, SpvOpIAdd, saturating_product(&g->b, guard_index(&g->b, inst->args[1]).word, 1),
                            spv_extent(m, access->type, access->place.layout));
        break;
    case SpvOpCooperativeMatrixLoadTensorNV:
    case SpvOpCooperativeMatrixStoreTensorNV:
        access->is_matrix = true;
        access->size = tensor_extent(g, spv_def(m, access->type));
        break;
    case SpvOpCooperativeVectorMatrixMulNV:
    case SpvOpCooperativeVectorMatrixMulAddNV:
    case SpvOpCooperativeVectorOuterProductAccumulateNV:
    case SpvOpCooperativeVectorReduceSumAccumulateNV:
        break;
    default:
        access->is_ranged = false;
        if (access->type &&
            (place_is_buffer(&access->place) || access->place.storage == SpvStorageClassPhysicalStorageBuffer)) {
            uint64_t extent = spv_extent(m, access->type, access->place.layout);
            access->size = extent && extent <= UINT32_MAX ? spv_u32(m, (uint32_t)extent) : 0;
            access->alignment = spv_class_of(inst) == SPV_CLASS_ATOMIC ? 0 : promised_alignment(m, inst);
        }
    }
}

// Images

spv_id image_operand(struct spv_module *m, const struct spv_inst *inst, SpvImageOperandsMask flag)
{
    spv_each_operand(operand, m, inst) {
        if (operand.kind != SPV_KIND_IMAGE_OPERANDS || !(*operand.word & flag))
            continue;
        uint32_t earlier = *operand.word & (flag - 1) & (SpvImageOperandsMinLodMask * 2 - 1);
        uint32_t at = operand.at + 1 + (uint32_t)__builtin_popcount(earlier) + !!(earlier & SpvImageOperandsGradMask);
        return flag > SpvImageOperandsMinLodMask ? *operand.word : spv_arg(inst, at);
    }
    return 0;
}

static bool is_query(const struct spv_inst *inst)
{
    return inst->op >= SpvOpImageQueryFormat && inst->op <= SpvOpImageQuerySamples;
}

static uint32_t view_tag(const struct spv_inst *image)
{
    enum {
        VIEW_1D,
        VIEW_2D,
        VIEW_3D,
        VIEW_CUBE,
        VIEW_1D_ARRAY,
        VIEW_2D_ARRAY,
        VIEW_CUBE_ARRAY
    }; // VkImageViewType
    bool is_arrayed = image->args[3];
    switch (image->args[1]) {
    case SpvDim1D:
        return TAG_VIEW_1D << (is_arrayed ? VIEW_1D_ARRAY : VIEW_1D);
    case SpvDim2D:
        return TAG_VIEW_1D << (is_arrayed ? VIEW_2D_ARRAY : VIEW_2D);
    case SpvDim3D:
        return TAG_VIEW_1D << VIEW_3D;
    case SpvDimCube:
        return TAG_VIEW_1D << (is_arrayed ? VIEW_CUBE_ARRAY : VIEW_CUBE);
    default:
        return 0;
    }
}

// An operand says how integers are extended, or else the declared format does, or else the sampled type.
static uint32_t numeric_tag(struct spv_module *m, const struct spv_inst *inst, const struct spv_inst *image)
{
    const struct spv_inst *texel = spv_def(m, image->args[0]);
    uint32_t format = image->args[6];
    if (texel->op != SpvOpTypeInt)
        return texel->op == SpvOpTypeFloat ? TAG_FLOAT : 0;
    if (image_operand(m, inst, SpvImageOperandsSignExtendMask))
        return TAG_SINT;
    if (image_operand(m, inst, SpvImageOperandsZeroExtendMask))
        return TAG_UINT;
    if (format >= SpvImageFormatRgba32i)
        return format <= SpvImageFormatR8i || format == SpvImageFormatR64i ? TAG_SINT : TAG_UINT;
    return texel->args[1] ? TAG_SINT : TAG_UINT;
}

static uint32_t wanted_tag(struct spv_module *m, const struct spv_inst *inst, const struct spv_inst *type)
{
    if (inst->op >= SpvOpImageSampleWeightedQCOM && inst->op <= SpvOpImageBlockMatchGatherSADQCOM &&
        spv_class_of(inst) == SPV_CLASS_IMAGE)
        return 0; // these have descriptor types of their own
    uint32_t tag = tag_of_opaque_type(m, type);
    if (type->op != SpvOpTypeImage)
        return tag;
    if (type->args[1] != SpvDimBuffer)
        tag |= view_tag(type) | (type->args[4] ? TAG_MULTISAMPLE : TAG_SINGLE_SAMPLE);
    return is_query(inst) ? tag : tag | numeric_tag(m, inst, type);
}

static void visit_source(struct guard *g, const struct access_visitor *visitor, struct opaque_access *access,
                         const struct spv_inst *source, const struct spv_inst *type, uint32_t also_wanted)
{
    access->type = type;
    access->wanted_tag = wanted_tag(g->m, g->inst, type) | also_wanted;
    access->descriptor = descriptor_of_value(g, source, &access->place);
    access->tally = (struct tally){};
    access->is_invalid = 0;
    visitor->opaque(g, access);
}

static void visit_opaque(struct guard *g, const struct access_visitor *visitor, spv_id value,
                         const struct spv_inst *type)
{
    struct spv_module *m = g->m;
    const struct spv_inst *inst = g->inst, *source = opaque_source(m, value);
    bool addresses_texel = inst->op == SpvOpImageFetch || inst->op == SpvOpImageRead || inst->op == SpvOpImageWrite ||
                           inst->op == SpvOpImageSparseFetch || inst->op == SpvOpImageSparseRead;
    struct opaque_access access;
    access.kind = inst->op == SpvOpImageWrite ? ACCESS_WRITE : ACCESS_READ;
    access.value = value;
    access.image_pointer = 0;
    access.coordinate = addresses_texel ? inst->args[1] : 0;
    access.sample = addresses_texel ? image_operand(m, inst, SpvImageOperandsSampleMask) : 0;

    if (type->op != SpvOpTypeSampledImage) {
        visit_source(g, visitor, &access, source, type, 0);
    } else if (source->op != SpvOpSampledImage) {
        visit_source(g, visitor, &access, source, spv_def(m, type->args[0]), TAG_SAMPLER);
    } else {
        visit_source(g, visitor, &access, opaque_source(m, source->args[0]), spv_def(m, type->args[0]), 0);
        visit_source(g, visitor, &access, opaque_source(m, source->args[1]), spv_type_of(m, source->args[1]), 0);
    }
}

static void visit_texel_pointer(struct guard *g, const struct access_visitor *visitor, const struct spv_inst *texel,
                                enum access kind)
{
    struct opaque_access access = {.kind = kind,
                                   .descriptor.unchecked = "an image atomic cannot be traced to its image"};
    if (texel->op == SpvOpImageTexelPointer) {
        access.image_pointer = texel->args[0];
        access.coordinate = texel->args[1];
        access.type = spv_def(g->m, spv_pointee(g->m, texel->args[0]));
        access.sample = spv_arg(access.type, 4) ? texel->args[2] : 0;
        access.wanted_tag = wanted_tag(g->m, g->inst, access.type);
        place_trace(g, texel->args[0], &access.place);
        access.descriptor = descriptor_of_place(g, &access.place);
    } else {
        access.type = spv_def(g->m, texel->type);
    }
    visitor->opaque(g, &access);
}

// Both

static void visit_pointer(struct guard *g, const struct access_visitor *visitor, uint32_t operand, enum access kind)
{
    spv_id pointer = spv_arg(g->inst, operand);
    struct spv_inst *def = look_through_copies(g->m, pointer);
    SpvStorageClass storage = spv_arg(spv_def(g->m, def->type), 0);
    if (storage == SpvStorageClassImage) {
        visit_texel_pointer(g, visitor, def, kind);
        return;
    }
    // Loading a descriptor touches nothing yet, and a whole local variable cannot be missed.
    if (storage == SpvStorageClassUniformConstant || (def->op == SpvOpVariable && storage == SpvStorageClassFunction))
        return;

    struct memory_access access;
    place_trace(g, pointer, &access.place);
    access.kind = kind;
    access.operand = operand;
    access.size = access.stride = access.is_outside = access.alignment = access.lines = 0;
    access.is_matrix = false;
    access.tally = (struct tally){};
    access.descriptor = place_is_buffer(&access.place) ? descriptor_of_place(g, &access.place) : (struct descriptor){};
    measure(g, &access);
    visitor->memory(g, &access);
}

static void visit_opaque_operands(struct guard *g, const struct access_visitor *visitor)
{
    spv_each_id(operand, g->m, g->inst) {
        struct spv_inst *type = spv_find(g->m, spv_def(g->m, *operand.word)->type);
        if (type && tag_of_opaque_type(g->m, type))
            visit_opaque(g, visitor, *operand.word, type);
    }
}

spv_id access_touches_memory(struct guard *g, const struct memory_access *access)
{
    return access->is_ranged ? spv_compare_with(&g->b, SpvOpINotEqual, access->size, 0) : spv_bool(g->m, true);
}

void visit_accesses(struct guard *g, const struct access_visitor *visitor)
{
    const struct spv_inst *inst = g->inst;
    uint32_t extended = spv_extended_op(g->m, inst, SPV_SET_GLSL_STD_450);
    tensor_follow(g);
    switch (inst->op) {
    case SpvOpLoad:
    case SpvOpCooperativeMatrixLoadKHR:
    case SpvOpCooperativeMatrixLoadNV:
    case SpvOpCooperativeMatrixLoadTensorNV:
    case SpvOpCooperativeVectorLoadNV:
        visit_pointer(g, visitor, 0, ACCESS_READ);
        break;
    case SpvOpCopyMemory:
    case SpvOpCopyMemorySized:
        visit_pointer(g, visitor, 1, ACCESS_READ);
        [[fallthrough]];
    case SpvOpStore:
    case SpvOpCooperativeMatrixStoreKHR:
    case SpvOpCooperativeMatrixStoreNV:
    case SpvOpCooperativeMatrixStoreTensorNV:
    case SpvOpCooperativeVectorStoreNV:
    case SpvOpCooperativeVectorOuterProductAccumulateNV:
    case SpvOpCooperativeVectorReduceSumAccumulateNV:
        visit_pointer(g, visitor, 0, ACCESS_WRITE);
        break;
    case SpvOpCooperativeVectorMatrixMulAddNV:
        visit_pointer(g, visitor, 5, ACCESS_READ);
        [[fallthrough]];
    case SpvOpCooperativeVectorMatrixMulNV:
        visit_pointer(g, visitor, 2, ACCESS_READ);
        break;
    case SpvOpExtInst:
        if (extended == GLSLstd450Modf || extended == GLSLstd450Frexp)
            visit_pointer(g, visitor, 3, ACCESS_WRITE);
        else if (extended >= GLSLstd450InterpolateAtCentroid && extended <= GLSLstd450InterpolateAtOffset)
            visit_pointer(g, visitor, 2, ACCESS_READ);
        break;
    case SpvOpSampledImage:
    case SpvOpImage:
        break;
    default:
        if (spv_class_of(inst) == SPV_CLASS_ATOMIC)
            visit_pointer(g, visitor, 0, ACCESS_ATOMIC);
        else if (spv_class_of(inst) == SPV_CLASS_IMAGE || spv_class_of(inst) == SPV_CLASS_RESERVED)
            visit_opaque_operands(g, visitor);
    }
}
