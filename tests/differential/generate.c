// Draws a program. Each draw is a statement of its own, because C leaves the order of arguments open.
#include "tests/differential/program.h"

struct generator {
    struct program *program;
    uint64_t *random;
    struct abilities abilities;
    uint32_t visible[MOST_VARIABLES], visible_count; // variables in scope, the newest last
    uint32_t callable_count, site_limit;
    bool is_in_helper;
};

#define BETWEEN(low, high) random_between(g->random, low, high)
#define ONE_IN(count) random_one_in(g->random, count)
#define NEW(type, ...) ((type *)arena_copy(&g->program->arena, &(type){__VA_ARGS__}, 1, sizeof(type)))

// Types and regions

static struct type *repeated(struct generator *g, enum type_kind kind, struct type *element, uint32_t most)
{
    return NEW(struct type, kind, BETWEEN(kind == TYPE_ARRAY ? 1 : 2, most), .element = element);
}

static struct type *draw_type(struct generator *g, uint32_t depth);

static struct type *draw_struct(struct generator *g, uint32_t depth)
{
    struct type *type = NEW(struct type, TYPE_STRUCT, BETWEEN(1, 3), .number = g->program->struct_count++);
    for (uint32_t i = 0; i < type->count; i++)
        type->members[i] = draw_type(g, depth);
    return type;
}

static struct type *draw_type(struct generator *g, uint32_t depth)
{
    uint32_t kind = BETWEEN(0, depth ? 8 : 2);
    if (kind > 5)
        return draw_struct(g, depth - 1);
    if (kind > 2)
        return repeated(g, TYPE_ARRAY, draw_type(g, depth - 1), 6);
    struct type *scalar = NEW(struct type, kind == 2 ? TYPE_FLOAT : BETWEEN(TYPE_UINT, TYPE_FLOAT));
    struct type *vector = kind ? repeated(g, TYPE_VECTOR, scalar, 4) : scalar;
    return kind == 2 ? repeated(g, TYPE_MATRIX, vector, 4) : vector;
}

static void draw_region_type(struct generator *g, struct region *region)
{
    bool is_small = region->kind >= REGION_PUSH;
    do {
        region->type = draw_struct(g, is_small ? 2 : 3);
        if (!is_small && region->kind != REGION_UNIFORM && !ONE_IN(4)) {
            struct type *tail = repeated(g, TYPE_ARRAY, draw_type(g, 2), 9);
            tail->is_runtime = true;
            region->type->count -= ONE_IN(2);
            region->type->members[region->type->count++] = tail;
        }
        type_lay_out(region->type, region->rule, region->is_row_major);
    } while (region->type->size > (is_small ? MOST_LOCAL_BYTES : SLOT_BYTES / 2) || region->type->size < 16);
}

// Region 0 holds the fitted arrays.
static void draw_regions(struct generator *g)
{
    struct program *program = g->program;
    program->regions[0] =
        (struct region){REGION_STORAGE, NEW(struct type, TYPE_STRUCT, 1, .members = {NEW(struct type, TYPE_UINT)}),
                        RULE_STD430, .descriptor_count = 1};
    uint32_t slot = 1, pointer_slot = FIRST_POINTER_SLOT, count = BETWEEN(3, MOST_REGIONS);
    bool has_push = false, shares_writes = !ONE_IN(3);
    for (program->region_count = 1; program->region_count < count;) {
        enum region_kind kind = ONE_IN(3) ? BETWEEN(REGION_PUSH, REGION_FUNCTION) : BETWEEN(0, REGION_POINTER);
        uint32_t descriptors = kind == REGION_BINDLESS ? BETWEEN(2, 3) : kind < REGION_BINDLESS;
        if ((kind == REGION_BINDLESS && !g->abilities.has_bindless) || (kind == REGION_PUSH && has_push) ||
            (kind == REGION_POINTER && pointer_slot == FIRST_POINTER_SLOT + 2) || slot + descriptors > 10)
            continue;
        struct region *region = &program->regions[program->region_count];
        *region = (struct region){kind, .number = program->region_count++, .descriptor_count = descriptors};
        region->slot = kind == REGION_POINTER ? pointer_slot++ : slot;
        slot += descriptors;
        has_push |= kind == REGION_PUSH;
        region->rule = kind >= REGION_PUSH ? RULE_SCALAR : BETWEEN(RULE_STD140, RULE_SCALAR);
        if (kind == REGION_UNIFORM && region->rule == RULE_STD430)
            region->rule = RULE_STD140;
        region->is_row_major = !region_is_local(region) && ONE_IN(2);
        region->is_writable = kind > REGION_SHARED || (shares_writes && kind != REGION_UNIFORM && kind != REGION_PUSH);
        region->style = BETWEEN(0, 5);
        draw_region_type(g, region);
    }
}

