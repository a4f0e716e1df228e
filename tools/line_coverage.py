#!/usr/bin/env python3
"""Sums gcov's counts by folder, and lists the lines that never ran. Usage: line_coverage.py BUILD_FOLDER"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("base", "spirv", "instrument", "report", "layer", "cli")


def lines_by_file(build: Path) -> dict[Path, dict[int, bool]]:
    """Whether each line ran, in any of the objects that it is compiled into."""
    files: dict[Path, dict[int, bool]] = defaultdict(dict)
    notes = [path for folder in FOLDERS for path in (build / folder).rglob("*.gcno")] + [*build.glob("tests/**/*.gcda")]
    reports = subprocess.run(
        ["gcov", "--json-format", "--stdout", *notes], capture_output=True, text=True, check=True
    ).stdout
    for report in reports.splitlines():
        for file in json.loads(report)["files"]:
            lines = files[Path(file["file"])]
            for line in file["lines"]:
                lines[line["line_number"]] = lines.get(line["line_number"], False) or line["count"] > 0
    return files


def main() -> None:
    build = Path(sys.argv[1])
    files = lines_by_file(build)
    missed = []
    for folder in FOLDERS:
        own = {path: lines for path, lines in sorted(files.items()) if path.is_relative_to(ROOT / folder)}
        runs = [has_run for lines in own.values() for has_run in lines.values()]
        print(f"{folder + '/':12}{sum(runs) / len(runs):6.1%} of {len(runs):,} lines")
        for path, lines in own.items():
            missed += [f"{path.relative_to(ROOT)}:{number}\n" for number in sorted(lines) if not lines[number]]
    (build / "missed.txt").write_text("".join(missed))
    print(f"{build / 'missed.txt'} lists the lines that never ran")


if __name__ == "__main__":
    main()
