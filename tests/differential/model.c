#include "tests/differential/model.h"

#include <string.h>

enum {
    MOST_TRIPS = 400,
    LOCAL_WORDS = MOST_LOCAL_BYTES / 4
};

struct model {
    const struct program *program;
    const struct test_case *test_case;
    struct outcome *outcome;
    int64_t stray_stride; // of the latest index outside its array
    uint32_t lane, trips, variables[MOST_VARIABLES], sums[MOST_LANES];
    uint32_t locals[MOST_REGIONS][MOST_LANES][LOCAL_WORDS];
    uint8_t readers[MEMORY_WORDS + MOST_REGIONS * LOCAL_WORDS], writers[MEMORY_WORDS + MOST_REGIONS * LOCAL_WORDS];
};

const uint32_t *initial_memory()
{
    static uint32_t memory[MEMORY_WORDS];
    for (uint64_t i = 0, random = 1; !memory[MEMORY_WORDS - 1]; i++)
        memory[i] = (random_word(&random) & VALUE_MASK) | VALUE_BASE;
    return memory;
}

static uint32_t evaluate(struct model *model, const struct expression *e)
{
    if (!e)
        return 0;
    uint32_t a = evaluate(model, e->operands[0]), b = evaluate(model, e->operands[1]),
             c = evaluate(model, e->operands[2]), width = model->program->width;
    switch (e->op) {
#define X(name, operands, glsl, meaning)                                                                               \
    case OP_##name:                                                                                                    \
        return meaning;
        OPERATIONS(X) // NOLINT(clang-analyzer-core.DivideZero): these divisors are drawn from 1 up
#undef X
    case OP_VARIABLE:
        return model->variables[e->value];
    case OP_CHOSEN:
        return model->test_case->inputs.chosen[e->value];
    case OP_LOCAL_ID:
        return e->value == 0 ? model->lane % width : e->value == 1 ? model->lane / width : model->lane;
    case OP_SUM:
        model->outcome->is_unusable |= model->outcome->is_unsettled[OUTPUT_SLOT];
        return model->sums[model->lane];
    default:
        return e->value;
    }
}

// Memory

struct move {
    enum site_kind kind;
    uint32_t *words; // nullptr reads zeros and drops writes
    uint32_t value, advance;
    int64_t shared_at; // where `words` lies among the readers and writers; -1 if the lane owns it
};

static void move_scalars(struct model *model, struct move *move, const struct type *type, uint32_t offset)
{
    for (uint32_t i = 0; i < type->count; i++)
        move_scalars(model, move, type->element ? type->element : type->members[i],
                     offset + (type->element ? i * type->stride : type->members[i]->offset));
    if (type->count)
        return;
    uint32_t zero = 0, *word = move->words ? &move->words[offset / 4] : &zero, *sum = &model->sums[model->lane];
    if (move->kind != SITE_WRITE)
        *sum = *sum * 33 + *word;
    if (move->kind != SITE_READ)
        *word = move->value + (move->kind == SITE_ATOMIC ? *word : 0);
    move->value += move->advance;
    if (move->words && move->shared_at >= 0) {
        int64_t at = move->shared_at + offset / 4;
        uint32_t users = model->readers[at] |= 1u << model->lane;
        model->writers[at] |= move->kind != SITE_READ;
        model->outcome->is_unusable |= model->writers[at] && users & (users - 1);
    }
}

static uint32_t *local_words(struct model *model, const struct region *region)
{
    return model->locals[region->number][region->kind == REGION_SHARED ? 0 : model->lane];
}

static void add_fault(struct model *model, const struct site *site, const char *check, const char *field,
                      int64_t number, int64_t limit)
{
    struct outcome *outcome = model->outcome;
    int64_t unit = field && !strcmp(field, "offset") ? model->stray_stride : 1;
    if (outcome->fault_count == MOST_FAULTS)
        outcome->is_unusable = true;
    else
        outcome->faults[outcome->fault_count++] =
            (struct model_fault){site, check, model->lane, field, number, limit, unit << 32};
}

