#include "instrument/place.h"

#include "instrument/carried.h"
#include "instrument/proof.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_PATH = 400
};

struct spv_inst *look_through_copies(struct spv_module *m, spv_id id)
{
    struct spv_inst *def = spv_def(m, id);
    for (uint32_t hops = 0; def->op == SpvOpCopyObject && hops < SPV_MAX_DEPTH; hops++)
        def = spv_def(m, def->args[0]);
    return def;
}

static bool is_untyped_chain(const struct spv_inst *inst)
{
    return inst->op == SpvOpUntypedAccessChainKHR || inst->op == SpvOpUntypedInBoundsAccessChainKHR ||
           inst->op == SpvOpUntypedPtrAccessChainKHR || inst->op == SpvOpUntypedInBoundsPtrAccessChainKHR;
}

static bool steps_across(const struct spv_inst *inst)
{
    return inst->op == SpvOpPtrAccessChain || inst->op == SpvOpInBoundsPtrAccessChain ||
           inst->op == SpvOpUntypedPtrAccessChainKHR || inst->op == SpvOpUntypedInBoundsPtrAccessChainKHR;
}

bool is_access_chain(const struct spv_inst *inst)
{
    return inst->op == SpvOpAccessChain || inst->op == SpvOpInBoundsAccessChain || steps_across(inst) ||
           is_untyped_chain(inst);
}

spv_id chain_base(const struct spv_inst *chain)
{
    return chain->args[is_untyped_chain(chain)];
}

static void set_index(struct spv_module *m, struct step *step, spv_id index)
{
    uint64_t bits;
    step->index = look_through_copies(m, index)->id;
    step->is_constant = spv_evaluate(m, step->index, &bits);
    step->value = step->is_constant ? spv_sign_extend(bits, spv_width(m, spv_def(m, index)->type)) : 0;
}

static void step_across(struct guard *g, struct place *place, struct step step)
{
    const uint32_t *stride =
        spv_decoration(g->m, spv_def(g->m, chain_base(step.chain))->type, SpvDecorationArrayStride);
    step.kind = STEP_ACROSS;
    step.bytes = stride ? *stride : 0;
    if (step.is_constant && !step.value)
        return;

    place->can_rebuild = false;
    struct step *previous = place->step_count ? &place->steps[place->step_count - 1] : nullptr;
    bool is_address = place->storage == SpvStorageClassPhysicalStorageBuffer; // which may go anywhere
    if (previous && previous->kind != STEP_MEMBER && (previous->bytes == step.bytes || !previous->bytes) &&
        !is_address) {
        spv_id sum =
            spv_binary(&g->b, SpvOpIAdd, guard_index(&g->b, previous->index).word, guard_index(&g->b, step.index).word);
        set_index(g->m, previous, spv_bitcast(&g->b, spv_type_int(g->m, 32, true), sum));
        return;
    }
    if (previous && is_address)
        previous->length = 0;
    place->has_layout &= step.bytes != 0;
    place->steps[place->step_count++] = step;
}

static void step_into(struct spv_module *m, struct place *place, struct step step)
{
    struct spv_inst *type = spv_def(m, place->type);
    step.container = type;
    if (type->op == SpvOpTypeStruct) {
        if (!step.is_constant || step.value < 0 || step.value >= type->count)
            spv_fail(m, "access chain %u names no member of its struct", step.chain->id);
        const uint32_t *offset = spv_member_decoration(m, type->id, (uint32_t)step.value, SpvDecorationOffset);
        step.kind = STEP_MEMBER;
        step.bytes = offset ? *offset : 0;
        place->has_layout &= offset != nullptr;
        place->type = type->args[step.value];
        bool is_simple = spv_width(m, place->type);
        place->layout =
            is_simple ? (struct spv_matrix_layout){} : spv_member_matrix_layout(m, type->id, (uint32_t)step.value);
    } else {
        if (!type->count || !spv_op_info(type->op)->leading_ids)
            spv_fail(m, "access chain %u indexes a type that has no parts", step.chain->id);
        step.kind = STEP_ELEMENT;
        step.length = spv_length(m, type);
        step.bytes = spv_element_stride(m, type, place->layout);
        place->type = spv_arg(type, 0);
        // An array of blocks is one of descriptors, and has no stride.
        place->has_layout &= step.bytes || (!place->step_count && spv_def(m, place->type)->op == SpvOpTypeStruct);
    }
    place->steps[place->step_count++] = step;
}

