"""A maned lion, in metres."""

from .gait import Gait
from .mesh import Mesh, ball, paired, spot, stained, tube
from .model import Clip, Model
from .quadruped import FORE, HIND, ROTARY_GALLOP, WALK, Build
from .quadruped import bound, flick_ears, lay_leg, sway, swish
from .rig import SIDES, Pose, skeleton
from .space import AHEAD, LEFT, UP, Turn, Vec, bump, pitch, roll, wave, yaw

JOINTS = skeleton(
    [
        ("hips", "", 0, 0.84, -0.58),
        ("spine", "hips", 0, 0.84, -0.22),
        ("chest", "spine", 0, 0.82, 0.15),
        ("neck", "chest", 0, 0.86, 0.45),
        ("head", "neck", 0, 1.02, 0.74),
        ("jaw", "head", 0, 0.94, 0.86),
        ("ear.L", "head", 0.12, 1.15, 0.84),
        ("tail", "hips", 0, 0.9, -0.76),
        ("tail_middle", "tail", 0, 0.66, -0.96),
        ("tail_end", "tail_middle", 0, 0.43, -1.15),
        ("arm.L", "chest", 0.15, 0.8, 0.46),
        ("forearm.L", "arm.L", 0.17, 0.52, 0.32),
        ("wrist.L", "forearm.L", 0.15, 0.19, 0.37),
        ("hand.L", "wrist.L", 0.15, 0.06, 0.39),
        ("thigh.L", "hips", 0.14, 0.83, -0.6),
        ("shin.L", "thigh.L", 0.17, 0.53, -0.46),
        ("hock.L", "shin.L", 0.15, 0.29, -0.71),
        ("foot.L", "hock.L", 0.15, 0.06, -0.66),
    ]
)
COLORS = {
    "back": 0xCC9C54,
    "belly": 0xEEDCB4,
    "hair": 0x6E3E1C,
    "nose": 0x3A2420,
    "iris": 0xF0C850,
    "eyes": 0x14100C,
}
BUILD = Build(toe=0.125)


def _trunk() -> Mesh:
    rings = [
        (0, 0.84, -0.80, 0, 0, "hips", "back"),
        (0, 0.82, -0.74, 0.13, 0.14, "hips", "back"),
        (0, 0.80, -0.55, 0.185, 0.195, "hips", "back"),
        (0, 0.77, -0.28, 0.18, 0.20, "hips spine", "back"),
        (0, 0.73, -0.02, 0.215, 0.245, "spine spine chest", "back"),
        (0, 0.73, 0.25, 0.225, 0.28, "chest", "back"),
        (0, 0.77, 0.52, 0.17, 0.22, "chest", "back"),
    ]
    trunk = tube(10, rings, axis=AHEAD)
    return stained(trunk, "back", "belly", lambda p: 0.58 - 0.14 * p.z - p.y)


def _mane() -> Mesh:
    """Three ruffs, each ending in points that lie over the next."""
    ruffs = [
        [
            (0, 1.02, 0.90, 0.12, 0.13, "head", "hair"),
            (0, 1.00, 0.84, 0.235, 0.27, "head", "hair"),
            (0, 0.98, 0.72, 0.27, 0.32, "head head neck", "hair"),
        ],
        [
            (0, 0.98, 0.78, 0.22, 0.27, "head head neck", "hair"),
            (0, 0.90, 0.57, 0.285, 0.36, "neck", "hair"),
        ],
        [
            (0, 0.90, 0.62, 0.24, 0.31, "neck", "hair"),
            (0, 0.80, 0.40, 0.26, 0.33, "chest", "hair"),
            (0, 0.78, 0.30, 0.15, 0.2, "chest", "hair"),
        ],
    ]
    return [face for ruff in ruffs for face in tube(14, ruff, axis=-AHEAD, ragged=0.2)]


