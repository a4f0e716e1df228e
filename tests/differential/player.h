// A device that plays the cases of one shader after another.
#pragma once

#include "tests/differential/model.h"
#include "tests/driver/support/session.h"

#include <stdio.h>

struct player {
    const char *name, *layer; // no layer is the bare driver
    struct session session;
    FILE *report;
    struct buffer memory, bound;

    const struct program *program;
    struct buffer pointed_at[2];
    struct layout layout;
    VkDescriptorSet set;
    struct pipeline *pipeline;
};

bool player_open(struct player *player); // false if the driver cannot run the programs
struct abilities player_abilities(const struct player *player);
void player_load(struct player *player, const struct program *program, struct shader shader);
// Leaves the result in `player->memory`, and returns the new findings. The caller owns the array.
json_t *player_run(struct player *player, const struct test_case *test_case);
json_t *player_close(struct player *player); // returns the summaries, after checking that nothing ran unchecked
