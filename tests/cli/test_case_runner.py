"""The case runner fails a run for each thing that it promises to notice."""

import unittest

from scratch import BUILD, ScratchCase

RUNNER = str(BUILD / "tests/run_cases")
COMMON = """shader comp
    layout(binding = 0) buffer Data { uint data[]; };
    void main() { data[gl_GlobalInvocationID.x] = 7; } // @store
    // @elsewhere
buffer data 16
binding 0 storage = data
run trial
"""


class Runner(ScratchCase):
    def play(self, status: int, *statements: str, **variables: str) -> str:
        self.write("trial.case", COMMON + "\n".join(statements) + "\n")
        return self.call(status, RUNNER, "trial.case", **variables).stdout

    def test_a_right_run_passes(self) -> None:
        self.assertIn("1 passed, 0 failed", self.play(0, "dispatch 5", "finding buffer-bounds @store offset=0x10"))

    def test_findings_must_match(self) -> None:
        self.assertIn("unexpected: ", self.play(1, "dispatch 5"))
        self.assertIn("missing (0 of 1", self.play(1, "dispatch 4", "finding buffer-bounds"))
        self.assertIn("missing (1 of 2", self.play(1, "dispatch 5", "finding buffer-bounds times=2"))
        for term in ("@elsewhere", "offset=12", "offset>16", "offset<16", "message~read", "!source", "index=0"):
            self.assertIn("missing (0 of 1", self.play(1, "dispatch 5", f"finding buffer-bounds {term}"), term)

    def test_memory_summary_and_printed_lines_must_match(self) -> None:
        self.assertIn("differs at byte 8", self.play(1, "dispatch 2", "expect data = 7 _ 7"))
        self.assertIn("summary does not match", self.play(1, "dispatch 1", "summary shaders.checked=2"))
        self.assertIn("never printed", self.play(1, "dispatch 1", "printed hello"))

    def test_results_are_compared_with_the_bare_driver(self) -> None:
        self.write("nothing.comp", "#version 450\nvoid main() {}\n")
        self.play(0, f"setting dump_dir '{self.folder}/shaders'", "dispatch 1")
        (dumped,) = (self.folder / "shaders").iterdir()
        (self.folder / self.compile("nothing.comp")).replace(dumped)
        output = self.play(1, f"setting replace_dir '{self.folder}/shaders'", "dispatch 1")
        self.assertIn('"data" differs from the bare run at byte 0', output)

    def test_a_validation_error_fails_unless_allowed(self) -> None:
        self.assertIn("Khronos validation objects", self.play(1, "binding 1 storage = data:32", "dispatch 1"))
        self.play(0, "allow VkDescriptorBufferInfo-range", "binding 1 storage = data:32", "dispatch 1")

    def test_mistakes_are_named_with_their_line(self) -> None:
        self.assertIn('trial.case:8: unknown statement "dispach"', self.play(1, "dispach 1"))
        self.assertIn('trial.case:8: dispatch does not take "repaet=2"', self.play(1, "dispatch 1 repaet=2"))
        self.assertIn("shaderInt46 is no Vulkan feature", self.play(1, "require shaderInt46"))

    def test_a_missing_feature_is_a_counted_skip(self) -> None:
        log = self.folder / "skipped.txt"
        self.assertIn("1 skipped", self.play(77, "require VK_KHR_video_queue|protectedMemory", VKSAN_SKIP_LOG=str(log)))
        self.assertEqual(log.read_text(), "trial: trial: needs VK_KHR_video_queue|protectedMemory\n")


if __name__ == "__main__":
    unittest.main()