def _head() -> Mesh:
    skull = tube(
        8,
        [
            (0, 1.02, 0.80, 0.15, 0.16, "head", "back"),
            (0, 1.025, 0.92, 0.142, 0.148, "head", "back"),
            (0, 1.02, 1.00, 0.105, 0.108, "head", "back"),
            (0, 0.99, 1.04, 0.078, 0.07, "head", "back"),
            (0, 0.975, 1.135, 0.072, 0.056, "head", "back"),
            (0, 0.97, 1.155, 0, 0, "head", "back"),
        ],
        axis=AHEAD,
        boxy=0.1,
    )
    jaw = [
        (0, 0.92, 0.88, 0.085, 0.05, "head jaw", "belly"),
        (0, 0.897, 1.09, 0.055, 0.036, "jaw", "belly"),
        (0, 0.905, 1.125, 0, 0, "jaw", "belly"),
    ]
    nose = [
        (0, 0.975, 1.152, 0, 0, "head", "nose"),
        (0, 1.018, 1.132, 0.042, 0.026, "head", "nose"),
        (0, 1.032, 1.12, 0, 0, "head", "nose"),
    ]
    eye = Vec(0.068, 1.075, 1.0), Vec(0.45, 0.2, 1)
    half = ball("back", "ear.L", Vec(0.145, 1.185, 0.875), Vec(0.055, 0.058, 0.028))
    half += spot(skull, "nose", *eye, (0.029, 0.019), 0.004)
    half += spot(skull, "iris", *eye, (0.019, 0.014), 0.007)
    half += spot(skull, "eyes", *eye, (0.009, 0.011), 0.01, 4)
    skull = stained(skull, "back", "belly", lambda p: 0.985 - 0.45 * abs(1.13 - p.z) - p.y)
    return skull + tube(6, jaw, axis=AHEAD) + tube(4, nose, axis=UP) + paired(half)


def _paw(z: float, bone: str) -> Mesh:
    rings = [
        (0.15, 0.10, z + 0.01, 0.052, 0.058, bone, "back"),
        (0.15, 0.055, z + 0.045, 0.076, 0.095, bone, "back"),
        (0.15, 0, z + 0.04, 0.07, BUILD.toe - 0.04, bone, "back"),
        (0.15, 0, z + 0.04, 0, 0, bone, "back"),
    ]
    return tube(6, rings, axis=-UP)


def _legs() -> Mesh:
    fore = [
        (0.12, 0.88, 0.36, 0.07, 0.12, "chest chest arm.L", "back"),
        (0.165, 0.66, 0.36, 0.095, 0.14, "arm.L", "back"),
        (0.165, 0.50, 0.335, 0.082, 0.105, "arm.L forearm.L", "back"),
        (0.15, 0.20, 0.37, 0.056, 0.062, "forearm.L wrist.L", "back"),
        (0.15, 0.10, 0.40, 0.052, 0.058, "hand.L", "back"),
    ]
    hind = [
        (0.10, 0.92, -0.60, 0.07, 0.12, "hips", "back"),
        (0.15, 0.72, -0.575, 0.10, 0.185, "thigh.L", "back"),
        (0.165, 0.52, -0.54, 0.08, 0.135, "thigh.L shin.L", "back"),
        (0.15, 0.30, -0.70, 0.048, 0.066, "shin.L hock.L", "back"),
        (0.15, 0.10, -0.65, 0.052, 0.058, "foot.L", "back"),
    ]
    paws = _paw(0.39, "hand.L") + _paw(-0.66, "foot.L")
    return paired(tube(6, fore, axis=-UP) + tube(6, hind, axis=-UP) + paws)


def _tail() -> Mesh:
    rings = [
        (0, 0.91, -0.72, 0.045, 0.045, "hips", "back"),
        (0, 0.85, -0.84, 0.034, 0.034, "tail", "back"),
        (0, 0.66, -0.96, 0.028, 0.028, "tail tail_middle", "back"),
        (0, 0.45, -1.12, 0.025, 0.025, "tail_middle tail_end", "back"),
        (0, 0.40, -1.29, 0.022, 0.022, "tail_end", "hair"),
        (0, 0.41, -1.37, 0.058, 0.058, "tail_end", "hair"),
        (0, 0.45, -1.50, 0, 0, "tail_end", "hair"),
    ]
    return tube(5, rings)


def _idle(pose: Pose, t: float) -> None:
    pose.shift = LEFT * (0.01 * wave(t)) - UP * 0.005
    pose.turn("chest", pitch(0.5 * wave(3 * t)))
    pose.turn("neck", yaw(10 * wave(t)) @ pitch(-3))
    pose.turn("head", yaw(16 * wave(t - 0.03)) @ pitch(4))
    pose.turn("jaw", pitch(4 + 3 * wave(3 * t)))
    flick_ears(pose, t)
    swish(pose, 2 * t, 12, (0, 0, 14 + 14 * wave(2 * t)))
    BUILD.stand(pose, 0.06)


