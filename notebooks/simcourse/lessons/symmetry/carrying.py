"""Find the motion that carries one copy of a shape onto another."""

from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

from simcourse.boards import Activity, Job, View, glide, ui
from simcourse.lessons.symmetry.figures import SHAPES
from simcourse.lessons.symmetry.poses import moving, piece, then
from simlib.common import counted
from simlib.draw import cell_of, patch
from simlib.draw.shapes import MirrorBoard, Pose, in_words
from simlib.errors import SimlibError
from simlib.hexes.grid import Cell, Cells
from simlib.hexes.lines import Line
from simlib.hexes.motions import Motion
from simlib.hexes.symmetry import motions_between

GRID = frozenset(patch(4))
HOOK = Motion(slide=(-3, 1))(SHAPES["hook"])
TOOLS = {
    "slide": "Click a cell, then the cell that it should slide to.",
    "turn": "Choose an angle, then click the cell to turn about.",
    "flip": "Click two cells for the mirror to pass through.",
    "glide": "Click two cells. It flips in their line, and slides from the first to the second.",
}
ANGLES = {"60": "↺ 60°", "120": "↺ 120°", "180": "180°", "240": "↻ 120°", "300": "↻ 60°"}


@dataclass(frozen=True)
class Puzzle:
    """`way` is one solution, and no solution is shorter."""

    way: tuple[Motion, ...]
    flips_only: bool = False

    @property
    def goal(self) -> Cells:
        return combined(self.way)(HOOK)


def combined(motions: tuple[Motion, ...]) -> Motion:
    return reduce(Motion.then, motions, Motion())


def flip(a: Cell, b: Cell) -> Motion:
    return Motion.flip(Line.through(a, b))


PUZZLES = {
    "1": Puzzle((Motion(slide=(4, -3)),)),
    "2": Puzzle((Motion.turn(180, (0, 0)),)),
    "3": Puzzle((flip((0, 0), (1, -2)),)),
    "4": Puzzle((Motion.turn(240, (0, 1)),)),
    "5": Puzzle((flip((0, 0), (1, 0)).then(Motion(slide=(3, 0))),)),
    "6": Puzzle((flip((0, 0), (1, 0)), flip((0, 0), (1, -1))), flips_only=True),
    "7": Puzzle((flip((-1, 0), (0, -2)), flip((0, 1), (1, -1))), flips_only=True),
}


class CarryTheCopy(Activity):
    def __init__(self) -> None:
        self.solved: list[str] = []
        self.tool, self.angle = "slide", "60"
        self.choose("1")

    def choose(self, name: str) -> None:
        self.name, self.puzzle, self.job = name, PUZZLES[name], None
        self.moves: tuple[Motion, ...] = ()
        self.part, self.shown = 1.0, False
        self.use("flip" if self.puzzle.flips_only else self.tool)

    def use(self, tool: str) -> None:
        self.tool = tool
        self.first: Cell | None = None

    def pick(self, target: str) -> None:
        cell, first, self.first = cell_of(target), self.first, None
        if self.tool == "turn":
            self.make(Motion.turn(int(self.angle), cell))
        elif first is None:
            self.first = cell
        elif first != cell:
            slide = Motion(slide=(cell[0] - first[0], cell[1] - first[1]))
            motion = slide if self.tool == "slide" else flip(first, cell)
            self.make(motion.then(slide) if self.tool == "glide" else motion)

    def make(self, motion: Motion) -> None:
        moves = (*self.moves, motion)
        if not combined(moves)(HOOK) <= GRID:
            raise SimlibError("That would carry the hook off the board. Try another move.")
        self.moves, self.part, self.job = moves, 0, self.animation()
        if self.arrived() and len(moves) == len(self.puzzle.way) and not self.shown:
            self.solved = sorted({*self.solved, self.name})

    def animation(self) -> Job:
        for self.part in glide(1):
            yield None

    def show_me(self) -> None:
        def showing() -> Job:
            for motion in self.puzzle.way:
                self.moves = (*self.moves, motion)
                yield from self.animation()
                yield 0.3

        self.choose(self.name)
        self.shown, self.job = True, showing()

    def undo(self) -> None:
        self.moves, self.part, self.job, self.first = self.moves[:-1], 1, None, None

    def arrived(self) -> bool:
        return combined(self.moves)(HOOK) == self.puzzle.goal

    def verdict(self) -> tuple[str, ui.Tone]:
        fewest = len(self.puzzle.way)
        if self.job:
            return "Moving…", "plain"
        if self.arrived():
            (motion,) = motions_between(HOOK, self.puzzle.goal)
            if len(self.moves) > fewest:
                took = f"It fits, after {len(self.moves)} moves."
                return f"{took} Start again: can you do it in {fewest}?", "note"
            how = "That was" if fewest == 1 else "Two flips made"
            return f"✓ {how} {motion}." + " No flip alone would do." * (
                motion.kind == "glide"
            ), "good"
        if self.first is not None:
            return "Now click the second cell.", "plain"
        if self.moves:
            return f"Not there yet. That was {self.moves[-1]}.", "plain"
        limit = "two flips" if self.puzzle.flips_only else counted(fewest, "move")
        return f"Carry the hook into the dashed outline, with {limit}.", "plain"

    def picture(self) -> MirrorBoard:
        here, goal = combined(self.moves)(HOOK), self.puzzle.goal
        board = MirrorBoard(GRID, f"The hook has {in_words(here)}. It needs {in_words(goal)}.")
        board.faint(GRID)
        board.tint(HOOK, "blue")
        last = moving(self.moves[-1], self.part) if self.moves else Pose()
        board.place(piece(HOOK), then(moving(combined(self.moves[:-1])), last))
        board.outline(goal, "purple", dashed=True)
        board.show_motions(self.moves[-2:])
        if self.arrived() and not self.job and (whole := combined(self.moves)).kind == "turn":
            board.show_motions([whole])
        details = dict.fromkeys(GRID, "empty") | dict.fromkeys(goal, "in the outline")
        details |= dict.fromkeys(here, "tile")
        board.cell_targets(details, [] if self.first is None else [self.first])
        return board

    def view(self) -> View:
        status, tone = self.verdict()
        puzzles = {name: name + " ★" * (name in self.solved) for name in PUZZLES}
        tools = [
            ui.button(
                tool.capitalize(),
                partial(self.use, tool),
                pressed=tool == self.tool,
                enabled=tool == "flip" or not self.puzzle.flips_only,
            )
            for tool in TOOLS
        ]
        angle = ui.menu("Angle", ANGLES, self.angle, partial(setattr, self, "angle"))
        tabs = (
            ui.button(label, partial(self.choose, name), pressed=name == self.name, name=name)
            for name, label in puzzles.items()
        )
        controls = [
            ui.row(ui.text("Puzzle"), *tabs),
            ui.row(*tools, angle if self.tool == "turn" else None),
            ui.text(TOOLS[self.tool]),
            ui.row(
                ui.button("Undo", self.undo, enabled=bool(self.moves)),
                ui.button("Start again", partial(self.choose, self.name)),
                ui.button("Show me a way", self.show_me),
            ),
        ]
        return View(status, self.picture(), controls, self.pick, tone=tone)

    def save(self) -> list[str]:
        return list(self.solved)

    def restore(self, saved: Any) -> None:
        self.solved = sorted(set(PUZZLES).intersection(saved))

    def done(self) -> bool:
        return len(self.solved) == len(PUZZLES)
