"""Sort shapes by the kind of symmetry that they have, and put it in a textbook's words."""

from collections.abc import Iterable

from simlib.common import counted
from simlib.hexes.grid import Cells
from simlib.hexes.lines import Point, place_name
from simlib.hexes.motions import Motion
from simlib.hexes.symmetry import Pattern, symmetries

# By the number of turns (staying still is one) and of mirror lines, most symmetric first.
SYMMETRY_CLASSES = {
    (6, 6): "six mirror lines",
    (3, 3): "three mirror lines",
    (6, 0): "sixth-turn only",
    (2, 2): "two mirror lines",
    (3, 0): "third-turn only",
    (2, 0): "half-turn only",
    (1, 1): "one mirror line",
    (1, 0): "no symmetry",
}


def order_and_lines(cells: Pattern) -> tuple[int, int]:
    """The order of a shape's rotational symmetry, and how many lines of symmetry it has."""
    flips = [motion.flipped for motion in symmetries(cells)]
    return flips.count(False), flips.count(True)


def lines_in_words(count: int) -> str:
    return f"{counted(count, 'line') if count else 'no line'} of symmetry"


def motion_in_words(motion: Motion, near: Point = (0, 0)) -> str:
    """A motion, described fully.

    >>> motion_in_words(Motion.turn(240))
    'a rotation of 120° clockwise about cell (0,0)'
    """
    if (centre := motion.centre) is not None:
        angle = min(motion.angle, 360 - motion.angle)
        way = "" if angle == 180 else " counterclockwise" if motion.angle < 180 else " clockwise"
        return f"a rotation of {angle}°{way} about {place_name(centre)}"
    steps = [f"a reflection in {motion.mirror.describe(near)}"] if motion.mirror else []
    if motion.kind != "flip":
        steps.append("a translation by ({:g},{:g})".format(*map(float, motion.vector)))
    return ", then ".join(steps)


def symmetry_class(cells: Pattern) -> str:
    """The kind of symmetry that a shape has.

    >>> symmetry_class({(0, 0), (1, 0), (0, 1)})
    'three mirror lines'
    """
    return SYMMETRY_CLASSES[order_and_lines(cells)]


def by_symmetry(shapes: Iterable[Cells]) -> dict[str, list[Cells]]:
    """Shapes sorted into their kinds of symmetry, most symmetric first."""
    classes: dict[str, list[Cells]] = {name: [] for name in SYMMETRY_CLASSES.values()}
    for shape in shapes:
        classes[symmetry_class(shape)].append(shape)
    return {name: members for name, members in classes.items() if members}
