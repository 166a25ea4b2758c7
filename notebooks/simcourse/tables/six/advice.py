"""Mark advice on a SIX board: a move to try, and the shapes and cells that are the reason."""

from collections.abc import Iterable

from simlib.draw import PENS, WHITE, Style, TileBoard
from simlib.draw.six import cell_names
from simlib.hexes.grid import Cell, on_page
from simlib.six import Move, Shape


def mark_shapes(board: TileBoard, shapes: Iterable[Shape]) -> None:
    """Outline each shape, finished or not. Every other one is dashed, as they often overlap."""
    for n, shape in enumerate(shapes):
        board.outline(shape.cells, "purple" if n % 2 else "blue", dashed=bool(n % 2))
        board.alt += f" A {shape.name} is outlined on {cell_names(shape.cells)}."


def mark_move(board: TileBoard, move: Move, sign: str, pen: str, meaning: str) -> None:
    """A sign at the top of the cell, clear of its coordinates, and an arrow from a lifted tile."""
    if move.source:
        board.vector(move.source, move.to, pen)
    board.tint([move.to], pen)
    flag(board, move.to, sign, pen)
    board.alt += f" {meaning}: {move}."


def flag(board: TileBoard, cell: Cell, sign: str, pen: str) -> None:
    x, y = on_page(cell)
    board.circles([(x, y + 0.38)], 0.22, Style(PENS[pen], WHITE, 0.03))
    board.label((x, y + 0.38), sign, 0.32, WHITE, bold=True)


def mark_cells(board: TileBoard, cells: Iterable[Cell]) -> None:
    """Flag cells to keep an eye on."""
    cells = sorted(cells)
    for cell in cells:
        flag(board, cell, "!", "orange")
    if cells:
        board.alt += f" Flagged: {cell_names(cells)}."
