"""The few shapes that every model is made of. A mesh is a list of triangles, so `+` joins two.

Bones are named in one string and share a vertex equally: "hips hips spine" is two thirds hips.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from .rig import twin
from .space import LEFT, UP, Vec

MOST_WEIGHTS = 4

Weights = tuple[tuple[str, float], ...]


class Vertex(NamedTuple):
    place: Vec
    normal: Vec
    weights: Weights


class Face(NamedTuple):
    corners: tuple[Vertex, ...]  # three, anticlockwise from outside
    paint: str


Mesh = list[Face]
# x, y, z, half its width, half its depth, bones, and the paint from here to the next ring.
Ring = tuple[float, float, float, float, float, str, str]
# x, y, z and bones.
Point = tuple[float, float, float, str]


def _weights(shares: Iterable[tuple[str, float]]) -> Weights:
    sums: dict[str, float] = defaultdict(float)
    for bone, share in shares:
        sums[bone] += share
    ranked = sorted(sums.items(), key=lambda item: (-round(item[1], 6), item[0]))
    kept = [item for item in ranked[:MOST_WEIGHTS] if item[1] > 0.01]
    total = sum(share for _, share in kept)
    return tuple((bone, share / total) for bone, share in kept)


def surface(points: Sequence[Point], triangles: Iterable[tuple[int, int, int, str]]) -> Mesh:
    """Smooth triangles, each given as three indices and a paint."""
    places = [Vec(x, y, z) for x, y, z, _ in points]
    normals = [Vec()] * len(points)
    triangles = list(triangles)
    for a, b, c, _ in triangles:
        normal = (places[b] - places[a]).cross(places[c] - places[a]).unit()
        for at, before, after in (a, c, b), (b, a, c), (c, b, a):
            cosine = (places[before] - places[at]).unit().dot((places[after] - places[at]).unit())
            normals[at] += normal * math.acos(cosine)
    vertices = [
        Vertex(place, normal.unit(), _weights(Counter(point[3].split()).items()))
        for place, normal, point in zip(places, normals, points)
    ]
    return [Face((vertices[a], vertices[b], vertices[c]), paint) for a, b, c, paint in triangles]


def fan(paint: str, points: Sequence[Point]) -> Mesh:
    """A sheet of triangles round its first point."""
    return surface(points, [(0, i, i + 1, paint) for i in range(1, len(points) - 1)])


def strip(paint: str, edge: Sequence[Point], other: Sequence[Point]) -> Mesh:
    """A sheet between two edges with as many points each."""
    count, triangles = len(edge), []
    for i in range(count - 1):
        triangles += [(i, i + 1, count + i + 1, paint), (i, count + i + 1, count + i, paint)]
    return surface([*edge, *other], triangles)


def tube(
    sides: int,
    rings: Sequence[Ring],
    *,
    across: Vec = LEFT,
    axis: Vec | None = None,
    boxy: float = 0,
    ragged: float = 0,
) -> Mesh:
    """Skins a row of ellipses. One of no width closes an end.

    Widths lie along `across`. Rings stand square to `axis`, or else to their own path. `boxy`
    swells them towards rectangles, and `ragged` draws every other corner out along the path.
    """
    centres = [Vec(*ring[:3]) for ring in rings]
    points: list[Point] = []
    loops = []
    for i, (_, _, _, width, depth, bones, _) in enumerate(rings):
        way = axis or (centres[min(i + 1, len(rings) - 1)] - centres[max(i - 1, 0)]).unit()
        side = across.square_to(way)
        loops.append([len(points) + (k % sides if width else 0) for k in range(sides + 1)])
        for k in range(sides if width else 1):
            angle = math.tau * k / sides
            rim = side * (width * math.sin(angle)) + way.cross(side) * (depth * math.cos(angle))
            at = centres[i] + rim * (1 + boxy * math.sin(2 * angle) ** 2)
            if (i + k) % 2:
                at += (way * width + rim * 0.5) * ragged
            points.append((at.x, at.y, at.z, bones))
    triangles = []
    for (near, far), ring in zip(pairwise(loops), rings):
        for k in range(sides):
            a, b, c, d = near[k], far[k], far[k + 1], near[k + 1]
            # The two halves are cut as mirror images.
            halves = ((a, b, c), (a, c, d)) if 2 * k < sides else ((a, b, d), (b, c, d))
            triangles += [(*half, ring[6]) for half in halves if len(set(half)) == 3]
    return surface(points, triangles)


def ball(paint: str, bones: str, centre: Vec, radii: Vec, sides: int = 6, bands: int = 3) -> Mesh:
    rings = []
    for band in range(bands + 1):
        angle = math.pi * band / bands
        girth = math.sin(angle) if 0 < band < bands else 0
        y = centre.y - radii.y * math.cos(angle)
        rings.append((centre.x, y, centre.z, radii.x * girth, radii.z * girth, bones, paint))
    return tube(sides, rings)


def paired(left: Mesh) -> Mesh:
    """With its mirror image, on the right's bones."""

    def mirrored(vertex: Vertex) -> Vertex:
        weights = tuple((twin(bone), share) for bone, share in vertex.weights)
        return Vertex(vertex.place.on_side(-1), vertex.normal.on_side(-1), weights)

    return left + [Face(tuple(map(mirrored, corners[::-1])), paint) for corners, paint in left]


