#pragma once

#include "base/text.h"

#include <stdint.h>

// The words of a file that holds SPIR-V or its assembly; what is in it tells which. nullptr reads stdin. The words come
// from malloc, in this machine's byte order, and have yet to pass spv_read. On failure it gives nullptr and appends to
// `error` a message that names the file, with no line end.
uint32_t *spv_words_from_file(const char *path, size_t *count, struct text *error);
