// A device under the layer, with Khronos core validation beneath it, and what the two have reported. A test that does
// not get what it expects ends with a message, through fail().
#pragma once

#include "harness/gpu.h"

#include <jansson.h>

struct session {
    struct gpu gpu;
    const char *folder; // scratch space, removed by session_end
    const char *report_path, *validation_path;
    struct names allowed_errors; // parts of the ids of validation errors that the test makes on purpose
};

// Without `options->layers` it loads vksan above Khronos. False, and counted as a skip of `test`, if the device lacks
// something. Settings go in the environment beforehand.
bool session_open(struct session *session, const char *test, const struct gpu_options *options);

// The records of one type, "finding" or "summary", that are in the report so far. The caller owns the array.
json_t *session_records(const struct session *session, const char *type);
void session_check_validation(const struct session *session);
void session_end(struct session *session); // after gpu_close; checks validation

// Closes the device and ends the session. The findings must be exactly these patterns, such as
// "check=buffer-bounds offset=64 message~'of \"particles\"'", and every shader must have been checked.
#define session_expect(session, ...) session_expect_list(session, (const char *const[]){__VA_ARGS__, nullptr})
#define session_expect_silence(session) session_expect(session, nullptr)
void session_expect_list(struct session *session, const char *const *patterns);

// Fails if the layer did not summarize the device, or left a shader or command unchecked.
void check_all_was_checked(json_t *summaries);
