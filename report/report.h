// Turns findings into text, JSON Lines and messages for the app. An instance has one reporter, and each of its devices
// one report. Everything here is thread safe and copies what it keeps.
//
// Only the flush, summarize and destroy functions write or call the app. The others just queue, so the caller may
// hold its own locks around them.
#pragma once

#include "base/finding.h"
#include "base/settings.h"
#include "instrument/instrument.h"

struct message {
    enum severity severity;
    const char *id; // the VUID, else a name of ours
    int32_t id_number;
    const char *text;
    bool is_general; // about vksan itself, and not about the app's use of Vulkan
    const struct finding_object *objects;
    uint32_t object_count;
    const char *const *labels; // outermost first
    uint32_t label_count;
};

// The app's debug callbacks.
struct listener {
    void *context;
    bool (*listens)(void *context, enum severity severity, bool is_general); // must not call the app
    bool (*deliver)(void *context, const struct message *message);           // false if nobody took it
};

enum flush {
    FLUSH_TO_APP,     // inside one of the app's Vulkan calls, with none of the layer's locks held
    FLUSH_IN_PRIVATE, // from the layer's own thread: files and stderr now, callbacks at the next FLUSH_TO_APP
};

// `settings` and the listener's context must outlive the reporter; `listener` may be nullptr. Queues the warnings of
// the settings and of the suppression file. nullptr when memory runs out.
struct reporter *reporter_create(const struct settings *settings, const struct listener *listener);
void reporter_destroy(struct reporter *reporter); // after its reports; flushes to the app

// Writes what is queued, then acts on `on_error`. With nothing queued it costs one atomic load.
void reporter_flush(struct reporter *reporter, enum flush flush);

// Anything that is not a finding, such as device loss. `id` is a short name like "device-lost". The same text is
// given only once. A notice does not change the exit status or trigger `on_error`.
void reporter_notice(struct reporter *reporter, enum severity severity, const char *id, const char *format, ...)
    PRINTF_LIKE(4, 5);

struct report *report_create(struct reporter *reporter, const char *device_name); // nullptr when memory runs out
// Writes the device's summary and flushes. For the exit handler; a later call does nothing unless there is news.
void report_summarize(struct report *report, enum flush flush);
void report_destroy(struct report *report); // summarizes to the app

// Resolves the source, applies the suppressions, and queues the finding if it is the first of its (shader,
// instruction, check); without a shader, of its (check, VUID, command name, field). Counts `invocations`, or 1 for 0.
// The result lasts as long as the report, and is nullptr when memory runs out.
struct tally *report_finding(struct report *report, const struct finding *finding);
// Adds the invocations that have faulted at the same site since. `tally` may be nullptr.
void report_repeats(struct report *report, struct tally *tally, uint64_t more);

// One executed debugPrintfEXT. `finding` is as for report_finding but needs no message, so one can serve many lines
// with only its invocation changed. `words` holds `site->word_count` values.
void report_print(struct report *report, const struct finding *finding, const struct print_site *site,
                  const uint32_t *words);

void report_lost_records(struct report *report, uint64_t more);
void report_lost_lines(struct report *report, uint64_t more); // also warns

// For the summary: call one of the first three once for each stage of each pipeline or shader object. Reasons are
// short phrases, and equal ones are added up. An unchecked shader or command makes `vksan run` exit with 3.
void report_shader_checked(struct report *report, const struct access_counts *accesses);
void report_shader_unchecked(struct report *report, const char *reason);
void report_shader_excluded(struct report *report); // by the `shaders` setting
void report_commands_unchecked(struct report *report, const char *reason, uint64_t count);
void report_arguments_unchecked(struct report *report, const char *reason); // of one command, whose shaders are checked
// A line for the summary, given once: "pointer-range is off: the device has no buffer device address". Accesses left
// to robust buffer access need none, as `accesses->robust` tells of them.
void report_note(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);
