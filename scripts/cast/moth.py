"""A moth 40 mm across. Measurements are tenths of a millimetre."""

from itertools import pairwise

from .mesh import Mesh, fan, paired, tube
from .model import Clip, Model
from .rig import Pose, skeleton
from .space import AHEAD, UP, pitch, roll, wave, yaw

JOINTS = skeleton(
    [
        ("body", "", 0, 0, 20),
        ("abdomen", "body", 0, 0, -5),
        ("fore.L", "body", 14, 12, 35),
        ("hind.L", "body", 14, 9, 15),
    ]
)
COLORS = {"back": 0x9A8668, "fins": 0xD4C6A4, "marks": 0xA88C60}


def _body() -> Mesh:
    rings = [
        (0, -6, -95, 0, 0, "abdomen", "back"),
        (0, -3, -65, 15, 15, "abdomen", "back"),
        (0, 0, -15, 20, 20, "abdomen body", "back"),
        (0, 2, 30, 24, 24, "body", "back"),
        (0, 0, 62, 15, 15, "body", "back"),
        (0, -3, 82, 0, 0, "body", "back"),
    ]
    feeler = [(6, 8, 70), (22, 20, 108), (52, 26, 128), (36, 20, 96)]
    return tube(10, rings, axis=AHEAD) + paired(fan("marks", [(*at, "body") for at in feeler]))


def _rounded(outline: list[tuple[int, int]]) -> list[tuple[float, float]]:
    """Cuts off each corner but the first, which is the wing's root."""
    cuts = [
        (x + (next_x - x) * share, z + (next_z - z) * share)
        for (x, z), (next_x, next_z) in pairwise(outline[1:])
        for share in (0.25, 0.75)
    ]
    return [*outline[:2], *cuts, outline[-1]]


def _wings() -> Mesh:
    fore = [(14, 22), (14, 50), (90, 78), (160, 88), (200, 76), (186, 30), (156, -12), (80, -2)]
    hind = [(14, 18), (84, 8), (140, -14), (138, -54), (104, -84), (56, -82), (16, -36)]
    wings = fan("fins", [(x, 12, z, "fore.L") for x, z in _rounded(fore)])
    return wings + fan("marks", [(x, 9, z, "hind.L") for x, z in _rounded(hind)])


def _fly(pose: Pose, t: float) -> None:
    pose.shift = UP * (-7 * wave(t - 0.05))
    pose.turn("body", pitch(-18 + 4 * wave(t - 0.2)))
    pose.turn("abdomen", pitch(-8 * wave(t - 0.1)))
    pose.turn_both("fore", roll(14 + 52 * wave(t)) @ yaw(10 * wave(t - 0.2)))
    pose.turn_both("hind", roll(10 + 48 * wave(t - 0.04)))


def make() -> Model:
    mesh, clips = _body() + paired(_wings()), {"fly": Clip(0.1, 12, _fly)}
    return Model(JOINTS, mesh, COLORS, clips, 0.0001, sheets=("fins", "marks"))