// Expressions

static const struct expression *leaf(struct generator *g, enum op op, uint32_t value)
{
    return NEW(struct expression, op, value);
}

static const struct expression *binary(struct generator *g, enum op op, const struct expression *a, uint32_t b)
{
    return NEW(struct expression, op, 0, {a, leaf(g, OP_CONSTANT, b)});
}

// Mostly a recent one, so that the conditions and the indices after them speak of the same values.
static uint32_t draw_variable(struct generator *g)
{
    uint32_t age = 0;
    while (age + 1 < g->visible_count && ONE_IN(2))
        age++;
    return g->visible[g->visible_count - 1 - age];
}

static const struct expression *draw_operation(struct generator *g, enum op op, uint32_t depth);

static const struct expression *draw_value(struct generator *g, uint32_t depth)
{
    if (depth && !ONE_IN(4)) {
        static const enum op narrowing[] = {OP_MASK, OP_REMAINDER, OP_MIN, OP_CLAMP, OP_ADD};
        enum op last = g->abilities.has_sized_integers ? OP_WIDE_SUM : OP_SELECT;
        return draw_operation(g, ONE_IN(3) ? narrowing[BETWEEN(0, 4)] : BETWEEN(0, last), depth - 1);
    }
    if (ONE_IN(8))
        return leaf(g, OP_LOCAL_ID, BETWEEN(0, 2));
    return ONE_IN(30) ? leaf(g, OP_SUM, 0) : leaf(g, OP_VARIABLE, draw_variable(g));
}

static const struct expression *draw_condition(struct generator *g, uint32_t depth)
{
    if (depth && ONE_IN(3))
        return draw_operation(g, BETWEEN(OP_BOTH, OP_NOT), depth - 1);
    enum op op = BETWEEN(OP_BELOW, OP_UNEQUAL);
    return draw_operation(g, op, ONE_IN(5));
}

static const struct expression *draw_operation(struct generator *g, enum op op, uint32_t depth)
{
#define X(name, operands, glsl, meaning) operands,
    static const char *const operand_kinds[] = {OPERATIONS(X)};
#undef X
    struct expression *result = NEW(struct expression, op);
    for (uint32_t i = 0; operand_kinds[op][i]; i++) {
        char kind = operand_kinds[op][i];
        if (kind == 'c')
            result->operands[i] = draw_condition(g, depth);
        else if (kind == 'e' || (kind == 'x' && ONE_IN(3)))
            result->operands[i] = draw_value(g, depth);
        else if (kind == 'h')
            result->operands[i] = leaf(g, OP_CONSTANT, ONE_IN(2) ? BETWEEN(0, 3) : BETWEEN(26, 31));
        else
            result->operands[i] = leaf(g, OP_CONSTANT, kind == 'n' ? BETWEEN(1, 17) : random_edge(g->random));
    }
    return result;
}

static const struct expression *draw_index(struct generator *g, uint32_t length)
{
    struct program *program = g->program;
    uint32_t kind = BETWEEN(0, 7);
    if (kind < 4 && program->chosen_count < MOST_CHOSEN) {
        program->chosen_lengths[program->chosen_count] = length;
        return leaf(g, OP_CHOSEN, program->chosen_count++);
    }
    if (kind < 6)
        return leaf(g, OP_CONSTANT, BETWEEN(0, length - 1));
    const struct expression *value = draw_value(g, 1);
    uint32_t last = length - 1 + ONE_IN(6);
    return kind == 6 ? binary(g, OP_REMAINDER, value, last + 1) : binary(g, ONE_IN(2) ? OP_MIN : OP_MASK, value, last);
}

// Sites

