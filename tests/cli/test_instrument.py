"""vksan instrument: its options, and modules that no driver here can run."""

import unittest

from scratch import SOURCE, VKSAN, ScratchCase

SHADERS = SOURCE / "tests/shaders"
SAMPLE = str(SHADERS / "features.il")


class Instrumenting(ScratchCase):
    def counts(self, *arguments: str) -> str:
        """The result must be valid, and is left in out.spv."""
        counts = self.call(0, VKSAN, "instrument", *arguments, "-o", "out.spv").stderr
        self.call(0, VKSAN, "validate", "--target-env", "spv1.6", "out.spv")
        return counts

    def result(self) -> str:
        return self.call(0, VKSAN, "dis", "out.spv").stdout

    def test_choosing_an_entry_point(self) -> None:
        self.assertIn("--stage compute --entry main", self.call(2, VKSAN, "instrument", SAMPLE).stderr)
        self.counts("--stage", "fs", "--entry", "main", SAMPLE)
        self.assertRegex(self.result(), 'OpEntryPoint Fragment, %\\w+, "main"')
        self.assertEqual(self.result().count("OpEntryPoint"), 1)

    def test_constants_take_their_types(self) -> None:
        self.counts("--stage=cs", "--spec", "1=3", "--spec", "2=false", "--spec", "3=0x10", SAMPLE)
        for text in ("f32 SpecId(1) 3.0", "OpSpecConstantFalse bool SpecId(2)", "u32 SpecId(3) 16"):
            self.assertIn(text, self.result())
        causes = {"3=1.5": "not an integer", "3=4294967296": "3=4294967296", "2=7": "true or false"}
        for value, cause in (causes | {"9=1": "no constant with that id", "width": "ID=VALUE"}).items():
            self.assertIn(cause, self.call(2, VKSAN, "instrument", "--stage=cs", "--spec", value, SAMPLE).stderr)

    def test_decorations_that_groups_repeat(self) -> None:
        self.assertIn("1 checked", self.counts(str(SHADERS / "groups.il")))
        self.assertEqual(self.result().count("Binding(3)"), 1)

    def test_a_printf_that_nothing_reaches(self) -> None:
        self.counts(str(SHADERS / "dead_printf.il"))
        self.assertNotIn("DebugPrintf", self.result())

    def test_malformed_modules_do_not_crash(self) -> None:
        instrument = VKSAN, "instrument", "--checks", "all", "-o", "out.spv"
        self.call(0, *instrument, str(SHADERS / "integer_dot.il"))
        self.assertIn("has no parts", self.call(1, *instrument, str(SHADERS / "indexed_scalar.il")).stderr)

    def test_a_buffer_from_a_heap(self) -> None:
        shader = self.compile(str(SHADERS / "heap.comp"), "--target-env", "vulkan1.3")
        self.assertIn("accesses: 1 checked", self.counts(shader))
        self.assertIn("OpArrayLength", self.result())

    def test_tensor_layouts(self) -> None:
        shader = self.compile(str(SHADERS / "tensor.comp"), "--target-env", "vulkan1.3")
        self.assertRegex(self.counts("--checks", "all", shader), r"accesses: 2 checked, \d+ proved safe\n")

    def test_tile_images(self) -> None:
        shader = self.compile(str(SHADERS / "tile.comp"), "--target-env", "vulkan1.3")
        self.assertIn("2 unchecked: a pointer or descriptor cannot be traced", self.counts("--checks", "all", shader))


if __name__ == "__main__":
    unittest.main()
