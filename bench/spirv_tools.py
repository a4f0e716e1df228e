"""Times vksan dis, as and opt against the programs of SPIRV-Tools, as whole processes."""

import os
import subprocess
import tempfile
from pathlib import Path

from programs import VKSAN, best_times, program
from tables import figure, markdown

NAME = "spirv-tools"
DESCRIPTION = "vksan dis, as and opt against spirv-dis, spirv-as and spirv-opt"
SIZES = ((1, 20), (103, 1))  # functions, which have about 1,200 instructions each; runs for each repeat
# One of each of spirv-opt's nearest passes, with no validation. vksan opt repeats its own until nothing changes.
MATCHING_PASSES = [
    "--skip-validation",
    "--eliminate-dead-functions",
    "--convert-local-access-chains",
    "--ssa-rewrite",
    "--simplify-instructions",
    "--eliminate-dead-branches",
    "--merge-blocks",
    "--redundancy-elimination",
    "--eliminate-dead-variables",
    "--eliminate-dead-code-aggressive",
]


def shader(functions: int) -> str:
    def step(n: int) -> str:
        return (
            f"    float t{n} = data[i + {n}] * scale + v.x;\n"
            f"    for (uint k = 0; k < {n % 5 + 2}; k++) t{n} += sqrt(data[i + k]) * (scale * {n}.5);\n"
            f"    if (t{n} > v.y || mode == {n % 3}) v.y += t{n}; else v = v.yx * float(i + {n});\n"
        )

    body = "".join(map(step, range(17)))
    head = "#version 450\nlayout(binding = 0) buffer Data { float data[]; };\n"
    helpers = "".join(
        f"vec2 f{n}(uint i, vec2 v) {{\n    float scale = {n}.25;\n    int mode = {n % 4};\n{body}    return v;\n}}\n"
        for n in range(functions)
    )
    calls = "".join(f"    v = f{n}(gl_GlobalInvocationID.x, v);\n" for n in range(functions))
    return f"{head}{helpers}void main() {{\n    vec2 v = vec2(data[0]);\n{calls}    data[0] = v.x + v.y;\n}}\n"


def table(repeats: int) -> str:
    peers = program("SPIRV_OPT").parent
    body = []
    for functions, runs in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            source, spv, il, asm = (f"{folder}/a.{kind}" for kind in ("comp", "spv", "il", "spvasm"))
            Path(source).write_text(shader(functions))
            subprocess.run([program("GLSLANG"), "--quiet", "-V", source, "-o", spv], check=True)
            count = subprocess.check_output([VKSAN, "dis", "-r", spv]).count(b"Op")
            subprocess.run([VKSAN, "dis", spv, "-o", il], check=True)
            subprocess.run([peers / "spirv-dis", spv, "-o", asm], check=True)
            for name, target, ours, theirs in (
                ("dis", 2, [spv], [spv]),
                ("as", 2, [il], [asm]),
                ("opt", 5, [spv], [*MATCHING_PASSES, spv]),
            ):
                discard = ["-o", os.devnull]
                commands = [VKSAN, name, *ours, *discard], [str(peers / f"spirv-{name}"), *theirs, *discard]
                own, peer = best_times(commands, runs * repeats)
                verdict = figure(peer / own) + (" **missed**" if peer < own * target else "")
                body.append([f"{name}, {count:,} instructions", figure(peer), figure(own), verdict])
    title = "The SPIR-V tools (target: 2 times as fast, and 5 for `opt`)"
    return markdown(title, ["CPU ms", "SPIRV-Tools", "vksan", "Times as fast"], body)
