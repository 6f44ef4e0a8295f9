"""The suite's results on one device."""

import json
import math
from pathlib import Path
from typing import Any

FLOCKS = (
    "flock --agents 10000",
    "flock --agents 64000",
    "flock --agents 250000",
    "flock",
    "flock --agents 4000000",
    "flock --agents 10000000",
)


class Results:
    def __init__(self) -> None:
        self.entries: dict[str, Any] = {}
        self.gaps: set[str] = set()  # what was asked for and is not there

    def __bool__(self) -> bool:
        return bool(self.entries)

    def find(self, entry: str, field: str) -> Any:
        """A dotted field of an entry, or None."""
        value = self.entries.get(entry, {"error": "it was not run"})
        if "error" in value:
            self.gaps.add(f"no result for '{entry}': {value['error']}")
            return None
        for name in field.split("."):
            if not isinstance(value, dict) or name not in value:
                self.gaps.add(f"'{entry}' has no field '{field}'")
                return None
            value = value[name]
        return value

    def number(self, entry: str, field: str) -> float:
        """NaN stands for a gap, so that it shows in whatever is worked out from it."""
        value = self.find(entry, field)
        return math.nan if value is None else float(value)

    def text(self, entry: str, field: str) -> str:
        return str(self.find(entry, field) or "–")

    def to_json(self) -> str:
        """An entry to a line."""
        lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in self.entries.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def load(paths: list[Path]) -> tuple[Results, Results]:
    """Sorts files into those from a GPU and those from a processor."""
    gpu, cpu = Results(), Results()
    for path in paths:
        try:
            suite = json.loads(path.read_text("utf-8"))
        except ValueError as error:
            raise ValueError(f"{path} is not JSON: {error}") from error
        if not isinstance(suite, dict) or not all(isinstance(e, dict) for e in suite.values()):
            raise ValueError(f"{path} is not a suite's result; run throng bench with no name")
        on_processor = any(entry.get("gpu") is False for entry in suite.values())
        entries = (cpu if on_processor else gpu).entries
        entries.update({k: v for k, v in suite.items() if "error" not in v or k not in entries})
    return gpu, cpu
