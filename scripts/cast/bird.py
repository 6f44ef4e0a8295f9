"""A bird with pointed wings, like a starling. Measurements are thousandths of its length."""

from .mesh import Mesh, fan, paired, spot, stained, strip, tube
from .model import Clip, Model
from .rig import Pose, skeleton
from .space import AHEAD, LEFT, UP, Vec, pitch, roll, wave, yaw

JOINTS = skeleton(
    [
        ("body", "", 0, 0, 80),
        ("head", "body", 0, 20, 260),
        ("tail", "body", 0, 10, -180),
        ("wing.L", "body", 60, 45, 170),
        ("wrist.L", "wing.L", 370, 55, 230),
        ("pinion.L", "wrist.L", 620, 55, 160),
    ]
)
COLORS = {
    "back": 0x303444,
    "belly": 0x8C8890,
    "fins": 0x484450,
    "beak": 0xE8B830,
    "eyes": 0x08080A,
}


def _body() -> Mesh:
    body = tube(
        10,
        [
            (0, 10, -290, 0, 0, "tail", "back"),
            (0, 10, -210, 44, 20, "tail body", "back"),
            (0, -2, -110, 70, 58, "body", "back"),
            (0, -12, 20, 96, 98, "body", "back"),
            (0, -10, 140, 98, 102, "body", "back"),
            (0, 8, 240, 70, 76, "body head", "back"),
            (0, 26, 305, 60, 62, "head", "back"),
            (0, 32, 360, 52, 54, "head", "back"),
            (0, 24, 405, 24, 26, "head", "back"),
            (0, 22, 415, 0, 0, "head", "back"),
        ],
        axis=AHEAD,
    )
    eye = spot(body, "eyes", Vec(0, 44, 362), LEFT, (12, 12), 3)
    beak = tube(4, [(0, 23, 398, 22, 22, "head", "beak"), (0, 12, 500, 0, 0, "head", "beak")])
    return stained(body, "back", "belly", lambda p: -p.y - 12) + paired(eye) + beak


def _wing() -> Mesh:
    leading = [
        (50, 45, 215, "body"),
        (200, 55, 235, "wing.L"),
        (370, 55, 275, "wing.L wrist.L"),
        (520, 55, 245, "wrist.L"),
        (640, 55, 190, "wrist.L pinion.L"),
    ]
    coverts = [
        (60, 50, 70, "body"),
        (200, 72, 90, "wing.L"),
        (360, 72, 120, "wing.L wrist.L"),
        (490, 66, 115, "wrist.L"),
        (600, 60, 110, "wrist.L pinion.L"),
    ]
    trailing = [
        (50, 35, -70, "body"),
        (190, 45, -75, "wing.L"),
        (345, 45, -55, "wing.L wrist.L"),
        (470, 48, -62, "wrist.L"),
        (580, 50, -75, "wrist.L pinion.L"),
    ]
    tips = [(790, 95), (930, -70), (815, -25), (835, -100), (725, -42), (715, -102), (645, -48)]
    feathers = [(x, 52, z, "pinion.L") for x, z in tips]
    return (
        strip("back", leading, coverts)
        + strip("fins", coverts, trailing)
        + fan("fins", [coverts[-1], leading[-1], *feathers, trailing[-1]])
    )


def _tail() -> Mesh:
    rim = [(42, -190), (125, -470), (75, -500), (0, -478)]
    return fan("fins", [(0, 16, -170, "body")] + [(x, 12, z, "tail") for x, z in rim])


def _fly(pose: Pose, t: float) -> None:
    """The wings come down spread, and go up half folded."""
    folded = max(wave(t - 0.72), 0) ** 2
    pose.shift = UP * (-18 * wave(t - 0.05))
    pose.turn("body", pitch(-4 + 2 * wave(t - 0.2)))
    pose.face("head", pitch(2))
    pose.turn("tail", pitch(6 * wave(t - 0.4)))
    pose.turn_both("wing", roll(8 + 44 * wave(t)) @ yaw(8 * folded) @ pitch(9 * wave(t - 0.25)))
    pose.turn_both("wrist", roll(-8 + 24 * wave(t - 0.18)) @ yaw(26 * folded))
    pose.turn_both("pinion", roll(14 * wave(t - 0.3)) @ yaw(10 * folded))


def _glide(pose: Pose, t: float) -> None:
    pose.turn("body", roll(2.5 * wave(t)))
    pose.face("head", yaw(8 * wave(t - 0.3)))
    pose.turn("tail", roll(-9 * wave(t - 0.1)))
    pose.turn_both("wing", roll(10 + 2 * wave(2 * t)))
    pose.turn_both("wrist", roll(-12) @ yaw(5))
    pose.turn_both("pinion", roll(4 + 3 * wave(2 * t - 0.2)))


def make() -> Model:
    clips = {"fly": Clip(0.2, 16, _fly), "glide": Clip(2, 12, _glide)}
    return Model(
        JOINTS,
        _body() + paired(_wing() + _tail()),
        COLORS,
        clips,
        0.22 / 1000,
        sheets=("back", "fins"),
    )
