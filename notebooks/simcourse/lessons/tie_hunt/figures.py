"""The pictures of lesson 2."""

from collections.abc import Collection, Sequence

from simlib.common import BLUE, RED
from simlib.draw import INK, PENCIL, PENS, WHITE, DotBoard, Style, Target, corners_of
from simlib.ramsey.colourings import Colouring


def with_shelf(
    board: DotBoard, ties: Sequence[Colouring], at: int, ticked: Collection[int]
) -> None:
    """Add a small copy of each tie, to click, on the right of the board."""
    side, left = 0.8, 1.3
    board.box = (*board.box[:2], left + 4 * side + 0.05, board.box[3])
    for n, tie in enumerate(ties):
        x, y = left + side * (n % 4), 1.2 - side * (n // 4 + 1)
        small = DotBoard(tie.dots, "")
        small.pen = 0.085
        for colour in (BLUE, RED):
            small.stroke(tie.lines(colour), colour)
        small.circles(small.places.values(), 0.13, Style(INK))
        board.inset(small, (x + 0.03, y + 0.03, x + side - 0.03, y + side - 0.03))
        board.label((x + 0.1, y + 0.11), str(n + 1), 0.11, PENCIL)
        if n in ticked:
            board.circles([(x + side - 0.13, y + 0.14)], 0.09, Style(PENS["green"]))
            board.label((x + side - 0.13, y + 0.14), "✓", 0.13, WHITE, bold=True)
        frame = corners_of((x + 0.02, y + 0.02, x + side - 0.02, y + side - 0.02))
        detail = "untangled" if n in ticked else ""
        board.targets.append(Target(f"tie {n + 1}", tuple(frame), detail=detail, chosen=n == at))
