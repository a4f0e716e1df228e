// The assembly language of docs/assembly.md. No result depends on the locale.
#pragma once

#include "base/span.h"
#include "base/text.h"
#include "spirv/module.h"

// These fail as any work on a module does, so call them inside spv_try. They append to `out`.

void spv_disassemble(struct spv_module *m, struct text *out);
// Text that assembles to the words that spv_read was given. The module must not have been edited since.
void spv_disassemble_raw(struct spv_module *m, struct text *out);

// How a module's ids are written. It lives in the module's arena, and serves until the module is edited.
struct spv_printer *spv_open_printer(struct spv_module *m);
// As the readable form has it, on one line with no indentation or line end.
void spv_print_instruction(struct spv_printer *printer, const struct spv_inst *inst, struct text *out);
// A name such as `%color`, or a type or constant in place.
void spv_print_id(struct spv_printer *printer, spv_id id, struct text *out);

// Needs no spv_try. The words come from malloc. On failure it gives nullptr and appends to `error` three lines, the
// last with no line end: `file:line:column: error: cause`, the source line, and a caret.
uint32_t *spv_assemble(const char *file, struct span source, size_t *count, struct text *error);
