#include "base/checks.h"

const struct check_info check_table[CHECK_COUNT] = {
#define X(id, name, severity, by_default, description) {name, SEVERITY_##severity, by_default, description},
    CHECKS(X)
#undef X
};

check_set default_checks()
{
    check_set set = 0;
    for (int check = 0; check < CHECK_COUNT; check++)
        if (check_table[check].by_default)
            set |= CHECK_BIT(check);
    return set;
}
