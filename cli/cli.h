// What the subcommands share. Each is one file that defines `const struct command NAME_command`, and one line here.
#pragma once

#include "base/array.h"
#include "base/text.h"

// clang-format off
#define COMMANDS(X) \
    X(run) \
    X(instrument) \
    X(dis) \
    X(as) \
    X(opt) \
    X(validate) \
    X(reflect) \
    X(report) \
    X(doctor)
// clang-format on

enum status {
    EXIT_OK = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
};

struct command_option {
    const char *name;  // "output" for --output
    char letter;       // 'o' for -o, or 0
    const char *value; // "FILE", or nullptr if it takes none
    const char *help;
};

#define OUTPUT_OPTION {"output", 'o', "FILE", "Write here in place of stdout"}

struct given_option {
    const char *name;
    const char *value; // "" if it takes none
};

struct arguments {
    const struct command *command;
    ARRAY(struct given_option) options; // in the order given
    char **operands;                    // ends with nullptr
    uint32_t operand_count;
    struct arena *arena; // lasts until the end; running out of memory ends the program
};

struct command {
    const char *name;
    const char *operands;                 // for the usage line: "FILE"
    const char *summary;                  // one line
    const struct command_option *options; // ends with a zeroed one; may be nullptr
    uint32_t least_operands, most_operands;
    int (*run)(struct arguments *arguments); // gives the exit status
    const char *details;                     // more lines for --help; may be nullptr
    bool wraps_program;                      // its options end at the first operand, and every setting is one
};

#define X(name) extern const struct command name##_command;
COMMANDS(X)
#undef X

// The value that was given last; nullptr if the option was not given.
const char *option_value(const struct arguments *arguments, const char *name);

// Both print a message, with control codes made harmless, and return the status to exit with.
int cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);
int cli_usage_error(const struct arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

// "-" is a standard stream. On failure these print the cause and return false.
bool cli_read(const char *path, size_t limit, struct text *contents);              // the bytes are aligned for words
bool cli_write(const struct arguments *arguments, const void *bytes, size_t size); // to --output, or stdout
bool cli_write_text(const struct arguments *arguments, const struct text *text);   // refuses text that has `failed`
const char *cli_input_name(const char *path);                                      // "<stdin>" for "-"
