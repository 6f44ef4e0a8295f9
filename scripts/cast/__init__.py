"""Throng's own models. Each faces +Z with +Y up, so its left is +X."""

from collections.abc import Callable

from . import ant, bat, bird, cow, fishes, lion, moth, person
from .model import Model

CAST: dict[str, Callable[[], Model]] = {
    "person": person.make,
    "fish": fishes.make_fish,
    "slender": fishes.make_slender,
    "disc": fishes.make_disc,
    "shark": fishes.make_shark,
    "bird": bird.make,
    "cow": cow.make,
    "lion": lion.make,
    "ant": ant.make,
    "bat": bat.make,
    "moth": moth.make,
}
