"""Collect a shape's orientations, and see every copy that covers one cell."""

from functools import partial
from typing import Any

from simcourse.boards import Activity, Job, View, between, glide, ui
from simcourse.lessons.symmetry.figures import SHAPES, WINNERS, starred_board
from simcourse.lessons.symmetry.galleries import copies_chart, shelf
from simcourse.lessons.symmetry.mirror_lines import candidate_mirrors
from simcourse.lessons.symmetry.poses import flipping, look, on_the_spot, piece, then, turning
from simlib.common import counted
from simlib.draw.shapes import MirrorBoard, Pose, centre_of, turntable
from simlib.hexes.motions import FLIPS, TURNS, Motion
from simlib.hexes.symmetry import copies_through, orientations, symmetries

NAMES = [*WINNERS, "parallelogram", "hook"]
MOTIONS = TURNS + FLIPS


class Orientations(Activity):
    def __init__(self) -> None:
        self.seen = {name: [0] for name in NAMES}  # places in MOTIONS, one for each new look
        self.choose("triangle")

    def choose(self, name: str) -> None:
        self.name, self.cells, self.job = name, SHAPES[name], None
        self.motion, self.pose = Motion(), Pose()
        self.news = f"How many different ways can the {name} look?"

    def move(self, step: Motion) -> None:
        start, level = on_the_spot(self.cells, self.motion), candidate_mirrors(self.cells)[0]

        def animation() -> Job:
            for part in glide(0.6):
                turn = turning(centre_of(self.cells), 60 * part)
                self.pose = then(start, flipping(level, part) if step.flipped else turn)
                yield None

        self.motion, self.job = self.motion.then(step), animation()
        looks = [look(self.cells, MOTIONS[n]) for n in self.seen[self.name]]
        if (now := look(self.cells, self.motion)) in looks:
            self.news = f"Ignore the F, and that looks the same as number {looks.index(now) + 1}."
        else:
            self.seen[self.name] = [*self.seen[self.name], MOTIONS.index(self.motion)]
            self.news = f"A new orientation: number {len(looks) + 1}."

    def complete(self, name: str) -> bool:
        return len(self.seen[name]) == len(orientations(SHAPES[name]))

    def view(self) -> View:
        seen = self.seen[self.name]
        board = MirrorBoard(self.cells, f"The {self.name}.", turntable(self.cells, 3.3))
        board.place(piece(self.cells), self.pose)
        rows = [
            (
                name,
                len(symmetries(SHAPES[name])),
                len(self.seen[name]) if self.complete(name) else "?",
            )
            for name in NAMES
        ]
        poses = [(str(n), on_the_spot(self.cells, MOTIONS[at])) for n, at in enumerate(seen, 1)]
        complete = self.complete(self.name)
        return View(
            self.news + f" That is all: {counted(len(seen), 'orientation')}." * complete,
            board,
            [
                ui.row(
                    ui.menu("Shape", NAMES, self.name, self.choose),
                    ui.button("↺ Rotate 60°", partial(self.move, TURNS[1]), name="Turn"),
                    ui.button("⇅ Reflect", partial(self.move, FLIPS[0]), name="Flip"),
                ),
                ui.table(["Shape", "Symmetries", "Orientations"], rows),
            ],
            below=[ui.figure(shelf(self.cells, poses, f"Orientations so far: {len(seen)}."), 88)],
            tone="good" if complete else "plain",
            height=300,
        )

    def save(self) -> dict[str, list[int]]:
        return dict(self.seen)

    def restore(self, saved: Any) -> None:
        for name in NAMES:
            places = [0, *saved[name]]
            self.seen[name] = list({look(SHAPES[name], MOTIONS[n]): n for n in places}.values())
        begun = (name for name in NAMES if len(self.seen[name]) > 1 and not self.complete(name))
        self.choose(next(begun, self.name))

    def done(self) -> bool:
        return all(map(self.complete, WINNERS))


class ThroughOneCell(Activity):
    def __init__(self) -> None:
        self.copies = [
            (name, copy) for name, cells in WINNERS.items() for copy in copies_through(cells)
        ]
        self.at = 0
        self.places: list[tuple[float, float]] = [*sorted(self.copies[0][1])]

    def go(self, at: int) -> None:
        def sliding(start: list[tuple[float, float]]) -> Job:
            for part in glide(0.4):
                ends = zip(start, sorted(self.copies[at][1]), strict=True)
                self.places = [between(old, new, part) for old, new in ends]
                yield None

        self.at, self.job = at, sliding(self.places)

    def view(self) -> View:
        names = [name for name, _ in self.copies]
        name = names[self.at]
        ways = counted(names.count(name) // 6, "orientation")
        return View(
            f"{name.capitalize()} {self.at - names.index(name) + 1} of {names.count(name)}: "
            f"{ways} × 6 tiles. In all, {len(names)} winning shapes cover the star.",
            copies_chart(self.copies, starred_board(self.places, 5), self.at),
            [ui.stepper(self.at, len(names) - 1, self.go, "Copy")],
            lambda target: self.go(int(target.removeprefix("copy ")) - 1),
            wide=True,
            height=370,
        )
