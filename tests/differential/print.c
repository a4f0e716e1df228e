// A program as GLSL.
#include "tests/differential/model.h"

struct printer {
    struct program *program;
    struct text *text;
    uint32_t depth, line;
    uint32_t parameter; // of the helper being printed
    bool is_declared[MOST_VARIABLES];
};

#define FORMAT(...) arena_printf(&p->program->arena, __VA_ARGS__)
#define LINE(...) (text_printf(p->text, "%*s%s\n", 4 * (int)p->depth, "", FORMAT(__VA_ARGS__)), p->line++)
#define OPEN(...) (LINE("%s {", FORMAT(__VA_ARGS__)), p->depth++)
#define CLOSE(...) (p->depth--, LINE(__VA_ARGS__))

// Types

static const char *type_name(struct printer *p, const struct type *type)
{
    static const char *const scalars[] = {"uint", "int", "float"}, *const prefixes[] = {"u", "i", ""};
    switch (type->kind) {
    case TYPE_VECTOR:
        return FORMAT("%svec%u", prefixes[MIN(type->element->kind, TYPE_FLOAT)], type->count);
    case TYPE_MATRIX:
        return FORMAT("mat%ux%u", type->count, type->element->count);
    case TYPE_ARRAY:
        return type_name(p, type->element);
    case TYPE_STRUCT:
        return FORMAT("S%u", type->number);
    default:
        return scalars[type->kind];
    }
}

static const char *members(struct printer *p, const struct type *type)
{
    const char *text = "";
    for (uint32_t i = 0; i < type->count; i++) {
        text = FORMAT("%s %s m%u", text, type_name(p, type->members[i]), i);
        for (const struct type *array = type->members[i]; array->kind == TYPE_ARRAY; array = array->element)
            text = array->is_runtime ? FORMAT("%s[]", text) : FORMAT("%s[%u]", text, array->count);
        text = FORMAT("%s;", text);
    }
    return text;
}

static void declare_structs(struct printer *p, const struct type *type, bool is_block)
{
    if (type->element)
        declare_structs(p, type->element, false);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->count; i++)
        declare_structs(p, type->members[i], false);
    if (type->kind == TYPE_STRUCT && !is_block)
        LINE("struct S%u {%s };", type->number, members(p, type));
}

static const char *from_bits(struct printer *p, const struct type *scalar, const char *bits)
{
    return FORMAT("%s(%s)", scalar->kind == TYPE_FLOAT ? "uintBitsToFloat" : type_name(p, scalar), bits);
}

// Adds each scalar to the sum, or fills each from it.
static void print_each_scalar(struct printer *p, const struct type *type, const char *place, bool fills)
{
    if (type->kind == TYPE_ARRAY) {
        uint32_t counter = p->depth;
        OPEN("for (int e%u = 0; e%u < %u; e%u++)", counter, counter, type->count, counter);
        print_each_scalar(p, type->element, FORMAT("%s[e%u]", place, counter), fills);
        CLOSE("}");
    } else if (type->kind > TYPE_FLOAT) {
        for (uint32_t i = 0; i < type->count; i++)
            print_each_scalar(p, type->element ? type->element : type->members[i],
                              type->element ? FORMAT("%s[%u]", place, i) : FORMAT("%s.m%u", place, i), fills);
    } else if (fills) {
        LINE("%s = %s;", place, from_bits(p, type, "filler++"));
    } else {
        LINE("sum = sum * 33u + %s(%s);", type->kind == TYPE_FLOAT ? "floatBitsToUint" : "uint", place);
    }
}

static const char *filled(struct printer *p, const struct type *type, const char *bits)
{
    if (type->kind <= TYPE_FLOAT)
        return from_bits(p, type, FORMAT("%s & %uu | %uu", bits, VALUE_MASK, VALUE_BASE));
    const char *part = filled(p, type->element, bits), *parts = part;
    for (uint32_t i = 1; type->kind == TYPE_MATRIX && i < type->count; i++)
        parts = FORMAT("%s, %s", parts, part);
    return FORMAT("%s(%s)", type_name(p, type), parts);
}

// Regions

static const char *region_name(struct printer *p, const struct region *region)
{
    uint32_t number = region->number, address = region->slot - FIRST_POINTER_SLOT;
    if (region->kind == REGION_PUSH)
        return "push.data";
    if (region->kind != REGION_POINTER || region->style < 2)
        return FORMAT("r%u", number);
    return FORMAT("B%u(%s.address%u)", number, region->style % 2 ? "push" : "inputs", address);
}

