"""Pictures of colourings, and of the steps of an argument about one."""

from collections.abc import Collection, Mapping, Sequence

from simlib.common import counted, listed
from simlib.common.dots import Dot, Line, all_lines, sides
from simlib.draw.dots import DotBoard, stroke
from simlib.draw.marks import Point, Style
from simlib.draw.picture import Picture
from simlib.draw.theme import MIST
from simlib.ramsey.colourings import Colouring
from simlib.ramsey.proof import Proof
from simlib.ramsey.reading import COLOURS

CROWDED = 10  # more dots than this need thin lines
FEW_LINES = 21  # no more than this can be thick on a crowded board, or be read out one by one


def colouring_picture(
    colouring: Colouring,
    *,
    only: Collection[Line] | None = None,
    glowing: Collection[Line] = (),
    shaded: Sequence[str] = (),
    ringed: Collection[Dot] = (),
    places: Mapping[Dot, Point] | None = None,
) -> DotBoard:
    """Lines outside `only` fade. `shaded` are groups of dots that are joined in one colour."""
    everything = set(all_lines(colouring.dots))
    front = everything if only is None else set(only)
    board = DotBoard(colouring.dots, describe(colouring, front, shaded), places)
    crowded = colouring.dots > CROWDED
    if crowded:
        board.pen, board.radius = 0.028, 0.068  # or a dot would hide lines that pass by
        board.lines(map(board.points, sorted(everything - front)), Style(edge=MIST, width=0.005))
    else:
        for colour in COLOURS:
            board.stroke(set(colouring.lines(colour)) - front, colour, faded=True)
    for group in shaded:
        board.shade([group], str(colouring[group[:2]]))
    board.glow(sorted(glowing))
    board.dashed(line for line in colouring.lines(None) if line in front or not crowded)
    thin = front - set(glowing) if crowded and len(front) > FEW_LINES else set()
    for lines, width in (thin, 0.012 if only is None else 0.018), (front - thin, board.pen):
        for colour in reversed(COLOURS):
            ends = [board.points(line) for line in colouring.lines(colour) if line in lines]
            stroke(board, ends, colour, width)
    board.dots(ringed)
    return board


def describe(colouring: Colouring, front: Collection[Line], shaded: Sequence[str]) -> str:
    words = [f"{colouring.dots} dots."]
    for colour in COLOURS:
        if lines := [line for line in colouring.lines(colour) if line in front]:
            names = listed(lines) if len(lines) <= FEW_LINES else counted(len(lines), "line")
            words.append(f"{colour.title()}: {names}.")
    return " ".join([*words, f"Shaded: {listed(shaded)}."] if shaded else words)


def with_triangles(colouring: Colouring) -> DotBoard:
    """The one-colour triangles light up, unless there are too many to tell apart."""
    triangles = colouring.triangles()
    return with_groups(colouring, triangles if len(triangles) <= FEW_LINES else ())


def with_groups(colouring: Colouring, groups: Sequence[str]) -> DotBoard:
    lines = {line for group in groups for line in sides(group)}
    return colouring_picture(colouring, glowing=lines, shaded=groups)


def step_picture(proof: Proof, at: int) -> DotBoard:
    """One step's lines glow. Those that the argument has finished with, or never needs, fade."""
    held: set[Line] = set()
    for step in proof.steps[: at + 1]:
        afresh = step.kind in ("start", "pigeonhole", "two colours left")
        held = set(step.lines) if afresh else held | set(step.lines)
    return colouring_picture(
        proof.colouring,
        only=held,
        glowing=step.lines if step.kind != "start" and len(step.lines) <= 6 else (),
        shaded=[step.dots] if step.kind == "triangle" else [],
        ringed=step.dots,
    )


def proof_with_words(proof: Proof) -> Picture:
    """The last step's picture, beside every step's sentence."""
    board = step_picture(proof, len(proof.steps) - 1)
    page = Picture(f"{board.alt} {proof!r}", (0, -100, 250, 0))
    page.inset(board, (0, -100, 100, 0))
    y = -4.0
    for sentence in repr(proof).splitlines():
        y = page.paragraph((104, y), sentence, 142, 4.8) - 2.5
    page.box = 0, min(y, -100), 250, 0
    return page
