// Replaces a value by an equal one that is already there. No rule changes the bits of a float.
#include "spirv/fold.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/rewrite.h"
#include "spirv/types.h"

#include <string.h>

enum {
    LONGEST_SEARCH = 256, // instructions that one extraction looks through
};

// True counts as 1, and as all ones.
enum special {
    NONE = 0,
    ZERO = 1,
    ONE = 2,
    ALL_ONES = 4,
};

// What every component of a constant is.
static uint32_t special_values(struct spv_module *m, spv_id id)
{
    if (!spv_is_fixed(m, id))
        return NONE;
    spv_id type = spv_def(m, id)->type;
    uint32_t found = ZERO | ONE | ALL_ONES;
    for (uint32_t i = 0; i < spv_component_count(m, type); i++) {
        uint64_t bits;
        if (!spv_evaluate_component(m, id, i, &bits))
            return NONE;
        found &= (bits == 0 ? ZERO : 0) | (bits == 1 ? ONE : 0) |
                 (bits == spv_mask(MAX(spv_width(m, type), 1)) ? ALL_ONES : 0);
    }
    return found;
}

static const struct identity {
    SpvOp op;
    enum special neutral, absorbing;
    bool commutes;
    enum {
        ANYTHING,
        ITSELF,
        NOTHING
    } with_itself;
} identities[] = {
    {SpvOpIAdd, ZERO, NONE, true},
    {SpvOpISub, ZERO, NONE, false, NOTHING},
    {SpvOpIMul, ONE, ZERO, true},
    {SpvOpUDiv, ONE},
    {SpvOpSDiv, ONE},
    {SpvOpShiftLeftLogical, ZERO},
    {SpvOpShiftRightLogical, ZERO},
    {SpvOpShiftRightArithmetic, ZERO},
    {SpvOpBitwiseOr, ZERO, ALL_ONES, true, ITSELF},
    {SpvOpBitwiseXor, ZERO, NONE, true, NOTHING},
    {SpvOpBitwiseAnd, ALL_ONES, ZERO, true, ITSELF},
    {SpvOpLogicalOr, ZERO, ONE, true, ITSELF},
    {SpvOpLogicalAnd, ONE, ZERO, true, ITSELF},
    {SpvOpLogicalEqual, ONE, NONE, true},
    {SpvOpLogicalNotEqual, ZERO, NONE, true, NOTHING},
};

static spv_id apply_identity(struct spv_module *m, const struct spv_inst *inst, const struct identity *rule)
{
    if (inst->args[0] == inst->args[1] && rule->with_itself == ITSELF)
        return inst->args[0];
    if (inst->args[0] == inst->args[1] && rule->with_itself == NOTHING && spv_width(m, inst->type))
        return spv_constant(m, inst->type, 0);
    for (uint32_t at = !rule->commutes; at < 2; at++) {
        uint32_t values = special_values(m, inst->args[at]);
        if (values & (rule->neutral | rule->absorbing))
            return inst->args[values & rule->neutral ? !at : at];
    }
    return 0;
}

static spv_id simplify_phi(const struct spv_inst *phi)
{
    spv_id only = 0;
    for (uint32_t at = 0; at < phi->count; at += 2) {
        if (phi->args[at] == phi->id)
            continue;
        if (only && only != phi->args[at])
            return 0;
        only = phi->args[at];
    }
    return only;
}

static spv_id simplify_select(struct spv_module *m, const struct spv_inst *inst)
{
    uint32_t condition = special_values(m, inst->args[0]);
    if (condition || inst->args[1] == inst->args[2])
        return inst->args[condition & ZERO ? 2 : 1];
    bool is_boolean = spv_component(m, inst->type)->op == SpvOpTypeBool;
    return is_boolean && special_values(m, inst->args[1]) & ONE && special_values(m, inst->args[2]) & ZERO
               ? inst->args[0]
               : 0;
}

// A part of a composite: the indices that lead to it, which a search uses up from the front.
struct part {
    spv_id whole;
    uint32_t *path, length;
};

static uint32_t components_of(struct spv_module *m, spv_id value)
{
    const struct spv_inst *def = spv_find(m, value);
    return def && def->type ? spv_component_count(m, def->type) : 0;
}

static bool enter_vector(struct spv_module *m, struct part *part, const spv_id *sources, uint32_t count, uint32_t index)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t components = components_of(m, sources[i]);
        if (!components)
            return false;
        if (index < components) {
            part->whole = sources[i];
            part->path[0] = index;
            part->length = components > 1;
            return true;
        }
        index -= components;
    }
    return false;
}

