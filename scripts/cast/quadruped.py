"""What four-legged animals share: their joints' names, and how they stand, walk and gallop."""

from typing import NamedTuple

from .gait import Gait
from .rig import SIDES, Pose
from .space import AHEAD, UP, Turn, Vec, bump, ease, pitch, roll, swing, wave, yaw


class Leg(NamedTuple):
    bones: tuple[str, str, str, str]  # from the body down; the third is the cannon
    bend: Vec  # where the elbow or the knee points
    fold: float  # of the cannon in the air, in degrees


FORE = Leg(("arm", "forearm", "wrist", "hand"), -AHEAD, 62)
HIND = Leg(("thigh", "shin", "hock", "foot"), AHEAD, -16)
LEGS = (HIND, 1), (HIND, -1), (FORE, 1), (FORE, -1)
TAIL = "tail", "tail_middle", "tail_end"

# When each of LEGS lands. A walk goes hind then fore down one side, and then down the other.
WALK = 0, 0.5, 0.25, 0.75
TRANSVERSE_GALLOP = 0, 0.125, 0.4375, 0.5625
ROTARY_GALLOP = 0, 0.09375, 0.53125, 0.4375


def lay_leg(pose: Pose, leg: Leg, side: int, ankle: Vec, cannon: Turn, foot: Turn) -> None:
    """Places a leg by its lowest joint. All is given as for the left."""
    top, middle, low, end = (name + SIDES[side] for name in leg.bones)
    cannon = cannon.on_side(side)
    target = ankle.on_side(side) + cannon(pose.rest(low) - pose.rest(end))
    # A shoulder or a haunch slides over the ribs when the leg alone would fall short.
    span = sum((pose.rest(middle) - pose.rest(name)).length() for name in (top, low))
    way = target - pose.place(top)
    pose.slide(top, way.unit() * max(way.length() - 0.985 * span, 0))
    pose.reach(low, target, leg.bend + Vec(0.12 * side), leg.bend)
    pose.face(low, cannon)
    pose.face(end, foot.on_side(side))


class Build(NamedTuple):
    toe: float  # how far a foot reaches ahead of its joint

    def set_foot(
        self, pose: Pose, leg: Leg, side: int, offset: Vec, tilt: float = 0, fold: float = 0
    ) -> None:
        """Moves a foot from its place at rest, and tilts it about its toe."""
        top, rest = leg.bones[0], pose.rest(leg.bones[3] + ".L")
        toe = Vec(rest.x, 0, rest.z + self.toe)
        ankle = toe + pitch(tilt)(rest - toe) + offset
        hung = ankle - pose.place(top + SIDES[side]).on_side(side)
        at_rest = rest - pose.rest(top + ".L")
        # A crouch closes every joint of the leg, not only the upper two.
        crouch = max(1 - hung.length() / at_rest.length(), 0) * (-110 if leg is HIND else -45)
        lean = swing(at_rest, hung)
        lay_leg(pose, leg, side, ankle, lean @ pitch(fold + crouch), pitch(tilt))

    def stand(self, pose: Pose, stagger: float) -> None:
        for leg, side in LEGS:
            self.set_foot(pose, leg, side, AHEAD * (stagger * side * (1 if leg is FORE else -1)))

    def step(self, pose: Pose, gait: Gait, landings: tuple[float, ...], t: float) -> None:
        for (leg, side), landing in zip(LEGS, landings):
            fall = gait.footfall(t - landing)
            tilt = 35 * ease(0.7, 1.1, fall.borne) * ease(0.9, 0.4, fall.swung) + 50 * fall.aloft
            fold = leg.fold * fall.aloft * (1.3 - 0.5 * gait.duty)
            self.set_foot(pose, leg, side, fall.offset - Vec(0.025), tilt, fold)


def swish(pose: Pose, t: float, sweep: float, lifts: tuple[float, ...] = (0, 0, 0)) -> None:
    """Swings the tail from side to side, each bone later than the last."""
    for i, (name, lift) in enumerate(zip(TAIL, lifts)):
        pose.turn(name, pitch(lift) @ roll(sweep * wave(t - 0.14 * i)))


def flick_ears(pose: Pose, t: float) -> None:
    pose.turn("ear.L", yaw(35 * bump(0.2, 0.325, t)))
    pose.turn("ear.R", yaw(-35 * bump(0.7, 0.825, t)))


def sway(pose: Pose, t: float, crouch: float) -> None:
    """The trunk in a walk: each end dips as its legs part."""
    pose.shift = UP * (-crouch - 0.012 * wave(2 * (t - 0.06)))
    pose.turn("hips", yaw(-3 * wave(t)) @ roll(2.5 * wave(t - 0.3)) @ pitch(-1.2 * wave(2 * t)))
    pose.face("spine", pitch(-1.2 * wave(2 * t)))
    pose.face("chest", yaw(-2 * wave(t - 0.25)) @ roll(2 * wave(t - 0.55)))


def bound(pose: Pose, t: float, crouch: float, flex: float) -> None:
    """The trunk in a gallop: it rocks from hind legs to fore, and arches as they gather."""
    rock, arch = 6 * wave(t - 0.68), flex * wave(t - 0.88)
    pose.shift = UP * (-crouch + 0.06 * wave(t - 0.66) - 0.005 * arch)
    pose.turn("hips", pitch(rock - arch))
    pose.face("spine", pitch(rock + 0.2 * arch))
    pose.face("chest", pitch(rock + 0.6 * arch))
