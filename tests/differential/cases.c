#include "tests/differential/cases.h"

enum {
    SAMPLES = 200,
    TRIALS = 1200,
    VALID_CASES = 14,
    MIXED_CASES = 6,
    FAULTS_PER_SITE = 4
};

static uint32_t stray_index(uint64_t *random, uint32_t length)
{
    static const uint32_t far[] = {0xFFFFFFFF, 0xFFFFFFFE, 0x80000000, 0x7FFFFFFF,
                                   0x40000000, 0x10000000, 0x04000000, 0x10000};
    if (random_one_in(random, 2))
        return length + (random_one_in(random, 2) ? 0 : random_between(random, 1, 40));
    return far[random_word(random) % COUNT_OF(far)];
}

static void draw_valid(const struct program *program, uint64_t *random, struct test_case *test_case)
{
    *test_case = (struct test_case){};
    struct inputs *inputs = &test_case->inputs;
    inputs->lane_mask = 1u << random_between(random, 0, program->width * program->height - 1);
    inputs->lane_mask |= random_one_in(random, 2) ? random_word(random) : 0;
    for (uint32_t i = 0; i < MOST_LANES * LANE_INPUTS; i++)
        inputs->lanes[i / LANE_INPUTS][i % LANE_INPUTS] = random_edge(random);
    for (uint32_t i = 0; i < program->chosen_count; i++) {
        uint32_t last = program->chosen_lengths[i] - 1;
        inputs->chosen[i] = random_one_in(random, 3) ? last : random_between(random, 0, last);
    }
    for (const struct region *region = program->regions; region < program->regions + program->region_count; region++)
        for (uint32_t i = 0; i < region->descriptor_count + (region->kind == REGION_POINTER); i++)
            test_case->ranges[region->slot + i] = region->type->extent;
}

static void push_one_out(const struct program *program, uint64_t *random, struct test_case *test_case)
{
    const struct region *region = &program->regions[random_between(random, 0, program->region_count - 1)];
    uint32_t kind = random_between(random, 0, 5), words = region->type->extent / 4;
    uint32_t shortfall = 4 * (random_one_in(random, 2) ? 1 : random_between(random, 1, words));
    if (kind < 3 && program->chosen_count) {
        uint32_t which = random_between(random, 0, program->chosen_count - 1);
        test_case->inputs.chosen[which] = stray_index(random, program->chosen_lengths[which]);
    } else if (kind == 3) {
        test_case->inputs.gates |= 1u << random_between(random, 0, program->site_count - 1);
    } else if (kind == 4 && region->kind == REGION_POINTER) {
        test_case->shifts[region->slot] = random_one_in(random, 3) ? -16 * S(shortfall) : S(shortfall);
    } else if (kind == 4 && region->descriptor_count) {
        uint32_t slot = region->slot + random_between(random, 0, region->descriptor_count - 1);
        test_case->ranges[slot] = MAX(4 * words - shortfall, 4);
    }
}

// An array that its index only just fits, or only just overruns, is where a wrong proof shows.
static void fit_arrays(struct program *program, uint64_t *random, struct outcome *outcome)
{
    uint32_t largest[MOST_SITES] = {};
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        struct test_case test_case;
        draw_valid(program, random, &test_case);
        model_run(program, &test_case, outcome);
        for (uint32_t i = 0; i < program->site_count; i++)
            largest[i] = MAX(largest[i], outcome->largest_small_index[i]);
    }
    for (uint32_t i = 0; i < program->site_count; i++) {
        uint32_t length = largest[i] + random_one_in(random, 2);
        if (program->sites[i].fitted)
            program->sites[i].fitted->count = MAX(length, 1);
    }
    type_lay_out(program->regions[0].type, RULE_STD430, false);
}

static void gate_frequent_faults(struct program *program, uint64_t *random, struct outcome *outcome)
{
    uint32_t faulty_samples[MOST_SITES] = {};
    for (uint32_t sample = 0; sample < SAMPLES / 2; sample++) {
        struct test_case test_case;
        uint32_t faulty = 0;
        draw_valid(program, random, &test_case);
        model_run(program, &test_case, outcome);
        for (uint32_t i = 0; i < outcome->fault_count; i++)
            faulty |= 1u << outcome->faults[i].site->number;
        for (uint32_t i = 0; i < program->site_count; i++)
            faulty_samples[i] += faulty >> i & 1;
    }
    for (uint32_t i = 0; i < program->site_count; i++)
        program->sites[i].is_gated = faulty_samples[i] > SAMPLES / 12;
}

bool has_one_fault(const struct outcome *outcome)
{
    const struct model_fault *first = outcome->faults;
    for (const struct model_fault *fault = first; fault < first + outcome->fault_count; fault++)
        if (fault->site != first->site || fault->check != first->check)
            return false;
    return outcome->fault_count;
}

bool cases_choose(struct program *program, uint64_t *random, struct cases *cases)
{
    static struct outcome outcome;
    static struct test_case single[MOST_CASES - VALID_CASES - MIXED_CASES], mixed[MIXED_CASES];
    uint32_t single_count = 0, mixed_count = 0, site_faults[MOST_SITES] = {};
    if (!program->site_count)
        return false;
    fit_arrays(program, random, &outcome);
    gate_frequent_faults(program, random, &outcome);

    cases->count = 0;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        struct test_case test_case;
        draw_valid(program, random, &test_case);
        for (uint32_t pushes = trial % 16 ? 1 : 6; pushes; pushes--)
            push_one_out(program, random, &test_case);
        model_run(program, &test_case, &outcome);
        if (outcome.is_unusable)
            continue;
        if (!outcome.fault_count && cases->count < VALID_CASES)
            cases->items[cases->count++] = test_case;
        else if (has_one_fault(&outcome) && single_count < COUNT_OF(single) &&
                 site_faults[outcome.faults[0].site->number]++ < FAULTS_PER_SITE)
            single[single_count++] = test_case;
        else if (outcome.fault_count && !has_one_fault(&outcome) && mixed_count < MIXED_CASES)
            mixed[mixed_count++] = test_case;
    }
    if (cases->count < VALID_CASES)
        return false;
    for (uint32_t i = 0; i < single_count + mixed_count; i++)
        cases->items[cases->count++] = i < single_count ? single[i] : mixed[i - single_count];
    return true;
}
