"""Reading Sim records as people type them."""

import pytest

from simlib import SimlibError, TooLargeError, sim
from simlib.sim.records import read_record

read = sim.Game.from_text


@pytest.mark.parametrize(
    "typed",
    [
        "ab cd aC",
        "BA DC CA",
        "A-B C–D A—C",
        "A - B, C - D, A - C",
        "A to B; C to D; A to C",
        "12 34 13",
        "12, 34, 13.",
        "12. 34. 13.",
        "1-2 3-4 1-3",
        "(1,2) (3, 4) (A C)",
        "1. AB 2. CD 3. AC",
        "1.AB 2.CD 3.AC",
        "1) 12 2) 34 3) 13",
        "(1) AB (2) CD (3) AC",
        "1. AB CD\n2. AC",
        "1\tAB\n2\tCD\n3\tAC",
        "1,12\n2,34\n3,13",
        '"AB";"CD";"AC"',
        "- AB\n- CD\n- AC",
        "\ufeffAB\r\nCD\r\n\r\nAC\r\n",
        "ＡＢ\u00a0CD\u200b AC",
        "6 dots: AB CD AC",
    ],
)
def test_the_same_game_however_it_is_typed(typed):
    assert read(typed).moves == ("AB", "CD", "AC")


def test_a_move_number_is_not_taken_for_a_numbered_line():
    moves = ["13", "34", "14", "45", "15", "16", "23", "26", "24", "36", "25", "56", "12"]
    numbered = " ".join(f"{n}. {move}" for n, move in enumerate(moves, 1))
    assert read(numbered) == read(numbered.replace(".", ",")) == read(" ".join(moves))


def test_dot_ten():
    assert read("10 dots: 1-10 10-2 310 104").moves == ("AJ", "BJ", "CJ", "DJ")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("AB CD EF BA", 'Move 4, "BA": red already drew that line'),
        ("AB CD DC", 'Move 3, "DC": blue already drew'),
        ("AB CG", 'Move 2, "CG": there is no dot G'),
        ("12 37", 'Move 2, "37": there is no dot 7'),
        ("AA", 'Move 1, "AA": a line joins two different dots'),
        ("AB CDE", 'Move 2, "CDE": a line is two dots'),
        ("AB CD AC DE BC EF", 'Move 6, "EF": the game ended on move 5'),
        ("12 dots: AB", "3 to 10 dots"),
        (None, "must be text"),
    ],
)
def test_an_error_gives_the_move_and_the_cause(typed, message):
    with pytest.raises(SimlibError, match=message):
        read(typed)


def test_a_record_must_agree_with_its_board():
    assert read("AB", dots=5) == sim.Game(5).play("AB")
    with pytest.raises(SimlibError, match="for 4 dots"):
        read("4 dots: AB", dots=5)


def test_a_record_has_a_size_limit():
    with pytest.raises(TooLargeError, match="10,000"):
        read(" " * 10_001)


def test_a_line_that_looks_like_the_next_number():
    moves = [*[f"{a}{b}" for a in range(1, 6) for b in range(6, 11)][:21], "12", "67"]
    pairs = [f"{n // 2 + 1}. {' '.join(moves[n : n + 2])}" for n in range(0, len(moves), 2)]
    assert read_record(" ".join(pairs))[1] == moves
