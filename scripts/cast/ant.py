"""A worker ant 12 mm long. Measurements are hundredths of that."""

from functools import partial

from .gait import Gait
from .mesh import Mesh, ball, fan, paired, tube
from .model import Clip, Model
from .rig import SIDES, Pose, skeleton
from .space import AHEAD, UP, Turn, Vec, pitch, roll, wave, yaw

# The hip, knee, ankle and toe of each left leg.
LEGS = {
    "fore": (Vec(4, 16, 18), Vec(14, 26, 27), Vec(21, 6, 37), Vec(24, 0, 45)),
    "middle": (Vec(4, 15, 10), Vec(20, 27, 10), Vec(34, 6, 7), Vec(43, 0, 5)),
    "hind": (Vec(4, 15, 3), Vec(18, 29, -9), Vec(28, 6, -26), Vec(33, 0, -37)),
}
# A load waits inside the head, this many times too small, until a clip brings it out.
LOAD_SHRINKS = 16
JOINTS = skeleton(
    [
        ("thorax", "", 0, 19, 10),
        ("head", "thorax", 0, 23, 24),
        ("gaster", "thorax", 0, 19, -8),
        ("mandible.L", "head", 4.5, 19.5, 41),
        ("antenna.L", "head", 3.5, 28, 38),
        ("feeler.L", "antenna.L", 12, 41, 42),
        ("load", "head", 0, 23, 33),
        ("crumb", "head", 0, 23, 33),
    ]
    + [
        (f"{leg}_{bone}.L", f"{leg}_{parent}.L" if parent else "thorax", at.x, at.y, at.z)
        for leg, places in LEGS.items()
        for bone, parent, at in zip(("femur", "tibia", "foot"), ("", "femur", "tibia"), places)
    ]
)
COLORS = {
    "back": 0x8E3C1A,
    "belly": 0x5A2412,
    "fins": 0x6E2E16,
    "eyes": 0x0C0A0A,
    "marks": 0x58A828,
    "skin": 0xD8B878,
}


def _body() -> Mesh:
    head = [
        (0, 25, 23, 0, 0, "head", "back"),
        (0, 25.5, 26, 7.5, 6, "head", "back"),
        (0, 24.5, 32, 9.5, 7.5, "head", "back"),
        (0, 22, 39, 7, 5.2, "head", "back"),
        (0, 20, 43, 0, 0, "head", "back"),
    ]
    thorax = [
        (0, 19, -10, 1.6, 1.6, "gaster", "back"),
        (0, 21, -5, 3, 4.6, "thorax gaster", "back"),
        (0, 18.5, -1.5, 1.7, 1.8, "thorax", "back"),
        (0, 19, 3, 4.6, 5.4, "thorax", "back"),
        (0, 19, 9, 4, 4.6, "thorax", "back"),
        (0, 21, 16, 6.2, 7, "thorax", "back"),
        (0, 22.5, 22, 4, 4.4, "thorax", "back"),
        (0, 23.5, 26, 2, 2, "head", "back"),
    ]
    gaster = [
        (0, 14, -47, 0, 0, "gaster", "belly"),
        (0, 16.5, -41, 6.5, 6, "gaster", "belly"),
        (0, 19.5, -32, 11, 10.2, "gaster", "belly"),
        (0, 21, -22, 12, 11.2, "gaster", "belly"),
        (0, 20.5, -13, 8, 7.8, "gaster", "belly"),
        (0, 19, -8, 0, 0, "gaster", "belly"),
    ]
    return tube(8, head, axis=AHEAD) + tube(6, thorax, axis=AHEAD) + tube(10, gaster, axis=AHEAD)


def _face() -> Mesh:
    mandible = [
        (4.5, 20, 39, 1.8, 1.6, "mandible.L", "belly"),
        (5.5, 18.5, 46, 2, 1.1, "mandible.L", "belly"),
        (0.6, 17.5, 52, 0, 0, "mandible.L", "belly"),
    ]
    antenna = [
        (3.2, 26.5, 37.5, 0.8, 0.8, "antenna.L", "fins"),
        (12, 41, 42, 1.1, 1.1, "antenna.L feeler.L", "fins"),
        (17, 36, 53, 0.9, 0.9, "feeler.L", "fins"),
        (19.5, 29, 60, 1.2, 1.2, "feeler.L", "fins"),
        (20, 26, 62, 0, 0, "feeler.L", "fins"),
    ]
    eye = ball("eyes", "head", Vec(7.4, 26, 35), Vec(2.2, 2.6, 2.8))
    return tube(4, mandible) + tube(3, antenna) + eye


def _leg(name: str) -> Mesh:
    hip, knee, ankle, toe = LEGS[name]
    femur, tibia, foot = (f"{name}_{bone}.L" for bone in ("femur", "tibia", "foot"))
    stops = [
        (hip - Vec(2), 1.7, femur),
        (hip.towards(knee, 0.5), 2.1, femur),
        (knee, 1.4, f"{femur} {tibia}"),
        (knee.towards(ankle, 0.3), 1.5, tibia),
        (ankle, 1, f"{tibia} {foot}"),
        (toe, 0, foot),
    ]
    rings = [(at.x, at.y, at.z, size, size, bones, "fins") for at, size, bones in stops]
    return tube(4, rings, across=(toe - hip).cross(UP))


