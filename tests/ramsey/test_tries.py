"""Random colourings, and how easily they miss a counterexample on eight dots."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from simlib.common.dots import sides
from simlib.errors import SimlibError
from simlib.ramsey import random_colouring, random_tries, ties


@cache
def escapes(dots):
    """All colourings with no red triangle and no blue four, grown one dot at a time."""
    if dots == 1:
        return np.array([0])

    def bits(group):
        return sum(1 << (b * (b - 1) // 2 + a) for a, b in combinations(group, 2))

    new = dots - 1
    found = (escapes(new)[:, None] | np.arange(2**new) << (new * (new - 1) // 2)).ravel()
    for pair in combinations(range(new), 2):
        triangle = bits((*pair, new))
        found = found[found & triangle != triangle]
    for three in combinations(range(new), 3):
        found = found[found & bits((*three, new)) != 0]
    return found


def test_1000_tries_miss_all_17640_escapes_on_eight_dots_94_times_in_100():
    assert len(escapes(8)) == 17_640
    assert round(100 * (1 - len(escapes(8)) / 2**28) ** 1000) == 94


def test_nothing_escapes_on_nine_dots():
    assert len(escapes(9)) == 0


@pytest.mark.parametrize(("seed", "lucky"), [(1, 1), (2, 0)])
def test_each_try_shows_a_true_group_or_truly_has_none(seed, lucky):
    hunt = random_tries(8, red=3, blue=4, seed=seed)
    assert (len(hunt.tries), len(hunt.escapes)) == (1000, lucky)
    for each in hunt.tries:
        if each.group:
            assert len(each.group) == {"red": 3, "blue": 4}[each.colour]
            assert {each.colouring[line] for line in sides(each.group)} == {each.colour}
    for escape in hunt.escapes:
        assert escape.triangles("red") == escape.cliques(4, "blue") == ()


def test_luck_finds_ties_on_five_dots_and_none_on_six():
    assert set() < set(random_tries(5, seed=1).escapes) <= set(ties(5))
    assert random_tries(6, seed=1).escapes == ()


def test_a_seed_fixes_the_colouring():
    assert random_colouring(18, seed=3) == random_colouring(18, seed=3)
    assert random_colouring(18, seed=3) != random_colouring(18, seed=4)
    assert random_colouring(18) != random_colouring(18)


@pytest.mark.parametrize("colours", [["red", "blue"], ["red", "blue", "green"]])
def test_the_colours_are_equally_likely(colours):
    boards = [random_colouring(18, seed=seed, colours=len(colours)) for seed in range(40)]
    for colour in colours:
        share = sum(len(board.lines(colour)) for board in boards) / (40 * 153)
        assert share == pytest.approx(1 / len(colours), abs=0.02)


@pytest.mark.parametrize("asked", [{"tries": 10**9}, {"tries": 0}, {"red": 1}, {"seed": [1]}])
def test_an_impossible_hunt_is_refused(asked):
    with pytest.raises(SimlibError, match="whole number"):
        random_tries(**asked)
