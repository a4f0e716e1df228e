#include "report/summary.h"

#include <string.h>

enum {
    MOST_REASONS = 64, // reasons can quote an error, so there may be as many as there are shaders
};

bool summary_add_reason(struct summary *summary, struct reasons *reasons, const char *text, uint64_t count)
{
    static const char *const overflow = "other reasons";
    reasons->total += count;
    array_each(reason, &reasons->list) {
        if (strcmp(reason->text, text) == 0 || reason == reasons->list.items + MOST_REASONS) {
            reason->count += count;
            return false;
        }
    }
    struct reason reason = {reasons->list.count < MOST_REASONS ? arena_string(&summary->arena, text) : overflow, count};
    return reason.text && array_push(&summary->arena, &reasons->list, reason);
}

uint64_t summary_findings(const struct summary *summary, enum severity severity)
{
    // The findings of printf are its bad formats, which are warnings; its lines are counted apart.
    uint64_t count = 0;
    for (size_t i = 0; i < CHECK_COUNT; i++)
        count += MAX(check_table[i].severity, SEVERITY_WARNING) == severity ? summary->findings[i] : 0;
    return count;
}

bool summary_has_gaps(const struct summary *summary)
{
    return summary->unchecked_shaders.total || summary->unchecked_commands.total || summary->lost_records;
}
