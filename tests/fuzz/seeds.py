"""Makes the fuzz targets' seeds from the project's tests. Usage: seeds.py BUILD_FOLDER OUTPUT_FOLDER"""

import hashlib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
LARGEST = 6000  # bytes; larger inputs run much more slowly, and add little


def strings_in(*names: str) -> Iterator[bytes]:
    """Adjacent string literals count as one."""
    for name in names:
        for run in re.findall(rb'(?:"(?:[^"\\\n]|\\.)*"\s*)+', (TESTS / name).read_bytes()):
            joined = b"".join(re.findall(rb'"((?:[^"\\\n]|\\.)*)"', run))
            yield joined.replace(rb"\n", b"\n").replace(rb"\"", b'"')


def output_of(*command: str | Path, stdin: bytes = b"") -> bytes:
    """Empty for an input that is refused."""
    return subprocess.run(command, input=stdin, capture_output=True, check=False).stdout


def assembly() -> Iterator[bytes]:
    for path in sorted(TESTS.glob("*/*.il")):
        first, *cases = re.split(rb"^;===.*", path.read_bytes(), flags=re.MULTILINE)
        yield first
        yield from (first + case.split(b";--- becomes")[0] for case in cases)


def reports(build: Path) -> Iterator[bytes]:
    for example in ("off_by_one", "freed_pointer", "histogram"):
        lines = output_of(build / "bin/vksan", "run", "--report-file", "/dev/stdout", build / "examples" / example)
        yield b"".join(line for line in lines.splitlines(keepends=True) if line.startswith(b"{"))


def main() -> None:
    build, output = Path(sys.argv[1]), Path(sys.argv[2])
    vksan = build / "bin/vksan"
    texts = list(assembly())
    compiled = [path.read_bytes() for path in sorted(build.glob("shader-cache/*.spv"))]
    modules = compiled + [output_of(vksan, "as", "-", stdin=text) for text in texts]
    seeds = {
        "instrument": modules,
        "passes": modules,
        "assembly": texts + [output_of(vksan, "dis", "-", stdin=module) for module in compiled[::16]],
        "printf": [text + bytes(13) for text in strings_in("unit/print_format.c", "cases/reports/printf.case")],
        "settings": list(strings_in("unit/settings.c")),
        "suppressions": list(strings_in("unit/reporter.c", "cli/test_report.py")),
        "report": list(reports(build)),
        "log": [bytes(128)],
    }
    for target, inputs in seeds.items():
        (output / target).mkdir(parents=True, exist_ok=True)
        for seed in inputs:
            if 0 < len(seed) <= LARGEST:
                (output / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    main()
