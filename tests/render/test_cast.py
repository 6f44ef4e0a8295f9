"""Checks the committed models: their form, and how they move."""

import math
import statistics
import subprocess
import sys
import tempfile
import unittest
from functools import cache
from itertools import pairwise
from pathlib import Path

from skinned import Row, Skinned

ROOT = Path(__file__).resolve().parents[2]
MODELS = ROOT / "assets" / "models"

CLIMBS = " ".join(f"climb{way} climb{way}_wide" for way in ("", "_on", "_over", "_onto"))
# Each model's clips, and its greatest extent in metres.
CAST = {
    "person": (f"idle walk run jump sit lie {CLIMBS}", 1.744),
    "cow": ("idle walk run eat lie dead", 2.55),
    "lion": ("idle walk run stalk eat lie", 2.65),
    "ant": ("idle walk run carry haul cut", 0.013),
    "fish": ("swim dash", 0.45),
    "slender": ("swim dash", 0.25),
    "disc": ("swim dash", 0.3),
    "shark": ("swim dash", 2.8),
    "bird": ("fly glide", 0.41),
    "bat": ("fly glide hang", 0.34),
    "moth": ("fly", 0.04),
}
PLAYED_ONCE = {"jump", *CLIMBS.split()[2:]}
PAWS = ["foot.L", "hand.L", "foot.R", "hand.R"]
# The joints of each foot.
FEET = {
    "person": ["foot.L toes.L", "foot.R toes.R"],
    "cow": PAWS,
    "lion": PAWS,
    "ant": [f"{leg}_foot.{side}" for side in "LR" for leg in ("fore", "middle", "hind")],
}
STRIDES = {
    ("person", "walk"): 1.45,
    ("person", "run"): 2.6,
    ("cow", "walk"): 1.4,
    ("cow", "run"): 3.1,
    ("lion", "walk"): 1.3,
    ("lion", "run"): 4,
    ("lion", "stalk"): 0.9,
    ("ant", "walk"): 0.00504,
    ("ant", "run"): 0.00648,
    ("ant", "carry"): 0.00432,
    ("ant", "haul"): 0.00432,
}
STEPS = 40  # not the clips' own count, so that the way between keys is checked too


@cache
def model(name: str) -> Skinned:
    return Skinned(MODELS / f"{name}.glb")


@cache
def tracks(name: str, clip: str) -> list[list[list[Row]]]:
    """For each foot and each step of a clip, where the foot's vertices are."""
    feet = [model(name).on(*foot.split()) for foot in FEET[name]]
    return [[model(name).posed(clip, i / STEPS, foot) for i in range(STEPS + 1)] for foot in feet]


def slides(name: str, clip: str) -> list[list[Row | None]]:
    """For each foot and step, how far its lowest vertex moves if that stays on the ground."""

    def slide(before: list[Row], after: list[Row]) -> Row | None:
        a, b = min(zip(before, after), key=lambda pair: max(pair[0][1], pair[1][1]))
        is_down = max(a[1], b[1]) < 0.0012 * model(name).size
        return (b[0] - a[0], b[2] - a[2]) if is_down else None

    return [[slide(*pair) for pair in pairwise(track)] for track in tracks(name, clip)]


def feet_down(name: str, clip: str) -> list[set[int]]:
    return [{i for i, slide in enumerate(step) if slide} for step in zip(*slides(name, clip))]


def landing_order(name: str, clip: str) -> list[str]:
    """From the first foot's landing on."""
    down = feet_down(name, clip)
    order = [foot for i, now in enumerate(down) for foot in now - down[i - 1]]
    return [FEET[name][foot] for foot in order[order.index(0) :] + order[: order.index(0)]]


def lowest(name: str, clip: str, share: float, *joints: str) -> float:
    vertices = model(name).on(*joints) if joints else model(name).vertices
    return min(y for _, y, _ in model(name).posed(clip, share, vertices))


class Files(unittest.TestCase):
    def test_they_are_what_the_script_makes(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, ROOT / "scripts" / "make-cast", folder], check=True)
            made = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        kept = {path.name: path.read_bytes() for path in MODELS.glob("*.glb")}
        stale = sorted(name for name in made | kept if made.get(name) != kept.get(name))
        self.assertEqual(stale, [], "run scripts/make-cast")

    def test_each_has_its_clips_at_life_size_within_the_budget(self) -> None:
        for name, (clips, size) in CAST.items():
            with self.subTest(name):
                self.assertCountEqual(model(name).clips, clips.split())
                self.assertAlmostEqual(model(name).size / size, 1, delta=0.03)
                self.assertLessEqual(len(model(name).joints), 32)
                self.assertLessEqual(len(model(name).triangles), 1200)
                if name in FEET:
                    self.assertAlmostEqual(model(name).least[1] / size, 0, delta=1e-6)

    def test_weights_sum_to_one_and_name_no_joint_twice(self) -> None:
        for name in CAST:
            for vertex in model(name).vertices:
                used = [joint for joint, weight in zip(vertex.joints, vertex.weights) if weight]
                self.assertEqual(sum(vertex.weights), 1, name)
                self.assertGreaterEqual(min(vertex.weights), 0, name)
                self.assertEqual(len(used), len(set(used)), name)

    def test_normals_are_unit_and_faces_look_outwards(self) -> None:
        for name in CAST:
            volume = 0.0
            for a, b, c in model(name).triangles:
                (x, y, z), (i, j, k), (p, q, r) = a.place, b.place, c.place
                volume += x * (j * r - k * q) + y * (k * p - i * r) + z * (i * q - j * p)
                self.assertAlmostEqual(math.hypot(*a.normal), 1, delta=1e-5, msg=name)
            self.assertGreater(volume, 0, name)


