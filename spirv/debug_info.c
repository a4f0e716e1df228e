#include "spirv/debug_info.h"

#include "spirv/text/text.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>
#include <string.h>

#define DEBUG_OP(name) NonSemanticShaderDebugInfo100Debug##name

enum {
    FIRST_OPERAND = 2, // of an extended instruction: after its set and number
    LONGEST_DISASSEMBLY = 400,
};

struct embedded_source {
    const char *file;
    ARRAY(char) text;
};

// Holds from its instruction up to the next mark's.
struct mark {
    uint32_t instruction;
    struct source_location location;
};

struct spv_debug_info {
    struct spv_module module;
    ARRAY(struct embedded_source) sources;
    ARRAY(struct mark) marks;
    struct map named_files;
    struct spv_printer *printer;
    bool cannot_print;
};

struct reading {
    struct spv_debug_info *info;
    const uint32_t *words;
    size_t word_count;
};

// Each version of the set after 100 only adds instructions and operands.
static uint32_t debug_op(const struct spv_module *m, const struct spv_inst *inst)
{
    static const char prefix[] = "NonSemantic.Shader.DebugInfo.";
    const struct spv_inst *set = inst && inst->op == SpvOpExtInst ? spv_find(m, spv_arg(inst, 0)) : nullptr;
    bool is_debug_info = set && set->op == SpvOpExtInstImport && !strncmp(spv_string(set, 0), prefix, strlen(prefix));
    return is_debug_info ? spv_arg(inst, 1) : 0;
}

static uint32_t operand(const struct spv_inst *inst, uint32_t at)
{
    return spv_arg(inst, FIRST_OPERAND + at);
}

static const char *string_of(const struct spv_module *m, spv_id id)
{
    const struct spv_inst *def = spv_find(m, id);
    return def && def->op == SpvOpString && *spv_string(def, 0) ? spv_string(def, 0) : nullptr;
}

static uint32_t number_of(const struct spv_module *m, spv_id id)
{
    const struct spv_inst *def = spv_find(m, id);
    return def && def->op == SpvOpConstant ? spv_arg(def, 0) : 0;
}

static void continue_source(struct spv_debug_info *info, const char *text)
{
    if (!text || !*text || !info->sources.count)
        return;
    struct embedded_source *source = &array_last(&info->sources);
    size_t length = strlen(text);
    if (source->text.count + length > SPV_MAX_WORDS * sizeof(uint32_t))
        spv_fail(&info->module, "the embedded source is too long");
    if (array_reserve(&info->module.arena, &source->text, source->text.count + length)) {
        memcpy(source->text.items + source->text.count, text, length);
        source->text.count += (uint32_t)length;
    }
}

static void begin_source(struct spv_debug_info *info, const char *file, const char *text)
{
    struct embedded_source source = {file ? file : ""};
    spv_push(&info->module, &info->sources, source);
    map_put(&info->module.arena, &info->named_files, (uintptr_t)file, info);
    continue_source(info, text);
}

static void read_sources(struct spv_debug_info *info)
{
    const struct spv_module *m = &info->module;
    spv_each(inst, &m->sections[SPV_SOURCES]) {
        if (inst->op == SpvOpSource)
            begin_source(info, string_of(m, spv_arg(inst, 2)), spv_string(inst, 3));
        else if (inst->op == SpvOpSourceContinued)
            continue_source(info, spv_string(inst, 0));
    }
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        if (debug_op(m, inst) == DEBUG_OP(Source))
            begin_source(info, string_of(m, operand(inst, 0)), string_of(m, operand(inst, 1)));
        else if (debug_op(m, inst) == DEBUG_OP(SourceContinued))
            continue_source(info, string_of(m, operand(inst, 0)));
    }
}

