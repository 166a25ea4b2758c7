import pytest

from simlib import sim
from simlib.errors import IllegalMoveError, SimlibError, TooLargeError
from simlib.sim.players import LIKED, levels_for, perfect
from simlib.sim.position import Position, position_of
from tests.common.matches import play_out
from tests.sim.plain_search import results_in
from tests.sim.samples import relabelled, unfinished, up_to_relabelling


@pytest.mark.parametrize("level", ["careful", "clever", "perfect"])
def test_no_triangle_while_there_is_a_safe_line(level):
    for position in up_to_relabelling():
        liked = set(LIKED[level](position))
        assert liked and liked <= set(position.safe_moves() or position.legal_moves())


def test_perfect_as_second_player_wins_against_every_defence():
    player, boards = sim.computer("perfect", seed=1), {Position()}
    while boards:
        faced = {board.play(line) for board in boards for line in board.safe_moves()}
        faced = {position._replace(last_move=None) for position in faced}
        boards = {position.play(player(position))._replace(last_move=None) for position in faced}
        assert not any(board.has_triangle for board in boards)


@pytest.mark.parametrize(("dots", "colour"), [(6, "blue"), (5, "red"), (5, "blue"), (4, "red")])
def test_perfect_never_loses_whatever_its_dice_say(dots, colour):
    def moves(position):
        return perfect(position) if position.turn == colour else position.safe_moves()

    mine = [position for position in up_to_relabelling(moves, dots) if position.turn == colour]
    assert mine
    for position in mine:
        assert set(perfect(position)) <= set(position.safe_moves())


def test_perfect_leaves_the_most_ways_to_go_wrong_when_it_is_losing():
    choices = 0
    for game in unfinished(12, drawn=5):
        if sim.solve(game).winner != game.turn and game.safe_moves():
            wrong = {
                line: sum(result == -1 for result, _ in results_in(game.play(line)).values())
                for line in game.safe_moves()
            }
            assert {wrong[line] for line in perfect(position_of(game))} == {max(wrong.values())}
            choices += len(set(wrong.values())) > 1
    assert choices > 5


@pytest.mark.parametrize("level", sim.LEVELS)
def test_no_level_cares_what_the_dots_are_called(level):
    """The simulation relies on this."""
    for game in unfinished(3):
        twin = relabelled(game, "CFAEBD")
        liked = {relabelled(game.play(line), "CFAEBD") for line in LIKED[level](position_of(game))}
        assert {twin.play(line) for line in LIKED[level](position_of(twin))} == liked


@pytest.mark.parametrize("level", sim.LEVELS)
def test_the_seed_decides_the_game(level):
    def game(seed):
        return play_out(sim.Game(), dict.fromkeys(["red", "blue"], sim.computer(level, seed)))

    assert game(1) == game(1) != game(2)


@pytest.mark.parametrize("dots", [3, 6, 7, 10])
def test_the_levels_that_work_on_each_board(dots):
    for level in sim.LEVELS:
        players = dict.fromkeys(["red", "blue"], sim.computer(level, seed=1))
        if level in levels_for(dots):
            assert play_out(sim.Game(dots), players).outcome
        else:
            with pytest.raises(TooLargeError):
                play_out(sim.Game(dots), players)


def test_refusals():
    assert sim.computer(" Perfect ").__name__ == "perfect"
    for level in ("expert", None, ["random"]):
        with pytest.raises(SimlibError, match="random, careful, clever or perfect"):
            sim.computer(level)
    with pytest.raises(SimlibError, match="seed"):
        sim.computer("random", seed=[1])
    with pytest.raises(IllegalMoveError, match="over"):
        sim.computer("random")(sim.Game.from_text("AB CD AC DE BC"))
