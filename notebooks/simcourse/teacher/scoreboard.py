"""Draw a tournament for the projector: one round's games, and the standings."""

from collections.abc import Sequence
from math import ceil

from simcourse.teacher.pairings import FIRST, RESULTS, TIE, Match, Standing, Tournament
from simlib.draw import HIGHLIGHT, INK, MIST, PENCIL, WHITE, Box, Picture, Style, Target, corners_of
from simlib.draw.lettering import text_width

WIDE, TALL, HEAD = 1160, 420, 30
GAMES_END = 880  # the leaders stand to the right of this
ROWS = 10


def round_picture(day: Tournament, turn: int) -> Picture:
    """Its targets are named like "table 3 first", "table 3 tie" and "table 3 second"."""
    matches, leaders = day.matches(turn), day.standings()[:ROWS] if day.results else []
    picture = Picture(f"Round {turn + 1}. {spoken(leaders)}", (0, -TALL, WIDE, HEAD))
    columns = 1 if len(matches) <= 7 else 2
    rows = ceil(len(matches) / columns)
    wide, tall = GAMES_END / columns, min(TALL / rows, 76)
    for table, match in enumerate(matches):
        x, y = wide * (table // rows), -tall * (table % rows)
        game(picture, table + 1, match, day.results.get(match), (x, y - tall, x + wide, y))
    if leaders:
        ranking(picture, leaders, GAMES_END + 16, WIDE - 8, TALL / ROWS)
    return picture


def game(picture: Picture, table: int, match: Match, result: str | None, box: Box) -> None:
    left, bottom, right, top = box
    middle, y, size = (left + 36 + right) / 2, (bottom + top) / 2, (top - bottom) * 0.52
    picture.label((left + 19, y), str(table), 17, PENCIL)
    edges = left + 36, middle - 21, middle + 21, right
    for n, choice in enumerate(RESULTS):
        x0, x1, chosen = edges[n] + 2, edges[n + 1] - 2, choice == result
        card = x0, bottom + 4, x1, top - 3
        fill = HIGHLIGHT if chosen else MIST if result else WHITE
        picture.rectangles([card], Style(fill, PENCIL, 1))
        if choice == TIE:
            picture.label((middle, y), "tie", 16, bold=chosen)
            detail = f"{match.first} and {match.second} tied"
        else:
            name = match.first if choice == FIRST else match.second
            words, fitting = fitted(f"✓ {name}" if chosen else name, x1 - x0 - 10, size)
            picture.label(((x0 + x1) / 2, y), words, fitting, bold=chosen)
            detail = f"{name} won"
            if top == 0:
                heading = "Starts" if choice == FIRST else "Goes second"
                picture.label(((x0 + x1) / 2, HEAD / 2 - 2), heading, 17, bold=True)
        corners = tuple(corners_of(card))
        picture.targets.append(Target(f"table {table} {choice}", corners, 0, detail, chosen=chosen))


def standings_picture(day: Tournament) -> Picture:
    everyone = day.standings()
    picture = Picture(spoken(everyone), (0, -TALL, WIDE, HEAD))
    wide = WIDE / max(2, ceil(len(everyone) / ROWS))
    for column, start in enumerate(range(0, len(everyone), ROWS)):
        left = wide * column + 10
        ranking(picture, everyone[start : start + ROWS], left, left + wide - 20, TALL / ROWS)
    return picture


def ranking(
    picture: Picture, rows: Sequence[Standing], left: float, right: float, tall: float
) -> None:
    picture.label((right, HEAD / 2 - 2), "Won–lost", 17, bold=True, align="right")
    rules = [[(left, -tall * n), (right, -tall * n)] for n in range(len(rows))]
    picture.lines(rules, Style(edge=MIST, width=1.5))
    for n, row in enumerate(rows):
        y = -tall * (n + 0.5)
        name, size = fitted(row.name, right - left - 98, 24)
        picture.label((left + 24, y), str(row.place), 17, PENCIL, align="right")
        picture.label((left + 32, y), name, size, INK, align="left")
        picture.label((right, y), f"{row.won}–{row.lost}", 20, bold=True, align="right")


def spoken(rows: Sequence[Standing]) -> str:
    return " ".join(f"{row.place}: {row.name}, won {row.won}, lost {row.lost}." for row in rows)


def fitted(name: str, width: float, size: float) -> tuple[str, float]:
    """A long name shrinks, and then loses its middle: the end may be what tells two apart."""
    size = max(14, min(size, width / max(text_width(name, bold=True), 1)))
    short, keep = name, len(name)
    while text_width(short, bold=True) * size > width + 1:
        keep -= 1
        short = f"{name[: keep - 4]}…{name[-3:]}"
    return short, size
