"""A test case that runs vksan in a folder of its own."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["VKSAN_BUILD_DIR"])
VKSAN = str(BUILD / "bin/vksan")
APP = str(BUILD / "tests/sample_app")

FILL = """#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { uint data[]; };
void main() {
    data[gl_GlobalInvocationID.x] = 7;
}
"""


def configured(variable: str) -> str:
    match = re.search(rf"^{variable}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)
    assert match, variable
    return match[1]


IS_SANITIZED = configured("VKSAN_SANITIZE") not in ("", "coverage")


class ScratchCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="vksan caf\u00e9 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.environment["XDG_DATA_HOME"] = str(self.folder / "data")
        self.environment.setdefault("VK_DRIVER_FILES", configured("LAVAPIPE_MANIFEST"))

    def call(self, status: int, *command: str, stdin: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
        """Output that is not UTF-8 fails the test."""
        result = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment | variables,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        self.assertEqual(result.returncode, status, result.stdout[-2000:] + result.stderr[-2000:])
        return result

    def run_under(self, status: int, *arguments: str, **variables: str) -> str:
        """Gives the stderr of `vksan run`."""
        return self.call(status, VKSAN, "run", *arguments, **variables).stderr

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="surrogateescape"))
        return path

    def compile(self, source: str, *options: str) -> str:
        self.call(0, configured("GLSLANG"), "--quiet", "-V", *options, source, "-o", "shader.spv")
        return "shader.spv"

    def records(self, kind: str, name: str = "r.jsonl") -> list[dict[str, Any]]:
        lines = [json.loads(line) for line in (self.folder / name).read_text(encoding="utf-8").splitlines()]
        return [line for line in lines if line["type"] == kind]
