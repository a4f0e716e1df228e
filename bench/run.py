"""Measures the bare driver, Khronos GPU-AV and vksan side by side. docs/performance.md gives the method."""

import argparse
import fnmatch
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import spirv_tools
from instrumenting import instrumenting_table
from measuring import BUILD, NoResult, Result, Unsupported, Workload, list_workloads, measure
from tables import COSTS, Cost, Row, chart, cost_table, figure, judged, markdown

DOCS = Path(__file__).resolve().parent.parent / "docs"
MODES = ("bare", "gpuav", "gpuav-safe", "vksan")
INSTRUMENT = Workload("instrument", (), "`vksan instrument` on 125,000 instructions, with no driver")

# A workload that gives each check something to do.
CHECK_WORKLOADS = {
    "buffer-bounds": "stream",
    "descriptor-index": "bindless",
    "descriptor-unwritten": "bindless",
    "descriptor-destroyed": "bindless",
    "descriptor-type": "materials",
    "pointer-range": "pointer-gather-1k",
    "pointer-alignment": "pointer-gather-1k",
    "array-bounds": "arithmetic",
    "divide-by-zero": "arithmetic",
    "ray": "rays",
    "mesh": "meshlets",
    "indirect": "indirect-dispatches",
    "index-buffer": "indirect-draws",
    "vertex-fetch": "skinning",
    "image-bounds": "filter",
    "undefined-result": "arithmetic",
    "nan": "arithmetic",
    "shared-race": "tiled-product",
    "shared-uninitialized": "tiled-product",
    "nonuniform": "materials",
    "runaway-loop": "product",
}
ALL_CHECKS_WORKLOADS = ("tiled-product", "reduction")
ALL_CHECKS_TARGET = 5  # times the bare run time
GROWTH_TARGET = 2
SLOW_SECONDS = 10  # a process that takes longer is not repeated


class Session:
    """Keeps the least of each cost, and what went wrong."""

    def __init__(self, repeats: int, timeout: float) -> None:
        self.repeats, self.timeout = repeats, timeout
        self.results: dict[tuple[str, int, str], Result | None] = {}
        self.notes: list[str] = []
        self.has_failed = False

    def measure_once(self, workload: str, scale: int, mode: str) -> None:
        key = workload, scale, mode
        try:
            result = measure(workload, mode, scale, self.timeout)
            if (bare := self.results.get((workload, scale, "bare"))) and bare.digest != result.digest:
                raise NoResult("its results differ from the bare driver's")
        except NoResult as problem:
            self.results[key] = None
            self.notes.append(f"{workload} at size {scale} has no figure for {mode}: {problem}")
            self.has_failed |= not isinstance(problem, Unsupported) and not mode.startswith("gpuav")
            return
        if best := self.results.get(key):
            result.costs = {cost: min(value, best.costs[cost]) for cost, value in result.costs.items()}
        self.results[key] = result

    def costs(self, workload: str, scale: int, modes: Sequence[str]) -> dict[str, dict[str, float]]:
        """By mode. Modes take turns, so that a busy moment does not fall on one alone."""
        wanted = [mode for mode in modes if (workload, scale, mode) not in self.results]
        if wanted:
            print(f"measuring {workload} at size {scale}: {' '.join(wanted)}", file=sys.stderr)
        for _ in range(self.repeats):
            for mode in list(wanted):
                start = time.monotonic()
                self.measure_once(workload, scale, mode)
                if not self.results[workload, scale, mode] or time.monotonic() - start > SLOW_SECONDS:
                    wanted.remove(mode)
        return {mode: result.costs for mode in modes if (result := self.results[workload, scale, mode])}

    def is_on_gpu(self) -> bool:
        return any(result.timestamps for result in self.results.values() if result)

    def caption(self) -> str:
        result = next(filter(None, self.results.values()), None)
        clock = "timestamp queries for run time, else CPU time" if self.is_on_gpu() else "CPU time"
        return (f"{result.device}; cold shader cache; " if result else "") + f"{clock}; best of {self.repeats}"


def cost_rows(session: Session, cost: Cost, workloads: Sequence[Workload], args: argparse.Namespace) -> Iterator[Row]:
    for workload in workloads:
        for scale in args.sizes:
            for key in (key for key in cost.keys if key in workload.costs):
                if scale != args.sizes[0] and key in ("compile", "startup"):
                    continue  # which the size does not change
                label = workload.name + (f" x{scale}" if scale > 1 else "")
                label += f": {key}" if len(set(cost.keys) & set(workload.costs)) > 1 else ""
                costs = session.costs(workload.name, scale, args.modes)
                yield Row(label, {mode: values[key] for mode, values in costs.items()})


def ratio(costs: dict[str, float] | None, base: dict[str, float] | None, key: str) -> float | None:
    return costs[key] / base[key] if costs and base else None


