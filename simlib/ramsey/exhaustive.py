"""Check every red and blue colouring of a few dots."""

import numpy as np
from numpy.typing import NDArray

from simlib.common.dots import all_lines, all_triangles, sides
from simlib.errors import TooLargeError
from simlib.ramsey.colourings import Colouring
from simlib.ramsey.reading import number_of_dots

MOST_DOTS_TO_CHECK = 6


def count_colourings(dots: int) -> int:
    """Two choices for each line.

    >>> count_colourings(6)
    32768
    """
    return 1 << len(all_lines(number_of_dots(dots)))


def census(dots: int = 6) -> dict[int, int]:
    """For each number of one-colour triangles, how many colourings have that many.

    >>> census(4)
    {0: 18, 1: 32, 2: 12, 4: 2}
    """
    tally = np.bincount(_triangles_in_each(dots))
    return {triangles: int(many) for triangles, many in enumerate(tally) if many}


def ties(dots: int = 5) -> tuple[Colouring, ...]:
    """Every red and blue colouring that has no one-colour triangle."""
    numbers = np.flatnonzero(_triangles_in_each(dots) == 0)
    lines = all_lines(dots)
    return tuple(
        Colouring.from_red([line for bit, line in enumerate(lines) if number >> bit & 1], dots)
        for number in numbers
    )


def _triangles_in_each(dots: int) -> NDArray[np.int64]:
    """The one-colour triangles in colouring number 0, 1, 2, ..., whose 1 bits are its red lines."""
    total = count_colourings(dots)
    if dots > MOST_DOTS_TO_CHECK:
        raise TooLargeError(
            f"{dots} dots have {total:,} colourings: too many to check one by one here. "
            f"Try {MOST_DOTS_TO_CHECK} dots or fewer."
        )
    numbers = np.arange(total)
    is_red = {line: numbers >> bit & 1 for bit, line in enumerate(all_lines(dots))}
    found = np.zeros(total, dtype=np.int64)
    for triangle in all_triangles(dots):
        first, second, third = (is_red[side] for side in sides(triangle))
        found += (first == second) & (second == third)
    return found
