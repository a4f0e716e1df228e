"""Turns measurements into Markdown tables and a chart."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Cost:
    title: str
    keys: tuple[str, ...]
    target: float  # for vksan's overhead as a share of GPU-AV's
    mean_target: float | None = None
    unit: str = "ms"


COSTS = (
    Cost("Shader run time", ("run",), 0.5, 0.15),
    Cost("Pipeline creation", ("compile",), 0.5, 0.3),
    Cost("Recording", ("record",), 0.1),
    Cost("Buffers, descriptor updates, submits and start-up", ("create", "update", "submit", "startup"), 0.5, 0.25),
    Cost("Peak memory", ("memory",), 0.25, unit="MB"),
)
NOISE = 0.05  # an overhead below this part of the bare cost cannot be told from none
LEAST_SHARE = 0.01  # what a smaller share counts as in a mean, which zero would swamp
MODE_TITLES = {"bare": "Bare", "gpuav": "GPU-AV", "gpuav-safe": "GPU-AV, safe"}


@dataclass
class Row:
    label: str
    values: dict[str, float]  # by mode

    def share(self, peer: str = "gpuav") -> float | None:
        """None when a figure is missing or neither tool has an overhead to speak of."""
        if not {"bare", peer, "vksan"} <= self.values.keys():
            return None
        bare = self.values["bare"]
        ours, theirs = self.values["vksan"] - bare, self.values[peer] - bare
        return None if max(ours, theirs) < NOISE * bare else max(ours, 0) / max(theirs, NOISE * bare)


def mean_share(rows: Iterable[Row], peer: str = "gpuav") -> float | None:
    logs = [math.log(max(share, LEAST_SHARE)) for row in rows if (share := row.share(peer)) is not None]
    return math.exp(sum(logs) / len(logs)) if logs else None


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def judged(value: float | None, target: float | None) -> str:
    return figure(value) + (" **missed**" if value is not None and target is not None and value > target else "")


def markdown(title: str, head: Sequence[str], body: Sequence[Sequence[str]]) -> str:
    widths = [max(4, *map(len, column)) for column in zip(head, *body, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]

    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join([cells[0].ljust(widths[0]), *map(str.rjust, cells[1:], widths[1:])]) + " |\n"

    return f"### {title}\n\n" + "".join(map(line, (head, rule, *body)))


def cost_table(cost: Cost, rows: Sequence[Row], modes: Sequence[str]) -> str:
    peers = [mode for mode in modes if mode.startswith("gpuav") and {"bare", "vksan"} <= set(modes)]
    head = [cost.unit, *(MODE_TITLES.get(mode, mode) for mode in modes)]
    head += ["Share" if peer == "gpuav" else "Share of safe" for peer in peers]
    body = [
        [row.label, *(figure(row.values.get(mode)) for mode in modes)]
        + [judged(row.share(peer), cost.target if peer == "gpuav" else None) for peer in peers]
        for row in rows
    ]
    if peers and len(rows) > 1:
        means = [judged(mean_share(rows, peer), cost.mean_target if peer == "gpuav" else None) for peer in peers]
        body.append(["Geometric mean", *[""] * len(modes), *means])
    mean_target = f", {cost.mean_target} on average" if cost.mean_target else ""
    return markdown(f"{cost.title} (target {cost.target}{mean_target})", head, body)


def chart(sections: Sequence[tuple[Cost, Sequence[Row]]], caption: str) -> str:
    """A bar for each share, against a track that stands for GPU-AV's overhead."""
    left, track, pitch = 230, 400, 17
    y = 22
    parts = [f'<text x="12" y="{y}" font-size="14" font-weight="bold">Overhead of vksan as a share of GPU-AV\'s</text>']
    parts.append(f'<text x="12" y="{(y := y + pitch)}" fill="#555">{escape(caption)}</text>')
    for cost, rows in sections:
        shares = [(row.label, share) for row in rows if (share := row.share()) is not None]
        if not shares:
            continue
        parts.append(f'<text x="12" y="{(y := y + 2 * pitch)}" font-weight="bold">{escape(cost.title)}</text>')
        top = y + 4
        for label, share in shares:
            y += pitch
            color = "#2b6cb0" if share <= cost.target else "#c05621"
            parts += [
                f'<text x="{left - 8}" y="{y}" text-anchor="end">{escape(label)}</text>',
                f'<rect x="{left}" y="{y - 10}" width="{track}" height="12" fill="#e4e7eb"/>',
                f'<rect x="{left}" y="{y - 10}" width="{track * min(share, 1):.1f}" height="12" fill="{color}"/>',
                f'<text x="{left + track + 8}" y="{y}">{figure(share)}</text>',
            ]
        x = left + track * cost.target
        parts.append(f'<path d="M{x} {top}V{y + 5}" stroke="#222" stroke-dasharray="3 2"/>')
        parts.append(f'<text x="{x}" y="{y + pitch}" text-anchor="middle" fill="#555">target</text>')
    size = f'width="{left + track + 60}" height="{y + 2 * pitch}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
