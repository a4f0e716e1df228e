#include "spirv/passes/passes.h"

#include "spirv/verify.h"

const struct spv_pass spv_passes[SPV_PASS_COUNT] = {
    {"dead-functions", "remove functions that nothing reaches", spv_remove_dead_functions},
    {"promote-locals", "turn local variables into SSA values", spv_promote_all_locals},
    {"peephole", "drop copies and identities such as x + 0", spv_apply_peepholes},
    {"fold-constants", "compute operations on constants", spv_fold_constants},
    {"simplify-flow", "take constant branches, drop unreachable blocks, join the rest", spv_simplify_flow},
    {"common-subexpressions", "compute equal values once", spv_share_subexpressions},
    {"dead-variables", "remove variables that are never read", spv_remove_dead_variables},
    {"dead-instructions", "remove unused values, constants and types", spv_remove_dead_instructions},
};

void spv_optimize(struct spv_module *m, uint32_t passes)
{
    spv_verify(m);
    spv_expand_groups(m);
    for (uint32_t step = 0, idle = 0; idle < SPV_PASS_COUNT && step < SPV_MAX_ROUNDS * SPV_PASS_COUNT; step++) {
        uint32_t pass = step % SPV_PASS_COUNT;
        idle = passes >> pass & 1 && spv_passes[pass].run(m) ? 0 : idle + 1;
    }
}

uint32_t spv_passes_named(const char *list, struct span *unknown)
{
    uint32_t passes = 0;
    *unknown = span_of("");
    for (struct span rest = span_of(list); rest.bytes;) {
        struct span name = span_trim(span_split(&rest, ", "));
        uint32_t named = span_is_name(name, "all") ? SPV_ALL_PASSES : 0;
        for (uint32_t pass = 0; pass < SPV_PASS_COUNT; pass++)
            named |= (uint32_t)span_is_name(name, spv_passes[pass].name) << pass;
        if (name.length && !named) {
            *unknown = name;
            return 0;
        }
        passes |= named;
    }
    return passes;
}
