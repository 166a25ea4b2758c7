import pytest

from simcourse.lessons.sim_strategy.twins import fold
from simlib import sim
from simlib.errors import IllegalMoveError, SimlibError
from simlib.sim.position import Position, position_of
from tests.sim.samples import careful_games


@pytest.mark.parametrize("dots", range(3, 11))
def test_a_position_reads_like_its_game(dots):
    for finished in careful_games(6, dots):
        for game in finished.history():
            position = position_of(game)
            assert (position.turn, position.outcome) == (game.turn, game.outcome)
            assert position.legal_moves() == game.legal_moves()
            assert position.safe_moves() == game.safe_moves()
            for colour in ("red", "blue"):
                assert position.lines(colour) == game.lines(colour)
                assert position.safe_moves(colour) == game.safe_moves(colour)
            assert position.last_move == (game.moves[-1] if game.moves else None)
            assert position_of(position.as_game()) == position


def test_a_position_forgets_all_but_the_last_move():
    one, same, other = map(sim.Game.from_text, ["AB CD EF AC", "EF CD AB AC", "AB AC EF CD"])
    assert position_of(one) == position_of(same) != position_of(other)


def test_a_position_reads_and_refuses_moves_as_a_game_does():
    position = Position().play("b-a")
    assert position == Position().play("AB")
    for move in ("AB", "AZ", None, ["CD"]):
        with pytest.raises(IllegalMoveError):
            position.play(move)
    with pytest.raises(SimlibError, match="colours"):
        position.lines("green")


@pytest.mark.parametrize("ask", [sim.solve, sim.coach, sim.review, fold, sim.Strategy()])
@pytest.mark.parametrize("thing", ["AB CD", None, sim.Game])
def test_only_a_game_will_do(ask, thing):
    with pytest.raises(SimlibError, match="needs a game"):
        ask(thing)
