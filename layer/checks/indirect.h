// What the hooks of indirect draws and dispatches do before the driver's command. Each may point the arguments at a
// corrected copy, and gives the result of command_prepare.
#pragma once

#include "layer/checks/jobs.h"

bool prepare_indirect_draw(struct command_buffer *commands, enum command_site site, bool is_indexed,
                           struct arguments *arguments);
bool prepare_indirect_mesh(struct command_buffer *commands, enum command_site site, struct arguments *arguments);
bool prepare_indirect_dispatch(struct command_buffer *commands, enum command_site site, struct arguments *arguments);
