"""Look back over the game on a table: step along its timeline, and play on from any point."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic

from simcourse.boards import Activity, View, ui
from simcourse.tables.table import Table
from simcourse.tables.timeline import timeline
from simlib.common.matches import G
from simlib.draw import Picture


class Review(Activity, Generic[G]):
    """A table shows this as its `inner`. Each game says what there is to see at each moment.

    A moment is a place in `table.games`. `turning_point` is the one just before the move that
    settled the game, so that playing on from it is a second chance.
    """

    def __init__(self, table: Table[G]) -> None:
        self.table = table
        self.games: list[G] = table.games
        self.at = len(self.games) - 1

    @abstractmethod
    def sides(self) -> Sequence[str]:
        """The two colours, as they are drawn."""

    @abstractmethod
    def leaders(self) -> Sequence[str]:
        """For each moment, the side that is winning, or the timeline's NEITHER or SECRET."""

    @abstractmethod
    def mistakes(self) -> Collection[int]:
        """The moments just after a move that is worth a second look."""

    @abstractmethod
    def turning_point(self) -> int | None: ...

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def board(self) -> Picture: ...

    @abstractmethod
    def notes(self) -> ui.Parts:
        """What to show under the buttons."""

    def go(self, at: int) -> None:
        self.at = at

    def view(self) -> View:
        point, over = self.turning_point(), bool(self.games[self.at].outcome)
        return View(
            self.status(),
            timeline(self.board(), self.leaders(), self.sides(), self.at, self.mistakes()),
            [
                ui.stepper(self.at, len(self.games) - 1, self.go, "Move"),
                ui.row(
                    ui.button(
                        "Turning point", lambda: self.go(point or 0), enabled=point is not None
                    ),
                    ui.button(
                        "Play on from here", lambda: self.table.play_on(self.at), enabled=not over
                    ),
                    ui.button("Back to the game", lambda: setattr(self.table, "inner", None)),
                ),
                *self.notes(),
            ],
            pick=lambda name: self.go(int(name.removeprefix("move "))),
            height=520,  # which makes each column 24 pixels wide
        )
