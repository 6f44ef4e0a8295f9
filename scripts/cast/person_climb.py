"""How a person climbs rails, which lie along X at z = 0. See "Climbing" in docs/cast.md.

Each clip is made for close rails and for wide ones. A hand or foot is on a rail in both, so any mix
of the two has it on rails of the spacing between. shaders/climb.glsl repeats these figures.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from .model import Clip
from .person_body import BALL, HEIGHT, JOINTS, PALM
from .rig import SIDES, Pose
from .space import AHEAD, LEFT, UP, Vec, align, ease, mix, pitch, roll, spline, yaw

CLOSE, WIDE = 0.12 * HEIGHT, 0.24 * HEIGHT  # from rail to rail
STANDS_OFF = 0.125 * HEIGHT  # from the rails: before them on the ground, or past them on a plank
MOVE_SECONDS, MOVE_STEPS = 0.4, 12


class Hold(NamedTuple):
    """A palm, or the ball of a foot."""

    at: Vec
    heading: float
    tilt: float  # fingers or toes down
    bend: Vec  # where the elbow or the knee points

    def towards(self, other: Hold, share: float) -> Hold:
        return Hold(
            self.at.towards(other.at, share),
            mix(self.heading, other.heading, share),
            mix(self.tilt, other.tilt, share),
            self.bend.towards(other.bend, share),
        )

    def moved(self, other: Hold, t: float, clearance: Vec) -> Hold:
        """On its way to another hold, drawn clear of the rails between."""
        if (other.at - self.at).length() < 1e-6:
            return self.towards(other, ease(0, 1, t))
        hold = self.towards(other, ease(0.1, 0.9, t))
        return hold._replace(at=hold.at + clearance * (ease(0, 0.3, t) * ease(1, 0.7, t)))

    def reflected(self) -> Hold:
        return Hold(_reflected(self.at), 180 - self.heading, self.tilt, _reflected(self.bend))


class Figure(NamedTuple):
    hips: Vec
    heading: float
    lean: float
    feet: dict[int, Hold]  # by side
    hands: dict[int, Hold]
    grip: float = 75  # how far the fingers curl

    def reflected(self) -> Figure:
        """Its image on the far side of the rails."""
        figure = self.with_holds(Hold.reflected, -1)
        return figure._replace(hips=_reflected(self.hips), heading=180 - self.heading)

    def with_holds(self, change: Callable[[Hold], Hold], swap: int = 1) -> Figure:
        """A `swap` of -1 gives each hold to the other side's limb."""
        feet = {side * swap: change(hold) for side, hold in self.feet.items()}
        hands = {side * swap: change(hold) for side, hold in self.hands.items()}
        return self._replace(feet=feet, hands=hands)

    def shifted(self, by: Vec) -> Figure:
        figure = self.with_holds(lambda hold: hold._replace(at=hold.at + by))
        return figure._replace(hips=self.hips + by)


def _reflected(point: Vec) -> Vec:
    return Vec(point.x, point.y, -point.z)


def _foot(side: int, y: float, z: float = 0) -> Hold:
    return Hold(Vec(0.14 * side, y, z), 20 * side, 6, Vec(side, 0.35, 0.6))


def _hand(side: int, y: float, z: float = -0.005) -> Hold:
    return Hold(Vec(0.19 * side, y, z), -8 * side, 0, Vec(0.7 * side, -0.5, -0.8))


def _by_gap(gap: float, close: float, wide: float) -> float:
    return mix(close, wide, (gap - CLOSE) / (WIDE - CLOSE))


def _on_rails(gap: float, rail: int) -> Figure:
    """With its lower foot on this rail. The top one is 0, and the left foot takes the even ones."""
    low, y = -1 if rail % 2 else 1, rail * gap
    hips = Vec(-0.025 * low, y + _by_gap(gap, 0.65, 0.86), -0.34)
    feet = {low: _foot(low, y), -low: _foot(-low, y + gap)}
    hands = {-low: _hand(-low, y + 3 * gap), low: _hand(low, y + 4 * gap)}
    return Figure(hips, 0, _by_gap(gap, 16, 8), feet, hands)


def _under_top(gap: float, rail: int = -3) -> Figure:
    """With both hands on one rail, three above its lower foot."""
    hands = {side: _hand(side, (rail + 3) * gap) for side in SIDES}
    return _on_rails(gap, rail)._replace(hands=hands, lean=_by_gap(gap, 32, 12))


