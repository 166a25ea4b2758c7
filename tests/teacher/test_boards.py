"""The teacher's boards, used by hand."""

import pytest

from simcourse.boards.ui import File
from simcourse.boards.work import my_file
from simcourse.lessons.course import course
from simlib import sim, six, widgets
from tests.hand import Hand
from tests.teacher.handed_in import FILES

NAMES = "Names, one to a line or with commas between"


@pytest.fixture(autouse=True)
def own_work_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMLIB_WORK", str(tmp_path / "work.json"))


def test_a_tournament_is_entered_corrected_and_saved():
    hand = Hand(widgets.teacher.tournament()).press(NAMES, "Ada Bo Cy")
    assert "own line" in hand.notice
    hand.press(NAMES, "Ada, $Bo$, <i>Cy</i>, 李明, Ada")
    assert hand.status == "Round 1 of 5. Click each winner: 2 to go. Ada has a bye."
    assert "<i>" not in hand.html and ">$Bo$<" in hand.html
    hand.pick("table 1 second", "table 2 second", "table 1 first").press("Next round ▶")
    hand.pick("table 1 tie")
    assert "First player won 1 of 3 (33%). Ties: 1." in hand.words

    later = Hand(widgets.teacher.tournament())
    assert later.html == hand.html
    later.press("Names").press("Rub out round 2").press("Standings")
    assert later.board.view.picture.alt.startswith("1: $Bo$, won 1, lost 0. 1: <i>Cy</i>, won 1")
    assert "rubs out 2 results" in later.press("Back to the games").press("Names").status
    later.press(NAMES, "\n".join(later.board.activity.day.names))
    assert "won 1 of 2" in later.words
    later.press("Names").press("Rub out every result")
    assert later.status.startswith("Round 1 of 5") and "First player" not in later.words


@pytest.mark.parametrize("state", [7, {"names": ["Ada"]}, {"names": "ab", "results": [[1]]}])
def test_a_damaged_tournament_starts_afresh(state):
    my_file().keep("teacher.tournament", state, done=True)
    hand = Hand(widgets.teacher.tournament())
    assert "starts afresh" in hand.notice and NAMES in hand.controls


def test_the_class_s_work_keeps_names_off_the_tabs_for_projecting():
    hand = Hand(widgets.teacher.class_work())
    for name, data in {**FILES, "Cy Young.json": b"{"}.items():
        hand.press("Choose work files, or drop them here", File(name, data), wait=False)
    assert "Ada" not in hand.words, "Nothing is marked until the last file is in."
    assert hand.wait().status == "Work from 4 students. 2 files left out."
    assert "Ada King | 4 of" in hand.words and "Cy Young.json: This is not" in hand.words
    assert "<b>" not in hand.html
    assert "1 of 3 were right first time) | Students | 30 | 2" in hand.press("Wrong answers").words
    assert "Prediction | Students | 0 | 2" in hand.words
    projected = hand.html + hand.press("Open answers").html
    assert not any(name in projected for name in ("Ada", "Bo ", "Zoë", "Cy Young", "<img"))
    assert "**$x$**" in hand.words
    assert hand.press("Download a CSV").result.data.count(b"\r\n") == 5
    assert hand.press("Clear").status.startswith("No files")


def test_every_guide_can_be_read():
    hand = Hand(widgets.teacher.guides())
    for lesson in course()[1:]:
        hand.press("Lesson", str(lesson.number))
        assert lesson.title in hand.status and "Key: exit ticket" in hand.words


def test_a_printable_is_shown_and_downloaded_on_paper_that_it_comes_in():
    hand = (
        Hand(widgets.teacher.printing()).press("Paper", "A3").press("Print", "lesson-1-worksheet")
    )
    assert hand.press("Next").status.endswith("page 2 of 2")
    file = hand.press("Download the PDF").result
    assert file.name == "lesson-1-worksheet-a4.pdf" and file.data.startswith(b"%PDF")


@pytest.mark.parametrize("demo", ["sim_demo", "proof_demo", "six_demo", "symmetry_demo"])
def test_each_position_loads_in_one_click_and_its_answer_waits(demo):
    hand = Hand(getattr(widgets.teacher, demo)())
    for name, scene in hand.board.activity.scenes.items():
        hand.press(f"show {name}")
        assert hand.targets and hand.status == (scene.question or hand.status)
        if scene.answer:
            assert scene.answer not in hand.words
            assert hand.press("Reveal").status == scene.answer
            assert hand.press(f"show {name}").status == scene.question


def test_the_class_s_game_outlasts_a_teaching_position():
    hand = Hand(widgets.teacher.sim_demo()).pick("line AB")
    status = hand.status
    assert "Computer drew" in status
    assert "made triangle ABC" in hand.press("show Traps").pick("line BC").status
    assert hand.press("show Class game").status == status


def test_a_question_goes_when_its_position_does():
    hand = Hand(widgets.teacher.six_demo()).press("show Think ahead").press("New game")
    assert "to move" in hand.status and "Reveal" not in hand.controls


def position(hand, name):
    return hand.press(f"show {name}").board.activity.shown.game


def test_the_sim_positions_make_their_points():
    hand = Hand(widgets.teacher.sim_demo())
    crossings, mixed = position(hand, "Crossings"), position(hand, "Two colours")
    assert set(crossings.lines("red")) == {"AB", "AC", "BF"} and not crossings.outcome
    assert set(mixed.lines("blue")) == {"CE"} and not mixed.outcome
    stuck = position(hand, "Late on")
    assert (stuck.turn, stuck.outcome, len(stuck.safe_moves())) == ("red", None, 0)
    ahead = position(hand, "Think ahead")
    winners = {line: sim.solve(ahead.play(line)).winner for line in ahead.safe_moves()}
    assert winners == {"BC": "blue", "BE": "red"} and "BE wins" in hand.press("Reveal").status


def test_the_proof_positions_take_each_branch():
    hand = Hand(widgets.teacher.proof_demo())
    for name, kind in {
        "Case 1": "same colour",
        "Case 2": "other colour",
        "Five dots": "stall",
    }.items():
        proof = hand.press(f"show {name}").pick("dot A").board.activity.shown.proof
        assert kind in [step.kind for step in proof.steps] and hand.status.startswith("1. Start")


def test_the_six_positions_make_their_points():
    hand = Hand(widgets.teacher.six_demo())
    (shapes,) = six.threats(position(hand, "Danger"), "black").values()
    assert [shape.name for shape in shapes] == ["ring"]
    assert not six.threats(position(hand, "Five in a row"), "red")
    assert hand.press("Reveal").board.activity.shown.game.outcome.winner == "black"
    before = position(hand, "Think ahead")
    after = hand.press("Reveal").board.activity.shown.game
    assert not six.threats(before, "black") and not six.threats(after, "red")
    assert len(six.threats(after, "black")) == 2
    before = position(hand, "Advanced")
    after = hand.press("Reveal").board.activity.shown.game
    assert min(len(before.play(move).tiles["red"]) for move in before.legal_moves()) == 7
    assert hand.status.startswith("4 tiles") and len(before.tiles["red"] - after.tiles["red"]) == 4
