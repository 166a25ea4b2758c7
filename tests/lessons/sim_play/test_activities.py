"""The activities of the start notebook and lesson 1."""

from simcourse.lessons.sim_play.activities import PAPER_GAME
from simlib import widgets
from tests.hand import Hand

MOVES = "The moves, in order"


def test_the_first_board_answers_each_click():
    hand = Hand(widgets.intro.first_clicks())
    assert "You drew AC" in hand.pick("line AC").status
    assert "ready" in hand.pick("line AB", "line BC").status


def test_crossing_triangles_come_and_go():
    hand = Hand(widgets.intro.bend_the_board())
    assert hand.status.startswith("3 crossing triangles")
    assert hand.board.activity.game.outcome.triangles == ("ACE",)
    for dot, x, y in [("B", 1500, 1400), ("F", 1200, 1850), ("D", 1800, 1850)]:
        hand.board.act("drag", [f"dot {dot}", x, y])
    assert "Every crossing triangle has gone" in hand.status
    assert hand.press("Back to the hexagon").status.startswith("3 crossing triangles")


def test_the_referee_says_when_it_ended_and_who_missed_it():
    hand = Hand(widgets.intro.paper_game()).press(MOVES, PAPER_GAME)
    assert hand.status == (
        "It ended on move 8. Red wins: blue made triangle ABE. "
        "Both players missed it, and played 2 more moves!"
    )
    assert "Nobody missed it" in hand.press(MOVES, "AB CD AC DE BC").status
    assert "Not over yet" in hand.press(MOVES, "AB CD").status
    assert "Move 2" in hand.press(MOVES, "AB AB").notice


def test_the_board_downloads_on_the_chosen_paper():
    file = Hand(widgets.intro.print_a_board()).press("Paper", "A3").press("Download the PDF").result
    assert file.name == "sim-board-large-a3.pdf"
    assert b"/MediaBox [ 0 0 841.8" in file.data
