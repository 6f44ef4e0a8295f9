"""A horned, pied cow, in metres."""

from .gait import Gait
from .mesh import Mesh, ball, paired, spot, stained, tube
from .model import Clip, Model
from .quadruped import FORE, HIND, TRANSVERSE_GALLOP, WALK, Build
from .quadruped import bound, flick_ears, lay_leg, sway, swish
from .rig import SIDES, Pose, skeleton
from .space import AHEAD, LEFT, UP, Vec, bump, pitch, roll, wave, yaw

JOINTS = skeleton(
    [
        ("hips", "", 0, 1.15, -0.65),
        ("spine", "hips", 0, 1.15, -0.2),
        ("chest", "spine", 0, 1.15, 0.25),
        ("neck", "chest", 0, 1.08, 0.55),
        ("head", "neck", 0, 1.36, 1.04),
        ("jaw", "head", 0, 1.2, 1.12),
        ("ear.L", "head", 0.12, 1.38, 1.04),
        ("udder", "hips", 0, 0.8, -0.48),
        ("tail", "hips", 0, 1.33, -0.95),
        ("tail_middle", "tail", 0, 1.05, -1.03),
        ("tail_end", "tail_middle", 0, 0.75, -1.04),
        ("arm.L", "chest", 0.2, 1.1, 0.58),
        ("forearm.L", "arm.L", 0.21, 0.75, 0.42),
        ("wrist.L", "forearm.L", 0.19, 0.41, 0.46),
        ("hand.L", "wrist.L", 0.18, 0.11, 0.46),
        ("thigh.L", "hips", 0.2, 1.15, -0.7),
        ("shin.L", "thigh.L", 0.23, 0.8, -0.55),
        ("hock.L", "shin.L", 0.2, 0.48, -0.79),
        ("foot.L", "hock.L", 0.19, 0.11, -0.74),
    ]
)
COLORS = {
    "back": 0xF0ECE2,
    "marks": 0x2A2422,
    "skin": 0xE4A49C,
    "hair": 0x2A2422,
    "horn": 0xDCCCA0,
    "hooves": 0x403834,
    "eyes": 0x0C0A0A,
}
BUILD = Build(toe=0.095)
# Centres and radii. The two sides differ, as a real cow's do.
PATCHES = (
    (Vec(0.3, 1.22, 0.28), 0.31),
    (Vec(0.36, 0.95, 0.12), 0.2),
    (Vec(0.2, 1.3, -0.55), 0.32),
    (Vec(0.4, 0.95, -0.38), 0.17),
    (Vec(-0.3, 1.2, -0.1), 0.36),
    (Vec(-0.27, 1.15, -0.78), 0.24),
    (Vec(-0.15, 1.15, 0.68), 0.24),
    (Vec(0.1, 1.3, 0.92), 0.2),
)


def _trunk() -> Mesh:
    rings = [
        (0, 1.16, -0.99, 0, 0, "hips", "back"),
        (0, 1.13, -0.94, 0.19, 0.23, "hips", "back"),
        (0, 1.08, -0.68, 0.30, 0.33, "hips", "back"),
        (0, 1.01, -0.38, 0.35, 0.37, "hips spine", "back"),
        (0, 0.97, -0.08, 0.39, 0.40, "spine", "back"),
        (0, 0.99, 0.22, 0.35, 0.39, "spine chest", "back"),
        (0, 1.03, 0.50, 0.27, 0.40, "chest", "back"),
        (0, 1.09, 0.72, 0.19, 0.32, "chest neck", "back"),
        (0, 1.23, 0.92, 0.125, 0.21, "neck", "back"),
        (0, 1.32, 1.08, 0.09, 0.12, "neck head head", "back"),
    ]
    return tube(10, rings, axis=AHEAD, boxy=0.09)


