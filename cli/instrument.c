#include "cli/shader_file.h"

#include "base/os.h"
#include "base/settings.h"
#include "instrument/instrument.h"
#include "spirv/entry.h"
#include "spirv/text/syntax.h"

#include <string.h>

static const struct spv_inst *type_of_constant(const struct spv_module *m, uint64_t spec_id)
{
    spv_each(inst, &m->sections[SPV_GLOBALS]) {
        const uint32_t *id = spv_decoration(m, inst->id, SpvDecorationSpecId);
        if (id && *id == spec_id)
            return spv_find(m, inst->type);
    }
    return nullptr;
}

// nullptr, or why the text is no value of the type.
static const char *read_value(const struct spv_inst *type, struct span text, uint64_t *bits)
{
    if (type->op == SpvOpTypeBool) {
        *bits = span_is_name(text, "true") || span_is_name(text, "1");
        return *bits || span_is_name(text, "false") || span_is_name(text, "0") ? nullptr : "is not true or false";
    }
    struct spv_number_format format = spv_number_format(type);
    return format.width ? spv_read_number(format, text, bits) : "cannot be given";
}

static int read_spec_values(struct arguments *arguments, const struct shader_file *file, struct target *target)
{
    struct spec_value *values = arena_new(arguments->arena, struct spec_value, arguments->options.count);
    target->spec_values = values;
    array_each(option, &arguments->options) {
        if (strcmp(option->name, "spec") != 0)
            continue;
        struct span text = span_of(option->value);
        uint64_t id, bits;
        if (!span_take_number(&text, &id) || !span_skip_name(&text, "="))
            return cli_usage_error(arguments, "--spec needs ID=VALUE, such as 0=64, not \"%s\"", option->value);
        const struct spv_inst *type = type_of_constant(&file->module, id);
        if (!type)
            return cli_usage_error(arguments, "--spec %s: %s has no constant with that id", option->value, file->name);
        const char *problem = read_value(type, text, &bits);
        if (problem)
            return cli_usage_error(arguments, "--spec %s: the value %s", option->value, problem);
        values[target->spec_count++] = (struct spec_value){(uint32_t)id, bits};
    }
    return EXIT_OK;
}

static int read_checks(struct arguments *arguments, struct target *target)
{
    struct settings settings;
    settings_init(&settings);
    const char *list = option_value(arguments, "checks");
    int status = EXIT_OK;
    if (list && !settings_set(&settings, "checks", list, "--checks"))
        status = cli_usage_error(arguments, "%.*s", (int)strcspn(text_string(&settings.warnings), "\n"),
                                 text_string(&settings.warnings));
    target->checks = settings.checks;
    settings_free(&settings);
    return status;
}

static void print_counts(const struct access_counts *counts)
{
    struct text text = {};
    text_printf(&text, "accesses: %u checked, %u proved safe", counts->checked, counts->proved);
    for (size_t i = 0; i < COUNT_OF(counts->unchecked) && counts->unchecked[i].reason; i++)
        text_printf(&text, "; %u unchecked: %s", counts->unchecked[i].count, counts->unchecked[i].reason);
    text_putc(&text, '\n');
    os_write_stderr(text.bytes, text.length);
    text_free(&text);
}

static int instrument_file(struct shader_file *file, struct arguments *arguments, struct target *target)
{
    struct spv_inst *entry = nullptr;
    int status = choose_entry(file, arguments, &entry);
    if (status != EXIT_OK || (status = read_spec_values(arguments, file, target)) != EXIT_OK)
        return status;
    target->entry = spv_entry_name(entry);
    target->model = entry->args[0];

    struct instrumented result;
    if (!instrument_in(&file->module, file->words, file->word_count, target, &result))
        status = cli_fail("%s: %s", file->name, result.error);
    else if (result.words)
        status = write_words(arguments, result.words, result.word_count);
    else
        status = write_words(arguments, file->words, file->word_count);
    if (status == EXIT_OK)
        print_counts(&result.accesses);
    instrumented_free(&result);
    return status;
}

static int run(struct arguments *arguments)
{
    struct target target = target_default();
    target.infer_bindings = true;
    if (read_checks(arguments, &target) != EXIT_OK)
        return EXIT_USAGE;
    struct shader_file file;
    int status = shader_file_open(&file, arguments) ? instrument_file(&file, arguments, &target) : EXIT_FAILED;
    shader_file_close(&file);
    return status;
}

const struct command instrument_command = {
    .name = "instrument",
    .operands = "FILE",
    .summary = "Write a shader as the layer would hand it to the driver",
    .options =
        (const struct command_option[]){
            {"checks", 0, "LIST", "Check names, default or all; -name removes one"},
            {"spec", 0, "ID=VALUE", "Set a specialization constant to a value of its type; may be repeated"},
            ENTRY_OPTIONS,
            OUTPUT_OPTION,
            {},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "The output assumes a layout made from the shader's own bindings. Counts of accesses go to stderr.",
};
