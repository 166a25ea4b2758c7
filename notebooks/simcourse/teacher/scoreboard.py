"""Draw a tournament for the projector: one round's games, and the standings."""

from collections.abc import Sequence
from math import ceil

from simcourse.teacher.name_tags import LINE, Tag, name_tags
from simcourse.teacher.pairings import Match
from simcourse.teacher.results import FIRST, RESULTS, TIE, Standing, Tournament
from simlib.draw import HIGHLIGHT, MIST, PENCIL, WHITE, Box, Picture, Style, Target, corners_of

WIDE, TALL, HEAD = 1160, 420, 30
GAMES_END = 900  # the leaders stand to the right of this
ROWS = 10


def round_picture(day: Tournament, turn: int) -> Picture:
    """Its targets are named like "table 3 first", and likewise "tie", "second" and "clear"."""
    matches, leaders = day.rounds[turn].matches, day.standings()[:ROWS] if day.results else []
    picture = Picture(f"Round {turn + 1}. {spoken(day, leaders)}", (0, -TALL, WIDE, HEAD))
    columns = 1 if len(matches) <= 7 else 2
    rows = ceil(len(matches) / columns)
    wide, tall = GAMES_END / columns, min(TALL / rows, 76)
    for table, match in enumerate(matches):
        x, y = wide * (table // rows), -tall * (table % rows)
        game(picture, day, table + 1, match, (x, y - tall, x + wide, y))
    if leaders:
        ranking(picture, day, leaders, GAMES_END + 8, WIDE - 8)
    return picture


def game(picture: Picture, day: Tournament, table: int, match: Match, box: Box) -> None:
    left, bottom, right, top = box
    middle, y, result = (left + 36 + right) / 2, (bottom + top) / 2, day.results.get(match)
    first, second = (day.names[player] for player in match)
    picture.label((left + 19, y), "×" if result else str(table), 24 if result else 17, PENCIL)
    if result:
        corners = tuple(corners_of((left + 4, bottom + 2, left + 34, top - 2)))
        picture.targets.append(Target(f"table {table} clear", corners, 0, "rub out this result"))
    edges = left + 36, middle - 21, middle + 21, right
    for n, choice in enumerate(RESULTS):
        x0, x1, chosen = edges[n] + 2, edges[n + 1] - 2, choice == result
        card = x0, bottom + 2, x1, top - 2
        fill = HIGHLIGHT if chosen else MIST if result else WHITE
        picture.rectangles([card], Style(fill, PENCIL, 1))
        if choice == TIE:
            picture.label((middle, y), "tie", 16, bold=chosen)
            detail = f"{first} and {second} tied"
        else:
            player = match.first if choice == FIRST else match.second
            tags = name_tags(day.names, round(x1 - x0 - 26), round(top - bottom - 6))
            write(picture, tags[player], x0 + 6, y)
            if chosen:
                picture.label((x1 - 11, y), "✓", 18, bold=True)
            detail = f"{day.names[player]} won"
            if top == 0:
                heading = "Starts" if choice == FIRST else "Goes second"
                picture.label((x0 + 6, HEAD / 2 - 2), heading, 17, bold=True, align="left")
        corners = tuple(corners_of(card))
        picture.targets.append(Target(f"table {table} {choice}", corners, 0, detail, chosen=chosen))


def standings_picture(day: Tournament) -> Picture:
    everyone = day.standings()
    picture = Picture(spoken(day, everyone), (0, -TALL, WIDE, HEAD))
    wide = WIDE / max(2, ceil(len(everyone) / ROWS))
    for column, start in enumerate(range(0, len(everyone), ROWS)):
        left = wide * column + 10
        ranking(picture, day, everyone[start : start + ROWS], left, left + wide - 20)
    return picture


def ranking(
    picture: Picture, day: Tournament, rows: Sequence[Standing], left: float, right: float
) -> None:
    tall = TALL / ROWS
    tags = name_tags(day.names, round(right - left - 98), tall - 6)
    picture.label((right, HEAD / 2 - 2), "Won–lost", 17, bold=True, align="right")
    rules = [[(left, -tall * n), (right, -tall * n)] for n in range(len(rows))]
    picture.lines(rules, Style(edge=MIST, width=1.5))
    for n, row in enumerate(rows):
        y = -tall * (n + 0.5)
        picture.label((left + 24, y), str(row.place), 17, PENCIL, align="right")
        write(picture, tags[row.player], left + 32, y)
        picture.label((right, y), f"{row.won}–{row.lost}", 20, bold=True, align="right")


def write(picture: Picture, tag: Tag, left: float, y: float) -> None:
    for n, line in enumerate(tag.lines):
        rise = ((len(tag.lines) - 1) / 2 - n) * LINE * tag.size
        picture.label((left, y + rise), line, tag.size, align="left")


def spoken(day: Tournament, rows: Sequence[Standing]) -> str:
    return " ".join(
        f"{row.place}: {day.names[row.player]}, won {row.won}, lost {row.lost}." for row in rows
    )
