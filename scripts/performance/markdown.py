"""Figures and tables as the manual writes them."""

import math
from collections.abc import Iterable, Sequence

GAP = "–"


def figure(value: float, digits: int = 3, unit: str = "", decimals: int = 3) -> str:
    """To that many significant digits, with no more than that many decimals."""
    if math.isnan(value):
        return GAP
    magnitude = math.floor(math.log10(float(f"{value:.{digits}g}"))) if value > 0 else digits
    return f"{value:,.{min(max(digits - 1 - magnitude, 0), decimals)}f}{unit}"


def ms(value: float) -> str:
    return figure(value, unit=" ms")


def count(value: float) -> str:
    return GAP if math.isnan(value) else f"{value:,.0f}"


def ratio(over: float, under: float, digits: int = 3) -> str:
    return figure(over / under, digits, "×", decimals=2) if under else GAP


def percent(share: float, decimals: int = 0) -> str:
    return GAP if math.isnan(share) else f"{share:.{decimals}%}"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in (head, *rows)]
    lines.insert(1, "|" + "---|" * len(head))
    return "\n".join(line.replace("|  |", "| |") for line in lines)
