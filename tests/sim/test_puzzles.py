import pytest

from simcourse.lessons.sim_strategy.trees import endgame, tree
from simlib import sim
from simlib.errors import IllegalMoveError, SimlibError, TooLargeError
from simlib.sim.players import clever
from simlib.sim.position import position_of
from simlib.sim.puzzles import DIFFICULTIES
from tests.sim.plain_search import results_in
from tests.sim.samples import unfinished


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_accepts_every_winning_move_and_no_other(difficulty):
    for seed in range(12):
        puzzle = sim.puzzle(difficulty, seed)
        for line, (result, _) in results_in(puzzle.game).items():
            assert puzzle.accepts(line) == puzzle.accepts(line[::-1].lower()) == (result == 1)
            assert puzzle.feedback(line).startswith(f"{line} wins") == (result == 1)
        assert 0 < len(puzzle.answers) <= len(puzzle.game.safe_moves()) / 2


def test_a_slow_win_is_accepted_too():
    puzzles = (sim.puzzle("medium", seed) for seed in range(200))
    assert any(set(p.answers) > set(sim.solve(p.game).best_moves) for p in puzzles)


def test_harder_puzzles_need_a_longer_look_ahead():
    for seed in range(8):
        easy, medium, hard = (sim.puzzle(difficulty, seed) for difficulty in DIFFICULTIES)
        lengths = [sim.solve(puzzle.game).moves_left for puzzle in (easy, medium, hard)]
        assert lengths[0] < lengths[1] < lengths[2]
        assert not any(map(hard.accepts, clever(position_of(hard.game))))


def test_the_seed_decides_the_puzzle():
    assert sim.puzzle("hard", 1) == sim.puzzle("Hard ", 1) != sim.puzzle("hard", 2)
    assert endgame(1) == endgame(1) != endgame(2)


def test_an_endgame_is_small_and_has_one_way_to_win():
    for seed in range(6):
        root = endgame(seed)
        assert 8 <= len(root.nodes()) <= 12
        assert len(sim.solve(root.game).winning_moves) == 1 < len(root.branches)


@pytest.mark.parametrize(("dots", "drawn"), [(4, 1), (5, 6), (6, 10)])
def test_reasoning_backwards_agrees_with_the_solver(dots, drawn):
    for game in unfinished(4, dots, drawn):
        for node in tree(game).nodes():
            assert node.winner == sim.solve(node.game).winner
            assert tuple(b.game.moves[-1] for b in node.branches) == node.game.safe_moves()


def test_refusals():
    with pytest.raises(SimlibError, match="easy, medium or hard"):
        sim.puzzle(3)
    with pytest.raises(IllegalMoveError):
        sim.puzzle(seed=1).accepts("AZ")
    with pytest.raises(TooLargeError, match="15"):
        tree(sim.Game())
