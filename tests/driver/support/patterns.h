// Patterns for the records of a report. A term is one of
//
//     path=value    path~part    path>number    path<number    !path
//
// where a path names a field, as in `resource.name` or `invocation.0`. An array reads as its items between commas.
#pragma once

#include "harness/system.h"

#include <jansson.h>

struct pattern {
    struct names terms;
    uint32_t least, most; // how many findings it stands for
    const char *text;     // for messages
};

struct patterns {
    struct pattern *items;
    uint32_t count, capacity;
};

// Splits at spaces. Single or double quotes group, and inside them \n, \t, \xHH and \C are escapes. A word that starts
// with # begins a comment.
struct names split_words(const char *text);

const char *json_text(const json_t *value); // lasting
bool term_holds(json_t *record, const char *term);
bool pattern_matches(json_t *record, const struct pattern *pattern);
// Fails unless each finding has a pattern of its own and each pattern has its findings.
void check_findings(json_t *findings, const struct patterns *patterns);
