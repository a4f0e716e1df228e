#include "instrument/twin.h"

#include "instrument/channel.h"
#include "spirv/passes/rewrite.h"

enum {
    DEEPEST = 64 // instructions are visited in order, so most operands have their twins already
};

static spv_id column_type(struct spv_module *m, spv_id value)
{
    const struct spv_inst *type = spv_type_of(m, value);
    return type->op == SpvOpTypeMatrix ? type->args[0] : type->id;
}

bool is_numeric(struct spv_module *m, spv_id value)
{
    return spv_width(m, column_type(m, value));
}

static spv_id secretly_false(struct guard *g, struct spv_builder *b)
{
    static const char variables;
    spv_id *variable = guard_memo(g, &variables, spv_id, 0);
    if (!*variable) {
        *variable = guard_variable_from(g, spv_bool(g->m, false));
        spv_store(&g->prologue, *variable, spv_compare_with(&g->prologue, SpvOpINotEqual, guard_secret_zero(g), 0));
    }
    return spv_load(b, *variable);
}

static spv_id disguised(struct guard *g, struct spv_builder *b, spv_id value)
{
    const struct spv_inst *type = spv_type_of(g->m, value);
    if (type->op != SpvOpTypeMatrix)
        return spv_select(b, secretly_false(g, b), spv_zero(b, type->id), value);
    spv_id columns[SPV_MAX_COMPONENTS];
    uint32_t count = MIN(type->args[1], SPV_MAX_COMPONENTS);
    for (uint32_t i = 0; i < count; i++)
        columns[i] = disguised(g, b, spv_emit(b, SpvOpCompositeExtract, type->args[0], value, i));
    return spv_emit_words(b, SpvOpCompositeConstruct, type->id, columns, count)->id;
}

static spv_id twin_of(struct guard *g, spv_id value, int depth);

// 0 unless some operand has a twin, for the driver would merge an exact copy.
static spv_id repeated(struct guard *g, struct spv_inst *def, int depth)
{
    struct spv_module *m = g->m;
    struct spv_inst *copy = spv_make(m, def->op, def->type, 0, def->args, def->count);
    bool differs = false;
    spv_each_id(operand, m, copy) {
        if (*operand.word == def->type || !spv_def(m, *operand.word)->type)
            continue;
        spv_id twin = twin_of(g, *operand.word, depth + 1);
        differs |= twin != *operand.word;
        *operand.word = twin;
    }
    if (!differs)
        return 0;
    struct spv_builder b = spv_before(m, def);
    spv_id id = spv_emit_words(&b, def->op, def->type, copy->args, copy->count)->id;
    spv_copy_decorations(m, def->id, id);
    return id;
}

static spv_id twin_of(struct guard *g, spv_id value, int depth)
{
    static const char twins;
    struct spv_module *m = g->m;
    struct spv_inst *def = spv_def(m, value);
    if (!def->block->function || !is_numeric(m, value) || spv_is_storage_only(m, def->type) ||
        spv_component(m, column_type(m, value))->op != SpvOpTypeFloat)
        return value;
    spv_id *twin = guard_memo(g, &twins, spv_id, value);
    if (!*twin && depth < DEEPEST && def->op != SpvOpPhi && spv_is_pure(m, def))
        *twin = repeated(g, def, depth);
    if (!*twin) {
        struct spv_builder b = spv_after(m, def);
        *twin = disguised(g, &b, value);
    }
    return *twin;
}

spv_id float_twin(struct guard *g, spv_id value)
{
    return twin_of(g, value, 0);
}
