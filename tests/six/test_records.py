"""Records read back exactly, forgive ordinary typing, and refuse the rest with the cause."""

import doctest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simlib import six
from simlib.errors import SimlibError, TooLargeError
from simlib.six import Game, Move, Rules, Shape
from simlib.six.records import LONGEST_RECORD, read_move
from tests.readers import SIX_SET_UP

SHORT = Game().play(Move((-1, 0))).play(Move((0, 1))).play(Move((1, -1)))


def test_a_record_carries_rules_shapes_set_up_moves_and_declaration():
    game = Game.from_text(SIX_SET_UP)
    assert game.rules == Rules(8, True, 3, True, {"bar": [(0, 0), (1, 0), (2, 0)]})
    assert (game.to_text(), game.declared) == (SIX_SET_UP, "black")
    assert eval(repr(game), {"six": six}) == game
    for same in (
        SIX_SET_UP.replace("\n", " "),
        SIX_SET_UP.replace("black declares", "SIX!"),
        f"'{SIX_SET_UP}'",
    ):
        assert Game.from_text(same) == game


@pytest.mark.parametrize(
    "text",
    [
        "-1,0 0,1 1,-1",
        "-1,0, 0,1, 1,-1.",
        "(-1, 0), (0, 1), (1, - 1)",
        "[(-1,0),(0,1),(1,-1)]",
        "[[-1, 0], [0, 1], [1, -1]]",
        "(-1 0)(0;1)(+1 , -1)",
        "\ufeff−1,0\r\n\r\n0,1\r\n1,–1\r\n",
        "1. -1,0 2) 0,1 3: 1,-1",
        "1.-1,0 0,1\n2.1,-1",
        "1\t-1,0\n2\t0,1\n3\t1,-1",
        '1,"-1,0"\n2,"0,1"\n3,"1,-1"',
        "Move 1: BLACK -1,0\nMove 2: Red: 0,1\nMove 3: black 1,-1",
        "SIX!\nTiles: 21; PLAYERS = 2; advanced: no; declare yes\n-1,0 0,1 1,-1",
        "－１，０\u00a00,1 1,-1",
    ],
)
def test_ordinary_ways_to_type_a_record_agree(text):
    assert Game.from_text(text) == SHORT


@pytest.mark.parametrize("arrow", [" to ", " TO ", "->", " --> ", ">", " => ", "→", " ⟶ ", " –> "])
def test_ordinary_ways_to_type_a_move_agree(arrow):
    assert read_move(f"1,0{arrow}-4,0") == Move((-4, 0), (1, 0))
    assert read_move(f"From (1, 0){arrow}(−4, 0) (keep 2,0).") == Move((-4, 0), (1, 0), (2, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-1,0\n0,1 banana", 'Line 2 .* "banana"'),
        ("1,-1,0\n2,0,1", "cannot be read"),
        ("- 1,0", "cannot be read"),
        ("-1,0 7 0,1", "Move 2 comes next"),
        ("-1,0 0,1 8 tiles", "go before the moves"),
        ("basic, advanced", "twice"),
        ("5 tiles", "from 6 to 30"),
        ("-1,0 -1,0", 'Move 2, "-1,0": There is already a tile'),
        ("red -1,0", "Move 1 is black's"),
        ("-1,0 red passes 0,1", "Move 2 is red's"),
        ("-1,0 SIX!", "Black has no ring"),
        (b"-1,0", "must be text"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(text, cause):
    with pytest.raises(SimlibError, match=cause):
        Game.from_text(text)


def test_a_forced_pass_may_be_written_down_or_left_out():
    game = Game.from_picture("B R R R\n B").play("0,1 to 4,0")
    for between in (" ", " red passes "):
        assert Game.from_text(f"{game.to_text()}{between}0,0 to 1,1") == game.play("0,0 to 1,1")


def test_a_record_has_a_size_limit():
    assert Game.from_text(" " * LONGEST_RECORD) == Game()
    with pytest.raises(TooLargeError):
        Game.from_text(" " * (LONGEST_RECORD + 1))


@given(st.text(min_size=1, max_size=12))
def test_any_shape_name_reads_back(name):
    try:
        shape = Shape(name, [(0, 0), (0, 1)])
    except SimlibError:
        shape = Shape(f'"{name[:1]}" red tiles: 5,5', [(0, 0), (0, 1)])
    game = Game(Rules(shapes=shape))
    assert Game.from_text(game.to_text()) == game


def test_the_examples_in_the_rules_run():
    rules = Path(__file__).parents[2] / "docs/rules.md"
    result = doctest.testfile(str(rules), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
