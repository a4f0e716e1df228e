"""The help and the manual page are made from the tables of commands, settings and checks."""

import re
import unittest

from scratch import VKSAN, ScratchCase


class Help(ScratchCase):
    def test_each_command_is_explained(self) -> None:
        commands = re.findall(r"^  ([a-z]+)  ", self.call(0, VKSAN, "--help").stdout, re.MULTILINE)
        self.assertLessEqual({"run", "instrument", "report"}, set(commands))
        manual = self.call(0, VKSAN, "--man").stdout.replace("\\-", "-")
        for command in commands:
            text = self.call(0, VKSAN, command, "--help").stdout
            self.assertIn(f"vksan {command}", text)
            for option in set(re.findall(r"--[a-z-]+", text)) - {"--help"}:
                self.assertIn(option, manual)

    def test_run_lists_settings_and_checks(self) -> None:
        text = self.call(0, VKSAN, "run", "--help").stdout
        self.assertIn("--printf-buffer-size", text)
        self.assertIn("shared-race", text)


if __name__ == "__main__":
    unittest.main()