// glslang appends the parameter types, and both it and DXC mark the body of an HLSL entry point.
static const char *plain_name(struct spv_module *m, const char *name)
{
    if (!name)
        return nullptr;
    name += name[0] == '@' ? 1 : strncmp(name, "src.", 4) == 0 ? 4 : 0;
    return strchr(name, '(') ? arena_printf(&m->arena, "%.*s", (int)strcspn(name, "("), name) : name;
}

// A scope names the function that the code was written in, even once that is inlined.
static const char *function_of_scope(struct spv_module *m, spv_id scope)
{
    for (int depth = 0; depth < SPV_MAX_DEPTH; depth++) {
        const struct spv_inst *def = spv_find(m, scope);
        if (debug_op(m, def) == DEBUG_OP(Function))
            return plain_name(m, string_of(m, operand(def, 0)));
        if (debug_op(m, def) == DEBUG_OP(LexicalBlock))
            scope = operand(def, 3);
        else if (debug_op(m, def) == DEBUG_OP(LexicalBlockDiscriminator))
            scope = operand(def, 2);
        else
            break;
    }
    return nullptr;
}

static struct source_location read_debug_line(const struct spv_module *m, const struct spv_inst *inst)
{
    const struct spv_inst *source = spv_find(m, operand(inst, 0));
    return (struct source_location){
        .file = debug_op(m, source) == DEBUG_OP(Source) ? string_of(m, operand(source, 0)) : nullptr,
        .line = number_of(m, operand(inst, 1)),
        .column = number_of(m, operand(inst, 3)),
    };
}

static void add_mark(struct spv_debug_info *info, uint32_t instruction, struct source_location location,
                     const char *function)
{
    if (location.file && !map_get(&info->named_files, (uintptr_t)location.file))
        begin_source(info, location.file, nullptr);
    struct mark mark = {instruction, location.line ? location : (struct source_location){}};
    mark.location.function = function;
    spv_push(&info->module, &info->marks, mark);
}

// Lines and scopes both end with their block.
static void read_block(struct spv_debug_info *info, const struct spv_block *block, const char *function)
{
    struct spv_module *m = &info->module;
    struct source_location line = {}, debug_line = {};
    const char *scope = nullptr;
    add_mark(info, block->label->index, line, function);
    spv_each(inst, block) {
        uint32_t op = debug_op(m, inst);
        if (inst->op == SpvOpLine)
            line = (struct source_location){string_of(m, spv_arg(inst, 0)), spv_arg(inst, 1), spv_arg(inst, 2)};
        else if (inst->op == SpvOpNoLine)
            line = (struct source_location){};
        else if (op == DEBUG_OP(Line))
            debug_line = read_debug_line(m, inst);
        else if (op == DEBUG_OP(NoLine))
            debug_line = (struct source_location){};
        else if (op == DEBUG_OP(Scope) || op == DEBUG_OP(NoScope))
            scope = function_of_scope(m, operand(inst, 0));
        else
            continue;
        add_mark(info, inst->index, debug_line.line ? debug_line : line, scope ? scope : function);
    }
}

static void read_module(struct spv_module *m, void *context)
{
    const struct reading *reading = context;
    spv_read(m, reading->words, reading->word_count);
    read_sources(reading->info);
    spv_each_function(function, m) {
        const char *name = plain_name(m, spv_name(m, function->def->id));
        add_mark(reading->info, function->def->index, (struct source_location){}, name);
        spv_each_block(block, function)
            read_block(reading->info, block, name);
    }
}

struct spv_debug_info *spv_debug_info_read(const uint32_t *words, size_t word_count)
{
    struct spv_debug_info *info = calloc(1, sizeof(*info));
    if (info && spv_try(&info->module, read_module, &(struct reading){info, words, word_count}))
        return info;
    spv_debug_info_free(info);
    return nullptr;
}

void spv_debug_info_free(struct spv_debug_info *info)
{
    if (info)
        spv_release(&info->module);
    free(info);
}

struct source_location spv_debug_locate(const struct spv_debug_info *info, uint32_t instruction)
{
    uint32_t low = 0, high = instruction < info->module.instruction_count ? info->marks.count : 0;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (info->marks.items[middle].instruction <= instruction)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? info->marks.items[low - 1].location : (struct source_location){};
}

