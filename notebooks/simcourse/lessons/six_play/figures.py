"""The pictures of lesson 5."""

from simlib.draw import PENS, Box, Style, TileBoard
from simlib.draw.six import describe, name_cells
from simlib.hexes.grid import on_page
from simlib.six.rules import Game

LEGS = Style(edge=PENS["green"], width=0.07, dashes=(1, 2))


def move_as_vector(game: Game, box: Box) -> TileBoard:
    """The latest move as an arrow, and as so many steps along each axis."""
    move = game.moves[-1]
    (q0, r0), (q, r) = start, end = move.source or move.to, move.to
    board = TileBoard([], f"{describe(game)} An arrow shows the move {move}.", box)
    board.faint([start])
    for colour, cells in game.tiles.items():
        board.tiles(cells - {end}, colour, faded=True)
        board.tiles(cells & {end}, colour)
    board.lines([[on_page(cell) for cell in (start, (q, r0), end)]], LEGS)
    board.vector(start, end)
    for steps, middle in ((q - q0, ((q0 + q) / 2, r0)), (r - r0, (q, (r0 + r) / 2))):
        if steps:
            board.badge(middle, f"{steps:+}", "green")
    name_cells(board, game)
    return board
