"""The student makes the steps of the proof, and an adversary colours the lines."""

from functools import reduce
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.lessons.proof.duel import ROUNDS, Duel
from simcourse.tables.colourings.colourer import recolourable
from simlib.common import listed
from simlib.common.dots import sides
from simlib.draw import DotBoard
from simlib.draw.ramsey import colouring_picture

PLAN = {
    "start": "Choose a dot.",
    "pigeonhole": "Find three of its lines that match.",
    "ends": "Make the adversary colour the lines between their ends.",
    "triangle": "Point out the triangle.",
}


class SwapRoles(Activity):
    def __init__(self) -> None:
        self.duel = Duel()
        self.won = False  # both rounds
        self.hinted = False

    def go(self, duel: Duel) -> None:
        self.duel, self.hinted = duel, False
        self.won |= duel.round == ROUNDS and duel.stage == "done"

    def pick(self, target: str) -> None:
        self.go(self.duel.choose(target.split()[1]))

    def picture(self) -> DotBoard:
        duel = self.duel
        if duel.triangle:
            lit = sides(duel.triangle)
            return colouring_picture(
                duel.colouring, glowing=lit, shaded=[duel.triangle], ringed=duel.triangle
            )
        if duel.wants == "dot":
            board = colouring_picture(duel.colouring, ringed=duel.corners)
            board.dot_targets()
            return board
        board = colouring_picture(duel.colouring, glowing=duel.matching, ringed=duel.choices[:1])
        board.dot_targets(joins=True)
        return recolourable(board, duel.colouring)

    def view(self) -> View:
        duel = self.duel
        over, now = duel.stage == "done", [*PLAN, "done"].index(duel.stage)
        plan = "\n".join(
            f"{n + 1}. **{step}**" if n == now else f"{n + 1}. {step}{' ✓' * (n < now)}"
            for n, step in enumerate(PLAN.values())
        )
        hint = ui.button("Hint", lambda: setattr(self, "hinted", True))
        again = ui.button(
            "Start this round again", lambda: self.go(Duel(duel.round)), enabled=bool(duel.choices)
        )
        following = duel.round % ROUNDS + 1
        onward = ui.button(
            f"Play round {following}", lambda: self.go(Duel(following)), primary=not self.won
        )
        return View(
            duel.prompt,
            self.picture(),
            [ui.prose(plan), onward if over else ui.row(hint, again)],
            None if over else self.pick,
            below=[ui.text(f"Try {listed(duel.good_choices(), 'or')}.") if self.hinted else None],
            tone="good" if over else "note",
            status_last=True,
        )

    def save(self) -> dict[str, Any]:
        return {"round": self.duel.round, "choices": list(self.duel.choices), "won": self.won}

    def restore(self, saved: Any) -> None:
        self.won = bool(saved["won"])
        self.go(reduce(Duel.choose, saved["choices"], Duel(saved["round"])))

    def done(self) -> bool:
        return self.won
