"""The review of a game of Sim: who was winning, and where the win was thrown away."""

from simcourse.boards import ui
from simcourse.tables.review import Review
from simcourse.tables.sim.turns import SimTurns
from simcourse.tables.sim.verdicts import mark
from simcourse.tables.timeline import NEITHER, SECRET
from simlib import sim
from simlib.common import listed
from simlib.draw import Picture
from simlib.draw.sim import game_picture
from simlib.sim.reviews import Mistake

# Every game has the same leader until this move, so showing it would give lesson 4 away.
OPENING = 4


class SimReview(Review[sim.Game]):
    table: SimTurns

    def __init__(self, table: SimTurns) -> None:
        super().__init__(table)
        self.review, self.pens = sim.review(self.games[-1]), table.pens()
        point = self.turning_point()
        self.at = self.at if point is None else point

    def covered(self, at: int) -> bool:
        return at < OPENING and not self.table.tells_all

    def slips(self) -> dict[int, Mistake]:
        """The mistakes that may be shown, by the moment just before each."""
        found = {mistake.number - 1: mistake for mistake in self.review.mistakes}
        return {at: mistake for at, mistake in found.items() if not self.covered(at)}

    def sides(self) -> list[str]:
        return list(self.pens.values())

    def leaders(self) -> list[str]:
        return [
            SECRET if self.covered(at) else self.pens[winner] if winner else NEITHER
            for at, winner in enumerate(self.review.winners)
        ]

    def mistakes(self) -> list[int]:
        return [at + 1 for at in self.slips()]

    def turning_point(self) -> int | None:
        return max(self.slips(), default=None)

    def status(self) -> str:
        game, leader = self.games[self.at], self.leaders()[self.at]
        when = f"After move {self.at}" if self.at else "At the start"
        if game.outcome:
            return self.table.status_of(game)
        if leader == SECRET:
            return f"{when}, who is winning? Lesson 4 finds out."
        now = f"{when}, {'neither side' if leader == NEITHER else leader} can force a win."
        if slip := self.slips().get(self.at):
            who = self.pens[slip.colour]
            return f"{now} But {who} drew {slip.move} next, and threw the {slip.threw_away} away."
        return now

    def board(self) -> Picture:
        game = self.games[self.at]
        board = game_picture(game, self.pens)
        if slip := self.slips().get(self.at):
            board.stroke([slip.move], slip.colour, pen=self.pens[slip.colour], faded=True)
            board.dots()
        if self.table.coaching():
            mark(board, sim.coach(game))
        elif slip:
            verdicts = sim.coach(game)
            mark(board, {line: verdicts[line] for line in (slip.move, *slip.better)})
        return board

    def summary(self) -> str:
        game, winner = self.review.game, self.review.winners[-1]
        if (point := self.turning_point()) is not None:
            slip = self.slips()[point]
            lead = "The turning point was" if game.outcome else "So far, the turning point is"
            return (
                f"{lead} move {slip.number}: {self.pens[slip.colour]} drew "
                f"{slip.move}, the last move to throw a {slip.threw_away} away."
            )
        if not game.outcome:
            since = f"Since move {OPENING}" if self.covered(0) else "So far"
            judged = game.moves and not self.covered(len(game.moves) - 1)
            so_far = f" {since}, nobody has thrown away a win or a tie."
            return "The game is not over." + (so_far if judged else "")
        hidden = self.covered(0) and len(game.moves) > OPENING
        since = f"After move {OPENING}" if hidden else "From start to finish"
        if winner:
            return f"{since}, {self.pens[winner]} never let the win slip."
        return f"{since}, nobody made a mistake."

    def notes(self) -> ui.Parts:
        slip = self.slips().get(self.at)
        reveal = ui.fold(
            "Why is the opening covered?",
            ui.text("It gives away lesson 4. So does the coach, which judges every line.", "quiet"),
            ui.button("Reveal them anyway", lambda: setattr(self.table, "tells_all", True)),
        )
        return [
            ui.text(f"{listed(slip.better, 'or')} would have kept it.", "good") if slip else None,
            ui.text(self.summary()),
            ui.text(
                "The strip shows who could force a win after each move, with perfect play. "
                "A ! marks a move that changed it.",
                "quiet",
            ),
            *(self.table.coach_controls() if self.table.tells_all else [reveal]),
        ]
