"""Prisms, seen through a camera."""

from dataclasses import dataclass
from math import cos, hypot, radians, sin

import numpy as np
from matplotlib.colors import to_hex, to_rgb

from simlib.draw.marks import Point, Style
from simlib.draw.nets import TINTS
from simlib.draw.picture import Picture, box_around
from simlib.draw.theme import INK
from simlib.hexes.folding import Array
from simlib.hexes.prisms import Prism, kind_of

LIGHT = np.array([-0.36, 0.48, 0.8])


@dataclass(frozen=True)
class Camera:
    """In degrees. A `tilt` of 90 looks straight down on the table."""

    spin: float = 8
    tilt: float = 30

    def sees(self, points: Array) -> Array:
        """Each point as how far right, how far up and how near it is."""
        c, s = cos(radians(self.spin)), sin(radians(self.spin))
        level, high = cos(radians(self.tilt)), sin(radians(self.tilt))
        axes = [(c, -s, 0), (s * high, c * high, level), (-s * level, -c * level, high)]
        return np.asarray(points @ np.array(axes).T)

    def pulled(self, point: Array, to: Point) -> "Camera":
        """The nearby camera that shows a point closest to where it has been dragged."""
        steps = sorted(range(-12, 13, 2), key=abs)
        nearby = [
            Camera((self.spin + spin + 180) % 360 - 180, min(max(self.tilt + tilt, -90), 90))
            for spin in steps
            for tilt in steps
        ]
        return min(nearby, key=lambda camera: hypot(*(camera.sees(point)[:2] - to)))


def normal(face: Array) -> Array:
    """Which way a face looks. Its third number is how squarely it faces the camera."""
    (a, b, c), (d, e, f) = face[1] - face[0], face[2] - face[1]
    across = np.array([b * f - c * e, c * d - a * f, a * e - b * d])
    return np.asarray(across / np.linalg.norm(across))


def outline(face: Array) -> list[Point]:
    """A face's corners in the picture, counterclockwise."""
    corners = [(float(x), float(y)) for x, y, _ in face]
    return corners if normal(face)[2] > 0 else corners[::-1]


def paint(picture: Picture, face: Array, kind: str, width: float) -> None:
    lit = 0.8 + 0.2 * abs(float(normal(face) @ LIGHT))
    red, green, blue = (round(part * lit, 3) for part in to_rgb(TINTS[kind]))
    picture.polygons([outline(face)], Style(to_hex((red, green, blue)), INK, width))


def centred(prism: Prism) -> Array:
    return np.array([(x, y, z - 0.5) for x, y, z in prism.corners])


def solid(prism: Prism, camera: Camera) -> Picture:
    """The faces that can be seen."""
    seen = camera.sees(centred(prism))
    size = float(np.linalg.norm(seen[0])) + 0.2
    alt = f"A prism with two {prism.base_name} bases and square sides."
    picture = Picture(alt, box_around([(0, 0)], size))
    for name, ring in facing(prism, camera).items():
        paint(picture, seen[[*ring]], kind_of(name), size / 70)
    return picture


def facing(prism: Prism, camera: Camera) -> dict[str, tuple[int, ...]]:
    seen = camera.sees(centred(prism))
    return {name: ring for name, ring in prism.faces.items() if normal(seen[[*ring]])[2] > 0.02}


def see_through(prism: Prism) -> Picture:
    """A prism with its hidden edges dashed."""
    camera = Camera(12, 28)
    picture, seen = solid(prism, camera), camera.sees(centred(prism))
    edges = ([(seen[n, 0], seen[n, 1]) for n in edge] for edge in prism.edges)
    picture.lines(edges, Style(edge=INK, width=0.012, dashes=(4, 5)))
    return picture
