import random
from itertools import count

import pytest

from simlib import sim
from simlib.errors import SimlibError
from simlib.sim import watchdog
from simlib.sim.position import position_of
from simlib.sim.trials import checking, matching


def first_safe(position):
    return (position.safe_moves() or position.legal_moves())[0]


def solver(position):
    return sim.solve(position).best_moves[0]


def loses_within(moves, strategy, colour, game):
    """Depth first and by the plain rules, unlike the lab."""
    if game.outcome or not moves:
        return bool(game.outcome) and game.outcome.winner not in (colour, None)
    lines = [strategy(position_of(game))] if game.turn == colour else game.legal_moves()
    return any(loses_within(moves - 1, strategy, colour, game.play(line)) for line in lines)


def test_the_rule_based_strategy_never_loses():
    result = sim.check(sim.WINNING_STRATEGY, "blue")
    assert result.never_loses
    assert "never loses" in str(result)


def test_it_needs_its_last_rule():
    assert sim.check(sim.Strategy(*sim.WINNING_STRATEGY.rules[:-1])).losing_game


@pytest.mark.parametrize(
    ("strategy", "colour", "dots"),
    [
        (sim.Strategy(), "red", 6),
        (sim.Strategy("copy by a half-turn"), "blue", 6),
        (first_safe, "red", 5),
        (first_safe, "blue", 5),
        (sim.Strategy("avoid my triangle", "touch the last line"), "blue", 5),
    ],
)
def test_the_losing_game_is_real_and_shortest(strategy, colour, dots):
    result = sim.check(strategy, colour, dots=dots)
    game = result.losing_game
    assert game.outcome.winner not in (colour, None)
    assert not result.never_loses
    assert game.to_text() in str(result)
    for before, move in zip(game.history(), game.moves, strict=False):
        assert before.turn != colour or strategy(position_of(before)) == move
    assert not loses_within(len(game.moves) - 1, strategy, colour, sim.Game(dots))


@pytest.mark.parametrize("colour", ["red", "blue"])
def test_a_tie_is_not_a_loss(colour):
    assert sim.check(solver, colour, dots=5).never_loses


def test_a_slip_in_one_lettering_after_one_last_move_is_found():
    def nearly_perfect(position):
        if position.lines("red") == {"DE", "CE", "BD"} and position.last_move == "CE":
            slips = set(position.legal_moves()) - set(position.safe_moves())
            return min(slips, default=solver(position))
        return solver(position)

    game = sim.check(nearly_perfect, dots=5).losing_game
    assert (game.lines("red"), game.moves[-2]) == ({"DE", "CE", "BD"}, "CE")


def test_chance_and_memory_are_noticed():
    chance, calls, seen = random.Random(1), count(), []

    def remembers(position):
        seen.append(position.last_move)
        return position.legal_moves()[seen[-2:][0] == "AC"]

    for strategy in (
        lambda position: chance.choice(position.legal_moves()),
        lambda position: position.legal_moves()[next(calls) // 15 % 2],
        remembers,
        sim.computer("perfect", seed=1),
    ):
        result = sim.check(strategy)
        assert len(set(result.wobble.moves)) == 2
        assert not result.never_loses
        assert "not repeatable" in str(result)


def test_a_strategy_sees_no_history():
    with pytest.raises(watchdog.StrategyError, match="no attribute 'moves'"):
        sim.check(lambda position: position.moves[0])


def test_progress_only_rises_and_ends_with_the_result(monkeypatch):
    *earlier, last = checking(solver, dots=5)
    progress = [report.progress for report in earlier]
    assert len(progress) > 2
    assert progress == sorted(progress)
    assert not any(report.done or report.never_loses for report in earlier)
    assert last.done

    played = [tally.games for tally in matching(first_safe, "careful", games=200)]
    assert played == sorted(set(played))
    assert played[0] < played[-1] == 200


def test_matches():
    assert sim.match(sim.WINNING_STRATEGY, "perfect", "blue", 30).blue == 30
    assert sim.match(sim.WINNING_STRATEGY, "perfect", " Red", 30).blue == 30
    assert sim.match(first_safe, "random", seed=1) == sim.match(first_safe, "random", seed=1)


def test_playing_move_by_move_agrees_with_the_exact_chance():
    low, high = sim.match(sim.computer("clever", 1), "careful", "red", 500, seed=2).interval("red")
    assert low < sim.chance_of_winning("clever", "careful") < high


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: checking("AB"),
        lambda: checking(first_safe, "green"),
        lambda: checking(first_safe, dots=7),
        lambda: sim.match(first_safe, "best"),
        lambda: sim.match(first_safe, "random", games=-1),
        lambda: sim.match(first_safe, "perfect", dots=7),
    ],
)
def test_refusals(attempt):
    with pytest.raises(SimlibError):
        attempt()
