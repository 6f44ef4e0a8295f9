"""Three bony fishes and a shark. Measurements are thousandths of the length, from the nose."""

import math
from functools import partial
from typing import NamedTuple

from .mesh import Mesh, Ring, fan, paired, spot, stained, tube
from .model import Clip, Model
from .rig import Pose, skeleton
from .space import AHEAD, LEFT, Vec, roll, spline, wave, yaw

# Where the trunk is measured, as shares of its length, and where among those its rings lie.
STATIONS = (0, 0.05, 0.16, 0.34, 0.54, 0.73, 0.89, 1)
RINGS = (0, 0.4, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7)
SPINE = {"head": 200, "trunk": 360, "waist": 510, "stem": 650, "tail": 790, "tip": 900}

# Along, up and out. A fin is a fan round its first corner.
Fin = tuple[tuple[int, int, int], ...]


class Plan(NamedTuple):
    metres: float
    trunk: int
    back: tuple[int, ...]
    belly: tuple[int, ...]
    flank: tuple[int, ...]
    eye: tuple[int, int, int]  # along, up and radius
    fins: tuple[Fin, ...]
    pectoral: Fin
    colors: tuple[int, int, int]  # back, belly and fins
    sweep: int  # of the tail, to each side
    paddling: int  # of the pectoral fins, in degrees
    beat: float  # seconds


# fmt: off
FISH = Plan(
    0.45, 800,
    back=(0, 48, 105, 145, 138, 98, 48, 34),
    belly=(0, 36, 82, 122, 122, 88, 42, 32),
    flank=(0, 26, 52, 68, 62, 42, 20, 6),
    eye=(92, 26, 23),
    fins=(((770, 0, 0), (780, 32, 0), (890, 112, 0), (1000, 160, 0), (950, 70, 0), (915, 0, 0),
           (950, -68, 0), (1000, -155, 0), (890, -108, 0), (780, -30, 0)),
          ((400, 110, 0), (215, 125, 0), (290, 208, 0), (325, 190, 0), (365, 212, 0),
           (400, 186, 0), (440, 198, 0), (490, 160, 0), (510, 100, 0)),
          ((560, 80, 0), (480, 110, 0), (490, 160, 0), (610, 160, 0), (690, 95, 0), (670, 45, 0)),
          ((520, -90, 0), (620, -168, 0), (690, -85, 0), (670, -40, 0)),
          ((270, -108, 18), (400, -190, 40), (380, -112, 18))),
    pectoral=((230, -20, 60), (400, 0, 120), (385, -45, 118), (330, -80, 100), (235, -45, 55)),
    colors=(0xE0A820, 0xF8ECC8, 0xF0C830), sweep=85, paddling=16, beat=0.5,
)
SLENDER = Plan(
    0.25, 840,
    back=(0, 30, 60, 80, 78, 58, 32, 20),
    belly=(0, 30, 66, 92, 90, 62, 32, 20),
    flank=(0, 19, 37, 48, 45, 32, 16, 5),
    eye=(74, 10, 18),
    fins=(((810, 0, 0), (820, 19, 0), (905, 72, 0), (1000, 108, 0), (945, 42, 0), (905, 0, 0),
           (945, -42, 0), (1000, -108, 0), (905, -72, 0), (820, -19, 0)),
          ((350, 70, 0), (410, 148, 0), (455, 105, 0), (520, 84, 0), (510, 60, 0)),
          ((600, -55, 0), (650, -98, 0), (740, -46, 0), (740, -26, 0)),
          ((410, -86, 12), (500, -125, 28), (480, -84, 12))),
    pectoral=((190, -35, 35), (320, -45, 85), (280, -70, 62), (215, -55, 32)),
    colors=(0x28506C, 0xE0E8EC, 0x708898), sweep=100, paddling=10, beat=0.3,
)
DISC = Plan(
    0.3, 820,
    back=(0, 45, 155, 228, 228, 165, 62, 34),
    belly=(0, 40, 120, 200, 212, 155, 58, 34),
    flank=(0, 20, 44, 60, 56, 38, 18, 6),
    eye=(140, 72, 24),
    fins=(((790, 0, 0), (800, 32, 0), (900, 112, 0), (1000, 155, 0), (965, 70, 0), (952, 0, 0),
           (965, -70, 0), (1000, -155, 0), (900, -112, 0), (800, -32, 0)),
          ((480, 150, 0), (180, 180, 0), (290, 275, 0), (410, 302, 0), (540, 298, 0),
           (690, 235, 0), (765, 120, 0), (730, 45, 0), (620, 110, 0)),
          ((520, -140, 0), (350, -195, 0), (440, -266, 0), (550, -278, 0), (690, -220, 0),
           (765, -115, 0), (730, -45, 0), (620, -100, 0)),
          ((250, -170, 12), (360, -280, 25), (340, -190, 12))),
    pectoral=((260, -10, 55), (410, 45, 120), (425, -10, 125), (385, -62, 110), (265, -45, 52)),
    colors=(0x1838C8, 0x3878F0, 0xF8D820), sweep=60, paddling=28, beat=0.55,
)
SHARK = Plan(
    2.8, 790,
    back=(0, 22, 53, 80, 76, 52, 28, 20),
    belly=(0, 16, 46, 72, 70, 46, 21, 12),
    flank=(0, 33, 56, 70, 63, 40, 20, 8),
    eye=(72, 9, 7),
    fins=(((790, 4, 0), (765, 20, 0), (880, 105, 0), (1000, 165, 0), (985, 122, 0), (950, 100, 0),
           (865, 0, 0), (872, -50, 0), (895, -100, 0), (825, -62, 0), (770, -12, 0)),
          ((360, 60, 0), (285, 74, 0), (335, 140, 0), (380, 178, 0), (428, 195, 0), (412, 145, 0),
           (415, 100, 0), (455, 70, 0)),
          ((615, 36, 0), (675, 76, 0), (670, 42, 0), (690, 24, 0)),
          ((630, -28, 0), (690, -62, 0), (690, -18, 0)),
          ((490, -52, 22), (570, -92, 60), (570, -40, 18))),
    pectoral=((250, -35, 45), (195, -32, 52), (255, -72, 150), (310, -95, 200), (368, -110, 230),
              (318, -66, 125), (310, -42, 50)),
    colors=(0x667480, 0xECEEEE, 0x5E6A76), sweep=85, paddling=0, beat=1.4,
)
# fmt: on


