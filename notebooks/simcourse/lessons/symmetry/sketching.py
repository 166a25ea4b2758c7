"""Draw any shape, and see its symmetries as it grows."""

from collections.abc import Iterable
from typing import Any

from simcourse.boards import Activity, Job, View, glide, ui
from simcourse.lessons.symmetry.kinds import lines_in_words, motion_in_words, order_and_lines
from simcourse.lessons.symmetry.poses import moving, piece
from simlib.draw import PENS, Style, cell_of, patch
from simlib.draw.shapes import MirrorBoard, Pose, in_words
from simlib.errors import TooLargeError
from simlib.hexes.cells import as_cells
from simlib.hexes.grid import Cell, Cells
from simlib.hexes.lines import average, cells_at
from simlib.hexes.motions import Motion
from simlib.hexes.symmetry import symmetries

GRID = frozenset(patch(3))
# Each asks for a shape that fits after a rotation by this angle, and may allow lines of symmetry.
CHALLENGES = {
    "half-turn only": (180, False),
    "third-turn only": (120, False),
    "quarter-turn": (90, True),
}
CENTRES = {"cell": "the middle of a cell", "edge": "the middle of an edge", "corner": "a corner"}


def shortfall(cells: Cells, challenge: str) -> str:
    """Why a shape does not meet a challenge, or nothing if it does."""
    if not cells:
        return "there are no tiles"
    (order, lines), (angle, lines_allowed) = order_and_lines(cells), CHALLENGES[challenge]
    if angle % (360 // order):
        return f"it does not fit after {angle}°"
    return f"it has {lines_in_words(lines)}" if lines and not lines_allowed else ""


class DrawAShape(Activity):
    def __init__(self, *, challenges: bool = True) -> None:
        self.cells: Cells = frozenset({(0, 0), (1, 0)})
        self.challenges = challenges
        self.met: list[str] = []
        self.showing: tuple[Motion, Pose] | None = None

    def load(self, cells: Iterable[Cell]) -> None:
        """Start from any shape. One that is off the grid is slid to the middle."""
        shape = as_cells(cells)
        if not shape <= GRID:
            q, r = cells_at(average(list(shape)))[0]
            shape = Motion(slide=(-q, -r))(shape)
        if not shape <= GRID:
            raise TooLargeError("That shape is too big for this grid, which is 7 cells across.")
        self.cells, self.showing, self.job = shape, None, None
        self.met = sorted({*self.met, *(name for name in CHALLENGES if not shortfall(shape, name))})

    def toggle(self, target: str) -> None:
        self.load(self.cells ^ {cell_of(target)})

    def watch(self) -> None:
        def playing() -> Job:
            for motion in symmetries(self.cells)[1:]:
                for part in glide(1.1):
                    self.showing = motion, moving(motion, part)
                    yield None
                yield 0.6
            self.showing = None

        self.job = playing()

    def summary(self, motions: list[Motion]) -> str:
        if self.showing:
            return f"Watch the F: {motion_in_words(self.showing[0], average(list(self.cells)))}."
        if not motions:
            return "Click a cell to put a tile on it."
        if len(motions) == 1:
            return "1 symmetry: staying still. No other rotation fits, and no reflection."
        order, lines = order_and_lines(self.cells)
        rotations = "no rotational symmetry (order 1)"
        if centre := motions[1].centre_kind:
            rotations = f"rotational symmetry of order {order} about {CENTRES[centre]}"
        return f"{len(motions)} symmetries: {rotations}, and {lines_in_words(lines)}."

    def task(self, name: str) -> ui.Part:
        (angle, lines_allowed), met = CHALLENGES[name], name in self.met
        words = f"a rotation of {angle}°" + ", but has no line of symmetry" * (not lines_allowed)
        reason = None if met else ui.text(f"Not yet: {shortfall(self.cells, name)}.", "quiet")
        return ui.stack(ui.text(f"{'☐☑'[met]} {words}"), reason)

    def view(self) -> View:
        motions = symmetries(self.cells) if self.cells else []
        board = MirrorBoard(GRID, f"A grid with {in_words(self.cells)}.")
        board.faint(GRID)
        if self.showing:
            board.place(piece(self.cells), self.showing[1])
            board.outline(self.cells, "black")
        else:
            board.hexagons(self.cells, Style(PENS["blue"]))
        board.show_motions(self.showing[:1] if self.showing else motions)
        board.cell_targets({cell: "tile" if cell in self.cells else "empty" for cell in GRID})
        tasks = [ui.text("Can you draw a shape that fits after:"), *map(self.task, CHALLENGES)]
        return View(
            self.summary(motions),
            board,
            [
                ui.text("Click a cell to add a tile, or a tile to take it off.", "quiet"),
                ui.row(
                    ui.button("Watch its symmetries", self.watch, enabled=len(motions) > 1),
                    ui.button("Clear", lambda: self.load([])),
                ),
                ui.stack(*tasks) if self.challenges else None,
            ],
            self.toggle,
        )

    def save(self) -> dict[str, Any]:
        return {"cells": [list(cell) for cell in sorted(self.cells)], "met": list(self.met)}

    def restore(self, saved: Any) -> None:
        self.met = sorted(set(CHALLENGES).intersection(saved["met"]))
        self.load(saved["cells"])

    def done(self) -> bool:
        return len(self.met) >= 2
