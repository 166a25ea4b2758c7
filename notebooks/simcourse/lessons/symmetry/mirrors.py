"""Place a mirror line through two cells, and see whether the image fits."""

from functools import partial
from typing import Any

from simcourse.boards import Activity, Job, View, glide, ui
from simcourse.lessons.symmetry.figures import SHAPES
from simcourse.lessons.symmetry.kinds import lines_in_words, order_and_lines
from simcourse.lessons.symmetry.mirror_lines import misfits
from simcourse.lessons.symmetry.poses import flipping
from simlib.draw import PENS, Style, cell_of, patch
from simlib.draw.shapes import MirrorBoard, in_words
from simlib.hexes.grid import Cell, Cells
from simlib.hexes.lines import Line
from simlib.hexes.motions import Motion
from simlib.hexes.symmetry import symmetries

GRID = patch(3)
SLIDES = {"arrow": (0, -1), "diamond": (-1, -1), "parallelogram": (-1, 0), "propeller": (0, 0)}
PUZZLES = {name: Motion(slide=slide)(SHAPES[name]) for name, slide in SLIDES.items()}


def mirror_lines(cells: Cells) -> list[Line]:
    return [line for motion in symmetries(cells) if (line := motion.mirror)]


class PlaceMirrors(Activity):
    def __init__(self) -> None:
        self.found: dict[str, list[int]] = {}  # the angles of each shape's mirror lines
        self.finished: list[str] = []
        self.choose("arrow")

    def choose(self, name: str) -> None:
        self.name, self.cells, self.job = name, PUZZLES[name], None
        self.first: Cell | None = None
        self.line: Line | None = None
        self.part, self.asked = 0.0, False

    def pick(self, target: str) -> None:
        cell, first = cell_of(target), self.first
        self.choose(self.name)
        if first is None:
            self.first = cell
        elif first != cell:
            self.line, self.job = Line.through(first, cell), self.flip()
            if not misfits(self.cells, self.line):
                angles = {*self.found.get(self.name, []), round(self.line.angle)}
                self.found[self.name] = sorted(angles)

    def flip(self) -> Job:
        for self.part in glide(1):
            yield None

    def placed(self) -> list[Line]:
        angles = self.found.get(self.name, [])
        return [line for line in mirror_lines(self.cells) if round(line.angle) in angles]

    def claim(self) -> None:
        self.choose(self.name)
        self.asked = True
        if self.placed() == mirror_lines(self.cells):
            self.finished = sorted({*self.finished, self.name})

    def verdict(self) -> tuple[str, ui.Tone]:
        if self.asked and self.name not in self.finished:
            return "Not yet. There is a line of symmetry that you have not found.", "bad"
        if self.asked:
            order, lines = order_and_lines(self.cells)
            also = f" It has rotational symmetry of order {order}." * (order > 1)
            return f"✓ Yes, the {self.name} has {lines_in_words(lines)}.{also}", "good"
        if self.job:
            return "Reflecting…", "plain"
        if self.line and misfits(self.cells, self.line):
            return "Not a line of symmetry. The image's crossed tiles miss the shape.", "bad"
        if self.line:
            return "A line of symmetry! The image lands exactly on the shape.", "good"
        if self.first is not None:
            return "Now click a second cell for the mirror to pass through.", "plain"
        return f"Click two cells, to lay a mirror across the {self.name}.", "plain"

    def view(self) -> View:
        board = MirrorBoard(GRID, f"The {self.name}: {in_words(self.cells)}.")
        board.faint(GRID)
        board.hexagons(self.cells, Style(PENS["blue"]))
        if self.line:
            wrong = () if self.job else misfits(self.cells, self.line)
            board.image(self.cells, flipping(self.line, self.part), wrong)
        placed = [line for line in self.placed() if not (self.job and line == self.line)]
        board.mirrors(placed)
        board.mirrors([self.line] if self.line and self.line not in placed else [], trial=True)
        board.cell_targets(
            {cell: "tile" if cell in self.cells else "empty" for cell in GRID},
            [] if self.first is None else [self.first],
        )
        tabs = [
            ui.button(
                name.capitalize() + " ★" * (name in self.finished),
                partial(self.choose, name),
                pressed=name == self.name,
                name=name,
            )
            for name in PUZZLES
        ]
        status, tone = self.verdict()
        controls = [
            ui.row(*tabs),
            ui.text("The mirror goes through the middles of both cells. Empty cells work too."),
            ui.button("There are no more lines of symmetry", self.claim),
        ]
        return View(status, board, controls, self.pick, tone=tone)

    def save(self) -> dict[str, Any]:
        return {"found": dict(self.found), "finished": list(self.finished)}

    def restore(self, saved: Any) -> None:
        self.found = {name: [*map(int, angles)] for name, angles in saved["found"].items()}
        self.finished = sorted(set(PUZZLES).intersection(saved["finished"]))
        unfinished = [name for name in PUZZLES if name not in self.finished]
        self.choose(max(unfinished, key=lambda name: name in self.found, default=self.name))

    def done(self) -> bool:
        return len(self.finished) == len(PUZZLES)