def _load() -> Mesh:
    """A piece of leaf, gripped by its lower edge and leaning back over the body."""
    rim = [(0, 28, -6), (0, -2, 3), (4, 14, 16), (7, 36, 18), (5, 56, 4), (0, 64, -18)]
    rim += [(4, 50, -24), (6, 42, -38), (5, 24, -30), (3, 12, -14), (0, -2, 3)]
    points = [JOINTS["load"].place + Vec(*point) * (1 / LOAD_SHRINKS) for point in rim]
    return fan("marks", [(at.x, at.y, at.z, "load") for at in points])


def _crumb() -> Mesh:
    """A lump of food or soil."""
    middle, shrink = JOINTS["crumb"].place, 1 / LOAD_SHRINKS
    lumps = (Vec(0, 6, 10), Vec(13, 12, 13), 7, 4), (Vec(6, 13, 12), Vec(9, 8, 8), 5, 3)
    return [
        face
        for at, radii, sides, bands in lumps
        for face in ball("skin", "crumb", middle + at * shrink, radii * shrink, sides, bands)
    ]


def _set_feet(pose: Pose, gait: Gait | None, t: float) -> None:
    """Two tripods take turns: the fore and hind legs of one side with the middle of the other."""
    for i, (name, (_, _, ankle, _)) in enumerate(LEGS.items()):
        for side, suffix in SIDES.items():
            offset = gait.footfall(t + (i + (side < 0)) / 2).offset if gait else Vec()
            pose.reach(f"{name}_foot{suffix}", (ankle + offset).on_side(side), UP)
            pose.face(f"{name}_foot{suffix}", Turn())


def _feel(pose: Pose, t: float, sweep: float) -> None:
    for side, suffix in SIDES.items():
        own = t + 0.35 * side
        pose.turn(
            "antenna" + suffix, yaw(side * sweep * wave(own)) @ pitch(sweep * wave(own - 0.3))
        )
        pose.turn("feeler" + suffix, pitch(sweep * wave(own - 0.45)))


def _idle(pose: Pose, t: float) -> None:
    pose.turn("head", yaw(12 * wave(t)) @ pitch(4 * wave(2 * t)))
    pose.turn("gaster", pitch(3 * wave(t)))
    pose.turn_both("mandible", yaw(10 + 10 * wave(2 * t)))
    _feel(pose, 3 * t, 18)
    _set_feet(pose, None, t)


def _march(gait: Gait, pose: Pose, t: float) -> None:
    pose.shift = UP * (-0.5 * wave(2 * t))
    pose.turn("thorax", yaw(-2.5 * wave(t)))
    pose.face("head", yaw(2 * wave(t - 0.2)))
    pose.turn("gaster", yaw(4 * wave(t - 0.15)) @ pitch(2 * wave(2 * t - 0.3)))
    _feel(pose, t, 12)
    _set_feet(pose, gait, t)


def _carry(load: str, lift: float, gape: float, pose: Pose, t: float) -> None:
    _march(Gait(36, 0.625, 5), pose, t)
    pose.face("head", pitch(-lift))
    pose.turn_both("mandible", yaw(gape))
    pose.slide(load, pose.carried("head", Vec(0, 18, 49)) - pose.place(load))
    pose.face(load, roll(4 * wave(t - 0.2)) @ yaw(18))
    pose.sizes[load] = LOAD_SHRINKS


def _cut(pose: Pose, t: float) -> None:
    """It pivots on its planted feet with its head down, and its jaws work like shears."""
    pose.shift = UP * -2
    pose.turn("thorax", yaw(9 * wave(t)) @ pitch(10))
    pose.turn("head", yaw(14 * wave(t)) @ pitch(15 + 2 * wave(6 * t)))
    pose.turn("gaster", pitch(4 + 3 * wave(6 * t)))
    pose.turn_both("mandible", yaw(14 + 14 * wave(6 * t)))
    _feel(pose, 2 * t, 10)
    for suffix in SIDES.values():
        pose.turn("antenna" + suffix, pose.turns["antenna" + suffix] @ pitch(-30))
    _set_feet(pose, None, t)


def make() -> Model:
    half = _face() + [face for name in LEGS for face in _leg(name)]
    clips = {
        "idle": Clip(2.5, 24, _idle),
        "walk": Clip(0.25, 24, partial(_march, Gait(42, 7 / 12, 6))),
        "run": Clip(0.12, 24, partial(_march, Gait(54, 0.5, 8))),
        "carry": Clip(0.3, 24, partial(_carry, "load", 28, 6)),
        "haul": Clip(0.3, 24, partial(_carry, "crumb", 14, 24)),
        "cut": Clip(1.5, 36, _cut),
    }
    mesh = _body() + paired(half) + _load() + _crumb()
    return Model(JOINTS, mesh, COLORS, clips, 0.012 / 100, sheets=("marks",))
