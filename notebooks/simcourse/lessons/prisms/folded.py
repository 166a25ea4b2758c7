"""Half-folded nets, painted from back to front."""

from collections.abc import Mapping
from itertools import combinations
from math import cos, hypot, pi, sin

import numpy as np

from simlib.draw import Picture
from simlib.draw.nets import in_words, middle
from simlib.draw.solids import Camera, normal, outline, paint
from simlib.errors import SimlibError
from simlib.hexes.folding import Array, fold
from simlib.hexes.nets import Net, overlap
from simlib.hexes.prisms import Edge, kind_of

TINY = 1e-6


def faces_in_space(net: Net, fraction: float) -> dict[str, Array]:
    """Each face's corners as rows of x, y, z, from 0 (flat) to 1 (fully folded).

    Face A stays on the table, at z = 0, and the others rise round it.
    """
    if not 0 <= fraction <= 1:
        raise SimlibError("A fold goes from 0, which is flat, to 1, which is closed.")
    kinds = net.kinds | {face: kind_of(place) for face, place in fold(net).places.items()}
    poses = {"A": np.eye(4)}
    for face, edge in net.parents.items():
        bend = 2 * pi / net.sides if kinds[face] == kinds[edge.face] == "side" else pi / 2
        poses[face] = poses[edge.face] @ lift(net, edge, bend * fraction)
    return {
        face: np.array([(x, y, 0, 1) for x, y in outline]) @ poses[face][:3].T
        for face, outline in net.outlines.items()
    }


def lift(net: Net, hinge: Edge, angle: float) -> Array:
    """The matrix that swings all that lies beyond a hinge up off the page."""
    (x0, y0), (x1, y1) = net.ends(hinge)
    dx, dy, c, s = x1 - x0, y1 - y0, cos(angle), sin(angle)
    # In the hinge's own frame, the hinge is the x axis and the face beyond it has negative y.
    frame = np.array([[dx, -dy, 0, x0], [dy, dx, 0, y0], [0, 0, 1, 0], [0, 0, 0, 1]])
    swing = np.array([[1, 0, 0, 0], [0, c, s, 0], [0, -s, c, 0], [0, 0, 0, 1]])
    return np.asarray(frame @ swing @ np.linalg.inv(frame))


def in_front(one: Array, other: Array) -> bool:
    """Of two faces that overlap in the picture, whether the first is nearer."""
    for face, rest, first in ((one, other, True), (other, one, False)):
        towards = normal(face) * np.sign(normal(face)[2])
        heights = (rest - face[0]) @ towards
        if abs(heights).max() < TINY:  # one lies flat on the other, so let the smaller show
            return len(one) <= len(other)
        if heights.max() < TINY or heights.min() > -TINY:
            return first == bool(heights.max() < TINY)
    return bool(one[:, 2].mean() > other[:, 2].mean())  # they pass through each other


def back_to_front(faces: Mapping[str, Array]) -> list[str]:
    """An order in which each face comes after all those that it hides."""
    outlines = {name: outline(face) for name, face in faces.items()}
    hides: dict[str, set[str]] = {name: set() for name in faces}
    for a, b in combinations(faces, 2):
        if overlap(outlines[a], outlines[b]):
            near, far = (a, b) if in_front(faces[a], faces[b]) else (b, a)
            hides[near].add(far)
    order: list[str] = []
    while left := [name for name in faces if name not in order]:
        order.append(min(left, key=lambda name: len(hides[name].difference(order))))
    return order


def folding(net: Net, part: float, camera: Camera) -> Picture:
    """A net from flat (0) to closed (1). The camera closes in, to keep it filling the frame."""
    faces = faces_in_space(net, part)
    points = np.vstack(list(faces.values()))
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    size = 0.94 * float(np.linalg.norm(points - centre, axis=1).max()) + 0.45
    seen = {name: camera.sees(face - centre) for name, face in faces.items()}
    alt = f"Folded {part:.0%} of the way. {in_words(net)}"
    picture = Picture(alt, (-1.2 * size, -size, 1.2 * size, size))
    verdict = fold(net)
    faults = verdict.faults if part == 1 else []
    twins = {face: "+".join(pile) for pile in verdict.collisions for face in pile}
    for name in back_to_front(seen):
        paint(picture, seen[name], "fault" if name in faults else net.kinds[name], size / 110)
        if abs(normal(seen[name])[2]) > 0.3:
            words = f"{twins.get(name, name)}✗" if name in faults else name
            corners = outline(seen[name])
            if name in faults and name not in twins and net.kinds[name] == "base":  # it sticks out
                corners += 8 * [max(corners, key=lambda corner: hypot(*corner))]
            picture.label(middle(corners), words, 0.1 + size / 15, bold=True)
    return picture


def best_side(net: Net) -> Camera:
    """A camera that faces what goes wrong when the net is folded."""
    faces = faces_in_space(net, 1)
    faults = fold(net).faults
    if not faults:
        return Camera()
    x, y, z = faces[faults[-1]].mean(axis=0) - (*faces["A"].mean(axis=0)[:2], 0.5)
    if abs(z) > 0.4 > hypot(x, y):
        return Camera(8, 35 * float(np.sign(z)))
    return Camera(round(98 - float(np.degrees(np.arctan2(y, x)))) % 360 - 180, 30)
