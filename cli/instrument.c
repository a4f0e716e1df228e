#include "cli/cli.h"

#include "base/os.h"
#include "base/settings.h"
#include "instrument/instrument.h"

#include <errno.h>
#include <string.h>

// A value with a point is a 32-bit float; any other is an integer of the constant's own width.
static bool parse_bits(const char *text, uint64_t *bits)
{
    char *end;
    errno = 0;
    if (!strcmp(text, "true") || !strcmp(text, "false")) {
        *bits = *text == 't';
        return true;
    }
    if (strchr(text, '.')) {
        float number = strtof(text, &end);
        uint32_t word;
        memcpy(&word, &number, sizeof(word));
        *bits = word;
    } else {
        *bits = strtoull(text, &end, strpbrk(text, "xX") ? 16 : 10);
    }
    return end != text && !*end && !errno;
}

static int read_spec_values(struct arguments *arguments, struct target *target)
{
    struct spec_value *values = arena_new(arguments->arena, struct spec_value, arguments->options.count);
    target->spec_values = values;
    array_each(option, &arguments->options) {
        if (strcmp(option->name, "spec") != 0)
            continue;
        char *end;
        unsigned long long id = strtoull(option->value, &end, 10);
        values[target->spec_count].id = (uint32_t)id;
        if (end == option->value || *end != '=' || id > UINT32_MAX ||
            !parse_bits(end + 1, &values[target->spec_count++].bits))
            return cli_usage_error(arguments, "--spec needs ID=VALUE, such as 0=64, not \"%s\"", option->value);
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
    struct text text = {0};
    text_printf(&text, "accesses: %u checked, %u proved safe", counts->checked, counts->proved);
    for (size_t i = 0; i < COUNT_OF(counts->unchecked) && counts->unchecked[i].reason; i++)
        text_printf(&text, "; %u unchecked: %s", counts->unchecked[i].count, counts->unchecked[i].reason);
    text_putc(&text, '\n');
    os_write_stderr(text.bytes, text.length);
    text_free(&text);
}

static int run(struct arguments *arguments)
{
    struct target target = target_default();
    target.infer_bindings = true;
    if (read_checks(arguments, &target) != EXIT_OK || read_spec_values(arguments, &target) != EXIT_OK)
        return EXIT_USAGE;

    struct text input = {0};
    struct instrumented result = {0};
    int status = EXIT_FAILED;
    if (cli_read(arguments->operands[0], 1 << 28, &input)) {
        if (!instrument((uint32_t *)input.bytes, input.length / 4, &target, &result))
            cli_fail("%s: %s", cli_input_name(arguments->operands[0]), result.error);
        else if (cli_write(arguments, result.words ? (void *)result.words : input.bytes,
                           result.words ? result.word_count * 4 : input.length))
            status = EXIT_OK;
    }
    if (status == EXIT_OK)
        print_counts(&result.accesses);
    instrumented_free(&result);
    text_free(&input);
    return status;
}

const struct command instrument_command = {
    .name = "instrument",
    .operands = "FILE",
    .summary = "Write a shader as the layer would hand it to the driver",
    .options =
        (const struct command_option[]){
            {"checks", 0, "LIST", "Check names, default or all; -name removes one"},
            {"spec", 0, "ID=VALUE", "Set a specialization constant; may be repeated"},
            OUTPUT_OPTION,
            {0},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
    .details = "The output assumes a layout made from the shader's own bindings. Counts of accesses go to stderr.",
};
