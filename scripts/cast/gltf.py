"""Writes a model as a binary glTF 2.0 file."""

import json
import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from .mesh import MOST_WEIGHTS, Vertex
from .model import Clip, Model
from .rig import Pose
from .space import Turn, Vec

Json = dict[str, Any]

COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}
SHAPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


def _snapped(values: Iterable[float], unit: float = 1) -> tuple[float, ...]:
    """Drops the last bits, in which maths libraries differ, so every machine makes one file."""
    return tuple(round(value * 2**20) / 2**20 * unit for value in values)


class _Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self._ends_in_keys = False
        self._known: dict[tuple[bytes, int, int], int] = {}

    def add(
        self, code: str, rows: Sequence[Sequence[float]], target: int = 0, bounds: bool = False
    ) -> int:
        """Returns the index of an accessor of these rows."""
        layout, shape = struct.Struct(f"<{len(rows[0])}{code}"), SHAPES[len(rows[0])]
        packed = b"".join(layout.pack(*row) for row in rows)
        key = packed, layout.size, target
        if key in self._known:
            return self._known[key]
        # Keys share a view, with nothing else. Vertices could only with a stride.
        is_keys = not target and shape != "MAT4"
        if not (is_keys and self._ends_in_keys):
            self.views.append({"buffer": 0, "byteOffset": len(self.data)})
        self._ends_in_keys = is_keys
        view = self.views[-1]
        accessor = {
            "bufferView": len(self.views) - 1,
            "byteOffset": len(self.data) - view["byteOffset"],
            "componentType": COMPONENTS[code],
            "count": len(rows),
            "type": shape,
        }
        view["byteLength"] = accessor["byteOffset"] + len(packed)
        if target:
            view["target"] = target
        if bounds:
            columns = list(zip(*layout.iter_unpack(packed)))
            accessor |= {"min": list(map(min, columns)), "max": list(map(max, columns))}
        self.data += packed + bytes(-len(packed) % 4)
        self._known[key] = len(self.accessors)
        self.accessors.append(accessor)
        return self._known[key]


def _material(name: str, srgb: int, is_sheet: bool) -> Json:
    shares = [byte / 255 for byte in srgb.to_bytes(3, "big")]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    color = [round(value, 4) for value in linear] + [1]
    surface = {"baseColorFactor": color, "metallicFactor": 0, "roughnessFactor": 0.8}
    return {"name": name, "pbrMetallicRoughness": surface, "doubleSided": is_sheet}


def _primitive(buffer: _Buffer, model: Model, paint: str) -> Json:
    names = list(model.joints)

    def row(vertex: Vertex) -> tuple[tuple[float, ...], ...]:
        spare = (0,) * (MOST_WEIGHTS - len(vertex.weights))
        lesser = _snapped(share for _, share in vertex.weights[1:])
        return (
            _snapped(vertex.place, model.metres),
            _snapped(vertex.normal),
            tuple(names.index(bone) for bone, _ in vertex.weights) + spare,
            (1 - sum(lesser), *lesser, *spare),
        )

    corners = [row(corner) for face in model.mesh if face.paint == paint for corner in face.corners]
    index = {vertex: i for i, vertex in enumerate(dict.fromkeys(corners))}
    places, normals, joints, weights = zip(*index)
    return {
        "attributes": {
            "POSITION": buffer.add("f", places, VERTICES, bounds=True),
            "NORMAL": buffer.add("f", normals, VERTICES),
            "JOINTS_0": buffer.add("B", joints, VERTICES),
            "WEIGHTS_0": buffer.add("f", weights, VERTICES),
        },
        "indices": buffer.add("H", [[index[corner]] for corner in corners], INDICES),
        "material": list(model.colors).index(paint),
    }


def _offset(model: Model, name: str) -> Vec:
    parent, place = model.joints[name]
    return place - model.joints[parent].place if parent else place


def _node(model: Model, name: str) -> Json:
    node: Json = {"name": name}
    node["translation"] = [round(value * model.metres, 8) for value in _offset(model, name)]
    children = [i for i, joint in enumerate(model.joints.values()) if joint.parent == name]
    return node | {"children": children} if children else node


def _animation(buffer: _Buffer, model: Model, name: str, clip: Clip) -> Json:
    poses = [Pose(model.joints) for _ in range(clip.steps + 1)]
    for step, pose in enumerate(poses):
        clip.animate(pose, step / clip.steps)
    times = [[clip.seconds * step / clip.steps] for step in range(len(poses))]
    channels: list[Json] = []
    samplers: list[Json] = []

    def add(node: int, path: str, keys: list[tuple[float, ...]]) -> None:
        kept = slice(None, None, clip.steps if len(set(keys)) == 1 else 1)
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        when = buffer.add("f", times[kept], bounds=True)
        samplers.append({"input": when, "output": buffer.add("f", keys[kept])})

    add(0, "translation", [_snapped(p.place(next(iter(p.joints))), model.metres) for p in poses])
    for node, joint in enumerate(model.joints):
        turns = accumulate(
            (pose.turns[joint] for pose in poses), lambda last, turn: turn.signed_like(last)
        )
        if any(pose.turns[joint] != Turn() for pose in poses):
            add(node, "rotation", [_snapped((*turn.axis, turn.w)) for turn in turns])
        if joint in poses[0].slides:
            offsets = [_offset(model, joint) + pose.slides[joint] for pose in poses]
            add(node, "translation", [_snapped(offset, model.metres) for offset in offsets])
        if joint in poses[0].sizes:
            add(node, "scale", [_snapped([pose.sizes[joint]] * 3) for pose in poses])
    return {"name": name, "channels": channels, "samplers": samplers}


def _chunk(kind: bytes, data: bytes, padding: bytes) -> bytes:
    data += padding * (-len(data) % 4)
    return struct.pack("<I4s", len(data), kind) + data


def encode(name: str, model: Model) -> bytes:
    buffer, count = _Buffer(), len(model.joints)
    unbinds = [
        (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *_snapped(-joint.place, model.metres), 1)
        for joint in model.joints.values()
    ]
    primitives = [_primitive(buffer, model, paint) for paint in model.colors]
    document = {
        "asset": {"version": "2.0", "generator": "Throng's scripts/make-cast"},
        "scene": 0,
        "scenes": [{"nodes": [0, count]}],
        "nodes": [_node(model, joint) for joint in model.joints]
        + [{"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(count)), "inverseBindMatrices": buffer.add("f", unbinds)}],
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [
            _material(paint, srgb, paint in model.sheets) for paint, srgb in model.colors.items()
        ],
        "animations": [_animation(buffer, model, *item) for item in model.clips.items()],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = _chunk(b"JSON", text, b" ") + _chunk(b"BIN\0", buffer.data, b"\0")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