def _walk(pose: Pose, t: float) -> None:
    sway(pose, t, 0.025)
    pose.turn("neck", pitch(13 + 2 * wave(2 * (t - 0.38))))
    pose.face("head", yaw(2 * wave(t)) @ pitch(7))
    swish(pose, t, 8, (4, 0, 14))
    BUILD.step(pose, Gait(1.3, 0.625, 0.07), WALK, t)


def _stalk(pose: Pose, t: float) -> None:
    """Low and slow, with its head held still."""
    sway(pose, t, 0.23)
    pose.turn("neck", pitch(34))
    pose.face("head", pitch(-2))
    pose.turn_both("ear", roll(-25))
    swish(pose, t, 4, (8, 14, 0))
    BUILD.step(pose, Gait(0.9, 0.75, 0.06), WALK, t)


def _run(pose: Pose, t: float) -> None:
    bound(pose, t, 0.09, 17)
    pose.face("neck", pitch(18 + 4 * wave(t - 0.6)))
    pose.face("head", pitch(3))
    pose.turn("jaw", pitch(14))
    pose.turn_both("ear", yaw(35))
    swish(pose, t, 3, (42 + 16 * wave(t - 0.9), 14 * wave(t - 0.1), -20 + 16 * wave(t - 0.3)))
    BUILD.step(pose, Gait(4, 0.21875, 0.24), ROTARY_GALLOP, t)


def _eat(pose: Pose, t: float) -> None:
    """Crouched over a kill, tearing at it."""
    tug = bump(0.1, 0.5, t)
    pose.shift = Vec(0, -0.1, -0.05 * tug)
    pose.turn("hips", pitch(8))
    pose.turn("spine", pitch(6))
    pose.turn("neck", pitch(30 - 12 * tug))
    pose.face("head", roll(16 * tug * wave(5 * t)) @ pitch(42 - 12 * tug))
    pose.turn("jaw", pitch((1 - tug) * (13 + 12 * wave(4 * t))))
    swish(pose, t, 12, (0, 0, 10))
    for side in SIDES:
        BUILD.set_foot(pose, FORE, side, Vec(0.09, 0, 0.2 + 0.04 * side))
        BUILD.set_foot(pose, HIND, side, Vec(0.02, 0, -0.06 * side))


def _lie(pose: Pose, t: float) -> None:
    """Like a sphinx."""
    pose.shift = UP * (-0.57 + 0.003 * wave(3 * t))
    pose.turn("hips", pitch(-8))
    pose.face("chest", pitch(-9))
    pose.turn("neck", yaw(8 * wave(t)) @ pitch(-14))
    pose.face("head", yaw(22 * wave(t - 0.03)) @ pitch(2 - 20 * bump(0.55, 0.95, t)))
    pose.turn("jaw", pitch(38 * bump(0.55, 0.95, t)))  # a yawn
    flick_ears(pose, t)
    pose.face("tail", yaw(-15))
    pose.face("tail_middle", yaw(-45) @ pitch(44))
    pose.face("tail_end", yaw(-85 + 15 * wave(2 * t)) @ pitch(22 + 12 * wave(2 * t - 0.2)))
    for side in SIDES:
        lay_leg(pose, FORE, side, Vec(0.15, 0.06, 0.8 + 0.03 * side), pitch(-76), Turn())
        lay_leg(pose, HIND, side, Vec(0.3, 0.06, -0.38), yaw(25) @ pitch(-76), yaw(20))


def make() -> Model:
    clips = {
        "idle": Clip(7, 40, _idle),
        "walk": Clip(1.15, 32, _walk),
        "run": Clip(0.42, 32, _run),
        "stalk": Clip(1.8, 32, _stalk),
        "eat": Clip(3, 40, _eat),
        "lie": Clip(9, 40, _lie),
    }
    return Model(
        JOINTS, _trunk() + _mane() + _head() + _legs() + _tail(), COLORS, clips, sheets=("hair",)
    )
