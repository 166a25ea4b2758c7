"""Review a game of SIX that was played with real tiles."""

from simcourse.tables.paper import PaperReview
from simcourse.tables.six.table import SixTable
from simlib import six
from simlib.draw import Picture
from simlib.draw.six import game_picture
from simlib.errors import RecordError

PAPER_GAME = "-1,1 1,-1 0,-1 0,1 -2,1 2,0 -3,2 -2,2 -1,0 -2,0 2,-1 1,1 1,-2 -4,3 2,-3 six"


def under_review(game: six.Game) -> SixTable:
    table = SixTable(game)
    table.coach.review()
    return table


class SixFromPaper(PaperReview):
    example, advice = PAPER_GAME, 'End with "six" if the winner called it.'

    def picture(self, record: str) -> Picture:
        return game_picture(six.Game.from_text(record))

    def review(self, record: str) -> tuple[SixTable, str]:
        game = six.Game.from_text(record)
        if not game.played:
            raise RecordError("Type the moves first, like this: -1,0 0,1 2,0.")
        return under_review(game), ""
