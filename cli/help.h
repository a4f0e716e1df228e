// --help and the manual page, both made from the tables of commands and settings.
#pragma once

#include "cli/cli.h"

extern const struct command *const command_table[]; // ends with nullptr

// Its own options, then the settings if it takes them, then --help. Ends with a zeroed one.
const struct command_option *all_options(const struct command *command, struct arena *arena);

void write_overview(struct text *text);
void write_command_help(struct text *text, const struct command *command, struct arena *arena);
void write_manual_page(struct text *text, struct arena *arena);
