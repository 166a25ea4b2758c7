import re
from fractions import Fraction
from functools import cache
from itertools import count, pairwise
from statistics import mean

import pytest

from simlib import sim
from simlib.errors import SimlibError
from simlib.sim import simulation
from simlib.sim.position import Position
from simlib.sim.simulation import onward


def test_the_first_players_chances():
    assert sim.chance_of_winning("random", "random") == Fraction(8374, 21021)
    assert f"{8374 / 21021:.2%}" == "39.84%"
    assert f"{float(sim.chance_of_winning('careful', 'careful')):.2%}" == "50.31%"


def test_the_mean_length_of_a_random_game():
    choices = onward("random", "random")

    @cache
    def length(position):
        return mean(map(length, choices(position))) if choices(position) else position.drawn

    assert round(length(Position()), 3) == 9.488


def test_the_best_traps_nearly_always_beat_a_careful_player():
    choices = onward("careful", "careful")

    @cache
    def red_wins(position):
        if not choices(position):
            return position.turn == "red"
        return (max if position.turn == "red" else mean)(map(red_wins, choices(position)))

    assert f"{red_wins(Position()):.2%}" == "99.85%"
    assert 0.99 < sim.chance_of_winning("perfect", "careful") < red_wins(Position())


def test_each_level_beats_the_one_below_from_either_side():
    for weaker, stronger in pairwise(sim.LEVELS):
        assert sim.chance_of_winning(stronger, weaker) > 0.7
        assert sim.chance_of_winning(weaker, stronger, colour="blue") > 0.7


@pytest.mark.parametrize(("red", "blue"), [("random", "random"), ("clever", "careful")])
def test_ten_thousand_games_come_close_to_the_exact_chance(red, blue):
    tally = sim.simulate(red, blue, seed=1)
    low, high = tally.interval("red")
    assert (tally.games, tally.ties) == (10_000, 0)
    assert low < sim.chance_of_winning(red, blue) < high < low + 0.02


def test_the_seed_decides_the_tally():
    one, same, other = (sim.simulate("random", "random", 200, seed=seed) for seed in (1, 1, 2))
    assert one == same != other


def test_other_boards():
    assert sim.simulate("perfect", "perfect", 20, dots=5).ties == 20
    assert sim.simulate("random", "clever", 40, dots=7, seed=1).rate("blue") > 0.8


@pytest.mark.parametrize(
    "change",
    [{"games": 0}, {"games": 1.5}, {"games": 10**9}, {"red": "best"}, {"dots": 7}, {"dots": 2}],
)
def test_refusals(change):
    with pytest.raises(SimlibError):
        sim.simulate(**{"red": "perfect", "blue": "random", **change})


LONG_JOBS = [
    lambda: sim.simulate("clever", "clever", 4, dots=7, seed=1),
    lambda: sim.match(sim.Strategy("avoid my triangle"), "careful", games=4, seed=1),
    lambda: sim.check(sim.Strategy("avoid my triangle"), dots=4),
]


@pytest.mark.parametrize("job", LONG_JOBS)
def test_only_a_long_job_says_how_far_it_has_got(job, monkeypatch, capsys):
    monkeypatch.setattr(simulation, "monotonic", lambda: 0)
    result = job()
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(simulation, "monotonic", count(step=2).__next__)
    assert job() == result
    printed, news = capsys.readouterr()
    shares = [float(share) for share in re.findall(r"([\d.]+)% done", news)]
    assert len(set(shares)) > 1 and shares == sorted(shares) and shares[-1] <= 100
    assert not printed and news.count("\n") == 1 and "Finished in" in news


def test_an_exact_chance_on_a_large_board_is_refused():
    with pytest.raises(SimlibError, match="3 to 6 dots"):
        sim.chance_of_winning("clever", "clever", dots=10)
