"""Colourings: building them, saving them, and finding their one-colour shapes."""

from contextlib import suppress
from itertools import combinations, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simlib import ramsey, sim
from simlib.common.dots import all_lines, letters
from simlib.errors import SimlibError, TooLargeError
from simlib.ramsey import Colouring


@st.composite
def colourings(draw, most_dots=18):
    dots = draw(st.integers(3, most_dots))
    size = len(all_lines(dots))
    marks = draw(st.text("rrbbg.", min_size=size, max_size=size))
    return Colouring.from_text(f"{dots} dots: {marks}")


def test_from_red_makes_the_other_lines_blue():
    colouring = Colouring.from_red({"AB", "CD"}, dots=6)
    assert colouring.lines("red") == ("AB", "CD")
    assert len(colouring.lines("blue")) == 13
    assert (colouring["BA"], colouring["AC"], colouring.is_complete) == ("red", "blue", True)


@pytest.mark.parametrize(
    "red", ["AB CD", "dc, ba", "A – B; C-D", ["12", "3-4"], ("AB", "CD", "BA")]
)
def test_ordinary_ways_of_naming_lines_agree(red):
    assert {Colouring.from_red(red)} == {Colouring.from_red({"AB", "CD"})}


def test_recolouring_leaves_the_original_alone():
    before = Colouring(4, red="AB")
    after = before.recolour("ba", "Green")
    assert (before["AB"], after["AB"], after.lines("red")) == ("red", "green", ())
    assert after.recolour("AB", None) == Colouring(4)
    assert not after.is_complete
    with pytest.raises(AttributeError):
        before.dots = 5


@given(colourings())
def test_text_and_repr_lead_back_to_the_colouring(colouring):
    text = colouring.to_text()
    assert Colouring.from_text(text) == colouring == eval(repr(colouring), {"ramsey": ramsey})
    assert Colouring.from_text("\ufeff" + text.upper().replace(" ", "\r\n")) == colouring


@given(colourings(most_dots=9), st.integers(2, 5))
def test_cliques_are_the_groups_whose_lines_all_match(colouring, size):
    colours_in = {
        "".join(group): {colouring[a + b] for a, b in combinations(group, 2)}
        for group in combinations(letters(colouring.dots), size)
    }
    every = []
    for colour in "red", "blue", "green":
        expected = tuple(group for group, seen in colours_in.items() if seen == {colour})
        assert colouring.cliques(size, colour) == expected
        every += expected
    assert colouring.cliques(size) == tuple(sorted(every))


def test_uncoloured_and_mixed_triangles_do_not_count():
    assert Colouring(6, red="AB AC", blue="BC DE DF EF").triangles() == ("DEF",)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Colouring(19), "from 3 to 18"),
        (lambda: Colouring(2), "from 3 to 18"),
        (lambda: Colouring("6"), "no quotes"),
        (lambda: Colouring(6, red="AB", green="BA"), "AB was given two colours"),
        (lambda: Colouring.from_red("AG"), "no dot G"),
        (lambda: Colouring.from_red(None), "must be text"),
        (lambda: Colouring()["AA"], "two different dots"),
        (lambda: Colouring().recolour("AB", "black"), 'not "black"'),
        (lambda: Colouring().cliques(1), "from 2 to 18"),
        (lambda: Colouring.from_text("AB CD"), "looks like"),
        (lambda: Colouring.from_text("3 dots: rb"), "3 lines, but this has 2 marks"),
        (lambda: Colouring.from_text("3 dots: rbx"), 'not "x"'),
        (lambda: ramsey.prove(sim.Game()), "not a colouring"),
    ],
)
def test_a_refusal_names_its_cause(attempt, cause):
    with pytest.raises(SimlibError, match=cause):
        attempt()


def test_input_has_a_size_limit():
    with pytest.raises(TooLargeError):
        Colouring.from_red(repeat("AB"))
    with pytest.raises(TooLargeError):
        Colouring.from_text("6 dots: " + "r" * 5000)


junk = st.one_of(st.none(), st.integers(), st.floats(), st.binary(), st.text())


@given(junk | st.lists(junk) | st.text("rbg.x ").map("3 dots:".__add__))
def test_nothing_but_a_refusal_comes_out_of_a_reader(typed):
    board = Colouring.from_red("AB")
    readers = [Colouring, Colouring.from_text, Colouring.from_red, board.__getitem__, board.lines]
    readers += [board.cliques, ramsey.census, ramsey.count_corners]
    readers += [lambda x: ramsey.circle(8, x), lambda x: ramsey.prove(board, x)]
    for read in readers:
        with suppress(SimlibError):
            read(typed)