static bool holds_array(const struct type *type)
{
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->count; i++)
        if (holds_array(type->members[i]))
            return true;
    return type->kind == TYPE_ARRAY;
}

static void add_step(struct generator *g, struct site *site, const struct expression *index)
{
    const struct type *container = site->type;
    site->steps[site->step_count++] = (struct step){container, index, ONE_IN(3)};
    site->type = container->kind == TYPE_STRUCT ? container->members[index->value] : container->element;
}

// Compilers split the moves of larger wholes in ways of their own, which the model cannot foresee.
static bool moves_whole(const struct generator *g, const struct site *site)
{
    bool keeps_structs = site->kind == SITE_READ && g->program->loads_structs;
    return site->step_count && !holds_array(site->type) && (keeps_structs || site->type->kind != TYPE_STRUCT);
}

static void draw_access(struct generator *g, struct site *site)
{
    struct program *program = g->program;
    const struct region *region = &program->regions[BETWEEN(1, program->region_count - 1)];
    if (region->kind == REGION_FUNCTION && g->is_in_helper)
        region = &program->regions[0];
    site->region = region;
    site->type = region->type;
    site->kind = region->is_writable && ONE_IN(2) ? SITE_WRITE : SITE_READ;
    if (region->kind == REGION_BINDLESS)
        site->descriptor = draw_index(g, region->descriptor_count);
    while (site->type->kind > TYPE_FLOAT && !(moves_whole(g, site) && ONE_IN(3))) {
        uint32_t count = site->type->count;
        if (site->type->kind == TYPE_STRUCT)
            add_step(g, site, leaf(g, OP_CONSTANT, ONE_IN(3) ? count - 1 : BETWEEN(0, count - 1)));
        else
            add_step(g, site, draw_index(g, count));
    }
    if (site->kind == SITE_WRITE && site->type->kind == TYPE_UINT && region->kind <= REGION_SHARED && ONE_IN(2))
        site->kind = SITE_ATOMIC;
    site->value = draw_value(g, 0);
}

static struct site *draw_site(struct generator *g)
{
    struct program *program = g->program;
    struct site *site = &program->sites[program->site_count];
    struct type *fitted = program->regions[0].type;
    site->number = program->site_count++;
    if (ONE_IN(12)) {
        site->kind = SITE_DIVIDE;
        site->value = draw_value(g, 2);
    } else if (fitted->count < MOST_MEMBERS && ONE_IN(2)) {
        site->region = &program->regions[0];
        site->type = fitted;
        site->fitted = NEW(struct type, TYPE_ARRAY, 1, .element = NEW(struct type, TYPE_UINT));
        fitted->members[fitted->count++] = site->fitted;
        add_step(g, site, leaf(g, OP_CONSTANT, fitted->count - 1));
        add_step(g, site, draw_value(g, BETWEEN(0, 3)));
    } else {
        draw_access(g, site);
    }
    return site;
}

// Statements

static uint32_t declare(struct generator *g)
{
    g->program->is_signed[g->program->variable_count] = ONE_IN(3);
    return g->visible[g->visible_count++] = g->program->variable_count++;
}

static struct statement *draw_block(struct generator *g, uint32_t depth, bool is_in_loop, uint32_t length);

static void draw_loop(struct generator *g, struct statement *loop, uint32_t depth)
{
    static const enum op upward[] = {OP_BELOW, OP_NOT_ABOVE, OP_LESS, OP_NOT_GREATER, OP_UNEQUAL},
                         downward[] = {OP_ABOVE, OP_GREATER, OP_NOT_LESS, OP_UNEQUAL};
    bool is_upward = !ONE_IN(3);
    enum op test = is_upward ? upward[BETWEEN(0, 4)] : downward[BETWEEN(0, 3)];
    const struct expression *low = leaf(g, OP_CONSTANT, ONE_IN(6) ? BETWEEN(0, 4) - 2 : 0), *high;
    if (ONE_IN(2)) {
        high = leaf(g, OP_CONSTANT, BETWEEN(2, 9));
    } else {
        const struct expression *value = draw_value(g, 1);
        high = binary(g, ONE_IN(2) ? OP_MIN : OP_MASK, value, 7);
    }
    loop->kind = ONE_IN(3) ? DO_REPEAT : DO_FOR;
    loop->value = is_upward ? low : high;
    loop->variable = declare(g);
    const struct expression *counter = leaf(g, OP_VARIABLE, loop->variable);
    loop->condition = NEW(struct expression, test, 0, {counter, is_upward ? high : low});
    uint32_t step = test == OP_UNEQUAL || test == OP_ABOVE ? 1 : BETWEEN(1, 3);
    if (loop->kind == DO_REPEAT && (test == OP_UNEQUAL || test == OP_ABOVE) && high->op != OP_CONSTANT)
        loop->kind = DO_FOR; // or it would mostly wrap
    loop->advance = ONE_IN(2) || is_upward ? binary(g, OP_ADD, counter, is_upward ? step : 0 - step)
                                           : binary(g, OP_SUBTRACT, counter, step);
    loop->body = draw_block(g, depth - 1, true, BETWEEN(1, 3));
    g->visible_count--;
}

