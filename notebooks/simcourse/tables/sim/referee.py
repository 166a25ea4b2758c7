"""Referee a game played on paper, where people may play on past a triangle."""

import re
from contextlib import suppress

from simlib.common import tidy
from simlib.errors import RecordError, SimlibError
from simlib.sim.records import LONGEST_RECORD, read_record
from simlib.sim.rules import Game, free_line

# The players' own verdict is not a move, and the referee does not take their word for it.
RESULT = re.compile(
    r"\b(?:(?:[a-z]{3,}|I|we) (?:lost|loses|won|wins)|(?:winner|loser)\W+(?:red|blue)"
    r"|game over|(?:a )?(?:tie|draw))\b!*",
    re.IGNORECASE,
)


def referee(record: str) -> tuple[Game, list[str]]:
    """The game up to where it really ended, and the free lines that were drawn after that.

    >>> game, extra = referee("AB CD AC DE BC EF, red lost")
    >>> len(game.moves), extra
    (5, ['EF'])
    """
    record = RESULT.sub(" ", tidy(record, what="A Sim record", limit=LONGEST_RECORD))
    game, extra = played(record)
    if (extra or not game.outcome) and ends_neatly_as_rows(record):
        raise RecordError(
            "Is the first row red's and the second blue's? If so, start them with Red and Blue. "
            "If not, type all the moves in one row."
        )
    return game, extra


def played(record: str) -> tuple[Game, list[str]]:
    dots, moves = read_record(record)
    game, drawn = Game(dots), list[str]()
    for move in moves:
        drawn.append(free_line(dots, drawn, move))
        game = game if game.outcome else game.play(move)
    return game, moves[len(game.moves) :]


def ends_neatly_as_rows(record: str) -> bool:
    """Would two bare rows, taken as a record sheet's, make a game that is lost on its last move?"""
    rows = [row for row in record.splitlines() if row.strip()]
    if len(rows) == 2:
        with suppress(SimlibError):
            game, extra = played(f"Red {rows[0]} Blue {rows[1]}")
            return bool(game.outcome and game.outcome.winner) and not extra
    return False
