"""Give one number to all the boards that differ only in the names of their dots.

A board is a number in base 3, with a digit for each line: 0 free, 1 red, 2 blue. Each way of
relabelling the dots gives another number, and the least of them is the board's *key*.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from simlib.common import BLUE, RED
from simlib.common.dots import Line, all_lines
from simlib.errors import TooLargeError
from simlib.sim.position import Bits, GameLike, Position, position_of

Key = int
Numbers = NDArray[np.int32]

MOST_SOLVED_DOTS = 6
DIGIT = {RED: 1, BLUE: 2}


@cache
def place_values(dots: int) -> Numbers:
    """What each line's digit is worth (a row) under each relabelling (a column)."""
    if dots > MOST_SOLVED_DOTS:
        lines = len(all_lines(dots))
        raise TooLargeError(
            f"The computer can only work out Sim on 3 to {MOST_SOLVED_DOTS} dots. On {dots} dots "
            f"there are {lines} lines, and too many positions to look at while you wait."
        )
    one, other = np.array(list(combinations(range(dots), 2))).T
    worth = np.zeros((dots, dots), np.int32)
    worth[one, other] = worth[other, one] = 3 ** np.arange(len(one))
    names = np.array(list(permutations(range(dots)))).T
    return np.ascontiguousarray(worth[names[one], names[other]])


def relabellings(position: Position) -> Numbers:
    """The board's number under every relabelling."""
    dots = position.dots
    return worth_of(position.red_bits, dots) + 2 * worth_of(position.blue_bits, dots)


@lru_cache(1024)
def worth_of(lines: Bits, dots: int) -> Numbers:
    values = place_values(dots)
    rows = [place for place in range(len(values)) if lines >> place & 1]
    total: Numbers = values.take(rows, axis=0).sum(axis=0, dtype=np.int32)
    return total


def keys_after(board: GameLike) -> dict[Line, Key]:
    """The key of the board that each legal move leads to."""
    position = position_of(board)
    numbers = relabellings(position) + DIGIT[position.turn] * place_values(position.dots)
    keys = dict(zip(all_lines(position.dots), numbers.min(axis=1).tolist(), strict=True))
    return {line: keys[line] for line in position.legal_moves()}
