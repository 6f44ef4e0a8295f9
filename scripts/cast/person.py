"""How a person stands, walks, runs, jumps and rests."""

from . import person_climb
from .gait import Footfall, Gait
from .model import Clip, Model
from .person_body import ANKLE, BALL, COLORS, HEEL, JOINTS, PALM, mesh
from .rig import SIDES, Pose
from .space import AHEAD, LEFT, UP, Vec, align, bump, ease, mix, pitch, roll, wave, yaw

WALK = Gait(stride=1.45, duty=0.6, clearance=0.05)
RUN = Gait(stride=2.6, duty=0.3, clearance=0.3)


def _set_foot(pose: Pose, side: int, offset: Vec, tilt: float = 0) -> None:
    """Moves a foot from its place at rest. It tilts down about its ball, or up about its heel."""
    pivot = BALL if tilt > 0 else HEEL
    ankle = pivot + pitch(tilt)(ANKLE - pivot) + offset
    suffix = SIDES[side]
    knee = Vec(0.08 * side, 0.3, 1)
    pose.reach("foot" + suffix, ankle.on_side(side), knee, AHEAD)
    pose.face("foot" + suffix, pitch(tilt))
    pose.turn("toes" + suffix, pitch(-max(tilt, 0) * ease(0.08, 0.01, offset.y)))


def _hang_arm(pose: Pose, side: int, back: float, bend: float, out: float = 0) -> None:
    suffix = SIDES[side]
    pose.turn("arm" + suffix, pitch(back) @ roll(side * out) @ yaw(-side * 0.2 * bend))
    pose.turn("forearm" + suffix, pitch(-bend))
    pose.turn("fingers" + suffix, roll(-side * (20 + bend)))


def _lay_hand(pose: Pose, side: int, palm: Vec, fingers: Vec, elbow: Vec) -> None:
    """Rests a hand palm down. All is given as for the left."""
    hand = align(-UP, -LEFT, fingers, -UP)
    wrist = palm + hand(JOINTS["hand.L"].place - PALM)
    pose.reach("hand" + SIDES[side], wrist.on_side(side), elbow.on_side(side), -AHEAD)
    pose.face("hand" + SIDES[side], hand.on_side(side))


def _tilt(fall: Footfall, heel_strike: float, push: float, heel_lifts: float) -> float:
    if fall.swung:
        return mix(push, -heel_strike, ease(0.1, 0.95, fall.swung))
    rising = max(fall.borne - heel_lifts, 0) / (1 - heel_lifts)
    return push * rising**2 - heel_strike * ease(0.2, 0, fall.borne)


def _idle(pose: Pose, t: float) -> None:
    sway, breath = wave(t), wave(2 * t)
    pose.shift = Vec(0.016 * sway, -0.005, 0)
    pose.turn("hips", roll(1.2 * sway))
    pose.turn("spine", roll(-2 * sway) @ pitch(1))
    pose.turn("chest", pitch(-0.8 * breath))
    pose.face("head", yaw(24 * bump(0.05, 0.5, t) - 20 * bump(0.5, 0.95, t)))
    for side in SIDES:
        _set_foot(pose, side, Vec(0.012, 0, 0.025 * side))
        _hang_arm(pose, side, 2 + breath, 12, -1)


def _walk(pose: Pose, t: float) -> None:
    pose.shift = Vec(0.016 * wave(t - 0.3), -0.024 - 0.018 * wave(2 * (t - 0.03)), 0)
    pose.turn("hips", yaw(-6 * wave(t)) @ roll(2 * wave(t - 0.2)))
    pose.face("spine", pitch(3))
    pose.face("chest", yaw(5 * wave(t)) @ pitch(3))
    pose.face("head", pitch(1))
    for side in SIDES:
        own = t + (side < 0) / 2
        fall = WALK.footfall(own)
        _set_foot(pose, side, fall.offset + Vec(-0.015, 0, -0.075), _tilt(fall, 18, 52, 0.48))
        _hang_arm(pose, side, 3 + 20 * wave(own), 20 - 12 * wave(own - 0.06))


