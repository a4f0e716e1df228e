#include "spirv/uses.h"

#include "spirv/internal.h"

static spv_id *place_of(const struct spv_use *use)
{
    return use->at == SPV_AS_TYPE ? &use->user->type : use->user->args + use->at;
}

static uint64_t key_of(const struct spv_use *use)
{
    return (uint64_t)(uintptr_t)use->user << 16 ^ (uint16_t)use->at;
}

static void add(struct spv_uses *uses, struct spv_inst *user, uint32_t at, bool is_rewritten)
{
    struct spv_use *use = spv_new(uses->m, struct spv_use, 1);
    *use = (struct spv_use){.user = user, .at = at};
    use->id = *place_of(use);
    if (use->id >= uses->m->bound)
        spv_fail(uses->m, "id %u is outside the module's bound of %u", use->id, uses->m->bound);
    (void)array_reserve(&uses->m->arena, &uses->lists, (size_t)use->id + 1);
    uses->lists.count = MAX(uses->lists.count, use->id + 1);
    use->next = uses->lists.items[use->id];
    uses->lists.items[use->id] = use;
    if (is_rewritten)
        map_put(&uses->m->arena, &uses->latest, key_of(use), use);
}

static void add_all(struct spv_uses *uses, struct spv_inst *inst, bool is_rewritten)
{
    if (inst->type)
        add(uses, inst, SPV_AS_TYPE, is_rewritten);
    spv_each_id(operand, uses->m, inst)
        if (operand.at || !spv_is_annotation(inst))
            add(uses, inst, operand.at, is_rewritten);
}

struct spv_uses *spv_find_uses(struct spv_module *m)
{
    struct spv_uses *uses = spv_new(m, struct spv_uses, 1);
    uses->m = m;
    spv_each_in_module(inst, m)
        add_all(uses, inst, false);
    return uses;
}

void spv_note_uses(struct spv_uses *uses, struct spv_inst *inst)
{
    add_all(uses, inst, true);
}

static struct spv_use *first_current(const struct spv_uses *uses, struct spv_use *use)
{
    for (; use; use = use->next) {
        const struct spv_use *latest = map_get(&uses->latest, key_of(use));
        if (use->user->block && (use->at == SPV_AS_TYPE || use->at < use->user->count) && *place_of(use) == use->id &&
            (!latest || latest == use))
            break;
    }
    return use;
}

struct spv_use *spv_first_use(struct spv_uses *uses, spv_id id)
{
    return id < uses->lists.count ? uses->lists.items[id] = first_current(uses, uses->lists.items[id]) : nullptr;
}

struct spv_use *spv_next_use(const struct spv_uses *uses, const struct spv_use *use)
{
    return first_current(uses, use->next);
}

void spv_replace_uses(struct spv_uses *uses, spv_id from, spv_id to)
{
    for (struct spv_use *use = from == to ? nullptr : spv_first_use(uses, from); use; use = spv_next_use(uses, use)) {
        *place_of(use) = to;
        add(uses, use->user, use->at, true);
    }
}
