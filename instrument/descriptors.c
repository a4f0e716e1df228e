#include "instrument/descriptors.h"

#include "instrument/carried.h"
#include "instrument/channel.h"
#include "instrument/proof.h"

#include <string.h>

#define NO_SHADOW "descriptor buffers and heaps have no shadow"

enum {
    MOST_SETS = 32,
    INFERRED_COUNT = 1 << 16,
};

static const struct spv_inst *declared_type(struct spv_module *m, const struct spv_inst *variable)
{
    return spv_find(m, spv_pointee(m, variable->id));
}

uint32_t tag_of_opaque_type(struct spv_module *m, const struct spv_inst *type)
{
    if (type->op == SpvOpTypeSampledImage)
        type = spv_def(m, type->args[0]);
    if (type->op != SpvOpTypeImage)
        return type->op == SpvOpTypeSampler                    ? TAG_SAMPLER
               : type->op == SpvOpTypeAccelerationStructureKHR ? TAG_ACCELERATION
                                                               : 0;
    bool is_storage = type->args[5] == 2;
    if (type->args[1] == SpvDimBuffer)
        return is_storage ? TAG_STORAGE_TEXELS : TAG_UNIFORM_TEXELS;
    return type->args[1] == SpvDimSubpassData ? TAG_INPUT_ATTACHMENT
           : is_storage                       ? TAG_STORAGE_IMAGE
                                              : TAG_SAMPLED_IMAGE;
}

static uint32_t tag_of_variable(struct spv_module *m, const struct spv_inst *variable)
{
    const struct spv_inst *type = declared_type(m, variable);
    if (type && spv_is_array(type))
        type = spv_def(m, type->args[0]);
    if (variable->args[0] == SpvStorageClassUniformConstant)
        return type ? tag_of_opaque_type(m, type) : 0;
    bool is_old_storage = type && spv_decoration(m, type->id, SpvDecorationBufferBlock);
    return variable->args[0] == SpvStorageClassStorageBuffer || is_old_storage ? TAG_STORAGE_BUFFER
                                                                               : TAG_UNIFORM_BUFFER;
}

static int compare_bindings(const void *left, const void *right)
{
    const struct target_binding *a = left, *b = right;
    return a->set != b->set ? (a->set > b->set) - (a->set < b->set)
                            : (a->binding > b->binding) - (a->binding < b->binding);
}

static bool read_binding(const struct spv_module *m, const struct spv_inst *variable, struct target_binding *binding)
{
    const uint32_t *set = spv_decoration(m, variable->id, SpvDecorationDescriptorSet);
    const uint32_t *number = spv_decoration(m, variable->id, SpvDecorationBinding);
    *binding = (struct target_binding){.set = set ? *set : 0, .binding = number ? *number : 0};
    return number;
}

const struct target_binding *find_binding(const struct guard *g, const struct spv_inst *variable)
{
    struct target_binding key;
    if (!g->binding_count || !read_binding(g->m, variable, &key))
        return nullptr;
    return bsearch(&key, g->bindings, g->binding_count, sizeof(key), compare_bindings);
}

static void infer_bindings(struct guard *g)
{
    ARRAY(struct target_binding) bindings = {};
    spv_each(inst, &g->m->sections[SPV_GLOBALS]) {
        struct target_binding binding;
        if (!spv_is_variable(inst) || !read_binding(g->m, inst, &binding))
            continue;
        const struct spv_inst *type = declared_type(g->m, inst);
        uint64_t length = type && spv_is_array(type) ? spv_length(g->m, type) : 1;
        binding.count = length ? (uint32_t)length : INFERRED_COUNT;
        binding.types = tag_of_variable(g->m, inst);
        binding.is_addressable = binding.types == TAG_STORAGE_BUFFER;
        spv_push(g->m, &bindings, binding);
    }
    if (bindings.count)
        qsort(bindings.items, bindings.count, sizeof(*bindings.items), compare_bindings);

    struct target_binding *last = nullptr;
    array_each(binding, &bindings) {
        if (last && !compare_bindings(last, binding)) {
            last->count = MAX(last->count, binding->count);
            last->types |= binding->types;
            continue;
        }
        binding->first_entry = last && last->set == binding->set ? last->first_entry + last->count + 1 : 1;
        *(last = &bindings.items[g->binding_count++]) = *binding;
    }
    g->bindings = bindings.items;
}

