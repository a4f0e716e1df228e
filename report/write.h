// Findings and summaries as text and as JSON. Each function appends whole lines.
#pragma once

#include "base/finding.h"
#include "base/settings.h"
#include "report/summary.h"

#include <inttypes.h>

#define HASH_FORMAT "%016" PRIx64

extern const char *const severity_names[3]; // by enum severity
extern const char *const access_names[4];   // by enum access; nullptr for none

// A finding that was read back from a report has no words.
static inline bool finding_has_shader(const struct finding *finding)
{
    return finding->shader.words || finding->shader.hash;
}

// Equal for findings that count as one.
uint64_t finding_key(const struct finding *finding);

bool wants_color(enum color setting, bool is_terminal);

void write_finding_text(struct text *text, const struct finding *finding, bool color);
void write_finding_place(struct text *text, const struct finding *finding); // "blur.comp:12:5", with no line end
void write_notice_text(struct text *text, enum severity severity, const char *message, bool color);
// `scope` follows the verdict, as in "no errors on llvmpipe".
void write_summary_text(struct text *text, const struct summary *summary, const char *scope, bool color);

void write_finding_json(struct text *text, const struct finding *finding);
// `id` tells one device of one process from all others: of the lines with one id, the last counts. A line that is
// not final says how far a process had come.
void write_summary_json(struct text *text, const struct summary *summary, uint64_t id, bool is_final);