def _head() -> Mesh:
    skull = tube(
        8,
        [
            (0, 1.43, 0.99, 0, 0, "head", "back"),
            (0, 1.39, 1.04, 0.125, 0.115, "head", "back"),
            (0, 1.29, 1.16, 0.140, 0.145, "head", "back"),
            (0, 1.17, 1.34, 0.088, 0.088, "head", "skin"),
            (0, 1.12, 1.42, 0.100, 0.080, "head", "skin"),
            (0, 1.10, 1.455, 0, 0, "head", "skin"),
        ],
        boxy=0.14,
    )
    jaw = [
        (0, 1.19, 1.10, 0.08, 0.06, "head", "back"),
        (0, 1.085, 1.335, 0.075, 0.045, "jaw", "skin"),
        (0, 1.055, 1.39, 0, 0, "jaw", "skin"),
    ]
    horn = [
        (0.08, 1.45, 1.07, 0.036, 0.036, "head", "horn"),
        (0.21, 1.49, 1.08, 0.030, 0.030, "head", "horn"),
        (0.27, 1.57, 1.12, 0.020, 0.020, "head", "horn"),
        (0.25, 1.67, 1.17, 0, 0, "head", "horn"),
    ]
    ear = [
        (0.11, 1.38, 1.04, 0.02, 0.025, "head", "marks"),
        (0.23, 1.37, 1.03, 0.02, 0.062, "ear.L", "marks"),
        (0.34, 1.36, 1.02, 0, 0, "ear.L", "marks"),
    ]
    eye = Vec(0.12, 1.335, 1.2), Vec(1, 0.3, 0.4)
    half = tube(4, horn, across=AHEAD) + tube(4, ear, across=AHEAD)
    half += spot(skull, "horn", *eye, (0.031, 0.025), 0.004)
    half += spot(skull, "eyes", *eye, (0.023, 0.021), 0.008)
    half += spot(skull, "eyes", Vec(0.05, 1.14, 1.44), AHEAD, (0.018, 0.016), 0.004, 4)
    # A white blaze runs between dark cheeks.
    skull = stained(skull, "back", "marks", lambda p: abs(p.x) - 0.05 - 0.5 * max(1.3 - p.y, 0))
    return skull + tube(4, jaw) + paired(half)


def _hoof(z: float, x: float, bone: str) -> Mesh:
    rings = [
        (x, 0.085, z + 0.01, 0.056, 0.062, bone, "hooves"),
        (x, 0, z + 0.02, 0.068, BUILD.toe - 0.02, bone, "hooves"),
        (x, 0, z + 0.02, 0, 0, bone, "hooves"),
    ]
    return tube(6, rings, axis=-UP)


def _legs() -> Mesh:
    fore = [
        (0.15, 1.15, 0.52, 0.08, 0.15, "chest chest arm.L", "back"),
        (0.20, 0.76, 0.44, 0.10, 0.13, "arm.L forearm.L", "back"),
        (0.19, 0.48, 0.455, 0.056, 0.062, "forearm.L", "back"),
        (0.19, 0.40, 0.465, 0.062, 0.068, "forearm.L wrist.L", "back"),
        (0.185, 0.28, 0.46, 0.043, 0.048, "wrist.L", "back"),
        (0.18, 0.085, 0.47, 0.056, 0.062, "hand.L", "back"),
    ]
    hind = [
        (0.15, 1.25, -0.72, 0.10, 0.17, "hips", "back"),
        (0.21, 0.86, -0.69, 0.125, 0.225, "thigh.L thigh.L shin.L", "back"),
        (0.21, 0.60, -0.73, 0.066, 0.095, "shin.L", "back"),
        (0.20, 0.48, -0.795, 0.058, 0.078, "shin.L hock.L", "back"),
        (0.195, 0.32, -0.77, 0.044, 0.05, "hock.L", "back"),
        (0.19, 0.085, -0.73, 0.056, 0.062, "foot.L", "back"),
    ]
    hooves = _hoof(0.46, 0.18, "hand.L") + _hoof(-0.74, 0.19, "foot.L")
    return paired(tube(6, fore, axis=-UP) + tube(6, hind, axis=-UP) + hooves)


def _udder() -> Mesh:
    udder = ball("skin", "udder", Vec(0, 0.68, -0.48), Vec(0.17, 0.17, 0.2), 8, 4)
    for z in -0.41, -0.54:
        teat = [
            (0.07, 0.57, z, 0.024, 0.024, "udder", "skin"),
            (0.078, 0.475, z, 0.019, 0.019, "udder", "skin"),
            (0.08, 0.46, z, 0, 0, "udder", "skin"),
        ]
        udder += paired(tube(3, teat))
    return udder


def _tail() -> Mesh:
    rings = [
        (0, 1.35, -0.88, 0.04, 0.04, "hips", "back"),
        (0, 1.30, -1.00, 0.032, 0.032, "tail", "back"),
        (0, 1.05, -1.03, 0.022, 0.022, "tail tail_middle", "back"),
        (0, 0.75, -1.04, 0.018, 0.018, "tail_middle tail_end", "hair"),
        (0, 0.62, -1.04, 0.055, 0.055, "tail_end", "hair"),
        (0, 0.44, -1.04, 0, 0, "tail_end", "hair"),
    ]
    return tube(4, rings)


def _patch_depth(point: Vec) -> float:
    return max(radius - (point - centre).length() for centre, radius in PATCHES)


def _chew(pose: Pose, t: float) -> None:
    pose.turn("jaw", yaw(5 * wave(t - 0.25)) @ pitch(3 + 3 * wave(t)))