def _blend(parts: Sequence[tuple[Vertex, float]]) -> Vertex:
    return Vertex(
        sum((vertex.place * share for vertex, share in parts), Vec()),
        sum((vertex.normal * share for vertex, share in parts), Vec()).unit(),
        _weights((bone, own * share) for vertex, share in parts for bone, own in vertex.weights),
    )


def stained(mesh: Mesh, old: str, new: str, depth: Callable[[Vec], float]) -> Mesh:
    """Repaints `old` wherever `depth` is positive, cutting triangles along the border."""

    def snapped(inner: Vertex, outer: Vertex) -> Vertex:
        """The border's place on an edge. Near an end it takes the end, which spares a sliver."""
        share = depth(inner.place) / (depth(inner.place) - depth(outer.place))
        if abs(share - 0.5) > 0.37:
            return inner if share < 0.5 else outer
        return _blend([(inner, 1 - share), (outer, share)])

    result = []
    for face in mesh:
        if face.paint != old:
            result.append(face)
            continue
        pieces: dict[bool, list[Vertex]] = {True: [], False: []}
        for here, there in pairwise(face.corners + face.corners[:1]):
            inside = depth(here.place) > 1e-9
            pieces[inside].append(here)
            if inside != (depth(there.place) > 1e-9):
                border = snapped(here, there) if inside else snapped(there, here)
                pieces[True].append(border)
                pieces[False].append(border)
        for inside, piece in pieces.items():
            rim = list(dict.fromkeys(piece))
            result += [Face((rim[0], *pair), new if inside else old) for pair in pairwise(rim[1:])]
    return result


def _first_hit(mesh: Mesh, start: Vec, way: Vec) -> Vertex:
    """The surface as seen along `way`, on the line through `start` (Möller and Trumbore)."""
    hits = []
    for (a, b, c), _ in mesh:
        ab, ac, offset = b.place - a.place, c.place - a.place, start - a.place
        area = ab.dot(way.cross(ac))
        if area > 1e-12:
            u, v = offset.dot(way.cross(ac)) / area, way.dot(offset.cross(ab)) / area
            if min(u, v, 1 - u - v) > -1e-9:
                hits.append(_blend([(a, 1 - u - v), (b, u), (c, v)]))
    return min(hits, key=lambda hit: hit.place.dot(way))


def spot(
    mesh: Mesh,
    paint: str,
    centre: Vec,
    out: Vec,
    size: tuple[float, float],
    lift: float,
    sides: int = 6,
) -> Mesh:
    """An ellipse laid `lift` above a mesh, as seen from `out`: an eye, a nostril or a gill."""
    out = out.unit()
    up = UP.square_to(out)

    def laid(point: Vec, height: float) -> Vertex:
        hit = _first_hit(mesh, point, -out)
        return hit._replace(place=hit.place + out * height)

    angles = [math.tau * k / sides for k in range(sides)]
    rim = [
        laid(centre + out.cross(up) * (size[0] * math.sin(a)) + up * (size[1] * math.cos(a)), lift)
        for a in angles
    ]
    middle = laid(centre, 1.5 * lift)
    return [Face((middle, *pair), paint) for pair in pairwise(rim + rim[:1])]