static void declare_region(struct printer *p, const struct region *region)
{
    static const char *const rules[] = {"std140", "std430", "scalar"};
    uint32_t number = region->number;
    declare_structs(p, region->type, region->kind <= REGION_POINTER);
    const char *layout = FORMAT("%s, %s_major", rules[region->rule], region->is_row_major ? "row" : "column");
    const char *block = FORMAT("B%u {%s }", number, members(p, region->type));
    const char *array = region->style % 2 ? "[]" : FORMAT("[%u]", region->descriptor_count);
    if (region_has_descriptors(region))
        LINE("layout(binding = %u, %s) %s %s r%u%s;", FIRST_REGION_BINDING + number, layout,
             region->kind == REGION_UNIFORM ? "uniform" : "buffer", block, number,
             region->kind == REGION_BINDLESS ? array : "");
    else if (region->kind == REGION_POINTER)
        LINE("layout(buffer_reference, buffer_reference_align = 4, %s) buffer %s; B%u r%u;", layout, block, number,
             number);
    else if (region->kind == REGION_SHARED || region->kind == REGION_PRIVATE)
        LINE("%s%s r%u;", region->kind == REGION_SHARED ? "shared " : "", type_name(p, region->type), number);
}

static void declare_globals(struct printer *p)
{
    const struct program *program = p->program;
    const char *pushed = "";
    LINE("layout(local_size_x = %u, local_size_y = %u) in;", program->width, program->height);
    LINE("layout(binding = 0) readonly buffer Inputs { uvec2 address0, address1; uvec4 lanes[%u]; uint chosen[%u]; "
         "uint lane_mask, gates; } inputs;",
         MOST_LANES, MOST_CHOSEN);
    LINE("layout(binding = 1) buffer Outputs { uint sums[]; };");
    for (const struct region *region = program->regions; region < program->regions + program->region_count; region++) {
        declare_region(p, region);
        if (region->kind == REGION_PUSH)
            pushed =
                FORMAT(" %s%s data;", region->is_row_major ? "layout(row_major) " : "", type_name(p, region->type));
    }
    LINE("layout(push_constant, scalar) uniform Push { uvec2 address0, address1;%s } push;", pushed);
    // spirv-opt removes a division by a plain zero, but leaves this open. The layer knows its value.
    LINE("layout(constant_id = 0) const uint zero = 0u;");
    LINE("uint sum = 0u;");
}

static void begin_region(struct printer *p, const struct region *region)
{
    const char *name = region_name(p, region);
    if (region->kind == REGION_POINTER && region->style < 2)
        LINE("%s = B%u(%s.address%u);", name, region->number, region->style ? "push" : "inputs",
             region->slot - FIRST_POINTER_SLOT);
    if (region->kind == REGION_FUNCTION)
        LINE("%s %s;", type_name(p, region->type), name);
    if (!region_is_local(region))
        return;
    OPEN("if (%s)", region->kind == REGION_SHARED ? "gl_LocalInvocationIndex == 0u" : "true");
    LINE("uint filler = %uu;", VALUE_BASE);
    print_each_scalar(p, region->type, name, true);
    CLOSE("}");
}

// Code

static const char *expression(struct printer *p, const struct expression *e)
{
#define X(name, operands, glsl, meaning) glsl,
    static const char *const spellings[] = {OPERATIONS(X)};
#undef X
    static const char *const local_ids[] = {"gl_LocalInvocationID.x", "gl_LocalInvocationID.y",
                                            "gl_LocalInvocationIndex"};
    switch (e->op) {
    case OP_CONSTANT:
        return FORMAT("%uu", e->value);
    case OP_VARIABLE:
        return p->program->is_signed[e->value] ? FORMAT("uint(v%u)", e->value) : FORMAT("v%u", e->value);
    case OP_CHOSEN:
        return FORMAT("inputs.chosen[%u]", e->value);
    case OP_LOCAL_ID:
        return local_ids[e->value];
    case OP_SUM:
        return "sum";
    default:
        break;
    }
    const char *text = "";
    for (const char *at = spellings[e->op]; *at; at++)
        text = *at == '$' ? FORMAT("%s%s", text, expression(p, e->operands[*++at - 'a'])) : FORMAT("%s%c", text, *at);
    return text;
}

