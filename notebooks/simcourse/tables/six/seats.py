"""The players round a SIX table: their names, whose turn it is, and the tiles in hand."""

from collections.abc import Sequence
from functools import lru_cache

from simcourse.tables.six.framing import Frame
from simlib.draw import HIGHLIGHT, INK, MIST, PENS, WHITE, Box, Picture, Style, TileBoard
from simlib.draw.lettering import text_width
from simlib.six.rules import Game

# In pixels, when the table is at its full size.
WIDTH, HEIGHT = 540, 460
NEAR_EDGE, FAR_EDGE = 58, 38
CARD = 236


def far_edge(players: int) -> int:
    return FAR_EDGE if players > 2 else 0


def table_shape(players: int) -> float:
    """How many times wider than tall the space for the tiles is."""
    return WIDTH / (HEIGHT - NEAR_EDGE - far_edge(players))


def seat_players(
    board: Picture, frame: Frame, game: Game, names: Sequence[str], active: int | None
) -> None:
    """Add the table's edges to a picture of this frame."""
    far, pixel = far_edge(len(names)), frame.width / WIDTH
    left, bottom, right, top = frame.box
    board.box = left, bottom - NEAR_EDGE * pixel, right, top + far * pixel
    seats = zip(names, game.rules.seats, strict=True)
    players = tuple((name, colour, game.hand[colour]) for name, colour in seats)
    board.marks += table_edges(players, active, board.box).marks
    if far:
        board.alt += f" Counterclockwise round the table: {', '.join(names)}."
    board.alt += f" In hand: black {game.hand['black']}, red {game.hand['red']}."


@lru_cache(maxsize=8)  # once every tile is down, they are the same from turn to turn
def table_edges(players: tuple[tuple[str, str, int], ...], active: int | None, box: Box) -> Picture:
    """Each player's name, colour and tiles in hand. Seats go counterclockwise by corners."""
    edges = Picture("", (0, 0, WIDTH, HEIGHT))
    far = far_edge(len(players))
    edges.rectangles([(0, 0, WIDTH, NEAR_EDGE), (0, HEIGHT - far, WIDTH, HEIGHT)], Style(MIST))
    for seat, (name, colour, in_hand) in enumerate(players):
        left = WIDTH - CARD - 5 if seat in (1, 2) else 5
        bottom, top = (5, NEAR_EDGE - 5) if seat < 2 else (HEIGHT - far + 5, HEIGHT - 5)
        look = Style(HIGHLIGHT, INK, 2.5) if seat == active else Style(WHITE)
        edges.rectangles([(left, bottom, left + CARD, top)], look)
        tile = TileBoard([(0, 0)], "")
        tile.tiles([(0, 0)], colour)
        edges.inset(tile, (left + 2, top - 28, left + 30, top))
        size = min(15, (CARD - 40) / max(text_width(name, bold=True), 1))
        edges.label((left + 32, top - 14), name, size, bold=seat == active, align="left")
        if seat < 2:
            show_hand(edges, left + 8, bottom + 11, in_hand, colour)
    if far:
        middle, low, high = WIDTH / 2, NEAR_EDGE / 2, HEIGHT - far / 2
        edges.arrow([(middle - 18, low), (middle + 18, low)], INK, 2.5)
        edges.arrow([(middle + 18, high), (middle - 18, high)], INK, 2.5)
    placed = Picture("", box)
    placed.inset(edges, box)
    return placed


def show_hand(picture: Picture, x: float, y: float, count: int, colour: str) -> None:
    """The tiles in hand, standing on edge in a row."""
    picture.label((x, y), f"{count} in hand", 13, align="left")
    gap = min(7, 140 / max(count, 1))
    places = [x + 82 + n * gap for n in range(count)]
    picture.lines(
        ([(at, y - 4), (at, y + 4)] for at in places), Style(edge=PENS[colour], width=gap * 0.65)
    )