class Clips(unittest.TestCase):
    def test_loops_move_and_close(self) -> None:
        for name in CAST:
            body, some = model(name), model(name).vertices[::3]
            for clip in sorted(body.clips.keys() - PLAYED_ONCE - {"dead"}):
                with self.subTest(name=name, clip=clip):
                    first, middle, last = (body.posed(clip, t, some) for t in (0, 0.4, 1))
                    self.assertLess(max(map(math.dist, first, last)), 1e-4 * body.size)
                    self.assertGreater(max(map(math.dist, first, middle)), 2e-3 * body.size)

    def test_planted_feet_slide_straight_back_at_the_strides_rate(self) -> None:
        for (name, clip), stride in STRIDES.items():
            for foot, steps in zip(FEET[name], slides(name, clip)):
                with self.subTest(name=name, clip=clip, foot=foot):
                    planted = [slide for slide in steps if slide]
                    self.assertGreater(len(planted), 0.15 * STEPS)
                    rate = statistics.median(-STEPS * along for _, along in planted)
                    self.assertAlmostEqual(rate / stride, 1, delta=0.02)
                    slip = sum(math.hypot(x, z + stride / STEPS) for x, z in planted)
                    self.assertLess(slip, 0.02 * stride)

    def test_standing_feet_stay_where_they_are(self) -> None:
        still = [(name, "idle") for name in FEET] + [("cow", "eat"), ("lion", "eat")]
        for name, clip in still + [("person", "sit"), ("ant", "cut")]:
            self.assertEqual(feet_down(name, clip), [set(range(len(FEET[name])))] * STEPS)
            for track in tracks(name, clip):
                strayed = max(math.dist(track[0][0], foot[0]) for foot in track)
                self.assertLess(strayed, 1e-3 * model(name).size, (name, clip))

    def test_nothing_sinks_into_the_ground(self) -> None:
        for name in FEET:
            for clip in model(name).clips.keys() - set(CLIMBS.split()):
                depth = -min(lowest(name, clip, step / 7) for step in range(7))
                self.assertLess(depth, 0.008 * model(name).size, (name, clip))

    def test_walks_keep_a_foot_down_and_runs_leave_the_ground(self) -> None:
        for name in "person", "cow", "lion":
            self.assertGreaterEqual(min(map(len, feet_down(name, "walk"))), len(FEET[name]) / 2)
            self.assertIn(set(), feet_down(name, "run"))

    def test_four_legs_land_in_the_order_of_their_gait(self) -> None:
        for name, clip in ("cow", "walk"), ("lion", "walk"), ("lion", "stalk"):
            self.assertEqual(landing_order(name, clip), ["foot.L", "hand.L", "foot.R", "hand.R"])
        self.assertEqual(landing_order("cow", "run"), ["foot.L", "foot.R", "hand.L", "hand.R"])
        self.assertEqual(landing_order("lion", "run"), ["foot.L", "foot.R", "hand.R", "hand.L"])

    def test_an_ant_walks_on_two_tripods_in_turn(self) -> None:
        tripods = {(0, 2, 4), (1, 3, 5)}
        for clip in "walk", "carry", "haul":
            stances = {tuple(sorted(down)) for down in feet_down("ant", clip)}
            self.assertEqual(stances, tripods | {(0, 1, 2, 3, 4, 5)})

    def test_only_a_carrying_ant_shows_its_load(self) -> None:
        ant = model("ant")
        for clip in ant.clips:
            for load, shown_in in ("load", "carry"), ("crumb", "haul"):
                heights = [y for _, y, _ in ant.posed(clip, 0.3, ant.on(load))]
                self.assertEqual(max(heights) - min(heights) > 0.05 * ant.size, clip == shown_in)

    def test_a_dead_cow_lies_still_on_its_side(self) -> None:
        cow = model("cow")
        first, later = (cow.posed("dead", t, cow.vertices) for t in (0, 0.4))
        self.assertLess(max(map(math.dist, first, later)), 1e-6)
        self.assertLess(max(y for _, y, _ in first), 0.85)
        for part in ["hips", "spine", "chest"], ["head", "ear.R"], *([paw] for paw in PAWS):
            self.assertLess(lowest("cow", "dead", 0, *part), 0.1, part)

    def test_an_eater_reaches_the_ground_and_one_who_lies_rests_on_it(self) -> None:
        for name in "cow", "lion":
            self.assertLess(lowest(name, "eat", 0, "jaw"), 0.12, name)
        for name in "person", "cow", "lion":
            self.assertLess(lowest(name, "lie", 0, "hips", "spine", "chest"), 0.03, name)

    def test_a_swimmers_tail_sweeps_wider_than_its_head(self) -> None:
        for name in "fish", "slender", "disc", "shark":
            by_z = sorted(model(name).vertices, key=lambda vertex: vertex.place[2])
            poses = [model(name).posed("swim", i / 16, [by_z[0], by_z[-1]]) for i in range(16)]
            tail, nose = (max(x for x, _, _ in track) for track in zip(*poses))
            self.assertGreater(tail, max(3 * nose, 0.05 * model(name).size), name)

    def test_a_bat_hangs_head_down_with_its_wings_furled(self) -> None:
        bat = model("bat")
        self.assertEqual(lowest("bat", "hang", 0), lowest("bat", "hang", 0, "head"))
        self.assertLess(max(x for x, _, _ in bat.posed("hang", 0, bat.vertices)), 0.1 * bat.size)


if __name__ == "__main__":
    unittest.main()
