"""A bat with a body 0.1 m long. Measurements are thousandths of that."""

from .mesh import Mesh, Point, fan, paired, spot, stained, tube
from .model import Clip, Model
from .rig import SIDES, Pose, skeleton
from .space import AHEAD, LEFT, UP, Vec, align, bump, pitch, roll, wave, yaw

SHOULDER = 110, 40, 150, "body arm.L"
ELBOW = 420, 40, 70, "arm.L forearm.L"
WRIST = 830, 40, 370, "forearm.L"
KNUCKLE = 1270, 35, 330, "finger.L tip.L"
TIP = 1680, 0, 60, "tip.L"
MIDDLE_TIP = 1330, 0, -300, "middle.L"
LITTLE_TIP = 860, 0, -400, "little.L"
HIP = 80, 10, -230, "body"
ANKLE = 210, 10, -470, "leg.L"

JOINTS = skeleton(
    [
        ("body", "", 0, 0, 0),
        ("head", "body", 0, 20, 240),
        ("arm.L", "body", *SHOULDER[:3]),
        ("forearm.L", "arm.L", *ELBOW[:3]),
        ("finger.L", "forearm.L", *WRIST[:3]),
        ("tip.L", "finger.L", *KNUCKLE[:3]),
        ("middle.L", "forearm.L", *WRIST[:3]),
        ("little.L", "forearm.L", *WRIST[:3]),
        ("leg.L", "body", *HIP[:3]),
    ]
)
COLORS = {
    "back": 0x5E4230,
    "belly": 0x94765A,
    "fins": 0x40302E,
    "skin": 0x8A6258,
    "eyes": 0x08080A,
}


def _body() -> Mesh:
    body = tube(
        8,
        [
            (0, 5, -340, 0, 0, "body", "back"),
            (0, 0, -240, 95, 75, "body", "back"),
            (0, -10, -60, 135, 115, "body", "back"),
            (0, -5, 130, 155, 135, "body", "back"),
            (0, 15, 245, 105, 100, "body head", "back"),
            (0, 30, 330, 118, 110, "head", "back"),
            (0, 20, 415, 78, 72, "head", "back"),
            (0, 0, 485, 44, 38, "head", "skin"),
            (0, 5, 505, 0, 0, "head", "skin"),
        ],
        axis=AHEAD,
    )
    ear = [
        (62, 90, 335, 38, 26, "head", "skin"),
        (100, 190, 360, 62, 24, "head", "skin"),
        (135, 330, 395, 0, 0, "head", "skin"),
    ]
    eye = spot(body, "eyes", Vec(52, 56, 420), Vec(0.6, 0.4, 1), (17, 17), 5)
    body = stained(body, "back", "belly", lambda p: -p.y - 45)
    return body + paired(tube(4, ear) + eye)


def _scallop(start: Point, end: Point, towards: Point) -> list[Point]:
    """The membrane's edge, which sags inwards between two bones. It includes `end`."""
    edge = []
    for near, far in (3, 1), (2, 2), (1, 3):
        at = Vec(*start[:3]).towards(Vec(*end[:3]), far / 4)
        at = at.towards(Vec(*towards[:3]), 0.05 * near * far)
        edge.append((at.x, at.y, at.z, " ".join([start[3]] * near + [end[3]] * far)))
    return [*edge, end]


def _bone(*stops: tuple[Point, float]) -> Mesh:
    rings = [(x, y, z, size, size, bones, "skin") for (x, y, z, bones), size in stops]
    return tube(4, rings, across=UP)