def _idle(pose: Pose, t: float) -> None:
    pose.shift = LEFT * (0.012 * wave(t)) - UP * 0.005
    pose.turn("neck", yaw(10 * wave(t - 0.2)) @ pitch(4))
    pose.turn("head", yaw(8 * wave(t - 0.25)))
    _chew(pose, 5 * t)
    flick_ears(pose, t)
    swish(pose, 3 * t, 4 + 16 * bump(0.3, 1, t))
    BUILD.stand(pose, 0.05)


def _walk(pose: Pose, t: float) -> None:
    sway(pose, t, 0.025)
    pose.turn("neck", pitch(13 + 3 * wave(2 * (t - 0.38))))
    pose.turn("head", pitch(-9))
    swish(pose, t, 7, (4, 0, 0))
    BUILD.step(pose, Gait(1.4, 0.625, 0.07), WALK, t)


def _run(pose: Pose, t: float) -> None:
    bound(pose, t, 0.075, 6)
    pose.turn("neck", pitch(12 + 6 * wave(t - 0.6)))
    pose.turn("head", pitch(-16))
    pose.turn_both("ear", yaw(35))
    swish(pose, t, 5, (62 + 12 * wave(t - 0.9), 12 * wave(t - 0.1), 18 * wave(t - 0.3)))
    BUILD.step(pose, Gait(3.1, 0.28125, 0.2), TRANSVERSE_GALLOP, t)


def _eat(pose: Pose, t: float) -> None:
    tug = bump(0.1, 0.3, t) + bump(0.6, 0.8, t)
    pose.shift = UP * -0.01
    pose.turn("spine", pitch(3))
    pose.turn("chest", pitch(7))
    pose.turn("neck", yaw(7 * wave(t)) @ pitch(73 - 2 * tug))
    pose.face("head", yaw(10 * wave(t)) @ pitch(30 - 9 * tug))
    _chew(pose, 5 * t)
    flick_ears(pose, t)
    swish(pose, 2 * t, 12)
    BUILD.stand(pose, 0.12)


def _lie(pose: Pose, t: float) -> None:
    """On its breastbone with its legs folded, chewing the cud."""
    pose.shift = UP * (-0.59 + 0.003 * wave(2 * t))
    pose.turn("hips", pitch(-2))
    pose.slide("udder", UP * 0.13)
    pose.turn("chest", pitch(3))
    pose.turn("neck", yaw(12 + 6 * wave(t)) @ pitch(-8))
    pose.turn("head", yaw(10) @ pitch(4))
    _chew(pose, 5 * t)
    flick_ears(pose, t)
    swish(pose, t, 2)
    pose.turn("tail_middle", roll(28))
    pose.face("tail_end", yaw(-35 + 15 * wave(t)) @ roll(88))
    for side in SIDES:
        lay_leg(pose, FORE, side, Vec(0.29, 0.075, 0.52), yaw(-22) @ pitch(90), pitch(150))
        lay_leg(pose, HIND, side, Vec(0.45, 0.075, -0.45), yaw(28) @ pitch(-81), pitch(-70))


def _dead(pose: Pose, _: float) -> None:
    """On its right side, with its head thrown back and its upper legs fallen across the lower."""
    pose.turn("hips", roll(90))
    pose.shift = Vec(-0.3, -0.775, 0)
    pose.turn("neck", yaw(-12) @ pitch(8))
    pose.turn("head", yaw(-4) @ roll(-24) @ pitch(-14))
    pose.turn("jaw", pitch(9))
    pose.turn("ear.R", yaw(-40))
    pose.turn("tail", roll(-42) @ pitch(25))
    pose.turn("tail_end", roll(38))
    for suffix, droop, swing in (".L", -26, -16), (".R", -6, 12):
        pose.turn("arm" + suffix, roll(droop) @ pitch(swing))
        pose.turn("thigh" + suffix, roll(droop) @ pitch(10 - swing))
        pose.turn("wrist" + suffix, pitch(24))
        pose.turn("hand" + suffix, pitch(25))
        pose.turn("foot" + suffix, pitch(30))


def make() -> Model:
    hide = stained(_trunk() + _legs(), "back", "marks", _patch_depth)
    clips = {
        "idle": Clip(6, 40, _idle),
        "walk": Clip(1.3, 32, _walk),
        "run": Clip(0.56, 32, _run),
        "eat": Clip(4, 40, _eat),
        "lie": Clip(6, 40, _lie),
        "dead": Clip(1, 1, _dead),
    }
    return Model(JOINTS, hide + _head() + _udder() + _tail(), COLORS, clips)
