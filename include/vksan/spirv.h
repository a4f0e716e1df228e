// Reads, edits and writes SPIR-V. Link with vksan::spirv, or with `pkg-config --libs vksan`.
//
// A module owns all that these functions return, but for the module itself. One thread at a time may use a module;
// different modules share nothing.
//
// Errors stick. After bad input, misuse or a lack of memory, vksan_error gives the cause, and every function that takes
// the module does nothing and returns 0, false or NULL. So one check, after the last step, is enough. A NULL module
// counts as one that ran out of memory, and a NULL instruction reads as an OpNop.
#ifndef VKSAN_SPIRV_H
#define VKSAN_SPIRV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(VKSAN_BUILDING_API)
#define VKSAN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define VKSAN_API __attribute__((visibility("default")))
#else
#define VKSAN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct vksan_module vksan_module;
typedef struct vksan_inst vksan_inst;
typedef struct vksan_use vksan_use;
// Opcodes, decorations and the like are the numbers of the specification, which <spirv/unified1/spirv.h> names.
typedef uint32_t vksan_id;

// In C, this expands to the two arguments `operands, count`.
#define VKSAN_WORDS(...) (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)

// Reading. Decoration groups become plain decorations; all else is written back as it was.

VKSAN_API vksan_module *vksan_read(const uint32_t *words, size_t count); // in either byte order; they are copied
VKSAN_API vksan_module *vksan_assemble(const char *text);
VKSAN_API vksan_module *vksan_load(const char *path); // SPIR-V or assembly
VKSAN_API void vksan_free(vksan_module *module);
VKSAN_API const char *vksan_error(const vksan_module *module); // NULL if there is none

// Writing. These fail if an id is used but not defined, or a block has no terminator. They do not validate.
// What they return lasts until the same function is called again.

VKSAN_API const uint32_t *vksan_write(vksan_module *module, size_t *count);
VKSAN_API const char *vksan_disassemble(vksan_module *module);
VKSAN_API bool vksan_save(vksan_module *module, const char *path); // as assembly if the name ends in .il

// Walking, in the order of the binary. Any edit is allowed meanwhile, even removing the current instruction.

VKSAN_API vksan_inst *vksan_first(vksan_module *module);
VKSAN_API vksan_inst *vksan_next(vksan_module *module, const vksan_inst *inst);
#define VKSAN_EACH(inst, module) for (vksan_inst *inst = vksan_first(module); inst; inst = vksan_next(module, inst))

// The places where an id is an operand or a result type, in no set order. Being named or decorated is no use.
VKSAN_API vksan_use *vksan_first_use(vksan_module *module, vksan_id id);
VKSAN_API vksan_use *vksan_next_use(vksan_module *module, const vksan_use *use);
VKSAN_API vksan_inst *vksan_user(const vksan_use *use);

// Asking. An instruction's operands are its words after the result type and the result.

VKSAN_API uint32_t vksan_opcode(const vksan_inst *inst);
VKSAN_API vksan_id vksan_result(const vksan_inst *inst);      // 0 if it has none
VKSAN_API vksan_id vksan_result_type(const vksan_inst *inst); // 0 if it has none
VKSAN_API uint32_t vksan_operand_count(const vksan_inst *inst);
VKSAN_API uint32_t vksan_operand(const vksan_inst *inst, uint32_t at);   // 0 past the end
VKSAN_API const char *vksan_string(const vksan_inst *inst, uint32_t at); // the one that starts there, or ""
VKSAN_API vksan_inst *vksan_function_of(const vksan_inst *inst);         // its OpFunction, or NULL
VKSAN_API vksan_inst *vksan_block_of(const vksan_inst *inst);            // its OpLabel, or NULL
VKSAN_API bool vksan_operand_is_id(vksan_module *module, const vksan_inst *inst, uint32_t at);

VKSAN_API vksan_inst *vksan_definition(vksan_module *module, vksan_id id); // NULL if there is none
VKSAN_API const char *vksan_name(vksan_module *module, vksan_id id);       // NULL if it has none
// The decoration's parameters, or NULL if the id lacks it.
VKSAN_API const uint32_t *vksan_decoration(vksan_module *module, vksan_id id, uint32_t decoration);
VKSAN_API const uint32_t *vksan_member_decoration(vksan_module *module, vksan_id id, uint32_t member,
                                                  uint32_t decoration);
// The bits of a scalar constant, with specialization constants at their defaults. False for any other id.
VKSAN_API bool vksan_evaluate(vksan_module *module, vksan_id id, uint64_t *bits);

// Types and constants, found or else made. Capabilities are the caller's concern.

VKSAN_API vksan_id vksan_type_void(vksan_module *module);
VKSAN_API vksan_id vksan_type_bool(vksan_module *module);
VKSAN_API vksan_id vksan_type_int(vksan_module *module, uint32_t width, bool is_signed);
VKSAN_API vksan_id vksan_type_float(vksan_module *module, uint32_t width);
VKSAN_API vksan_id vksan_type_vector(vksan_module *module, vksan_id component, uint32_t count);
VKSAN_API vksan_id vksan_type_pointer(vksan_module *module, uint32_t storage_class, vksan_id pointee);
// A scalar with these bits, or a vector with them in every component.
VKSAN_API vksan_id vksan_constant(vksan_module *module, vksan_id type, uint64_t bits);
VKSAN_API vksan_id vksan_constant_f32(vksan_module *module, float value);
// Any other type or constant that has no decorations. `type` is 0 for a type.
VKSAN_API vksan_id vksan_intern(vksan_module *module, uint32_t opcode, vksan_id type, const uint32_t *operands,
                                size_t count);
VKSAN_API vksan_id vksan_import(vksan_module *module, const char *set); // such as "GLSL.std.450"

// Building. A new instruction gets a new id if its opcode has a result. `type` is 0 if that has no type.

// In a block, before an instruction or at the end.
VKSAN_API vksan_inst *vksan_insert(vksan_module *module, vksan_inst *before, uint32_t opcode, vksan_id type,
                                   const uint32_t *operands, size_t count);
VKSAN_API vksan_inst *vksan_append(vksan_module *module, vksan_inst *label, uint32_t opcode, vksan_id type,
                                   const uint32_t *operands, size_t count);
// Outside the functions, at the end of the section where the opcode belongs: a capability, decoration, variable, ...
VKSAN_API vksan_inst *vksan_add(vksan_module *module, uint32_t opcode, vksan_id type, const uint32_t *operands,
                                size_t count);
// Gives the OpFunction. Its parameters are the instructions that follow it.
VKSAN_API vksan_inst *vksan_add_function(vksan_module *module, vksan_id return_type, const vksan_id *parameter_types,
                                         size_t count);
// Gives the OpLabel of an empty block. `place` is an OpLabel to go before, or an OpFunction to be the last block of.
VKSAN_API vksan_inst *vksan_add_block(vksan_module *module, vksan_inst *place);

// Editing

VKSAN_API void vksan_set_name(vksan_module *module, vksan_id id, const char *name);
VKSAN_API void vksan_set_operand(vksan_module *module, vksan_inst *inst, uint32_t at, uint32_t word);
VKSAN_API void vksan_replace_uses(vksan_module *module, vksan_id from, vksan_id to);
// With the names and decorations of its result. An OpLabel takes its block along, and an OpFunction its function.
VKSAN_API void vksan_remove(vksan_module *module, vksan_inst *inst);
// Runs a list of the passes of `vksan opt`, or all for NULL. Instructions and uses from before it may no longer be
// used.
VKSAN_API void vksan_optimize(vksan_module *module, const char *passes);

#ifdef __cplusplus
}
#endif

#endif
