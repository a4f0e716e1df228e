// The course of a run, and the statements that shape its device.
#include "tests/runner/player.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void require(struct player *player, const char *needs)
{
    player->device.needs = lasting_printf("%s %s", player->device.needs, needs);
}

static const char *full_name(const struct player *player)
{
    return lasting_printf("%s: %s", player->run->file_name, player->run->name);
}

void skip_run(struct player *player, const char *reason)
{
    count_skip(full_name(player), reason);
    remove_folder(player->session.folder);
    fflush(nullptr);
    _Exit(STATUS_SKIPPED); // past the leak check, as the run's objects are still alive
}

static void plan_require(struct player *player, struct statement *statement)
{
    for (const char *word; (word = take_word(statement));)
        require(player, word);
}

static void plan_api(struct player *player, struct statement *statement)
{
    uint32_t minor = parse_choice(need_word(statement, "a version"), "1.0 1.1 1.2 1.3 1.4", 0);
    player->device.api_version = VK_MAKE_API_VERSION(0, 1, minor, 0);
    player->compile_defaults.spirv = minor == 0 ? "1.0" : minor == 1 ? "1.3" : "1.5";
}

static void plan_layers(struct player *player, struct statement *statement)
{
    for (size_t i = 0; i < COUNT_OF(player->device.layers); i++) {
        static const char *const layers[] = {VKSAN_LAYER, KHRONOS_LAYER, nullptr};
        player->device.layers[i] = layers[parse_choice(take_word(statement), "vksan khronos", 2)];
    }
}

static void set_setting(const char *name, const char *value)
{
    char *variable = lasting_printf("VK_VKSAN_%s", name);
    for (char *c = variable; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    setenv(variable, value, true);
}

static void plan_setting(struct player *, struct statement *statement)
{
    const char *name = need_word(statement, "a name");
    set_setting(name, need_word(statement, "a value"));
}

// The run's own folder is the working directory.
static void plan_file(struct player *, struct statement *statement)
{
    write_whole_file(need_word(statement, "a name"), statement->body, strlen(statement->body));
}

static void play_allow(struct player *player, struct statement *statement)
{
    for (const char *word; (word = take_word(statement));)
        array_push(&lasting, &player->session.allowed_errors, word);
}

static void play_skip(struct player *player, struct statement *statement)
{
    const char *device = need_word(statement, "a part of a device's name"), *reason = need_word(statement, "a reason");
    if (strstr(player->gpu->properties.deviceName, device))
        skip_run(player, reason);
}

const struct verb device_verbs[] = {
    {"require", plan_require},    {"api", plan_api},
    {"layers", plan_layers},      {"setting", plan_setting},
    {"file", plan_file},          {"allow", nullptr, play_allow},
    {"skip", nullptr, play_skip}, {},
};

static const struct verb *find_verb(struct statement *statement)
{
    static const struct verb *const tables[] = {device_verbs,   resource_verbs, descriptor_verbs,
                                                pipeline_verbs, command_verbs,  build_verbs,
                                                copy_verbs,     scope_verbs,    expectation_verbs};
    fail_place = statement->place;
    rewind_statement(statement);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct verb *verb = tables[i]; verb->name; verb++)
            if (!strcmp(verb->name, statement->verb))
                return verb;
    fail("unknown statement \"%s\"", statement->verb);
}

// These shape every shader of the run, wherever they stand.
static bool is_planned_first(const struct statement *statement)
{
    return !strcmp(statement->verb, "api") || !strcmp(statement->verb, "compile") ||
           !strcmp(statement->verb, "include");
}

static void plan(struct player *player)
{
    for (int first = 1; first >= 0; first--) {
        array_each(statement, &player->run->statements) {
            const struct verb *verb = find_verb(statement);
            if (!verb->plan || is_planned_first(statement) != first)
                continue;
            verb->plan(player, statement);
            if (!verb->play)
                check_all_words_used(statement);
        }
    }
    array_each(statement, &player->run->statements)
        array_each(value, &statement->values)
            if (**value == '&')
                require(player, "bufferDeviceAddress");
    player->device.shaders = player->shaders.items;
    player->device.shader_count = player->shaders.count;
    fail_place = nullptr;
}

void play(struct player *player)
{
    array_each(statement, &player->run->statements) {
        const struct verb *verb = find_verb(statement);
        if (verb->play) {
            verb->play(player, statement);
            check_all_words_used(statement);
            session_check_validation(&player->session);
        }
    }
    fail_place = nullptr;
    submit_pending(player);
    if (player->compares)
        take_snapshots(player);
    gpu_close(player->gpu);
}

struct player *new_player(const struct run *run, bool is_bare)
{
    struct player *player = lasting_new(struct player, 1);
    *player =
        (struct player){run, is_bare, .gpu = &player->session.gpu, .device.needs = "", .commands_name = "commands"};
    plan(player);
    if (!player->has_compare_statement)
        player->compares = !player->expects_findings;
    return player;
}

void play_run(const struct run *run, bool is_bare)
{
    struct player *player = new_player(run, is_bare);
    if (is_bare) {
        player->device.layers[0] = KHRONOS_LAYER;
        player->device.layers[1] = nullptr;
    }
    if (is_bare && player->expects_findings && !player->compares)
        exit(STATUS_SKIPPED); // a fault is not safe to run bare
    if (!session_open(&player->session, full_name(player), &player->device))
        exit(STATUS_SKIPPED);
    play(player);
    if (!is_bare)
        check_report(player);
    session_end(&player->session);
    if (is_bare || !player->compares)
        return;

    fprintf(stderr, "-- replaying on the bare driver\n");
    struct player *bare = new_player(run, true);
    bare->session.validation_path = player->session.validation_path; // which is gone, so there is nothing to check
    bare->device.layers[0] = bare->device.layers[1] = nullptr;
    gpu_open(bare->gpu, &bare->device);
    play(bare);
    compare_snapshots(player, bare);
}
