"""Modules past a limit are refused and huge ones are handled, with 1 GB of memory and a small stack."""

import array
import resource
import subprocess
import sys
import unittest
from collections.abc import Callable

from scratch import BUILD, IS_SANITIZED, VKSAN, ScratchCase

MANY = 16000
WORD = "ptr<StorageBuffer, u32>"
LIBRARY_USER = """
import ctypes, sys
library = ctypes.CDLL(sys.argv[1])
library.vksan_load.restype, library.vksan_error.restype = ctypes.c_void_p, ctypes.c_char_p
module = ctypes.c_void_p(library.vksan_load(sys.argv[2].encode()))
library.vksan_optimize(module, None)
sys.exit(library.vksan_error(module).decode())
"""


def module(body: str = "", before: str = "", after: str = "") -> str:
    """The body may use %p, a pointer to the buffer's first word; %x0, that word; the condition %c; and %local."""
    return f"""version 1.3
        OpCapability Shader
        OpCapability VariablePointers
        OpEntryPoint GLCompute, %main, "main"
        OpExecutionMode %main, LocalSize, 8, 1, 1
        %words = OpTypeRuntimeArray ArrayStride(4) u32
        %Data = OpTypeStruct Block {{%words Offset(0)}}
        %data = OpVariable ptr<StorageBuffer, %Data> DescriptorSet(0) Binding(0) StorageBuffer
        {before}
        define void %main() {{
        %entry:
          %local = OpVariable ptr<Function, u32> Function
          %p = OpAccessChain {WORD} %data, 0, 0
          %x0 = OpLoad u32 %p
          %c = OpULessThan bool %x0, 5
          {body}
          %last = OpLoad u32 %local
          OpStore %p, %last
          OpReturn
        }}
        {after}"""


def lines(pattern: str, count: int = MANY, start: int = 0, step: int = 1) -> str:
    """Repeats the pattern, in which ; ends a line, # is the count so far and + the next."""
    numbers = range(start, start + count * step, step)
    return "".join(pattern.replace("#", str(i)).replace("+", str(i + 1)) + ";" for i in numbers).replace(";", "\n")


STORE = f"%q# = OpAccessChain {WORD} %data, 0, %x0; OpStore %q#, #; OpStore %local, #"
HUGE: dict[str, Callable[[], str]] = {
    "a chain of values": lambda: module(lines("%x+ = OpUDiv u32 %x0, %x#; OpStore %local, %x+")),
    "nested selections": lambda: module(
        lines(f"OpSelectionMerge %m#, None; OpBranchConditional %c, %t#, %m#; %t#:; {STORE}")
        + lines("OpBranch %m#; %m#:", start=MANY - 1, step=-1)
    ),
    "a switch": lambda: module(
        "OpSelectionMerge %m, None\nOpSwitch %x0, %m"
        + "".join(f", {i}, %s{i}" for i in range(MANY))
        + lines(f"; %s#:; {STORE}; OpBranch %m")
        + "%m:"
    ),
    "functions that return pointers": lambda: module(
        lines(f"%r# = OpFunctionCall {WORD} %f#; OpStore %r#, 1"),
        after=lines(f"define {WORD} %f#() {{; %e#:; %q# = OpAccessChain {WORD} %data, 0, #; OpReturnValue %q#; }}"),
    ),
    "shared variables": lambda: module(
        lines("OpStore %v#, #"), lines("%v# = OpVariable ptr<Workgroup, u32> Workgroup")
    ),
    "a chain of constants": lambda: module(
        f"%q = OpAccessChain {WORD} %data, 0, %k{MANY}\nOpStore %q, 1",
        "%k0 = OpSpecConstant u32 SpecId(0) 1\n" + lines("%k+ = OpSpecConstantOp u32 IAdd, %k#, %k#"),
    ),
}


def restrict() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_STACK, (512 << 10, 512 << 10))


class Limits(ScratchCase):
    def restricted(self, status: int, *command: str) -> str:
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, preexec_fn=restrict)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def assert_refused(self, name: str, cause: str, *more_tools: str) -> None:
        for tool in ("instrument", "opt", *more_tools):
            self.assertIn(cause, self.restricted(1, VKSAN, tool, name, "-o", "out"))
        library = str(BUILD / "lib/libvksan_spirv.so")
        self.assertIn(cause, self.restricted(1, sys.executable, "-c", LIBRARY_USER, library, name))

    def test_four_billion_ids(self) -> None:
        (self.folder / "a.spv").write_bytes(array.array("I", [0x07230203, 0x10000, 0, 4 * 10**9, 0]))
        cause = "the id bound is 4000000000, and the limit is 4194304"
        self.assert_refused("a.spv", cause, "dis", "as", "validate", "reflect")

    def test_size(self) -> None:
        with open(self.folder / "a.spv", "wb") as file:
            file.truncate(4 << 30)
        self.assert_refused("a.spv", "larger than the limit of 256 MiB", "dis")

    def test_nested_types(self) -> None:
        self.write("a.il", module(before="%t0 = OpTypeArray u32, 1\n" + lines("%t+ = OpTypeArray %t#, 1")))
        self.assert_refused("a.il", "nests more than 255 deep")

    def test_types_that_double(self) -> None:
        self.write("a.il", module(before="%t0 = OpTypeStruct {u32}\n" + lines("%t+ = OpTypeStruct {%t#, %t#}", 99)))
        self.assert_refused("a.il", "more than 262144 members")

    def test_nested_calls(self) -> None:
        functions = lines("define void %f#() {; %e#:; OpFunctionCall void %f+; OpReturn; }")
        leaf = lines("define void %f#() {; %e:; OpReturn; }", 1, start=MANY)
        self.write("a.il", module("OpFunctionCall void %f0", after=functions + leaf))
        self.assert_refused("a.il", "nest more than 255 deep")

    def test_a_chain_of_pointers(self) -> None:
        choices = lines(f"%p+ = OpSelect {WORD} %c, %p#, %p; OpStore %p+, 1")
        self.write("a.il", module(f"%p0 = OpAccessChain {WORD} %data, 0, 1\n{choices}"))
        self.assertIn("tracing its pointers", self.restricted(1, VKSAN, "instrument", "a.il", "-o", "out"))

    def test_huge_modules(self) -> None:
        for title, make in HUGE.items():
            with self.subTest(title):
                self.write("a.il", make())
                self.restricted(0, VKSAN, "as", "a.il", "-o", "a.spv")
                for tool in (["dis"], ["opt"], ["instrument", "--checks", "all"]):
                    self.restricted(0, VKSAN, *tool, "a.spv", "-o", "out")


if __name__ == "__main__":
    if IS_SANITIZED:
        sys.exit(77)  # a sanitizer reserves far more address space
    unittest.main()
