"""Each example shows its bug as docs/examples.md says, and is clean once fixed."""

import re
import subprocess
import unittest

from scratch import BUILD, SOURCE, VKSAN, ScratchCase


def without_particulars(text: str) -> str:
    """Addresses change with each run, and shader hashes with the compiler."""
    return re.sub(r"0x[0-9a-f]+|\b[0-9a-f]{16}\b", "...", text)


class Examples(ScratchCase):
    def check(self, name: str, status: int, buggy_output: str, fixed_output: str) -> str:
        """Gives the stderr of the fixed program."""
        program = str(BUILD / "examples" / name)
        probe = subprocess.run([program, "--fixed"], env=self.environment, capture_output=True, text=True)
        if " lacks " in probe.stderr:
            self.skipTest(probe.stderr)
        buggy = self.call(status, VKSAN, "run", "--", program)
        self.assertEqual(buggy.stdout, buggy_output)
        findings = buggy.stderr.partition("vksan:")[0].strip()
        self.assertRegex(findings, "^(error|info): ")
        shown = (SOURCE / "docs/examples.md").read_text().replace("\n    ", "\n")
        self.assertIn(without_particulars(findings), without_particulars(shown))

        fixed = self.call(0, VKSAN, "run", "--", program, "--fixed")
        self.assertEqual(fixed.stdout, fixed_output)
        return fixed.stderr

    def test_off_by_one(self) -> None:
        unharmed = "moved 1008 particles; the score is 42\n"
        self.check("off_by_one", 1, unharmed, unharmed)

    def test_stale_slot(self) -> None:
        self.check("stale_slot", 1, "the bricks have red 1 and 0\n", "the bricks have red 1 and 1\n")

    def test_freed_pointer(self) -> None:
        self.check("freed_pointer", 1, "the weights sum to 0\n", "the weights sum to 50\n")

    def test_histogram(self) -> None:
        self.check("histogram", 1, "counted 15 of 16 pixels\n", "counted 16 of 16 pixels\n")

    def test_culling(self) -> None:
        drawn = "16 of 64 objects are in view, and light {} pixels\n"
        self.assertIn("no errors", self.check("culling", 1, drawn.format(960), drawn.format(988)))

    def test_padding(self) -> None:
        self.assertIn("light 1 has colour 0.2, 0.4, 0.6\n", self.check("padding", 0, "", ""))


if __name__ == "__main__":
    unittest.main()
