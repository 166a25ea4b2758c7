"""The pictures of lesson 3."""

from simcourse.quiz.pictures import figure
from simlib.common import BLUE, RED, one_of
from simlib.common.dots import sides
from simlib.draw import INK, DotBoard, Picture, Style
from simlib.draw.dots import round_the_circle

STEPS = {
    "five lines": "Six dots. Five lines, of unknown colours, leave the dot P.",
    "three match": "Three of the five lines from P are red. They end at X, Y and Z.",
    "their ends": "PX, PY and PZ are red. XY, XZ and YZ, of unknown colours, are highlighted.",
    "some red": "PX, PY and PZ are red, and so is XY. The red triangle PXY is shaded.",
    "no red": "PX, PY and PZ are red. XY, XZ and YZ are blue. The blue triangle XYZ is shaded.",
}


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


@figure("proof.step")
def step(name: str) -> Picture:
    """One of the `STEPS` of the proof, on any board at all. A dashed line may be either colour."""
    alt = STEPS[one_of(STEPS, name, "step")]
    hexagon = dict(zip("XVYWZP", round_the_circle(6).values(), strict=True))
    board = DotBoard(6, alt, hexagon)
    board.box, board.radius, board.pen = (-1.4, -1.06, 1.4, 1.06), 0.18, 0.055
    fan, claw, rim = [f"P{end}" for end in "VWXYZ"], ["PX", "PY", "PZ"], sides("XYZ")
    red = {"five lines": [], "some red": [*claw, "XY"]}.get(name, claw)
    blue = rim if name == "no red" else ()
    shown = fan if name in ("five lines", "three match") else [*claw, *rim]
    board.shade(["PXY"] if name == "some red" else [], RED)
    board.shade(["XYZ"] if blue else [], BLUE)
    board.glow({"five lines": fan, "their ends": rim}.get(name, ()))
    board.dashed(line for line in shown if line not in (*red, *blue))
    board.stroke(blue, BLUE)
    board.stroke(red, RED)
    board.circles(hexagon.values(), 0.08, Style(INK))
    board.places = {dot: hexagon[dot] for dot in ("PXYZ" if red else "P")}
    board.dots()
    return board