def growth_table(session: Session, modes: Sequence[str]) -> str:
    modes = [mode for mode in modes if not mode.startswith("gpuav")]
    few, many = (session.costs(name, 1, modes) for name in ("few-objects", "many-objects"))
    body = [
        [label] + [judged(ratio(many.get(m), few.get(m), key), None if m == "bare" else GROWTH_TARGET) for m in modes]
        for key, label in (("create", "Creating a buffer"), ("update", "Writing a descriptor"), ("submit", "A submit"))
    ]
    title = f"Cost among 1,000,000 descriptors and 100,000 buffers over that among 100 (target {GROWTH_TARGET})"
    return markdown(title, ["Times", *modes], body)


def checks_table(session: Session, workloads: Sequence[Workload]) -> str:
    pairs = [*CHECK_WORKLOADS.items(), *(("all", workload) for workload in ALL_CHECKS_WORKLOADS)]
    body = []
    for check, workload in pairs:
        if any(workload == chosen.name for chosen in workloads):
            costs = session.costs(workload, 1, ("bare", f"vksan:{check}"))
            compiling, running = (ratio(costs.get(f"vksan:{check}"), costs.get("bare"), k) for k in ("compile", "run"))
            target = ALL_CHECKS_TARGET if check == "all" else None
            body.append([check, workload, figure(compiling), judged(running, target)])
    title = f"Each check alone, in times the bare cost (target for `all`: {ALL_CHECKS_TARGET} in run time)"
    return markdown(title, ["Check", "Workload", "Compile", "Run"], body)


def describe_machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu_info.read_text()) if cpu_info.exists() else None
    return f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores"


def update_docs(kind: str, text: str, svg: str) -> None:
    page, picture = DOCS / "performance.md", f"performance-{kind}.svg"
    marked = re.compile(rf"(?<=<!-- {kind} figures -->\n).*?(?=<!-- end of figures -->)", re.DOTALL)
    page.write_text(marked.sub(lambda _: f"![Overhead of vksan]({picture})\n\n{text}", page.read_text()))
    (DOCS / picture).write_text(svg)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("workloads", nargs="*", default=["*"], help="names or globs; by default all")
    parser.add_argument("--list", action="store_true", help="list the workloads")
    parser.add_argument(
        "--modes",
        type=lambda text: text.split(","),
        default=MODES,
        help=f"of {','.join(MODES)}, and vksan:CHECK+CHECK for other checks than the default",
    )
    parser.add_argument(
        "--sizes", type=lambda text: list(map(int, text.split(","))), default=[1], help="multiples of the usual: 1,10"
    )
    parser.add_argument("--repeats", type=int, default=3, help="processes to take the best of (3)")
    parser.add_argument("--timeout", type=float, default=120, help="seconds that one process may take (120)")
    parser.add_argument("--each-check", action="store_true", help="also measure each check alone")
    parser.add_argument("--update-docs", action="store_true", help="put the tables and chart in docs/performance.md")
    args = parser.parse_args()
    if unknown := [mode for mode in args.modes if mode not in MODES and not mode.startswith("vksan:")]:
        parser.error(f"unknown mode {unknown[0]}")
    if min(args.repeats, *args.sizes) < 1:
        parser.error("sizes and repeats start at 1")
    known = list_workloads() | {INSTRUMENT.name: INSTRUMENT}
    if unknown := [pattern for pattern in args.workloads if not fnmatch.filter([*known, spirv_tools.NAME], pattern)]:
        parser.error(f"no workload matches {unknown[0]}; see --list")
    args.spirv_tools = any(fnmatch.fnmatch(spirv_tools.NAME, pattern) for pattern in args.workloads)
    args.workloads = [w for name, w in known.items() if any(fnmatch.fnmatch(name, p) for p in args.workloads)]
    return args


def main() -> int:
    args = parse_arguments()
    workloads: list[Workload] = args.workloads
    if args.list:
        print("\n".join(f"{workload.name:21}{workload.description}" for workload in workloads))
        print(f"{spirv_tools.NAME:21}{spirv_tools.DESCRIPTION}" if args.spirv_tools else "")
        return 0

    session = Session(args.repeats, args.timeout)
    sections = [(cost, rows) for cost in COSTS if (rows := list(cost_rows(session, cost, workloads, args)))]
    parts = [cost_table(cost, rows, args.modes) for cost, rows in sections]
    if any(workload.name == "many-objects" for workload in workloads):
        parts.append(growth_table(session, args.modes))
    if INSTRUMENT in workloads:
        parts.append(instrumenting_table(args.repeats))
    if args.each_check:
        parts.append(checks_table(session, workloads))
    if args.spirv_tools:
        parts.append(spirv_tools.table(args.repeats))
    if session.notes:
        parts.append("".join(f"- {' '.join(note.split())}\n" for note in session.notes))
    text = "\n".join([f"{session.caption()}. {describe_machine()}.\n", *parts])
    svg = chart(sections, session.caption())

    print(text, end="")
    (BUILD / "bench" / "overhead.svg").write_text(svg)
    if args.update_docs:
        update_docs("gpu" if session.is_on_gpu() else "cpu", text, svg)
    return int(session.has_failed)


if __name__ == "__main__":
    sys.exit(main())