struct path {
    int64_t offset;
    int32_t bad_index;   // the first that is outside a fixed array
    uint32_t bad_length; // 0 if there is none
    bool is_before_runtime_array;
};

static struct path follow(struct model *model, const struct site *site)
{
    struct path path = {};
    uint32_t strays = 0;
    for (const struct step *step = site->steps; step < site->steps + site->step_count; step++) {
        const struct type *type = step->container;
        uint32_t index = evaluate(model, step->index), *largest = &model->outcome->largest_small_index[site->number];
        path.offset += type->element ? (int64_t)S(index) * type->stride : type->members[index]->offset;
        if (type == site->fitted && index < LONGEST_FITTED)
            *largest = MAX(*largest, index);
        if (index < type->count)
            continue;
        strays++;
        model->stray_stride = type->stride;
        path.is_before_runtime_array |= type->is_runtime && S(index) < 0;
        if (!type->is_runtime && !path.bad_length) {
            path.bad_index = S(index);
            path.bad_length = type->count;
        }
    }
    // Two strays may cancel out, and then either check has a claim.
    model->outcome->is_unusable |= strays > 1 && site->region->kind < REGION_PUSH;
    return path;
}

static bool is_in_a_buffer(const struct model *model, int64_t address)
{
    int64_t slot = address / SLOT_BYTES;
    return address >= 0 && slot < SLOT_COUNT &&
           (slot < FIRST_POINTER_SLOT - 1 || address % SLOT_BYTES < model->test_case->ranges[slot]);
}

// The slot that the access goes ahead in, or -1.
static int64_t judge_in_buffer(struct model *model, const struct site *site, struct path *path)
{
    const struct region *region = site->region;
    uint32_t element = evaluate(model, site->descriptor), size = site->type->extent;
    if (element && element >= region->descriptor_count) {
        add_fault(model, site, "descriptor-index", "index", S(element), region->descriptor_count);
        model->outcome->is_unusable |= path->bad_length;
        return -1;
    }
    int64_t slot = region->slot + element, range = model->test_case->ranges[slot];
    path->offset += model->test_case->shifts[slot];
    bool is_inside = path->offset >= 0 && path->offset + size <= range;
    if (region->kind == REGION_POINTER && !is_inside) {
        int64_t address = slot * SLOT_BYTES + path->offset;
        add_fault(model, site, "pointer-range", "address", address, -1);
        model->outcome->is_unusable |= (path->offset < 0 || path->offset >= range) && is_in_a_buffer(model, address);
        return -1;
    }
    if (region->kind != REGION_POINTER && (!is_inside || path->is_before_runtime_array)) {
        add_fault(model, site, "buffer-bounds", "offset", path->offset, range);
        return -1;
    }
    if (path->bad_length) {
        add_fault(model, site, "array-bounds", "index", path->bad_index, path->bad_length);
        model->outcome->is_unsettled[OUTPUT_SLOT] = true;
        model->outcome->is_unsettled[slot] |= site->kind != SITE_READ;
    }
    return slot;
}

static void run_site(struct model *model, const struct site *site)
{
    const struct region *region = site->region;
    uint32_t value = site->kind == SITE_READ ? 0 : evaluate(model, site->value), *sum = &model->sums[model->lane];
    if (site->kind == SITE_DIVIDE) {
        *sum += value ? (*sum | 1024) / value : 0;
        if (!value)
            add_fault(model, site, "divide-by-zero", nullptr, 0, -1);
        return;
    }
    struct path path = follow(model, site);
    struct move move = {site->kind, nullptr, site->kind == SITE_WRITE ? (value & VALUE_MASK) | VALUE_BASE : value, 0,
                        -1};
    if (region->kind < REGION_PUSH) {
        int64_t slot = judge_in_buffer(model, site, &path);
        move.shared_at = slot * SLOT_WORDS;
        move.words = slot < 0 ? nullptr : model->outcome->memory + move.shared_at;
    } else if (path.bad_length) {
        add_fault(model, site, "array-bounds", "index", path.bad_index, path.bad_length);
    } else {
        move.words = region->kind == REGION_PUSH ? (uint32_t *)initial_memory() : local_words(model, region);
        move.shared_at = region->kind == REGION_SHARED ? (int64_t)MEMORY_WORDS + region->number * LOCAL_WORDS : -1;
    }
    move_scalars(model, &move, site->type, (uint32_t)path.offset);
}

