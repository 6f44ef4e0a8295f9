"""All that goes into one file."""

from collections.abc import Callable
from typing import NamedTuple

from .mesh import Mesh
from .rig import Pose, Skeleton


class Clip(NamedTuple):
    seconds: float
    steps: int  # between keys
    animate: Callable[[Pose, float], None]  # poses the skeleton at a share of the clip, 0 to 1


class Model(NamedTuple):
    joints: Skeleton
    mesh: Mesh
    colors: dict[str, int]  # each material's, as sRGB 0xrrggbb
    clips: dict[str, Clip]
    metres: float = 1  # in one unit of the measurements above
    sheets: tuple[str, ...] = ()  # the materials that are seen from both sides
