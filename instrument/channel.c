#include "instrument/channel.h"

#include "instrument/address.h"
#include "spirv/entry.h"

struct channel {
    struct spv_inst *variable; // the shader's push block, if it uses one
    struct spv_inst *load;     // of the channel, at the top of the prologue
    struct spv_inst *key_words[2];
    spv_id key;
};

static bool is_push_variable(const struct spv_inst *inst)
{
    return spv_is_variable(inst) && inst->args[0] == SpvStorageClassPushConstant;
}

static void unlist(struct spv_inst *entry, spv_id variable)
{
    uint32_t kept = spv_interface_start(entry);
    for (uint32_t at = kept; at < entry->count; at++)
        if (entry->args[at] != variable)
            entry->args[kept++] = entry->args[at];
    entry->count = (uint16_t)kept;
}

void channel_begin(struct guard *g, const bool *reached)
{
    struct spv_module *m = g->m;
    struct channel *channel = g->channel = spv_new(m, struct channel, 1);
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        if (is_push_variable(inst) && !reached[inst->id])
            unlist(g->entry, inst->id); // an entry point may list only one
        else if (is_push_variable(inst) && channel->variable)
            spv_fail(m, "the entry point uses several push-constant blocks");
        else if (is_push_variable(inst))
            channel->variable = inst;
    }
    spv_id block = channel->variable ? spv_pointee(m, channel->variable->id) : 0;
    if (channel->variable && spv_def(m, block)->op != SpvOpTypeStruct)
        spv_fail(m, "the push-constant block is not a struct");
    g->result->reaches_channel =
        block && spv_extent(m, block, (struct spv_matrix_layout){}) > g->target->channel_offset;
    g->has_changed |= g->result->reaches_channel;
}

spv_id guard_channel(struct guard *g, struct spv_builder *b)
{
    struct channel *channel = g->channel;
    if (!channel->load) {
        struct spv_builder top = {g->m, g->prologue.block->function->first, g->prologue.block->function->first->first};
        channel->load = spv_emit_words(&top, SpvOpLoad, spv_type_uvec(g->m, CHANNEL_WORDS), nullptr, 1);
    }
    return guard_import(g, b, channel->load->id);
}

spv_id guard_state_pointer(struct guard *g, struct spv_builder *b, uint32_t word)
{
    spv_id channel = guard_channel(g, b);
    spv_id state =
        spv_emit(b, SpvOpVectorShuffle, spv_type_uvec(g->m, 2), channel, channel, CHANNEL_STATE, CHANNEL_STATE + 1);
    return pair_pointer(g, b, state, spv_u32(g->m, word / 2));
}

bool guard_loads_anew(const struct guard *g, const struct spv_builder *b)
{
    return g->target->is_lavapipe && b->block->function != g->prologue.block->function;
}

spv_id guard_state_address(struct guard *g, struct spv_builder *b, uint32_t word)
{
    static const char values;
    bool loads_anew = guard_loads_anew(g, b);
    spv_id *value = guard_memo(g, &values, spv_id, word, loads_anew), channel = guard_channel(g, &g->prologue);
    if (!*value) {
        struct spv_builder top = spv_after(g->m, spv_def(g->m, channel));
        *value = loads_anew ? address_of(&top, guard_state_pointer(g, &top, word), nullptr)
                            : guard_call(g, &top, "state_address", channel, spv_u32(g->m, word / 2));
    }
    return loads_anew ? guard_call(g, b, "address_at", guard_import(g, b, *value)) : guard_import(g, b, *value);
}

spv_id guard_secret_zero(struct guard *g)
{
    spv_id aligned = spv_extract(&g->prologue, guard_channel(g, &g->prologue), CHANNEL_STATE);
    return spv_binary_with(&g->prologue, SpvOpBitwiseAnd, aligned, 1);
}

spv_id guard_key(struct guard *g)
{
    struct spv_module *m = g->m;
    struct channel *channel = g->channel;
    if (channel->key)
        return channel->key;
    // Not interned: nothing else may come to rely on their present value.
    spv_id u32 = spv_type_u32(m), pair = spv_type_uvec(m, 2);
    for (uint32_t i = 0; i < 2; i++)
        channel->key_words[i] = spv_append(m, SPV_GLOBALS, spv_make(m, SpvOpConstant, u32, spv_new_id(m), nullptr, 1));
    channel->key =
        spv_intern(m, SpvOpConstantComposite, pair, SPV_WORDS(channel->key_words[0]->id, channel->key_words[1]->id));
    return channel->key;
}

void channel_set_key(struct guard *g, uint64_t key, uint32_t *words)
{
    for (uint32_t i = 0; g->channel->key && i < 2; i++)
        words[spv_offset_of_args(g->m, g->channel->key_words[i])] = (uint32_t)(key >> 32 * i);
}

// A copy of the block, which other variables may share, with the channel as its last member.
static spv_id block_with_channel(struct guard *g, const struct spv_inst *block)
{
    struct spv_module *m = g->m;
    spv_id words = spv_type_uvec(m, CHANNEL_WORDS);
    struct spv_inst *copy =
        spv_make(m, SpvOpTypeStruct, 0, spv_new_id(m), block ? block->args : nullptr, block ? block->count : 0);
    spv_append(m, SPV_ANNOTATIONS,
               spv_make(m, SpvOpMemberDecorate, 0, 0,
                        SPV_WORDS(copy->id, copy->count, SpvDecorationOffset, g->target->channel_offset)));
    spv_add_args(m, copy, &words, 1);
    if (block)
        spv_copy_decorations(m, block->id, copy->id);
    else
        spv_decorate(m, copy->id, SPV_WORDS(SpvDecorationBlock));
    return spv_append(m, SPV_GLOBALS, copy)->id;
}

