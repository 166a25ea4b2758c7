"""The pictures of lesson 5."""

from simcourse.quiz.pictures import figure
from simlib.draw import PENCIL, PENS, Box, Style, TileBoard, patch
from simlib.draw.six import describe, name_cells, tiles_picture
from simlib.hexes.grid import on_page
from simlib.six.rules import Game

LEGS = Style(edge=PENS["green"], width=0.07, dashes=(1, 2))


@figure("six.axes")
def axes() -> TileBoard:
    """The cells round the two starting tiles, with their coordinates and the slanted axes."""
    cells, game = patch(2), Game()
    alt = (
        "Cells named by two numbers, with red on (0,0) and black on (1,0). The first number "
        "counts steps to the right. The second counts steps down and to the right."
    )
    board = TileBoard(cells, alt, (-2.7, -3, 4.9, 2.45))
    board.hexagons(cells, Style(edge=PENCIL, width=0.02), 1)
    for (q, r), pen, name in ((1, 0), "blue", "first"), ((0, 1), "green", "second"):
        board.tint([(n * q, n * r) for n in range(-2, 3)], pen)
        board.vector((2.55 * q, 2.55 * r), (3.3 * q + q, 3.3 * r), pen)
        at = (2.65, 0.45) if q else (1.85, -2.55)
        board.label(at, f"{name} number", 0.31, PENS[pen], bold=True, align="left")
    for colour, tiles in game.tiles.items():
        board.tiles(tiles, colour, labelled=True)
    board.coordinates(cells)
    return board


@figure("six.paper_table")
def paper_table(columns: int, rows: int) -> TileBoard:
    """The two starting tiles, among empty cells to play on with a pencil."""
    across, down = (range(-(count // 2), count - count // 2) for count in (columns, rows))
    cells = [(column - r // 2, r) for r in down for column in across]
    board = tiles_picture(Game(), box=TileBoard(cells, "").box)
    board.hexagons(cells, Style(edge=PENCIL, width=0.02), 1)
    return board


def move_as_vector(game: Game, box: Box | None = None) -> TileBoard:
    """The latest move as an arrow, and as so many steps along each axis."""
    move = game.moves[-1]
    (q0, r0), (q, r) = start, end = move.source or move.to, move.to
    board = TileBoard(
        [start, *game.table], f"{describe(game)} An arrow shows the move {move}.", box
    )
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