def _standing(z: float) -> Figure:
    feet = {s: Hold(BALL.on_side(s) + AHEAD * z, 0, 0, Vec(0.35 * s, 0.5, 1)) for s in SIDES}
    hands = {s: Hold(Vec(0.23 * s, 0.81, z + 0.04), 0, 88, -AHEAD) for s in SIDES}
    return Figure(Vec(0, 0.914, z), 0, 1, feet, hands, grip=25)


def _move(start: Figure, end: Figure, t: float) -> Figure:
    """A foot goes first and a hand follows, while the body rises all the time."""
    clear = Vec(0, 0.04, -0.14)
    return Figure(
        start.hips.towards(end.hips, t),
        mix(start.heading, end.heading, t),
        mix(start.lean, end.lean, t),
        {s: start.feet[s].moved(end.feet[s], min(t / 0.8, 1), clear) for s in SIDES},
        {s: start.hands[s].moved(end.hands[s], max(t - 0.2, 0) / 0.8, clear * 0.7) for s in SIDES},
        mix(start.grip, end.grip, t),
    )


def _through(figures: Sequence[Figure], moves: float) -> Figure:
    at = min(int(moves), len(figures) - 2)
    return _move(figures[at], figures[at + 1], moves - at)


def _ready(gap: float) -> Figure:
    """Both feet two rails down, leaning over the top."""
    feet = {1: _foot(1, -2 * gap)._replace(tilt=18), -1: _foot(-1, -2 * gap)}
    hands = {1: Hold(Vec(0.33, 0, -0.035), 60, 0, Vec(0.3, 0.2, -1)), -1: _hand(-1, 0)}
    hips = Vec(0.04, _by_gap(gap, 0.25, 0.07), -0.29)
    return Figure(hips, 14, _by_gap(gap, 62, 36), feet, hands, grip=4)


def _swing_leg(gap: float, t: float) -> Figure:
    """From ready to astride, facing along the fence. The right leg goes over behind it."""
    start, turned = _ready(gap), ease(0, 1.25, t) / ease(0, 1.25, 1)
    near = Hold(start.feet[1].at, 50, 30, Vec(1, 0.1, -0.45))
    far = near.reflected()
    path = start.feet[-1].at, Vec(-0.36, -0.2, -0.42), Vec(-0.58, 0.22, -0.2)
    way = [*path, Vec(-0.56, 0.2, 0.2), Vec(-0.22, -0.25, 0.32), far.at]
    swung = ease(0.02, 1, t)
    at = Vec(*(spline(axis, swung * (len(way) - 1)) for axis in zip(*way)))
    aloft = math.sin(math.pi * swung)
    knee = start.feet[-1].bend.towards(far.bend, swung) * (1 - aloft) + Vec(0, -0.2, 1) * aloft
    leg = start.feet[-1].towards(far, swung)
    leg = leg._replace(at=at, tilt=leg.tilt + 45 * aloft, bend=knee)

    hips = start.hips.towards(Vec(-0.05, _by_gap(gap, 0.225, 0.1), 0), turned)
    right = start.hands[-1].moved(start.hands[1].reflected(), min(t / 0.5, 1), UP * 0.08)
    return Figure(
        hips + UP * (_by_gap(gap, 0.1, 0.03) * aloft),
        mix(start.heading, 90, turned),
        mix(start.lean, _by_gap(gap, 52, 36), turned) + 16 * aloft,
        {1: start.feet[1].towards(near, turned), -1: leg},
        {1: start.hands[1], -1: right},
        start.grip,
    )


def _climb(gap: float, t: float) -> Figure:
    """Two moves, in place: the rails sink by two gaps."""
    return _through([_on_rails(gap, rail) for rail in range(3)], 2 * t).shifted(UP * (-2 * gap * t))


