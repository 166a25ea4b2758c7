"""Review a game of Sim from paper, even one that was played on past its end."""

from simcourse.lessons.sim_strategy.puzzling import coached_table
from simcourse.tables.paper import PaperReview
from simcourse.tables.sim.referee import referee
from simlib import sim
from simlib.common import counted
from simlib.draw import Picture
from simlib.draw.sim import game_picture
from simlib.errors import RecordError


class SimFromPaper(PaperReview[sim.Game]):
    example = "AD AB CF BE DF CD BC AE EF BD"

    def __init__(self) -> None:
        super().__init__(coached_table(sim.Game()))

    def picture(self, game: sim.Game) -> Picture:
        return game_picture(game)

    def typed(self, record: str) -> tuple[sim.Game, str]:
        game, extra = referee(record)
        if not game.moves:
            raise RecordError("Type the moves first, like this: AB CD AC.")
        sim.solve(game)  # refuses a board that is too large to review
        more = counted(len(extra), "more move")
        ending = f"This game really ended on move {len(game.moves)}, but had {more}."
        return game, ending if extra else ""
