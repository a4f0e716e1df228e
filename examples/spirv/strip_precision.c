// Removes every RelaxedPrecision, so that the shader computes in full precision.
#include <spirv/unified1/spirv.h>
#include <stdio.h>
#include <vksan/spirv.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return fprintf(stderr, "usage: %s IN OUT\n", argv[0]), 2;
    vksan_module *module = vksan_load(argv[1]);
    VKSAN_EACH(inst, module) {
        uint32_t opcode = vksan_opcode(inst);
        if ((opcode == SpvOpDecorate && vksan_operand(inst, 1) == SpvDecorationRelaxedPrecision) ||
            (opcode == SpvOpMemberDecorate && vksan_operand(inst, 2) == SpvDecorationRelaxedPrecision))
            vksan_remove(module, inst);
    }
    bool failed = !vksan_save(module, argv[2]);
    if (failed)
        fprintf(stderr, "%s\n", vksan_error(module));
    vksan_free(module);
    return failed;
}
