"""The start page's board."""

from typing import Any

from simcourse.boards import Activity, Board, View, ui
from simlib import sim
from simlib.draw.sim import playable

__all__ = ["first_clicks"]


def first_clicks() -> Board:
    """A small board that answers a newcomer's first clicks."""
    return Board(FirstClicks(), "0.first_clicks")


class FirstClicks(Activity):
    def __init__(self) -> None:
        self.game = sim.Game(4)

    def draw(self, target: str) -> None:
        self.game = self.game.play(target.removeprefix("line "))

    def view(self) -> View:
        moves = self.game.moves
        advice = [
            "Click dot A, then click dot C.",
            "You drew {}. Now try another way: click straight on a dashed line.",
            "You drew {}, in the other player's colour. The keyboard works too: type two letters.",
            "You drew {}. That is all there is to it. You are ready for lesson 1!",
        ]
        status = advice[min(len(moves), 3)].format(*moves[-1:])
        again = ui.button(
            "Clear the board", lambda: setattr(self, "game", sim.Game(4)), enabled=bool(moves)
        )
        ready = len(moves) >= 3
        return View(
            status,
            playable(self.game),
            [again],
            None if ready else self.draw,
            height=360,
            tone="good" if ready else "plain",
        )

    def save(self) -> str:
        return self.game.to_text()

    def restore(self, saved: Any) -> None:
        self.game = sim.Game.from_text(saved, dots=4)
