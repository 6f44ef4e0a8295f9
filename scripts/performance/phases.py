"""What each phase costs, and how far that is from the device's ceilings."""

from .markdown import figure, ms, ratio, table
from .results import Results

PHASES = "bin flock walk think act places routes fields particles commands fixtures events".split()
PROFILED = (
    "flock",
    "flock --agents 10000000",
    "crowd",
    "particles",
    "reef",
    "fence",
    "savanna",
    "anthill",
    "leafcutters",
    "bats",
    "city",
)
# Each phase in the plainest benchmark that gives it much to do.
SHOWCASES = (
    ("bin", "flock"),
    ("bin", "flock --agents 10000000"),
    ("flock", "flock"),
    ("flock", "flock --agents 10000000"),
    ("walk", "crowd"),
    ("think", "savanna"),
    ("act", "savanna"),
    ("places", "city-ticks --agents 1000000"),
    ("fields", "anthill"),
    ("particles", "particles"),
)


def costs(results: Results) -> str:
    works = {entry: results.find(entry, "work") or {} for entry in PROFILED}
    ran = [phase for phase in PHASES if any(phase in work for work in works.values())]
    rows = [
        [f"`{entry}`", *(figure(work[p]["mean_ms"], 2) if p in work else "" for p in ran)]
        for entry, work in works.items()
    ]
    return table(["`throng bench`", *(f"`{phase}`" for phase in ran)], rows)


def ceilings(results: Results) -> str:
    memory = results.number("ceilings", "bytes_per_second")
    arithmetic = results.number("ceilings", "operations_per_second")
    rows = [
        ["Memory", "Copies 1 GiB; reads and writes both count", figure(memory / 1e9, unit=" GB/s")],
        [
            "Arithmetic",
            "Float multiply-adds, each counted as one operation",
            figure(arithmetic / 1e12, unit=" trillion a second"),
        ],
        ["Launch", "Does nothing, and is waited for", ms(results.number("ceilings", "launch_ms"))],
    ]
    return table(["Ceiling", "Its kernel", "Measured"], rows)


def distance(results: Results, phase: str, entry: str) -> list[str]:
    def floor_ms(least: str, ceiling: str) -> float:
        work = results.number(entry, f"work.{phase}.{least}")
        return 1e3 * work / results.number("ceilings", ceiling)

    taken = results.number(entry, f"work.{phase}.mean_ms")
    memory = floor_ms("least_bytes", "bytes_per_second")
    arithmetic = floor_ms("least_operations", "operations_per_second")
    floors = [figure(taken, 2), figure(memory, 2), figure(arithmetic, 2) if arithmetic else ""]
    return [f"`{phase}`", f"`{entry}`", *floors, ratio(taken, max(memory, arithmetic), 2)]


def distances(results: Results) -> str:
    head = [
        "Phase",
        "`throng bench`",
        "Time",
        "Memory floor",
        "Arithmetic floor",
        "Over the higher",
    ]
    return table(head, (distance(results, phase, entry) for phase, entry in SHOWCASES))
