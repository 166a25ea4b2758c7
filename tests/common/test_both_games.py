"""What Sim and SIX both promise, tried on random games under many options."""

import copy
import pickle
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from simlib import IllegalMoveError, SimlibError, sim, six

STARTS = {
    **{f"Sim on {dots} dots": sim.Game(dots) for dots in range(3, 11)},
    "SIX": six.Game(six.Rules(tiles=6)),
    "SIX, advanced": six.Game(six.Rules(tiles=9, advanced=True, players=3)),
    "SIX, invented": six.Game(six.Rules(8, declare=False, shapes=[(0, 0), (1, 0), (2, 0)])),
    "SIX, set up": six.Game.from_picture("R B B R", "red", {"red": 2}),
}


@cache
def random_games(name):
    """For each of a few games, every moment from its start to its end."""
    games = []
    for seed in range(5 if name.startswith("Sim") else 1):
        moments, dice = [STARTS[name]], Random(seed)
        while not moments[-1].outcome:
            moments.append(moments[-1].play(dice.choice(moments[-1].legal_moves())))
        games.append(moments)
    return games


@pytest.fixture(params=STARTS)
def games(request):
    return random_games(request.param)


def some(moments):
    """The opening and the end. Reading every moment of a long game would be quadratic."""
    return moments[:20] + moments[-2:]


def test_a_game_remembers_its_history_and_playing_changes_none_of_it(games):
    for moments in games:
        assert moments[-1].history() == moments
        assert [len(game.moves) for game in moments] == list(range(len(moments)))
        with pytest.raises(AttributeError):
            moments[0].outcome = None


def test_every_game_reads_back_from_its_record_and_its_repr(games):
    for moments in games:
        for game in some(moments):
            again = type(game).from_text(game.to_text())
            assert again == game == eval(repr(game), {"sim": sim, "six": six})
            assert (again.turn, again.outcome) == (game.turn, game.outcome)


def test_a_move_may_be_given_as_it_is_printed(games):
    for moments in games:
        for before, after in pairwise(moments):
            assert before.play(str(after.moves[-1])) == after


def test_games_are_values(games):
    for moments in games:
        end = moments[-1]
        twins = [copy.copy(end), copy.deepcopy(end), pickle.loads(pickle.dumps(end))]
        assert {*twins} == {end}
        assert [twin.outcome for twin in twins] == [end.outcome] * 3
        assert len({*moments}) == len(moments)
        assert end != end.to_text()


def test_a_finished_game_takes_no_more_moves(games):
    for *_, before, end in games:
        assert end.legal_moves() == ()
        with pytest.raises(IllegalMoveError):
            end.play(before.legal_moves()[0])


@pytest.mark.parametrize("start", [sim.Game(), six.Game()], ids=["Sim", "SIX"])
def test_what_is_not_a_move_is_refused_by_its_number(start):
    for junk in (
        None,
        12,
        10**5000,
        ("A", "B"),
        ["AB"],
        np.zeros(2),
        b"AB",
        "",
        "A",
        "ABC",
        "A" * 999,
    ):
        with pytest.raises(IllegalMoveError, match="Move 1"):
            start.play(junk)


@pytest.mark.parametrize("package", [sim, six])
def test_a_seed_repeats_a_computers_moves(package):
    def moves(seed):
        player = package.computer(" Random ", seed)
        return [player(package.Game()) for _ in range(20)]

    assert moves(1) == moves(np.int64(1)) != moves(2)
    with pytest.raises(SimlibError, match="seed"):
        moves("1")


def test_a_game_longer_than_pythons_stack_is_still_a_value():
    game, dice = six.Game(six.Rules(tiles=30, advanced=True)), Random(0)
    while game.played < 1100:
        if game.hand[game.turn]:
            moves = game.legal_moves()
        else:
            # Remove one tile only when the draw is near, so that play goes on and on.
            lifts = map(game.lift, sorted(game.tiles[game.turn], key=lambda _: dice.random()))
            if game.quiet_moves < 90:
                moves = next(lift for lift in lifts if not lift.splits).moves()
            else:
                moves = min(lifts, key=lambda it: abs(sum(map(len, it.groups[1:])) - 1)).moves()
        game = game.play(dice.choice(moves))
    assert {copy.deepcopy(game)} == {game}
    assert repr(game).count(";") == 1099
