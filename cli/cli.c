#include "cli/cli.h"

#include "base/os.h"
#include "report/escape.h"

#include <errno.h>
#include <string.h>

const char *option_value(const struct arguments *arguments, const char *name)
{
    const char *value = nullptr;
    array_each(option, &arguments->options)
        if (strcmp(option->name, name) == 0)
            value = option->value;
    return value;
}

PRINTF_LIKE(1, 0) static void complain(const char *format, va_list values)
{
    struct text message = {}, line = {};
    text_vprintf(&message, format, values);
    text_puts(&line, "vksan: ");
    text_shown_lines(&line, text_string(&message));
    if (!message.length || message.bytes[message.length - 1] != '\n')
        text_putc(&line, '\n');
    os_write_stderr(line.bytes, line.length);
    text_free(&message);
    text_free(&line);
}

int cli_fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    return EXIT_FAILED;
}

int cli_usage_error(const struct arguments *arguments, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    const struct command *command = arguments->command;
    const char *hint =
        arena_printf(arguments->arena, "Try 'vksan %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    os_write_stderr(hint, strlen(hint));
    return EXIT_USAGE;
}

static const char *unless_stream(const char *path)
{
    return path && strcmp(path, "-") != 0 ? path : nullptr;
}

const char *cli_input_name(const char *path)
{
    return unless_stream(path) ? path : "<stdin>";
}

bool cli_read(const char *path, size_t limit, struct text *contents)
{
    if (os_read_file(unless_stream(path), limit, contents))
        return true;
    if (errno == EFBIG)
        cli_fail("%s is larger than the limit of %zu MiB", cli_input_name(path), limit >> 20);
    else
        cli_fail("cannot read %s: %s", cli_input_name(path), strerror(errno));
    return false;
}

bool cli_write(const struct arguments *arguments, const void *bytes, size_t size)
{
    const char *path = unless_stream(option_value(arguments, "output"));
    if (os_write_file(path, bytes, size))
        return true;
    cli_fail("cannot write to %s: %s", path ? path : "stdout", strerror(errno));
    return false;
}

bool cli_write_text(const struct arguments *arguments, const struct text *text)
{
    if (text->failed)
        cli_fail("out of memory");
    return !text->failed && cli_write(arguments, text->bytes, text->length);
}
