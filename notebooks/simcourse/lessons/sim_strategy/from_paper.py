"""Review a game of Sim from paper, even one that was played on past its end."""

from simcourse.lessons.sim_strategy.puzzling import coached_table
from simcourse.tables.paper import PaperReview
from simcourse.tables.sim.referee import referee
from simcourse.tables.sim.table import SimTable
from simlib.common import counted
from simlib.draw import Picture
from simlib.draw.sim import game_picture
from simlib.errors import RecordError


class SimFromPaper(PaperReview):
    example = "AD AB CF BE DF CD BC AE EF BD"

    def picture(self, record: str) -> Picture:
        return game_picture(referee(record)[0])

    def review(self, record: str) -> tuple[SimTable, str]:
        game, extra = referee(record)
        if not game.moves:
            raise RecordError("Type the moves first, like this: AB CD AC.")
        table, more = coached_table(game), counted(len(extra), "more move")
        table.open_review()
        ending = f"This game really ended on move {len(game.moves)}, but had {more}."
        return table, ending if extra else ""
