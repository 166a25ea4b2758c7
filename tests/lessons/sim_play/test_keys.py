"""The keys and numbers of the start notebook and lesson 1."""

from simcourse.lessons.course import find
from simcourse.lessons.sim_play import figures as crossings
from simlib import sim
from simlib.common.dots import all_lines, all_triangles, sides
from simlib.draw.dots import round_the_circle
from tests.course import sources

ASKED = find(1).questions


def test_the_numbers_of_lines():
    assert find(0).questions["lines_on_four"].answer == [str(len(sim.Game(4).legal_moves()))]
    assert ASKED["longest_game"].answer == [str(len(sim.Game().legal_moves()))]


def test_the_real_triangle_is_the_one_that_ended_the_game():
    asked = ASKED["real_triangle"]
    (real,) = sim.Game.from_text(asked.picture["record"]).outcome.triangles
    shaded = [set(triangle.split()) for triangle in asked.picture["triangles"]]
    assert asked.answer == [f"triangle {shaded.index(set(sides(real))) + 1}"]


def test_the_losing_lines():
    asked = ASKED["losing_lines"]
    game = sim.Game.from_text(asked.picture["record"])
    losing = {f"line {line}" for line in game.legal_moves() if game.play(line).outcome}
    assert (game.turn, set(asked.answer)) == ("red", losing)


def test_the_shortest_game():
    games, moves = [sim.Game().play("AB")], 1
    while not any(game.outcome for game in games):
        games, moves = [game.play(line) for game in games for line in game.legal_moves()], moves + 1
    assert ASKED["shortest_game"].answer == [str(moves)]
    opening = sources("01_play_sim", "code")[0].split('"')[1]
    assert len(sim.Game.from_text(opening).moves) > moves, "The first picture gives it away."


def test_the_drawing_holds_110_triangles_of_which_20_count():
    crossing = crossings.crossing_triangles(all_lines(6), round_the_circle(6))
    assert (len(crossing) + len(all_triangles(6)), len(all_triangles(6))) == (110, 20)
