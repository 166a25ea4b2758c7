"""Who was winning after each move of a game, as a strip under its board."""

from collections.abc import Collection, Sequence
from itertools import groupby

from simlib.draw.marks import Box, Style, Target
from simlib.draw.picture import Picture, corners_of
from simlib.draw.theme import HIGHLIGHT, INK, MIST, PENCIL, PENS, WHITE

NEITHER, SECRET = "neither", "?"
MOST_NUMBERED = 16  # more columns than this are too narrow to number or to click
LEFT, WIDTH, TALL = 11, 111, 22


def timeline(
    board: Picture, leaders: Sequence[str], sides: Sequence[str], at: int, flagged: Collection[int]
) -> Picture:
    """A board, and a column for each moment: up if one side was winning, down for the other.

    `leaders[n]` is one of the two `sides`, NEITHER or SECRET. Column `at` is lit, and `flagged`
    columns have an exclamation mark. The columns are the targets "move 0", "move 1" and so on.
    """
    left, bottom, right, top = board.box
    height = WIDTH * (top - bottom) / (right - left)
    picture = Picture(f"{board.alt} {spoken(leaders)}", (0, -TALL, WIDTH, height))
    picture.inset(board, (0, 0, WIDTH, height))
    step, middle = (WIDTH - LEFT - 1) / max(len(leaders), 10), -8.5

    def column(n: int, low: float, high: float, gap: float = 0) -> Box:
        return LEFT + step * (n + gap), low, LEFT + step * (n + 1 - gap), high

    picture.rectangles([column(at, -TALL + 0.5, -0.5)], Style(HIGHLIGHT))
    bars = {
        sides[0]: (0.3, 6.5, PENS[sides[0]]),
        sides[1]: (-6.5, -0.3, PENS[sides[1]]),
        NEITHER: (-1, 1, PENCIL),
        SECRET: (-6.5, 6.5, MIST),
    }
    for leader, (low, high, ink) in bars.items():
        moments = [n for n, ahead in enumerate(leaders) if ahead == leader]
        boxes = [column(n, middle + low, middle + high, 0.08) for n in moments]
        picture.rectangles(boxes, Style(ink))
        if leader in sides:
            picture.label((LEFT - 0.8, middle + (low + high) / 2), leader, 3, ink, align="right")
    few = len(leaders) <= MOST_NUMBERED
    picture.label((LEFT - 0.8, -18.3), "move", 3, align="right")
    for n, leader in enumerate(leaders):
        x, (low, high, _) = LEFT + step * (n + 0.5), bars[leader]
        y = middle + (low + high) / 2
        if leader == SECRET:
            picture.label((x, y), "?", 3.6)
        if n in flagged:
            picture.circles([(x, y)], 2.1, Style(WHITE, INK, 0.3))
            picture.label((x, y), "!", 3.2, bold=True)
        if few or n % (10 * (len(leaders) // 120 + 1)) == 0:
            picture.label((x, -18.3), str(n), 3.2)
        if few:
            corners = tuple(corners_of(column(n, -TALL + 0.5, -0.5)))
            picture.targets.append(Target(f"move {n}", corners, detail=standing(leader)))
    return picture


def standing(leader: str) -> str:
    return {NEITHER: "no forced win is known", SECRET: "covered"}.get(
        leader, f"{leader} is winning"
    )


def spoken(leaders: Sequence[str]) -> str:
    """Each stretch of the game, in words.

    >>> spoken(["blue", "blue", "red"])
    'From move 0, blue is winning. From move 2, red is winning.'
    """
    stretches = groupby(range(len(leaders)), key=leaders.__getitem__)
    return " ".join(f"From move {next(run)}, {standing(leader)}." for leader, run in stretches)
