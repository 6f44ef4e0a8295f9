"""Skeletons, and poses of them. At rest no joint is turned."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from .space import Turn, Vec, align

SIDES = {1: ".L", -1: ".R"}


def twin(name: str) -> str:
    """The same joint on the other side, or itself if it lies in the middle."""
    return name.replace(".L", ".R") if name.endswith(".L") else name.replace(".R", ".L")


class Joint(NamedTuple):
    parent: str  # empty for the root
    place: Vec


Skeleton = dict[str, Joint]


def skeleton(rows: Iterable[tuple[str, str, float, float, float]]) -> Skeleton:
    """From rows of name, parent, x, y and z, parents first. A left joint gets a right one."""
    joints = {}
    for name, parent, x, y, z in rows:
        joints[name] = Joint(parent, Vec(x, y, z))
        if twin(name) != name:
            joints[twin(name)] = Joint(twin(parent), Vec(-x, y, z))
    return joints


class Pose:
    """Pose parents before their children, which are placed from them."""

    def __init__(self, joints: Skeleton) -> None:
        self.joints = joints
        self.turns = {name: Turn() for name in joints}  # each from its parent
        self.shift = Vec()  # of the root
        self.slides: dict[str, Vec] = {}  # of other joints, each in its parent's space
        self.sizes: dict[str, float] = {}  # only of joints without children

    def rest(self, name: str) -> Vec:
        return self.joints[name].place

    def facing(self, name: str) -> Turn:
        return self.facing(self.joints[name].parent) @ self.turns[name] if name else Turn()

    def place(self, name: str) -> Vec:
        parent, rest = self.joints[name]
        if not parent:
            return rest + self.shift
        return self.carried(parent, rest + self.slides.get(name, Vec()))

    def carried(self, name: str, point: Vec) -> Vec:
        """Where a joint has taken a point of the body at rest."""
        return self.place(name) + self.facing(name)(point - self.rest(name))

    def turn(self, name: str, turn: Turn) -> None:
        """Turns a joint from its parent."""
        self.turns[name] = turn

    def turn_both(self, name: str, turn: Turn) -> None:
        """Turns a left joint, and the right one as its mirror image."""
        for side, suffix in SIDES.items():
            self.turn(name + suffix, turn.on_side(side))

    def face(self, name: str, turn: Turn) -> None:
        """Turns a joint in the model's own space, whatever its parent does."""
        self.turns[name] = self.facing(self.joints[name].parent).undone() @ turn

    def slide(self, name: str, offset: Vec) -> None:
        """Moves a joint in the model's own space, away from where its parent holds it."""
        self.slides[name] = self.facing(self.joints[name].parent).undone()(offset)

    def reach(self, end: str, target: Vec, bend: Vec, rest_bend: Vec | None = None) -> None:
        """Bends the two bones above `end` to put it on `target`, or as near as they go.

        The joint between them points along `bend`. At rest it would point along `rest_bend`, if
        that is another way.
        """
        lower = self.joints[end].parent
        upper = self.joints[lower].parent
        first, second = self.rest(lower) - self.rest(upper), self.rest(end) - self.rest(lower)
        a, b, root = first.length(), second.length(), self.place(upper)
        way = (target - root).unit()
        span = min(max((target - root).length(), abs(a - b) * 1.001), (a + b) * 0.9999)
        along = (a * a - b * b + span * span) / (2 * span)
        knee = way * along + bend.square_to(way) * math.sqrt(a * a - along * along)
        rest_hinge, hinge = (first + second).cross(rest_bend or bend), way.cross(bend)
        self.face(upper, align(first, rest_hinge, knee, hinge))
        self.face(lower, align(second, rest_hinge, way * span - knee, hinge))
