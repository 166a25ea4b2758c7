"""Every key and number in lesson 4, against the library.

The counts of positions and of games are checked in tests/sim/test_solver.py, and the published
strategy's win in tests/sim/test_lab.py.
"""

import pytest

from simcourse.lessons.course import find
from simcourse.lessons.sim_strategy.trees import tree
from simcourse.lessons.sim_strategy.twins import fold
from simlib import sim
from simlib.common.dots import join
from simlib.sim.solver import layers

QUESTIONS = find(4).questions


@pytest.mark.parametrize("level", ["random", "careful", "clever"])
def test_the_win_rates(level):
    question = QUESTIONS["evidence"]
    said = question.mistakes["fair"].say if level == "clever" else question.prompt
    assert f"about {float(sim.chance_of_winning(level, level)):.0%}" in said


def test_the_endgame():
    question = QUESTIONS["backwards"]
    game = sim.Game.from_text(question.picture["record"])
    assert question.why_picture["record"] == game.to_text() and game.turn == "blue"
    assert list(sim.solve(game).winning_moves) == question.answer
    assert {*game.safe_moves(), "either"} == set(question.options)
    assert game.play("CD").safe_moves() == ("BC",)
    assert not game.play("CD").play("BC").play("AE").safe_moves()
    assert [reply.branches for reply in tree(game.play("AD")).branches] == [(), ()]
    replies = {reply.game.moves[-1]: reply.winner for reply in tree(game.play("AE")).branches}
    assert replies == {"BC": "blue", "CD": "red"}


def test_the_replies():
    game = sim.Game.from_text("AB")
    touching, apart = fold(game)
    assert QUESTIONS["replies"].answer == ["2"] and len(touching + apart) == 14
    assert set(touching) == {line for line in game.legal_moves() if set(line) & set("AB")}
    flip = dict(zip("ABCDEF", "BAFEDC", strict=True))
    flipped = {frozenset([line, join(*map(flip.get, line))]) for line in game.legal_moves()}
    assert str(len(flipped)) in QUESTIONS["replies"].mistakes


def test_the_result():
    question, solution = QUESTIONS["result"], sim.solve(sim.Game())
    assert f"just {sum(map(len, layers(6))):,}." in question.prompt
    assert f"player, {solution.winner}" in question.why
    assert f"move {solution.moves_left}," in question.why


def test_blue_can_be_trapped_before_reds_eighth_line():
    game = sim.Game.from_text(QUESTIONS["eight_lines"].mistakes["count"].picture["record"])
    assert game.outcome.winner == "red" and len(game.moves) == 14
    assert not game.history()[-2].safe_moves()


def test_the_published_strategy_has_four_rules():
    assert len(sim.WINNING_STRATEGY.rules) == 4 and "four rules" in QUESTIONS["trivial"].why