def _bones(along: float) -> str:
    """Each bone gives way to the next round the joint between them."""
    eighths = []
    for offset in range(-70, 71, 20):
        behind = [name for name, start in SPINE.items() if start <= along + offset]
        eighths.append(behind[-1] if behind else "head")
    return " ".join(eighths)


def _trunk(plan: Plan) -> Mesh:
    rings: list[Ring] = []
    for place in RINGS:
        along = spline(STATIONS, place) * plan.trunk
        back, belly, flank = (spline(row, place) for row in (plan.back, plan.belly, plan.flank))
        middle, depth = (back - belly) / 2, (back + belly) / 2
        rings.append((0, middle, 500 - along, flank, depth, _bones(along), "back"))
    rings.append((0, 0, 485 - plan.trunk, 0, 0, _bones(plan.trunk), "back"))
    return tube(12, rings, axis=-AHEAD)


def _fin(corners: Fin, bones: str = "") -> Mesh:
    sheet = fan("fins", [(out, up, 500 - at, bones or _bones(at)) for at, up, out in corners])
    return paired(sheet) if corners[0][2] else sheet


def _swim(plan: Plan, effort: float, pose: Pose, t: float) -> None:
    """A wave runs down the body, and grows as it goes."""

    def aside(along: float) -> float:
        share = along / 1000
        return effort * plan.sweep * (0.2 - 0.8 * share + 1.6 * share**2) * wave(t - 0.9 * share)

    pose.shift = LEFT * aside(SPINE["head"])
    for (name, start), end in zip(SPINE.items(), [*list(SPINE.values())[1:], 1000]):
        slope = (aside(start) - aside(end)) / (end - start)
        pose.face(name, yaw(math.degrees(math.atan(slope))))
    # At speed the paddles lie flat.
    paddle = plan.paddling * (wave(t) if effort <= 1 else 0.7)
    pose.turn_both("pectoral", yaw(paddle) @ roll(2 * wave(t - 0.2) - 12 * (effort - 1)))


def _make(plan: Plan, trunk: Mesh, marks: Mesh, colors: dict[str, int]) -> Model:
    parents = ["", *SPINE]
    at, up, out = plan.pectoral[0]
    joints = skeleton(
        [(name, parent, 0, 0, 500 - SPINE[name]) for name, parent in zip(SPINE, parents)]
        + [("pectoral.L", "head", out, up, 500 - at)]
    )
    mesh = trunk + paired(marks) + _fin(plan.pectoral, "pectoral.L")
    for fin in plan.fins:
        mesh += _fin(fin)
    clips = {
        "swim": Clip(plan.beat, 16, partial(_swim, plan, 1)),
        "dash": Clip(plan.beat * 0.45, 16, partial(_swim, plan, 1.55)),
    }
    colors = dict(zip(("back", "belly", "fins"), plan.colors)) | colors
    return Model(joints, mesh, colors, clips, plan.metres / 1000, sheets=("fins",))


def _eye(plan: Plan, trunk: Mesh, paint: str, size: float, lift: float) -> Mesh:
    along, up, radius = plan.eye
    return spot(trunk, paint, Vec(0, up, 500 - along), LEFT, (radius * size,) * 2, lift, 8)


def _make_bony(plan: Plan) -> Model:
    trunk = _trunk(plan)
    eye = _eye(plan, trunk, "iris", 1, 2) + _eye(plan, trunk, "eyes", 0.66, 4)
    trunk = stained(trunk, "back", "belly", lambda p: -p.y - 0.2 * plan.belly[3] + 0.04 * p.z)
    return _make(plan, trunk, eye, {"iris": 0xE8E4D0, "eyes": 0x101014})


def make_fish() -> Model:
    return _make_bony(FISH)


def make_slender() -> Model:
    return _make_bony(SLENDER)


def make_disc() -> Model:
    return _make_bony(DISC)


def make_shark() -> Model:
    trunk = _trunk(SHARK)
    marks = _eye(SHARK, trunk, "eyes", 1, 1)
    for gill in range(5):
        marks += spot(trunk, "gills", Vec(0, -1, 345 - 13 * gill), LEFT, (2, 22 - gill), 1.2, 4)
    marks += spot(trunk, "gills", Vec(0, -23, 408), Vec(1, -0.35, 0), (24, 2.5), 1.2, 4)
    trunk = stained(trunk, "back", "belly", lambda p: -p.y - 22 + 20 * (p.z / 500) ** 2)
    return _make(SHARK, trunk, marks, {"gills": 0x30363E, "eyes": 0x101014})