static void follow_chain(struct guard *g, struct place *place, struct spv_inst *chain)
{
    uint32_t first = 1 + is_untyped_chain(chain);
    if (is_untyped_chain(chain)) {
        place->type = chain->args[0];
        place->can_rebuild = false;
    }
    for (uint32_t at = first; at < chain->count; at++) {
        struct step step = {.chain = chain, .at = at};
        set_index(g->m, &step, chain->args[at]);
        if (at == first && steps_across(chain))
            step_across(g, place, step);
        else
            step_into(g->m, place, step);
    }
}

void place_trace(struct guard *g, spv_id pointer, struct place *place)
{
    struct spv_module *m = g->m;
    struct spv_inst *chains[MOST_STEPS], *def = look_through_copies(m, pointer), *type = spv_type_of(m, pointer);
    if (!spv_is_pointer(type))
        spv_fail(m, "id %u is not a pointer", pointer);

    uint32_t chain_count = 0, indices = 0;
    for (; chain_count < MOST_STEPS; chains[chain_count++] = def, def = look_through_copies(m, chain_base(def))) {
        bool is_cast = def->op == SpvOpBitcast && !spv_is_address(type) && spv_is_pointer(spv_type_of(m, def->args[0]));
        if (!is_cast && (!is_access_chain(def) || (indices += def->count - 1u) > MOST_STEPS))
            break;
    }

    place->root = def->op == SpvOpFunctionParameter && !spv_is_address(type) ? only_argument(g, def) : def;
    place->storage = type->args[0];
    place->step_count = 0;
    place->type = spv_pointee(m, place->root->id);
    place->layout = (struct spv_matrix_layout){};
    place->has_layout = place->can_rebuild = true;
    while (chain_count--) {
        if (chains[chain_count]->op == SpvOpBitcast) {
            place->type = spv_pointee(m, chains[chain_count]->id);
            place->can_rebuild = false;
        } else {
            follow_chain(g, place, chains[chain_count]);
        }
    }
}

bool place_is_buffer(const struct place *place)
{
    return place->storage == SpvStorageClassUniform || place->storage == SpvStorageClassStorageBuffer;
}

bool step_is_safe(struct guard *g, const struct step *step)
{
    return step->kind == STEP_MEMBER || proof_is_below(g, step->index, step->length);
}

uint32_t place_hole(const struct place *place, const struct step *step)
{
    uint32_t hole = 0;
    for (const struct step *earlier = place->steps; earlier < step; earlier++)
        hole += !earlier->is_constant;
    return hole;
}

const char *variable_name(struct spv_module *m, const struct spv_inst *variable)
{
    const char *name = spv_name(m, variable->id);
    struct spv_inst *type = spv_is_variable(variable) ? spv_find(m, spv_pointee(m, variable->id)) : nullptr;
    if (!name && type && spv_is_array(type))
        type = spv_def(m, type->args[0]);
    return name || !type ? name : spv_name(m, type->id);
}

static size_t append(char *path, size_t length, const char *separator, const char *text)
{
    size_t separator_length = strlen(separator), text_length = strlen(text);
    if (length + separator_length + text_length >= LONGEST_PATH)
        return length;
    memcpy(path + length, separator, separator_length + 1);
    memcpy(path + length + separator_length, text, text_length + 1);
    return length + separator_length + text_length;
}

void place_name_site(struct guard *g, const struct place *place, struct site *site)
{
    // The members of a block with no instance name are the source's variables.
    const struct step *step = place->steps, *end = step + place->step_count;
    const char *name = spv_name(g->m, place->root->id);
    if (!name && step < end && step->kind == STEP_MEMBER && spv_is_variable(place->root))
        step += (name = spv_member_name(g->m, step->container->id, (uint32_t)step->value)) != nullptr;
    if (!name && !(name = variable_name(g->m, place->root)))
        return;

    char path[LONGEST_PATH] = "", number[32];
    size_t length = append(path, 0, "", name);
    for (; step < end; step++) {
        const char *member =
            step->kind == STEP_MEMBER ? spv_member_name(g->m, step->container->id, (uint32_t)step->value) : nullptr;
        if (step->is_constant && !member)
            snprintf(number, sizeof(number), step->kind == STEP_MEMBER ? ".%" PRId64 : "[%" PRId64 "]", step->value);
        const char *hole = (const char[]){'[', PATH_HOLE, ']', 0};
        length = append(path, length, member ? "." : "", member ? member : step->is_constant ? number : hole);
    }
    site->variable = guard_keep(g, name, strlen(name) + 1);
    site->path = guard_keep(g, path, length + 1);
}
