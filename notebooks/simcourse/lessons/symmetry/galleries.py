"""Many small shapes at once: collections, and the catalogue of every shape."""

from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt

from simcourse.lessons.symmetry.kinds import by_symmetry, lines_in_words
from simcourse.lessons.symmetry.poses import piece
from simlib.common import counted, listed
from simlib.draw.marks import Box, Style, Target
from simlib.draw.picture import Picture, corners_of, in_rows
from simlib.draw.shapes import MirrorBoard, Pose, in_words, portrait, reach_of, turntable
from simlib.draw.theme import HIGHLIGHT, INK, MIST, PENCIL, PENS
from simlib.hexes.grid import Cells
from simlib.hexes.shapes import polyhexes
from simlib.hexes.symmetry import symmetries
from simlib.six.shapes import Shape


def shelf(cells: Cells, poses: Sequence[tuple[str, Pose]], alt: str) -> Picture:
    """Twelve places in a row, for small captioned copies of a shape."""
    row, radius = Picture(alt, (0, -0.26, 12, 1)), reach_of(cells)
    if not poses:
        row.label((6, 0.37), "Each way that fits will be kept here.", 0.22, PENCIL)
    for n, (caption, pose) in enumerate(poses):
        small = MirrorBoard(cells, "", turntable(cells, radius))
        small.place(piece(cells), pose)
        row.inset(small, (n + 0.04, 0.04, n + 0.96, 0.96))
        row.label((n + 0.5, -0.1), caption, 0.19)
    return row


def copies_chart(copies: Sequence[tuple[str, Cells]], big: Picture, chosen: int) -> Picture:
    """Copies through the starred cell, six to a row, beside a larger picture of one."""
    chart = Picture(
        f"All {len(copies)} copies through the star. Each row is one orientation.", (-7, -6, 7.3, 0)
    )
    chart.inset(big, (-7, -6, -0.2, 0))
    for n, (name, cells) in enumerate(copies):
        row, column = divmod(n, 6)
        box: Box = column, -row - 1, column + 1, -row
        small = portrait(cells, "", 3.6)
        small.hexagons([(0, 0)], Style(HIGHLIGHT, INK, 0.12))
        chart.inset(small, box)
        area = tuple(corners_of(box))
        chart.targets.append(Target(f"copy {n + 1}", area, detail=name, chosen=n == chosen))
        if column == 0:
            chart.label((6.05, -row - 0.5), name, 0.26, align="left")
    return chart


@cache
def sorted_hexes() -> list[tuple[str, Cells]]:
    """The shapes of six hexagons with their kinds of symmetry, most symmetric first."""
    return [(kind, cells) for kind, some in by_symmetry(polyhexes(6)).items() for cells in some]


@cache
def catalogue() -> Picture:
    """Every shape of six hexagons, under headings. Each is a target, and shows its number."""
    columns, kinds = 16, [kind for kind, _ in sorted_hexes()]
    page = Picture(f"The {len(kinds)} shapes of six hexagons, sorted by symmetry.", (0, 0, 1, 1))
    at = 0
    for n, (kind, cells) in enumerate(sorted_hexes()):
        motions = symmetries(cells)
        mirrors = [line for motion in motions if (line := motion.mirror)]
        order, lines = len(motions) - len(mirrors), len(mirrors)
        if kind not in kinds[:n]:
            if at % columns + 2 + kinds.count(kind) > columns:
                at += -at % columns
            row, column = divmod(at, columns)
            page.rectangles([(column + 0.1, -row - 0.9, column + 1.95, -row - 0.1)], Style(MIST))
            heading = f"Order {order},\n{counted(lines, 'line')}"
            page.paragraph((column + 0.2, -row - 0.16), heading, 1.7, 0.24)
            at += 2
        row, column = divmod(at, columns)
        box: Box = column, -row - 1, column + 1, -row
        small = portrait(cells, "", max(reach_of(cells), 2.7))
        small.lines(map(small.ends, mirrors), Style(edge=PENS["green"], width=0.12))
        page.inset(small, (column, -row - 0.8, column + 1, -row))
        page.label((column + 0.5, -row - 0.86), str(n + 1), 0.22)
        detail = f"order {order}, {lines_in_words(lines)}: {in_words(cells)}"
        page.targets.append(Target(f"shape {n + 1}", tuple(corners_of(box)), detail=detail))
        at += 1
    page.box = 0, -row - 1, columns, 0
    return page


def shelf_of(shapes: Sequence[Shape]) -> Picture:
    """The winning shapes of a game, each over the name that the game's messages give it."""
    radius, pictures = max(reach_of(shape.cells) for shape in shapes), []
    for shape in shapes:
        pictures.append(small := portrait(shape.cells, "", radius))
        left, bottom, right, top = small.box
        size = radius * min(0.28, 3 / len(shape.name))
        small.label(((left + right) / 2, bottom - 0.2 * radius), shape.name, size, bold=True)
        small.box = left, bottom - 0.4 * radius, right, top
    alt = f"The winning shapes: {listed(shape.name for shape in shapes)}."
    return in_rows(pictures, max(min(len(shapes), 4), ceil(sqrt(len(shapes)))), alt)
