"""Find the moves that differ only in the names of their dots."""

from functools import cache
from itertools import permutations

from simlib.common.dots import Dot, Line, join, letters
from simlib.sim.position import GameLike
from simlib.sim.relabelling import DIGIT, Key, keys_after
from simlib.sim.rules import Game


def fold(board: GameLike) -> tuple[tuple[Line, ...], ...]:
    """The legal moves, grouped so that those in a group differ only by relabelling the dots.

    >>> from simlib.sim import Game
    >>> [len(group) for group in fold(Game())], [len(group) for group in fold(Game().play("AB"))]
    ([15], [8, 6])
    """
    groups: dict[Key, list[Line]] = {}
    for line, key in keys_after(board).items():
        groups.setdefault(key, []).append(line)
    return tuple(map(tuple, groups.values()))


@cache
def namings(count: int) -> list[dict[Dot, Dot]]:
    """Every way to rename the dots, with the fewest changes first."""
    dots = letters(count)
    every = (dict(zip(dots, names, strict=True)) for names in permutations(dots))
    return sorted(every, key=lambda new: sum(new[dot] != dot for dot in dots))


def renaming(game: Game, twin: Game) -> dict[Dot, Dot]:
    """New names for the dots that turn a board into its twin, changing as few as possible.

    >>> renaming(Game.from_text("AC"), Game.from_text("AB"))["C"]
    'B'
    """
    wanted = [(line, twin.lines(colour)) for colour in DIGIT for line in game.lines(colour)]
    return next(
        new
        for new in namings(game.dots)
        if all(join(*(new[dot] for dot in line)) in goal for line, goal in wanted)
    )
