"""Try a line as a mirror of a shape, whether or not the grid itself has that mirror."""

from simlib.hexes.grid import Cell, Cells
from simlib.hexes.lines import Line, average, corners

# One step along each of the grid's six mirror directions: 0°, 30°, … 150°.
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (2, -1), (1, -1), (1, -2), (0, -1), (-1, -1))


def misfits(cells: Cells, line: Line) -> Cells:
    """The tiles whose images do not land exactly on a tile. A true mirror line has none."""
    tiles = {cell: frozenset(corners(cell)) for cell in cells}
    places = set(tiles.values())
    return frozenset(cell for cell in cells if {*map(line.reflect, tiles[cell])} not in places)


def candidate_mirrors(cells: Cells) -> list[Line]:
    """The six lines through a shape's balance point. Every true mirror line is among them."""
    q, r = average(list(cells))
    return [Line.through((q, r), (q + dq, r + dr)) for dq, dr in DIRECTIONS]