struct printing {
    struct spv_debug_info *info;
    uint32_t instruction;
    struct text text;
};

static void print_instruction(struct spv_module *m, void *context)
{
    struct printing *printing = context;
    if (!printing->info->printer)
        printing->info->printer = spv_open_printer(m);
    spv_each_function(function, m)
        spv_each_in_function(inst, function)
            if (inst->index == printing->instruction)
                spv_print_instruction(printing->info->printer, inst, &printing->text);
}

const char *spv_debug_disassemble(struct spv_debug_info *info, uint32_t instruction, struct arena *arena)
{
    struct printing printing = {info, instruction};
    info->cannot_print = info->cannot_print || !spv_try(&info->module, print_instruction, &printing);
    const char *line = info->cannot_print || !printing.text.length
                           ? nullptr
                           : arena_printf(arena, "%.*s", LONGEST_DISASSEMBLY, printing.text.bytes);
    text_free(&printing.text);
    return line;
}

const char *spv_debug_file(const struct spv_debug_info *info, uint32_t index)
{
    return index < info->sources.count ? info->sources.items[index].file : nullptr;
}

bool spv_debug_embeds(const struct spv_debug_info *info, const char *file)
{
    array_each(source, &info->sources)
        if (source->text.count && strcmp(source->file, file) == 0)
            return true;
    return false;
}

struct line_search {
    const char *file;
    uint32_t line;
    struct span found;
    bool is_ambiguous;
};

// A preprocessor doubles the backslashes of a path that it writes into a directive.
static bool names_file(struct span quoted, const char *file)
{
    for (size_t i = 0; i < quoted.length; i++, file++) {
        if (!*file || quoted.bytes[i] != *file)
            return false;
        i += *file == '\\' && file[1] != '\\' && i + 1 < quoted.length && quoted.bytes[i + 1] == '\\';
    }
    return !*file;
}

// `directive` follows a #. A number that is not written out leaves the lines after it unknown.
static void follow_directive(struct span directive, const char *file, uint64_t *next_line, bool *is_in_file)
{
    directive = span_trim(directive);
    if (!span_skip_name(&directive, "line"))
        return;
    directive = span_trim(directive);
    if (!span_take_number(&directive, next_line))
        *next_line = (uint64_t)UINT32_MAX + 1;
    span_split(&directive, "\"");
    if (directive.length)
        *is_in_file = names_file(span_split(&directive, "\""), file);
}

// Lines that can hold no code claim no number: glslang puts comments and `#line 1` before the source.
static void search_source(struct line_search *search, struct span text, const char *file)
{
    bool is_in_file = strcmp(file, search->file) == 0;
    span_skip_name(&text, "\xEF\xBB\xBF");
    for (uint64_t next_line = 1; text.length;) {
        struct span line = span_split_line(&text), code = span_trim(line);
        bool is_wanted = next_line++ == search->line && is_in_file;
        if (span_skip_name(&code, "#")) {
            follow_directive(code, search->file, &next_line, &is_in_file);
        } else if (is_wanted && code.length && !span_skip_name(&code, "//")) {
            search->is_ambiguous |= search->found.bytes && (search->found.length != line.length ||
                                                            memcmp(search->found.bytes, line.bytes, line.length) != 0);
            search->found = line;
        }
    }
}

struct span spv_debug_line(const struct spv_debug_info *info, const char *file, uint32_t line)
{
    struct line_search search = {file, line};
    array_each(source, &info->sources)
        search_source(&search, (struct span){source->text.items, source->text.count}, source->file);
    return search.is_ambiguous ? (struct span){} : search.found;
}

struct span spv_source_line(struct span source, const char *file, uint32_t line)
{
    struct line_search search = {file, line};
    search_source(&search, source, file);
    return search.is_ambiguous ? (struct span){} : search.found;
}