def _run(pose: Pose, t: float) -> None:
    pose.shift = Vec(0.008 * wave(t - 0.15), -0.045 - 0.035 * wave(2 * (t - 0.14)), 0)
    pose.turn("hips", yaw(-8 * wave(t + 0.1)) @ pitch(8))
    pose.face("spine", pitch(11))
    pose.face("chest", yaw(12 * wave(t + 0.1)) @ pitch(12))
    pose.face("head", pitch(3))
    for side in SIDES:
        own = t + (side < 0) / 2
        fall = RUN.footfall(own)
        tilt = _tilt(fall, 6, 50, 0.35) + 45 * bump(0, 0.7, fall.swung)
        _set_foot(pose, side, fall.offset + Vec(-0.03, 0, -0.13), tilt)
        _hang_arm(pose, side, 4 + 40 * wave(own + 0.1), 88 - 14 * wave(own + 0.1), 6)


def _jump(pose: Pose, t: float) -> None:
    """From leaving the ground to meeting it. The arc is not in the clip."""
    aloft = ease(0, 0.3, t) * ease(1, 0.7, t)
    landing = ease(0.5, 1, t)
    pose.shift = Vec(0, -0.05 - 0.13 * landing, 0)
    pose.turn("hips", pitch(10 + 12 * landing))
    pose.turn("spine", pitch(6))
    pose.face("head", pitch(6))
    _set_foot(pose, 1, Vec(0, 0.34 * aloft, mix(0.1, 0.22, t) + 0.3 * aloft), 10 * aloft)
    trailing = Vec(0, 0.33 * aloft, mix(-0.38, 0.02, landing) - 0.1 * aloft)
    _set_foot(pose, -1, trailing, 45 * (1 - landing) + 35 * aloft)
    _hang_arm(pose, 1, mix(45, -35, landing), 50, 12 + 25 * aloft)
    _hang_arm(pose, -1, mix(-55, -35, landing) - 20 * aloft, 55, 12 + 15 * aloft)


def _sit(pose: Pose, t: float) -> None:
    """On a seat 0.45 m high, with its hips over the origin."""
    pose.shift = Vec(0, -0.375, 0)
    pose.turn("hips", pitch(-6))
    pose.turn("spine", pitch(9))
    pose.turn("chest", pitch(4 - wave(2 * t)))
    pose.face("head", yaw(14 * wave(t)) @ pitch(4))
    for side in SIDES:
        _set_foot(pose, side, Vec(0.03, 0, 0.43 + 0.03 * side))
        _lay_hand(pose, side, Vec(0.125, 0.6, 0.3), Vec(-0.2, -0.15, 1), Vec(0.4, 0, -1))


def _lie(pose: Pose, t: float) -> None:
    """On its back, with its feet ahead."""
    pose.shift = Vec(0, -0.797, -0.04)
    pose.turn("hips", pitch(-90))
    pose.turn("chest", pitch(0.8 + 0.8 * wave(t)))
    pose.turn("head", pitch(3) @ yaw(20))
    pose.turn_both("thigh", pitch(2.5) @ roll(3) @ yaw(14))
    pose.turn_both("foot", pitch(24))
    _hang_arm(pose, 1, 8, 10, 7)
    _lay_hand(pose, -1, Vec(0.03, 0.25 + 0.003 * wave(t), -0.2), -LEFT, Vec(1, -0.6, 0))


def make() -> Model:
    clips = {
        "idle": Clip(6, 20, _idle),
        "walk": Clip(1.08, 30, _walk),
        "run": Clip(0.7, 30, _run),
        "jump": Clip(0.7, 14, _jump),
        "sit": Clip(7, 12, _sit),
        "lie": Clip(5, 8, _lie),
    }
    return Model(JOINTS, mesh(), COLORS, clips | person_climb.clips())
