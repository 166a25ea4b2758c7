"""What every activity needs in which a click on a line changes its colour."""

from collections.abc import Sequence

from simcourse.boards import Activity, ui
from simlib.common import BLUE, RED
from simlib.common.dots import Line, all_lines
from simlib.draw import DotBoard
from simlib.errors import RecordError
from simlib.ramsey import Colouring

HOW = "Click a line to make it red (solid). Click it again for blue (doubled)."


class Colourer(Activity):
    """Every change goes through `load`."""

    colouring: Colouring

    def load(self, colouring: Colouring) -> None:
        self.colouring = colouring

    def recolour(self, target: str) -> None:
        line = target.removeprefix("line ")
        self.load(self.colouring.recolour(line, BLUE if self.colouring[line] == RED else RED))

    def tools(self, *more: ui.Part | None) -> ui.Part:
        dots, blank = self.colouring.dots, self.colouring.lines(None)
        return ui.row(
            ui.button(
                "Make the rest blue",
                lambda: self.load(Colouring.from_red(self.colouring.red, dots)),
                enabled=bool(blank),
            ),
            ui.button(
                "Clear", lambda: self.load(Colouring(dots)), enabled=blank != all_lines(dots)
            ),
            *more,
        )


def read_board(saved: str, dots: int) -> Colouring:
    """A saved red and blue colouring, which must have this many dots."""
    colouring = Colouring.from_text(saved)
    if colouring.dots != dots or colouring.green:
        raise RecordError(f"This board needs {dots} dots, in red and blue.")
    return colouring


def recolourable(board: DotBoard, colouring: Colouring, lines: Sequence[Line] = ()) -> DotBoard:
    """Make these lines, or all of them, into targets that say their colour."""
    lines = lines or all_lines(colouring.dots)
    board.line_targets({line: colouring[line] or "no colour" for line in lines})
    return board
