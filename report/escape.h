// Appends users' text so that it stays text: no byte of it can act as markup or as a terminal command, and the result
// is valid UTF-8.
#pragma once

#include "base/text.h"

#include <stdint.h>

void text_json_string(struct text *text, const char *string); // with its quotes; bad bytes become U+FFFD
void text_xml(struct text *text, const char *string);         // for content and attributes alike
void text_shown(struct text *text, const char *string);       // on one line; control codes and bad bytes become \xNN
void text_shown_lines(struct text *text, const char *string); // the same, but line ends stay

// Much quicker than text_printf.
void text_unsigned(struct text *text, uint64_t number);
void text_signed(struct text *text, int64_t number);
