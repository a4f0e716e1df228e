"""Finds the build's programs, and times them as whole processes."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from measuring import BUILD

VKSAN = str(BUILD / "bin/vksan")


def program(variable: str) -> Path:
    (path,) = re.findall(rf"^{variable}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)
    return Path(path)


def cpu_milliseconds(command: list[str]) -> float:
    discard_summary = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=discard_summary), 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return (usage.ru_utime + usage.ru_stime) * 1000


def best_times(commands: Sequence[list[str]], runs: int) -> list[float]:
    """The commands take turns, so that a slow spell of the machine falls on all of them."""
    turns = [[cpu_milliseconds(command) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*turns, strict=True)]
