"""vksan dis, as, opt, validate and reflect, the library's examples, and swapping a shader in a running program."""

import array
import json
import re
import unittest

from scratch import APP, BUILD, IS_SANITIZED, SOURCE, VKSAN, ScratchCase, configured

SAMPLE = str(SOURCE / "tests/shaders/features.il")
FLOW = str(SOURCE / "tests/shaders/flow.comp")
PASSES = sorted((SOURCE / "tests/passes").glob("*.il"))


class ToolCase(ScratchCase):
    def vksan(self, *arguments: str, stdin: str = "") -> str:
        return self.call(0, VKSAN, *arguments, stdin=stdin).stdout

    def refusal(self, status: int, *arguments: str, stdin: str = "") -> str:
        return self.call(status, VKSAN, *arguments, stdin=stdin).stderr

    def bytes_of(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()


class Text(ToolCase):
    def test_round_trips(self) -> None:
        for debug in ("-g0", "-g", "-gVS"):
            shader = self.compile(FLOW, debug)
            self.vksan("as", "-", "-o", "raw.spv", stdin=self.vksan("dis", "-r", shader))
            self.assertEqual(self.bytes_of("raw.spv"), self.bytes_of(shader))
            text = self.vksan("dis", shader)
            self.vksan("validate", "-", stdin=text)
            self.assertEqual(self.vksan("dis", "-", stdin=text), text)

    def test_khronos_syntax(self) -> None:
        self.write("a.spvasm", self.vksan("dis", "--khronos", SAMPLE))
        self.call(0, configured("SPIRV_AS"), "--target-env", "spv1.5", "a.spvasm", "-o", "a.spv")
        self.assertIn("%doubled = OpIEqual bool %mode, 1\n", self.vksan("dis", "a.spv"))

    def test_damaged_files(self) -> None:
        good = self.bytes_of(self.compile(FLOW))
        swapped = array.array("I", good)
        swapped.byteswap()
        (self.folder / "swapped.spv").write_bytes(swapped.tobytes())
        self.assertEqual(self.vksan("dis", "swapped.spv"), self.vksan("dis", "shader.spv"))
        self.assertEqual(self.vksan("reflect", "swapped.spv"), self.vksan("reflect", "shader.spv"))
        causes = {b"": "is empty", good[:-2]: "cut short", good[:-4]: "cut short", b"\x7fELF\0": "not SPIR-V"}
        for contents, cause in (causes | {b"#version 450\n": "not SPIR-V"}).items():
            (self.folder / "bad.spv").write_bytes(contents)
            for command in ("dis", "as", "opt", "validate", "reflect"):
                self.assertIn(cause, self.refusal(1, command, "bad.spv", "-o", "out"))
        self.assertFalse((self.folder / "out").exists())
        (self.folder / "wide.il").write_text("OpNop", encoding="utf-16")
        self.assertIn("UTF-16", self.refusal(1, "as", "wide.il"))
        self.write("a.il", "\nOpCapability Shadow\n")
        self.assertIn("a.il:2:14: error", self.refusal(1, "as", "a.il"))

    def test_entry_points(self) -> None:
        for stage in ("cs", "COMPUTE", "Comp"):
            text = self.vksan("dis", "--stage", stage, SAMPLE)
            self.assertIn("scale(", text)
            self.assertNotRegex(text, "%shade|%texture|%image")
            self.vksan("validate", "-", stdin=text)
        self.assertNotRegex(self.vksan("dis", "-r", "--stage=fs", "--entry=main", SAMPLE), "SpecId|OpSwitch")
        self.assertIn(
            "\n  --stage fragment --entry main\n  --stage fragment --entry 'it'\\''s idle'\n",
            self.refusal(2, "dis", "--stage", "fs", SAMPLE),
        )
        self.assertIn("--stage compute --entry main", self.refusal(2, "dis", "--stage", "Closest_Hit", SAMPLE))
        self.assertIn("closest-hit rchit", self.refusal(2, "dis", "--stage", "verts", SAMPLE))


def renumbered(text: str) -> str:
    numbers: dict[str, int] = {}
    return re.sub(r"%\d+", lambda match: f"%{numbers.setdefault(match[0], len(numbers) + 1)}", text)


class Optimiser(ToolCase):
    def test_before_and_after(self) -> None:
        """Each file is named for its pass. A case with no second half must stay as it is."""
        self.assertEqual(len(PASSES), 8)
        for file in PASSES:
            for case in file.read_text().split(";=== ")[1:]:
                title, _, halves = case.partition("\n")
                before, _, after = halves.partition(";--- becomes\n")
                with self.subTest(f"{file.stem}: {title}"):
                    self.vksan("opt", "--passes", file.stem, "-", "-o", "out.spv", stdin=before)
                    self.vksan("validate", "--target-env", "spv1.6", "out.spv")
                    expected = self.vksan("dis", "-", stdin=after or before)
                    self.assertEqual(renumbered(self.vksan("dis", "out.spv")), renumbered(expected))

    def test_lines_survive_every_pass_and_recipe(self) -> None:
        choices = [f"--passes={file.stem}" for file in PASSES] + [
            "--passes=all",
            "--legalize",
            "--performance",
            "--size",
        ]
        with open(FLOW) as source:
            line = len(source.readlines()) - 1
        for debug, mark in (("-g", rf"OpLine %\d+, {line},"), ("-gVS", rf"DebugLine void %\d+, {line},")):
            shader = self.compile(FLOW, debug)
            for choice in choices:
                with self.subTest(f"{debug} {choice}"):
                    self.vksan("opt", choice, shader, "-o", "out.spv")
                    self.vksan("validate", "out.spv")
                    self.assertRegex(self.vksan("dis", "out.spv"), mark)

    def test_locals_keep_their_debug_values(self) -> None:
        text = self.vksan("dis", "-O", self.compile(FLOW, "-gVS"))
        self.assertNotIn("%total = OpVariable", text)
        self.assertIn("debug.DebugValue", text)

    def test_a_fixed_point_is_reached(self) -> None:
        self.vksan("as", "-O", self.compile(FLOW), "-o", "once.spv")
        self.vksan("opt", "once.spv", "-o", "twice.spv")
        self.assertEqual(self.bytes_of("once.spv"), self.bytes_of("twice.spv"))
        self.assertLess(len(self.bytes_of("once.spv")), len(self.bytes_of("shader.spv")) * 0.7)

    def test_usage(self) -> None:
        self.assertIn("simplify-flow", self.refusal(2, "opt", "--passes", "peephole,faster", SAMPLE))
        self.refusal(2, "opt", "--size", "--performance", SAMPLE)


class Validator(ToolCase):
    def test_the_environment_comes_from_the_module(self) -> None:
        self.write("a.frag", "#version 450\nlayout(location = 0) uniform float x;\nvoid main() { gl_FragDepth = x; }")
        self.call(0, configured("GLSLANG"), "--quiet", "-G", "a.frag", "-o", "gl.spv")
        self.vksan("validate", "gl.spv")
        self.assertIn("not valid for vulkan1.0", self.refusal(1, "validate", "--target-env", "Vulkan1.0", "gl.spv"))
        kernel = (
            'OpCapability Kernel\nOpCapability Addresses\nOpMemoryModel Physical32 OpenCL\nOpEntryPoint Kernel %k "k"\n'
        )
        self.vksan("validate", "--stage", "cl", "-", stdin=kernel + "define void %k() {\n%1: OpReturn\n}")
        self.assertIn("opencl", self.refusal(1, "validate", "-", stdin=kernel + "define s32 %k() {\n%1: OpReturn\n}"))
        self.assertIn("vulkan1.3", self.refusal(2, "validate", "--target-env", "vulkan1.33", SAMPLE))

    def test_block_layouts(self) -> None:
        self.write(
            "a.comp",
            "#version 450\n#extension GL_EXT_scalar_block_layout : require\n"
            "layout(scalar, binding = 0) buffer B { vec3 v[]; };\nvoid main() { v[0].x = 1; }",
        )
        shader = self.compile("a.comp")
        self.assertIn("stride 12", self.refusal(1, "validate", shader))
        self.vksan("validate", "--scalar-block-layout", shader)
        self.assertIn("v: <3 x f32>[], offset 0, array stride 12", self.vksan("reflect", shader))


class Reflection(ToolCase):
    def test_json(self) -> None:
        view = json.loads(self.vksan("reflect", "--json", SAMPLE))
        compute, fragment, _ = view["entry_points"]
        self.assertEqual(compute["workgroup_size"], [8, 2, 1])
        self.assertEqual(compute["inputs"], [{"name": "id", "type": "<3 x u32>", "built_in": "GlobalInvocationId"}])
        self.assertEqual(fragment["outputs"], [{"name": "color", "type": "<4 x f32>", "location": 0}])
        self.assertEqual(
            [(binding["set"], binding["binding"], binding["descriptor_type"]) for binding in view["bindings"]],
            [(0, 5, "combined_image_sampler"), (1, 2, "storage_buffer")],
        )
        matrix = {"type": "matrix<3 x <4 x f32>>", "offset": 0, "matrix_stride": 16, "row_major": True, "size": 60}
        self.assertEqual(
            view["bindings"][1]["members"],
            [{"name": "transform", **matrix}, {"name": "values", "type": "f32[]", "offset": 64, "array_stride": 4}],
        )
        self.assertEqual(view["push_constants"][0]["size"], 16)
        defaults = [(constant["id"], constant["default"]) for constant in view["specialization_constants"]]
        self.assertEqual(defaults, [(1, 0.1), (2, True), (3, 8)])

    def test_text_of_one_entry_point(self) -> None:
        text = self.vksan("reflect", "--stage", "cs", SAMPLE)
        self.assertIn("main: compute, workgroup size [8, 2, 1]", text)
        self.assertIn("gain: f32, id 1, default 0.1\n", text)
        self.assertNotIn("texture", text)

    def test_an_invalid_module_is_refused(self) -> None:
        self.assertIn("not valid", self.refusal(1, "reflect", "-", stdin="define f32 %f() {\n%1: OpReturn\n}"))


class Swapping(ToolCase):
    def test_the_walk_through(self) -> None:
        self.run_under(1, "--dump-dir", "shaders", "--report-file", "r.jsonl", APP, "overrun")
        stem = f"shaders/{self.records('finding')[0]['shader']['hash']}"
        text = self.vksan("dis", f"{stem}.spv")
        self.write(f"{stem}.il", text)
        self.assertIn("buffer-bounds", self.run_under(1, "--replace-dir", "shaders", APP, "overrun"))

        access = r"(  %\d+ = OpAccessChain .* 0, )(%\d+)\n"
        self.write(f"{stem}.il", re.sub(access, r"  %index = glsl.UMin u32 \2, 3\n\1%index\n", text))
        self.vksan("validate", f"{stem}.il")
        self.assertIn("is replaced by", self.run_under(0, "--replace-dir", "shaders", APP, "overrun"))


class Examples(ToolCase):
    def test_against_the_installed_package(self) -> None:
        cmake, prefix = configured("CMAKE_COMMAND"), self.folder / "prefix"
        self.call(0, cmake, "--install", str(BUILD), "--prefix", str(prefix))
        options = [
            f"-D{name}={configured(name)}" for name in ("CMAKE_MAKE_PROGRAM", "CMAKE_C_COMPILER", "CMAKE_C_FLAGS")
        ]
        options += [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DSPIRV_HEADERS_DIR={configured('SPIRV_HEADERS_DIR')}"]
        if IS_SANITIZED:
            options += [f"-DCMAKE_EXE_LINKER_FLAGS=-fsanitize={configured('VKSAN_SANITIZE')}"]
        self.call(
            0, cmake, "-S", str(SOURCE / "examples/spirv"), "-B", "out", "-G", configured("CMAKE_GENERATOR"), *options
        )
        self.call(0, cmake, "--build", "out")

        self.write(
            "a.frag",
            "#version 310 es\nprecision mediump float;\nlayout(location = 0) in float a;\n"
            "layout(location = 0) out float b;\nlayout(binding = 0) uniform U { float c; };\n"
            "void main() { b = -(-a) * -c; }",
        )
        self.assertEqual(self.vksan("dis", self.compile("a.frag")).count("OpFNegate"), 3)
        self.call(0, "out/double_negation", "shader.spv", "b.spv")
        self.assertIn("RelaxedPrecision", self.vksan("dis", "b.spv"))
        self.call(0, "out/strip_precision", "b.spv", "c.il")
        self.call(0, str(prefix / "bin/vksan"), "validate", "c.il")
        self.assertEqual(self.bytes_of("c.il").count(b"OpFNegate"), 1)
        self.assertNotIn(b"RelaxedPrecision", self.bytes_of("c.il"))
        self.assertIn("cannot read", self.call(1, "out/strip_precision", "none.spv", "c.spv").stderr)


if __name__ == "__main__":
    unittest.main()
