"""The pictures of lesson 9."""

from cmath import phase, rect
from itertools import product

from simcourse.quiz.pictures import figure
from simlib.common import BLUE, RED
from simlib.common.dots import Dot, letters
from simlib.draw import INK, WHITE, DotBoard, Picture, Style, in_rows
from simlib.draw.ramsey import colouring_picture
from simlib.ramsey.colourings import Colouring
from simlib.ramsey.corners import CornerCount


def corners_picture(colouring: Colouring, count: CornerCount, dot: Dot) -> DotBoard:
    """An arc for each mixed corner at one dot, and beside every dot how many it has."""
    board = colouring_picture(colouring, ringed=dot)
    board.box = (-1.42, -1.2, 1.42, 1.2)
    for corners in count.by_dot:
        x, y = board.places[corners.dot]
        board.label((x + (0.28 if x > 0 else -0.28), y), str(corners.mixed), 0.17, bold=True)
        if corners.dot == dot:
            pairs = product(corners.red, corners.blue)
            for n, (one, other) in enumerate(pairs):
                mark_corner(board, dot, (one + other).replace(dot, ""), 0.27 + 0.085 * n)
    return board


def mark_corner(board: DotBoard, dot: Dot, ends: str, radius: float) -> None:
    """An arc round `dot`, from its line to one of the ends to its line to the other."""
    here = complex(*board.places[dot])
    one, other = (complex(*place) - here for place in board.points(ends))
    arc = [here + rect(radius, phase(one) + phase(other / one) * n / 10) for n in range(11)]
    points = [(point.real, point.imag) for point in arc]
    board.lines([points], Style(edge=INK, width=0.016))
    board.circles([points[0], points[-1]], 0.028, Style(WHITE, INK, 0.014))


@figure("colourings.one_dot")
def one_dot(dots: int) -> Picture:
    """The lines from A, with no colours."""
    picture = DotBoard(dots, f"{dots} dots, with a dashed line from A to each of the others.")
    picture.dashed(f"A{end}" for end in letters(dots)[1:])
    picture.dots("A")
    return picture


@figure("colourings.mixed_triangles")
def mixed_triangles(marked: bool = False) -> Picture:
    """Both kinds of mixed triangle. `marked` puts an arc in each mixed corner."""
    pictures = []
    for pair, single in (RED, BLUE), (BLUE, RED):
        places = {"A": (0.0, 0.85), "B": (0.9, -0.75), "C": (-0.9, -0.75)}
        picture = DotBoard(3, "", places)
        picture.stroke(["AB", "AC"], pair)
        picture.stroke(["BC"], single)
        if marked:
            mark_corner(picture, "B", "AC", 0.45)
            mark_corner(picture, "C", "AB", 0.45)
        picture.dots()
        pictures.append(picture)
    alt = "Triangle ABC twice: with AB and AC red and BC blue, and with the colours swapped."
    return in_rows(pictures, 2, alt + " Corners B and C are marked." * marked)
