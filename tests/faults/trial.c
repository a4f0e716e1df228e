#include "tests/faults/trial.h"

#include "tests/driver/support/shim.h"
#include "tests/faults/bad_driver.h"
#include "tests/rigged/meters.h"
#include "tests/rigged/rig.h"
#include "tests/runner/player.h"

#include <string.h>

static struct trial *current;
static struct player *player;
static atomic_bool is_over;

static bool strikes()
{
    uint32_t chance = current->chances++;
    bool lasts = current->kind != FAULT_HOST && current->kind != FAULT_DRIVER && !is_over;
    bool is_struck = chance == current->position || (chance > current->position && lasts);
    current->faults += is_struck;
    return is_struck;
}

static bool layer_said(const char *words)
{
    return strstr(read_whole_file("output", nullptr), words);
}

static bool admits_a_gap()
{
    json_t *summaries = session_records(&player->session, "summary");
    json_t *last = json_array_get(summaries, json_array_size(summaries) - 1);
    bool admits = layer_said("out of memory") || term_holds(last, "shaders.unchecked>0") ||
                  term_holds(last, "commands.unchecked>0") || term_holds(last, "arguments.unchecked>0") ||
                  term_holds(last, "lost_records>0") || term_holds(last, "printf.lost>0");
    json_decref(summaries);
    return admits;
}

// A case states its findings before its commands, so that they are known wherever it stops.
static void check_for_false_findings()
{
    array_each(pattern, &player->findings)
        pattern->least = 0;
    json_t *findings = session_records(&player->session, "finding");
    check_findings(findings, &player->findings);
    json_decref(findings);
}

[[noreturn]] static void finish(bool has_given_up)
{
    current->said_unchecked = current->faults && admits_a_gap();
    if (has_given_up || current->said_unchecked)
        check_for_false_findings();
    else
        check_report(player);
    if (current->kind == FAULT_LOSS && current->faults && !layer_said("device was lost"))
        fail("the loss was not reported");
    session_end(&player->session);
    meters_load()->checks_leaks = true;
    exit(0);
}

static bool handle_error(VkResult result, const char *call)
{
    static bool is_closing;
    bool is_injected = current->kind == FAULT_LOSS
                           ? result == VK_ERROR_DEVICE_LOST
                           : result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY;
    if (is_injected && is_closing)
        return false;
    bool is_final = current->kind == FAULT_LOSS || strstr(call, "vkEndCommandBuffer"); // which tells of earlier faults
    if (!is_injected || !current->faults || (current->app_had_error && !is_final))
        fail("%s gave VkResult %d", call, result);
    current->app_had_error = true;
    is_over = current->kind != FAULT_LOSS;
    if (!is_final)
        return true;
    is_closing = true;
    gpu_close(player->gpu);
    finish(true);
}

void play_trial(const struct run *run, struct trial *trial)
{
    struct meters *meters = meters_load();
    rig_load()->keep_descriptors = trial->kind == FAULT_DISCRETE;
    current = trial;
    player = new_player(run, false);
    error_handler = handle_error;
    shim_install(&player->device);
    player->device.layers[0] = RIGGED_LAYER;
    // Khronos validation takes these calls to have succeeded.
    player->device.layers[1] = trial->kind == FAULT_SUBMIT || trial->kind == FAULT_LOSS ? nullptr : KHRONOS_LAYER;
    if (trial->kind == FAULT_DISCRETE)
        driver_act_discrete();
    else if (trial->kind == FAULT_SUBMIT)
        driver_fail_submits(strikes);
    else if (trial->kind == FAULT_LOSS)
        driver_lose_device(strikes);
    else if (trial->kind == FAULT_DRIVER || trial->kind == FAULT_DRIVER_FAMINE)
        driver_fail_calls(strikes);
    else
        meters->allocation_fails = strikes;

    if (!session_open(&player->session, run->name, &player->device))
        exit(STATUS_SKIPPED);
    play(player);
    finish(false);
}
