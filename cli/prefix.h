// The layer that was built or installed with this program.
#pragma once

#include "base/arena.h"

// A path in the prefix that holds this program.
const char *in_prefix(struct arena *arena, const char *path);

// Where the prefix holds its manifest and its library. They need not exist.
const char *layer_manifest_folder(struct arena *arena);
const char *layer_manifest_path(struct arena *arena);
const char *layer_library_path(struct arena *arena);

// Adds the layer to this process's environment, beside the layers and paths that are there.
void enable_layer(struct arena *arena);