void descriptors_begin(struct guard *g)
{
    if (g->target->infer_bindings) {
        infer_bindings(g);
    } else {
        g->bindings = g->target->bindings;
        g->binding_count = g->target->binding_count;
    }
}

static spv_id origin_of(struct guard *g, const struct spv_inst *variable, const struct target_binding *numbers)
{
    static const char origins;
    spv_id *id = guard_memo(g, &origins, spv_id, variable->id);
    if (!*id) {
        const struct spv_inst *type = declared_type(g->m, variable);
        const char *name = variable_name(g->m, variable);
        *id = spv_u32(g->m, g->origins.count);
        spv_push(g->m, &g->origins,
                 (struct origin){
                     .set = numbers->set,
                     .binding = numbers->binding,
                     .is_array = type && spv_is_array(type),
                     .length = type && spv_is_array(type) ? (uint32_t)spv_length(g->m, type) : 1,
                     .name = name ? guard_keep(g, name, strlen(name) + 1) : nullptr,
                 });
    }
    return *id;
}

spv_id descriptor_shadow(struct guard *g, struct spv_builder *b, uint32_t set)
{
    g->result->used_sets |= 1u << set;
    return guard_state_address(g, b, STATE_SETS + 2 * set);
}

static spv_id count_of(struct guard *g, const struct target_binding *binding)
{
    static const char counts;
    if (!binding->is_variable)
        return spv_u32(g->m, binding->count);
    spv_id *count = guard_memo(g, &counts, spv_id, binding->set);
    if (!*count) {
        spv_id header = guard_call(g, &g->prologue, "shadow_words", descriptor_shadow(g, &g->prologue, binding->set),
                                   spv_u32(g->m, 0));
        *count = spv_extract(&g->prologue, header, ENTRY_LIMIT);
    }
    return guard_import(g, &g->b, *count);
}

struct entry {
    spv_id tag, status, limit, number;
};

static struct entry load_entry(struct guard *g, struct spv_builder *b, const struct target_binding *binding,
                               spv_id element)
{
    spv_id number = spv_binary_with(b, SpvOpIAdd, element, binding->first_entry);
    bool is_gathered = g->addressed && binding->is_addressable && b != &g->prologue;
    spv_id pair = spv_binary_with(b, SpvOpIMul, number, ENTRY_WORDS(g->target->shadows_hold_addresses) / 2);
    spv_id entry =
        guard_call(g, b, is_gathered ? "shadow_pair" : "shadow_words", descriptor_shadow(g, b, binding->set), pair);
    spv_id tag = spv_extract(b, entry, ENTRY_TAG);
    return (struct entry){tag, spv_binary_with(b, SpvOpBitwiseAnd, tag, TAG_STATUS), spv_extract(b, entry, ENTRY_LIMIT),
                          number};
}

// With no shadow, all that can be told is whether the index is within the shader's own array.
static struct entry assumed_entry(struct guard *g, spv_id is_past_end)
{
    struct spv_builder *b = &g->b;
    if (!is_past_end)
        return (struct entry){};
    spv_id past_end = spv_u32(g->m, STATUS_PAST_END);
    return (struct entry){spv_select(b, is_past_end, past_end, spv_u32(g->m, ANY_LIVE_TAG)), past_end};
}

// What an access chain's index picks, worked out just before the chain so that it serves every use of the pointer.
struct pick {
    struct spv_inst *chain;
    spv_id element, clamped;
    struct entry entry;
};

static struct pick make_pick(struct guard *g, const struct target_binding *binding, const struct step *step)
{
    struct spv_builder *b = &g->b;
    struct pick pick = {step->chain, guard_index(b, step->index).word};
    uint64_t fixed_count = !binding ? step->length : step->length ? MIN(step->length, binding->count) : binding->count;
    spv_id count = binding ? count_of(g, binding) : 0, is_past_end = 0;
    if (binding && binding->is_variable)
        is_past_end = spv_compare(b, SpvOpUGreaterThanEqual, pick.element, count);
    bool has_fixed_count = binding ? !binding->is_variable || step->length : step->length;
    if (has_fixed_count && !proof_is_below(g, step->index, fixed_count))
        is_past_end = spv_or(b, is_past_end, spv_compare_with(b, SpvOpUGreaterThanEqual, pick.element, fixed_count));

