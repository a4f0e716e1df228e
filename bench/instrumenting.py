"""Times `vksan instrument` on large modules, against spirv-opt doing no more than read and write them."""

import struct
import subprocess
import tempfile
from pathlib import Path

from programs import VKSAN, best_times, program
from tables import figure, judged, markdown

TARGET = 0.5
RUNS = 4  # for each repeat
FUNCTIONS = (14, 140)  # which make about 12,500 and 125,000 instructions

HEAD = """#version 460
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec4 data[]; };
layout(binding = 1) uniform Table { vec4 table[64]; };
layout(push_constant) uniform Push { uint stride, count; };
shared vec4 tile[64];
"""
STEP = """
    for (uint k = 0; k < count; k++)
        sum = fma(data[i + k * stride + N], table[(i + k) & 63], sum);
    if (sum.x > N) tile[i % count] = sum * sum.yzwx; else sum += normalize(tile[gl_LocalInvocationIndex]);
    data[i * N] = sum;
"""


def large_shader(functions: int) -> str:
    steps = 12
    bodies = ("".join(STEP.replace("N", str(f * steps + s)) for s in range(steps)) for f in range(functions))
    helpers = "".join(f"vec4 part{f}(uint i, vec4 sum) {{{body}return sum; }}\n" for f, body in enumerate(bodies))
    calls = "".join(f"sum = part{f}(gl_GlobalInvocationID.x, sum);\n" for f in range(functions))
    return f"{HEAD}{helpers}void main() {{ vec4 sum = vec4(0);\n{calls}}}\n"


def count_instructions(module: bytes) -> int:
    at, count = 20, 0
    while at < len(module):
        at += 4 * struct.unpack_from("<HH", module, at)[1]
        count += 1
    return count


def instrumenting_table(repeats: int) -> str:
    commands = ([str(program("SPIRV_OPT")), "--skip-validation"], [VKSAN, "instrument"])
    body = []
    for functions in FUNCTIONS:
        with tempfile.TemporaryDirectory() as folder:
            source, spv, out = (f"{folder}/{name}" for name in ("large.comp", "in.spv", "out.spv"))
            Path(source).write_text(large_shader(functions))
            subprocess.run([program("GLSLANG"), "--quiet", "--target-env", "vulkan1.2", source, "-o", spv], check=True)
            peer, ours = best_times([[*command, spv, "-o", out] for command in commands], RUNS * repeats)
            size = count_instructions(Path(spv).read_bytes())
        target = TARGET if functions == max(FUNCTIONS) else None
        body.append([f"{size:,} instructions", figure(peer), figure(ours), judged(ours / peer, target)])
    title = f"Instrumenting a module (target {TARGET} of the time that spirv-opt needs to read and write it)"
    return markdown(title, ["ms", "spirv-opt", "vksan instrument", "Share"], body)
