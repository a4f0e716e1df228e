#include "cli/cli.h"
#include "cli/merged.h"
#include "cli/prefix.h"
#include "report/escape.h"
#include "report/reporter.h"
#include "report/write.h"

#include <errno.h>
#include <string.h>

enum {
    EXIT_UNCHECKED = 3,
    EXIT_CANNOT_RUN = 126, // these two as in a shell
    EXIT_NOT_FOUND = 127,
    GRACE_MILLISECONDS = 2000,
    MOST_LISTED = 100,
};

struct run {
    struct arena *arena;
    struct settings settings;
    int error_status;
    bool allows_unchecked;
    const char *journal;
};

// The program may change its directory, as ctest does.
static const char *exported_value(struct run *run, const struct setting *setting, const char *given)
{
    const void *field = (const char *)&run->settings + setting->offset;
    if (setting == &setting_table[SETTING_INDEX_source_dirs]) {
        given = "";
        for (uint32_t i = 0; i < run->settings.source_dirs.count; i++) {
            const char *folder = os_absolute_path(run->arena, run->settings.source_dirs.items[i]);
            given = folder ? arena_printf(run->arena, "%s%s,", given, folder) : given;
        }
        return *given ? given : nullptr;
    }
    const char *path = setting_is_path(setting) ? *(const char *const *)field : nullptr;
    bool is_stream = path && setting == &setting_table[SETTING_INDEX_log_file] && strcmp(path, "stderr") == 0;
    const char *absolute = path && !is_stream ? os_absolute_path(run->arena, path) : nullptr;
    return absolute ? absolute : given;
}

// Settings reach the layer in the strongest of their variables.
static int export_settings(struct run *run, const struct arguments *arguments)
{
    settings_read_environment(&run->settings);
    text_clear(&run->settings.warnings); // the layer gives these
    for (const struct setting *setting = setting_table; setting < setting_table + SETTING_TABLE_SIZE; setting++) {
        const char *given = nullptr, *source = nullptr;
        array_each(option, &arguments->options) {
            if (setting_find(option->name) != setting)
                continue;
            bool adds_up = given && (setting->type == SETTING_LIST || setting->type == SETTING_CHECKS);
            given = adds_up ? arena_printf(run->arena, "%s,%s", given, option->value) : option->value;
            source = arena_printf(run->arena, "--%s", option->name);
        }
        if (given && !settings_set(&run->settings, setting->name, given, source))
            return cli_usage_error(arguments, "%s", text_string(&run->settings.warnings));
        const char *value = exported_value(run, setting, given);
        if (value && *value)
            os_set_environment(setting_variable(run->arena, setting, "VKSAN_"), value);
    }
    return EXIT_OK;
}

static int read_options(struct run *run, const struct arguments *arguments)
{
    const char *code = option_value(arguments, "error-exitcode");
    struct span digits = span_of(code ? code : "1");
    uint64_t number;
    if (!span_take_number(&digits, &number) || digits.length || number > 255)
        return cli_usage_error(arguments, "--error-exitcode takes a number from 0 to 255, not \"%s\"", code);
    run->error_status = (int)number;
    run->allows_unchecked = option_value(arguments, "allow-unchecked") != nullptr;

    int status = export_settings(run, arguments);
    const char *suppressions = run->settings.suppressions, *replacements = run->settings.replace_dir;
    if (status == EXIT_OK && suppressions && os_file_kind(suppressions) == OS_MISSING)
        return cli_fail("cannot read %s: %s", suppressions, strerror(errno));
    if (status == EXIT_OK && replacements && os_file_kind(replacements) != OS_DIRECTORY)
        return cli_fail("%s is not a folder", replacements);
    return status;
}

static bool read_journal(const struct run *run, struct merged *merged)
{
    struct text lines = {};
    *merged = (struct merged){run->arena};
    bool is_read = cli_read(run->journal, SIZE_MAX, &lines);
    merged_read(merged, (struct span){lines.bytes, lines.length}, nullptr);
    merged_finish(merged);
    text_free(&lines);
    return is_read;
}

static bool has_live_process(const struct merged *merged)
{
    map_each(process, &merged->processes)
        if (os_process_exists((uint32_t)process->key))
            return true;
    return false;
}

// What the program left running is waited for while it uses the layer, so that a daemon cannot hold up the run.
static bool collect(const struct run *run, struct merged *merged)
{
    for (;;) {
        bool has_descendants = os_descendants_outlast(GRACE_MILLISECONDS);
        bool is_read = read_journal(run, merged);
        if (!is_read || !has_descendants || !has_live_process(merged))
            return is_read;
        merged_free(merged);
    }
}