static struct statement *draw_statement(struct generator *g, uint32_t depth, bool is_in_loop)
{
    struct statement *statement = NEW(struct statement, DO_ASSIGN);
    uint32_t kind = BETWEEN(0, 15);
    bool can_declare = g->program->variable_count + MOST_HELPERS < MOST_VARIABLES;
    if (kind < 3 && depth) {
        statement->kind = DO_IF;
        statement->condition = draw_condition(g, 2);
        statement->body = draw_block(g, depth - 1, is_in_loop, BETWEEN(1, 2));
        statement->otherwise = draw_block(g, depth - 1, is_in_loop, BETWEEN(0, 1));
    } else if (kind < 5 && depth && can_declare) {
        draw_loop(g, statement, depth);
    } else if (kind == 5 && (is_in_loop || g->is_in_helper)) {
        statement->kind = is_in_loop ? BETWEEN(DO_BREAK, g->is_in_helper ? DO_RETURN : DO_CONTINUE) : DO_RETURN;
        statement->condition = draw_condition(g, 1);
    } else if (kind < 9 && kind > 5) {
        statement->value = draw_value(g, 2);
        statement->variable = g->visible[g->is_in_helper ? 0 : BETWEEN(0, LANE_INPUTS - 1)];
        if (kind == 6 && g->callable_count) {
            statement->kind = DO_CALL;
            statement->helper = BETWEEN(0, g->callable_count - 1);
        } else if (can_declare && ONE_IN(2)) {
            statement->variable = declare(g);
        }
    } else {
        statement->kind = DO_SITE;
        statement->site = draw_site(g);
    }
    return statement;
}

static struct statement *draw_block(struct generator *g, uint32_t depth, bool is_in_loop, uint32_t length)
{
    uint32_t visible_count = g->visible_count;
    struct statement *first = nullptr, **link = &first;
    for (; length && g->program->site_count < g->site_limit; length--) {
        *link = draw_statement(g, depth, is_in_loop);
        link = &(*link)->next;
    }
    g->visible_count = visible_count;
    return first;
}

void program_generate(struct program *program, uint64_t *random, struct abilities abilities)
{
    static const char *const versions[] = {"1.3", "1.5", "1.5", "1.6"};
    arena_free(&program->arena);
    *program = (struct program){.variable_count = LANE_INPUTS};
    struct generator *g = &(struct generator){program, random, abilities, .is_in_helper = true};
    program->width = BETWEEN(1, 4);
    program->height = BETWEEN(1, 2);
    program->spirv = versions[BETWEEN(0, COUNT_OF(versions) - 1)];
    program->loads_structs = ONE_IN(4);
    draw_regions(g);

    for (program->helper_count = BETWEEN(0, MOST_HELPERS); g->callable_count < program->helper_count;) {
        struct helper *helper = &program->helpers[g->callable_count];
        g->site_limit = program->site_count + 3;
        helper->parameter = declare(g);
        helper->body = draw_block(g, 1, false, 4);
        g->visible_count = 0;
        g->callable_count++;
    }
    g->is_in_helper = false;
    g->site_limit = program->site_count + 16;
    for (; g->visible_count < LANE_INPUTS; g->visible_count++)
        g->visible[g->visible_count] = g->visible_count;
    program->body = draw_block(g, 3, false, 24);
    type_lay_out(program->regions[0].type, RULE_STD430, false);
}
