"""Lesson 6 on paper."""

from functools import partial
from math import ceil

from simcourse.lessons.symmetry.figures import SHAPES
from simcourse.paper.sheets import NAME_LINE, Printable, Sheet, at_scale
from simlib.draw import INK, Style
from simlib.draw.shapes import MirrorBoard, turntable
from simlib.hexes.grid import on_page
from simlib.hexes.symmetry import symmetries

# In millimetres, between opposite sides of a hexagon.
MIRROR_TILE = 11


def mirror_sheet(paper: str, *, answers: bool = False) -> Sheet:
    """The shapes of lesson 6, with room round each for its mirror lines."""
    sheet = Sheet(paper, f"{len(SHAPES)} shapes made of hexagons")
    left, bottom, right, top = sheet.heading(
        "Mirrors and turns",
        "Key" if answers else NAME_LINE,
        "Stand a mirror on each shape, and draw every mirror line. Then trace the shape and turn "
        "the tracing. How many turns fit, counting a full turn?",
    )
    wide, tall = (right - left) / 2, (top - bottom) / ceil(len(SHAPES) / 2)
    for place, (name, cells) in enumerate(SHAPES.items()):
        x, y = left + wide * (place % 2), top - tall * (place // 2)
        motions = symmetries(cells)
        lines = [motion.mirror for motion in motions if motion.mirror]
        shape = MirrorBoard(cells, "", turntable(cells, 2.4))
        shape.hexagons(cells, Style(edge=INK, width=0.04), size=1)
        shape.circles(map(on_page, sorted(cells)), 0.07, Style(INK))
        shape.mirrors(lines if answers else [])
        at_scale(sheet, shape, (x, y - tall + 8, x + wide, y), MIRROR_TILE)
        mirrors, turns = (len(lines), len(motions) - len(lines)) if answers else ("___", "___")
        counts = f"{name.title()}.  Mirror lines: {mirrors}  Turns: {turns}"
        sheet.label((x + wide / 2, y - tall + 5), counts, 3.6, bold=answers)
    return sheet


PRINTABLES = [
    Printable("mirror-shapes", "Shapes for mirror work", mirror_sheet),
    Printable(
        "mirror-shapes-key", "Shapes for mirror work: key", partial(mirror_sheet, answers=True)
    ),
]
