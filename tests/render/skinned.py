"""Reads and poses a skinned .glb file by the glTF 2.0 specification, apart from what wrote it."""

import bisect
import json
import math
import struct
from pathlib import Path
from typing import Any, NamedTuple

Row = tuple[float, ...]
Matrix = list[Row]  # the three upper rows of an affine transform

CODES = {5121: "B", 5123: "H", 5126: "f"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Vertex(NamedTuple):
    place: Row
    normal: Row
    joints: tuple[int, ...]
    weights: Row
    material: str


def _product(a: Matrix, b: Matrix) -> Matrix:
    columns = list(zip(*b, (0, 0, 0, 1)))
    return [tuple(p * x + q * y + r * z + s * w for x, y, z, w in columns) for p, q, r, s in a]


def _local(node: dict[str, Any]) -> Matrix:
    rotation = node.get("rotation", (0, 0, 0, 1))
    x, y, z, w = (part / math.hypot(*rotation) for part in rotation)
    turn = [
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    ]
    i, j, k = node.get("scale", (1, 1, 1))
    return [(a * i, b * j, c * k, d) for (a, b, c), d in zip(turn, node["translation"])]


class Skinned:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        (text_size,) = struct.unpack_from("<I", data, 12)
        self.json = json.loads(data[20 : 20 + text_size])
        self.rows = [self._read(data[28 + text_size :], each) for each in self.json["accessors"]]
        (self.skin,) = self.json["skins"]
        self.joints = [self.json["nodes"][node]["name"] for node in self.skin["joints"]]
        self.clips = {clip["name"]: clip for clip in self.json["animations"]}
        self.vertices: list[Vertex] = []
        self.triangles: list[list[Vertex]] = []
        for part in self.json["meshes"][0]["primitives"]:
            material = self.json["materials"][part["material"]]["name"]
            names = "POSITION", "NORMAL", "JOINTS_0", "WEIGHTS_0"
            columns = [self.rows[part["attributes"][name]] for name in names]
            own = [Vertex._make((*row, material)) for row in zip(*columns)]
            corners = [own[index] for (index,) in self.rows[part["indices"]]]
            self.vertices += own
            self.triangles += [corners[i : i + 3] for i in range(0, len(corners), 3)]
        self.least = [min(axis) for axis in zip(*(vertex.place for vertex in self.vertices))]
        self.most = [max(axis) for axis in zip(*(vertex.place for vertex in self.vertices))]
        self.size = max(high - low for low, high in zip(self.least, self.most))

    def _read(self, data: bytes, accessor: dict[str, Any]) -> list[Any]:
        layout = struct.Struct(f"<{WIDTHS[accessor['type']]}{CODES[accessor['componentType']]}")
        view = self.json["bufferViews"][accessor["bufferView"]]
        start = view["byteOffset"] + accessor["byteOffset"]
        return list(layout.iter_unpack(data[start : start + accessor["count"] * layout.size]))

    def on(self, *joints: str) -> list[Vertex]:
        """The vertices that these joints move most."""
        return [vertex for vertex in self.vertices if self.joints[vertex.joints[0]] in joints]

    def _skinning(self, clip: str, share: float) -> list[Matrix]:
        nodes = [dict(node) for node in self.json["nodes"]]
        for channel in self.clips[clip]["channels"]:
            sampler = self.clips[clip]["samplers"][channel["sampler"]]
            times, keys = self.rows[sampler["input"]], self.rows[sampler["output"]]
            time = share * times[-1][0]
            after = min(bisect.bisect(times, (time,)), len(times) - 1)
            t = (time - times[after - 1][0]) / (times[after][0] - times[after - 1][0])
            value = [a + (b - a) * t for a, b in zip(keys[after - 1], keys[after])]
            nodes[channel["target"]["node"]][channel["target"]["path"]] = value
        placed = {root: _local(nodes[root]) for root in self.skin["joints"][:1]}
        for index in self.skin["joints"]:
            for child in nodes[index].get("children", ()):
                placed[child] = _product(placed[index], _local(nodes[child]))
        unbinds = self.rows[self.skin["inverseBindMatrices"]]
        return [
            _product(placed[index], [unbind[row::4] for row in range(3)])
            for index, unbind in zip(self.skin["joints"], unbinds)
        ]

    def posed(self, clip: str, share: float, vertices: list[Vertex]) -> list[Row]:
        matrices, places = self._skinning(clip, share), []
        for (x, y, z), _, joints, weights, _ in vertices:
            place = [0.0, 0.0, 0.0]
            for joint, weight in zip(joints, weights):
                if weight:
                    for axis, (a, b, c, d) in enumerate(matrices[joint]):
                        place[axis] += weight * (a * x + b * y + c * z + d)
            places.append(tuple(place))
        return places
