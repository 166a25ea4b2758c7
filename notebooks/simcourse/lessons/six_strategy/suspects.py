"""What a few tiles give away about the shape that they are meant to become."""

from collections.abc import Collection

from simlib.hexes.grid import Cell, Cells
from simlib.hexes.symmetry import copies_through
from simlib.six.shapes import USUAL_SHAPES, Shape


def completions(tiles: Collection[Cell], shape: Shape) -> list[Cells]:
    """Every placement of the shape that holds all of these tiles. Give at least one."""
    return [cells for cells in copies_through(shape.cells, min(tiles)) if cells.issuperset(tiles)]


def suspects(tiles: Collection[Cell]) -> list[str]:
    """The shapes that these tiles could still become.

    >>> suspects([(0, 0), (1, 0), (2, 0)])
    ['triangle', 'line']
    """
    return [shape.name for shape in USUAL_SHAPES if completions(tiles, shape)]


def hidden_for(tiles: list[Cell]) -> int:
    """How many of the tiles, taken in order, leave more than one shape possible."""
    return sum(len(suspects(tiles[:count])) > 1 for count in range(1, len(tiles) + 1))
