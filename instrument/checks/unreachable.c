// unreachable: an OpUnreachable that some path leads to becomes a fault and a return.
#include "instrument/checks/checks.h"

static void describe(struct description *d)
{
    describe_as(d, "reached code that the shader declares unreachable");
}

static void on_instruction(struct guard *g, struct spv_inst *inst)
{
    if (inst->op != SpvOpUnreachable)
        return;
    struct site_draft draft = guard_site(g, CHECK_UNREACHABLE, ACCESS_NONE, describe);
    guard_note(g, &draft, spv_bool(g->m, true), nullptr, 0);
    guard_return_zero(g, &g->b);
    spv_remove(g->m, inst);
}

const struct shader_check unreachable_check = {
    .serves = CHECK_BIT(CHECK_UNREACHABLE),
    .instruction = on_instruction,
};
