// The optimiser's promotion. An access to a fixed part of a small local becomes an access to all of it, after which
// spv_promote_locals can take matrices, structs and arrays too.
#include "spirv/builder.h"
#include "spirv/fold.h"
#include "spirv/passes/passes.h"
#include "spirv/passes/promote_locals.h"
#include "spirv/passes/rewrite.h"

enum {
    LONGEST_PATH = 8,
};

struct whole {
    struct spv_inst *variable;
    bool escapes;
};

// A pointer to a local, or to a fixed part of it.
struct part {
    struct whole *whole;
    struct spv_inst *def;
    spv_id type;
    uint32_t length, path[LONGEST_PATH];
};

static bool step_in(struct spv_module *m, struct part *part, spv_id index_id)
{
    const struct spv_inst *type = spv_def(m, part->type);
    uint64_t index, length = type->op == SpvOpTypeStruct ? type->count : spv_length(m, type);
    if (part->length == LONGEST_PATH || !spv_is_fixed(m, index_id) || !spv_evaluate(m, index_id, &index) ||
        index >= length)
        return false;
    part->path[part->length++] = (uint32_t)index;
    part->type = type->args[type->op == SpvOpTypeStruct ? index : 0];
    return true;
}

static struct part *part_at(struct spv_module *m, const struct map *parts, struct spv_inst *inst, bool with_aggregates)
{
    struct part part = {.def = inst}, *base = spv_is_access_chain(inst) ? map_get(parts, inst->args[0]) : nullptr;
    if (base) {
        part = *base;
        part.def = inst;
        for (uint32_t at = 1; at < inst->count; at++)
            if (!step_in(m, &part, inst->args[at]))
                return nullptr;
    } else if (inst->block == inst->block->function->first && spv_can_promote(m, inst, with_aggregates)) {
        part.whole = arena_copy(&m->arena, &(struct whole){inst}, 1, sizeof(struct whole));
        part.type = spv_pointee(m, inst->id);
    } else {
        return nullptr;
    }
    return arena_copy(&m->arena, &part, 1, sizeof(part));
}

static void find_escapes(struct spv_module *m, const struct map *parts, const struct spv_inst *inst)
{
    spv_each_id(operand, m, inst) {
        const struct part *part = map_get(parts, *operand.word);
        if (!part)
            continue;
        bool is_harmless = operand.at
                               ? spv_is_declaration_of(m, inst, part->whole->variable->id)
                               : spv_is_plain_access(inst) || (spv_is_access_chain(inst) && map_get(parts, inst->id));
        part->whole->escapes |= !is_harmless || (operand.at && operand.at != SPV_DESCRIBED);
    }
}

static void widen_access(struct spv_module *m, struct spv_inst *access, const struct part *part)
{
    struct spv_builder b = spv_before(m, access);
    spv_id variable = part->whole->variable->id, value = spv_load(&b, variable);
    if (access->op == SpvOpLoad) {
        access->op = SpvOpCompositeExtract;
        spv_set_args(m, access, SPV_WORDS(value));
        spv_add_args(m, access, part->path, part->length);
        return;
    }
    struct spv_inst *insert =
        spv_emit_words(&b, SpvOpCompositeInsert, spv_pointee(m, variable), SPV_WORDS(access->args[1], value));
    spv_add_args(m, insert, part->path, part->length);
    spv_set_args(m, access, SPV_WORDS(variable, insert->id));
}

bool spv_widen_accesses(struct spv_module *m, struct spv_function *function, bool with_aggregates)
{
    struct map parts = {};
    bool has_chains = false;
    spv_each_block(block, function) {
        spv_each(inst, block) {
            struct part *part = part_at(m, &parts, inst, with_aggregates);
            if (part)
                map_put(&m->arena, &parts, inst->id, part);
            has_chains |= part && inst->op != SpvOpVariable;
        }
        if (!parts.count)
            return false;
    }
    if (!has_chains)
        return true;
    spv_each_in_function(inst, function)
        find_escapes(m, &parts, inst);

    spv_each_in_function(inst, function) {
        const struct part *part = spv_is_plain_access(inst) ? map_get(&parts, inst->args[0]) : nullptr;
        if (part && !part->whole->escapes && part->length)
            widen_access(m, inst, part);
        else if (part && !part->whole->escapes)
            inst->args[0] = part->whole->variable->id;
    }
    bool has_work = false;
    map_each(entry, &parts) {
        const struct part *part = entry->value;
        has_work |= !part->whole->escapes;
        if (!part->whole->escapes && part->def != part->whole->variable)
            spv_remove(m, part->def);
    }
    return has_work;
}

bool spv_promote_all_locals(struct spv_module *m)
{
    bool changed = false;
    spv_each_function(function, m)
        if (spv_widen_accesses(m, function, true))
            changed |= spv_promote_locals_and_aggregates(m, function, spv_analyze_flow(m, function));
    return changed;
}
