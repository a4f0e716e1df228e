#include "instrument/query.h"

// A block that is one runtime array of `element`, whose length therefore gives the range.
static spv_id array_block(struct spv_module *m, spv_id element, SpvStorageClass storage)
{
    spv_id array = spv_add_runtime_array(m, element, spv_width(m, element) / 8);
    return spv_add_block_type(m, array,
                              storage == SpvStorageClassUniform ? SpvDecorationBufferBlock : SpvDecorationBlock);
}

// A second variable on the same binding, of such blocks.
static spv_id add_view(struct guard *g, const struct spv_inst *variable, spv_id element)
{
    struct spv_module *m = g->m;
    spv_id type = array_block(m, element, variable->args[0]);
    struct spv_inst *declared = spv_def(m, spv_pointee(m, variable->id));
    spv_id block = spv_is_array(declared) ? declared->args[0] : declared->id;
    if (spv_member_decoration(m, block, 0, SpvDecorationNonWritable)) // heap mappings tell read-only buffers apart
        spv_append(m, SPV_ANNOTATIONS,
                   spv_make(m, SpvOpMemberDecorate, 0, 0, SPV_WORDS(type, 0, SpvDecorationNonWritable)));
    if (spv_is_array(declared))
        type = spv_intern(m, declared->op, 0, (spv_id[]){type, spv_arg(declared, 1)}, declared->count);
    spv_id view = spv_add_variable(m, variable->args[0], type, 0);
    spv_copy_decorations(m, variable->id, view);
    if (m->version >= SPV_VERSION_OF(1, 4))
        spv_add_args(m, g->entry, &view, 1);
    return view;
}

static spv_id length_of_binding(struct guard *g, const struct descriptor *descriptor, spv_id element)
{
    static const char views;
    struct spv_module *m = g->m;
    const struct target_binding *mapping = find_binding(g, descriptor->variable);
    if (!spv_pointee(m, descriptor->variable->id) || (mapping && mapping->is_address))
        return 0;
    spv_id *view = guard_memo(g, &views, spv_id, descriptor->variable->id, element);
    spv_id block = *view = *view ? *view : add_view(g, descriptor->variable, element);
    if (descriptor->indexed) {
        spv_id type = spv_type_pointer(m, descriptor->variable->args[0], spv_def(m, spv_pointee(m, block))->args[0]);
        block =
            spv_emit(&g->b, SpvOpAccessChain, type, block, descriptor->indexed->chain->args[descriptor->indexed->at]);
        if (spv_has_capability(m, SpvCapabilityStorageBufferArrayNonUniformIndexing))
            spv_decorate(m, block, SPV_WORDS(SpvDecorationNonUniform));
    }
    return spv_emit(&g->b, SpvOpArrayLength, spv_type_u32(m), block, 0);
}

static spv_id length_of_heap_buffer(struct guard *g, const struct spv_inst *pointer, spv_id element)
{
    static const char blocks;
    if (pointer->op != SpvOpBufferPointerEXT)
        return 0;
    spv_id *block = guard_memo(g, &blocks, spv_id, element);
    *block = *block ? *block : array_block(g->m, element, SpvStorageClassStorageBuffer);
    spv_id type = spv_type_pointer(g->m, SpvStorageClassStorageBuffer, *block);
    spv_id view = spv_emit(&g->b, SpvOpBufferPointerEXT, type, pointer->args[0]);
    spv_copy_decorations(g->m, pointer->id, view);
    return spv_emit(&g->b, SpvOpArrayLength, spv_type_u32(g->m), view, 0);
}

spv_id query_buffer_limit(struct guard *g, const struct memory_access *access)
{
    struct spv_module *m = g->m;
    const struct descriptor *descriptor = &access->descriptor;
    if (descriptor->type != TAG_STORAGE_BUFFER)
        return 0;
    uint32_t width = access->type ? spv_width(m, access->type) : 0;
    spv_id element = width && width < 32 ? spv_component(m, access->type)->id : spv_type_u32(m);
    spv_id length = descriptor->variable ? length_of_binding(g, descriptor, element)
                                         : length_of_heap_buffer(g, access->place.root, element);
    if (!length)
        return 0;

    spv_id limit = spv_binary_with(&g->b, SpvOpIMul, length, spv_width(m, element) / 8);
    if (!width) // an aggregate may end with a part of a word
        limit = spv_binary_with(&g->b, SpvOpBitwiseOr, limit, 3);
    spv_id is_null = g->target->null_descriptors ? spv_compare_with(&g->b, SpvOpIEqual, length, 0) : 0;
    return spv_select(&g->b, is_null, spv_u32(m, NO_LIMIT), limit);
}
