// Reads a case file into runs, each a flat list of statements with its variables filled in.
#pragma once

#include "harness/system.h"

struct statement {
    const char *place; // "file:line"
    uint32_t line;
    const char *verb;
    struct names words;  // between the verb and a lone `=`
    struct names values; // after it
    bool *is_used;       // for each word
    const char *body;    // the lines that are indented under it
};

struct run {
    const char *name;
    const char *file_name; // without folder or suffix
    ARRAY(struct statement) statements;
};

struct runs {
    struct run *items;
    uint32_t count, capacity;
};

struct runs read_case_file(const char *path);

// Each of these uses up the word that it finds.
const char *take_word(struct statement *statement); // the next that is no option; nullptr if there is none
const char *need_word(struct statement *statement, const char *what);
bool take_flag(struct statement *statement, const char *flag);
const char *take_option(struct statement *statement, const char *key); // of `key=value`; nullptr if absent
int64_t take_number(struct statement *statement, const char *key, int64_t fallback);
void check_all_words_used(const struct statement *statement);
void rewind_statement(struct statement *statement);

int64_t parse_number(const char *word);
// The place of `word` among `choices`, which stand between spaces; `fallback` for nullptr.
uint32_t parse_choice(const char *word, const char *choices, uint32_t fallback);
