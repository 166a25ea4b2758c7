"""The student makes each step of the proof, against an adversary who colours the lines."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from simlib.common import BLUE, RED, Colour, listed, quoted, whole_number
from simlib.common.dots import Dot, Line, Triangle, all_lines, join, letters, read_dot, read_line
from simlib.errors import IllegalMoveError, RecordError
from simlib.ramsey.colourings import Colouring
from simlib.ramsey.steps import lines_from

DOTS, ROUNDS = 6, 2

Stage = Literal["start", "pigeonhole", "ends", "triangle", "done"]

# The stage after 0, 1, 2, ... good choices: a dot, three lines, three more lines, three corners.
STAGES: tuple[Stage, ...] = (
    "start",
    *("pigeonhole", "pigeonhole", "pigeonhole"),
    *("ends", "ends", "ends"),
    *("triangle", "triangle", "triangle"),
    "done",
)


@dataclass(frozen=True)
class Duel:
    """One round so far. It never changes: `choose` returns the next state, or says why not.

    The adversary colours a line only when the student needs it. It gives the starting dot as few
    matching lines as it can, and dodges a triangle until the last line, when both colours lose.
    It then takes the first case of the proof in round 1, and the second case in round 2.

    >>> duel = Duel().choose("A")
    >>> duel.colouring.lines("red")
    ('AB', 'AD', 'AF')
    >>> duel.choose("AC")
    Traceback (most recent call last):
    simlib.errors.IllegalMoveError: Only two lines from A are blue. You need three that match.
    """

    round: int = 1
    choices: tuple[str, ...] = field(default=(), init=False)

    def __post_init__(self) -> None:
        whole_number(self.round, "The round", 1, ROUNDS)

    @property
    def stage(self) -> Stage:
        return STAGES[len(self.choices)]

    @property
    def wants(self) -> Literal["dot", "line"] | None:
        """What the student chooses next, if the round is not over."""
        if self.stage == "done":
            return None
        return "dot" if self.stage in ("start", "triangle") else "line"

    @property
    def case(self) -> Literal["same colour", "other colour"] | None:
        """The case of the proof that the adversary took, once it has had to take one."""
        if len(self._tested) < 3:
            return None
        return "same colour" if self.round == 1 else "other colour"

    @property
    def triangle(self) -> Triangle | None:
        """The triangle, once the student has pointed it out."""
        return join(*self.corners) if self.stage == "done" else None

    @cached_property
    def colouring(self) -> Colouring:
        """The lines that the adversary has had to colour so far."""
        if not self.choices:
            return Colouring(DOTS)
        # Alternating keeps the matching lines apart, where they are hardest to see.
        star = lines_from(self._start, letters(DOTS).replace(self._start, ""))
        lines = {self._colour: [*star[::2]], self._other: [*star[1::2], *self._tested[:2]]}
        lines[self._colour if self.case == "same colour" else self._other] += self._tested[2:]
        return Colouring(DOTS, lines[RED], lines[BLUE])

    def choose(self, name: str) -> Duel:
        """The duel after the student chooses this dot or line."""
        if self.stage == "done":
            raise IllegalMoveError(f"This round is over: you found {self.triangle}.")
        try:
            choice = (read_dot if self.wants == "dot" else read_line)(name, DOTS)
        except RecordError as cause:
            raise IllegalMoveError(f"Choose a {self.wants}, not {quoted(name)}: {cause}") from None
        if reason := self._objection(choice):
            raise IllegalMoveError(reason)
        after = Duel(self.round)
        object.__setattr__(after, "choices", (*self.choices, choice))
        return after

    def good_choices(self) -> tuple[str, ...]:
        """Everything that `choose` would accept now."""
        names = {"dot": letters(DOTS), "line": all_lines(DOTS), None: ()}[self.wants]
        return tuple(name for name in names if not self._objection(name))

    @property
    def prompt(self) -> str:
        """What just happened, and what the student does next."""
        if self.stage == "start":
            return f"Round {self.round} of {ROUNDS}. No line has a colour yet. Choose any dot."
        if self.stage == "pigeonhole":
            if self.matching:
                return f"You have {listed(self.matching)}. Choose another {self._colour} line."
            return f"The adversary colours the five lines from {self._start}. Choose three alike."
        if self.stage == "ends":
            return self._ends_prompt()
        if self.stage == "triangle":
            if self.corners:
                return f"You have {listed(self.corners)}. Choose another corner."
            last = self._tested[-1]
            return (
                f"The adversary is trapped, and makes {last} {self.colouring[last]}. "
                "Choose the three corners of a one-colour triangle."
            )
        return self._summary()

    def _ends_prompt(self) -> str:
        if not self._tested:
            return (
                f"{listed(sorted(self.matching))} are {self._colour}. Choose a line that the "
                f"adversary dare not make {self._colour}."
            )
        last = self._tested[-1]
        task = "another line like that" if len(self._tested) == 1 else "the line that traps it"
        return (
            f"A {self._colour} {last} would finish triangle {join(self._start, *last)}, so the "
            f"adversary makes it {self._other}. Choose {task}."
        )

    def _summary(self) -> str:
        last, ends = self._tested[-1], listed(self._ends)
        if self.case == "same colour":
            return (
                f"{self.triangle} is a {self._colour} triangle, because one line among {ends} is "
                f"{self._colour}. Would making {last} {self._other} have saved the adversary?"
            )
        return (
            f"{self.triangle} is a {self._other} triangle, because no line among {ends} is "
            f"{self._colour}. Either one of those lines matches or none does: you win both ways."
        )

    def _objection(self, choice: str) -> str | None:
        """Why this is not a step of the proof, if it is not."""
        if self.stage == "pigeonhole":
            return self._not_matching(choice)
        if self.stage == "ends":
            return self._not_among_the_ends(choice)
        return self._not_a_corner(choice) if self.stage == "triangle" else None

    def _not_matching(self, line: Line) -> str | None:
        if line in self.matching:
            return f"You already have {line}. Choose another {self._colour} line."
        if self._start not in line:
            return f"{line} does not touch {self._start}. Stay with the five lines from your dot."
        if self.colouring[line] == self._colour:
            return None
        if self.matching:
            return f"{line} is {self._other}, so it does not match {listed(self.matching)}."
        return f"Only two lines from {self._start} are {self._other}. You need three that match."

    def _not_among_the_ends(self, line: Line) -> str | None:
        if colour := self.colouring[line]:
            return f"{line} is already {colour}. Choose a line that has no colour yet."
        if outside := [dot for dot in line if dot not in self._ends]:
            return (
                f"The adversary could safely make {line} {self._colour}, because "
                f"{join(self._start, outside[0])} is {self._other}. "
                f"Join the far ends of two {self._colour} lines."
            )
        return None

    def _not_a_corner(self, dot: Dot) -> str | None:
        if dot in self.corners:
            return f"You already have {dot}. Choose another corner."
        if any(dot in triangle for triangle in self.colouring.triangles()):
            return None
        if dot == self._start:
            return (
                f"A {self._colour} triangle at {dot} needs a {self._colour} line among "
                f"{listed(self._ends)}, but all three are {self._other}."
            )
        if dot in self._ends:
            return (
                f"Only one line from {dot} is {self._colour}, and its two {self._other} lines "
                f"are joined by {self._tested[-1]}, which is {self._colour}. Try another corner."
            )
        return f"Only one line from {dot} has a colour. A corner needs two that match."

    @property
    def _colour(self) -> Colour:
        """The colour of the three matching lines. It changes, to show that either will do."""
        return RED if self.round == 1 else BLUE

    @property
    def _other(self) -> Colour:
        return BLUE if self._colour == RED else RED

    @property
    def _start(self) -> Dot:
        return self.choices[0]

    @property
    def matching(self) -> tuple[Line, ...]:
        return self.choices[1:4]

    @property
    def _ends(self) -> str:
        return join(*(line.replace(self._start, "") for line in self.matching))

    @property
    def _tested(self) -> tuple[Line, ...]:
        return self.choices[4:7]

    @property
    def corners(self) -> tuple[Dot, ...]:
        return self.choices[7:]