static const char *place_of(struct printer *p, const struct site *site)
{
    const char *place = region_name(p, site->region);
    if (site->descriptor)
        place = FORMAT("%s[nonuniformEXT(%s)]", place, expression(p, site->descriptor));
    for (const struct step *step = site->steps; step < site->steps + site->step_count; step++)
        place = step->container->kind == TYPE_STRUCT
                    ? FORMAT("%s.m%u", place, step->index->value)
                    : FORMAT("%s[%s(%s)]", place, step->is_signed ? "int" : "", expression(p, step->index));
    return place;
}

static void print_site(struct printer *p, struct site *site)
{
    OPEN("%s", site->is_gated ? FORMAT("if ((inputs.gates & %uu) != 0u)", 1u << site->number) : "");
    site->line = p->line + 1;
    if (site->kind == SITE_DIVIDE) {
        LINE("sum += (sum | 1024u) / (%s + zero);", expression(p, site->value));
    } else if (site->kind == SITE_WRITE) {
        LINE("%s = %s;", place_of(p, site), filled(p, site->type, expression(p, site->value)));
    } else if (site->kind == SITE_ATOMIC) {
        LINE("sum = sum * 33u + atomicAdd(%s, %s);", place_of(p, site), expression(p, site->value));
    } else {
        LINE("%s value = %s;", type_name(p, site->type), place_of(p, site));
        print_each_scalar(p, site->type, "value", false);
    }
    CLOSE("}");
}

static const char *assignment(struct printer *p, uint32_t variable, const char *value)
{
    const char *type = p->program->is_signed[variable] ? "int" : "uint";
    const char *declaration = p->is_declared[variable] ? "" : FORMAT("%s ", type);
    p->is_declared[variable] = true;
    return FORMAT("%sv%u = %s(%s)", declaration, variable, type, value);
}

static void print_block(struct printer *p, const struct statement *s)
{
    for (; s; s = s->next) {
        const char *condition = s->condition ? expression(p, s->condition) : "";
        const char *value = s->value ? expression(p, s->value) : "";
        value = s->kind == DO_CALL ? FORMAT("helper%u(%s)", s->helper, value) : value;
        const char *start = s->value ? assignment(p, s->variable, value) : "";
        const char *advance = s->advance ? assignment(p, s->variable, expression(p, s->advance)) : "";
        switch (s->kind) {
        case DO_SITE:
            print_site(p, s->site);
            break;
        case DO_ASSIGN:
        case DO_CALL:
            LINE("%s;", start);
            break;
        case DO_IF:
            OPEN("if %s", condition);
            print_block(p, s->body);
            p->depth--;
            OPEN("} else");
            print_block(p, s->otherwise);
            CLOSE("}");
            break;
        case DO_FOR:
            OPEN("for (%s; %s; %s)", start, condition, advance);
            print_block(p, s->body);
            CLOSE("}");
            break;
        case DO_REPEAT:
            OPEN("%s; do", start);
            print_block(p, s->body);
            CLOSE("} while (%s, %s);", advance, condition);
            break;
        case DO_RETURN:
            LINE("if %s return uint(v%u);", condition, p->parameter);
            break;
        default:
            LINE("if %s %s;", condition, s->kind == DO_BREAK ? "break" : "continue");
        }
    }
}

void program_print(struct program *program, struct text *glsl)
{
    struct printer *p = &(struct printer){program, glsl};
    declare_globals(p);
    for (uint32_t i = 0; i < program->helper_count; i++) {
        p->parameter = program->helpers[i].parameter;
        OPEN("uint helper%u(uint given)", i);
        LINE("%s;", assignment(p, p->parameter, "given"));
        print_block(p, program->helpers[i].body);
        LINE("return uint(v%u);", p->parameter);
        CLOSE("}");
    }

    OPEN("void main()");
    for (uint32_t i = 0; i < program->region_count; i++)
        begin_region(p, &program->regions[i]);
    LINE("barrier();");
    OPEN("if ((inputs.lane_mask >> gl_LocalInvocationIndex & 1u) != 0u)");
    for (uint32_t i = 0; i < LANE_INPUTS; i++)
        LINE("%s;", assignment(p, i, FORMAT("inputs.lanes[gl_LocalInvocationIndex][%u]", i)));
    print_block(p, program->body);
    CLOSE("}");
    LINE("barrier();");
    for (const struct region *region = program->regions; region < program->regions + program->region_count; region++)
        if (region_is_local(region))
            print_each_scalar(p, region->type, region_name(p, region), false);
    LINE("sums[gl_LocalInvocationIndex] = sum;");
    CLOSE("}");
}