// A test runner or the app's messenger may have swallowed the findings themselves.
static void list_findings(struct text *text, const struct merged *merged)
{
    for (uint32_t i = 0; i < MIN(merged->findings.count, MOST_LISTED); i++) {
        const struct finding *finding = merged->findings.items[i];
        text_puts(text, i ? "    " : "  found at:\n    ");
        write_finding_place(text, finding);
        text_puts(text, ": ");
        text_shown(text, finding->message);
        text_printf(text, " [%s]\n", check_table[finding->check].name);
    }
    if (merged->findings.count > MOST_LISTED)
        text_printf(text, "    and %u more; --report-file keeps them all\n", merged->findings.count - MOST_LISTED);
}

static void print_summary(const struct run *run, const struct merged *merged)
{
    struct text text = {};
    if (!merged->processes.count) {
        text_puts(&text, "vksan: the layer never loaded, so nothing was checked\n"
                         "  If the program does use Vulkan, 'vksan doctor' looks for the cause.\n");
    } else {
        write_summary_text(&text, &merged->summary, merged_scope(merged),
                           wants_color(run->settings.color, os_stderr_is_terminal()));
        if (!merged->device_count)
            text_puts(&text, "  note: the program created no Vulkan device\n");
        if (merged->unfinished.count)
            text_printf(&text, "  note: %u of %u devices ended without a summary, so the counts may be low\n",
                        merged->unfinished.count, merged->device_count);
        list_findings(&text, merged);
    }
    os_write_stderr(text.bytes, text.length);
    text_free(&text);
}

// For a run inside another, such as one test that is wrapped by itself.
static void copy_journal(const char *path, const char *outer)
{
    struct text lines = {};
    if (os_read_file(path, SIZE_MAX, &lines) && os_file_kind(outer) == OS_REGULAR_FILE)
        os_append_file(outer, lines.bytes, lines.length);
    text_free(&lines);
}

static int run_program(const struct run *run, char **words)
{
    enable_layer(run->arena);
    os_set_environment(JOURNAL_VARIABLE, run->journal);
    int status;
    if (!os_run(words, &status)) {
        status = errno == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
        cli_fail("cannot run %s: %s", words[0], strerror(errno));
        return status;
    }

    struct merged merged;
    bool is_whole = collect(run, &merged) && !merged.bad_lines;
    print_summary(run, &merged);
    if (!is_whole)
        cli_fail("some findings may be missing, because %s was damaged", run->journal);
    bool has_gaps = !merged.processes.count || summary_has_gaps(&merged.summary) || !is_whole;
    if (summary_findings(&merged.summary, SEVERITY_ERROR) && run->error_status)
        status = run->error_status;
    else if (status == EXIT_OK && has_gaps && !run->allows_unchecked)
        status = EXIT_UNCHECKED;
    merged_free(&merged);
    return status;
}

static int run_under_layer(struct arguments *arguments)
{
    struct run run = {arguments->arena};
    settings_init(&run.settings);
    int status = read_options(&run, arguments);
    if (status == EXIT_OK && !(run.journal = os_make_temporary_file(run.arena)))
        status = cli_fail("cannot create a temporary file: %s", strerror(errno));
    if (run.journal) {
        const char *outer = os_environment(run.arena, JOURNAL_VARIABLE);
        status = run_program(&run, arguments->operands);
        if (outer)
            copy_journal(run.journal, outer);
        os_remove_file(run.journal);
    }
    settings_free(&run.settings);
    return status;
}

const struct command run_command = {
    .name = "run",
    .operands = "-- PROGRAM [ARGUMENT...]",
    .summary = "Run a program, and all that it starts, with its shaders checked",
    .options =
        (const struct command_option[]){
            {"error-exitcode", 0, "N", "Exit with N when an error is found (default: 1); 0 lets errors pass"},
            {"allow-unchecked", 0, nullptr, "Do not exit with 3"},
            {},
        },
    .least_operands = 1,
    .most_operands = UINT32_MAX,
    .run = run_under_layer,
    .details = "The exit status is the first that applies:\n"
               "  1               an error was found and not suppressed\n"
               "  the program's   it failed; 128 plus the signal if one killed it\n"
               "  3               the layer never loaded, or work ran unchecked that was not excluded\n"
               "  0               clean\n",
    .wraps_program = true,
};
