"""Lesson 3's keys are right, and each picture refutes what it is said to refute."""

from itertools import combinations, permutations

from simcourse.lessons.course import find
from simcourse.quiz.marking import mistake_in
from simlib import ramsey, sim
from simlib.common.dots import all_lines
from tests.lessons.figures import pictured

QUESTIONS = find(3).questions


def after_mistake(question, mistake):
    return pictured(QUESTIONS[question].mistakes[mistake].picture)


def test_only_at_least_three_holds_for_every_split():
    claims = {
        "exactly": lambda red, blue: 3 in (red, blue),
        "red": lambda red, blue: red >= 3,
        "least": lambda red, blue: max(red, blue) >= 3,
        "each": lambda red, blue: red == blue == 3,
    }
    sure = [name for name, holds in claims.items() if all(holds(n, 5 - n) for n in range(6))]
    assert sure == QUESTIONS["pigeonhole"].answer
    assert len(after_mistake("pigeonhole", "exactly").red) == 4
    assert len(after_mistake("pigeonhole", "red").red) == 1


def test_the_cards_go_in_two_orders_and_two_cards_are_false():
    cards = QUESTIONS["cards"]
    good = [order for order in permutations(cards.answer) if not mistake_in(cards, list(order))]
    assert good == [
        ("dot", "match", "ends", "some", "none", "so"),
        ("dot", "match", "ends", "none", "some", "so"),
    ]
    assert set(cards.options) - set(cards.answer) == {"exactly", "must"}
    for false in ("exactly", "must"):
        assert mistake_in(cards, [*cards.answer, false]) == cards.mistakes[false]
    assert after_mistake("cards", "must").triangles("blue") == ("BCE",)
    assert len(after_mistake("cards", "exactly").red) == 5


def test_stalling_at_every_dot_forces_the_pentagon():
    reds = (red for size in range(11) for red in combinations(all_lines(5), size))
    boards = (ramsey.Colouring.from_red(red, 5) for red in reds)
    stalled = {b for b in boards if not any(ramsey.prove(b, dot).triangle for dot in "ABCDE")}
    assert stalled == set(ramsey.ties(5))
    assert pictured(QUESTIONS["forced"].picture).red in {tie.red for tie in stalled}


def test_both_halves():
    assert all(ramsey.ties(dots) for dots in (3, 4, 5)) and not ramsey.ties(6)
    assert set(QUESTIONS["halves"].answer) == {"all_six", "some_five"}


def test_each_broken_proof_meets_its_colouring():
    corner, five, count = (
        pictured(QUESTIONS[f"broken_{name}"].why_picture) for name in ("corner", "five", "count")
    )
    assert {"AB", "AC", "AD"} <= corner.red and "BCD" in corner.triangles("blue")
    assert not any("A" in triangle for triangle in corner.triangles())
    assert (five["AB"], five["AE"], five["BE"], five.triangles()) == ("red", "red", "blue", ())
    assert (len(count.red), len(count.blue)) == (8, 7)
    assert (len(count.triangles("red")), len(count.triangles("blue"))) == (0, 2)
    assert after_mistake("who", "blue") == count


def test_a_game_can_last_until_the_lines_run_out():
    board = after_mistake("by_move", "14")
    turns = zip(board.lines("red"), board.lines("blue"), strict=True)
    game = sim.Game.from_text(" ".join(line for turn in turns for line in turn))
    assert len(game.moves) == 14 and not game.outcome
    assert game.play("AF").outcome.winner
    assert QUESTIONS["by_move"].answer == [str(len(all_lines(6)))]


def test_a_party_need_not_have_three_friends():
    party = after_mistake("party", "both")
    assert party.triangles("blue") and not party.triangles("red")
