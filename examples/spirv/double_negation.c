// Turns -(-a) into a.
#include <spirv/unified1/spirv.h>
#include <stdio.h>
#include <vksan/spirv.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return fprintf(stderr, "usage: %s IN OUT\n", argv[0]), 2;
    vksan_module *module = vksan_load(argv[1]);
    VKSAN_EACH(outer, module) {
        vksan_inst *inner = vksan_definition(module, vksan_operand(outer, 0));
        if (vksan_opcode(outer) == SpvOpFNegate && vksan_opcode(inner) == SpvOpFNegate) {
            vksan_replace_uses(module, vksan_result(outer), vksan_operand(inner, 0));
            vksan_remove(module, outer);
            if (!vksan_first_use(module, vksan_result(inner)))
                vksan_remove(module, inner);
        }
    }
    bool failed = !vksan_save(module, argv[2]);
    if (failed)
        fprintf(stderr, "%s\n", vksan_error(module));
    vksan_free(module);
    return failed;
}