    pick.entry = binding ? load_entry(g, b, binding, spv_select(b, is_past_end, count, pick.element))
                         : assumed_entry(g, is_past_end);
    if (is_past_end)
        pick.clamped = spv_select(b, is_past_end, spv_u32(g->m, 0), pick.element);
    return pick;
}

static const struct pick *pick_element(struct guard *g, const struct spv_inst *variable,
                                       const struct target_binding *binding, const struct step *step)
{
    static const char by_chain, by_index;
    struct pick *pick = guard_memo(g, &by_chain, struct pick, step->chain->id);
    if (pick->chain)
        return pick;

    struct pick *alike = guard_memo(g, &by_index, struct pick, variable->id, step->index);
    struct spv_builder outer = g->b;
    g->b = spv_before(g->m, step->chain);
    if (!guard_precedes(alike->chain, step->chain))
        *alike = make_pick(g, binding, step);
    *pick = *alike;
    if (pick->clamped) {
        // Some drivers fetch the descriptor even under a false branch.
        spv_id *index = &step->chain->args[step->at], clamped = pick->clamped;
        if (spv_decoration(g->m, *index, SpvDecorationNonUniform) ||
            spv_decoration(g->m, step->index, SpvDecorationNonUniform)) {
            clamped = spv_emit(&g->b, SpvOpCopyObject, spv_type_u32(g->m), clamped);
            spv_decorate(g->m, clamped, SPV_WORDS(SpvDecorationNonUniform));
        }
        *index = clamped;
        g->has_changed = true;
    }
    g->b = outer;
    return pick;
}

static bool was_picked(const struct step *step, const struct target_binding *binding)
{
    // A constant index that is out of range is clamped to a constant, so its chain must be asked about.
    return !step->is_constant || !binding || binding->is_variable || step->value < 0 || step->value >= binding->count ||
           (step->length && (uint64_t)step->value >= step->length);
}

static struct descriptor descriptor_of_variable(struct guard *g, const struct place *place)
{
    static const char entries, clamped_constants;
    struct spv_module *m = g->m;
    struct descriptor d = {.variable = place->root, .type = tag_of_variable(m, place->root), .element = spv_u32(m, 0)};
    struct target_binding numbers;
    if (!read_binding(m, place->root, &numbers))
        return (struct descriptor){.unchecked = NO_SHADOW};
    d.origin = origin_of(g, place->root, &numbers);

    const struct spv_inst *type = declared_type(m, place->root);
    if (type && spv_is_array(type)) {
        if (!place->step_count || place->steps->kind != STEP_ELEMENT || spv_is_array(spv_def(m, type->args[0])) ||
            place->steps->index != look_through_copies(m, place->steps->chain->args[place->steps->at])->id)
            return (struct descriptor){.unchecked = "a descriptor array is used whole"};
        d.indexed = place->steps;
    }

    const struct target_binding *binding =
        g->target->binding_mode == BINDING_SETS ? find_binding(g, place->root) : nullptr;
    if (g->target->binding_mode != BINDING_SETS)
        d.unchecked = NO_SHADOW;
    else if (!binding || binding->set >= MOST_SETS || !d.type)
        return (struct descriptor){.unchecked = d.type ? "the pipeline's layout lacks the binding"
                                                       : "the descriptor type is unknown"};
    d.has_other_types = binding && (binding->is_mutable || !(binding->types & d.type));

