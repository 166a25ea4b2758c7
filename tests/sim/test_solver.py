import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from simcourse.lessons.sim_strategy.twins import fold
from simlib import sim
from simlib.errors import TooLargeError
from simlib.sim.position import position_of
from simlib.sim.relabelling import keys_after, relabellings
from simlib.sim.solver import layers, score_table
from tests.sim.plain_search import preference, results_in
from tests.sim.samples import relabelled, unfinished, up_to_relabelling

SAMPLES = Path(__file__).parents[1] / "data" / "sim_positions.jsonl"


def test_the_sample_positions():
    samples = [json.loads(row) for row in SAMPLES.read_text(encoding="utf-8").splitlines()]
    assert len(samples) == 120
    for sample in samples:
        solution = sim.solve(sim.Game.from_text(sample["moves"]))
        assert (solution.winner, solution.moves_left) == (sample["winner"], sample["moves_left"])
        assert list(solution.best_moves) == sample["best_moves"]


@pytest.mark.parametrize("dots", [3, 4, 5, 6])
def test_the_solver_agrees_with_a_plain_search(dots):
    games = unfinished(12, drawn=5) if dots == 6 else up_to_relabelling(dots=dots)
    for game in games:
        results, solution = results_in(game), sim.solve(game)
        result, moves = top = max(results.values(), key=preference)
        waiting = "blue" if game.turn == "red" else "red"
        assert solution.winner == {1: game.turn, 0: None, -1: waiting}[result]
        assert solution.moves_left == moves
        assert solution.best_moves == tuple(line for line in results if results[line] == top)
        assert solution.winning_moves == tuple(line for line in results if results[line][0] == 1)


def test_the_second_player_wins_on_move_15_after_any_reply():
    assert (sim.solve(sim.Game()).winner, sim.solve(sim.Game()).moves_left) == ("blue", 15)
    assert len(sim.solve(sim.Game().play("AB")).winning_moves) == 14


@pytest.mark.parametrize("dots", [3, 4, 5])
def test_fewer_dots_is_a_tie(dots):
    assert sim.solve(sim.Game(dots)).winner is None


def test_the_counts_by_move():
    table = score_table(6)
    counts = [len(layer) for layer in layers(6)]
    wins = [sum(table[key] > 0 for key in layer) for layer in layers(6)]
    assert counts == [1, 1, 2, 7, 25, 64, 166, 303, 500, 489, 415, 193, 71, 12, 1]
    assert wins == [0, 1, 0, 7, 9, 56, 92, 224, 283, 325, 228, 111, 37, 3, 0]
    assert (sum(counts), sum(wins)) == (2250, 1376)


def test_the_numbers_of_positions_and_games():
    def letterings(position):
        return len(set(relabellings(position).tolist()))

    positions, lost = list(up_to_relabelling()), {}
    ways, endings = Counter({0: 1}), Counter()
    for position in positions:
        so_far = ways[int(relabellings(position).min())]
        for line, key in keys_after(position).items():
            if line in position.safe_moves():
                ways[key] += so_far
            else:
                lost[key] = position.play(line)
                endings[position.drawn + 1] += so_far
    assert (len(positions), sum(map(letterings, positions))) == (2250, 1_350_022)
    assert (len(lost), sum(map(letterings, lost.values()))) == (1479, 880_680)
    assert Counter(len(end.outcome.triangles) for end in lost.values()) == {1: 1239, 2: 239, 3: 1}
    assert [endings[move] for move in (5, 6, 7)] == [15_840, 151_200, 4_082_400]
    assert endings.total() == 109_132_115_040


def test_answers_come_in_the_students_own_lettering():
    for game in unfinished(3):
        best = {relabelled(game.play(line), "DAFBEC") for line in sim.solve(game).best_moves}
        twin = relabelled(game, "DAFBEC")
        assert {twin.play(line) for line in sim.solve(twin).best_moves} == best


@pytest.mark.parametrize(
    ("text", "winner"), [("AB CD AC DE BC", "blue"), ("3 dots: AB AC BC", None)]
)
def test_a_finished_game(text, winner):
    game = sim.Game.from_text(text)
    solution = sim.solve(game)
    assert (solution.winner, solution.moves_left, solution.best_moves) == (winner, 0, ())
    assert sim.solve(position_of(game)) == solution
    assert "over" in str(solution)


@pytest.mark.parametrize("dots", [7, 10])
@pytest.mark.parametrize("ask", [sim.solve, sim.coach, sim.review, fold])
def test_more_dots_are_refused_with_the_reason(ask, dots):
    with pytest.raises(TooLargeError, match="too many positions"):
        ask(sim.Game(dots))


def test_symmetry_folds_15_openings_into_1_and_14_replies_into_2():
    assert fold(sim.Game()) == (sim.Game().legal_moves(),)
    touching, apart = fold(sim.Game().play("AB"))
    assert apart == ("CD", "CE", "CF", "DE", "DF", "EF")
    assert len(touching) == 8


def test_importing_solves_nothing_and_draws_nothing():
    code = """
import sys
from simlib.sim import solver
print(solver.layers.cache_info().currsize, "matplotlib" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "0",
        "False",
    ]
