"""Where a foot is in a stride. The body stays in place, and the ground slides back under it."""

import math
from typing import NamedTuple

from .space import Vec, ease


class Footfall(NamedTuple):
    offset: Vec  # from the middle of its time on the ground
    borne: float  # how far through its time on the ground, which stays 1 in the air
    swung: float  # how far through its time in the air, which is 0 on the ground

    @property
    def aloft(self) -> float:
        """0 on the ground, and 1 a little before the middle of the swing."""
        return math.sin(math.pi * self.swung**0.8) ** 2


class Gait(NamedTuple):
    stride: float  # the ground covered in one cycle
    duty: float  # the share of the cycle that a foot spends on the ground
    clearance: float

    def footfall(self, cycle: float) -> Footfall:
        """A foot lands at each whole number of cycles."""
        cycle = round(cycle, 9) % 1
        sweep = self.stride * self.duty
        if cycle <= self.duty:
            return Footfall(Vec(z=sweep / 2 - self.stride * cycle), cycle / self.duty, 0)
        t = (cycle - self.duty) / (1 - self.duty)
        # It leaves and meets the ground moving with it, so that it does not scuff.
        trailing = self.stride * (1 - self.duty) * (t * (1 - t) ** 6 - (1 - t) * t**6)
        ahead = sweep * (ease(0, 1, t) - 0.5) - trailing
        return Footfall(Vec(0, self.clearance * math.sin(math.pi * t**0.8), ahead), 1, t)
