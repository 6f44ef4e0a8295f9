"""The flock's tick against its size, beside the baseline's, as SVG."""

import math

from .markdown import ratio
from .results import FLOCKS, Results

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 70, 670, 20, 350
OURS, THEIRS, GRID, INK = "#1f6fb5", "#8a8a8a", "#e2e2e2", "#222222"


class Axis:
    """Logarithmic, over the whole powers of ten that hold its values."""

    def __init__(self, values: list[float], start: float, end: float) -> None:
        self.low = math.floor(math.log10(min(values, default=1)))
        self.high = max(math.ceil(math.log10(max(values, default=1))), self.low + 1)
        self.start, self.end = start, end

    def at(self, value: float) -> float:
        share = (math.log10(value) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def marks(self) -> list[float]:
        return [10.0**power for power in range(self.low, self.high + 1)]


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = INK) -> str:
    return f"<text x='{x:g}' y='{y:g}' text-anchor='{anchor}' fill='{colour}'>{words}</text>"


def line(points: list[tuple[float, float]], colour: str, width: int) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f"<polyline points='{path}' fill='none' stroke='{colour}' stroke-width='{width}'/>"


def curve(points: list[tuple[float, float]], colour: str) -> list[str]:
    dots = [f"<circle cx='{x}' cy='{y}' r='3.5' fill='{colour}'/>" for x, y in points]
    return [line(points, colour, 2), *dots]


def frame(across: Axis, up: Axis) -> list[str]:
    parts = []
    for agents in across.marks():
        x = across.at(agents)
        parts += [line([(x, TOP), (x, BOTTOM)], GRID, 1), text(x, BOTTOM + 18, f"{agents:,.0f}")]
    for tick in up.marks():
        y = up.at(tick)
        parts += [
            line([(LEFT, y), (RIGHT, y)], GRID, 1),
            text(LEFT - 10, y + 4, f"{tick:g}", "end"),
        ]
    parts.append(text((LEFT + RIGHT) / 2, BOTTOM + 40, "Agents"))
    turn = f"translate(20 {(TOP + BOTTOM) / 2}) rotate(-90)"
    return [*parts, f"<g transform='{turn}'>{text(0, 0, 'Tick, ms')}</g>"]


def legend() -> list[str]:
    parts = []
    keys = (("Baseline", THEIRS), ("Throng, with its speed over the baseline", OURS))
    for row, (name, colour) in enumerate(keys):
        y = TOP + 24 + 20 * row
        parts.append(line([(LEFT + 16, y), (LEFT + 40, y)], colour, 2))
        parts.append(text(LEFT + 48, y + 4, name, "start"))
    return parts


def draw_scaling(results: Results) -> str:
    fields = ("agents", "tick_ms", "baseline.tick_ms")
    runs = [[results.number(entry, field) for field in fields] for entry in FLOCKS]
    runs = [run for run in runs if all(value > 0 for value in run)]
    across = Axis([run[0] for run in runs], LEFT, RIGHT)
    up = Axis([tick for run in runs for tick in run[1:]], BOTTOM, TOP)
    parts = [f"<rect width='{WIDTH}' height='{HEIGHT}' fill='white'/>", *frame(across, up)]
    parts += curve([(across.at(agents), up.at(theirs)) for agents, _, theirs in runs], THEIRS)
    parts += curve([(across.at(agents), up.at(ours)) for agents, ours, _ in runs], OURS)
    for agents, ours, theirs in runs:
        below = up.at(min(ours, theirs)) + 16
        parts.append(text(across.at(agents) + 5, below, ratio(theirs, ours), "start", OURS))
    head = f"width='{WIDTH}' height='{HEIGHT}' font-family='sans-serif' font-size='12'"
    return "\n".join(
        [f"<svg xmlns='http://www.w3.org/2000/svg' {head}>", *parts, *legend(), "</svg>\n"]
    )