// Control flow. A block ends with the kind of statement that left it, or DO_SITE at its end.

static enum statement_kind run_block(struct model *model, const struct statement *s);

static enum statement_kind run_loop(struct model *model, const struct statement *loop)
{
    model->variables[loop->variable] = evaluate(model, loop->value);
    for (bool is_first = true; (is_first && loop->kind == DO_REPEAT) || evaluate(model, loop->condition);
         is_first = false) {
        model->outcome->is_unusable |= ++model->trips > MOST_TRIPS;
        enum statement_kind end = model->trips > MOST_TRIPS ? DO_RETURN : run_block(model, loop->body);
        if (end == DO_BREAK || end == DO_RETURN)
            return end == DO_RETURN ? DO_RETURN : DO_SITE;
        model->variables[loop->variable] = evaluate(model, loop->advance);
    }
    return DO_SITE;
}

static enum statement_kind run_block(struct model *model, const struct statement *s)
{
    enum statement_kind end = DO_SITE;
    for (; s && end == DO_SITE; s = s->next) {
        const struct helper *helper = &model->program->helpers[s->helper];
        switch (s->kind) {
        case DO_SITE:
            if (!s->site->is_gated || model->test_case->inputs.gates >> s->site->number & 1)
                run_site(model, s->site);
            break;
        case DO_ASSIGN:
            model->variables[s->variable] = evaluate(model, s->value);
            break;
        case DO_CALL:
            model->variables[helper->parameter] = evaluate(model, s->value);
            run_block(model, helper->body);
            model->variables[s->variable] = model->variables[helper->parameter];
            break;
        case DO_IF:
            end = run_block(model, evaluate(model, s->condition) ? s->body : s->otherwise);
            break;
        case DO_FOR:
        case DO_REPEAT:
            end = run_loop(model, s);
            break;
        default:
            end = evaluate(model, s->condition) ? s->kind : DO_SITE;
        }
    }
    return end;
}

static void move_locals(struct model *model, enum site_kind kind)
{
    const struct program *program = model->program;
    for (model->lane = 0; model->lane < program->width * program->height; model->lane++)
        for (const struct region *region = program->regions; region < program->regions + program->region_count;
             region++)
            if (region_is_local(region))
                move_scalars(model, &(struct move){kind, local_words(model, region), VALUE_BASE, 1, -1}, region->type,
                             0);
}

void model_run(const struct program *program, const struct test_case *test_case, struct outcome *outcome)
{
    struct model model = {program, test_case, outcome};
    uint32_t lane_count = program->width * program->height;
    *outcome = (struct outcome){};
    memcpy(outcome->memory, initial_memory(), sizeof(outcome->memory));
    move_locals(&model, SITE_WRITE);
    for (model.lane = 0; model.lane < lane_count; model.lane++) {
        memcpy(model.variables, test_case->inputs.lanes[model.lane], sizeof(test_case->inputs.lanes[0]));
        if (test_case->inputs.lane_mask >> model.lane & 1)
            run_block(&model, program->body);
    }
    move_locals(&model, SITE_READ);
    memcpy(outcome->memory + OUTPUT_SLOT * SLOT_WORDS, model.sums, lane_count * sizeof(uint32_t));
}
