"""Help at the SIX table, given only when it is asked for: a hint, and the way to the review."""

from simcourse.boards import Job, ui
from simcourse.tables.six.advice import mark_cells, mark_move, mark_shapes
from simcourse.tables.six.turns import SixTurns
from simlib import six
from simlib.draw import TileBoard
from simlib.six.hints import Hint, named


class Coach:
    """The table shows `controls`, and lets it `mark` the board. A hint lasts for one decision."""

    def __init__(self, table: SixTurns) -> None:
        self.table = table
        self.hints: dict[object, Hint] = {}  # at most one, under the moment that it was asked for
        self.working: Job | None = None

    def moment(self) -> object:
        game = self.table.game
        return game, self.table.acting, bool(self.table.finishing(game))

    @property
    def hint(self) -> Hint | None:
        return self.hints.get(self.moment())

    def ask(self) -> None:
        if self.hint:
            self.hints = {}
        elif not self.is_working():
            self.table.job = self.working = self.work(self.table.job)

    def is_working(self) -> bool:
        return self.working is not None and self.table.job is self.working

    def work(self, first: Job | None) -> Job:
        """This is the table's own job, so a move, Undo or New game cancels it."""
        yield from first or ()
        game = self.table.game
        if not self.table.finishing(game):
            hint = six.hint(game)
        elif made := game.shapes(self.table.acting):
            hint = Hint(None, f'You have {named(made)}. Call "SIX!"', shapes=made)
        else:
            hint = Hint(None, 'You have no shape yet. Press "Done".')
        self.hints = {self.moment(): hint}

    def mark(self, board: TileBoard) -> None:
        if hint := self.hint:
            mark_shapes(board, hint.shapes)
            mark_cells(board, set(hint.cells) - {hint.move and hint.move.to})
            if hint.move:
                mark_move(board, hint.move, "★", "green", "The hint")

    def controls(self) -> ui.Parts:
        table, hint = self.table, self.hint
        able = not (table.game.outcome or table.computers_turn(table.game))
        over = bool(table.games[-1].outcome)
        words = "Looking for a hint…" if self.is_working() else str(hint or "")
        return [
            ui.row(
                ui.button("Hint", self.ask, enabled=able, pressed=bool(hint)),
                # A review names undeclared shapes, so during a game it comes only with a hint.
                ui.button("Review" if over else "Review so far", table.open_review)
                if over or (hint and table.games[-1].played)
                else None,
            ),
            ui.text(words, "note") if words else None,
        ]
