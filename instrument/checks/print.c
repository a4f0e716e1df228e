// printf: each debugPrintfEXT call appends its values to the print buffer. The host formats them.
#include "instrument/channel.h"
#include "instrument/checks/checks.h"
#include "instrument/invocation.h"
#include "instrument/prepare.h"

#include <string.h>

enum {
    FIRST_VALUE = 3
}; // after the set, the instruction's number and the format

typedef ARRAY(spv_id) word_list;

// False for what no format can print.
static bool classify(struct spv_module *m, spv_id type, struct print_value *value)
{
    const struct spv_inst *scalar = spv_component(m, type);
    *value =
        (struct print_value){.bits = (uint8_t)spv_width(m, type), .components = (uint8_t)spv_component_count(m, type)};
    if (spv_is_address(scalar))
        *value = (struct print_value){PRINT_POINTER, 64, 1};
    else if (scalar->op == SpvOpTypeBool)
        *value = (struct print_value){PRINT_BOOL, 32, value->components};
    else
        value->kind = scalar->op == SpvOpTypeFloat ? PRINT_FLOAT : spv_arg(scalar, 1) ? PRINT_SINT : PRINT_UINT;
    return value->bits;
}

static void add_words(struct guard *g, word_list *words, spv_id id, struct print_value value)
{
    struct spv_builder *b = &g->b;
    spv_id type = spv_def(g->m, id)->type;
    if (spv_is_storage_only(g->m, type)) {
        spv_id wide = value.kind == PRINT_FLOAT ? spv_type_float(g->m, 32) : spv_type_u32(g->m);
        id = spv_convert(b, spv_type_shaped_like(g->m, wide, type), id, value.kind == PRINT_SINT);
    }
    for (uint32_t i = 0; i < value.components; i++) {
        spv_id scalar = spv_extract(b, id, i);
        if (value.bits <= 32) {
            spv_push(g->m, words, guard_word(b, scalar));
            continue;
        }
        spv_id halves = spv_emit(b, SpvOpBitcast, spv_type_uvec(g->m, 2), scalar);
        spv_push(g->m, words, spv_extract(b, halves, 0));
        spv_push(g->m, words, spv_extract(b, halves, 1));
    }
}

static void emit_message(struct guard *g, const struct spv_inst *call, struct site site)
{
    struct spv_module *m = g->m;
    struct spv_builder *b = &g->b;
    const char *format = spv_string(spv_def(m, spv_arg(call, FIRST_VALUE - 1)), 0);
    struct print_value *values = spv_new(m, struct print_value, call->count);
    struct print_site print = {.format = guard_keep(g, format, strlen(format) + 1)};
    word_list words = {};
    for (uint32_t at = FIRST_VALUE;
         at < call->count && classify(m, spv_def(m, call->args[at])->type, &values[print.value_count]); at++)
        add_words(g, &words, call->args[at], values[print.value_count++]);
    print.values = guard_keep(g, values, print.value_count * sizeof(*values));
    print.word_count = words.count;
    site.detail = guard_keep(g, &print, sizeof(print));

    spv_id size = spv_u32(m, MESSAGE_VALUES + words.count), counter = spv_u32(m, guard_add_site(g, site));
    spv_id message =
        guard_call(g, b, "print_begin", guard_channel(g, b), guard_key(g), counter, guard_invocation(g, b), size);
    struct spv_construct selection =
        spv_begin_if(b, spv_compare_with(b, SpvOpINotEqual, spv_extract(b, message, 2), 0));
    for (uint32_t i = 0; i < words.count; i++)
        guard_call(g, b, "print_value", message, spv_u32(m, i), words.items[i]);
    guard_call(g, b, "print_end", message, size);
    spv_end_if(b, &selection);
    g->result->uses_print = true;
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    if (inst->op != SpvOpExtInst || spv_set_of(g->m, inst->args[0]) != SPV_SET_NON_SEMANTIC_DEBUG_PRINTF)
        return;
    struct site site = guard_site(g, CHECK_PRINTF, ACCESS_NONE, nullptr).site;
    if (guard_reported_variants(g, &site))
        emit_message(g, inst, site);
    spv_remove(g->m, inst);
    g->has_changed = true;
}

static void on_end(struct guard *g)
{
    prepare_drop_printf(g->m);
}

const struct shader_check print_check = {
    .serves = CHECK_BIT(CHECK_PRINTF),
    .instruction = on_instruction,
    .end = on_end,
};
