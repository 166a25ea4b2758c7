"""Referee a game played on paper, where people may play on past a triangle."""

from simlib.sim.records import read_record
from simlib.sim.rules import Game


def referee(record: str) -> tuple[Game, list[str]]:
    """The game up to where it really ended, and whatever was played after that.

    >>> game, extra = referee("AB CD AC DE BC EF")
    >>> len(game.moves), extra
    (5, ['EF'])
    """
    dots, moves = read_record(record)
    game = Game(dots)
    while moves and not game.outcome:
        game = game.play(moves.pop(0))
    return game, moves
