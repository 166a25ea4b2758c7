"""Draw any shape, and see its symmetries as it grows."""

from collections.abc import Iterable
from typing import Any

from simcourse.boards import Activity, Job, View, glide, ui
from simcourse.lessons.symmetry.kinds import symmetry_class
from simcourse.lessons.symmetry.poses import moving, piece
from simlib.common import counted, listed
from simlib.draw import PENS, Style, cell_of, patch
from simlib.draw.shapes import MirrorBoard, Pose, in_words
from simlib.errors import TooLargeError
from simlib.hexes.cells import as_cells
from simlib.hexes.grid import Cell, Cells
from simlib.hexes.lines import average, cells_at
from simlib.hexes.motions import Motion
from simlib.hexes.symmetry import symmetries

GRID = frozenset(patch(3))
CHALLENGES = {
    "half-turn only": "A half-turn, but no mirror line",
    "third-turn only": "A third-turn (120°), but no mirror line",
    "quarter-turn": "A quarter-turn (90°)",
}
CENTRES = {"cell": "the middle of a cell", "edge": "the middle of an edge", "corner": "a corner"}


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

    def toggle(self, target: str) -> None:
        self.load(self.cells ^ {cell_of(target)})
        if self.cells and (kind := symmetry_class(self.cells)) in CHALLENGES:
            self.met = sorted({*self.met, kind})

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
            return f"Watch the F: {self.showing[0].describe(average(list(self.cells)))}."
        if not motions:
            return "Click a cell to put a tile on it."
        if len(motions) == 1:
            return "1 symmetry: staying still. No other turn fits, and no mirror line."
        turns = [motion for motion in motions if motion.angle]
        parts = ["staying still"]
        if turns:
            angles = listed((f"{turn.angle}°" for turn in turns), "or")
            parts.append(f"turning {angles} about {CENTRES[str(turns[0].centre_kind)]}")
        mirrors = sum(motion.flipped for motion in motions)
        parts.append(counted(mirrors, "mirror line") if mirrors else "no mirror line")
        return f"{len(motions)} symmetries: {'; '.join(parts)}."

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
        tasks = "\n".join(f"{'☐☑'[kind in self.met]} {task}" for kind, task in CHALLENGES.items())
        return View(
            self.summary(motions),
            board,
            [
                ui.text("Click a cell to add a tile, or a tile to take it off.", "quiet"),
                ui.row(
                    ui.button("Watch its symmetries", self.watch, enabled=len(motions) > 1),
                    ui.button("Clear", lambda: self.load([])),
                ),
                ui.text(f"Can you draw a shape that has:\n{tasks}") if self.challenges else None,
            ],
            self.toggle,
        )

    def save(self) -> dict[str, Any]:
        return {"cells": [list(cell) for cell in sorted(self.cells)], "met": list(self.met)}

    def restore(self, saved: Any) -> None:
        self.load(saved["cells"])
        self.met = sorted(set(CHALLENGES).intersection(saved["met"]))

    def done(self) -> bool:
        return len(self.met) >= 2
