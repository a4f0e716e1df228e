#include "spirv/grammar.h"

#include <string.h>

const struct spv_op_info *spv_extended_op_info(enum spv_set set, uint32_t number)
{
    const struct spv_set_info *info = &spv_sets[set];
    // Numbers are mostly dense from 0 or 1, so start where the row would then be.
    uint32_t guess = number && number <= info->op_count && info->ops[number - 1].opcode <= number ? number - 1 : 0;
    for (uint32_t row = guess; row < info->op_count; row++)
        if (info->ops[row].opcode == number)
            return &info->ops[row];
    return nullptr;
}

const struct spv_enumerant *spv_enumerant(enum spv_kind kind, uint32_t value)
{
    const struct spv_kind_info *info = &spv_kinds[kind];
    uint32_t low = 0, high = info->enumerant_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (info->enumerants[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low < info->enumerant_count && info->enumerants[low].value == value ? &info->enumerants[low] : nullptr;
}

enum spv_set spv_set_named(const char *name)
{
    // Each later version of the debug instructions holds the earlier ones.
    static const char debug[] = "NonSemantic.Shader.DebugInfo.";
    if (!strncmp(name, debug, strlen(debug)))
        return SPV_SET_NON_SEMANTIC_SHADER_DEBUG_INFO_100;
    for (int set = SPV_SET_UNKNOWN + 1; set < SPV_SET_COUNT; set++)
        if (!strcmp(spv_sets[set].name, name))
            return set;
    return SPV_SET_UNKNOWN;
}
