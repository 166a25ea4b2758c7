"""The pictures of lesson 3."""

from simcourse.quiz.pictures import figure
from simlib.common import RED
from simlib.common.dots import sides
from simlib.draw import DotBoard, Picture


@figure("colourings.any_board")
def any_board() -> Picture:
    """The four dots that the general proof names."""
    places = {"P": (-0.95, 0.0), "X": (0.2, 0.9), "Y": (0.95, 0.25), "Z": (0.45, -0.9)}
    alt = "Red lines go from P to X, Y and Z. Dashed lines join X, Y and Z to each other."
    picture = DotBoard(4, alt, places)
    picture.radius = 0.15
    picture.dashed(sides("XYZ"))
    picture.stroke(["PX", "PY", "PZ"], RED)
    picture.dots()
    return picture