// Moves the search to an operand of the instruction that made the whole.
static bool look_through(struct spv_module *m, struct part *part)
{
    const struct spv_inst *def = spv_find(m, part->whole);
    if (!def || !def->type || spv_decoration(m, def->id, SpvDecorationNonUniform))
        return false;
    SpvOp type = spv_def(m, def->type)->op;
    if (type != SpvOpTypeVector && type != SpvOpTypeMatrix && type != SpvOpTypeArray && type != SpvOpTypeStruct)
        return false;
    uint32_t index = part->path[0], used = 1;
    if (def->op == SpvOpVectorShuffle)
        return index < def->count - 2u && enter_vector(m, part, def->args, 2, def->args[2 + index]);
    if (def->op == SpvOpCompositeConstruct && type == SpvOpTypeVector)
        return enter_vector(m, part, def->args, def->count, index);

    if (def->op == SpvOpCompositeConstruct && index < def->count) {
        part->whole = def->args[index];
    } else if (def->op == SpvOpCompositeInsert) {
        used = def->count - 2u;
        bool overlaps = !memcmp(part->path, def->args + 2, MIN(used, part->length) * sizeof(uint32_t));
        if (overlaps && used > part->length)
            return false;
        part->whole = def->args[!overlaps];
        used = overlaps ? used : 0;
    } else {
        return false;
    }
    part->path += used;
    part->length -= used;
    return true;
}

static spv_id simplify_extract(struct spv_module *m, struct spv_inst *inst)
{
    uint32_t path[8];
    struct part part = {inst->args[0], path, inst->count - 1u};
    if (part.length > COUNT_OF(path))
        return 0;
    memcpy(path, inst->args + 1, part.length * sizeof(*path));
    for (int step = 0; step < LONGEST_SEARCH && part.length && look_through(m, &part);)
        step++;
    if (!part.length || part.whole == inst->args[0])
        return part.length ? 0 : part.whole;
    inst->args[0] = part.whole;
    memcpy(inst->args + 1, part.path, part.length * sizeof(*path));
    inst->count = (uint16_t)(part.length + 1);
    return inst->id;
}

// A vector that was taken apart and put together again.
static spv_id simplify_construct(struct spv_module *m, const struct spv_inst *inst)
{
    spv_id whole = 0;
    for (uint32_t at = 0; at < inst->count; at++) {
        const struct spv_inst *part = spv_find(m, inst->args[at]);
        if (!part || part->op != SpvOpCompositeExtract || part->count != 2 || part->args[1] != at ||
            (at && part->args[0] != whole) || spv_decoration(m, part->id, SpvDecorationNonUniform))
            return 0;
        whole = part->args[0];
    }
    return spv_def(m, inst->type)->op == SpvOpTypeVector ? whole : 0;
}

static spv_id simplify_shuffle(struct spv_module *m, const struct spv_inst *inst)
{
    uint32_t first = spv_arg(inst, 2);
    for (uint32_t at = 2; at < inst->count; at++)
        if (inst->args[at] != first + at - 2)
            return 0;
    return !first ? inst->args[0] : first == components_of(m, inst->args[0]) ? inst->args[1] : 0;
}

// The caller drops a result that is not of the instruction's type.
static spv_id simplify(struct spv_module *m, struct spv_inst *inst)
{
    const struct spv_inst *inner;
    switch (inst->op) {
    case SpvOpCopyObject:
        return inst->args[0] == inst->id ? 0 : inst->args[0];
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
        return inst->count == 1 ? inst->args[0] : 0;
    case SpvOpPhi:
        return simplify_phi(inst);
    case SpvOpSelect:
        return simplify_select(m, inst);
    case SpvOpCompositeExtract:
        return simplify_extract(m, inst);
    case SpvOpCompositeConstruct:
        return simplify_construct(m, inst);
    case SpvOpVectorShuffle:
        return simplify_shuffle(m, inst);
    case SpvOpBitcast:
    case SpvOpSNegate:
    case SpvOpFNegate:
    case SpvOpNot:
    case SpvOpLogicalNot:
        inner = spv_find(m, inst->args[0]);
        if (inst->op == SpvOpBitcast && inner && inner->type == inst->type)
            return inner->id;
        return inner && inner->op == inst->op && !spv_decoration(m, inner->id, SpvDecorationNonUniform) ? inner->args[0]
                                                                                                        : 0;
    default:
        for (size_t i = 0; inst->count == 2 && i < COUNT_OF(identities); i++)
            if (identities[i].op == inst->op)
                return apply_identity(m, inst, &identities[i]);
        return 0;
    }
}

bool spv_apply_peepholes(struct spv_module *m)
{
    return spv_rewrite_values(m, simplify);
}