// A load of the whole block must still give the old type.
static void load_by_members(struct guard *g, struct spv_inst *load, const struct spv_inst *old_block)
{
    struct spv_builder b = spv_before(g->m, load);
    spv_id variable = load->args[0];
    load->op = SpvOpCompositeConstruct;
    spv_set_args(g->m, load, nullptr, old_block->count);
    for (uint32_t i = 0; i < old_block->count; i++) {
        spv_id type = spv_type_pointer(g->m, SpvStorageClassPushConstant, old_block->args[i]);
        load->args[i] = spv_load(&b, spv_emit(&b, SpvOpAccessChain, type, variable, spv_u32(g->m, i)));
    }
}

static void extend_block(struct guard *g, struct spv_inst *variable)
{
    struct spv_module *m = g->m;
    struct spv_inst *old_block = spv_def(m, spv_pointee(m, variable->id));
    spv_id block = block_with_channel(g, old_block);
    if (variable->op == SpvOpVariable)
        variable->type = spv_type_pointer(m, SpvStorageClassPushConstant, block);
    else
        variable->args[1] = block;
    spv_unlink(variable);
    spv_append(m, SPV_GLOBALS, variable);
    if (variable->op != SpvOpVariable)
        return;

    bool has_copy = false;
    spv_each_function(function, m) {
        spv_each_in_function(inst, function) {
            if (inst == g->channel->load)
                continue;
            spv_each_id(operand, m, inst) {
                if ((has_copy ? look_through_copies(m, *operand.word)->id : *operand.word) != variable->id ||
                    (is_access_chain(inst) && inst->count > operand.at + 1))
                    continue;
                if (inst->op == SpvOpCopyObject || inst->op == SpvOpAccessChain ||
                    inst->op == SpvOpInBoundsAccessChain) {
                    inst->op = SpvOpCopyObject;
                    inst->type = variable->type;
                    has_copy = true;
                } else if (inst->op == SpvOpLoad) {
                    load_by_members(g, inst, old_block);
                } else {
                    spv_fail(m, "the push-constant block is passed whole to %s", spv_op_info(inst->op)->name);
                }
                break;
            }
        }
    }
}

static bool is_push_pointer(const struct spv_inst *type)
{
    return type && spv_is_pointer(type) && type->args[0] == SpvStorageClassPushConstant;
}

static spv_id as_address_type(struct spv_module *m, const struct spv_inst *type)
{
    uint32_t args[] = {SpvStorageClassPhysicalStorageBuffer, spv_arg(type, 1)};
    return spv_intern(m, type->op, 0, args, MIN(type->count, COUNT_OF(args)));
}

static void move_uses(struct guard *g, struct spv_function *function, const struct spv_inst *variable)
{
    struct spv_module *m = g->m;
    ARRAY(struct spv_inst *) derived = {};
    spv_each_in_function(inst, function) {
        if (inst == g->channel->load)
            continue;
        spv_each_id(operand, m, inst) {
            if (!is_push_pointer(spv_find(m, spv_def(m, *operand.word)->type)))
                continue;
            struct spv_builder b = spv_before(m, inst);
            if (*operand.word == variable->id)
                *operand.word = spv_emit(&b, SpvOpBitcast, as_address_type(m, spv_def(m, variable->type)),
                                         guard_state_address(g, &b, STATE_PUSH));
            if (inst->op == SpvOpLoad)
                promise_alignment(m, inst);
            else if (is_access_chain(inst) || inst->op == SpvOpCopyObject)
                spv_push(m, &derived, inst);
            else
                spv_fail(m, "a push-constant block that fills all its space is passed to %s",
                         spv_op_info(inst->op)->name);
            break;
        }
    }
    array_each(inst, &derived)
        (*inst)->type = as_address_type(m, spv_def(m, (*inst)->type));
}

static void move_block(struct guard *g, struct spv_inst *variable)
{
    struct spv_module *m = g->m;
    spv_each_function(function, m)
        move_uses(g, function, variable);
    unlist(g->entry, variable->id);
    spv_remove(m, variable);

    if (spv_has_capability(m, SpvCapabilityStoragePushConstant16))
        spv_require_capability(m, SpvCapabilityStorageBuffer16BitAccess);
    if (spv_has_capability(m, SpvCapabilityStoragePushConstant8))
        spv_require_capability(m, SpvCapabilityStorageBuffer8BitAccess);
}

void channel_end(struct guard *g)
{
    struct spv_module *m = g->m;
    struct spv_inst *variable = g->channel->variable;
    if (g->result->reaches_channel) {
        move_block(g, variable);
        variable = nullptr;
    }
    g->result->uses_channel = g->channel->load;
    if (!g->channel->load)
        return;

    if (variable) {
        extend_block(g, variable);
    } else {
        variable = spv_def(m, spv_add_variable(m, SpvStorageClassPushConstant, block_with_channel(g, nullptr), 0));
        spv_list_in_interface(m, g->entry, variable->id);
    }
    struct spv_builder b = spv_before(m, g->channel->load);
    struct spv_inst *block = spv_def(m, spv_pointee(m, variable->id));
    spv_id member = spv_u32(m, block->count - 1u);
    if (variable->op == SpvOpVariable) {
        spv_id type = spv_type_pointer(m, SpvStorageClassPushConstant, g->channel->load->type);
        g->channel->load->args[0] = spv_emit(&b, SpvOpAccessChain, type, variable->id, member);
    } else {
        g->channel->load->args[0] =
            spv_emit(&b, SpvOpUntypedAccessChainKHR, variable->type, block->id, variable->id, member);
    }
}
