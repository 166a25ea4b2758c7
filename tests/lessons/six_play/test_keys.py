"""Lesson 5's keys and feedback, against the library."""

import pytest

from simcourse.lessons.course import find
from simcourse.lessons.six_play import activities as tiles
from simlib import six
from simlib.draw.tiles import cell_of
from simlib.hexes.grid import border, neighbours
from simlib.six.records import cells_in

QUESTIONS = find(5).questions


def game_and_key(name):
    question = QUESTIONS[name]
    game = six.Game.from_text(question.picture.get("record", ""))
    return game, set(map(cell_of, question.answer))


@pytest.mark.parametrize(("colour", "name"), [("black", "ring"), ("red", "triangle")])
def test_each_colour_has_one_shape(colour, name):
    game, key = game_and_key(f"spot_{colour}")
    assert game.shapes(colour) == (six.Shape(name, key),)


def test_the_ring_is_round_a_red_tile():
    game, key = game_and_key("spot_black")
    red = game.tiles["red"]
    assert set(neighbours((0, 2))) == key
    assert (0, 2) in red
    assert red.isdisjoint(key)


def test_the_openings():
    game, key = game_and_key("openings")
    assert key == {move.to for move in game.legal_moves()}
    assert len(border({(0, 0)}) & border({(1, 0)})) == 2
    assert set(map(cell_of, QUESTIONS["openings"].mistakes)) == border(game.table) - key


def test_the_vectors():
    question = QUESTIONS["vector"]
    move = six.Move(*cells_in(question.picture["arrow"])[::-1])
    assert move in six.Game.from_text(question.picture["record"]).legal_moves()
    assert question.worded(question.answer) == str(tiles.vector(move))
    assert str(tiles.vector(six.Move((4, -2), (1, 0)))) in QUESTIONS["exit"].why


def test_the_pinned_tiles():
    game, key = game_and_key("pinned")
    assert game == six.Game.from_text(tiles.LOOP)
    assert key == {cell for cell in game.tiles["black"] if game.why_pinned(cell)}
    assert all(len(game.lift(cell).groups[1]) == 2 for cell in key)
    for name, feedback in QUESTIONS["pinned"].mistakes.items():
        assert ("is free" in feedback.say) == (game.why_pinned(cell_of(name)) is None)
