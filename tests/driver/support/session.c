#include "tests/driver/support/session.h"

#include "tests/driver/support/patterns.h"

#include <string.h>

bool session_open(struct session *session, const char *test, const struct gpu_options *options)
{
    *session = (struct session){.folder = make_scratch_folder()};
    session->report_path = lasting_printf("%s/report.jsonl", session->folder);
    session->validation_path = lasting_printf("%s/validation.txt", session->folder);
    setenv("XDG_DATA_HOME", session->folder, true); // hides a settings file that vkconfig left behind
    setenv("VK_VKSAN_REPORT_FILE", session->report_path, true);
    setenv("VK_KHRONOS_VALIDATION_LOG_FILENAME", session->validation_path, true);
    setenv("VK_KHRONOS_VALIDATION_DEBUG_ACTION", "VK_DBG_LAYER_ACTION_LOG_MSG", true);
    setenv("VK_KHRONOS_VALIDATION_REPORT_FLAGS", "error", true);
    setenv("VK_KHRONOS_VALIDATION_CHECK_SHADERS_CACHING", "false", true);

    struct gpu_options layered = *options;
    if (!layered.layers[0]) {
        layered.layers[0] = VKSAN_LAYER;
        layered.layers[1] = KHRONOS_LAYER;
    }
    if (gpu_try_open(&session->gpu, &layered))
        return true;
    count_skip(test, lasting_printf("needs %s", session->gpu.missing));
    remove_folder(session->folder);
    return false;
}

json_t *session_records(const struct session *session, const char *type)
{
    json_t *records = json_array();
    char *text = read_whole_file(session->report_path, nullptr), *rest;
    for (char *line = text ? strtok_r(text, "\n", &rest) : nullptr; line; line = strtok_r(nullptr, "\n", &rest)) {
        json_error_t error;
        json_t *record = json_loads(line, JSON_REJECT_DUPLICATES, &error);
        if (!record)
            fail("the report is not JSON (%s): %s", error.text, line);
        if (term_holds(record, lasting_printf("type=%s", type)))
            json_array_append(records, record);
        json_decref(record);
    }
    return records;
}

void session_check_validation(const struct session *session)
{
    static const char start[] = "Validation Error";
    const char *log = read_whole_file(session->validation_path, nullptr);
    for (const char *error = log ? strstr(log, start) : nullptr; error; error = strstr(error + 1, start)) {
        const char *heading = lasting_printf("%.*s", (int)strcspn(error, "]"), error);
        bool is_allowed = false;
        array_each(allowed, &session->allowed_errors)
            is_allowed |= strstr(heading, *allowed) != nullptr;
        if (!is_allowed)
            fail("Khronos validation objects:\n%.3000s", error);
    }
}

void session_end(struct session *session)
{
    session_check_validation(session);
    remove_folder(session->folder);
}

void check_all_was_checked(json_t *summaries)
{
    json_t *last = json_array_get(summaries, json_array_size(summaries) - 1);
    if (!last)
        fail("the layer wrote no summary");
    if (term_holds(last, "shaders.unchecked>0") || term_holds(last, "commands.unchecked>0") ||
        term_holds(last, "arguments.unchecked>0"))
        fail("something ran unchecked: %s", json_text(last));
}

void session_expect_list(struct session *session, const char *const *patterns)
{
    struct patterns expected = {};
    for (; *patterns; patterns++)
        array_push(&lasting, &expected, (struct pattern){split_words(*patterns), 1, 1, *patterns});
    gpu_close(&session->gpu);
    json_t *findings = session_records(session, "finding"), *summaries = session_records(session, "summary");
    session_end(session);
    check_findings(findings, &expected);
    check_all_was_checked(summaries);
    json_decref(findings);
    json_decref(summaries);
}
