"""Review a game of SIX that was played with real tiles."""

from itertools import takewhile

from simcourse.tables.paper import PaperReview
from simcourse.tables.six.table import SixTable
from simlib import six
from simlib.draw import Picture
from simlib.draw.six import game_picture
from simlib.errors import IllegalMoveError, RecordError
from simlib.six.records import read_record

PAPER_GAME = "-1,1 1,-1 0,-1 0,1 -2,1 2,0 -3,2 -2,2 -1,0 -2,0 2,-1 1,1 1,-2 -4,3 2,-3 six"


def game_in(record: str) -> six.Game:
    """A short game looks illegal until its record says how many tiles there were."""
    try:
        return six.Game.from_text(record)
    except IllegalMoveError as refusal:
        said = read_record(record)
        placed = len([*takewhile(lambda event: not (event[1] and event[1].source), said.events)])
        if "before moving" not in str(refusal) or "tiles" in said.options:
            raise
        tiles = placed // 2 + 1
        if placed % 2 or tiles < 6:  # no number of tiles would make it legal
            raise
        raise RecordError(
            f'{refusal} If each colour had {tiles} tiles, type "{tiles} tiles:" before the moves.'
        ) from None


class SixFromPaper(PaperReview[six.Game]):
    example = PAPER_GAME
    advice = (
        'For a short game, start with the number of tiles each, as in "8 tiles:" or '
        '"8 tiles, advanced:". End with "six" if the winner called it.'
    )

    def __init__(self) -> None:
        super().__init__(SixTable(six.Game()))

    def picture(self, game: six.Game) -> Picture:
        return game_picture(game)

    def typed(self, record: str) -> tuple[six.Game, str]:
        game = game_in(record)
        if not game.played:
            raise RecordError("Type the moves first, like this: -1,0 0,1 2,0.")
        return game, ""