def _wing() -> Mesh:
    flank, tail = (110, 20, -60, "body"), (0, 10, -620, "leg.L leg.R")
    hand = [KNUCKLE, TIP, *_scallop(TIP, MIDDLE_TIP, WRIST)]
    membrane = fan("fins", [WRIST, *hand, *_scallop(MIDDLE_TIP, LITTLE_TIP, WRIST), ELBOW])
    membrane += fan(
        "fins", [ELBOW, LITTLE_TIP, *_scallop(LITTLE_TIP, ANKLE, ELBOW), HIP, flank, SHOULDER]
    )
    membrane += fan(
        "fins", [ELBOW, SHOULDER, (90, 40, 235, "body"), (430, 40, 235, ELBOW[3]), WRIST]
    )
    membrane += fan("fins", [HIP, ANKLE, *_scallop(ANKLE, tail, HIP), (0, 10, -300, "body")])
    bones = _bone((SHOULDER, 44), (ELBOW, 27), (WRIST, 21), ((850, 40, 470, WRIST[3]), 0))
    bones += _bone((WRIST, 18), (KNUCKLE, 14), (TIP, 0))
    bones += _bone((WRIST, 16), (MIDDLE_TIP, 0)) + _bone((WRIST, 16), (LITTLE_TIP, 0))
    return membrane + bones + _bone((HIP, 36), (ANKLE, 18), ((225, 10, -570, "leg.L"), 0))


def _spread(pose: Pose, lift: float, curl: float, folded: float) -> None:
    pose.turn_both("arm", roll(lift) @ yaw(20 * folded))
    pose.turn_both("forearm", roll(0.5 * curl) @ yaw(-38 * folded))
    pose.turn_both("finger", roll(curl) @ yaw(55 * folded))
    pose.turn_both("tip", roll(0.6 * curl) @ yaw(12 * folded))
    pose.turn_both("middle", roll(curl) @ yaw(42 * folded))
    pose.turn_both("little", yaw(22 * folded))


def _fly(pose: Pose, t: float) -> None:
    """The wings come down spread, and go up drawn in."""
    pose.shift = UP * (-45 * wave(t - 0.05))
    pose.turn("body", pitch(-8 + 4 * wave(t - 0.2)))
    pose.face("head", pitch(2))
    pose.turn_both("leg", pitch(12 * wave(t - 0.15)))
    _spread(pose, 8 + 44 * wave(t), -8 + 22 * wave(t - 0.2), max(wave(t - 0.73), 0) ** 2)


def _glide(pose: Pose, t: float) -> None:
    pose.turn("body", roll(4 * wave(t)))
    pose.face("head", yaw(10 * wave(t - 0.3)))
    _spread(pose, 14 + 3 * wave(2 * t), -10 + 3 * wave(2 * t - 0.2), 0)


def _hang(pose: Pose, t: float) -> None:
    """Head down from its toes, which stay still, with its wings wrapped round it."""
    pose.turn("body", roll(2 * wave(t)) @ pitch(90))
    pose.turn_both("leg", yaw(22))
    pose.shift = UP * 600 - pose.carried("body", Vec(0, 10, -600))
    pose.turn("head", pitch(-25 - 25 * bump(0.2, 0.8, t)) @ yaw(20 * wave(t)))
    # Each bone's way as if it were flying, with the top of the wing turned outwards.
    folds = [
        ("arm", SHOULDER, ELBOW, Vec(0.15, 0.1, -1)),
        ("forearm", ELBOW, WRIST, Vec(-0.02, -0.4, 1)),
        ("finger", WRIST, KNUCKLE, Vec(-0.25, -0.1, -1)),
        ("tip", KNUCKLE, TIP, Vec(-0.05, 0.45, -1)),
        ("middle", WRIST, MIDDLE_TIP, Vec(-0.1, 0.08, -1)),
        ("little", WRIST, LITTLE_TIP, Vec(0, 0.2, -1)),
    ]
    for name, start, end, way in folds:
        turn = align(Vec(*end[:3]) - Vec(*start[:3]), UP, way, LEFT)
        for side, suffix in SIDES.items():
            pose.face(name + suffix, pose.facing("body") @ turn.on_side(side))


def make() -> Model:
    clips = {
        "fly": Clip(0.125, 16, _fly),
        "glide": Clip(1.5, 12, _glide),
        "hang": Clip(5, 16, _hang),
    }
    return Model(JOINTS, _body() + paired(_wing()), COLORS, clips, 0.1 / 1000, sheets=("fins",))
