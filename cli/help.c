#include "cli/help.h"

#include "base/settings.h"

#include <string.h>

enum {
    HELP_COLUMN = 28,
};

const struct command *const command_table[] = {
#define X(name) &name##_command,
    COMMANDS(X)
#undef X
        nullptr,
};

static struct command_option option_for(const struct setting *setting, struct arena *arena)
{
    char *name = arena_string(arena, setting->name);
    for (char *c = name; (c = strchr(c, '_'));)
        *c = '-';
    const char *value = setting->type == SETTING_BYTES                                             ? "BYTES"
                        : setting->type == SETTING_COUNT                                           ? "N"
                        : setting->type == SETTING_LOAD_FILE || setting->type == SETTING_SAVE_FILE ? "FILE"
                        : setting_is_path(setting)                                                 ? "DIR"
                                                                                                   : "LIST";
    const char *const *choices = setting_choices(setting);
    for (size_t i = 0; choices && choices[i]; i++)
        value = i ? arena_printf(arena, "%s|%s", value, choices[i]) : choices[i];
    const char *help = *setting->default_value
                           ? arena_printf(arena, "%s (default: %s)", setting->description, setting->default_value)
                           : setting->description;
    return (struct command_option){name, 0, value, help};
}

const struct command_option *all_options(const struct command *command, struct arena *arena)
{
    ARRAY(struct command_option) options = {};
    for (const struct command_option *option = command->options; option && option->name; option++)
        array_push(arena, &options, *option);
    for (size_t i = 0; command->wraps_program && i < SETTING_TABLE_SIZE; i++)
        array_push(arena, &options, option_for(&setting_table[i], arena));
    array_push(arena, &options, (struct command_option){"help", 'h', nullptr, "Show the command's help"});
    array_push(arena, &options, (struct command_option){});
    return options.items;
}

static const char *option_synopsis(const struct command_option *option, struct arena *arena)
{
    return arena_printf(arena, "%s--%s%s%s", option->letter ? arena_printf(arena, "-%c, ", option->letter) : "",
                        option->name, option->value ? " " : "", option->value ? option->value : "");
}

static const char *command_synopsis(const struct command *command, struct arena *arena)
{
    return arena_printf(arena, "vksan %s%s%s%s", command->name, command->options ? " [options]" : "",
                        command->operands ? " " : "", command->operands ? command->operands : "");
}

static void write_row(struct text *text, const char *term, const char *meaning)
{
    if (strlen(term) + 2 > HELP_COLUMN)
        text_printf(text, "  %s\n  %*s%s\n", term, HELP_COLUMN, "", meaning);
    else
        text_printf(text, "  %-*s%s\n", HELP_COLUMN, term, meaning);
}

void write_overview(struct text *text)
{
    text_puts(text, "vksan: " LAYER_DESCRIPTION "\n\nusage: vksan COMMAND [options] ...\n\n");
    for (const struct command *const *command = command_table; *command; command++)
        text_printf(text, "  %-12s%s\n", (*command)->name, (*command)->summary);
    text_puts(text, "\n'vksan COMMAND --help' describes one; --version gives the version, --man the manual page.\n");
}

void write_command_help(struct text *text, const struct command *command, struct arena *arena)
{
    text_printf(text, "usage: %s\n\n%s.\n\nOptions:\n", command_synopsis(command, arena), command->summary);
    for (const struct command_option *option = all_options(command, arena); option->name; option++)
        write_row(text, option_synopsis(option, arena), option->help);
    for (int pass = 0; command->wraps_program && pass < 2; pass++) {
        text_puts(text, pass == 0 ? "\nChecks that are on by default:\n" : "\nChecks that are off by default:\n");
        for (size_t i = 0; i < CHECK_COUNT; i++)
            if (check_table[i].by_default == (pass == 0))
                write_row(text, check_table[i].name, check_table[i].description);
    }
    if (command->details)
        text_printf(text, "\n%s", command->details);
}

static void write_roff(struct text *text, const char *request, const char *string)
{
    text_printf(text, "%s\\&", request);
    for (const char *c = string; *c; c++) {
        if (*c == '-' || *c == '\\' || *c == '\n')
            text_puts(text, *c == '-' ? "\\-" : *c == '\\' ? "\\e" : "\n\\&");
        else if (*c != '`')
            text_putc(text, *c);
    }
    text_putc(text, '\n');
}

void write_manual_page(struct text *text, struct arena *arena)
{
    text_puts(text, ".TH VKSAN 1 \"\" \"vksan " VKSAN_VERSION "\"\n.SH NAME\nvksan \\- " LAYER_DESCRIPTION "\n");
    text_puts(text, ".SH SYNOPSIS\n.nf\n");
    for (const struct command *const *command = command_table; *command; command++)
        write_roff(text, "", command_synopsis(*command, arena));
    text_puts(text, ".fi\n.SH COMMANDS\n");
    for (const struct command *const *command = command_table; *command; command++) {
        write_roff(text, ".SS ", (*command)->name);
        write_roff(text, "", (*command)->summary);
        for (const struct command_option *option = all_options(*command, arena); option[1].name; option++) {
            write_roff(text, ".TP\n.B ", option_synopsis(option, arena));
            write_roff(text, "", option->help);
        }
        if ((*command)->details) {
            write_roff(text, ".PP\n.nf\n", (*command)->details);
            text_puts(text, ".fi\n");
        }
    }
    text_puts(text, ".SH CHECKS\n");
    for (size_t i = 0; i < CHECK_COUNT; i++) {
        write_roff(text, ".TP\n.B ", check_table[i].name);
        write_roff(text, "",
                   arena_printf(arena, "%s%s", check_table[i].description,
                                check_table[i].by_default ? "" : " (off by default)"));
    }
    text_puts(text,
              ".SH ENVIRONMENT\n.TP\n.B VK_INSTANCE_LAYERS=" LAYER_NAME "\nTurns the layer on without vksan run\n");
    for (size_t i = 0; i < SETTING_TABLE_SIZE; i++) {
        write_roff(text, ".TP\n.B ", setting_variable(arena, &setting_table[i], "VKSAN_"));
        write_roff(text, "", setting_table[i].description);
    }
}
