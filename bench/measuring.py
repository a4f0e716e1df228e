"""Runs one workload in one mode, and makes sure that the tool under test really did its job."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(os.environ.get("VKSAN_BUILD_DIR", Path(__file__).resolve().parent.parent / "build"))
PROGRAM = BUILD / "bench" / "workload"
SKIPPED = 77
PRINTF_LINES = 100_000
PRINTF_FIRST_USES = 200


@dataclass(frozen=True)
class Workload:
    name: str
    costs: tuple[str, ...]
    description: str


@dataclass
class Result:
    device: str
    timestamps: bool
    digest: str
    costs: dict[str, float]  # milliseconds, and megabytes for "memory"


class NoResult(Exception):
    """The mode did not run the workload properly."""


class Unsupported(NoResult):
    """The device cannot run the workload."""


def list_workloads() -> dict[str, Workload]:
    rows = (line.split("\t") for line in subprocess.check_output([PROGRAM], text=True).splitlines())
    return {name: Workload(name, tuple(costs.split()), description) for name, costs, description in rows}


def peer_settings(mode: str, workload: str, log: Path) -> dict[str, str]:
    """GPU-AV alone, with the layer's host-side validation off."""
    settings = dict.fromkeys(("VALIDATE_CORE", "STATELESS_PARAM", "OBJECT_LIFETIME", "THREAD_SAFETY"), "0")
    settings |= {"GPUAV_ENABLE": "1", "GPUAV_SAFE_MODE": str(int(mode == "gpuav-safe")), "LOG_FILENAME": str(log)}
    if workload == "printf":
        settings |= {"PRINTF_ENABLE": "1", "PRINTF_TO_STDOUT": "0", "PRINTF_BUFFER_SIZE": str(64 * PRINTF_LINES)}
    return {f"VK_LAYER_{key}": value for key, value in settings.items()}


def vksan_settings(mode: str, workload: str, log: Path, report: Path) -> dict[str, str]:
    settings = {"VK_VKSAN_LOG_FILE": str(log)}
    if workload != "printf":  # which is measured writing each line once, as the peer does
        settings["VK_VKSAN_REPORT_FILE"] = str(report)
    if ":" in mode:
        settings["VK_VKSAN_CHECKS"] = mode.partition(":")[2].replace("+", ",")
    return settings


def verify_printed(log: str, scale: int) -> None:
    if (lines := log.count(" has speed ")) != PRINTF_LINES * scale + PRINTF_FIRST_USES:
        raise NoResult(f"printed {lines} lines")


def verify_peer(workload: str, log: str) -> None:
    if ("Validation Error" in log) != (workload == "flood"):
        raise NoResult(log.partition("Validation Error")[2][:300] or "it missed the fault")


def verify_vksan(mode: str, workload: str, report: Path) -> None:
    records: list[dict[str, Any]] = [json.loads(line) for line in report.read_text().splitlines()]
    found = [record["check"] for record in records if record["type"] == "finding"]
    summary = next((record for record in reversed(records) if record["type"] == "summary"), None)
    if summary is None:
        raise NoResult("there is no summary")
    if found != (["buffer-bounds"] if workload == "flood" and "buffer-bounds" in summary["checks"] else []):
        raise NoResult(f"it found {found}")
    if any(summary[group]["unchecked"] for group in ("shaders", "accesses", "commands", "arguments")):
        raise NoResult(f"it left work unchecked: {json.dumps(summary)}")
    if mode == "vksan" and not summary["accesses"]["checked"]:
        raise NoResult("it checked no access")


def measure(workload: str, mode: str, scale: int, timeout: float) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        log, report = Path(folder, "log"), Path(folder, "report")
        log.touch()
        report.touch()
        environment = {"LP_NUM_THREADS": "0"} | dict(os.environ)
        environment |= {"MESA_SHADER_CACHE_DISABLE": "true", "__GL_SHADER_DISK_CACHE": "0", "XDG_DATA_HOME": folder}
        command = [str(PROGRAM), workload, str(scale)]
        if mode.startswith("gpuav"):
            command.append("VK_LAYER_KHRONOS_validation")
            environment |= peer_settings(mode, workload, log)
        elif mode != "bare":
            command.append("VK_LAYER_VKSAN_sanitizer")
            environment |= vksan_settings(mode, workload, log, report)
        try:
            done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, timeout=timeout)
        except subprocess.TimeoutExpired:
            raise NoResult(f"it took more than {timeout:g} s") from None
        if done.returncode == SKIPPED:
            raise Unsupported(done.stderr.strip())
        if done.returncode:
            raise NoResult(f"it ended with status {done.returncode} {done.stderr[-600:]}".strip())

        if mode != "bare" and workload == "printf":
            verify_printed(log.read_text(errors="replace"), scale)
        elif mode.startswith("gpuav"):
            verify_peer(workload, log.read_text(errors="replace"))
        elif mode != "bare":
            verify_vksan(mode, workload, report)
        return Result(**json.loads(done.stdout.splitlines()[-1]))
