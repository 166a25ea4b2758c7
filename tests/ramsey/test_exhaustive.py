"""The counts that come from checking every colouring."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from simcourse.tables.colourings.pentagon import pentagon_order
from simlib.common.dots import all_lines, join
from simlib.errors import SimlibError, TooLargeError
from simlib.ramsey import Colouring, census, ties


def test_the_histogram_for_six_dots():
    counts = census(6)
    assert list(counts) == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 20]
    assert list(counts.values()) == [
        *(1760, 5760, 7500, 6264, 5040, 3360, 1530, 720, 432, 160, 90, 120, 30, 2)
    ]
    assert sum(counts.values()) == 32_768
    assert sum(triangles * many for triangles, many in counts.items()) == 5 * 32_768
    assert ties(6) == ()


@pytest.mark.parametrize("dots", [3, 4, 5])
def test_the_census_agrees_with_looking_at_each_colouring(dots, every_colouring):
    assert census(dots) == Counter(len(each.triangles()) for each in every_colouring(dots))
    assert set(ties(dots)) == {each for each in every_colouring(dots) if not each.triangles()}


def test_each_of_the_twelve_ties_is_the_pentagon_and_star():
    assert len(set(ties(5))) == 12
    for tie in ties(5):
        order = pentagon_order(tie)
        assert sorted(order) == list("ABCDE")
        assert tie.red == {join(order[n - 1], order[n]) for n in range(5)}
    with pytest.raises(SimlibError, match="Only a red and blue tie"):
        pentagon_order(Colouring.from_red("AB", dots=5))


def test_six_dots_have_156_patterns_or_78_if_the_colours_may_swap():
    lines, numbers = all_lines(6), np.arange(2**15)
    bits = [numbers >> bit & 1 for bit in range(15)]

    def relabelled(order):
        name = dict(zip("ABCDEF", order, strict=True))
        moves = (lines.index(join(name[a], name[b])) for a, b in lines)
        return sum(bit << to for bit, to in zip(bits, moves, strict=True))

    pattern = numbers
    for order in permutations("ABCDEF"):
        pattern = np.minimum(pattern, relabelled(order))
    assert len(set(pattern)) == 156
    assert len(set(np.minimum(pattern, pattern[::-1]))) == 78


@pytest.mark.parametrize(("dots", "count"), [(7, "2,097,152"), (18, f"{2**153:,}")])
@pytest.mark.parametrize("check", [census, ties])
def test_more_dots_are_refused_with_the_count(check, dots, count):
    with pytest.raises(TooLargeError, match=f"{dots} dots have {count} colourings"):
        check(dots)
