// The inside of a reporter, for the files of report/ and for `vksan run`.
#pragma once

#include "base/map.h"
#include "base/os.h"
#include "report/report.h"
#include "report/source.h"
#include "report/summary.h"
#include "report/suppressions.h"

#include <stdatomic.h>

// `vksan run` names a file in this variable. It takes the lines of a report, less printf, at once and unbuffered, and
// two more kinds, "loaded" and "progress", so that a process that crashes has told what it knew.
#define JOURNAL_VARIABLE "VKSAN_RUN_JOURNAL"

struct output {
    const char *path; // nullptr is stderr
    struct text pending;
    bool has_failed;
};

// Messages that wait for the app's callbacks.
struct mailbox {
    ARRAY(struct letter) letters;
    uint32_t shown; // so many of them are on stderr already
    struct arena arena;
};

struct reporter {
    const struct settings *settings;
    struct listener listener;
    struct suppressions suppressions;
    bool color;
    atomic_bool has_news;

    struct os_mutex mutex; // guards what follows, and all of every report
    const char *journal_path;
    struct output text, json;
    struct mailbox mailbox;
    struct source_finder source_finder;
    struct map notices; // by the hash of their text
    ARRAY(struct report *) reports;
    bool has_new_error;
    struct text scratch;
    struct arena arena;
};

// These need the mutex.
void reporter_queue_finding(struct reporter *reporter, const struct finding *finding);
void reporter_queue_summary(struct reporter *reporter, const struct summary *summary, uint64_t id);
void reporter_journal_progress(struct reporter *reporter, const struct summary *summary, uint64_t id);
void report_queue_summary(struct report *report);
