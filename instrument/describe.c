// Turns a fault into a finding, by way of its site.
#include "instrument/checks/checks.h"
#include "instrument/invocation.h"

#include <inttypes.h>
#include <string.h>

static const struct site *site_of(const struct instrumented *shader, uint32_t counter)
{
    if (counter >= shader->counter_count - shader->combination_count)
        return nullptr;
    uint32_t low = 0, high = shader->site_count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(shader->sites[middle].first_counter <= counter ? &low : &high) = middle;
    }
    return &shader->sites[low];
}

uint32_t fault_split(const struct instrumented *shader, const struct fault *recorded,
                     struct fault faults[static MOST_COMBINED_FAULTS])
{
    uint32_t index = recorded->counter - (shader->counter_count - shader->combination_count), count = 0;
    if (index >= shader->combination_count) {
        faults[0] = *recorded;
        return 1;
    }
    for (const struct site *site = shader->sites; site < shader->sites + shader->site_count; site++) {
        const struct digit *digit = &site->digit;
        uint32_t variant = digit->radix ? (index + 1) / digit->weight % digit->radix - digit->first : UINT32_MAX;
        if (variant >= site->variant_count)
            continue;
        struct fault *fault = &faults[count++];
        *fault = *recorded;
        fault->counter = site->first_counter + variant;
        for (uint32_t i = 0; i < FAULT_VALUES; i++)
            fault->values[i] = recorded->values[digit->value_places[i]];
    }
    return count;
}

const struct print_site *fault_print_site(const struct instrumented *shader, uint32_t counter)
{
    const struct site *site = site_of(shader, counter);
    return site && site->checks[0] == CHECK_PRINTF ? site->detail : nullptr;
}

const char *access_name(enum access access)
{
    static const char *const names[] = {"access", "read", "write", "atomic access"};
    return names[access];
}

void describe_as(struct description *d, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    d->finding->message = arena_vprintf(d->arena, format, values);
    va_end(values);
}

void describe_command_vuid(struct description *d, const char *suffix)
{
    if (d->finding->command.name)
        d->finding->vuid = arena_printf(d->arena, "VUID-%s-%s", d->finding->command.name, suffix);
}

void describe_path(struct description *d, uint32_t hole, int64_t index)
{
    const char *path = d->site->path;
    for (const char *at; path && (at = strchr(path, PATH_HOLE)); hole--) {
        const char *filling = hole ? "..." : arena_printf(d->arena, "%" PRId64, index);
        path = arena_printf(d->arena, "%.*s%s%s", (int)(at - path), path, filling, at + 1);
    }
    d->finding->resource.path = path;
}

static bool run_describe(struct description *d)
{
    jmp_buf escape, *outer = d->arena->escape;
    d->arena->escape = &escape;
    if (setjmp(escape)) {
        d->arena->escape = outer;
        return false;
    }
    describe_path(d, UINT32_MAX, 0);
    if (d->site->describe)
        d->site->describe(d);
    d->arena->escape = outer;
    return true;
}

bool fault_describe(const struct instrumented *shader, const struct fault *fault, const struct fault_context *context,
                    struct arena *arena, struct finding *finding)
{
    const struct site *site = site_of(shader, fault->counter);
    if (!site)
        return false;
    struct description d = {shader, site, context, fault->counter - site->first_counter, {}, arena, finding};
    for (uint32_t i = 0, recorded = 0; i < SITE_VALUES; i++)
        d.values[i] = site->recorded >> i & 1 ? fault->values[recorded++] : site->constants[i];

    finding->check = site->checks[d.variant];
    finding->severity = check_table[finding->check].severity;
    finding->access = site->access;
    finding->invocation = describe_invocation(shader->model, fault->invocation);
    finding->shader.stage = shader->stage;
    finding->shader.entry = shader->entry;
    finding->shader.instruction = site->instruction;
    finding->resource.variable = site->variable;
    return run_describe(&d);
}