def _climb_on(gap: float, t: float) -> Figure:
    """Eight moves: on from the ground and off again, in each of the four ways to start.

    The left foot stays down and then the right. The last two are for a fence of three rails.
    It stands at the origin, like the clips that it is blended with, so the rails are ahead.
    """
    way = min(int(4 * t), 3)
    rail, share = way % 2, 1 - abs(2 * (4 * t - way) - 1)
    start = _standing(0)
    end = _on_rails(gap, rail) if way < 2 else _under_top(gap, rail)
    end = end.shifted(Vec(0, -rail * gap, STANDS_OFF))
    low = -1 if rail else 1
    feet = {
        low: start.feet[low].moved(end.feet[low], min(share / 0.4, 1), UP * 0.04),
        -low: start.feet[-low].moved(end.feet[-low], max(share - 0.4, 0) / 0.6, AHEAD * -0.06),
    }
    hands = {s: start.hands[s].towards(end.hands[s], ease(0, 0.8, share)) for s in SIDES}
    return _move(start, end, share)._replace(feet=feet, hands=hands)


def _climb_over(gap: float, t: float) -> Figure:
    """Eight moves, from four rails down on one side to the same on the other."""
    if t > 0.5:
        return _climb_over(gap, 1 - t).reflected()
    if t > 0.25:
        return _swing_leg(gap, 4 * t - 1)
    return _through([_on_rails(gap, -4), _under_top(gap), _ready(gap)], 8 * t)


def _climb_onto(gap: float, t: float) -> Figure:
    """Four moves, from four rails down to standing on a plank that starts at the top one."""
    under, standing = _under_top(gap), _standing(STANDS_OFF)
    leaning = _on_rails(gap, -2)._replace(hands=under.hands, lean=_by_gap(gap, 68, 40))
    crouched = Figure(
        Vec(0, _by_gap(gap, 0.43, 0.33), -0.1),
        0,
        _by_gap(gap, 82, 76),
        {1: standing.feet[1], -1: leaning.feet[-1]._replace(tilt=25)},
        {side: _hand(side, 0)._replace(at=Vec(0.23 * side, 0, 0.36)) for side in SIDES},
        grip=0,
    )
    figures, moves = [_on_rails(gap, -4), under, leaning, crouched, standing], 4 * t
    figure = _through(figures, moves)
    if moves <= 2:
        return figure
    # Feet must clear the end of the plank, and hands step along it one at a time.
    at = min(int(moves), 3)
    start, end, share = figures[at], figures[at + 1], moves - at
    feet = {s: start.feet[s].moved(end.feet[s], share, Vec(0, 0.12, -0.22)) for s in SIDES}
    hands = {side: start.hands[side].towards(end.hands[side], share) for side in SIDES}
    if at == 2:
        turns = {1: min(2 * share, 1), -1: max(2 * share - 1, 0)}
        hands = {s: start.hands[s].moved(end.hands[s], turns[s], UP * 0.05) for s in SIDES}
    return figure._replace(feet=feet, hands=hands)


def _strike(figure_at: Callable[[float], Figure], pose: Pose, t: float) -> None:
    figure = figure_at(t)
    facing = yaw(figure.heading)
    pose.shift = figure.hips - pose.rest("hips")
    for name, share in ("hips", 0.7), ("spine", 0.95), ("chest", 1.2), ("head", 0.6):
        pose.face(name, facing @ pitch(share * figure.lean))
    for side, suffix in SIDES.items():
        foot, hand = figure.feet[side], figure.hands[side]
        turn = yaw(foot.heading) @ pitch(foot.tilt)
        ankle = foot.at + turn(pose.rest("foot" + suffix) - pose.rest("toes" + suffix))
        pose.reach("foot" + suffix, ankle, foot.bend, AHEAD)
        pose.face("foot" + suffix, turn)
        pose.turn("toes" + suffix, pitch(-min(foot.tilt, 30)))

        turn = yaw(hand.heading) @ pitch(hand.tilt) @ align(-UP, LEFT * -side, AHEAD, -UP)
        wrist = hand.at + turn((JOINTS["hand.L"].place - PALM).on_side(side))
        pose.reach("hand" + suffix, wrist, hand.bend, -AHEAD)
        pose.face("hand" + suffix, turn)
        pose.turn("fingers" + suffix, roll(-side * figure.grip))


def clips() -> dict[str, Clip]:
    kinds = (
        ("climb", _climb, 2),
        ("climb_on", _climb_on, 8),
        ("climb_over", _climb_over, 8),
        ("climb_onto", _climb_onto, 4),
    )
    return {
        name
        + suffix: Clip(
            moves * MOVE_SECONDS, moves * MOVE_STEPS, partial(_strike, partial(figure_at, gap))
        )
        for name, figure_at, moves in kinds
        for suffix, gap in (("", CLOSE), ("_wide", WIDE))
    }