    struct entry entry = {};
    bool *is_picked = d.indexed ? guard_memo(g, &clamped_constants, bool, d.indexed->chain->id) : nullptr;
    if (is_picked && (*is_picked = *is_picked || was_picked(d.indexed, binding))) {
        const struct pick *pick = pick_element(g, place->root, binding, d.indexed);
        d.element = pick->element;
        entry = pick->entry;
    } else if (binding) {
        uint32_t element = d.indexed ? (uint32_t)d.indexed->value : 0;
        struct entry *hoisted = guard_memo(g, &entries, struct entry, binding->set, binding->binding, element);
        d.element = spv_u32(m, element);
        if (!hoisted->tag)
            *hoisted = load_entry(g, &g->prologue, binding, d.element);
        entry = *hoisted;
        d.is_in_prologue = true;
    }
    d.tag = entry.tag;
    d.status = entry.status;
    d.limit = entry.limit;
    d.entry = entry.number;
    d.binding = binding;
    return d;
}

static struct descriptor carried_descriptor(struct guard *g, struct spv_inst *root, uint32_t type)
{
    const struct carried *carried = carried_by(g, root);
    if (!carried)
        return (struct descriptor){.unchecked = UNTRACED};
    bool has_shadow = g->target->binding_mode == BINDING_SETS;
    return (struct descriptor){
        .unchecked = !has_shadow           ? NO_SHADOW
                     : carried->is_partial ? UNTRACED
                                           : nullptr,
        .origin = carried->parts[CARRIED_ORIGIN],
        .element = carried->parts[CARRIED_ELEMENT],
        .tag = carried->parts[CARRIED_TAG],
        .status = spv_binary_with(&g->b, SpvOpBitwiseAnd, carried->parts[CARRIED_TAG], TAG_STATUS),
        .limit = carried->parts[CARRIED_LIMIT],
        .has_other_types = true,
        .is_carried = true,
        .type = type,
    };
}

struct descriptor descriptor_of_place(struct guard *g, const struct place *place)
{
    if (spv_is_variable(place->root))
        return descriptor_of_variable(g, place);
    uint32_t type = place->storage == SpvStorageClassStorageBuffer ? TAG_STORAGE_BUFFER : 0;
    if (place->root->op == SpvOpBufferPointerEXT)
        return (struct descriptor){NO_SHADOW, spv_u32(g->m, NO_ORIGIN), .type = type};
    if (place->storage == SpvStorageClassUniformConstant && place->step_count)
        return (struct descriptor){.unchecked = "a descriptor array is used whole"};
    return carried_descriptor(g, place->root, type);
}

struct spv_inst *opaque_source(struct spv_module *m, spv_id value)
{
    struct spv_inst *def = look_through_copies(m, value);
    if (def->op == SpvOpImage && (def = look_through_copies(m, def->args[0]))->op == SpvOpSampledImage)
        return look_through_copies(m, def->args[0]);
    return def;
}

struct descriptor descriptor_of_value(struct guard *g, const struct spv_inst *source, struct place *place)
{
    place->root = spv_def(g->m, source->id);
    place->step_count = 0;
    place->storage = SpvStorageClassUniformConstant;
    if (source->op != SpvOpLoad)
        return carried_descriptor(g, place->root, 0);
    place_trace(g, source->args[0], place);
    if (place->storage != SpvStorageClassUniformConstant)
        return (struct descriptor){.unchecked = UNTRACED};
    return descriptor_of_place(g, place);
}

struct spv_builder *descriptor_builder(struct guard *g, const struct descriptor *descriptor)
{
    return descriptor->is_in_prologue ? &g->prologue : &g->b;
}

spv_id descriptor_value(struct guard *g, const struct descriptor *descriptor, spv_id value)
{
    return descriptor->is_in_prologue ? guard_import(g, &g->b, value) : value;
}

spv_id descriptor_is_invalid(struct guard *g, const struct descriptor *descriptor, uint32_t wanted_tag)
{
    static const char verdicts;
    if (!descriptor->tag)
        return 0;
    spv_id fresh = 0, *verdict = descriptor->is_in_prologue
                                     ? guard_memo(g, &verdicts, spv_id, descriptor->tag, wanted_tag)
                                     : &fresh;
    struct spv_builder *b = descriptor_builder(g, descriptor);
    if (!*verdict)
        *verdict = spv_compare_with(b, SpvOpINotEqual,
                                    spv_binary_with(b, SpvOpBitwiseAnd, descriptor->tag, wanted_tag | TAG_STATUS),
                                    wanted_tag | STATUS_LIVE);
    return descriptor_value(g, descriptor, *verdict);
}
