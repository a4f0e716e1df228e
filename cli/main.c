#include "cli/help.h"

#include "base/os.h"
#include "base/span.h"

#include <string.h>

static const struct command_option *find_option(const struct command_option *options, struct span name, char letter)
{
    for (; options->name; options++)
        if (letter ? options->letter == letter : span_is_name(name, options->name))
            return options;
    return nullptr;
}

// Reads the option at `**cursor` and steps past it: --name, --name=VALUE, --name VALUE, -x, -xVALUE, -x VALUE or -xyz.
// Unlike getopt_long, this takes no abbreviations, which a new option would break.
static int take_option(struct arguments *arguments, const struct command_option *options, char ***cursor)
{
    const char *word = *(*cursor)++;
    bool is_long = word[1] == '-';
    for (struct span rest = span_of(word + 1 + is_long); rest.length;) {
        struct span name = is_long ? span_split(&rest, "=") : (struct span){rest.bytes++, 1};
        rest.length -= !is_long;
        const struct command_option *option = find_option(options, name, is_long ? '\0' : name.bytes[0]);
        if (!option)
            return cli_usage_error(arguments, "there is no option %s%.*s", is_long ? "--" : "-", SPAN_PARTS(name));
        bool has_value = is_long ? rest.bytes != nullptr : option->value && rest.length;
        if (has_value && !option->value)
            return cli_usage_error(arguments, "--%s takes no value", option->name);
        if (option->value && !has_value && (!**cursor || strcmp(**cursor, "--") == 0))
            return cli_usage_error(arguments, "--%s needs a value: %s", option->name, option->value);
        const char *value = has_value ? rest.bytes : option->value ? *(*cursor)++ : "";
        array_push(arguments->arena, &arguments->options, (struct given_option){option->name, value});
        if (option->value)
            break;
    }
    return EXIT_OK;
}

// Gathers the operands at the start of `words`.
static int parse(struct arguments *arguments, char **words)
{
    const struct command_option *options = all_options(arguments->command, arguments->arena);
    arguments->operands = words;
    for (bool takes_options = true; *words;) {
        if (takes_options && strcmp(*words, "--") == 0) {
            takes_options = false;
            words++;
        } else if (takes_options && words[0][0] == '-' && words[0][1]) {
            if (take_option(arguments, options, &words) != EXIT_OK)
                return EXIT_USAGE;
        } else {
            arguments->operands[arguments->operand_count++] = *words++;
            takes_options &= !arguments->command->wraps_program;
        }
    }
    arguments->operands[arguments->operand_count] = nullptr;
    return EXIT_OK;
}

static int print(struct text *text)
{
    bool is_written = cli_write_text(&(struct arguments){}, text);
    text_free(text);
    return is_written ? EXIT_OK : EXIT_FAILED;
}

// Inlined beside setjmp, its variables would count as clobbered.
[[gnu::noinline]] static int run_command_line(struct arena *arena, char **words)
{
    struct arguments arguments = {.arena = arena};
    struct text text = {};
    if (!words[0]) {
        write_overview(&text);
        os_write_stderr(text.bytes, text.length);
        text_free(&text);
        return EXIT_USAGE;
    }
    bool wants_help = strcmp(words[0], "help") == 0 || strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0;
    words += wants_help;
    if (!words[0])
        write_overview(&text);
    else if (strcmp(words[0], "--version") == 0)
        text_puts(&text, "vksan " VKSAN_VERSION "\n");
    else if (strcmp(words[0], "--man") == 0)
        write_manual_page(&text, arena);
    if (!words[0] || text.length)
        return print(&text);

    const struct command *command = nullptr;
    for (const struct command *const *entry = command_table; *entry; entry++)
        command = strcmp((*entry)->name, words[0]) == 0 ? *entry : command;
    if (!command)
        return cli_usage_error(&arguments, "there is no command \"%s\"", words[0]);
    arguments.command = command;
    if (parse(&arguments, words + 1) != EXIT_OK)
        return EXIT_USAGE;
    if (wants_help || option_value(&arguments, "help")) {
        write_command_help(&text, command, arena);
        return print(&text);
    }
    if (arguments.operand_count < command->least_operands)
        return cli_usage_error(&arguments, "%s needs %s", command->name, command->operands);
    if (arguments.operand_count > command->most_operands)
        return cli_usage_error(&arguments, "\"%s\" is one argument too many",
                               arguments.operands[command->most_operands]);
    return command->run(&arguments);
}

int main(int argc, char **argv)
{
    static jmp_buf out_of_memory;
    static struct arena arena = {.escape = &out_of_memory};
    if (setjmp(out_of_memory))
        return cli_fail("out of memory");
    int status = argc ? run_command_line(&arena, os_arguments(&arena, argv) + 1) : EXIT_USAGE;
    arena_free(&arena);
    return status;
}
