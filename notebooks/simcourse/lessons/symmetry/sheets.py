"""Lesson 6 on paper."""

from functools import partial
from math import ceil

from simcourse.lessons.symmetry.figures import SHAPES, outline
from simcourse.lessons.symmetry.kinds import order_and_lines
from simcourse.paper.sheets import NAME_LINE, Printable, Sheet, at_scale

# In millimetres, between opposite sides of a hexagon.
MIRROR_TILE = 11


def mirror_sheet(paper: str, *, answers: bool = False) -> Sheet:
    """The shapes of lesson 6, with room round each for its mirror lines."""
    sheet = Sheet(paper, f"{len(SHAPES)} shapes made of hexagons")
    left, bottom, right, top = sheet.heading(
        "Shapes for mirror work",
        "Key" if answers else NAME_LINE,
        "Stand a mirror on each shape, and draw every line of symmetry. Then trace the shape, and "
        "rotate the tracing. Count how often it fits in one full turn: that is the order of its "
        "rotational symmetry.",
    )
    wide, tall = (right - left) / 2, (top - bottom) / ceil(len(SHAPES) / 2)
    for place, (name, cells) in enumerate(SHAPES.items()):
        x, y = left + wide * (place % 2), top - tall * (place // 2)
        at_scale(sheet, outline(name, answers), (x, y - tall + 8, x + wide, y), MIRROR_TILE)
        order, lines = order_and_lines(cells) if answers else ("___", "___")
        counts = f"{name.title()}.  Lines of symmetry: {lines}  Order: {order}"
        sheet.label((x + wide / 2, y - tall + 5), counts, 3.2, bold=answers)
    return sheet


PRINTABLES = [
    Printable("mirror-shapes", "Shapes for mirror work", mirror_sheet),
    Printable(
        "mirror-shapes-key", "Shapes for mirror work: key", partial(mirror_sheet, answers=True)
    ),
]
