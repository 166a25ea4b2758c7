"""Rotate and reflect a shape over its own outline, and collect the ways in which it fits."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from simcourse.boards import Activity, Job, View, glide, ui
from simcourse.lessons.symmetry.figures import OPENINGS, START, WINNERS
from simcourse.lessons.symmetry.galleries import shelf
from simcourse.lessons.symmetry.kinds import lines_in_words, order_and_lines
from simcourse.lessons.symmetry.mirror_lines import candidate_mirrors
from simcourse.lessons.symmetry.poses import coloured_piece, flipping, piece, turning
from simlib.common import counted
from simlib.draw import PENCIL, Picture, Style, Target
from simlib.draw.marks import Label
from simlib.draw.shapes import MirrorBoard, Pose, centre_of, in_words, reach_of, turntable
from simlib.hexes.grid import Cell, Cells
from simlib.hexes.symmetry import colours_of, symmetries

ANGLES = (60, 90, 120, 180, 240, 300, 360)
TRIALS = [f"turn {angle}°" for angle in ANGLES] + [f"mirror {number}" for number in range(1, 7)]


def fitting(tiles: Cells | Mapping[str, Cells]) -> list[str]:
    """The trials that are symmetries. Mirror 1 is level, and each is 30° on from the last."""
    return [
        f"mirror {round(mirror.angle / 30) + 1}"
        if (mirror := motion.mirror)
        else f"turn {motion.angle or 360}°"
        for motion in symmetries(tiles)
    ]


def in_full(trial: str) -> str:
    return trial.replace("turn", "Rotation of").replace("mirror", "Reflection in line")


class TurnAndFlip(Activity):
    """With `predict`, each shape waits for a guess at how many ways it fits."""

    def __init__(self, shapes: Mapping[str, Cells] = WINNERS, *, predict: bool = True) -> None:
        self.shapes, self.predict = dict(shapes), predict
        self.guesses: dict[str, int] = {}
        self.found: dict[str, list[str]] = {}
        self.choose(next(iter(shapes)))

    def choose(self, name: str) -> None:
        self.name, self.cells, self.job = name, self.shapes[name], None
        self.lines = candidate_mirrors(self.cells)
        self.trial, self.part = "", 0.0
        self.asked = self.fresh = False

    def load(self, cells: Iterable[Cell], name: str = "shape") -> None:
        """Put any shape on the table."""
        self.shapes[name] = frozenset(colours_of(cells))
        self.found.pop(name, None)
        self.choose(name)

    def fits(self) -> list[str]:
        return fitting(self.cells)

    def complete(self, name: str) -> bool:
        return set(fitting(self.shapes[name])) <= set(self.found.get(name, []))

    def attempt(self, trial: str) -> None:
        def moving() -> Job:
            for part in glide(0.8 + self.degrees(trial) / 360):
                self.part = part
                yield None

        found = self.found.get(self.name, [])
        self.fresh = trial in self.fits() and trial not in found
        if self.fresh:
            self.found[self.name] = [*found, trial]
        self.trial, self.part, self.asked, self.job = trial, 0, False, moving()

    @staticmethod
    def degrees(trial: str) -> int:
        return int(trial[5:-1]) if trial.startswith("turn") else 0

    def pose(self, trial: str, part: float = 1) -> Pose:
        if trial.startswith("mirror"):
            return flipping(self.lines[int(trial[-1]) - 1], part)
        return turning(centre_of(self.cells), self.degrees(trial) * part)

    def collected(self) -> list[str]:
        """What has been found, but for a new one that has not landed yet."""
        found = self.found.get(self.name, [])
        return found[:-1] if self.job and self.fresh else found

    def verdict(self) -> tuple[str, ui.Tone]:
        count, trial = len(self.collected()), in_full(self.trial)
        if self.job:
            return f"{trial}…", "plain"
        if self.asked and not self.complete(self.name):
            missing = [trial for trial in self.fits() if trial not in self.collected()]
            if missing == ["turn 360°"]:
                return "Nearly! Leaving it alone counts too. Which rotation does the same?", "note"
            kind = next(trial for trial in missing if trial != "turn 360°")
            return f"Not yet. Another {in_full(kind).split()[0].lower()} fits.", "bad"
        if self.asked:
            guess = (
                f" You predicted {self.guesses[self.name]}." if self.name in self.guesses else ""
            )
            order, lines = order_and_lines(self.cells)
            both = f"Its rotational symmetry has order {order}, and it has {lines_in_words(lines)}."
            return f"✓ Yes, the {self.name} fits in {counted(count, 'way')}.{guess} {both}", "good"
        if not trial:
            return f"Rotate or reflect the {self.name}. Does it land on its outline?", "plain"
        if self.trial not in self.fits():
            return f"{trial}: it does not fit.", "bad"
        if self.trial == "turn 360°":
            return "A full turn fits. It ends the same as staying still, and counts once.", "good"
        return f"{trial}: it fits! Look where the F went.", "good"

    def piece(self) -> Picture:
        return piece(self.cells)

    def table(self, radius: float, *, ready: bool) -> MirrorBoard:
        alt = f"The {self.name} and its outline: {in_words(self.cells)}."
        board = MirrorBoard(self.cells, alt, turntable(self.cells, radius))
        ends = [board.ends(line) for line in self.lines if ready]
        board.lines(ends, Style(edge=PENCIL, width=0.025, dashes=(4, 5)))
        board.hexagons(self.cells, Style(PENCIL, alpha=0.2))
        board.place(self.piece(), self.pose(self.trial, self.part))
        board.outline(self.cells, "black")
        named = dict(zip(TRIALS[len(ANGLES) :], self.lines, strict=True))
        board.mirrors(named[trial] for trial in self.collected() if trial in named)
        if self.trial in named and self.trial not in self.collected():
            board.mirrors([named[self.trial]], trial=True)
        board.pin(centre_of(self.cells))
        for (name, line), (start, end) in zip(named.items(), ends, strict=False):
            knob = board.tag(line, name[-1])
            detail = f"at {line.angle:.0f}°"
            board.targets.append(Target(name, (start, end), radius / 10, detail, knob, name[-1]))
        board.marks.sort(key=lambda mark: isinstance(mark, Label))  # no line covers a letter
        return board

    def turn_buttons(self) -> ui.Part:
        return ui.row(
            *(
                ui.button(f"↺ {angle}°", partial(self.attempt, trial), name=trial)
                for angle, trial in zip(ANGLES, TRIALS, strict=False)
            )
        )

    def view(self) -> View:
        ready = not self.predict or self.name in self.guesses
        status, tone = self.verdict()
        controls = [
            ui.text("Rotate it with a button, or click a numbered line to reflect it.", "quiet"),
            self.turn_buttons(),
            ui.button("Have I found them all?", partial(setattr, self, "asked", True)),
        ]
        if not ready:
            status = f"Predict: in how many ways can you put the {self.name} back in its outline?"
            guess = partial(self.guesses.__setitem__, self.name)
            controls = [
                ui.text("You may rotate it or reflect it. Leaving it alone is one way.", "quiet"),
                ui.row(*(ui.button(str(n), partial(guess, n)) for n in range(1, 17))),
            ]
        tabs = [
            ui.button(
                name.capitalize() + " ★" * (self.complete(name) and not self.job),
                partial(self.choose, name),
                pressed=name == self.name,
                name=name.capitalize(),
            )
            for name in self.shapes
        ]
        poses = [(trial.replace("mirror", "line"), self.pose(trial)) for trial in self.collected()]
        alt = f"Found: {', '.join(map(in_full, self.collected())) or 'none yet'}."
        return View(
            status,
            self.table(reach_of(self.cells) * 1.15 + 0.5, ready=ready),
            [ui.row(*tabs), *controls],
            self.attempt if ready else None,
            below=[ui.figure(shelf(self.cells, poses, alt), 88)],
            tone=tone,
            height=380,
        )

    def save(self) -> dict[str, Any]:
        return {"guesses": dict(self.guesses), "found": dict(self.found)}

    def restore(self, saved: Any) -> None:
        self.guesses = {name: int(guess) for name, guess in saved["guesses"].items()}
        self.found = {
            name: [trial for trial in dict.fromkeys(trials) if trial in fitting(self.shapes[name])]
            for name, trials in saved["found"].items()
        }
        unfinished = [name for name in self.shapes if not self.complete(name)]
        self.choose(max(unfinished, key=lambda name: name in self.guesses, default=self.name))

    def done(self) -> bool:
        return all(map(self.complete, self.shapes))


class TurnTheStart(TurnAndFlip):
    """The two starting tiles, where a motion has to keep the colours too."""

    def __init__(self) -> None:
        super().__init__({"start": frozenset(colours_of(START))}, predict=False)

    def fits(self) -> list[str]:
        return fitting(START)

    def piece(self) -> Picture:
        return coloured_piece(START, OPENINGS)

    def verdict(self) -> tuple[str, ui.Tone]:
        trial = in_full(self.trial)
        if self.job or self.trial not in fitting(self.cells):
            return super().verdict()
        if self.trial not in self.fits():
            return f"{trial}: the outline fits, but red and black have changed places.", "bad"
        if self.degrees(self.trial):
            return "A full turn fits, but it leaves every opening where it was.", "note"
        return f"{trial}: it fits, colours and all! A and C change places, and B stays.", "good"

    def view(self) -> View:
        status, tone = self.verdict()
        advice = ui.text("Red must land where red was, and black where black was.", "quiet")
        board = self.table(2.5, ready=True)
        return View(status, board, [advice, self.turn_buttons()], self.attempt, tone=tone)

    def done(self) -> bool:
        return "mirror 1" in self.found.get("start", [])
