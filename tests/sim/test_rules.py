"""The rules of Sim."""

from collections import Counter

import pytest

from simcourse.tables.sim.referee import referee
from simlib import SimlibError, sim


def game(record):
    return sim.Game.from_text(record)


def test_red_starts_and_the_players_alternate():
    assert [step.turn for step in game("AB CD AC").history()] == ["red", "blue", "red", "blue"]


def test_games_are_equal_when_their_dots_and_moves_are():
    assert len({game("AB CD"), game("ba dc"), sim.Game().play("AB").play("CD")}) == 1
    assert len({game("AB CD EF"), game("EF CD AB"), game("7 dots: AB CD EF")}) == 3


def test_a_triangle_of_your_own_colour_loses():
    lost = game("AB CD AC DE BC")
    assert (lost.outcome.winner, lost.outcome.triangles) == ("blue", ("ABC",))
    assert lost.legal_moves() == ()


def test_a_mixed_triangle_does_not_count():
    assert game("AB BC AC").outcome is None


def test_a_triangle_of_crossings_does_not_count():
    assert game("AB DE AC CD BF").outcome is None


def test_one_line_can_close_three_triangles():
    # Red joins both A and B to C, D and E, and then to each other.
    lost = game("AC CD AD DE AE AF BC BF BD CF BE EF AB")
    assert lost.outcome.triangles == ("ABC", "ABD", "ABE")


def test_a_losing_line_is_legal_but_not_safe():
    position = game("AB CD AC DE")
    assert set(position.legal_moves()) - set(position.safe_moves()) == {"BC"}


def test_five_dots_can_be_tied():
    assert game("5 dots: AB AC BC CE CD BE DE BD AE AD").outcome == sim.Outcome(None)


@pytest.mark.parametrize("dots", [2, 11, "6", 6.0, None, True])
def test_a_board_has_three_to_ten_dots(dots):
    with pytest.raises(SimlibError, match="3 to 10 dots"):
        sim.Game(dots)


def test_how_many_games_end_on_moves_5_and_6():
    # Orders of play that reach the same position are counted together.
    ways, examples, endings = Counter({None: 1}), {None: sim.Game()}, Counter()
    for move_number in range(1, 7):
        onward = Counter()
        for key, count in ways.items():
            for move in examples[key].legal_moves():
                after = examples[key].play(move)
                if after.outcome:
                    endings[move_number] += count
                elif move_number < 6:
                    position = after.lines("red"), after.lines("blue")
                    onward[position] += count
                    examples[position] = after
        ways = onward
    assert endings == {5: 15_840, 6: 151_200}


def test_the_referee_finds_the_real_ending():
    ended, extra = referee("AB CD AC DE BC EF AF")
    assert (ended, extra) == (game("AB CD AC DE BC"), ["EF", "AF"])
    assert referee("AB CD") == (game("AB CD"), [])
